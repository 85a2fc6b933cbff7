/* Step 10 of the night: results and notices, cleaning and forgery. */
#include "games/mafia/rules/night.h"

#define VERBS_DECEIVING                                                                            \
    (VERB(FRAME) | VERB(FORGE) | VERB(CLEAN) | VERB(HYPNOTISE) | VERB(BLACKMAIL))
#define VERBS_INVESTIGATING                                                                        \
    (VERB(CHECK) | VERB(INVESTIGATE) | VERB(WATCH) | VERB(BUG) | VERB(UNMASK) | VERB(SEANCE))

enum { FRAMED_GROUP = 8 };

static void find(MafiaNight *night, int seat, MafiaResult result, int value, Seats seats) {
    night->findings[seat] = (MafiaFinding){(uint8_t)result, (uint8_t)value, seats};
    night->is.informed |= seat_bit(seat);
}

static void find_all(MafiaNight *night, Seats seats, MafiaResult result) {
    FOR_EACH_BIT (seat, seats) find(night, seat, result, 0, 0);
}

static void clean_bodies(MafiaGame *game, MafiaNight *night) {
    FOR_EACH_BIT (janitor, mafia_doing(night, ACT_CLEAN)) {
        int target = mafia_target(night, janitor);
        bool dies = bits_has(night->is.dying, target);
        mafia_fire(game, dies ? M_JANITOR_CLEANS : M_JANITOR_WASTED);
        if (!dies) continue;
        night->is.cleaned |= seat_bit(target);
        mafia_mattered(game, seat_bit(janitor));
        find(night, janitor, RESULT_ROLE, mafia_role_at(&game->state, target), 0);
    }
}

static void forge_wills(MafiaGame *game, MafiaNight *night) {
    Seats forgers = mafia_doing(night, ACT_FORGE);
    Seats unread = night->is.stoned | (game->options->clean_hides_will ? night->is.cleaned : 0);
    Seats victims = mafia_targets(night, forgers) & night->is.dying;
    mafia_fire_if(game, M_FORGER_HIDDEN, victims & unread);
    night->is.forged = game->options->wills ? victims & ~unread : 0;
    FOR_EACH_BIT (victim, night->is.forged) {
        Seats rivals = mafia_aiming_at(night, forgers, seat_bit(victim));
        int forger = mafia_draw(game, DRAW_FORGER, victim, rivals);
        night->forger[victim] = (int8_t)forger;
        mafia_mattered(game, seat_bit(forger));
        mafia_fire_if(game, M_FORGER_RIVALS, mafia_several(rivals));
        TELL(game, EVENT_FORGES, M_FORGER_REPLACES, mafia_who(game, forger),
             mafia_who(game, victim));
    }
}

static void deceive(MafiaGame *game, MafiaNight *night) {
    Seats blackmailers = mafia_doing(night, ACT_BLACKMAIL);
    night->is.framed = mafia_targets(night, mafia_doing(night, ACT_FRAME));
    night->is.told[NOTICE_BLACKMAILED] = mafia_targets(night, blackmailers);
    mafia_fire_if(game, M_NIGHT_7, night->is.framed | blackmailers);
    mafia_mattered(game, mafia_aiming_at(night, blackmailers, ~night->is.dying));
    Seats fakers = 0, hypnotists = mafia_doing(night, ACT_HYPNOTISE);
    FOR_EACH_BIT (seat, hypnotists) {
        MafiaAction action = night->actions[seat];
        fakers |= (Seats)!bits_has(night->is.told[action.second], action.target) << seat;
    }
    FOR_EACH_BIT (seat, hypnotists) {
        night->is.told[night->actions[seat].second] |= seat_bit(mafia_target(night, seat));
    }
    mafia_mattered(game, mafia_aiming_at(night, fakers, ~night->is.dying));
    clean_bodies(game, night);
    forge_wills(game, night);
}

static void credit_framers(MafiaGame *game, const MafiaNight *night, int framed, int rule) {
    mafia_fire(game, rule);
    mafia_mattered(game, mafia_aiming_at(night, mafia_doing(night, ACT_FRAME), seat_bit(framed)));
}

