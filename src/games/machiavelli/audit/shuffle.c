/* Plays a turn a second time with its provinces and powers renumbered at random. The rules take
 * units and orders in the order of their provinces, so that shuffles those too. */
#include "games/machiavelli/audit/audit.h"

typedef struct Shuffle {
    uint8_t province[UINT8_MAX + 1]; /* NO_PROVINCE maps to itself */
    uint8_t power[MAX_POWERS + 1];   /* and so does NO_POWER */
} Shuffle;

static void permute(uint8_t *items, int size, int count, Rng *rng) {
    for (int i = 0; i < size; i++) items[i] = (uint8_t)i;
    for (int i = 1; i < count; i++) {
        int other = rng_below(rng, i + 1);
        items[i] = items[other];
        items[other] = (uint8_t)i;
    }
}

static Provinces shuffled_set(const Shuffle *shuffle, Provinces set) {
    Provinces moved = 0;
    FOR_EACH_BIT (province, (uint64_t)set) moved |= province_bit(shuffle->province[province]);
    FOR_EACH_BIT (province, (uint64_t)(set >> 64))
        moved |= province_bit(shuffle->province[64 + province]);
    return moved;
}

static Powers shuffled_powers(const Shuffle *shuffle, Powers set) {
    Powers moved = 0;
    FOR_EACH_BIT (power, set) moved |= bit(shuffle->power[power]);
    return moved;
}

static int shuffled_post(const Shuffle *shuffle, int post) {
    return post == NO_POST ? post
                           : post - post_province(post) + shuffle->province[post_province(post)];
}

/* Only what the rules will read: they ask for steps from where a field unit begins, for the links
 * of convoys, and for distances when units must be removed. */
static void shuffle_steps(const Shuffle *shuffle, const Turn *turn, Map *into) {
    const Map *map = turn->map;
    const uint8_t *moved = shuffle->province;
    memset(into->steps, 0, sizeof into->steps);
    FOR_EACH_PROVINCE (unit, turn->before.field) {
        int way = turn->before.way[unit];
        into->steps[way][moved[unit]] = shuffled_set(shuffle, map->steps[way][unit]);
        FOR_EACH_PROVINCE (port, map->split)
            into->landings[moved[unit]][moved[port]] = map->landings[unit][port];
    }
    FOR_EACH_PROVINCE (province, map->seas | map->ports)
        into->steps[BY_CONVOY][moved[province]] =
            shuffled_set(shuffle, map->steps[BY_CONVOY][province]);
    FOR_EACH_PROVINCE (unit, has_adjustments(turn) ? turn->unadjusted.field : 0)
        FOR_EACH_PROVINCE (city, map->cities)
            into->distance[moved[unit]][moved[city]] = map->distance[unit][city];
}

static void shuffle_map(const Shuffle *shuffle, const Turn *turn, Map *into) {
    const Map *map = turn->map;
    into->province_count = map->province_count;
    into->power_count = map->power_count;
    into->all = map->all;
    into->seas = shuffled_set(shuffle, map->seas);
    into->ports = shuffled_set(shuffle, map->ports);
    into->cities = shuffled_set(shuffle, map->cities);
    into->split = shuffled_set(shuffle, map->split);
    into->waters = shuffled_set(shuffle, map->waters);
    into->ground = map->all & ~into->seas;
    for (int province = 0; province < map->province_count; province++) {
        into->income[shuffle->province[province]] = map->income[province];
        into->alphabetical[shuffle->province[province]] = map->alphabetical[province];
    }
    shuffle_steps(shuffle, turn, into);
}

static void shuffle_options(const Shuffle *shuffle, const Options *options, Options *into) {
    *into = *options;
    for (int power = 0; power < MAX_POWERS; power++) {
        into->cities_to_win[shuffle->power[power]] = options->cities_to_win[power];
        into->home_centres[shuffle->power[power]] =
            shuffled_set(shuffle, options->home_centres[power]);
    }
}

