/* The invariants. They read the states before and after a tick, and call none of the rules. */
#include <stdio.h>

#include "games/fresa/audit/audit.h"

/* The rulebook's sizes again, so that a wrong constant in the rules would show. */
enum { HALF_BODY = 800, BODY_HEIGHT = 2000, HALF_BALL = 500, HALF_SHOT = 400, CELL = 2000 };

typedef struct Check {
    const FresaPlan *plan;
    const FresaStep *step;
    const FresaState *before, *after;
    uint32_t living, changed, mobile; /* mobile: in WALK or SLIDING at some time in the tick */
    Violation *violation;
} Check;

__attribute__((cold, noinline)) static bool broken(const Check *check, const char *invariant,
                                                   int fresa, const char *what) {
    Violation *violation = check->violation;
    violation->invariant = invariant;
    if (fresa < 0)
        snprintf(violation->detail, sizeof violation->detail, "tick %d: %s", check->after->tick,
                 what);
    else
        snprintf(violation->detail, sizeof violation->detail, "tick %d: Fresa %d %s",
                 check->after->tick, fresa + 1, what);
    return false;
}

#define TO(mode) (1U << FRESA_##mode)
#define STRUCK (TO(FROZEN) | TO(STUNNED) | TO(DEAD))

static const unsigned transitions[FRESA_MODE_COUNT] = {
    [FRESA_WALK] = TO(WINDUP) | TO(WAIT) | STRUCK,
    [FRESA_WINDUP] = TO(THROW) | TO(WALK) | STRUCK,
    [FRESA_THROW] = TO(WALK) | STRUCK,
    [FRESA_WAIT] = TO(WALK) | STRUCK,
    [FRESA_STUNNED] = TO(WALK) | TO(FROZEN) | TO(DEAD),
    [FRESA_FROZEN] = TO(WALK) | TO(SLIDING),
    [FRESA_SLIDING] = TO(DEAD),
};

/* The changes must be listed ones, and lead from each mode before to the mode after. */
static bool check_transitions(Check *check) {
    uint8_t modes[FRESA_MOST];
    for (int i = 0; i < FRESA_MOST; i++) modes[i] = check->before->mode[i];
    for (int i = 0; i < check->step->change_count; i++) {
        FresaChange change = check->step->changes[i];
        if (modes[change.fresa] != change.from || !bits_has(transitions[change.from], change.to))
            return broken(check, "F-INV-5", change.fresa, "made a transition that is not listed");
        modes[change.fresa] = change.to;
        check->changed |= bit(change.fresa);
        if (change.to == FRESA_WALK || change.to == FRESA_SLIDING)
            check->mobile |= bit(change.fresa);
    }
    int differ = 0;
    for (int i = 0; i < FRESA_MOST; i++) differ |= modes[i] ^ check->after->mode[i];
    return !differ || broken(check, "F-INV-5", -1, "a Fresa changed state with no transition");
}

/* One that walked all through the tick took a full step, or turned at an end. */
static bool check_walk(const Check *check, int fresa) {
    const FresaRules *rules = &check->plan->rules;
    const FresaPlatform *ground =
        &check->plan->level.terrain.platforms[check->step->posts->platform[fresa]];
    int stride = check->before->stride.of[fresa], from = fresa_x(check->before, fresa);
    int pace = rules->walk * (10000 + rules->anger * check->after->thaws[fresa]) / 10000;
    bool blocked = stride > 0 ? from + stride + HALF_BODY > ground->right
                              : from + stride - HALF_BODY < ground->left;
    if (abs(stride) == pace && fresa_x(check->after, fresa) == (blocked ? from : from + stride) &&
        check->after->stride.of[fresa] == (blocked ? -stride : stride))
        return true;
    return broken(check, "F-INV-3", fresa, "neither took one step nor turned at an end");
}

