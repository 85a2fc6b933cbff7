/* Reads off step 3's result which rules were at work, and tells the sink. This is kept out of the
 * adjudicator so that a bot's imagined turns do not pay for it. No unit has moved yet. */
#include "games/machiavelli/rules/rules.h"

static int target_of(const Turn *turn, int unit) {
    return turn->orders.field[unit].target;
}

static int aim_of(const Turn *turn, int unit) {
    return provinces_has(turn->movement.advancing, unit) ? target_of(turn, unit) : unit;
}

static bool are_comrades(const Turn *turn, int unit, int other) {
    return turn->commanders[unit] == turn->commanders[other];
}

static int strength_of(const Turn *turn, int unit) {
    int strength = 1;
    FOR_EACH_PROVINCE (supporter, turn->movement.supporting)
        strength += target_of(turn, supporter) == unit;
    return strength;
}

static Provinces attackers_of(const Turn *turn, int province) {
    Provinces attackers = 0;
    FOR_EACH_ATTACKER (unit, &turn->movement, province) attackers |= province_bit(unit);
    return attackers & ~turn->movement.stranded;
}

static bool is_head_to_head(const Turn *turn, int unit) {
    Provinces by_land =
        turn->movement.advancing & ~turn->movement.convoyed & ~turn->movement.stranded;
    int to = target_of(turn, unit);
    return target_of(turn, to) == unit && provinces_has(by_land, unit) &&
           provinces_has(by_land, to);
}

static void note_convoy(Turn *turn, int fleet) {
    const Movement *movement = &turn->movement;
    Order order = turn->orders.field[fleet];
    int army = order.target;
    turn_fire_if(turn, !are_comrades(turn, fleet, army), K_ORD_4_FOREIGN);
    turn_fire_if(turn, provinces_has(turn->map->ports, fleet), K_ORD_4_PORT);
    if (!provinces_has(movement->convoyed | movement->stranded, army)) return;
    if (order.expected != NO_PROVINCE && order.expected != target_of(turn, army)) {
        turn_fire(turn, K_ORD_8);
        return;
    }
    bool sailed = provinces_has(movement->convoyed, army);
    if (!provinces_has(movement->dropped, fleet)) {
        SINK_EMIT(turn->sink, EVENT_CONVOY, K_ORD_4, turn->commanders[fleet], fleet, army);
    } else if (turn->options->convoy_break == CONVOY_BREAK_ATTACK) {
        TELL(turn, EVENT_CONVOY_BROKEN, K_CONV_3, turn->commanders[fleet], fleet, army);
        turn_fire_if(turn, !provinces_has(movement->dislodged, fleet), K_CONV_3_REPELLED);
        turn_fire_if(turn, sailed, K_CONV_3_OTHER_ROUTE);
    } else {
        SINK_EMIT(turn->sink, EVENT_CONVOY_BROKEN, K_DIP_1, turn->commanders[fleet], fleet, army);
        turn_fire_if(turn, !sailed, K_DIP_1_DISLODGED);
    }
}

static void note_voyage(Turn *turn, int army) {
    const Provinces *borders = turn->map->steps[BY_CONVOY];
    int to = target_of(turn, army);
    turn_fire_if(turn, provinces_has(turn->map->steps[ARMY][army], to), K_CONV_1);
    if (provinces_has(turn->movement.convoyed, army)) {
        turn_fire(turn, K_CONV_2);
        turn_fire_if(turn, !(borders[army] & borders[to] & turn->ordered.of[CONVOY]),
                     K_CONV_2_CHAIN);
        return;
    }
    MachRule rule = turn->options->convoy_break == CONVOY_BREAK_ATTACK ? K_CONV_4 : K_DIP_1;
    if (provinces_has(turn->movement.paradox, army)) rule = K_DIP_1_PARADOX;
    TELL(turn, EVENT_STRANDED, rule, turn->commanders[army], army, to);
}

static void note_cut_support(Turn *turn, int supporter, int aim) {
    Provinces attackers = attackers_of(turn, supporter), others = attackers & ~province_bit(aim);
    Provinces own = turn->board.field_of[turn->commanders[supporter]];
    TELL(turn, EVENT_SUPPORT_CUT, K_SUP_2, UNIT_FIELDS(&turn->board, supporter),
         target_of(turn, supporter));
    turn_fire_if(turn, others && others != attackers, K_SUP_2_SECOND_ATTACK);
    turn_fire_if(turn, turn->options->own_attack_cuts && others & own, K_SUP_2_OWN_ATTACK);
}

