/* Trying sets of parameters against each other in play. */
#pragma once

#include "analysis/search/search.h"
#include "analysis/train/training.h"

/* A value for each parameter that may move, as its field holds it. Null leaves the bots as the
 * experiment seats them. */
typedef const int32_t *Values;

/* One team's turn to reply, while all the others stand still. */
typedef struct Turn {
    const Training *training;
    Track *track;
    Values *standing; /* by team: what it has settled on so far */
    int team;
    Rng rng;
} Turn;

/* Trials come in heats of `heat_size`. Those of one heat play the same games in the same seat,
 * which is drawn from the team's; no two heats share a game.
 *
 * In a match, a heat is a pair, and the team's other seats at that table take part too: half hold
 * one trial's values and half the other's, and then they change over. So one game tells as much as
 * several. */
typedef struct Trials {
    const Values *values;
    int heats, heat_size;
    uint64_t games; /* for each trial */
    bool is_match;
} Trials;

typedef struct Score {
    double wins;   /* the mean rate of the seats that held the values */
    double reward; /* that, with the experiment's other rewards */
} Score;

/* Gives a score for each of `values`. They mean nothing if the track has stopped. */
const Score *trials_play(Turn *turn, Trials trials, Arena *arena);

/* The bots of the seat's variant, with each team on its `standing` values, and the seat on `own`.
 */
Bots trials_bots(const Training *training, const Values *standing, const Seat *seat, Values own,
                 Arena *arena);
