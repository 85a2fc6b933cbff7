/* Quantiles of the distributions that intervals are built from. */
#pragma once

#include <stdint.h>

#define USUAL_ALPHA 0.05

/* The z that a standard normal variable stays below with chance p. */
double normal_quantile(double p);

/* The half-width, in standard errors, of a two-sided interval at level 1 - alpha. */
double normal_reach(double alpha);

/* The same for Student's t. Infinite with no degrees of freedom. */
double student_reach(double alpha, uint64_t degrees);

/* How far below hits / (hits + misses) a two-sided interval at level 1 - alpha reaches: Clopper and
 * Pearson's exact bound, or Wilson's once both counts are large. Swap the counts for the reach
 * above. They need not be whole. */
double binomial_reach_down(double hits, double misses, double alpha);

/* The expected count that seeing none rules out at level 1 - alpha: 3 at 95%. */
double unseen_count(double alpha);