/* K-MOVE-1: whether a unit's Advance meets a unit of the supporter's power that stays. */
static bool is_against_own(const Turn *turn, int supporter, int unit) {
    int aim = aim_of(turn, unit);
    return !are_comrades(turn, unit, aim) && are_comrades(turn, supporter, aim) &&
           !provinces_has(turn->movement.moved, aim);
}

static void note_counted_support(Turn *turn, int supporter, int aim) {
    const Movement *movement = &turn->movement;
    int unit = target_of(turn, supporter);
    bool is_discounted = is_against_own(turn, supporter, unit);
    TELL(turn, is_discounted ? EVENT_SUPPORT_AGAINST_OWN : EVENT_SUPPORT,
         is_discounted ? K_MOVE_1_OWN_SUPPORT : K_SUP_1, UNIT_FIELDS(&turn->board, supporter),
         unit);
    turn_fire_if(turn,
                 target_of(turn, aim) == supporter &&
                     provinces_has(movement->advancing & ~movement->stranded, aim),
                 K_SUP_2_FROM_AIM);
}

static void note_support(Turn *turn, int supporter) {
    Order order = turn->orders.field[supporter];
    int aim = aim_of(turn, order.target);
    turn_fire_if(turn, !are_comrades(turn, supporter, order.target), K_ORD_3_FOREIGN);
    if (provinces_has(turn->movement.supporting, supporter)) {
        note_counted_support(turn, supporter, aim);
    } else if (provinces_has(turn->movement.cut, supporter)) {
        note_cut_support(turn, supporter, aim);
    } else {
        bool is_mistaken = order.expected != NO_PROVINCE && order.expected != aim;
        TELL(turn, EVENT_SUPPORT_VOID, is_mistaken ? K_ORD_8 : K_SUP_1_VOID,
             UNIT_FIELDS(&turn->board, supporter), order.target);
    }
}

static void note_failure(Turn *turn, int unit) {
    const Movement *movement = &turn->movement;
    int to = target_of(turn, unit);
    bool facing = is_head_to_head(turn, unit),
         stays = provinces_has(turn->board.field & ~movement->moved, to);
    bool is_beaten = facing & !stays;
    turn_fire_if(turn, stays, K_MOVE_2);
    turn_fire_if(turn, facing, K_MOVE_2_HEAD_TO_HEAD);
    turn_fire_if(turn, stays & are_comrades(turn, unit, to), K_MOVE_1_OWN_UNIT);
    turn_fire_if(turn, is_beaten & provinces_has(movement->contested, to), K_MOVE_3_BEATEN);
    bool is_caught = provinces_has(movement->dislodged, unit) & !is_beaten;
    turn_fire_if(turn, is_caught, K_MOVE_7_BOUNCED);
    turn_fire_if(turn, is_caught & provinces_has(movement->contested, to),
                 K_MOVE_7_DISLODGED_RIVAL);
}

/* The attackers whose rivalry is above 0 (K-MOVE-3). */
static Provinces rivals_for(const Turn *turn, int province) {
    Provinces rivals = attackers_of(turn, province);
    bool beat_one =
        provinces_has(turn->movement.moved, province) && is_head_to_head(turn, province);
    return beat_one ? rivals & ~province_bit(target_of(turn, province)) : rivals;
}

static void note_contests(Turn *turn) {
    const Movement *movement = &turn->movement;
    Provinces contested = movement->contested;
    FOR_EACH_PROVINCE (unit, (movement->stranded | movement->dislodged) & movement->advancing)
        if (provinces_count(rivals_for(turn, target_of(turn, unit))) < 2)
            contested &= ~province_bit(target_of(turn, unit));
    Provinces ties = contested & ~movement->entered & ~(turn->board.field & ~movement->moved);
    turn_fire_if(turn, contested != 0, K_MOVE_3);
    turn_fire_if(turn, (contested & movement->entered) != 0, K_MOVE_4_STRONGEST);
    turn_fire_if(turn, ties != 0, K_MOVE_4_TIE);
    FOR_EACH_PROVINCE (province, ties) {
        Provinces attackers = rivals_for(turn, province);
        if (provinces_count(attackers) < 3) continue;
        int strength = strength_of(turn, provinces_first(attackers));
        FOR_EACH_PROVINCE (unit, attackers)
            turn_fire_if(turn, strength_of(turn, unit) != strength, K_MOVE_4_WEAKER);
    }
}

/* A unit on a circuit follows one that moves, and is followed by another. */
static void note_circuits(Turn *turn) {
    Provinces links = turn->movement.moved & turn->movement.entered;
    if (!(links & (links - 1))) return;
    FOR_EACH_PROVINCE (start, links) {
        int length = 1, at = target_of(turn, start);
        for (; at != start && provinces_has(links, at); length++) at = target_of(turn, at);
        if (at == start) turn_fire(turn, length == 2 ? K_MOVE_7_SWAP : K_MOVE_7_ROTATION);
    }
}

