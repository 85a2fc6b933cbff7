/* A set-up's fit is its largest distance from the middle of a target, in widths of that target's
 * band, so that rates and means compare. The search never knows a figure exactly; it holds a belief
 * about each, and this file turns those into the fit to expect, the worst that is likely, and the
 * chance of beating another set-up. It also refuses targets that no set-up could meet together. */
#include "analysis/tune/fit.h"

#include <math.h>

/* Worse than any real fit, yet finite, so that the other targets still tell set-ups apart. */
#define NEVER_MEASURED 1e6

/* The doubt about a figure with no bounds, in widths of its band. */
#define NO_IDEA 100.0

/* An open band is as wide as its one end is far from 0, or for a rate's minimum, from 100%. */
Aim aim_of(const Target *target, int skill, bool is_rate) {
    Aim aim = {target->measure, skill, isfinite(target->min), isfinite(target->max)};
    aim.width = aim.has_min && aim.has_max ? target->max - target->min
                : aim.has_max              ? fabs(target->max)
                : is_rate                  ? 1 - target->min
                                           : fabs(target->min);
    if (!(aim.width > 0)) aim.width = 1;
    aim.middle = aim.has_max ? target->max - aim.width / 2 : target->min + aim.width / 2;
    return aim;
}

/* Toward an open end the distance goes below 0, since the designer has no objection to that side.
 */
double aim_distance(const Aim *aim, double value) {
    double above = (value - aim->middle) / aim->width;
    return aim->has_min && aim->has_max ? fabs(above) : aim->has_max ? above : -above;
}

Belief aim_belief(const Aim *aim, const Totals *totals) {
    Estimate estimate = estimate_measure(totals, aim->measure, USUAL_ALPHA);
    double error = (estimate.high - estimate.low) / (2 * normal_reach(USUAL_ALPHA));
    return (Belief){estimate.known, estimate.value, fmin(error, NO_IDEA * aim->width)};
}

static double unmeasured_penalty(Aims aims, const Belief *beliefs) {
    double penalty = 0;
    for (int i = 0; i < aims.count; i++) penalty += beliefs[i].known ? 0 : NEVER_MEASURED;
    return penalty;
}

double fit_at(Aims aims, const Belief *beliefs, double errors) {
    double penalty = unmeasured_penalty(aims, beliefs), fit = penalty > 0 ? 0 : -INFINITY;
    for (int i = 0; i < aims.count; i++)
        if (beliefs[i].known)
            fit = fmax(fit, aim_distance(&aims.items[i], beliefs[i].mean) +
                                errors * beliefs[i].error / aims.items[i].width);
    return fit + penalty;
}

/* The mean over evenly likely errors, which each aim takes in an order of its own. */
double fit_expected(Aims aims, const Belief *beliefs) {
    static const double errors[] = {-1.86, -1.32, -1.01, -0.78, -0.58, -0.40, -0.24, -0.08,
                                    0.08,  0.24,  0.40,  0.58,  0.78,  1.01,  1.32,  1.86};
    double penalty = unmeasured_penalty(aims, beliefs), sum = 0;
    for (int draw = 0; draw < COUNT_OF(errors); draw++) {
        double fit = penalty > 0 ? 0 : -INFINITY;
        for (int i = 0; i < aims.count; i++) {
            double error = errors[(draw * (6 * i + 1) + 5 * i) % COUNT_OF(errors)];
            if (beliefs[i].known)
                fit = fmax(
                    fit, aim_distance(&aims.items[i], beliefs[i].mean + error * beliefs[i].error));
        }
        sum += fit;
    }
    return sum / COUNT_OF(errors) + penalty;
}

static double chance_below(Belief belief, double value) {
    return belief.error > 0 ? erfc((belief.mean - value) / belief.error / M_SQRT2) / 2
                            : belief.mean < value;
}

Chance fit_chance(Aims aims, const Belief *beliefs, double bar) {
    Chance chance = {1, 1};
    bar -= unmeasured_penalty(aims, beliefs);
    for (int i = 0; i < aims.count; i++) {
        const Aim *aim = &aims.items[i];
        if (!beliefs[i].known && bar > 0) continue;
        double top = aim->has_max ? chance_below(beliefs[i], aim->middle + bar * aim->width) : 1;
        double bottom = aim->has_min ? chance_below(beliefs[i], aim->middle - bar * aim->width) : 0;
        chance = (Chance){chance.of_all * fmax(0, top - bottom),
                          fmin(chance.of_least_likely, fmax(0, top - bottom))};
    }
    return chance;
}

static void check_outcomes(const Experiment *experiment, bool are_fixed, Place place,
                           Errors *errors) {
    const Layout *layout = &experiment->variants[0].plan.layout;
    uint64_t unbounded = layout->possible_outcomes;
    double least = 0, most = 0;
    for (int i = 0; i < experiment->target_count; i++) {
        const Target *target = &experiment->targets[i];
        if (target->measure.kind != MEASURE_OUTCOME || target->measure.group) continue;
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
