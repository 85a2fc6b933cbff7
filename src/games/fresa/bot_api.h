/* What the player's bot may know and do. It sees the level, itself, and the rest late (F-BOT-1). */
#pragma once

#include "core/game.h"
#include "games/fresa/setup/routes.h"

enum { FRESA_SLOWEST_REACTION = 63 };

typedef struct FresaPlayer {
    int32_t x, y;     /* the middle of its feet */
    int32_t fall;     /* downward speed */
    int32_t platform; /* or FRESA_IN_AIR */
    int32_t facing, lives;
    int32_t shield_ends, reload_ends;
    uint32_t level_with; /* the Fresas that it could touch by moving across */
} FresaPlayer;

/* The screen at the end of one tick. */
typedef struct FresaSight {
    _Alignas(128) FresaRow x; /* a size that is a power of two makes the ring cheap to index */
    FresaRow step;            /* a step is 0 for one that stands */
    int32_t ball_x, ball_y, ball_dx, ball_dy;
    uint32_t healthy, frozen, ball_flies;
    uint32_t targets; /* the healthy, the stunned and the frozen */
} FresaSight;

typedef struct FresaView {
    const FresaRules *rules;
    const FresaTerrain *terrain;
    const FresaRoutes *routes;
    const FresaPosts *posts;
    const FresaPlayer *self;
    const FresaSight *seen;
    int tick; /* the one about to be played */
} FresaView;

/* Why the script acts. It changes nothing in play, and is told in replays. */
typedef enum {
    FRESA_WHY_NOTHING,
    FRESA_WHY_JUMP_CLEAR,
    FRESA_WHY_RUN_CLEAR,
    FRESA_WHY_KICK,
    FRESA_WHY_SHOOT,
    FRESA_WHY_CHASE,
    FRESA_WHY_WAIT,
    FRESA_WHY_NO_ROUTE,
    FRESA_WHY_COUNT,
} FresaWhy;

/* The player's moves in one tick (F-PLAY-1). One that is not possible now is ignored. */
typedef struct FresaInput {
    int walk, shoot; /* FRESA_LEFT, FRESA_RIGHT or 0 */
    bool jump, drop;
    int aim; /* how far below the player's centre the shot flies */
    FresaWhy why;
    int about; /* the Fresa that it has in mind, or FRESA_NOBODY for the ball */
} FresaInput;

typedef struct FresaGame FresaGame;

/* It holds until the next tick is played, and costs nothing to ask for again. */
FresaView fresa_view_of(const FresaGame *game);

/* Plays one tick. False when the game is over. */
bool fresa_act(FresaGame *game, const FresaInput *input);

/* Notes that the script saw a threat from a Fresa, or from the ball, and failed its dodge roll. */
void fresa_note_missed_dodge(FresaGame *game, int threat);

/* The bot calls the game, not the reverse, so that a tick compiles into the bot's own loop. */
typedef struct FresaPolicy {
    int (*reaction)(const BotChoice *bot);
    /* Calls fresa_act() until it returns false. */
    void (*play)(const BotChoice *bot, Rng rng, FresaGame *game);
} FresaPolicy;
