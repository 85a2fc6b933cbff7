/* Intervals that hold however few the games, worked out from sums and sums of squares alone.
 *
 * The textbook interval, the mean give or take two standard errors, trusts the games played to show
 * how much games differ. Two games that happen to agree do not, nor do a thousand that all missed a
 * rare event. So every interval here also leaves room for the games that were not seen: as bad as
 * can be where the figure has bounds, and far out where it has none. That room shrinks with the
 * number of games and the standard error only with its root, so a long run gets the textbook's
 * interval. docs/statistics.md gives the formulas and how well they cover. */
#include "stats/interval.h"

#include <math.h>

#define POWER 0.8
#define MOST_GAMES 1e12

/* A game that was not seen may lie this many typical values from the mean. */
#define FAR_OUT 2.0

/* In a long run a variance is the small difference of huge sums, so those cancel in 256-bit
 * integers and only the result is rounded. Cells have 31 bits and runs 40, so the largest product
 * has 71 + 71 + 102 = 244. */
enum { LIMBS = 8, LIMB_BITS = 32 };

/* Two's complement, least significant limb first. */
typedef struct Wide {
    uint32_t limbs[LIMBS];
} Wide;

static Wide wide_from(Int128 number) {
    Wide wide;
    for (int i = 0; i < LIMBS; i++, number >>= LIMB_BITS) wide.limbs[i] = (uint32_t)number;
    return wide;
}

static void add_product(Wide *sum, Wide a, Wide b) {
    for (int i = 0; i < LIMBS; i++) {
        uint64_t carry = 0;
        for (int j = 0; a.limbs[i] && i + j < LIMBS; j++) {
            carry += (uint64_t)a.limbs[i] * b.limbs[j] + sum->limbs[i + j];
            sum->limbs[i + j] = (uint32_t)carry;
            carry >>= LIMB_BITS;
        }
    }
}

static void add_triple(Wide *sum, Int128 a, Int128 b, Int128 c) {
    Wide pair = {0};
    add_product(&pair, wide_from(a), wide_from(b));
    add_product(sum, pair, wide_from(c));
}

static double wide_rounded(Wide wide) {
    bool negative = wide.limbs[LIMBS - 1] >> (LIMB_BITS - 1);
    double size = 0;
    for (int i = LIMBS - 1; i >= 0; i--)
        size = size * 0x1p32 + (negative ? ~wide.limbs[i] : wide.limbs[i]);
    return negative ? -(size + 1) : size;
}

/* With each ratio p = sum(x) / sum(y), the sum over games of the product of the two residuals
 * (x - p y) / sum(y). */
static double covariance(const RatioSums *a, const RatioSums *b, const CrossSums *cross) {
    Wide sum = {0};
    add_triple(&sum, a->y, b->y, cross->x_x);
    add_triple(&sum, -a->y, b->x, cross->x_y);
    add_triple(&sum, -a->x, b->y, cross->y_x);
    add_triple(&sum, a->x, b->x, cross->y_y);
    double sizes = (double)a->y * (double)b->y;
    return wide_rounded(sum) / (sizes * sizes);
}

static double ratio_gap(const RatioSums *a, const RatioSums *b) {
    Wide gap = {0};
    add_product(&gap, wide_from(a->x), wide_from(b->y));
    add_product(&gap, wide_from(-b->x), wide_from(a->y));
    return wide_rounded(gap) / ((double)a->y * (double)b->y);
}

static double ratio_variance(const RatioSums *sums) {
    return covariance(sums, sums, &(CrossSums){sums->xx, sums->xy, sums->xy, sums->yy});
}

/* A game weighs as much as its y, and games of uneven weight tell less than as many even ones. */
static double even_size(const RatioSums *sums) {
    return (double)sums->y * (double)sums->y / (double)sums->yy;
}

