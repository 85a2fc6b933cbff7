/* Orders and movement. The adjudicator searches for a result; this only takes the result that it
 * gave, puts it back into K-MOVE-1 to K-MOVE-4, and sees whether they agree. */
#include "games/machiavelli/audit/audit.h"

static bool is_linked(const Map *map, int from, int to, Provinces *unvisited_seas) {
    FOR_EACH_PROVINCE (sea, map->steps[BY_CONVOY][from] & map->waters & *unvisited_seas) {
        *unvisited_seas &= ~province_bit(sea);
        if (provinces_has(map->steps[BY_CONVOY][sea], to) ||
            is_linked(map, sea, to, unvisited_seas))
            return true;
    }
    return false;
}

/* Whether a fleet's order leaves exactly one coast to land on. */
static bool picks_coast(const Turn *turn, int fleet, Order order) {
    int choices = 0;
    for (int coast = 1; coast <= turn->map->coasts[order.target].count; coast++)
        choices += (order.coast == coast || !order.coast) &&
                   mach_can_land(turn, fleet, order.target, coast);
    return choices == 1 || !turn->map->coasts[order.target].count;
}

static bool was_legal(const Turn *turn, int unit, Order order) {
    const Board *board = &turn->opened;
    const Map *map = turn->map;
    bool is_fleet = provinces_has(board->fleets, unit), in_port = provinces_has(map->ports, unit);
    bool names_unit = board->field_power[order.target] != NO_POWER && order.target != unit;
    Provinces fleets = board->fleets;
    switch (order.kind) {
    case ADVANCE:
        if (!order.via_convoy && provinces_has(map->steps[board->way[unit]][unit], order.target))
            return !is_fleet || picks_coast(turn, unit, order);
        return turn->options->convoys && !is_fleet && in_port && order.target != unit &&
               provinces_has(map->ports, order.target) &&
               is_linked(map, unit, order.target, &fleets);
    case SUPPORT: return names_unit;
    case CONVOY:
        return turn->options->convoys && names_unit && is_fleet &&
               provinces_has(map->waters, unit) && !provinces_has(fleets, order.target);
    case BESIEGE:
        return order.target == unit && provinces_has(board->garrisons, unit) &&
               board->owner[unit] != board->field_power[unit];
    case CONVERT:
        return turn->options->conversions && in_port && order.target == (is_fleet ? ARMY : FLEET) &&
               (is_fleet || order.coast || !map->coasts[unit].count);
    default: return true;
    }
}

static Powers victims_of(const Turn *turn) {
    Powers victims = 0;
    FOR_EACH_BIT (power, turn->opened.alive)
        for (int i = 0; i < turn->moves.spending[power].count; i++) {
            Item item = turn->moves.spending[power].items[i];
            if (item.kind == ASSASSINATION && item.type == DIE_SUCCEEDS && turn->receipts[power][i])
                victims |= bit(item.target);
        }
    return victims;
}

bool mach_check_orders(const Check *check) {
    const Turn *turn = check->turn;
    if (victims_of(turn) != turn->slain)
        return mach_fault_of(check, INV_ORDERS, NO_POWER,
                             "the slain are not those whose assassins succeeded");
    FOR_EACH_PROVINCE (unit, turn->opened.field) {
        Order given = turn->moves.orders.field[unit], obeyed = turn->orders.field[unit];
        int power = turn->opened.field_power[unit];
        bool stands = was_legal(turn, unit, given) && !bits_has(turn->slain, power) &&
                      turn->commanders[unit] == power;
        if (stands ? memcmp(&given, &obeyed, sizeof given) != 0 : obeyed.kind != HOLD)
            return mach_fault_at(check, INV_ORDERS, unit,
                                 stands ? "a legal order was changed" : "a void order was obeyed");
    }
    return true;
}

typedef struct Field {
    const Turn *turn;
    const Order *orders;
    Provinces units, marching, by_sea, adrift; /* `adrift`: marching with no route */
    Provinces attackers[MAX_PROVINCES];        /* of each province, less those adrift */
    Provinces aimed[MAX_PROVINCES];            /* and with them */
    uint8_t supports[MAX_PROVINCES], defenders_supports[MAX_PROVINCES];
} Field;

static bool has_moved(const Field *field, int unit) {
    return provinces_has(field->turn->movement.moved, unit);
}

static bool is_overrun(const Field *field, int unit) {
    return !has_moved(field, unit) && field->attackers[unit] & field->turn->movement.moved;
}

static Provinces disturbers(const Field *field, int unit, Provinces found) {
    const Turn *turn = field->turn;
    FOR_EACH_PROVINCE (attacker, turn->options->own_attack_cuts ? 0 : found)
        if (turn->commanders[attacker] == turn->commanders[unit]) found &= ~province_bit(attacker);
    return found;
}

