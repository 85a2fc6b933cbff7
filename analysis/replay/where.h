/* The conditions of `find --where`: a column, a comparison and a value. */
#pragma once

#include "core/layout.h"
#include "input/tree.h"

typedef enum {
    WHERE_EQUAL,
    WHERE_UNEQUAL,
    WHERE_LESS,
    WHERE_AT_MOST,
    WHERE_MORE,
    WHERE_AT_LEAST,
} WhereTest;

typedef struct Condition {
    const Column *column;
    bool of_seats;
    int first_cell; /* in a record */
    WhereTest test;
    bool null;    /* the value is `null`: nothing was measured */
    double value; /* a number, or an index into the column's values */
} Condition;

/* Reads `outcome=draw`, `length >= 9` or `seats.role != jester`. Mistakes are reported at `place`.
 */
bool where_parse(const char *text, Place place, const Layout *layout, Condition *condition,
                 Arena *arena, Errors *errors);

/* Whether the game meets every condition on a game column, and one seat meets all the others. */
bool where_holds(const Condition *conditions, int count, int seat_count, const int32_t *cells);
