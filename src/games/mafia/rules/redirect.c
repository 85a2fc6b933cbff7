/* Steps 2 to 5 of the night: what stops an action, or sends it elsewhere. */
#include "games/mafia/rules/night.h"

#define VERBS_UNMOVED                                                                              \
    (VERB(JAIL) | VERB(EXECUTE) | VERB(HAUNT) | VERB(IGNITE) | VERB(VEST) | VERB(HEAL_SELF) |      \
     VERB(ALERT) | VERB(GAZE) | VERB(SEANCE) | VERB(REVIVE) | VERB(REMEMBER) | VERB(TRANSPORT))
/* The document lists these before the Transporter (M-FIX-2). */
#define VERBS_LISTED_FIRST                                                                         \
    (VERB(CONTROL) | VERB(BLOCK) | VERB(HEAL) | VERB(GUARD) | VERB(CRUSADE) | VERB(TRAP) |         \
     VERB(PROTECT))

/* Under `godfather_backup` a Godfather holds the kill too, so that he is moved, controlled and
 * stopped like any carrier. He drops it after step 5 unless he is needed. */
static void stand_by(const MafiaGame *game, MafiaNight *night) {
    if (!(mafia_doing(night, ACT_KILL) & game->state.holders[ROLE_MAFIOSO])) return;
    night->is.standby = mafia_living(&game->state, ROLE_GODFATHER);
    FOR_EACH_BIT (seat, night->is.standby) {
        mafia_enlist(night, seat, mafia_action(ACT_KILL, night->mafia_victim, NOBODY));
    }
}

static void stand_down(MafiaGame *game, MafiaNight *night) {
    Seats ready = night->is.standby & night->is.active;
    night->is.active &= ~ready;
    if (!ready || mafia_doing(night, ACT_KILL)) return;
    int carrier = mafia_draw(game, DRAW_CARRIER, NOBODY, ready);
    night->is.active |= seat_bit(carrier);
    TELL(game, EVENT_STEPS_IN, M_GODFATHER_BACKUP, mafia_who(game, carrier),
         mafia_who(game, mafia_target(night, carrier)));
}

/* Cancels the actions of `stopped`, and returns those that had one, a passive one included. */
static Seats stop(MafiaGame *game, MafiaNight *night, Seats stopped) {
    const Seats *holders = game->state.holders;
    Seats busy = night->is.active & ~night->is.standby;
    mafia_fire_if(game, M_MAFIA_1_STOPPED, stopped & busy & night->doing[ACT_KILL]);
    mafia_fire_if(game, M_PSYCHIC_STOPPED, stopped & holders[ROLE_PSYCHIC]);
    mafia_fire_if(game, M_SPY_STOPPED, stopped & holders[ROLE_SPY]);
    night->is.active &= ~stopped;
    return stopped & (busy | holders[ROLE_PSYCHIC] | holders[ROLE_SPY]);
}

/* M-NIGHT-2 */
static void jail(MafiaGame *game, MafiaNight *night) {
    Seats jailors = night->doing[ACT_JAIL] | night->doing[ACT_EXECUTE];
    Seats prisoners = mafia_targets(night, jailors);
    night->is.jailed = night->is.told[NOTICE_JAILED] = prisoners;
    mafia_fire(game, M_NIGHT_2);
    mafia_fire_if(game, M_JAILOR_JAILED, prisoners & jailors);
    Seats thwarted = stop(game, night, prisoners);
    mafia_mattered(game, mafia_aiming_at(night, jailors, thwarted));
    FOR_EACH_BIT (seat, thwarted) {
        TELL(game, EVENT_HELD, M_NIGHT_2_CANCELS, mafia_who(game, seat));
    }
}

static Seats swapped_by(const MafiaNight *night, int transporter) {
    MafiaAction action = night->actions[transporter];
    return seat_bit(action.target) | seat_bit(action.second);
}