Moments moments_of(const RatioSums *sums, double scale) {
    if (sums->y <= 0) return (Moments){0};
    return (Moments){scale * (double)sums->x / (double)sums->y,
                     scale * scale * ratio_variance(sums), even_size(sums)};
}

Moments moments_of_difference(const RatioSums *a, const RatioSums *b, const CrossSums *cross,
                              double scale) {
    if (a->y <= 0 || b->y <= 0) return (Moments){0};
    double variance = ratio_variance(a) + ratio_variance(b) - 2 * covariance(a, b, cross);
    return (Moments){scale * ratio_gap(a, b), scale * scale * fmax(0, variance),
                     fmin(even_size(a), even_size(b))};
}

Estimate estimate_rate(double hits, double trials, double alpha) {
    if (!(trials > 0)) return (Estimate){0};
    double rate = hits / trials, misses = trials - hits;
    return (Estimate){true, rate, fmax(0, rate - binomial_reach_down(hits, misses, alpha)),
                      fmin(1, rate + binomial_reach_down(misses, hits, alpha))};
}

/* Of all games with this mean and variance, those that leave most doubt about the low side give
 * either 0 or one other value. They are hits and misses, for which the exact bound is known. */
static double share_reach_down(double mean, double variance, double size, double alpha) {
    if (!(mean > 0)) return 0;
    double of_one_game = variance * size, square = mean * mean + of_one_game;
    return square / mean *
           binomial_reach_down(size * mean * mean / square, size * of_one_game / square, alpha);
}

Estimate interval_of_share(Moments moments, double alpha) {
    if (!(moments.size > 0)) return (Estimate){0};
    double mean = moments.mean, variance = moments.variance, size = moments.size;
    /* If the heavy games are the odd ones out, the games are worth fewer still. */
    if (variance > 0) size = fmin(size, mean * (1 - mean) / variance);
    return (Estimate){true, mean, fmax(0, mean - share_reach_down(mean, variance, size, alpha)),
                      fmin(1, mean + share_reach_down(1 - mean, variance, size, alpha))};
}

/* The usual reach, and what as many far games as could have been missed would do to the mean. They
 * add as independent errors do, so the second soon fades beside the first. */
double interval_reach(Moments moments, double errors, double room, double alpha) {
    return hypot(errors * sqrt(moments.variance), unseen_count(alpha) * room / moments.size);
}

/* The typical value weighs each game by its own value, so that a figure that is mostly 0 and now
 * and then 300 gets 300. The root bounds it where values of both signs cancel. */
double interval_room(const RatioSums *sums, double unit) {
    double squares = (double)sums->xx;
    double typical = sums->x ? fmin(squares / fabs((double)sums->x), sqrt(squares)) : sqrt(squares);
    return FAR_OUT * unit * fmax(1, typical) * (double)sums->games / (double)sums->y;
}

/* Up to two significant digits, as the figure is no better than that. */
static uint64_t rounded_up(double games) {
    uint64_t unit = 1;
    while (games > 100.0 * (double)unit) unit *= 10;
    return (uint64_t)ceil(games / (double)unit) * unit;
}

static uint64_t more_than(uint64_t games, double times) {
    double needed = (double)games * times;
    if (games < FEWEST_TO_FORESEE || !(needed <= MOST_GAMES)) return 0;
    return rounded_up(fmax(1, needed - (double)games));
}

uint64_t games_to_settle(uint64_t games, double reach, double gap, double alpha) {
    if (!(gap > 0) || reach < gap) return 0;
    double narrowing = reach / gap * (1 + normal_quantile(POWER) / normal_reach(alpha));
    return more_than(games, narrowing * narrowing);
}

/* After n games the interval reaches the r for which (1 - r)^n is alpha / 2. */
uint64_t games_to_settle_unseen(uint64_t games, double reach, double gap) {
    if (!(gap > 0) || reach < gap || reach >= 1) return 0;
    return more_than(games, log1p(-reach) / log1p(-gap));
}
