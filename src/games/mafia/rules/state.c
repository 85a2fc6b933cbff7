#include "games/mafia/rules/state.h"

#define CHARGES(field) (offsetof(MafiaOptions, field))

/* Where each role's counter stands among the options. No counter is at offset 0. */
static const uint8_t charge_offsets[ROLE_COUNT] = {
    [ROLE_DOCTOR] = CHARGES(self_heals),
    [ROLE_BODYGUARD] = CHARGES(guard_vests),
    [ROLE_VIGILANTE] = CHARGES(bullets),
    [ROLE_VETERAN] = CHARGES(alerts),
    [ROLE_JAILOR] = CHARGES(executions),
    [ROLE_RETRIBUTIONIST] = CHARGES(revives),
    [ROLE_FORGER] = CHARGES(forges),
    [ROLE_JANITOR] = CHARGES(cleans),
    [ROLE_SURVIVOR] = CHARGES(survivor_vests),
    [ROLE_GUARDIAN_ANGEL] = CHARGES(angel_protections),
    [ROLE_MEDUSA] = CHARGES(gazes),
};

void mafia_adopt_options(MafiaSetup *setup, const MafiaOptions *options) {
    setup->options = *options;
    for (int role = 0; role < ROLE_COUNT; role++) {
        int32_t charges = 0;
        if (charge_offsets[role])
            memcpy(&charges, (const char *)options + charge_offsets[role], sizeof charges);
        setup->fresh[role] = (MafiaSelf){(uint8_t)role, (uint8_t)charges, NOBODY, false, 0};
    }
}

static bool acts_alone(const MafiaRoleInfo *info) {
    const uint64_t asked_apart = bit(ACT_KILL) | bit(ACT_BITE) | bit(ACT_HAUNT) | bit(ACT_JAIL);
    return ((info->aimed | info->unaimed) != ACT_PASS) > bits_has(asked_apart, info->aimed);
}

static inline void enrol(MafiaState *state, Seats seats, int role) {
    const MafiaRoleInfo *info = &mafia_roles[role];
    state->sides[info->side] |= seats;
    state->soloists |= seats * acts_alone(info);
    state->hardy |= seats * (info->defence == 1);
    state->immune |= seats * (info->defence == 3);
}

void mafia_state_start(MafiaState *state, const MafiaSetup *setup, const uint8_t *roles) {
    MafiaTable *table = &state->table;
    table->setup = setup;
    table->day = 1;
    table->last_death = table->round = table->trials = 0;
    table->everyone = table->alive = (Seats)bits_below(setup->seat_count);
    table->revealed = table->named = table->guilty = table->innocent = 0;
    table->accused = NOBODY;
    fill_bytes(state->holders, 0, offsetof(MafiaState, selves) - offsetof(MafiaState, holders));
    state->haunter = NOBODY;
    state->outcome = UNDECIDED;
    static const MafiaHidden unmarked = {0, 0, NO_ROLE, NO_ROLE};
    RoleSet dealt = 0;
    for (int seat = 0, seats = setup->seat_count; seat < seats; seat++) {
        int role = roles[seat];
        dealt |= bit(role);
        state->holders[role] |= seat_bit(seat);
        state->selves[seat] = setup->fresh[role];
        state->hidden[seat] = unmarked;
    }
    FOR_EACH_BIT (role, dealt) enrol(state, state->holders[role], role);
}

void mafia_assign(MafiaState *state, int seat, int role) {
    Seats others = ~seat_bit(seat);
    int former = mafia_role_at(state, seat);
    state->holders[former] &= others;
    state->sides[mafia_roles[former].side] &= others;
    state->soloists &= others;
    state->hardy &= others;
    state->immune &= others;
    state->table.revealed &= others;
    state->holders[role] |= seat_bit(seat);
    state->selves[seat] = state->table.setup->fresh[role];
    enrol(state, seat_bit(seat), role);
    MafiaHidden *hidden = &state->hidden[seat];
    *hidden = (MafiaHidden){0, (uint16_t)state->table.day, NO_ROLE, hidden->claimed};
}

Seats mafia_goal_candidates(const MafiaState *state, int seat) {
    if (mafia_role_at(state, seat) == ROLE_GUARDIAN_ANGEL)
        return state->table.alive & ~state->sides[SIDE_MAFIA] & ~seat_bit(seat);
    Seats exempt = state->holders[ROLE_MAYOR] | state->holders[ROLE_JAILOR];
    return mafia_living_side(state, SIDE_TOWN) & ~exempt;
}

void mafia_lay_body(MafiaState *state, int seat, uint32_t causes, bool concealed) {
    int reveal = concealed ? REVEAL_NONE : mafia_options(state)->reveal;
    int disguise = state->hidden[seat].disguise;
    int role = disguise == NO_ROLE ? mafia_role_at(state, seat) : disguise;
    MafiaBody *body = &state->table.bodies[seat];
    state->table.alive &= ~seat_bit(seat);
    body->causes = causes;
    body->day = (uint16_t)state->table.day;
    body->role = (uint8_t)(reveal == REVEAL_ROLE ? role : NO_ROLE);
    body->side = reveal == REVEAL_NONE ? SIDE_COUNT : mafia_roles[role].side;
}
