/* Opens the book: the built-in data, and over it the user's definitions. A definition stays a tree
 * here. Only what decides which roles a set-up can reach is read: names, sides and slots. */
#include "games/mafia/setup/book.h"

#include <string.h>

#include "core/cache.h"
#include "games/mafia/game.h"
#include "input/names.h"
#include "input/options.h"
#include "input/parse.h"
#include "input/scalar.h"

static const char roles_text[] = {
#include "src/games/mafia/data/roles.yaml.inc"
};
static const char lists_text[] = {
#include "src/games/mafia/data/lists.yaml.inc"
};

static const Name role_keys[ROLE_KEYS] = {
    {"like"},
    {"name"},
    {"name_es"},
    {"aliases"},
    {"side"},
    {"with"},
    {"alignment"},
    {"drawn"},
    {"drawn_after"},
    {"group"},
    {"unique"},
    {"vote"},
    {"defence", .aliases = "defense"},
    {"lives"},
    {"seems"},
    {"immune"},
    {"knows"},
    {"known"},
    {"hunted"},
    {"heir"},
    {"duel"},
    {"wins"},
    {"ends_game"},
    {"becomes"},
    {"abilities"},
};

enum { LONGEST_NAME = 60 };

static const void *parse_data(const char *text, const void *name, Arena *arena, Errors *errors) {
    return parse_text(text, name, arena, errors);
}

/* Cheaper than tree_get() for the built-in data, whose keys are spelt exactly. */
static const Tree *exactly(const Tree *map, const char *key) {
    for (int i = 0; map->kind == TREE_MAP && i < map->count; i++)
        if (*map->entries[i].key == *key && !strcmp(map->entries[i].key, key))
            return map->entries[i].value;
    return NULL;
}

static const Tree *value_for(const Tree *cases, const Tree *chosen) {
    int meaning = scalar_flag_meaning(chosen->text);
    for (int i = 0; i < cases->count; i++) {
        const char *key = cases->entries[i].key;
        if (!strcmp(key, chosen->text) || (meaning >= 0 && scalar_flag_meaning(key) == meaning))
            return cases->entries[i].value;
    }
    return NULL;
}

const Tree *mafia_follow_options(const MafiaBook *book, const Tree *value) {
    const OptionTable *table = &mafia_schema.options;
    const Tree *named = value ? exactly(value, "option") : NULL;
    if (!named) return tree_is_null(value) ? NULL : value;
    for (const Option *option = table->items; option < table->items + table->count; option++) {
        if (!named->text || option->type == OPTION_SET || *option->name != *named->text ||
            strcmp(option->name, named->text) != 0)
            continue;
        Tree *chosen = option_value(option, option_load(option, book->options), book->arena);
        chosen->place = value->place;
        return value->count == 1 ? chosen : mafia_follow_options(book, value_for(value, chosen));
    }
    errors_at(book->errors, named->place, "'option' must name a rule option that holds one value");
    return NULL;
}

void mafia_role_keys(const MafiaBook *book, int role, const Tree *found[ROLE_KEYS]) {
    names_read_keys((Names)TABLE_OF(role_keys), book->roles[role].tree, "a role", found,
                    book->errors);
    for (int key = 0; key < ROLE_KEYS; key++) found[key] = mafia_follow_options(book, found[key]);
}

const char *mafia_title(const char *id, Arena *arena) {
    char *title = arena_copy_text(arena, id, strlen(id));
    for (char *at = title; *at; at++) {
        if (*at == '_') *at = ' ';
        if ((at == title || at[-1] == ' ') && *at >= 'a' && *at <= 'z')
            *at = (char)(*at - 'a' + 'A');
    }
    return title;
}

static void add_alias(Name *name, const char *alias, Arena *arena) {
    name->aliases = name->aliases ? arena_format(arena, "%s|%s", name->aliases, alias) : alias;
}

