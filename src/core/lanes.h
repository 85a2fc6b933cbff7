/* The one vector layer: 16-bit numbers side by side, sixteen to a vector with AVX2 and eight
 * without. A game lays its seats, provinces or Fresas along a row of such vectors, and C's own
 * operators work on all lanes at once; a comparison gives all ones or zero in each. This file adds
 * what the operators lack. Every width gives the same numbers, so play never depends on the CPU. */
#pragma once

#include <string.h>

#include "core/rng.h"

#ifdef __AVX2__
#include <immintrin.h>

enum { LANES = 16 };
typedef uint16_t LaneBits; /* a set of lanes */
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

typedef int16_t Lanes __attribute__((vector_size(2 * LANES)));
typedef uint16_t WrappingLanes __attribute__((vector_size(2 * LANES)));

/* Half as many numbers of 32 bits. */
enum { WIDE_LANES = LANES / 2 };
typedef int32_t WideLanes __attribute__((vector_size(2 * LANES)));

static inline Lanes lanes_of(int value) {
    return (Lanes){0} + (int16_t)value;
}

static inline Lanes lanes_select(Lanes mask, Lanes chosen, Lanes otherwise) {
    return (mask & chosen) | (~mask & otherwise);
}

/* All ones in each lane whose own bit is set in the number that it holds. */
static inline Lanes lanes_with_own_bit(WrappingLanes sets) {
    WrappingLanes bits = {EACH_LANE(LANE_BIT)};
    return (Lanes)((sets & bits) == bits);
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

/* The rest is written twice: with AVX2's own instructions, and for any CPU. */
#ifdef __AVX2__
static inline Lanes lanes_max(Lanes a, Lanes b) {
    return (Lanes)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

static inline Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

static inline int lanes_highest(Lanes lanes) {
    __m128i half = _mm_max_epi16(_mm256_castsi256_si128((__m256i)lanes),
                                 _mm256_extracti128_si256((__m256i)lanes, 1));
    __m128i lowest = _mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi16(INT16_MAX)));
    return (int16_t)(_mm_cvtsi128_si32(lowest) ^ INT16_MAX);
}

/* a * b / 32768, rounded. One of the two must be above INT16_MIN. */
static inline Lanes lanes_times(Lanes a, Lanes b) {
    return (Lanes)_mm256_mulhrs_epi16((__m256i)a, (__m256i)b);
}

static inline int lanes_total(Lanes lanes) {
    __m256i pairs = _mm256_madd_epi16((__m256i)lanes, _mm256_set1_epi16(1));
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_srli_epi64(half, 32)));
}

static inline bool lanes_any(Lanes mask) {
    return _mm256_movemask_epi8((__m256i)mask);
}

/* The set of lanes that are all ones in a mask. */
static inline uint32_t lanes_set(Lanes mask) {
    __m256i lanes = (__m256i)mask;
    return (uint32_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1)));
}

static inline uint32_t wide_lanes_set(WideLanes mask) {
    return (uint32_t)_mm256_movemask_ps((__m256)mask);
}

/* The reverse of lanes_set(), for the `part`-th vector of a row of 32. */
static inline Lanes lanes_among(uint32_t set, int part) {
    __m256i halves = _mm256_set1_epi32((int)set);
    return lanes_with_own_bit(
        (WrappingLanes)_mm256_shuffle_epi8(halves, _mm256_set1_epi16(part ? 0x0302 : 0x0100)));
}

/* From -128 to 127 in each lane. One draw serves eight lanes. */
static inline Lanes lanes_noise(Rng *rng) {
    uint64_t low = rng_next(rng);
    uint64_t high = rng_next(rng);
    return (Lanes)_mm256_cvtepi8_epi16(_mm_set_epi64x((int64_t)high, (int64_t)low));
}

static inline Lanes lanes_look_up(ByteTable table, Lanes indices) {
    __m256i entries = _mm256_broadcastsi128_si256(
        _mm_set_epi64x((int64_t)table.words[1], (int64_t)table.words[0]));
    return (Lanes)_mm256_shuffle_epi8(entries, (__m256i)indices) & 0xff;
}

/* Fills two wide vectors with `high` * 65536 + `low`, lane by lane. */
static inline void lanes_widen(WideLanes *into, Lanes high, Lanes low) {
    __m256i even = _mm256_unpacklo_epi16((__m256i)low, (__m256i)high),
            odd = _mm256_unpackhi_epi16((__m256i)low, (__m256i)high);
    into[0] = (WideLanes)_mm256_permute2x128_si256(even, odd, 0x20);
    into[1] = (WideLanes)_mm256_permute2x128_si256(even, odd, 0x31);
}
#else
/* clang finds none of WebAssembly's instructions for these by itself. */
#ifdef __wasm_simd128__
#include <wasm_simd128.h>

static inline Lanes lanes_max(Lanes a, Lanes b) {
    return (Lanes)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

static inline Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)wasm_i16x8_min((v128_t)a, (v128_t)b);
}

