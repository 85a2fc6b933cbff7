/* Courses: making them, following them, and rehearsing them against the forecast. */
#include "bots/fresa/script.h"

enum {
    HORIZON = 80,   /* the most ticks that a rehearsal looks ahead */
    FIRST_NEAR = 4, /* ticks: a threat that is near already does not count against leaving it */
    BALL_MARGIN = 2 * FRESA_PX,
    USUAL_REST = FRESA_ALARM + 2,
};

static int ticks_to_walk(const FresaScript *script, FresaSpan to) {
    int step = script->view->rules->player_speed;
    return (fresa_gap_to(to, script->view->self->x) + step - 1) / step;
}

FresaCourse fresa_walk_course(const FresaScript *script, FresaSpan to, int most_ticks) {
    int x = script->view->self->x, furthest = most_ticks * script->view->rules->player_speed;
    if (fresa_gap_to(to, x) > furthest)
        to = fresa_around(script, x < to.left ? x + furthest : x - furthest);
    int ends = script->view->tick + fresa_max(ticks_to_walk(script, to), 1) - 1;
    return (FresaCourse){{{FRESA_NEVER, to}}, .ends = ends, .rest = USUAL_REST};
}

FresaCourse fresa_leap_course(const FresaScript *script, FresaSpan from, bool jumps, FresaSpan to) {
    int leap = script->view->tick + ticks_to_walk(script, from);
    return (FresaCourse){{{leap - 1, from}, {FRESA_NEVER, to}}, leap, jumps, leap, USUAL_REST};
}

/* The part of a landing's gate that is well on the platform, and nearest to `land`. */
static FresaSpan landing_spot(const FresaScript *script, const FresaHop *hop, int land) {
    const FresaPlatform *ground = &script->view->terrain->platforms[hop->to];
    FresaSpan gate = hop->gates[hop->gate_count - 1].span;
    FresaSpan spot = fresa_around(
        script, fresa_clamp(fresa_clamp(land, ground->left, ground->right), gate.left, gate.right));
    return (FresaSpan){fresa_max(spot.left, gate.left), fresa_min(spot.right, gate.right)};
}

FresaCourse fresa_hop_course(const FresaScript *script, const FresaHop *hop, FresaSpan from,
                             int land) {
    FresaCourse course = fresa_leap_course(script, from, hop->jumps, from);
    for (int i = 0; i < hop->gate_count; i++)
        course.legs[1 + i] = (FresaGate){course.leap - 1 + hop->gates[i].tick, hop->gates[i].span};
    course.legs[hop->gate_count] = (FresaGate){FRESA_NEVER, landing_spot(script, hop, land)};
    return course;
}

/* It takes whole steps, but for one that would carry it right over the span. `leg` is the part of
 * the course that it was on, or zeros at first. A leap always starts a new part. */
void fresa_steer(const FresaCourse *course, FresaGate *leg, int step, int x, int tick,
                 FresaInput *input) {
    if (FRESA_SELDOM(leg->tick < tick)) {
        const FresaGate *next = course->legs;
        while (next->tick < tick) next++;
        *leg = *next;
        input->jump = tick == course->leap && course->jumps;
        input->drop = tick == course->leap && !course->jumps;
    }
    if (x < leg->span.left) input->walk = fresa_min(step, leg->span.right - x);
    if (x > leg->span.right) input->walk = fresa_max(-step, leg->span.left - x);
}

typedef struct Rehearsal {
    const FresaScript *script;
    FresaPlayer body;
    uint32_t fresas; /* those that it takes into account */
    const FresaBall
        *ball; /* as it is at the end of the tick `ball_from`; null until a throw is made */
    int ball_from, ball_until;
    /* These two are kept outside, so that the rest can live in registers. */
    FresaBall *thrown;
    /* By threat. One that is far off cannot get near for some ticks, and is not looked at till
     * then. */
    int *next_look;
    int next_due;            /* the first of those, among the threats that it is level with */
    int across, down;        /* the most that the player moves in a tick */
    FresaChanceToShoot shot; /* that it counts on */
    FresaOutlook outlook;
} Rehearsal;

