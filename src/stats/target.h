/* Verdicts on a designer's targets. */
#pragma once

#include "stats/estimate.h"

typedef struct Target {
    const char *key; /* canonical: town, roles.jester, metrics.length, spread */
    Measure measure;
    double min, max; /* an open end is infinite */
} Target;

typedef enum { VERDICT_INSIDE, VERDICT_OUTSIDE, VERDICT_UNDECIDED } Verdict;

extern const Names verdict_names;

typedef struct Judgement {
    Verdict verdict;
    Estimate estimate;   /* with the widened interval that was judged */
    uint64_t more_games; /* if undecided, about how many more would settle it; 0 if none can say */
} Judgement;

/* `comparisons` is targets times variants: the interval's level is 1 - 0.05 / comparisons. */
Judgement target_judge(const Target *target, const Totals *totals, int comparisons);
