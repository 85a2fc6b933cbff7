/* A turn met in play, written as a case. Units are named for their type and where they began. */
#include "games/machiavelli/audit/audit.h"
#include "games/machiavelli/cases/case.h"

typedef struct Writer {
    const Turn *turn;
    const Map *map;
    const Board *board;
    Arena *arena;
} Writer;

static void put_text(const Writer *writer, Tree *map, const char *key, const char *text) {
    tree_put(writer->arena, map, key, tree_text(writer->arena, text));
}

static void put_whole(const Writer *writer, Tree *map, const char *key, int number) {
    tree_put(writer->arena, map, key, tree_whole(writer->arena, number));
}

static void put_unless_empty(const Writer *writer, Tree *map, const char *key, Tree *value) {
    if (value->count) tree_put(writer->arena, map, key, value);
}

static const char *unit_name(const Writer *writer, int post) {
    return arena_format(writer->arena, "%s %s",
                        mach_unit_types[board_unit_type(writer->board, post)].id,
                        province_id(writer->map, post_province(post)));
}

static Tree *write_units(const Writer *writer) {
    const Board *board = writer->board;
    Tree *units = tree_map(writer->arena);
    for (int post = mach_next_by_id(board, board->field, board->garrisons, 0); post != NO_POST;
         post = mach_next_by_id(board, board->field, board->garrisons, board->unit_id[post])) {
        Tree *unit =
            tree_put(writer->arena, units, unit_name(writer, post), tree_map(writer->arena));
        int power = board_unit_power(board, post),
            coast = post_is_garrison(post) ? NO_COAST : board_coast(board, post);
        put_text(writer, unit, "power",
                 power == NO_POWER ? mach_neutral.id : power_id(writer->map, power));
        put_text(writer, unit, "type", mach_unit_types[board_unit_type(board, post)].id);
        put_text(writer, unit, "at",
                 mach_site_id(writer->map, post_province(post), coast, writer->arena));
    }
    return units;
}

/* Every living power has an entry in `ducats`, which makes it a power of the case. */
static void write_powers(const Writer *writer, Tree *whole) {
    const Board *board = writer->board;
    Arena *arena = writer->arena;
    Tree *ducats = tree_map(arena), *homes = tree_map(arena), *tokens = tree_map(arena),
         *strikes = tree_map(arena);
    FOR_EACH_BIT (power, board->alive) {
        const char *id = power_id(writer->map, power);
        put_whole(writer, ducats, id, board->ducats[power]);
        put_unless_empty(
            writer, homes, id,
            mach_write_provinces(writer->map, board->owned_by[power] & ~board->garrisons, arena));
        if (board->tokens[power] != (board->alive & ~bit(power)))
            tree_put(arena, tokens, id,
                     mach_write_powers(writer->map, board->tokens[power], arena));
        if (board->strikes[power]) put_whole(writer, strikes, id, board->strikes[power]);
    }
    put_unless_empty(writer, whole, "ducats", ducats);
    put_unless_empty(writer, whole, "homes", homes);
    put_unless_empty(writer, whole, "tokens", tokens);
    put_unless_empty(writer, whole, "strikes", strikes);
    put_unless_empty(writer, whole, "eliminated",
                     mach_write_powers(writer->map,
                                       (Powers)bits_below(writer->map->power_count) & ~board->alive,
                                       arena));
}

static void add_order(const Writer *writer, Tree *list, int post, Order order) {
    Tree *entry = tree_append(writer->arena, list, tree_map(writer->arena));
    put_text(writer, entry, "unit", unit_name(writer, post));
    put_text(writer, entry, "order",
             mach_write_order(writer->map, order, post_province(post), writer->arena));
}

static Tree *write_orders(const Writer *writer) {
    const Moves *moves = &writer->turn->moves;
    Tree *list = tree_list(writer->arena);
    FOR_EACH_PROVINCE (unit, writer->board->field)
        if (moves->orders.field[unit].kind != HOLD)
            add_order(writer, list, unit, moves->orders.field[unit]);
    FOR_EACH_PROVINCE (city, writer->board->garrisons &
                                 (moves->orders.mustering | moves->misordered_garrisons))
        add_order(
            writer, list, GARRISON_POST + city,
            order_convert(provinces_has(moves->orders.mustering, city) ? ARMY : FLEET, NO_COAST));
    return list;
}

