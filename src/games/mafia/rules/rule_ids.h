/* The rule ids of rules.def, as constants. */
#pragma once

#include "core/rules.h"

typedef enum {
#define RULE(name, ...) name,
#define SMELL(name, ...) name,
#include "games/mafia/rules.def"
#undef RULE
#undef SMELL
    MAFIA_RULE_COUNT
} MafiaRuleId;

_Static_assert((int)MAFIA_RULE_COUNT <= MAX_RULES, "the rules fit their bits");

extern const Rule mafia_rules[MAFIA_RULE_COUNT];
