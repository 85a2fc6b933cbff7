/* Turns that `expert` imagines: what each power would order if it were the player that it seems.
 * They come from the public board and their own random stream, never from anybody's real orders. */
#pragma once

#include "bots/machiavelli/planner.h"

/* A strength of 0 to 4 in each of 16 imagined turns, packed so that one operation works on all.
 * Bit `16 * k + turn` is set if the strength in that turn is above k, so | gives the greater. */

enum { SAMPLES = 16, ALL_SAMPLES = 0xffff, STRONGEST = 4 };

typedef uint32_t Samples; /* a bit for each imagined turn */
typedef uint64_t Strength;

/* The same strength in those samples, and 0 in the others. */
static inline Strength strength_within(Strength strength, Samples samples) {
    return strength & samples * UINT64_C(0x0001000100010001);
}

static inline Strength strength_plus_one(Strength strength, Samples samples) {
    return strength | strength_within(strength << SAMPLES | ALL_SAMPLES, samples);
}

/* The samples in which the first is the greater. */
static inline Samples strength_beats(Strength strength, Strength other) {
    Strength above = strength & ~other;
    above |= above >> 2 * SAMPLES;
    return (above | above >> SAMPLES) & ALL_SAMPLES;
}

/* What the field unit in one province does in each sample. */
typedef struct Conduct {
    uint8_t destination[SAMPLES]; /* NO_PROVINCE unless it advances */
    Strength strength;            /* of its advance, or of its stand */
    Strength resistance;          /* to a unit that enters, unless the two meet head to head */
} Conduct;

struct Replies {
    Conduct conduct[MAX_PROVINCES];
    Strength attack[MAX_PROVINCES][MAX_POWERS]; /* of each power's advance into a province */
    Provinces walled;                           /* with the garrisons that would be recruited */
};

/* The strongest advance into a province by anybody but a power and its allies, and the next
 * strongest. */
typedef struct Pressure {
    Strength first, second;
} Pressure;

/* Imagines every power with the weights of `seat`. */
void machbot_imagine_replies(Replies *replies, const Briefing *briefing, const Seat *seat);

static inline Pressure replies_pressure(const Planner *planner, int place) {
    uint64_t friends = planner->stance.allies | bit(planner->power);
    Pressure pressure = {0, 0};
    for (int other = 0; other < MAX_POWERS; other++) {
        Strength attack = bits_has(friends, other) ? 0 : planner->replies->attack[place][other];
        pressure.second |= pressure.first & attack;
        pressure.first |= attack;
    }
    return pressure;
}
