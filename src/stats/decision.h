/* Deciding many questions at once, and what an open one would still cost. */
#pragma once

#include <stdint.h>

/* Replaces each p-value by Holm's adjusted one: flagging those under alpha raises any false flag
 * with chance at most alpha. */
void holm_adjust(double *p_values, int count);

/* About how many more games give an interval, which now reaches `reach` at level 1 - alpha, four
 * chances in five of falling short of `gap`. 0 if it does already, or if no run could. */
uint64_t games_to_settle(uint64_t games, double reach, double gap, double alpha);

/* The same for a rate that was seen always, or never. Its interval shrinks with the games, not
 * with their root. */
uint64_t games_to_settle_unseen(uint64_t games, double reach, double gap);