static void check(MafiaGame *game, MafiaNight *night, int sheriff) {
    const MafiaState *state = &game->state;
    int target = mafia_target(night, sheriff), role = mafia_role_at(state, target);
    bool masked = role == ROLE_GODFATHER && !game->options->godfather_suspicious;
    bool evil = bits_has(ROLES_MAFIA | ROLE_BIT(SERIAL_KILLER), role);
    bool framed = bits_has(night->is.framed, target);
    bool suspicious = (evil || framed) && !masked && role != ROLE_ARSONIST;
    find(night, sheriff, suspicious ? RESULT_SUSPICIOUS : RESULT_NOT_SUSPICIOUS, 0, 0);
    mafia_fire_if(game, M_SHERIFF_SUSPICIOUS, suspicious);
    mafia_fire_if(game, M_SHERIFF_GODFATHER, masked);
    mafia_fire_if(game, M_SHERIFF_ARSONIST, role == ROLE_ARSONIST);
    mafia_mattered(game, (Seats)(suspicious && evil) << sheriff);
    if (framed && !suspicious) mafia_fire(game, M_FRAMER_IN_VAIN);
    if (framed && suspicious && !evil) credit_framers(game, night, target, M_FRAMER_SHERIFF);
}

static void investigate(MafiaGame *game, MafiaNight *night, int seat) {
    int target = mafia_target(night, seat);
    int group = mafia_roles[mafia_role_at(&game->state, target)].group;
    if (game->options->frame_fools_investigator && bits_has(night->is.framed, target) &&
        group != FRAMED_GROUP) {
        credit_framers(game, night, target, M_FRAMER_INVESTIGATOR);
        group = FRAMED_GROUP;
    } else {
        mafia_mattered(game, (Seats)bits_has(mafia_hostiles(&game->state), target) << seat);
    }
    find(night, seat, RESULT_GROUP, group, 0);
}

static void give_results(MafiaGame *game, MafiaNight *night) {
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_CHECK)) check(game, night, seat);
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_INVESTIGATE)) investigate(game, night, seat);
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_UNMASK)) {
        find(night, seat, RESULT_ROLE, mafia_role_at(&game->state, mafia_target(night, seat)), 0);
    }
    FOR_EACH_BIT (seat, mafia_doing(night, ACT_WATCH) | mafia_doing(night, ACT_BUG)) {
        Seats seen = night->visitors[mafia_target(night, seat)] & ~seat_bit(seat);
        find(night, seat, RESULT_VISITORS, 0, seen);
        mafia_fire_if(game, night->actions[seat].verb == ACT_BUG ? M_SPY_BUG : M_LOOKOUT_SEES,
                      seen);
        mafia_mattered(game, (Seats)(seen != 0) << seat);
    }
    mafia_mattered(game, mafia_doing(night, ACT_UNMASK) | mafia_doing(night, ACT_SEANCE));
}

/* Adds `count` random members of `pool` to a vision. 0 if the vision is 0, or the pool runs out. */
static Seats widen_vision(MafiaGame *game, int psychic, Seats vision, Seats pool, int count) {
    if (!vision || bits_count(pool & ~vision) < count) return 0;
    while (count--) vision |= seat_bit(mafia_draw(game, DRAW_VISION, psychic, pool & ~vision));
    return vision;
}

static void see_vision(MafiaGame *game, MafiaNight *night, int psychic) {
    const MafiaState *state = &game->state;
    Seats others = state->table.alive & ~night->is.dying & ~seat_bit(psychic);
    Seats town = others & state->sides[SIDE_TOWN];
    bool loose = game->options->psychic == PSYCHIC_LOOSE;
    bool of_good = loose && state->table.day % 2 == 0;
    Seats certain = of_good ? town : others & ~town;
    Seats vision = certain ? seat_bit(mafia_draw(game, DRAW_VISION, psychic, certain)) : 0;
    vision = widen_vision(game, psychic, vision, loose ? others : town, of_good ? 1 : 2);
    mafia_fire(game, vision ? M_PSYCHIC : M_PSYCHIC_NO_VISION);
    if (!vision) return;
    find(night, psychic, RESULT_VISION, 0, vision);
    mafia_mattered(game, seat_bit(psychic));
}

static void sense(MafiaGame *game, MafiaNight *night, Seats awake) {
    const MafiaState *state = &game->state;
    FOR_EACH_BIT (seat, awake & state->holders[ROLE_PSYCHIC]) see_vision(game, night, seat);
    night->is.spies = awake & state->holders[ROLE_SPY];
    if (!night->is.spies) return;
    night->is.mafia_visited = mafia_targets(night, night->is.visiting & state->sides[SIDE_MAFIA]);
    mafia_fire(game, M_SPY);
    if (night->is.mafia_visited) mafia_mattered(game, night->is.spies);
}

