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

/* A Fresa whose round trip keeps time with the reload could dodge every shot for ever, so after
 * many from one platform the script varies its rhythm. */
static void shoot(FresaScript *script, const FresaView *view, int way) {
    enum { STEADY_SHOTS = 12 };
    if (view->tick < view->self->reload_ends) return;
    if (script->journey.shots >= STEADY_SHOTS && rng_below(&script->rng, 2)) return;
    script->journey.shots++;
    int error = script->skill->aim_error;
    script->input.shoot = way;
    script->input.aim = rng_below(&script->rng, 2 * error + 1) - error;
}

/* Rules (b), (c) and (d), with Fresas on its own platform. */
static void fight(FresaScript *script, const FresaView *view, uint32_t beside) {
    uint32_t frozen = beside & view->seen->frozen;
    int fresa = nearest(view, frozen ? frozen : beside), x = fresa_x_in(&view->seen->x, fresa);
    int way = fresa_way(view->self->x, x, view->self->facing);
    if (frozen || abs(x - view->self->x) > view->rules->shot_range) {
        fresa_intend(script, frozen ? FRESA_WHY_KICK : FRESA_WHY_CHASE, fresa, way);
    } else {
        fresa_intend(script, FRESA_WHY_SHOOT, fresa, 0);
        shoot(script, view, way);
    }
}

static void decide(FresaScript *script, const FresaView *view) {
    FresaJourney *journey = &script->journey;
    if (fresa_dodge(script, view)) return;
    if (view->self->platform == FRESA_IN_AIR) {
        fresa_steer(script, view);
        return;
    }
    if (journey->from != view->self->platform || journey->among != view->seen->targets)
        fresa_plan_journey(script);
    if (journey->beside)
        fight(script, view, journey->beside);
    else
        fresa_travel(script, view);
}

__attribute__((flatten)) void fresa_play_script(const FresaSkill *skill, Rng rng, FresaGame *game) {
    FresaScript script = {skill, game, rng, .journey = {.from = FRESA_IN_AIR}};
    do {
        script.input = (FresaInput){0};
        FresaView view = fresa_view_of(game);
        decide(&script, &view);
    } while (fresa_act(game, &script.input));
}
