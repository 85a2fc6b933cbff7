/* Sends positions met in play to another engine, and sorts its disagreements into kinds. */
#pragma once

#include "analysis/audit/audit.h"
#include "analysis/audit/shrink.h"
#include "run/other_engine.h"

/* One kind, with its smallest case. */
typedef struct Disagreement {
    const Tree *whole, *ours, *theirs;
    const Tree *keys; /* of the result that differ, as a map's */
    /* A list of the ids that fire in the case, or would but for a move being refused, the likeliest
     * to be at stake first. */
    const Tree *rules;
    uint64_t games, positions;
    GameId first;
} Disagreement;

/* The first of its rules that our result lists as fired, or null. */
const char *disagreement_fired_rule(const Disagreement *kind);

typedef struct EngineTrial {
    /* The caller sets these. */
    const Audit *audit; /* says which games to play; it need not have played them */
    OtherEngine *engine;
    const CaseLimits *limits;
    uint64_t most_positions;

    uint64_t games, positions; /* played, and sent */
    uint64_t compared;         /* positions of which it returned some key */
    uint64_t by_chance;  /* differences in what a case leaves to chance, which are passed over */
    Disagreement *kinds; /* the commonest first */
    int kind_count;
} EngineTrial;

/* False after an error, or with none if cancelled. */
bool engine_trial_play(EngineTrial *trial, Arena *arena, Errors *errors);
