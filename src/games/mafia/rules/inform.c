/* Step 10 of the night: results and notices, cleaning and forgery. */
#include "games/mafia/rules/night.h"

#define EFFECTS_DECEIVING (EFFECT(FORGE) | EFFECT(CLEAN) | EFFECT(HYPNOTISE) | EFFECT(BLACKMAIL))

enum { FRAMED_GROUP = 8 };

static void find(MafiaNight *night, int64_t hand, MafiaResult result, int value, Seats seats) {
    mafia_find(night, hand_seat(hand),
               (MafiaFinding){night->actions[hand].ability, (uint8_t)result, (uint8_t)value, NOBODY,
                              seats});
}

static void clean_bodies(MafiaGame *game, MafiaNight *night) {
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_CLEAN)) {
        int target = mafia_target(night, hand);
        bool dies = bits_has(night->is.dying, target);
        mafia_fire(game, dies ? M_JANITOR_CLEANS : M_JANITOR_WASTED);
        if (!dies) continue;
        night->is.cleaned |= seat_bit(target);
        mafia_mattered(game, seat_bit(hand_seat(hand)));
        find(night, hand, RESULT_ROLE, mafia_role_at(&game->state, target), 0);
    }
}

static void forge_wills(MafiaGame *game, MafiaNight *night) {
    Hands forgers = mafia_doing(night, DOES_FORGE);
    Seats unread = night->is.stoned | (game->options->clean_hides_will ? night->is.cleaned : 0);
    Seats victims = mafia_targets(night, forgers) & night->is.dying;
    mafia_fire_if(game, M_FORGER_HIDDEN, victims & unread);
    night->is.forged = game->options->wills ? victims & ~unread : 0;
    FOR_EACH_BIT (victim, night->is.forged) {
        Seats rivals = hands_seats(mafia_aiming_at(night, forgers, seat_bit((int)victim)));
        int forger = mafia_draw(game, DRAW_FORGER, (int)victim, rivals);
        night->forger[victim] = (int8_t)forger;
        mafia_mattered(game, seat_bit(forger));
        mafia_fire_if(game, M_FORGER_RIVALS, mafia_several(rivals));
        TELL(game, EVENT_FORGES, M_FORGER_REPLACES, mafia_who(game, forger),
             mafia_who(game, (int)victim));
    }
}

static void deceive(MafiaGame *game, MafiaNight *night) {
    Hands fakers = 0, hypnotists = mafia_doing(night, DOES_HYPNOTISE);
    FOR_EACH_BIT (hand, hypnotists) {
        MafiaAction action = night->actions[hand];
        fakers |= (Hands)!bits_has(night->is.told[action.second], action.target) << hand;
    }
    FOR_EACH_BIT (hand, hypnotists)
        night->is.told[night->actions[hand].second] |= seat_bit(mafia_target(night, hand));
    mafia_mattered(game,
                   hands_seats(mafia_aiming_at(night, fakers | mafia_doing(night, DOES_BLACKMAIL),
                                               ~night->is.dying)));
    clean_bodies(game, night);
    forge_wills(game, night);
}

static void credit_framers(MafiaGame *game, const MafiaNight *night, int framed, int rule) {
    mafia_fire(game, rule);
    mafia_mattered(game, hands_seats(mafia_aiming_at(night, mafia_doing(night, DOES_FRAME),
                                                     seat_bit(framed))));
}

static bool looks_suspicious(MafiaGame *game, const MafiaNight *night, int seat, int subject) {
    const MafiaRole *role = mafia_role(&game->state, subject);
    bool framed = bits_has(night->is.framed, subject),
         masked = role->seems == SEEMS_NEVER_SUSPICIOUS;
    if (masked) mafia_fire_any(game, role->checked_rule);
    mafia_fire_if(game, M_FRAMER_IN_VAIN, framed && masked);
    if (framed && role->seems == SEEMS_NOT_SUSPICIOUS)
        credit_framers(game, night, subject, M_FRAMER_SHERIFF);
    mafia_mattered(game, (Seats)(role->seems == SEEMS_SUSPICIOUS) << seat);
    return role->seems == SEEMS_SUSPICIOUS || (framed && !masked);
}

static int group_seen(MafiaGame *game, const MafiaNight *night, int seat, int subject) {
    int group = mafia_role(&game->state, subject)->group;
    if (game->options->frame_fools_investigator && bits_has(night->is.framed, subject) &&
        group != FRAMED_GROUP) {
        credit_framers(game, night, subject, M_FRAMER_INVESTIGATOR);
        return FRAMED_GROUP;
    }
    mafia_mattered(game, (Seats)bits_has(mafia_hostiles(&game->state), subject) << seat);
    return group;
}

