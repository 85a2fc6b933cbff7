/* The set-ups that one search chooses among: role lists of one size, times the varied keys. */
#pragma once

#include "analysis/tune/lists.h"

enum { MOST_DIMENSIONS = 64 };

typedef struct Space {
    Lists lists; /* its `rules` are null if the role list is not searched */
    Dimensions dimensions;
} Space;

typedef struct Candidate {
    List list;
    int64_t picks[MOST_DIMENSIONS]; /* an index into each dimension's choices */
} Candidate;

/* Every candidate, or -1 if there are more than `most`. */
int space_enumerate(const Space *space, int most, Candidate **all, Arena *arena);

Candidate space_draw(const Space *space, Rng *rng);

/* A local move from `parent`, now and then toward `mate`. */
Candidate space_vary(const Space *space, const Candidate *parent, const Candidate *mate, Rng *rng);

/* From 0, for the same candidate, to 1. */
double space_distance(const Space *space, const Candidate *a, const Candidate *b);

Tree *space_patch(const Space *space, const Candidate *candidate, Arena *arena);

/* A line that no other candidate shares: "2 sheriff, 7 villager, 3 goon; rules.bullets=2". */
const char *space_describe(const Space *space, const Candidate *candidate, Arena *arena);
