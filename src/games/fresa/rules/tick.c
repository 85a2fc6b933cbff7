/* One tick, in the order of F-ARENA-3. */
#include "games/fresa/rules/rules.h"

/* F-ARENA-4. */
static void test_end(FresaGame *game) {
    static const FresaRule rule_of[] = {F_ARENA_4_CLEAR, F_ARENA_4_LOSS, F_ARENA_4_TIMEOUT};
    FresaState *state = &game->state;
    bool lost = !state->player.lives, cleared = !state->living && !state->ball.flies;
    if (!lost && !cleared && state->tick < game->plan->rules.time_limit) return;
    state->outcome = lost ? FRESA_LOSS : cleared ? FRESA_CLEAR : FRESA_TIMEOUT;
    fresa_fire(game, F_ARENA_4);
    if (lost && cleared) fresa_fire_case(game, F_RACE_11, F_RACE_11_LOSS);
    TELL(game, FRESA_EVENT_END, rule_of[state->outcome], game->state.tick, state->outcome);
}

static int sooner(const FresaState *state, int soonest, int timer) {
    return timer > state->tick && timer < soonest ? timer : soonest;
}

static void find_next_timer(FresaGame *game) {
    const FresaState *state = &game->state;
    int soonest = game->plan->rules.time_limit;
    if (state->ball_doing == FRESA_BALL_STALLED)
        soonest = sooner(state, soonest, state->ball_doing_since + FRESA_LONG_STALL);
    FOR_EACH_BIT (fresa, state->living & ~state->in[FRESA_WALK] & ~state->in[FRESA_WINDUP])
        soonest = sooner(state, soonest, state->mode_ends[fresa]);
    game->next_timer = soonest;
}

/* Only a change of mode, of the ball's hands or of lives, or a timer, gives this any work. */
FRESA_RARE static void settle(FresaGame *game) {
    fresa_reassign_ball(game);
    fresa_count_progress(game);
    test_end(game);
    find_next_timer(game);
    game->unsettled = false;
}

void fresa_resume(FresaGame *game) {
    game->has_fast_bodies = fresa_has_fast_bodies(&game->plan->rules);
    fresa_level_player(game);
    find_next_timer(game);
    game->unsettled = true;
}

static void move_bodies(FresaGame *game, const FresaInput *input) {
    const FresaState *state = &game->state;
    if (game->plan->has_player) fresa_move_player(game, input);
    if (state->shot_count | state->in[FRESA_FROZEN] | state->in[FRESA_SLIDING])
        fresa_move_ice(game);
    fresa_take_turns(game);
}

FRESA_RARE static void move_fast_bodies(FresaGame *game, const FresaInput *input) {
    if (game->plan->has_player) fresa_move_fast_player(game, input);
    fresa_move_ice(game);
    fresa_take_fast_turns(game);
}

void fresa_tick(FresaGame *game, const FresaInput *input) {
    FresaState *state = &game->state;
    if (FRESA_SELDOM(++state->tick >= game->next_timer)) fresa_run_timers(game);
    if (FRESA_SELDOM(game->has_fast_bodies))
        move_fast_bodies(game, input);
    else
        move_bodies(game, input);
    if (state->ball.flies) fresa_move_ball(game);
    if (FRESA_SELDOM(fresa_touching_player(game, state->healthy)))
        fresa_touch_player(game, FRESA_BY_BODY);
    if (FRESA_SELDOM(game->unsettled)) settle(game);
    game->whys |= 1U << input->why;
}