void mafia_examine(MafiaGame *game, MafiaNight *night, int seat, const MafiaAbility *ability,
                   Effects effects, int subject) {
    uint8_t number = (uint8_t)ability_number(game->cast, ability);
    int8_t named = (int8_t)(ability->when == WHEN_CHOSEN ? NOBODY : subject);
    if (effects & EFFECT(CHECK)) {
        bool suspicious = looks_suspicious(game, night, seat, subject);
        mafia_fire_if(game, M_SHERIFF_SUSPICIOUS, suspicious);
        mafia_find(night, seat,
                   (MafiaFinding){number, suspicious ? RESULT_SUSPICIOUS : RESULT_NOT_SUSPICIOUS, 0,
                                  named, 0});
    }
    if (effects & EFFECT(GROUP))
        mafia_find(night, seat,
                   (MafiaFinding){number, RESULT_GROUP,
                                  (uint8_t)group_seen(game, night, seat, subject), named, 0});
    if (!(effects & EFFECT(UNMASK))) return;
    mafia_find(night, seat,
               (MafiaFinding){number, RESULT_ROLE, (uint8_t)mafia_role_at(&game->state, subject),
                              named, 0});
    mafia_mattered(game, seat_bit(seat));
}

static void compare(MafiaGame *game, MafiaNight *night, int hand) {
    const MafiaState *state = &game->state;
    int seat = hand_seat(hand);
    int8_t last = state->selves[seat].compared;
    bool suspicious = looks_suspicious(game, night, seat, mafia_target(night, hand));
    night->is.compared_suspicious |= (Seats)suspicious << seat;
    if (last != NOBODY)
        find(night, hand,
             suspicious == bits_has(state->compared_suspicious, seat) ? RESULT_SAME
                                                                      : RESULT_DIFFERENT,
             0, seat_bit(last));
}

static Seats hosts_of(const MafiaState *state, const MafiaNight *night, Seats visitors) {
    Seats hosts = 0;
    FOR_EACH_BIT (host, state->table.alive)
        hosts |= (Seats)((night->visitors[host] & visitors) != 0) << host;
    return hosts;
}

static void see(MafiaGame *game, MafiaNight *night, int hand, MafiaResult result, Seats seen) {
    find(night, hand, result, 0, seen);
    if (seen) mafia_fire_any(game, night->abilities[hand]->landed_rule);
    mafia_mattered(game, (Seats)(seen != 0) << hand_seat(hand));
}

static void give_results(MafiaGame *game, MafiaNight *night) {
    const Hands *doing = night->doing;
    FOR_EACH_BIT (hand,
                  night->is.active & (doing[DOES_CHECK] | doing[DOES_GROUP] | doing[DOES_UNMASK])) {
        Effects effects = (doing[DOES_CHECK] >> hand & 1) << DOES_CHECK |
                          (doing[DOES_GROUP] >> hand & 1) << DOES_GROUP |
                          (doing[DOES_UNMASK] >> hand & 1) << DOES_UNMASK;
        mafia_examine(game, night, hand_seat(hand), night->abilities[hand], effects,
                      mafia_target(night, hand));
    }
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_WATCH))
        see(game, night, (int)hand, RESULT_VISITORS,
            night->visitors[mafia_target(night, hand)] & ~seat_bit(hand_seat(hand)));
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_TRACK))
        see(game, night, (int)hand, RESULT_VISITED,
            hosts_of(&game->state, night, seat_bit(mafia_target(night, hand))));
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_COMPARE)) compare(game, night, (int)hand);
    mafia_mattered(game, hands_seats(mafia_doing(night, DOES_SEANCE)));
}

/* Adds `count` random members of `pool` to a vision. 0 if the vision is 0, or the pool runs out. */
static Seats widen_vision(MafiaGame *game, int seat, Seats vision, Seats pool, int count) {
    if (!vision || bits_count(pool & ~vision) < count) return 0;
    while (count--) vision |= seat_bit(mafia_draw(game, DRAW_VISION, seat, pool & ~vision));
    return vision;
}

static void see_vision(MafiaGame *game, MafiaNight *night, int seat, const MafiaAbility *ability) {
    const MafiaState *state = &game->state;
    Seats others = state->table.alive & ~night->is.dying & ~seat_bit(seat);
    Seats town = others & state->sides[SIDE_TOWN];
    bool loose = game->options->psychic == PSYCHIC_LOOSE;
    bool of_good = loose && state->table.day % 2 == 0;
    Seats certain = of_good ? town : others & ~town;
    Seats vision = certain ? seat_bit(mafia_draw(game, DRAW_VISION, seat, certain)) : 0;
    vision = widen_vision(game, seat, vision, loose ? others : town, of_good ? 1 : 2);
    mafia_fire_if(game, M_PSYCHIC_NO_VISION, !vision);
    if (!vision) return;
    mafia_fire_use(game, ability);
    mafia_find(night, seat,
               (MafiaFinding){(uint8_t)ability_number(game->cast, ability), RESULT_VISION, 0,
                              NOBODY, vision});
    mafia_mattered(game, seat_bit(seat));
}

