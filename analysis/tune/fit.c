#include "analysis/tune/fit.h"

#include <math.h>

/* Worse than any real fit, yet finite, so that the other targets still tell set-ups apart. */
#define NEVER_MEASURED 1e6

/* An open band is as wide as its one end is far from 0, or for a rate's minimum, from 100%. Past
 * its middle the distance goes below 0, since the designer has no objection to that side. */
static double distance(const Target *target, bool is_rate, double value) {
    if (isfinite(target->min) && isfinite(target->max))
        return fabs(value - (target->min + target->max) / 2) / (target->max - target->min);
    bool has_max = isfinite(target->max);
    double width = has_max ? fabs(target->max) : is_rate ? 1 - target->min : fabs(target->min);
    double beyond = has_max ? value - target->max : target->min - value;
    return FIT_AT_EDGE + beyond / (width > 0 ? width : 1);
}

Fit fit_of(const Experiment *experiment, const Totals *totals) {
    Fit fit = {-INFINITY, -INFINITY};
    double penalty = 0;
    for (int i = 0; i < experiment->target_count; i++) {
        const Target *target = &experiment->targets[i];
        Estimate estimate = estimate_measure(totals, target->measure, USUAL_ALPHA);
        if (!estimate.known) {
            penalty += NEVER_MEASURED;
            fit = (Fit){fmax(fit.value, 0), fmax(fit.worst, 0)};
            continue;
        }
        bool is_rate = measure_is_rate(totals->layout, target->measure);
        fit.value = fmax(fit.value, distance(target, is_rate, estimate.value));
        fit.worst = fmax(fit.worst, fmax(distance(target, is_rate, estimate.low),
                                         distance(target, is_rate, estimate.high)));
    }
    return (Fit){fit.value + penalty, fit.worst + penalty};
}

static void check_outcomes(const Experiment *experiment, bool are_fixed, Place place,
                           Errors *errors) {
    const Layout *layout = &experiment->variants[0].plan.layout;
    uint64_t unbounded = layout->possible_outcomes;
    double least = 0, most = 0;
    for (int i = 0; i < experiment->target_count; i++) {
        const Target *target = &experiment->targets[i];
        if (target->measure.kind != MEASURE_OUTCOME) continue;
        least += fmax(target->min, 0);
        most += fmin(target->max, 1);
        int outcome = measure_index(layout, target->measure);
        if (outcome >= 0) unbounded &= ~bit(outcome);
    }
    bool too_much = least > 1 + 1e-9, too_little = are_fixed && !unbounded && most < 1 - 1e-9;
    if (too_much || too_little)
        errors_at(errors, place,
                  "the targets contradict each other: each game has one outcome, but theirs add up "
                  "to at %s %g%%",
                  too_much ? "least" : "most", 100 * (too_much ? least : most));
}

static void check_spread(const Experiment *experiment, Place place, Errors *errors) {
    const Target *highest = NULL, *lowest = NULL, *spread = NULL;
    for (int i = 0; i < experiment->target_count; i++) {
        const Target *target = &experiment->targets[i];
        if (target->measure.kind == MEASURE_SPREAD) spread = target;
        if (target->measure.kind != MEASURE_ROLE) continue;
        if (!highest || target->min > highest->min) highest = target;
        if (!lowest || target->max < lowest->max) lowest = target;
    }
    if (spread && highest && highest->min - lowest->max > spread->max + 1e-9)
        errors_at(errors, place,
                  "the targets contradict each other: %s and %s lie further apart than `spread` "
                  "allows",
                  highest->key, lowest->key);
}

bool fit_is_possible(const Experiment *experiment, bool outcomes_are_fixed, Errors *errors) {
    int errors_before = errors->count;
    const Tree *targets = tree_get(experiment->source, "targets");
    Place place = targets ? targets->place : experiment->source->place;
    if (!experiment->target_count)
        errors_at(errors, place, "tune needs `targets` to aim at, such as {town: [45%%, 55%%]}");
    check_outcomes(experiment, outcomes_are_fixed, place, errors);
    check_spread(experiment, place, errors);
    return errors->count == errors_before;
}
