#include "games/machiavelli/rules/rule_ids.h"

const Rule mach_rules[MACH_RULE_COUNT] = {
#define RULE(name, id, en, es) {id, {en, es}, RULE_OF_PLAY},
#define SPECIAL(rule, name, id, en, es) {id, {en, es}, RULE_OF_PLAY},
#define SMELL(name, id, en, es) {id, {en, es}, RULE_SMELL},
#include "games/machiavelli/rules/rule_list.inc"
#undef RULE
#undef SPECIAL
#undef SMELL
};

static const uint8_t parents[MACH_RULE_COUNT] = {
#define RULE(name, id, en, es) K_##name,
#define SPECIAL(rule, name, id, en, es) K_##rule,
#define SMELL(name, id, en, es) K_SMELL_##name,
#include "games/machiavelli/rules/rule_list.inc"
};

void mach_fire_parents(RuleBits *fired) {
    for (int word = 0; word < RULE_WORDS; word++)
        FOR_EACH_BIT (index, fired->words[word]) rule_fire(fired, parents[64 * word + index]);
}
