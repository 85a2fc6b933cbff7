/* The `random` bot, which is the floor of the skill ladder and the audits' main explorer.
 * Independent draws would almost never make a convoy, a ring or a second turn of siege, so now and
 * then the dice give several units one manoeuvre. What it draws never hangs on whether the rules
 * allow the item, so a rule that is off and one that is priced out of reach give the same games. */
#include "bots/machiavelli/random.h"

#include <stdlib.h>

typedef struct Dice {
    const Map *map;
    const Options *options;
    const Board *board;
    Rng *rng;
    Orders *orders;
    Provinces idle; /* own field units with no order yet */
} Dice;

static bool one_in(Dice *dice, int odds) {
    return rng_below(dice->rng, odds) == 0;
}

/* One of a port's coasts; or if it `may_forget`, sometimes none. */
static int any_coast(Rng *rng, const Map *map, int port, bool may_forget) {
    int count = map->coasts[port].count;
    return count ? rng_below(rng, count + may_forget) + !may_forget : NO_COAST;
}

static void give(Dice *dice, int unit, Order order) {
    dice->orders->field[unit] = order;
    dice->idle &= ~province_bit(unit);
}

static Order step_to(Dice *dice, int unit, int to) {
    const Board *board = dice->board;
    unsigned coasts = board_field_type(board, unit) == FLEET
                          ? map_landings(dice->map, unit, board_coast(board, unit), to)
                          : 0;
    return order_advance(to, coasts ? 1 + rng_pick(dice->rng, coasts) : NO_COAST);
}

static Provinces steps_of(const Dice *dice, int unit) {
    return board_steps(dice->map, dice->board, unit);
}

static Provinces fleets_at_sea(const Dice *dice) {
    return dice->options->convoys ? dice->board->fleets & dice->map->waters : 0;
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
    int army = provinces_pick(dice->rng, armies);
    Provinces ports = mach_ports_linked(dice->map, army, fleets);
    if (!ports) return;
    int port = provinces_pick(dice->rng, ports);
    bool must_say_so = provinces_has(steps_of(dice, army), port);
    give(dice, army,
         must_say_so || one_in(dice, 2) ? order_sail(port) : order_advance(port, NO_COAST));
    FOR_EACH_PROVINCE (fleet, fleets) {
        give(dice, fleet, order_convoy(army, stated_or_not(dice, port)));
    }
}

