/* Steps A and B: famine, plague, income and upkeep. */
#include "games/machiavelli/rules/rules.h"

static void kill_all_in(Turn *turn, Provinces provinces, int event, MachRule rule) {
    const Board *board = &turn->board;
    FOR_EACH_PROVINCE (province, provinces & (board->field | board->garrisons))
        for (int post = province; post < MAX_POSTS; post += GARRISON_POST) {
            if (!board_has_unit(board, post)) continue;
            TELL(turn, event, rule, UNIT_FIELDS(board, post));
            mach_destroy(turn, post);
        }
}

static void place_famine(Turn *turn) {
    Board *board = &turn->board;
    board->famine = turn->moves.famine & ~board->relieved;
    FOR_EACH_PROVINCE (province, board->famine) TELL(turn, EVENT_FAMINE, K_FAM_1, province);
    FOR_EACH_PROVINCE (province, turn->moves.famine & board->relieved)
        TELL(turn, EVENT_FAMINE_AVERTED, K_FAM_3_CANCELLED, province);
    board->relieved = 0;
}

static int preferred_disband(const Turn *turn, int power) {
    for (int i = 0; i < turn->moves.disband_count; i++) {
        int post = turn->moves.disbands[i];
        if (board_has_unit(&turn->board, post) && board_unit_power(&turn->board, post) == power)
            return post;
    }
    return NO_POST;
}

/* Field units go before garrisons, and the highest id first. */
static int newest_unit(const Board *board, int power) {
    Provinces field = board->field_of[power];
    int first_post = field ? 0 : GARRISON_POST, newest = NO_POST;
    FOR_EACH_PROVINCE (province, field ? field : board_garrisons_of(board, power))
        if (newest == NO_POST || board->unit_id[first_post + province] > board->unit_id[newest])
            newest = first_post + province;
    return newest;
}

static void disband_one(Turn *turn, int power) {
    if (turn->players) turn->players->choose_disband(turn->players, turn, power);
    int post = preferred_disband(turn, power);
    turn_fire_if(turn, post != NO_POST, K_UPK_1_PREFERENCE);
    if (post == NO_POST) post = newest_unit(&turn->board, power);
    turn_fire_if(turn, post_is_garrison(post), K_UPK_1_GARRISON);
    TELL(turn, EVENT_DISBANDED, K_UPK_1_DISBANDED, UNIT_FIELDS(&turn->board, post));
    mach_destroy(turn, post);
}

static int collect_income(Turn *turn, int power) {
    Board *board = &turn->board;
    Provinces cities = board->owned_by[power] & turn->map->cities;
    int income = mach_income(turn->map, turn->options, board, power);
    board->ducats[power] += income;
    turn_fire_if(turn, income > 0, K_INC_1);
    turn_fire_if(turn, (cities & board->famine) != 0, K_FAM_2_INCOME);
    turn_fire_if(turn, (cities & board->besieged & ~board->famine) != 0, K_INC_1_BESIEGED);
    turn_fire_if(turn, turn->options->income_needs_garrison && cities & ~board->garrisons,
                 K_INC_1_UNGARRISONED);
    return income;
}

static void pay_upkeep(Turn *turn, int power, int income) {
    Board *board = &turn->board;
    int bill = mach_upkeep(turn->options, board, power);
    while (bill > board->ducats[power] &&
           (board->field_of[power] | board_garrisons_of(board, power))) {
        disband_one(turn, power);
        bill = mach_upkeep(turn->options, board, power);
    }
    board->ducats[power] -= bill;
    turn_fire_if(turn, bill > 0, K_UPK_1);
    SINK_EMIT(turn->sink, EVENT_ACCOUNTS, K_INC_1, power, income, bill, board->ducats[power]);
}

static void open_spring(Turn *turn) {
    int incomes[MAX_POWERS] = {0};
    place_famine(turn);
    FOR_EACH_BIT (power, turn->board.alive) incomes[power] = collect_income(turn, power);
    FOR_EACH_BIT (power, turn->board.alive) pay_upkeep(turn, power, incomes[power]);
    kill_all_in(turn, turn->board.famine, EVENT_STARVED, K_FAM_2_DEATHS);
    mach_eliminate_the_cityless(turn, K_ELIM_1);
}

static void open_summer(Turn *turn) {
    int struck = turn->moves.plague;
    if (struck == NO_PROVINCE) return;
    TELL(turn, EVENT_PLAGUE, K_PLAGUE_1, struck);
    kill_all_in(turn, province_bit(struck), EVENT_DIED_OF_PLAGUE, K_PLAGUE_1_DEATHS);
}

void mach_open_season(Turn *turn) {
    Season season = mach_season(turn->options, turn->board.turn);
    turn->board.famine = 0;
    if (season == SPRING && has_money(turn->options)) open_spring(turn);
    if (season == SUMMER) open_summer(turn);
}
