/* Sets of up to 128 provinces, as bit masks that take &, | and ~. */
#pragma once

#include <string.h>

#include "core/rng.h"

enum { MAX_PROVINCES = 128, NO_PROVINCE = 255 };

typedef Uint128 Provinces;

/* A set cast to this is worked on in one vector register, and not as two words. That pays in a loop
 * that only gathers sets from memory. */
typedef uint64_t ProvinceVector __attribute__((vector_size(sizeof(Provinces))));

/* Loading a set of one takes fewer instructions than shifting. The upper half is empty sets. */
extern const Provinces mach_province_bits[2 * MAX_PROVINCES];

static inline Provinces province_bit(int province) {
    return mach_province_bits[province];
}

/* The same if the condition holds, else the empty set, without a branch. */
static inline Provinces province_bit_if(bool condition, int province) {
    return mach_province_bits[province | !condition * MAX_PROVINCES];
}

static inline bool provinces_has(Provinces set, int province) {
    return bits_has(province & 64 ? (uint64_t)(set >> 64) : (uint64_t)set, province & 63);
}

/* The same for a set in memory: it loads only the word that it needs, and never branches. */
static inline bool provinces_has_at(const Provinces *set, int province) {
    size_t index = (unsigned)province / 64 ^ (__BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__);
    uint64_t word;
    memcpy(&word, (const char *)set + index * sizeof word, sizeof word);
    return bits_has(word, province & 63);
}

static inline int provinces_count(Provinces set) {
    return bits_count((uint64_t)set) + bits_count((uint64_t)(set >> 64));
}

/* The lowest member of a set that is not empty. */
static inline int provinces_first(Provinces set) {
#ifdef __BMI2__
    uint64_t in_low = _tzcnt_u64((uint64_t)set); /* 64 if there is none */
    return (int)(in_low + (_tzcnt_u64((uint64_t)(set >> 64)) & -(in_low >> 6)));
#else
    uint64_t low = (uint64_t)set;
    return bits_first(low ? low : (uint64_t)(set >> 64)) + (low ? 0 : 64);
#endif
}

/* The member with `rank` members below it. The set must have more than `rank`. */
static inline int provinces_select(Provinces set, int rank) {
    int in_low = bits_count((uint64_t)set);
    return rank < in_low ? bits_select((uint64_t)set, rank)
                         : 64 + bits_select((uint64_t)(set >> 64), rank - in_low);
}

/* A uniform member of a set that is not empty. */
static inline int provinces_pick(Rng *rng, Provinces set) {
    return provinces_select(set, rng_below(rng, provinces_count(set)));
}

/* A walk through a set, a word at a time. */
typedef struct ProvinceWalk {
    uint64_t word, next_word;
    int base;
} ProvinceWalk;

static inline bool provinces_walk_on(ProvinceWalk *walk) {
    if (walk->word) return true;
    *walk = (ProvinceWalk){walk->next_word, 0, 64};
    return walk->word;
}

static inline ProvinceWalk provinces_start_walk(Provinces set) {
    return (ProvinceWalk){(uint64_t)set, (uint64_t)(set >> 64), 0};
}

/* Runs its body with `index` as each member in rising order. `break` and `continue` work. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_PROVINCE(index, set)                                                              \
    for (ProvinceWalk index##_walk = provinces_start_walk(set); index##_walk.base >= 0;            \
         index##_walk.base = -1)                                                                   \
        for (int index = 0; provinces_walk_on(&index##_walk) &&                                    \
                            (index = index##_walk.base + bits_first(index##_walk.word), true);     \
             index##_walk.word &= index##_walk.word - 1)
// NOLINTEND(bugprone-macro-parentheses)
