/* Estimates with intervals, from totals. docs/statistics.md gives the methods and the reasons. */
#pragma once

#include "core/totals.h"
#include "stats/distribution.h"

typedef struct Estimate {
    bool known;              /* false if nothing was measured: the figures then mean nothing */
    double value, low, high; /* the mean of a single game has infinite ends */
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

/* Wilson's interval at level 1 - alpha. The counts need not be whole. */
Estimate estimate_rate(double hits, double trials, double alpha);

Estimate estimate_measure(const Totals *totals, Measure measure, double alpha);

/* The variant minus the base, paired game by game. */
Estimate estimate_difference(const Totals *variant, const Totals *base, Measure measure,
                             double alpha);

/* Whether the measure lies in [0, 1] and is shown as a percentage. */
bool measure_is_rate(const Layout *layout, Measure measure);

/* The index of the measure among the layout's outcomes, roles or metrics, or -1. */
int measure_index(const Layout *layout, Measure measure);

/* What one unit of a metric's column is worth. */
double metric_scale(const Metric *metric);

/* The least value that a share `q` of the games do not pass. Its `low` and `high` are the ends of
 * the histogram's bin, not an interval of confidence. */
Estimate estimate_quantile(const Totals *totals, int metric, double q);

/* The mean of `sums` times `scale`, with Student's interval. */
Estimate estimate_mean(const RatioSums *sums, double scale, double alpha);
