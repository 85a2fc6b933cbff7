/* When the script thinks, whether it notices a threat, and its shots. */
#include "bots/fresa/script.h"

enum { MOMENT = 5 }; /* ticks that it stands before it thinks again */

/* One roll of `dodge` for each alarm. A threat that it fails is left out of its plans till past. */
static bool notices(FresaScript *script, const FresaOutlook *outlook) {
    if (script->view->tick >= script->alarm_ends) {
        script->overlooked =
            rng_chance(script->rng, script->skill->dodge) ? 0 : bit(outlook->threat);
        script->alarm_ends = outlook->hit + MOMENT;
        if (script->overlooked) fresa_note_missed_dodge(script->match, outlook->threat);
    }
    return !bits_has(script->overlooked, outlook->threat);
}

static bool is_alarming(const FresaScript *script, const FresaOutlook *outlook) {
    return outlook->hit <= script->view->tick + FRESA_ALARM;
}

/* Cut off from every Fresa, its one way on is to be hit, if that puts it within reach of one. */
static bool needs_restart(const FresaScript *script) {
    const FresaView *view = script->view;
    FOR_EACH_BIT (fresa, script->targets)
        if (view->routes->ticks_to[view->posts->platform[fresa]][view->home] != FRESA_NO_ROUTE)
            return view->self->lives > 1;
    return false;
}

/* For a player who stands: get on with the job, or else stay put for as long as that is safe. */
static void choose_course(FresaScript *script) {
    FresaWhy why;
    if (fresa_pursue(script, &why)) return;
    int x = script->view->self->x;
    FresaCourse stay = fresa_walk_course(script, (FresaSpan){x, x}, 1);
    int moment = why == FRESA_WHY_WAIT ? MOMENT : 2 * MOMENT;
    stay.rest = FRESA_ALARM + moment;
    FresaOutlook outlook = fresa_rehearse(script, &stay, false);
    if (is_alarming(script, &outlook) && !(why == FRESA_WHY_NO_ROUTE && needs_restart(script)) &&
        notices(script, &outlook)) {
        fresa_evade(script, outlook.threat);
        return;
    }
    int ticks = is_alarming(script, &outlook)
                    ? MOMENT
                    : fresa_min(moment, outlook.hit - FRESA_ALARM - script->view->tick);
    stay.ends = script->view->tick + ticks - 1;
    stay.rest = FRESA_ALARM - MOMENT;
    fresa_adopt(script, &stay, &outlook, why, script->quarry);
}

/* Whether the course must change, now that more is known. */
static void review_course(FresaScript *script) {
    FresaOutlook outlook = fresa_rehearse(script, &script->course, false);
    fresa_adopt(script, &script->course, &outlook, script->course.why, script->course.about);
    if (outlook.hit == FRESA_NEVER) return;
    bool is_urgent = is_alarming(script, &outlook);
    if (is_urgent && !notices(script, &outlook)) return;
    if (script->view->self->platform == FRESA_IN_AIR)
        fresa_evade(script, outlook.threat);
    else
        choose_course(script);
}

/* A hit has put it back at the start, perhaps in the air. */
static void start_again(FresaScript *script) {
    const FresaPlayer *self = script->view->self;
    script->lives = self->lives;
    script->quarry = FRESA_NOBODY;
    script->alarm_ends = script->next_review = script->leg.tick = 0;
    script->course = (FresaCourse){{{FRESA_NEVER, {self->x, self->x}}}};
}

/* Whether a new sight shows something that the course was not rehearsed against. */
static bool may_spoil_course(const FresaScript *script, const FresaSight *before) {
    const FresaSight *seen = script->view->seen;
    const FresaBall *ball = &seen->ball, *earlier = &before->ball;
    if (ball->flies && (ball->released != earlier->released || ball->spoiled != earlier->spoiled ||
                        ball->dx != earlier->dx || ball->dy != earlier->dy))
        return true;
    if (seen->throw_at_player != before->throw_at_player) return true;
    FOR_EACH_BIT (fresa, script->watched & script->targets & ~script->frozen)
        if (seen->mode[fresa] != before->mode[fresa]) return true;
    return false;
}

static void take_in_news(FresaScript *script) {
    const FresaView *view = script->view;
    const FresaSight *seen = view->seen, *before = script->forecast.seen;
    script->kicked &= seen->frozen;
    script->targets = seen->targets & ~script->kicked;
    script->frozen = seen->frozen & ~script->kicked;
    script->hopped &= seen->frozen;
    script->wanted &= seen->targets;
    fresa_forecast(&script->forecast, view);
    if (before && may_spoil_course(script, before)) script->next_review = view->tick;
}

__attribute__((noinline)) static void think(FresaScript *script) {
    const FresaView *view = script->view;
    uint32_t targets = script->targets, frozen = script->frozen;
    if (view->self->lives != script->lives) start_again(script);
    if (view->seen != script->forecast.seen) take_in_news(script);
    bool is_free =
        view->tick > script->course.ends || script->targets != targets || script->frozen != frozen;
    if (is_free && view->self->platform != FRESA_IN_AIR)
        choose_course(script);
    else if (view->tick >= script->next_review)
        review_course(script);
    view->input->why = script->course.why;
    view->input->about = script->course.about;
    script->news = view->news;
    script->next_thought = fresa_min(script->next_review, script->course.ends + 1);
    script->worth_a_shot = script->wanted & ~script->frozen;
}

static bool has_to_think(const FresaScript *script) {
    const FresaView *view = script->view;
    return view->news != script->news ||
           (view->tick >= script->next_thought &&
            (view->self->platform != FRESA_IN_AIR || view->tick >= script->next_review));
}

/* It shoots whenever a shot would hit, whatever else it is doing. */
__attribute__((noinline, flatten)) static void shoot_if_worth_it(FresaScript *script,
                                                                 FresaInput *input) {
    const FresaView *view = script->view;
    FresaPlayer body = *view->self;
    fresa_move_body(view->terrain, view->rules, &body, input);
    input->shoot = fresa_take_aim(script, &body, view->tick).way;
    int error = script->skill->aim_error;
    if (input->shoot) input->aim = rng_below(script->rng, 2 * error + 1) - error;
}

/* Whether a Fresa that is worth a shot may be level with it after this tick's move. */
static bool may_get_shot(const FresaScript *script) {
    const FresaView *view = script->view;
    const FresaPlayer *self = view->self;
    if (view->tick < self->reload_ends || !script->worth_a_shot) return false;
    uint32_t level = self->platform != FRESA_IN_AIR
                         ? self->level_with
                         : fresa_level_with(view->posts, self->y + self->fall - FRESA_HALF_HEIGHT,
                                            FRESA_HALF_SHOT);
    return level & script->worth_a_shot;
}

__attribute__((flatten)) void fresa_play_script(const FresaSkill *skill, Rng *rng,
                                                FresaMatch *match, const FresaView *view) {
    FresaScript script = {skill, view, match, rng};
    do {
        unsigned last = (unsigned)(view->tick - 1) % COUNT_OF(script.trail_x);
        script.trail_x[last] = view->self->x;
        script.trail_y[last] = view->self->y;
        if (FRESA_SELDOM(has_to_think(&script))) think(&script);
        fresa_steer(&script.course, &script.leg, view->rules->player_speed, view->self->x,
                    view->tick, view->input);
        if (FRESA_SELDOM(may_get_shot(&script))) shoot_if_worth_it(&script, view->input);
    } while (fresa_act(match));
}