static Tree *write_retreats(const Writer *writer) {
    const Moves *moves = &writer->turn->moves;
    Tree *lists = tree_map(writer->arena);
    FOR_EACH_PROVINCE (unit, moves->with_retreats) {
        Tree *list = tree_list(writer->arena);
        for (int i = 0; i < moves->retreats[unit].count; i++)
            tree_append(writer->arena, list,
                        tree_text(writer->arena,
                                  mach_site_id(writer->map, moves->retreats[unit].provinces[i],
                                               moves->retreats[unit].coasts[i], writer->arena)));
        put_unless_empty(writer, lists, unit_name(writer, unit), list);
    }
    return lists;
}

/* A unit that was not there is named by an empty province. Null if the map has none. */
static const char *bribed_name(const Writer *writer, int post) {
    Provinces empty = writer->map->all & ~writer->board->field & ~writer->board->garrisons;
    if (post != NO_POST && board_has_unit(writer->board, post)) return unit_name(writer, post);
    return empty ? province_id(writer->map, provinces_first(empty)) : NULL;
}

static void write_item(const Writer *writer, Tree *node, Item item, int number) {
    const char *verb = mach_item_keys[item.kind].id;
    if (item.kind == TRANSFER) {
        put_whole(writer, node, verb, item.amount);
        put_text(writer, node, "to", power_id(writer->map, item.target));
    } else if (item.kind == ASSASSINATION) {
        put_text(writer, node, verb, power_id(writer->map, item.target));
        put_whole(writer, node, "pay", item.amount);
        tree_put(writer->arena, node, "succeeds",
                 tree_flag(writer->arena, item.type == DIE_SUCCEEDS));
    } else if (item.kind == RECRUITMENT) {
        put_text(writer, node, verb, mach_unit_types[item.type].id);
        put_text(writer, node, "at",
                 mach_site_id(writer->map, item.target, item.coast, writer->arena));
        put_text(writer, node, "name", arena_format(writer->arena, "recruit %d", number));
    } else {
        put_text(writer, node, verb,
                 item.kind == BRIBE ? bribed_name(writer, item.target)
                                    : province_id(writer->map, item.target));
    }
}

static Tree *write_spending(const Writer *writer) {
    Tree *list = tree_list(writer->arena);
    int recruits = 0;
    for (int power = 0; power < writer->map->power_count; power++)
        for (int i = 0; i < writer->turn->moves.spending[power].count; i++) {
            Item item = writer->turn->moves.spending[power].items[i];
            if (item.kind == BRIBE && !bribed_name(writer, item.target)) continue;
            Tree *node = tree_append(writer->arena, list, tree_map(writer->arena));
            put_text(writer, node, "power", power_id(writer->map, power));
            recruits += item.kind == RECRUITMENT;
            write_item(writer, node, item, recruits);
        }
    return list;
}

static Tree *write_adjustments(const Writer *writer) {
    const Adjustments *asked = &writer->turn->moves.adjustments;
    Arena *arena = writer->arena;
    Tree *list = tree_list(arena);
    for (int i = 0; i < asked->count; i++) {
        Adjustment item = asked->items[i];
        const char *text =
            item.builds ? arena_format(arena, "%s B",
                                       mach_write_piece(writer->map, item.type, item.province,
                                                        item.coast, arena))
                        : arena_format(arena, "Remove %s", province_id(writer->map, item.province));
        if (item.power == NO_POWER)
            tree_append(arena, list, tree_text(arena, text));
        else
            put_text(writer, tree_append(arena, list, tree_map(arena)),
                     power_id(writer->map, item.power), text);
    }
    return list;
}

