/* Getting on with the job: choosing a Fresa, getting within shot of it, and kicking it.
 *
 * Each function proposes courses, the most direct first, and the first that rehearses safely is
 * taken. When none does the script waits a moment, as the patrols will move. The longer it is
 * stuck, the more it tries: other places to leap from, other hops, and at last a risk. */
#include "bots/fresa/script.h"

enum {
    SHORT_WALK = 12, /* ticks: a longer way to a leap is walked before the leap is thought about */
    DAWDLE = 16,     /* ticks stuck after which it tries things at random */
    SHOT_STANCE = 44 * FRESA_PX, /* from a Fresa, for a shot from the air */
    KICK_REACH = 130 * FRESA_PX, /* within which a slider usually kills */
};

static int ticks_stuck(const FresaScript *script) {
    return script->view->tick - script->stuck_since;
}

static int platform_of(const FresaScript *script, int fresa) {
    return script->view->posts->platform[fresa];
}

static const int32_t *ticks_to(const FresaScript *script, int fresa) {
    return script->view->routes->ticks_to[platform_of(script, fresa)];
}

static int x_now(const FresaScript *script, int fresa) {
    return fresa_x_at(&script->forecast, fresa, script->view->tick - 1);
}

static uint32_t fresas_on(const FresaScript *script, int platform) {
    uint32_t found = 0;
    for (int part = 0; part < FRESA_MOST / LANES; part++) {
        Lanes platforms;
        memcpy(&platforms, script->view->posts->platform + part * LANES, sizeof platforms);
        found |= lanes_set(platforms == lanes_of(platform)) << part * LANES;
    }
    return found & script->targets;
}

/* The lower, the sooner it goes for this Fresa. One from whose platform others are out of reach is
 * left for last, and a frozen one comes first if there is time to kick it. */
static int64_t rank_of(const FresaScript *script, int fresa) {
    enum { HEAD_START = 16, FROZEN_FIRST = 200 };
    const FresaView *view = script->view;
    int here = view->self->platform, ticks = ticks_to(script, fresa)[here];
    if (ticks == FRESA_NO_ROUTE) return INT64_MAX;
    int64_t stranded = 0;
    FOR_EACH_BIT (other, script->targets)
        stranded += ticks_to(script, other)[here] != FRESA_NO_ROUTE &&
                    ticks_to(script, other)[platform_of(script, fresa)] == FRESA_NO_ROUTE;
    ticks +=
        abs(x_now(script, fresa) - view->self->x) / view->rules->player_speed / (ticks ? 2 : 1);
    if (view->tick + ticks < script->forecast.patrols[fresa].harms_from &&
        bits_has(script->frozen, fresa))
        ticks -= FROZEN_FIRST;
    return stranded * FRESA_NO_ROUTE + ticks - (fresa == script->quarry ? HEAD_START : 0);
}

static int best_of(const FresaScript *script, uint32_t among) {
    int best = FRESA_NOBODY;
    int64_t least = INT64_MAX;
    FOR_EACH_BIT (fresa, among) {
        int64_t rank = rank_of(script, fresa);
        if (rank >= least) continue;
        best = fresa;
        least = rank;
    }
    return best;
}

/* It keeps to its quarry on the way, but for a Fresa on its own platform or one that has frozen. */
static void choose_quarry(FresaScript *script) {
    const FresaView *view = script->view;
    int here = view->self->platform, old = script->quarry;
    uint32_t targets = script->targets, beside = fresas_on(script, here);
    bool keeps = bits_has(targets, old) && ticks_to(script, old)[here] != FRESA_NO_ROUTE;
    uint32_t among = keeps ? beside | script->frozen | bit(old) : targets;
    if (keeps && view->tick >= script->next_quarry && targets != bit(old))
        among = targets & ~bit(old);
    script->quarry = among == bit(old) ? old : best_of(script, among);
    if (script->quarry == FRESA_NOBODY && keeps) script->quarry = old;
    if (script->quarry == FRESA_NOBODY) return;
    int distance = ticks_to(script, script->quarry)[here];
    if (!keeps || distance < script->nearest) script->stuck_since = view->tick;
    if (!keeps || distance < script->nearest || view->tick >= script->next_quarry)
        script->next_quarry = view->tick + 3 * script->skill->nerve + DAWDLE;
    if (!keeps || distance < script->nearest) script->nearest = distance;
    script->wanted = beside | fresas_on(script, platform_of(script, script->quarry));
}

