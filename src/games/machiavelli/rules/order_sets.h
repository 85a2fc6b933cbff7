/* The field units sorted by the kind of their order. */
#pragma once

#include "core/lanes.h"
#include "games/machiavelli/rules/moves.h"

typedef struct OrderSets {
    Provinces of[ORDER_KINDS];
} OrderSets;

#ifdef __AVX2__

/* The `kind` bytes of 32 orders, in order. */
static inline __m256i order_kinds_at(const Order *orders) {
    const __m256i *rows = (const __m256i *)orders;
    __m256i kinds[4];

#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        kinds[i] = _mm256_and_si256(_mm256_loadu_si256(rows + i), _mm256_set1_epi32(0xff));
    __m256i bytes = _mm256_packus_epi16(_mm256_packus_epi32(kinds[0], kinds[1]),
                                        _mm256_packus_epi32(kinds[2], kinds[3]));
    return _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

static inline uint64_t order_kinds_equal(__m256i low, __m256i high, int kind) {
    __m256i wanted = _mm256_set1_epi8((char)kind);
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(low, wanted)) |
           (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(high, wanted)) << 32;
}

static inline OrderSets order_sets(const Orders *orders, Provinces units) {
    __m256i kinds[4];

#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) kinds[i] = order_kinds_at(orders->field + 32 * i);
    OrderSets sets;
#pragma GCC unroll 6
    for (int kind = 0; kind < ORDER_KINDS; kind++)
        sets.of[kind] = units & ((Provinces)order_kinds_equal(kinds[2], kinds[3], kind) << 64 |
                                 order_kinds_equal(kinds[0], kinds[1], kind));
    return sets;
}

#else

static inline OrderSets order_sets(const Orders *orders, Provinces units) {
    OrderSets sets = {0};
    FOR_EACH_PROVINCE (unit, units)
        if (orders->field[unit].kind < ORDER_KINDS)
            sets.of[orders->field[unit].kind] |= province_bit(unit);
    return sets;
}

#endif

/* The field units whose orders are illegal (K-ORD-7). */
Provinces mach_illegal_orders(const Map *map, const Board *board, const Orders *orders);
