/* Patches to an experiment's tree. experiment/experiment.h has the forms that most callers need. */
#pragma once

#include "core/game.h"
#include "input/tree.h"

typedef struct Patcher {
    const Game *game; /* or null if the experiment names none */
    Names vocabulary; /* if empty, it is worked out from `source` when first needed */
    const Tree *source;
    Arena *arena;
} Patcher;

/* `patch` over the patcher's source. Both must have been through paths_expand(). */
Tree *patch_apply(Patcher *patcher, const Tree *patch);

/* Every name that a key in `setup` or `bots` might be, in this plan, which may be null. */
Names patch_vocabulary(const Game *game, const Plan *plan, Arena *arena);
