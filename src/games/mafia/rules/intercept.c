/* Step 8 of the night: crusades, then traps, then guards. An attack strikes one player, so what
 * happens at one ward never touches another. */
#include "games/mafia/rules/night.h"

enum { GUARDS_WOUND = 2 };

/* M-ATK-2: an attack on oneself is no visit, and so is not direct. */
static Hands direct_attackers(const MafiaNight *night, Hands striking, int ward) {
    return mafia_aiming_at(night, striking & night->is.visiting, seat_bit(ward));
}

static void cancel(MafiaGame *game, MafiaNight *night, int ward, Hands attackers, int defender) {
    night->is.striking &= ~attackers;
    night->is.foiled |= attackers;
    night->is.told[NOTICE_GUARDED] |= seat_bit(ward);
    mafia_fire(game, M_NIGHT_8);
    mafia_fire(game, M_ATK_2);
    mafia_mattered(game, seat_bit(defender));
}

static void crusade(MafiaGame *game, MafiaNight *night) {
    Hands striking = night->is.striking;
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_CRUSADE)) {
        int ward = mafia_target(night, hand), seat = hand_seat(hand);
        Seats visitors = night->visitors[ward] & ~seat_bit(seat);
        if (!visitors) continue;
        Seats met = seat_bit(mafia_draw(game, DRAW_CRUSADER, seat, visitors));
        Hands attackers = direct_attackers(night, striking, ward),
              stopped = attackers & seats_hands(met);
        mafia_add_attack(game, night, seat, night->abilities[hand], met);
        mafia_fire_if(game, M_CRUSADER_BYSTANDER, !stopped);
        mafia_fire_if(game, M_CRUSADER_MISSES, !stopped && attackers);
        if (!stopped) continue;
        cancel(game, night, ward, stopped, seat);
        TELL(game, EVENT_INTERCEPTS, M_CRUSADER_STOPS, mafia_who(game, seat), met,
             mafia_who(game, ward));
    }
}

static Seats trappers_of(const MafiaState *state, int ward) {
    Seats trappers = 0;
    FOR_EACH_BIT (seat, state->having[TRAIT_TRAPS])
        trappers |= (Seats)bits_has(state->selves[seat].traps, ward) << seat;
    return trappers;
}

static void spring_trap(MafiaGame *game, MafiaNight *night, int ward) {
    Hands attackers = direct_attackers(night, night->is.striking, ward);
    Seats trappers = trappers_of(&game->state, ward);
    if (!attackers || !trappers) return;
    int trapper = mafia_draw(game, DRAW_TRAP, ward, trappers);
    int caught = mafia_draw(game, DRAW_TRAPPED, ward, hands_seats(attackers));
    night->is.sprung |= seat_bit(ward);
    night->trapper[ward] = (int8_t)trapper;
    cancel(game, night, ward, attackers & seats_hands(seat_bit(caught)), trapper);
    mafia_add_attack(game, night, trapper,
                     role_ability(game->cast, mafia_role_at(&game->state, trapper), EFFECT(TRAP)),
                     seat_bit(caught));
    mafia_fire_if(game, M_TRAPPER_SEVERAL, mafia_several(trappers));
    mafia_fire_if(game, M_TRAPPER_OUTNUMBERED, mafia_several(hands_seats(attackers)));
    mafia_fire_if(game, M_TRAPPER_JAILED, bits_has(night->is.jailed, trapper));
    TELL(game, EVENT_TRAP_SPRINGS, M_TRAPPER_SPRINGS, mafia_who(game, trapper),
         mafia_who(game, caught), mafia_who(game, ward));
}

static Hands unless_piercing(MafiaGame *game, const MafiaNight *night, Hands attackers) {
    FOR_EACH_BIT (hand, attackers) {
        if (!night->abilities[hand]->pierces) continue;
        attackers &= ~bit((int)hand);
        mafia_fire(game, M_DEF_PIERCES);
    }
    return attackers;
}

static void guard(MafiaGame *game, MafiaNight *night, int ward) {
    Hands attackers =
        unless_piercing(game, night, direct_attackers(night, night->is.striking, ward));
    if (!attackers) return;
    if (bits_has(night->is.healed, ward) && !game->options->guard_when_healed) {
        TELL(game, EVENT_GUARD_UNNEEDED, M_BODYGUARD_HEALED, mafia_who(game, ward));
        return;
    }
    Hands guards = mafia_aiming_at(night, mafia_doing(night, DOES_GUARD), seat_bit(ward));
    int hand = mafia_draw_hand(game, DRAW_BODYGUARD, ward, guards), seat = hand_seat(hand);
    int fought = mafia_draw(game, DRAW_COUNTERED, ward, hands_seats(attackers));
    cancel(game, night, ward, attackers, seat);
    mafia_add_attack(game, night, seat, night->abilities[hand], seat_bit(fought));
    mafia_add_wound(night, seat_bit(seat), GUARDS_WOUND, CAUSE_GUARDING);
    mafia_fire_if(game, M_BODYGUARD_SEVERAL, mafia_several(hands_seats(guards)));
    mafia_fire_if(game, M_BODYGUARD_OUTNUMBERED, mafia_several(hands_seats(attackers)));
    TELL(game, EVENT_INTERCEPTS, M_BODYGUARD_INTERCEPTS, mafia_who(game, seat),
         hands_seats(attackers), mafia_who(game, ward));
}

void mafia_intercept(MafiaGame *game, MafiaNight *night) {
    crusade(game, night);
    FOR_EACH_BIT (ward,
                  game->state.having[TRAIT_TRAPS] ? mafia_targets(night, night->is.striking) : 0)
        spring_trap(game, night, (int)ward);
    FOR_EACH_BIT (ward, mafia_targets(night, mafia_doing(night, DOES_GUARD)))
        guard(game, night, (int)ward);
}
