/* The report's sentences, and numbers as its language writes them. Results live in the arena. */
#pragma once

#include <stdint.h>

#include "core/memory.h"
#include "core/phrase.h"

typedef enum {
#define SENTENCE(name, en, es) SAY_##name,
#include "analysis/report/catalogue.def"
#undef SENTENCE
    SENTENCE_COUNT
} Sentence;

typedef struct Wording {
    Language language;
    Arena *arena;
} Wording;

Phrase wording_phrase(Sentence sentence);
const char *wording_fill(Wording words, Sentence sentence, const Blank *blanks, int count);

/* A sentence with no blanks, and one with some: SAY(words, SAY_RANGE, {"low", a}, {"high", b}). */
#define WORD(words, sentence) phrase_in(wording_phrase(sentence), (words).language)
#define SAY(words, sentence, ...)                                                                  \
    wording_fill(words, sentence, (const Blank[]){__VA_ARGS__},                                    \
                 COUNT_OF(((const Blank[]){__VA_ARGS__})))

/* 1,234.5, or 1.234,5 in Spanish. What rounds to zero has no sign. */
const char *wording_number(Wording words, double number, int decimals);

/* With as few decimals as keep ten significant digits: for what a user wrote, and for ticks. */
const char *wording_exact(Wording words, double number);

const char *wording_count(Wording words, uint64_t count);

/* "1 game", "1,000 games". */
const char *wording_games(Wording words, uint64_t count);

/* The text with its first letter in upper case. */
const char *wording_capital(Wording words, const char *text);
