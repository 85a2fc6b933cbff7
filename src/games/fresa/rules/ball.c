/* The ball's flight: move, hit, catch, expire (F-ARENA-3); and who gets it when it is lost. */
#include "games/fresa/rules/rules.h"

void fresa_hold_ball(FresaGame *game, int fresa) {
    FresaState *state = &game->state;
    fresa_fire(game, F_BALL_1);
    state->ball.holder = fresa;
    state->cooldown_ends = state->tick + game->plan->rules.cooldown;
    game->unsettled = true;
}

static bool is_last_move(const FresaGame *game) {
    return game->state.tick - game->state.ball.released + 1 >= game->plan->rules.ball_life;
}

/* F-CATCH-1. */
static void catch_ball(FresaGame *game) {
    FresaState *state = &game->state;
    FresaBall *ball = &state->ball;
    if (state->mode[ball->target] == FRESA_WALK) fresa_fire(game, F_CATCH_1_WALKING);
    if (ball->bounced) fresa_fire(game, F_CATCH_1_BOUNCED);
    if (ball->spoiled >= 0) fresa_fire_case(game, F_RACE_1, F_RACE_1_RECOVERED);
    if (is_last_move(game)) fresa_fire_case(game, F_RACE_11, F_RACE_11_EXPIRY);
    ball->flies = false;
    state->catches++;
    fresa_set_mode(game, ball->target, FRESA_WALK, 0);
    fresa_hold_ball(game, ball->target);
    game->cells[FRESA_PASSES_CAUGHT]++;
    game->cells[FRESA_PASSES_ENDED]++;
    if (++game->rally > game->cells[FRESA_LONGEST_RALLY])
        game->cells[FRESA_LONGEST_RALLY] = game->rally;
    TELL(game, FRESA_EVENT_CATCH, F_CATCH_1, game->state.tick, ball->target);
}

/* F-RACE-1 and F-CATCH-2. Each is noted once a flight. */
static void pass_through(FresaGame *game, int fresa) {
    FresaState *state = &game->state;
    FresaBall *ball = &state->ball;
    bool is_receiver = fresa == ball->target;
    if (is_receiver && ball->spoiled == state->tick)
        fresa_fire_case(game, F_RACE_11, F_RACE_11_CATCH);
    if (bits_has(ball->passed | state->in[FRESA_DEAD], fresa)) return;
    ball->passed |= bit(fresa);
    FresaRule rule = is_receiver ? F_RACE_1_PASSED : F_CATCH_2;
    if (is_receiver) fresa_fire(game, F_RACE_1);
    TELL(game, FRESA_EVENT_PASS_THROUGH, rule, game->state.tick, fresa, state->mode[fresa]);
}

FRESA_RARE static void meet_fresas(FresaGame *game, uint32_t met) {
    uint32_t catcher = met & game->state.healthy & bit(game->state.ball.target);
    FOR_EACH_BIT (fresa, met & ~catcher) pass_through(game, fresa);
    if (catcher) catch_ball(game);
}

/* F-RACE-8: what would have passed the edge is folded back. */
static void reflect(int32_t *at, int32_t *speed, int size) {
    int edge = fresa_clamp(*at, FRESA_HALF_BALL, size - FRESA_HALF_BALL);
    if (edge == *at) return;
    *speed = *at < edge ? abs(*speed) : -abs(*speed);
    *at = 2 * edge - *at;
}

static void note_bounce(FresaGame *game, FresaRule rule) {
    FresaBall *ball = &game->state.ball;
    ball->bounced = game->has_news = true;
    TELL(game, FRESA_EVENT_BOUNCE, rule, game->state.tick, ball->x / FRESA_PX, ball->y / FRESA_PX);
}

FRESA_RARE static void bounce_off_edges(FresaGame *game) {
    const FresaTerrain *terrain = &game->plan->level.terrain;
    FresaBall *ball = &game->state.ball;
    reflect(&ball->x, &ball->dx, terrain->width);
    reflect(&ball->y, &ball->dy, terrain->height);
    note_bounce(game, F_RACE_8);
}

static bool is_in_block(const FresaGame *game) {
    const FresaBall *ball = &game->state.ball;
    return fresa_in_block(&game->plan->level.terrain, ball->x, ball->y, FRESA_HALF_BALL,
                          FRESA_HALF_BALL);
}

/* Moves the ball along one axis, and folds back what would be inside a block. A part is no longer
 * than the room that the ball has in a gap of one cell, so the fold cannot end in another. */
static bool bounces_along(FresaGame *game, int32_t *at, int32_t *speed, int move) {
    *at += move;
    if (!is_in_block(game)) return false;
    int edge = move > 0 ? (*at + FRESA_HALF_BALL - 1) / FRESA_CELL * FRESA_CELL - FRESA_HALF_BALL
                        : ((*at - FRESA_HALF_BALL) / FRESA_CELL + 1) * FRESA_CELL + FRESA_HALF_BALL;
    *at = 2 * edge - *at;
    *speed = -*speed;
    return true;
}

