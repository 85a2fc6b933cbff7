/* Which orders are legal: K-ORD-1 to K-ORD-6.  */
#include "games/machiavelli/rules/order_sets.h"

Provinces mach_ports_linked(const Map *map, int port, Provinces seas) {
    Provinces reached = map->steps[ANY_BORDER][port], shores = 0;
    Provinces unvisited = seas & map->seas;
    while (reached & unvisited) {
        int sea = provinces_first(reached & unvisited);
        unvisited &= ~province_bit(sea);
        shores |= map->steps[ANY_BORDER][sea];
        reached |= shores;
    }
    return shores & map->ports & ~province_bit(port);
}

static inline bool can_sail(const Map *map, const Board *board, int from, int to) {
    return provinces_has(map->ports & ~board->fleets, from) &&
           provinces_has(mach_ports_linked(map, from, board->fleets), to);
}

static inline bool may_advance(const Map *map, const Board *board, int unit, Order order) {
    bool walks = board_can_step(map, board, unit, order.target) && !order.via_convoy;
    return walks || can_sail(map, board, unit, order.target);
}

static inline bool may_support(const Board *board, int unit, Order order) {
    return provinces_has(board->field, order.target) && order.target != unit;
}

static inline bool may_convoy(const Map *map, const Board *board, int unit, Order order) {
    return provinces_has(map->seas, unit) &&
           provinces_has(board->field & ~board->fleets, order.target);
}

static bool may_besiege(const Board *board, int unit, Order order) {
    return order.target == unit &&
           provinces_has(board_foreign_garrisons(board, board->field_power[unit]), unit);
}

static bool may_convert(const Map *map, const Board *board, int unit, Order order) {
    UnitType other = board_field_type(board, unit) == ARMY ? FLEET : ARMY;
    return order.target == other && provinces_has(map->ports, unit);
}

bool mach_order_is_legal(const Map *map, const Board *board, int province, Order order) {
    switch (order.kind) {
    case HOLD: return true;
    case ADVANCE: return may_advance(map, board, province, order);
    case SUPPORT: return may_support(board, province, order);
    case CONVOY: return may_convoy(map, board, province, order);
    case BESIEGE: return may_besiege(board, province, order);
    case CONVERT: return may_convert(map, board, province, order);
    default: return false;
    }
}

Provinces mach_illegal_orders(const Map *map, const Board *board, const Orders *orders) {
    OrderSets sets = order_sets(orders, board->field);
    Provinces illegal = 0;
    FOR_EACH_PROVINCE (unit, sets.of[ADVANCE])
        if (!may_advance(map, board, unit, orders->field[unit])) illegal |= province_bit(unit);
    FOR_EACH_PROVINCE (unit, sets.of[SUPPORT])
        if (!may_support(board, unit, orders->field[unit])) illegal |= province_bit(unit);
    FOR_EACH_PROVINCE (unit, board->field & ~(sets.of[HOLD] | sets.of[ADVANCE] | sets.of[SUPPORT]))
        if (!mach_order_is_legal(map, board, unit, orders->field[unit]))
            illegal |= province_bit(unit);
    return illegal;
}
