/* Moves the units as step 3 decided, then step 4: retreats. */
#include "games/machiavelli/rules/rules.h"

typedef struct Rout {
    Turn *turn;
    Unit units[MAX_PROVINCES]; /* lifted off the board, by the province that they began in */
    Provinces waiting;
    Provinces closed; /* by a clash */
} Rout;

/* As board_lift and board_put would, but a set at a time. */
static void move_units(Rout *rout) {
    Turn *turn = rout->turn;
    Board *board = &turn->board;
    Provinces gone = turn->movement.moved | turn->movement.dislodged;
    Provinces landed_fleets = 0;
    FOR_EACH_PROVINCE (from, gone) {
        rout->units[from] =
            (Unit){board->unit_id[from], board->field_power[from], board_field_type(board, from)};
        board->field_power[from] = NO_POWER;
    }
    for (int power = 0; power < MAX_POWERS; power++) board->field_of[power] &= ~gone;
    FOR_EACH_PROVINCE (from, turn->movement.moved) {
        int to = turn->orders.field[from].target;
        Unit unit = rout->units[from];
        board->unit_id[to] = unit.id;
        board->field_power[to] = unit.power;
        board->field_of[unit.power] |= province_bit(to);
        landed_fleets |= province_bit_if(unit.type == FLEET, to);
    }
    board->field = (board->field & ~gone) | turn->movement.entered;
    board->fleets = (board->fleets & ~gone) | landed_fleets;
}

static Provinces attacker_origin(const Movement *movement, int province) {
    return province_bit(movement->entered_from[province]) & ~movement->convoyed;
}

/* K-RET-2: the rule that closes a province to the unit, or NO_RULE if it is open. */
static int closure(const Rout *rout, int from, int to) {
    const Turn *turn = rout->turn;
    Unit unit = rout->units[from];
    if (!provinces_has_at(&turn->map->steps[unit.type][from], to)) return K_RET_2_OUT_OF_REACH;
    if (provinces_has_at(&turn->board.field, to)) return K_RET_2_OCCUPIED;
    if (provinces_has(board_foreign_garrisons(&turn->board, unit.power), to))
        return K_RET_2_GARRISON;
    Provinces banned = attacker_origin(&turn->movement, from) | turn->movement.standoffs;
    if (turn->options->retreat_bans && provinces_has(banned, to)) return K_RET_2_BANNED;
    return provinces_has(rout->closed, to) ? K_RET_4_NEXT : NO_RULE;
}

static int first_open_entry(const Rout *rout, int from) {
    const RetreatList *list = &rout->turn->moves.retreats[from];
    for (int i = 0; i < list->count; i++) {
        int rule = closure(rout, from, list->provinces[i]);
        if (rule == NO_RULE) return list->provinces[i];
        turn_fire(rout->turn, rule);
    }
    return NO_PROVINCE;
}

static void perish(Rout *rout, int from, int event, MachRule rule) {
    Unit unit = rout->units[from];
    rout->waiting &= ~province_bit(from);
    TELL(rout->turn, event, rule, unit.power, unit.type, from);
}

static void retreat(Rout *rout, int from, int to) {
    Turn *turn = rout->turn;
    Unit unit = rout->units[from];
    rout->waiting &= ~province_bit(from);
    board_put(&turn->board, to, unit);
    turn->retreated |= province_bit(to);
    turn_fire_if(turn, provinces_has(attacker_origin(&turn->movement, from), to), K_RET_3_ORIGIN);
    turn_fire_if(turn, provinces_has(turn->movement.standoffs, to), K_RET_3_STANDOFF);
    TELL(turn, EVENT_RETREAT, K_RET_1_RETREATED, unit.power, unit.type, from, to);
}

static void clash(Rout *rout, int from, int to) {
    Unit unit = rout->units[from];
    TELL(rout->turn, EVENT_RETREAT_CLASH, K_RET_4, unit.power, unit.type, from, to);
    if (rout->turn->options->retreat_clash == RETREAT_CLASH_DISBAND)
        perish(rout, from, EVENT_NO_RETREAT, K_RET_4_DISBAND);
}

/* K-RET-4 */
static void run_round(Rout *rout) {
    uint8_t claims[MAX_PROVINCES];
    Provinces once = 0, again = 0;
    FOR_EACH_PROVINCE (from, rout->waiting) {
        claims[from] = (uint8_t)first_open_entry(rout, from);
        if (claims[from] == NO_PROVINCE) {
            perish(rout, from, EVENT_NO_RETREAT, K_RET_1_NONE_OPEN);
            continue;
        }
        again |= once & province_bit(claims[from]);
        once |= province_bit(claims[from]);
    }
    FOR_EACH_PROVINCE (from, rout->waiting) {
        if (provinces_has(again, claims[from]))
            clash(rout, from, claims[from]);
        else
            retreat(rout, from, claims[from]);
    }
    rout->closed |= again;
}

/* A recruit has no list (K-REC-2); a bribed unit keeps its old power's (K-BRIBE-1). */
static bool has_list(Turn *turn, int from) {
    if (!provinces_has(turn->opened.field, from)) return false;
    if (turn->players) turn->players->list_retreats(turn->players, turn, from);
    return provinces_has(turn->moves.with_retreats, from) && turn->moves.retreats[from].count > 0;
}

void mach_move_and_retreat(Turn *turn) {
    Rout rout;
    rout.turn = turn;
    rout.waiting = turn->movement.dislodged;
    rout.closed = turn->retreated = 0;
    move_units(&rout);
    FOR_EACH_PROVINCE (from, rout.waiting)
        if (!has_list(turn, from)) perish(&rout, from, EVENT_NO_RETREAT_LIST, K_RET_1_NO_LIST);
    while (rout.waiting) run_round(&rout);
}
