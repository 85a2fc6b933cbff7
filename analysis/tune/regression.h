/* Learning one figure from sparse features, with a sense of what is not yet known. */
#pragma once

#include "core/memory.h"
#include "core/rng.h"

/* The best guess, and some others that the data allow as well. */
enum { BEST_GUESS = 0, GUESSES = 4, FEATURE_SLOTS = 4096 };

/* Its value also says how much the feature is expected to matter, beside the figure's own spread.
 */
typedef struct Feature {
    int slot;
    float value;
} Feature;

typedef struct Features {
    Feature *items;
    int count;
} Features;

typedef struct Observation {
    Features features;
    double value, variance; /* an infinite variance counts for nothing */
} Observation;

/* A zeroed Regression has learned nothing, and guesses 0. */
typedef struct Regression {
    double mean, spread;
    double weights[GUESSES][FEATURE_SLOTS];
} Regression;

/* Learns from all observations so far, starting from what it learned before. Earlier ones must keep
 * their places, and `key` must stay the same. */
void regression_learn(Regression *regression, const Observation *observations, int count,
                      const RngKey *key);

double regression_guess(const Regression *regression, int guess, Features features);
