#include "core/seal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#define SEAL_WORDS "balanza replaces this file only while it is unchanged: "

enum { SEAL_DIGITS = 16 };

static uint64_t seal_for(const char *before, size_t length, const char *after) {
    return XXH3_64bits_withSeed(before, length, XXH3_64bits(after, strlen(after)));
}

void text_seal(Text *text, const char *comment_start, const char *rest) {
    text_format(text, "%s" SEAL_WORDS, comment_start);
    text_format(text, "%0*" PRIx64 "%s", SEAL_DIGITS, seal_for(text->bytes, text->length, rest),
                rest);
}

Seal text_seal_of(const Text *text) {
    const char *start = text_string(text), *digits = NULL;
    for (const char *at = start; (at = strstr(at, SEAL_WORDS));) digits = at += strlen(SEAL_WORDS);
    if (!digits) return SEAL_NONE;
    char *rest;
    uint64_t hash = strtoull(digits, &rest, 16);
    bool whole = strlen(start) == text->length && rest == digits + SEAL_DIGITS &&
                 hash == seal_for(start, (size_t)(digits - start), rest);
    return whole ? SEAL_WHOLE : SEAL_BROKEN;
}
