/* Sets of up to 64 seats or provinces as bit masks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __BMI2__
#include <immintrin.h>
#endif

__extension__ typedef unsigned __int128 Uint128;
__extension__ typedef __int128 Int128;

static inline uint64_t bit(int index) {
    return (uint64_t)1 << index;
}

/* The set {0, ..., count - 1}, for a count of 0 to 64. */
static inline uint64_t bits_below(int count) {
    return count >= 64 ? UINT64_MAX : bit(count) - 1;
}

static inline bool bits_has(uint64_t set, int index) {
    return set >> index & 1;
}

static inline int bits_count(uint64_t set) {
    return __builtin_popcountll(set);
}

/* The lowest member of a set that is not empty. */
static inline int bits_first(uint64_t set) {
    return __builtin_ctzll(set);
}

/* The member with `rank` members below it. The set must have more than `rank`. */
static inline int bits_select(uint64_t set, int rank) {
#ifdef __BMI2__
    return bits_first(_pdep_u64(bit(rank), set));
#else
    while (rank--) set &= set - 1;
    return bits_first(set);
#endif
}

/* Runs its body with `index` as each member in rising order. `break` and `continue` work. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_BIT(index, set)                                                                   \
    for (int64_t index##_rest = (int64_t)(set), index = 0;                                         \
         index##_rest && (index = bits_first((uint64_t)index##_rest), true);                       \
         index##_rest = (int64_t)((uint64_t)index##_rest & ((uint64_t)index##_rest - 1)))
// NOLINTEND(bugprone-macro-parentheses)
