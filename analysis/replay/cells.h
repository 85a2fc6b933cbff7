/* A row's cells by name, so that rows of different builds can be compared. */
#pragma once

#include "core/layout.h"
#include "input/tree.h"

/* The index of the column whose name is exactly `name`, or -1. */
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
