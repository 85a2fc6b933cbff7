/* A turn met in play, written as a case. Units are named for their type and where they began. */
#include "games/machiavelli/audit/audit.h"
#include "games/machiavelli/cases/case.h"

typedef struct Scribe {
    const Turn *turn;
    const Map *map;
    const Board *board;
    Arena *arena;
} Scribe;

static void put_text(const Scribe *scribe, Tree *map, const char *key, const char *text) {
    tree_put(scribe->arena, map, key, tree_text(scribe->arena, text));
}

static void put_whole(const Scribe *scribe, Tree *map, const char *key, int number) {
    tree_put(scribe->arena, map, key, tree_whole(scribe->arena, number));
}

static void put_unless_empty(const Scribe *scribe, Tree *map, const char *key, Tree *value) {
    if (value->count) tree_put(scribe->arena, map, key, value);
}

static const char *unit_name(const Scribe *scribe, int post) {
    return arena_format(scribe->arena, "%s %s",
                        mach_unit_types[board_unit_type(scribe->board, post)].id,
                        province_id(scribe->map, post_province(post)));
}

static int next_by_id(const Board *board, int32_t after) {
    int next = NO_POST;
    for (int post = 0; post < MAX_POSTS; post++)
        if (board_has_unit(board, post) && board->unit_id[post] > after &&
            (next == NO_POST || board->unit_id[post] < board->unit_id[next]))
            next = post;
    return next;
}

static Tree *write_units(const Scribe *scribe) {
    const Board *board = scribe->board;
    Tree *units = tree_map(scribe->arena);
    for (int post = next_by_id(board, 0); post != NO_POST;
         post = next_by_id(board, board->unit_id[post])) {
        Tree *unit =
            tree_put(scribe->arena, units, unit_name(scribe, post), tree_map(scribe->arena));
        put_text(scribe, unit, "power", power_id(scribe->map, board_unit_power(board, post)));
        put_text(scribe, unit, "type", mach_unit_types[board_unit_type(board, post)].id);
        put_text(scribe, unit, "at", province_id(scribe->map, post_province(post)));
    }
    return units;
}

/* Every living power has an entry in `ducats`, which makes it a power of the case. */
static void write_powers(const Scribe *scribe, Tree *whole) {
    const Board *board = scribe->board;
    Arena *arena = scribe->arena;
    Tree *ducats = tree_map(arena), *homes = tree_map(arena), *tokens = tree_map(arena),
         *strikes = tree_map(arena);
    FOR_EACH_BIT (power, board->alive) {
        const char *id = power_id(scribe->map, power);
        put_whole(scribe, ducats, id, board->ducats[power]);
        put_unless_empty(
            scribe, homes, id,
            mach_write_provinces(scribe->map, board->owned_by[power] & ~board->garrisons, arena));
        if (board->tokens[power] != (board->alive & ~bit(power)))
            tree_put(arena, tokens, id,
                     mach_write_powers(scribe->map, board->tokens[power], arena));
        if (board->strikes[power]) put_whole(scribe, strikes, id, board->strikes[power]);
    }
    put_unless_empty(scribe, whole, "ducats", ducats);
    put_unless_empty(scribe, whole, "homes", homes);
    put_unless_empty(scribe, whole, "tokens", tokens);
    put_unless_empty(scribe, whole, "strikes", strikes);
    put_unless_empty(scribe, whole, "eliminated",
                     mach_write_powers(scribe->map,
                                       (Powers)bits_below(scribe->map->power_count) & ~board->alive,
                                       arena));
}

static void add_order(const Scribe *scribe, Tree *list, int post, Order order) {
    Tree *entry = tree_append(scribe->arena, list, tree_map(scribe->arena));
    put_text(scribe, entry, "unit", unit_name(scribe, post));
    put_text(scribe, entry, "order",
             mach_write_order(scribe->map, order, post_province(post), scribe->arena));
}

static Tree *write_orders(const Scribe *scribe) {
    const Moves *moves = &scribe->turn->moves;
    Tree *list = tree_list(scribe->arena);
    FOR_EACH_PROVINCE (unit, scribe->board->field)
        if (moves->orders.field[unit].kind != HOLD)
            add_order(scribe, list, unit, moves->orders.field[unit]);
    FOR_EACH_PROVINCE (city, scribe->board->garrisons &
                                 (moves->orders.mustering | moves->misordered_garrisons))
        add_order(scribe, list, GARRISON_POST + city,
                  order_convert(provinces_has(moves->orders.mustering, city) ? ARMY : FLEET));
    return list;
}

static Tree *write_retreats(const Scribe *scribe) {
    const Moves *moves = &scribe->turn->moves;
    Tree *lists = tree_map(scribe->arena);
    FOR_EACH_PROVINCE (unit, moves->with_retreats) {
        Tree *list = tree_list(scribe->arena);
        for (int i = 0; i < moves->retreats[unit].count; i++)
            tree_append(scribe->arena, list,
                        tree_text(scribe->arena,
                                  province_id(scribe->map, moves->retreats[unit].provinces[i])));
        put_unless_empty(scribe, lists, unit_name(scribe, unit), list);
    }
    return lists;
}

