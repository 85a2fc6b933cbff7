/* The changes that studies try. `roles` asks what each starting unit is worth to its power, and
 * what one more would be. `provinces` asks what each city and each border is worth, by taking it
 * away. */
#include "games/machiavelli/setup/plan.h"

typedef struct Lister {
    const Campaign *campaign;
    const Map *map;
    Substitute *items;
    int count;
    Arena *arena;
} Lister;

static void add(Lister *lister, int power, const char *what, bool added, const char *key,
                Tree *value) {
    Arena *arena = lister->arena;
    const char *id = power_id(lister->map, power);
    Tree *patch = tree_map(arena);
    tree_put(arena, patch, arena_format(arena, "setup.%s.%s", key, id), value);
    lister->items[lister->count++] =
        (Substitute){arena_format(arena, "%s %s %s", id, added ? "with" : "without", what),
                     arena_format(arena, "%s: %s", id, what), added, power, patch};
}

/* The power's units, less the one at `removed`, or with `unit` at the end if that is -1. */
static void add_units(Lister *lister, int power, int removed, StartingUnit unit) {
    const PowerStart *start = &lister->campaign->scenario.starts[power];
    StartingUnit units[MAX_POSTS + 1];
    int count = 0;
    for (int i = 0; i < start->unit_count; i++)
        if (i != removed) units[count++] = start->units[i];
    if (removed < 0) units[count++] = unit;
    const char *what = arena_format(lister->arena, "%s in %s", mach_unit_types[unit.type].id,
                                    province_id(lister->map, unit.province));
    add(lister, power, what, removed < 0, "units",
        mach_write_units(lister->map, units, count, lister->arena));
}

/* The richest home with room for the unit; a fleet may also lie off the coast. */
static int place_for(const Lister *lister, int power, UnitType type) {
    const Map *map = lister->map;
    const Board *board = &lister->campaign->start;
    Provinces homes = board->owned_by[power], places = homes & ~board->field, offshore = 0;
    FOR_EACH_PROVINCE (port, homes & map->ports)
        offshore |= map->steps[FLEET][port] & map->seas & ~board->field;
    if (type == FLEET) places = places & map->ports ? places & map->ports : offshore;
    if (type == GARRISON)
        places =
            has_money(&lister->campaign->options) ? homes & map->cities & ~board->garrisons : 0;
    int best = NO_PROVINCE;
    FOR_EACH_PROVINCE (province, places)
        if (best == NO_PROVINCE || map->income[province] > map->income[best]) best = province;
    return best;
}

static void add_power(Lister *lister, int power) {
    const PowerStart *start = &lister->campaign->scenario.starts[power];
    for (int i = 0; i < start->unit_count; i++) add_units(lister, power, i, start->units[i]);
    for (int type = 0; type < UNIT_TYPES; type++) {
        int province = place_for(lister, power, type);
        if (province == NO_PROVINCE) continue;
        int coast = map_new_coast(lister->map, type, province, 1);
        add_units(lister, power, -1,
                  (StartingUnit){(uint8_t)type, (uint8_t)province, (uint8_t)coast});
    }
    /* The price of an army in cash, as a yardstick for the units. */
    int ducats = lister->campaign->options.price[ARMY];
    if (has_money(&lister->campaign->options) && ducats > 0 &&
        start->ducats + ducats <= MAX_START_DUCATS)
        add(lister, power, arena_format(lister->arena, "%dd more", ducats), true, "ducats",
            tree_whole(lister->arena, start->ducats + ducats));
}

int mach_substitutes(const Plan *plan, Arena *arena, const Substitute **out) {
    const Campaign *campaign = plan->data;
    Lister lister = {campaign, &campaign->atlas->map,
                     ARENA_NEW(arena, Substitute, MAX_POSTS + MAX_POWERS * (UNIT_TYPES + 1)), 0,
                     arena};
    FOR_EACH_BIT (power, campaign->start.alive) add_power(&lister, power);
    *out = lister.items;
    return lister.count;
}

/* The `provinces` study. Its changes are patches to the map, and are for nobody in particular. */

static Tree *add_change(Lister *lister, const char *subject) {
    Arena *arena = lister->arena;
    Tree *patch = tree_map(arena), *setup = tree_put(arena, patch, "setup", tree_map(arena));
    lister->items[lister->count++] =
        (Substitute){arena_format(arena, "without %s", subject), subject, false, -1, patch};
    return setup;
}

