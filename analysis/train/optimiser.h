/* Climbing a noisy function of many numbers, from differences between pairs of points. */
#pragma once

#include "core/memory.h"
#include "core/rng.h"

/* Positions are in steps from where the climb began. */
typedef struct Coordinate {
    double position;
    double evidence, variance; /* for going up, summed over all generations, and its variance */
    double late_sum;           /* of its positions in the last generations */
} Coordinate;

typedef struct Optimiser {
    Coordinate *coordinates;
    int count;
    int generation, generations;
} Optimiser;

Optimiser optimiser_new(int count, int generations, Arena *arena);

/* Fills `signs` with a random 1 or -1 for each coordinate. A pair of probes lies that way and the
 * opposite way from the position. */
void optimiser_draw(const Optimiser *optimiser, Rng *rng, int8_t *signs);

/* One coordinate of a probe. */
double optimiser_probe(const Optimiser *optimiser, int coordinate, int sign);

/* Ends a generation. For each pair, `signs` holds what was drawn, and `gains` how much better the
 * first probe did than its opposite. */
void optimiser_learn(Optimiser *optimiser, const int8_t *signs, const double *gains, int pairs);

/* One coordinate of the answer, once every generation has ended. */
double optimiser_answer(const Optimiser *optimiser, int coordinate);
