/* Getting out of the way. The script rehearses a few moves, the least drastic first, and takes the
 * first that is clear; failing that, the one that is hit latest. */
#include "bots/fresa/script.h"

enum { SHORT_REST = 8, SOON = 2 };

typedef enum { ON_FOOT, BY_JUMP, BY_DROP } Means;

/* A move, as so many px away from the threat; a negative number goes towards it, and past. */
typedef struct Escape {
    Means means;
    int away, delay;
} Escape;

static const Escape on_the_ground[] = {
    {ON_FOOT, 30},   {ON_FOOT, -30}, {ON_FOOT, 64},     {BY_JUMP, -64},  {BY_JUMP, 0},
    {BY_JUMP, 40},   {ON_FOOT, 14},  {ON_FOOT, -64},    {BY_DROP, 0},    {BY_JUMP, -100},
    {BY_JUMP, -30},  {BY_JUMP, 100}, {BY_JUMP, -64, 4}, {BY_JUMP, 0, 4}, {BY_JUMP, -64, 8},
    {BY_JUMP, 0, 8}, {BY_DROP, 40},  {BY_DROP, -40},    {ON_FOOT, 4},    {ON_FOOT, 0},
};

static const Escape in_the_air[] = {
    {ON_FOOT, 0},   {ON_FOOT, 24},   {ON_FOOT, -24}, {ON_FOOT, 50},  {ON_FOOT, -50},
    {ON_FOOT, 110}, {ON_FOOT, -110}, {ON_FOOT, 10},  {ON_FOOT, -10},
};

static int way_from(const FresaScript *script, int threat) {
    const FresaView *view = script->view;
    if (threat == FRESA_THE_BALL && view->seen->throw_at_player) threat = view->seen->ball.holder;
    if (threat == FRESA_THE_BALL) return view->seen->ball.dx < 0 ? FRESA_LEFT : FRESA_RIGHT;
    return fresa_way(fresa_x_at(&script->forecast, threat, view->tick - 1), view->self->x,
                     FRESA_RIGHT);
}

static FresaCourse course_of(const FresaScript *script, Escape escape, int way) {
    int x = script->view->self->x;
    FresaSpan here = {x, x}, to = fresa_around(script, x + way * escape.away * FRESA_PX);
    FresaCourse course = escape.means == ON_FOOT
                             ? fresa_walk_course(script, to, 32)
                             : fresa_leap_course(script, here, escape.means == BY_JUMP, to);
    if (escape.delay) {
        course.leap += escape.delay;
        course.legs[0].tick = course.leap - 1;
        course.ends = course.leap;
    }
    course.rest = SHORT_REST;
    return course;
}

/* Whether the quarry would be out of reach from where a course ends. */
static bool is_trap(const FresaScript *script, int platform) {
    const FresaView *view = script->view;
    return script->quarry != FRESA_NOBODY && platform != FRESA_IN_AIR &&
           view->routes->ticks_to[view->posts->platform[script->quarry]][platform] ==
               FRESA_NO_ROUTE;
}

/* 0 for a course that is clear. A hit is worse than a trap, and a trap than any near miss. */
static int danger_of(const FresaScript *script, const FresaOutlook *outlook) {
    enum { TRAP = 1000, HIT = 10000 };
    if (outlook->hit != FRESA_NEVER) return HIT - (outlook->hit - script->view->tick);
    return outlook->near_misses + (is_trap(script, outlook->platform) ? TRAP : 0);
}

__attribute__((noinline)) void fresa_evade(FresaScript *script, int threat) {
    bool stands = script->view->self->platform != FRESA_IN_AIR;
    const Escape *escapes = stands ? on_the_ground : in_the_air;
    int count = stands ? COUNT_OF(on_the_ground) : COUNT_OF(in_the_air);
    int way = way_from(script, threat), least = INT32_MAX, hit = FRESA_NEVER;
    for (int i = 0; i < count && least; i++) {
        FresaCourse course = course_of(script, escapes[i], way);
        FresaOutlook outlook = fresa_rehearse(script, &course, false);
        if (danger_of(script, &outlook) >= least) continue;
        least = danger_of(script, &outlook);
        hit = outlook.hit;
        fresa_adopt(script, &course, &outlook,
                    escapes[i].means == BY_JUMP ? FRESA_WHY_JUMP_CLEAR : FRESA_WHY_RUN_CLEAR,
                    threat);
    }
    if (hit != FRESA_NEVER) script->next_review = script->view->tick + SOON;
}
