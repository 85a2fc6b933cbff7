/* PCG64 DXSM streams, keyed by (seed, game number, purpose) and never by thread or variant. */
#pragma once

#include "core/bits.h"

#define RNG_GOLDEN UINT64_C(0x9e3779b97f4a7c15)
#define RNG_MULTIPLIER UINT64_C(0xda942042e4dd58b5)

/* Chances are whole numbers of hundredths of a percent. */
enum { PERCENT = 100, CERTAIN = 100 * PERCENT };

typedef struct Rng {
    Uint128 state, increment;
} Rng;

/* Hashed key material: of a seed, or of one game under that seed. */
typedef struct RngKey {
    uint64_t words[4];
} RngKey;

/* The SplitMix64 finaliser. */
static inline uint64_t rng_mix(uint64_t z) {
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

static inline RngKey rng_seed_key(uint64_t seed) {
    RngKey key;
    for (int j = 0; j < 4; j++) key.words[j] = rng_mix(seed + (uint64_t)(j + 1) * RNG_GOLDEN);
    return key;
}

/* Folds a number into a key. All four words are hashed: streams that share their state or their
 * increment are correlated. A game's key is its number folded into the seed's. */
static inline RngKey rng_fold(const RngKey *key, uint64_t number) {
    RngKey folded;
#pragma GCC unroll 4
    for (int j = 0; j < 4; j++) {
        uint64_t word = key->words[j] + number * RNG_GOLDEN;
        __asm__(""
                : "+r"(word)); /* stays scalar: AVX2 has no 64-bit multiply, only a slow stand-in */
        folded.words[j] = rng_mix(word);
    }
    return folded;
}

/* The key's own stream. */
static inline Rng rng_of(const RngKey *key) {
    const uint64_t *w = key->words;
    return (Rng){(Uint128)w[0] << 64 | w[1], (Uint128)w[2] << 64 | w[3] | 1};
}

/* A game's stream for one purpose (0 to 255, the game's own enum), turn and seat (0 to 255). With
 * a stream of its own, one extra draw in a variant does not unpair the rest of the game. */
static inline Rng rng_for(const RngKey *game, int purpose, int turn, int seat) {
    RngKey key = rng_fold(game, (uint64_t)turn << 16 | (uint64_t)seat << 8 | (uint64_t)purpose);
    return rng_of(&key);
}

static inline uint64_t rng_next(Rng *rng) {
    uint64_t high = (uint64_t)(rng->state >> 64), low = (uint64_t)rng->state | 1;
    rng->state = rng->state * RNG_MULTIPLIER + rng->increment;
    high = (high ^ high >> 32) * RNG_MULTIPLIER;
    return (high ^ high >> 48) * low;
}

/* Uniform in [0, bound), for a bound of at least 1, by Lemire's method. */
static inline int rng_below(Rng *rng, int bound) {
    uint64_t range = (uint64_t)bound;
    Uint128 product = (Uint128)rng_next(rng) * range;
    if (__builtin_expect((uint64_t)product < range, 0))
        while ((uint64_t)product < -range % range) product = (Uint128)rng_next(rng) * range;
    return (int)(product >> 64);
}

/* True with `chance` in hundredths of a percent. */
static inline bool rng_chance(Rng *rng, int chance) {
    return rng_below(rng, CERTAIN) < chance;
}

/* A uniform member of a set that is not empty. */
static inline int rng_pick(Rng *rng, uint64_t set) {
    return bits_select(set, rng_below(rng, bits_count(set)));
}

/* An index, in proportion to these weights; -1 if all are 0. */
static inline int rng_weighted(Rng *rng, const int *weights, int count) {
    int total = 0, index = 0;
    for (int i = 0; i < count; i++) total += weights[i];
    if (!total) return -1;
    for (int lot = rng_below(rng, total); index < count - 1 && (lot -= weights[index]) >= 0;)
        index++;
    return index;
}
