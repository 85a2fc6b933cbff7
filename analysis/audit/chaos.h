/* Random set-ups, options and bots, drawn from the game number so that any game can be replayed. */
#pragma once

#include "experiment/experiment.h"

/* Neighbouring games share a set-up, as preparing one costs more than playing it. */
enum { CHAOS_BLOCK = 16 };

typedef struct Chaos {
    const Experiment *experiment; /* gives the game, the seed, and one set-up in eight */
    const Tree *pins; /* a map from dotted paths to the values that every draw keeps; or null */
} Chaos;

/* The variant that plays game `number`. `drawn`, unless null, receives what was drawn. Null after
 * an error: no draw made a valid experiment. */
const Variant *chaos_variant(const Chaos *chaos, uint64_t number, const Tree **drawn, Arena *arena,
                             Errors *errors);
