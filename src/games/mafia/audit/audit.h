/* The checkers. They read the record of a step and restate each rule seat by seat, in their own
 * words: they call nothing of the rules, so that one mistake cannot be made in both. */
#pragma once

#include "games/mafia/rules/night.h"

typedef enum {
    INVARIANT_LEDGER,
    INVARIANT_DEAL,
    INVARIANT_TALK,
    INVARIANT_VOTE,
    INVARIANT_MOVES,
    INVARIANT_JAIL,
    INVARIANT_ATTACKS,
    INVARIANT_DEATHS,
    INVARIANT_ONCE,
    INVARIANT_BODIES,
    INVARIANT_RESULTS,
    INVARIANT_CHARGES,
    INVARIANT_ROLES,
    INVARIANT_WIN,
    INVARIANT_ENDS,
    INVARIANT_ORDER,
    INVARIANT_COUNT,
} MafiaInvariant;

/* Fills in the violation, and returns false. Players are numbered from 1, as in a replay. */
bool mafia_broken(Violation *violation, MafiaInvariant invariant, int seat, const char *what);

bool mafia_check_state(const MafiaStep *step, Violation *violation);
bool mafia_check_day(const MafiaStep *step, Violation *violation);
bool mafia_check_night(const MafiaStep *step, Violation *violation);
bool mafia_check_order(const MafiaStep *step, Rng *shuffle, Violation *violation);

Tree *mafia_chaos(Rng *rng, Arena *arena);

static inline int audit_role(const MafiaState *state, int seat) {
    return state->selves[seat].role;
}

static inline bool audit_alive(const MafiaState *state, int seat) {
    return bits_has(state->table.alive, seat);
}

/* Runs its body for every seat of the step. */
#define FOR_EACH_SEAT(seat, step) FOR_EACH_BIT (seat, (step)->before->table.everyone)

bool mafia_check_step(const Plan *plan, const void *record, Rng *shuffle, Violation *violation);

extern const Rule mafia_invariants[INVARIANT_COUNT];
