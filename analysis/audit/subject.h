/* The rule or violation that an exported case is about, and how well a case tests it. */
#pragma once

#include "analysis/audit/shrink.h"

typedef struct Subject {
    const Game *game;
    int rule;              /* that must fire; or NO_RULE */
    const char *invariant; /* that must break; or null */
    const CaseLimits *limits;
} Subject;

/* Worst first. */
typedef enum {
    SHOWING_REFUSED, /* it is no valid case */
    SHOWING_NOTHING,
    SHOWING_BY_CHANCE, /* it shows the subject under the first seed, but another ends differently */
    SHOWING_ALWAYS,
} Showing;

/* Plays the case under seeds 1 to `seeds`. */
Showing subject_showing(const Subject *subject, const Tree *whole, int seeds, Errors *errors);

/* A rule's actors are the moves without which it does not fire. A case bites if an engine that
 * ignored them would give another result. Worst first. */
typedef enum {
    BITES_NOT,
    BITES_WITHOUT_MOVES,
    BITES_WITHOUT_AN_ACTOR,
    BITES_WITHOUT_ANY_ACTOR,
    BITE_LEVELS
} BiteLevel;

typedef struct Bite {
    BiteLevel level;
    bool is_open; /* nobody has won already */
    int moves, actors;
    int actor;        /* the index of a move that bites as one; or ALL_MOVES */
    int keys_changed; /* the fewest of the result's keys that hang on an actor */
} Bite;

Bite subject_bite(const Subject *subject, const Tree *whole);

/* The smallest form of a case with that bite, in which it shows, bites and is open as well. */
const Tree *subject_shrink(const Subject *subject, const Tree *whole, Bite bite, Arena *arena);

/* Whether the game would go on if nobody did anything. */
bool case_is_open(const Game *game, const Tree *whole);
