/* The night's steps in order, and step 6, which fixes the visits. */
#include "games/mafia/rules/night.h"

#define VERBS_WITHOUT_A_HOST                                                                       \
    (VERB(JAIL) | VERB(EXECUTE) | VERB(HAUNT) | VERB(IGNITE) | VERB(SEANCE) | VERB(REVIVE) |       \
     VERB(REMEMBER) | VERB(HEAL_SELF) | VERB(VEST) | VERB(ALERT) | VERB(GAZE))
/* A revival is paid for only if it works, at step 11. */
#define VERBS_CHARGED                                                                              \
    (VERB(SHOOT) | VERB(EXECUTE) | VERB(FORGE) | VERB(CLEAN) | VERB(HEAL_SELF) | VERB(VEST) |      \
     VERB(ALERT) | VERB(GAZE) | VERB(PROTECT))

void mafia_enlist(MafiaNight *night, int seat, MafiaAction action) {
    night->doing[action.verb] |= seat_bit(seat);
    night->actions[seat] = action;
    night->is.verbs |= bit(action.verb);
    night->is.active |= seat_bit(seat);
}

static MAFIA_FOR_ONLOOKERS void tell_choice(const MafiaGame *game, int seat, MafiaAction action) {
    int rule = action.verb == ACT_KILL    ? M_MAFIA_1
               : action.verb == ACT_HAUNT ? M_JESTER_HAUNTS
                                          : mafia_role_at(&game->state, seat);
    SINK_EMIT(game->sink, EVENT_CHOOSES, rule, mafia_who(game, seat),
              mafia_pack_deed(action.verb, action.target, action.second));
}

/* An action without a target is given the player whom it is meant for. */
static void aim_the_unaimed(const MafiaState *state, MafiaNight *night) {
    const Seats *doing = night->doing;
    FOR_EACH_BIT (seat, doing[ACT_HEAL_SELF] | doing[ACT_VEST] | doing[ACT_ALERT] |
                            doing[ACT_IGNITE] | doing[ACT_GAZE])
        night->actions[seat].target = (int8_t)seat;
    FOR_EACH_BIT (seat, doing[ACT_PROTECT])
        night->actions[seat].target = state->selves[seat].target;
}

/* M-NIGHT-1 */
static void take_moves(MafiaGame *game, const MafiaMoves *moves, MafiaNight *night) {
    const MafiaState *state = &game->state;
    uint64_t roles = 0;
    fill_bytes(&night->is, 0, sizeof night->is);
    fill_bytes(night->visitors, 0, sizeof night->visitors);
    fill_bytes(night->doing, 0, sizeof night->doing);
    FOR_EACH_BIT (seat, moves->acting) {
        MafiaAction action = moves->actions[seat];
        mafia_enlist(night, seat, action);
        roles |= (uint64_t)(action.verb != ACT_HAUNT) << mafia_role_at(state, seat);
        if (sink_wants_events(game->sink)) tell_choice(game, seat, action);
    }
    if (night->is.verbs >> ACT_HEAL_SELF) aim_the_unaimed(state, night);
    Seats carrier = mafia_doing(night, ACT_KILL);
    night->mafia_victim = carrier ? mafia_target(night, bits_first(carrier)) : NOBODY;
    game->fired.words[0] |= roles;
    mafia_fire(game, M_NIGHT_1);
    mafia_fire_if(game, M_MAFIA_1, carrier);
    mafia_fire_if(game, M_GODFATHER, carrier && mafia_living(state, ROLE_GODFATHER));
    mafia_fire_if(game, M_VILLAGER, mafia_living(state, ROLE_VILLAGER));
}

static inline void visit(MafiaNight *night, int visitor, int host) {
    Seats guest = (Seats)(visitor != host) << visitor;
    night->visitors[host] |= guest;
    night->is.visiting |= guest;
}

static void fail_at_the_jail(MafiaGame *game, MafiaNight *night, int actor, int prisoner) {
    night->is.active &= ~seat_bit(actor);
    night->is.failed |= seat_bit(actor);
    mafia_fire(game, M_NIGHT_6);
    Seats jailors = night->doing[ACT_JAIL] | night->doing[ACT_EXECUTE];
    mafia_mattered(game, mafia_aiming_at(night, jailors, seat_bit(prisoner)));
    TELL(game, EVENT_FINDS_NOBODY, M_NIGHT_6_PRISONER, mafia_who(game, actor),
         mafia_who(game, prisoner));
}

static void silence_visits_to_veterans(MafiaGame *game, MafiaNight *night) {
    FOR_EACH_BIT (veteran, mafia_doing(night, ACT_ALERT)) {
        Seats lost = night->visitors[veteran] & ~night->doing[ACT_TRANSPORT];
        mafia_fire_if(game, M_VETERAN_TRANSPORTED, night->visitors[veteran] & ~lost);
        if (!lost) continue;
        night->is.active &= ~lost;
        TELL(game, EVENT_ALERT_STOPS, M_NIGHT_6_VETERAN, mafia_who(game, veteran), lost);
    }
}

/* M-NIGHT-6 */
static void pay_visits(MafiaGame *game, MafiaNight *night) {
    Seats at_home = 0;
    FOR_EACH_BIT (actor, night->is.active) {
        MafiaAction action = night->actions[actor];
        bool has_host = !bits_has(VERBS_WITHOUT_A_HOST, action.verb);
        if (has_host && bits_has(night->is.jailed, action.target)) {
            fail_at_the_jail(game, night, actor, action.target);
            continue;
        }
        night->is.spent |= (Seats)bits_has(VERBS_CHARGED, action.verb) << actor;
        at_home |= (Seats)(has_host && action.target == actor) << actor;
        visit(night, actor, has_host && action.verb != ACT_PROTECT ? action.target : actor);
    }
    FOR_EACH_BIT (actor, mafia_doing(night, ACT_TRANSPORT)) {
        visit(night, actor, night->actions[actor].second);
    }
    mafia_fire_if(game, M_NIGHT_6, night->is.visiting);
    mafia_fire_if(game, M_NIGHT_6_SELF, at_home & night->is.moved);
    if (night->is.verbs & VERB(ALERT)) silence_visits_to_veterans(game, night);
}

void mafia_resolve_night(MafiaGame *game, const MafiaMoves *moves, MafiaNight *night) {
    const uint64_t redirecting =
        VERB(JAIL) | VERB(EXECUTE) | VERB(TRANSPORT) | VERB(CONTROL) | VERB(BLOCK);
    take_moves(game, moves, night);
    if (night->is.verbs & redirecting) mafia_redirect(game, night);
    pay_visits(game, night);
    mafia_attack(game, night);
    mafia_wound(game, night);
    mafia_inform(game, night);
}

MAFIA_FOR_ONLOOKERS void mafia_tell_dusk(const MafiaGame *game) {
    int number = game->state.table.day;
    SINK_EMIT(game->sink, EVENT_NIGHT, NO_RULE, number);
    if (mafia_living(&game->state, ROLE_WEREWOLF) && mafia_full_moon(game->options, number))
        SINK_EMIT(game->sink, EVENT_FULL_MOON, NO_RULE, 0);
}