/* Fills `map` with where an action aimed at each seat now lands. */
static void compose_swaps(MafiaGame *game, MafiaNight *night, int8_t *map) {
    Seats swapped = 0, waiting = mafia_doing(night, ACT_TRANSPORT);
    for (int seat = 0; seat < MAFIA_SEATS; seat++) map[seat] = (int8_t)seat;
    while (waiting) {
        int transporter = mafia_draw(game, DRAW_SWAPS, NOBODY, waiting);
        int8_t a = night->actions[transporter].target, b = night->actions[transporter].second;
        waiting &= ~seat_bit(transporter);
        mafia_fire_if(game, M_NIGHT_3_CHAINED, swapped & swapped_by(night, transporter));
        swapped |= swapped_by(night, transporter);
        for (int seat = 0; seat < MAFIA_SEATS; seat++)
            map[seat] = (int8_t)(map[seat] == a ? b : map[seat] == b ? a : map[seat]);
    }
    night->is.told[NOTICE_TRANSPORTED] = swapped;
}

static void move_action(MafiaGame *game, MafiaNight *night, int actor, const int8_t *map) {
    MafiaAction *action = &night->actions[actor];
    int8_t former = action->target;
    if (action->verb == ACT_CONTROL) action->second = map[action->second];
    if (map[former] == former) return;
    action->target = map[former];
    night->is.moved |= seat_bit(actor);
    if (bits_has(night->is.standby, actor)) return;
    FOR_EACH_BIT (transporter, mafia_doing(night, ACT_TRANSPORT)) {
        if (bits_has(swapped_by(night, transporter), former))
            mafia_mattered(game, seat_bit(transporter));
    }
    TELL(game, EVENT_MOVED, M_NIGHT_3_MOVES, mafia_who(game, actor),
         mafia_who(game, action->target));
}

/* M-NIGHT-3 */
static void transport(MafiaGame *game, MafiaNight *night, uint64_t unmoved) {
    FOR_EACH_BIT (actor, mafia_doing(night, ACT_TRANSPORT)) {
        Seats prisoners = swapped_by(night, actor) & night->is.jailed;
        mafia_fire(game, M_NIGHT_3);
        if (!prisoners) continue;
        night->is.active &= ~seat_bit(actor);
        night->is.failed |= seat_bit(actor);
        TELL(game, EVENT_FINDS_NOBODY, M_NIGHT_3_PRISONER, mafia_who(game, actor),
             mafia_who(game, bits_first(prisoners)));
    }
    if (!mafia_doing(night, ACT_TRANSPORT)) return;
    int8_t map[MAFIA_SEATS];

    compose_swaps(game, night, map);
    FOR_EACH_BIT (actor, night->is.active) {
        if (!bits_has(unmoved, night->actions[actor].verb)) move_action(game, night, actor, map);
    }
}

static bool resists_control(const MafiaGame *game, const MafiaNight *night, int victim) {
    const RoleSet immune =
        ROLE_BIT(WITCH) | ROLE_BIT(JAILOR) | ROLE_BIT(TRANSPORTER) | ROLE_BIT(GUARDIAN_ANGEL);
    return bits_has(immune, mafia_role_at(&game->state, victim)) ||
           (bits_has(night->is.active, victim) &&
            bits_has(VERBS_UNMOVED, night->actions[victim].verb));
}

/* A team makes one attack a night, so of the carriers who could be forced, one is. */
static Seats forced_carrier(MafiaGame *game, const MafiaNight *night, int verb, Seats carriers) {
    if (!carriers || night->doing[verb]) return 0;
    return seat_bit(
        mafia_draw(game, verb == ACT_KILL ? DRAW_CARRIER : DRAW_BITER, NOBODY, carriers));
}

/* Under `witch_forces`, gives an action to each of the idle victims who could have chosen one. */
static Seats force_the_idle(MafiaGame *game, MafiaNight *night, Seats idle) {
    const MafiaState *state = &game->state;
    Seats able = idle & state->soloists, forced = 0;
    able |= forced_carrier(game, night, ACT_KILL, idle & mafia_carriers(state));
    able |= forced_carrier(game, night, ACT_BITE, idle & mafia_biters(state));
    FOR_EACH_BIT (victim, able) {
        MafiaChoices choices;
        mafia_list_choices(state, victim, &choices);
        int verb = choices.aimed;
        if (verb == ACT_PASS || bits_has(VERBS_UNMOVED, verb)) continue;
        int second = verb == ACT_HYPNOTISE ? NOTICE_FIRST_FAKE : NOBODY;
        mafia_enlist(night, victim, mafia_action(verb, victim, second));
        mafia_fire(game, mafia_role_at(state, victim));
        forced |= seat_bit(victim);
    }
    return forced;
}

