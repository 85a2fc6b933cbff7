/* What anybody can read off the board: the calendar, who can step where, the sieges, and who leads.
 */
#include "bots/machiavelli/survey.h"

static void read_calendar(Survey *survey, const View *view) {
    const Options *options = view->options;
    int turn = view->board->turn, limit = options->turn_limit;
    int springs = (limit - 1) / options->seasons - (turn - 1) / options->seasons;
    survey->season = mach_season(options, turn);
    survey->turns_left = limit - turn;
    survey->springs_left = smaller(SPRINGS_FORESEEN, springs);
    survey->is_reckoning = turn == limit || survey->season == AUTUMN;
    survey->control_passes = mach_control_passes(options, turn);
    survey->is_harvest = survey->control_passes && options->control == CONTROL_AUTUMN;
    survey->sieges_pay = survey->turns_left >= options->siege_turns;
}

/* One walk over all the units, since the end of a walk is what the processor cannot guess. */
static void measure_reach(Survey *restrict survey, const Map *map, const Board *board) {
    Provinces reached = 0, disputed = 0, backed = 0, *near = survey->near, by_one = 0, by_two = 0;
    memset(survey->reach, 0, sizeof survey->reach);
    memset(survey->near, 0, sizeof survey->near);
    FOR_EACH_PROVINCE (unit, board->field) {
        Reach *own = &survey->reach[board->field_power[unit]];
        Provinces steps = board_steps(map, board, unit);
        own->twice |= own->once & steps;
        own->once |= steps;
        near[board->field_power[unit]] |= map->within_two[unit];
    }
    for (int power = 0; power < map->power_count; power++) {
        disputed |= reached & survey->reach[power].once;
        reached |= survey->reach[power].once;
        backed |= survey->reach[power].once & board->field_of[power];
        by_two |= by_one & near[power];
        by_one |= near[power];
    }
    for (int power = 0; power < map->power_count; power++)
        survey->unwatched[power] =
            map->cities & ~board->garrisons & ~by_two & (near[power] | ~by_one);
    survey->reached = reached;
    survey->disputed = disputed;
    survey->backed = backed;
}

static void find_camps(Survey *survey, const View *view) {
    const Board *board = view->board;
    Provinces camps = 0;
    for (int power = 0; power < view->map->power_count; power++)
        camps |= board->field_of[power] & ~board->owned_by[power];
    survey->camps = survey->camps_in_time = camps & view->map->cities;
    survey->falling = 0;
    FOR_EACH_PROVINCE (city, survey->camps & board->garrisons) {
        int turns = view->options->siege_turns - board->siege[city];
        survey->falling |= province_bit_if(turns <= 1, city);
        survey->camps_in_time &= ~province_bit_if(turns > survey->turns_left + 1, city);
    }
}

/* By the cities that each would lack to win if it spent all on bribes, then by lot. */
static void rank_powers(Survey *survey, const View *view) {
    int first = NO_POWER, second = NO_POWER;
    memset(survey->cities, 0, sizeof survey->cities);
    memset(survey->prospects, 0, sizeof survey->prospects);
    FOR_EACH_BIT (power, view->board->alive) {
        int cities = provinces_count(view->board->owned_by[power] & view->map->cities);
        int goal = smaller(view->options->cities_to_win[power], MAX_PROVINCES);
        int prospects = cities + bribes_within(view->options, view->board->ducats[power]);
        int rank = (prospects + MAX_PROVINCES + 1 - goal) << 20 |
                   (uint16_t)survey->lot.at[power] << 4 | (int)power;
        survey->cities[power] = cities;
        survey->prospects[power] = prospects;
        second = larger(second, smaller(first, rank));
        first = larger(first, rank);
    }
    survey->per_city = 2 * WHOLE * 256 * bits_count(view->board->alive) /
                       larger(1, provinces_count(view->map->cities));
    survey->leader = first & 15;
    survey->runner_up = second & 15;
    survey->contenders = (Powers)bit(survey->runner_up);
    for (int power = 0; power < MAX_POWERS; power++)
        survey->contenders |=
            (Powers)((survey->prospects[power] + 2 >= survey->prospects[survey->leader]) << power);
}

void machbot_survey(Survey *survey, const View *view, uint64_t draw) {
    FOR_EACH_CHUNK (chunk, chunks_for(view->map->province_count)) {
        survey->lot.chunks[chunk] = (Lanes)lanes_lots(draw, chunk);
    }
    read_calendar(survey, view);
    measure_reach(survey, view->map, view->board);
    find_camps(survey, view);
    rank_powers(survey, view);
}