/* M-NIGHT-12 */
static void tell_actors(MafiaNight *night) {
    Seats doctors = mafia_doing(night, ACT_HEAL) | mafia_doing(night, ACT_HEAL_SELF);
    Seats attackers = night->is.striking | night->is.foiled;
    Seats unharmed = ~night->is.dying & ~night->is.converted;
    find_all(night, mafia_aiming_at(night, doctors, night->is.attacked), RESULT_PATIENT_ATTACKED);
    find_all(night, mafia_aiming_at(night, attackers, unharmed), RESULT_TARGET_SURVIVED);
    find_all(night, night->is.failed, RESULT_FAILED);
}

static MAFIA_FOR_ONLOOKERS void tell_news(const MafiaGame *game, const MafiaNight *night) {
    FOR_EACH_BIT (seat, night->is.informed | night->is.spies | night->is.noticed) {
        int64_t who = mafia_who(game, seat);
        for (int notice = 0; notice < NOTICE_COUNT; notice++)
            if (bits_has(night->is.told[notice], seat))
                SINK_EMIT(game->sink, EVENT_NOTICE, M_NIGHT_12, who, notice);
        const MafiaFinding *found = &night->findings[seat];
        if (bits_has(night->is.informed, seat))
            SINK_EMIT(game->sink, EVENT_LEARNS, M_NIGHT_10, who,
                      mafia_pack_finding(found->result, found->value, NOBODY, found->seats));
        if (bits_has(night->is.spies, seat))
            SINK_EMIT(
                game->sink, EVENT_LEARNS, M_SPY, who,
                mafia_pack_finding(RESULT_SPIED, 0, night->mafia_victim, night->is.mafia_visited));
    }
}

void mafia_inform(MafiaGame *game, MafiaNight *night) {
    const MafiaState *state = &game->state;
    Seats sensitive = mafia_living(state, ROLE_PSYCHIC) | mafia_living(state, ROLE_SPY);
    if (night->is.verbs & VERBS_DECEIVING) deceive(game, night);
    if (night->is.verbs & VERBS_INVESTIGATING) give_results(game, night);
    if (sensitive) sense(game, night, sensitive & ~night->is.jailed & ~night->is.blocked);
    tell_actors(night);
#pragma GCC unroll 8
    for (int notice = 0; notice < NOTICE_COUNT; notice++)
        night->is.noticed |= night->is.told[notice];
    mafia_fire_if(game, M_NIGHT_10, night->is.informed | night->is.spies);
    mafia_fire_if(game, M_NIGHT_12, night->is.noticed);
    if (sink_wants_events(game->sink)) tell_news(game, night);
}

Seats mafia_news_readers(const MafiaMoves *moves, const MafiaNight *night, uint64_t unheeded) {
    Seats readers = night->is.informed | night->is.spies | night->is.noticed;
    FOR_EACH_BIT (seat, moves->acting)
        readers |= (Seats)!bits_has(unheeded, moves->actions[seat].verb) << seat;
    return readers;
}

void mafia_write_news(const MafiaMoves *moves, const MafiaNight *night, int seat, int number,
                      MafiaNews *news) {
    static const MafiaFinding nothing = {0};
    static const MafiaAction pass = {ACT_PASS, NOBODY, NOBODY};
    /* Indexed, since no branch could learn who acted or found something. */
    const MafiaFinding *findings[2] = {&nothing, &night->findings[seat]};
    const MafiaAction *actions[2] = {&pass, &moves->actions[seat]};
    const MafiaFinding *found = findings[bits_has(night->is.informed, seat)];
    bool spied = bits_has(night->is.spies, seat);
    unsigned notices = 0;
    for (int notice = 0; bits_has(night->is.noticed, seat) && notice < NOTICE_COUNT; notice++)
        notices |= (night->is.told[notice] >> seat & 1) << notice;
    news->action = *actions[bits_has(moves->acting, seat)];
    news->night = (uint16_t)number;
    news->notices = (uint8_t)notices;
    news->result = found->result;
    news->value = found->value;
    news->seats = found->seats;
    news->spied = spied;
    news->mafia_victim = (int8_t)(spied ? night->mafia_victim : NOBODY);
    news->mafia_visited = spied ? night->is.mafia_visited : 0;
}
