/* What a game of Fresa measures: its outcomes, columns and tallies. */
#pragma once

#include "games/fresa/setup/plan.h"

enum { FRESA_GOES_ON = -1, FRESA_CLEAR, FRESA_LOSS, FRESA_TIMEOUT, FRESA_OUTCOME_COUNT };
enum { FRESA_BY_BODY, FRESA_BY_PASS, FRESA_BY_THROW, FRESA_BY_BOUNCE, FRESA_CAUSE_COUNT };
enum { FRESA_TEAM_PLAYER, FRESA_TEAM_FRESAS, FRESA_TEAM_ICE, FRESA_TEAM_BALL };

/* What the ball is doing at the end of a tick. Stalled: held by one that could not throw it. */
enum { FRESA_BALL_FLYING, FRESA_BALL_HELD, FRESA_BALL_STALLED, FRESA_BALL_GONE };

enum {
    FRESA_CLEAR_TIME = COLUMN_FIRST_OWN,
    FRESA_NO_HIT,
    FRESA_LIVES_LOST,
    FRESA_LOST_TO, /* a column for each cause */
    FRESA_UNFAIR_HITS = FRESA_LOST_TO + FRESA_CAUSE_COUNT,
    FRESA_PASSES,
    FRESA_PASSES_CAUGHT,
    FRESA_PASSES_ENDED,
    FRESA_AIMED_THROWS,
    FRESA_LONGEST_RALLY,
    FRESA_TICKS_OF, /* a column each for flying, held and stalled */
    FRESA_LONGEST_STALL = FRESA_TICKS_OF + FRESA_BALL_GONE,
    FRESA_DUEL_LENGTH,
    FRESA_DUEL_LIVES_LOST,
    FRESA_SHOTS,
    FRESA_FREEZES,
    FRESA_KICKS,
    FRESA_KILLS,
    FRESA_COLUMN_COUNT,
};

/* Where each tally's words start. */
enum { FRESA_TILE_TALLY = 0, FRESA_CAUSE_TALLY = FRESA_ROWS * FRESA_COLUMNS };

extern const Name fresa_outcome_names[FRESA_OUTCOME_COUNT], fresa_cause_names[FRESA_CAUSE_COUNT];

Layout fresa_layout(const FresaPlan *plan, Arena *arena);
Picture fresa_picture(const FresaTerrain *terrain, Arena *arena);
