/* The scripted player (F-BOT-1). */
#pragma once

#include "games/fresa/view.h"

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
    int waited;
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
    const FresaView *view;
    FresaGame *game;
    Rng rng;
    FresaJourney journey;
    FresaAlarm alarm;
} FresaScript;

void fresa_play_script(const FresaSkill *skill, const FresaView *view, Rng rng, FresaGame *game);

/* Rule (a). True if it has set `input`. */
bool fresa_dodge(FresaScript *script, FresaInput *input);

/* Rule (d), for a script that stands with none of the Fresas in `among` on its platform. */
FresaInput fresa_travel(FresaScript *script);

/* Chooses the quarry and the next hop, when the platform or the Fresas have changed. */
void fresa_plan_journey(FresaScript *script, uint32_t among);