static void steer(MafiaGame *game, MafiaNight *night, int victim, bool forced) {
    Seats witches = mafia_aiming_at(night, mafia_doing(night, ACT_CONTROL), seat_bit(victim));
    int witch = mafia_draw(game, DRAW_WITCH, victim, witches);
    MafiaAction *action = &night->actions[victim];
    bool differs = forced || action->target != night->actions[witch].second;
    action->target = night->actions[witch].second;
    night->is.moved |= seat_bit(victim);

    mafia_fire_if(game, M_NIGHT_4_RIVALS, mafia_several(witches));
    if (bits_has(night->is.standby, victim)) return;
    if (differs) mafia_mattered(game, seat_bit(witch));
    mafia_fire_if(game, M_MAFIA_1, action->verb == ACT_KILL);
    mafia_fire_if(game, M_MAFIA_1_CONTROLLED, action->verb == ACT_KILL);
    TELL(game, EVENT_CONTROLLED, forced ? M_WITCH_FORCES : M_NIGHT_4_REDIRECTS,
         mafia_who(game, victim), mafia_pack_deed(action->verb, action->target, action->second));
}

/* M-NIGHT-4. A Witch who comes to the prisoner fails at step 6. */
static void control(MafiaGame *game, MafiaNight *night) {
    Seats witches = mafia_doing(night, ACT_CONTROL), controlled = 0;
    FOR_EACH_BIT (victim, mafia_targets(night, witches) & ~night->is.jailed) {
        mafia_fire(game, M_NIGHT_4);
        if (!resists_control(game, night, victim)) {
            controlled |= seat_bit(victim);
            continue;
        }

        TELL(game, EVENT_RESISTS_CONTROL, M_NIGHT_4_IMMUNE, mafia_who(game, victim));
    }
    Seats idle = controlled & ~night->is.active;
    Seats forced = idle && game->options->witch_forces ? force_the_idle(game, night, idle) : 0;
    night->is.told[NOTICE_CONTROLLED] = controlled;
    mafia_fire_if(game, M_NIGHT_4_IDLE, idle & ~forced);
    FOR_EACH_BIT (victim, controlled & night->is.active) {
        steer(game, night, victim, bits_has(forced, victim));
    }
}

/* M-NIGHT-5 */
static void block(MafiaGame *game, MafiaNight *night) {
    const Seats *holders = game->state.holders;
    Seats blockers = mafia_doing(night, ACT_BLOCK);
    Seats targets = mafia_targets(night, blockers) & ~night->is.jailed;
    Seats immune = holders[ROLE_JAILOR] | holders[ROLE_ESCORT] | holders[ROLE_CONSORT] |
                   holders[ROLE_WITCH] | mafia_doing(night, ACT_ALERT);
    if (game->options->transport_order == TRANSPORT_FIRST) immune |= holders[ROLE_TRANSPORTER];
    night->is.blocked = night->is.told[NOTICE_BLOCKED] = targets & ~immune;

    mafia_fire_if(game, M_NIGHT_5, targets);
    FOR_EACH_BIT (seat, targets & immune) {
        TELL(game, EVENT_RESISTS_BLOCK, M_NIGHT_5_IMMUNE, mafia_who(game, seat));
    }
    Seats thwarted = stop(game, night, night->is.blocked);
    mafia_mattered(game, mafia_aiming_at(night, blockers, thwarted));
    FOR_EACH_BIT (seat, thwarted) {
        TELL(game, EVENT_BLOCKED, M_NIGHT_5_CANCELS, mafia_who(game, seat));
    }
}

void mafia_redirect(MafiaGame *game, MafiaNight *night) {
    bool swaps = night->is.verbs & VERB(TRANSPORT);
    bool swaps_first = game->options->transport_order == TRANSPORT_FIRST;
    if (game->options->godfather_backup) stand_by(game, night);
    if (night->is.verbs & (VERB(JAIL) | VERB(EXECUTE))) jail(game, night);
    if (swaps && swaps_first) transport(game, night, VERBS_UNMOVED);
    if (night->is.verbs & VERB(CONTROL)) control(game, night);
    if (night->is.verbs & VERB(BLOCK)) block(game, night);
    if (night->is.standby) stand_down(game, night);
    night->is.standby = 0;
    if (swaps && !swaps_first) transport(game, night, VERBS_UNMOVED | VERBS_LISTED_FIRST);
}
