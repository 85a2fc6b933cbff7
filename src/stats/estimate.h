/* The figures of one variant, each with its interval, from its totals. */
#pragma once

#include "stats/interval.h"

typedef enum {
    MEASURE_OUTCOME,
    MEASURE_ROLE,
    MEASURE_METRIC,
    MEASURE_SPREAD, /* the best role's rate minus the worst's; it has no id */
} MeasureKind;

/* Several outcomes that count as one, such as the wins of all the neutral killers. */
typedef struct OutcomeGroup {
    Name name;
    Names outcomes;
} OutcomeGroup;

/* Something to estimate. It goes by id, as variants may differ in layout. */
typedef struct Measure {
    MeasureKind kind;
    const char *id;
    const OutcomeGroup *group; /* or null; a MEASURE_OUTCOME may stand for one */
} Measure;

/* With its interval at level 1 - alpha. */
Estimate estimate_measure(const Totals *totals, Measure measure, double alpha);

/* How many games of equal weight the measure rests on; 0 for `spread`. */
double measure_size(const Totals *totals, Measure measure);

/* Whether the measure lies in [0, 1] and is shown as a percentage. */
bool measure_is_rate(const Layout *layout, Measure measure);

/* The index of the measure among the layout's outcomes, roles or metrics, or -1. */
int measure_index(const Layout *layout, Measure measure);

/* The set of the layout's outcomes that a MEASURE_OUTCOME counts. */
uint64_t measure_outcomes(const Layout *layout, Measure measure);

/* The games that ended in one of that set. */
uint64_t outcome_count(const Totals *totals, uint64_t outcomes);

/* What one unit of a metric's column is worth. */
double metric_scale(const Metric *metric);

/* The least value that a share `q` of the games do not pass. Its `low` and `high` are the ends of
 * the histogram's bin, not an interval of confidence. */
Estimate estimate_quantile(const Totals *totals, int metric, double q);

/* One tally of some totals. */
typedef struct TallyCells {
    const Tally *tally;
    const uint64_t *words;
    uint64_t games;
} TallyCells;

TallyCells tally_cells(const Totals *totals, int tally);

/* Events, hits or the sum, as the tally counts them. */
uint64_t tally_count(TallyCells cells, int row, int column);

/* What the cell's estimate rests on: games, the row's count, trials or samples. */
uint64_t tally_samples(TallyCells cells, int row, int column);

/* A TALLY_PER_GAME cell has no interval: its ends equal its value. */
Estimate tally_estimate(TallyCells cells, int row, int column, double alpha);

bool tally_is_rate(const Tally *tally);
