/* Step 7 of the night: the marks, and the list of attacks. */
#include "games/mafia/rules/night.h"

#define VERBS_PROTECTING (VERB(HEAL) | VERB(HEAL_SELF) | VERB(PROTECT) | VERB(CRUSADE) | VERB(VEST))
#define VERBS_RARELY_ATTACKING                                                                     \
    (VERB(EXECUTE) | VERB(HAUNT) | VERB(IGNITE) | VERB(ALERT) | VERB(GAZE) | VERB(AMBUSH) |        \
     VERB(MAUL) | VERB(CRUSH) | VERB(HUNT) | VERB(BITE))

static void apply_protection(MafiaGame *game, MafiaNight *night) {
    Seats patients = mafia_targets(night, mafia_doing(night, ACT_HEAL));
    Seats mayors = patients & game->state.table.revealed;
    night->is.healed = (patients & ~mayors) | mafia_doing(night, ACT_HEAL_SELF);
    night->is.vested = mafia_doing(night, ACT_VEST);
    Seats shields = mafia_doing(night, ACT_PROTECT);
    if (game->options->crusader_shields) shields |= mafia_doing(night, ACT_CRUSADE);
    night->is.shielded = mafia_targets(night, shields);
    mafia_fire_if(game, M_NIGHT_7, night->is.healed | night->is.vested | night->is.shielded);
    mafia_fire_if(game, M_DOCTOR_SELF, mafia_doing(night, ACT_HEAL_SELF));
    if (mayors) TELL(game, EVENT_HEAL_WASTED, M_DOCTOR_MAYOR, mayors);
}

static int juggernaut_level(const MafiaGame *game, int seat) {
    int kills = game->state.selves[seat].charges;
    return kills >= 2 ? 3 : kills + 1;
}

/* Attacks the other visitors of the attacker's target, or his own if he stays at home. */
static void attack_visitors(MafiaGame *game, MafiaNight *night, int attacker, int host, int level,
                            MafiaCause cause, int rule) {
    Seats victims = night->visitors[host] & ~seat_bit(attacker);
    mafia_fire_if(game, rule, victims);
    mafia_add_attack(night, attacker, victims, level, cause);
}

static void lay_ambushes(MafiaGame *game, MafiaNight *night) {
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_AMBUSH)) {
        Seats victims = night->visitors[mafia_target(night, seat)] & ~seat_bit(seat);
        Seats outsiders = victims & ~game->state.sides[SIDE_MAFIA];
        if (game->options->ambush == AMBUSH_ONE)
            victims = outsiders ? seat_bit(mafia_draw(game, DRAW_AMBUSHER, seat, outsiders)) : 0;
        mafia_fire_if(game, M_AMBUSHER_STRIKES, victims);
        mafia_fire_if(game, M_AMBUSHER_OWN_SIDE, victims & ~outsiders);
        mafia_add_attack(night, seat, victims, 1, CAUSE_AMBUSHER);
    }
}

static void attack_from_afar(MafiaGame *game, MafiaNight *night) {
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_EXECUTE)) {
        mafia_fire(game, M_JAILOR_EXECUTES);
        mafia_add_attack(night, seat, seat_bit(mafia_target(night, seat)), 4, CAUSE_JAILOR);
    }
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_HAUNT)) {
        mafia_fire(game, M_JESTER);
        mafia_fire(game, M_JESTER_HAUNTS);
        mafia_add_attack(night, seat, seat_bit(mafia_target(night, seat)), 3, CAUSE_HAUNT);
    }
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_IGNITE)) {
        Seats doused = game->state.hidden[seat].doused;
        mafia_fire_if(game, M_ARSONIST_BURNS, doused);
        mafia_add_attack(night, seat, doused, 3, CAUSE_ARSONIST);
    }
}

static void attack_at_the_door(MafiaGame *game, MafiaNight *night) {
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_ALERT)) {
        attack_visitors(game, night, seat, seat, 2, CAUSE_VETERAN, M_VETERAN_SHOOTS);
    }
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_GAZE)) {
        attack_visitors(game, night, seat, seat, 2, CAUSE_MEDUSA, M_MEDUSA_GAZES);
    }
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_MAUL)) {
        int host = mafia_target(night, seat);
        attack_visitors(game, night, seat, host, 2, CAUSE_WEREWOLF, M_WEREWOLF_RAMPAGE);
    }
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_CRUSH)) {
        int kills = game->state.selves[seat].charges, host = mafia_target(night, seat);
        mafia_fire_if(game, M_JUGGERNAUT_STRONGER, kills > 0);
        if (kills < 3) continue;
        attack_visitors(game, night, seat, host, 3, CAUSE_JUGGERNAUT, M_JUGGERNAUT_RAMPAGE);
    }
    lay_ambushes(game, night);
}

/* A Hunter attacks only a Vampire, and a Vampire anyone but a Hunter, who attacks him instead. */
static void hunt_and_bite(MafiaGame *game, MafiaNight *night) {
    const Seats *holders = game->state.holders;
    Seats hunters = mafia_aiming_at(night, mafia_doing(night, ACT_HUNT), holders[ROLE_VAMPIRE]);
    Seats biters = mafia_doing(night, ACT_BITE);
    Seats staked = mafia_aiming_at(night, biters, holders[ROLE_VAMPIRE_HUNTER]);
    night->is.striking |= hunters | (biters & ~staked);
    mafia_fire_if(game, M_HUNTER_FINDS, hunters);
    FOR_EACH_BIT (biter, staked) {
        mafia_fire(game, M_HUNTER);
        mafia_fire(game, M_HUNTER_BITTEN);
        mafia_add_attack(night, mafia_target(night, biter), seat_bit(biter), 1,
                         CAUSE_VAMPIRE_HUNTER);
    }
}