/* Lays `name`, `name_es` and `aliases` over a name. */
static Name read_name(const MafiaBook *book, Name name, const Tree *en, const Tree *es,
                      const Tree *aliases) {
    if (!name.en) name.en = mafia_title(name.id, book->arena);
    if (en) scalar_text(en, "name", &name.en, book->errors);
    if (es) scalar_text(es, "name_es", &name.es, book->errors);
    if (!name.es) name.es = name.en;
    for (int i = 0; i < listed_count(aliases); i++) {
        const char *alias;
        if (scalar_text(listed_item(aliases, i), "an alias", &alias, book->errors))
            add_alias(&name, alias, book->arena);
    }
    return name;
}

static Name data_name(const MafiaBook *book, const TreeEntry *entry) {
    const Tree *map = entry->value;
    if (map->kind != TREE_MAP) return (Name){entry->key};
    return read_name(book, (Name){entry->key}, exactly(map, "name"), exactly(map, "name_es"),
                     exactly(map, "aliases"));
}

Names mafia_data_names(const MafiaBook *book, const char *section) {
    const Tree *map = exactly(book->data, section);
    Name *names = ARENA_NEW(book->arena, Name, map->count);
    for (int i = 0; i < map->count; i++) names[i] = data_name(book, &map->entries[i]);
    return (Names){names, map->count};
}

static int find_id(const Name *names, int first, int count, const char *text) {
    int index = names_index((Names){names + first, count - first}, text);
    if (index >= 0) return first + index;
    for (int i = first; i < count; i++)
        if (name_same(names[i].id, text)) return i;
    return -1;
}

int mafia_match_role(const MafiaBook *book, const char *text) {
    int own_count = book->role_count - book->built_in_count;
    int role = names_index((Names){book->role_names, book->role_count}, text);
    if (role < 0) role = find_id(book->role_names, 0, book->role_count, text);
    if (role >= 0) return role;
    role = names_match((Names){book->role_names + book->built_in_count, own_count}, text);
    return role >= 0 ? book->built_in_count + role
                     : names_match((Names){book->role_names, book->built_in_count}, text);
}

int mafia_match_slot(const MafiaBook *book, const char *text) {
    int slot = find_id(book->slot_names, 0, book->slot_count, text);
    return slot >= 0 ? slot : names_match((Names){book->slot_names, book->slot_count}, text);
}

/* Merging */

static void put_entry(Arena *arena, Tree *map, TreeEntry entry) {
    int index = tree_find(map, entry.key);
    if (index < 0)
        tree_add_entry(arena, map, entry);
    else
        map->entries[index] = entry;
}

/* Two levels deep: the abilities by name, and each one key by key. */
static Tree *merge_abilities(const MafiaBook *book, const Tree *base, Tree *changes, int depth) {
    base = mafia_follow_options(book, base);
    if (!base || base->kind != TREE_MAP || changes->kind != TREE_MAP ||
        exactly(changes, "option") || !depth || changes->count > BOOK_ROLES)
        return changes;
    Tree *merged = tree_copy_top(book->arena, base);
    merged->place = changes->place;
    for (int i = 0; i < changes->count; i++) {
        TreeEntry entry = changes->entries[i];
        entry.value = merge_abilities(book, tree_get(base, entry.key), entry.value, depth - 1);
        put_entry(book->arena, merged, entry);
    }
    return merged;
}

/* A role that is like another takes everything from it but its names. */
static const Tree *merge_role(const MafiaBook *book, const Tree *base, const Tree *changes,
                              bool is_same_role) {
    const Tree *old[ROLE_KEYS], *new[ROLE_KEYS];
    Tree *merged = tree_map(book->arena);
    merged->place = changes->place;
    names_read_keys((Names)TABLE_OF(role_keys), base, "a role", old, book->errors);
    names_read_keys((Names)TABLE_OF(role_keys), changes, "a role", new, book->errors);
    if (new[KEY_ABILITIES])
        new[KEY_ABILITIES] =
            merge_abilities(book, old[KEY_ABILITIES], (Tree *)new[KEY_ABILITIES], 2);
    if (new[KEY_SIDE]) old[KEY_WITH] = old[KEY_HEIR] = NULL;
    if (new[KEY_SIDE] && old[KEY_SIDE] && !tree_equal(new[KEY_SIDE], old[KEY_SIDE]))
        old[KEY_ALIGNMENT] = old[KEY_WINS] = old[KEY_ENDS_GAME] = NULL;
    for (int key = KEY_NAME; key < ROLE_KEYS; key++) {
        const Tree *value = new[key]                            ? new[key]
                            : is_same_role || key > KEY_ALIASES ? old[key]
                                                                : NULL;
        if (value)
            tree_add_entry(book->arena, merged,
                           (TreeEntry){role_keys[key].id, value->place, (Tree *)value});
    }
    return merged;
}