static void shuffle_board(const Shuffle *shuffle, const Board *board, const Map *map, Board *into) {
    board_clear(into, map);
    for (int power = 0; power < MAX_POWERS; power++) {
        int other = shuffle->power[power];
        FOR_EACH_PROVINCE (province, board->owned_by[power])
            board_set_owner(into, shuffle->province[province], other);
        into->ducats[other] = board->ducats[power];
        into->tokens[other] = shuffled_powers(shuffle, board->tokens[power]);
        into->strikes[other] = board->strikes[power];
    }
    for (int layer = 0; layer < MAX_POSTS; layer += GARRISON_POST)
        FOR_EACH_PROVINCE (province, layer ? board->garrisons : board->field) {
            int post = layer + province;
            board_put(into, shuffle->province[province],
                      (Unit){board->unit_id[post], shuffle->power[board_unit_power(board, post)],
                             (uint8_t)board_unit_type(board, post),
                             (uint8_t)(layer ? NO_COAST : board_coast(board, post))});
        }
    FOR_EACH_PROVINCE (city, board->besieged)
        board_set_siege(into, shuffle->province[city], board->siege[city]);
    into->famine = shuffled_set(shuffle, board->famine);
    into->relieved = shuffled_set(shuffle, board->relieved);
    into->alive = shuffled_powers(shuffle, board->alive);
    memcpy(into->recruited, board->recruited, sizeof into->recruited);
    memcpy(into->had_cheaper, board->had_cheaper, sizeof into->had_cheaper);
    into->next_id = board->next_id;
    into->quiet_turns = board->quiet_turns;
    into->turn = board->turn;
}

static void shuffle_orders(const Shuffle *shuffle, const Turn *turn, Moves *into) {
    const Moves *moves = &turn->moves;
    FOR_EACH_PROVINCE (unit, turn->before.field) {
        Order order = moves->orders.field[unit];
        if (order.kind != CONVERT) order.target = shuffle->province[order.target];
        if (order.kind == SUPPORT || order.kind == CONVOY)
            order.expected = shuffle->province[order.expected];
        into->orders.field[shuffle->province[unit]] = order;
    }
    into->orders.mustering = shuffled_set(shuffle, moves->orders.mustering);
    into->misordered_garrisons = shuffled_set(shuffle, moves->misordered_garrisons);
    into->with_retreats = shuffled_set(shuffle, moves->with_retreats);
    FOR_EACH_PROVINCE (unit, moves->with_retreats) {
        RetreatList *list = &into->retreats[shuffle->province[unit]];
        list->count = 0;
        for (int i = 0; i < moves->retreats[unit].count; i++)
            retreats_add(list, shuffle->province[moves->retreats[unit].provinces[i]],
                         moves->retreats[unit].coasts[i]);
    }
    for (int i = 0; i < moves->adjustments.count; i++) {
        Adjustment asked = moves->adjustments.items[i];
        asked.power = shuffle->power[asked.power];
        asked.province = shuffle->province[asked.province];
        adjustments_add(&into->adjustments, asked);
    }
}

static void shuffle_moves(const Shuffle *shuffle, const Turn *turn, Moves *into) {
    const Moves *moves = &turn->moves;
    mach_clear_moves(into);
    into->famine = shuffled_set(shuffle, moves->famine);
    into->plague = shuffle->province[moves->plague];
    into->idle = shuffled_powers(shuffle, moves->idle);
    for (int i = 0; i < moves->disband_count; i++)
        into->disbands[into->disband_count++] = (Post)shuffled_post(shuffle, moves->disbands[i]);
    shuffle_orders(shuffle, turn, into);
    for (int power = 0; power < MAX_POWERS; power++)
        for (int i = 0; i < moves->spending[power].count; i++) {
            Item item = moves->spending[power].items[i];
            bool names_power = item.kind == TRANSFER || item.kind == ASSASSINATION;
            item.target = (int16_t)(names_power ? shuffle->power[item.target]
                                                : shuffled_post(shuffle, item.target));
            spending_add(&into->spending[shuffle->power[power]], item);
        }
}

