/* Moves the units as step 3 decided, then step 4: retreats. */
#include "games/machiavelli/rules/rules.h"

typedef struct Retreats {
    Turn *turn;
    Unit units[MAX_PROVINCES]; /* the dislodged, by the province that they began in */
    Provinces waiting;
    Provinces closed; /* by a clash */
} Retreats;

/* The coast on which a lifted unit would end its step, or COAST_OUT_OF_REACH. */
static inline int landing(const Retreats *retreats, int from, int to, int named) {
    Unit unit = retreats->units[from];
    const Map *map = retreats->turn->map;
    if (!provinces_has_at(&map->split, to) || unit.type == ARMY) return NO_COAST;
    return map_landing(map, from, unit.coast, to, named);
}

/* As board_lift and board_put would, but a set at a time. */
static void move_units(Turn *turn) {
    Board *board = &turn->board;
    const Movement *movement = &turn->movement;
    Provinces gone = movement->moved | movement->dislodged, landed_fleets = 0;
    int32_t ids[MAX_PROVINCES];
    uint8_t ways[MAX_PROVINCES];
    copy_bytes(ids, board->unit_id, sizeof ids);
    copy_bytes(ways, board->way, sizeof ways);
#pragma GCC unroll 8
    for (int power = 0; power < MAX_POWERS; power++) board->field_of[power] &= ~gone;
    FOR_EACH_PROVINCE (left, gone & ~movement->entered) board->field_power[left] = NO_POWER;
    FOR_EACH_PROVINCE (from, movement->moved) {
        Order order = turn->orders.field[from];
        int to = order.target, power = turn->commanders[from], coast = NO_COAST;
        UnitType type = ways[from] == ARMY ? ARMY : FLEET;
        landed_fleets |= province_bit_if(type == FLEET, to);
        if (provinces_has_at(&turn->map->split, to) && type == FLEET)
            coast = map_landing(turn->map, from, ways[from] - FLEET, to, order.coast);
        board->field_power[to] = (uint8_t)power;
        board->unit_id[to] = ids[from];
        board->way[to] = (uint8_t)(type + coast);
        board->field_of[power] |= province_bit(to);
    }
    board->field = (board->field & ~gone) | movement->entered;
    board->fleets = (board->fleets & ~gone) | landed_fleets;
}

static Provinces attacker_origin(const Movement *movement, int province) {
    return province_bit(movement->entered_from[province]) & ~movement->convoyed;
}

/* K-RET-2: the rule that closes a province to the unit, or NO_RULE if it is open. */
static int closure(const Retreats *retreats, int from, int to, int coast) {
    const Turn *turn = retreats->turn;
    Unit unit = retreats->units[from];
    if (!provinces_has_at(&turn->map->steps[unit.type + unit.coast][from], to) ||
        landing(retreats, from, to, coast) == COAST_OUT_OF_REACH)
        return K_RET_2_OUT_OF_REACH;
    if (provinces_has_at(&turn->board.field, to)) return K_RET_2_OCCUPIED;
    if (provinces_has(board_foreign_garrisons(&turn->board, unit.power), to))
        return K_RET_2_GARRISON;
    Provinces banned = attacker_origin(&turn->movement, from) | turn->movement.standoffs;
    if (turn->options->retreat_bans && provinces_has(banned, to)) return K_RET_2_BANNED;
    return provinces_has(retreats->closed, to) ? K_RET_4_NEXT : NO_RULE;
}

/* An index into the unit's list, or -1. */
static int first_open_entry(const Retreats *retreats, int from) {
    const RetreatList *list = &retreats->turn->moves.retreats[from];
    for (int i = 0; i < list->count; i++) {
        int rule = closure(retreats, from, list->provinces[i], list->coasts[i]);
        if (rule == NO_RULE) return i;
        turn_fire(retreats->turn, rule);
    }
    return -1;
}

static void perish(Retreats *retreats, int from, int event, MachRule rule) {
    Unit unit = retreats->units[from];
    retreats->waiting &= ~province_bit(from);
    TELL(retreats->turn, event, rule, unit.power, unit.type, from);
}

static void retreat(Retreats *retreats, int from, int to, int coast) {
    Turn *turn = retreats->turn;
    Unit unit = retreats->units[from];
    retreats->waiting &= ~province_bit(from);
    unit.coast = (uint8_t)landing(retreats, from, to, coast);
    board_put(&turn->board, to, unit);
    turn->retreated |= province_bit(to);
    turn_fire_if(turn, provinces_has(attacker_origin(&turn->movement, from), to), K_RET_3_ORIGIN);
    turn_fire_if(turn, provinces_has(turn->movement.standoffs, to), K_RET_3_STANDOFF);
    TELL(turn, EVENT_RETREAT, K_RET_1_RETREATED, unit.power, unit.type, from,
         place_field(to, unit.coast));
}

static void clash(Retreats *retreats, int from, int to) {
    Unit unit = retreats->units[from];
    TELL(retreats->turn, EVENT_RETREAT_CLASH, K_RET_4, unit.power, unit.type, from, to);
    if (retreats->turn->options->retreat_clash == RETREAT_CLASH_DISBAND)
        perish(retreats, from, EVENT_NO_RETREAT, K_RET_4_DISBAND);
}

/* K-RET-4 */
static void run_round(Retreats *retreats) {
    const RetreatList *lists = retreats->turn->moves.retreats;
    int entries[MAX_PROVINCES];
    Provinces once = 0, again = 0, claimed_by[MAX_POWERS] = {0};
    FOR_EACH_PROVINCE (from, retreats->waiting) {
        entries[from] = first_open_entry(retreats, from);
        if (entries[from] < 0) {
            perish(retreats, from, EVENT_NO_RETREAT, K_RET_1_NONE_OPEN);
            continue;
        }
        Provinces claim = province_bit(lists[from].provinces[entries[from]]);
        Provinces *own = &claimed_by[retreats->units[from].power];
        turn_fire_if(retreats->turn, (*own & claim) != 0, K_RET_4_OWN);
        again |= once & claim;
        once |= claim;
        *own |= claim;
    }
    FOR_EACH_PROVINCE (from, retreats->waiting) {
        int to = lists[from].provinces[entries[from]];
        if (provinces_has(again, to))
            clash(retreats, from, to);
        else
            retreat(retreats, from, to, lists[from].coasts[entries[from]]);
    }
    retreats->closed |= again;
}

/* A recruit has no list (K-REC-2); a bribed unit keeps its old power's (K-BRIBE-1). */
static bool has_list(Turn *turn, int from) {
    if (!provinces_has(turn->opened.field, from)) return false;
    if (turn->players) turn->players->list_retreats(turn->players, turn, from);
    return provinces_has(turn->moves.with_retreats, from) && turn->moves.retreats[from].count > 0;
}

void mach_move_and_retreat(Turn *turn) {
    Retreats retreats;
    retreats.turn = turn;
    retreats.waiting = turn->movement.dislodged;
    retreats.closed = turn->retreated = 0;
    FOR_EACH_PROVINCE (from, retreats.waiting)
        retreats.units[from] = board_field_unit(&turn->board, from);
    move_units(turn);
    FOR_EACH_PROVINCE (from, retreats.waiting)
        if (!has_list(turn, from)) perish(&retreats, from, EVENT_NO_RETREAT_LIST, K_RET_1_NO_LIST);
    while (retreats.waiting) run_round(&retreats);
}
