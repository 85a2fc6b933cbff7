/* Follows every unit, by its id, from the writing of orders to the end of the turn. */
#include "games/machiavelli/audit/audit.h"

static bool holds_id(const Board *board, int post, int32_t id) {
    return board_has_unit(board, post) && board->unit_id[post] == id;
}

static int find_in_field(const Board *board, int32_t id) {
    FOR_EACH_PROVINCE (province, board->field)
        if (board->unit_id[province] == id) return province;
    return NO_POST;
}

static bool is_on_another_list(const Turn *turn, int from, int to) {
    FOR_EACH_PROVINCE (other,
                       turn->movement.dislodged & turn->moves.with_retreats & ~province_bit(from))
        if (memchr(turn->moves.retreats[other].provinces, to,
                   (size_t)turn->moves.retreats[other].count))
            return true;
    return false;
}

/* The way of the unit from `from` after a step to `to`, or -1 if it has no one coast there. */
static int way_after_step(const Turn *turn, int from, int to, int named) {
    int found = 0, way = -1;
    if (turn->opened.way[from] == ARMY) return ARMY;
    if (!turn->map->coasts[to].count) return FLEET;
    for (int coast = 1; coast <= turn->map->coasts[to].count; coast++)
        if ((coast == named || !named) && mach_can_land(turn, from, to, coast))
            found++, way = FLEET + coast;
    return found == 1 ? way : -1;
}

/* Whether the end of the turn shows that no unit and no ban kept the unit out of this province. */
static bool looks_open(const Turn *turn, int from, int to) {
    const Board *opened = &turn->opened;
    Provinces taken =
        settled_board(turn)->field | opened->garrisons | settled_board(turn)->garrisons;
    if (turn->options->retreat_bans)
        taken |= turn->movement.standoffs | province_bit(turn->movement.entered_from[from]);
    return settled_board(turn)->alive == opened->alive &&
           provinces_has(turn->map->steps[opened->way[from]][from] & ~taken, to);
}

static bool check_retreat(const Check *check, int from, int end) {
    const Turn *turn = check->turn;
    const RetreatList *list = &turn->moves.retreats[from];
    int count = provinces_has(turn->moves.with_retreats, from) ? list->count : 0, entry = 0;
    bool clash_destroys = turn->options->retreat_clash == RETREAT_CLASH_DISBAND;
    for (; entry < count; entry++) {
        int way = way_after_step(turn, from, list->provinces[entry], list->coasts[entry]);
        if (way < 0) continue;
        if (list->provinces[entry] == end && settled_board(turn)->way[end] == way) break;
        bool may_clash = is_on_another_list(turn, from, list->provinces[entry]);
        if (may_clash && clash_destroys && end == NO_POST) return true;
        if ((!may_clash || clash_destroys) && looks_open(turn, from, list->provinces[entry]))
            return mach_fault_at(check, INV_RETREATS, from, "its unit passed over an open retreat");
    }
    if (end == NO_POST) return true;
    const Board *board = settled_board(turn);
    int attacker = turn->movement.entered_from[from];
    bool is_banned = turn->options->retreat_bans &&
                     (provinces_has(turn->movement.standoffs, end) ||
                      (end == attacker && !provinces_has(turn->movement.convoyed, attacker)));
    bool is_barred = is_banned || (provinces_has(board->garrisons, end) &&
                                   board->owner[end] != board->field_power[end]);
    return (entry < count && !is_barred &&
            provinces_has(turn->map->steps[turn->opened.way[from]][from], end)) ||
           mach_fault_at(check, INV_RETREATS, from, "its unit retreated where it could not");
}

/* A unit's power after step 2: that of its only briber, if it had one. */
static int paymaster(const Turn *turn, Provinces bribed, int post) {
    Powers bribers =
        provinces_has(bribed, post_province(post)) ? mach_buyers(turn, BRIBE, post) : 0;
    return bits_count(bribers) == 1 ? bits_first(bribers) : board_unit_power(&turn->opened, post);
}

typedef struct Census {
    Provinces bribed;  /* where a bribe was paid for either unit */
    int accounted_for; /* the units on the board at the end that have a cause to be there */
} Census;

static bool check_field_unit(const Check *check, Census *census, int from) {
    const Turn *turn = check->turn;
    const Board *board = settled_board(turn);
    Order order = turn->orders.field[from];
    int power = paymaster(turn, census->bribed, from), id = turn->opened.unit_id[from];
    bool is_dislodged = provinces_has(turn->movement.dislodged, from);
    int end = is_dislodged                                ? find_in_field(board, id)
              : provinces_has(turn->movement.moved, from) ? order.target
                                                          : from;
    if (turn->commanders[from] != power)
        return mach_fault_at(check, INV_UNITS, from, "its unit obeyed the wrong power");
    if (!bits_has(board->alive, power)) return true;
    if (is_dislodged && !check_retreat(check, from, end)) return false;
    if (end == NO_POST) return true;
    bool is_fleet =
        provinces_has(turn->opened.fleets, from) != (order.kind == CONVERT && !is_dislodged);
    int way = turn->opened.way[from];
    if (end != from)
        way = is_dislodged ? board->way[end] : way_after_step(turn, from, end, order.coast);
    if (is_fleet != (way != ARMY))
        way = is_fleet ? FLEET + (turn->map->coasts[end].count ? order.coast : 0) : ARMY;
    census->accounted_for++;
    return (holds_id(board, end, id) && board->way[end] == way &&
            board->field_power[end] == power && provinces_has(board->fleets, end) == is_fleet) ||
           mach_fault_at(check, INV_UNITS, from, "its unit did not end where and as it should");
}