static bool check_place(const Check *check, int fresa) {
    const FresaPosts *posts = check->step->posts;
    const FresaPlatform *ground = &check->plan->level.terrain.platforms[posts->platform[fresa]];
    int x = fresa_x(check->after, fresa), mode = check->before->mode[fresa];
    if (x < ground->left || x > ground->right || posts->y[fresa] + BODY_HEIGHT / 2 != ground->y)
        return broken(check, "F-INV-3", fresa, "is off its platform");
    if (!check->after->tick) return true;
    if (mode == FRESA_WALK && !bits_has(check->changed, fresa)) return check_walk(check, fresa);
    bool mobile = mode == FRESA_WALK || mode == FRESA_SLIDING || bits_has(check->mobile, fresa);
    return mobile || x == fresa_x(check->before, fresa) ||
           broken(check, "F-INV-3", fresa, "moved while it should stand");
}

static bool check_windup(const Check *check, int fresa) {
    const FresaState *after = check->after;
    bool begins = bits_has(check->changed, fresa);
    if (after->ball.holder != fresa)
        return broken(check, "F-INV-2", fresa, "winds up with no ball");
    if (after->cooldown_ends > after->tick)
        return broken(check, "F-INV-2", fresa, "winds up in cooldown");
    if (after->target[fresa] == fresa) return broken(check, "F-INV-2", fresa, "aims at itself");
    if (begins && after->tick < check->plan->rules.peace)
        return broken(check, "F-INV-2", fresa, "winds up before the peace is over");
    if (!begins || after->target[fresa] != FRESA_PLAYER) return true;
    bool may = check->plan->rules.lone_rule == FRESA_LONE_LOOSE || check->living == bit(fresa);
    return (may && check->plan->has_player) ||
           broken(check, "F-INV-2", fresa, "aims at the player when it may not");
}

static bool check_fresas(Check *check) {
    const FresaState *after = check->after;
    const unsigned timed = TO(WINDUP) | TO(THROW) | TO(WAIT) | TO(STUNNED) | TO(FROZEN);
    int count = check->step->posts->count;
    for (int i = 0; i < count; i++) check->living |= (uint32_t)(after->mode[i] != FRESA_DEAD) << i;
    for (int i = 0; i < count; i++) {
        if (!check_place(check, i)) return false;
        if (bits_has(timed, after->mode[i]) && after->mode_ends[i] <= after->tick)
            return broken(check, "F-INV-5", i, "has outstayed its timer");
        if (after->mode[i] == FRESA_WINDUP && !check_windup(check, i)) return false;
    }
    return true;
}

static bool check_ball_count(const Check *check) {
    const FresaState *after = check->after;
    bool held = after->ball.holder != FRESA_NOBODY;
    if (held && !bits_has(check->living, after->ball.holder))
        return broken(check, "F-INV-1", after->ball.holder, "is dead and holds the ball");
    if (check->living && held + after->ball.flies != 1)
        return broken(check, "F-INV-1", -1, held ? "there are two balls" : "there is no ball");
    if (after->releases != after->catches + after->expiries + after->ball.flies)
        return broken(check, "F-INV-4", -1,
                      "releases are not catches plus expiries plus flying balls");
    return true;
}

/* Whether the ball ends its move on a body whose centre is at x, y, or has cut deep through it.
 * Parts of 10 px may graze a corner unseen, but cannot miss what lies over 5 px inside. */
static bool ball_met(const Check *check, int x, int y) {
    enum {
        ACROSS = HALF_BODY + HALF_BALL,
        DOWN = BODY_HEIGHT / 2 + HALF_BALL,
        DEEP = 510,
        FINE = 200
    };
    const FresaBall *ball = &check->after->ball, *earlier = &check->before->ball;
    int speed = check->plan->rules.ball_speed, across = ball->x - x, down = ball->y - y;
    if (abs(across) >= ACROSS + abs(ball->dx) || abs(down) >= DOWN + abs(ball->dy)) return false;
    if (abs(across) < ACROSS && abs(down) < DOWN) return true;
    if (earlier->flies ? ball->x != earlier->x + ball->dx || ball->y != earlier->y + ball->dy
                       : ball->bounced)
        return false;
    for (int back = FINE; back <= speed - 1000; back += FINE)
        if (abs(across - ball->dx * back / speed) < ACROSS - DEEP &&
            abs(down - ball->dy * back / speed) < DOWN - DEEP)
            return true;
    return false;
}