/* Notes a threat that is within the margin. False if that is a hit. */
static bool is_only_near(Rehearsal *rehearsal, int threat, int gap, int tick) {
    if (tick < rehearsal->body.shield_ends) return true;
    rehearsal->outlook.near_misses += tick >= rehearsal->script->view->tick + FIRST_NEAR;
    if (gap >= 0) return true;
    rehearsal->outlook.hit = tick;
    rehearsal->outlook.threat = threat;
    return false;
}

static bool passes_fresa(Rehearsal *rehearsal, int fresa, int tick) {
    const FresaScript *script = rehearsal->script;
    const FresaPatrol *patrol = &script->forecast.patrols[fresa];
    int gap =
        abs(fresa_x_at(&script->forecast, fresa, tick) - rehearsal->body.x) - 2 * FRESA_HALF_WIDTH;
    if (gap >= script->skill->margin) {
        rehearsal->next_look[fresa] =
            tick + 1 + (gap - script->skill->margin) / (patrol->pace + rehearsal->across);
        return true;
    }
    if (fresa == rehearsal->shot.fresa && tick >= rehearsal->shot.lands) return true;
    if (tick >= patrol->harms_from) return is_only_near(rehearsal, fresa, gap, tick);
    if (gap >= 0 || !bits_has(script->frozen, fresa)) return true;
    if (rehearsal->outlook.kicked == FRESA_NOBODY) rehearsal->outlook.kicked = fresa;
    rehearsal->fresas &= ~bit(fresa);
    return true;
}

/* A throw goes to where the player is at its release: on this course, or as it remembers. */
static void make_throw(Rehearsal *rehearsal, int release) {
    const FresaScript *script = rehearsal->script;
    int at = release % COUNT_OF(script->trail_x);
    *rehearsal->thrown =
        release < script->view->tick
            ? fresa_throw_at(script->view, script->trail_x[at], script->trail_y[at])
            : fresa_throw_at(script->view, rehearsal->body.x, rehearsal->body.y);
    rehearsal->ball = rehearsal->thrown;
    rehearsal->ball_from = release - 1;
}

static bool passes_ball(Rehearsal *rehearsal, int tick) {
    const FresaView *view = rehearsal->script->view;
    if (!rehearsal->ball) make_throw(rehearsal, view->seen->throw_at_player);
    int gap =
        fresa_gap_to_ball(view, rehearsal->ball, tick - rehearsal->ball_from, &rehearsal->body);
    if (gap < BALL_MARGIN) return is_only_near(rehearsal, FRESA_THE_BALL, gap, tick);
    int closing = view->rules->ball_speed + fresa_max(rehearsal->across, rehearsal->down);
    rehearsal->next_look[FRESA_THE_BALL] = tick + 1 + (gap - BALL_MARGIN) / closing;
    return true;
}

/* Looks at each threat that is due. Gives the next tick in which one is, or 0 after a hit. */
static int look_round(Rehearsal *rehearsal, int tick) {
    int next = FRESA_NEVER;
    rehearsal->outlook.met |= rehearsal->body.level_with;
    FOR_EACH_BIT (fresa, rehearsal->fresas & rehearsal->body.level_with) {
        if (tick >= rehearsal->next_look[fresa] && !passes_fresa(rehearsal, fresa, tick)) return 0;
        next = fresa_min(next, rehearsal->next_look[fresa]);
    }
    if (tick <= rehearsal->ball_until) {
        if (tick >= rehearsal->next_look[FRESA_THE_BALL] && !passes_ball(rehearsal, tick)) return 0;
        next = fresa_min(next, rehearsal->next_look[FRESA_THE_BALL]);
    }
    return fresa_max(next, tick + 1);
}

static void try_shot(Rehearsal *rehearsal, const FresaCourse *course, int tick) {
    if (rehearsal->outlook.gets_shot || tick < rehearsal->body.reload_ends) return;
    const FresaPlayer body = rehearsal->body;
    FresaChanceToShoot chance = fresa_take_aim(rehearsal->script, &body, tick);
    rehearsal->outlook.gets_shot = chance.way;
    if (chance.way && course->counts_on_shot) rehearsal->shot = chance;
}

