/* Rule ids as users type them and as results list them. */
#pragma once

#include "core/rules.h"
#include "input/tree.h"

/* The row whose id is exactly `id`, or -1. */
int rule_ids_index(Rules rules, const char *id);

/* The row that a scalar names, whatever its case; or -1, reported with the nearest id. */
int rule_ids_read(Rules rules, const Tree *id, Arena *arena, Errors *errors);

/* The ids of those that fired, as a list in the table's order. */
Tree *rule_ids_list(Rules rules, const RuleBits *fired, Arena *arena);
