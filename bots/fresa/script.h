/* The scripted player (F-BOT-1), who looks before it leaps.
 *
 * It forecasts the Fresas and the ball from what it last saw (forecast.c). It follows a course,
 * which says where to steer and when to leap, and before taking one it rehearses it against the
 * forecast with the game's own physics (course.c). pursuit.c proposes courses that get on with the
 * job, and evasion.c those that get out of the way. script.c says when to think again: in most
 * ticks nothing new has been seen, and the course is simply followed. */
#pragma once

#include "games/fresa/bot_api.h"

typedef struct FresaSkill {
    int32_t reaction, aim_error, dodge; /* how well it plays */
    int32_t patience, margin, nerve;    /* its habits */
} FresaSkill;

enum {
    FRESA_THE_BALL = FRESA_NOBODY, /* as a threat */
    FRESA_NEVER = INT32_MAX,
    FRESA_ALARM = 12, /* a threat this many ticks away needs an answer */
};

/* A Fresa stands at one of `stops` places, a pace apart, and spends a tick turning at each end. */
typedef struct FresaPatrol {
    int first, pace, stops;
    int phase;      /* of its round of 2 * `stops` ticks, which starts at `first`, going right */
    int walks_from; /* the last tick that it ends in that phase */
    int harms_from;
} FresaPatrol;

typedef struct FresaForecast {
    const FresaSight *seen;
    FresaPatrol patrols[FRESA_MOST];
    int ball_until; /* the last tick in which it flies */
} FresaForecast;

enum { FRESA_MOST_LEGS = FRESA_MOST_GATES + 1 };

typedef struct FresaCourse {
    FresaGate
        legs[FRESA_MOST_LEGS]; /* it steers for each until its tick; the last has FRESA_NEVER */
    int leap;                  /* the tick of its jump or drop, or 0 */
    bool jumps;
    int ends; /* it is over once this tick is past and the player stands */
    int rest; /* ticks for which its last place must then be safe */
    bool counts_on_shot;
    uint8_t why, about;
} FresaCourse;

/* What rehearsing a course shows. */
typedef struct FresaOutlook {
    int hit, threat; /* the first tick in which it is hit, or FRESA_NEVER, and by what */
    int near_misses; /* ticks spent within the margin of a threat */
    int platform;    /* where it ends; FRESA_IN_AIR if that is too far ahead to see */
    int kicked;      /* the first frozen Fresa that it touches, or FRESA_NOBODY */
    uint32_t met;    /* the Fresas that it is level with at some time */
    bool gets_shot;  /* only if that was asked */
} FresaOutlook;

/* A shot that would hit, but for the error of aim. */
typedef struct FresaChanceToShoot {
    int way; /* or 0 for none */
    int fresa, lands;
} FresaChanceToShoot;

typedef struct FresaScript {
    const FresaSkill *skill;
    const FresaView *view;
    FresaMatch *match;
    Rng *rng; /* the game's, which may start it afresh between two ticks */
    FresaForecast forecast;
    FresaCourse course;
    uint32_t watched; /* the Fresas that could spoil the course by doing something new */
    FresaGate leg;    /* the part of the course that it has got to */
    int next_review;  /* of the course, even if nothing new is seen */
    int next_thought; /* the sooner of that and the course's end */
    int news, lives;  /* the view's, when it last thought */
    /* Rings of where it was at the end of each tick. */
    int32_t trail_x[FRESA_SLOWEST_REACTION + 1], trail_y[FRESA_SLOWEST_REACTION + 1];
    uint32_t targets, frozen; /* as it last saw them, less the next */
    uint32_t kicked;          /* those that it knows it has kicked, before it sees them slide */

    int quarry;               /* or FRESA_NOBODY */
    int nearest, stuck_since; /* its least distance to the quarry so far, and the tick of that */
    int next_quarry;          /* the tick at which, still stuck, it tries another */
    uint32_t wanted;          /* the Fresas that it is after */
    uint32_t worth_a_shot;    /* those of them that are not frozen */
    uint32_t hopped;          /* the frozen ones that it has already hopped over */

    int alarm_ends;      /* until then, a threat is the one that it has rolled for */
    uint32_t overlooked; /* and these are the threats for which it failed the roll */
} FresaScript;

/* forecast.c */
void fresa_forecast(FresaForecast *forecast, const FresaView *view);
int fresa_x_at(const FresaForecast *forecast, int fresa, int tick);
/* The ball that the holder, who is winding up, will throw at a player whose feet are at x, y. */
FresaBall fresa_throw_at(const FresaView *view, int x, int y);
/* How far apart the ball's box and the player's are after so many moves; below 0 is a hit. */
int fresa_gap_to_ball(const FresaView *view, const FresaBall *ball, int moves,
                      const FresaPlayer *body);
/* For a player who has made its move of that tick. */
FresaChanceToShoot fresa_take_aim(const FresaScript *script, const FresaPlayer *body, int tick);

/* course.c. These make courses that start in the tick about to be played. */
FresaCourse fresa_walk_course(const FresaScript *script, FresaSpan to, int most_ticks);
/* Walks to `from`, leaps, and steers for `to`. */
FresaCourse fresa_leap_course(const FresaScript *script, FresaSpan from, bool jumps, FresaSpan to);
/* Walks to `from`, which must be part of the hop's, and lands as near as it can to `land`. */
FresaCourse fresa_hop_course(const FresaScript *script, const FresaHop *hop, FresaSpan from,
                             int land);
/* Sets the moves of a tick in an input that has none. */
void fresa_steer(const FresaCourse *course, FresaGate *leg, int step, int x, int tick,
                 FresaInput *input);
FresaOutlook fresa_rehearse(const FresaScript *script, const FresaCourse *course, bool with_shots);
void fresa_adopt(FresaScript *script, const FresaCourse *course, const FresaOutlook *outlook,
                 FresaWhy why, int about);

/* The span within half a step of x, which a walk cannot miss. */
static inline FresaSpan fresa_around(const FresaScript *script, int x) {
    int half = script->view->rules->player_speed / 2;
    return (FresaSpan){x - half, x + half};
}

/* pursuit.c, for a player who stands. Adopts a safe course, or says why it had better stay. */
bool fresa_pursue(FresaScript *script, FresaWhy *why_not);

/* evasion.c. Adopts the safest course that it finds. */
void fresa_evade(FresaScript *script, int threat);

void fresa_play_script(const FresaSkill *skill, Rng *rng, FresaMatch *match, const FresaView *view);
