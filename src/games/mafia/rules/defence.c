/* Step 9 of the night: every attack against its victim's best defence (M-ATK-1). */
#include "games/mafia/rules/night.h"

enum { LEVELS = 5, MASSACRE = 5 };

/* By level of attack: those whom it does not kill. */
typedef struct Defences {
    Seats own[LEVELS]; /* without heals and shields */
    Seats all[LEVELS];
    Seats moonlit;
} Defences;

static Defences defences_tonight(const MafiaGame *game, const MafiaNight *night) {
    const MafiaState *state = &game->state;
    Seats wolves = state->holders[ROLE_WEREWOLF];
    Seats moonlit = wolves && mafia_full_moon(game->options, state->table.day) ? wolves : 0;
    Seats high = state->immune | moonlit | night->is.vested | mafia_doing(night, ACT_ALERT);
    Seats three = night->is.jailed | (game->options->immunity == IMMUNITY_TOTAL ? high : 0);
    Seats one = three | high | state->hardy;
    if (game->options->killer_defence) one |= wolves | state->holders[ROLE_ARSONIST];
    Seats helped = night->is.healed | night->is.shielded;
    return (Defences){
        {0, one, three, three, 0}, {0, one | helped, three | helped, three, 0}, moonlit};
}

static void note_rescues(MafiaGame *game, const MafiaNight *night, Seats rescued) {
    Seats healers = mafia_doing(night, ACT_HEAL) | mafia_doing(night, ACT_HEAL_SELF);
    Seats doctors = mafia_aiming_at(night, healers, rescued & night->is.healed);
    Seats angels = mafia_aiming_at(night, mafia_doing(night, ACT_PROTECT), rescued);
    Seats crusaders = game->options->crusader_shields
                          ? mafia_aiming_at(night, mafia_doing(night, ACT_CRUSADE), rescued)
                          : 0;
    mafia_fire_if(game, M_DOCTOR_SAVES, doctors);
    mafia_fire_if(game, M_ANGEL_SAVES, angels);
    mafia_fire_if(game, M_CRUSADER_SHIELDS, crusaders);
    mafia_mattered(game, doctors | angels | crusaders);
}

static void note_defences(MafiaGame *game, const MafiaNight *night, const Defences *defences,
                          Seats held) {
    const Seats *holders = game->state.holders;
    Seats free = held & ~night->is.jailed;
    mafia_fire_if(game, M_ATK_1_DEFENDED, held);
    mafia_fire_if(game, M_NIGHT_2_SHELTERS, held & night->is.jailed);
    mafia_fire_if(game, M_GODFATHER_IMMUNE, free & holders[ROLE_GODFATHER]);
    mafia_fire_if(game, M_KILLER_IMMUNE, free & holders[ROLE_SERIAL_KILLER]);
    mafia_fire_if(game, M_WEREWOLF_IMMUNE, free & defences->moonlit);
    mafia_fire_if(game, M_BODYGUARD_VEST, free & night->is.vested & holders[ROLE_BODYGUARD]);
    mafia_fire_if(game, M_SURVIVOR_VEST, free & night->is.vested & holders[ROLE_SURVIVOR]);
    mafia_mattered(game, free & night->is.vested);
}

static bool bite_converts(MafiaGame *game, Seats victim) {
    const MafiaState *state = &game->state;
    bool has_room = bits_count(mafia_living(state, ROLE_VAMPIRE)) < game->options->vampire_cap;
    bool convertible = victim & (state->sides[SIDE_TOWN] | state->sides[SIDE_NONE]);
    mafia_fire_if(game, M_VAMPIRE_KILLS, !convertible);
    mafia_fire_if(game, M_VAMPIRE_CAP, convertible && !has_room);
    return convertible && has_room;
}

