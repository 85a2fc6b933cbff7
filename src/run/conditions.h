/* Questions put to one game's row: the conditions of `--where`, and the column of `--by`. */
#pragma once

#include "core/layout.h"
#include "input/tree.h"

/* Columns go by name, so that rows of different builds can be compared. This gives -1 for none. */
int cells_column_index(const Layout *layout, const char *name, bool of_seats);

static inline const Column *cells_column(const Layout *layout, int index, bool of_seats) {
    return of_seats ? &layout->seat_columns[index] : &layout->columns[index];
}

/* Where a column starts in a record's cells. */
static inline int cells_start(const Layout *layout, int index, bool of_seats) {
    return of_seats ? layout_seat_cells(layout, index) : index;
}

/* In a column that goes lower, -1 is a number like any other. */
static inline bool cell_is_absent(const Column *column, int32_t cell) {
    return cell == ABSENT && (column->values.count || column->min >= ABSENT);
}

/* A name, a number or null. */
Tree *cell_tree(const Column *column, int32_t cell, Arena *arena);

enum { ANY_ROLE = -1 };

typedef enum {
    QUANTITY_GAME,  /* outcome */
    QUANTITY_SEAT,  /* death_day, or sheriff.death_day */
    QUANTITY_COUNT, /* count.sheriff */
} QuantityKind;

/* What a condition is about. */
typedef struct Quantity {
    QuantityKind kind;
    const char *name; /* canonical */
    const Column *column;
    int first_cell; /* in a record */
    int role;       /* or ANY_ROLE */
} Quantity;

typedef enum {
    WHERE_EQUAL,
    WHERE_UNEQUAL,
    WHERE_LESS,
    WHERE_AT_MOST,
    WHERE_MORE,
    WHERE_AT_LEAST,
} WhereTest;

typedef struct Condition {
    Quantity quantity;
    WhereTest test;
    bool null;    /* the value is `null`: nothing was measured */
    double value; /* a number, or an index into the column's values */
} Condition;

typedef struct Conditions {
    /* The caller sets these two. The second lists roles and outcomes that other variants have: to
     * name one is no mistake, though no game of this layout has it. */
    const Layout *layout;
    Names elsewhere;

    Condition *items;
    int count;
    const Quantity *by; /* or null */
} Conditions;

/* Reads a list of texts such as `length >= 9`, and the column `by`. Either may be null. */
bool conditions_read(Conditions *conditions, const Tree *wheres, const Tree *by, Arena *arena,
                     Errors *errors);

/* Whether a game meets them all. Those on one role must be met by one seat that was dealt it, and
 * those on seats that name no role by one seat too. */
bool conditions_hold(const Conditions *conditions, const int32_t *cells);

/* The game's value in the column `by`; false if it has none. Of several seats dealt a role, the
 * first that meets the conditions on that role gives it. */
bool conditions_group(const Conditions *conditions, const int32_t *cells, int32_t *value);
