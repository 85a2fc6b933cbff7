/* What the player's bot may know and do. It sees the room and itself as they are, and the Fresas
 * and the ball `reaction` ticks late (F-BOT-1). */
#pragma once

#include "core/game.h"
#include "games/fresa/rules/motion.h"
#include "games/fresa/setup/routes.h"

enum { FRESA_SLOWEST_REACTION = 63 };

/* The screen at the end of a tick in which something new happened: a Fresa changed its state, or
 * the ball its course. Until the next such tick, all that moves goes on as this shows it. */
typedef struct FresaSight {
    FresaRow x, stride;
    int32_t mode_ends[FRESA_MOST];
    uint8_t mode[FRESA_MOST], thaws[FRESA_MOST];
    FresaBall ball;
    uint32_t targets; /* the healthy, the stunned and the frozen */
    uint32_t frozen, walking;
    int throw_at_player; /* the tick in which a wind-up at the player will end, or 0 */
    int tick;
} FresaSight;

/* It lasts for the game, and is brought up to date after each tick. */
typedef struct FresaView {
    const FresaRules *rules;
    const FresaTerrain *terrain;
    const FresaRoutes *routes;
    const FresaPosts *posts;
    const FresaPlayer *self;
    const FresaSight *seen; /* the latest that is `reaction` ticks old */
    int news;               /* counts the sights shown and the lives lost */
    int tick;               /* the one about to be played */
    FresaInput *input;      /* for that tick, to be filled in; it starts as no move */
    int home;               /* the platform that a hit sends the player back to */
} FresaView;

typedef struct FresaMatch FresaMatch;

/* Plays one tick with the view's input. False when the game is over. */
bool fresa_act(FresaMatch *match);

/* Notes that the script saw a threat from a Fresa, or from the ball, and failed its dodge roll. */
void fresa_note_missed_dodge(FresaMatch *match, int threat);

/* The bot calls the game, not the reverse, so that a tick compiles into the bot's own loop. */
typedef struct FresaPolicy {
    int (*reaction)(const BotChoice *bot);
    /* Calls fresa_act() until it returns false. */
    void (*play)(const BotChoice *bot, Rng *rng, FresaMatch *match, const FresaView *view);
} FresaPolicy;
