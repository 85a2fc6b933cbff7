/* The `roles` study: what each starting unit is worth to its power, and what one more would be. */
#include "games/machiavelli/play/play.h"
#include "games/machiavelli/setup/names.h"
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
    if (type == GARRISON) places = homes & map->cities & ~board->garrisons;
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
        if (province != NO_PROVINCE)
            add_units(lister, power, -1, (StartingUnit){(uint8_t)type, (uint8_t)province});
    }
    /* The price of an army in cash, as a yardstick for the units. */
    int ducats = lister->campaign->options.price[ARMY];
    if (ducats > 0 && start->ducats + ducats <= MAX_START_DUCATS)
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
