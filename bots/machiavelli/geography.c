/* A city pulls units towards it from afar, and a unit with nothing to take next door walks uphill
 * on the sum of those pulls. That is all the long-range planning that the bots have, and it needs
 * no hints about a map: this file works out each city's pull, and what a city and a ducat are
 * worth. */
#include "bots/machiavelli/geography.h"

/* Keeps every sum of pulls, and every offer built on one, inside an int16. */
enum { MOST_PULL = 6000 };

/* Up to FAR_TURNS away a pull has a steady slope, shared out among the cities: the fewer they are,
 * the steeper, so that on an empty map a unit still finds the way through its noise. */
enum { FAR_TURNS = 10 };

static void adapt_weights(Weights *weights, const Options *options) {
    if (options->defence != DEFENCE_ALWAYS) {
        weights->firm_keep = 0;
    } else {
        weights->enter_occupied = weights->firm_occupied;
        weights->enter_held = weights->firm_held;
        weights->enter_team = weights->firm_team;
        weights->enter_backed = weights->firm_backed;
        weights->support_attack = weights->firm_attack;
        weights->support_second = weights->firm_second;
        weights->support_hold = weights->firm_hold;
    }
    if (has_money(options)) return;
    weights->pull_near = weights->centres_near;
    weights->pull_kept = weights->centres_kept;
    weights->pull_slope = weights->centres_slope;
    weights->pull_claimed = weights->centres_claimed;
    weights->pull_open = weights->centres_open;
    weights->pull_threatened = weights->centres_threatened;
    weights->guard_open = weights->centres_guard;
}

static Provinces one_step_from(const Map *map, int way, Provinces places) {
    Provinces reached = 0;
    FOR_EACH_PROVINCE (place, places) reached |= map->steps[way][place];
    return reached;
}

/* Sets of provinces, by a unit's way. A port with coasts is never in the set for FLEET. */
typedef struct Front {
    Provinces of[UNIT_WAYS];
} Front;

static void put_fleets(Front *front, const Map *map, Provinces ports) {
    front->of[FLEET] |= ports & ~map->split;
    FOR_EACH_PROVINCE (port, ports & map->split)
        for (int coast = 1; coast <= map->coasts[port].count; coast++)
            front->of[FLEET + coast] |= province_bit(port);
}

static void sail_on(Front *next, const Map *map, int coast, Provinces fleets) {
    FOR_EACH_PROVINCE (from, fleets) {
        Provinces steps = map->steps[FLEET + coast][from];
        next->of[FLEET] |= steps & ~map->split;
        FOR_EACH_PROVINCE (port, steps & map->split)
            FOR_EACH_BIT (landing, map_landings(map, from, coast, port))
                next->of[FLEET + 1 + landing] |= province_bit(port);
    }
}

/* Where units are one turn farther off. Converting in a port takes a turn. Where that is not
 * allowed, an army is taken to cross each sea in a turn, as if a fleet were always there. */
static Front widen(const Front *front, const Map *map, const Options *options) {
    Front next = {{one_step_from(map, ARMY, front->of[ARMY])}};
    Provinces fleets = 0;
    for (int way = FLEET; way < UNIT_WAYS; way++) {
        sail_on(&next, map, way - FLEET, front->of[way]);
        fleets |= front->of[way];
    }
    if (options->conversions) {
        next.of[ARMY] |= fleets & map->ports;
        put_fleets(&next, map, front->of[ARMY] & map->ports);
    } else if (options->convoys) {
        next.of[ARMY] |= one_step_from(map, BY_CONVOY, front->of[ARMY] & (map->ports | map->seas)) &
                         (map->ports | map->seas);
    }
    return next;
}

static void draw_rings(Journeys *journeys, const Map *map) {
    memset(journeys->within, 0, sizeof journeys->within);
    for (int type = 0; type < FIELD_TYPES; type++) {
        FOR_EACH_PROVINCE (place, map->all)
            if (journeys->from[type][place] < COUNT_OF(journeys->within))
                journeys->within[journeys->from[type][place]][type] |= province_bit(place);
        for (int turns = 1; turns < COUNT_OF(journeys->within); turns++)
            journeys->within[turns][type] |= journeys->within[turns - 1][type];
    }
}

/* A port with coasts is left with the figure of its farthest coast, so that it never looks like a
 * way through. */
static void measure_journeys(Journeys *journeys, const Map *map, const Options *options, int city) {
    Front front = {{province_bit(city)}}, seen = {0};
    put_fleets(&front, map, province_bit(city) & map->ports);
    memset(journeys->from, UNREACHABLE, sizeof journeys->from);
    for (int turns = 0, is_open = true; is_open; turns++) {
        Front next = widen(&front, map, options);
        is_open = false;
        for (int way = 0; way < UNIT_WAYS; way++) {
            FOR_EACH_PROVINCE (place, front.of[way])
                journeys->from[way != ARMY][place] = (uint8_t)smaller(turns, FAR_TURNS);
            seen.of[way] |= front.of[way];
            front.of[way] = next.of[way] & ~seen.of[way];
            is_open |= front.of[way] != 0;
        }
    }
}