static bool is_exposed(const Check *check) {
    return check->plan->has_player && check->after->player.shield_ends <= check->after->tick;
}

static bool check_flight(const Check *check) {
    const FresaState *after = check->after;
    const FresaBall *ball = &after->ball;
    if (!ball->flies) return true;
    if (ball->x < HALF_BALL || ball->x > check->plan->level.columns * CELL - HALF_BALL ||
        ball->y < HALF_BALL || ball->y > check->plan->level.rows * CELL - HALF_BALL)
        return broken(check, "F-INV-6", -1, "the ball is outside the arena");
    if (after->tick - ball->released + 1 >= check->plan->rules.ball_life)
        return broken(check, "F-INV-6", -1, "the ball has outlived ball_life");
    if (ball->target < FRESA_MOST && after->mode[ball->target] <= FRESA_WAIT &&
        ball_met(check, fresa_x(after, ball->target), check->step->posts->y[ball->target]))
        return broken(check, "F-INV-6", ball->target, "is healthy and let its pass go through it");
    return !is_exposed(check) ||
           !ball_met(check, after->player.x, after->player.y - BODY_HEIGHT / 2) ||
           broken(check, "F-INV-6", -1, "the ball went through the player");
}

static bool check_player(const Check *check) {
    const FresaState *after = check->after;
    const FresaPlayer *player = &after->player;
    int lost = check->before->player.lives - player->lives;
    if (player->x < 0 || player->x > check->plan->level.columns * CELL ||
        player->y > check->plan->level.rows * CELL)
        return broken(check, "F-INV-7", -1, "the player is outside the arena");
    if (lost &&
        (lost != 1 || !check->plan->has_player || check->before->player.shield_ends > after->tick))
        return broken(check, "F-INV-7", -1, "lives changed by other than one unshielded hit");
    if (!is_exposed(check) || !after->tick) return true;
    FOR_EACH_BIT (i, check->living)
        if ((abs(fresa_x(after, i) - player->x) < 2 * HALF_BODY) & (after->mode[i] <= FRESA_WAIT) &
            (abs(check->step->posts->y[i] + BODY_HEIGHT / 2 - player->y) < BODY_HEIGHT))
            return broken(check, "F-INV-7", i, "touches the player and does no harm");
    return true;
}

typedef struct Box {
    int left, top, right, bottom;
} Box;

/* What a box covers in a straight move, across or up and down, between two centres. */
static Box swept(int x, int y, int to_x, int to_y, int half_width, int half_height) {
    return (Box){(x < to_x ? x : to_x) - half_width, (y < to_y ? y : to_y) - half_height,
                 (x > to_x ? x : to_x) + half_width, (y > to_y ? y : to_y) + half_height};
}

/* Read from the grid as it was drawn. Blocks of the top row rise without end. */
static bool meets_block(const Check *check, Box box) {
    const FresaLevel *level = &check->plan->level;
    for (int row = box.top > 0 ? box.top / CELL : 0;
         row < level->rows && (!row || row * CELL < box.bottom); row++)
        for (int column = box.left > 0 ? box.left / CELL : 0;
             column < level->columns && column * CELL < box.right; column++)
            if (level->grid[row][column] == 'X') return true;
    return false;
}

/* It moves across, and then up or down. One that was hit has been put back at its start. */
static bool player_met_block(const Check *check) {
    const FresaPlayer *to = &check->after->player;
    const FresaPlayer *from =
        check->before->player.lives == to->lives ? &check->before->player : to;
    int from_y = from->y - BODY_HEIGHT / 2, to_y = to->y - BODY_HEIGHT / 2;
    return meets_block(check, swept(from->x, from_y, to->x, from_y, HALF_BODY, BODY_HEIGHT / 2)) ||
           meets_block(check, swept(to->x, from_y, to->x, to_y, HALF_BODY, BODY_HEIGHT / 2));
}

