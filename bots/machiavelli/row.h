/* A number for each province, worked on a vector at a time. Every width gives the same numbers. */
#pragma once

#include "core/lanes.h"
#include "games/machiavelli/setup/provinces.h"

enum { MAX_CHUNKS = MAX_PROVINCES / LANES };

typedef union Row {
    int16_t at[MAX_PROVINCES];
    Lanes chunks[MAX_CHUNKS];
} Row;

static inline int chunks_for(int province_count) {
    return (province_count + LANES - 1) / LANES;
}

/* Kept as a loop: gcc would write out all MAX_CHUNKS rounds, which is more code and no faster. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_CHUNK(chunk, count)                                                               \
    _Pragma("GCC unroll 1") for (int chunk = 0, chunk##_end = (count); chunk < chunk##_end; chunk++)
// NOLINTEND(bugprone-macro-parentheses)

/* All ones in the lanes of the set's members, else zero. */
static inline Lanes lanes_in(const Provinces *set, int chunk) {
    int place = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? chunk : MAX_CHUNKS - 1 - chunk;
    LaneBits members;
    memcpy(&members, (const char *)set + place * sizeof members, sizeof members);
    return lanes_with_own_bit((WrappingLanes){0} + (uint16_t)members);
}

/* Rows of int32, for numbers that carry a lot in their low half. */
typedef union WideRow {
    int32_t at[MAX_PROVINCES];
    WideLanes chunks[2 * MAX_CHUNKS];
} WideRow;

/* Fills the provinces of one chunk of a Row. */
static inline void wide_store(WideRow *row, int chunk, Lanes high, Lanes low) {
    lanes_widen(&row->chunks[2 * chunk], high, low);
}

/* Sixteen random bits for each province, from one draw. No two provinces get the same, since every
 * step can be undone. */
static inline WrappingLanes lanes_lots(uint64_t draw, int chunk) {
    WrappingLanes lots = (WrappingLanes){EACH_LANE(LANE_NUMBER)} + (uint16_t)(chunk * LANES);
    lots = (lots ^ (uint16_t)draw) * (uint16_t)(draw >> 16 | 1);
    lots = ((lots ^ lots >> 7) + (uint16_t)(draw >> 32)) * 0x9e37;
    lots = (lots ^ lots >> 9) * 0x6b4d;
    return lots + (uint16_t)(draw >> 48);
}

/* The same for one province or post, where a whole row would be wasted. */
static inline int lot_of(uint64_t draw, int index) {
    uint64_t mixed = (draw + (uint64_t)index) * UINT64_C(0x9e3779b97f4a7c15);
    return (int)((mixed ^ mixed >> 29) * UINT64_C(0xbf58476d1ce4e5b9) >> 48);
}

/* The value if the condition holds, else 0. gcc turns a product or a `?:` into a branch. */
static inline int only_if(bool condition, int value) {
    return -(int)condition & value;
}

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}