/* The pull falls with each turn of travel. */
static void spread(Pull *pull, const Journeys *journeys, const Weights *weights, const Map *map,
                   int strength) {
    int slope = weights->pull_slope * FINE / provinces_count(map->cities), points[FAR_TURNS + 1];
    for (int turns = 0, fine = strength * FINE; turns <= FAR_TURNS; turns++) {
        if (turns > 1) fine = share_of(fine, weights->pull_kept);
        points[turns] = (fine + slope * (FAR_TURNS - turns)) / FINE * (turns < FAR_TURNS);
    }
    for (int type = 0; type < FIELD_TYPES; type++)
        for (int place = 0; place < map->province_count; place++)
            pull->on[type].at[place] =
                (int16_t)points[smaller(journeys->from[type][place], FAR_TURNS)];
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

static void value_cities(Geography *geography, const Map *map, const Options *options) {
    const Weights *weights = &geography->weights;
    int64_t count = provinces_count(map->cities), income = 0;
    FOR_EACH_PROVINCE (city, has_money(options) ? map->cities : 0)
        income += geography->income[city] = (int16_t)mach_city_income(map, options, city);
    if (income < count || income <= 0) income = count = 1;
    geography->mean_income = (int)((income + count / 2) / count);
    geography->points_a_ducat = count * CITY * WHOLE * FINE / (income * weights->money_years);
    for (int springs = 0; springs <= SPRINGS_FORESEEN; springs++)
        FOR_EACH_PROVINCE (city, map->cities) {
            int64_t points = geography->points_a_ducat * geography->income[city] * springs / FINE;
            int worth = CITY + (int)(points * weights->money_income / WHOLE / WHOLE);
            geography->worth[springs].at[city] = (int16_t)smaller(worth, MOST_WORTH);
        }
}

static Exits list_exits(int place, Provinces steps) {
    Exits exits = {.has_more = provinces_count(steps) > USUAL_EXITS};
    for (int i = 0; i < USUAL_EXITS; i++, steps &= steps - 1)
        exits.first[i] = (uint8_t)(steps ? provinces_first(steps) : place);
    return exits;
}

static void find_surroundings(Geography *geography, const Map *map) {
    FOR_EACH_PROVINCE (place, map->all) {
        Provinces land = province_bit(place);
        for (int way = 0; way < UNIT_WAYS; way++)
            geography->exits[way][place] = list_exits(place, map->steps[way][place]);
        if (geography->on_foot[place]) continue;
        for (Provinces edge = land; edge; land |= edge)
            edge = one_step_from(map, ARMY, edge) & ~land;
        FOR_EACH_PROVINCE (other, land) geography->on_foot[other] = land;
    }
}

static void weigh_famine(Geography *geography, const Map *map, const Options *options) {
    /* K-FAM-1: a die marks one province on average. */
    int64_t chance =
        (int64_t)options->famine_dice * CERTAIN / larger(1, provinces_count(map->ground));
    geography->famine_chance = chance < CERTAIN ? (int)chance : CERTAIN;
    int richest = 0;
    FOR_EACH_PROVINCE (city, map->cities) richest = larger(richest, geography->income[city]);
    int64_t loss = (int64_t)richest + options->price[GARRISON] + options->price[ARMY];
    geography->relief_may_pay =
        loss * geography->famine_chance > (int64_t)options->relief_price * CERTAIN;
}

void machbot_study_map(Geography *geography, const Map *map, const Options *options,
                       const Weights *weights, Arena *arena) {
    geography->weights = *weights;
    adapt_weights(&geography->weights, options);
    geography->chunks = chunks_for(map->province_count);
    find_surroundings(geography, map);
    value_cities(geography, map, options);
    weigh_famine(geography, map, options);
    Pull *pulls = ARENA_NEW(arena, Pull, provinces_count(map->cities) + 1);
    int count = 0;
    FOR_EACH_PROVINCE (city, map->cities) {
        int strength = geography->weights.pull_near * geography->worth[2].at[city] / (3 * CITY / 2);
        Journeys *journeys = ARENA_NEW(arena, Journeys, 1);
        measure_journeys(journeys, map, options, city);
        draw_rings(journeys, map);
        spread(&pulls[count], journeys, &geography->weights, map, strength);
        geography->journeys_to[city] = journeys;
        geography->pull_of[city] = &pulls[count++];
    }
    fit_pulls(pulls, count, map);
}
