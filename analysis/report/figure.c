#include "analysis/report/figure.h"

#include <math.h>
#include <string.h>

enum { MOST_DECIMALS = 12 };

/* One margin stands for both sides only while the longer is at most this share of the two. */
#define MOST_LOPSIDED 0.6

static double shown_scale(Unit unit) {
    return unit == UNIT_PERCENT || unit == UNIT_POINTS ? 100 : 1;
}

static bool has_interval(Estimate estimate) {
    return estimate.known && estimate.high > estimate.low && isfinite(estimate.high - estimate.low);
}

/* The decimals that reach the first digit of `size`. */
static int decimals_to_reach(double size) {
    return size > 0 ? (int)fmin(MOST_DECIMALS, fmax(0, -floor(log10(size)))) : 0;
}

Figure figure_of_rate(uint64_t hits, uint64_t games) {
    return (Figure){estimate_rate((double)hits, (double)games, USUAL_ALPHA), UNIT_PERCENT,
                    hits ? 0 : games};
}

static int figure_decimals(Figure figure) {
    Estimate estimate = figure.estimate;
    double size =
        estimate.high > estimate.low ? estimate.high - estimate.low : fabs(estimate.value) / 10;
    /* A difference goes by its margin, as rounded to one digit, so that ±0.6 does not read as ±1.
     */
    if (figure.unit == UNIT_POINTS || figure.unit == UNIT_CHANGE) size /= 1.9;
    return decimals_to_reach(size * shown_scale(figure.unit));
}

static const char *with_unit(Wording words, Unit unit, double number, const char *digits) {
    if (unit == UNIT_PERCENT) return arena_format(words.arena, "%s%%", digits);
    bool gains = unit != UNIT_NUMBER && number > 0 && strpbrk(digits, "123456789");
    return gains ? arena_format(words.arena, "+%s", digits) : digits;
}

static const char *rounded(Wording words, Figure figure, double number) {
    double shown = number * shown_scale(figure.unit);
    return with_unit(words, figure.unit, number,
                     wording_number(words, shown, figure_decimals(figure)));
}

const char *figure_exact(Wording words, Unit unit, double number) {
    return with_unit(words, unit, number, wording_exact(words, number * shown_scale(unit)));
}

const char *figure_unseen_bound(Wording words, uint64_t games) {
    double bound = -expm1(log(USUAL_ALPHA) / (double)games);
    double step = pow(10, floor(log10(bound)) - 1);
    return figure_exact(words, UNIT_PERCENT, ceil(bound / step - 1e-9) * step);
}

/* Something that happened is never rounded to 0%, nor something that failed once to 100%: it gets
 * as many more digits as that takes. So "under" is only ever said of what was never seen. */
static const char *rate_value(Wording words, Figure figure) {
    double rate = figure.estimate.value, nearest = fmin(rate, 1 - rate);
    if (rate == 1) return figure_exact(words, UNIT_PERCENT, rate);
    int decimals = figure_decimals(figure);
    while (nearest > 0 && decimals < MOST_DECIMALS && nearest <= pow(10, -decimals - 2) / 2)
        decimals++;
    return with_unit(words, UNIT_PERCENT, rate, wording_number(words, rate * 100, decimals));
}

const char *figure_value(Wording words, Figure figure) {
    if (!figure.estimate.known) return "–";
    if (figure.unseen_in)
        return SAY(words, SAY_UNDER, {"bound", figure_unseen_bound(words, figure.unseen_in)});
    if (figure.unit == UNIT_PERCENT) return rate_value(words, figure);
    return rounded(words, figure, figure.estimate.value);
}

const char *figure_other_range(Wording words, Figure figure, Estimate other) {
    if (!has_interval(other)) return "";
    return SAY(words, SAY_RANGE, {"low", rounded(words, figure, other.low)},
               {"high", rounded(words, figure, other.high)});
}

const char *figure_range(Wording words, Figure figure) {
    if (figure.estimate.known && figure.unseen_in) return WORD(words, SAY_NEVER_SEEN);
    return figure_other_range(words, figure, figure.estimate);
}

const char *figure_whole(Wording words, Figure figure) {
    const char *value = figure_value(words, figure), *range = figure_range(words, figure);
    return *range ? arena_format(words.arena, "%s (%s)", value, range) : value;
}

const char *figure_amount(Wording words, Figure figure, double amount) {
    int decimals = figure_decimals(figure);
    return wording_number(words, fabs(amount) * shown_scale(figure.unit), decimals);
}

const char *figure_with_reach(Wording words, Figure figure) {
    Estimate estimate = figure.estimate;
    if (!has_interval(estimate)) return "";
    double reach = fmax(estimate.high - estimate.value, estimate.value - estimate.low);
    if (reach > MOST_LOPSIDED * (estimate.high - estimate.low)) return figure_whole(words, figure);
    return arena_format(words.arena, "%s ±%s", figure_value(words, figure),
                        figure_amount(words, figure, reach));
}
