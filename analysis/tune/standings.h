/* Which contenders are the answers so far, and which deserve more games. */
#pragma once

#include "analysis/tune/contenders.h"

typedef struct Standings {
    Contenders ranked; /* all that have not retired: the answers, best first, and then the others */
    int answer_count;
    bool answers_differ; /* every answer is well apart from the others */
} Standings;

Standings standings_of(const Field *field, Arena *arena);

bool standings_is_answer(const Standings *standings, const Contender *contender);

/* What contenders are ranked by. Less is better. */
double standings_cost(const Field *field, const Contender *contender);

/* Whether there are enough answers, and each one's own games show its fit to be at most this. */
bool standings_are_within(const Field *field, const Standings *standings, double fit);

/* When a contender has had enough games. */
typedef struct Patience {
    double good_fit;     /* it is surely within this */
    double least_chance; /* or is less likely than this to take an answer's place */
    double finest_error; /* or has this standard error of its fit */
} Patience;

/* Those whose next games could confirm an answer or change one: the answers, then the likeliest. */
Contenders standings_unsettled(const Field *field, const Standings *standings, Patience patience,
                               Arena *arena);
