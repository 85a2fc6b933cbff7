/* What each seat may do at night. */
#include "games/mafia/rules/night.h"

/* M-MAFIA-1 */
Seats mafia_carriers(const MafiaState *state) {
    Seats mafiosi = mafia_living(state, ROLE_MAFIOSO);
    Seats godfathers = mafia_living(state, ROLE_GODFATHER);
    return mafiosi ? mafiosi : godfathers ? godfathers : mafia_living(state, ROLE_GOON);
}

Seats mafia_biters(const MafiaState *state) {
    Seats newest = 0;
    int latest = 0;
    if (state->sated_on == state->table.day) return 0;
    FOR_EACH_BIT (seat, mafia_living(state, ROLE_VAMPIRE)) {
        int since = state->hidden[seat].since;
        if (since < latest) continue;
        newest = (since > latest ? 0 : newest) | seat_bit(seat);
        latest = since;
    }
    return newest;
}

static bool town_may_kill(const MafiaState *state) {
    return state->table.day > 1 || mafia_options(state)->night1_town_kills;
}

bool mafia_may_execute(const MafiaState *state, int jailor) {
    return state->selves[jailor].charges > 0 && town_may_kill(state);
}

/* The dead whose bodies show one of `sides`, in which SIDE_COUNT stands for a hidden body. */
static Seats bodies_showing(const MafiaTable *table, uint64_t sides) {
    Seats bodies = 0;
    FOR_EACH_BIT (seat, table->everyone & ~table->alive) {
        bodies |= (Seats)bits_has(sides, table->bodies[seat].side) << seat;
    }
    return bodies;
}

static Seats revivable(const MafiaState *state) {
    uint64_t hidden = mafia_options(state)->revive_cleaned ? bit(SIDE_COUNT) : 0;
    return bodies_showing(&state->table, bit(SIDE_TOWN) | hidden);
}

/* A Doctor's last choice, which he may not repeat. */
static Seats last_patient(const MafiaState *state, const MafiaSelf *self) {
    /* NOBODY shifts the bit out. */
    return (Seats)(bit(self->target + 1) >> 1) * !mafia_options(state)->doctor_repeat;
}

/* The targets of the actions that few roles have. */
static Seats rare_targets(const MafiaState *state, int seat, int verb) {
    const MafiaTable *table = &state->table;
    const MafiaOptions *options = mafia_options(state);
    const MafiaSelf *self = &state->selves[seat];
    Seats others = table->alive & ~seat_bit(seat);
    switch (verb) {
    case ACT_TRAP: return bits_count(self->marked) < options->traps ? others & ~self->marked : 0;
    case ACT_SEANCE: return table->everyone & ~table->alive;
    case ACT_REVIVE: return self->charges ? revivable(state) : 0;
    case ACT_HAUNT: return state->haunter == seat ? table->guilty & table->alive : 0;
    case ACT_MAUL: return mafia_full_moon(options, table->day) ? others : 0;
    case ACT_REMEMBER: return bodies_showing(table, bits_below(SIDE_COUNT));

    case ACT_PETRIFY: return table->day >= 3 ? others : 0;
    default: return others ? table->alive : 0; /* a Transporter may name himself */
    }
}

/* Roles come in a random order, so the common ones are worked out without a branch on the verb. */
static Seats targets_of(const MafiaState *state, int seat, int verb) {
    const uint64_t rare = VERB(TRAP) | VERB(SEANCE) | VERB(REVIVE) | VERB(HAUNT) | VERB(MAUL) |
                          VERB(REMEMBER) | VERB(PETRIFY) | VERB(TRANSPORT);
    const MafiaSelf *self = &state->selves[seat];
    if (bits_has(rare, verb)) return rare_targets(state, seat, verb);
    uint64_t barred = VERB(PASS) | VERB(SHOOT) * !town_may_kill(state) |
                      (VERB(SHOOT) | VERB(FORGE) | VERB(CLEAN)) * (self->charges == 0);
    Seats spared = seat_bit(seat) | last_patient(state, self) * (verb == ACT_HEAL);
    return (state->table.alive & ~spared) * !bits_has(barred, verb);
}

static bool may_use(const MafiaState *state, int seat, int verb) {
    const MafiaSelf *self = &state->selves[seat];
    uint64_t barred =
        ~VERB(IGNITE) * (self->charges == 0) |
        VERB(HEAL_SELF) * bits_has(last_patient(state, self), seat) |
        VERB(PROTECT) * !bits_has((uint64_t)state->table.alive << 1, self->target + 1);
    return !bits_has(barred, verb);
}

void mafia_list_team_choices(const MafiaState *state, int verb, Seats carriers,
                             MafiaChoices *choices) {
    Seats team = state->sides[verb == ACT_KILL ? SIDE_MAFIA : SIDE_VAMPIRES];
    Seats targets = carriers ? state->table.alive & ~team : 0;
    *choices = (MafiaChoices){targets, carriers, targets ? verb : ACT_PASS, ACT_PASS};
}

void mafia_list_choices(const MafiaState *state, int seat, MafiaChoices *choices) {
    const MafiaRoleInfo *info = &mafia_roles[mafia_role_at(state, seat)];
    int verb = info->aimed;
    if (bits_has(VERB(KILL) | VERB(BITE), verb)) {
        Seats carriers = verb == ACT_KILL ? mafia_carriers(state) : mafia_biters(state);
        mafia_list_team_choices(state, verb, carriers, choices);
        return;
    }
    choices->targets = targets_of(state, seat, verb);
    choices->seconds = state->table.alive * bits_has(VERB(TRANSPORT) | VERB(CONTROL), verb);
    choices->aimed = verb * (choices->targets != 0);
    choices->unaimed =
        info->unaimed && may_use(state, seat, info->unaimed) ? info->unaimed : ACT_PASS;
}

bool mafia_is_legal(const MafiaChoices *choices, MafiaAction action) {
    if (action.verb == ACT_PASS) return false;
    if (action.verb == choices->unaimed) return true;
    if (action.verb != choices->aimed || !mafia_is_among(choices->targets, action.target))
        return false;
    if (action.verb == ACT_HYPNOTISE)
        return action.second >= NOTICE_FIRST_FAKE && action.second < NOTICE_COUNT;
    if (action.verb == ACT_TRANSPORT && action.second == action.target) return false;
    return !choices->seconds || mafia_is_among(choices->seconds, action.second);
}
