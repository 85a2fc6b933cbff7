/* Rule (a): seeing a threat, and getting out of its way. */
#include "bots/fresa/script.h"

enum {
    LOOK_AHEAD = 12,
    NO_THREAT = -1,
    BALL = FRESA_NOBODY,
    BALL_ACROSS = FRESA_HALF_BALL + FRESA_HALF_WIDTH,
    BALL_DOWN = FRESA_HALF_BALL + FRESA_HALF_HEIGHT,
};

/* The ball's path meets the player's box unless x, y or the path's own normal parts them. */
static bool ball_threatens(const FresaView *view) {
    const FresaSight *seen = view->seen;
    int half_x = seen->ball_dx * (LOOK_AHEAD / 2), half_y = seen->ball_dy * (LOOK_AHEAD / 2);
    int x = seen->ball_x + half_x - view->self->x;
    int y = seen->ball_y + half_y - (view->self->y - FRESA_HALF_HEIGHT);
    if ((abs(x) >= BALL_ACROSS + abs(half_x)) | (abs(y) >= BALL_DOWN + abs(half_y))) return false;
    return llabs((int64_t)half_x * y - (int64_t)half_y * x) <
           (int64_t)BALL_ACROSS * abs(half_y) + (int64_t)BALL_DOWN * abs(half_x);
}

/* The healthy Fresas whose next steps would bring them into touch. Lanes wrap round, so some very
 * fast ones that would not are among them. */
static uint32_t fresas_suspected(const FresaView *view) {
    const FresaSight *seen = view->seen;
    uint32_t level = seen->healthy & view->self->level_with;
    if (!level) return 0;
    FresaRow near;
    for (int v = 0; v < FRESA_VECTORS; v++) {
        Lanes half = seen->step.vectors[v] * (LOOK_AHEAD / 2), back = half < 0;
        Lanes halfway = (Lanes)((WrappingLanes)seen->x.vectors[v] + (WrappingLanes)half);
        near.vectors[v] = fresa_lanes_within(halfway, (int16_t)(view->self->x - FRESA_MIDDLE),
                                             ((half ^ back) - back) + 2 * FRESA_HALF_WIDTH);
    }
    return fresa_row_set(&near) & level;
}

static bool fresa_threatens(const FresaView *view, int fresa) {
    int half = view->seen->step.of[fresa] * (LOOK_AHEAD / 2);
    return abs(fresa_x_in(&view->seen->x, fresa) + half - view->self->x) <
           abs(half) + 2 * FRESA_HALF_WIDTH;
}

/* Nothing threatens a player whose shield outlasts its foresight. */
static int find_threat(const FresaView *view) {
    if (view->self->shield_ends > view->tick + LOOK_AHEAD) return NO_THREAT;
    if (view->seen->ball_flies && ball_threatens(view)) return BALL;
    FOR_EACH_BIT (fresa, fresas_suspected(view))
        if (fresa_threatens(view, fresa)) return fresa;
    return NO_THREAT;
}

/* Away from where a steep ball will cross the player's height, unless a wall leaves no room. */
static int way_clear(const FresaView *view) {
    const FresaSight *seen = view->seen;
    int64_t down = view->self->y - FRESA_HALF_HEIGHT - seen->ball_y;
    int crossing = seen->ball_x + (int)(down * seen->ball_dx / seen->ball_dy);
    int room = 2 * BALL_ACROSS + FRESA_HALF_WIDTH;
    if (crossing < room) return FRESA_RIGHT;
    if (crossing > FRESA_WIDTH - room) return FRESA_LEFT;
    return fresa_way(crossing, view->self->x, view->self->facing);
}

/* It means to come down where it stands, or behind a Fresa that is walking at it. */
static void plan_landing(FresaScript *script, const FresaView *view, int threat) {
    const FresaPlatform *ground = &view->terrain->platforms[view->self->platform];
    int x = view->self->x, slack = view->rules->player_speed;
    if (threat != BALL) x -= view->seen->step.of[threat] * LOOK_AHEAD;
    x = fresa_clamp(x, ground->left + FRESA_HALF_WIDTH, ground->right - FRESA_HALF_WIDTH);
    script->journey.land_left = x - slack;
    script->journey.land_right = x + slack;
    script->journey.from = FRESA_IN_AIR;
    script->journey.took_off = false;
}

static bool answer(FresaScript *script, const FresaView *view, int threat) {
    FresaAlarm *alarm = &script->alarm;
    if (view->tick >= alarm->ends) {
        bool dodges = rng_chance(&script->rng, script->skill->dodge);
        *alarm = (FresaAlarm){.ends = view->tick + LOOK_AHEAD, .dodges = dodges};
        if (!dodges) fresa_note_missed_dodge(script->game, threat);
    }
    if (alarm->ends < view->tick + 2) alarm->ends = view->tick + 2;
    if (!alarm->dodges) return false;
    if (threat == BALL && abs(view->seen->ball_dy) > abs(view->seen->ball_dx)) {
        if (!alarm->has_run) alarm->way = way_clear(view);
        alarm->has_run = true;
        fresa_intend(script, FRESA_WHY_RUN_CLEAR, BALL, alarm->way);
        return true;
    }
    if (view->self->platform == FRESA_IN_AIR) return false;
    plan_landing(script, view, threat);
    fresa_intend(script, FRESA_WHY_JUMP_CLEAR, threat, 0);
    script->input.jump = true;
    return true;
}

bool fresa_dodge(FresaScript *script, const FresaView *view) {
    int threat = find_threat(view);
    if (threat != NO_THREAT) return answer(script, view, threat);
    if (view->tick >= script->alarm.ends || !script->alarm.has_run) return false;
    /* Having run clear, it lets the ball go by rather than step back under it. */
    fresa_intend(script, FRESA_WHY_RUN_CLEAR, BALL, 0);
    return true;
}
