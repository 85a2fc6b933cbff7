/* Finding games by their columns and by the rules that fired in them. */
#pragma once

#include "run/results.h"

typedef struct Query {
    const Results *results;
    int variant;
    const Tree *wheres, *rules; /* lists of scalars, as typed. A game must meet them all */
    uint64_t limit;             /* or 0 */
    int threads;
    /* Receives each game's number, in rising order. */
    void (*found)(void *context, uint64_t number);
    void *context;
} Query;

/* Reads stored columns where they answer, and otherwise plays the games again; if another engine
 * played the results, that adds a warning. */
bool find_games(const Query *query, Arena *arena, Errors *errors);
