/* The order of a turn (K-CAL-2), with its first step, which validates orders, and the smells that
 * can be read off its end. */
#include "games/machiavelli/rules/rules.h"

static const uint8_t parents[MACH_RULE_COUNT] = {
#define RULE(name, ...) name,
#define SPECIAL(rule, ...) rule,
#define SMELL(name, ...) name,
#include "games/machiavelli/rules.def"
};

void mach_fire_parents(RuleBits *fired) {
    for (int word = 0; word < RULE_WORDS; word++)
        FOR_EACH_BIT (index, fired->words[word]) rule_fire(fired, parents[64 * word + index]);
}

void mach_clear_moves(Moves *moves) {
    moves->famine = moves->misordered_garrisons = moves->with_retreats = 0;
    moves->plague = NO_PROVINCE;
    moves->disband_count = moves->adjustments.count = 0;
    moves->idle = 0;
    fill_bytes(&moves->orders, 0, sizeof moves->orders);
    for (int power = 0; power < MAX_POWERS; power++) moves->spending[power].count = 0;
}

int mach_next_by_id(const Board *board, Provinces field, Provinces garrisons, int32_t after) {
    int next = NO_POST;
    for (int first = 0; first < MAX_POSTS; first += GARRISON_POST)
        FOR_EACH_PROVINCE (province, first ? garrisons : field) {
            int32_t id = board->unit_id[first + province];
            if (id > after && (next == NO_POST || id < board->unit_id[next]))
                next = first + province;
        }
    return next;
}

/* Sets aside the price of each garrison's conversion, the oldest garrison's first. Gives those
 * that cannot be paid for. */
static Provinces price_conversions(Turn *turn) {
    const Board *board = &turn->board;
    int price = turn->options->conversion_price;
    Provinces unpaid = 0;
    for (Provinces rest = price ? turn->orders.mustering : 0; rest;) {
        int city = post_province(mach_next_by_id(board, 0, rest, 0)), power = board->owner[city];
        rest &= ~province_bit(city);
        if (price > board->ducats[power] - turn->set_aside[power])
            unpaid |= province_bit(city);
        else if (turn->options->funds_check == FUNDS_CUMULATIVE)
            turn->set_aside[power] += price;
    }
    turn_fire_if(turn, unpaid != 0, K_CVT_1_UNPAID);
    return unpaid;
}

static void validate_garrisons(Turn *turn) {
    Provinces garrisons = turn->board.garrisons & ~turn->board.owned_by[NO_POWER];
    memset(turn->set_aside, 0, sizeof turn->set_aside);
    turn->orders.mustering &= garrisons;
    Provinces refused =
        turn->options->conversions ? price_conversions(turn) : turn->orders.mustering;
    turn->orders.mustering &= ~refused;
    turn->illegal_garrisons = (turn->moves.misordered_garrisons & garrisons) | refused;
}

/* Whether an illegal order was a fleet's step with a doubtful or a wrong coast. */
static bool misses_coast(const Turn *turn, int unit) {
    Order order = turn->orders.field[unit];
    return order.kind == ADVANCE && !order.via_convoy &&
           board_can_step(turn->map, &turn->board, unit, order.target);
}

/* K-ORD-7 */
static void validate_orders(Turn *turn) {
    const Board *board = &turn->board;
    copy_bytes(&turn->orders, &turn->moves.orders, sizeof turn->orders);
    validate_garrisons(turn);
    turn->illegal = mach_illegal_orders(turn->map, turn->options, board, &turn->orders);
    FOR_EACH_PROVINCE (unit, turn->illegal) {
        turn_fire_if(turn, misses_coast(turn, unit), K_ORD_7_COAST);
        turn->orders.field[unit] = (Order){HOLD};
        TELL(turn, EVENT_ILLEGAL_ORDER, K_ORD_7, UNIT_FIELDS(board, unit));
    }
    FOR_EACH_PROVINCE (city, turn->illegal_garrisons)
        TELL(turn, EVENT_ILLEGAL_ORDER, K_ORD_7, UNIT_FIELDS(board, GARRISON_POST + city));
}

static void adjudicate(Turn *turn) {
    turn->ordered = order_sets(&turn->orders, turn->board.field);
    memcpy(turn->commanders, turn->board.field_power, sizeof turn->commanders);
    mach_adjudicate(turn->map, turn->options, &turn->board, &turn->orders, &turn->movement);
    mach_note_movement(turn);
}

static void note_smells(Turn *turn) {
    Board *board = &turn->board;
    Provinces changed = 0;
    bool has_debt = false;
    for (int power = 0; power < MAX_POWERS; power++) {
        changed |= board->owned_by[power] ^ turn->opened.owned_by[power];
        has_debt |= board->ducats[power] < 0;
    }
    board->quiet_turns = changed & turn->map->cities ? 0 : board->quiet_turns + 1;
    turn_fire_if(turn, board->quiet_turns >= turn->options->seasons, K_SMELL_STALEMATE);
    turn_fire_if(turn, has_debt, K_SMELL_DEBT);
}

/* At the end of a game: at least four of some type of unit were had below its price, and at least
 * four for each one that was recruited. */
static void note_bargains(Turn *turn) {
    enum { NEARLY_ALWAYS = 4 };
    for (int type = 0; type < FIELD_TYPES; type++) {
        int recruited = turn->board.recruited[type] ? turn->board.recruited[type] : 1;
        turn_fire_if(turn, turn->board.had_cheaper[type] >= NEARLY_ALWAYS * recruited,
                     K_SMELL_CHEAPER_WAY);
    }
}

static void carry_out_orders(Turn *turn) {
    if (turn->players) turn->players->hand_in(turn->players, turn);
    validate_orders(turn);
    mach_spend(turn);
    adjudicate(turn);
    mach_move_and_retreat(turn);
    mach_press_sieges(turn);
    mach_convert(turn);
    mach_take_control(turn);
    mach_count_strikes(turn);
    mach_adjust(turn);
    note_smells(turn);
    if (turn->is_over) return;
    mach_garrison_captures(turn);
    mach_judge_victory(turn);
}

void mach_play_turn(Turn *turn) {
    int number = turn->board.turn;
    if (sink_wants_steps(turn->sink)) turn->before = turn->board;
    turn->fired = (RuleBits){0};
    turn->is_over = false;
    turn->winners = turn->slain = 0;
    turn->illegal = turn->illegal_garrisons = turn->taken = 0;
    SINK_EMIT(turn->sink, EVENT_TURN, NO_RULE, number, mach_season(turn->options, number),
              mach_year(turn->options, number));
    mach_open_season(turn);
    copy_bytes(&turn->opened, &turn->board, sizeof turn->opened);
    turn->has_orders = !turn->is_over;
    if (turn->has_orders) carry_out_orders(turn);
    if (turn->is_over) note_bargains(turn);
    if (!sink_wants_steps(turn->sink)) return;
    mach_fire_parents(&turn->fired);
    turn->sink->step(turn->sink, turn, &turn->fired);
}