/* Follows a random path through own units, and closes it if it comes back to its start. */
static void try_ring(Dice *dice) {
    int path[MAX_PROVINCES], length = 0;
    Provinces next = dice->idle, unvisited = dice->idle;
    while (next) {
        int unit = provinces_pick(dice->rng, next);
        path[length++] = unit;
        unvisited &= ~province_bit(unit);
        if (length >= 3 && provinces_has(steps_of(dice, unit), path[0])) {
            for (int i = 0; i < length; i++)
                give(dice, path[i], step_to(dice, path[i], path[(i + 1) % length]));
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
    return step_to(dice, unit, provinces_pick(dice->rng, busy && !one_in(dice, 5) ? busy : steps));
}

/* Names a unit that stands in, or could step to, a province that the supporter can step to. */
static Order any_support(Dice *dice, int unit) {
    Provinces steps = steps_of(dice, unit), others = dice->board->field & ~province_bit(unit);
    Provinces near = steps;
    FOR_EACH_PROVINCE (next, steps) near |= dice->map->steps[ANY_BORDER][next];
    near &= others;
    if (!near) return any_advance(dice, unit);
    FOR_EACH_PROVINCE (other, near) {
        Order order = dice->orders->field[other];
        if (order.kind == ADVANCE && provinces_has(steps, order.target) && one_in(dice, 2))
            return order_support(other, stated_or_not(dice, order.target));
    }
    int named = provinces_pick(dice->rng, near);
    Provinces aims = steps & (steps_of(dice, named) | province_bit(named));
    int aim = aims ? provinces_pick(dice->rng, aims) : named;
    return order_support(named, stated_or_not(dice, aim));
}

/* A fleet offers passage to anybody's army; an army trusts anybody's fleets to carry it. */
static Order any_voyage(Dice *dice, int unit) {
    if (provinces_has(fleets_at_sea(dice), unit) && armies_in_port(dice)) {
        Provinces armies = armies_in_port(dice);
        Provinces ashore = armies & dice->map->steps[BY_CONVOY][unit];
        return order_convoy(provinces_pick(dice->rng, ashore ? ashore : armies), NO_PROVINCE);
    }
    Provinces ports = provinces_has(armies_in_port(dice), unit)
                          ? mach_ports_linked(dice->map, unit, fleets_at_sea(dice))
                          : 0;
    return ports ? order_sail(provinces_pick(dice->rng, ports)) : any_advance(dice, unit);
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
    if (roll < 5 && provinces_has(dice->map->ports, unit) && dice->options->conversions)
        return board_field_type(board, unit) == FLEET
                   ? order_convert(ARMY, NO_COAST)
                   : order_convert(FLEET, any_coast(dice->rng, dice->map, unit, false));
    return any_advance(dice, unit);
}

static Order careless_order(Dice *dice, int unit) {
    Order order = {.expected = NO_PROVINCE};
    order.kind = (uint8_t)rng_below(dice->rng, ORDER_KINDS);
    order.target = (uint8_t)rng_below(dice->rng, order.kind == CONVERT ? UNIT_TYPES
                                                                       : dice->map->province_count);
    order.via_convoy = order.kind == ADVANCE && one_in(dice, 4);
    if (order.kind != SUPPORT && order.kind != CONVOY)
        order.coast = (uint8_t)(order.via_convoy
                                    ? NO_COAST
                                    : any_coast(dice->rng, dice->map,
                                                order.kind == CONVERT ? unit : order.target, true));
    return order;
}

static void draw_orders(const View *view, int power, int slips, Rng *rng, Orders *orders) {
    Dice dice = {view->map, view->options, view->board, rng, orders, view->board->field_of[power]};
    if (one_in(&dice, 5)) try_convoy(&dice);
    if (one_in(&dice, 6)) try_ring(&dice);
    while (dice.idle) {
        int unit = provinces_pick(rng, dice.idle);
        bool slip = slips && rng_chance(rng, slips);
        give(&dice, unit, slip ? careless_order(&dice, unit) : any_order(&dice, unit));
    }
}

/* Gives the ducats that are left. */
static int draw_musters(const View *view, int power, int slips, Rng *rng, Orders *orders) {
    const Options *options = view->options;
    int funds = view->board->ducats[power];
    FOR_EACH_PROVINCE (city, board_garrisons_of(view->board, power)) {
        bool is_legal = options->conversions &&
                        (!options->conversion_price || options->conversion_price <= funds);
        if (rng_below(rng, 12) || (!is_legal && !slips)) continue;
        orders->mustering |= province_bit(city);
        if (is_legal && options->funds_check == FUNDS_CUMULATIVE)
            funds -= options->conversion_price;
    }
    return funds;
}

/* Any number of neighbours in any order, even none, and even those the unit cannot step to. */
void machbot_random_retreats(const View *view, int province, RetreatList *list) {
    Rng rng = rng_for(view->key, PURPOSE_RETREATS, view->board->turn, province);
    Provinces rest =
        view->map->steps[ANY_BORDER][province] | board_steps(view->map, view->board, province);
    while (rest && rng_below(&rng, 8)) {
        int entry = provinces_pick(&rng, rest);
        retreats_add(list, entry, any_coast(&rng, view->map, entry, true));
        rest &= ~province_bit(entry);
    }
}

/* Spending. */

enum { MOST_ITEMS = 8, LARGEST_GIFT = 6 };

static int any_unit(Rng *rng, Provinces field, Provinces garrisons) {
    int in_field = provinces_count(field), count = in_field + provinces_count(garrisons);
    if (!count) return NO_POST;
    int rank = rng_below(rng, count);
    return rank < in_field ? provinces_select(field, rank)
                           : GARRISON_POST + provinces_select(garrisons, rank - in_field);
}

static bool aim_at_power(Rng *rng, Powers powers, int amount, Item *item) {
    if (!powers) return false;
    item->target = (uint8_t)rng_pick(rng, powers);
    item->amount = amount;
    return true;
}

static bool aim_at_province(Rng *rng, Provinces provinces, Item *item) {
    if (!provinces) return false;
    item->target = (uint8_t)provinces_pick(rng, provinces);
    return true;
}

static bool aim_at_unit(Rng *rng, const Board *board, int power, Item *item) {
    int post = any_unit(rng, board->field & ~board->field_of[power],
                        board_foreign_garrisons(board, power));
    item->target = (uint8_t)post;
    return post != NO_POST;
}

static Provinces relievable(const View *view) {
    Season season = mach_season(view->options, view->board->turn);
    return season == AUTUMN ? view->map->ground : season == SPRING ? view->board->famine : 0;
}

/* Fills in an item of its kind that the rules allow on this board. False if there is none. */
static bool aim(const View *view, int power, Rng *rng, Item *item) {
    const Board *board = view->board;
    Powers rivals = board->alive & ~bit(power);
    switch (item->kind) {
    case TRANSFER: return aim_at_power(rng, rivals, 1 + rng_below(rng, LARGEST_GIFT), item);
    case ASSASSINATION:
        return aim_at_power(rng, rivals & board->tokens[power],
                            view->options->assassination_price * (1 + rng_below(rng, MOST_FACES)),
                            item) &&
               view->options->assassination;
    case BRIBE: return aim_at_unit(rng, board, power, item) && view->options->bribes;
    case RELIEF: return aim_at_province(rng, relievable(view), item);
    default:
        item->type = (uint8_t)rng_below(rng, UNIT_TYPES);
        if (!aim_at_province(rng, mach_recruiting_places(view->map, board, power, item->type),
                             item))
            return false;
        if (item->type == FLEET)
            item->coast = (uint8_t)any_coast(rng, view->map, item->target, false);
        return true;
    }
}

static void aim_carelessly(const View *view, Rng *rng, Item *item) {
    bool at_power = item->kind == TRANSFER || item->kind == ASSASSINATION;
    item->target =
        (uint8_t)rng_below(rng, at_power ? view->map->power_count : view->map->province_count);
    if (item->kind == BRIBE && rng_below(rng, 2)) item->target += GARRISON_POST;
    if (item->kind == RECRUITMENT) item->type = (uint8_t)rng_below(rng, UNIT_TYPES);
    if (at_power) item->amount = 3 * rng_below(rng, 8);
}

static bool is_listed(const Spending *spending, Item item) {
    for (int i = 0; i < spending->count; i++)
        if (spending->items[i].kind == item.kind && spending->items[i].target == item.target)
            return true;
    return false;
}

static void draw_spending(const View *view, int power, int slips, int funds, Rng *rng,
                          Spending *spending) {
    for (int tries = rng_below(rng, MOST_ITEMS + 1); tries > 0; tries--) {
        /* Most draws recruit, or the board would soon be empty. */
        int roll = rng_below(rng, 16 * RECRUITMENT);
        Item item = {.kind = (uint8_t)(roll < RECRUITMENT ? roll : RECRUITMENT)};
        if (slips && rng_chance(rng, slips)) {
            aim_carelessly(view, rng, &item);
            spending_add(spending, item);
        } else if (aim(view, power, rng, &item) && !is_listed(spending, item) &&
                   mach_item_price(view->options, item) <= funds) {
            spending_add(spending, item);
            if (view->options->funds_check == FUNDS_CUMULATIVE)
                funds -= mach_item_price(view->options, item);
        }
    }
}

/* Half the time it has no preference of its own (K-UPK-1). */
int machbot_random_disband(const View *view, int power) {
    const Board *board = view->board;
    Provinces field = board->field_of[power], garrisons = board_garrisons_of(board, power);
    RngKey key = rng_fold(view->key, (uint64_t)provinces_count(field) + provinces_count(garrisons));
    Rng rng = rng_for(&key, PURPOSE_DISBANDING, board->turn, power);
    return rng_below(&rng, 2) ? any_unit(&rng, field, garrisons) : NO_POST;
}

void machbot_random_turn(const View *view, int power, int slips, Submission *submission) {
    Rng rng = rng_for(view->key, PURPOSE_RANDOM_MOVES, view->board->turn, power);
    draw_orders(view, power, slips, &rng, &submission->orders);
    if (!has_money(view->options) && !slips) return;
    int funds = draw_musters(view, power, slips, &rng, &submission->orders);
    draw_spending(view, power, slips, funds, &rng, &submission->spending);
}

/* Now and then it asks for one too few, and so waives a build or leaves a removal to the rules. */
void machbot_random_adjustments(const View *view, int power, int slips, Adjustments *list) {
    const Map *map = view->map;
    Rng rng = rng_for(view->key, PURPOSE_ADJUSTMENTS, view->board->turn, power);
    int spare = mach_spare_centres(map, view->board, power);
    Provinces places = spare > 0 ? mach_building_places(view->options, view->board, power)
                                 : view->board->field_of[power];
    for (int count = abs(spare) - (rng_below(&rng, 5) == 0); count > 0 && places; count--) {
        bool slips_up = slips && rng_chance(&rng, slips);
        int place = provinces_pick(&rng, slips_up ? map->all : places);
        UnitType type =
            rng_below(&rng, 2) && (slips_up || provinces_has(map->ports, place)) ? FLEET : ARMY;
        int coast = type == FLEET ? any_coast(&rng, map, place, slips_up) : NO_COAST;
        bool builds = slips_up ? rng_below(&rng, 2) : spare > 0;
        adjustments_add(
            list, (Adjustment){builds, .type = (uint8_t)type, (uint8_t)place, (uint8_t)coast});
        places &= ~province_bit(place);
    }
}
