/* A case: a position, the moves made, and what should follow. docs/cases.md gives the format. */
#pragma once

#include "core/game.h"
#include "input/tree.h"

typedef struct Case {
    const Tree *whole;
    const Game *game;
    const char *name; /* or null */
    const void *rules;
    uint64_t seed;
    const Tree *steps;
    const Tree *expect; /* or null */
    Position position;
} Case;

/* Reads the keys that all games share. It sets `name` even if it fails, where there is one. */
bool case_read(Case *staged, const Tree *whole, Arena *arena, Errors *errors);

/* Sets up the position afresh, with the case's `seed`. */
bool case_open(Case *staged, Arena *arena, Errors *errors);

/* Plays the step of that index, which must be the next. `sink` may be null. */
bool case_step(Case *staged, int index, Sink *sink, Arena *arena, Errors *errors);

/* Opens it and plays every step, heeding no `expect`. */
bool case_play(Case *staged, Sink *sink, Arena *arena, Errors *errors);

/* Reads and plays a case whose mistakes nobody is to hear of. */
bool case_try(Case *staged, const Tree *whole, Arena *arena);

/* The state under every key that `expect` takes. */
Tree *case_result(const Case *staged, Arena *arena);

/* The case as far as its first `steps` steps, with no `expect`: what another engine is asked. */
Tree *case_question(const Case *staged, int steps, Arena *arena);
