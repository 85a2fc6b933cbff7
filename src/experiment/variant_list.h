/* The list in which an experiment gathers its variants, and the sources that add to it. */
#pragma once

#include "experiment/choices.h"
#include "experiment/variant.h"
#include "input/index.h"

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

/* sweep.c: a variant for each combination, named after its values. The list must have room. */
void sweep_add_variants(VariantList *list, Dimensions dimensions);

/* study.c: the variants of the experiment's study. Its base must be ready. `place` is the `study`
 * key. */
void study_add_variants(VariantList *list, Place place);
