/* Deaths, and the changes of role that follow them (M-DEATH, M-ROLE). */
#include "games/mafia/rules/rules.h"

/* M-DEATH-3 */
static void clear_marks(MafiaGame *game, int seat) {
    MafiaState *state = &game->state;
    Seats lost = 0;
    FOR_EACH_BIT (arsonist, state->holders[ROLE_ARSONIST]) {
        lost |= state->hidden[arsonist].doused & seat_bit(seat);
        state->hidden[arsonist].doused &= ~seat_bit(seat);
        state->selves[arsonist].marked &= ~seat_bit(seat);
    }
    FOR_EACH_BIT (trapper, state->holders[ROLE_TRAPPER]) {
        Seats gone = trapper == seat ? state->table.everyone : seat_bit(seat);
        lost |= state->selves[trapper].marked & gone;
        state->selves[trapper].marked &= ~gone;
    }
    mafia_fire_if(game, M_DEATH_3, lost);
}

static MAFIA_FOR_ONLOOKERS void tell_death(const MafiaGame *game, int seat) {
    const MafiaState *state = &game->state;
    const MafiaBody *body = &state->table.bodies[seat];
    int64_t who = mafia_who(game, seat);
    if (body->role != NO_ROLE)
        SINK_EMIT(game->sink, EVENT_DEATH, M_DEATH_1, who, body->causes, body->role);
    else if (body->side != SIDE_COUNT)
        SINK_EMIT(game->sink, EVENT_DEATH_SIDE, M_DEATH_1, who, body->causes, body->side);
    else
        SINK_EMIT(game->sink, EVENT_DEATH_HIDDEN, M_DEATH_1, who, body->causes);
    if (game->wills && !bits_has(state->will_hidden, seat))
        mafia_tell_claims(game, SPEECH_WILL, game->wills[seat].claims, game->wills[seat].count);
}

static void note_disguise(MafiaGame *game, int seat) {
    bool shown = game->state.table.bodies[seat].side != SIDE_COUNT;
    mafia_fire(game, shown ? M_DISGUISER_SHOWN : M_DISGUISER_HIDDEN);
    if (shown) mafia_mattered(game, seat_bit(seat));
}

void mafia_bury(MafiaGame *game, int seat, uint32_t causes, MafiaConcealment concealment,
                bool forged) {
    MafiaState *state = &game->state;
    bool will_shown = game->options->wills && concealment != CONCEAL_ALL;

    mafia_lay_body(state, seat, causes, concealment != CONCEAL_NOTHING);
    state->table.last_death = state->table.day;
    state->remorseful &= ~seat_bit(seat);
    mafia_fire(game, M_DEATH_1);
    if (will_shown) mafia_fire(game, M_DEATH_2);
    if (!will_shown) state->will_hidden |= seat_bit(seat);
    if (will_shown && forged) state->will_forged |= seat_bit(seat);
    if (state->hidden[seat].disguise != NO_ROLE) note_disguise(game, seat);
    if (state->holders[ROLE_ARSONIST] | state->holders[ROLE_TRAPPER]) clear_marks(game, seat);
    if (sink_wants_events(game->sink)) tell_death(game, seat);
}

void mafia_recast(MafiaGame *game, int seat, int role, int rule) {
    TELL(game, EVENT_BECOMES, rule, mafia_who(game, seat), role);
    mafia_fire(game, M_ROLE_2);
    mafia_assign(&game->state, seat, role);
    game->recast |= seat_bit(seat);
    game->changed |= seat_bit(seat);
}

bool mafia_draw_goals(MafiaGame *game, Seats seats) {
    bool all_found = true;
    FOR_EACH_BIT (seat, seats) {
        Seats candidates = mafia_goal_candidates(&game->state, seat);
        all_found &= candidates != 0;
        if (!candidates) continue;
        int target = mafia_draw(game, DRAW_TARGET, seat, candidates);
        game->state.selves[seat].target = (int8_t)target;
        SINK_EMIT(game->sink, EVENT_GOAL, mafia_role_at(&game->state, seat), mafia_who(game, seat),
                  mafia_who(game, target));
    }
    return all_found;
}

static void change_role(MafiaGame *game, int seat, int role, int rule) {
    mafia_fire(game, M_ROLE_1);
    mafia_recast(game, seat, role, rule);
}

static void promote_mafioso(MafiaGame *game) {
    Seats heirs = mafia_living(&game->state, ROLE_MAFIOSO);
    if (!heirs || mafia_living(&game->state, ROLE_GODFATHER)) return;
    int heir = mafia_draw(game, DRAW_GODFATHER, NOBODY, heirs);
    change_role(game, heir, ROLE_GODFATHER, M_ROLE_1_GODFATHER);
}

void mafia_keep_a_killer(MafiaGame *game) {
    const Seats *holders = game->state.holders;
    Seats members = mafia_living_side(&game->state, SIDE_MAFIA);
    Seats killers = holders[ROLE_GODFATHER] | holders[ROLE_MAFIOSO] | holders[ROLE_GOON];
    if (!members || members & killers) return;
    int heir = mafia_draw(game, DRAW_MAFIOSO, NOBODY, members);
    change_role(game, heir, ROLE_MAFIOSO, M_ROLE_1_MAFIOSO);
}

static bool has_lost_target(const MafiaState *state, int seat) {
    int8_t target = state->selves[seat].target;
    return target == NOBODY || !bits_has(state->table.alive, target);
}

static void release_from_goals(MafiaGame *game) {
    MafiaState *state = &game->state;
    FOR_EACH_BIT (seat, mafia_living(state, ROLE_EXECUTIONER)) {
        if (has_lost_target(state, seat) && !state->selves[seat].has_won)
            change_role(game, seat, ROLE_JESTER, M_ROLE_1_JESTER);
    }
    FOR_EACH_BIT (seat, mafia_living(state, ROLE_GUARDIAN_ANGEL)) {
        if (!has_lost_target(state, seat)) continue;
        change_role(game, seat, ROLE_SURVIVOR, M_ROLE_1_SURVIVOR);
        state->selves[seat].charges = (uint8_t)game->options->angel_vests;
    }
}

static void retire_hunters(MafiaGame *game) {
    if (mafia_living(&game->state, ROLE_VAMPIRE)) return;
    FOR_EACH_BIT (seat, mafia_living(&game->state, ROLE_VAMPIRE_HUNTER)) {
        change_role(game, seat, ROLE_VIGILANTE, M_ROLE_1_VIGILANTE);
        game->state.selves[seat].charges = (uint8_t)game->options->hunter_bullets;
    }
}

void mafia_change_roles(MafiaGame *game, Seats just_died) {
    const Seats *holders = game->state.holders;
    if (just_died & holders[ROLE_GODFATHER]) promote_mafioso(game);
    mafia_keep_a_killer(game);
    if (holders[ROLE_EXECUTIONER] | holders[ROLE_GUARDIAN_ANGEL]) release_from_goals(game);
    if (holders[ROLE_VAMPIRE_HUNTER]) retire_hunters(game);
}
