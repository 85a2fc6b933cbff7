/* The whole truth of a game. Bots never see it. */
#pragma once

#include <string.h>

#include "core/lanes.h"
#include "games/mafia/bot_api.h"

enum { OUTCOME_DRAW = SIDE_NONE, OUTCOME_COUNT, UNDECIDED = -1 };

#define ROLES_WITH_A_COUNTER                                                                       \
    (ROLE_BIT(DOCTOR) | ROLE_BIT(BODYGUARD) | ROLE_BIT(VIGILANTE) | ROLE_BIT(VETERAN) |            \
     ROLE_BIT(JAILOR) | ROLE_BIT(RETRIBUTIONIST) | ROLE_BIT(FORGER) | ROLE_BIT(JANITOR) |          \
     ROLE_BIT(SURVIVOR) | ROLE_BIT(GUARDIAN_ANGEL) | ROLE_BIT(MEDUSA) | ROLE_BIT(JUGGERNAUT))

/* What is true of a seat beyond what it knows. */
typedef struct MafiaHidden {
    Seats doused;     /* by this Arsonist */
    uint16_t since;   /* the night on which it took its role, or 0 */
    uint8_t disguise; /* or NO_ROLE */
    uint8_t claimed;  /* the last role that it claimed in public, or NO_ROLE */
} MafiaHidden;

typedef struct MafiaState {
    MafiaTable table;
    /* These follow from the roles held, by the dead too. Only mafia_assign() changes them. */
    Seats holders[ROLE_COUNT], sides[SIDE_COUNT];
    Seats soloists;      /* choose a night action of their own */
    Seats hardy, immune; /* a defence of 1, and of 3, by birth */

    Seats blackmailed;
    Seats remorseful; /* will die of guilt */
    Seats will_hidden, will_forged;
    int haunter;   /* a Jester lynched today, or NOBODY. He may haunt one of `table.guilty` */
    int sated_on;  /* the night after a conversion, or 0 */
    bool day_over; /* somebody was lynched, or a ballot tried nobody */
    int outcome;   /* or UNDECIDED */
    MafiaSelf selves[MAFIA_SEATS];
    MafiaHidden hidden[MAFIA_SEATS];
} MafiaState;

/* Sets the options, and with them how each role starts. */
void mafia_adopt_options(MafiaSetup *setup, const MafiaOptions *options);

/* Day 1, with everyone alive and holding the given roles, and no target drawn. */
void mafia_state_start(MafiaState *state, const MafiaSetup *setup, const uint8_t *roles);

/* Gives a seat a new role, which starts fresh (M-ROLE-2). */
void mafia_assign(MafiaState *state, int seat, int role);

/* Whom an Executioner or Guardian Angel in this seat may be given. */
Seats mafia_goal_candidates(const MafiaState *state, int seat);

/* Puts a body on the table, showing what M-DEATH-1 lets it show. */
void mafia_lay_body(MafiaState *state, int seat, uint32_t causes, bool concealed);

static inline const MafiaOptions *mafia_options(const MafiaState *state) {
    return &state->table.setup->options;
}

static inline int mafia_role_at(const MafiaState *state, int seat) {
    return state->selves[seat].role;
}

static inline Seats mafia_living(const MafiaState *state, int role) {
    return state->holders[role] & state->table.alive;
}

static inline Seats mafia_living_side(const MafiaState *state, int side) {
    return state->sides[side] & state->table.alive;
}

/* The members of every side but Town. */
static inline Seats mafia_hostiles(const MafiaState *state) {
    return state->table.everyone & ~state->sides[SIDE_TOWN] & ~state->sides[SIDE_NONE];
}

/* For a seat that a bot or a user named, which may be any number. */
static inline bool mafia_is_among(Seats seats, int seat) {
    return (unsigned)seat < MAFIA_SEATS && bits_has(seats, seat);
}

static inline bool mafia_several(Seats seats) {
    return seats & (seats - 1);
}
