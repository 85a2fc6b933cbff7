/* Which orders are legal: K-ORD-1 to K-ORD-6, and K-COAST-1. Legality is judged on the board as it
 * stands before anything moves, so it asks only whether an order could work, never whether it will.
 */
#include "games/machiavelli/rules/moves.h"

Provinces mach_ports_linked(const Map *map, int port, Provinces fleets) {
    Provinces reached = map->steps[BY_CONVOY][port], shores = 0;
    Provinces unvisited = fleets & map->waters;
    while (reached & unvisited) {
        int water = provinces_first(reached & unvisited);
        unvisited &= ~province_bit(water);
        shores |= map->steps[BY_CONVOY][water];
        reached |= shores;
    }
    return shores & map->ports & ~province_bit(port);
}

static inline bool can_sail(const Map *map, const Board *board, int from, int to) {
    return provinces_has(map->ports & ~board->fleets, from) &&
           provinces_has(mach_ports_linked(map, from, board->fleets), to);
}

static inline bool can_land(const Map *map, const Board *board, int unit, Order order) {
    return !provinces_has_at(&map->split, order.target) || board_field_type(board, unit) == ARMY ||
           map_landing(map, unit, board_coast(board, unit), order.target, order.coast) !=
               COAST_OUT_OF_REACH;
}

static inline bool may_advance(const Map *map, const Options *options, const Board *board, int unit,
                               Order order) {
    if (board_can_step(map, board, unit, order.target) && !order.via_convoy)
        return can_land(map, board, unit, order);
    return options->convoys && can_sail(map, board, unit, order.target);
}

static inline bool may_support(const Board *board, int unit, Order order) {
    return provinces_has_at(&board->field, order.target) && order.target != unit;
}

static inline bool may_convoy(const Map *map, const Board *board, int unit, Order order) {
    return provinces_has(map->waters & board->fleets, unit) &&
           provinces_has(board->field & ~board->fleets, order.target);
}

static bool may_besiege(const Board *board, int unit, Order order) {
    return order.target == unit &&
           provinces_has(board_foreign_garrisons(board, board->field_power[unit]), unit);
}

static bool may_convert(const Map *map, const Board *board, int unit, Order order) {
    UnitType other = board_field_type(board, unit) == ARMY ? FLEET : ARMY;
    return order.target == other && provinces_has(map->ports, unit) &&
           map_new_coast(map, other, unit, order.coast) != COAST_OUT_OF_REACH;
}

Provinces mach_illegal_orders(const Map *map, const Options *options, const Board *board,
                              const Orders *orders) {
    OrderSets sets = order_sets(orders, board->field);
    const Order *given = orders->field;
    Provinces convoys = options->convoys ? sets.of[CONVOY] : 0;
    Provinces conversions = options->conversions ? sets.of[CONVERT] : 0;
    Provinces illegal = board->field & ~(sets.of[HOLD] | sets.of[ADVANCE] | sets.of[SUPPORT] |
                                         sets.of[BESIEGE] | convoys | conversions);
    FOR_EACH_PROVINCE (unit, sets.of[ADVANCE])
        if (!may_advance(map, options, board, unit, given[unit])) illegal |= province_bit(unit);
    FOR_EACH_PROVINCE (unit, sets.of[SUPPORT])
        if (!may_support(board, unit, given[unit])) illegal |= province_bit(unit);
    FOR_EACH_PROVINCE (unit, convoys)
        if (!may_convoy(map, board, unit, given[unit])) illegal |= province_bit(unit);
    FOR_EACH_PROVINCE (unit, sets.of[BESIEGE])
        if (!may_besiege(board, unit, given[unit])) illegal |= province_bit(unit);
    FOR_EACH_PROVINCE (unit, conversions)
        if (!may_convert(map, board, unit, given[unit])) illegal |= province_bit(unit);
    return illegal;
}
