/* The arithmetic of planning: rows with a number for each province, worked on a vector at a time;
 * sets by power; lots, which break ties without favouring any province; and bids, which sort
 * candidates. */
#pragma once

#include "bots/machiavelli/parameters.h"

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

/* All that some powers have, given a set for each. It takes every power's and masks them, which
 * costs less than a loop whose end the processor cannot guess. */
static inline Provinces provinces_of(const Provinces by_power[MAX_POWERS], Powers powers) {
    enum { SETS = sizeof(Lanes) / sizeof(Provinces) };
    const Lanes first = lanes_of(1) << (Lanes){EACH_LANE(LANE_NUMBER)} / (LANES / SETS);
    Lanes all = {0};
#pragma GCC unroll 8
    for (int power = 0; power < MAX_POWERS; power += SETS) {
        Lanes sets, own_bit = first << power;
        memcpy(&sets, by_power + power, sizeof sets);
        all |= sets & ((lanes_of(powers) & own_bit) == own_bit);
    }
    ProvinceVector parts[SETS];
    memcpy(parts, &all, sizeof all);
    return (Provinces)(parts[0] | parts[SETS - 1]);
}

/* The reverse: the powers whose sets have any of some provinces. */
static inline Powers powers_in(const Provinces by_power[MAX_POWERS], Provinces places) {
    unsigned powers = 0;
#pragma GCC unroll 8
    for (int power = MAX_POWERS - 1; power >= 0; power--)
        powers = 2 * powers + ((by_power[power] & places) != 0);
    return (Powers)powers;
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

static inline int share_of(int value, int share) {
    return value * share >> WHOLE_BITS;
}

/* The same for each lane, in two parts so that no product overflows. */
static inline Lanes lanes_share(Lanes values, int share) {
    return (values >> WHOLE_BITS) * lanes_of(share) +
           ((values & (WHOLE - 1)) * lanes_of(share) >> WHOLE_BITS);
}

/* A candidate as one number that sorts by value, then by lot, and never by province. */
typedef int64_t Bid;

static inline Bid bid_for(int place, int value, int lot) {
    return (Bid)value * (1 << 24) + ((lot & 0xffff) << 8 | place);
}

static inline int bid_place(Bid bid) {
    return (int)(bid & 0xff);
}

static inline int bid_value(Bid bid) {
    return (int)(bid >> 24);
}

static inline Bid better_bid(Bid a, Bid b) {
    return a > b ? a : b;
}

/* Whether a lot falls within a chance that is out of CERTAIN. */
static inline bool lot_within(int lot, int chance) {
    return lot * CERTAIN >> 16 < chance;
}

/* Sorts a handful of items by counting, a vector at a time: up to WIDE_LANES of them take the same
 * path through the code, so the processor has nothing to guess. */

typedef struct Ranking {
    int32_t keys[MAX_PROVINCES + WIDE_LANES]; /* all different, and above INT32_MIN */
    uint8_t items[MAX_PROVINCES + WIDE_LANES];
} Ranking;

static inline void ranking_set(Ranking *ranking, int index, int item, int value, int lot) {
    ranking->keys[index] = value * 0x10000 + (uint16_t)lot;
    ranking->items[index] = (uint8_t)item;
}

/* For a vector of the keys, how many of all the keys are greater than each. */
static inline WideLanes ranking_ranks(const Ranking *ranking, int count, int first) {
    WideLanes keys, greater = {0};
    memcpy(&keys, ranking->keys + first, sizeof keys);
    for (const int32_t *others = ranking->keys; others < ranking->keys + count;
         others += WIDE_LANES) {
#pragma GCC unroll 8
        for (int i = 0; i < WIDE_LANES; i++) greater -= (WideLanes)(others[i] > keys);
    }
    return greater;
}

/* Writes the first `count` items, the greatest key first. It may clear the entry after them. */
static inline void ranking_sort(Ranking *ranking, int count, uint8_t sorted[MAX_PROVINCES]) {
    WideLanes least = (WideLanes){0} + INT32_MIN;
    memcpy(ranking->keys + count, &least, sizeof least);
    memset(ranking->items + count, 0, WIDE_LANES);
    for (int first = 0; first < count; first += WIDE_LANES) {
        WideLanes ranks = ranking_ranks(ranking, count, first);
#pragma GCC unroll 8
        for (int i = 0; i < WIDE_LANES; i++) sorted[(uint32_t)ranks[i]] = ranking->items[first + i];
    }
}
