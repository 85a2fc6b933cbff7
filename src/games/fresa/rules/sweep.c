/* F-ARENA-1 for bodies. One that moves far enough in a tick to step over something is put back
 * along its way, and tested there against the rest as they stand. */
#include "games/fresa/rules/rules.h"

/* With one part of a shot's move, a step this long spans a shot and a body. A rise or fall this
 * long does the same to the ball. */
enum {
    LONG_STEP = 2 * (FRESA_HALF_WIDTH + FRESA_HALF_SHOT) - FRESA_LONGEST_PART,
    LONG_LEAP = 2 * (FRESA_HALF_HEIGHT + FRESA_HALF_BALL) - FRESA_LONGEST_PART,
};

bool fresa_has_fast_bodies(const FresaRules *rules) {
    return fresa_pace(rules, FRESA_MOST_THAWS) >= LONG_STEP || rules->player_speed >= LONG_STEP ||
           rules->jump >= LONG_LEAP || rules->fall_max >= LONG_LEAP;
}

/* The player goes round a block's corner, so it meets nothing while its line cuts through one. */
static void meet_player(FresaGame *game) {
    const FresaPlayer *player = &game->state.player;
    if (fresa_in_block(&game->plan->level.terrain, player->x, player->y - FRESA_HALF_HEIGHT,
                       FRESA_HALF_WIDTH, FRESA_HALF_HEIGHT))
        return;
    fresa_level_player(game);
    fresa_kick_frozen(game);
    if (game->state.ball.flies) fresa_ball_meets_player(game);
    if (fresa_touching_player(game, game->state.healthy)) fresa_touch_player(game, FRESA_BY_BODY);
}

/* A hit ends the sweep, since the player has then restarted. */
static void sweep_player(FresaGame *game, const FresaPlayer *from) {
    FresaPlayer *player = &game->state.player;
    int across = player->x - from->x, down = player->y - from->y;
    if (abs(across) < LONG_STEP && abs(down) < LONG_LEAP) return;
    int parts = fresa_parts(game, abs(across) > abs(down) ? abs(across) : abs(down));
    for (int part = 1; part <= parts && player->lives == from->lives; part++) {
        player->x = from->x + fresa_part_way(across, part, parts);
        player->y = from->y + fresa_part_way(down, part, parts);
        meet_player(game);
    }
}

FRESA_RARE void fresa_move_fast_player(FresaGame *game, const FresaInput *input) {
    const FresaPlayer from = game->state.player;
    fresa_move_player(game, input);
    sweep_player(game, &from);
}

/* A ball released in this tick was not yet there while its receiver walked. */
static void meet_fresa(FresaGame *game, int fresa) {
    const FresaState *state = &game->state;
    fresa_walk_into_shots(game, fresa);
    if (state->ball.flies && state->ball.released < state->tick)
        fresa_ball_meets_fresas(game, bit(fresa));
    if (fresa_touching_player(game, state->healthy & bit(fresa)))
        fresa_touch_player(game, FRESA_BY_BODY);
}

/* Ice ends the sweep, and leaves the Fresa where it was met. */
static void sweep_fresa(FresaGame *game, int fresa, int from) {
    FresaState *state = &game->state;
    int step = state->x.of[fresa] - from;
    if (abs(step) < LONG_STEP) return;
    int parts = fresa_parts(game, abs(step));
    for (int part = 1; part <= parts && bits_has(state->healthy, fresa); part++) {
        state->x.of[fresa] = from + fresa_part_way(step, part, parts);
        meet_fresa(game, fresa);
    }
}

FRESA_RARE void fresa_take_fast_turns(FresaGame *game) {
    const FresaRow from = game->state.x;
    fresa_take_turns(game);
    FOR_EACH_BIT (fresa, game->state.healthy) sweep_fresa(game, fresa, from.of[fresa]);
}
