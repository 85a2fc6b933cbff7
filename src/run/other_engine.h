/* Another implementation of a game's rules, such as a designer's real server. */
#pragma once

#include "input/tree.h"

typedef struct OtherEngine {
    /* Its answer to a case, which is a map; or null, after an error, if it has failed. */
    const Tree *(*resolve)(struct OtherEngine *engine, const Tree *whole, Arena *arena,
                           Errors *errors);
} OtherEngine;
