/* Random set-ups. Small, crowded maps bring up rings, paradoxes and clashing retreats, which are
 * rare in Italy. */
#include "games/machiavelli/audit/audit.h"
#include "games/machiavelli/game.h"

#include "input/options.h"

typedef struct Dealer {
    Rng *rng;
    Arena *arena;
} Dealer;

static int between(const Dealer *dealer, int least, int most) {
    return least + rng_below(dealer->rng, most - least + 1);
}

static bool percent(const Dealer *dealer, int chance) {
    return rng_chance(dealer->rng, chance * PERCENT);
}

static void put_between(const Dealer *dealer, Tree *map, const char *key, int least, int most) {
    tree_put(dealer->arena, map, key, tree_whole(dealer->arena, between(dealer, least, most)));
}

static Names numbered(const Dealer *dealer, const char *prefix, int count) {
    Name *names = ARENA_NEW(dealer->arena, Name, count);
    for (int i = 0; i < count; i++)
        names[i].id = arena_format(dealer->arena, "%s%d", prefix, i + 1);
    return (Names){names, count};
}

/* Gives some ports coasts, sharing out the seas and ports around them, and lets fleets convoy
 * from some others. */
static void draw_coasts(const Dealer *dealer, Map *map) {
    FOR_EACH_PROVINCE (port, map->ports) {
        map->waters |= province_bit_if(percent(dealer, 15), port);
        if (provinces_has(map->waters, port) || !percent(dealer, 30)) continue;
        int count = between(dealer, 2, MAX_COASTS);
        map->split |= province_bit(port);
        map->coasts[port] = numbered(dealer, "C", count);
        FOR_EACH_PROVINCE (next, map->steps[ANY_BORDER][port] & (map->seas | map->ports))
            for (int tries = 0; tries < 2; tries++)
                map->steps[FLEET + between(dealer, 1, count)][port] |= province_bit(next);
    }
}

/* Fills only the names, kinds, borders and coasts. */
static const Map *draw_map(const Dealer *dealer) {
    Map *map = ARENA_NEW(dealer->arena, Map, 1);
    int count = percent(dealer, 8) ? between(dealer, 60, MAX_PROVINCES) : between(dealer, 5, 14);
    int degree = between(dealer, 3, 8), wetness = between(dealer, 0, 45);
    map->power_count = between(dealer, 2, percent(dealer, 70) ? 4 : MAX_POWERS);
    map->powers = numbered(dealer, "power", map->power_count);
    map->provinces = numbered(dealer, "P", count);
    for (int province = 0; province < count; province++) {
        Provinces here = province_bit(province);
        bool is_sea = percent(dealer, wetness) && province > 1;
        map->all |= here;
        map->seas |= is_sea ? here : 0;
        map->ports |= percent(dealer, 75) && !is_sea ? here : 0;
        map->cities |= percent(dealer, 75) && !is_sea ? here : 0;
        for (int other = 0; other < province; other++) {
            if (rng_below(dealer->rng, count) >= degree) continue;
            map->steps[ANY_BORDER][province] |= province_bit(other);
            map->steps[ANY_BORDER][other] |= here;
        }
    }
    map->ground = map->all & ~map->seas;
    if (percent(dealer, 50)) draw_coasts(dealer, map);
    return map;
}

static Tree *write_province(const Dealer *dealer, const Map *map, int province, bool charted) {
    Arena *arena = dealer->arena;
    Tree *node = tree_map(arena);
    Provinces borders = map->steps[ANY_BORDER][province], wet = map->seas | map->ports;
    const char *kind = provinces_has(map->seas, province)    ? "sea"
                       : provinces_has(map->ports, province) ? "port"
                                                             : "land";
    tree_put(arena, node, "kind", tree_text(arena, kind));
    tree_put(arena, node, "borders", mach_write_provinces(map, borders, arena));
    if (provinces_has(map->waters, province))
        tree_put(arena, node, "convoys", tree_flag(arena, true));
    Tree *coasts =
        map->coasts[province].count ? tree_put(arena, node, "coasts", tree_map(arena)) : NULL;
    for (int i = 0; coasts && i < map->coasts[province].count; i++)
        tree_put(arena, coasts, map->coasts[province].items[i].id,
                 mach_write_provinces(map, map->steps[FLEET + 1 + i][province], arena));
    if (charted && !coasts && provinces_has(wet, province))
        tree_put(arena, node, "fleet_borders", mach_write_provinces(map, borders & wet, arena));
    if (!provinces_has(map->cities, province)) return node;
    tree_put(arena, node, "city", tree_text(arena, province_id(map, province)));
    put_between(dealer, node, "income", 0, 9);
    return node;
}

