/* Burials (M-DEATH), and the deaths that happen outside the night's steps: of a lover, by a dying
 * player's hand, and by an attack made in daylight. No heal or guard meets those attacks. */
#include "games/mafia/rules/rules.h"

int mafia_own_defence(const MafiaState *state, int seat, int worn) {
    int level = mafia_lowered(mafia_options(state), mafia_role(state, seat)->defence);
    if (bits_has(state->having[TRAIT_RESISTS], seat) &&
        mafia_immunities(state, seat) & EFFECT(ATTACK))
        return TOP_LEVEL;
    return worn > level ? worn : level;
}

void mafia_count_kills(MafiaGame *game, int seat, Seats victims) {
    MafiaSelf *self = &game->state.selves[seat];
    const MafiaRole *role = mafia_role(&game->state, seat);
    int kills = self->kills + bits_count(victims & ~seat_bit(seat));
    if (!role_has(role, TRAIT_COUNTS)) return;
    if (role->goal != GOAL_KILLS) kills += bits_has(victims, seat);
    self->kills = (uint8_t)(kills < UINT8_MAX ? kills : UINT8_MAX);
    if (role->goal != GOAL_KILLS || kills < role->kills_to_win || self->has_won) return;
    self->has_won = true;
    TELL(game, EVENT_WINS_ALONE, role->rule, mafia_who(game, seat));
}

/* M-DEATH-3 */
static void clear_marks(MafiaGame *game, int seat) {
    MafiaState *state = &game->state;
    Seats lost = 0, body = seat_bit(seat);
    FOR_EACH_BIT (marker, state->having[TRAIT_MARKS]) {
        lost |= state->hidden[marker].marked & body;
        state->hidden[marker].marked &= ~body;
        state->selves[marker].marked &= ~body;
    }
    FOR_EACH_BIT (trapper, state->having[TRAIT_TRAPS]) {
        Seats gone = trapper == seat ? state->table.everyone : body;
        lost |= state->selves[trapper].traps & gone;
        state->selves[trapper].traps &= ~gone;
    }
    for (int i = 0; i < state->delayed_count; i++) state->delayed[i].victims &= ~body;
    mafia_fire_if(game, M_DEATH_3, lost);
}

static MAFIA_FOR_ONLOOKERS void tell_death(const MafiaGame *game, int seat) {
    const MafiaState *state = &game->state;
    const MafiaBody *body = &state->table.bodies[seat];
    int64_t who = mafia_who(game, seat), causes = (int64_t)body->causes;
    if (body->role != NO_ROLE)
        SINK_EMIT(game->sink, EVENT_DEATH, M_DEATH_1, who, causes, body->role);
    else if (body->side != NO_SIDE)
        SINK_EMIT(game->sink, EVENT_DEATH_SIDE, M_DEATH_1, who, causes, body->side);
    else
        SINK_EMIT(game->sink, EVENT_DEATH_HIDDEN, M_DEATH_1, who, causes);
    if (game->wills && !bits_has(state->will_hidden, seat))
        mafia_tell_claims(game, SPEECH_WILL, game->wills[seat].claims, game->wills[seat].count);
}

static void note_disguise(MafiaGame *game, int seat) {
    bool shown = game->state.table.bodies[seat].side != NO_SIDE;
    mafia_fire(game, shown ? M_DISGUISER_SHOWN : M_DISGUISER_HIDDEN);
    if (shown) mafia_mattered(game, seat_bit(seat));
}

void mafia_bury(MafiaGame *game, int seat, uint64_t causes, MafiaConcealment concealment,
                bool forged) {
    MafiaState *state = &game->state;
    bool will_shown = game->options->wills && concealment != CONCEAL_ALL;
    mafia_lay_body(state, seat, causes, concealment != CONCEAL_NOTHING);
    state->table.last_death = state->table.day;
    state->remorseful &= ~seat_bit(seat);
    mafia_fire(game, M_DEATH_1);
    mafia_fire_if(game, M_DEATH_2, will_shown);
    if (!will_shown) state->will_hidden |= seat_bit(seat);
    if (will_shown && forged) state->will_forged |= seat_bit(seat);
    if (state->hidden[seat].disguise != NO_ROLE) note_disguise(game, seat);
    if (state->having[TRAIT_MARKS] || state->having[TRAIT_TRAPS] || state->delayed_count)
        clear_marks(game, seat);
    if (sink_wants_events(game->sink)) tell_death(game, seat);
}

/* Deaths that fall together, so that no order of seats can matter. */
typedef struct Wave {
    Seats beaten, doomed; /* lose a life, and lose all */
    uint64_t causes[MAFIA_SEATS];
    Seats attackers;
    int8_t victims[MAFIA_SEATS]; /* of those */
} Wave;

