/* Plays Machiavelli experiments for the bots' tests, and reads their totals. */
#pragma once

#include "games/machiavelli/rules/rules.h"
#include "tests/support/harness.h"

/* `keys` are the experiment's, beside `game` and `games`. */
const Experiment *bot_experiment(int games, const char *keys);
const Totals *bot_games(int games, const char *keys);

typedef struct Mean {
    double value, variance; /* of the mean itself */
} Mean;

Mean bot_metric(const Totals *totals, const char *metric);

/* The games in which a rule fired. */
int bot_fired(const Totals *totals, const char *rule);

void bot_watch(const Experiment *experiment, int game, Sink *sink);

/* Habits that a competent player would not have, over the games of an experiment's base. */
typedef struct Habits {
    double long_bounces; /* share of games in which an unsupported move fails five turns running */
    double own_clashes;  /* share of games in which two retreats of one power clash */
    double unpaid;       /* units a game that are disbanded for want of upkeep */
    double same_opening[MAX_POWERS]; /* the share of games in which each gives its commonest first
                                        orders */
} Habits;

Habits bot_habits(const Experiment *experiment, int games);