static void credit(MafiaGame *game, MafiaNight *night, MafiaAttack attack, Seats killed) {
    FOR_EACH_BIT (victim, killed & ~night->is.dying)
        night->causes[victim] = (uint32_t)bit(attack.cause);
    FOR_EACH_BIT (victim, killed & night->is.dying) {
        night->causes[victim] |= (uint32_t)bit(attack.cause);
        mafia_fire(game, M_NIGHT_9_SHARED);
    }
    night->is.dying |= killed;
    if (attack.attacker == NOBODY) return;
    Seats attacker = seat_bit(attack.attacker);
    if (attack.cause == CAUSE_MAFIA)
        attacker |= mafia_living(&game->state, ROLE_GODFATHER);
    else if (attack.cause == CAUSE_MEDUSA)
        night->is.stoned |= killed;
    else if (attack.cause == CAUSE_VIGILANTE && killed & game->state.sides[SIDE_TOWN] &&
             game->options->guilt != GUILT_NONE)
        night->is.remorseful |= attacker;
    mafia_mattered(game, attacker);
}

static MAFIA_FOR_ONLOOKERS void tell_attack(const MafiaGame *game, const MafiaNight *night,
                                            MafiaAttack attack, const Defences *defences) {
    FOR_EACH_BIT (victim, attack.victims) {
        int kind = bits_has(defences->own[attack.level], victim)   ? EVENT_WITHSTANDS
                   : bits_has(defences->all[attack.level], victim) ? EVENT_SAVED
                                                                   : EVENT_STRUCK_DOWN;
        if (attack.cause == CAUSE_VAMPIRE && night->is.converted) kind = EVENT_BITTEN;
        int64_t by = attack.attacker == NOBODY ? NOBODY : mafia_who(game, attack.attacker);
        SINK_EMIT(game->sink, kind, M_ATK_1, mafia_who(game, victim),
                  mafia_pack_blow(attack.cause, by), attack.level);
    }
}

/* Says who owes their life to what, or died in spite of it. */
static void note_the_defended(MafiaGame *game, MafiaNight *night, const Defences *defences) {
    Seats held = 0, saved = 0, dying = night->is.dying;
    for (const MafiaAttack *attack = night->attacks;
         attack < night->attacks + night->is.attack_count; attack++) {
        held |= attack->victims & defences->own[attack->level];
        saved |= attack->victims & defences->all[attack->level] & ~defences->own[attack->level];
    }
    mafia_fire_if(game, M_ATK_1_OVERCOME, dying & defences->all[1]);
    night->is.told[NOTICE_HEALED] = saved & ~dying;
    night->is.told[NOTICE_SURVIVED] = held & ~dying;
    if (saved & ~dying) note_rescues(game, night, saved & ~dying);
    if (held & ~dying) note_defences(game, night, defences, held & ~dying);
}

void mafia_wound(MafiaGame *game, MafiaNight *night) {
    if (!night->is.attack_count) return;
    Defences defences = defences_tonight(game, night);
    for (int i = 0; i < night->is.attack_count; i++) {
        MafiaAttack attack = night->attacks[i];
        Seats killed = attack.victims & ~defences.all[attack.level];
        night->is.attacked |= attack.victims;
        if (attack.cause == CAUSE_VAMPIRE && killed && bite_converts(game, killed)) {
            night->is.converted = killed;
            killed = 0;
        }
        night->lethal[i] = killed;
        if (killed) credit(game, night, attack, killed);
        if (sink_wants_events(game->sink)) tell_attack(game, night, attack, &defences);
    }
    mafia_fire(game, M_ATK_1);
    mafia_fire_if(game, M_NIGHT_9, night->is.dying);
    mafia_fire_if(game, M_NIGHT_1_POSTHUMOUS, night->is.dying & night->is.active);
    if (bits_count(night->is.dying) >= MASSACRE) mafia_fire(game, M_SMELL_MASSACRE);
    if (night->is.attacked & defences.all[1]) note_the_defended(game, night, &defences);
}
