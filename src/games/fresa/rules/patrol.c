/* The Fresas' turns, in the order of their indexes (F-ARENA-3). Walkers do not affect each other,
 * so all those between two that have something else to do step at once, in vector lanes. */
#include "games/fresa/rules/rules.h"

/* F-MOVE-1, for the walkers among the lanes that are set. Turns come too seldom for a processor to
 * foresee, so there is no branch on them. */
static void walk(FresaGame *game, int v, WideLanes chosen) {
    FresaState *state = &game->state;
    WideLanes step = state->stride.vectors[v] & state->walking.vectors[v] & chosen;
    WideLanes next = state->x.vectors[v] + step;
    WideLanes at_left = (step < 0) & (next < game->posts.left.vectors[v]),
              at_right = (step > 0) & (next > game->posts.right.vectors[v]);
    WideLanes turns = at_left | at_right;
    state->stride.vectors[v] = (state->stride.vectors[v] ^ turns) - turns;
    state->x.vectors[v] = next - (step & turns);
    game->turns |= (wide_lanes_set(at_left) | wide_lanes_set(at_right) << FRESA_MOST)
                   << v * WIDE_LANES;
}

static void walk_all(FresaGame *game) {
    game->walkers |= game->state.in[FRESA_WALK];
    walk(game, 0, ~(WideLanes){0});
    for (int v = 1; FRESA_SELDOM(v < game->posts.vectors); v++) walk(game, v, ~(WideLanes){0});
}

static void walk_from(FresaGame *game, int first, int end) {
    static const FresaRow index = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};
    game->walkers |= game->state.in[FRESA_WALK] & (bit(end) - bit(first));
    for (int v = 0; v < game->posts.vectors; v++)
        walk(game, v, (index.vectors[v] >= first) & (index.vectors[v] < end));
}

/* F-THROW-1. */
static bool holder_tries(FresaGame *game) {
    const FresaState *state = &game->state;
    const FresaRules *rules = &game->plan->rules;
    if (state->tick < state->cooldown_ends || state->tick < rules->peace ||
        !bits_has(state->in[FRESA_WALK], state->ball.holder))
        return false;
    bool tries = game->fixed.tries == FRESA_UNDRAWN ? rng_chance(&game->dice, rules->throw_chance)
                                                    : game->fixed.tries;
    if (game->step) game->step->chance.tries = (int8_t)tries;
    return tries;
}

/* False if it has nothing to do but walk after all. */
static bool take_turn(FresaGame *game, int fresa) {
    FresaState *state = &game->state;
    if (state->mode[fresa] == FRESA_WALK) {
        fresa_try_throw(game);
        return state->mode[fresa] != FRESA_WALK;
    }
    fresa_face_target(game, fresa);
    if (state->mode[fresa] == FRESA_WINDUP && state->mode_ends[fresa] == state->tick)
        fresa_release(game);
    return true;
}

void fresa_take_turns(FresaGame *game) {
    FresaState *state = &game->state;
    uint32_t busy = state->in[FRESA_WINDUP] | state->in[FRESA_THROW];
    if (FRESA_SELDOM(holder_tries(game))) busy |= bit(state->ball.holder);
    if (!FRESA_SELDOM(busy)) {
        walk_all(game);
        return;
    }
    int next = 0;
    FOR_EACH_BIT (fresa, busy) {
        walk_from(game, next, fresa);
        next = fresa + take_turn(game, fresa);
    }
    walk_from(game, next, FRESA_MOST);
}
