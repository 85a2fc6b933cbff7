/* A made-up game whose every chance is known, for the statistics and the reports. */
#pragma once

#include "tests/support/harness.h"

/* Red or Blue wins, and no game is drawn. One to four of the five seats are Red's soldiers and the
 * rest Blue's spies. With four soldiers, Red always loses. The length is the sum of two dice. */
extern const Layout toy_layout;

enum { TOY_RED, TOY_BLUE, TOY_DRAW };

typedef struct Toy {
    int red_percent; /* Red's chance with fewer than four soldiers */
    int stream;      /* toys with different streams share only the deal */
} Toy;

double toy_red_rate(Toy toy);
double toy_soldier_rate(Toy toy);

/* Plays the same games with each toy, paired with the first. Free with totals_free_all(). */
Totals **toy_play(const Toy *toys, int count, uint64_t seed, int games);

/* The results of such a run, as a study if `study` says so. Variants are named v0, v1 and so on.
 * The caller may change the experiment, and frees the totals with totals_free_all(). */
Results toy_results(Experiment *experiment, const Toy *toys, int count, uint64_t seed, int games);
