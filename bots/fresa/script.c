/* The script's rules, first that applies: dodge, kick, shoot, chase. */
#include "bots/fresa/script.h"

static int nearest(const FresaView *view, uint32_t among) {
    int best = bits_first(among), least = abs(fresa_x_in(&view->seen->x, best) - view->self->x);
    FOR_EACH_BIT (fresa, among & (among - 1)) {
        int distance = abs(fresa_x_in(&view->seen->x, fresa) - view->self->x);
        if (distance >= least) continue;
        best = fresa;
        least = distance;
    }
    return best;
}

static FresaInput shoot(FresaScript *script, int fresa, int way) {
    FresaInput input = {.why = FRESA_WHY_SHOOT, .about = fresa};
    if (script->view->tick < script->view->self->reload_ends) return input;
    int error = script->skill->aim_error;
    input.shoot = (int8_t)way;
    input.aim = (int16_t)(rng_below(&script->rng, 2 * error + 1) - error);
    return input;
}

/* Rules (b), (c) and (d), with Fresas on its own platform. */
static FresaInput fight(FresaScript *script, uint32_t beside) {
    const FresaView *view = script->view;
    uint32_t frozen = beside & view->seen->frozen;
    int fresa = nearest(view, frozen ? frozen : beside), x = fresa_x_in(&view->seen->x, fresa);
    int way = fresa_way(view->self->x, x, view->self->facing);
    if (!frozen && abs(x - view->self->x) <= view->rules->shot_range)
        return shoot(script, fresa, way);
    return (FresaInput){
        .walk = (int8_t)way, .why = frozen ? FRESA_WHY_KICK : FRESA_WHY_CHASE, .about = fresa};
}

static FresaInput steer(const FresaScript *script) {
    int x = script->view->self->x;
    return (FresaInput){
        .walk = (int8_t)((x < script->journey.land_left) - (x > script->journey.land_right))};
}

static FresaInput decide(FresaScript *script) {
    const FresaSight *seen = script->view->seen;
    FresaJourney *journey = &script->journey;
    FresaInput input;
    if (fresa_dodge(script, &input)) return input;
    if (script->view->self->platform == FRESA_IN_AIR) return steer(script);
    uint32_t among = seen->healthy | seen->stunned | seen->frozen;
    if (journey->from != script->view->self->platform || journey->among != among)
        fresa_plan_journey(script, among);
    return journey->beside ? fight(script, journey->beside) : fresa_travel(script);
}

__attribute__((flatten)) void fresa_play_script(const FresaSkill *skill, const FresaView *view,
                                                Rng rng, FresaGame *game) {
    FresaScript script = {skill, view, game, rng, .journey = {.from = FRESA_IN_AIR}};
    while (fresa_act(game, decide(&script))) continue;
}
