/* Variances of ratios from integer sums. The sums cancel almost wholly in a long run, so the
 * cancelling is done in exact 256-bit integers and only the result is rounded. */
#pragma once

#include "core/totals.h"

/* With each ratio p = sum(x) / sum(y), the sum over games of the product of the two residuals
 * (x - p y) / sum(y). Both sums of y must be above 0. */
double residual_product(const RatioSums *a, const RatioSums *b, const CrossSums *cross);

/* The same of a ratio with itself. */
double residual_square(const RatioSums *sums);

/* a's ratio minus b's. */
double ratio_gap(const RatioSums *a, const RatioSums *b);
