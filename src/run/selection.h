/* Results of the games that meet some conditions, or split by a column. */
#pragma once

#include "run/scan.h"

enum { MOST_GROUPS = 1000 };

/* The games that have one value in the column. */
typedef struct Group {
    bool has_value;
    int32_t value;
    Totals *totals;
} Group;

typedef struct Groups {
    const Quantity *by;
    Group *items; /* by rising value, and last the games with none */
    int count;
} Groups;

typedef struct Selection {
    const Results *whole;
    const Tree *wheres;   /* a list of the conditions as typed, perhaps empty */
    const Groups *groups; /* by variant; or null */
    bool lacks_roles;     /* the run kept no seats, and was not played again for them */
} Selection;

/* The request's variant is not read: every one is gone through. Null after an error, or with none
 * if cancelled. */
const Results *results_select(const ScanRequest *request, Arena *arena, Errors *errors);

/* Whether the totals are of some of the games only. They then have no digest, rules or tallies. */
static inline bool results_are_filtered(const Results *results) {
    return results->selection && results->selection->wheres->count;
}

/* The results that a selection was made from; any others are themselves. */
static inline const Results *results_whole(const Results *results) {
    return results->selection ? results->selection->whole : results;
}
