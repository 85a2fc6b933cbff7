/* Step 7 of the night: protections, frames and blackmail are applied, and the attacks are listed.
 */
#include "games/mafia/rules/night.h"

enum { STRONGEST_GROWTH = 3, KILLS_TO_RAMPAGE = 3 };

/* Gives each target the best level that reaches it, and returns them. `lowering` is null but for
 * what `immunity` lowers. */
static Seats protect(const MafiaNight *night, Hands hands, const MafiaOptions *lowering,
                     uint8_t *levels) {
    Seats protected = 0;
    FOR_EACH_BIT (hand, hands) {
        int target = mafia_target(night, hand);
        uint8_t level = night->abilities[hand]->protection;
        if (lowering) level = (uint8_t)mafia_lowered(lowering, level);
        if (!bits_has(protected, target) || level > levels[target]) levels[target] = level;
        protected |= seat_bit(target);
    }
    return protected;
}

static void apply_protection(MafiaGame *game, MafiaNight *night) {
    const MafiaState *state = &game->state;
    Hands healers = mafia_doing(night, DOES_HEAL), vests = mafia_doing(night, DOES_VEST);
    Seats patients = protect(night, healers, NULL, night->healed);
    Seats unhealable = mafia_immune_to(
        state, patients & (state->table.revealed | state->having[TRAIT_RESISTS]), DOES_HEAL);
    night->is.healed = patients & ~unhealable;
    night->is.shielded = protect(night, mafia_doing(night, DOES_SHIELD), NULL, night->shielded);
    night->is.vested =
        protect(night, vests | mafia_doing(night, DOES_ALERT), game->options, night->vested);
    mafia_fire_if(game, M_NIGHT_7, night->is.healed | night->is.shielded | vests);
    FOR_EACH_BIT (hand, healers)
        mafia_fire_if(game, M_DOCTOR_SELF, night->abilities[hand]->aim == AIM_SELF);
    if (unhealable)
        TELL(game, EVENT_HEAL_WASTED,
             unhealable & state->table.revealed ? M_DOCTOR_MAYOR : M_DEF_IMMUNE, unhealable);
}

/* The other visitors of the target, or one of them from outside the actor's circle. */
static Seats visitors_hit(MafiaGame *game, const MafiaNight *night, int hand) {
    int seat = hand_seat(hand);
    Seats visitors = night->visitors[mafia_target(night, hand)] & ~seat_bit(seat);
    if (night->abilities[hand]->hits != HITS_ONE_VISITOR) return visitors;
    visitors &= ~mafia_circle(&game->state, seat);
    return visitors ? seat_bit(mafia_draw(game, DRAW_AMBUSHER, seat, visitors)) : 0;
}

Seats mafia_hit(MafiaGame *game, const MafiaNight *night, int hand) {
    Seats target = seat_bit(mafia_target(night, hand));
    switch (night->abilities[hand]->hits) {
    case HITS_TARGET: return target;
    case HITS_MARKED: return game->state.hidden[hand_seat(hand)].marked;
    case HITS_BOTH: return target | visitors_hit(game, night, hand);
    default: return visitors_hit(game, night, hand);
    }
}

static Seats all_hit(MafiaGame *game, const MafiaNight *night, MafiaEffect effect) {
    Seats hit = 0;
    FOR_EACH_BIT (hand, mafia_doing(night, effect)) hit |= mafia_hit(game, night, (int)hand);
    Seats immune = mafia_immune_to(&game->state, hit & game->state.having[TRAIT_RESISTS], effect);
    mafia_fire_if(game, M_NIGHT_7, hit);
    mafia_fire_if(game, M_DEF_IMMUNE, immune);
    return hit & ~immune;
}

static void list_attack(MafiaNight *night, int attacker, int ability, Seats victims, int level,
                        int cause) {
    night->attacks[night->is.attack_count] = (MafiaAttack){
        victims, 0, (int8_t)attacker, (uint8_t)ability, (uint8_t)level, (uint8_t)cause};
    night->is.attack_count += victims != 0;
}

void mafia_add_wound(MafiaNight *night, Seats victims, int level, int cause) {
    list_attack(night, NOBODY, NO_ABILITY, victims, level, cause);
}

