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