static void tell_advance(const Turn *turn, int unit) {
    const Movement *movement = &turn->movement;
    int to = target_of(turn, unit), attack = strength_of(turn, unit);
    int event = provinces_has(movement->convoyed, unit) ? EVENT_LANDING : EVENT_ADVANCE;
    MachRule rule = K_MOVE_4;
    if (!provinces_has(movement->moved, unit)) {
        bool meets_own = are_comrades(turn, unit, to) && !provinces_has(movement->moved, to);
        event = meets_own ? EVENT_OWN_UNIT_IN_THE_WAY : EVENT_BOUNCE;
        rule = meets_own ? K_MOVE_1_OWN_UNIT : K_MOVE_5;
    }
    FOR_EACH_PROVINCE (supporter, movement->supporting)
        attack -= target_of(turn, supporter) == unit && is_against_own(turn, supporter, unit);
    SINK_EMIT(turn->sink, event, rule, UNIT_FIELDS(&turn->board, unit),
              place_field(to, turn_landing(turn, unit)), attack);
}

static void tell_advances(const Turn *turn) {
    const Movement *movement = &turn->movement;
    FOR_EACH_BIT (power, turn->board.alive)
        FOR_EACH_PROVINCE (unit,
                           movement->advancing & ~movement->stranded & turn->board.field_of[power])
            tell_advance(turn, unit);
    FOR_EACH_PROVINCE (unit, movement->dislodged)
        SINK_EMIT(turn->sink, EVENT_DISLODGED, K_MOVE_5_DISLODGED, UNIT_FIELDS(&turn->board, unit),
                  turn->commanders[movement->entered_from[unit]]);
}

static void note_orders(Turn *turn) {
    const Provinces *ordered = turn->ordered.of;
    turn_fire_if(turn, ordered[HOLD] != 0, K_ORD_1);
    turn_fire_if(turn, ordered[ADVANCE] != 0, K_ORD_2);
    turn_fire_if(turn, ordered[SUPPORT] != 0, K_ORD_3);
    turn_fire_if(turn, ordered[SUPPORT] != 0, K_SUP_1);
    turn_fire_if(turn, ordered[CONVOY] != 0, K_ORD_4);
    turn_fire_if(turn, ordered[BESIEGE] != 0, K_ORD_5);
    turn_fire_if(turn, (ordered[CONVERT] | turn->orders.mustering) != 0, K_ORD_6);
}

static void note_results(Turn *turn) {
    const Movement *movement = &turn->movement;
    Provinces busy = turn->ordered.of[SUPPORT] | turn->ordered.of[CONVOY];
    turn_fire_if(turn, movement->advancing != 0, K_MOVE_1);
    turn_fire_if(turn, movement->advancing != 0, K_MOVE_4);
    turn_fire_if(turn, movement->advancing != movement->moved, K_MOVE_5);
    turn_fire_if(turn, movement->dislodged != 0, K_MOVE_2);
    turn_fire_if(turn, movement->dislodged != 0, K_MOVE_5_DISLODGED);
    turn_fire_if(turn, movement->ring != 0, K_MOVE_6);
    turn_fire_if(turn, (movement->dislodged & movement->supporting) != 0, K_SUP_3);
    turn_fire_if(turn, turn->options->defence == DEFENCE_ORDERS && movement->dislodged & busy,
                 K_MOVE_2_UNDEFENDED);
    FOR_EACH_PROVINCE (fleet, turn->map->split ? movement->moved & turn->board.fleets : 0)
        turn_fire_if(turn, turn_landing(turn, fleet) != NO_COAST, K_COAST_1);
    FOR_EACH_PROVINCE (fleet, movement->moved & turn->board.fleets & turn->map->ports)
        turn_fire_if(turn, provinces_has(turn->map->ports, target_of(turn, fleet)), K_MAP_2);
}

void mach_note_movement(Turn *turn) {
    const Movement *movement = &turn->movement;
    note_orders(turn);
    FOR_EACH_PROVINCE (fleet, turn->ordered.of[CONVOY]) note_convoy(turn, fleet);
    FOR_EACH_PROVINCE (army, movement->convoyed | movement->stranded) note_voyage(turn, army);
    FOR_EACH_PROVINCE (supporter, turn->ordered.of[SUPPORT]) note_support(turn, supporter);
    FOR_EACH_PROVINCE (unit, movement->advancing & ~movement->moved & ~movement->stranded)
        note_failure(turn, unit);
    note_contests(turn);
    note_circuits(turn);
    note_results(turn);
    if (sink_wants_events(turn->sink)) tell_advances(turn);
}
