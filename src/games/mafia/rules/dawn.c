/* The night written into the state: its marks and deaths, step 11, guilt and the win check. */
#include "games/mafia/rules/night.h"

/* What was chosen counts, wherever it went and even if it was stopped. */
static void recall_choices(MafiaGame *game, const MafiaMoves *moves) {
    FOR_EACH_BIT (seat, game->state.having[TRAIT_RECALLS]) {
        MafiaSelf *self = &game->state.selves[seat];
        self->last = NOBODY;
        FOR_EACH_BIT (hand, moves->acting & seats_hands(seat_bit((int)seat))) {
            const MafiaAbility *ability = &game->cast->abilities[moves->actions[hand].ability];
            if (!ability->repeats)
                self->last = (int8_t)(ability->aim == AIM_WARD   ? self->target
                                      : ability->aim >= AIM_SELF ? seat
                                                                 : moves->actions[hand].target);
        }
    }
}

static void set_traps(MafiaGame *game, const MafiaNight *night) {
    MafiaSelf *selves = game->state.selves;
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_TRAP)) {
        Seats place = seat_bit(mafia_target(night, hand));
        mafia_fire_if(game, M_TRAPPER_LOST, selves[hand_seat(hand)].traps & place);
        selves[hand_seat(hand)].traps |= place;
    }
    FOR_EACH_BIT (ward, night->is.sprung)
        selves[night->trapper[ward]].traps &= ~seat_bit((int)ward);
}

/* Those who met a marked player tonight, as guest or as host. */
static Seats contacts(const MafiaState *state, const MafiaNight *night, Seats marked) {
    Seats met = 0;
    FOR_EACH_BIT (host, state->table.alive) {
        if (bits_has(marked, (int)host)) met |= night->visitors[host];
        if (night->visitors[host] & marked) met |= seat_bit((int)host);
    }
    return met;
}

/* A player knows whom it chose to mark; one whose mark spreads knows all who bear it. */
static void mark(MafiaGame *game, const MafiaMoves *moves, const MafiaNight *night, int seat) {
    MafiaState *state = &game->state;
    Seats *marked = &state->hidden[seat].marked, *believed = &state->selves[seat].marked;
    Hands own = night->is.active & seats_hands(seat_bit(seat));
    bool spreads = role_ability(game->cast, mafia_role_at(state, seat), EFFECT(MARK))->spreads;
    Seats fresh = (spreads ? contacts(state, night, *marked) & ~seat_bit(seat) : 0) |
                  (bits_has(night->is.replied, seat) ? night->replies[seat].marked : 0),
          named = 0;
    FOR_EACH_BIT (hand, own & night->doing[DOES_MARK]) {
        fresh |= mafia_hit(game, night, (int)hand);
        if (bits_has(moves->acting, (int)hand) && moves->actions[hand].target != NOBODY)
            named |= seat_bit(moves->actions[hand].target);
        mafia_fire(game, M_NIGHT_7);
    }
    FOR_EACH_BIT (hand, own & night->doing[DOES_ATTACK])
        if (night->abilities[hand]->hits == HITS_MARKED) *marked = *believed = 0;
    *marked |= fresh & ~mafia_immune_to(state, fresh & state->having[TRAIT_RESISTS], DOES_MARK);
    *believed = spreads ? *marked : *believed | named;
}

static void keep_what_was_seen(MafiaGame *game, const MafiaNight *night) {
    MafiaState *state = &game->state;
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_DISGUISE)) {
        state->hidden[hand_seat(hand)].disguise =
            (uint8_t)mafia_role_at(state, mafia_target(night, hand));
        mafia_fire(game, M_NIGHT_7);
    }
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_COMPARE))
        state->selves[hand_seat(hand)].compared = night->actions[hand].target;
    state->compared_suspicious =
        (state->compared_suspicious & ~hands_seats(mafia_doing(night, DOES_COMPARE))) |
        night->is.compared_suspicious;
}

static void pay(MafiaState *state, int seat, int index) {
    uint8_t *uses = &state->selves[seat].uses[index];
    *uses = (uint8_t)(*uses - (*uses != UNLIMITED && *uses != 0));
}

static void spend_uses(MafiaGame *game, const MafiaNight *night) {
    MafiaState *state = &game->state;
    FOR_EACH_BIT (hand, night->is.spent)
        pay(state, hand_seat(hand), game->cast->abilities[night->chosen[hand]].index);
    FOR_EACH_BIT (seat, night->is.replied)
        FOR_EACH_BIT (index, night->replies[seat].used) pay(state, (int)seat, (int)index);
    FOR_EACH_BIT (seat, night->is.wounded) state->selves[seat].lives--;
}

