/* Reads a `setup`: its lists, and the pool, slots, bans and weights that steer the draw (M-SET-1,
 * M-SET-7). It writes the same back in a canonical form, with any file that it named written in. */
#include "games/mafia/setup/plan.h"

#include <string.h>

#include "input/names.h"
#include "input/parse.h"
#include "input/scalar.h"

enum { DEFAULT_POOL = 2, MOST_OWN_SLOTS = BOOK_SLOTS / 2, HEAVIEST = 1000 };

enum {
    SETUP_ROLES,
    SETUP_POOL,
    SETUP_SLOTS,
    SETUP_DEFINE,
    SETUP_BAN,
    SETUP_WEIGHTS,
    SETUP_LISTS,
    SETUP_KEYS
};

/* A built-in pool, joined by the user's roles that have an alignment. */
static BookSet named_pool(const MafiaBook *book, const char *name) {
    BookSet roles = mafia_read_roles(book, tree_text(book->arena, name), NULL, NULL);
    for (int role = book->built_in_count; role < book->role_count; role++)
        if (book->roles[role].slot >= 0) book_add(&roles, role);
    return roles;
}

static BookSet drawn_only(const MafiaBook *book, BookSet roles) {
    BookSet undrawn = {0};
    for (int role = 0; role < book->role_count; role++)
        if (!book->roles[role].drawn) book_add(&undrawn, role);
    return book_without(roles, undrawn);
}

/* The names that steer a draw, which may be pasted as a role list may: with no brackets, in the
 * plural or with a modifier. Gives a list in which each such role has its id. */
static const Tree *plain_names(MafiaBook *book, const Tree *node) {
    if (node->kind == TREE_SCALAR) node = mafia_split_list(book, node->text, node->place, false);
    Tree *names = tree_copy_top(book->arena, node);
    for (int i = 0; names->kind == TREE_LIST && i < names->count; i++) {
        Tree **item = &names->entries[i].value;
        const char *text = (*item)->text;
        if (!text || mafia_match_slot(book, text) >= 0 || mafia_match_role(book, text) >= 0 ||
            names_match((Names){book->side_names, book->side_count}, text) >= 0)
            continue;
        int role = mafia_match_written_role(book, text, (*item)->place);
        if (role < 0) continue;
        *item = tree_copy_top(book->arena, *item);
        (*item)->text = book->role_names[role].id;
    }
    return names;
}

/* What a pool or a slot of the user's draws. A slot or side in it stands for its roles that are in
 * `usual`, if any are. */
static BookSet read_drawn(MafiaBook *book, const Tree *node, BookSet usual, const char *what) {
    BookSet roles = {0}, singles = {0};
    node = plain_names(book, node);
    if (!tree_expect(node, TREE_LIST, what, book->errors)) return roles;
    if (!node->count) errors_at(book->errors, node->place, "%s must name at least one role", what);
    for (int i = 0; i < node->count; i++) {
        const Tree *item = node->entries[i].value;
        BookSet pooled = {0}, named = mafia_read_roles(book, item, NULL, &pooled);
        if (!book_count(named)) continue;
        if (book_count(pooled)) {
            book_join(&roles, drawn_only(book, named_pool(book, item->text)));
        } else if (mafia_match_role(book, item->text) < 0) {
            book_join(&roles,
                      drawn_only(book, book_count(book_both(named, usual)) ? book_both(named, usual)
                                                                           : named));
        } else {
            if (book_count(book_both(named, singles)))
                errors_warn(book->errors, item->place,
                            "%s is in %s twice, which does not make it likelier; use setup.weights "
                            "for that",
                            item->text, what);
            book_join(&singles, named);
        }
    }
    book_join(&roles, singles);
    return roles;
}

static void read_pool(MafiaList *list, const Tree *pool) {
    MafiaBook *book = list->book;
    Names names = mafia_data_names(book, "pools");
    bool is_list = pool && (pool->kind == TREE_LIST || (pool->text && strchr(pool->text, ',')));
    int index = is_list || tree_is_null(pool) ? DEFAULT_POOL
                                              : names_read(names, pool, "pool", book->errors);
    if (index < 0) return;
    list->pool = drawn_only(book, named_pool(book, names.items[index].id));
    if (is_list)
        list->pool = read_drawn(book, pool, list->pool, "setup.pool");
    else
        list->pool_name = names.items[index].id;
}

static void add_own_slot(MafiaList *list, const TreeEntry *entry) {
    MafiaBook *book = list->book;
    BookSet roles = read_drawn(book, entry->value, list->pool, "a slot of your own");
    int role = mafia_match_role(book, entry->key), slot = mafia_match_slot(book, entry->key);
    bool is_taken = role >= 0 && (role < RELEASED_ROLES || book->roles[role].written) &&
                    name_same(book->role_names[role].id, entry->key);
    if (slot >= 0 && !name_same(book->slot_names[slot].id, entry->key)) slot = -1;
    if (is_taken || (slot >= 0 && book->slots[slot].is_own)) {
        errors_at(book->errors, entry->key_place,
                  "a slot cannot be called '%s', which already means %s", entry->key,
                  is_taken ? book->role_names[role].id : book->slot_names[slot].id);
        return;
    }
    if (slot < 0) {
        slot = book->slot_count++;
        book->slot_names[slot] = (Name){entry->key};
        book->slots[slot].stage = STAGE_ALIGNMENT;
    }
    book->slots[slot].roles = roles;
    book->slots[slot].is_own = true;
}

