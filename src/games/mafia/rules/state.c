/* Seats take their roles here. The state's sets of seats by side and trait follow from the roles
 * held, and nothing else writes them. */
#include "games/mafia/rules/state.h"

void mafia_ready_setup(MafiaSetup *setup) {
    const MafiaCast *cast = &setup->cast;
    setup->sleeping = 0;
    FOR_EACH_BIT (role, cast->reachable)
        setup->sleeping |= (RoleSet)role_has(&cast->roles[role], TRAIT_SLEEPS) << role;
    for (int role = 0; role < cast->role_count; role++) {
        MafiaSelf *self = &setup->fresh[role];
        *self = (MafiaSelf){(uint8_t)role, cast->roles[role].lives, .target = NOBODY,
                            .last = NOBODY, .compared = NOBODY};
        FOR_EACH_ABILITY (ability, cast, role) self->uses[ability->index] = ability->uses;
    }
}

static void weigh(MafiaState *state, int seat, int weight) {
    state->weights[seat] = (uint8_t)weight;
    state->weighted = (state->weighted & ~seat_bit(seat)) | (Seats)(weight != 1) << seat;
}

static inline void enrol(MafiaState *state, const MafiaSetup *setup, int seat, int role) {
    const MafiaRole *row = &setup->cast.roles[role];
    state->selves[seat] = setup->fresh[role];
    state->sides[row->side] |= seat_bit(seat);
    FOR_EACH_BIT (trait, row->traits) state->having[trait] |= seat_bit(seat);
    if (row->vote != 1) weigh(state, seat, row->vote);
}

void mafia_state_start(MafiaState *state, const MafiaSetup *setup, const uint8_t *roles) {
    static const MafiaHidden unmarked = {0, 0, NO_ROLE, NO_ROLE};
    MafiaTable *table = &state->table;
    table->setup = setup;
    table->day = 1;
    table->last_death = table->round = table->trials = 0;
    table->everyone = table->alive = (Seats)bits_below(setup->seat_count);
    table->revealed = table->named = table->passing = table->guilty = table->innocent = 0;
    table->accused = NOBODY;
    fill_bytes(state->sides, 0, offsetof(MafiaState, haunter) - offsetof(MafiaState, sides));
    state->haunter = NOBODY;
    state->outcome = UNDECIDED;
    for (int seat = 0, seats = setup->seat_count; seat < seats; seat++) {
        enrol(state, setup, seat, roles[seat]);
        state->hidden[seat] = unmarked;
    }
}

void mafia_assign(MafiaState *state, int seat, int role) {
    Seats others = ~seat_bit(seat), partners = state->selves[seat].partners;
    MafiaHidden *hidden = &state->hidden[seat];
    state->sides[mafia_role(state, seat)->side] &= others;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) state->having[trait] &= others;
    state->weighted &= others;
    state->compared_suspicious &= others;
    state->table.revealed &= others;
    enrol(state, state->table.setup, seat, role);
    state->selves[seat].partners = partners;
    *hidden = (MafiaHidden){0, (uint16_t)state->table.day, NO_ROLE, hidden->claimed};
}

void mafia_show_role(MafiaState *state, int seat) {
    int role = mafia_role_at(state, seat);
    state->table.revealed |= seat_bit(seat);
    state->table.revealed_roles[seat] = (uint8_t)role;
    weigh(state, seat, mafia_revealed_vote(mafia_cast_of(state), role));
}

Seats mafia_goal_candidates(const MafiaState *state, int seat) {
    Seats candidates = 0;
    if (mafia_role(state, seat)->goal == GOAL_TARGET_ALIVE)
        return state->table.alive & ~state->sides[SIDE_MAFIA] & ~seat_bit(seat);
    FOR_EACH_BIT (other, mafia_living_side(state, SIDE_TOWN))
        candidates |= (Seats)mafia_role(state, other)->hunted << other;
    return candidates;
}

void mafia_lay_body(MafiaState *state, int seat, uint64_t causes, bool concealed) {
    int reveal = concealed ? REVEAL_NONE : mafia_options(state)->reveal;
    int disguise = state->hidden[seat].disguise;
    int role = disguise == NO_ROLE ? mafia_role_at(state, seat) : disguise;
    state->table.alive &= ~seat_bit(seat);
    state->table.bodies[seat] = (MafiaBody){
        causes, (uint16_t)state->table.day, (uint8_t)(reveal == REVEAL_ROLE ? role : NO_ROLE),
        (uint8_t)(reveal == REVEAL_NONE ? NO_SIDE : mafia_cast_of(state)->roles[role].side),
        !state->is_night};
}
