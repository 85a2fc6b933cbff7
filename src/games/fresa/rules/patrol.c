/* The Fresas' turns, in the order of their indexes (F-ARENA-3). Walkers do not affect each other,
 * so all those between two that have something else to do step at once, in vector lanes. */
#include "games/fresa/rules/rules.h"

/* F-BLOCK-2, for the Fresas that have just turned round. */
FRESA_RARE static void note_turns_at_blocks(FresaGame *game, uint32_t turned) {
    FOR_EACH_BIT (fresa, turned) {
        const FresaPlatform *ground =
            &game->plan->level.terrain.platforms[game->posts.platform[fresa]];
        if (ground->ends[game->state.stride.of[fresa] < 0] == FRESA_END_BLOCK)
            fresa_fire(game, F_BLOCK_2);
    }
}

/* F-MOVE-1, for the walkers among the lanes that are set. */
static void walk(FresaGame *game, int v, WideLanes chosen) {
    FresaState *state = &game->state;
    WideLanes step = state->stride.vectors[v] & state->walking.vectors[v] & chosen;
    WideLanes next = state->x.vectors[v] + step;
    WideLanes left = game->posts.left.vectors[v], right = game->posts.right.vectors[v];
    if (__builtin_expect(lanes_any((Lanes)((next < left) | (next > right))), 0)) {
        WideLanes turns = ((step < 0) & (next < left)) | ((step > 0) & (next > right));
        state->stride.vectors[v] = (state->stride.vectors[v] ^ turns) - turns;
        next -= step & turns;
        if (lanes_any((Lanes)turns)) fresa_fire(game, F_MOVE_1_TURN);
        if (game->plan->level.terrain.has_blocks)
            note_turns_at_blocks(game, wide_lanes_set(turns) << v * WIDE_LANES);
    }
    state->x.vectors[v] = next;
}

static void walk_all(FresaGame *game) {
    game->walkers |= game->state.in[FRESA_WALK];
    walk(game, 0, ~(WideLanes){0});
    for (int v = 1; v < game->posts.vectors; v++) walk(game, v, ~(WideLanes){0});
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
    if (!bits_has(state->in[FRESA_WALK], state->ball.holder) ||
        state->tick < state->cooldown_ends || state->tick < rules->peace)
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
    if (holder_tries(game)) busy |= bit(state->ball.holder);
    if (!busy) {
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
