/* The checkers. They read the record of a step and restate each rule seat by seat, in their own
 * words: they call nothing of the rules, so that one mistake cannot be made in both. */
#pragma once

#include <stdio.h>

#include "games/mafia/rules/night.h"
#include "games/mafia/setup/plan.h"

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

extern const Rule mafia_invariants[INVARIANT_COUNT];

/* Fills in the violation, and returns false. Players are numbered from 1, as in a replay. */
static inline bool mafia_broken(Violation *violation, MafiaInvariant invariant, int seat,
                                const char *what) {
    violation->invariant = mafia_invariants[invariant].id;
    if (seat == NOBODY)
        snprintf(violation->detail, sizeof violation->detail, "%s", what);
    else
        snprintf(violation->detail, sizeof violation->detail, "Player %d %s", seat + 1, what);
    return false;
}

bool mafia_check_state(const MafiaStep *step, Violation *violation);
bool mafia_check_roles(const MafiaStep *step, Violation *violation);
bool mafia_check_day(const MafiaPlan *plan, const MafiaStep *step, Violation *violation);
bool mafia_check_night(const MafiaStep *step, Violation *violation);
bool mafia_check_order(const MafiaStep *step, Rng *shuffle, Violation *violation);

Tree *mafia_chaos(Rng *rng, Arena *arena);

static inline int audit_role(const MafiaState *state, int seat) {
    return state->selves[seat].role;
}

static inline const MafiaRole *audit_row(const MafiaState *state, int seat) {
    return &state->table.setup->cast.roles[audit_role(state, seat)];
}

static inline bool audit_immune(const MafiaState *state, int seat, MafiaEffect effect) {
    const MafiaAbility *reveal =
        role_ability(&state->table.setup->cast, audit_role(state, seat), EFFECT(REVEAL));
    return bits_has(audit_row(state, seat)->immune |
                        (reveal && bits_has(state->table.revealed, seat) ? reveal->immune : 0),
                    effect);
}

/* Whether the seat died in this step with a lover, or by the pick of one who died. */
bool audit_dies_in_the_wake(const MafiaStep *step, int seat);

static inline bool audit_alive(const MafiaState *state, int seat) {
    return bits_has(state->table.alive, seat);
}

/* Runs its body for every seat of the step. */
#define FOR_EACH_SEAT(seat, step) FOR_EACH_BIT (seat, (step)->before->table.everyone)

bool mafia_check_step(const Plan *plan, const void *record, Rng *shuffle, Violation *violation);
