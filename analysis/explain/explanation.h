/* Why games end as they do. A sample of the base's games is played again under watch, and searched
 * for what goes with each outcome. Many things are looked at, so each is held to a level that
 * allows for them all: where nothing matters, at most one run in twenty has anything to say. */
#pragma once

#include "run/results.h"
#include "stats/interval.h"

enum { MOST_EXPLAINED_GAMES = 1000000 };

/* The chance of a false finding, shared out. It adds up to less than 5%. */
#define ALPHA_OF_OPENINGS 0.02
#define ALPHA_OF_DEALS 0.01
#define ALPHA_OF_PAIRS 0.01

/* Games, and those of them that ended in some outcome. */
typedef struct Hits {
    uint64_t hits, games;
} Hits;

/* An outcome that is clearly more or less common after something has happened in the opening. */
typedef struct Association {
    Happening happening;
    int outcome;
    Hits with, without;
    double weight;   /* the part of the outcome's variance that it accounts for, unscaled */
    bool is_of_role; /* `without` has only the games that deal its role, which not all do */
} Association;

/* One game's deal, with the focus's chance from there, in play-outs that had no part in picking it.
 */
typedef struct NamedDeal {
    uint64_t game;
    uint8_t counts[MAX_ROLES];
    Hits chance;
} NamedDeal;

/* Two roles that together move the focus by more, or less, than the sum of what each does. */
typedef struct RolePair {
    int roles[2];
    Hits together;
    Estimate excess;
} RolePair;

typedef struct Explanation {
    uint64_t games;
    int focus; /* the outcome that deals are judged by: the first with a target, or the commonest */

    Association *associations; /* the weightiest first */
    int association_count, happenings_tested;

    Estimate deal_part; /* of the outcome's variance. Known only where deals differ */
    bool deal_matters;
    uint64_t varying_roles; /* those that are not always dealt in the same number */
    NamedDeal best, worst;  /* with no play-outs, unless the best is clearly better */
    RolePair *pairs;        /* the greatest excess first */
    int pair_count, pairs_tested;

    /* Time that seats spend out of a game, over its length. Zero if nobody can leave. */
    RatioSums time_out, time_out_by_role[MAX_ROLES];
} Explanation;

/* Of the first `games` games of the base, which this build must play as they were played. Null if
 * cancelled. */
const Explanation *explain_results(const Results *results, uint64_t games, int threads,
                                   Arena *arena);
