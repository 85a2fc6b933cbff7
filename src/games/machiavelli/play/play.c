/* A set-up to a plan, and a plan to a game. */
#include "games/machiavelli/play/campaign.h"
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

static bool prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena,
                    Errors *errors) {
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

static void seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena) {
    Campaign *campaign = plan->data;
    campaign->policy = kit->policy;
    campaign->shared = campaign->policy->prepare(&campaign->atlas->map, &campaign->options,
                                                 &campaign->start, choices, arena);
}

static int draw_province(Rng *rng, Provinces set) {
    return provinces_select(set, rng_below(rng, provinces_count(set)));
}

/* K-FAM-1: a die marks no province, one or two, each as likely. */
static Provinces roll_famine(const Turn *turn) {
    Rng rng = rng_for(turn->key, PURPOSE_FAMINE, turn->board.turn, 0);
    Provinces spared = turn->map->ground;
    for (int die = 0; die < turn->options->famine_dice; die++)
        for (int count = rng_below(&rng, 3); count > 0 && spared; count--)
            spared &= ~province_bit(draw_province(&rng, spared));
    return turn->map->ground & ~spared;
}

/* K-PLAGUE-1: two faces of six. */
static int roll_plague(const Turn *turn) {
    Rng rng = rng_for(turn->key, PURPOSE_PLAGUE, turn->board.turn, 0);
    bool strikes = rng_below(&rng, 3) == 0 && turn->map->ground;
    return strikes ? draw_province(&rng, turn->map->ground) : NO_PROVINCE;
}

static void roll_disasters(Turn *turn) {
    Season season = mach_season(turn->board.turn);
    if (season == SPRING && turn->board.turn > 1) turn->moves.famine = roll_famine(turn);
    if (season == SUMMER && turn->options->plague) turn->moves.plague = roll_plague(turn);
}

/* The set-up is shown as a step of turn 0. */
static void show_setup(Turn *turn) {
    const Board *board = &turn->board;
    SINK_EMIT(turn->sink, EVENT_SETUP, NO_RULE, turn->options->victory_cities,
              turn->options->turn_limit);
    mach_tell_standings(turn);
    if (!sink_wants_steps(turn->sink)) return;
    turn->before = turn->opened = *board;
    turn->has_orders = turn->is_over = false;
    turn->winners = 0;
    turn->fired = (RuleBits){0};
    turn->sink->step(turn->sink, turn, &turn->fired);
}

static void play(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                 Sink *sink) {
    const Campaign *campaign = plan->data;
    Table table;
    Score score;
    Turn turn;
    turn.map = &campaign->atlas->map;
    turn.options = &campaign->options;
    turn.key = key;
    turn.sink = sink;
    turn.players = &table.players;
    turn.board = campaign->start;
    turn.board.turn = 0;
    if (sink) show_setup(&turn);
    mach_seat_table(&table, campaign, key, sink);
    mach_open_score(&score, campaign, record, tallies);
    do {
        turn.board.turn++;
        mach_clear_moves(&turn.moves);
        roll_disasters(&turn);
        mach_play_turn(&turn);
        mach_score_turn(&score, &turn);
        if (!turn.is_over) mach_record_history(&turn, &table.last_turn);
    } while (!turn.is_over);
    mach_close_score(&score, &plan->layout, &turn);
}

const GamePlay machiavelli_play = {prepare, seat_bots, play};
