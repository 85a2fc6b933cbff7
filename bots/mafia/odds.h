/* Chances and log-odds in whole numbers, since play may use no floating point. A chance is of SURE.
 * A weight is a natural logarithm in hundredths. */
#pragma once

#include "games/mafia/bot_api.h"

enum { SURE = MAFIA_SURE, NEARLY_SURE = SURE - 1, EVEN = SURE / 2, HEAVIEST = 1000 };

static inline int odds_clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

/* SURE times e to a weight of 0 or less, and at least 1. */
static inline int odds_exp(int weight) {
    static const int32_t halvings[64] = {65536, 64830, 64132, 63441, 62757, 62081, 61413,
                                         60751, 60097, 59449, 58809, 58176, 57549, 56929,
                                         56316, 55709, 55109, 54515, 53928, 53347, 52773,
                                         52204, 51642, 51085, 50535, 49991, 49452, 48920,
                                         48393, 47871, 47356, 46846, 46341, 45842, 45348,
                                         44859, 44376, 43898, 43425, 42958, 42495, 42037,
                                         41584, 41136, 40693, 40255, 39821, 39392, 38968,
                                         38548, 38133, 37722, 37316, 36914, 36516, 36123,
                                         35734, 35349, 34968, 34591, 34219, 33850, 33486,
                                         33125}; /* 2 * SURE / 2^(i / 64) */
    int steps = odds_clamp(-weight, 0, HEAVIEST) * 945 >> 10;
    return halvings[steps & 63] >> (1 + (steps >> 6));
}

/* 256 times the weight of a number, which counts as 1 if it is 0. */
static inline int odds_fine_log(uint64_t number) {
    static const int16_t mantissas[128] = {
        100,   298,   495,   691,   885,   1077,  1268,  1458,  1646,  1833,  2018,  2202,  2385,
        2567,  2747,  2926,  3104,  3281,  3456,  3630,  3803,  3975,  4145,  4315,  4483,  4651,
        4817,  4982,  5146,  5309,  5471,  5632,  5792,  5951,  6109,  6266,  6423,  6578,  6732,
        6885,  7038,  7189,  7340,  7489,  7638,  7786,  7933,  8080,  8225,  8370,  8513,  8657,
        8799,  8940,  9081,  9221,  9360,  9498,  9636,  9773,  9909,  10044, 10179, 10313, 10446,
        10579, 10711, 10842, 10973, 11103, 11232, 11361, 11489, 11616, 11743, 11869, 11995, 12119,
        12244, 12367, 12490, 12613, 12735, 12856, 12977, 13097, 13217, 13336, 13454, 13572, 13690,
        13807, 13923, 14039, 14154, 14269, 14383, 14497, 14610, 14723, 14835, 14947, 15058, 15169,
        15280, 15389, 15499, 15608, 15716, 15824, 15932, 16039, 16146, 16252, 16358, 16463, 16568,
        16672, 16776, 16880, 16983, 17086, 17189, 17291, 17392, 17493, 17594, 17695};
    int zeros = __builtin_clzll(number | 1);
    return (63 - zeros) * 17745 + mantissas[number << zeros >> 56 & 127];
}

static inline int odds_ratio(uint64_t above, uint64_t below) {
    return (odds_fine_log(above) - odds_fine_log(below)) / 256;
}

static inline int odds_of(int chance) {
    return odds_ratio((uint64_t)odds_clamp(chance, 1, SURE),
                      (uint64_t)odds_clamp(SURE - chance, 1, SURE));
}

static inline int odds_chance(int weight) {
    uint32_t small = (uint32_t)odds_exp(weight < 0 ? weight : -weight);
    int lesser = (int)(small * SURE / (SURE + small));
    return weight < 0 ? lesser : SURE - lesser;
}

/* A number times a chance, and times a share in hundredths of a percent. */
static inline int odds_times(int number, int chance) {
    return (int)((int64_t)number * chance / SURE);
}

static inline int odds_share(int number, int share) {
    return (int)((int64_t)number * share / CERTAIN);
}

/* `yes` with that chance, and else `no`. */
static inline int odds_mix(int chance, int yes, int no) {
    return no + odds_times(yes - no, chance);
}

/* `part` as a chance of `whole`, which may be 0. */
static inline int odds_part(int part, int whole) {
    return (int)((int64_t)part * SURE / (whole + 1));
}

/* The weight of a chance, or of any number of SURE. */
static inline int odds_log(int chance) {
    return odds_ratio((uint64_t)odds_clamp(chance, 1, INT32_MAX), SURE);
}