static void read_own_slots(MafiaList *list, const Tree *slots) {
    Errors *errors = list->book->errors;
    if (tree_is_null(slots) || !tree_expect(slots, TREE_MAP, "setup.slots", errors)) return;
    if (slots->count > MOST_OWN_SLOTS)
        errors_at(errors, slots->place, "setup.slots has %d slots; the limit is %d", slots->count,
                  MOST_OWN_SLOTS);
    for (int i = 0; i < slots->count && slots->count <= MOST_OWN_SLOTS; i++)
        add_own_slot(list, &slots->entries[i]);
}

/* A weight of 0 is a ban. */
static void read_weights(MafiaList *list, const Tree *weights) {
    MafiaBook *book = list->book;
    for (int role = 0; role < BOOK_ROLES; role++) list->weights[role] = 1;
    if (tree_is_null(weights) || !tree_expect(weights, TREE_MAP, "setup.weights", book->errors))
        return;
    for (int i = 0; i < weights->count; i++) {
        Tree *name = tree_text(book->arena, weights->entries[i].key);
        name->place = weights->entries[i].key_place;
        int role = mafia_read_role(book, name);
        int weight = mafia_read_number(book, weights->entries[i].value, "a weight", 0, HEAVIEST, 1);
        if (role >= 0 && weight) list->weights[role] = (uint16_t)weight;
        if (role >= 0 && !weight) book_add(&list->banned, role);
    }
}

static void count_line(MafiaCounts *counts, MafiaLine line, int times) {
    if (line.kind < 0) return;
    int count = counts->of[line.kind] + line.count * times;
    counts->of[line.kind] = (int16_t)(count < INT16_MAX ? count : INT16_MAX);
}

/* Reads `doctor: 2`. In a list, where a slot may come again, counts add up. */
static void count_entries(MafiaBook *book, const Tree *map, MafiaCounts *counts) {
    bool seen[MAFIA_KINDS] = {0};
    for (int i = 0; i < map->count; i++) {
        const TreeEntry *entry = &map->entries[i];
        MafiaLine line = mafia_read_line(book, entry->key, entry->key_place);
        const char *what = arena_format(book->arena, "the number of %s seats", entry->key);
        count_line(counts, line, mafia_read_number(book, entry->value, what, 0, MAFIA_SEATS, 0));
        if (line.kind < 0) continue;
        if (seen[line.kind])
            errors_at(book->errors, entry->key_place, "%s is counted twice, here as '%s'",
                      mafia_kind_name(book, line.kind)->id, entry->key);
        seen[line.kind] = true;
    }
}

static const Tree *list_in_file(const MafiaBook *book, const Tree *name) {
    const char *path = input_path(name, book->arena);
    const char *text = input_read_text(path, name->place, book->arena, book->errors);
    return text ? mafia_split_list(book, text, (Place){path, 1, 1}, true) : NULL;
}

/* One word is a named list or a file; anything longer is a list written out. */
static const Tree *list_in_text(const MafiaBook *book, const Tree *node) {
    const Tree *lists = tree_get(book->data, "lists");
    if (tree_is_null(node)) return lists->entries[0].value;
    const char *text = node->text, *dot = strrchr(text, '.');
    const Tree *entries = mafia_split_list(book, text, node->place, false);
    if (entries->count > 1 || strpbrk(text, ",;\n")) return entries;
    if (dot && dot[1] > '9' && !strchr(dot, ' ')) return list_in_file(book, node);
    Names names = mafia_data_names(book, "lists");
    if (strchr(text, '/') && !names_near(names, text)) return list_in_file(book, node);
    int index = names_match(names, text);
    if (index >= 0) return lists->entries[index].value;
    if (strchr(text, ' ') && !names_near(names, text))
        errors_at(book->errors, node->place,
                  "'%.60s' is no named list. If it is a list of roles, part them with commas, or "
                  "write one to a line",
                  text);
    else
        names_report_unknown(names, text, "role list", node->place, book->errors);
    return NULL;
}

static void read_counts(MafiaBook *book, const Tree *roles, MafiaCounts *counts) {
    counts->written = roles;
    if (!roles || roles->kind == TREE_NULL || roles->kind == TREE_SCALAR)
        roles = list_in_text(book, roles);
    if (roles && roles->kind == TREE_MAP) count_entries(book, roles, counts);
    for (int i = 0; roles && roles->kind == TREE_LIST && i < roles->count; i++) {
        const Tree *item = roles->entries[i].value;
        const char *text;
        if (item->kind == TREE_MAP)
            count_entries(book, item, counts);
        else if (scalar_text(item, "role or slot", &text, book->errors))
            count_line(counts, mafia_read_line(book, text, item->place), 1);
    }
}

