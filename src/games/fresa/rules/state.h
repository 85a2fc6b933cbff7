/* A game's position between ticks, and the record of one tick that audits and replays read. Timers
 * are the ticks in which they run out, so that nothing counts down. */
#pragma once

#include "games/fresa/play/columns.h"

typedef enum {
    FRESA_WALK,
    FRESA_WINDUP,
    FRESA_THROW,
    FRESA_WAIT,
    FRESA_STUNNED,
    FRESA_FROZEN,
    FRESA_SLIDING,
    FRESA_DEAD,
    FRESA_MODE_COUNT,
} FresaMode;

extern const Name fresa_mode_names[FRESA_MODE_COUNT];
extern const Name fresa_way_names[2]; /* left, right */

typedef struct FresaBall {
    int32_t x, y, dx, dy; /* of its centre. These, and all after `holder`, are of its last flight */
    int32_t flies;
    int32_t holder; /* or FRESA_NOBODY */
    int32_t thrower, target;
    int32_t released; /* the tick of its first move */
    int32_t bounced;
    int32_t spoiled; /* the tick in which its receiver stopped being healthy, or -1 */
    uint32_t passed; /* the Fresas that it has gone through */
} FresaBall;

typedef struct FresaShot {
    int32_t x, y;
    int32_t reach; /* how much further it may go; negative to the left */
} FresaShot;

typedef struct FresaState {
    FresaRow x;
    FresaRow stride;  /* its pace, negative when it faces left */
    FresaRow walking; /* all ones in WALK */
    FresaRow slide;   /* a slider's speed, negative to the left */
    int32_t mode_ends[FRESA_MOST];
    uint8_t mode[FRESA_MOST], target[FRESA_MOST], thaws[FRESA_MOST];
    uint32_t in[FRESA_MODE_COUNT]; /* the Fresas in each mode */
    uint32_t healthy, living;
    int32_t tick, outcome;
    int32_t cooldown_ends; /* the holder's */
    int32_t ball_doing, ball_doing_since;
    int32_t releases, catches, expiries;
    FresaBall ball;
    FresaPlayer player;
    int32_t shot_count;
    FresaShot shots[FRESA_MOST_SHOTS]; /* oldest first; last, so that copies can leave them out */
} FresaState;

/* The bytes at the start of a state that mean something. */
static inline size_t fresa_state_size(const FresaState *state) {
    return offsetof(FresaState, shots) + (size_t)state->shot_count * sizeof(FresaShot);
}

static inline int fresa_x(const FresaState *state, int fresa) {
    return fresa_x_in(&state->x, fresa);
}

static inline int fresa_facing(const FresaState *state, int fresa) {
    return state->stride.of[fresa] < 0 ? FRESA_LEFT : FRESA_RIGHT;
}

enum { FRESA_UNDRAWN = -1 };

/* How the dice fell in a tick, or how a case says that they fall. Each may be FRESA_UNDRAWN. */
typedef struct FresaChance {
    int8_t tries;   /* 1 if the holder tries to throw */
    int8_t pass_to; /* the random receiver */
    int8_t ball_to; /* who is given a lost ball */
} FresaChance;

#define FRESA_NO_CHANCE ((FresaChance){FRESA_UNDRAWN, FRESA_UNDRAWN, FRESA_UNDRAWN})

typedef struct FresaChange {
    uint8_t fresa, from, to;
} FresaChange;

/* No Fresa changes mode more than six times in a tick. */
enum { FRESA_MOST_CHANGES = 6 * FRESA_MOST };

typedef struct FresaStep {
    FresaState before; /* of the set-up, which is tick 0: nothing */
    const FresaState *after;
    const FresaPosts *posts;
    FresaInput input;
    FresaChance chance;
    uint32_t marked; /* of the set-up: those that asked for the ball */
    int change_count;
    FresaChange changes[FRESA_MOST_CHANGES];
} FresaStep;
