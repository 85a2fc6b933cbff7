/* One step of a case: a whole turn. No unit moves in steps A and B, so names are looked up before
 * the turn, and the rules ignore whatever was meant for a unit that has gone by step 1. */
#include "games/machiavelli/cases/case.h"

enum { ORDERS, RETREATS, SPENDING, FAMINE, PLAGUE, IDLE, DISBAND, STEP_KEYS };
static const Name step_keys[STEP_KEYS] = {{"orders"}, {"retreatList"}, {"spending"}, {"famine"},
                                          {"plague"}, {"idle"},        {"disband"}};

static int read_unit(const Stage *stage, const Tree *node, Errors *errors) {
    const char *text;
    return scalar_text(node, "a unit", &text, errors)
               ? mach_find_unit(stage, text, node->place, errors)
               : NO_POST;
}

/* Of two orders for one unit, the last counts (K-ORD-7). */
static void give_order(Moves *moves, int post, Order order) {
    if (!post_is_garrison(post)) {
        moves->orders.field[post] = order;
        return;
    }
    int city = post_province(post);
    bool musters = order.kind == CONVERT && order.target == ARMY;
    moves->orders.mustering =
        (moves->orders.mustering & ~province_bit(city)) | province_bit_if(musters, city);
    moves->misordered_garrisons = (moves->misordered_garrisons & ~province_bit(city)) |
                                  province_bit_if(!musters && order.kind != HOLD, city);
}

/* Gives the powers whose units were given orders. */
static Powers read_orders(Stage *stage, const Tree *list, Arena *arena, Errors *errors) {
    static const Name keys[] = {{"unit", "unit", "unidad"}, {"order", "order", "orden"}};
    Powers active = 0;
    for (int i = 0; i < listed_count(list); i++) {
        const Tree *node = listed_item(list, i), *found[COUNT_OF(keys)];
        if (!names_read_keys((Names)TABLE_OF(keys), node, "an order", found, errors) ||
            !mach_require(found[0], node, "an order", "unit", errors) ||
            !mach_require(found[1], node, "an order", "order", errors))
            continue;
        Order order;
        int post = read_unit(stage, found[0], errors);
        if (!mach_read_order(stage, found[1], post, &order, arena, errors) || post == NO_POST)
            continue;
        give_order(&stage->turn.moves, post, order);
        active |= bit(board_unit_power(&stage->turn.board, post));
    }
    return active;
}

static RetreatList read_retreat_list(const Map *map, const Tree *entries, Errors *errors) {
    RetreatList list = {0};
    Provinces listed = 0;
    for (int i = 0; i < listed_count(entries); i++) {
        int province = read_province(map, listed_item(entries, i), errors);
        if (province < 0 || provinces_has(listed, province)) continue;
        listed |= province_bit(province);
        list.provinces[list.count++] = (uint8_t)province;
    }
    return list;
}

static Powers read_retreats(Stage *stage, const Tree *lists, Errors *errors) {
    Powers active = 0;
    if (tree_is_null(lists) || !tree_expect(lists, TREE_MAP, "retreatList", errors)) return 0;
    for (int i = 0; i < lists->count; i++) {
        const TreeEntry *entry = &lists->entries[i];
        int post = mach_find_unit(stage, entry->key, entry->key_place, errors);
        RetreatList list = read_retreat_list(stage->map, entry->value, errors);
        if (post == NO_POST || post_is_garrison(post)) continue;
        stage->turn.moves.retreats[post] = list;
        stage->turn.moves.with_retreats |= province_bit(post);
        active |= bit(stage->turn.board.field_power[post]);
    }
    return active;
}

static void read_disbands(Stage *stage, const Tree *list, Errors *errors) {
    Moves *moves = &stage->turn.moves;
    for (int i = 0; i < listed_count(list); i++) {
        int post = read_unit(stage, listed_item(list, i), errors);
        if (post != NO_POST && !memchr(moves->disbands, post, (size_t)moves->disband_count))
            moves->disbands[moves->disband_count++] = (Post)post;
    }
}