/* Takes up to `ticks` whole steps along its own platform at once, and says how many. */
static int stride_ahead(const FresaView *view, FresaPlayer *body, FresaSpan to, int ticks) {
    const FresaPlatform *ground = &view->terrain->platforms[body->platform];
    int goal = fresa_clamp(fresa_clamp(body->x, to.left, to.right), fresa_leftmost_stand(ground),
                           fresa_rightmost_stand(ground));
    int step = view->rules->player_speed, steps = fresa_min(ticks, abs(goal - body->x) / step);
    body->x += goal > body->x ? steps * step : -steps * step;
    return steps;
}

/* Plays the course, and gives the tick after it is over; or 0 if it is hit or goes on too long. */
static int play_course(Rehearsal *rehearsal, const FresaCourse *course, bool with_shots) {
    const FresaView *view = rehearsal->script->view;
    FresaPlayer *body = &rehearsal->body;
    FresaGate leg = {0};
    int step = view->rules->player_speed;
    for (int tick = view->tick, horizon = tick + HORIZON; tick < horizon; tick++) {
        if (body->platform != FRESA_IN_AIR) {
            if (tick > course->ends) return tick;
            int quiet = fresa_min(rehearsal->next_due, course->ends) - tick;
            if (quiet > 1 && !with_shots)
                tick += stride_ahead(view, body, course->legs[0].span, quiet);
        }
        FresaInput input = {0};
        int y = body->y;
        fresa_steer(course, &leg, step, body->x, tick, &input);
        fresa_move_body(view->terrain, view->rules, body, &input);
        if (body->y != y) {
            uint32_t level_with =
                fresa_level_with(view->posts, body->y - FRESA_HALF_HEIGHT, FRESA_HALF_HEIGHT);
            if (level_with & ~body->level_with & rehearsal->fresas) rehearsal->next_due = 0;
            body->level_with = level_with;
        }
        if (with_shots && body->level_with & rehearsal->script->wanted)
            try_shot(rehearsal, course, tick);
        if (tick >= rehearsal->next_due && !(rehearsal->next_due = look_round(rehearsal, tick)))
            break;
    }
    return 0;
}

__attribute__((flatten, noinline)) FresaOutlook
fresa_rehearse(const FresaScript *script, const FresaCourse *course, bool with_shots) {
    const FresaView *view = script->view;
    uint32_t overlooked = view->tick < script->alarm_ends ? script->overlooked : 0;
    FresaBall thrown;
    int next_look[FRESA_MOST + 1];
    fill_bytes(next_look, 0, sizeof *next_look * FRESA_MOST);
    next_look[FRESA_THE_BALL] = view->seen->throw_at_player;
    Rehearsal rehearsal = {
        script,
        *view->self,
        script->targets & ~overlooked,
        view->seen->throw_at_player ? NULL : &view->seen->ball,
        view->seen->tick,
        bits_has(overlooked, FRESA_THE_BALL) ? 0 : script->forecast.ball_until,
        &thrown,
        next_look,
        .across = view->rules->player_speed,
        .down = fresa_max(view->rules->jump, view->rules->fall_max) + 1,
        .shot = {.fresa = FRESA_NOBODY},
        .outlook = {FRESA_NEVER, .platform = FRESA_IN_AIR, .kicked = FRESA_NOBODY,
                    .met = view->self->level_with},
    };
    int over = play_course(&rehearsal, course, with_shots || course->counts_on_shot);
    if (!over) return rehearsal.outlook;
    rehearsal.outlook.platform = rehearsal.body.platform;
    rehearsal.across = rehearsal.down = 0;
    for (int tick = fresa_max(over, rehearsal.next_due); tick && tick < over + course->rest;)
        tick = look_round(&rehearsal, tick);
    return rehearsal.outlook;
}

void fresa_adopt(FresaScript *script, const FresaCourse *course, const FresaOutlook *outlook,
                 FresaWhy why, int about) {
    script->watched = outlook->hit == FRESA_NEVER ? outlook->met : UINT32_MAX;
    script->course = *course;
    script->leg.tick = 0;
    script->course.why = (uint8_t)why;
    script->course.about = (uint8_t)about;
    script->next_review = script->view->tick + HORIZON / 2;
}