/* While its patience lasts it wants a place that stays safe for long. */
static FresaOutlook look_before(const FresaScript *script, FresaCourse *course, bool with_shots) {
    if (ticks_stuck(script) < script->skill->patience && course->leap) course->rest *= 2;
    return fresa_rehearse(script, course, with_shots);
}

static bool minds_margin(const FresaScript *script) {
    return ticks_stuck(script) <= script->skill->nerve / 2;
}

static bool is_safe(const FresaScript *script, const FresaOutlook *outlook) {
    return outlook->hit == FRESA_NEVER && !(outlook->near_misses && minds_margin(script));
}

/* Whether the quarry can still be reached from where a course ends. */
static bool keeps_way_open(const FresaScript *script, const FresaOutlook *outlook) {
    return outlook->platform == FRESA_IN_AIR ||
           ticks_to(script, script->quarry)[outlook->platform] != FRESA_NO_ROUTE;
}

static bool take_if(FresaScript *script, bool serves, const FresaCourse *course,
                    const FresaOutlook *outlook, FresaWhy why) {
    if (!serves || !is_safe(script, outlook) || !keeps_way_open(script, outlook)) return false;
    fresa_adopt(script, course, outlook, why, script->quarry);
    return true;
}

static FresaSpan within(FresaSpan span, FresaSpan bounds) {
    return (FresaSpan){fresa_clamp(span.left, bounds.left, bounds.right),
                       fresa_clamp(span.right, bounds.left, bounds.right)};
}

static FresaSpan own_platform(const FresaScript *script) {
    const FresaPlatform *ground = &script->view->terrain->platforms[script->view->self->platform];
    return (FresaSpan){fresa_leftmost_stand(ground), fresa_rightmost_stand(ground)};
}

static FresaSpan standing_at(const FresaScript *script, int x) {
    return within(fresa_around(script, x), own_platform(script));
}

static bool try_walk(FresaScript *script, FresaSpan to, int most_ticks, FresaWhy why) {
    FresaCourse course = fresa_walk_course(script, to, most_ticks);
    course.rest /= 2;
    FresaOutlook outlook = fresa_rehearse(script, &course, false);
    return take_if(script, true, &course, &outlook, why);
}

/* How many others a kick that way would probably kill. */
static int victims(const FresaScript *script, int way, int tick) {
    int from = x_now(script, script->quarry), count = 0;
    FOR_EACH_BIT (fresa, script->wanted & ~script->frozen) {
        int ahead = (fresa_x_at(&script->forecast, fresa, tick) - from) * way;
        count += platform_of(script, fresa) == platform_of(script, script->quarry) && ahead > 0 &&
                 ahead < KICK_REACH;
    }
    return count;
}

/* A kick goes the way that the player walks, so with the others behind it, it first hops over. */
static bool try_lining_up(FresaScript *script, int x, int way) {
    enum { BEFORE = 40 * FRESA_PX, BEYOND = 28 * FRESA_PX, TICKS_TO_HOP = 36 };
    const FresaView *view = script->view;
    int kick = view->tick + abs(x - view->self->x) / view->rules->player_speed;
    if (bits_has(script->hopped, script->quarry) ||
        kick + 2 * TICKS_TO_HOP > script->forecast.patrols[script->quarry].harms_from ||
        victims(script, -way, kick + TICKS_TO_HOP) <= victims(script, way, kick))
        return false;
    FresaCourse course = fresa_leap_course(script, (FresaSpan){x - BEFORE, x + BEFORE}, true,
                                           standing_at(script, x + way * BEYOND));
    FresaOutlook outlook = fresa_rehearse(script, &course, false);
    bool clears_it = outlook.kicked == FRESA_NOBODY && outlook.platform == view->self->platform;
    if (!take_if(script, clears_it, &course, &outlook, FRESA_WHY_LINE_UP)) return false;
    script->hopped |= bit(script->quarry);
    return true;
}

