/* A small number for each seat, held in vector registers. Every CPU path gives the same values. */
#pragma once

#include "core/rng.h"
#include "games/mafia/roles.h"

#ifdef __AVX2__
#include <immintrin.h>
enum { LANES = 16 };
#else
enum { LANES = 8 };
#endif

enum { ROW_PARTS = MAFIA_SEATS / LANES, ROW_WHOLE = 64, ROW_LIMIT = 500 };

typedef int16_t Lanes __attribute__((vector_size(2 * LANES)));
typedef int8_t LaneBytes __attribute__((vector_size(LANES)));

typedef struct Row {
    Lanes parts[ROW_PARTS];
} Row;

typedef int16_t RowCell __attribute__((may_alias));

/* One seat's value in a row that is in memory. */
static inline int row_at(const Row *row, int seat) {
    return ((const RowCell *)row)[seat];
}

static inline void row_set(Row *row, int seat, int value) {
    ((RowCell *)row)[seat] = (int16_t)value;
}

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define FOR_EACH_PART(part) _Pragma("GCC unroll 4") for (int part = 0; part < ROW_PARTS; part++)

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

static inline Lanes lanes_bits(void) {
    return (Lanes){1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, INT16_MIN};
}

/* In every lane, the bits of this part's seats. Both parts share one move from a scalar register.
 */
static inline Lanes lanes_spread(Seats seats, int part) {
    __m256i halves = _mm256_set1_epi32((int)seats);
    return (Lanes)_mm256_shuffle_epi8(halves, _mm256_set1_epi16(part ? 0x0302 : 0x0100));
}

static inline Lanes lanes_noise(Rng *rng) {
    uint64_t low = rng_next(rng);
    uint64_t high = rng_next(rng);
    return (Lanes)_mm256_cvtepi8_epi16(_mm_set_epi64x((int64_t)high, (int64_t)low));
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

static inline Lanes lanes_bits(void) {
    return (Lanes){1, 2, 4, 8, 16, 32, 64, 128};
}

static inline Lanes lanes_spread(Seats seats, int part) {
    return (Lanes){0} + (int16_t)(seats >> part * LANES);
}

static inline Lanes lanes_noise(Rng *rng) {
    return __builtin_convertvector((LaneBytes)rng_next(rng), Lanes);
}
#endif

static inline Lanes lanes_all(int value) {
    return (Lanes){0} + (int16_t)value;
}

/* All ones in the lanes of this part whose seats are in the set. */
static inline Lanes lanes_among(Seats seats, int part) {
    return (lanes_spread(seats, part) & lanes_bits()) == lanes_bits();
}

static inline Row row_all(int value) {
    Row row;
    FOR_EACH_PART (part) row.parts[part] = lanes_all(value);
    return row;
}

static inline Row row_sum(Row a, Row b) {
    FOR_EACH_PART (part) a.parts[part] += b.parts[part];
    return a;
}

static inline Row row_less(Row a, Row b) {
    FOR_EACH_PART (part) a.parts[part] -= b.parts[part];
    return a;
}

static inline Row row_least(Row a, Row b) {
    FOR_EACH_PART (part) a.parts[part] = lanes_min(a.parts[part], b.parts[part]);
    return a;
}

/* The row with `weight` added for each of the seats. */
static inline Row row_plus(Row row, Seats seats, int weight) {
    FOR_EACH_PART (part) row.parts[part] += lanes_among(seats, part) & lanes_all(weight);
    return row;
}

/* The row with `value` for each of the seats. */
static inline Row row_with(Row row, Seats seats, int value) {
    FOR_EACH_PART (part)
        row.parts[part] ^= (row.parts[part] ^ lanes_all(value)) & lanes_among(seats, part);
    return row;
}

static inline Row row_clamped(Row row, int limit) {
    FOR_EACH_PART (part)
        row.parts[part] =
            lanes_min(lanes_max(row.parts[part], lanes_all(-limit)), lanes_all(limit));
    return row;
}

/* Times `share` / ROW_WHOLE, for a share of at most ROW_WHOLE and values within ROW_LIMIT. */
static inline Row row_scaled(Row row, int share) {
    FOR_EACH_PART (part) row.parts[part] = row.parts[part] * lanes_all(share) >> 6;
    return row;
}

/* Adds evidence to a row that is kept, which no number of additions can overflow. */
static inline void row_note(Row *row, Seats seats, int weight) {
    *row = row_clamped(row_plus(*row, seats, weight), ROW_LIMIT / 2);
}

/* The row with even noise of up to `reach` (at most 255) either way. One draw serves eight seats.
 */
static inline Row row_blurred(Row row, Rng *rng, int seat_count, int reach) {
    FOR_EACH_PART (part) {
        if (part * LANES >= 16 && seat_count <= 16) break;
        row.parts[part] += lanes_noise(rng) * lanes_all(reach) >> 7;
    }
    return row;
}

/* The highest value among seats, of which there must be one. */
static inline int row_highest(Row row, Seats among) {
    Lanes highest = lanes_all(INT16_MIN);
    FOR_EACH_PART (part) {
        if (part * LANES >= 16 && !(among >> 16)) break;
        /* The greatest value for a seat that is wanted, and the least for any other. */
        Lanes ceiling = lanes_among(among, part) ^ lanes_all(INT16_MIN);
        highest = lanes_max(highest, lanes_min(row.parts[part], ceiling));
    }
    return lanes_highest(highest);
}

/* A random order of the seats, shared by all, so that no tie is broken by seat number. */
typedef struct SeatOrder {
    Row rank;
    uint8_t seat_of_rank[MAFIA_SEATS];
} SeatOrder;

/* The seat with the highest value, or NOBODY if there is none to choose from. Values must lie
 * within 1023 either way. */
static inline int row_best(Row row, const SeatOrder *order, Seats among) {
    FOR_EACH_PART (part) row.parts[part] = row.parts[part] * MAFIA_SEATS + order->rank.parts[part];
    return among ? order->seat_of_rank[row_highest(row, among) & (MAFIA_SEATS - 1)] : NOBODY;
}
