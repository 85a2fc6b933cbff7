/* One variant made ready to play, and the list that an experiment gathers them in. */
#pragma once

#include "experiment/experiment.h"
#include "input/index.h"

/* Reads the `setup`, `rules` and `bots` of `tree` into the variant, leaving its name, origin, point
 * and note. If only the set-up is wrong, the plan's `setup` is null and its names are those of the
 * default set-up, so that more mistakes can be reported. */
bool variant_prepare(const Game *game, const Tree *tree, Variant *variant, Arena *arena,
                     Errors *errors);

/* Prepares a set-up under the default rules, reporting nothing. */
bool variant_try_setup(const Game *game, const Tree *setup, Plan *plan, Arena *arena);

/* The variant's canonical {setup, rules, bots}. */
Tree *variant_tree(const Variant *variant, Arena *arena);

typedef struct VariantList {
    Experiment *experiment; /* whose variants these are */
    Variant *items;
    int capacity;
    Index names;
    Arena *arena;
    Errors *errors;
} VariantList;

/* Reports that `more` variants would pass the limit. */
bool variants_have_room(const VariantList *list, int64_t more, Place place);

/* Adds a copy, or reports that its name is taken or the list is full. */
void variants_add(VariantList *list, const Variant *variant, Place place);

/* Whether so many mistakes are known that reading on is not worth its time. */
bool variants_give_up(const VariantList *list);
