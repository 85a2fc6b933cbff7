/* A win or a loss says almost nothing about one weight among a hundred, so no game is spent on one
 * weight alone. Each pair of probes moves all of them at once, in opposite directions, and the
 * difference between the two counts for or against every one (simultaneous perturbation).
 *
 * A coordinate's position depends only on how sure its evidence is: it is the cube of that
 * evidence's z-score. A weight that does not matter therefore stays about where it was, one that is
 * far from its best travels far, and past its best the evidence turns and brings it back. There is
 * no learning rate to suit to a game or a budget. Nor are there bounds: the caller clips its
 * values, and a weight that is best at its limit drifts past it until it is hardly probed any more.
 */
#include "analysis/train/optimiser.h"

#include <math.h>

/* In steps. Two standard errors of evidence move a weight by 1.2 of them, and four by 10. */
#define STEPS_AT_ONE_ERROR 0.15

/* Wide probes tell more in each game, and narrow ones find the top more exactly. */
#define FIRST_PROBE 2.0
#define LAST_PROBE 1.0

Optimiser optimiser_new(int count, int generations, Arena *arena) {
    return (Optimiser){ARENA_NEW(arena, Coordinate, count), count, 0, generations};
}

void optimiser_draw(const Optimiser *optimiser, Rng *rng, int8_t *signs) {
    for (int i = 0; i < optimiser->count; i++) signs[i] = rng_below(rng, 2) ? 1 : -1;
}

double optimiser_probe(const Optimiser *optimiser, int coordinate, int sign) {
    double done = (double)optimiser->generation / optimiser->generations;
    return optimiser->coordinates[coordinate].position +
           sign * (FIRST_PROBE + (LAST_PROBE - FIRST_PROBE) * done);
}

/* The answer is the mean position in the last third of the climb, which evens out its jitter. */
static int late_generations(const Optimiser *optimiser) {
    return (optimiser->generations + 2) / 3;
}

/* Counting the evidence's own square in its variance calms a coordinate that swings about. */
static void move(Coordinate *coordinate, double evidence, double variance_by_luck) {
    coordinate->evidence += evidence;
    coordinate->variance += (evidence * evidence + variance_by_luck) / 2;
    if (!(coordinate->variance > 0)) return;
    double z = coordinate->evidence / sqrt(coordinate->variance);
    double wanted = STEPS_AT_ONE_ERROR * z * z * z - coordinate->position;
    double stride = 1 + fabs(coordinate->position) / 8;
    coordinate->position += fmax(-stride, fmin(stride, wanted));
}

void optimiser_learn(Optimiser *optimiser, const int8_t *signs, const double *gains, int pairs) {
    double variance_by_luck = 0;
    for (int pair = 0; pair < pairs; pair++) variance_by_luck += gains[pair] * gains[pair];
    bool is_late = optimiser->generations - optimiser->generation++ <= late_generations(optimiser);
    for (int i = 0; i < optimiser->count; i++) {
        Coordinate *coordinate = &optimiser->coordinates[i];
        double evidence = 0;
        for (int pair = 0; pair < pairs; pair++)
            evidence += signs[pair * optimiser->count + i] * gains[pair];
        move(coordinate, evidence, variance_by_luck);
        if (is_late) coordinate->late_sum += coordinate->position;
    }
}

double optimiser_answer(const Optimiser *optimiser, int coordinate) {
    return optimiser->coordinates[coordinate].late_sum / late_generations(optimiser);
}