static Tree *write_map(const Dealer *dealer, const Map *map, Tree *scenario) {
    Arena *arena = dealer->arena;
    Tree *whole = tree_map(arena);
    Tree *powers = tree_put(arena, whole, "powers", tree_map(arena));
    Tree *provinces = tree_put(arena, whole, "provinces", tree_map(arena));
    bool charted = percent(dealer, 25);
    for (int power = 0; power < map->power_count; power++)
        tree_put(arena, powers, power_id(map, power), tree_map(arena));
    FOR_EACH_PROVINCE (province, map->all)
        tree_put(arena, provinces, province_id(map, province),
                 write_province(dealer, map, province, charted));
    Tree *goals = tree_put(arena, scenario, "victory_cities", tree_map(arena));
    put_between(dealer, goals, "default", 2, 2 + provinces_count(map->cities));
    if (percent(dealer, 30))
        put_between(dealer, goals, power_id(map, 0), 2, 2 + provinces_count(map->cities));
    put_between(dealer, scenario, "turn_limit", 1, 24);
    tree_put(arena, tree_put(arena, whole, "scenarios", tree_map(arena)), "chaos", scenario);
    return whole;
}

static void add_unit(StartingUnit *units, PowerStart *start, UnitType type, int province,
                     int coast) {
    units[start->unit_count++] = (StartingUnit){(uint8_t)type, (uint8_t)province, (uint8_t)coast};
    start->units = units;
}

/* Deals the provinces round the powers, and scatters units over them. */
static void draw_starts(const Dealer *dealer, const Map *map, Tree *into) {
    Scenario scenario = {.powers = (Powers)bits_below(map->power_count)};
    StartingUnit(*units)[MAX_POSTS] = arena_alloc(dealer->arena, MAX_POWERS + 1, sizeof *units);
    int crowding = between(dealer, 35, 95), wealth = percent(dealer, 30) ? 20 : 150, owner = 0;
    for (int power = 0; power < map->power_count; power++)
        scenario.starts[power].ducats = between(dealer, 0, wealth);
    FOR_EACH_PROVINCE (province, map->all) {
        bool is_city = provinces_has(map->cities, province),
             is_sea = provinces_has(map->seas, province);
        if (!is_sea && percent(dealer, 85)) {
            scenario.starts[owner].homes |= province_bit(province);
            if (is_city && percent(dealer, 50))
                add_unit(units[owner], &scenario.starts[owner], GARRISON, province, NO_COAST);
            owner = (owner + is_city) % map->power_count;
        } else if (is_city && percent(dealer, 60)) {
            add_unit(units[NO_POWER], &scenario.starts[NO_POWER], GARRISON, province, NO_COAST);
        }
        int power = rng_below(dealer->rng, map->power_count);
        bool is_fleet = is_sea || (provinces_has(map->ports, province) && percent(dealer, 35));
        int coasts = is_fleet ? map->coasts[province].count : 0,
            coast = coasts ? between(dealer, 1, coasts) : NO_COAST;
        if (percent(dealer, is_sea ? 90 : crowding))
            add_unit(units[power], &scenario.starts[power], is_fleet ? FLEET : ARMY, province,
                     coast);
    }
    mach_write_starts(map, &scenario, into, dealer->arena);
}

