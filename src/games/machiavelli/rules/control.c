/* Steps 5 to 7: sieges, conversions and control. */
#include "games/machiavelli/rules/rules.h"

static void press_siege(Turn *turn, int city) {
    Board *board = &turn->board;
    int count = board->siege[city] + 1, power = board->field_power[city];
    turn_fire(turn, count == 1 ? K_SIEGE_1 : K_SIEGE_2_CONTINUED);
    TELL(turn, EVENT_SIEGE, K_SIEGE_2, UNIT_FIELDS(board, city), count, turn->options->siege_turns);
    bool falls = count >= turn->options->siege_turns;
    board_set_siege(board, city, falls ? 0 : count);
    if (!falls) return;
    TELL(turn, EVENT_SIEGE_WON, K_SIEGE_3, power, city, board->owner[city]);
    board_lift(board, GARRISON_POST + city);
    board_set_owner(board, city, power);
    turn->taken |= province_bit(city);
}

/* K-SIEGE-4, K-KILL-3 */
static void neglect_siege(Turn *turn, int city) {
    bool is_dislodged = provinces_has(turn->movement.dislodged, city);
    if (!is_dislodged && bits_has(turn->slain, turn->commanders[city])) {
        turn_fire(turn, K_KILL_3_FROZEN);
        return;
    }
    TELL(turn, EVENT_SIEGE_LIFTED, is_dislodged ? K_SIEGE_4_DISLODGED : K_SIEGE_4_LAPSED, city);
    board_set_siege(&turn->board, city, 0);
}

/* A count clears whenever its besieger goes, and no unit both enters and besieges in a turn. So
 * the unit in a city with a count is always the stored besieger of K-SIEGE-1. */
void mach_press_sieges(Turn *turn) {
    const Board *board = &turn->board;
    Provinces besiegers = turn->ordered.of[BESIEGE] & ~turn->movement.dislodged & board->garrisons;
    FOR_EACH_PROVINCE (city, board->besieged & ~besiegers) neglect_siege(turn, city);
    FOR_EACH_PROVINCE (city, besiegers)
        if (board->field_power[city] != board->owner[city]) press_siege(turn, city);
}

static void convert(Turn *turn, int post, UnitType into, int coast, MachRule rule) {
    TELL(turn, EVENT_CONVERSION, rule, UNIT_FIELDS(&turn->board, post), into);
    Unit unit = board_lift(&turn->board, post);
    int fee = unit.type == GARRISON ? turn->options->conversion_price : 0;
    turn->board.ducats[unit.power] -= fee;
    if (fee) TELL(turn, EVENT_PAID_CONVERSION, K_CVT_1_PAID, unit.power, fee, post_province(post));
    turn_count_bargain(turn, into, turn->options->price[unit.type] + fee);
    unit.type = (uint8_t)into;
    unit.coast = (uint8_t)coast;
    board_put(&turn->board, post_province(post), unit);
}

/* K-CVT-1 */
void mach_convert(Turn *turn) {
    const Board *board = &turn->board;
    Provinces converting = turn->ordered.of[CONVERT];
    turn_fire_if(turn, (converting & turn->movement.dislodged) != 0, K_CVT_1_DISLODGED);
    FOR_EACH_PROVINCE (port, converting & ~turn->movement.dislodged) {
        UnitType into = turn->orders.field[port].target;
        int coast = map_new_coast(turn->map, into, port, turn->orders.field[port].coast);
        convert(turn, port, into, coast, into == FLEET ? K_CVT_1_FLEET : K_CVT_1_ARMY);
    }
    FOR_EACH_PROVINCE (city, turn->orders.mustering & board->garrisons) {
        if (provinces_has(board->field, city))
            TELL(turn, EVENT_FAILED_CONVERSION, K_CVT_1_BLOCKED, board->owner[city], city);
        else
            convert(turn, GARRISON_POST + city, ARMY, NO_COAST, K_CVT_1_GARRISON);
    }
}

static void take_province(Turn *turn, int province) {
    Board *board = &turn->board;
    int power = board->field_power[province], loser = board->owner[province];
    MachRule rule = loser == NO_POWER ? K_CTL_1_NEUTRAL : K_CTL_1_ENEMY;
    TELL(turn, loser == NO_POWER ? EVENT_OCCUPATION : EVENT_CONQUEST, rule, power, province, loser);
    board_set_owner(board, province, power);
}

/* K-CTL-1 */
void mach_take_control(Turn *turn) {
    const Board *board = &turn->board;
    Provinces abroad = 0;
    for (int power = 0; power < MAX_POWERS; power++)
        abroad |= board->field_of[power] & ~board->owned_by[power];
    Provinces taken = abroad & turn->map->ground & ~board->garrisons;
    if (!mach_control_passes(turn->options, board->turn)) {
        turn_fire_if(turn, taken != 0, K_CTL_1_WAITS);
        taken = 0;
    }
    FOR_EACH_PROVINCE (province, taken) take_province(turn, province);
    turn->taken |= taken;
    Provinces left = turn->movement.moved & turn->map->ground & ~board->field & ~board->garrisons;
    turn_fire_if(turn, (abroad & board->garrisons) != 0, K_UNIT_4);
    turn_fire_if(turn, (taken & turn->retreated) != 0, K_CTL_1_RETREAT);
    turn_fire_if(turn, (left & ~board->owned_by[NO_POWER]) != 0, K_CTL_2);
}

void mach_garrison_captures(Turn *turn) {
    Board *board = &turn->board;
    if (!turn->options->capture_garrison) return;
    FOR_EACH_PROVINCE (city, turn->taken & turn->map->cities & ~board->owned_by[NO_POWER]) {
        TELL(turn, EVENT_FREE_GARRISON, K_CTL_2_FREE_GARRISON, board->owner[city], city);
        board_raise(board, city, board->owner[city], GARRISON, NO_COAST);
    }
}
