#include "stats/estimate.h"

#include <math.h>
#include <string.h>

#include "stats/contrast.h"
#include "stats/residual.h"

Estimate estimate_rate(double hits, double trials, double alpha) {
    if (!(trials > 0)) return (Estimate){0};
    double z = normal_reach(alpha), rate = hits / trials;
    double middle = (hits + z * z / 2) / (trials + z * z);
    double reach = z * sqrt(hits * (1 - rate) + z * z / 4) / (trials + z * z);
    return (Estimate){true, rate, hits > 0 ? middle - reach : 0,
                      hits < trials ? middle + reach : 1};
}

static double ratio_variance(const RatioSums *sums, uint64_t games) {
    return games > 1 ? residual_square(sums) * (double)games / (double)(games - 1) : 0;
}

/* Teammates win together, so the game is the sample, and Wilson's interval is taken at the number
 * of independent trials that would give the same variance. */
static Estimate estimate_share(const RatioSums *sums, uint64_t games, double scale, double alpha) {
    if (sums->y <= 0) return (Estimate){0};
    double rate = scale * (double)sums->x / (double)sums->y;
    if (rate < 0 || rate > 1) return estimate_mean(sums, scale, alpha);
    double variance = scale * scale * ratio_variance(sums, games), bernoulli = rate * (1 - rate);
    double size = variance > 0 && bernoulli > 0 ? bernoulli / variance : (double)sums->games;
    Estimate estimate = estimate_rate(rate * size, size, alpha);
    estimate.value = rate;
    return estimate;
}

Estimate estimate_mean(const RatioSums *sums, double scale, double alpha) {
    if (sums->y <= 0) return (Estimate){0};
    double mean = scale * (double)sums->x / (double)sums->y;
    if (sums->games < 2) return (Estimate){true, mean, -INFINITY, INFINITY};
    double error = sqrt(ratio_variance(sums, (uint64_t)sums->games));
    /* Games that all agree still leave room for a few unseen ones that do not. */
    double reach = scale * hypot(student_reach(alpha, (uint64_t)sums->games - 1) * error,
                                 unseen_count(alpha) / (double)sums->y);
    return (Estimate){true, mean, mean - reach, mean + reach};
}

double metric_scale(const Metric *metric) {
    return (double)(metric->multiplier ? metric->multiplier : 1) /
           (metric->divisor ? metric->divisor : 1);
}

static Estimate estimate_metric(const Totals *totals, int index, double alpha) {
    const Metric *metric = &totals->layout->metrics[index];
    const RatioSums *sums = &totals->metrics[index];
    if (metric->is_rate) return estimate_share(sums, totals->games, metric_scale(metric), alpha);
    Estimate mean = estimate_mean(sums, metric_scale(metric), alpha);
    bool never_negative = totals->layout->columns[metric->column].min >= ABSENT;
    if (never_negative && mean.value >= 0 && mean.low < 0) mean.low = 0;
    return mean;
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
        double each = alpha / __builtin_popcountll(counted);
        Estimate rate = estimate_share(&totals->roles[role], totals->games, 1, each);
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

bool measure_is_rate(const Layout *layout, Measure measure) {
    if (measure.kind != MEASURE_METRIC) return true;
    int index = measure_index(layout, measure);
    return index >= 0 && layout->metrics[index].is_rate;
}

Estimate estimate_measure(const Totals *totals, Measure measure, double alpha) {
    if (measure.kind == MEASURE_SPREAD) return estimate_spread(totals, alpha);
    int index = measure_index(totals->layout, measure);
    if (index < 0) return (Estimate){0};
    if (measure.kind == MEASURE_METRIC) return estimate_metric(totals, index, alpha);
    if (measure.kind == MEASURE_ROLE)
        return estimate_share(&totals->roles[index], totals->games, 1, alpha);
    return estimate_rate((double)totals->outcomes[index], (double)totals->games, alpha);
}

Estimate estimate_difference(const Totals *variant, const Totals *base, Measure measure,
                             double alpha) {
    if (measure.kind != MEASURE_SPREAD)
        return contrast_interval(contrast_of(variant, base, measure), alpha);
    Estimate mine = estimate_spread(variant, alpha / 2), theirs = estimate_spread(base, alpha / 2);
    return (Estimate){mine.known && theirs.known, mine.value - theirs.value, mine.low - theirs.high,
                      mine.high - theirs.low};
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