/* A unit that was not there is named by an empty province. Null if the map has none. */
static const char *bribed_name(const Scribe *scribe, int post) {
    Provinces empty = scribe->map->all & ~scribe->board->field & ~scribe->board->garrisons;
    if (post != NO_POST && board_has_unit(scribe->board, post)) return unit_name(scribe, post);
    return empty ? province_id(scribe->map, provinces_first(empty)) : NULL;
}

static void write_item(const Scribe *scribe, Tree *node, Item item, int number) {
    const char *verb = mach_item_keys[item.kind].id;
    if (item.kind == TRANSFER) {
        put_whole(scribe, node, verb, item.amount);
        put_text(scribe, node, "to", power_id(scribe->map, item.target));
    } else if (item.kind == ASSASSINATION) {
        put_text(scribe, node, verb, power_id(scribe->map, item.target));
        put_whole(scribe, node, "pay", item.amount);
        tree_put(scribe->arena, node, "succeeds",
                 tree_flag(scribe->arena, item.type == DIE_SUCCEEDS));
    } else if (item.kind == RECRUITMENT) {
        put_text(scribe, node, verb, mach_unit_types[item.type].id);
        put_text(scribe, node, "at", province_id(scribe->map, item.target));
        put_text(scribe, node, "name", arena_format(scribe->arena, "recruit %d", number));
    } else {
        put_text(scribe, node, verb,
                 item.kind == BRIBE ? bribed_name(scribe, item.target)
                                    : province_id(scribe->map, item.target));
    }
}

static Tree *write_spending(const Scribe *scribe) {
    Tree *list = tree_list(scribe->arena);
    int recruits = 0;
    for (int power = 0; power < scribe->map->power_count; power++)
        for (int i = 0; i < scribe->turn->moves.spending[power].count; i++) {
            Item item = scribe->turn->moves.spending[power].items[i];
            if (item.kind == BRIBE && !bribed_name(scribe, item.target)) continue;
            Tree *node = tree_append(scribe->arena, list, tree_map(scribe->arena));
            put_text(scribe, node, "power", power_id(scribe->map, power));
            recruits += item.kind == RECRUITMENT;
            write_item(scribe, node, item, recruits);
        }
    return list;
}

static Tree *write_step(const Scribe *scribe) {
    const Moves *moves = &scribe->turn->moves;
    Tree *step = tree_map(scribe->arena), *disbands = tree_list(scribe->arena);
    for (int i = 0; i < moves->disband_count; i++)
        tree_append(scribe->arena, disbands,
                    tree_text(scribe->arena, unit_name(scribe, moves->disbands[i])));
    put_unless_empty(scribe, step, "famine",
                     mach_write_provinces(scribe->map, moves->famine, scribe->arena));
    if (moves->plague != NO_PROVINCE)
        put_text(scribe, step, "plague", province_id(scribe->map, moves->plague));
    put_unless_empty(scribe, step, "disband", disbands);
    put_unless_empty(scribe, step, "idle",
                     mach_write_powers(scribe->map, moves->idle, scribe->arena));
    put_unless_empty(scribe, step, "orders", write_orders(scribe));
    put_unless_empty(scribe, step, "retreatList", write_retreats(scribe));
    put_unless_empty(scribe, step, "spending", write_spending(scribe));
    return step;
}

static Tree *map_without_scenarios(const Atlas *atlas, Arena *arena) {
    Tree *map = tree_copy_top(arena, atlas->tree);
    int scenarios = tree_find(map, "scenarios");
    if (scenarios >= 0) tree_remove(map, scenarios);
    return map;
}

Tree *mach_capture(const Plan *plan, const void *step, Arena *arena) {
    const Atlas *atlas = ((const Campaign *)plan->data)->atlas;
    const Turn *turn = step;
    const Board *board = &turn->before;
    Scribe scribe = {turn, turn->map, board, arena};
    if (board->turn == 0) return NULL;
    Tree *whole = tree_map(arena), *sieges = tree_map(arena);
    if (!atlas->is_italy) tree_put(arena, whole, "map", map_without_scenarios(atlas, arena));
    put_whole(&scribe, whole, "turn", board->turn);
    if (turn->options->victory_cities)
        put_whole(&scribe, whole, "victory_cities", turn->options->victory_cities);
    if (turn->options->turn_limit)
        put_whole(&scribe, whole, "turn_limit", turn->options->turn_limit);
    if (board->quiet_turns) put_whole(&scribe, whole, "quiet_turns", board->quiet_turns);
    put_unless_empty(&scribe, whole, "units", write_units(&scribe));
    write_powers(&scribe, whole);
    FOR_EACH_PROVINCE (city, board->besieged)
        put_whole(&scribe, sieges, province_id(turn->map, city), board->siege[city]);
    put_unless_empty(&scribe, whole, "sieges", sieges);
    put_unless_empty(&scribe, whole, "relief",
                     mach_write_provinces(turn->map, board->relieved, arena));
    tree_append(arena, tree_put(arena, whole, "steps", tree_list(arena)), write_step(&scribe));
    return whole;
}
