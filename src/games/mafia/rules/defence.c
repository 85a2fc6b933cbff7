/* Step 9 of the night: every attack against its victim's best defence (M-ATK-1). An attack that
 * beats it kills, unless it converts, turns the victim to the attacker's side, or costs a life. */
#include "games/mafia/rules/night.h"

enum { MASSACRE = 5, PRISONERS_DEFENCE = 3 };

typedef enum { BLOW_HELD, BLOW_HEALED, BLOW_LANDS } Blow;

/* The ability that gives a seat a defence tonight without being chosen, or null. */
static const MafiaAbility *armour_of(const MafiaState *state, int seat) {
    if (!mafia_role(state, seat)->moments[WHEN_ALWAYS]) return NULL;
    FOR_EACH_ABILITY (ability, mafia_cast_of(state), mafia_role_at(state, seat))
        if (ability->when == WHEN_ALWAYS && ability->does & EFFECT(VEST) &&
            mafia_is_ready(state, seat, ability))
            return ability;
    return NULL;
}

static int own_defence(const MafiaState *state, const MafiaNight *night, int seat) {
    const MafiaAbility *armour = armour_of(state, seat);
    int worn = bits_has(night->is.vested, seat) ? night->vested[seat] : 0;
    int armoured = armour ? mafia_lowered(mafia_options(state), armour->protection) : 0;
    int level = mafia_own_defence(state, seat, armoured > worn ? armoured : worn);
    return bits_has(night->is.jailed, seat) && level < PRISONERS_DEFENCE ? PRISONERS_DEFENCE
                                                                         : level;
}

static Blow meet(MafiaGame *game, const MafiaNight *night, MafiaAttack attack, int victim) {
    bool is_healed = bits_has(night->is.healed, victim) && night->healed[victim] >= attack.level;
    if (attack.cause == CAUSE_GUILT) return BLOW_LANDS;
    if (own_defence(&game->state, night, victim) >= attack.level) return BLOW_HELD;
    if (bits_has(night->is.shielded, victim) && night->shielded[victim] >= attack.level)
        return BLOW_HEALED;
    if (!is_healed) return BLOW_LANDS;
    if (!game->cast->abilities[attack.ability].pierces) return BLOW_HEALED;
    mafia_fire(game, M_DEF_PIERCES);
    return BLOW_LANDS;
}

static bool is_convertible(const MafiaState *state, int victim, int side) {
    int own = mafia_role(state, victim)->side;
    return own != side && (own == SIDE_TOWN || own == SIDE_NONE);
}

/* Notes a conversion by this hand, if its victim can be converted and its side has room. */
static bool convert(MafiaGame *game, MafiaNight *night, int hand) {
    const MafiaState *state = &game->state;
    int side = mafia_role(state, hand_seat(hand))->side, victim = mafia_target(night, hand);
    bool has_room = bits_count(mafia_living_side(state, side)) < night->abilities[hand]->most;
    bool convertible = is_convertible(state, victim, side);
    mafia_fire_if(game, M_VAMPIRE_KILLS,
                  !convertible && night->abilities[hand]->does & EFFECT(ATTACK));
    mafia_fire_if(game, M_VAMPIRE_CAP, convertible && !has_room);
    if (!convertible || !has_room) return false;
    night->is.converting |= bit(hand);
    night->is.converted |= seat_bit(victim);
    return true;
}

/* Whether an attack that has landed changes its victim in place of killing. */
static bool changes_victim(MafiaGame *game, MafiaNight *night, MafiaAttack attack, int victim) {
    const MafiaCast *cast = game->cast;
    const MafiaAbility *ability = &cast->abilities[attack.ability];
    const MafiaChange *change = &mafia_role(&game->state, victim)->change;
    if (attack.attacker == NOBODY) return false;
    if (ability->does & EFFECT(CONVERT)) {
        int hand = attack.attacker + (ability->does & EFFECT(TEAM_KILL) ? MAFIA_SEATS : 0);
        bool is_the_bite =
            bits_has(night->is.striking | (ability->remote ? mafia_doing(night, DOES_ATTACK) : 0),
                     hand) &&
            night->abilities[hand] == ability && mafia_target(night, hand) == victim;
        if (is_the_bite && convert(game, night, hand)) return true;
    }
    if (change->when != CHANGE_ATTACKED ||
        cast->roles[change->role].side != mafia_role(&game->state, attack.attacker)->side)
        return false;
    night->is.turned |= seat_bit(victim);
    return true;
}

static MAFIA_FOR_ONLOOKERS void tell_attack(const MafiaGame *game, MafiaAttack attack, int victim,
                                            int kind) {
    int64_t by = attack.attacker == NOBODY ? NOBODY : mafia_who(game, attack.attacker);
    SINK_EMIT(game->sink, kind, M_ATK_1, mafia_who(game, victim), mafia_pack_blow(attack.cause, by),
              attack.level);
}

static void credit(MafiaGame *game, MafiaNight *night, MafiaAttack attack) {
    const MafiaState *state = &game->state;
    const MafiaAbility *ability = &game->cast->abilities[attack.ability];
    FOR_EACH_BIT (victim, attack.lethal)
        night->causes[victim] =
            (bits_has(night->is.dying, (int)victim) ? night->causes[victim] : 0) |
            bit(attack.cause);
    mafia_fire_if(game, M_NIGHT_9_SHARED, attack.lethal & night->is.dying);
    night->is.dying |= attack.lethal;
    if (attack.attacker == NOBODY) return;
    Seats credited = seat_bit(attack.attacker);
    bool is_guilty = ability->remorse == REMORSE_DIES && attack.lethal & state->sides[SIDE_TOWN] &&
                     ability->role == mafia_role_at(state, attack.attacker);
    if (is_guilty && game->options->guilt != GUILT_NONE)
        night->is.remorseful |= credited & state->table.alive;
    if (ability->does & EFFECT(STONE))
        night->is.stoned |= attack.lethal & ~mafia_immune_to(state, attack.lethal, DOES_STONE);
    if (ability->does & EFFECT(TEAM_KILL))
        credited |= mafia_living(state, TRAIT_LEADS) & mafia_circle(state, attack.attacker);
    mafia_mattered(game, credited);
}

