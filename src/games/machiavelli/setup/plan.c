/* Reads `setup` into a plan: the map, the scenario with the set-up's changes to it, and what the
 * designer has fixed for the bots, which is who is allied and how a power opens. */
#include "games/machiavelli/setup/plan.h"

#include "games/machiavelli/setup/notation.h"

enum { MAP, SCENARIO, DUCATS, HOMES, UNITS, ALLIES, OPENINGS, SETUP_KEYS };
static const Name setup_keys[SETUP_KEYS] = {{"map", "map", "mapa"},
                                            {"scenario", "scenario", "escenario"},
                                            {"ducats", "ducats", "ducados"},
                                            {"homes"},
                                            {"units", "units", "unidades"},
                                            {"allies", "allies", "aliados"},
                                            {"openings", "openings", "aperturas"}};

static int choose_scenario(const Atlas *atlas, const Tree **found, Errors *errors) {
    if (atlas->scenario_names.count == 0) {
        errors_at(errors, found[MAP]->place, "this map has no scenarios, so only cases can use it");
        return -1;
    }
    if (tree_is_null(found[SCENARIO])) return 0;
    return names_read(atlas->scenario_names, found[SCENARIO], "scenario", errors);
}

void mach_group_powers(Plan *plan, const Campaign *campaign, Arena *arena) {
    const Map *map = &campaign->atlas->map;
    BotGroup *groups = ARENA_NEW(arena, BotGroup, map->power_count);
    for (int power = 0; power < map->power_count; power++)
        groups[power] = (BotGroup){map->powers.items[power], NO_GROUP,
                                   bits_has(campaign->start.alive, power), power};
    plan->groups = groups;
    plan->group_count = map->power_count;
}

static bool check_plays(const Campaign *campaign, Powers powers, Place place, Errors *errors) {
    Powers absent = powers & ~campaign->start.alive;
    if (absent)
        errors_at(errors, place, "%s does not play in this scenario",
                  power_id(&campaign->atlas->map, bits_first(absent)));
    return !absent;
}

/* An alliance binds both sides, whichever lists it. */
static void read_allies(Campaign *campaign, const Tree *node, Errors *errors) {
    const Map *map = &campaign->atlas->map;
    const Tree *lists[MAX_POWERS];
    names_read_keys(map->powers, node, "allies", lists, errors);
    for (int power = 0; power < map->power_count; power++) {
        Powers allies = mach_read_powers(map, lists[power], errors);
        if (!allies || !check_plays(campaign, allies | bit(power), lists[power]->place, errors))
            continue;
        if (bits_has(allies, power))
            errors_at(errors, lists[power]->place, "%s cannot be its own ally",
                      power_id(map, power));
        campaign->sworn[power] |= allies;
        FOR_EACH_BIT (ally, allies) campaign->sworn[ally] |= bit(power);
    }
}

/* Only on turn 1 is it known where the units are. */
static void check_first_order(const Campaign *campaign, int power, int post, const Tree *node,
                              Errors *errors) {
    const Map *map = &campaign->atlas->map;
    const Board *start = &campaign->start;
    const Orders *orders = &campaign->openings[power].orders;
    if (!board_has_unit(start, post) || board_unit_power(start, post) != power)
        errors_at(errors, node->place, "%s starts with no such unit in %s", power_id(map, power),
                  province_id(map, post_province(post)));
    else if (!post_is_garrison(post) &&
             provinces_has(mach_illegal_orders(map, &campaign->options, start, orders), post))
        errors_at(errors, node->place, "the order '%s' is illegal on turn 1", node->text);
}

