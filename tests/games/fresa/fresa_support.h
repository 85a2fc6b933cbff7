/* What Fresa's tests share. */
#pragma once

#include "games/fresa/play/columns.h"
#include "tests/support/harness.h"

/* A level of 20 by 25 cells, as a YAML list. `rows` is pairs of a row's number, from 1, and its
 * cells; 0 ends them. */
typedef struct LevelRow {
    int number;
    const char *cells;
} LevelRow;
const char *fresa_test_level(const LevelRow *rows);

/* The base variant's plan, as a copy that a test may change. */
Plan fresa_test_plan(const Experiment *experiment);

Record fresa_test_game(const Experiment *experiment, const Plan *plan, uint64_t number, Sink *sink);

double fresa_test_metric(const Totals *totals, const char *name);
