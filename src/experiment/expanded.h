/* The `expanded` key, under which a results file keeps every variant after the base:
 *
 *     expanded: {variants: [{name, origin, point, note, changes}], parts: [...]}
 *
 * `changes` maps dotted paths in the canonical base to what replaces them whole. A list or a map
 * there is written [N], for the N-th of `parts`, so that many variants can share one. Patches would
 * not do: a preset or a bot level changes nothing in a base that has every value written in. */
#pragma once

#include "experiment/variant_list.h"

Tree *expanded_write(const Experiment *experiment, Arena *arena);
void expanded_add_variants(VariantList *list, const Tree *expanded);

/* The {setup, rules, bots} of one entry of `variants`, in a written experiment. */
Tree *expanded_tree(const Tree *written, const Tree *entry, Arena *arena, Errors *errors);

/* Whether two trees are equal, with their keys in one order too. */
bool expanded_identical(const Tree *a, const Tree *b);
