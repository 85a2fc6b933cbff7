/* The yardstick for speed: the least work that one game of hidden roles can take. */
#pragma once

#include <stdint.h>

/* Plays that many such games on the same CPU path as the real ones, and gives the town's wins. */
uint64_t floor_play(uint64_t games);
