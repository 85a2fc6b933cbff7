/* The levels of bot, and the parameters that each presets: a temper that a designer may want to
 * change, and the weights by which it values things. */
#pragma once

#include "games/machiavelli/bot_api.h"

typedef enum { LEVEL_HOLD, LEVEL_RANDOM, LEVEL_NOVICE, LEVEL_STANDARD, LEVEL_EXPERT } Level;

/* The units of weights.def. */
enum { CITY = 64, MOST_WORTH = 160, WHOLE = 32, WHOLE_BITS = 5 };

typedef struct Weights {
#define WEIGHT(group, name, ...) int32_t group##_##name;
#include "bots/machiavelli/weights.def"
#undef WEIGHT
} Weights;

/* Percentages are in hundredths of a percent. kit.c says what each means. */
typedef struct Temper {
    int32_t aggression, thrift, loyalty, envy, sociability, reliability;
    int32_t noise, opening_noise, teamwork, foresight, intrigue, credit;
    int32_t slips;
} Temper;

typedef struct Parameters {
    Temper temper;
    Weights weights;
} Parameters;

/* The bots' streams. */
enum {
    PURPOSE_ATTENDANCE = PURPOSE_FIRST_BOT,
    PURPOSE_RANDOM_MOVES,
    PURPOSE_PLANS,
    PURPOSE_RETREATS,
    PURPOSE_DISBANDING,
    PURPOSE_REPLIES,
    PURPOSE_ADJUSTMENTS,
};

extern const Policy machbot_policy;
