/* How close a set-up comes to the targets. */
#pragma once

#include "experiment/experiment.h"

/* A fit of up to this has every target inside its band. */
#define FIT_AT_EDGE 0.5

typedef struct Fit {
    double value; /* the largest distance from the middle of a target, in widths of its band */
    double worst; /* the same, at the far ends of the 95% intervals */
} Fit;

Fit fit_of(const Experiment *experiment, const Totals *totals);

/* Reports targets that no set-up could meet together. */
bool fit_is_possible(const Experiment *experiment, bool outcomes_are_fixed, Errors *errors);
