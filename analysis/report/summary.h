/* The JSON summary, and the CSV that is read off it. docs/reports.md lists their keys. */
#pragma once

#include "analysis/report/assessment.h"

/* A command may add keys of its own to it. */
Tree *summary_tree(const Results *results, Arena *arena);

/* One entry of its `variants`. Thousands of variants take a gigabyte as one tree, so they are best
 * used one at a time. */
Tree *summary_variant_tree(const Assessment *assessment, int index, Arena *arena);

/* Puts `steps` and `turning_points` in a map. */
void summary_put_curve(Tree *tree, const struct Odds *odds, Arena *arena);

/* Adds the summary as text, holding one variant at a time. */
void summary_write(Text *out, const Results *results);

typedef enum {
    CSV_PLAIN,
    CSV_SPANISH, /* as a spreadsheet in Spanish opens it: semicolons, decimal commas and a BOM */
} CsvForm;

/* csv.c: one tidy table, with a row for each variant and figure. */
void csv_write(Text *out, const Results *results, CsvForm form);