static bool is_frozen(const FresaScript *script, int fresa) {
    return bits_has(script->frozen, fresa) &&
           script->view->tick < script->forecast.patrols[fresa].harms_from;
}

/* With the quarry on its own platform: kick it, or close in to where a shot cannot fall short. */
static bool fight(FresaScript *script) {
    enum { TOUCH = 2 * FRESA_HALF_WIDTH - 1, LONG_WALK = 40 };
    const FresaView *view = script->view;
    int x = x_now(script, script->quarry), way = fresa_way(view->self->x, x, view->self->facing);
    if (is_frozen(script, script->quarry))
        return try_lining_up(script, x, way) ||
               try_walk(script, (FresaSpan){x - TOUCH, x + TOUCH}, LONG_WALK, FRESA_WHY_KICK);
    int range = view->rules->shot_range * 3 / 4 + FRESA_HALF_WIDTH;
    return abs(x - view->self->x) > range &&
           try_walk(script, standing_at(script, x - way * range * 3 / 4), SHORT_WALK,
                    FRESA_WHY_CHASE);
}

/* What a leap is for. */
typedef enum { TO_GET_THERE, TO_GET_A_SHOT, TO_KICK } Purpose;

/* When its nerve goes it will count on a shot hitting. */
static bool try_leap(FresaScript *script, FresaCourse *course, Purpose purpose, int platform) {
    FresaOutlook outlook = look_before(script, course, purpose == TO_GET_A_SHOT);
    FresaWhy why = purpose == TO_GET_A_SHOT ? FRESA_WHY_AIR_SHOT
                   : purpose == TO_KICK     ? FRESA_WHY_KICK
                                            : FRESA_WHY_CHASE;
    if (outlook.hit != FRESA_NEVER && ticks_stuck(script) > script->skill->nerve) {
        course->counts_on_shot = true;
        outlook = fresa_rehearse(script, course, true);
        why = FRESA_WHY_RISK;
    }
    bool serves = purpose == TO_GET_A_SHOT ? outlook.gets_shot
                  : purpose == TO_KICK
                      ? outlook.kicked != FRESA_NOBODY
                      : outlook.platform == platform || outlook.platform == FRESA_IN_AIR;
    return take_if(script, serves, course, &outlook, why);
}

/* Of the hops that bring the quarry nearer, the quickest. */
static const FresaHop *best_hop(const FresaScript *script) {
    const FresaView *view = script->view;
    const int32_t *ticks = ticks_to(script, script->quarry);
    int here = view->self->platform, least = INT32_MAX;
    const FresaHop *best = NULL;
    for (int i = view->routes->first_hop[here]; i < view->routes->first_hop[here + 1]; i++) {
        const FresaHop *hop = &view->routes->hops[i];
        if (ticks[hop->to] >= ticks[here]) continue;
        int cost = fresa_gap_to(hop->from, view->self->x) / view->rules->player_speed +
                   fresa_hop_ticks(hop) + ticks[hop->to];
        if (cost >= least) continue;
        best = hop;
        least = cost;
    }
    return best;
}

/* Where to land: towards the quarry, but short of one that can hurt. */
static int landing_for(const FresaScript *script, const FresaHop *hop) {
    int x = x_now(script, script->quarry);
    return hop->to == platform_of(script, script->quarry) && !is_frozen(script, script->quarry)
               ? script->view->self->x
               : x;
}

/* A glance at a landing in that tick, which spares most of the rehearsals that would fail. Once its
 * nerve has gone it rehearses them all the same, as a shot may clear the way. */
