/* Stopping at a precision. It is tested only at fixed numbers of games, so that threads, ranks and
 * interruptions cannot change where a run stops. */
#pragma once

#include "experiment/experiment.h"

/* The first of those numbers that is at least `games`. */
uint64_t precision_checkpoint(uint64_t games);

/* Whether every outcome's interval lies within the precision of its rate, on both sides.
 * `outcomes` holds MAX_OUTCOMES counts for each variant. */
bool precision_reached(const Experiment *experiment, const uint64_t *outcomes, uint64_t games);

/* The most games that the experiment can take: its `games`, or fewer if its precision must come. */
uint64_t precision_most_games(const Experiment *experiment);
