/* Shots, kicks and slides (F-ICE-1 to F-ICE-3). */
#include "games/fresa/rules/rules.h"

enum { KILLING_SPEED = 4 * FRESA_PX, SLOWEST_SLIDE = 2 * FRESA_PX, PERCENT_KEPT = 97 };

static uint32_t exposed(const FresaState *state) {
    return state->healthy | state->in[FRESA_STUNNED];
}

FRESA_RARE static void freeze_first(FresaGame *game, uint32_t met) {
    int fresa = bits_first(met);
    if (bits_count(met) > 1) fresa_fire(game, F_ICE_1_TIE);
    if (game->state.mode[fresa] == FRESA_STUNNED) fresa_fire(game, F_ICE_1_STUNNED);
    game->cells[FRESA_FREEZES]++;
    fresa_freeze(game, fresa);
}

/* A shot has frozen nothing: `why` is F_ICE_1_MISS or F_BLOCK_3. */
FRESA_RARE void fresa_end_shot(FresaGame *game, FresaRule why) {
    fresa_fire(game, F_ICE_1_MISS);
    TELL(game, why == F_BLOCK_3 ? FRESA_EVENT_SHOT_BLOCKED : FRESA_EVENT_MISS, why,
         game->state.tick, 0);
}

/* Whether a shot is spent on a Fresa or a block when it gets to x. */
static bool is_stopped_at(FresaGame *game, int x, int y) {
    const FresaTerrain *terrain = &game->plan->level.terrain;
    if (x < -FRESA_CELL || x > terrain->width + FRESA_CELL) return false;
    uint32_t met =
        fresa_touching(game, exposed(&game->state), x, y, FRESA_HALF_SHOT, FRESA_HALF_SHOT);
    if (met)
        freeze_first(game, met);
    else if (fresa_in_block(terrain, x, y, FRESA_HALF_SHOT, FRESA_HALF_SHOT))
        fresa_end_shot(game, F_BLOCK_3);
    else
        return false;
    return true;
}

FRESA_RARE static bool is_stopped_on_the_way(FresaGame *game, const FresaShot *shot, int move) {
    for (int part = 1, parts = fresa_parts(game, abs(move)); part < parts; part++)
        if (is_stopped_at(game, shot->x + fresa_part_way(move, part, parts), shot->y)) return true;
    return false;
}

/* False when the shot is spent. */
static bool move_shot(FresaGame *game, FresaShot *shot) {
    int speed = game->plan->rules.shot_speed, move = fresa_clamp(shot->reach, -speed, speed);
    if (FRESA_SELDOM(speed > FRESA_LONGEST_PART) && is_stopped_on_the_way(game, shot, move))
        return false;
    if (is_stopped_at(game, shot->x + move, shot->y)) return false;
    shot->x += move;
    shot->reach -= move;
    if (shot->reach && shot->x > 0 && shot->x < game->plan->level.terrain.width) return true;
    fresa_end_shot(game, F_ICE_1_MISS);
    return false;
}

static void move_shots(FresaGame *game) {
    FresaState *state = &game->state;
    int kept = 0;
    for (int i = 0; i < state->shot_count; i++) {
        if (!move_shot(game, &state->shots[i])) continue;
        if (kept != i) state->shots[kept] = state->shots[i];
        kept++;
    }
    state->shot_count = kept;
}

/* The oldest shot that this Fresa touches freezes it. */
void fresa_walk_into_shots(FresaGame *game, int fresa) {
    FresaState *state = &game->state;
    for (int i = 0; i < state->shot_count; i++) {
        FresaShot *shot = &state->shots[i];
        if (!fresa_touching(game, bit(fresa), shot->x, shot->y, FRESA_HALF_SHOT, FRESA_HALF_SHOT))
            continue;
        memmove(shot, shot + 1, (size_t)(--state->shot_count - i) * sizeof *shot);
        freeze_first(game, bit(fresa));
        return;
    }
}

FRESA_RARE static void kick(FresaGame *game, int fresa) {
    int way = game->state.player.facing;
    fresa_set_mode(game, fresa, FRESA_SLIDING, 0);
    game->state.slide[fresa] = way * game->plan->rules.kick_speed;
    game->cells[FRESA_KICKS]++;
    TELL(game, FRESA_EVENT_KICK, F_ICE_2, game->state.tick, fresa, way);
}

FRESA_RARE static void strike(FresaGame *game, int slider, int struck) {
    int speed = abs(game->state.slide[slider]);
    FresaRule rule = speed >= KILLING_SPEED ? F_ICE_3_KILL : F_ICE_3_STUN;
    fresa_fire_case(game, F_ICE_3, rule);
    if (rule == F_ICE_3_KILL || game->state.mode[struck] != FRESA_STUNNED)
        TELL(game, FRESA_EVENT_STRIKE, rule, game->state.tick, slider, struck, speed);
    if (rule == F_ICE_3_KILL)
        fresa_kill(game, struck);
    else
        fresa_stun(game, struck);
}

FRESA_RARE static void end_slide(FresaGame *game, int slider, bool at_end, int way) {
    const FresaPlatform *ground =
        &game->plan->level.terrain.platforms[game->posts.platform[slider]];
    FresaEnd end = ground->ends[way >= 0];
    fresa_fire_case(game, F_ICE_2, !at_end ? F_ICE_2_SPENT : end ? F_ICE_2_WALL : F_ICE_2_EDGE);
    if (at_end && end == FRESA_END_BLOCK) fresa_fire(game, F_BLOCK_4);
    fresa_kill(game, slider);
}

/* A slider that would pass the end goes as far as the end, striking what it meets, and dies. */
static void slide(FresaGame *game, int slider) {
    FresaState *state = &game->state;
    int speed = state->slide[slider], from = fresa_x(state, slider);
    int left = game->posts.left.of[slider], right = game->posts.right.of[slider];
    int to = fresa_clamp(from + speed, left < from ? left : from, right > from ? right : from);
    int parts = fresa_parts(game, abs(to - from));
    for (int part = 1; part <= parts; part++) {
        int x = from + fresa_part_way(to - from, part, parts);
        FOR_EACH_BIT (struck, fresa_touching(game, exposed(state), x, game->posts.y[slider],
                                             FRESA_HALF_WIDTH, FRESA_HALF_HEIGHT))
            strike(game, slider, struck);
    }
    state->x.of[slider] = to;
    state->slide[slider] = speed * PERCENT_KEPT / 100;
    if (to != from + speed || abs(state->slide[slider]) < SLOWEST_SLIDE)
        end_slide(game, slider, to != from + speed, speed);
}

void fresa_kick_frozen(FresaGame *game) {
    FOR_EACH_BIT (fresa, fresa_touching_player(game, game->state.in[FRESA_FROZEN]))
        kick(game, fresa);
}

void fresa_move_ice(FresaGame *game) {
    FresaState *state = &game->state;
    if (state->shot_count) move_shots(game);
    if (state->in[FRESA_FROZEN]) fresa_kick_frozen(game);
    FOR_EACH_BIT (slider, state->in[FRESA_SLIDING]) slide(game, slider);
}
