/* Two runs as the base and the one variant of a single set of results. */
#pragma once

#include "experiment/changes.h"
#include "run/results.h"

typedef struct Compared {
    const Results *results;
    int variant;
    const char *name; /* as reports call it */
} Compared;

typedef struct Comparison {
    Compared runs[2];
    Changes changes;       /* in seed, number of games, set-up, rules and bots */
    uint64_t common_games; /* those of the same seed and number in both */
    uint64_t paired_games; /* the same, or 0 if the rows of either run are not to be had */
} Comparison;

/* Null after an error, or with none if cancelled. */
const Results *results_compare(const Compared runs[2], int threads, Arena *arena, Errors *errors);

bool comparison_has_one_engine(const Comparison *comparison);