/* New units take their ids in the order of the powers and the map, which is the rule. */
static bool is_same_unit(const Turn *turn, int post, const Board *other, int other_post) {
    if (!board_has_unit(&turn->board, post) || !board_has_unit(other, other_post))
        return board_has_unit(&turn->board, post) == board_has_unit(other, other_post);
    int32_t id = turn->board.unit_id[post], other_id = other->unit_id[other_post];
    return (id == other_id || (id >= turn->before.next_id && other_id >= turn->before.next_id)) &&
           (post_is_garrison(post) || turn->board.way[post] == other->way[other_post]);
}

static bool compare_provinces(const Check *check, const Shuffle *shuffle, const Board *other) {
    const Turn *turn = check->turn;
    const Board *board = &turn->board;
    for (int here = 0; here < turn->map->province_count; here++) {
        int there = shuffle->province[here];
        bool is_same = (shuffle->power[board->owner[here]] == other->owner[there]) &
                       (shuffle->power[board->field_power[here]] == other->field_power[there]) &
                       (board->siege[here] == other->siege[there]);
        if (!is_same)
            return mach_fault_at(check, INV_SHUFFLE, here, "it ends otherwise when shuffled");
    }
    FOR_EACH_PROVINCE (here, board->field | board->garrisons)
        for (int post = here; post < MAX_POSTS; post += GARRISON_POST)
            if (!is_same_unit(turn, post, other, shuffled_post(shuffle, post)))
                return mach_fault_at(check, INV_SHUFFLE, here,
                                     "it holds another unit when shuffled");
    return true;
}

static bool compare(const Check *check, const Shuffle *shuffle, const Turn *again) {
    const Turn *turn = check->turn;
    const Board *board = &turn->board, *other = &again->board;
    if (!compare_provinces(check, shuffle, other)) return false;
    for (int power = 0; power < turn->map->power_count; power++) {
        int there = shuffle->power[power];
        if (board->ducats[power] != other->ducats[there] ||
            board->strikes[power] != other->strikes[there] ||
            shuffled_powers(shuffle, board->tokens[power]) != other->tokens[there])
            return mach_fault_of(check, INV_SHUFFLE, power, "it ends otherwise when shuffled");
    }
    bool is_same = shuffled_powers(shuffle, board->alive) == other->alive &&
                   shuffled_powers(shuffle, turn->winners) == again->winners &&
                   turn->is_over == again->is_over &&
                   provinces_count(board->garrisons) == provinces_count(other->garrisons) &&
                   shuffled_set(shuffle, board->famine) == other->famine &&
                   shuffled_set(shuffle, board->relieved) == other->relieved;
    if (!is_same)
        return mach_fault_of(check, INV_SHUFFLE, NO_POWER, "it stands otherwise when shuffled");
    return memcmp(&turn->fired, &again->fired, sizeof turn->fired) == 0 ||
           mach_fault_of(check, INV_SHUFFLE, NO_POWER, "other rules fire when it is shuffled");
}

bool mach_check_shuffled(const Check *check, Rng *shuffle) {
    const Turn *turn = check->turn;
    Shuffle order;
    Map map;
    Options options;
    Turn again;
    permute(order.province, COUNT_OF(order.province), turn->map->province_count, shuffle);
    permute(order.power, COUNT_OF(order.power), turn->map->power_count, shuffle);
    shuffle_map(&order, turn, &map);
    shuffle_board(&order, &turn->before, &map, &again.board);
    shuffle_moves(&order, turn, &again.moves);
    again.map = &map;
    shuffle_options(&order, turn->options, &options);
    again.options = &options;
    again.key = turn->key;
    again.sink = NULL;
    again.players = NULL;
    mach_play_turn(&again);
    mach_fire_parents(&again.fired);
    return compare(check, &order, &again);
}