static void read_opening_turn(Campaign *campaign, const Notation *notation, int power, int turn,
                              const Tree *list) {
    Script *script = &campaign->openings[turn * MAX_POWERS + power];
    for (int i = 0; i < listed_count(list); i++) {
        const Tree *node = listed_item(list, i);
        int post;
        Order order;
        if (!mach_read_whole_order(notation, node, &post, &order)) continue;
        if (!post_is_garrison(post)) {
            script->orders.field[post] = order;
            script->units |= province_bit(post);
        } else if (order.kind == CONVERT && order.target == ARMY) {
            script->orders.mustering |= province_bit(post_province(post));
        } else {
            errors_at(notation->errors, node->place,
                      "a garrison's opening order can only be to convert to an army");
        }
        if (turn == 0) check_first_order(campaign, power, post, node, notation->errors);
    }
}

/* By power: a list of orders for turn 1, or a list of such lists, one a turn. */
static void read_openings(Campaign *campaign, const Tree *node, Arena *arena, Errors *errors) {
    const Notation notation = {&campaign->atlas->map, arena, errors};
    const Tree *lists[MAX_POWERS];
    if (tree_is_null(node)) return;
    names_read_keys(notation.map->powers, node, "openings", lists, errors);
    campaign->openings = ARENA_NEW(arena, Script, MOST_SCRIPTED_TURNS * MAX_POWERS);
    for (int power = 0; power < notation.map->power_count; power++) {
        const Tree *list = lists[power];
        if (!listed_count(list) || !check_plays(campaign, bit(power), list->place, errors))
            continue;
        if (listed_item(list, 0)->kind != TREE_LIST)
            read_opening_turn(campaign, &notation, power, 0, list);
        else if (list->count > MOST_SCRIPTED_TURNS)
            errors_at(errors, list->place, "an opening can last at most %d turns",
                      MOST_SCRIPTED_TURNS);
        else
            for (int turn = 0; turn < list->count; turn++)
                read_opening_turn(campaign, &notation, power, turn, listed_item(list, turn));
    }
}

static Tree *write_setup(const Campaign *campaign, int scenario, const Tree **found, Arena *arena) {
    const Atlas *atlas = campaign->atlas;
    Tree *setup = tree_map(arena);
    tree_put(arena, setup, "map", atlas->tree);
    tree_put(arena, setup, "scenario", tree_text(arena, atlas->scenario_names.items[scenario].id));
    mach_write_starts(&atlas->map, &campaign->scenario, setup, arena);
    for (int key = ALLIES; key <= OPENINGS; key++)
        if (!tree_is_null(found[key]))
            tree_put(arena, setup, setup_keys[key].id, tree_copy(arena, found[key]));
    return setup;
}

bool mach_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors) {
    const Tree *found[SETUP_KEYS];
    int errors_before = errors->count;
    Place place = setup ? setup->place : NOWHERE;
    names_read_keys((Names)TABLE_OF(setup_keys), setup, "setup", found, errors);
    const Atlas *atlas = mach_atlas(found[MAP], arena, errors);
    int scenario = atlas ? choose_scenario(atlas, found, errors) : -1;
    if (scenario < 0) return false;
    Campaign *campaign = ARENA_NEW(arena, Campaign, 1);
    campaign->atlas = atlas;
    campaign->scenario = atlas->scenarios[scenario];
    if (!mach_read_starts(&atlas->map, found[DUCATS], found[HOMES], found[UNITS],
                          &campaign->scenario, arena, errors))
        return false;
    campaign->options = *(const Options *)rules;
    mach_settle_options(&campaign->options, &atlas->map, &campaign->scenario);
    mach_set_board(&atlas->map, &campaign->scenario, has_money(&campaign->options),
                   &campaign->start);
    FOR_EACH_BIT (power, campaign->start.alive)
        if (!campaign->options.cities_to_win[power])
            errors_at(errors, place, "the scenario's victory_cities has no number for %s",
                      power_id(&atlas->map, (int)power));
    read_allies(campaign, found[ALLIES], errors);
    read_openings(campaign, found[OPENINGS], arena, errors);
    if (errors->count > errors_before) return false;
    mach_warn_of_slips(campaign, place, errors);
    mach_lay_out(plan, campaign, arena);
    mach_group_powers(plan, campaign, arena);
    plan->setup = write_setup(campaign, scenario, found, arena);
    return true;
}
