/* Things that are slow to build from a text, such as maps, kept so that a thousand variants or
 * cases share one. A thing is kept under its whole text, so a file that changes is read afresh. */
#pragma once

#include "core/errors.h"
#include "core/memory.h"

/* Builds the thing wholly in `arena`: what it makes outlives `text` and `source`. */
typedef const void *CacheMaker(const char *text, const void *source, Arena *arena, Errors *errors);

/* What `make` gives for the text, or null after an error. It lasts at least as long as `arena`. */
const void *cache_get(const char *text, CacheMaker *make, const void *source, Arena *arena,
                      Errors *errors);
