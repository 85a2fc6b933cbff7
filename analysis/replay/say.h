/* Text kept in an arena, for sentences that are put together before they are written. */
#pragma once

#include "core/memory.h"
#include "core/phrase.h"

const char *say_phrase(Phrase phrase, Language language, const Blank *blanks, int count,
                       Arena *arena);

/* SAY_PHRASE(phrase, language, arena, {"game", number}, {"seed", seed}) */
#define SAY_PHRASE(phrase, language, arena, ...)                                                   \
    say_phrase(phrase, language, (const Blank[]){__VA_ARGS__},                                     \
               COUNT_OF(((const Blank[]){__VA_ARGS__})), arena)

/* Adds lines that each end in a line end, two spaces further in. */
void say_indented(Text *out, const char *lines);
