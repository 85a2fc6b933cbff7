/* Step 8 of the night: Crusaders, then traps, then Bodyguards. An attacker strikes one player, so
 * what happens at one ward never touches another. */
#include "games/mafia/rules/night.h"

/* M-ATK-2: an attack on oneself is no visit, and so is not direct. */
static Seats direct_attackers(const MafiaNight *night, int ward) {
    return night->visitors[ward] & night->is.striking;
}

static void cancel(MafiaGame *game, MafiaNight *night, int ward, Seats attackers, int defender) {
    night->is.striking &= ~attackers;
    night->is.foiled |= attackers;
    night->is.told[NOTICE_GUARDED] |= seat_bit(ward);
    mafia_fire(game, M_NIGHT_8);
    mafia_fire(game, M_ATK_2);
    mafia_mattered(game, seat_bit(defender));
}

static void crusade(MafiaGame *game, MafiaNight *night) {
    Seats strikers = night->is.striking;
    FOR_EACH_BIT (crusader, mafia_doing(night, ACT_CRUSADE)) {
        int ward = mafia_target(night, crusader);
        Seats visitors = night->visitors[ward] & ~seat_bit(crusader);
        if (!visitors) continue;
        int met = mafia_draw(game, DRAW_CRUSADER, crusader, visitors);
        mafia_add_attack(night, crusader, seat_bit(met), 1, CAUSE_CRUSADER);
        mafia_fire_if(game, M_CRUSADER_BYSTANDER, !bits_has(strikers, met));
        mafia_fire_if(game, M_CRUSADER_MISSES, !bits_has(strikers, met) && visitors & strikers);
        if (!bits_has(strikers, met)) continue;
        cancel(game, night, ward, seat_bit(met), crusader);
        TELL(game, EVENT_INTERCEPTS, M_CRUSADER_STOPS, mafia_who(game, crusader), seat_bit(met),
             mafia_who(game, ward));
    }
}

static Seats trappers_of(const MafiaState *state, int ward) {
    Seats trappers = 0;
    FOR_EACH_BIT (seat, state->holders[ROLE_TRAPPER]) {
        trappers |= (Seats)bits_has(state->selves[seat].marked, ward) << seat;
    }
    return trappers;
}

static void spring_trap(MafiaGame *game, MafiaNight *night, int ward) {
    Seats attackers = direct_attackers(night, ward), trappers = trappers_of(&game->state, ward);
    if (!attackers || !trappers) return;
    int trapper = mafia_draw(game, DRAW_TRAP, ward, trappers);
    int caught = mafia_draw(game, DRAW_TRAPPED, ward, attackers);
    night->is.sprung |= seat_bit(ward);
    night->trapper[ward] = (int8_t)trapper;
    cancel(game, night, ward, seat_bit(caught), trapper);
    mafia_add_attack(night, trapper, seat_bit(caught), 2, CAUSE_TRAP);
    mafia_fire_if(game, M_TRAPPER_SEVERAL, mafia_several(trappers));
    mafia_fire_if(game, M_TRAPPER_OUTNUMBERED, mafia_several(attackers));
    mafia_fire_if(game, M_TRAPPER_JAILED, bits_has(night->is.jailed, trapper));
    TELL(game, EVENT_TRAP_SPRINGS, M_TRAPPER_SPRINGS, mafia_who(game, trapper),
         mafia_who(game, caught), mafia_who(game, ward));
}

static void guard(MafiaGame *game, MafiaNight *night, int ward) {
    Seats attackers = direct_attackers(night, ward);
    if (!attackers) return;
    if (bits_has(night->is.healed, ward) && !game->options->guard_when_healed) {
        TELL(game, EVENT_GUARD_UNNEEDED, M_BODYGUARD_HEALED, mafia_who(game, ward));
        return;
    }
    Seats guards = mafia_aiming_at(night, mafia_doing(night, ACT_GUARD), seat_bit(ward));
    int bodyguard = mafia_draw(game, DRAW_BODYGUARD, ward, guards);
    int fought = mafia_draw(game, DRAW_COUNTERED, ward, attackers);
    cancel(game, night, ward, attackers, bodyguard);
    mafia_add_attack(night, bodyguard, seat_bit(fought), 2, CAUSE_BODYGUARD);
    mafia_add_attack(night, NOBODY, seat_bit(bodyguard), 2, CAUSE_GUARDING);
    mafia_fire_if(game, M_BODYGUARD_SEVERAL, mafia_several(guards));
    mafia_fire_if(game, M_BODYGUARD_OUTNUMBERED, mafia_several(attackers));
    TELL(game, EVENT_INTERCEPTS, M_BODYGUARD_INTERCEPTS, mafia_who(game, bodyguard), attackers,
         mafia_who(game, ward));
}

void mafia_intercept(MafiaGame *game, MafiaNight *night) {
    crusade(game, night);
    if (game->state.holders[ROLE_TRAPPER]) {
        FOR_EACH_BIT (ward, mafia_targets(night, night->is.striking))
            spring_trap(game, night, ward);
    }
    FOR_EACH_BIT (ward, mafia_targets(night, mafia_doing(night, ACT_GUARD)))
        guard(game, night, ward);
}
