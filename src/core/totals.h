/* Everything a summary needs from a variant's games. All of it is integers, so totals add in any
 * order and come out the same for any threads, shards or interruptions. */
#pragma once

#include "core/layout.h"

#define NO_GAME UINT64_MAX

/* Sums over games for a ratio x / y: a role's wins over its seats, or a metric's column over its
 * denominator, which for a plain mean is 1, or 0 in a game where it is absent. */
typedef struct RatioSums {
    Int128 games; /* those where y is not 0 */
    Int128 x, y, xx, xy, yy;
} RatioSums;

/* Sums over games of this variant's x and y times the base's, game by game. */
typedef struct CrossSums {
    Int128 x_x, x_y, y_x, y_y; /* x_y is this variant's x times the base's y */
} CrossSums;

static inline void ratio_sums_add(RatioSums *into, const RatioSums *more) {
    into->games += more->games;
    into->x += more->x;
    into->y += more->y;
    into->xx += more->xx;
    into->xy += more->xy;
    into->yy += more->yy;
}

static inline void cross_sums_add(CrossSums *into, const CrossSums *more) {
    into->x_x += more->x_x;
    into->x_y += more->x_y;
    into->y_x += more->y_x;
    into->y_y += more->y_y;
}

/* The games that a variant and its base both played, where those are not simply all of them. Both
 * are null if there are none to compare game by game. */
typedef struct Overlap {
    const struct Totals *own, *base;
} Overlap;

typedef struct Totals {
    const Layout *layout;
    uint64_t games;
    uint64_t digest; /* the wrapping sum of record_digest() */
    uint64_t outcomes[MAX_OUTCOMES];
    RatioSums *roles, *metrics;
    uint64_t *bins;       /* the metrics' histograms, one after another */
    uint64_t *fired;      /* by rule: the games in which it fired */
    uint64_t *first_game; /* by rule: the first of them, or NO_GAME */
    uint64_t *tallies;
    /* Against the base's outcome, role or metric of the same id. Zero in the base itself. */
    uint64_t shared_outcomes[MAX_OUTCOMES]; /* games that ended so in both */
    CrossSums *role_crosses, *metric_crosses;
    const Overlap *overlap; /* if set, it stands in for those three. It is never stored */
} Totals;

/* Empty totals, released with memory_free(). The layout must outlast them. */
Totals *totals_new(const Layout *layout) __attribute__((returns_nonnull));
void totals_clear(Totals *totals);

/* Adds totals of the same layout. */
void totals_add(Totals *into, const Totals *more);

/* Adds one game. Its tallies are added by the game itself, as it plays. */
void totals_add_record(Totals *totals, uint64_t game, const Record *record);

enum { MOST_RECORDS_AT_ONCE = 255 };

/* The same for consecutive games, at a fraction of the cost. */
void totals_add_records(Totals *totals, uint64_t first_game, const Record *records, int count);

/* Adds the paired sums of games whose cells in the base lie one after another at `base_cells`. */
void totals_pair_records(Totals *totals, const Record *records, const Layout *base,
                         const int32_t *base_cells, int count);

/* A metric's histogram: `bins` counts. */
const uint64_t *totals_bins(const Totals *totals, int metric);

/* A hash of the game's number and its full row. */
uint64_t record_digest(const Layout *layout, uint64_t game, const int32_t *cells);

/* One array of the totals, as little-endian 64-bit words: a 128-bit sum is its low word, then its
 * high word. This is how totals are stored. */
typedef struct TotalsSection {
    const char *name;
    void *words;
    size_t rows, words_per_row;
} TotalsSection;

enum { TOTALS_SECTIONS = 10 };

void totals_sections(const Totals *totals, TotalsSection sections[TOTALS_SECTIONS]);

/* Releases a heap array of totals, any of which may be null. */
void totals_free_all(Totals **totals, int count);

/* Adds each one's counts of outcomes to its own MAX_OUTCOMES words of `outcomes`. */
void totals_count_outcomes(Totals *const *totals, int count, uint64_t *outcomes);