static bool has_route(const Field *field, int army) {
    const Turn *turn = field->turn;
    int to = field->orders[army].target;
    Provinces fleets = 0;
    FOR_EACH_PROVINCE (sea, field->units & turn->map->waters) {
        Order order = field->orders[sea];
        if (order.kind != CONVOY || order.target != army ||
            (order.expected != to && order.expected != NO_PROVINCE))
            continue;
        bool is_out = turn->options->convoy_break == CONVOY_BREAK_ATTACK
                          ? disturbers(field, sea, field->aimed[sea]) != 0
                          : is_overrun(field, sea);
        if (!is_out) fleets |= province_bit(sea);
    }
    return is_linked(turn->map, army, to, &fleets);
}

static bool can_step(const Field *field, int unit, int to) {
    const Turn *turn = field->turn;
    return provinces_has(turn->map->steps[turn->opened.way[unit]][unit], to);
}

/* Which routes are paradoxes is taken on trust; the shuffle and the cases test that. */
static void find_marchers(Field *field) {
    const Turn *turn = field->turn;
    FOR_EACH_PROVINCE (unit, turn->opened.field) {
        Order order = field->orders[unit];
        if (order.kind != ADVANCE) continue;
        field->marching |= province_bit(unit);
        field->aimed[order.target] = field->attackers[order.target] |= province_bit(unit);
        if (order.via_convoy || !can_step(field, unit, order.target))
            field->by_sea |= province_bit(unit);
    }
    FOR_EACH_PROVINCE (army, field->by_sea) {
        if (has_route(field, army) && !provinces_has(turn->movement.paradox, army)) continue;
        field->attackers[field->orders[army].target] &= ~province_bit(army);
        field->adrift |= province_bit(army);
    }
    if (turn->options->convoy_break == CONVOY_BREAK_ATTACK) field->marching &= ~field->adrift;
}

static void count_supports(Field *field) {
    const Turn *turn = field->turn;
    FOR_EACH_PROVINCE (supporter, turn->opened.field & ~field->marching) {
        Order order = field->orders[supporter];
        if (order.kind != SUPPORT) continue;
        int aim = provinces_has(field->marching, order.target) ? field->orders[order.target].target
                                                               : order.target;
        if (!can_step(field, supporter, aim) ||
            (order.expected != aim && order.expected != NO_PROVINCE))
            continue;
        if (disturbers(field, supporter, field->attackers[supporter]) & ~province_bit(aim))
            continue;
        if (turn->options->dislodge_cuts && is_overrun(field, supporter)) continue;
        field->supports[order.target]++;
        field->defenders_supports[order.target] +=
            turn->commanders[supporter] == turn->commanders[aim];
    }
}

static bool meets_head_on(const Field *field, int unit) {
    int to = field->orders[unit].target;
    return provinces_has(field->attackers[unit] & ~field->by_sea, to) &&
           !provinces_has(field->by_sea, unit);
}

static int defence_of(const Field *field, int unit) {
    bool always = field->turn->options->defence == DEFENCE_ALWAYS;
    int kind = provinces_has(field->turn->opened.field, unit) ? field->orders[unit].kind : HOLD;
    if (provinces_has(field->marching, unit)) return always;
    return always || (kind != SUPPORT && kind != CONVOY) ? 1 + field->supports[unit] : 0;
}

static bool deserves_to_enter(const Field *field, int unit) {
    const uint8_t *power = field->turn->commanders;
    int to = field->orders[unit].target, attack = 1 + field->supports[unit], resistance = 0;
    bool head_on = meets_head_on(field, unit);
    if (provinces_has(field->units, to) && (head_on || !has_moved(field, to))) {
        attack = power[to] == power[unit] ? 0 : attack - field->defenders_supports[unit];
        resistance = head_on ? 1 + field->supports[to] : defence_of(field, to);
    }
    FOR_EACH_PROVINCE (rival, field->attackers[to] & ~province_bit(unit))
        if (attack <= 1 + field->supports[rival] &&
            !(meets_head_on(field, rival) && has_moved(field, to)))
            return false;
    return attack > resistance;
}

bool mach_check_battles(const Check *check) {
    const Turn *turn = check->turn;
    Field field = {turn, turn->orders.field};
    for (int province = 0; province < turn->map->province_count; province++)
        field.units |= province_bit_if(turn->commanders[province] != NO_POWER, province);
    find_marchers(&field);
    count_supports(&field);
    FOR_EACH_PROVINCE (unit, field.units | turn->movement.moved | turn->movement.dislodged) {
        bool enters =
            provinces_has(field.marching & ~field.adrift, unit) && deserves_to_enter(&field, unit);
        if (enters != has_moved(&field, unit))
            return mach_fault_at(check, INV_BATTLES, unit,
                                 enters ? "its unit should have advanced"
                                        : "its unit should have stayed");
        if ((provinces_has(field.units, unit) && is_overrun(&field, unit)) !=
            provinces_has(turn->movement.dislodged, unit))
            return mach_fault_at(check, INV_BATTLES, unit,
                                 "dislodgement does not match who entered");
    }
    return true;
}
