/* Random orders. Independent draws would almost never make a convoy, a ring or a second turn of
 * siege, so now and then the dice give several units one manoeuvre. */
#include "bots/machiavelli/random.h"

typedef struct Dice {
    const Map *map;
    const Board *board;
    Rng *rng;
    Orders *orders;
    Provinces idle; /* own field units with no order yet */
} Dice;

static bool one_in(Dice *dice, int odds) {
    return rng_below(dice->rng, odds) == 0;
}

static void give(Dice *dice, int unit, Order order) {
    dice->orders->field[unit] = order;
    dice->idle &= ~province_bit(unit);
}

static Provinces steps_of(const Dice *dice, int unit) {
    return board_steps(dice->map, dice->board, unit);
}

static Provinces fleets_at_sea(const Dice *dice) {
    return dice->board->fleets & dice->map->seas;
}

static Provinces armies_in_port(const Dice *dice) {
    return dice->board->field & ~dice->board->fleets & dice->map->ports;
}

/* Half of all supports and convoys state the destination they expect (K-ORD-8). */
static int stated_or_not(Dice *dice, int destination) {
    return one_in(dice, 2) ? destination : NO_PROVINCE;
}

static void try_convoy(Dice *dice) {
    Provinces armies = armies_in_port(dice) & dice->idle, fleets = fleets_at_sea(dice) & dice->idle;
    if (!armies || !fleets) return;
    int army = pick_province(dice->rng, armies);
    Provinces ports = mach_ports_linked(dice->map, army, fleets);
    if (!ports) return;
    int port = pick_province(dice->rng, ports);
    bool must_say_so = provinces_has(steps_of(dice, army), port);
    give(dice, army, order_advance(port, must_say_so || one_in(dice, 2)));
    FOR_EACH_PROVINCE (fleet, fleets) {
        give(dice, fleet, order_convoy(army, stated_or_not(dice, port)));
    }
}

/* Follows a random path through own units, and closes it if it comes back to its start. */
static void try_ring(Dice *dice) {
    int path[MAX_PROVINCES], length = 0;
    Provinces next = dice->idle, unvisited = dice->idle;
    while (next) {
        int unit = pick_province(dice->rng, next);
        path[length++] = unit;
        unvisited &= ~province_bit(unit);
        if (length >= 3 && provinces_has(steps_of(dice, unit), path[0])) {
            for (int i = 0; i < length; i++)
                give(dice, path[i], order_advance(path[(i + 1) % length], false));
            return;
        }
        next = steps_of(dice, unit) & unvisited;
    }
}

/* Most advances go where things happen: for a city that is not its own, or at a rival. */
static Order any_advance(Dice *dice, int unit) {
    Provinces steps = steps_of(dice, unit);
    int power = dice->board->field_power[unit];
    Provinces cities = steps & dice->map->cities & ~dice->board->owned_by[power];
    Provinces rivals = steps & dice->board->field & ~dice->board->field_of[power];
    Provinces busy = cities ? cities : rivals;
    if (!steps) return (Order){HOLD};
    return order_advance(pick_province(dice->rng, busy && !one_in(dice, 5) ? busy : steps), false);
}

/* Names a unit that stands in, or could step to, a province that the supporter can step to. */
static Order any_support(Dice *dice, int unit) {
    Provinces steps = steps_of(dice, unit), others = dice->board->field & ~province_bit(unit);
    Provinces near = others & dice->map->within_two_steps[ANY_BORDER][unit];
    if (!near) return any_advance(dice, unit);
    FOR_EACH_PROVINCE (other, near) {
        Order order = dice->orders->field[other];
        if (order.kind == ADVANCE && provinces_has(steps, order.target) && one_in(dice, 2))
            return order_support(other, stated_or_not(dice, order.target));
    }
    int named = pick_province(dice->rng, near);
    Provinces aims = steps & (steps_of(dice, named) | province_bit(named));
    int aim = aims ? pick_province(dice->rng, aims) : named;
    return order_support(named, stated_or_not(dice, aim));
}

/* A fleet offers passage to anybody's army; an army trusts anybody's fleets to carry it. */
static Order any_voyage(Dice *dice, int unit) {
    if (provinces_has(fleets_at_sea(dice), unit) && armies_in_port(dice)) {
        Provinces armies = armies_in_port(dice);
        Provinces ashore = armies & dice->map->steps[ANY_BORDER][unit];
        return order_convoy(pick_province(dice->rng, ashore ? ashore : armies), NO_PROVINCE);
    }
    Provinces ports = provinces_has(armies_in_port(dice), unit)
                          ? mach_ports_linked(dice->map, unit, fleets_at_sea(dice))
                          : 0;
    return ports ? order_advance(pick_province(dice->rng, ports), true) : any_advance(dice, unit);
}

static Order any_order(Dice *dice, int unit) {
    const Board *board = dice->board;
    Provinces walls = board_foreign_garrisons(board, board->field_power[unit]);
    if (provinces_has(walls, unit) && !one_in(dice, 6)) return order_besiege(unit);
    Provinces own_cities = board->owned_by[board->field_power[unit]] & dice->map->cities;
    bool faces_rival =
        steps_of(dice, unit) & board->field & ~board->field_of[board->field_power[unit]];
    if (provinces_has(own_cities, unit) && faces_rival && one_in(dice, 2)) return (Order){HOLD};
    int roll = rng_below(dice->rng, 16);
    if (roll < 1) return (Order){HOLD};
    if (roll < 3) return any_support(dice, unit);
    if (roll < 4) return any_voyage(dice, unit);
    if (roll < 5 && provinces_has(dice->map->ports, unit))
        return order_convert(board_field_type(board, unit) == ARMY ? FLEET : ARMY);
    return any_advance(dice, unit);
}

static Order careless_order(Dice *dice) {
    Order order = {.expected = NO_PROVINCE};
    order.kind = (uint8_t)rng_below(dice->rng, ORDER_KINDS);
    order.target = (uint8_t)rng_below(dice->rng, order.kind == CONVERT ? UNIT_TYPES
                                                                       : dice->map->province_count);
    order.via_convoy = order.kind == ADVANCE && one_in(dice, 4);
    return order;
}

void machbot_random_orders(const View *view, int power, int slips, Rng *rng, Orders *orders) {
    Dice dice = {view->map, view->board, rng, orders, view->board->field_of[power]};
    if (one_in(&dice, 5)) try_convoy(&dice);
    if (one_in(&dice, 6)) try_ring(&dice);
    while (dice.idle) {
        int unit = pick_province(rng, dice.idle);
        bool slip = slips && rng_chance(rng, slips);
        give(&dice, unit, slip ? careless_order(&dice) : any_order(&dice, unit));
    }
    FOR_EACH_PROVINCE (city, board_garrisons_of(view->board, power)) {
        if (one_in(&dice, 12)) orders->mustering |= province_bit(city);
    }
}

/* Any number of neighbours in any order, even none, and even those the unit cannot step to. */
void machbot_random_retreats(const View *view, int province, RetreatList *list) {
    Rng rng = rng_for(view->key, PURPOSE_RETREATS, view->board->turn, province);
    Provinces rest =
        view->map->steps[ANY_BORDER][province] | board_steps(view->map, view->board, province);
    while (rest && rng_below(&rng, 8)) {
        int entry = pick_province(&rng, rest);
        list->provinces[list->count++] = (uint8_t)entry;
        rest &= ~province_bit(entry);
    }
}
