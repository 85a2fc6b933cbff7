/* What the cells of a tally say. */
#pragma once

#include "stats/estimate.h"

/* One tally of some totals. */
typedef struct TallyCells {
    const Tally *tally;
    const uint64_t *words;
    uint64_t games;
} TallyCells;

TallyCells tally_cells(const Totals *totals, int tally);

/* Events, hits or the sum, as the tally counts them. */
uint64_t tally_count(TallyCells cells, int row, int column);

/* What the cell's estimate rests on: games, the row's count, trials or samples. */
uint64_t tally_samples(TallyCells cells, int row, int column);

/* A TALLY_PER_GAME cell has no interval: its ends equal its value. */
Estimate tally_estimate(TallyCells cells, int row, int column, double alpha);

bool tally_is_rate(const Tally *tally);
