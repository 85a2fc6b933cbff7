/* The whole truth of a game. Bots never see it. */
#pragma once

#include <string.h>

#include "core/lanes.h"
#include "games/mafia/bot_api.h"

enum { OUTCOME_DRAW = SIDE_NONE, UNDECIDED = -1 };

/* Revivals stop here, so that even a game with unlimited ones comes to an end. */
enum { MAFIA_MOST_REVIVALS = 400, MAFIA_MOST_DELAYED = 6 * MAFIA_SEATS };

/* What is true of a seat beyond what it knows. */
typedef struct MafiaHidden {
    Seats marked;     /* by this seat */
    uint16_t since;   /* the night on which it took its role, or 0 */
    uint8_t disguise; /* or NO_ROLE */
    uint8_t claimed;  /* the last role that it claimed in public, or NO_ROLE */
} MafiaHidden;

/* An attack that has been made and has yet to land. */
typedef struct MafiaDelayed {
    Seats victims;
    uint16_t night;
    uint8_t ability;
    int8_t attacker;
} MafiaDelayed;

typedef struct MafiaState {
    MafiaTable table;
    /* These follow from the roles held, by the dead too. Only mafia_assign() changes them. */
    Seats sides[MAFIA_SIDES], having[TRAIT_COUNT];
    Seats weighted; /* their vote does not weigh 1, but what `weights` says */

    Seats linked; /* have partners */
    Seats blackmailed;
    Seats remorseful;          /* will die of guilt */
    Seats compared_suspicious; /* their last `compare` was of a suspicious player */
    Seats will_hidden, will_forged;
    uint32_t sated; /* the sides that converted last night, and rest tonight */
    int revivals, delayed_count;
    bool day_over; /* somebody was lynched, or a ballot tried nobody */
    bool is_night; /* from dusk to the end of the dawn */
    int haunter;   /* lynched today and able to act tonight, or NOBODY */
    int outcome;   /* or UNDECIDED */
    MafiaSelf selves[MAFIA_SEATS];
    MafiaHidden hidden[MAFIA_SEATS];
    uint8_t weights[MAFIA_SEATS];
    MafiaDelayed delayed[MAFIA_MOST_DELAYED];
} MafiaState;

/* Works out how each role starts, once the cast is compiled. */
void mafia_ready_setup(MafiaSetup *setup);

/* Day 1, with everyone alive and holding the given roles, and no target drawn. */
void mafia_state_start(MafiaState *state, const MafiaSetup *setup, const uint8_t *roles);

/* Gives a seat a new role, which starts fresh (M-ROLE-2). */
void mafia_assign(MafiaState *state, int seat, int role);
/* Has the game confirm a seat's role. */
void mafia_show_role(MafiaState *state, int seat);

/* Whom this seat may be given as the target of its goal. */
Seats mafia_goal_candidates(const MafiaState *state, int seat);

/* Puts a body on the table, showing what M-DEATH-1 lets it show. */
void mafia_lay_body(MafiaState *state, int seat, uint64_t causes, bool concealed);

static inline const MafiaOptions *mafia_options(const MafiaState *state) {
    return &state->table.setup->options;
}

static inline const MafiaCast *mafia_cast_of(const MafiaState *state) {
    return &state->table.setup->cast;
}

static inline int mafia_role_at(const MafiaState *state, int seat) {
    return state->selves[seat].role;
}

static inline const MafiaRole *mafia_role(const MafiaState *state, int seat) {
    return &mafia_cast_of(state)->roles[mafia_role_at(state, seat)];
}

static inline Seats mafia_living(const MafiaState *state, MafiaTrait trait) {
    return state->having[trait] & state->table.alive;
}

static inline Seats mafia_living_side(const MafiaState *state, int side) {
    return state->sides[side] & state->table.alive;
}

/* The members of every side but Town. */
static inline Seats mafia_hostiles(const MafiaState *state) {
    return state->table.everyone & ~state->sides[SIDE_TOWN] & ~state->sides[SIDE_NONE];
}

/* A seat and those who win with it by their side, as far as they are known to it. */
static inline Seats mafia_circle(const MafiaState *state, int seat) {
    int side = mafia_role(state, seat)->side;
    Seats strangers = state->having[TRAIT_STRANGER];
    bool is_in_team = mafia_cast_of(state)->sides[side].is_team && !bits_has(strangers, seat);
    return is_in_team ? state->sides[side] & ~strangers : seat_bit(seat);
}

/* Those of `seats` who hold one of `roles`. */
static inline Seats mafia_holding(const MafiaState *state, Seats seats, RoleSet roles) {
    Seats holders = 0;
    FOR_EACH_BIT (seat, seats)
        holders |= (Seats)bits_has(roles, mafia_role_at(state, seat)) << seat;
    return holders;
}

static inline Effects mafia_immunities(const MafiaState *state, int seat) {
    Effects immune = mafia_role(state, seat)->immune;
    if (!bits_has(state->table.revealed, seat)) return immune;
    return immune |
           role_ability(mafia_cast_of(state), mafia_role_at(state, seat), EFFECT(REVEAL))->immune;
}

static inline Seats mafia_immune_to(const MafiaState *state, Seats seats, MafiaEffect effect) {
    Seats immune = 0;
    FOR_EACH_BIT (seat, seats)
        immune |= (Seats)bits_has(mafia_immunities(state, seat), effect) << seat;
    return immune;
}

static inline bool mafia_has_marked_all(const MafiaState *state, int seat) {
    return !(state->table.alive & ~mafia_circle(state, seat) & ~state->hidden[seat].marked);
}

static inline int mafia_weight(const MafiaState *state, Seats voters) {
    int weight = bits_count(voters & ~state->weighted);
    FOR_EACH_BIT (seat, voters & state->weighted) weight += state->weights[seat];
    return weight;
}

/* For a seat that a bot or a user named, which may be any number. */
static inline bool mafia_is_among(Seats seats, int seat) {
    return (unsigned)seat < MAFIA_SEATS && bits_has(seats, seat);
}

static inline bool mafia_several(Seats seats) {
    return seats & (seats - 1);
}
