/* A game in play, and the rules that move it. Plays, cases and audits all go through these. */
#pragma once

#include "games/fresa/play/columns.h"
#include "games/fresa/rules/events.h"
#include "games/fresa/rules/rule_ids.h"

/* For what happens in few ticks: kept out of the tick's own code, which then stays small. */
#define FRESA_RARE __attribute__((noinline))

enum { FRESA_STREAM_SPAWNS, FRESA_STREAM_FRESAS, FRESA_STREAM_PLAYER };

typedef struct FresaGame {
    FresaState state;
    FresaPosts posts;
    const FresaPlan *plan;
    Rng dice;
    FresaChance fixed;    /* by a case, or by an audit that plays a tick again */
    int next_timer;       /* the first tick in which one runs out */
    bool has_fast_bodies; /* see sweep.c */
    bool unsettled;       /* something has happened that the end of the tick must look at */
    bool has_news;        /* something has happened that the bot could not foresee */
    /* Rules that fire in most ticks are gathered here, and added by fresa_collect_rules(). */
    uint32_t walkers, whys; /* a bit for each Fresa, and for each FresaWhy */
    uint32_t turns; /* a bit for each Fresa at its left end, and FRESA_MOST higher at its right */
    RuleBits fired, fired_earlier; /* in the step being recorded, and before it */
    int32_t cells[FRESA_COLUMN_COUNT];
    int rally, duel_began;
    uint64_t *tallies; /* or null */
    Sink *sink;
    FresaStep *step; /* being recorded, or null */
} FresaGame;

static inline void fresa_fire(FresaGame *game, FresaRule rule) {
    rule_fire(&game->fired, rule);
}

static inline void fresa_fire_case(FresaGame *game, FresaRule rule, FresaRule finer) {
    rule_fire(&game->fired, rule);
    rule_fire(&game->fired, finer);
}

static inline uint32_t fresa_lanes_within(WideLanes places, int x, int reach) {
    return wide_lanes_set((places > x - reach) & (places < x + reach));
}

/* The Fresas that overlap, across, a box centred on x. */
static inline uint32_t fresa_abreast(const FresaGame *game, int x, int half_width) {
    const WideLanes *places = game->state.x.vectors;
    uint32_t set = fresa_lanes_within(places[0], x, half_width + FRESA_HALF_WIDTH);
    for (int v = 1; FRESA_SELDOM(v < game->posts.vectors); v++)
        set |= fresa_lanes_within(places[v], x, half_width + FRESA_HALF_WIDTH) << v * WIDE_LANES;
    return set;
}

/* Those of `among` that overlap a box centred on x, y (F-ARENA-1). */
static inline uint32_t fresa_touching(const FresaGame *game, uint32_t among, int x, int y,
                                      int half_width, int half_height) {
    return among & fresa_abreast(game, x, half_width) &
           fresa_level_with(&game->posts, y, half_height);
}

static inline uint32_t fresa_touching_player(const FresaGame *game, uint32_t among) {
    const FresaPlayer *player = &game->state.player;
    return among & player->level_with & fresa_abreast(game, player->x, FRESA_HALF_WIDTH);
}

/* F-ARENA-1: the equal parts in which a move of this length is tested. */
static inline int fresa_parts(FresaGame *game, int length) {
    if (length <= FRESA_LONGEST_PART) return 1;
    fresa_fire(game, F_ARENA_1);
    return (length + FRESA_LONGEST_PART - 1) / FRESA_LONGEST_PART;
}

/* How much of a move is done after so many of its parts. */
static inline int fresa_part_way(int move, int part, int parts) {
    return part == parts ? move : move * part / parts;
}

/* F-THROW-3 and F-RACE-5, for a holder that has no ready partner. */
static inline bool fresa_may_aim_at_player(const FresaGame *game) {
    return game->plan->has_player &&
           (bits_count(game->state.living) == 1 || game->plan->rules.lone_rule == FRESA_LONE_LOOSE);
}

/* deal.c */
void fresa_begin(FresaGame *game, const FresaPlan *plan, const RngKey *key);
int fresa_place(FresaGame *game, int x, int platform, int facing);
void fresa_offer_ball(FresaGame *game, int fresa);
void fresa_hand_out_ball(FresaGame *game, uint32_t marked);
void fresa_deal(FresaGame *game, const RngKey *key);

/* modes.c */
void fresa_set_mode(FresaGame *game, int fresa, FresaMode mode, int ticks);
void fresa_run_timers(FresaGame *game);
void fresa_freeze(FresaGame *game, int fresa);
void fresa_stun(FresaGame *game, int fresa);
void fresa_kill(FresaGame *game, int fresa);

/* player.c */
void fresa_restart_player(FresaGame *game);
void fresa_level_player(FresaGame *game);
void fresa_move_player(FresaGame *game, const FresaInput *input);
void fresa_touch_player(FresaGame *game, int cause);

/* ice.c */
void fresa_end_shot(FresaGame *game, FresaRule why);
void fresa_move_ice(FresaGame *game);
void fresa_kick_frozen(FresaGame *game);
void fresa_walk_into_shots(FresaGame *game, int fresa);

/* patrol.c */
void fresa_take_turns(FresaGame *game);

/* throw.c */
void fresa_face_target(FresaGame *game, int fresa);
void fresa_try_throw(FresaGame *game);
void fresa_wind_up(FresaGame *game, int target);
void fresa_release(FresaGame *game);

/* ball.c */
void fresa_hold_ball(FresaGame *game, int fresa);
void fresa_move_ball(FresaGame *game);
void fresa_ball_meets_player(FresaGame *game);
void fresa_ball_meets_fresas(FresaGame *game, uint32_t among);
void fresa_expire_ball(FresaGame *game);
void fresa_reassign_ball(FresaGame *game);

/* sweep.c */
bool fresa_has_fast_bodies(const FresaRules *rules);
void fresa_move_fast_player(FresaGame *game, const FresaInput *input);
void fresa_take_fast_turns(FresaGame *game);

/* tick.c */
void fresa_tick(FresaGame *game, const FresaInput *input);
/* Readies a position that was set up, or changed between ticks, for its next tick. */
void fresa_resume(FresaGame *game);

/* play/measure.c */
enum { FRESA_LONG_STALL = 5 * FRESA_TICKS_PER_SECOND };
void fresa_count_progress(FresaGame *game);
void fresa_count_life_lost(FresaGame *game, int cause);
void fresa_count_verdict(FresaGame *game, int verdict);
void fresa_count_pass(FresaGame *game, int column);
void fresa_count_flight(FresaGame *game);
void fresa_collect_rules(FresaGame *game);
void fresa_write_record(FresaGame *game, Record *record);

/* A member of a set that is not empty: the one that was fixed, or else a random one. */
static inline int fresa_pick(FresaGame *game, uint32_t set, int fixed) {
    return fixed != FRESA_UNDRAWN && bits_has(set, fixed) ? fixed : rng_pick(&game->dice, set);
}
