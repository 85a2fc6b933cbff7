/* A strength of 0 to 4 in each of 16 imagined turns, packed so that one operation works on all.
 * Bit `16 * k + turn` is set if the strength in that turn is above k, so | gives the greater. */
#pragma once

#include "core/bits.h"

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
