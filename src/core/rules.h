/* Rule ids, and the set of those that fired in a game. */
#pragma once

#include "core/bits.h"
#include "core/phrase.h"

enum { MAX_RULES = 256, RULE_WORDS = MAX_RULES / 64, NO_RULE = -1 };

typedef enum {
    RULE_OF_PLAY, /* listed under `fired` */
    RULE_SMELL,   /* no engine fault, but something a designer wants to hear of */
} RuleKind;

/* Ids that only define or remark never fire, and have no row. */
typedef struct Rule {
    const char *id; /* M-BODYGUARD.healed */
    Phrase text;    /* one line */
    RuleKind kind;
} Rule;

typedef struct Rules {
    const Rule *items;
    int count;
} Rules;

/* Bit i stands for row i of the game's rule table. */
typedef struct RuleBits {
    uint64_t words[RULE_WORDS];
} RuleBits;

static inline void rule_fire(RuleBits *fired, int rule) {
    fired->words[(unsigned)rule / 64] |= bit((int)((unsigned)rule % 64));
}

static inline bool rule_has_fired(const RuleBits *fired, int rule) {
    return bits_has(fired->words[(unsigned)rule / 64], (int)((unsigned)rule % 64));
}

static inline void rule_bits_add(RuleBits *into, const RuleBits *more) {
    for (int i = 0; i < RULE_WORDS; i++) into->words[i] |= more->words[i];
}
