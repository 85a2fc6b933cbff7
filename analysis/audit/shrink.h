/* Makes a case as small as it can be while it still shows a rule or a violation. */
#pragma once

#include "core/game.h"
#include "input/tree.h"

typedef struct Subject {
    const Game *game;
    int rule;              /* that must fire; or NO_RULE */
    const char *invariant; /* that must break; or null */
} Subject;

/* Worst first. */
typedef enum {
    SHOWING_REFUSED, /* it is no valid case */
    SHOWING_NOTHING,
    SHOWING_BY_CHANCE, /* it shows the subject under the first seed, but another ends differently */
    SHOWING_ALWAYS,
} Showing;

/* Plays the case under seeds 1 to `seeds`. */
Showing shrink_try(const Subject *subject, const Tree *whole, int seeds, Errors *errors);

/* Greedily drops names, entries and options, until no cut is left after which the case shows the
 * subject as well as before. */
const Tree *shrink_case(const Subject *subject, const Tree *whole, Arena *arena);
