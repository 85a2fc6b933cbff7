/* Each outcome's chance from some point of a game on, found by playing on from there many times. */
#pragma once

#include "run/results.h"

enum { EVERY_STEP = -1 };

/* The game just after one of its steps. Step 0 is the deal. */
typedef struct OddsPoint {
    int step;
    const char *caption; /* "Night 2" */
    const char *news;    /* what has happened since the point before, as clauses; may be empty */
    uint64_t outcomes[MAX_OUTCOMES];
} OddsPoint;

/* A point at which a chance clearly moved from the point before. */
typedef struct TurningPoint {
    int point, outcome;
} TurningPoint;

typedef struct Odds {
    /* The caller sets these. With a case, the game and its steps are not read. */
    const Experiment *experiment; /* of one variant, with no targets */
    int threads;
    uint64_t number; /* the game's */
    int step;        /* or EVERY_STEP */
    int stride;      /* between the steps of a curve. 0: as many as suit a chart */
    uint64_t games;  /* play-outs from each point. 0: as many as take a few seconds in all */
    Language language;

    int step_count, outcome; /* of the game as it was played */
    OddsPoint *points;       /* none for a case */
    int point_count;
    TurningPoint *turns; /* in the order of play */
    int turn_count;
} Odds;

/* Gives the play-outs from the first point as results, with `odds` in them. Null after an error, or
 * with none if cancelled. */
const Results *odds_of_game(Odds *odds, Arena *arena, Errors *errors);

/* The same for an experiment whose one variant starts from a case's position. */
const Results *odds_of_position(Odds *odds, Arena *arena);

static inline bool results_have_curve(const Results *results) {
    return results->odds && results->odds->point_count && results->odds->step == EVERY_STEP;
}
