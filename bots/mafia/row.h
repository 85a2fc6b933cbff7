/* A small number for each seat, held in vector registers. Every CPU path gives the same values. */
#pragma once

#include "core/lanes.h"
#include "games/mafia/setup/roles.h"

enum { ROW_PARTS = MAFIA_SEATS / LANES, ROW_WHOLE = 64, ROW_LIMIT = 500 };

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

static inline Row row_all(int value) {
    Row row;
    FOR_EACH_PART (part) row.parts[part] = lanes_of(value);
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
    FOR_EACH_PART (part) row.parts[part] += lanes_among(seats, part) & lanes_of(weight);
    return row;
}

/* The row with `value` for each of the seats. */
static inline Row row_with(Row row, Seats seats, int value) {
    FOR_EACH_PART (part)
        row.parts[part] ^= (row.parts[part] ^ lanes_of(value)) & lanes_among(seats, part);
    return row;
}

static inline Row row_clamped(Row row, int limit) {
    FOR_EACH_PART (part)
        row.parts[part] = lanes_min(lanes_max(row.parts[part], lanes_of(-limit)), lanes_of(limit));
    return row;
}

/* Times `share` / ROW_WHOLE, for a share of at most ROW_WHOLE and values within ROW_LIMIT. */
static inline Row row_scaled(Row row, int share) {
    FOR_EACH_PART (part) row.parts[part] = row.parts[part] * lanes_of(share) >> 6;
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
        row.parts[part] += lanes_noise(rng) * lanes_of(reach) >> 7;
    }
    return row;
}

/* The highest value among seats, of which there must be one. */
static inline int row_highest(Row row, Seats among) {
    Lanes highest = lanes_of(INT16_MIN);
    FOR_EACH_PART (part) {
        if (part * LANES >= 16 && !(among >> 16)) break;
        /* The greatest value for a seat that is wanted, and the least for any other. */
        Lanes ceiling = lanes_among(among, part) ^ lanes_of(INT16_MIN);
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
