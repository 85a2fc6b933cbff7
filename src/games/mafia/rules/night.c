/* The night's steps in order, and step 6, which fixes the visits. */
#include "games/mafia/rules/night.h"

static MAFIA_FOR_ONLOOKERS void tell_choice(const MafiaGame *game, int hand, MafiaAction action) {
    const MafiaAbility *ability = &game->cast->abilities[action.ability];
    int rule = game->cast->roles[ability->role].rule;
    if (ability_is_plain_kill(ability)) rule = M_MAFIA_1;
    SINK_EMIT(game->sink, EVENT_CHOOSES, rule, mafia_who(game, hand_seat(hand)),
              mafia_pack_deed(action.ability, action.target, action.second));
}

static void note_team_kills(MafiaGame *game, MafiaNight *night, const MafiaMoves *moves) {
    const MafiaState *state = &game->state;
    FOR_EACH_BIT (seat, moves->acting >> MAFIA_SEATS) {
        Seats team = state->sides[mafia_role(state, (int)seat)->side];
        if (night->abilities[MAFIA_SEATS + seat]->does & EFFECT(CONVERT)) continue;
        if (bits_has(state->sides[SIDE_MAFIA], (int)seat))
            night->is.mafia_victims |= seat_bit(mafia_target(night, MAFIA_SEATS + seat));
        mafia_fire(game, M_MAFIA_1);
        mafia_fire_if(game, M_MAFIA_1_SECOND, mafia_several(team & moves->acting >> MAFIA_SEATS));
        FOR_EACH_BIT (leader, mafia_living(state, TRAIT_LEADS) & team)
            mafia_fire(game, mafia_role(state, (int)leader)->rule);
    }
}

/* Many seats may hold one such role, and its rule needs to fire only once. */
static void note_sleepers(MafiaGame *game) {
    const MafiaState *state = &game->state;
    RoleSet unnoted = state->table.setup->sleeping;
    FOR_EACH_BIT (seat, mafia_living(state, TRAIT_SLEEPS)) {
        mafia_fire(game, mafia_role(state, (int)seat)->rule);
        if (!(unnoted &= ~bit(mafia_role_at(state, (int)seat)))) return;
    }
}

/* M-NIGHT-1 */
static void take_moves(MafiaGame *game, const MafiaMoves *moves, MafiaNight *night) {
    fill_bytes(night, 0, offsetof(MafiaNight, actions));
    FOR_EACH_BIT (hand, moves->acting) {
        if (sink_wants_events(game->sink)) tell_choice(game, (int)hand, moves->actions[hand]);
        mafia_enlist(game, night, (int)hand, moves->actions[hand]);
        mafia_fire_use(game, &game->cast->abilities[moves->actions[hand].ability]);
    }
    note_team_kills(game, night, moves);
    mafia_fire(game, M_NIGHT_1);
    note_sleepers(game);
}

static void visit(MafiaNight *night, int hand, int host) {
    if (host == hand_seat(hand)) return;
    night->visitors[host] |= seat_bit(hand_seat(hand));
    night->is.visiting |= bit(hand);
}

static void fail_at_the_jail(MafiaGame *game, MafiaNight *night, int hand, int prisoner) {
    night->is.active &= ~bit(hand);
    night->is.failed |= bit(hand);
    mafia_fire(game, M_NIGHT_6);
    mafia_mattered(
        game, hands_seats(mafia_aiming_at(night, night->doing[DOES_JAIL], seat_bit(prisoner))));
    TELL(game, EVENT_FINDS_NOBODY, M_NIGHT_6_PRISONER, mafia_who(game, hand_seat(hand)),
         mafia_who(game, prisoner));
}

static void silence_visits_to_the_alert(MafiaGame *game, MafiaNight *night) {
    FOR_EACH_BIT (host, mafia_doing(night, DOES_ALERT)) {
        Seats swappers = hands_seats(night->doing[DOES_SWAP]);
        Hands lost = mafia_aiming_at(night, night->is.visiting & ~night->doing[DOES_SWAP],
                                     seat_bit((int)host));
        mafia_fire_if(game, M_VETERAN_TRANSPORTED, night->visitors[host] & swappers);
        if (!lost) continue;
        night->is.active &= ~lost;
        TELL(game, EVENT_ALERT_STOPS, M_NIGHT_6_VETERAN, mafia_who(game, (int)host),
             hands_seats(lost));
    }
}

static bool has_a_host(const MafiaAbility *ability) {
    return !ability->fixed || ability->does & EFFECT(SWAP);
}

