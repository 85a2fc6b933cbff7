/* The scripted player (F-BOT-1). */
#pragma once

#include "games/fresa/bot_api.h"

typedef struct FresaSkill {
    int32_t reaction, aim_error, dodge, patience;
} FresaSkill;

/* The way that the script is taking. */
typedef struct FresaJourney {
    int from;            /* the platform for which it was chosen, or FRESA_IN_AIR */
    uint32_t among;      /* the Fresas that there were to choose from */
    uint32_t beside;     /* those of them on that platform */
    int quarry;          /* or FRESA_NOBODY, if none can be reached */
    const FresaHop *hop; /* the next; or null */
    bool took_off;
    int waited, shots;
    int land_left, land_right; /* where it steers for while in the air */
} FresaJourney;

/* The alarm that the script is answering. */
typedef struct FresaAlarm {
    int ends; /* the first tick in which a threat is a new one */
    bool dodges, has_run;
    int way; /* to run */
} FresaAlarm;

typedef struct FresaScript {
    const FresaSkill *skill;
    FresaGame *game;
    Rng rng;
    FresaJourney journey;
    FresaAlarm alarm;
    FresaInput input; /* for this tick. It is filled in place: a copy would stall the loop */
} FresaScript;

/* The way to walk to get between `left` and `right`; 0 once there. */
static inline int fresa_way_into(int x, int left, int right) {
    return (x < left) - (x > right);
}

static inline void fresa_intend(FresaScript *script, FresaWhy why, int about, int walk) {
    script->input.why = why;
    script->input.about = about;
    script->input.walk = walk;
}

static inline void fresa_steer(FresaScript *script, const FresaView *view) {
    const FresaJourney *journey = &script->journey;
    script->input.walk = fresa_way_into(view->self->x, journey->land_left, journey->land_right);
}

void fresa_play_script(const FresaSkill *skill, Rng rng, FresaGame *game);

/* Rule (a). True if it applies. */
bool fresa_dodge(FresaScript *script, const FresaView *view);

/* Rule (d), for a script that stands with no Fresa on its platform. */
void fresa_travel(FresaScript *script, const FresaView *view);

/* Chooses the quarry and the next hop, when the platform or the Fresas have changed. */
void fresa_plan_journey(FresaScript *script);