static void draw_built_in(const Dealer *dealer, Tree *setup) {
    Arena *arena = dealer->arena;
    Errors none = {0};
    const Name *name = &mach_map_names.items[rng_below(dealer->rng, mach_map_names.count)];
    const Atlas *atlas =
        mach_atlas(tree_put(arena, setup, "map", tree_text(arena, name->id)), arena, &none);
    const Name *scenario =
        &atlas->scenario_names.items[rng_below(dealer->rng, atlas->scenario_names.count)];
    if (percent(dealer, 50))
        tree_put(arena, setup, "scenario", tree_text(arena, scenario->id));
    else
        draw_starts(dealer, &atlas->map, setup);
}

static Tree *draw_setup(const Dealer *dealer) {
    Arena *arena = dealer->arena;
    Tree *setup = tree_map(arena), *scenario = tree_map(arena);
    if (percent(dealer, 25)) {
        draw_built_in(dealer, setup);
        return setup;
    }
    const Map *map = draw_map(dealer);
    draw_starts(dealer, map, scenario);
    tree_put(arena, setup, "map", write_map(dealer, map, scenario));
    if (percent(dealer, 15))
        tree_put(arena, tree_put(arena, setup, "allies", tree_map(arena)), power_id(map, 0),
                 tree_text(arena, power_id(map, 1)));
    return setup;
}

static Tree *draw_rules(const Dealer *dealer) {
    Arena *arena = dealer->arena;
    Tree *rules = options_draw(&machiavelli_schema.options, dealer->rng, arena);
    /* Most rules are about money, convoys or conversions, so those are mostly on. */
    if (percent(dealer, 40)) tree_put(arena, rules, "economy", tree_text(arena, "money"));
    if (percent(dealer, 80)) tree_put(arena, rules, "convoys", tree_flag(arena, true));
    if (percent(dealer, 80)) tree_put(arena, rules, "conversions", tree_flag(arena, true));
    if (percent(dealer, 30)) put_between(dealer, rules, "seasons", 2, 2);
    if (percent(dealer, 15)) put_between(dealer, rules, "city_income", 0, 6);
    if (percent(dealer, 15)) put_between(dealer, rules, "garrisons_per_upkeep", 2, 3);
    put_between(dealer, rules, "siege_turns", 1, 3);
    put_between(dealer, rules, "famine_dice", 0, percent(dealer, 85) ? 1 : 13);
    if (percent(dealer, 20)) put_between(dealer, rules, "victory_cities", 1, 12);
    if (percent(dealer, 40)) return rules;
    Tree *upkeep = tree_put(arena, rules, "upkeep", tree_map(arena));
    Tree *price = tree_put(arena, rules, "price", tree_map(arena));
    for (int type = 0; type < UNIT_TYPES; type++) {
        put_between(dealer, upkeep, mach_unit_types[type].id, 0, 3);
        put_between(dealer, price, mach_unit_types[type].id, 0, 8);
    }
    put_between(dealer, price, "bribe", 0, 20);
    put_between(dealer, price, "relief", 0, 4);
    put_between(dealer, price, "conversion", 0, 6);
    put_between(dealer, price, "assassination", 0, 8);
    return rules;
}

static Tree *draw_bots(const Dealer *dealer) {
    static const char *const levels[] = {"random", "random", "random", "random",   "random",
                                         "random", "random", "novice", "standard", "standard"};
    Arena *arena = dealer->arena;
    Tree *bots = tree_map(arena), *bot = tree_put(arena, bots, "default", tree_map(arena));
    const char *level = levels[rng_below(dealer->rng, COUNT_OF(levels))];
    if (percent(dealer, 4)) level = percent(dealer, 50) ? "expert" : "hold";
    tree_put(arena, bot, "level", tree_text(arena, level));
    if (percent(dealer, 50)) tree_put(arena, bot, "slips", tree_plain(arena, "10%"));
    if (percent(dealer, 20)) tree_put(arena, bot, "reliability", tree_plain(arena, "50%"));
    return bots;
}

Tree *mach_chaos(Rng *rng, Arena *arena) {
    Dealer dealer = {rng, arena};
    Tree *experiment = tree_map(arena);
    tree_put(arena, experiment, "setup", draw_setup(&dealer));
    tree_put(arena, experiment, "rules", draw_rules(&dealer));
    tree_put(arena, experiment, "bots", draw_bots(&dealer));
    return experiment;
}
