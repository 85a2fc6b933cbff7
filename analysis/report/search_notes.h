/* What a report reads from Results.search, the notes that `tune` or `train` keeps beside its
 * results. docs/tuning.md and docs/training.md list their keys, any of which may be missing.
 * Whether a target was reached or a reply gained is read from the games, not from here. */
#pragma once

#include "run/results.h"

typedef struct Finalist {
    const char *description; /* the variant's name, if there is none */
    int players;             /* or 0 */
    const char *skill;       /* the level of the bots, if the search held to several; or null */
    int first;               /* the variant that is this set-up at its first skill */
    int rank;                /* among the set-ups of its size, from 1 */
    bool leads;              /* its rank is 1 */
} Finalist;

/* A parameter that a side changed in its reply. */
typedef struct Habit {
    const char *side; /* or null if all sides share it */
    const char *parameter, *from, *to;
    Estimate worth; /* to the side's win rate */
} Habit;

typedef struct Reply {
    const char *side;
    Measure win;
} Reply;

typedef struct SearchNotes {
    uint64_t games;

    const Finalist *finalists; /* by variant; null unless the results are those of `tune` */
    int finalist_count, size_count;
    uint64_t candidates;
    bool exhaustive;

    const Reply *replies; /* by variant, from 1; null unless the results are those of `train` */
    const Habit *habits;  /* the greatest worth first */
    int habit_count, parameter_count, rounds;
    bool shared;
} SearchNotes;

SearchNotes search_notes_of(const Results *results, Arena *arena);
