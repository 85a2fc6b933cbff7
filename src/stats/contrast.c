#include "stats/contrast.h"

#include <math.h>

#include "stats/decision.h"
#include "stats/residual.h"

enum { BISECTIONS = 48 };
#define LARGEST_Z 37.0 /* its tail is near the smallest double */

/* An outcome is the ratio of a 0 or 1 to one game. */
static RatioSums outcome_sums(const Totals *totals, int outcome) {
    Int128 hits = totals->outcomes[outcome], games = totals->games;
    return (RatioSums){.games = games, .x = hits, .y = games, .xx = hits, .xy = hits, .yy = games};
}

static Contrast contrast_sums(const RatioSums *mine, const RatioSums *theirs,
                              const CrossSums *cross, uint64_t games, double scale) {
    if (mine->y <= 0 || theirs->y <= 0) return (Contrast){0};
    double apart = residual_square(mine) + residual_square(theirs);
    double paired = fmax(0, apart - 2 * residual_product(mine, theirs, cross));
    double unbias = games > 1 ? (double)games / (double)(games - 1) : 1;
    uint64_t samples = (uint64_t)(mine->games < theirs->games ? mine->games : theirs->games);
    return (Contrast){.known = true,
                      .is_rate = true,
                      .value = scale * ratio_gap(mine, theirs),
                      .error = scale * sqrt(paired * unbias),
                      .apart_error = scale * sqrt(apart * unbias),
                      .one_game = 1 / (double)samples,
                      .games = games,
                      .samples = samples};
}

static Contrast contrast_metric(const Totals *variant, const Totals *base, int mine, int theirs) {
    const Metric *metric = &variant->layout->metrics[mine];
    const RatioSums *sums = &variant->metrics[mine];
    Contrast contrast = contrast_sums(sums, &base->metrics[theirs], &variant->metric_crosses[mine],
                                      variant->games, metric_scale(metric));
    contrast.is_rate = metric->is_rate;
    if (contrast.known && !metric->is_rate)
        contrast.one_game *= metric_scale(metric) * (double)sums->games / (double)sums->y;
    return contrast;
}

Contrast contrast_of(const Totals *variant, const Totals *base, Measure measure) {
    int mine = measure_index(variant->layout, measure);
    int theirs = measure_index(base->layout, measure);
    if (mine < 0 || theirs < 0 || variant->games != base->games) return (Contrast){0};
    if (measure.kind == MEASURE_METRIC) return contrast_metric(variant, base, mine, theirs);
    if (measure.kind == MEASURE_ROLE)
        return contrast_sums(&variant->roles[mine], &base->roles[theirs],
                             &variant->role_crosses[mine], variant->games, 1);
    RatioSums a = outcome_sums(variant, mine), b = outcome_sums(base, theirs);
    CrossSums cross = {variant->shared_outcomes[mine], a.x, b.x, a.y};
    return contrast_sums(&a, &b, &cross, variant->games, 1);
}

/* The few games that could differ unseen are added in quadrature. They fade in a long run, and
 * keep the interval honest when only a handful of games differ. */
static double reach_at(Contrast contrast, double errors, double alpha) {
    return hypot(errors * contrast.error, unseen_count(alpha) * contrast.one_game);
}

static double reach_of(Contrast contrast, double alpha) {
    if (contrast.is_rate) return reach_at(contrast, normal_reach(alpha), alpha);
    if (contrast.samples < 2) return INFINITY;
    return reach_at(contrast, student_reach(alpha, contrast.samples - 1), alpha);
}

Estimate contrast_interval(Contrast contrast, double alpha) {
    if (!contrast.known) return (Estimate){0};
    double reach = reach_of(contrast, alpha), bound = contrast.is_rate ? 1 : INFINITY;
    return (Estimate){true, contrast.value, fmax(-bound, contrast.value - reach),
                      fmin(bound, contrast.value + reach)};
}

double contrast_p_value(Contrast contrast) {
    if (!contrast.known || contrast.value == 0) return 1;
    double low = 0, high = LARGEST_Z;
    for (int i = 0; i < BISECTIONS; i++) {
        double z = (low + high) / 2, alpha = erfc(z / M_SQRT2);
        double reach = contrast.is_rate ? reach_at(contrast, z, alpha) : reach_of(contrast, alpha);
        *(reach < fabs(contrast.value) ? &low : &high) = z;
    }
    return erfc(low / M_SQRT2);
}

uint64_t contrast_more_games(Contrast contrast, double alpha) {
    if (!contrast.known) return 0;
    return games_to_settle(contrast.games, reach_of(contrast, alpha), fabs(contrast.value), alpha);
}

double contrast_saving(Contrast contrast) {
    if (!contrast.known || contrast.error <= 0) return 0;
    return pow(contrast.apart_error / contrast.error, 2);
}
