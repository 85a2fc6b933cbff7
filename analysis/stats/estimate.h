/* Estimates with intervals, from totals. docs/statistics.md gives the methods and the reasons. */
#pragma once

#include "core/totals.h"

#define USUAL_ALPHA 0.05

typedef struct Estimate {
    bool known; /* false if nothing was measured: the figures then mean nothing */
    double value, low, high;
} Estimate;

typedef enum {
    MEASURE_OUTCOME,
    MEASURE_ROLE,
    MEASURE_METRIC,
    MEASURE_SPREAD, /* the best role's rate minus the worst's; it has no id */
} MeasureKind;

/* Something to estimate. It goes by id, as variants may differ in layout. */
typedef struct Measure {
    MeasureKind kind;
    const char *id;
} Measure;

/* The z that a standard normal variable stays below with chance p. */
double normal_quantile(double p);

/* Wilson's interval at level 1 - alpha. The counts need not be whole. */
Estimate estimate_rate(double hits, double trials, double alpha);

Estimate estimate_measure(const Totals *totals, Measure measure, double alpha);

/* The variant minus the base, paired game by game. */
Estimate estimate_difference(const Totals *variant, const Totals *base, Measure measure,
                             double alpha);
