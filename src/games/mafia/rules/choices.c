/* What each seat may do: which abilities are ready, whom they may name, and who carries a kill. */
#include "games/mafia/rules/rules.h"

bool mafia_is_ready(const MafiaState *state, int seat, const MafiaAbility *ability) {
    if (!state->selves[seat].uses[ability->index]) return false;
    if (ability->is_simple) return state->table.day >= ability->first_night;
    if (!ability_is_due(ability, state->table.day)) return false;
    if (ability->needs == NEEDS_NOTHING) return true;
    if (ability->needs == NEEDS_ALL_MARKED) return mafia_has_marked_all(state, seat);
    return !(mafia_living_side(state, mafia_role(state, seat)->side) & ~seat_bit(seat));
}

/* The dead whose bodies show one of `sides`, in which NO_SIDE stands for a hidden body. */
static Seats bodies_showing(const MafiaTable *table, uint64_t sides) {
    Seats bodies = 0;
    FOR_EACH_BIT (seat, table->everyone & ~table->alive)
        bodies |= (Seats)bits_has(sides, table->bodies[seat].side) << seat;
    return bodies;
}

static Seats dead_targets(const MafiaState *state, int seat, const MafiaAbility *ability) {
    int side = mafia_role(state, seat)->side;
    uint64_t sides = bits_below(NO_SIDE + 1);
    if (ability->does & (EFFECT(REMEMBER) | EFFECT(BORROW))) sides = bits_below(NO_SIDE);
    if (ability->does & EFFECT(REVIVE))
        sides = bit(side == SIDE_NONE ? SIDE_TOWN : side) |
                (mafia_options(state)->revive_cleaned ? bit(NO_SIDE) : 0);
    return bodies_showing(&state->table, sides);
}

/* For an ability that names nobody, this is the player on whom it falls. */
static Seats targets_of(const MafiaState *state, int seat, const MafiaAbility *ability) {
    const MafiaSelf *self = &state->selves[seat];
    Seats alive = state->table.alive;
    switch (ability->aim) {
    case AIM_OTHER: return alive & ~seat_bit(seat);
    case AIM_ANY: return mafia_several(alive) ? alive : 0;
    case AIM_OUTSIDER: return alive & ~mafia_circle(state, seat);
    case AIM_DEAD: return dead_targets(state, seat, ability);
    case AIM_VOTER: return alive & state->table.guilty;
    case AIM_WARD: return self->target == NOBODY ? 0 : alive & seat_bit(self->target);
    default: return seat_bit(seat);
    }
}

static inline bool make_simple_choice(const MafiaState *state, int seat,
                                      const MafiaAbility *ability, MafiaChoice *choice) {
    const MafiaSelf *self = &state->selves[seat];
    Seats named = ability->aim == AIM_OTHER ? state->table.alive & ~seat_bit(seat) : 0;
    Seats targets = ability->aim == AIM_OTHER ? named : seat_bit(seat);
    if (!ability->repeats && self->last != NOBODY) targets &= ~seat_bit(self->last);
    choice->targets = named & targets;
    choice->seconds = 0;
    return targets && self->uses[ability->index] && state->table.day >= ability->first_night;
}

static __attribute__((noinline)) bool
make_choice(const MafiaState *state, int seat, const MafiaAbility *ability, MafiaChoice *choice) {
    const MafiaSelf *self = &state->selves[seat];
    if (!mafia_is_ready(state, seat, ability)) return false;
    Seats targets = targets_of(state, seat, ability), seconds = 0;
    if (!ability->repeats && self->last != NOBODY) targets &= ~seat_bit(self->last);
    if (ability->does & EFFECT(TRAP))
        targets = bits_count(self->traps) < ability->most ? targets & ~self->traps : 0;
    if (ability->does & (EFFECT(CONTROL) | EFFECT(BORROW))) seconds = state->table.alive;
    if (ability->does & (EFFECT(SWAP) | EFFECT(LINK)))
        targets = seconds = mafia_several(targets) ? targets : 0;
    choice->targets = ability->aim < AIM_SELF ? targets : 0;
    choice->seconds = seconds;
    return targets != 0;
}

void mafia_list_choices(const MafiaState *state, int seat, MafiaWhen when, MafiaChoices *choices) {
    const MafiaRole *role = mafia_role(state, seat);
    const MafiaAbility *abilities = role_abilities(mafia_cast_of(state), role);
    MafiaChoice *end = choices->items;
    FOR_EACH_BIT (index, role->moments[when]) {
        const MafiaAbility *ability = &abilities[index];
        end->ability = (uint8_t)(role->first_ability + index);
        end += ability->is_simple ? make_simple_choice(state, seat, ability, end)
                                  : make_choice(state, seat, ability, end);
    }
    choices->count = (int)(end - choices->items);
}

bool mafia_is_legal(const MafiaCast *cast, const MafiaChoices *choices, MafiaAction action) {
    for (const MafiaChoice *choice = choices->items; choice < choices->items + choices->count;
         choice++) {
        if (choice->ability != action.ability) continue;
        if (!choice->targets) return true;
        if (!mafia_is_among(choice->targets, action.target)) return false;
        Effects does = cast->abilities[action.ability].does;
        if (does & EFFECT(HYPNOTISE))
            return action.second >= NOTICE_FIRST_FAKE && action.second < NOTICE_COUNT;
        if (does & (EFFECT(SWAP) | EFFECT(LINK)) && action.second == action.target) return false;
        return !choice->seconds || mafia_is_among(choice->seconds, action.second);
    }
    return false;
}

const MafiaAbility *mafia_kill_of(const MafiaState *state, int seat) {
    const MafiaRole *role = mafia_role(state, seat);
    const MafiaAbility *abilities = role_abilities(mafia_cast_of(state), role);
    FOR_EACH_BIT (index, role->kills)
        if (mafia_is_ready(state, seat, &abilities[index])) return &abilities[index];
    return NULL;
}

int mafia_kills_tonight(const MafiaState *state, int side) {
    const MafiaOptions *options = mafia_options(state);
    if (options->team_kill_from == NEVER || state->table.day < options->team_kill_from ||
        bits_has(state->sated, side))
        return 0;
    return 1 + (options->second_kill_at != NEVER &&
                bits_count(mafia_living_side(state, side)) >= options->second_kill_at);
}

/* M-MAFIA-1 */
Seats mafia_carriers(const MafiaState *state, int side, Seats busy) {
    Seats carriers = 0;
    int best = 0;
    FOR_EACH_BIT (seat, mafia_living(state, TRAIT_CARRIES) & state->sides[side] & ~busy) {
        const MafiaAbility *kill = mafia_kill_of(state, (int)seat);
        if (!kill) continue;
        int rank =
            kill->carries << 16 | (kill->carries == CARRIES_NEWEST ? state->hidden[seat].since : 0);
        if (rank < best) continue;
        carriers = (rank > best ? 0 : carriers) | seat_bit((int)seat);
        best = rank;
    }
    return carriers;
}
