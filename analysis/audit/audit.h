/* Plays an experiment with every invariant on. Nothing in the answer depends on the threads. */
#pragma once

#include "analysis/audit/chaos.h"
#include "run/results.h"

typedef struct GameId {
    uint64_t number;
    int variant;
} GameId;

/* An invariant that broke, as it did in the first such game. */
typedef struct Finding {
    Violation violation;
    GameId game;
    int step;
    uint64_t games; /* those in which it was the first to break, over all variants */
} Finding;

enum { MOST_EXAMPLES = 48 };

/* The first games in which a rule fired. */
typedef struct Examples {
    GameId games[MOST_EXAMPLES];
    int count;
    _Atomic uint64_t last_wanted; /* no later game can enter */
} Examples;

typedef struct OutcomeCount {
    const char *id;
    uint64_t games;
} OutcomeCount;

typedef struct Audit {
    /* The caller sets these. */
    const Experiment *experiment;
    const Chaos *chaos; /* or null */
    int threads;
    bool keeps_examples;

    /* Under chaos it has one variant, whose totals hold games, digest and rule counts alone: roles,
     * metrics and tallies differ from one set-up to the next. */
    Results results;
    _Atomic uint64_t steps; /* that passed every invariant */
    Finding *findings;      /* by their first game */
    int finding_count;
    Examples *examples;     /* by rule, if kept */
    OutcomeCount *outcomes; /* under chaos: by id, as each set-up has its own */
    int outcome_count;
    Arena arena;
} Audit;

/* False after an error, or with none if interrupted: it then holds the games that were finished.
 * Its memory goes with the call's. */
bool audit_play(Audit *audit, Errors *errors);

/* How many independent trials stand behind a rule that never fired: games, or under chaos, whose
 * neighbouring games share a set-up, set-ups. */
uint64_t audit_trials(const Audit *audit);

/* The variant that played a game. Null after an error. */
const Variant *audit_variant(const Audit *audit, GameId game, Arena *arena, Errors *errors);
