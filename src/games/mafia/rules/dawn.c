/* The night written into the state: its marks and deaths, step 11, guilt and the win check. */
#include "games/mafia/rules/night.h"

static void remember_patients(MafiaState *state, const MafiaMoves *moves) {
    FOR_EACH_BIT (doctor, state->holders[ROLE_DOCTOR]) {
        int patient = NOBODY;
        if (bits_has(moves->acting, doctor))
            patient =
                moves->actions[doctor].verb == ACT_HEAL ? moves->actions[doctor].target : doctor;
        state->selves[doctor].target = (int8_t)patient;
    }
}

static void set_traps(MafiaGame *game, const MafiaNight *night) {
    MafiaSelf *selves = game->state.selves;
    FOR_EACH_BIT (trapper, mafia_doing(night, ACT_TRAP)) {
        Seats place = seat_bit(mafia_target(night, trapper));
        mafia_fire_if(game, M_TRAPPER_LOST, selves[trapper].marked & place);
        selves[trapper].marked |= place;
    }
    FOR_EACH_BIT (ward, night->is.sprung) selves[night->trapper[ward]].marked &= ~seat_bit(ward);
}

static void douse(MafiaGame *game, const MafiaMoves *moves, const MafiaNight *night) {
    MafiaState *state = &game->state;
    FOR_EACH_BIT (seat, mafia_living(state, ROLE_ARSONIST)) {
        Seats *doused = &state->hidden[seat].doused, *believed = &state->selves[seat].marked;
        Seats blockers = night->visitors[seat] & night->doing[ACT_BLOCK];
        if (bits_has(mafia_doing(night, ACT_IGNITE), seat)) *doused = *believed = 0;
        if (bits_has(mafia_doing(night, ACT_DOUSE), seat)) {
            *doused |= seat_bit(mafia_target(night, seat));
            if (bits_has(moves->acting, seat)) *believed |= seat_bit(moves->actions[seat].target);
            mafia_fire(game, M_NIGHT_7);
        }
        *doused |= blockers;
        mafia_fire_if(game, M_ARSONIST, blockers);
        if (blockers)
            TELL(game, EVENT_DOUSES_BLOCKERS, M_ARSONIST_BLOCKED, mafia_who(game, seat), blockers);
    }
}

static void put_on_disguises(MafiaGame *game, const MafiaNight *night) {
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_DISGUISE)) {
        int role = mafia_role_at(&game->state, mafia_target(night, seat));
        game->state.hidden[seat].disguise = (uint8_t)role;
        mafia_fire(game, M_NIGHT_7);
    }
}

static void count_juggernauts_kills(MafiaState *state, const MafiaNight *night) {
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_CRUSH)) {
        Seats victims = 0;
        for (int i = 0; i < night->is.attack_count; i++)
            if (night->attacks[i].attacker == seat) victims |= night->lethal[i];
        int kills = state->selves[seat].charges + bits_count(victims);
        state->selves[seat].charges = (uint8_t)(kills < UINT8_MAX ? kills : UINT8_MAX);
    }
}

static void settle_charges(MafiaGame *game, const MafiaNight *night) {
    MafiaState *state = &game->state;
    FOR_EACH_BIT (seat, night->is.spent) state->selves[seat].charges--;
    FOR_EACH_BIT (seat, night->is.remorseful) state->selves[seat].charges = 0;
    Seats executing = mafia_doing(night, ACT_EXECUTE);
    FOR_EACH_BIT (jailor, mafia_aiming_at(night, executing, state->sides[SIDE_TOWN])) {
        state->selves[jailor].charges = 0;
        TELL(game, EVENT_FORFEITS, M_JAILOR_FORFEITS, mafia_who(game, jailor));
    }
}

static void leave_marks(MafiaGame *game, const MafiaMoves *moves, const MafiaNight *night) {
    MafiaState *state = &game->state;
    const Seats *holders = state->holders;
    settle_charges(game, night);
    remember_patients(state, moves);
    state->blackmailed = night->is.told[NOTICE_BLACKMAILED];
    state->remorseful |= night->is.remorseful;
    state->haunter = NOBODY;
    if (holders[ROLE_TRAPPER]) set_traps(game, night);
    if (holders[ROLE_ARSONIST]) douse(game, moves, night);
    if (holders[ROLE_DISGUISER]) put_on_disguises(game, night);
    if (holders[ROLE_JUGGERNAUT]) count_juggernauts_kills(state, night);
}