/* With two kills, the victim told of is a random one. */
static void spy(MafiaGame *game, MafiaNight *night, int seat, const MafiaAbility *ability) {
    Seats visited = hosts_of(&game->state, night, game->state.sides[SIDE_MAFIA]),
          victims = night->is.mafia_victims;
    int victim = victims ? mafia_draw(game, DRAW_ANSWERED, seat, victims) : NOBODY;
    mafia_fire_use(game, ability);
    mafia_find(night, seat,
               (MafiaFinding){(uint8_t)ability_number(game->cast, ability), RESULT_SPIED, 0,
                              (int8_t)victim, visited});
    mafia_mattered(game, (Seats)(visited != 0) << seat);
}

static void sense(MafiaGame *game, MafiaNight *night, int seat) {
    FOR_EACH_ABILITY (ability, game->cast, mafia_role_at(&game->state, seat)) {
        if (ability->when != WHEN_ALWAYS || !mafia_is_ready(&game->state, seat, ability)) continue;
        if (ability->does & EFFECT(VISION)) see_vision(game, night, seat, ability);
        if (ability->does & EFFECT(SPY)) spy(game, night, seat, ability);
    }
}

/* M-NIGHT-12 */
static void tell_actors(MafiaNight *night) {
    Seats unharmed = ~night->is.dying & ~night->is.converted & ~night->is.turned;
    FOR_EACH_BIT (hand, mafia_aiming_at(night, mafia_doing(night, DOES_HEAL), night->is.attacked))
        find(night, hand, RESULT_PATIENT_ATTACKED, 0, 0);
    FOR_EACH_BIT (hand, mafia_aiming_at(night, night->is.striking | night->is.foiled, unharmed))
        find(night, hand, RESULT_TARGET_SURVIVED, 0, 0);
    FOR_EACH_BIT (hand, night->is.failed) find(night, hand, RESULT_FAILED, 0, 0);
}

static MAFIA_FOR_ONLOOKERS void tell_news(const MafiaGame *game, const MafiaNight *night) {
    FOR_EACH_BIT (seat, night->is.informed | night->is.noticed) {
        int64_t who = mafia_who(game, (int)seat);
        for (int notice = 0; notice < NOTICE_COUNT; notice++)
            if (bits_has(night->is.told[notice], (int)seat))
                SINK_EMIT(game->sink, EVENT_NOTICE, M_NIGHT_12, who, notice);
        for (int i = 0; bits_has(night->is.informed, (int)seat) && i < night->finding_counts[seat];
             i++) {
            MafiaFinding found = night->findings[seat][i];
            SINK_EMIT(game->sink, EVENT_LEARNS, M_NIGHT_10, who,
                      mafia_pack_finding(found.result, found.value, found.target, found.seats));
        }
    }
}

void mafia_inform(MafiaGame *game, MafiaNight *night) {
    night->is.told[NOTICE_BLACKMAILED] = night->is.blackmailed;
    if (night->is.in_play & EFFECTS_DECEIVING) deceive(game, night);
    if (night->is.in_play & (EFFECTS_THAT_LEARN | EFFECT(SEANCE))) give_results(game, night);
    FOR_EACH_BIT (seat,
                  mafia_living(&game->state, TRAIT_SENSES) & ~night->is.jailed & ~night->is.blocked)
        sense(game, night, (int)seat);
    tell_actors(night);
#pragma GCC unroll 8
    for (int notice = 0; notice < NOTICE_COUNT; notice++)
        night->is.noticed |= night->is.told[notice];
    mafia_fire_if(game, M_NIGHT_10, night->is.informed);
    mafia_fire_if(game, M_NIGHT_12, night->is.noticed);
    if (sink_wants_events(game->sink)) tell_news(game, night);
}

Seats mafia_news_readers(const MafiaMoves *moves, const MafiaNight *night) {
    return night->is.informed | night->is.noticed | hands_seats(moves->acting);
}

void mafia_write_news(const MafiaMoves *moves, const MafiaNight *night, int seat, int number,
                      MafiaNews *news) {
    unsigned notices = 0;
    for (int notice = 0; bits_has(night->is.noticed, seat) && notice < NOTICE_COUNT; notice++)
        notices |= (night->is.told[notice] >> seat & 1) << notice;
    *news =
        (MafiaNews){bits_has(moves->acting, seat) ? moves->actions[seat] : mafia_pass(),
                    bits_has(moves->acting, MAFIA_SEATS + seat) ? moves->actions[MAFIA_SEATS + seat]
                                                                : mafia_pass(),
                    (uint16_t)number,
                    (uint8_t)notices,
                    bits_has(night->is.informed, seat) ? night->finding_counts[seat] : 0,
                    night->findings[seat]};
}
