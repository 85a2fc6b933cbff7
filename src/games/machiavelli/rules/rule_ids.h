/* Rule ids as constants: K_SUP_2, K_SUP_2_FROM_AIM. */
#pragma once

#include "core/rules.h"

typedef enum {
#define RULE(name, id, en, es) K_##name,
#define SPECIAL(rule, name, id, en, es) K_##rule##_##name,
#define SMELL(name, id, en, es) K_SMELL_##name,
#include "games/machiavelli/rules/rule_list.inc"
#undef RULE
#undef SPECIAL
#undef SMELL
    MACH_RULE_COUNT
} MachRule;

extern const Rule mach_rules[MACH_RULE_COUNT];

/* Fires the rule of each special case that has fired. */
void mach_fire_parents(RuleBits *fired);
