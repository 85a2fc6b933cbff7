/* Role lists as users write them: slots, named lists, pools and slots of their own (M-SET-1). */
#include "games/mafia/setup/plan.h"

#include <string.h>

#include "input/names.h"
#include "input/scalar.h"

const Name mafia_wide_slot_names[MAFIA_WIDE_SLOTS] = {
    {"town_investigative", "Town Investigative", "Pueblo Investigador", "ti|pueblo investigativo"},
    {"town_protective", "Town Protective", "Pueblo Protector", "tp"},
    {"town_killing", "Town Killing", "Pueblo Asesino", "tk"},
    {"town_support", "Town Support", "Pueblo de Apoyo", "ts|pueblo apoyo|pueblo soporte"},
    {"mafia_killing", "Mafia Killing", "Mafia Asesina", "mk"},
    {"mafia_deception", "Mafia Deception", "Mafia de Engaño", "md|mafia engaño"},
    {"mafia_support", "Mafia Support", "Mafia de Apoyo", "ms|mafia apoyo|mafia soporte"},
    {"neutral_evil", "Neutral Evil", "Neutral Malvado", "ne|neutral maligno"},
    {"neutral_killing", "Neutral Killing", "Neutral Asesino", "nk"},
    {"neutral_benign", "Neutral Benign", "Neutral Benigno", "nb"},
    {"random_town", "Random Town", "Pueblo Aleatorio", "rt|pueblo al azar"},
    {"random_mafia", "Random Mafia", "Mafia Aleatoria", "rm|mafia al azar"},
    {"random_neutral", "Random Neutral", "Neutral Aleatorio", "rn|neutral al azar"},
    {"any", "Any", "Cualquiera"},
};

const MafiaSlotKind mafia_wide_slots[MAFIA_WIDE_SLOTS] = {
    {ROLES_TOWN_INVESTIGATIVE, STAGE_ALIGNMENT},
    {ROLES_TOWN_PROTECTIVE, STAGE_ALIGNMENT},
    {ROLES_TOWN_KILLING, STAGE_ALIGNMENT},
    {ROLES_TOWN_SUPPORT, STAGE_ALIGNMENT},
    {ROLES_MAFIA_KILLING, STAGE_ALIGNMENT},
    {ROLES_MAFIA_DECEPTION, STAGE_ALIGNMENT},
    {ROLES_MAFIA_SUPPORT, STAGE_ALIGNMENT},
    {ROLES_NEUTRAL_EVIL, STAGE_ALIGNMENT},
    {ROLES_NEUTRAL_KILLING, STAGE_ALIGNMENT},
    {ROLES_NEUTRAL_BENIGN, STAGE_ALIGNMENT},
    {ROLES_TOWN, STAGE_RANDOM},
    {ROLES_MAFIA, STAGE_RANDOM},
    {ROLES_NEUTRAL, STAGE_RANDOM},
    {ROLES_ALL, STAGE_ANY},
};

/* M-SET-7 and M-SET-4 */
#define PHASE1                                                                                     \
    (ROLE_BIT(SHERIFF) | ROLE_BIT(INVESTIGATOR) | ROLE_BIT(DOCTOR) | ROLE_BIT(BODYGUARD) |         \
     ROLE_BIT(VIGILANTE) | ROLE_BIT(MAYOR) | ROLE_BIT(GODFATHER) | ROLE_BIT(MAFIOSO) |             \
     ROLE_BIT(CONSIGLIERE) | ROLE_BIT(SERIAL_KILLER) | ROLE_BIT(JESTER) | ROLE_BIT(SURVIVOR))
#define PHASE2                                                                                     \
    (PHASE1 | ROLE_BIT(JAILOR) | ROLE_BIT(LOOKOUT) | ROLE_BIT(ESCORT) | ROLE_BIT(MEDIUM) |         \
     ROLE_BIT(PSYCHIC) | ROLE_BIT(VETERAN) | ROLE_BIT(RETRIBUTIONIST) | ROLE_BIT(BLACKMAILER) |    \
     ROLE_BIT(FRAMER) | ROLE_BIT(JANITOR) | ROLE_BIT(CONSORT) | ROLE_BIT(EXECUTIONER) |            \
     ROLE_BIT(ARSONIST))
#define PHASE3                                                                                     \
    (ROLES_ALL & ~(ROLE_BIT(VILLAGER) | ROLE_BIT(GOON) | ROLE_BIT(VAMPIRE) | ROLE_BIT(MEDUSA)))

static const Name pool_names[] = {{"phase1", "Phase 1", "Fase 1"},
                                  {"phase2", "Phase 2", "Fase 2"},
                                  {"phase3", "Phase 3", "Fase 3"}};
static const RoleSet pools[] = {PHASE1, PHASE2, PHASE3};
enum { DEFAULT_POOL = 2 };

