/* The bots' levels and parameters, and the purposes of their random streams. */
#pragma once

#include "games/mafia/bot_api.h"

typedef enum {
    LEVEL_LOTTERY,
    LEVEL_RANDOM,
    LEVEL_NOVICE,
    LEVEL_STANDARD,
    LEVEL_EXPERT,
    LEVEL_COUNT,
} MafiaLevel;

/* All but `idle` are in hundredths of a percent. */
typedef struct MafiaTemper {
    int32_t noise, trust, claiming, lying, shooting, idle;
} MafiaTemper;

/* No stream is drawn from by two seats, so one seat's secrets never move another's dice. */
enum { STREAM_PICK, STREAM_ORDER, STREAM_SEAT };

static inline const MafiaTemper *temper_of(const MafiaView *view) {
    return view->bot->parameters;
}
