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

/* What sets one kind of game, or of role, apart from another. */
typedef enum {
    IF_PLAIN,   /* Town has no abilities */
    IF_OPEN,    /* the list leaves in doubt which abilities it has */
    IF_GUARDED, /* it has two protectors or more */
    IF_SPLIT,   /* the liars are not of one team */
    IF_WILLS,
    IF_TRIALS,
    IF_LIAR, /* the bot's own role lies. The table's forecasts are Town's, and so never have it */
    FEATURES
} Feature;

/* Shares are in hundredths of a percent, and weights in hundredths. */
typedef struct MafiaTemper {
#define SHARE(field, ...) int32_t field;
#define WEIGHT SHARE
#define COUNT SHARE
#include "bots/mafia/parameters.def"
#undef SHARE
#undef WEIGHT
#undef COUNT
#define LEANING(feature, field, ...) int32_t feature##_##field;
#include "bots/mafia/leanings.def"
#undef LEANING
    int32_t idle;
} MafiaTemper;

/* No stream is drawn from by two seats, so one seat's secrets never move another's dice. */
enum { STREAM_PICK, STREAM_HUNCH, STREAM_SEAT, STREAM_SPOILING };

static inline bool is_idle(const MafiaView *view) {
    const MafiaTemper *temper = view->bot->parameters;
    return temper->idle;
}

static inline const MafiaCast *cast_of(const MafiaView *view) {
    return &view->table->setup->cast;
}

static inline const MafiaAbility *ability_of(const MafiaView *view, const MafiaChoice *choice) {
    return &cast_of(view)->abilities[choice->ability];
}

/* leanings.c: the parameters as they stand in a game that has each feature so far, of MAFIA_SURE.
 */
MafiaTemper mafia_suit_temper(const MafiaTemper *temper, const int *features);

/* policy.c */
const MafiaPolicy *mafia_bots_prepare(const MafiaSetup *setup, const BotChoice *by_role,
                                      const BotChoice *town, Arena *arena);