static Tree *write_step(const Writer *writer) {
    const Moves *moves = &writer->turn->moves;
    Tree *step = tree_map(writer->arena), *disbands = tree_list(writer->arena);
    for (int i = 0; i < moves->disband_count; i++)
        tree_append(writer->arena, disbands,
                    tree_text(writer->arena, unit_name(writer, moves->disbands[i])));
    put_unless_empty(writer, step, "famine",
                     mach_write_provinces(writer->map, moves->famine, writer->arena));
    if (moves->plague != NO_PROVINCE)
        put_text(writer, step, "plague", province_id(writer->map, moves->plague));
    put_unless_empty(writer, step, "disband", disbands);
    put_unless_empty(writer, step, "idle",
                     mach_write_powers(writer->map, moves->idle, writer->arena));
    put_unless_empty(writer, step, "orders", write_orders(writer));
    put_unless_empty(writer, step, "retreatList", write_retreats(writer));
    put_unless_empty(writer, step, "spending", write_spending(writer));
    put_unless_empty(writer, step, "adjustments", write_adjustments(writer));
    return step;
}

static void write_map(const Writer *writer, const Atlas *atlas, Tree *whole) {
    const char *name = mach_built_in_name(atlas, writer->arena);
    if (name && name != mach_map_names.items[0].id) put_text(writer, whole, "map", name);
    if (name) return;
    Tree *map = tree_put(writer->arena, whole, "map", tree_copy_top(writer->arena, atlas->tree));
    int scenarios = tree_find(map, "scenarios");
    if (scenarios >= 0) tree_remove(map, scenarios);
}

/* What a scenario would give: the cities that win, the last turn and the home centres. */
static void write_terms(const Writer *writer, Tree *whole) {
    const Options *options = writer->turn->options;
    Arena *arena = writer->arena;
    Tree *goals = tree_map(arena), *homes = tree_map(arena);
    int first = options->cities_to_win[bits_first(writer->board->alive | bit(MAX_POWERS - 1))];
    bool is_even = true;
    FOR_EACH_BIT (power, writer->board->alive) {
        const char *id = power_id(writer->map, power);
        is_even &= options->cities_to_win[power] == first;
        if (options->cities_to_win[power])
            put_whole(writer, goals, id, options->cities_to_win[power]);
        if (has_adjustments(writer->turn))
            tree_put(arena, homes, id,
                     mach_write_provinces(writer->map, options->home_centres[power], arena));
    }
    if (goals->count)
        tree_put(arena, whole, "victory_cities", is_even ? tree_whole(arena, first) : goals);
    if (options->turn_limit) put_whole(writer, whole, "turn_limit", options->turn_limit);
    put_unless_empty(writer, whole, "home_centres", homes);
}

/* Only the last turn of a game looks at these. */
static void write_raised(const Writer *writer, Tree *whole) {
    Tree *raised = tree_map(writer->arena);
    for (int type = 0; writer->turn->is_over && type < FIELD_TYPES; type++) {
        if (!writer->board->recruited[type] && !writer->board->had_cheaper[type]) continue;
        Tree *counts =
            tree_put(writer->arena, raised, mach_unit_types[type].id, tree_map(writer->arena));
        put_whole(writer, counts, "recruited", writer->board->recruited[type]);
        put_whole(writer, counts, "cheaper", writer->board->had_cheaper[type]);
    }
    put_unless_empty(writer, whole, "raised", raised);
}

Tree *mach_capture(const Plan *plan, const void *step, Arena *arena) {
    const Atlas *atlas = ((const Campaign *)plan->data)->atlas;
    const Turn *turn = step;
    const Board *board = &turn->before;
    Writer writer = {turn, turn->map, board, arena};
    if (board->turn == 0) return NULL;
    Tree *whole = tree_map(arena), *sieges = tree_map(arena);
    write_map(&writer, atlas, whole);
    put_whole(&writer, whole, "turn", board->turn);
    write_terms(&writer, whole);
    write_raised(&writer, whole);
    if (board->quiet_turns) put_whole(&writer, whole, "quiet_turns", board->quiet_turns);
    put_unless_empty(&writer, whole, "units", write_units(&writer));
    write_powers(&writer, whole);
    FOR_EACH_PROVINCE (city, board->besieged)
        put_whole(&writer, sieges, province_id(turn->map, city), board->siege[city]);
    put_unless_empty(&writer, whole, "sieges", sieges);
    put_unless_empty(&writer, whole, "relief",
                     mach_write_provinces(turn->map, board->relieved, arena));
    tree_append(arena, tree_put(arena, whole, "steps", tree_list(arena)), write_step(&writer));
    return whole;
}
