/* A number for each province, worked on a vector at a time. Every width gives the same numbers. */
#pragma once

#include <string.h>

#include "games/machiavelli/provinces.h"

#ifdef __AVX2__
#include <immintrin.h>

enum { LANES = 16 };
typedef uint16_t LaneBits;
#define EACH_LANE(f)                                                                               \
    f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8), f(9), f(10), f(11), f(12), f(13), f(14), \
        f(15)
#else
enum { LANES = 8 };
typedef uint8_t LaneBits;
#define EACH_LANE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#endif
#define LANE_BIT(lane) (1 << (lane))
#define LANE_NUMBER(lane) (lane)

enum { MAX_CHUNKS = MAX_PROVINCES / LANES };

typedef int16_t Lanes __attribute__((vector_size(2 * LANES)));
typedef uint16_t WrappingLanes __attribute__((vector_size(2 * LANES)));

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

static inline Lanes lanes_of(int value) {
    return (Lanes){0} + (int16_t)value;
}

/* All ones in the lanes of the set's members, else zero. */
static inline Lanes lanes_in(const Provinces *set, int chunk) {
    int place = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? chunk : MAX_CHUNKS - 1 - chunk;
    LaneBits members;
    memcpy(&members, (const char *)set + place * sizeof members, sizeof members);
    WrappingLanes bits = {EACH_LANE(LANE_BIT)};
    return (Lanes)((bits & (uint16_t)members) == bits);
}

static inline Lanes lanes_select(Lanes mask, Lanes chosen, Lanes otherwise) {
    return (mask & chosen) | (~mask & otherwise);
}

static inline Lanes lanes_from_bytes(const uint8_t *row, int chunk) {
    typedef uint8_t Bytes __attribute__((vector_size(LANES)));
    Bytes bytes;
    memcpy(&bytes, row + chunk * LANES, sizeof bytes);
    return __builtin_convertvector(bytes, Lanes);
}

/* Sixteen small numbers, a byte each, the first in the low byte of the first word. */
typedef struct ByteTable {
    uint64_t words[2];
} ByteTable;

static inline int table_entry(ByteTable table, int index) {
    return (uint8_t)(table.words[index / 8] >> index % 8 * 8);
}

static inline Lanes lanes_look_up(ByteTable table, Lanes indices) {
#ifdef __AVX2__
    __m256i entries = _mm256_broadcastsi128_si256(
        _mm_set_epi64x((int64_t)table.words[1], (int64_t)table.words[0]));
    return (Lanes)_mm256_shuffle_epi8(entries, (__m256i)indices) & 0xff;
#else
    Lanes entries;
    for (int lane = 0; lane < LANES; lane++)
        entries[lane] = (int16_t)table_entry(table, indices[lane]);
    return entries;
#endif
}

/* Rows of int32, for numbers that carry a lot in their low half. */
enum { WIDE_LANES = LANES / 2 };
typedef int32_t WideLanes __attribute__((vector_size(2 * LANES)));

typedef union WideRow {
    int32_t at[MAX_PROVINCES];
    WideLanes chunks[2 * MAX_CHUNKS];
} WideRow;

/* Fills the provinces of one chunk of a Row. */
static inline void wide_store(WideRow *row, int chunk, Lanes high, Lanes low) {
#ifdef __AVX2__
    __m256i even = _mm256_unpacklo_epi16((__m256i)low, (__m256i)high),
            odd = _mm256_unpackhi_epi16((__m256i)low, (__m256i)high);
    row->chunks[2 * chunk] = (WideLanes)_mm256_permute2x128_si256(even, odd, 0x20);
    row->chunks[2 * chunk + 1] = (WideLanes)_mm256_permute2x128_si256(even, odd, 0x31);
#else
    for (int lane = 0; lane < LANES; lane++)
        row->at[chunk * LANES + lane] = high[lane] * 0x10000 + (uint16_t)low[lane];
#endif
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