static bool landing_is_taken(const FresaScript *script, int platform, int x, int lands, int rest) {
    if (ticks_stuck(script) > script->skill->nerve) return false;
    int reach = 2 * FRESA_HALF_WIDTH + (minds_margin(script) ? script->skill->margin : 0);
    FOR_EACH_BIT (fresa, fresas_on(script, platform) & ~script->frozen)
        for (int tick = lands; tick < lands + rest; tick += rest / 2 - 1)
            if (tick >= script->view->self->shield_ends &&
                abs(fresa_x_at(&script->forecast, fresa, tick) - x) < reach)
                return true;
    return false;
}

static int landing_x(const FresaScript *script, const FresaHop *hop, const FresaCourse *course) {
    int reach = fresa_hop_ticks(hop) * script->view->rules->player_speed;
    FresaSpan from = course->legs[0].span, to = course->legs[hop->gate_count].span;
    int start = fresa_clamp(script->view->self->x, from.left, from.right);
    return fresa_clamp(fresa_clamp(start, to.left, to.right), start - reach, start + reach);
}

static bool try_hop(FresaScript *script, const FresaHop *hop, FresaSpan from, int land,
                    Purpose purpose) {
    FresaCourse course = fresa_hop_course(script, hop, from, land);
    return !landing_is_taken(script, hop->to, landing_x(script, hop, &course),
                             course.leap - 1 + fresa_hop_ticks(hop), course.rest) &&
           try_leap(script, &course, purpose, hop->to);
}

/* Whether a jump straight up would end on the quarry's platform, in a place that is taken. */
static bool lands_among_fresas(const FresaScript *script, const FresaCourse *course) {
    const FresaView *view = script->view;
    int platform = platform_of(script, script->quarry), y = view->self->y, lands = course->leap - 1;
    const FresaPlatform *ground = &view->terrain->platforms[platform];
    int x = fresa_clamp(view->self->x, course->legs[0].span.left, course->legs[0].span.right);
    if (y - view->routes->rise > ground->y || x < fresa_leftmost_stand(ground) ||
        x > fresa_rightmost_stand(ground))
        return false;
    for (int fall = -view->rules->jump; fall <= 0 || y < ground->y; lands++) {
        y += fall;
        fall = fresa_min(fall + view->rules->gravity, view->rules->fall_max);
    }
    return landing_is_taken(script, platform, x, lands, course->rest);
}

/* A jump straight up: beside the quarry for a shot, or into it if it is frozen. */
static bool try_jump_at_quarry(FresaScript *script) {
    enum { TICKS_TO_RISE = 10 };
    const FresaView *view = script->view;
    int quarry = script->quarry, above = view->self->y - FRESA_HALF_HEIGHT - view->posts->y[quarry];
    if (above < 0 || above - view->routes->rise >= 2 * FRESA_HALF_HEIGHT) return false;
    bool kicks = is_frozen(script, quarry);
    if (!kicks && view->self->reload_ends > view->tick + TICKS_TO_RISE) return false;
    int x = fresa_x_at(&script->forecast, quarry, view->tick + TICKS_TO_RISE);
    int stance = kicks ? 0
                       : fresa_clamp(abs(view->self->x - x), SHOT_STANCE,
                                     fresa_max(view->rules->shot_range * 3 / 4, SHOT_STANCE));
    int side = ticks_stuck(script) > DAWDLE && rng_below(script->rng, 2) ? -1 : 1;
    int stand = x + side * fresa_way(x, view->self->x, FRESA_RIGHT) * stance;
    FresaSpan from = standing_at(script, stand);
    if (fresa_gap_to(from, x) > view->rules->shot_range) return false;
    FresaCourse course = fresa_leap_course(script, from, true, from);
    return !lands_among_fresas(script, &course) &&
           try_leap(script, &course, kicks ? TO_KICK : TO_GET_A_SHOT, 0);
}

