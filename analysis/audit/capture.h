/* Positions met in play, as cases. */
#pragma once

#include "analysis/audit/shrink.h"
#include "experiment/experiment.h"

/* The step as a case with its `game` and `rules`; or null if no case can hold it. */
Tree *capture_step(const Game *game, const Variant *variant, const void *step, Arena *arena);

/* Plays a game, and lists the cases of the first `most` steps that show the subject. */
Tree *capture_subject(const Subject *subject, const Variant *variant, uint64_t seed,
                      uint64_t number, int most, Arena *arena);
