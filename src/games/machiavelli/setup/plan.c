/* Reads `setup` into a plan. */
#include "games/machiavelli/setup/plan.h"
#include "games/machiavelli/play/play.h"
#include "games/machiavelli/setup/names.h"

enum { MAP, SCENARIO, DUCATS, HOMES, UNITS, SETUP_KEYS };
static const Name setup_keys[SETUP_KEYS] = {{"map", "map", "mapa"},
                                            {"scenario", "scenario", "escenario"},
                                            {"ducats", "ducats", "ducados"},
                                            {"homes"},
                                            {"units", "units", "unidades"}};

static int choose_scenario(const Atlas *atlas, const Tree **found, Errors *errors) {
    if (atlas->scenario_names.count == 0) {
        errors_at(errors, found[MAP]->place, "this map has no scenarios, so only cases can use it");
        return -1;
    }
    if (tree_is_null(found[SCENARIO])) return 0;
    return names_read(atlas->scenario_names, found[SCENARIO], "scenario", errors);
}

static void group_powers(Plan *plan, const Campaign *campaign, Arena *arena) {
    const Map *map = &campaign->atlas->map;
    BotGroup *groups = ARENA_NEW(arena, BotGroup, map->power_count);
    for (int power = 0; power < map->power_count; power++)
        groups[power] = (BotGroup){map->powers.items[power], NO_GROUP,
                                   bits_has(campaign->start.alive, power), power};
    plan->groups = groups;
    plan->group_count = map->power_count;
}

static void warn_of_the_cityless(const Campaign *campaign, Place place, Errors *errors) {
    const Map *map = &campaign->atlas->map;
    FOR_EACH_BIT (power, campaign->start.alive)
        if (!board_counted_cities(map, &campaign->options, &campaign->start, power))
            errors_warn(
                errors, place,
                "%s starts with no city that counts, so it is eliminated before its first order",
                power_id(map, power));
}

bool mach_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors) {
    const Tree *found[SETUP_KEYS];
    bool has_good_keys =
        names_read_keys((Names)TABLE_OF(setup_keys), setup, "setup", found, errors);
    const Atlas *atlas = mach_atlas(found[MAP], arena, errors);
    int scenario = atlas ? choose_scenario(atlas, found, errors) : -1;
    if (scenario < 0) return false;
    Campaign *campaign = ARENA_NEW(arena, Campaign, 1);
    campaign->atlas = atlas;
    campaign->scenario = atlas->scenarios[scenario];
    if (!mach_read_starts(&atlas->map, found[DUCATS], found[HOMES], found[UNITS],
                          &campaign->scenario, arena, errors) ||
        !has_good_keys)
        return false;
    Options *options = &campaign->options;
    *options = *(const Options *)rules;
    if (!options->victory_cities) options->victory_cities = campaign->scenario.victory_cities;
    if (!options->turn_limit) options->turn_limit = campaign->scenario.turn_limit;
    mach_set_board(&atlas->map, &campaign->scenario, &campaign->start);
    warn_of_the_cityless(campaign, setup ? setup->place : NOWHERE, errors);
    mach_lay_out(plan, campaign, arena);
    group_powers(plan, campaign, arena);
    plan->setup = tree_map(arena);
    tree_put(arena, plan->setup, "map", atlas->tree);
    tree_put(arena, plan->setup, "scenario",
             tree_text(arena, atlas->scenario_names.items[scenario].id));
    mach_write_starts(&atlas->map, &campaign->scenario, plan->setup, arena);
    return true;
}
