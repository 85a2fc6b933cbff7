/* Changes of role (M-ROLE), and the targets and partners that players are given. */
#include "games/mafia/rules/rules.h"

void mafia_recast(MafiaGame *game, int seat, int role, int rule) {
    TELL(game, EVENT_BECOMES, rule, mafia_who(game, seat), role);
    mafia_fire(game, M_ROLE_2);
    mafia_assign(&game->state, seat, role);
    game->recast |= seat_bit(seat);
    game->changed |= seat_bit(seat);
}

void mafia_draw_goals(MafiaGame *game, Seats seats) {
    FOR_EACH_BIT (seat, seats & game->state.having[TRAIT_SEEKS]) {
        Seats candidates = mafia_goal_candidates(&game->state, (int)seat);
        if (!candidates) continue;
        int target = mafia_draw(game, DRAW_TARGET, (int)seat, candidates);
        game->state.selves[seat].target = (int8_t)target;
        SINK_EMIT(game->sink, EVENT_GOAL, mafia_role(&game->state, (int)seat)->rule,
                  mafia_who(game, (int)seat), mafia_who(game, target));
    }
}

void mafia_link(MafiaGame *game, int first, int second) {
    game->state.selves[first].partners |= seat_bit(second);
    game->state.selves[second].partners |= seat_bit(first);
    game->state.linked |= seat_bit(first) | seat_bit(second);
    SINK_EMIT(game->sink, EVENT_LINKED, NO_RULE, mafia_who(game, first), mafia_who(game, second));
}

/* Plays a seat's `becomes`. */
static void become(MafiaGame *game, int seat) {
    const MafiaChange *change = &mafia_role(&game->state, seat)->change;
    mafia_fire(game, M_ROLE_1);
    mafia_recast(game, seat, change->role, change->rule);
    FOR_EACH_ABILITY (ability, game->cast, change->role)
        if (change->uses != UNLIMITED && ability->uses != UNLIMITED)
            game->state.selves[seat].uses[ability->index] = change->uses;
}

static void succeed_leader(MafiaGame *game, int side) {
    const MafiaState *state = &game->state;
    Seats heirs = 0;
    if (mafia_living(state, TRAIT_LEADS) & state->sides[side]) return;
    FOR_EACH_BIT (seat, mafia_living(state, TRAIT_CHANGES) & state->sides[side])
        heirs |= (Seats)(mafia_role(state, (int)seat)->change.when == CHANGE_LEADER_DIES) << seat;
    if (heirs) become(game, mafia_draw(game, DRAW_GODFATHER, NOBODY, heirs));
}

void mafia_keep_killers(MafiaGame *game) {
    const MafiaState *state = &game->state;
    FOR_EACH_BIT (side, game->cast->teams) {
        Seats members = mafia_living_side(state, (int)side);
        if (!members || members & state->having[TRAIT_CARRIES]) continue;
        int heir = game->cast->sides[side].heir;
        members &= ~state->having[TRAIT_STRANGER];
        if (!members || heir == NO_ROLE) continue;
        mafia_fire(game, M_ROLE_1);
        mafia_recast(game, mafia_draw(game, DRAW_MAFIOSO, NOBODY, members), heir, M_ROLE_1_MAFIOSO);
    }
}

static bool has_spent_all(const MafiaState *state, int seat) {
    FOR_EACH_ABILITY (ability, mafia_cast_of(state), mafia_role_at(state, seat))
        if (ability->uses != UNLIMITED && state->selves[seat].uses[ability->index]) return false;
    return true;
}

static bool is_due_to_change(const MafiaState *state, int seat, bool after_night) {
    const MafiaChange *change = &mafia_role(state, seat)->change;
    const MafiaSelf *self = &state->selves[seat];
    switch (change->when) {
    case CHANGE_TARGET_DIES:
        return !self->has_won && !mafia_is_among(state->table.alive, self->target);
    case CHANGE_ALL_MARKED: return mafia_has_marked_all(state, seat);
    case CHANGE_SPENT: return has_spent_all(state, seat);
    case CHANGE_GONE:
        return !mafia_holding(state, state->table.alive & ~seat_bit(seat), change->gone);
    case CHANGE_NIGHT: return after_night && state->table.day >= change->night;
    default: return false;
    }
}

void mafia_change_roles(MafiaGame *game, Seats just_died, bool after_night) {
    const MafiaState *state = &game->state;
    Seats dead_leaders = just_died & state->having[TRAIT_LEADS], due = 0, before = game->recast;
    game->recast = 0;
    FOR_EACH_BIT (side, dead_leaders ? game->cast->teams : 0)
        if (dead_leaders & state->sides[side]) succeed_leader(game, (int)side);
    mafia_keep_killers(game);
    FOR_EACH_BIT (seat, mafia_living(state, TRAIT_CHANGES))
        due |= (Seats)is_due_to_change(state, (int)seat, after_night) << seat;
    FOR_EACH_BIT (seat, due) become(game, (int)seat);
    if (due) mafia_keep_killers(game);
    mafia_draw_goals(game, game->recast);
    game->recast |= before;
}
