/* A step's orders, retreats and adjustments, in each form that a case may hold them: as the
 * edge-case document writes them, as the web game stores them, and as Diplomacy's players write
 * them. */
#include "games/machiavelli/cases/case.h"

typedef struct Reader {
    Notation notation;
    Moves *moves;
    int power;     /* under whose name the items in hand are listed, or NO_POWER */
    Powers active; /* those that have handed something in */
} Reader;

typedef void ItemRead(Reader *reader, const Tree *item);

/* Reads one item, a list of them, or a map of such by power. */
static void read_each(Reader *reader, const Tree *node, ItemRead *read) {
    Names powers = reader->notation.map->powers;
    for (int i = 0; i < listed_count(node); i++) {
        const Tree *item = listed_item(node, i), *lists[MAX_POWERS];
        if (item->kind != TREE_MAP || reader->power != NO_POWER ||
            (item->count && names_match(powers, item->entries[0].key) < 0)) {
            read(reader, item);
            continue;
        }
        names_read_keys(powers, item, "a list by power", lists, reader->notation.errors);
        for (int power = 0; power < powers.count; power++) {
            reader->power = power;
            read_each(reader, lists[power], read);
        }
        reader->power = NO_POWER;
    }
}

static int read_unit(Reader *reader, const Tree *node) {
    const char *text;
    if (!scalar_text(node, "a unit", &text, reader->notation.errors)) return NO_POST;
    return mach_find_unit(&reader->notation, text, node->place);
}

/* K-ORD-7: what is meant for no unit, or for another power's, is ignored. */
static bool commands(Reader *reader, int post) {
    if (post == NO_POST) return false;
    int power = board_unit_power(reader->notation.board, post);
    if (reader->power != NO_POWER && reader->power != power) return false;
    reader->active |= bit(power);
    return true;
}

