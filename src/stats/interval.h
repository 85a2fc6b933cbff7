/* From integer sums to a mean and its variance, and from those to an interval. */
#pragma once

#include "core/totals.h"
#include "stats/distribution.h"

typedef struct Estimate {
    bool known;              /* false if nothing was measured: the figures then mean nothing */
    double value, low, high; /* an end that nothing bounds is infinite */
} Estimate;

/* What an interval needs to know of the games. */
typedef struct Moments {
    double mean;
    double variance; /* of the mean: the square of its standard error */
    double size;     /* how many games of equal weight these are worth; 0 if there were none */
} Moments;

/* Of the ratio scale * sum(x) / sum(y). */
Moments moments_of(const RatioSums *sums, double scale);

/* Of a's ratio minus b's, where both played the same games. */
Moments moments_of_difference(const RatioSums *a, const RatioSums *b, const CrossSums *cross,
                              double scale);

/* The interval of a rate at level 1 - alpha. The counts need not be whole. */
Estimate estimate_rate(double hits, double trials, double alpha);

/* The same for a mean that lies in [0, 1] in every game. */
Estimate interval_of_share(Moments moments, double alpha);

/* How far to one side the interval of any other mean reaches. `errors` is the normal or Student's
 * reach for alpha, and `room` how far to that side a game that was not seen may lie. */
double interval_reach(Moments moments, double errors, double room, double alpha);

/* The `room` to allow a figure that has no useful bound. `unit` is the least step of its sum. */
double interval_room(const RatioSums *sums, double unit);

/* With fewer games, the value seen says too little of how many would settle a question. */
enum { FEWEST_TO_FORESEE = 30 };

/* About how many more games give an interval, which now reaches `reach` at level 1 - alpha, four
 * chances in five of falling short of `gap`. 0 if it does already, if no run could, or
 * if the games are too few to say. */
uint64_t games_to_settle(uint64_t games, double reach, double gap, double alpha);

/* The same for a rate that was seen always, or never. Its interval shrinks with the games, not
 * with their root. */
uint64_t games_to_settle_unseen(uint64_t games, double reach, double gap);
