#include "stats/tally.h"

TallyCells tally_cells(const Totals *totals, int tally) {
    const Layout *layout = totals->layout;
    return (TallyCells){&layout->tallies[tally],
                        totals->tallies + layout_tally_start(layout, tally), totals->games};
}

static const uint64_t *words_of(TallyCells cells, int row, int column) {
    size_t cell = (size_t)row * (size_t)cells.tally->columns.count + (size_t)column;
    return cells.words + cell * (size_t)tally_words_per_cell(cells.tally->value);
}

static uint64_t row_count_from(TallyCells cells, int row, int first_column) {
    uint64_t count = 0;
    for (int column = first_column; column < cells.tally->columns.count; column++)
        count += *words_of(cells, row, column);
    return count;
}

uint64_t tally_count(TallyCells cells, int row, int column) {
    if (cells.tally->value == TALLY_REMAINING) return row_count_from(cells, row, column + 1);
    return *words_of(cells, row, column);
}

uint64_t tally_samples(TallyCells cells, int row, int column) {
    switch (cells.tally->value) {
    case TALLY_PER_GAME: return cells.games;
    case TALLY_RATE: return words_of(cells, row, column)[1];
    case TALLY_MEAN: return words_of(cells, row, column)[2];
    default: return row_count_from(cells, row, 0);
    }
}

/* Words add modulo 2^64, so a sum of negative samples reads back as signed. */
static Estimate cell_mean(const uint64_t *words, double alpha) {
    Int128 sum = (int64_t)words[0], samples = words[2];
    RatioSums sums = {
        .games = samples, .x = sum, .y = samples, .xx = words[1], .xy = sum, .yy = samples};
    return estimate_mean(&sums, 1, alpha);
}

Estimate tally_estimate(TallyCells cells, int row, int column, double alpha) {
    if (cells.tally->value == TALLY_MEAN) return cell_mean(words_of(cells, row, column), alpha);
    double count = (double)tally_count(cells, row, column);
    double samples = (double)tally_samples(cells, row, column);
    if (tally_is_rate(cells.tally)) return estimate_rate(count, samples, alpha);
    if (samples == 0) return (Estimate){0};
    return (Estimate){true, count / samples, count / samples, count / samples};
}

bool tally_is_rate(const Tally *tally) {
    return tally->value != TALLY_PER_GAME && tally->value != TALLY_MEAN;
}