static void retaliate(MafiaGame *game, MafiaNight *night, Seats killers) {
    int reach = game->options->sk_retaliates;
    Seats unwelcome = reach == RETALIATE_ALL        ? UINT32_MAX
                      : reach == RETALIATE_BLOCKERS ? night->doing[ACT_BLOCK]
                                                    : 0;
    FOR_EACH_BIT (seat, killers) {
        Seats victims = night->visitors[seat] & unwelcome;
        mafia_fire_if(game, M_KILLER, victims);
        mafia_fire_if(game, M_KILLER_RETALIATES, victims);
        mafia_fire_if(game, M_KILLER_BLOCKED, victims & night->doing[ACT_BLOCK]);
        mafia_add_attack(night, seat, victims, 1, CAUSE_SERIAL_KILLER);
    }
}

static void rampage_at_home(MafiaGame *game, MafiaNight *night, Seats wolves) {
    FOR_EACH_BIT (seat, wolves & (night->is.blocked | ~night->doing[ACT_MAUL])) {
        mafia_fire_if(game, M_WEREWOLF, night->visitors[seat]);
        attack_visitors(game, night, seat, seat, 2, CAUSE_WEREWOLF, M_WEREWOLF_HOME);
    }
}

static void strike_jailors(MafiaGame *game, MafiaNight *night, Seats prisoners) {
    Seats jailors = night->doing[ACT_JAIL] | night->doing[ACT_EXECUTE];
    FOR_EACH_BIT (seat, prisoners & ~mafia_targets(night, mafia_doing(night, ACT_EXECUTE))) {
        bool wolf = mafia_role_at(&game->state, seat) == ROLE_WEREWOLF;
        mafia_fire(game, M_JAILOR_STRUCK);
        mafia_add_attack(night, seat, mafia_aiming_at(night, jailors, seat_bit(seat)), wolf ? 2 : 1,
                         wolf ? CAUSE_WEREWOLF : CAUSE_SERIAL_KILLER);
    }
}

static void attack_passively(MafiaGame *game, MafiaNight *night) {
    const MafiaState *state = &game->state;
    Seats killers = mafia_living(state, ROLE_SERIAL_KILLER);
    Seats wolves = mafia_living(state, ROLE_WEREWOLF);
    if (wolves && !mafia_full_moon(game->options, state->table.day)) wolves = 0;
    if (killers) retaliate(game, night, killers);
    if (wolves) rampage_at_home(game, night, wolves);
    if (night->is.jailed && game->options->jailed_killer_strikes)
        strike_jailors(game, night, (killers | wolves) & night->is.jailed);
    if (!state->remorseful) return;
    mafia_fire(game, M_VIGILANTE_GUILT_AT_NIGHT);
    mafia_add_attack(night, NOBODY, state->remorseful, 4, CAUSE_GUILT);
}

static void strike_targets(MafiaGame *game, MafiaNight *night) {
    static const struct {
        uint8_t level, cause;
    } blows[ACT_COUNT] = {
        [ACT_KILL] = {1, CAUSE_MAFIA},         [ACT_SHOOT] = {1, CAUSE_VIGILANTE},
        [ACT_STAB] = {1, CAUSE_SERIAL_KILLER}, [ACT_HUNT] = {1, CAUSE_VAMPIRE_HUNTER},
        [ACT_BITE] = {1, CAUSE_VAMPIRE},       [ACT_MAUL] = {2, CAUSE_WEREWOLF},
        [ACT_PETRIFY] = {2, CAUSE_MEDUSA},     [ACT_CRUSH] = {0, CAUSE_JUGGERNAUT},
    };
    FOR_EACH_BIT (seat, night->is.striking) {
        MafiaAction action = night->actions[seat];
        int level =
            action.verb == ACT_CRUSH ? juggernaut_level(game, seat) : blows[action.verb].level;
        mafia_add_attack(night, seat, seat_bit(action.target), level, blows[action.verb].cause);
    }
}

/* Frames, douses, disguises and blackmail change no attack, and are read from the actions later. */
void mafia_attack(MafiaGame *game, MafiaNight *night) {
    const Seats *doing = night->doing;
    if (night->is.verbs & VERBS_PROTECTING) apply_protection(game, night);
    night->is.striking =
        night->is.active & (doing[ACT_KILL] | doing[ACT_SHOOT] | doing[ACT_STAB] | doing[ACT_MAUL] |
                            doing[ACT_CRUSH] | doing[ACT_PETRIFY]);
    if (night->is.verbs & VERBS_RARELY_ATTACKING) {
        hunt_and_bite(game, night);
        attack_from_afar(game, night);
        attack_at_the_door(game, night);
    }
    attack_passively(game, night);
    if (doing[ACT_GUARD] | doing[ACT_CRUSADE] | game->state.holders[ROLE_TRAPPER])
        mafia_intercept(game, night);
    strike_targets(game, night);
}
