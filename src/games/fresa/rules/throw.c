/* Choosing a target, winding up and releasing (F-THROW-2 to F-THROW-4, F-FLY-1). */
#include "games/fresa/rules/rules.h"

typedef struct Offset {
    int64_t x, y;
} Offset;

/* A squared distance, kept as a fraction so that ties are exact. */
typedef struct Fraction {
    Int128 over, under;
} Fraction;

/* From the holder's centre to a Fresa's or the player's. */
static Offset offset_to(const FresaGame *game, int target) {
    const FresaState *state = &game->state;
    int holder = state->ball.holder;
    bool is_player = target == FRESA_PLAYER;
    int x = is_player ? state->player.x : fresa_x(state, target);
    int y = is_player ? state->player.y - FRESA_HALF_HEIGHT : game->posts.y[target];
    return (Offset){x - fresa_x(state, holder), y - game->posts.y[holder]};
}

static int64_t dot(Offset a, Offset b) {
    return a.x * b.x + a.y * b.y;
}

/* From a point to the nearest part of a pass. */
static Fraction miss_squared(Offset pass, Offset point) {
    Offset beyond = {point.x - pass.x, point.y - pass.y};
    if (dot(pass, point) <= 0) return (Fraction){dot(point, point), 1};
    if (dot(pass, beyond) >= 0) return (Fraction){dot(beyond, beyond), 1};
    Int128 cross = pass.x * point.y - pass.y * point.x;
    return (Fraction){cross * cross, dot(pass, pass)};
}

/* The lower, the better the receiver suits `pass_to`. */
static Fraction unfitness(const FresaGame *game, int receiver) {
    Offset pass = offset_to(game, receiver);
    switch (game->plan->rules.pass_to) {
    case FRESA_PASS_NEAREST: return (Fraction){dot(pass, pass), 1};
    case FRESA_PASS_FARTHEST: return (Fraction){-dot(pass, pass), 1};
    default: return miss_squared(pass, offset_to(game, FRESA_PLAYER));
    }
}

static int fittest(const FresaGame *game, uint32_t ready) {
    int best = bits_first(ready);
    Fraction least = unfitness(game, best);
    FOR_EACH_BIT (receiver, ready & ~bit(best)) {
        Fraction own = unfitness(game, receiver);
        if (own.over * least.under >= least.over * own.under) continue;
        best = receiver;
        least = own;
    }
    return best;
}

/* F-THROW-2. */
static int choose_receiver(FresaGame *game, uint32_t ready) {
    int manner = game->plan->rules.pass_to;
    if (manner == FRESA_PASS_ACROSS_PLAYER && !game->plan->has_player) manner = FRESA_PASS_RANDOM;
    if (manner != FRESA_PASS_RANDOM) {
        fresa_fire(game, F_THROW_2_NEAREST + (manner - FRESA_PASS_NEAREST));
        return fittest(game, ready);
    }
    int receiver = fresa_pick(game, ready, game->fixed.pass_to);
    if (game->step) game->step->chance.pass_to = (int8_t)receiver;
    return receiver;
}

/* F-MOVE-4. */
void fresa_face_target(FresaGame *game, int fresa) {
    FresaState *state = &game->state;
    int target = state->target[fresa], facing = fresa_facing(state, fresa);
    if (target != FRESA_PLAYER && !bits_has(state->living, target)) return;
    int x = target == FRESA_PLAYER ? state->player.x : fresa_x(state, target);
    fresa_fire(game, F_MOVE_4);
    if (fresa_way(fresa_x(state, fresa), x, facing) == facing) return;
    fresa_fire(game, F_MOVE_4_TURN);
    state->stride.of[fresa] = -state->stride.of[fresa];
}

FRESA_RARE void fresa_try_throw(FresaGame *game) {
    const FresaState *state = &game->state;
    uint32_t ready = state->in[FRESA_WALK] & ~bit(state->ball.holder);
    fresa_fire(game, F_THROW_1);
    if (ready) {
        fresa_wind_up(game, choose_receiver(game, ready));
    } else if (fresa_may_aim_at_player(game)) {
        fresa_wind_up(game, FRESA_PLAYER);
    } else {
        FresaRule why = bits_count(state->living) > 1 ? F_RACE_5 : F_THROW_3_NO_TARGET;
        fresa_fire(game, F_THROW_3_NO_TARGET);
        TELL(game, FRESA_EVENT_NO_TARGET, why, game->state.tick, state->ball.holder);
    }
}

void fresa_wind_up(FresaGame *game, int target) {
    FresaState *state = &game->state;
    int holder = state->ball.holder;
    FresaRule why = target != FRESA_PLAYER          ? F_THROW_2
                    : bits_count(state->living) > 1 ? F_RACE_5_LOOSE
                                                    : F_THROW_3;
    if (why == F_RACE_5_LOOSE) fresa_fire(game, F_RACE_5);
    state->target[holder] = target;
    fresa_set_mode(game, holder, FRESA_WINDUP, game->plan->rules.windup);
    fresa_face_target(game, holder);
    TELL(game, FRESA_EVENT_WINDUP, why, game->state.tick, holder, target);
}

/* F-FLY-1. */
static void launch(FresaGame *game, int thrower, int target) {
    FresaState *state = &game->state;
    Offset way = offset_to(game, target);
    fresa_fire(game, F_FLY_1);
    if (!way.x && !way.y) {
        fresa_fire(game, F_FLY_1_ZERO_DISTANCE);
        way.x = fresa_facing(state, thrower);
    }

    state->ball = (FresaBall){
        .x = fresa_x(state, thrower),
        .y = game->posts.y[thrower],
        .flies = true,
        .holder = FRESA_NOBODY,
        .thrower = thrower,
        .target = target,
        .released = state->tick,
        .spoiled = -1,
        .passed = bit(thrower),
    };
    int length = fresa_aim_ball(&state->ball, (int)way.x, (int)way.y, game->plan->rules.ball_speed);
    state->releases++;
    TELL(game, FRESA_EVENT_RELEASE, F_THROW_4, game->state.tick, thrower, target,
         length / FRESA_PX);
}

/* F-THROW-4 and F-RACE-6. */
FRESA_RARE void fresa_release(FresaGame *game) {
    const FresaRules *rules = &game->plan->rules;
    int holder = game->state.ball.holder, target = game->state.target[holder];
    if (target != FRESA_PLAYER && game->state.mode[target] != FRESA_WALK) {
        TELL(game, FRESA_EVENT_TARGET_LOST, F_RACE_6, game->state.tick, holder, target,
             game->state.mode[target]);
        fresa_set_mode(game, holder, FRESA_WALK, 0);
        return;
    }
    launch(game, holder, target);
    fresa_set_mode(game, holder, FRESA_THROW, rules->recover);
    game->cells[target == FRESA_PLAYER ? FRESA_AIMED_THROWS : FRESA_PASSES]++;
    if (target == FRESA_PLAYER) return;
    fresa_count_pass(game, FRESA_LANE_PASSES);
    fresa_fire(game, F_THROW_4_WAIT);
    fresa_set_mode(game, target, FRESA_WAIT, rules->wait);
}