static void strike(MafiaGame *game, Wave *wave, int seat, const MafiaAbility *ability, int victim) {
    MafiaState *state = &game->state;
    uint8_t *uses = &state->selves[seat].uses[ability->index];
    *uses = (uint8_t)(*uses - (*uses != UNLIMITED));
    mafia_fire_use(game, ability);
    SINK_EMIT(game->sink, EVENT_CHOOSES, game->cast->roles[ability->role].rule,
              mafia_who(game, seat),
              mafia_pack_deed(ability_number(game->cast, ability), victim, NOBODY));
    if (!mafia_draw_luck(game, seat, ability) ||
        !bits_has(ability->only, mafia_role_at(state, victim)))
        return;
    bool lands = ability->level > mafia_own_defence(state, victim, 0);
    TELL(game, lands ? EVENT_STRUCK_DOWN : EVENT_WITHSTANDS, M_ATK_1, mafia_who(game, victim),
         mafia_pack_blow(ability->cause, mafia_who(game, seat)), ability->level);
    if (!lands) return;
    wave->beaten |= seat_bit(victim);
    wave->doomed |= (Seats)(ability->level == TOP_LEVEL) << victim;
    wave->causes[victim] |= bit(ability->cause);
    wave->attackers |= seat_bit(seat);
    wave->victims[seat] = (int8_t)victim;
    mafia_mattered(game, seat_bit(seat));
}

/* Returns those buried. */
static Seats bury_wave(MafiaGame *game, const Wave *wave) {
    Seats dead = wave->doomed;
    FOR_EACH_BIT (seat, wave->beaten & ~dead) {
        uint8_t *lives = &game->state.selves[seat].lives;
        if (*lives == 1) {
            dead |= seat_bit((int)seat);
            continue;
        }
        --*lives;
        TELL(game, EVENT_LOSES_LIFE, M_DEF_LIVES, mafia_who(game, (int)seat));
    }
    FOR_EACH_BIT (seat, wave->attackers)
        mafia_count_kills(game, (int)seat, dead & seat_bit(wave->victims[seat]));
    FOR_EACH_BIT (seat, game->asker ? dead : 0)
        game->asker->take_will(game->asker->context, (int)seat);
    FOR_EACH_BIT (seat, dead)
        mafia_bury(game, (int)seat, wave->causes[seat], CONCEAL_NOTHING, false);
    return dead;
}

/* M-DEF-9: the first of its abilities that suits the death. */
static void part(MafiaGame *game, Wave *wave, int seat) {
    MafiaChoices choices = {0};
    if (game->state.table.bodies[seat].causes == bit(CAUSE_LYNCH))
        mafia_list_choices(&game->state, seat, WHEN_LYNCHED, &choices);
    if (!choices.count) mafia_list_choices(&game->state, seat, WHEN_DIES, &choices);
    if (!choices.count) return;
    MafiaChoice choice = choices.items[0];
    int victim = game->asker ? game->asker->pick(game->asker->context, seat, choice)
                             : mafia_stated_pick(game, DRAW_PARTING, seat, choice.targets);
    if (!mafia_is_among(choice.targets, victim)) return;
    mafia_note_draw(game, DRAW_PARTING, seat, victim);
    mafia_fire(game, M_DEF_PARTING);
    strike(game, wave, seat, &game->cast->abilities[choice.ability], victim);
}

static void grieve(MafiaGame *game, Wave *wave, int seat) {
    MafiaState *state = &game->state;
    FOR_EACH_BIT (partner, state->selves[seat].partners & state->table.alive) {
        wave->doomed |= seat_bit((int)partner);
        wave->causes[partner] |= bit(game->cast->heartbreak);
        mafia_fire(game, M_LOVERS);
    }
    state->selves[seat].partners = 0;
    state->linked &= ~seat_bit(seat);
}

static __attribute__((noinline)) Seats follow_deaths(MafiaGame *game, Seats buried) {
    Seats all = buried;
    while (buried) {
        Wave wave = {0};
        FOR_EACH_BIT (seat, buried & game->state.linked) grieve(game, &wave, (int)seat);
        FOR_EACH_BIT (seat, buried & game->state.having[TRAIT_PARTS]) part(game, &wave, (int)seat);
        buried = bury_wave(game, &wave);
        all |= buried;
    }
    return all;
}

Seats mafia_settle_deaths(MafiaGame *game, Seats buried) {
    return buried & (game->state.linked | game->state.having[TRAIT_PARTS])
               ? follow_deaths(game, buried)
               : buried;
}

/* M-DEF-10 */
void mafia_attack_by_day(MafiaGame *game, Seats attackers, const MafiaAction *actions) {
    Wave wave = {0};
    mafia_fire_if(game, M_DEF_DAY, attackers);
    FOR_EACH_BIT (seat, attackers)
        strike(game, &wave, (int)seat, &game->cast->abilities[actions[seat].ability],
               actions[seat].target);
    Seats dead = mafia_settle_deaths(game, bury_wave(game, &wave));
    if (!dead) return;
    mafia_change_roles(game, dead, false);
    mafia_check_win(game, false);
}
