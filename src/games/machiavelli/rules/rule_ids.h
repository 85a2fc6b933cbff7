/* The rule ids of rules.def, as constants. */
#pragma once

#include "core/rules.h"

typedef enum {
#define RULE(name, ...) name,
#define SPECIAL(rule, name, ...) name,
#define SMELL(name, ...) name,
#include "games/machiavelli/rules.def"
#undef RULE
#undef SPECIAL
#undef SMELL
    MACH_RULE_COUNT
} MachRule;

_Static_assert((int)MACH_RULE_COUNT <= MAX_RULES, "the rules fit their bits");

extern const Rule mach_rules[MACH_RULE_COUNT];

/* Fires the rule of each special case that has fired. */
void mach_fire_parents(RuleBits *fired);
