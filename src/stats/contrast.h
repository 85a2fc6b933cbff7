/* A variant against the base, game by game on the same random streams. */
#pragma once

#include "stats/estimate.h"

typedef struct Contrast {
    bool known, is_rate;
    double value;       /* the variant minus the base */
    double error;       /* its standard error; 0 if no game differs */
    double apart_error; /* what that would be had the two played different games */
    double one_game;    /* how far one game that differs moves the value */
    uint64_t games;
    uint64_t
        samples; /* the fewer of the two sides' games in which there was something to measure */
} Contrast;

/* Unknown for `spread`, and for what either side never measured. */
Contrast contrast_of(const Totals *variant, const Totals *base, Measure measure);

/* If no game differs, 0 +- 3/n at 95%. */
Estimate contrast_interval(Contrast contrast, double alpha);

/* The least alpha whose interval leaves out 0. */
double contrast_p_value(Contrast contrast);

/* About how many more games would part the difference from 0; 0 if it is parted, or none can say.
 */
uint64_t contrast_more_games(Contrast contrast, double alpha);

/* How many times more games unshared streams would need for as narrow an interval; 0 if unknown,
 * as when no game differs. */
double contrast_saving(Contrast contrast);