static int draw_from(FresaScript *script, FresaSpan span) {
    return span.left + rng_below(script->rng, span.right - span.left + 1);
}

/* A hop from a place drawn at random, to another: the best hop, or any that gives a shot. */
static bool try_at_random(FresaScript *script, const FresaHop *best) {
    enum { NEARBY = 120 * FRESA_PX };
    const FresaView *view = script->view;
    const int32_t *ticks = ticks_to(script, script->quarry);
    int here = view->self->platform, first = view->routes->first_hop[here];
    int count = view->routes->first_hop[here + 1] - first;
    if (!count) return false;
    const FresaHop *hop = best && rng_below(script->rng, 2)
                              ? best
                              : &view->routes->hops[first + rng_below(script->rng, count)];
    if (ticks[hop->to] == FRESA_NO_ROUTE) return false;
    int x = draw_from(
        script, within((FresaSpan){view->self->x - NEARBY, view->self->x + NEARBY}, hop->from));
    int land = draw_from(script, hop->gates[hop->gate_count - 1].span);
    bool wanders = ticks_stuck(script) > script->skill->nerve && !rng_below(script->rng, 8);
    Purpose purpose = ticks[hop->to] < ticks[here] || wanders ? TO_GET_THERE
                      : is_frozen(script, script->quarry)     ? TO_KICK
                                                              : TO_GET_A_SHOT;
    return try_hop(script, hop, within(fresa_around(script, x), hop->from), land, purpose);
}

/* The hop that it would take, landing where it would like to or else to either side. */
static bool try_best_hop(FresaScript *script, const FresaHop *hop) {
    enum { ASIDE = 56 * FRESA_PX };
    const FresaView *view = script->view;
    if (fresa_gap_to(hop->from, view->self->x) > SHORT_WALK * view->rules->player_speed)
        return try_walk(script, hop->from, 3 * SHORT_WALK, FRESA_WHY_CHASE);
    int land = landing_for(script, hop), x = view->self->x;
    if (try_hop(script, hop, hop->from, land, TO_GET_THERE)) return true;
    int away = fresa_way(x_now(script, script->quarry), x, FRESA_RIGHT);
    return try_hop(script, hop, hop->from, x + away * ASIDE, TO_GET_THERE);
}

static bool travel(FresaScript *script) {
    const FresaView *view = script->view;
    const FresaHop *hop = best_hop(script);
    if (hop && try_best_hop(script, hop)) return true;
    if (try_jump_at_quarry(script)) return true;
    FresaSpan beneath = standing_at(script, x_now(script, script->quarry));
    if (!hop && fresa_gap_to(beneath, view->self->x) > view->rules->shot_range / 2)
        return try_walk(script, beneath, SHORT_WALK, FRESA_WHY_CHASE);
    return ticks_stuck(script) > DAWDLE && try_at_random(script, hop);
}

/* It feels a kick at once, and need not wait to see it. */
static void note_kicks(FresaScript *script) {
    const FresaPlayer *self = script->view->self;
    FOR_EACH_BIT (fresa, script->frozen & self->level_with)
        if (is_frozen(script, fresa) && abs(x_now(script, fresa) - self->x) < 2 * FRESA_HALF_WIDTH)
            script->kicked |= bit(fresa);
    script->targets &= ~script->kicked;
    script->frozen &= ~script->kicked;
}

__attribute__((noinline)) bool fresa_pursue(FresaScript *script, FresaWhy *why_not) {
    note_kicks(script);
    choose_quarry(script);
    if (script->quarry == FRESA_NOBODY) {
        script->wanted = 0;
        *why_not = script->targets ? FRESA_WHY_NO_ROUTE : FRESA_WHY_NOTHING;
        return false;
    }
    bool is_beside = platform_of(script, script->quarry) == script->view->self->platform;
    *why_not = is_beside && !is_frozen(script, script->quarry) ? FRESA_WHY_SHOOT : FRESA_WHY_WAIT;
    return is_beside ? fight(script) : travel(script);
}
