/* Ridge regression: the weights that fit the observations best, each held toward 0 until the data
 * say otherwise. There may be more features than observations.
 *
 * Each further guess is the same fit to data that were shaken by their own errors, with weights
 * held toward random values. Guesses agree where much is known and part where little is, so whoever
 * follows a random one tries both what is promising and what is unknown (Thompson sampling).
 *
 * The equations are solved by conjugate gradients, which only ever multiply by the sparse features.
 */
#include "analysis/tune/regression.h"

#include <math.h>
#include <string.h>

enum { STEPS = 25 };

/* What the features cannot explain, as a share of the figure's spread. */
#define MISFIT 0.12

typedef struct Problem {
    const Observation *observations;
    const double *trust; /* by observation: one over its variance, in spreads */
    int count;
    double diagonal[FEATURE_SLOTS];
    /* The solver's vectors. */
    double residual[FEATURE_SLOTS], direction[FEATURE_SLOTS], image[FEATURE_SLOTS];
} Problem;

static double weighted_sum(const double *weights, Features features) {
    double sum = 0;
    for (int i = 0; i < features.count; i++)
        sum += weights[features.items[i].slot] * features.items[i].value;
    return sum;
}

static void add_features(double *vector, Features features, double times) {
    for (int i = 0; i < features.count; i++)
        vector[features.items[i].slot] += times * features.items[i].value;
}

/* Uniform, with a mean of 0 and a variance of 1. */
static double shake(Rng *rng, int guess) {
    return guess == BEST_GUESS ? 0 : sqrt(12) * ((double)(rng_next(rng) >> 11) * 0x1p-53 - 0.5);
}

/* How far the weights are from solving the equations. */
static void set_residual(Problem *problem, const Regression *regression, int guess, Rng rng) {
    const double *weights = regression->weights[guess];
    for (int i = 0; i < FEATURE_SLOTS; i++) problem->residual[i] = shake(&rng, guess) - weights[i];
    for (int i = 0; i < problem->count; i++) {
        const Observation *seen = &problem->observations[i];
        double trust = problem->trust[i], error = shake(&rng, guess);
        double miss = (seen->value - regression->mean) / regression->spread -
                      weighted_sum(weights, seen->features);
        add_features(problem->residual, seen->features, trust * miss + sqrt(trust) * error);
    }
}

/* Sets the image of the direction, and gives their product. */
static double apply_equations(Problem *problem) {
    memcpy(problem->image, problem->direction, sizeof problem->image);
    for (int i = 0; i < problem->count; i++) {
        Features features = problem->observations[i].features;
        add_features(problem->image, features,
                     problem->trust[i] * weighted_sum(problem->direction, features));
    }
    double product = 0;
    for (int i = 0; i < FEATURE_SLOTS; i++) product += problem->direction[i] * problem->image[i];
    return product;
}

static void solve(Problem *problem, double *weights) {
    double *residual = problem->residual, *direction = problem->direction, before = INFINITY;
    for (int step = 0; step < STEPS; step++) {
        double size = 0;
        for (int i = 0; i < FEATURE_SLOTS; i++)
            size += residual[i] * residual[i] / problem->diagonal[i];
        if (size < 1e-9) return;
        for (int i = 0; i < FEATURE_SLOTS; i++)
            direction[i] = residual[i] / problem->diagonal[i] + size / before * direction[i];
        double length = size / apply_equations(problem);
        for (int i = 0; i < FEATURE_SLOTS; i++) {
            weights[i] += length * direction[i];
            residual[i] -= length * problem->image[i];
        }
        before = size;
    }
}

static void set_scale(Regression *regression, const Observation *observations, int count) {
    double known = 0, sum = 0, squares = 0;
    for (int i = 0; i < count; i++) {
        if (!isfinite(observations[i].variance)) continue;
        known++;
        sum += observations[i].value;
        squares += observations[i].value * observations[i].value;
    }
    regression->mean = known ? sum / known : 0;
    regression->spread =
        known ? sqrt(fmax(0, squares / known - regression->mean * regression->mean)) : 0;
}

void regression_learn(Regression *regression, const Observation *observations, int count,
                      const RngKey *key) {
    set_scale(regression, observations, count);
    if (!(regression->spread > 0)) return;
    Arena arena = {0};
    double *trust = ARENA_NEW(&arena, double, count);
    Problem *problem = ARENA_NEW(&arena, Problem, 1);
    problem->observations = observations;
    problem->trust = trust;
    problem->count = count;
    for (int i = 0; i < FEATURE_SLOTS; i++) problem->diagonal[i] = 1;
    for (int i = 0; i < count; i++) {
        const Features *features = &observations[i].features;
        trust[i] = 1 / (observations[i].variance / (regression->spread * regression->spread) +
                        MISFIT * MISFIT);
        for (const Feature *feature = features->items; feature < features->items + features->count;
             feature++)
            problem->diagonal[feature->slot] += trust[i] * feature->value * feature->value;
    }
    for (int guess = 0; guess < GUESSES; guess++) {
        set_residual(problem, regression, guess, rng_for(key, guess, 0, 0));
        solve(problem, regression->weights[guess]);
    }
    arena_free(&arena);
}

double regression_guess(const Regression *regression, int guess, Features features) {
    return regression->mean +
           regression->spread * weighted_sum(regression->weights[guess], features);
}
