/* How close a set-up comes to the targets. */
#pragma once

#include "experiment/experiment.h"

/* A fit of up to this has every target inside its band. */
#define FIT_AT_EDGE 0.5

/* One target at one level of skill. */
typedef struct Aim {
    Measure measure;
    int skill;
    bool has_min, has_max;
    double middle, width;
} Aim;

typedef struct Aims {
    const Aim *items;
    int count;
} Aims;

/* A figure, give or take its standard error. */
typedef struct Belief {
    bool known; /* false if no game measured it */
    double mean, error;
} Belief;

Aim aim_of(const Target *target, int skill, bool is_rate);

/* From the middle of the band, in its widths. */
double aim_distance(const Aim *aim, double value);

Belief aim_belief(const Aim *aim, const Totals *totals);

/* These take a belief for each aim. The first puts each figure so many errors further out. */
double fit_at(Aims aims, const Belief *beliefs, double errors);
double fit_expected(Aims aims, const Belief *beliefs);

typedef struct Chance {
    double of_all, of_least_likely;
} Chance;

/* That the aims lie within a distance of `bar`. */
Chance fit_chance(Aims aims, const Belief *beliefs, double bar);

/* Reports targets that no set-up could meet together. */
bool fit_is_possible(const Experiment *experiment, bool outcomes_are_fixed, Errors *errors);
