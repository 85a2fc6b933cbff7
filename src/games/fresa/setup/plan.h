/* A set-up made ready to play. */
#pragma once

#include "games/fresa/bot_api.h"
#include "games/fresa/setup/level.h"

enum { FRESA_USUAL_COUNT = 4, FRESA_USUAL_LIVES = 3, FRESA_MOST_LIVES = 1000 };

typedef struct FresaPlan {
    FresaRules rules;
    bool has_player;
    int lives, reaction;
    int dealt;           /* Fresas dealt at random, or 0 for those that the level draws */
    int dealt_platforms; /* they go to this many, from `first_dealt_platform` up */
    int first_dealt_platform;
    const FresaPolicy *policy;
    BotChoice bot;
    const char *names[FRESA_MOST]; /* of a case's Fresas; null in play */
    FresaRoutes routes;
    FresaLevel level;
} FresaPlan;

bool fresa_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors);

static inline int fresa_starting_count(const FresaPlan *plan) {
    return plan->dealt ? plan->dealt : plan->level.spawn_count;
}

int fresa_substitutes(const Plan *plan, Arena *arena, const Substitute **found);
