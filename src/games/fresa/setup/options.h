/* The keys of `rules`, whose table is in game.c. Lengths and speeds are in hundredths of a pixel,
 * and times in ticks. */
#pragma once

#include "core/rng.h"

enum { FRESA_LONE_STRICT, FRESA_LONE_LOOSE };
enum { FRESA_PASS_RANDOM, FRESA_PASS_NEAREST, FRESA_PASS_FARTHEST, FRESA_PASS_ACROSS_PLAYER };

enum {
    FRESA_MOST_THAWS = 3,
    FRESA_MOST_SHOTS = 16,
    FRESA_MOST_TICKS = 1000000,
    FRESA_FASTEST_PACE = 5000,
};

typedef struct FresaRules {
    int32_t walk, ball_speed, player_speed;
    int32_t peace, cooldown, recover, windup, ball_life, wait;
    int32_t freeze, stun, shield, reload, time_limit;
    int32_t throw_chance, anger;
    int32_t gravity, jump, fall_max, shot_speed, kick_speed, shot_range;
    int32_t lone_rule, pass_to, blocks_bounce;
} FresaRules;

/* A Fresa's walking speed after so many thaws (F-ICE-4). */
static inline int fresa_pace(const FresaRules *rules, int thaws) {
    return rules->walk + (int)((int64_t)rules->walk * rules->anger * thaws / CERTAIN);
}