static int find_role(const MafiaBook *book, const Tree *node) {
    const char *text;
    if (!scalar_text(node, "a role", &text, book->errors)) return -1;
    int role = mafia_match_role(book, text);
    if (role < 0)
        names_report_unknown((Names){book->role_names, book->role_count}, text, "role", node->place,
                             book->errors);
    return role;
}

typedef enum { UNMERGED, MERGING, MERGED } Progress;

static void write_out_like(MafiaBook *book, int role, uint8_t *progress) {
    BookRole *entry = &book->roles[role];
    if (progress[role] != UNMERGED) return;
    progress[role] = MERGING;
    const Tree *own_like = tree_get(entry->written, "like");
    const Tree *like = !tree_is_null(own_like) ? own_like
                       : entry->tree           ? exactly(entry->tree, "like")
                                               : NULL;
    int model = like ? find_role(book, like) : -1;
    if (model == role && entry->tree) model = -1;
    if (model >= 0 && progress[model] == MERGING) {
        errors_at(book->errors, like->place, "'like' goes round in a loop, from %s back to %s",
                  book->role_names[role].id, book->role_names[model].id);
    } else if (model >= 0) {
        write_out_like(book, model, progress);
        const Tree *base = book->roles[model].tree;
        entry->tree =
            merge_role(book, base, like == own_like ? tree_map(book->arena) : entry->tree, false);
    }
    if (entry->written) entry->tree = merge_role(book, entry->tree, entry->written, true);
    progress[role] = MERGED;
}

/* Sides and slots */

static int add_side(MafiaBook *book, Name name) {
    int side = find_id(book->side_names, 0, book->side_count, name.id);
    if (side >= 0) return side;
    book->side_names[book->side_count] = name;
    return book->side_count++;
}

static int read_team(MafiaBook *book, const Tree *node) {
    static const Name common[] = {{"town"}, {"mafia"}, {"alone"}, {"none"}, {"vampires"}};
    int side = names_match((Names){book->side_names, book->side_count}, node->text);
    if (side >= 0) return side;
    if (strlen(node->text) > LONGEST_NAME || !*name_fold(node->text, book->arena) ||
        name_same(node->text, "draw") || name_same(node->text, "lovers") ||
        name_same(node->text, "default"))
        errors_at(book->errors, node->place, "a team cannot be called '%.60s'", node->text);
    else if (names_near((Names)TABLE_OF(common), node->text))
        errors_warn(book->errors, node->place,
                    "'%s' makes a new team; check the spelling if a built-in side was meant",
                    node->text);
    return add_side(book, read_name(book, (Name){node->text}, NULL, NULL, NULL));
}

static void read_side(MafiaBook *book, int role, const Tree *const *keys) {
    static const Name words[] = {{"none", NULL, "ninguno"}, {"alone", NULL, "solo"}};
    BookRole *entry = &book->roles[role];
    const char *text;
    entry->side = SIDE_TOWN;
    if (!keys[KEY_SIDE])
        errors_at(book->errors, entry->place, "%s needs a 'side', or a role that it is 'like'",
                  book->role_names[role].id);
    if (!keys[KEY_SIDE] || !scalar_text(keys[KEY_SIDE], "side", &text, book->errors)) return;
    int known = names_index((Names){book->side_names, book->side_count}, text);
    int word = known >= 0 ? -1 : names_match((Names)TABLE_OF(words), text);
    int leader = word == 1 && keys[KEY_WITH] ? find_role(book, keys[KEY_WITH]) : -1;
    entry->side = word == 0   ? SIDE_NONE
                  : word == 1 ? add_side(book, book->role_names[leader < 0 ? role : leader])
                              : read_team(book, keys[KEY_SIDE]);
    entry->joins_team = word < 0 && entry->side != SIDE_TOWN && entry->side != SIDE_NONE;
}