/* Of two orders for one unit, the last counts (K-ORD-7). */
static void give_order(Reader *reader, int post, Order order) {
    Moves *moves = reader->moves;
    if (!commands(reader, post)) return;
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

/* The unit's list, or null if it cannot have one. */
static RetreatList *retreats_of(Reader *reader, int post) {
    Moves *moves = reader->moves;
    if (!commands(reader, post) || post_is_garrison(post)) return NULL;
    if (!provinces_has(moves->with_retreats, post)) moves->retreats[post].count = 0;
    moves->with_retreats |= province_bit(post);
    return &moves->retreats[post];
}

static void add_retreat(RetreatList *list, Site site) {
    for (int i = 0; i < list->count; i++)
        if (list->provinces[i] == site.province && list->coasts[i] == site.coast) return;
    retreats_add(list, site.province, site.coast);
}

static void read_retreat_list(Reader *reader, int post, const Tree *entries) {
    RetreatList *list = retreats_of(reader, post);
    if (list) list->count = 0;
    for (int i = 0; i < listed_count(entries); i++) {
        Site site =
            mach_read_site(reader->notation.map, listed_item(entries, i), reader->notation.errors);
        if (list && site.province >= 0) add_retreat(list, site);
    }
}

static void read_retreat(Reader *reader, const Tree *node) {
    int post;
    Site to;
    if (!mach_read_retreat(&reader->notation, node, &post, &to)) return;
    RetreatList *list = retreats_of(reader, post);
    if (list && to.province >= 0) add_retreat(list, to);
}

static void read_adjustment(Reader *reader, const Tree *node) {
    if (mach_read_adjustment(&reader->notation, node, reader->power, &reader->moves->adjustments))
        reader->active |= bit(reader->power);
}

/* The web game's orders. */

enum { UNIT_ID, ACTION, TARGET, SUPPORTED, RETREAT_LIST, WEB_KEYS };
static const Name web_keys[WEB_KEYS] = {
    {"unitId"}, {"action"}, {"targetProvince"}, {"supportedUnit"}, {"retreatList"}};
static const Name actions[ORDER_KINDS] = {{"hold"},   {"move"},    {"support"},
                                          {"convoy"}, {"besiege"}, {"convert"}};

/* Leaves out empty values and the game's bookkeeping, but not a slip of the hand in a real key. */
static Tree *without_bookkeeping(const Tree *order, Arena *arena) {
    Tree *kept = tree_copy_top(arena, order);
    for (int i = kept->count - 1; i >= 0; i--) {
        const TreeEntry *entry = &kept->entries[i];
        if (tree_is_null(entry->value) || (entry->value->text && !*entry->value->text) ||
            !names_near((Names)TABLE_OF(web_keys), entry->key))
            tree_remove(kept, i);
    }
    return kept;
}

/* An order that lacks its target is made to name its own unit, which is just as illegal. A
 * conversion keeps its type in `targetProvince`. */
static Order read_web_action(Reader *reader, int kind, int province, const Tree **found) {
    Errors *errors = reader->notation.errors;
    if (kind == CONVERT && !found[TARGET]) return order_convert(GARRISON, NO_COAST);
    if (kind == CONVERT)
        return order_convert(
            names_read((Names)TABLE_OF(mach_unit_types), found[TARGET], "type of unit", errors),
            NO_COAST);
    if (kind == HOLD) return (Order){HOLD};
    Site site = found[TARGET] ? mach_read_site(reader->notation.map, found[TARGET], errors)
                              : (Site){province};
    if (kind == ADVANCE) return order_advance(site.province, site.coast);
    if (kind == BESIEGE) return order_besiege(site.province);
    int helped = found[SUPPORTED] ? read_unit(reader, found[SUPPORTED]) : NO_POST;
    if (helped == NO_POST || post_is_garrison(helped)) helped = province;
    return (kind == SUPPORT ? order_support : order_convoy)(helped, found[TARGET] ? site.province
                                                                                  : NO_PROVINCE);
}

static void read_web_order(Reader *reader, const Tree *node) {
    const Tree *found[WEB_KEYS];
    Errors *errors = reader->notation.errors;
    if (!names_read_keys((Names)TABLE_OF(web_keys),
                         without_bookkeeping(node, reader->notation.arena), "an order", found,
                         errors) ||
        !mach_require(found[UNIT_ID], node, "an order", "unitId", errors) ||
        !mach_require(found[ACTION], node, "an order", "action", errors))
        return;
    int post = read_unit(reader, found[UNIT_ID]);
    int kind = names_read((Names)TABLE_OF(actions), found[ACTION], "action", errors);
    if (kind >= 0)
        give_order(reader, post,
                   read_web_action(reader, kind, post == NO_POST ? 0 : post_province(post), found));
    if (found[RETREAT_LIST]) read_retreat_list(reader, post, found[RETREAT_LIST]);
}

static void read_unit_and_order(Reader *reader, const Tree *node) {
    static const Name keys[] = {{"unit", "unit", "unidad"}, {"order", "order", "orden"}};
    const Tree *found[COUNT_OF(keys)];
    Errors *errors = reader->notation.errors;
    if (!names_read_keys((Names)TABLE_OF(keys), node, "an order", found, errors) ||
        !mach_require(found[0], node, "an order", "unit", errors) ||
        !mach_require(found[1], node, "an order", "order", errors))
        return;
    Order order;
    int post = read_unit(reader, found[0]);
    if (mach_read_order(&reader->notation, found[1], post, &order)) give_order(reader, post, order);
}

static void read_order(Reader *reader, const Tree *node);

/* All that one player of the web game handed in. */
static void read_web_document(Reader *reader, const Tree *node) {
    const Tree *expenses = tree_get(node, "extraExpenses");
    if (listed_count(expenses))
        errors_at(reader->notation.errors, expenses->place,
                  "extraExpenses cannot be read here: write them under the step's 'spending'");
    read_each(reader, tree_get(node, "orders"), read_order);
}

static void read_order(Reader *reader, const Tree *node) {
    int post;
    Order order;
    if (tree_get(node, "unitId") || tree_get(node, "action"))
        read_web_order(reader, node);
    else if (tree_get(node, "orders"))
        read_web_document(reader, node);
    else if (node->kind != TREE_SCALAR)
        read_unit_and_order(reader, node);
    else if (mach_read_whole_order(&reader->notation, node, &post, &order))
        give_order(reader, post, order);
}

Powers mach_read_orders(Stage *stage, WrittenOrders written, Errors *errors) {
    Reader reader = {stage_notation(stage, errors), &stage->turn.moves, NO_POWER};
    const Tree *lists = written.retreat_lists;
    read_each(&reader, written.orders, read_order);
    if (!tree_is_null(lists) && tree_expect(lists, TREE_MAP, "retreatList", errors))
        for (const TreeEntry *entry = lists->entries;
             lists->count && entry < lists->entries + lists->count; entry++)
            read_retreat_list(&reader,
                              mach_find_unit(&reader.notation, entry->key, entry->key_place),
                              entry->value);
    read_each(&reader, written.retreats, read_retreat);
    read_each(&reader, written.adjustments, read_adjustment);
    return reader.active;
}
