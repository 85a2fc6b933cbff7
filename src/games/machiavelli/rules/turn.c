/* The order of a turn (K-CAL-2). */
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
    moves->disband_count = 0;
    moves->idle = 0;
    fill_bytes(&moves->orders, 0, sizeof moves->orders);
    for (int power = 0; power < MAX_POWERS; power++) moves->spending[power].count = 0;
}

/* K-ORD-7 */
static void validate_orders(Turn *turn) {
    const Board *board = &turn->board;
    copy_bytes(&turn->orders, &turn->moves.orders, sizeof turn->orders);
    turn->orders.mustering &= board->garrisons;
    turn->illegal = mach_illegal_orders(turn->map, board, &turn->orders);
    turn->illegal_garrisons = turn->moves.misordered_garrisons & board->garrisons;
    FOR_EACH_PROVINCE (unit, turn->illegal) {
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
    turn_fire_if(turn, board->quiet_turns >= SEASONS, K_SMELL_STALEMATE);
    turn_fire_if(turn, has_debt, K_SMELL_DEBT);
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
    SINK_EMIT(turn->sink, EVENT_TURN, NO_RULE, number, mach_season(number), turn_year(number));
    mach_open_season(turn);
    copy_bytes(&turn->opened, &turn->board, sizeof turn->opened);
    turn->has_orders = !turn->is_over;
    if (turn->has_orders) carry_out_orders(turn);
    if (!sink_wants_steps(turn->sink)) return;
    mach_fire_parents(&turn->fired);
    turn->sink->step(turn->sink, turn, &turn->fired);
}
