/* The rule ids of rules.def, as constants. */
#pragma once

#include "core/rules.h"

typedef enum {
#define RULE(name, ...) name,
#define SMELL(name, ...) name,
#include "games/fresa/rules.def"
#undef RULE
#undef SMELL
    FRESA_RULE_COUNT
} FresaRule;

_Static_assert((int)FRESA_RULE_COUNT <= MAX_RULES, "the rules fit their bits");

extern const Rule fresa_rules[FRESA_RULE_COUNT];
