#include "bots/machiavelli/chart.h"

/* Keeps every sum of pulls, and every offer built on one, inside an int16. */
enum { MOST_PULL = 6000, FINE = 256 };

/* Up to FAR_TURNS away a pull has a steady slope, shared out among the cities: the fewer they are,
 * the steeper, so that on an empty map a unit still finds the way through its noise. */
enum { FAR_TURNS = 10, FAR_SLOPE = 72 };

static Provinces one_step_from(const Map *map, UnitType type, Provinces places) {
    Provinces reached = 0;
    FOR_EACH_PROVINCE (place, places) reached |= map->steps[type][place];
    return reached;
}

/* The pull falls with each turn of travel, and converting in a port counts as a turn. */
static void spread(Pull *pull, const Map *map, int city, int strength) {
    Provinces here = province_bit(city);
    int slope = larger(1, FAR_SLOPE / provinces_count(map->cities));
    Provinces front[FIELD_TYPES] = {here, here & map->ports}, seen[FIELD_TYPES] = {0, 0};
    for (int turns = 0, fine = strength * FINE; front[ARMY] | front[FLEET]; turns++) {
        if (turns > 1) fine = fine * PULL_KEPT_A_STEP / WHOLE;
        int points = fine / FINE + slope * larger(0, FAR_TURNS - turns);
        Provinces next[FIELD_TYPES];
        for (int type = 0; type < FIELD_TYPES; type++) {
            FOR_EACH_PROVINCE (place, front[type]) pull->on[type].at[place] = (int16_t)points;
            seen[type] |= front[type];
            next[type] = one_step_from(map, type, front[type]) | (front[!type] & map->ports);
        }
        for (int type = 0; type < FIELD_TYPES; type++) front[type] = next[type] & ~seen[type];
    }
}

/* On a map crowded with cities the pulls are scaled down to fit. */
static void fit_pulls(Pull *pulls, int count, const Map *map) {
    int highest = 0;
    for (int type = 0; type < FIELD_TYPES; type++) {
        int sums[MAX_PROVINCES] = {0};
        for (int i = 0; i < count; i++)
            for (int place = 0; place < MAX_PROVINCES; place++)
                sums[place] += pulls[i].on[type].at[place];
        for (int place = 0; place < map->province_count; place++)
            highest = larger(highest, sums[place] * STRONGEST_PULL);
    }
    if (highest <= MOST_PULL) return;
    for (int i = 0; i < count; i++)
        for (int type = 0; type < FIELD_TYPES; type++)
            for (int place = 0; place < map->province_count; place++)
                pulls[i].on[type].at[place] = pulls[i].on[type].at[place] * MOST_PULL / highest;
}

static void value_cities(Chart *chart, const Map *map) {
    int64_t count = provinces_count(map->cities), income = 0;
    FOR_EACH_PROVINCE (city, map->cities) income += map->income[city];
    if (income < count || income <= 0) income = count = 1;
    chart->mean_income = (int)((income + count / 2) / count);
    chart->points_a_ducat = count * CITY * WHOLE * FINE / (income * YEARS_TO_BUY_A_CITY);
    for (int springs = 0; springs <= SPRINGS_FORESEEN; springs++) {
        FOR_EACH_PROVINCE (city, map->cities) {
            int64_t points = chart->points_a_ducat * map->income[city] * springs / FINE;
            int worth = CITY + (int)(points * INCOME_SHARE / WHOLE / WHOLE);
            chart->worth[springs].at[city] = (int16_t)smaller(worth, MOST_WORTH);
        }
    }
}

static void list_exits(Chart *chart, const Map *map) {
    for (int type = 0; type < FIELD_TYPES; type++) {
        for (int place = 0; place < map->province_count; place++) {
            Neighbours steps = map->neighbours[type][place];
            chart->exits[type][place].has_more = steps.count > USUAL_EXITS;
            for (int i = 0; i < USUAL_EXITS; i++)
                chart->exits[type][place].first[i] =
                    i < steps.count ? steps.items[i] : (uint8_t)place;
        }
    }
}

static void weigh_famine(Chart *chart, const Map *map, const Options *options) {
    /* K-FAM-1: a die marks one province on average. */
    int64_t chance =
        (int64_t)options->famine_dice * CERTAIN / larger(1, provinces_count(map->ground));
    chart->famine_chance = chance < CERTAIN ? (int)chance : CERTAIN;
    int richest = 0;
    FOR_EACH_PROVINCE (city, map->cities) richest = larger(richest, map->income[city]);
    int64_t loss = (int64_t)richest + options->price[GARRISON] + options->price[ARMY];
    chart->relief_may_pay = loss * chart->famine_chance > (int64_t)options->relief_price * CERTAIN;
}

void machbot_draw_chart(Chart *chart, const Map *map, const Options *options, Arena *arena) {
    chart->chunks = chunks_for(map->province_count);
    list_exits(chart, map);
    weigh_famine(chart, map, options);
    value_cities(chart, map);
    Pull *pulls = ARENA_NEW(arena, Pull, provinces_count(map->cities) + 1);
    int count = 0;
    FOR_EACH_PROVINCE (city, map->cities) {
        spread(&pulls[count], map, city,
               PULL_AT_ONE_STEP * chart->worth[2].at[city] / (3 * CITY / 2));
        chart->pull_of[city] = &pulls[count++];
    }
    fit_pulls(pulls, count, map);
}
