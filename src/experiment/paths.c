#include "experiment/paths.h"

#include <string.h>

#include "input/bots.h"
#include "input/fold.h"
#include "input/index.h"
#include "input/parse.h"

Zone paths_zone(Zone zone, const char *key) {
    static const struct {
        Zone outer;
        const char *key; /* null for any */
        Zone inner;
    } borders[] = {
        {ZONE_ROOT, "setup", ZONE_SETUP},    {ZONE_ROOT, "rules", ZONE_OPTIONS},
        {ZONE_ROOT, "bots", ZONE_BOTS},      {ZONE_ROOT, "targets", ZONE_PATHS},
        {ZONE_ROOT, "sweep", ZONE_PATHS},    {ZONE_ROOT, "tune", ZONE_SEARCH},
        {ZONE_SETUP, "roles", ZONE_ROLES},   {ZONE_OPTIONS, NULL, ZONE_OPTIONS},
        {ZONE_BOTS, NULL, ZONE_BOT},         {ZONE_BOT, NULL, ZONE_OPTIONS},
        {ZONE_SEARCH, "vary", ZONE_PATHS},   {ZONE_ROOT, "train", ZONE_SEARCH},
        {ZONE_SEARCH, "reward", ZONE_PATHS},
    };
    for (int i = 0; i < COUNT_OF(borders); i++)
        if (borders[i].outer == zone && (!borders[i].key || name_same(key, borders[i].key)))
            return borders[i].inner;
    return ZONE_OTHER;
}

const char *paths_counted_slot(const char *key) {
    const char *dot = strchr(key, '.');
    return dot && fold_same("roles", key, dot) ? dot + 1 : NULL;
}

static Tree *wrap(TreeEntry entry, Arena *arena) {
    Tree *map = tree_map(arena);
    map->place = entry.key_place;
    tree_add_entry(arena, map, entry);
    return map;
}

static const Tree *write_out_level(const Tree *tree, Zone zone, Arena *arena) {
    if (tree->kind != TREE_SCALAR || (zone != ZONE_BOTS && zone != ZONE_BOT)) return tree;
    const char *key = zone == ZONE_BOTS ? bots_default_key.id : bots_level_key.id;
    return wrap((TreeEntry){key, tree->place, (Tree *)tree}, arena);
}

static const char *splitting_dot(const char *key, Zone zone) {
    if (zone == ZONE_SETUP && paths_counted_slot(key)) return NULL;
    const char *dot = strchr(key, '.');
    return dot && dot != key && dot[1] ? dot : NULL;
}

static bool has_dotted_key(const Tree *map, Zone zone) {
    for (int i = 0; i < map->count; i++)
        if (splitting_dot(map->entries[i].key, zone)) return true;
    return false;
}

static const Tree *expand(const Tree *tree, Zone zone, bool from_path, int depth, Arena *arena);

/* A map that gathers the dotted keys with one head, and the plain key of that name. */
typedef struct Group {
    Tree *map;
    bool has_plain_key;
} Group;

static void start_groups(const Tree *map, Zone zone, Tree *nested, Index *groups, Arena *arena) {
    for (int i = 0; i < map->count; i++) {
        TreeEntry entry = map->entries[i];
        const char *dot = splitting_dot(entry.key, zone);
        if (!dot) continue;
        const char *head = arena_copy_text(arena, entry.key, (size_t)(dot - entry.key));
        const char *folded = name_fold(head, arena);
        entry.key = dot + 1;
        const Group *known = index_get(groups, folded);
        if (known) {
            tree_add_entry(arena, known->map, entry);
            continue;
        }
        Group *group = ARENA_NEW(arena, Group, 1);
        group->map = wrap(entry, arena);
        index_put(groups, folded, group, arena);
        tree_add_entry(arena, nested, (TreeEntry){head, entry.key_place, group->map});
    }
}

/* A plain key that cannot join its group stays, for its reader to report as a duplicate. */
static void add_plain_key(TreeEntry entry, Zone zone, Tree *nested, const Index *groups,
                          Arena *arena) {
    Group *group = (Group *)index_get(groups, name_fold(entry.key, arena));
    const Tree *value = write_out_level(entry.value, paths_zone(zone, entry.key), arena);
    if (!group || group->has_plain_key || (value->kind != TREE_MAP && value->kind != TREE_NULL)) {
        tree_add_entry(arena, nested, entry);
        return;
    }
    group->has_plain_key = true;
    for (int i = 0; i < value->count; i++) tree_add_entry(arena, group->map, value->entries[i]);
}

/* Splits each key at its first dot. The groups come first, and `group_count` says how many. */
static Tree *nest(const Tree *map, Zone zone, int *group_count, Arena *arena) {
    Tree *nested = tree_map(arena);
    Index groups = {0};
    nested->place = map->place;
    start_groups(map, zone, nested, &groups, arena);
    *group_count = nested->count;
    for (int i = 0; i < map->count; i++)
        if (!splitting_dot(map->entries[i].key, zone))
            add_plain_key(map->entries[i], zone, nested, &groups, arena);
    return nested;
}

/* Deep in a set-up a dot may be part of a name, so keys are split there only within a path. */
static const Tree *expand(const Tree *tree, Zone zone, bool from_path, int depth, Arena *arena) {
    tree = write_out_level(tree, zone, arena);
    bool is_opaque = zone == ZONE_PATHS || zone == ZONE_ROLES || (zone == ZONE_OTHER && !from_path);
    if (tree->kind != TREE_MAP || is_opaque || depth >= MAX_INPUT_DEPTH) return tree;
    int group_count = 0;
    Tree *copy = has_dotted_key(tree, zone) ? nest(tree, zone, &group_count, arena) : NULL;
    if (copy) tree = copy;
    for (int i = 0; i < tree->count; i++) {
        const TreeEntry *entry = &tree->entries[i];
        const Tree *value =
            expand(entry->value, paths_zone(zone, entry->key), i < group_count, depth + 1, arena);
        if (value == entry->value) continue;
        if (!copy) tree = copy = tree_copy_top(arena, tree);
        copy->entries[i].value = (Tree *)value;
    }
    return tree;
}

const Tree *paths_expand(const Tree *tree, Arena *arena) {
    return tree ? expand(tree, ZONE_ROOT, false, 0, arena) : NULL;
}
