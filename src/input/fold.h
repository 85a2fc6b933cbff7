/* Reads a name a folded character at a time, with no allocation. */
#pragma once

#include "core/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum { LONGEST_DECOMPOSITION = 20 };

typedef struct Folder {
    const char *start, *at, *end;
    int32_t pending[LONGEST_DECOMPOSITION];
    int next, count;
} Folder;

/* Starts on the text from `start` up to `end`, or up to its zero if `end` is null. */
void fold_start(Folder *folder, const char *start, const char *end);

/* The next code point, or 0 at the end. */
int32_t fold_next(Folder *folder);

/* The text with case, accents, spaces, hyphens and underscores folded away. */
const char *name_fold(const char *text, Arena *arena);
bool name_same(const char *a, const char *b);

/* Whether `text` folds to the same as the span from `start` to `end`, which may be null. */
bool fold_same(const char *text, const char *start, const char *end);