static void turn_back_from_the_jail(MafiaGame *game, MafiaNight *night) {
    FOR_EACH_BIT (hand, night->is.active) {
        MafiaAction action = night->actions[hand];
        bool on_two = night->abilities[hand]->does & (EFFECT(SWAP) | EFFECT(LINK));
        int host =
            on_two && !bits_has(night->is.jailed, action.target) ? action.second : action.target;
        if (bits_has(night->is.jailed, host) && has_a_host(night->abilities[hand]))
            fail_at_the_jail(game, night, (int)hand, host);
    }
}

/* M-NIGHT-6 */
static void pay_visits(MafiaGame *game, MafiaNight *night) {
    Hands at_home = 0;
    if (night->is.jailed) turn_back_from_the_jail(game, night);
    FOR_EACH_BIT (hand, night->is.active) {
        const MafiaAbility *ability = night->abilities[hand];
        if (!ability->visits) continue;
        visit(night, (int)hand, night->actions[hand].target);
        if (ability->does & (EFFECT(SWAP) | EFFECT(LINK)))
            visit(night, (int)hand, night->actions[hand].second);
    }
    FOR_EACH_BIT (hand, night->is.active & night->is.moved)
        at_home |= (Hands)(has_a_host(night->abilities[hand]) &&
                           mafia_target(night, hand) == hand_seat(hand))
                   << hand;
    night->is.spent = night->is.active & night->is.counted;
    mafia_fire_if(game, M_NIGHT_6, night->is.visiting);
    mafia_fire_if(game, M_NIGHT_6_SELF, at_home);
    if (night->is.in_play & EFFECT(ALERT)) silence_visits_to_the_alert(game, night);
}

/* M-DEF-5. Attacks, heals and marks meet their immunities where they land, and the effects of steps
 * 2 to 5 have met theirs. A bite that cannot convert is no attack either. */
static void shrug_off(MafiaGame *game, MafiaNight *night, Seats resistant) {
    const Effects elsewhere = EFFECT(ATTACK) | EFFECT(HEAL) | EFFECT(MARK) | EFFECT(FRAME) |
                              EFFECT(BLACKMAIL) | EFFECT(JAIL) | EFFECT(SWAP) | EFFECT(CONTROL) |
                              EFFECT(BLOCK);
    FOR_EACH_BIT (hand, mafia_aiming_at(night, night->is.active, resistant)) {
        int target = mafia_target(night, hand);
        Effects lost =
            night->abilities[hand]->does & mafia_immunities(&game->state, target) & ~elsewhere;
        if (!lost) continue;
        TELL(game, EVENT_IMMUNE, lost & EFFECT(CONVERT) ? NO_RULE : M_DEF_IMMUNE,
             mafia_who(game, target), mafia_who(game, hand_seat(hand)));
        if (lost & (EFFECT(CONVERT) | EFFECT(TEAM_KILL))) lost |= EFFECT(ATTACK);
        FOR_EACH_BIT (effect, lost) night->doing[effect] &= ~bit((int)hand);
    }
}

void mafia_resolve_night(MafiaGame *game, const MafiaMoves *moves, MafiaNight *night) {
    const Effects redirecting = EFFECT(JAIL) | EFFECT(SWAP) | EFFECT(CONTROL) | EFFECT(BLOCK);
    const MafiaState *state = &game->state;
    game->state.is_night = true;
    take_moves(game, moves, night);
    if (night->is.in_play & redirecting) mafia_redirect(game, night);
    pay_visits(game, night);
    if (state->having[TRAIT_RESISTS]) shrug_off(game, night, state->having[TRAIT_RESISTS]);
    mafia_attack(game, night);
    if (mafia_living(state, TRAIT_REACTS)) mafia_answer_visits(game, night);
    if (night->is.in_play & (EFFECT(GUARD) | EFFECT(CRUSADE)) || state->having[TRAIT_TRAPS])
        mafia_intercept(game, night);
    mafia_strike_targets(game, night);
    if (bits_has(game->cast->moments, WHEN_ATTACKED)) mafia_answer_attacks(game, night);
    mafia_wound(game, night);
    mafia_inform(game, night);
}

/* The moon is full on the nights when a defence that comes and goes is up. */
MAFIA_FOR_ONLOOKERS void mafia_tell_dusk(const MafiaGame *game) {
    const MafiaState *state = &game->state;
    bool is_full = false;
    SINK_EMIT(game->sink, EVENT_NIGHT, NO_RULE, state->table.day);
    FOR_EACH_BIT (seat, state->table.alive)
        FOR_EACH_ABILITY (ability, game->cast, mafia_role_at(state, (int)seat))
            is_full |= ability->landed_rule == M_WEREWOLF_IMMUNE &&
                       ability_is_due(ability, state->table.day);
    if (is_full) SINK_EMIT(game->sink, EVENT_FULL_MOON, NO_RULE, 0);
}
