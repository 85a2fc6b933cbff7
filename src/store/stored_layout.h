/* Layouts as files keep them, and the checks that what a file holds must pass before anything is
 * indexed by it or worked out. */
#pragma once

#include "core/memory.h"
#include "core/totals.h"

/* A layout is kept in two parts, as variants that differ in the first mostly share the second. */
typedef enum { PART_LAYOUT, PART_RULES, LAYOUT_PARTS } LayoutPart;

/* For each variant, the first that has the same part. */
int *layouts_first_alike(Totals *const *totals, int count, LayoutPart part, Arena *arena);

/* The part as JSON text. */
const char *layout_write(const Layout *layout, LayoutPart part, Arena *arena);

/* Fills in that part. False if the text is not of its form; unknown keys are passed over. */
bool layout_read(Layout *layout, LayoutPart part, const char *json, Arena *arena);
void layout_copy(Layout *layout, LayoutPart part, const Layout *from);

/* soundness.c: whether it keeps the limits that all code relies on. */
bool layout_is_sound(const Layout *layout);

/* Whether real games could have given them. */
bool totals_are_sound(const Totals *totals);