static void bury_the_dying(MafiaGame *game, const MafiaNight *night) {
    Seats all_hidden = night->is.stoned | (game->options->clean_hides_will ? night->is.cleaned : 0);
    mafia_fire_if(game, M_MEDUSA_STONES, night->is.stoned);
    FOR_EACH_BIT (seat, night->is.dying) {
        MafiaConcealment concealment = bits_has(all_hidden, seat)          ? CONCEAL_ALL
                                       : bits_has(night->is.cleaned, seat) ? CONCEAL_ROLE
                                                                           : CONCEAL_NOTHING;
        mafia_bury(game, seat, night->causes[seat], concealment, bits_has(night->is.forged, seat));
    }
}

static void convert(MafiaGame *game, const MafiaNight *night) {
    MafiaState *state = &game->state;
    if (!(night->is.converted & state->table.alive)) {
        mafia_fire(game, M_VAMPIRE_TOO_LATE);
        return;
    }
    mafia_fire(game, M_NIGHT_11);
    mafia_mattered(game, mafia_doing(night, ACT_BITE));
    mafia_recast(game, bits_first(night->is.converted), ROLE_VAMPIRE, M_VAMPIRE_CONVERTS);
    state->sated_on = state->table.day + 1;
}

static bool is_taken(const MafiaGame *game, int role) {
    return bits_has(game->options->unique, role) && mafia_living(&game->state, role);
}

static void fail(MafiaGame *game, MafiaNight *night, int seat, int rule) {
    night->findings[seat] = (MafiaFinding){RESULT_FAILED, 0, 0};
    night->is.informed |= seat_bit(seat);
    TELL(game, EVENT_BODY_FAILS, rule, mafia_who(game, seat),
         mafia_who(game, mafia_target(night, seat)));
}

/* The rule by which this body cannot be revived now, or NO_RULE. */
static int bar_to_revival(const MafiaGame *game, int body) {
    const MafiaState *state = &game->state;
    if (bits_has(state->table.alive, body)) return M_NIGHT_11_RIVALS;
    if (!bits_has(state->sides[SIDE_TOWN], body)) return M_REVIVAL_IMPOSTOR;
    return is_taken(game, mafia_role_at(state, body)) ? M_REVIVAL_UNIQUE : NO_RULE;
}

static void revive(MafiaGame *game, MafiaNight *night, int seat) {
    MafiaState *state = &game->state;
    int body = mafia_target(night, seat), bar = bar_to_revival(game, body);
    if (bar != NO_RULE) {
        fail(game, night, seat, bar);
        return;
    }
    if (mafia_role_at(state, seat) == ROLE_RETRIBUTIONIST) state->selves[seat].charges--;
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
    const Seats *holders = game->state.holders;
    Seats waiting = mafia_doing(night, ACT_REVIVE);
    while (waiting) revive(game, night, next_in_turn(game, DRAW_REVIVALS, &waiting));
    waiting = mafia_doing(night, ACT_REMEMBER) & ~night->is.dying & ~night->is.converted;
    mafia_fire_if(game, M_AMNESIAC_TOO_LATE, mafia_doing(night, ACT_REMEMBER) & ~waiting);
    while (waiting) remember(game, night, next_in_turn(game, DRAW_REMEMBERING, &waiting));
    Seats seekers =
        night->is.remembered & (holders[ROLE_EXECUTIONER] | holders[ROLE_GUARDIAN_ANGEL]);
    mafia_fire_if(game, M_AMNESIAC_NEW_TARGET, seekers);
    mafia_draw_goals(game, seekers);
}

static void die_of_guilt(MafiaGame *game, MafiaNight *night) {
    night->is.dead_of_guilt = game->state.remorseful;
    mafia_fire(game, M_VIGILANTE_GUILT);
    FOR_EACH_BIT (seat, night->is.dead_of_guilt) {
        mafia_bury(game, seat, bit(CAUSE_GUILT), CONCEAL_NOTHING, false);
    }
    mafia_change_roles(game, night->is.dead_of_guilt);
}

/* M-DAY-2. Guilt at dawn is dated with the night that caused it. */
void mafia_break_dawn(MafiaGame *game, const MafiaMoves *moves, MafiaNight *night) {
    MafiaState *state = &game->state;
    leave_marks(game, moves, night);
    mafia_fire(game, M_DAY_1);
    TELL(game, EVENT_DAY, M_DAY_2, state->table.day + 1);
    if (!night->is.dying) SINK_EMIT(game->sink, EVENT_NO_DEATHS, NO_RULE, 0);
    bury_the_dying(game, night);
    if (night->is.converted) convert(game, night);
    if (night->is.verbs & (VERB(REVIVE) | VERB(REMEMBER))) wake_the_dead(game, night);
    mafia_change_roles(game, night->is.dying);
    if (state->remorseful && game->options->guilt == GUILT_DAWN) die_of_guilt(game, night);
    state->table.day++;
    state->table.trials = state->table.round = 0;
    state->day_over = false;
    mafia_check_win(game, true);
}
