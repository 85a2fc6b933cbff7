/* Warnings about a map or a start that can be played, but is probably not what its designer meant.
 * Such a slip decides who wins, and nothing in the figures would point to it. */
#include "games/machiavelli/setup/plan.h"

static void warn_of(const Map *map, Provinces provinces, const char *slip, Place place,
                    Errors *errors) {
    if (!provinces) return;
    Text list = {0};
    FOR_EACH_PROVINCE (province, provinces)
        text_format(&list, "%s%s", list.length ? ", " : "", province_id(map, province));
    errors_warn(errors, place, "%s: %s", slip, text_string(&list));
    text_free(&list);
}

static Provinces exits_of(const Map *map, int province) {
    return map->steps[ARMY][province] | map->steps[FLEET][province];
}

/* Where no unit could ever come from the provinces that the powers start in, by land or by sea. */
static Provinces out_of_reach(const Map *map, const Board *start) {
    Provinces frontier = start->field | (map->ground & ~start->owned_by[NO_POWER]), seen = frontier;
    while (frontier) {
        Provinces next = 0;
        FOR_EACH_PROVINCE (province, frontier) next |= exits_of(map, province);
        frontier = next & ~seen;
        seen |= next;
    }
    return map->all & ~seen;
}

static void warn_of_the_map(const Map *map, const Board *start, Place place, Errors *errors) {
    Provinces shores = 0, shut = 0;
    FOR_EACH_PROVINCE (sea, map->seas) shores |= map->steps[ANY_BORDER][sea];
    FOR_EACH_PROVINCE (province, map->all)
        shut |= province_bit_if(!exits_of(map, province), province);
    warn_of(map, shores & map->ground & ~map->ports,
            "land that borders a sea but is no port, so no fleet or convoy can enter", place,
            errors);
    warn_of(map, shut, "no unit can reach or leave", place, errors);
    warn_of(map, out_of_reach(map, start) & ~shut, "no unit can reach", place, errors);
}

static void warn_of_the_start(const Campaign *campaign, int power, Place place, Errors *errors) {
    const Map *map = &campaign->atlas->map;
    const Options *options = &campaign->options;
    const Board *start = &campaign->start;
    int funds = start->ducats[power] + mach_income(map, options, start, power);
    int bill = mach_upkeep(options, start, power);
    if (!board_counted_cities(map, options, start, power))
        errors_warn(errors, place, "%s starts with no city that counts, so it is eliminated %s",
                    power_id(map, power),
                    has_money(options) ? "before its first order"
                                       : "unless it takes one in the first year");
    else if (has_money(options) && bill > funds)
        errors_warn(errors, place,
                    "%s owes %dd of upkeep on turn 1 and has %dd, so units are disbanded before "
                    "its first order%s",
                    power_id(map, power), bill, funds,
                    start->ducats[power] ? ""
                                         : "; a Diplomacy map needs the preset full_diplomacy");
}

static Provinces garrisons_of(const Scenario *scenario) {
    Provinces garrisons = 0;
    for (const PowerStart *start = scenario->starts; start <= scenario->starts + NO_POWER; start++)
        for (int i = 0; i < start->unit_count; i++)
            garrisons |=
                province_bit_if(start->units[i].type == GARRISON, start->units[i].province);
    return garrisons;
}

void mach_warn_of_slips(const Campaign *campaign, Place place, Errors *errors) {
    const Map *map = &campaign->atlas->map;
    warn_of_the_map(map, &campaign->start, place, errors);
    FOR_EACH_BIT (power, campaign->start.alive)
        warn_of_the_start(campaign, (int)power, place, errors);
    warn_of(map, garrisons_of(&campaign->scenario) & ~campaign->start.garrisons,
            "economy: centres has no garrisons, so these are left out", place, errors);
}
