/* A variant against the base, game by game on the same random streams. */
#pragma once

#include "stats/estimate.h"

typedef struct Contrast {
    bool known, is_rate;
    Moments moments;       /* of the variant minus the base; no variance if no game differs */
    double apart_variance; /* what the variance would be had the two played different games */
    double room;           /* if not a rate: how far a game that was not seen may differ */
    uint64_t games;
} Contrast;

/* Unknown for `spread`, and for what either side never measured. */
Contrast contrast_of(const Totals *variant, const Totals *base, Measure measure);

/* If no game differs, a rate's is 0 +- 3/n at 95%. */
Estimate contrast_interval(Contrast contrast, double alpha);

/* The least alpha whose interval leaves out 0. */
double contrast_p_value(Contrast contrast);

/* About how many more games would part the difference from 0; 0 if it is parted, or none can say.
 */
uint64_t contrast_more_games(Contrast contrast, double alpha);

/* How many times more games unshared streams would need for as narrow an interval; 0 if unknown,
 * as when no game differs. */
double contrast_saving(Contrast contrast);

/* The variant minus the base, for any measure. */
Estimate estimate_difference(const Totals *variant, const Totals *base, Measure measure,
                             double alpha);

/* Replaces each p-value by Holm's adjusted one: flagging those under alpha raises any false flag
 * with chance at most alpha. */
void holm_adjust(double *p_values, int count);
