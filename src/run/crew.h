/* Playing on several instances of the library that share no memory, such as Web Workers.
 *
 * Every member makes the same call. In a round each plays a stretch of the games, as long as its
 * speed earns it, and then all exchange their totals and their speeds. So all hold the same totals
 * after every round, take the same decisions, and cut the next round alike. */
#pragma once

#include "run/run.h"

/* Plays the first games of a range that is not empty, and adds the whole crew's to the totals.
 * Gives how many, or 0 after cancelling the call. */
uint64_t crew_play_round(Rounds *rounds, Range games, Totals **totals);