/* Killing Town may cost an ability its remaining uses. */
static void settle_kills(MafiaGame *game, const MafiaNight *night) {
    MafiaState *state = &game->state;
    const MafiaAttack *end = night->attacks + night->is.attack_count;
    for (const MafiaAttack *attack = night->attacks; attack < end; attack++) {
        const MafiaAbility *ability = &game->cast->abilities[attack->ability];
        if (!ability->remorse || !(attack->lethal & state->sides[SIDE_TOWN]) ||
            ability->role != mafia_role_at(state, attack->attacker))
            continue;
        if (ability->remorse == REMORSE_DIES && game->options->guilt == GUILT_NONE) continue;
        state->selves[attack->attacker].uses[ability->index] = 0;
        if (ability->remorse == REMORSE_DISARMS)
            TELL(game, EVENT_FORFEITS, M_JAILOR_FORFEITS, mafia_who(game, attack->attacker));
    }
    FOR_EACH_BIT (seat, state->having[TRAIT_COUNTS]) {
        Seats victims = 0;
        for (const MafiaAttack *attack = night->attacks; attack < end; attack++)
            if (attack->attacker == seat) victims |= attack->lethal;
        mafia_count_kills(game, (int)seat, victims);
    }
}

static void keep_delayed_attacks(MafiaState *state, const MafiaNight *night) {
    int kept = 0;
    for (int i = 0; i < state->delayed_count; i++)
        if (state->delayed[i].night > state->table.day && state->delayed[i].victims)
            state->delayed[kept++] = state->delayed[i];
    for (int i = 0; i < night->is.delayed_count; i++) state->delayed[kept++] = night->delayed[i];
    state->delayed_count = kept;
}

static void leave_marks(MafiaGame *game, const MafiaMoves *moves, const MafiaNight *night) {
    MafiaState *state = &game->state;
    spend_uses(game, night);
    if (night->is.dying) settle_kills(game, night);
    recall_choices(game, moves);
    state->blackmailed = night->is.blackmailed;
    state->remorseful |= night->is.remorseful;
    state->haunter = NOBODY;
    state->sated = 0;
    if (state->having[TRAIT_TRAPS]) set_traps(game, night);
    FOR_EACH_BIT (seat, mafia_living(state, TRAIT_MARKS)) mark(game, moves, night, (int)seat);
    if (night->is.in_play & (EFFECT(DISGUISE) | EFFECT(COMPARE))) keep_what_was_seen(game, night);
    if (state->delayed_count | night->is.delayed_count) keep_delayed_attacks(state, night);
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_LINK)) {
        MafiaAction action = night->actions[hand];
        if (action.target == action.second || mafia_immunities(state, action.second) & EFFECT(LINK))
            continue;
        mafia_link(game, action.target, action.second);
        mafia_mattered(game, seat_bit((int)hand));
    }
}

static void bury_the_dying(MafiaGame *game, const MafiaNight *night) {
    Seats all_hidden = night->is.stoned | (game->options->clean_hides_will ? night->is.cleaned : 0);
    mafia_fire_if(game, M_MEDUSA_STONES, night->is.stoned);
    FOR_EACH_BIT (seat, night->is.dying) {
        MafiaConcealment concealment = bits_has(all_hidden, (int)seat)          ? CONCEAL_ALL
                                       : bits_has(night->is.cleaned, (int)seat) ? CONCEAL_ROLE
                                                                                : CONCEAL_NOTHING;
        mafia_bury(game, (int)seat, night->causes[seat], concealment,
                   bits_has(night->is.forged, (int)seat));
    }
}

/* A team that converts with its kill rests the next night. */
static void convert(MafiaGame *game, const MafiaNight *night) {
    MafiaState *state = &game->state;
    Seats turned = night->is.turned & ~night->is.converted & state->table.alive;
    mafia_fire_if(game, M_VAMPIRE_TOO_LATE, night->is.converted & ~state->table.alive);
    FOR_EACH_BIT (victim, night->is.converted & state->table.alive) {
        int hand =
            mafia_draw_hand(game, DRAW_CONVERTER, (int)victim,
                            mafia_aiming_at(night, night->is.converting, seat_bit((int)victim)));
        const MafiaAbility *ability = night->abilities[hand];
        mafia_fire(game, M_NIGHT_11);
        mafia_mattered(game, seat_bit(hand_seat(hand)));
        mafia_recast(game, (int)victim, ability->into, M_VAMPIRE_CONVERTS);
        state->sated |= (uint32_t)(hand >= MAFIA_SEATS) << game->cast->roles[ability->role].side;
    }
    FOR_EACH_BIT (seat, turned)
        mafia_recast(game, (int)seat, mafia_role(state, (int)seat)->change.role, M_ROLE_1);
}

static bool is_taken(const MafiaGame *game, int role) {
    return bits_has(game->cast->unique, role) &&
           mafia_holding(&game->state, game->state.table.alive, bit(role));
}

static void fail(MafiaGame *game, MafiaNight *night, int seat, int rule) {
    mafia_find(night, seat,
               (MafiaFinding){night->actions[seat].ability, RESULT_FAILED, 0, NOBODY, 0});
    TELL(game, EVENT_BODY_FAILS, rule, mafia_who(game, seat),
         mafia_who(game, mafia_target(night, seat)));
}

