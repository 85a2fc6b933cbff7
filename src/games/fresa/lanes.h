/* A number for each Fresa, held in one vector register with AVX2 and in two without. */
#pragma once

#include "core/bits.h"

#ifdef __AVX2__
#include <immintrin.h>
typedef int16_t FresaLanes __attribute__((vector_size(32)));
#else
typedef int16_t FresaLanes __attribute__((vector_size(16)));
#endif
typedef uint16_t FresaWrapping __attribute__((vector_size(sizeof(FresaLanes))));

enum { FRESA_MOST = 16, FRESA_VECTORS = FRESA_MOST * sizeof(int16_t) / sizeof(FresaLanes) };

typedef union FresaRow {
    _Alignas(32) int16_t of[FRESA_MOST];
    FresaLanes vectors[FRESA_VECTORS];
} FresaRow;

static inline bool fresa_lanes_any(FresaLanes lanes) {
#ifdef __AVX2__
    return _mm256_movemask_epi8((__m256i)lanes);
#else
    typedef uint64_t Words __attribute__((vector_size(sizeof(FresaLanes))));
    return ((Words)lanes)[0] | ((Words)lanes)[1];
#endif
}

/* The set of Fresas whose lanes, each all ones or zero, are all ones. */
static inline uint32_t fresa_row_set(const FresaRow *row) {
#ifdef __AVX2__
    __m256i lanes = (__m256i)row->vectors[0];
    return (uint32_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1)));
#else
    const FresaLanes weights = {1, 2, 4, 8, 16, 32, 64, 128};
    FresaRow both = {.vectors = {(row->vectors[0] & weights) | (row->vectors[1] & weights) << 8}};
    uint32_t set = 0;
    for (int i = 0; i < FRESA_MOST / 2; i++) set |= (uint16_t)both.of[i];
    return set;
#endif
}

/* All ones where a place is under `reach` from `centre`. The differences wrap round. That misses
 * nothing, and is exact while the arena's width and twice the reach together fit a lane. */
static inline FresaLanes fresa_lanes_within(FresaLanes places, int16_t centre, FresaLanes reach) {
    FresaWrapping less = (FresaWrapping)reach - 1;
    return (FresaLanes)((FresaWrapping)places - (uint16_t)centre + less <= less + less);
}
