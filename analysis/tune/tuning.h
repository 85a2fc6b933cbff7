/* An experiment's `tune` key, read and checked. */
#pragma once

#include "analysis/tune/fit.h"
#include "analysis/tune/space.h"

enum { MOST_ENUMERATED = 2048 };

typedef struct Tuning {
    const Experiment *experiment;
    const Space *spaces; /* one for each number of players */
    int space_count;
    bool answers_by_size, prefers_closest;
    const char *const
        *skills; /* levels of the bots; one null stands for the experiment's own bots */
    int skill_count;
    Aims aims; /* each target at each skill */
    int top;   /* answers wanted in each space */
    int even;  /* if not 0, this many random candidates get equal games in place of the search */
    uint64_t budget;
    uint64_t most_final_games; /* to confirm a finalist at one skill */
} Tuning;

/* Refuses an empty space, contradictory targets and too many finalists. Plays nothing. */
bool tuning_read(Tuning *tuning, const Experiment *experiment, Arena *arena, Errors *errors);

/* The candidate at one skill, with no name. False if the experiment reader refuses it. */
bool tuning_variant(const Tuning *tuning, const Space *space, const Candidate *candidate, int skill,
                    Variant *variant, Arena *arena, Errors *errors);

/* The stream that a space's search draws its candidates from. */
Rng tuning_rng(const Tuning *tuning, const Space *space);
