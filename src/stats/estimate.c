/* Reads a variant's totals as figures: outcomes, roles, metrics, the spread of the roles, quantiles
 * and the cells of tallies. For each it picks the sums and the bounds; interval.c does the rest.
 * The sample is always the game and never the seat, since teammates win together. */
#include "stats/estimate.h"

#include <math.h>
#include <string.h>

/* A mean whose games all lie between `least` and `most`, either of which may be infinite. A game
 * that was not seen may lie `room` away. */
static Estimate estimate_mean(const RatioSums *sums, double scale, double room, double least,
                              double most, double alpha) {
    Moments moments = moments_of(sums, scale);
    if (!(moments.size > 0)) return (Estimate){0};
    double mean = moments.mean;
    if (sums->games < 2) return (Estimate){true, mean, least, INFINITY};
    double errors = student_reach(alpha, (uint64_t)ceil(moments.size) - 1);
    double down = interval_reach(moments, errors, fmin(room, mean - least), alpha);
    double up = interval_reach(moments, errors, fmin(room, most - mean), alpha);
    return (Estimate){true, mean, fmax(least, mean - down), fmin(most, mean + up)};
}

double metric_scale(const Metric *metric) {
    return (double)(metric->multiplier ? metric->multiplier : 1) /
           (metric->divisor ? metric->divisor : 1);
}

static Estimate estimate_metric(const Totals *totals, int index, double alpha) {
    const Metric *metric = &totals->layout->metrics[index];
    const Column *column = &totals->layout->columns[metric->column];
    const RatioSums *sums = &totals->metrics[index];
    double scale = metric_scale(metric);
    Moments moments = moments_of(sums, scale);
    if (metric->is_rate && moments.mean >= 0 && moments.mean <= 1)
        return interval_of_share(moments, alpha);
    double least = column->min >= ABSENT ? 0 : -INFINITY, most = INFINITY;
    if (metric->over == PER_GAME) {
        least = column->min == ABSENT ? 0 : scale * column->min;
        most = scale * column->max;
    }
    return estimate_mean(sums, scale, interval_room(sums, scale), least, most, alpha);
}

static Estimate estimate_role(const Totals *totals, int role, double alpha) {
    return interval_of_share(moments_of(&totals->roles[role], 1), alpha);
}

/* All the roles' intervals hold together, so the spread's holds whichever role is really the best.
 * Taking the interval of the observed best and worst alone would find a gap among equals. */
static Estimate estimate_spread(const Totals *totals, double alpha) {
    Estimate rates[MAX_ROLES];
    int count = 0, roles = totals->layout->roles.count;
    uint64_t counted = totals->layout->possible_roles;
    for (int role = 0; role < roles; role++)
        if (totals->roles[role].y > 0) counted |= bit(role);
    for (int role = 0; role < roles; role++) {
        if (!bits_has(counted, role)) continue;
        double each = alpha / bits_count(counted);
        Estimate rate = estimate_role(totals, role, each);
        rates[count++] = rate.known ? rate : (Estimate){.high = 1};
    }
    Estimate spread = {0};
    for (int i = 0; i < count; i++) {
        spread.known |= rates[i].known;
        for (int j = 0; j < count; j++) {
            if (i == j) continue;
            if (rates[i].known && rates[j].known)
                spread.value = fmax(spread.value, rates[i].value - rates[j].value);
            spread.low = fmax(spread.low, rates[i].low - rates[j].high);
            spread.high = fmax(spread.high, rates[i].high - rates[j].low);
        }
    }
    return spread;
}

int measure_index(const Layout *layout, Measure measure) {
    if (measure.kind == MEASURE_OUTCOME) return names_index(layout->outcomes, measure.id);
    if (measure.kind == MEASURE_ROLE) return names_index(layout->roles, measure.id);
    for (int i = 0; measure.kind == MEASURE_METRIC && i < layout->metric_count; i++)
        if (strcmp(layout->metrics[i].name.id, measure.id) == 0) return i;
    return -1;
}

uint64_t measure_outcomes(const Layout *layout, Measure measure) {
    Names ids = measure.group ? measure.group->outcomes : (Names){&(Name){measure.id}, 1};
    uint64_t outcomes = 0;
    for (int i = 0; i < ids.count; i++) {
        int outcome = names_index(layout->outcomes, ids.items[i].id);
        if (outcome >= 0) outcomes |= bit(outcome);
    }
    return outcomes;
}

