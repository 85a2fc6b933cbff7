/* Rule (d): choosing a Fresa on another platform, and getting there a hop at a time. */
#include "bots/fresa/script.h"

/* How many of the others could no longer be reached from this Fresa's platform. */
static int stranded_by(const FresaView *view, int fresa, uint32_t among) {
    int count = 0;
    FOR_EACH_BIT (other, among)
        count += fresa_distance(view->routes, view->posts->platform[fresa],
                                view->posts->platform[other]) == FRESA_NO_ROUTE;
    return count;
}

/* The nearest in hops and then across, leaving for last those from which there is no way back. */
static int choose_quarry(const FresaView *view, uint32_t among) {
    int best = FRESA_NOBODY;
    int64_t least = INT64_MAX;
    FOR_EACH_BIT (fresa, among) {
        int hops = fresa_distance(view->routes, view->self->platform, view->posts->platform[fresa]);
        int64_t cost = (int64_t)stranded_by(view, fresa, among) << 32 | (int64_t)hops << 16 |
                       abs(fresa_x_in(&view->seen->x, fresa) - view->self->x);
        if (hops == FRESA_NO_ROUTE || cost >= least) continue;
        best = fresa;
        least = cost;
    }
    return best;
}

static int walk_to_start(const FresaHop *hop, int x) {
    return abs(fresa_clamp(x, hop->from_left, hop->from_right) - x);
}

/* Of the hops that bring the goal nearer, the one with the shortest walk; or the hop to `resumed`.
 */
static const FresaHop *choose_hop(const FresaView *view, int goal, int resumed) {
    const FresaRoutes *routes = view->routes;
    int from = view->self->platform, x = view->self->x;
    const FresaHop *best = NULL, *end = routes->hops + routes->first_hop[from + 1];
    for (const FresaHop *hop = routes->hops + routes->first_hop[from]; hop < end; hop++) {
        if (hop->to == resumed) return hop;
        if (fresa_distance(routes, hop->to, goal) >= fresa_distance(routes, from, goal)) continue;
        if (!best || walk_to_start(hop, x) < walk_to_start(best, x)) best = hop;
    }
    return best;
}

/* A platform above the one it was making for may have caught it. Carrying on down from there,
 * rather than choosing afresh, is what keeps it from going round in circles. */
static int unfinished_hop(const FresaScript *script, const FresaView *view) {
    const FresaJourney *journey = &script->journey;
    if (!journey->took_off) return FRESA_IN_AIR;
    int here = view->self->platform, to = journey->hop->to;
    int goal = view->posts->platform[journey->quarry];
    bool above = view->terrain->platforms[here].y < view->terrain->platforms[to].y;
    bool farther =
        fresa_distance(view->routes, here, goal) > fresa_distance(view->routes, to, goal);
    return above && farther ? to : FRESA_IN_AIR;
}

__attribute__((noinline)) void fresa_plan_journey(FresaScript *script) {
    const FresaView now = fresa_view_of(script->game), *view = &now;
    uint32_t among = view->seen->targets;
    FresaJourney *journey = &script->journey;
    int resumed = among == journey->among ? unfinished_hop(script, view) : FRESA_IN_AIR;
    int quarry = journey->quarry;
    *journey = (FresaJourney){.from = view->self->platform, .among = among};
    journey->land_left = view->terrain->platforms[journey->from].left;
    journey->land_right = view->terrain->platforms[journey->from].right;
    FOR_EACH_BIT (fresa, among)
        if (view->posts->platform[fresa] == journey->from) journey->beside |= bit(fresa);
    if (journey->beside) return;
    journey->quarry = resumed == FRESA_IN_AIR ? choose_quarry(view, among) : quarry;
    if (journey->quarry != FRESA_NOBODY)
        journey->hop = choose_hop(view, view->posts->platform[journey->quarry], resumed);
}

/* Whether a Fresa, going on as it was seen, would be on the landing spot or about to reach it. */
static bool landing_is_taken(const FresaView *view, const FresaHop *hop) {
    const FresaPlatform *ground = &view->terrain->platforms[hop->to];
    int spot = fresa_clamp(view->self->x, ground->left, ground->right);
    FOR_EACH_BIT (fresa, view->seen->healthy) {
        if (view->posts->platform[fresa] != hop->to) continue;
        int half = view->seen->step.of[fresa] * (hop->ticks + 12) / 2;
        if (abs(fresa_x_in(&view->seen->x, fresa) + half - spot) < 4 * FRESA_HALF_WIDTH + abs(half))
            return true;
    }
    return false;
}

static void take_off(FresaScript *script, const FresaView *view) {
    FresaJourney *journey = &script->journey;
    const FresaHop *hop = journey->hop;
    if (journey->waited < script->skill->patience && landing_is_taken(view, hop)) {
        journey->waited++;
        script->input.why = FRESA_WHY_WAIT;
        return;
    }
    journey->land_left = view->terrain->platforms[hop->to].left;
    journey->land_right = view->terrain->platforms[hop->to].right;
    journey->from = FRESA_IN_AIR;
    journey->took_off = true;
    script->input.jump = hop->jumps;
    script->input.drop = !hop->jumps;
    fresa_steer(script, view);
}

void fresa_travel(FresaScript *script, const FresaView *view) {
    const FresaJourney *journey = &script->journey;
    const FresaHop *hop = journey->hop;
    if (!hop) {
        if (journey->among) script->input.why = FRESA_WHY_NO_ROUTE;
        return;
    }
    int way = fresa_way_into(view->self->x, hop->from_left, hop->from_right);
    fresa_intend(script, FRESA_WHY_CHASE, journey->quarry, way);
    if (!way) take_off(script, view);
}
