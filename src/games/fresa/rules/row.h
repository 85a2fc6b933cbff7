/* A number for each Fresa, held in one vector register with AVX2 and in two without. */
#pragma once

#include "core/lanes.h"

enum { FRESA_MOST = 16, FRESA_VECTORS = FRESA_MOST * sizeof(int16_t) / sizeof(Lanes) };

typedef union FresaRow {
    _Alignas(32) int16_t of[FRESA_MOST];
    Lanes vectors[FRESA_VECTORS];
} FresaRow;

/* The set of Fresas whose lanes, each all ones or zero, are all ones. */
static inline uint32_t fresa_row_set(const FresaRow *row) {
    uint32_t set = 0;
    for (int v = 0; v < FRESA_VECTORS; v++) set |= lanes_set(row->vectors[v]) << v * LANES;
    return set;
}

/* All ones where a place is under `reach` from `centre`. The differences wrap round. That misses
 * nothing, and is exact while the arena's width and twice the reach together fit a lane. */
static inline Lanes fresa_lanes_within(Lanes places, int16_t centre, Lanes reach) {
    WrappingLanes less = (WrappingLanes)reach - 1;
    return (Lanes)((WrappingLanes)places - (uint16_t)centre + less <= less + less);
}
