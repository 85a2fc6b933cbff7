/* The levels of bot, and the parameters that each presets. */
#pragma once

#include "games/machiavelli/bot_api.h"

typedef enum { LEVEL_HOLD, LEVEL_RANDOM, LEVEL_NOVICE, LEVEL_STANDARD, LEVEL_EXPERT } Level;

/* Percentages are in hundredths of a percent. kit.c says what each means. */
typedef struct Parameters {
    int32_t aggression, thrift, loyalty, envy, reliability;
    int32_t noise, teamwork, foresight, intrigue;
    int32_t slips;
} Parameters;

/* The bots' streams. */
enum {
    PURPOSE_ATTENDANCE = PURPOSE_FIRST_BOT,
    PURPOSE_RANDOM_MOVES,
    PURPOSE_PLANS,
    PURPOSE_RETREATS,
    PURPOSE_DISBANDING,
    PURPOSE_REPLIES,
};

/* A uniform member of a set that is not empty. */
static inline int pick_province(Rng *rng, Provinces set) {
    return provinces_select(set, rng_below(rng, provinces_count(set)));
}
