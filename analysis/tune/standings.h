/* Which contenders are the answers so far, and which deserve more games. */
#pragma once

#include "analysis/tune/contenders.h"

typedef struct Standings {
    Contenders ranked; /* all that have not retired: the answers, best first, and then the others */
    int answer_count;
    bool answers_differ; /* every answer is well apart from the others */
} Standings;

Standings standings_of(const Field *field, Arena *arena);

/* What contenders are ranked by. Less is better. */
double standings_cost(const Field *field, const Contender *contender);

/* Whether there are enough answers, and each one's own games show its fit to be at most this. */
bool standings_are_within(const Field *field, const Standings *standings, double fit);

/* Those whose next games could change the answers or confirm one, the likeliest first. An answer
 * within `good_fit` needs no more, nor does a rival whose chance is under `least_chance`. */
Contenders standings_unsettled(const Field *field, const Standings *standings, double good_fit,
                               double least_chance, Arena *arena);