static const Name list_names[] = {{"mvp12"}, {"classic7"}, {"classic15"}};
static const char *const lists[][16] = {
    {"sheriff", "investigator", "doctor", "bodyguard", "vigilante", "mayor", "godfather", "mafioso",
     "consigliere", "serial_killer", "jester", "survivor"},
    {"jailor", "town_investigative", "town_protective", "town_killing", "godfather",
     "mafia_support", "neutral_evil"},
    {"jailor", "town_investigative", "town_investigative", "town_protective", "town_protective",
     "town_killing", "town_support", "town_support", "random_town", "godfather", "mafioso",
     "random_mafia", "random_mafia", "neutral_evil", "neutral_killing"},
};

enum { MOST_OWN_SLOTS = 64 };

static Names kind_names(const MafiaList *list) {
    return (Names){list->names, list->kind_count};
}

static void add_built_in_kinds(MafiaList *list, int own, Arena *arena) {
    list->kind_count = MAFIA_FIRST_OWN_SLOT;
    list->names = ARENA_NEW(arena, Name, MAFIA_FIRST_OWN_SLOT + own);
    list->kinds = ARENA_NEW(arena, MafiaSlotKind, MAFIA_FIRST_OWN_SLOT + own);
    list->counts = ARENA_NEW(arena, int, MAFIA_FIRST_OWN_SLOT + own);
    memcpy(list->names, mafia_role_names, sizeof mafia_role_names);
    memcpy(list->names + ROLE_COUNT, mafia_wide_slot_names, sizeof mafia_wide_slot_names);
    for (int role = 0; role < ROLE_COUNT; role++)
        list->kinds[role] = (MafiaSlotKind){bit(role), STAGE_FIXED, true};
    memcpy(list->kinds + ROLE_COUNT, mafia_wide_slots, sizeof mafia_wide_slots);
}

static RoleSet read_roles(const Tree *node, const char *what, Errors *errors) {
    RoleSet roles = 0;
    if (!tree_expect(node, TREE_LIST, what, errors)) return 0;
    if (!node->count) errors_at(errors, node->place, "%s must name at least one role", what);
    for (int i = 0; i < node->count; i++) {
        int role = names_read((Names)MAFIA_ROLE_NAMES, node->entries[i].value, "role", errors);
        if (role >= 0) roles |= bit(role);
    }
    return roles;
}

static void add_own_slot(MafiaList *list, const TreeEntry *entry, Errors *errors) {
    int clash = names_match(kind_names(list), entry->key);
    RoleSet roles = read_roles(entry->value, "a slot of your own", errors);
    if (clash >= 0) {
        errors_at(errors, entry->key_place, "a slot cannot be called '%s', which already means %s",
                  entry->key, list->names[clash].id);
        return;
    }
    list->names[list->kind_count] = (Name){entry->key};
    list->kinds[list->kind_count++] = (MafiaSlotKind){roles, STAGE_ALIGNMENT, true};
}

static void read_kinds(MafiaList *list, const Tree *slots, Arena *arena, Errors *errors) {
    bool given = !tree_is_null(slots) && tree_expect(slots, TREE_MAP, "setup.slots", errors);
    int own = given ? slots->count : 0;
    if (own > MOST_OWN_SLOTS) {
        errors_at(errors, slots->place, "setup.slots has %d slots; the limit is %d", own,
                  MOST_OWN_SLOTS);
        own = 0;
    }
    add_built_in_kinds(list, own, arena);
    for (int i = 0; i < own; i++) add_own_slot(list, &slots->entries[i], errors);
}

static void read_pool(MafiaList *list, const Tree *pool, Errors *errors) {
    int phase = DEFAULT_POOL;
    if (pool && pool->kind == TREE_LIST) {
        list->pool = read_roles(pool, "setup.pool", errors);
        return;
    }
    if (!tree_is_null(pool)) phase = names_read((Names)TABLE_OF(pool_names), pool, "pool", errors);
    if (phase < 0) return;
    list->pool = pools[phase];
    list->pool_name = pool_names[phase].id;
}

static void count_named_list(MafiaList *list, const Tree *name, Errors *errors) {
    int index = 0;
    if (!tree_is_null(name))
        index = names_read((Names)TABLE_OF(list_names), name, "role list", errors);
    if (index < 0) return;
    for (const char *const *slot = lists[index]; *slot; slot++)
        list->counts[names_index(kind_names(list), *slot)]++;
}

/* Reads `doctor: 2`. In a list, where a slot may come again, counts add up. */
static void count_entries(MafiaList *list, const Tree *map, Arena *arena, Errors *errors) {
    bool *seen = ARENA_NEW(arena, bool, list->kind_count);
    for (int i = 0; i < map->count; i++) {
        const TreeEntry *entry = &map->entries[i];
        int count = 0;
        int kind =
            names_find(kind_names(list), entry->key, "role or slot", entry->key_place, errors);
        const char *what = arena_format(arena, "the number of %s seats", entry->key);
        scalar_int(entry->value, what, 0, MAFIA_SEATS, &count, errors);
        if (kind < 0) continue;
        if (seen[kind])
            errors_at(errors, entry->key_place, "%s is counted twice, here as '%s'",
                      list->names[kind].id, entry->key);
        seen[kind] = true;
        list->counts[kind] += count;
    }
}

