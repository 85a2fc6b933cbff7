/* What a variant changes. It plays the same deals and dice as the base, so most of the luck is
 * common to both and cancels when they are compared game by game. The totals keep the sums of
 * products that this needs. Among many comparisons some look real by chance; Holm's correction, at
 * the end of the file, allows for that. */
#include "stats/contrast.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"

enum { BISECTIONS = 48 };
#define LARGEST_Z 37.0 /* its tail is near the smallest double */

/* An outcome is the ratio of a 0 or 1 to one game. */
static RatioSums outcome_sums(const Totals *totals, uint64_t outcomes) {
    Int128 hits = outcome_count(totals, outcomes), games = totals->games;
    return (RatioSums){.games = games, .x = hits, .y = games, .xx = hits, .xy = hits, .yy = games};
}

static Contrast contrast_sums(const RatioSums *mine, const RatioSums *theirs,
                              const CrossSums *cross, const Totals *variant, double scale) {
    static const CrossSums unpaired;
    Moments moments =
        moments_of_difference(mine, theirs, variant->overlap ? &unpaired : cross, scale);
    return (Contrast){.known = moments.size > 0,
                      .is_rate = true,
                      .moments = moments,
                      .apart_variance =
                          moments_of(mine, scale).variance + moments_of(theirs, scale).variance,
                      .games = variant->games};
}

static Contrast contrast_metric(const Totals *variant, const Totals *base, int mine, int theirs) {
    const Metric *metric = &variant->layout->metrics[mine];
    const RatioSums *a = &variant->metrics[mine], *b = &base->metrics[theirs];
    double scale = metric_scale(metric);
    Contrast contrast = contrast_sums(a, b, &variant->metric_crosses[mine], variant, scale);
    contrast.is_rate = metric->is_rate;
    if (contrast.known) contrast.room = fmax(interval_room(a, scale), interval_room(b, scale));
    return contrast;
}

/* Of a group, the totals do not show a game that passes from one of its outcomes to another. It
 * counts as a loss and a gain, which widens the interval and leaves its middle right. */
static Contrast contrast_outcome(const Totals *variant, const Totals *base, Measure measure) {
    uint64_t mine = measure_outcomes(variant->layout, measure);
    uint64_t theirs = measure_outcomes(base->layout, measure);
    if (!mine || !theirs) return (Contrast){0};
    RatioSums a = outcome_sums(variant, mine), b = outcome_sums(base, theirs);
    CrossSums cross = {0, a.x, b.x, a.y};
    FOR_EACH_BIT (outcome, mine) cross.x_x += variant->shared_outcomes[outcome];
    return contrast_sums(&a, &b, &cross, variant, 1);
}

static Contrast contrast_totals(const Totals *variant, const Totals *base, Measure measure) {
    if (measure.kind == MEASURE_OUTCOME) return contrast_outcome(variant, base, measure);
    int mine = measure_index(variant->layout, measure);
    int theirs = measure_index(base->layout, measure);
    if (mine < 0 || theirs < 0) return (Contrast){0};
    if (measure.kind == MEASURE_METRIC) return contrast_metric(variant, base, mine, theirs);
    return contrast_sums(&variant->roles[mine], &base->roles[theirs], &variant->role_crosses[mine],
                         variant, 1);
}

/* Two means vary together only through the games that they have in common. */
Contrast contrast_of(const Totals *variant, const Totals *base, Measure measure) {
    const Overlap *overlap = variant->overlap;
    if (!overlap && variant->games != base->games) return (Contrast){0};
    Contrast whole = contrast_totals(variant, base, measure);
    if (!overlap || !overlap->own) return whole;
    Contrast common = contrast_totals(overlap->own, overlap->base, measure);
    if (!common.known) return whole;
    double part =
        (double)common.games / (double)variant->games * (double)common.games / (double)base->games;
    if (part == 1) return common;
    whole.moments.variance =
        fmax(0, whole.moments.variance - part * (common.apart_variance - common.moments.variance));
    return whole;
}

/* How far the interval reaches upward if `side` is 1, and downward if it is -1. `z` is the normal
 * reach for alpha. Two rates differ by at most 1 in any game. The games that differ
 * are counted in ones, and one more keeps a small count's interval about as wide as its exact one.
 */
static double reach_of(Contrast contrast, int side, double z, double alpha) {
    Moments moments = contrast.moments;
    if (contrast.is_rate)
        return interval_reach(moments, z, 1 - side * moments.mean, alpha) +
               fmin(1 / moments.size, sqrt(moments.variance));
    double errors = student_reach(alpha, (uint64_t)ceil(moments.size) - 1);
    return interval_reach(moments, errors, contrast.room, alpha);
}

static double reach_toward_zero(Contrast contrast, double z, double alpha) {
    return reach_of(contrast, contrast.moments.mean > 0 ? -1 : 1, z, alpha);
}

Estimate contrast_interval(Contrast contrast, double alpha) {
    if (!contrast.known) return (Estimate){0};
    double value = contrast.moments.mean, z = normal_reach(alpha);
    double bound = contrast.is_rate ? 1 : INFINITY;
    return (Estimate){true, value, fmax(-bound, value - reach_of(contrast, -1, z, alpha)),
                      fmin(bound, value + reach_of(contrast, 1, z, alpha))};
}

double contrast_p_value(Contrast contrast) {
    if (!contrast.known || contrast.moments.mean == 0) return 1;
    double low = 0, high = LARGEST_Z;
    for (int i = 0; i < BISECTIONS; i++) {
        double z = (low + high) / 2, reach = reach_toward_zero(contrast, z, erfc(z / M_SQRT2));
        *(reach < fabs(contrast.moments.mean) ? &low : &high) = z;
    }
    return erfc(low / M_SQRT2);
}

uint64_t contrast_more_games(Contrast contrast, double alpha) {
    if (!contrast.known) return 0;
    return games_to_settle(contrast.games, reach_toward_zero(contrast, normal_reach(alpha), alpha),
                           fabs(contrast.moments.mean), alpha);
}

double contrast_saving(Contrast contrast) {
    if (!contrast.known || contrast.moments.variance <= 0) return 0;
    return contrast.apart_variance / contrast.moments.variance;
}

Estimate estimate_difference(const Totals *variant, const Totals *base, Measure measure,
                             double alpha) {
    if (measure.kind != MEASURE_SPREAD)
        return contrast_interval(contrast_of(variant, base, measure), alpha);
    Estimate mine = estimate_measure(variant, measure, alpha / 2);
    Estimate theirs = estimate_measure(base, measure, alpha / 2);
    return (Estimate){mine.known && theirs.known, mine.value - theirs.value, mine.low - theirs.high,
                      mine.high - theirs.low};
}

static int by_pointed_value(const void *a, const void *b) {
    double first = **(double *const *)a, second = **(double *const *)b;
    return (first > second) - (first < second);
}

void holm_adjust(double *p_values, int count) {
    double **order = memory_zeroed((size_t)count, sizeof *order);
    for (int i = 0; i < count; i++) order[i] = &p_values[i];
    qsort(order, (size_t)count, sizeof *order, by_pointed_value);
    double highest = 0;
    for (int i = 0; i < count; i++) {
        highest = fmax(highest, fmin(1, *order[i] * (count - i)));
        *order[i] = highest;
    }
    memory_free(order);
}
