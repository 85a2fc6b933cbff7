/* The keys of `rules`. Lengths and speeds are in hundredths of a pixel, and times in ticks. */
#pragma once

#include "core/errors.h"
#include "core/option.h"

enum { FRESA_LONE_STRICT, FRESA_LONE_LOOSE };
enum { FRESA_PASS_RANDOM, FRESA_PASS_NEAREST, FRESA_PASS_FARTHEST, FRESA_PASS_ACROSS_PLAYER };

enum {
    FRESA_MOST_THAWS = 3,
    FRESA_MOST_SHOTS = 16,
    FRESA_MOST_TICKS = 1000000,
    FRESA_FASTEST_PACE = 5000, /* so that the steps which a bot foresees fit a lane */
    FRESA_OPTION_COUNT = 24,
};

typedef struct FresaRules {
    int32_t walk, ball_speed, player_speed;
    int32_t peace, cooldown, recover, windup, ball_life, wait;
    int32_t freeze, stun, shield, reload, time_limit;
    int32_t throw_chance, anger;
    int32_t gravity, jump, fall_max, shot_speed, kick_speed, shot_range;
    int32_t lone_rule, pass_to;
} FresaRules;

extern const Option fresa_options[FRESA_OPTION_COUNT];

/* A Fresa's walking speed after so many thaws (F-ICE-4). */
int fresa_pace(const FresaRules *rules, int thaws);

/* Reports values that are each in range but cannot be played together. */
bool fresa_check_options(const FresaRules *rules, Place place, Errors *errors);
