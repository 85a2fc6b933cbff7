/* Where the Fresas and the ball will be, going on as they were last seen.
 *
 * This is how the script leads what it sees late. It knows how long a Fresa stands or stays frozen,
 * that a patrol turns at its ends and that the ball bounces off the room's edges. It cannot know
 * when the holder will stop to throw, or to which Fresa: that is news, and comes `reaction` ticks
 * late. */
#include "bots/fresa/script.h"

/* Where a point is after going back and forth between two edges. */
static int folded(int at, int size) {
    int room = size - 2 * FRESA_HALF_BALL, along = at - FRESA_HALF_BALL;
    if (along >= 0 && along <= room) return at;
    along = abs(along) % (2 * room);
    return FRESA_HALF_BALL + (along <= room ? along : 2 * room - along);
}

/* The tick in which a straight pass reaches a receiver that waits for it, or FRESA_NEVER. */
static int catch_tick(const FresaView *view) {
    const FresaSight *seen = view->seen;
    const FresaBall *ball = &seen->ball;
    if (ball->bounced || ball->target >= FRESA_MOST || seen->mode[ball->target] != FRESA_WAIT)
        return FRESA_NEVER;
    int across = abs(seen->x.of[ball->target] - ball->x) - FRESA_HALF_WIDTH - FRESA_HALF_BALL;
    int down = abs(view->posts->y[ball->target] - ball->y) - FRESA_HALF_HEIGHT - FRESA_HALF_BALL;
    return seen->tick + 1 +
           fresa_max(fresa_max(across, 0) / fresa_max(abs(ball->dx), 1),
                     fresa_max(down, 0) / fresa_max(abs(ball->dy), 1));
}

/* Where it goes after a bounce off a block is left to be seen. */
static int until_a_block(const FresaView *view, int until) {
    enum { FURTHEST_AHEAD = 160 };
    const FresaSight *seen = view->seen;
    int x = seen->ball.x, y = seen->ball.y;
    for (int tick = seen->tick + 1; tick < until && tick < seen->tick + FURTHEST_AHEAD; tick++) {
        x += seen->ball.dx;
        y += seen->ball.dy;
        if (fresa_in_block(view->terrain, x, y, FRESA_HALF_BALL, FRESA_HALF_BALL)) return tick;
    }
    return until;
}

static FresaPatrol patrol_of(const FresaView *view, int fresa, int caught) {
    const FresaSight *seen = view->seen;
    FresaMode mode = seen->mode[fresa];
    int x = seen->x.of[fresa], ends = seen->mode_ends[fresa];
    int pace = mode == FRESA_FROZEN
                   ? fresa_pace(view->rules, fresa_min(seen->thaws[fresa] + 1, FRESA_MOST_THAWS))
                   : abs(seen->stride.of[fresa]);
    int behind = fresa_max(x - view->posts->left.of[fresa], 0) / pace;
    int stops = behind + 1 + fresa_max(view->posts->right.of[fresa] - x, 0) / pace;
    int walks_from = mode == FRESA_WALK     ? seen->tick
                     : mode == FRESA_WINDUP ? ends + view->rules->recover - 1
                     : mode == FRESA_WAIT   ? fresa_min(ends - 1, caught)
                                            : ends - 1;
    return (FresaPatrol){x - behind * pace,
                         pace,
                         stops,
                         seen->stride.of[fresa] > 0 ? behind : 2 * stops - 1 - behind,
                         walks_from,
                         mode >= FRESA_STUNNED ? ends : 0};
}

__attribute__((noinline)) void fresa_forecast(FresaForecast *forecast, const FresaView *view) {
    const FresaBall *ball = &view->seen->ball;
    int caught = ball->flies ? catch_tick(view) : FRESA_NEVER;
    const FresaSight *before = forecast->seen;
    forecast->seen = view->seen;
    forecast->ball_until =
        ball->flies ? fresa_min(caught, ball->released + view->rules->ball_life - 1) : 0;
    if (view->rules->blocks_bounce)
        forecast->ball_until = until_a_block(view, forecast->ball_until);
    if (view->seen->throw_at_player)
        forecast->ball_until = view->seen->throw_at_player + view->rules->ball_life - 1;
    /* One that has only walked since the last sight is where that said it would be. */
    uint32_t walked = before ? before->walking & view->seen->walking & ~bit(ball->target) : 0;
    FOR_EACH_BIT (fresa, view->seen->targets & ~walked)
        forecast->patrols[fresa] =
            patrol_of(view, fresa, fresa == ball->target ? caught : FRESA_NEVER);
}