static inline int lanes_highest(Lanes lanes) {
    lanes = lanes_max(lanes, __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3));
    lanes = lanes_max(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 6, 7, 4, 5));
    return lanes[0] > lanes[1] ? lanes[0] : lanes[1];
}

/* It differs from the others only where both are INT16_MIN, whose product does not fit. */
static inline Lanes lanes_times(Lanes a, Lanes b) {
    return (Lanes)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
}

static inline int lanes_total(Lanes lanes) {
    WideLanes pairs = (WideLanes)wasm_i32x4_extadd_pairwise_i16x8((v128_t)lanes);
    return pairs[0] + pairs[1] + pairs[2] + pairs[3];
}

static inline bool lanes_any(Lanes mask) {
    return wasm_v128_any_true((v128_t)mask);
}

static inline uint32_t lanes_set(Lanes mask) {
    return wasm_i16x8_bitmask((v128_t)mask);
}
#else
static inline Lanes lanes_max(Lanes a, Lanes b) {
    return a ^ ((a ^ b) & (b > a));
}

static inline Lanes lanes_min(Lanes a, Lanes b) {
    return a ^ ((a ^ b) & (a > b));
}

static inline int lanes_highest(Lanes lanes) {
    int highest = lanes[0];
    for (int lane = 1; lane < LANES; lane++)
        highest = lanes[lane] > highest ? lanes[lane] : highest;
    return highest;
}

/* By the product's two halves, each of which compilers know as one instruction. */
static inline Lanes lanes_times(Lanes a, Lanes b) {
    Lanes high;
    for (int lane = 0; lane < LANES; lane++) high[lane] = (int16_t)(a[lane] * b[lane] >> 16);
    WrappingLanes low = (WrappingLanes)a * (WrappingLanes)b;
    return (Lanes)(((WrappingLanes)high << 1) + (((low >> 14) + 1) >> 1));
}

static inline int lanes_total(Lanes lanes) {
    int total = 0;
    for (int lane = 0; lane < LANES; lane++) total += lanes[lane];
    return total;
}

static inline bool lanes_any(Lanes mask) {
    typedef uint64_t Words __attribute__((vector_size(sizeof(Lanes))));
    return ((Words)mask)[0] | ((Words)mask)[1];
}

static inline uint32_t lanes_set(Lanes mask) {
    WrappingLanes bits = (WrappingLanes)mask & (WrappingLanes){EACH_LANE(LANE_BIT)};
    uint32_t set = 0;
    for (int lane = 0; lane < LANES; lane++) set |= bits[lane];
    return set;
}
#endif

static inline uint32_t wide_lanes_set(WideLanes mask) {
    WideLanes bits = mask & (WideLanes){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
}

static inline Lanes lanes_among(uint32_t set, int part) {
    return lanes_with_own_bit((WrappingLanes){0} + (uint16_t)(set >> part * LANES));
}

static inline Lanes lanes_noise(Rng *rng) {
    typedef int8_t Bytes __attribute__((vector_size(LANES)));
    return __builtin_convertvector((Bytes)rng_next(rng), Lanes);
}

static inline Lanes lanes_look_up(ByteTable table, Lanes indices) {
    Lanes entries;
    for (int lane = 0; lane < LANES; lane++)
        entries[lane] = (int16_t)table_entry(table, indices[lane]);
    return entries;
}

static inline void lanes_widen(WideLanes *into, Lanes high, Lanes low) {
    for (int lane = 0; lane < LANES; lane++)
        into[lane / WIDE_LANES][lane % WIDE_LANES] = high[lane] * 0x10000 + (uint16_t)low[lane];
}
#endif

/* memset and memcpy for constant sizes of a few hundred bytes, as vector moves. gcc would use
 * string instructions, which take longer to start than these take in all. */
enum { BYTES_AT_ONCE = 32 };

/* As a type, since gcc splits a memcpy of this size in two. */
typedef unsigned char ByteBlock __attribute__((vector_size(BYTES_AT_ONCE), aligned(1), may_alias));

static inline __attribute__((always_inline)) void fill_bytes(void *start, int value, size_t size) {
    size_t blocks = size / BYTES_AT_ONCE;
    ByteBlock *into = start, filling = (ByteBlock){0} + (unsigned char)value;
#pragma GCC unroll 64
    for (size_t i = 0; i < blocks; i++) into[i] = filling;
    memset(into + blocks, value, size % BYTES_AT_ONCE);
}

static inline __attribute__((always_inline)) void copy_bytes(void *start, const void *source,
                                                             size_t size) {
    size_t blocks = size / BYTES_AT_ONCE;
    ByteBlock *into = start;
    const ByteBlock *from = source;
#pragma GCC unroll 64
    for (size_t i = 0; i < blocks; i++) into[i] = from[i];
    memcpy(into + blocks, from + blocks, size % BYTES_AT_ONCE);
}
