/* Whole games, played by the bot. */
#pragma once

#include "games/fresa/rules/rules.h"

void fresa_play_game(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                     Sink *sink);

void fresa_seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena);

/* A tick of a case, which the game's sink hears of. */
void fresa_watched_tick(FresaGame *game, const FresaInput *input);

/* hindsight.c: enough of a game's past to play the last second again. */
enum { FRESA_HINDSIGHT = FRESA_TICKS_PER_SECOND, FRESA_SAVES = 4 };

typedef struct FresaSave {
    FresaState state;
    Rng dice;
} FresaSave;

typedef struct FresaPast {
    FresaSave saves[FRESA_SAVES];                     /* a ring, of every FRESA_HINDSIGHT-th tick */
    FresaInput inputs[FRESA_SAVES * FRESA_HINDSIGHT]; /* a ring, by tick */
    int last_hit;                                     /* the tick of the last that was judged */
} FresaPast;

/* No hit will be judged by what came before this tick. */
void fresa_forget(FresaPast *past, const FresaGame *game);

/* Called before each tick. Gives the place for that tick's input, set to no move. */
FresaInput *fresa_remember(FresaPast *past, const FresaGame *game);

/* The verdict on the hit in the tick just played. */
int fresa_judge_hit(FresaPast *past, const FresaGame *game);