uint64_t outcome_count(const Totals *totals, uint64_t outcomes) {
    uint64_t count = 0;
    FOR_EACH_BIT (outcome, outcomes) count += totals->outcomes[outcome];
    return count;
}

bool measure_is_rate(const Layout *layout, Measure measure) {
    if (measure.kind != MEASURE_METRIC) return true;
    int index = measure_index(layout, measure);
    return index >= 0 && layout->metrics[index].is_rate;
}

static Estimate estimate_outcome(const Totals *totals, Measure measure, double alpha) {
    uint64_t outcomes = measure_outcomes(totals->layout, measure);
    if (!outcomes) return (Estimate){0};
    return estimate_rate((double)outcome_count(totals, outcomes), (double)totals->games, alpha);
}

Estimate estimate_measure(const Totals *totals, Measure measure, double alpha) {
    if (measure.kind == MEASURE_SPREAD) return estimate_spread(totals, alpha);
    if (measure.kind == MEASURE_OUTCOME) return estimate_outcome(totals, measure, alpha);
    int index = measure_index(totals->layout, measure);
    if (index < 0) return (Estimate){0};
    return (measure.kind == MEASURE_ROLE ? estimate_role : estimate_metric)(totals, index, alpha);
}

double measure_size(const Totals *totals, Measure measure) {
    if (measure.kind == MEASURE_OUTCOME) return (double)totals->games;
    int index = measure_index(totals->layout, measure);
    if (index < 0) return 0;
    const RatioSums *sums = measure.kind == MEASURE_ROLE ? totals->roles : totals->metrics;
    return moments_of(&sums[index], 1).size;
}

Estimate estimate_quantile(const Totals *totals, int metric, double q) {
    const Metric *kind = &totals->layout->metrics[metric];
    if (kind->bins <= 0) return (Estimate){0};
    const uint64_t *bins = totals_bins(totals, metric);
    uint64_t games = 0, passed = 0;
    for (int bin = 0; bin < kind->bins; bin++) games += bins[bin];
    int bin = 0, last = kind->bins - 1;
    /* The slack keeps 0.9 * 10 from counting as more than 9. */
    while (bin < last && (double)(passed += bins[bin]) < q * (double)games * (1 - 1e-15)) bin++;
    double width = kind->bin_width > 1 ? kind->bin_width : 1, scale = metric_scale(kind);
    double first = bin * width, final = first + width - 1;
    bool overflows = bin == last && totals->layout->columns[kind->column].max > final;
    return (Estimate){games > 0 && !overflows, scale * (first + final) / 2, scale * first,
                      scale * final};
}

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
static RatioSums cell_sums(const uint64_t *words) {
    Int128 sum = (int64_t)words[0], samples = words[2];
    return (RatioSums){
        .games = samples, .x = sum, .y = samples, .xx = words[1], .xy = sum, .yy = samples};
}

/* A cell that has held little so far may yet hold as much as the others in its row. */
static Estimate cell_mean(TallyCells cells, int row, int column, double alpha) {
    RatioSums sums = cell_sums(words_of(cells, row, column)), all = {0};
    for (int other = 0; other < cells.tally->columns.count; other++) {
        RatioSums more = cell_sums(words_of(cells, row, other));
        ratio_sums_add(&all, &more);
    }
    double room = fmax(interval_room(&sums, 1), interval_room(&all, 1));
    return estimate_mean(&sums, 1, room, -INFINITY, INFINITY, alpha);
}

Estimate tally_estimate(TallyCells cells, int row, int column, double alpha) {
    if (cells.tally->value == TALLY_MEAN) return cell_mean(cells, row, column, alpha);
    double count = (double)tally_count(cells, row, column);
    double samples = (double)tally_samples(cells, row, column);
    if (tally_is_rate(cells.tally)) return estimate_rate(count, samples, alpha);
    if (samples == 0) return (Estimate){0};
    return (Estimate){true, count / samples, count / samples, count / samples};
}

bool tally_is_rate(const Tally *tally) {
    return tally->value != TALLY_PER_GAME && tally->value != TALLY_MEAN;
}