static void read_disasters(Stage *stage, const Tree **found, Errors *errors) {
    Moves *moves = &stage->turn.moves;
    int turn = stage->turn.board.turn + 1;
    moves->famine = mach_read_ground(stage->map, found[FAMINE], "famine", errors);
    if (moves->famine && mach_season(turn) != SPRING)
        errors_at(errors, found[FAMINE]->place,
                  "famine strikes only in Spring (turns 1, 4, 7...), and this is turn %d", turn);
    Provinces struck = mach_read_ground(stage->map, found[PLAGUE], "plague", errors);
    if (!struck) return;
    moves->plague = provinces_first(struck);
    if (provinces_count(struck) > 1)
        errors_at(errors, found[PLAGUE]->place, "plague strikes one province");
    if (mach_season(turn) != SUMMER)
        errors_at(errors, found[PLAGUE]->place,
                  "plague strikes only in Summer (turns 2, 5, 8...), and this is turn %d", turn);
}

static void read_idle(Stage *stage, const Tree *list, Powers active, Errors *errors) {
    Moves *moves = &stage->turn.moves;
    moves->idle = mach_read_powers(stage->map, list, errors);
    FOR_EACH_BIT (power, moves->idle) {
        if (!bits_has(stage->powers, power))
            errors_at(errors, list->place, "%s is not a power of this case",
                      power_id(stage->map, power));
        else if (bits_has(active, power) || moves->spending[power].count)
            errors_at(errors, list->place,
                      "%s is idle, so it can have no orders, retreat lists or spending",
                      power_id(stage->map, power));
    }
}

static void note_refusals(Stage *stage) {
    const Turn *turn = &stage->turn;
    for (int name = 0; name < stage->names.count; name++) {
        FOR_EACH_PROVINCE (unit, turn->illegal)
            stage->refused[name] |= turn->opened.unit_id[unit] == stage->ids[name];
        FOR_EACH_PROVINCE (city, turn->illegal_garrisons)
            stage->refused[name] |= turn->opened.unit_id[GARRISON_POST + city] == stage->ids[name];
    }
}

static void name_recruits(Stage *stage, const RecruitNames *recruits, Place place, Errors *errors) {
    const Turn *turn = &stage->turn;
    FOR_EACH_BIT (power, turn->has_orders ? stage->powers : 0)
        for (int i = 0; i < turn->moves.spending[power].count; i++) {
            int name = recruits->of[power][i];
            if (name < 0 || !turn->receipts[power][i]) continue;
            if (stage->ids[name] >= turn->opened.next_id)
                errors_at(errors, place, "two recruits are called '%s'",
                          stage->names.items[name].id);
            stage->ids[name] = turn->receipts[power][i];
        }
}

bool mach_step_case(Position *position, const Tree *step, Sink *sink, Arena *arena,
                    Errors *errors) {
    Stage *stage = position->data;
    Turn *turn = &stage->turn;
    const Tree *found[STEP_KEYS];
    RecruitNames recruits;
    int errors_before = errors->count;
    if (turn->is_over || turn->board.turn == MAX_TURNS) {
        errors_at(errors, step->place, "this step comes after the game has ended, in turn %d",
                  turn->board.turn);
        return false;
    }
    names_read_keys((Names)TABLE_OF(step_keys), step, "a step", found, errors);
    mach_clear_moves(&turn->moves);
    read_disasters(stage, found, errors);
    read_disbands(stage, found[DISBAND], errors);
    Powers active = read_orders(stage, found[ORDERS], arena, errors);
    active |= read_retreats(stage, found[RETREATS], errors);
    mach_read_spending(stage, found[SPENDING], &recruits, errors);
    read_idle(stage, found[IDLE], active, errors);
    if (errors->count > errors_before) return false;
    turn->sink = sink;
    turn->board.turn++;
    mach_play_turn(turn);
    mach_fire_parents(&turn->fired);
    rule_bits_add(&position->fired, &turn->fired);
    note_refusals(stage);
    name_recruits(stage, &recruits, step->place, errors);
    return errors->count == errors_before;
}
