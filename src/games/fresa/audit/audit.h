/* The parts of Fresa's audit table. */
#pragma once

#include "games/fresa/setup/plan.h"

bool fresa_check_step(const Plan *plan, const void *step, Rng *shuffle, Violation *violation);

/* Plays the tick again from the state before it, with the same input and chance. */
bool fresa_tick_repeats(const FresaPlan *plan, const FresaStep *step);

Tree *fresa_chaos(Rng *rng, Arena *arena);
Tree *fresa_capture(const Plan *plan, const void *step, Arena *arena);

enum { FRESA_INVARIANT_COUNT = 8 };

extern const Rule fresa_invariants[FRESA_INVARIANT_COUNT];
