/* A game's position between ticks, and the record of one tick that audits and replays read. Timers
 * are the ticks in which they run out, so that nothing counts down. */
#pragma once

#include <stddef.h>

#include "core/lanes.h"
#include "games/fresa/setup/options.h"
#include "games/fresa/setup/terrain.h"

/* A Fresa is an index below FRESA_MOST. The other two can be tested against any set of Fresas. */
enum { FRESA_MOST = 16, FRESA_NOBODY = FRESA_MOST, FRESA_PLAYER };

enum { FRESA_GOES_ON = -1, FRESA_CLEAR, FRESA_LOSS, FRESA_TIMEOUT, FRESA_OUTCOME_COUNT };
enum { FRESA_BY_BODY, FRESA_BY_PASS, FRESA_BY_THROW, FRESA_BY_BOUNCE, FRESA_CAUSE_COUNT };

/* What the ball is doing at the end of a tick. Stalled: held by one that could not throw it. */
enum { FRESA_BALL_FLYING, FRESA_BALL_HELD, FRESA_BALL_STALLED, FRESA_BALL_GONE };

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

/* A number for each Fresa, which several can be worked on at once. */
typedef union FresaRow {
    _Alignas(32) int32_t of[FRESA_MOST];
    WideLanes vectors[FRESA_MOST / WIDE_LANES];
} FresaRow;

/* Where each Fresa patrols. None ever leaves its platform (F-MOVE-3). */
typedef struct FresaPosts {
    FresaRow left, right;  /* the x at which its front edge meets either end */
    int32_t y[FRESA_MOST]; /* of its centre */
    int16_t platform[FRESA_MOST];
    uint16_t in_row[FRESA_MOST_CELLS + 1]; /* those that fill a row; the last is outside any room */
    int count, vectors;                    /* of Fresas, and of a row's vectors that they use */
} FresaPosts;

/* The Fresas level with some of a box that is centred on y and at most a cell high. */
static inline uint32_t fresa_level_with(const FresaPosts *posts, int y, int half_height) {
    enum { DEEPEST = FRESA_MOST_CELLS * FRESA_CELL };
    unsigned top = (unsigned)(y - half_height), bottom = (unsigned)(y + half_height - 1);
    if (FRESA_SELDOM(top >= DEEPEST)) return bottom < DEEPEST ? posts->in_row[0] : 0;
    return posts->in_row[top / FRESA_CELL] | posts->in_row[bottom / FRESA_CELL];
}

typedef struct FresaPlayer {
    int32_t x, y;     /* the middle of its feet */
    int32_t fall;     /* downward speed */
    int32_t platform; /* or FRESA_IN_AIR */
    int32_t facing, lives;
    int32_t shield_ends, reload_ends;
    uint32_t level_with; /* the Fresas that it could touch by moving across */
} FresaPlayer;

/* Why the script acts. It changes nothing in play, and is told in replays. The order is that of
 * the cases of F-BOT-1 in rules.def. */
typedef enum {
    FRESA_WHY_NOTHING,
    FRESA_WHY_JUMP_CLEAR,
    FRESA_WHY_RUN_CLEAR,
    FRESA_WHY_KICK,
    FRESA_WHY_SHOOT,
    FRESA_WHY_CHASE,
    FRESA_WHY_WAIT,
    FRESA_WHY_NO_ROUTE,
    FRESA_WHY_AIR_SHOT,
    FRESA_WHY_LINE_UP,
    FRESA_WHY_RISK,
} FresaWhy;

/* The player's moves in one tick (F-PLAY-1). One that is not possible now is ignored. */
typedef struct FresaInput {
    int walk;  /* how far, negative to the left; no further than `player_speed` */
    int shoot; /* FRESA_LEFT, FRESA_RIGHT or 0 */
    int aim;   /* how far below the player's centre the shot flies */
    bool jump, drop;
    uint8_t why;   /* only in a tick in which the script has thought */
    uint8_t about; /* the Fresa that it has in mind, or FRESA_NOBODY for the ball */
} FresaInput;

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

/* A life lost, and where the player was then. */
typedef struct FresaHit {
    int32_t tick; /* 0 if there has been none */
    int32_t x, y, facing, cause;
} FresaHit;

typedef struct FresaState {
    FresaRow x;
    FresaRow stride;           /* its pace, negative when it faces left */
    FresaRow walking;          /* all ones in WALK */
    int16_t slide[FRESA_MOST]; /* a slider's speed, negative to the left */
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
    FresaHit hit; /* the latest */
    int32_t shot_count;
    FresaShot shots[FRESA_MOST_SHOTS]; /* oldest first; last, so that copies can leave them out */
} FresaState;

/* The bytes at the start of a state that mean something. */
static inline size_t fresa_state_size(const FresaState *state) {
    return offsetof(FresaState, shots) + (size_t)state->shot_count * sizeof(FresaShot);
}

static inline void fresa_copy_state(FresaState *copy, const FresaState *state) {
    copy_bytes(copy, state, offsetof(FresaState, shots));
    for (int i = 0; i < state->shot_count; i++) copy->shots[i] = state->shots[i];
}

static inline int fresa_x(const FresaState *state, int fresa) {
    return state->x.of[fresa];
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