/* Along its last move, which is no longer than it has flown in all. */
static bool shot_met_block(const Check *check, const FresaShot *shot) {
    const FresaRules *rules = &check->plan->rules;
    int flown = rules->shot_range - abs(shot->reach);
    int move = flown < 0 ? 0 : flown < rules->shot_speed ? flown : rules->shot_speed;
    int from = shot->reach > 0 ? shot->x - move : shot->x + move;
    return meets_block(check, swept(from, shot->y, shot->x, shot->y, HALF_SHOT, HALF_SHOT));
}

/* Unless it has turned, its line is checked too. Moving in parts it may cut a corner, so only a
 * block that would hold the whole ball counts there. */
static bool ball_met_block(const Check *check) {
    enum { SAMPLES = 64 };
    const FresaBall *ball = &check->after->ball, *earlier = &check->before->ball;
    bool is_straight = earlier->flies && ball->x == earlier->x + earlier->dx &&
                       ball->y == earlier->y + earlier->dy;
    for (int i = 1; is_straight && i < SAMPLES; i++) {
        int x = earlier->x + earlier->dx * i / SAMPLES, y = earlier->y + earlier->dy * i / SAMPLES;
        bool is_in_one_cell =
            abs(x % CELL - CELL / 2) <= HALF_BALL && abs(y % CELL - CELL / 2) <= HALF_BALL;
        if (is_in_one_cell && meets_block(check, swept(x, y, x, y, 1, 1))) return true;
    }
    return meets_block(check, swept(ball->x, ball->y, ball->x, ball->y, HALF_BALL, HALF_BALL));
}

static bool check_blocks(const Check *check) {
    const FresaState *after = check->after;
    if (!check->plan->level.terrain.has_blocks) return true;
    FOR_EACH_BIT (i, check->living) {
        int x = fresa_x(after, i), y = check->step->posts->y[i];
        int from = after->tick ? fresa_x(check->before, i) : x;
        if (meets_block(check, swept(from, y, x, y, HALF_BODY, BODY_HEIGHT / 2)))
            return broken(check, "F-INV-8", i, "went into a block");
    }
    if (check->plan->has_player && player_met_block(check))
        return broken(check, "F-INV-8", -1, "the player went into a block");
    for (int i = 0; i < after->shot_count; i++)
        if (shot_met_block(check, &after->shots[i]))
            return broken(check, "F-INV-8", -1, "a shot went into a block");
    return !check->plan->rules.blocks_bounce || !after->ball.flies || !ball_met_block(check) ||
           broken(check, "F-INV-8", -1, "the ball went into a block");
}

static bool check_outcome(const Check *check) {
    const FresaState *after = check->after;
    int due = FRESA_GOES_ON;
    if (after->tick >= check->plan->rules.time_limit) due = FRESA_TIMEOUT;
    if (!check->living && !after->ball.flies) due = FRESA_CLEAR;
    if (after->player.lives <= 0) due = FRESA_LOSS;
    return after->outcome == due ||
           broken(check, "F-INV-7", -1, "the end test gave the wrong outcome");
}

/* A tick's order is fixed by the rules, so there is nothing to shuffle. Those in which a mode
 * changed, and one in 64 of the rest, are played again as they were. */
bool fresa_check_step(const Plan *plan, const void *any_step, Rng *shuffle, Violation *violation) {
    (void)shuffle;
    const FresaStep *step = any_step;
    Check check = {plan->data, step, &step->before, step->after, .violation = violation};
    int tick = step->after->tick;
    if (!check_transitions(&check) || !check_fresas(&check) || !check_ball_count(&check) ||
        !check_flight(&check) || !check_player(&check) || !check_blocks(&check) ||
        !check_outcome(&check))
        return false;
    if (!tick || (!step->change_count && tick % 64)) return true;
    return fresa_tick_repeats(check.plan, step) ||
           broken(&check, "F-INV-5", -1, "playing the tick again gave another state");
}
