/* `tune`: a search for set-ups that meet an experiment's targets. */
#pragma once

#include "analysis/tune/search.h"

/* An experiment's `tune` key, read and checked. */
typedef struct Tuning {
    const Experiment *experiment;
    const Space *spaces; /* one for each number of players */
    int space_count;
    bool answers_by_size;
    uint64_t budget;
    SearchGoal goal;      /* of each space */
    uint64_t final_games; /* for each finalist */
} Tuning;

/* Refuses an empty space, contradictory targets and too many finalists. Plays nothing. */
bool tuning_read(Tuning *tuning, const Experiment *experiment, Arena *arena, Errors *errors);

/* The finalists as an experiment, best first in each size, and what reports say of the search. */
typedef struct Finalists {
    const Experiment *experiment;
    const Tree *search; /* see analysis/report/search_notes.h */
} Finalists;

/* `track` needs its player, threads, arena and errors. `stem` is the results file without its
 * ending, or null. False after an error, or with none if interrupted. */
bool tuning_search(const Tuning *tuning, Track *track, const char *stem, Finalists *finalists);

/* Whether the results are those of this experiment's search by this engine. */
bool tuning_made(const Tuning *tuning, const Results *results, Arena *arena);

/* Where the best answer for a number of players is written: STEM.best.yaml or STEM.best.N.yaml. */
const char *tuning_best_path(const Tuning *tuning, const char *stem, int players, Arena *arena);

/* A finalist as a runnable experiment, in YAML, with only what differs from the defaults. */
void tuning_write_best(Text *out, const Tuning *tuning, const Variant *finalist, Arena *arena);
