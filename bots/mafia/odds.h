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

/* The chance that log-odds stand for, out of CHANCE_ONE: never nil, and never whole. */
static inline int odds_chance(int odds) {
    /* 256 / (1 + 2^(-odds / 16)), at every fourth value from -128. */
    static const uint8_t chances[65] = {
        1,   1,   1,   2,   2,   2,   3,   3,   4,   5,   6,   7,   8,   9,   11,  13,  15,
        18,  21,  24,  28,  33,  38,  44,  51,  59,  67,  76,  85,  95,  106, 117, 128, 139,
        150, 161, 171, 180, 189, 197, 205, 212, 218, 223, 228, 232, 235, 238, 241, 243, 245,
        247, 248, 249, 250, 251, 252, 253, 253, 254, 254, 254, 255, 255, 255};
    return chances[(clamped(odds, -128, 128) + 130) / 4];
}
