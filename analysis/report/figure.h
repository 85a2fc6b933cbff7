/* Estimates as text, never finer than their intervals support. */
#pragma once

#include "analysis/report/wording.h"
#include "stats/estimate.h"

typedef enum {
    UNIT_PERCENT, /* 48.1% */
    UNIT_POINTS,  /* a difference of rates: +1.2 */
    UNIT_NUMBER,  /* 5.61 */
    UNIT_CHANGE,  /* a difference of numbers: +0.04 */
} Unit;

typedef struct Figure {
    Estimate estimate;
    Unit unit;
    uint64_t unseen_in; /* of a rate that was never seen: the games that could have shown it */
} Figure;

/* A rate of `hits` in `games`, at 95%. */
Figure figure_of_rate(uint64_t hits, uint64_t games);

/* The last digit printed is the first digit of the interval's width; of a difference, of its
 * margin. A figure with no interval gets two significant digits. */
/* "48.1%"; "under 0.3%" if never seen; a dash if never measured. */
const char *figure_value(Wording words, Figure figure);

/* "48.0% to 48.2%"; "never seen"; or empty, if there is no interval. */
const char *figure_range(Wording words, Figure figure);

/* The range of a wider estimate of the same thing, with the figure's digits. */
const char *figure_other_range(Wording words, Figure figure, Estimate other);

/* The value with its range in brackets. */
const char *figure_whole(Wording words, Figure figure);

/* "+1.2 ±0.1", for a difference; or figure_whole(), if the interval is far from even. */
const char *figure_with_reach(Wording words, Figure figure);

/* Another amount at the figure's precision, with no sign and no %: a distance to a target. */
const char *figure_amount(Wording words, Figure figure, double amount);

/* The rate that seeing none in n games rules out, about 3/n, rounded up to two significant digits.
 */
const char *figure_unseen_bound(Wording words, uint64_t games);

/* An exact number in that unit: the end of a band, a tick. */
const char *figure_exact(Wording words, Unit unit, double number);
