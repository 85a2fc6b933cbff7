/* The bots' levels and parameters, and the purposes of their random streams. */
#pragma once

#include "games/mafia/bot_api.h"

typedef enum {
    LEVEL_LOTTERY,
    LEVEL_RANDOM,
    LEVEL_NOVICE,
    LEVEL_STANDARD,
    LEVEL_EXPERT,
    LEVEL_COUNT
} MafiaLevel;

/* Shares are in hundredths of a percent, and weights in hundredths. */
typedef struct MafiaTemper {
#define SHARE(field, ...) int32_t field;
#define WEIGHT SHARE
#define COUNT SHARE
#include "bots/mafia/parameters.def"
#undef SHARE
#undef WEIGHT
#undef COUNT
    int32_t idle;
} MafiaTemper;

/* No stream is drawn from by two seats, so one seat's secrets never move another's dice. */
enum { STREAM_PICK, STREAM_HUNCH, STREAM_SEAT };

static inline const MafiaTemper *temper_of(const MafiaView *view) {
    return view->bot->parameters;
}

static inline const MafiaCast *cast_of(const MafiaView *view) {
    return &view->table->setup->cast;
}

static inline const MafiaAbility *ability_of(const MafiaView *view, const MafiaChoice *choice) {
    return &cast_of(view)->abilities[choice->ability];
}

/* policy.c */
const MafiaPolicy *mafia_bots_prepare(const MafiaSetup *setup, const BotChoice *by_role,
                                      const BotChoice *town, Arena *arena);
