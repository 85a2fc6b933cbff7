/* Sorts a handful of items by counting, a vector at a time: up to WIDE_LANES of them take the same
 * path through the code, so the processor has nothing to guess. */
#pragma once

#include "bots/machiavelli/row.h"

typedef struct Ranking {
    int32_t keys[MAX_PROVINCES + WIDE_LANES]; /* all different, and above INT32_MIN */
    uint8_t items[MAX_PROVINCES + WIDE_LANES];
} Ranking;

static inline void ranking_set(Ranking *ranking, int index, int item, int value, int lot) {
    ranking->keys[index] = value * 0x10000 + (uint16_t)lot;
    ranking->items[index] = (uint8_t)item;
}

/* For a vector of the keys, how many of all the keys are greater than each. */
static inline WideLanes ranking_ranks(const Ranking *ranking, int count, int first) {
    WideLanes keys, greater = {0};
    memcpy(&keys, ranking->keys + first, sizeof keys);
    for (const int32_t *others = ranking->keys; others < ranking->keys + count;
         others += WIDE_LANES) {
#pragma GCC unroll 8
        for (int i = 0; i < WIDE_LANES; i++) greater -= (WideLanes)(others[i] > keys);
    }
    return greater;
}

/* Writes the first `count` items, the greatest key first. It may clear the entry after them. */
static inline void ranking_sort(Ranking *ranking, int count, uint8_t sorted[MAX_PROVINCES]) {
    WideLanes least = (WideLanes){0} + INT32_MIN;
    memcpy(ranking->keys + count, &least, sizeof least);
    memset(ranking->items + count, 0, WIDE_LANES);
    for (int first = 0; first < count; first += WIDE_LANES) {
        WideLanes ranks = ranking_ranks(ranking, count, first);
#pragma GCC unroll 8
        for (int i = 0; i < WIDE_LANES; i++) sorted[(uint32_t)ranks[i]] = ranking->items[first + i];
    }
}
