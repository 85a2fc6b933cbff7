/* Holds every step of one game against its invariants. */
#pragma once

#include "core/game.h"

/* Pass `&inspector.sink` to a game. */
typedef struct Inspector {
    Sink sink;
    const GameAudit *audit;
    const Plan *plan;
    Rng shuffle;
    int steps;   /* those that passed. After a violation, the index of the step that broke */
    bool broken; /* later steps are not checked: they follow from a state that is already wrong */
    Violation violation;
} Inspector;

/* The shuffles come from the game's key, so a replay meets the violation that an audit met. */
Inspector inspector_start(const Game *game, const Plan *plan, const RngKey *key);

/* The one-line text of an invariant. */
const char *inspector_invariant_text(const Game *game, const char *id, Language language);
