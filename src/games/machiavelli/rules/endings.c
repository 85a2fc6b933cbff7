/* How units, powers and games end. */
#include "games/machiavelli/rules/rules.h"

void mach_destroy(Turn *turn, int post) {
    int province = post_province(post);
    turn_fire_if(turn, turn->board.siege[province], K_SIEGE_4_LOST);
    board_set_siege(&turn->board, province, 0);
    board_lift(&turn->board, post);
}

static void end_game(Turn *turn, Powers winners, MachRule rule) {
    turn->is_over = true;
    turn->winners = winners;
    turn_fire(turn, rule);
    if (!winners) SINK_EMIT(turn->sink, EVENT_DRAW, rule, 0);
    int shared = rule == K_WIN_2_SURVIVORS ? EVENT_SURVIVOR : EVENT_SHARED_VICTORY;
    FOR_EACH_BIT (power, winners)
        SINK_EMIT(
            turn->sink, bits_count(winners) > 1 ? shared : EVENT_VICTORY, rule, power,
            provinces_count(board_counted_cities(turn->map, turn->options, &turn->board, power)));
}

/* K-ELIM-2 */
static void remove_power(Turn *turn, int power) {
    Board *board = &turn->board;
    Provinces garrisons = board_garrisons_of(board, power);
    turn_fire(turn, K_ELIM_2);
    turn_fire_if(turn, (board->field_of[power] | garrisons) != 0, K_ELIM_2_UNITS);
    turn_fire_if(turn, board->owned_by[power] != 0, K_ELIM_2_NEUTRAL);
    FOR_EACH_PROVINCE (unit, board->field_of[power]) mach_destroy(turn, unit);
    FOR_EACH_PROVINCE (city, garrisons) mach_destroy(turn, GARRISON_POST + city);
    FOR_EACH_PROVINCE (province, board->owned_by[power]) board_set_owner(board, province, NO_POWER);
    board->ducats[power] = 0;
    board->tokens[power] = 0;
    board->strikes[power] = 0;
}

static void eliminate(Turn *turn, Powers powers) {
    Board *board = &turn->board;
    FOR_EACH_BIT (power, powers) remove_power(turn, power);
    board->alive &= (Powers)~powers;
    FOR_EACH_BIT (power, board->alive) board->tokens[power] &= board->alive;
    if (bits_count(board->alive) <= 1)
        end_game(turn, board->alive, board->alive ? K_WIN_1_LAST_POWER : K_WIN_1_DRAW);
}

void mach_eliminate_the_cityless(Turn *turn, MachRule rule) {
    Powers fallen = 0;
    FOR_EACH_BIT (power, turn->board.alive) {
        if (board_counted_cities(turn->map, turn->options, &turn->board, power)) continue;
        fallen |= bit(power);
        TELL(turn, EVENT_ELIMINATED, rule, power);
        turn_fire_if(turn, turn->board.turn == 1, K_SMELL_NO_SAY);
    }
    if (fallen) eliminate(turn, fallen);
}

/* K-IDLE-1 */
void mach_count_strikes(Turn *turn) {
    Board *board = &turn->board;
    Powers forfeited = 0;
    FOR_EACH_BIT (power, board->alive & ~turn->moves.idle) {
        turn_fire_if(turn, board->strikes[power], K_IDLE_1_CLEARED);
        board->strikes[power] = 0;
    }
    FOR_EACH_BIT (power, board->alive & turn->moves.idle) {
        if (board->strikes[power] < STRIKES_TO_INACTIVE) board->strikes[power]++;
        TELL(turn, EVENT_IDLE, K_IDLE_1, power, board->strikes[power]);
        if (board->strikes[power] < STRIKES_TO_INACTIVE) continue;
        turn_fire(turn, K_IDLE_1_INACTIVE);
        if (turn->options->inactive != INACTIVE_ELIMINATE) continue;
        TELL(turn, EVENT_FORFEIT, K_IDLE_1_ELIMINATED, power);
        forfeited |= bit(power);
    }
    if (forfeited) eliminate(turn, forfeited);
}

static Powers highest(Powers powers, const int *scores) {
    Powers best = 0;
    int top = -1;
    FOR_EACH_BIT (power, powers) {
        if (scores[power] > top) best = 0, top = scores[power];
        if (scores[power] == top) best |= bit(power);
    }
    return best;
}

/* K-WIN-2 */
static Powers rank(Turn *turn, Powers powers, const int *cities) {
    int incomes[MAX_POWERS] = {0};
    Powers leaders = highest(powers, cities);
    FOR_EACH_BIT (power, leaders)
        FOR_EACH_PROVINCE (city,
                           board_counted_cities(turn->map, turn->options, &turn->board, power))
            incomes[power] += turn->map->income[city];
    Powers richest = highest(leaders, incomes);
    turn_fire_if(turn, bits_count(powers) > 1, K_WIN_2);
    turn_fire_if(turn, richest != leaders, K_WIN_2_INCOME);
    turn_fire_if(turn, bits_count(richest) > 1, K_WIN_2_SHARED);
    return richest;
}

void mach_tell_standings(const Turn *turn) {
    const Board *board = &turn->board;
    if (!sink_wants_events(turn->sink)) return;
    FOR_EACH_BIT (power, board->alive)
        SINK_EMIT(turn->sink, has_money(turn->options) ? EVENT_STANDING : EVENT_CENTRES, NO_RULE,
                  power, provinces_count(board->owned_by[power] & turn->map->cities),
                  board_unit_count(board, power), board->ducats[power]);
}

void mach_judge_victory(Turn *turn) {
    const Options *options = turn->options;
    const Board *board = &turn->board;
    bool is_autumn = mach_season(options, board->turn) == AUTUMN;
    bool is_last = options->turn_limit && board->turn >= options->turn_limit;
    if (!is_autumn && !is_last) return;
    mach_tell_standings(turn);
    int cities[MAX_POWERS] = {0};
    Powers enough = 0, survivors = 0;
    FOR_EACH_BIT (power, board->alive) {
        cities[power] = provinces_count(board_counted_cities(turn->map, options, board, power));
        if (cities[power]) survivors |= bit(power);
        if (is_autumn && options->cities_to_win[power] &&
            cities[power] >= options->cities_to_win[power])
            enough |= bit(power);
    }
    turn_fire_if(turn, bits_count(enough) > 1, K_WIN_1_SEVERAL);
    turn_fire_if(turn, enough && board->turn <= options->seasons, K_SMELL_FIRST_YEAR_WIN);
    if (enough)
        end_game(turn, rank(turn, enough, cities), K_WIN_1_CITIES);
    else if (is_last && options->at_turn_limit == LIMIT_SURVIVORS)
        end_game(turn, survivors, K_WIN_2_SURVIVORS);
    else if (is_last)
        end_game(turn, rank(turn, board->alive, cities), K_WIN_2_TIME_LIMIT);
}
