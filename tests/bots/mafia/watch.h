/* Plays games while holding what the bots say and do against the true state. */
#pragma once

#include "bots/mafia/mind.h"
#include "tests/games/mafia/mafia_support.h"

/* Suspicions in one tenth of the scale: their number, their sum, and how many came true. */
typedef struct Tenth {
    double seats, stated, found;
} Tenth;

typedef struct Watched {
    int games, town_wins;
    int contradictions;           /* games in which a speech contradicted itself or the list */
    Tenth table[10];              /* of every living seat, at every ballot */
    Tenth spoken[10];             /* those that a replay states */
    double hits[6], by_chance[6]; /* hostiles lynched, by day; the last counts all later days */
    int reasons[WHY_COUNT];
    int kills[MAFIA_CAUSES][2]; /* at night: of others, and of Town */
} Watched;

const Watched *watch_games(const Experiment *experiment, int variant, int games);

static inline double watched_lift(const Watched *watched, int day) {
    return watched->hits[day] / watched->by_chance[day];
}