void mafia_add_attack(const MafiaGame *game, MafiaNight *night, int attacker,
                      const MafiaAbility *ability, Seats victims) {
    const MafiaState *state = &game->state;
    int level = ability->level, number = ability_number(game->cast, ability);
    if (ability->only != UINT64_MAX) victims = mafia_holding(state, victims, ability->only);
    for (int kills = ability->grows ? state->selves[attacker].kills : 0;
         kills && level < STRONGEST_GROWTH; kills--)
        level++;
    if (!ability->delay)
        list_attack(night, attacker, number, victims, level, ability->cause);
    else if (victims && state->delayed_count + night->is.delayed_count < MAFIA_MOST_DELAYED)
        night->delayed[night->is.delayed_count++] =
            (MafiaDelayed){victims, (uint16_t)(state->table.day + ability->delay), (uint8_t)number,
                           (int8_t)attacker};
}

/* What an attack does beyond its target. It stands whatever becomes of the attack on the target. */
static void attack_the_rest(MafiaGame *game, MafiaNight *night, int hand) {
    const MafiaAbility *ability = night->abilities[hand];
    int seat = hand_seat(hand);
    Seats victims = ability->hits == HITS_MARKED ? game->state.hidden[seat].marked
                                                 : visitors_hit(game, night, hand);
    bool lies_in_wait = ability->hits == HITS_VISITORS && ability->aim != AIM_SELF;
    if (victims) mafia_fire_any(game, ability->landed_rule);
    mafia_fire_if(game, M_AMBUSHER_OWN_SIDE,
                  lies_in_wait && victims & mafia_circle(&game->state, seat));
    mafia_add_attack(game, night, seat, ability, victims);
}

static void sort_attack(MafiaGame *game, MafiaNight *night, int hand) {
    const MafiaAbility *ability = night->abilities[hand];
    int seat = hand_seat(hand), target = mafia_target(night, hand);
    int kills = ability->grows ? game->state.selves[seat].kills : 0;
    mafia_fire_if(game, M_JUGGERNAUT_STRONGER, kills > 0);
    if (ability->hits != HITS_TARGET || kills >= KILLS_TO_RAMPAGE)
        attack_the_rest(game, night, hand);
    if (ability->hits != HITS_TARGET && ability->hits != HITS_BOTH) return;
    if (!bits_has(ability->only, mafia_role_at(&game->state, target))) return;
    if (ability->hits == HITS_TARGET && !ability->grows) mafia_fire_any(game, ability->landed_rule);
    if (ability->remote || ability->delay)
        mafia_add_attack(game, night, seat, ability, seat_bit(target));
    else
        night->is.striking |= bit(hand);
}

/* M-DEF-7 */
static void land_delayed_attacks(MafiaGame *game, MafiaNight *night) {
    const MafiaState *state = &game->state;
    for (const MafiaDelayed *due = state->delayed; due < state->delayed + state->delayed_count;
         due++) {
        const MafiaAbility *ability = &game->cast->abilities[due->ability];
        if (due->night != state->table.day || !due->victims) continue;
        mafia_fire(game, M_DEF_DELAY);
        list_attack(night, due->attacker, due->ability, due->victims, ability->level,
                    ability->cause);
    }
}

/* Marks and disguises change no attack, and are read from the actions at dawn. */
void mafia_attack(MafiaGame *game, MafiaNight *night) {
    const MafiaState *state = &game->state;
    Effects in_play = night->is.in_play;
    if (in_play & (EFFECT(HEAL) | EFFECT(SHIELD) | EFFECT(VEST) | EFFECT(ALERT)))
        apply_protection(game, night);
    if (in_play & EFFECT(FRAME)) night->is.framed = all_hit(game, night, DOES_FRAME);
    if (in_play & EFFECT(BLACKMAIL)) night->is.blackmailed = all_hit(game, night, DOES_BLACKMAIL);
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_ATTACK)) sort_attack(game, night, (int)hand);
    if (state->delayed_count) land_delayed_attacks(game, night);
    if (!state->remorseful) return;
    mafia_fire(game, M_VIGILANTE_GUILT_AT_NIGHT);
    mafia_add_wound(night, state->remorseful, TOP_LEVEL, CAUSE_GUILT);
}

void mafia_strike_targets(const MafiaGame *game, MafiaNight *night) {
    FOR_EACH_BIT (hand, night->is.striking)
        mafia_add_attack(game, night, hand_seat(hand), night->abilities[hand],
                         seat_bit(mafia_target(night, hand)));
}