/* The rule by which this body cannot be revived for that side now, or NO_RULE. */
static int bar_to_revival(const MafiaGame *game, int body, int side) {
    const MafiaState *state = &game->state;
    if (bits_has(state->table.alive, body) || state->revivals == MAFIA_MOST_REVIVALS)
        return M_NIGHT_11_RIVALS;
    if (!bits_has(state->sides[side == SIDE_NONE ? SIDE_TOWN : side], body))
        return M_REVIVAL_IMPOSTOR;
    return is_taken(game, mafia_role_at(state, body)) ? M_REVIVAL_UNIQUE : NO_RULE;
}

static void revive(MafiaGame *game, MafiaNight *night, int seat) {
    MafiaState *state = &game->state;
    const MafiaAbility *ability = night->abilities[seat];
    int body = mafia_target(night, seat),
        bar = bar_to_revival(game, body, game->cast->roles[ability->role].side);
    if (bar != NO_RULE) {
        fail(game, night, seat, bar);
        return;
    }
    if (mafia_role_at(state, seat) == ability->role) pay(state, seat, ability->index);
    state->revivals++;
    state->table.alive |= seat_bit(body);
    state->will_hidden &= ~seat_bit(body);
    state->will_forged &= ~seat_bit(body);
    night->is.revived |= seat_bit(body);
    mafia_mattered(game, seat_bit(seat));
    mafia_fire(game, M_NIGHT_11);
    TELL(game, EVENT_REVIVED, M_REVIVAL, mafia_who(game, body));
}

static void remember(MafiaGame *game, MafiaNight *night, int seat) {
    int body = mafia_target(night, seat), role = mafia_role_at(&game->state, body);
    int bar = bits_has(night->is.revived, body)                              ? M_AMNESIAC_REVIVED
              : mafia_aiming_at(night, night->is.remembered, seat_bit(body)) ? M_NIGHT_11_RIVALS
              : is_taken(game, role)                                         ? M_AMNESIAC_UNIQUE
                                                                             : NO_RULE;
    if (bar != NO_RULE) {
        fail(game, night, seat, bar);
        return;
    }
    night->is.remembered |= seat_bit(seat);
    night->remembered[seat] = (uint8_t)role;
    mafia_mattered(game, seat_bit(seat));
    mafia_fire(game, M_NIGHT_11);
    mafia_recast(game, seat, role, M_AMNESIAC_REMEMBERS);
}

/* Taking rivals in a random order makes a random one of them succeed. */
static int next_in_turn(MafiaGame *game, MafiaDrawKind kind, Seats *waiting) {
    int seat = mafia_draw(game, kind, NOBODY, *waiting);
    *waiting &= ~seat_bit(seat);
    return seat;
}

static void wake_the_dead(MafiaGame *game, MafiaNight *night) {
    Seats waiting = hands_seats(mafia_doing(night, DOES_REVIVE)),
          trying = hands_seats(mafia_doing(night, DOES_REMEMBER));
    while (waiting) revive(game, night, next_in_turn(game, DRAW_REVIVALS, &waiting));
    waiting = trying & game->state.table.alive & ~night->is.converted & ~night->is.turned;
    mafia_fire_if(game, M_AMNESIAC_TOO_LATE, trying & ~waiting);
    while (waiting) remember(game, night, next_in_turn(game, DRAW_REMEMBERING, &waiting));
    mafia_fire_if(game, M_AMNESIAC_NEW_TARGET,
                  night->is.remembered & game->state.having[TRAIT_SEEKS]);
}

static void die_of_guilt(MafiaGame *game, MafiaNight *night) {
    Seats guilty = game->state.remorseful;
    mafia_fire(game, M_VIGILANTE_GUILT);
    FOR_EACH_BIT (seat, guilty)
        mafia_bury(game, (int)seat, bit(CAUSE_GUILT), CONCEAL_NOTHING, false);
    night->is.dead_of_guilt = mafia_settle_deaths(game, guilty);
    mafia_change_roles(game, night->is.dead_of_guilt, false);
}

/* M-DAY-2. Guilt at dawn is dated with the night that caused it. */
void mafia_break_dawn(MafiaGame *game, const MafiaMoves *moves, MafiaNight *night) {
    MafiaState *state = &game->state;
    leave_marks(game, moves, night);
    mafia_fire(game, M_DAY_1);
    TELL(game, EVENT_DAY, M_DAY_2, state->table.day + 1);
    if (!night->is.dying) SINK_EMIT(game->sink, EVENT_NO_DEATHS, NO_RULE, 0);
    bury_the_dying(game, night);
    Seats dead = mafia_settle_deaths(game, night->is.dying),
          changed = night->is.converted | night->is.turned;
    if (changed) convert(game, night);
    if (night->is.in_play & (EFFECT(REVIVE) | EFFECT(REMEMBER))) wake_the_dead(game, night);
    mafia_draw_goals(game, (changed | night->is.remembered) & state->table.alive);
    mafia_change_roles(game, dead, true);
    if (state->remorseful && game->options->guilt == GUILT_DAWN) die_of_guilt(game, night);
    state->table.day++;
    state->table.trials = state->table.round = 0;
    state->day_over = state->is_night = false;
    mafia_check_win(game, true);
}
