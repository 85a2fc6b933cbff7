/* A set-up made ready to play. */
#pragma once

#include "games/fresa/bot_api.h"
#include "games/fresa/setup/level.h"

enum { FRESA_USUAL_COUNT = 4, FRESA_USUAL_LIVES = 3, FRESA_MOST_LIVES = 1000 };

/* The tallies, in the layout's order. A drill has only those from FRESA_LANE_TALLY on. */
enum {
    FRESA_TILE_TALLY,
    FRESA_CAUSE_TALLY,
    FRESA_VERDICT_TALLY,
    FRESA_LANE_TALLY,
    FRESA_FLIGHT_TALLY,
    FRESA_TALLY_COUNT,
};

typedef struct FresaPlan {
    FresaRules rules;
    bool has_player;
    int lives, reaction;
    int dealt; /* Fresas dealt at random, or 0 for those that the level draws */
    /* The platforms that have Fresas, each once, and which of those each Fresa is on. */
    int manned[FRESA_MOST], manned_count;
    uint8_t manned_by[FRESA_MOST];
    size_t tally_starts[FRESA_TALLY_COUNT];
    const FresaPolicy *policy;
    BotChoice bot;
    const char *names[FRESA_MOST]; /* of a case's Fresas; null in play */
    const struct FresaGame *start; /* a case's position, in place of a deal; or null */
    FresaRoutes routes;
    FresaLevel level;
} FresaPlan;

bool fresa_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors);

/* Makes a plan whose games all start as a copy of that one, which has a case's plan. */
void fresa_plan_from(Plan *plan, const struct FresaGame *position, Arena *arena, Errors *errors);

/* Reports values that are each in range but cannot be played together. */
bool fresa_check_options(const FresaRules *rules, Place place, Errors *errors);

/* A lane is a pair of the platforms that have Fresas, or one of them twice. With `count` of those,
 * there are fresa_lane(0, count) lanes. */
static inline int fresa_lane(int one, int other) {
    int later = fresa_max(one, other);
    return later * (later + 1) / 2 + fresa_min(one, other);
}

int fresa_substitutes(const Plan *plan, Arena *arena, const Substitute **found);
