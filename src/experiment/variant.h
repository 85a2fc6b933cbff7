/* One variant made ready to play. */
#pragma once

#include "experiment/experiment.h"

/* Reads the `setup`, `rules` and `bots` of `tree` into the variant, leaving its name, origin, point
 * and note. If only the set-up is wrong, the plan's `setup` is null and its names are those of the
 * default set-up, so that more mistakes can be reported. */
bool variant_prepare(const Game *game, const Tree *tree, Variant *variant, Arena *arena,
                     Errors *errors);

/* Prepares a set-up under the default rules, reporting nothing. */
bool variant_try_setup(const Game *game, const Tree *setup, Plan *plan, Arena *arena);

/* The variant's canonical {setup, rules, bots}. */
Tree *variant_tree(const Variant *variant, Arena *arena);
