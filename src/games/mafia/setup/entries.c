/* What `describe` lists: the built-in roles, slots, lists and pools, and the roles' definitions. */
#include "core/cache.h"
#include "games/mafia/game.h"
#include "games/mafia/setup/plan.h"
#include "input/options.h"

static MafiaBook *built_in_book(Arena *arena, Errors *errors) {
    return mafia_open_book(NULL, options_preset(&mafia_schema.options, 0, arena, errors), arena,
                           errors);
}

static Phrase listing(const MafiaBook *book, BookSet roles) {
    const char *text = NULL;
    for (int role = 0; role < book->role_count; role++) {
        const char *id = book->role_names[role].id;
        if (book_has(&roles, role))
            text = text ? arena_format(book->arena, "%s, %s", text, id) : id;
    }
    return (Phrase){text};
}

static Phrase lines_of(const Tree *list, Arena *arena) {
    const char *text = list->entries[0].value->text;
    for (int i = 1; i < list->count; i++)
        text = arena_format(arena, "%s, %s", text, list->entries[i].value->text);
    return (Phrase){text};
}

/* The rule ids of its roles hold a line on each. The later roles are too many for one cast beside
 * the released ones, and take their numbers. */
static void add_roles(MafiaBook *book, Entry *entries) {
    MafiaCasting *casting = ARENA_NEW(book->arena, MafiaCasting, 1);
    MafiaCast *cast = ARENA_NEW(book->arena, MafiaCast, 1);
    BookSet later = {0};
    for (int role = RELEASED_ROLES; role < book->role_count; role++) book_add(&later, role);
    mafia_cast(casting, cast, book, later, false, NOWHERE);
    for (int role = 0; role < book->role_count; role++) {
        const BookRole *filed = &book->roles[role];
        const Name *kind =
            filed->slot >= 0 ? &book->slot_names[filed->slot] : &book->side_names[filed->side];
        Phrase line = role < RELEASED_ROLES
                          ? mafia_rules[role].text
                          : casting->rules.items[cast->roles[casting->numbers[role]].rule].text;
        entries[role] = (Entry){"roles",
                                book->role_names[role],
                                {arena_format(book->arena, "%s. %s", kind->en, line.en),
                                 arena_format(book->arena, "%s. %s", kind->es, line.es)}};
    }
}

typedef struct Entries {
    const Entry *items;
    int count;
} Entries;

static const void *list_entries(const char *text, const void *source, Arena *arena,
                                Errors *errors) {
    (void)text, (void)source;
    MafiaBook *book = built_in_book(arena, errors);
    Names lists = mafia_data_names(book, "lists"), pools = mafia_data_names(book, "pools");
    Entry *all =
        ARENA_NEW(arena, Entry, book->role_count + book->slot_count + lists.count + pools.count);
    int count = book->role_count;
    add_roles(book, all);
    for (int slot = 0; slot < book->slot_count; slot++) {
        Phrase help = {"Any role of the pool that fits the name.",
                       "Cualquier rol de la reserva que encaje con el nombre."};
        if (book->slots[slot].stage == STAGE_ALIGNMENT)
            help = listing(book, book->slots[slot].roles);
        all[count++] = (Entry){"slots", book->slot_names[slot], help};
    }
    for (int i = 0; i < lists.count; i++)
        all[count++] = (Entry){"lists", lists.items[i],
                               lines_of(tree_get(book->data, "lists")->entries[i].value, arena)};
    for (int i = 0; i < pools.count; i++)
        all[count++] = (Entry){
            "pools", pools.items[i],
            listing(book, mafia_read_roles(book, tree_text(arena, pools.items[i].id), NULL, NULL))};
    Entries *entries = ARENA_NEW(arena, Entries, 1);
    *entries = (Entries){all, count};
    return entries;
}

/* Every experiment that is read asks for them, so they are made once. */
int mafia_entries(Arena *arena, const Entry **entries) {
    Errors unused = {0};
    const Entries *listed = cache_get("", list_entries, NULL, arena, &unused);
    errors_free(&unused);
    *entries = listed->items;
    return listed->count;
}

/* Without their names, so that each can stand under a new one. */
Tree *mafia_definitions(Arena *arena) {
    static const char *const names[] = {"name", "name_es", "aliases"};
    Errors unused = {0};
    const MafiaBook *book = built_in_book(arena, &unused);
    Tree *definitions = tree_map(arena);
    for (int role = 0; role < book->role_count; role++) {
        Tree *definition = tree_copy(arena, book->roles[role].tree);
        for (int i = 0; i < COUNT_OF(names); i++)
            if (tree_find(definition, names[i]) >= 0)
                tree_remove(definition, tree_find(definition, names[i]));
        tree_put(arena, definitions, book->role_names[role].id, definition);
    }
    errors_free(&unused);
    return definitions;
}