static bool check_garrison(const Check *check, Census *census, int city) {
    const Turn *turn = check->turn;
    const Board *board = &turn->board, *opened = &turn->opened;
    int post = GARRISON_POST + city, id = opened->unit_id[post],
        power = paymaster(turn, census->bribed, post);
    bool is_shaken = bits_has(turn->slain, opened->owner[city]),
         is_bought = power != opened->owner[city];
    bool is_besieged = provinces_has(opened->field & ~turn->movement.dislodged, city) &&
                       turn->orders.field[city].kind == BESIEGE && turn->commanders[city] != power;
    bool falls =
        (is_shaken && opened->siege[city]) ||
        (is_besieged && (is_bought ? 0 : opened->siege[city]) + 1 >= turn->options->siege_turns);
    bool may_muster =
        provinces_has(turn->moves.orders.mustering & ~turn->illegal_garrisons, city) &&
        power != NO_POWER && !is_shaken && !is_bought;
    bool has_mustered = holds_id(board, city, id), remains = holds_id(board, post, id);
    census->accounted_for += has_mustered || remains;
    bool is_right = !has_mustered && !remains;
    if (!falls && (power == NO_POWER || bits_has(board->alive, power)))
        is_right = has_mustered ? may_muster && board->field_power[city] == power &&
                                      !provinces_has(board->fleets, city)
                                : remains && board->owner[city] == power &&
                                      (!may_muster || provinces_has(board->field, city) ||
                                       board->alive != opened->alive);
    return is_right ||
           mach_fault_at(check, INV_UNITS, city, "its garrison did not end as it should");
}

/* A recruit is lost at once only to an attack, a one-turn siege or its power's third strike. */
static bool check_recruit(const Check *check, Census *census, int power, Item item, int32_t id) {
    const Turn *turn = check->turn;
    const Board *board = settled_board(turn);
    bool is_garrison = item.type == GARRISON;
    int post = item.target + (is_garrison ? GARRISON_POST : 0);
    bool is_lost =
        !bits_has(board->alive, power) ||
        (is_garrison ? turn->options->siege_turns == 1 && provinces_has(turn->taken, item.target)
                     : provinces_has(turn->movement.dislodged, item.target));
    bool is_there = holds_id(board, post, id) && board_unit_power(board, post) == power &&
                    board_unit_type(board, post) == item.type;
    bool had_place =
        provinces_has(turn->map->cities & ~settled_board(turn)->famine, item.target) &&
        (turn->opened.owner[item.target] == power || provinces_has(census->bribed, item.target));
    census->accounted_for += is_there;
    return (id >= turn->opened.next_id && had_place && is_there != is_lost) ||
           mach_fault_at(check, INV_UNITS, item.target,
                         "a recruit is missing, or should not be there");
}

static Provinces bribed_provinces(const Turn *turn) {
    Provinces bribed = 0;
    FOR_EACH_BIT (power, turn->opened.alive)
        for (int i = 0; i < turn->moves.spending[power].count; i++) {
            Item item = turn->moves.spending[power].items[i];
            if (item.kind == BRIBE && turn->receipts[power][i])
                bribed |= province_bit(post_province(item.target));
        }
    return bribed;
}

bool mach_check_units(const Check *check) {
    const Turn *turn = check->turn;
    const Board *board = settled_board(turn);
    Census census = {bribed_provinces(turn), 0};
    FOR_EACH_PROVINCE (unit, turn->opened.field)
        if (!check_field_unit(check, &census, unit)) return false;
    FOR_EACH_PROVINCE (city, turn->opened.garrisons)
        if (!check_garrison(check, &census, city)) return false;
    FOR_EACH_BIT (power, turn->opened.alive)
        for (int i = 0; i < turn->moves.spending[power].count; i++) {
            Item item = turn->moves.spending[power].items[i];
            int32_t id = turn->receipts[power][i];
            if (item.kind == RECRUITMENT && id && !check_recruit(check, &census, power, item, id))
                return false;
        }
    if (turn->options->capture_garrison)
        census.accounted_for += provinces_count(turn->taken & board->garrisons);
    return census.accounted_for ==
               provinces_count(board->field) + provinces_count(board->garrisons) ||
           mach_fault_of(check, INV_UNITS, NO_POWER, "a unit came from nowhere");
}
