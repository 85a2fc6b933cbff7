/* The set-ups that one search chooses among: role lists of one size, times the varied keys. */
#pragma once

#include "analysis/tune/role_lists.h"

enum { MOST_DIMENSIONS = 64 };

/* Where a varied key's choices lie, and where the experiment itself does. */
typedef struct Scale {
    bool is_numeric;
    double least, most;  /* of the numbers, as written */
    double own_position; /* as space_position() gives it; not a number if it has none */
    int64_t own_pick;    /* the choice that is the experiment's, or else the nearest; or -1 */
} Scale;

typedef struct Space {
    Lists lists; /* its `rules` are null if the role list is not searched */
    Dimensions dimensions;
    const Scale *scales; /* one for each dimension */
} Space;

typedef struct Candidate {
    List list;
    int64_t picks[MOST_DIMENSIONS]; /* an index into each dimension's choices */
} Candidate;

const Scale *space_scales(const Experiment *experiment, Dimensions dimensions, Arena *arena);

/* Of a numeric dimension's choice: from 0 for the least to 1 for the greatest. */
double space_position(const Space *space, int dimension, int64_t pick);

/* Every candidate, or -1 if there are more than `most`. */
int space_enumerate(const Space *space, int most, Candidate **all, Arena *arena);

Candidate space_draw(const Space *space, Rng *rng);

/* As near the experiment's own set-up as the space allows. */
Candidate space_own(const Space *space, Rng *rng);

/* How far from the experiment's own set-up. A seat dealt again counts 1, as does another choice, or
 * a number moved across its whole range. */
double space_change(const Space *space, const Candidate *candidate);

/* A local move from `parent`, now and then toward `mate`. */
Candidate space_vary(const Space *space, const Candidate *parent, const Candidate *mate, Rng *rng);

/* From 0, for the same candidate, to 1. */
double space_distance(const Space *space, const Candidate *a, const Candidate *b);

/* The patch that makes one choice alone. */
Tree *space_choice_patch(const Dimension *dimension, int64_t pick, Arena *arena);

Tree *space_patch(const Space *space, const Candidate *candidate, Arena *arena);

/* A line that no other candidate shares: "2 sheriff, 7 villager, 3 goon; rules.bullets=2". */
const char *space_describe(const Space *space, const Candidate *candidate, Arena *arena);
