/* The games that an explanation is drawn from, as its two halves see them. */
#pragma once

#include "analysis/explain/explanation.h"

typedef struct SampledGame {
    uint64_t number;
    uint8_t counts[MAX_ROLES]; /* of the seats dealt each role */
    uint8_t outcome;
} SampledGame;

typedef struct GameSample {
    const Game *game;
    const Plan *plan;
    RngKey seed;
    int threads;
    uint64_t **tallies; /* for each thread to play into */
    SampledGame *games;
    uint64_t count;
} GameSample;

/* deals.c: fills in all that an explanation says of deals and of pairs of roles. */
void explain_deals(const GameSample *sample, Explanation *explanation, Arena *arena);