static int read_alignment(MafiaBook *book, const Tree *node) {
    const char *text;
    if (!node || !scalar_text(node, "alignment", &text, book->errors)) return -1;
    int slot = mafia_match_slot(book, text);
    if (slot >= 0) return slot;
    if (find_id(book->role_names, 0, book->role_count, text) >= 0 ||
        book->slot_count >= BOOK_SLOTS / 2) {
        errors_at(
            book->errors, node->place,
            "no slot can be made for '%s': it is a role's name, or there are %d slots already",
            text, BOOK_SLOTS / 2);
        return -1;
    }
    if (names_near((Names){book->slot_names, book->slot_count}, text))
        errors_warn(book->errors, node->place,
                    "'%s' makes a new slot; check the spelling if another was meant", text);
    book->slot_names[book->slot_count] = read_name(book, (Name){text}, NULL, NULL, NULL);
    book->slots[book->slot_count].stage = STAGE_ALIGNMENT;
    return book->slot_count++;
}

static void file_role(MafiaBook *book, int role) {
    BookRole *entry = &book->roles[role];
    const Tree *keys[ROLE_KEYS];
    mafia_role_keys(book, role, keys);
    book->role_names[role] = read_name(book, book->role_names[role], keys[KEY_NAME],
                                       keys[KEY_NAME_ES], keys[KEY_ALIASES]);
    read_side(book, role, keys);
    entry->drawn = true;
    if (keys[KEY_DRAWN]) scalar_flag(keys[KEY_DRAWN], "drawn", &entry->drawn, book->errors);
    entry->slot = read_alignment(book, keys[KEY_ALIGNMENT]);
    if (entry->slot >= 0) book_add(&book->slots[entry->slot].roles, role);
}

BookSet mafia_side_roles(const MafiaBook *book, int side) {
    BookSet roles = {0};
    for (int role = 0; role < book->role_count; role++)
        if (book->roles[role].side == side) book_add(&roles, role);
    return roles;
}

/* As a slot means it, a neutral is on no team, or a Vampire. */
static BookSet neutral_roles(const MafiaBook *book) {
    BookSet roles = {0};
    for (int role = 0; role < book->role_count; role++) {
        const BookRole *entry = &book->roles[role];
        if (entry->side == SIDE_VAMPIRES || (entry->side != SIDE_TOWN && !entry->joins_team))
            book_add(&roles, role);
    }
    return roles;
}

static void report_unknown_roles(const MafiaBook *book, const Tree *node) {
    Names pools = mafia_data_names(book, "pools");
    int count = book->role_count + book->slot_count + pools.count;
    Name *names = ARENA_NEW(book->arena, Name, count);
    memcpy(names, book->role_names, sizeof *names * (size_t)book->role_count);
    memcpy(names + book->role_count, book->slot_names, sizeof *names * (size_t)book->slot_count);
    memcpy(names + count - pools.count, pools.items, sizeof *names * (size_t)pools.count);
    names_report_unknown((Names){names, count}, node->text, "role", node->place, book->errors);
}

