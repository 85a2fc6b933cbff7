/* What a game of Fresa measures: the columns of its record. */
#pragma once

#include "games/fresa/setup/names.h"
#include "games/fresa/setup/plan.h"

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
    FRESA_HITS_JUDGED, /* a column for each verdict */
    FRESA_COLUMN_COUNT = FRESA_HITS_JUDGED + FRESA_VERDICT_COUNT,
};

/* The columns of the tally of lanes. */
enum { FRESA_LANE_PASSES, FRESA_LANE_LIVES, FRESA_LANE_COLUMNS };

/* Also notes in the plan where each tally starts. */
Layout fresa_layout(FresaPlan *plan, Arena *arena);

/* show/picture.c. Its fixtures start with the lanes, in order. */
Picture fresa_picture(const FresaPlan *plan, Arena *arena);
