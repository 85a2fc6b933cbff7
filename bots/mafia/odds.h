/* Log-odds in whole numbers, so that every CPU agrees. DOUBLING stands for a factor of two. */
#pragma once

#include "core/bits.h"

enum {
    DOUBLING = 16,
    ODDS_SURE = 7 * DOUBLING, /* as near to certain as a bot gets */
    CHANCE_ONE = 256,
};

/* A weight of evidence, written in tenths of a natural logarithm. */
#define NATS(tenths) ((tenths)*23 / 10)

static inline int clamped(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

/* The logarithm of a number of at least 1. */
static inline int odds_log(uint32_t number) {
    static const uint8_t fractions[16] = {0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 15};
    int zeros = __builtin_clz(number);
    return (31 - zeros) * DOUBLING + fractions[number << zeros >> 27 & 15];
}

/* The odds of `for_it` to `against`, either of which may be 0. */
static inline int odds_of(int for_it, int against) {
    if (for_it <= 0 || against <= 0) return for_it > 0 ? ODDS_SURE : -ODDS_SURE;
    return clamped(odds_log(for_it) - odds_log(against), -ODDS_SURE, ODDS_SURE);
}

/* The factor that log-odds of 0 or less stand for, in 65536ths. */
static inline int odds_factor(int odds) {
    static const int32_t steps[16] = {65536, 62757, 60097, 57549, 55109, 52773, 50535, 48393,
                                      46341, 44376, 42495, 40693, 38968, 37316, 35734, 34219};
    return steps[-odds & 15] >> smaller(-odds / DOUBLING, 31);
}

/* The chance that log-odds stand for, out of CHANCE_ONE. */
static inline int odds_chance(int odds) {
    int likelier = CHANCE_ONE * 65536 / (65536 + odds_factor(odds < 0 ? odds : -odds));
    return odds < 0 ? CHANCE_ONE - likelier : likelier;
}