/* An exact id is looked for in every table first, which is quick and is all that the data needs. */
static BookSet read_one(const MafiaBook *book, const Tree *node, BookSet *by_side,
                        BookSet *by_pool) {
    const Tree *pools = exactly(book->data, "pools");
    const Names sides = {book->side_names, book->side_count};
    BookSet roles = {0};
    const char *text;
    if (!scalar_text(node, "a role", &text, book->errors)) return roles;
    int role = names_index((Names){book->role_names, book->role_count}, text);
    int slot = names_index((Names){book->slot_names, book->slot_count}, text);
    int side = names_index(sides, text);
    const Tree *pool = exactly(pools, text);
    if (role < 0 && slot < 0 && side < 0 && !pool) {
        int index = names_match(mafia_data_names(book, "pools"), text);
        role = mafia_match_role(book, text);
        slot = mafia_match_slot(book, text);
        side = names_match(sides, text);
        pool = index < 0 ? NULL : pools->entries[index].value;
    }
    if (role >= 0)
        book_add(&roles, role);
    else if (slot >= 0)
        roles = book->slots[slot].roles;
    else if (side >= 0)
        roles = side == SIDE_NONE ? neutral_roles(book) : mafia_side_roles(book, side);
    else if (pool)
        roles = mafia_read_roles(book, exactly(pool, "roles"), NULL, NULL);
    else
        report_unknown_roles(book, node);
    if (by_side && role < 0 && slot < 0 && side >= 0) book_join(by_side, roles);
    if (by_pool && role < 0 && slot < 0 && side < 0) book_join(by_pool, roles);
    return roles;
}

BookSet mafia_read_roles(const MafiaBook *book, const Tree *node, BookSet *by_side,
                         BookSet *by_pool) {
    BookSet roles = {0};
    if (!node) return roles;
    if (node->kind != TREE_LIST) return read_one(book, node, by_side, by_pool);
    for (int i = 0; i < node->count; i++)
        book_join(&roles, read_one(book, node->entries[i].value, by_side, by_pool));
    return roles;
}

static void name_slots(MafiaBook *book) {
    const Tree *slots = exactly(book->data, "slots");
    for (int slot = 0; slot < slots->count; slot++) {
        const Tree *stage = exactly(slots->entries[slot].value, "stage");
        book->slot_names[slot] = data_name(book, &slots->entries[slot]);
        book->slots[slot].stage = !stage                        ? STAGE_ALIGNMENT
                                  : !strcmp(stage->text, "any") ? STAGE_ANY
                                                                : STAGE_RANDOM;
    }
    book->slot_count = slots->count;
}

static void fill_slots(MafiaBook *book) {
    const Tree *slots = exactly(book->data, "slots");
    for (int slot = 0; slot < slots->count; slot++) {
        BookSet *roles = &book->slots[slot].roles;
        book_join(roles,
                  mafia_read_roles(book, exactly(slots->entries[slot].value, "roles"), NULL, NULL));
        for (int role = 0; book->slots[slot].stage == STAGE_ANY && role < book->role_count; role++)
            book_add(roles, role);
    }
}

/* Opening */

static int add_role(MafiaBook *book, const char *id, Place place) {
    if (book->role_count == BOOK_ROLES) {
        errors_at(book->errors, place, "too many roles: the limit is %d of your own",
                  BOOK_ROLES - book->built_in_count);
        return -1;
    }
    book->role_names[book->role_count] = (Name){id};
    book->roles[book->role_count].place = place;
    return book->role_count++;
}

static void add_definition(MafiaBook *book, const TreeEntry *entry) {
    static const Name reserved[] = {{"default"},  {"town"},  {"mafia"}, {"neutral"},
                                    {"vampires"}, {"coven"}, {"draw"},  {"lovers"}};
    const char *id = entry->key;
    if (!tree_is_null(entry->value) &&
        !tree_expect(entry->value, TREE_MAP, "a role's definition", book->errors))
        return;
    if (strlen(id) > LONGEST_NAME || !*name_fold(id, book->arena) || strpbrk(id, ",;|\n") ||
        names_match((Names)TABLE_OF(reserved), id) >= 0 ||
        find_id(book->slot_names, 0, book->slot_count, id) >= 0) {
        errors_at(book->errors, entry->key_place,
                  "a role cannot be called '%.60s': a name has 1 to %d letters, no comma, and is "
                  "not a side's or a slot's",
                  id, LONGEST_NAME);
        return;
    }
    int role = find_id(book->role_names, 0, book->role_count, id);
    if (role >= 0 && book->roles[role].written)
        errors_at(book->errors, entry->key_place, "%s is defined twice", book->role_names[role].id);
    if (role < 0) role = add_role(book, id, entry->key_place);
    if (role < 0) return;
    book->roles[role].written = entry->value;
    book->roles[role].place = entry->key_place;
}

