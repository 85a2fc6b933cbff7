#include "bots/machiavelli/survey.h"

static void read_calendar(Survey *survey, const Chart *chart, const View *view) {
    int turn = view->board->turn, limit = view->options->turn_limit;
    survey->turns_left = limit - turn;
    survey->springs_left = smaller(SPRINGS_FORESEEN, (limit - 1) / SEASONS - (turn - 1) / SEASONS);
    survey->worth = &chart->worth[survey->springs_left];
    survey->is_reckoning = turn == limit || mach_season(turn) == AUTUMN;
    survey->sieges_pay = survey->turns_left >= view->options->siege_turns;
}

/* Returns where anybody can step. */
static Provinces measure_reach(Survey *survey, const View *view) {
    const Board *board = view->board;
    int powers = view->map->power_count;
    memset(survey->reach, 0, sizeof survey->reach);
    FOR_EACH_PROVINCE (unit, board->field) {
        Reach *reach = &survey->reach[board->field_power[unit]];
        Provinces steps = board_steps(view->map, board, unit);
        reach->twice |= reach->once & steps;
        reach->once |= steps;
    }
    Reach by_any = {0, 0}, by_several = {0, 0};
    for (int power = 0; power < powers; power++) {
        by_several.once |= by_any.once & survey->reach[power].once;
        by_several.twice |= by_any.twice & survey->reach[power].twice;
        by_any.once |= survey->reach[power].once;
        by_any.twice |= survey->reach[power].twice;
    }
    for (int power = 0; power < powers; power++) {
        survey->threat[power].once = by_several.once | (by_any.once & ~survey->reach[power].once);
        survey->threat[power].twice =
            by_several.twice | (by_any.twice & ~survey->reach[power].twice);
    }
    return by_any.once;
}

static void credit(Survey *restrict survey, const Chart *chart, int city, int owner, int strength) {
    int old_owner = survey->credited_owner[city], old_strength = survey->credited_strength[city];
    Pull *loser = &survey->pull_of[old_owner], *gainer = &survey->pull_of[owner];
    const Pull *pull = chart->pull_of[city];
    for (int chunk = 0, chunks = chart->chunks; chunk < chunks; chunk++) {
        for (int type = 0; type < FIELD_TYPES; type++) {
            Lanes before = pull->on[type].chunks[chunk] * (int16_t)old_strength;
            Lanes after = pull->on[type].chunks[chunk] * (int16_t)strength;
            loser->on[type].chunks[chunk] -= before;
            gainer->on[type].chunks[chunk] += after;
            survey->pull_of_all.on[type].chunks[chunk] += after - before;
        }
    }
    survey->credited_owner[city] = (uint8_t)owner;
    survey->credited_strength[city] = (uint8_t)strength;
}

static void update_pulls(Survey *survey, const Chart *chart, const View *view, Provinces reached,
                         Provinces changed) {
    const Board *board = view->board;
    Provinces claimed = reached & board->owned_by[NO_POWER];
    changed |= (board->garrisons ^ survey->seen_walled) | (claimed ^ survey->seen_claimed);
    for (int power = 0; power < view->map->power_count; power++) {
        changed |= board->owned_by[power] ^ survey->seen_owned[power];
        survey->seen_owned[power] = board->owned_by[power];
    }
    survey->seen_walled = board->garrisons;
    survey->seen_claimed = claimed;
    /* A pull draws a unit to the next province, so it needs a turn more than a siege does. */
    int spare_turns = survey->turns_left - view->options->siege_turns;
    if (spare_turns == 0) changed |= board->garrisons;

    FOR_EACH_PROVINCE (city, changed & view->map->cities) {
        int owner = board->owner[city];
        int strength = owner == NO_POWER
                           ? (provinces_has(claimed, city) ? PULL_CLAIMED : PULL_NEUTRAL)
                       : !provinces_has(board->garrisons, city) ? PULL_OPEN
                       : spare_turns > 0                        ? PULL_WALLED
                                                                : 0;
        survey->income[survey->credited_owner[city]] -= view->map->income[city];
        survey->income[owner] += view->map->income[city];
        credit(survey, chart, city, owner, strength);
    }
}

/* By cities, then by lot. */
static void rank_powers(Survey *survey, const View *view) {
    uint64_t draw = rng_mix(view->key->words[0] + (uint64_t)view->board->turn * RNG_GOLDEN);
    int first = NO_POWER, second = NO_POWER;
    FOR_EACH_BIT (power, view->board->alive) {
        int cities = provinces_count(view->board->owned_by[power] & view->map->cities);
        int rank = (cities + 1) << 20 | lot_of(draw, (int)power) << 4 | (int)power;
        survey->cities[power] = cities;
        second = larger(second, smaller(first, rank));
        first = larger(first, rank);
    }
    survey->leader = first & 15;
    survey->runner_up = second & 15;
}

static Deeds deeds_of(const Powers *by_actor) {
    Deeds deeds = 0;
    for (int actor = 0; actor < MAX_POWERS; actor++) deeds |= (Deeds)by_actor[actor] << 8 * actor;
    return deeds;
}

/* A wrong cancels all favours, and is remembered until the end of the next year. */
static void remember_deeds(Survey *survey, const View *view) {
    const History *last = view->last_turn;
    Deeds wrongs = deeds_of(last->robbed) | deeds_of(last->bribed) | deeds_of(last->plotted);
    survey->favours = (survey->favours | deeds_of(last->paid) | deeds_of(last->helped)) & ~wrongs;
    survey->wrongs |= wrongs;
    survey->marched |= last->marched;
    survey->teamed |= last->teamed;
    if (mach_season(view->board->turn) != SPRING) return;
    survey->old_wrongs = survey->wrongs;
    survey->wrongs = 0;
}

void machbot_survey_start(Survey *survey, const Chart *chart, const View *view) {
    /* The neutral income is never read, so it may start out short. */
    memset(survey->credited_owner, NO_POWER, sizeof survey->credited_owner);
    read_calendar(survey, chart, view);
    update_pulls(survey, chart, view, measure_reach(survey, view), view->map->cities);
}

void machbot_survey(Survey *survey, const Chart *chart, const View *view) {
    read_calendar(survey, chart, view);
    update_pulls(survey, chart, view, measure_reach(survey, view), 0);
    rank_powers(survey, view);
    remember_deeds(survey, view);
}
