/* Makes a case as small as it can be while it still shows something. */
#pragma once

#include "core/game.h"
#include "input/tree.h"

/* What the user's own game has, which cases made for it must keep to. */
typedef struct CaseLimits {
    const CaseCuts *cuts;
    const Tree
        *fillers; /* a list of the roles for bystanders, in place of the game's own; or null */
    const Tree *lacking; /* a list of the keys and names that it does not have; or null */
} CaseLimits;

/* How well a case shows the thing, which higher is better; negative if it does not. It may answer
 * with anything below `least` as soon as it knows that the case falls short of that. */
typedef int CaseGrader(void *data, const Tree *whole, int least);

/* The case with its index-th cut, or null past the last. It need not be a valid case. */
const Tree *shrink_once(const CaseLimits *limits, const Tree *whole, int index, Arena *arena);

/* Greedily drops names, entries and options, until every cut that is left would lower the grade. */
const Tree *shrink_case(const CaseLimits *limits, const Tree *whole, CaseGrader *grade, void *data,
                        Arena *arena);

/* The case without what the user's game lacks, nor the players or units that have any of it. */
const Tree *shrink_to_limits(const CaseLimits *limits, const Tree *whole, Arena *arena);

/* A result without the keys that the user's game lacks. Null if it names something that it lacks.
 */
Tree *result_within_limits(const CaseLimits *limits, const Tree *result, Arena *arena);

/* The case of one step without its index-th move, or null past the last; or with ALL_MOVES, without
 * any. `move`, unless null, receives the one that was taken out. */
enum { ALL_MOVES = -1 };
const Tree *shrink_move(const CaseCuts *cuts, const Tree *whole, int index, TreeEntry *move,
                        Arena *arena);

/* The case of one step with about half of its moves aimed at one player, legally or not. A game
 * whose moves are not a map from one name to another keeps them as they are. */
const Tree *shrink_targets(const CaseLimits *limits, const Tree *whole, Rng *rng, Arena *arena);
