#include "bots/machiavelli/survey.h"

static void read_calendar(Survey *survey, const Chart *chart, const View *view) {
    int turn = view->board->turn, limit = view->options->turn_limit;
    survey->season = mach_season(turn);
    survey->turns_left = limit - turn;
    survey->springs_left = smaller(SPRINGS_FORESEEN, (limit - 1) / SEASONS - (turn - 1) / SEASONS);
    survey->worth = &chart->worth[survey->springs_left];
    survey->is_reckoning = turn == limit || survey->season == AUTUMN;
    survey->sieges_pay = survey->turns_left >= view->options->siege_turns;
}

/* One walk over all the units, since the end of a walk is what the processor cannot guess. */
static void find_steps(Reach *restrict reach, const Map *map, const Board *board) {
    for (int power = 0; power < MAX_POWERS; power++) reach[power] = (Reach){0, 0};
    FOR_EACH_PROVINCE (unit, board->field) {
        Reach *own = &reach[board->field_power[unit]];
        Provinces steps = board_steps(map, board, unit);
        own->twice |= own->once & steps;
        own->once |= steps;
    }
}

static void measure_reach(Survey *survey, const View *view) {
    int powers = view->map->power_count;
    find_steps(survey->reach, view->map, view->board);
    Reach by_any = {0, 0}, by_several = {0, 0};
    for (int power = 0; power < powers; power++) {
        Reach reach = survey->reach[power];
        by_several.once |= by_any.once & reach.once;
        by_several.twice |= by_any.twice & reach.twice;
        by_any.once |= reach.once;
        by_any.twice |= reach.twice;
    }
    for (int power = 0; power < powers; power++) {
        survey->threat[power].once = by_several.once | (by_any.once & ~survey->reach[power].once);
        survey->threat[power].twice =
            by_several.twice | (by_any.twice & ~survey->reach[power].twice);
    }
    survey->reached = by_any.once;
    survey->disputed = by_several.once;
}

static void find_camps(Survey *survey, const View *view) {
    const Board *board = view->board;
    Provinces camps = 0;
    for (int power = 0; power < view->map->power_count; power++)
        camps |= board->field_of[power] & ~board->owned_by[power];
    survey->camps = survey->camps_in_time = camps & view->map->cities & ~board->owned_by[NO_POWER];
    int least_count = view->options->siege_turns - survey->turns_left - 1;
    FOR_EACH_PROVINCE (city, least_count > 0 ? survey->camps & board->garrisons : 0) {
        if (board->siege[city] < least_count) survey->camps_in_time &= ~province_bit(city);
    }
}

/* By cities, then by lot. */
static void rank_powers(Survey *survey, const View *view) {
    int first = NO_POWER, second = NO_POWER;
    FOR_EACH_BIT (power, view->board->alive) {
        int cities = provinces_count(view->board->owned_by[power] & view->map->cities);
        int rank = (cities + 1) << 20 | (uint16_t)survey->lot.at[power] << 4 | (int)power;
        survey->cities[power] = cities;
        second = larger(second, smaller(first, rank));
        first = larger(first, rank);
    }
    survey->leader = first & 15;
    survey->runner_up = second & 15;
}

static Deeds deeds_of(const Powers *by_actor) {
    Deeds deeds;
    memcpy(&deeds, by_actor, sizeof deeds);
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? deeds : __builtin_bswap64(deeds);
}

/* A wrong cancels all favours, and is remembered until the end of the next year. */
static void remember(Reputations *known, const History *last, Season season) {
    Deeds wrongs = deeds_of(last->robbed) | deeds_of(last->bribed) | deeds_of(last->plotted);
    known->favours = (known->favours | deeds_of(last->paid) | deeds_of(last->helped)) & ~wrongs;
    known->wrongs |= wrongs;
    known->marched |= last->marched;
    known->teamed |= last->teamed;
    if (season != SPRING) return;
    known->old_wrongs = known->wrongs;
    known->wrongs = 0;
}

void machbot_survey_start(Survey *survey, const Chart *chart, const View *view) {
    memset(survey->pulls.owner, NO_POWER, sizeof survey->pulls.owner);
    read_calendar(survey, chart, view);
    measure_reach(survey, view);
    machbot_update_pulls(survey, chart, view, view->map->cities);
}

void machbot_survey(Survey *survey, const Chart *chart, const View *view, uint64_t draw) {
    FOR_EACH_CHUNK (chunk, chart->chunks) {
        survey->lot.chunks[chunk] = (Lanes)lanes_lots(draw, chunk);
    }
    read_calendar(survey, chart, view);
    measure_reach(survey, view);
    find_camps(survey, view);
    rank_powers(survey, view);
    remember(&survey->reputations, view->last_turn, survey->season);
    machbot_update_pulls(survey, chart, view, 0);
    machbot_appraise(survey, chart, view);
}