/* The part of a patch to `setup` that changes one province. */
static Tree *province_patch(Lister *lister, Tree *setup, int province) {
    Arena *arena = lister->arena;
    if (!tree_get(setup, "map"))
        tree_put(arena, tree_put(arena, setup, "map", tree_map(arena)), "provinces",
                 tree_map(arena));
    return tree_put(arena, tree_get(tree_get(setup, "map"), "provinces"),
                    province_id(lister->map, province), tree_map(arena));
}

/* Patches a `units` key by power, so that it has no garrison in a city. */
static void take_garrison(Lister *lister, const Scenario *scenario, int city, Tree *into) {
    Arena *arena = lister->arena;
    for (int power = 0; power <= NO_POWER; power++) {
        const PowerStart *start = &scenario->starts[power];
        StartingUnit units[MAX_POSTS];
        int count = 0;
        for (int i = 0; i < start->unit_count; i++)
            if (start->units[i].type != GARRISON || start->units[i].province != city)
                units[count++] = start->units[i];
        if (count == start->unit_count) continue;
        tree_put(arena, tree_put(arena, into, "units", tree_map(arena)),
                 power == NO_POWER ? mach_neutral.id : power_id(lister->map, power),
                 mach_write_units(lister->map, units, count, arena));
    }
}

/* A garrison there goes with the city, in every scenario of the map. */
static void take_city(Lister *lister, int city) {
    Arena *arena = lister->arena;
    const Atlas *atlas = lister->campaign->atlas;
    Tree *setup =
        add_change(lister, arena_format(arena, "city %s", province_id(lister->map, city)));
    Tree *patch = province_patch(lister, setup, city);
    Tree *scenarios = tree_put(arena, tree_get(setup, "map"), "scenarios", tree_map(arena));
    tree_put(arena, patch, "city", tree_null(arena));
    tree_put(arena, patch, "income", tree_null(arena));
    for (int i = 0; i < atlas->scenario_names.count; i++)
        take_garrison(
            lister, &atlas->scenarios[i], city,
            tree_put(arena, scenarios, atlas->scenario_names.items[i].id, tree_map(arena)));
    take_garrison(lister, &lister->campaign->scenario, city, setup);
}

static Tree *list_without(Lister *lister, const Tree *list, int province) {
    Tree *kept = tree_list(lister->arena);
    for (int i = 0; i < listed_count(list); i++)
        if (mach_match_site(lister->map, listed_item(list, i)->text).province != province)
            tree_append(lister->arena, kept, (Tree *)listed_item(list, i));
    return kept;
}

static void close_side(Lister *lister, Tree *setup, int from, int to) {
    static const char *const keys[] = {"borders", "fleet_borders"};
    Arena *arena = lister->arena;
    const Tree *written = tree_get(lister->campaign->atlas->tree, "provinces")->entries[from].value;
    const Tree *coasts = tree_get(written, "coasts");
    Tree *patch = province_patch(lister, setup, from);
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (!tree_is_null(tree_get(written, keys[i])))
            tree_put(arena, patch, keys[i], list_without(lister, tree_get(written, keys[i]), to));
    if (tree_is_null(coasts)) return;
    Tree *kept = tree_put(arena, patch, "coasts", tree_map(arena));
    for (int i = 0; i < coasts->count; i++)
        tree_put(arena, kept, coasts->entries[i].key,
                 list_without(lister, coasts->entries[i].value, to));
}

int mach_province_changes(const Plan *plan, Arena *arena, const Substitute **out) {
    const Campaign *campaign = plan->data;
    const Map *map = &campaign->atlas->map;
    Lister lister = {
        campaign, map,
        ARENA_NEW(arena, Substitute, map->province_count * (map->province_count + 1) / 2), 0,
        arena};
    FOR_EACH_PROVINCE (city, map->cities) take_city(&lister, city);
    FOR_EACH_PROVINCE (from, map->all)
        FOR_EACH_PROVINCE (to, (map->steps[ANY_BORDER][from] | map->steps[FLEET][from]) &
                                   ~(province_bit(from) - 1)) {
            Tree *setup =
                add_change(&lister, arena_format(arena, "border %s-%s", province_id(map, from),
                                                 province_id(map, to)));
            close_side(&lister, setup, from, to);
            close_side(&lister, setup, to, from);
        }
    *out = lister.items;
    return lister.count;
}
