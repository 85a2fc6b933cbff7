/* A Fresa's changes of mode: by its timers, and by being frozen, stunned or killed. */
#include "games/fresa/rules/rules.h"

/* The mode lasts for `ticks`, or with 0 until something ends it. */
FRESA_RARE void fresa_set_mode(FresaGame *game, int fresa, FresaMode mode, int ticks) {
    FresaState *state = &game->state;
    FresaMode old = state->mode[fresa];
    FresaStep *step = game->step;
    if (step && old != mode && step->change_count < FRESA_MOST_CHANGES)
        step->changes[step->change_count++] = (FresaChange){fresa, old, mode};
    if (old == FRESA_WALK && mode != FRESA_WALK) fresa_fire(game, F_MOVE_2);
    if (old != FRESA_WALK && mode == FRESA_WALK) fresa_fire_case(game, F_MOVE_2, F_MOVE_2_RESUME);
    state->mode[fresa] = mode;
    state->mode_ends[fresa] = ticks ? state->tick + ticks : 0;
    state->walking.of[fresa] = mode == FRESA_WALK ? -1 : 0;
    state->in[old] &= ~bit(fresa);
    state->in[mode] |= bit(fresa);
    state->healthy = (state->healthy & ~bit(fresa)) | (mode < FRESA_STUNNED ? bit(fresa) : 0);
    state->living &= ~state->in[FRESA_DEAD];
    game->unsettled = game->has_news = true;
}

/* F-ICE-4. */
static void thaw(FresaGame *game, int fresa) {
    FresaState *state = &game->state;
    bool angrier = state->thaws[fresa] < FRESA_MOST_THAWS;
    fresa_fire_case(game, F_ICE_4, angrier ? F_ICE_4_ANGER : F_ICE_4_LIMIT);
    state->thaws[fresa] += angrier;
    int pace = fresa_pace(&game->plan->rules, state->thaws[fresa]);
    state->stride.of[fresa] = fresa_facing(state, fresa) * pace;
    TELL(game, FRESA_EVENT_THAW, F_ICE_4, game->state.tick, fresa, pace);
}

/* A wind-up is left for the Fresa's own turn, so that ice can beat the release (F-RACE-11). */
FRESA_RARE void fresa_run_timers(FresaGame *game) {
    FresaState *state = &game->state;
    game->unsettled = true;
    FOR_EACH_BIT (fresa, state->living & ~state->in[FRESA_WALK] & ~state->in[FRESA_WINDUP]) {
        if (state->mode_ends[fresa] != state->tick) continue;
        FresaMode mode = state->mode[fresa];
        fresa_fire(game, F_ARENA_3);
        if (mode == FRESA_FROZEN) thaw(game, fresa);
        if (mode == FRESA_STUNNED)
            TELL(game, FRESA_EVENT_RECOVER, F_MOVE_2, game->state.tick, fresa);
        if (mode == FRESA_WAIT) {
            fresa_fire(game, F_THROW_4);
            TELL(game, FRESA_EVENT_GIVE_UP, F_THROW_4_GAVE_UP, game->state.tick, fresa);
        }
        fresa_set_mode(game, fresa, FRESA_WALK, 0);
    }
}

static bool is_receiver(const FresaState *state, int fresa) {
    return state->ball.flies && state->ball.target == fresa;
}

/* What freezing, stunning and death have in common. */
static void interrupt(FresaGame *game, int fresa) {
    FresaState *state = &game->state;
    if (state->mode[fresa] == FRESA_WINDUP && state->mode_ends[fresa] == state->tick)
        fresa_fire_case(game, F_RACE_11, F_RACE_11_RELEASE);
    if (is_receiver(state, fresa) && bits_has(state->healthy, fresa))
        state->ball.spoiled = state->tick;
}

static void disable(FresaGame *game, int fresa, FresaMode mode, int ticks) {
    FresaState *state = &game->state;
    interrupt(game, fresa);
    if (bits_has(state->healthy & ~state->in[FRESA_WALK], fresa))
        fresa_fire_case(game, F_ICE_4, F_ICE_4_CANCEL);
    if (is_receiver(state, fresa)) fresa_fire(game, F_RACE_1);
    if (state->ball.holder == fresa) fresa_fire(game, F_RACE_3);
    if (state->mode[fresa] == FRESA_WINDUP) fresa_fire(game, F_RACE_3_WINDUP);
    fresa_set_mode(game, fresa, mode, ticks);
}

FRESA_RARE void fresa_freeze(FresaGame *game, int fresa) {
    TELL(game, FRESA_EVENT_FREEZE, F_ICE_1, game->state.tick, fresa, game->state.mode[fresa]);
    disable(game, fresa, FRESA_FROZEN, game->plan->rules.freeze);
}

/* Stunning one that is stunned starts its timer again. */
FRESA_RARE void fresa_stun(FresaGame *game, int fresa) {
    if (game->state.mode[fresa] != FRESA_STUNNED)
        TELL(game, FRESA_EVENT_STUN, F_ICE_3_STUN, game->state.tick, fresa,
             game->state.mode[fresa]);
    disable(game, fresa, FRESA_STUNNED, game->plan->rules.stun);
}

FRESA_RARE void fresa_kill(FresaGame *game, int fresa) {
    FresaState *state = &game->state;
    FresaBall *ball = &state->ball;
    interrupt(game, fresa);
    if (state->mode[fresa] == FRESA_WINDUP) fresa_fire(game, F_RACE_4);
    if (is_receiver(state, fresa)) fresa_fire_case(game, F_RACE_2, F_RACE_2_RECEIVER);
    if (ball->flies && ball->thrower == fresa) fresa_fire_case(game, F_RACE_2, F_RACE_2_THROWER);
    fresa_set_mode(game, fresa, FRESA_DEAD, 0);
    state->slide[fresa] = 0;
    game->cells[FRESA_KILLS]++;
    TELL(game, FRESA_EVENT_DEATH, NO_RULE, game->state.tick, fresa, bits_count(state->living));
    if (ball->flies && !state->living) fresa_fire(game, F_RACE_9);
    if (ball->holder != fresa) return;
    ball->holder = FRESA_NOBODY;
    fresa_fire(game, F_BALL_4);
    if (!state->living) fresa_fire(game, F_BALL_4_LAST);
}