/* F-BLOCK-5. */
FRESA_RARE static void move_among_blocks(FresaGame *game, int dx, int dy) {
    FresaBall *ball = &game->state.ball;
    if (!game->plan->rules.blocks_bounce) {
        ball->x += dx;
        ball->y += dy;
        if (is_in_block(game)) fresa_fire_case(game, F_BLOCK_5, F_BLOCK_5_THROUGH);
        return;
    }
    bool across = bounces_along(game, &ball->x, &ball->dx, dx);
    if (!bounces_along(game, &ball->y, &ball->dy, dy) && !across) return;
    fresa_fire(game, F_BLOCK_5);
    note_bounce(game, F_BLOCK_5_BOUNCE);
}

static bool is_inside(int at, int size) {
    return (unsigned)(at - FRESA_HALF_BALL) <= (unsigned)(size - 2 * FRESA_HALF_BALL);
}

static bool touches_player(const FresaState *state) {
    const FresaBall *ball = &state->ball;
    int across = abs(ball->x - state->player.x);
    int down = abs(ball->y - (state->player.y - FRESA_HALF_HEIGHT));
    return fresa_max(across - FRESA_HALF_WIDTH, down - FRESA_HALF_HEIGHT) < FRESA_HALF_BALL;
}

void fresa_ball_meets_player(FresaGame *game) {
    const FresaBall *ball = &game->state.ball;
    if (game->plan->has_player && touches_player(&game->state))
        fresa_touch_player(game, ball->bounced                  ? FRESA_BY_BOUNCE
                                 : ball->target == FRESA_PLAYER ? FRESA_BY_THROW
                                                                : FRESA_BY_PASS);
}

void fresa_ball_meets_fresas(FresaGame *game, uint32_t among) {
    const FresaBall *ball = &game->state.ball;
    uint32_t met = fresa_touching(game, among, ball->x, ball->y, FRESA_HALF_BALL, FRESA_HALF_BALL);
    if (met) meet_fresas(game, met);
}

static void move_by(FresaGame *game, int dx, int dy) {
    const FresaTerrain *terrain = &game->plan->level.terrain;
    FresaBall *ball = &game->state.ball;
    if (terrain->has_blocks) {
        move_among_blocks(game, dx, dy);
    } else {
        ball->x += dx;
        ball->y += dy;
    }
    if (!is_inside(ball->x, terrain->width) || !is_inside(ball->y, terrain->height))
        bounce_off_edges(game);
    fresa_ball_meets_player(game);
    fresa_ball_meets_fresas(game, (game->state.living & ~ball->passed) | bit(ball->target));
}

FRESA_RARE static void move_in_parts(FresaGame *game, int parts) {
    const FresaBall *ball = &game->state.ball;
    for (int part = 1; part <= parts && ball->flies; part++)
        move_by(game, ball->dx * part / parts - ball->dx * (part - 1) / parts,
                ball->dy * part / parts - ball->dy * (part - 1) / parts);
}

/* F-FLY-2. */
FRESA_RARE void fresa_expire_ball(FresaGame *game) {
    FresaState *state = &game->state;
    state->ball.flies = false;
    state->expiries++;
    game->cells[FRESA_PASSES_ENDED] += state->ball.target != FRESA_PLAYER;
    game->unsettled = true;
    TELL(game, FRESA_EVENT_EXPIRE, F_FLY_2, game->state.tick, 0);
}

void fresa_move_ball(FresaGame *game) {
    const FresaBall *ball = &game->state.ball;
    int parts = fresa_parts(game, game->plan->rules.ball_speed);
    if (parts == 1)
        move_by(game, ball->dx, ball->dy);
    else
        move_in_parts(game, parts);
    fresa_count_flight(game);
    if (is_last_move(game) && ball->flies) fresa_expire_ball(game);
}

/* F-BALL-3, which also serves F-BALL-4. */
void fresa_reassign_ball(FresaGame *game) {
    FresaState *state = &game->state;
    if (state->ball.flies || state->ball.holder != FRESA_NOBODY || !state->living) return;
    int heir = fresa_pick(game, state->living, game->fixed.ball_to);
    if (game->step) game->step->chance.ball_to = (int8_t)heir;
    if (!bits_has(state->healthy, heir)) fresa_fire(game, F_BALL_3_UNHEALTHY);
    fresa_hold_ball(game, heir);
    game->rally = 0;
    TELL(game, FRESA_EVENT_GIVE_BALL, F_BALL_3, game->state.tick, heir, state->mode[heir]);
}