static void note_rescues(MafiaGame *game, const MafiaNight *night, Seats rescued) {
    Hands healers =
        mafia_aiming_at(night, mafia_doing(night, DOES_HEAL), rescued & night->is.healed);
    Hands shields = mafia_aiming_at(night, mafia_doing(night, DOES_SHIELD), rescued);
    mafia_fire_if(game, M_DOCTOR_SAVES, healers);
    mafia_fire_if(game, M_ANGEL_SAVES, shields & ~night->doing[DOES_CRUSADE]);
    mafia_fire_if(game, M_CRUSADER_SHIELDS, shields & night->doing[DOES_CRUSADE]);
    mafia_mattered(game, hands_seats(healers | shields));
}

static void note_defences(MafiaGame *game, const MafiaNight *night, Seats held) {
    Seats free = held & ~night->is.jailed;
    mafia_fire(game, M_ATK_1_DEFENDED);
    mafia_fire_if(game, M_NIGHT_2_SHELTERS, held & night->is.jailed);
    FOR_EACH_BIT (seat, free) {
        const MafiaAbility *armour = armour_of(&game->state, (int)seat);
        mafia_fire_any(game, mafia_role(&game->state, (int)seat)->defended_rule);
        if (armour) mafia_fire_any(game, armour->landed_rule);
        if (armour) mafia_fire_any(game, armour->rule);
    }
    FOR_EACH_BIT (hand, mafia_aiming_at(night, mafia_doing(night, DOES_VEST), free)) {
        mafia_fire_any(game, night->abilities[hand]->landed_rule);
        mafia_mattered(game, seat_bit(hand_seat(hand)));
    }
}

/* M-DEF-4: those who have a life to spare, unless an attack of the top level has beaten them. */
static Seats spare_lives(MafiaGame *game, const MafiaNight *night, Seats beaten) {
    Seats spared = 0;
    FOR_EACH_BIT (seat, beaten) spared |= (Seats)(game->state.selves[seat].lives > 1) << seat;
    for (const MafiaAttack *attack = night->attacks;
         spared && attack < night->attacks + night->is.attack_count; attack++)
        if (attack->level == TOP_LEVEL) spared &= ~attack->lethal;
    FOR_EACH_BIT (seat, spared)
        TELL(game, EVENT_LOSES_LIFE, M_DEF_LIVES, mafia_who(game, (int)seat));
    mafia_mattered(game, spared);
    return spared;
}

static void note_deaths(MafiaGame *game, const MafiaNight *night) {
    Seats dying = night->is.dying, helped = night->is.healed | night->is.shielded;
    mafia_fire(game, M_NIGHT_9);
    mafia_fire_if(game, M_NIGHT_1_POSTHUMOUS, dying & hands_seats(night->is.active));
    mafia_fire_if(game, M_SMELL_MASSACRE, bits_count(dying) >= MASSACRE);
    FOR_EACH_BIT (seat, dying)
        mafia_fire_if(game, M_ATK_1_OVERCOME,
                      bits_has(helped, (int)seat) || own_defence(&game->state, night, (int)seat));
}

void mafia_wound(MafiaGame *game, MafiaNight *night) {
    static const int events[] = {[BLOW_HELD] = EVENT_WITHSTANDS,
                                 [BLOW_HEALED] = EVENT_SAVED,
                                 [BLOW_LANDS] = EVENT_STRUCK_DOWN};
    Seats met[BLOW_LANDS + 1] = {0};
    MafiaAttack *end = night->attacks + night->is.attack_count;
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_CONVERT))
        if (!(night->abilities[hand]->does & EFFECT(ATTACK))) convert(game, night, (int)hand);
    for (MafiaAttack *attack = night->attacks; attack < end; attack++) {
        mafia_fire(game, M_ATK_1);
        night->is.attacked |= attack->victims;
        FOR_EACH_BIT (victim, attack->victims) {
            Blow blow = meet(game, night, *attack, (int)victim);
            bool changed = blow == BLOW_LANDS && game->state.selves[victim].lives == 1 &&
                           changes_victim(game, night, *attack, (int)victim);
            if (!changed) met[blow] |= seat_bit((int)victim);
            if (!changed && blow == BLOW_LANDS) attack->lethal |= seat_bit((int)victim);
            if (sink_wants_events(game->sink))
                tell_attack(game, *attack, (int)victim, changed ? EVENT_BITTEN : events[blow]);
        }
    }
    night->is.wounded = spare_lives(game, night, met[BLOW_LANDS]);
    for (MafiaAttack *attack = night->attacks; attack < end; attack++)
        if (attack->lethal &= ~night->is.wounded) credit(game, night, *attack);
    Seats living = ~night->is.dying;
    night->is.told[NOTICE_HEALED] = met[BLOW_HEALED] & living;
    night->is.told[NOTICE_SURVIVED] = (met[BLOW_HELD] | night->is.wounded) & living;
    if (night->is.dying) note_deaths(game, night);
    if (met[BLOW_HEALED] & living) note_rescues(game, night, met[BLOW_HEALED] & living);
    if (met[BLOW_HELD] & living) note_defences(game, night, met[BLOW_HELD] & living);
}
