/* What anybody can read off the board: the calendar, who can step where, sieges and the leader. */
#include "bots/machiavelli/survey.h"

static void read_calendar(Survey *survey, const View *view) {
    const Options *options = view->options;
    int turn = view->board->turn, limit = options->turn_limit;
    int springs = (limit - 1) / options->seasons - (turn - 1) / options->seasons;
    survey->season = mach_season(options, turn);
    survey->turns_left = limit - turn;
    survey->springs_left = smaller(SPRINGS_FORESEEN, springs);
    survey->turns_to_spring = options->seasons - (turn - 1) % options->seasons;
    survey->is_reckoning = turn == limit || survey->season == AUTUMN;
    survey->control_passes = mach_control_passes(options, turn);
    survey->is_harvest = survey->control_passes && options->control == CONTROL_AUTUMN;
    survey->sieges_pay = survey->turns_left >= options->siege_turns;
}

/* One walk over all the units, since the end of a walk is what the processor cannot guess. */
static void measure_reach(Survey *restrict survey, const Map *map, const Board *board) {
    ProvinceVector once[MAX_POWERS], twice[MAX_POWERS], near[MAX_POWERS];
    fill_bytes(once, 0, sizeof once);
    fill_bytes(twice, 0, sizeof twice);
    fill_bytes(near, 0, sizeof near);
    FOR_EACH_PROVINCE (unit, board->field) {
        int power = board->field_power[unit];
        ProvinceVector steps = (ProvinceVector)board_steps(map, board, unit);
        twice[power] |= once[power] & steps;
        once[power] |= steps;
        near[power] |= (ProvinceVector)map->within_two[unit];
    }
    ProvinceVector reached = {0}, disputed = {0}, backed = {0}, by_one = {0}, by_two = {0};
#pragma GCC unroll 8
    for (int power = 0; power < MAX_POWERS; power++) {
        disputed |= reached & once[power];
        reached |= once[power];
        backed |= once[power] & (ProvinceVector)board->field_of[power];
        by_two |= by_one & near[power];
        by_one |= near[power];
    }
    ProvinceVector lonely = (ProvinceVector)(map->cities & ~board->garrisons) & ~by_two;
#pragma GCC unroll 8
    for (int power = 0; power < MAX_POWERS; power++) {
        survey->reach[power] = (Provinces)once[power];
        survey->reach_twice[power] = (Provinces)twice[power];
        survey->near[power] = (Provinces)near[power];
        survey->unwatched[power] = (Provinces)(lonely & (near[power] | ~by_one));
    }
    survey->reached = (Provinces)reached;
    survey->disputed = (Provinces)disputed;
    survey->backed = (Provinces)backed;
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
    Provinces neutral =
        view->board->owned_by[NO_POWER] & view->map->cities & ~view->board->garrisons;
    survey->neutral_each = provinces_count(neutral) * WHOLE / bits_count(view->board->alive);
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