static const Tree *read_define(const Tree *define, Arena *arena, Errors *errors) {
    if (tree_is_null(define)) return NULL;
    if (define->kind == TREE_SCALAR)
        define = parse_file(input_path(define, arena), define->place, arena, errors);
    return !tree_is_null(define) && tree_expect(define, TREE_MAP, "define", errors) && define->count
               ? define
               : NULL;
}

const Tree *mafia_write_out(const char *key, const Tree *named, const Tree *patch, Arena *arena) {
    (void)patch;
    if (!name_same(key, "define") || !named || named->kind != TREE_SCALAR) return NULL;
    Errors unread = {0};
    const Tree *define = read_define(named, arena, &unread);
    if (unread.count) define = named;
    errors_free(&unread);
    return define;
}

/* An alias that the user has given to a role of their own no longer names the built-in one. */
static void yield_aliases(MafiaBook *book, Name *built_in) {
    const Names own = {book->role_names + book->built_in_count,
                       book->role_count - book->built_in_count};
    const char *rest = built_in->aliases;
    built_in->aliases = NULL;
    while (rest && *rest) {
        size_t length = strcspn(rest, "|");
        const char *alias = arena_copy_text(book->arena, rest, length);
        rest += length + (rest[length] != 0);
        if (names_match(own, alias) < 0) add_alias(built_in, alias, book->arena);
    }
}

static MafiaBook *built_in_book(Arena *arena, Errors *errors) {
    const Tree *roles = cache_get(roles_text, parse_data, "roles.yaml", arena, errors);
    MafiaBook *book = ARENA_NEW(arena, MafiaBook, 1);
    *book = (MafiaBook){.data = cache_get(lists_text, parse_data, "lists.yaml", arena, errors),
                        .role_count = roles->count,
                        .built_in_count = roles->count,
                        .side_count = RELEASED_SIDES,
                        .role_names = ARENA_NEW(arena, Name, BOOK_ROLES),
                        .side_names = ARENA_NEW(arena, Name, BOOK_SIDES),
                        .slot_names = ARENA_NEW(arena, Name, BOOK_SLOTS),
                        .roles = ARENA_NEW(arena, BookRole, BOOK_ROLES),
                        .slots = ARENA_NEW(arena, BookSlot, BOOK_SLOTS),
                        .arena = arena,
                        .errors = errors};
    memcpy(book->side_names, mafia_released_sides, sizeof mafia_released_sides);
    add_side(book, (Name){"coven", "Coven", "Aquelarre"});
    for (int role = 0; role < roles->count; role++) {
        book->role_names[role] =
            role < RELEASED_ROLES ? mafia_released_roles[role] : (Name){roles->entries[role].key};
        book->roles[role].tree = roles->entries[role].value;
    }
    return book;
}

MafiaBook *mafia_open_book(const Tree *define, const MafiaOptions *options, Arena *arena,
                           Errors *errors) {
    int errors_before = errors->count;
    uint8_t progress[BOOK_ROLES] = {0};
    define = read_define(define, arena, errors);
    MafiaBook *book = built_in_book(arena, errors);
    book->options = options;
    book->define = define;
    name_slots(book);
    for (int i = 0; define && i < define->count && i <= BOOK_ROLES; i++)
        add_definition(book, &define->entries[i]);
    for (int role = 0; role < book->role_count; role++) write_out_like(book, role, progress);
    if (errors->count > errors_before) return NULL;
    for (int role = 0; role < book->role_count; role++) file_role(book, role);
    for (int role = 0; define && role < book->built_in_count; role++)
        yield_aliases(book, &book->role_names[role]);
    fill_slots(book);
    return errors->count == errors_before ? book : NULL;
}

int mafia_derive_role(MafiaBook *book, const char *id, const Tree *definition, Place place) {
    int model = find_role(book, tree_get(definition, "like"));
    int role = model < 0 ? -1 : add_role(book, id, place);
    if (role < 0) return -1;
    book->roles[role].written = definition;
    book->roles[role].tree = merge_role(book, book->roles[model].tree, definition, false);
    file_role(book, role);
    return role;
}