int fresa_x_at(const FresaForecast *forecast, int fresa, int tick) {
    const FresaPatrol *patrol = &forecast->patrols[fresa];
    unsigned round = 2 * (unsigned)patrol->stops;
    unsigned phase = (unsigned)(patrol->phase + fresa_max(tick - patrol->walks_from, 0)) % round;
    return patrol->first + patrol->pace * fresa_min((int)phase, (int)(round - 1 - phase));
}

FresaBall fresa_throw_at(const FresaView *view, int x, int y) {
    int holder = view->seen->ball.holder;
    FresaBall ball = {view->seen->x.of[holder], view->posts->y[holder]};
    int across = x - ball.x, down = y - FRESA_HALF_HEIGHT - ball.y;
    fresa_aim_ball(&ball, across || down ? across : 1, down, view->rules->ball_speed);
    return ball;
}

static int gap_after(const FresaView *view, const FresaBall *ball, const FresaPlayer *body,
                     int across, int down) {
    int x = folded(ball->x + across, view->terrain->width);
    int y = folded(ball->y + down, view->terrain->height);
    return fresa_max(abs(x - body->x) - FRESA_HALF_WIDTH,
                     abs(y - (body->y - FRESA_HALF_HEIGHT)) - FRESA_HALF_HEIGHT) -
           FRESA_HALF_BALL;
}

/* A fast ball is tested along its move, as in the rules (F-ARENA-1). */
int fresa_gap_to_ball(const FresaView *view, const FresaBall *ball, int moves,
                      const FresaPlayer *body) {
    enum { LONGEST_FLIGHT = 4096 }; /* ticks: any more could overflow */
    int speed = view->rules->ball_speed;
    moves = fresa_min(moves, LONGEST_FLIGHT);
    int gap = gap_after(view, ball, body, ball->dx * moves, ball->dy * moves);
    if (speed <= FRESA_LONGEST_PART || gap > speed) return gap;
    int parts = (speed + FRESA_LONGEST_PART - 1) / FRESA_LONGEST_PART;
    for (int back = 1; back < parts; back++)
        gap = fresa_min(gap, gap_after(view, ball, body, ball->dx * moves - ball->dx * back / parts,
                                       ball->dy * moves - ball->dy * back / parts));
    return gap;
}

/* In the air, whether the next tick will bring the player more nearly level with a Fresa. */
static bool gets_more_level(const FresaPlayer *body, int below) {
    enum { LEVEL_ENOUGH = 3 * FRESA_PX };
    return body->platform == FRESA_IN_AIR && abs(below) > LEVEL_ENOUGH &&
           abs(below - body->fall) < abs(below);
}

/* A shot meets a Fresa before that one's turn, so where it was at the end of the tick before. */
static FresaChanceToShoot aim_at(const FresaScript *script, const FresaPlayer *body, int fresa,
                                 int tick) {
    enum { TOUCH = FRESA_HALF_WIDTH + FRESA_HALF_SHOT, POINT_BLANK = 2 * TOUCH };
    const FresaView *view = script->view;
    const FresaRules *rules = view->rules;
    int y = body->y - FRESA_HALF_HEIGHT, x = fresa_x_at(&script->forecast, fresa, tick - 1);
    int way = fresa_way(body->x, x, body->facing), flight = 0;
    if (abs(x - body->x) > POINT_BLANK && gets_more_level(body, view->posts->y[fresa] - y))
        return (FresaChanceToShoot){0};
    for (int guess = 0; guess < 2; guess++) {
        flight = fresa_max((x - body->x) * way - TOUCH, 0) / rules->shot_speed;
        x = fresa_x_at(&script->forecast, fresa, tick - 1 + flight);
    }
    bool is_blocked =
        fresa_blocks_level_with(view->terrain, y, FRESA_HALF_SHOT) &
        fresa_columns_between(view->terrain, fresa_min(body->x, x), fresa_max(body->x, x));
    if (is_blocked || (x - body->x) * way > rules->shot_range + FRESA_HALF_SHOT)
        return (FresaChanceToShoot){0};
    return (FresaChanceToShoot){way, fresa, tick + flight};
}

FresaChanceToShoot fresa_take_aim(const FresaScript *script, const FresaPlayer *body, int tick) {
    const FresaView *view = script->view;
    FresaChanceToShoot soonest = {0, .lands = FRESA_NEVER};
    FOR_EACH_BIT (fresa, script->wanted & fresa_level_with(view->posts, body->y - FRESA_HALF_HEIGHT,
                                                           FRESA_HALF_SHOT)) {
        if (bits_has(view->seen->frozen, fresa) &&
            tick < script->forecast.patrols[fresa].harms_from)
            continue;
        FresaChanceToShoot chance = aim_at(script, body, fresa, tick);
        if (chance.way && chance.lands < soonest.lands) soonest = chance;
    }
    return soonest;
}