static void count_items(MafiaList *list, const Tree *roles, Arena *arena, Errors *errors) {
    for (int i = 0; i < roles->count; i++) {
        const Tree *item = roles->entries[i].value;
        if (item->kind == TREE_MAP) {
            count_entries(list, item, arena, errors);
            continue;
        }
        int kind = names_read(kind_names(list), item, "role or slot", errors);
        if (kind >= 0) list->counts[kind]++;
    }
}

bool mafia_read_list(MafiaList *list, const Tree *setup, Arena *arena, Errors *errors) {
    static const Name keys[] = {{"roles"}, {"pool"}, {"slots"}};
    const Tree *found[COUNT_OF(keys)];
    int errors_before = errors->count;
    names_read_keys((Names)TABLE_OF(keys), setup, "setup", found, errors);
    const Tree *roles = found[0];
    read_pool(list, found[1], errors);
    read_kinds(list, found[2], arena, errors);
    if (roles && roles->kind == TREE_MAP)
        count_entries(list, roles, arena, errors);
    else if (roles && roles->kind == TREE_LIST)
        count_items(list, roles, arena, errors);
    else
        count_named_list(list, roles, errors);
    return errors->count == errors_before;
}

RoleSet mafia_slot_roles(const MafiaList *list, int kind) {
    return list->kinds[kind].roles & (list->kinds[kind].ignores_pool ? ROLES_ALL : list->pool);
}

static Tree *write_roles(RoleSet roles, Arena *arena) {
    Tree *tree = tree_list(arena);
    FOR_EACH_BIT (role, roles)
        tree_append(arena, tree, tree_text(arena, mafia_role_names[role].id));
    return tree;
}

Tree *mafia_write_counts(const MafiaList *list, const int *counts, Arena *arena) {
    Tree *roles = tree_map(arena);
    for (int kind = 0; kind < list->kind_count; kind++)
        if (counts[kind])
            tree_put(arena, roles, list->names[kind].id, tree_whole(arena, counts[kind]));
    return roles;
}

Tree *mafia_write_list(const MafiaList *list, Arena *arena) {
    Tree *setup = tree_map(arena);
    tree_put(arena, setup, "roles", mafia_write_counts(list, list->counts, arena));
    tree_put(arena, setup, "pool",
             list->pool_name ? tree_text(arena, list->pool_name) : write_roles(list->pool, arena));
    if (list->kind_count == MAFIA_FIRST_OWN_SLOT) return setup;
    Tree *slots = tree_put(arena, setup, "slots", tree_map(arena));
    for (int kind = MAFIA_FIRST_OWN_SLOT; kind < list->kind_count; kind++)
        tree_put(arena, slots, list->names[kind].id, write_roles(list->kinds[kind].roles, arena));
    return setup;
}

static Phrase joined(const char *const *ids, Arena *arena) {
    Text text = {0};
    for (int i = 0; ids[i]; i++) text_format(&text, "%s%s", i ? ", " : "", ids[i]);
    Phrase phrase = {arena_copy_text(arena, text_string(&text), text.length)};
    text_free(&text);
    return phrase;
}

static Phrase listing(RoleSet roles, Arena *arena) {
    const char *ids[ROLE_COUNT + 1] = {0};
    int count = 0;
    FOR_EACH_BIT (role, roles) ids[count++] = mafia_role_names[role].id;
    return joined(ids, arena);
}

static Phrase role_help(int role, Arena *arena) {
    const Name *kind = &mafia_side_names[mafia_roles[role].side];
    for (int slot = 0; mafia_wide_slots[slot].stage == STAGE_ALIGNMENT; slot++)
        if (bits_has(mafia_wide_slots[slot].roles, role)) kind = &mafia_wide_slot_names[slot];
    Phrase rule = mafia_rules[role].text;
    return (Phrase){arena_format(arena, "%s. %s", kind->en, rule.en),
                    arena_format(arena, "%s. %s", kind->es, rule.es)};
}

int mafia_entries(Arena *arena, const Entry **entries) {
    Entry *all = ARENA_NEW(arena, Entry, MAFIA_FIRST_OWN_SLOT + COUNT_OF(lists) + COUNT_OF(pools));
    int count = 0;
    for (int role = 0; role < ROLE_COUNT; role++)
        all[count++] = (Entry){"roles", mafia_role_names[role], role_help(role, arena)};
    for (int slot = 0; slot < MAFIA_WIDE_SLOTS; slot++) {
        Phrase help = {"Any role of the pool that fits the name.",
                       "Cualquier rol de la reserva que encaje con el nombre."};
        if (mafia_wide_slots[slot].stage == STAGE_ALIGNMENT)
            help = listing(mafia_wide_slots[slot].roles, arena);
        all[count++] = (Entry){"slots", mafia_wide_slot_names[slot], help};
    }
    for (int i = 0; i < COUNT_OF(lists); i++)
        all[count++] = (Entry){"lists", list_names[i], joined(lists[i], arena)};
    for (int i = 0; i < COUNT_OF(pools); i++)
        all[count++] = (Entry){"pools", pool_names[i], listing(pools[i], arena)};
    *entries = all;
    return count;
}
