/* One team's best reply to the others, and the habits that make it. */
#pragma once

#include "analysis/train/trials.h"

/* The team's values as the experiment gives them. */
Values reply_first_values(const Training *training, int team, Arena *arena);

/* Searches with at most `games` games. Gives the team's standing values if nothing beats them. */
Values reply_search(Turn *turn, uint64_t games, Arena *arena);

/* What each parameter's change, from its first value to its standing one, adds to the side's win
 * rate. Unknown where it did not change, or if `games` are too few. */
const Estimate *reply_habits(Turn *turn, uint64_t games, double alpha, Arena *arena);