static void read_lists(MafiaList *list, const Tree *roles, const Tree *lists) {
    MafiaBook *book = list->book;
    list->is_secret_draw = !tree_is_null(lists);
    list->list_count = 1;
    if (list->is_secret_draw) {
        if (!tree_expect(lists, TREE_LIST, "setup.lists", book->errors)) return;
        if (!tree_is_null(roles))
            errors_at(book->errors, lists->place,
                      "setup.lists stands in place of setup.roles; give one of them");
        if (lists->count < 1 || lists->count > MAFIA_LISTS) {
            errors_at(book->errors, lists->place, "setup.lists has %d lists; it takes 1 to %d",
                      lists->count, MAFIA_LISTS);
            return;
        }
        list->list_count = lists->count;
    }
    list->lists = ARENA_NEW(book->arena, MafiaCounts, list->list_count);
    for (int i = 0; i < list->list_count; i++)
        read_counts(book, list->is_secret_draw ? lists->entries[i].value : roles, &list->lists[i]);
}

bool mafia_read_list(MafiaList *list, const Tree *setup, const MafiaOptions *options, Arena *arena,
                     Errors *errors) {
    static const Name keys[SETUP_KEYS] = {{"roles"}, {"pool"},    {"slots"}, {"define"},
                                          {"ban"},   {"weights"}, {"lists"}};
    const Tree *found[SETUP_KEYS];
    int errors_before = errors->count;
    names_read_keys((Names)TABLE_OF(keys), setup, "setup", found, errors);
    list->book = mafia_open_book(found[SETUP_DEFINE], options, arena, errors);
    if (!list->book) return false;
    read_pool(list, found[SETUP_POOL]);
    read_own_slots(list, found[SETUP_SLOTS]);
    if (!tree_is_null(found[SETUP_BAN]))
        list->banned =
            mafia_read_roles(list->book, plain_names(list->book, found[SETUP_BAN]), NULL, NULL);
    read_weights(list, found[SETUP_WEIGHTS]);
    read_lists(list, found[SETUP_ROLES], found[SETUP_LISTS]);
    return errors->count == errors_before;
}

/* A slot with no released role, such as the Coven's, is in no phase. It draws all its roles unless
 * the pool names some of them. */
BookSet mafia_kind_roles(const MafiaList *list, int kind) {
    BookSet roles = {0};
    if (kind < BOOK_ROLES) {
        book_add(&roles, kind);
        return roles;
    }
    const BookSlot *slot = &list->book->slots[kind - BOOK_ROLES];
    bool is_in_no_phase = !(slot->roles.words[0] & bits_below(RELEASED_ROLES));
    roles = slot->is_own ? slot->roles : book_both(slot->roles, list->pool);
    if (is_in_no_phase && !book_count(roles)) roles = drawn_only(list->book, slot->roles);
    return book_without(roles, list->banned);
}

static Tree *write_roles(const MafiaBook *book, BookSet roles, Arena *arena) {
    Tree *tree = tree_list(arena);
    for (int role = 0; role < book->role_count; role++)
        if (book_has(&roles, role))
            tree_append(arena, tree, tree_text(arena, book->role_names[role].id));
    return tree;
}

Tree *mafia_write_counts(const MafiaList *list, const MafiaCounts *counts, Arena *arena) {
    Tree *roles = tree_map(arena);
    FOR_EACH_KIND (kind, list->book)
        if (counts->of[kind])
            tree_put(arena, roles, mafia_kind_name(list->book, kind)->id,
                     tree_whole(arena, counts->of[kind]));
    return roles;
}

static void put_unless_empty(Arena *arena, Tree *setup, const char *key, Tree *value) {
    if (value && value->count) tree_put(arena, setup, key, value);
}

Tree *mafia_write_list(const MafiaList *list, Arena *arena) {
    const MafiaBook *book = list->book;
    Tree *setup = tree_map(arena), *lists = tree_list(arena), *slots = tree_map(arena),
         *weights = tree_map(arena);
    for (int i = 0; i < list->list_count; i++)
        tree_append(arena, lists, mafia_write_counts(list, &list->lists[i], arena));
    for (int slot = 0; slot < book->slot_count; slot++)
        if (book->slots[slot].is_own)
            tree_put(arena, slots, book->slot_names[slot].id,
                     write_roles(book, book->slots[slot].roles, arena));
    for (int role = 0; role < book->role_count; role++)
        if (list->weights[role] != 1)
            tree_put(arena, weights, book->role_names[role].id,
                     tree_whole(arena, list->weights[role]));
    tree_put(arena, setup, list->is_secret_draw ? "lists" : "roles",
             list->is_secret_draw ? lists : lists->entries[0].value);
    tree_put(arena, setup, "pool",
             list->pool_name ? tree_text(arena, list->pool_name)
                             : write_roles(book, list->pool, arena));
    put_unless_empty(arena, setup, "slots", slots);
    put_unless_empty(arena, setup, "ban", write_roles(book, list->banned, arena));
    put_unless_empty(arena, setup, "weights", weights);
    put_unless_empty(arena, setup, "define", tree_copy(arena, book->define));
    return setup;
}
