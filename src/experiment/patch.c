#include "experiment/patch.h"

#include <string.h>

#include "experiment/experiment.h"
#include "experiment/paths.h"
#include "experiment/variant.h"
#include "input/names.h"
#include "input/parse.h"
#include "input/scalar.h"

/* No valid map that merges is larger, and looking up every key of one would take quadratic time. */
enum { MOST_MERGED_KEYS = 2 * MAX_VARIANTS, MOST_SETTINGS = 64 };

static Name *add_names(Name *end, Names names) {
    for (int i = 0; i < names.count; i++) *end++ = names.items[i];
    return end;
}

Names patch_vocabulary(const Game *game, const Plan *plan, Arena *arena) {
    static const Plan no_plan;
    if (!plan) plan = &no_plan;
    const Entry *entries = NULL;
    int entry_count = game->schema->entries ? game->schema->entries(arena, &entries) : 0;
    int most = plan->group_count + plan->layout.roles.count + entry_count +
               plan->layout.picture.spot_count;
    Name *names = ARENA_NEW(arena, Name, most), *end = names;
    for (int i = 0; i < plan->group_count; i++) *end++ = plan->groups[i].name;
    end = add_names(end, plan->layout.roles);
    for (int i = 0; i < entry_count; i++) *end++ = entries[i].name;
    for (int i = 0; i < plan->layout.picture.spot_count; i++)
        if (plan->layout.picture.spots[i].kind != SPOT_TILE)
            *end++ = plan->layout.picture.spots[i].name;
    int count = 0;
    for (const Name *name = names; name < end; name++)
        if (names_index((Names){names, count}, name->id) < 0) names[count++] = *name;
    return (Names){names, count};
}

static Names vocabulary_of(Patcher *patcher) {
    if (patcher->vocabulary.items || !patcher->game) return patcher->vocabulary;
    Plan plan;
    bool ready =
        variant_try_setup(patcher->game, tree_get(patcher->source, "setup"), &plan, patcher->arena);
    patcher->vocabulary = patch_vocabulary(patcher->game, ready ? &plan : NULL, patcher->arena);
    return patcher->vocabulary;
}

/* Finds `Florencia` under `florence`, and the other way about. */
static int find_any_spelling(Patcher *patcher, const Tree *map, const char *key) {
    int index = tree_find(map, key);
    if (index >= 0 || !map->count) return index;
    Names vocabulary = vocabulary_of(patcher);
    for (int word = 0; word < vocabulary.count; word++) {
        const Name *name = &vocabulary.items[word];
        if (names_match((Names){name, 1}, key) < 0) continue;
        for (int i = 0; i < map->count; i++)
            if (names_match((Names){name, 1}, map->entries[i].key) == 0) return i;
    }
    return -1;
}

/* One more of a slot, while a list is being counted. */
static void count_slot(Patcher *patcher, Tree *counts, const Tree *slot) {
    Errors unused = {0};
    int index = counts->count <= MAX_SEATS ? find_any_spelling(patcher, counts, slot->text) : -1;
    int64_t count = 0;
    if (index >= 0) scalar_whole(counts->entries[index].value, "", 0, INT32_MAX, &count, &unused);
    errors_free(&unused);
    Tree *value = tree_whole(patcher->arena, count + 1);
    value->place = slot->place;
    if (index >= 0)
        counts->entries[index].value = value;
    else
        tree_add_entry(patcher->arena, counts, (TreeEntry){slot->text, slot->place, value});
}

/* The list of a set-up as the game counts it, or null if the set-up cannot be played. */
static const Tree *counted_list(Patcher *patcher, const Tree *setup) {
    Plan plan;
    if (!patcher->game || !variant_try_setup(patcher->game, setup, &plan, patcher->arena))
        return NULL;
    return tree_get(plan.setup, "roles");
}

/* The role list as a fresh map of counts, or null if it cannot be one. A set-up that only its rules
 * or the changes make playable has its list read alone. */
static Tree *as_counts(Patcher *patcher, const Tree *setup) {
    const Tree *roles = counted_list(patcher, setup);
    if (!roles) roles = tree_get(setup, "roles");
    if (tree_is_null(roles) || roles->kind == TREE_SCALAR)
        roles = counted_list(patcher, TREE_MAP_OF(patcher->arena, {"roles", roles}));
    if (!roles || roles->kind == TREE_SCALAR) return NULL;
    if (roles->kind == TREE_MAP) return tree_copy_top(patcher->arena, roles);
    Tree *counts = tree_map(patcher->arena);
    counts->place = roles->place;
    for (int i = 0; i < roles->count; i++) {
        if (roles->entries[i].value->kind != TREE_SCALAR) return NULL;
        count_slot(patcher, counts, roles->entries[i].value);
    }
    return counts;
}

static Tree *merge(Patcher *patcher, const Tree *base, const Tree *patch, Zone zone);

/* Turns the set-up's `roles.SLOT` keys into changes to its list. If it has no list that can be
 * counted, they stay, for the game to report. */
static void apply_counts(Patcher *patcher, Tree *setup) {
    Arena *arena = patcher->arena;
    Tree *changes = tree_map(arena), *rest = tree_map(arena);
    for (int i = 0; i < setup->count; i++) {
        TreeEntry entry = setup->entries[i];
        const char *slot = paths_counted_slot(entry.key);
        if (slot) entry.key = slot;
        tree_add_entry(arena, slot ? changes : rest, entry);
    }
    Tree *counts = changes->count ? as_counts(patcher, rest) : NULL;
    if (!counts) return;
    counts = merge(patcher, counts, changes, ZONE_OTHER);
    counts->place = changes->entries[0].key_place;
    tree_remove(rest, tree_find(rest, "roles"));
    tree_add_entry(arena, rest, (TreeEntry){"roles", counts->place, counts});
    rest->place = setup->place;
    *setup = *rest;
}

/* Patches one key of a set-up. If the key names something, such as a map, that is written out, so
 * that a part of it can be changed. A name that cannot be read stays, for the game to report. */
static Tree *merge_setting(Patcher *patcher, const Tree *base, TreeEntry entry) {
    bool may_be_name = (!base || base->kind != TREE_MAP) && entry.value->kind == TREE_MAP;
    if (may_be_name && patcher->game && patcher->game->schema->write_out) {
        base = patcher->game->schema->write_out(entry.key, base, entry.value, patcher->arena);
        if (base && base->kind != TREE_MAP) return (Tree *)base;
    }
    return merge(patcher, base, entry.value, paths_zone(ZONE_SETUP, entry.key));
}

/* A set-up may name a thing and change a part of it at once: `map: standard` beside
 * `map.provinces.PAR.income: 3`. Gives it with the second laid over the first. */
static const Tree *join_settings(Patcher *patcher, const Tree *setup) {
    if (!patcher->game || !patcher->game->schema->write_out || setup->count > MOST_SETTINGS)
        return setup;
    for (int i = 0; i < setup->count; i++) {
        TreeEntry name = setup->entries[i];
        int first = 0;
        while (!name_same(setup->entries[first].key, name.key)) first++;
        TreeEntry changes = setup->entries[first];
        if (name.value->kind != TREE_SCALAR || changes.value->kind != TREE_MAP) continue;
        if (!patcher->game->schema->write_out(name.key, name.value, changes.value, patcher->arena))
            continue;
        Tree *named = tree_map(patcher->arena), *joined = tree_copy_top(patcher->arena, setup);
        tree_add_entry(patcher->arena,
                       tree_put(patcher->arena, named, "setup", tree_map(patcher->arena)), name);
        Patcher own = {patcher->game, .source = named, .arena = patcher->arena};
        joined->entries[first].value = merge_setting(&own, name.value, changes);
        tree_remove(joined, i);
        return joined;
    }
    return setup;
}

/* `roles` and `lists` stand in each other's place, so the one in a patch replaces the other. */
static const Tree *without_replaced_list(const Tree *setup, const Tree *patch, Arena *arena) {
    bool has_roles = !tree_is_null(tree_get(patch, "roles")),
         has_lists = !tree_is_null(tree_get(patch, "lists"));
    int replaced = has_roles == has_lists ? -1 : tree_find(setup, has_roles ? "lists" : "roles");
    if (replaced < 0) return setup;
    Tree *rest = tree_copy_top(arena, setup);
    tree_remove(rest, replaced);
    return rest;
}

/* A key that the patch spells twice is added twice, for its reader to report. */
static Tree *merge(Patcher *patcher, const Tree *base, const Tree *patch, Zone zone) {
    static const Tree empty = {TREE_MAP};
    bool has_base = base && base->kind == TREE_MAP;
    if (patch->kind != TREE_MAP || zone == ZONE_ROLES || patch->count > MOST_MERGED_KEYS ||
        (!has_base && zone != ZONE_SETUP && zone != ZONE_ROOT))
        return (Tree *)patch;
    if (!has_base) base = &empty;
    if (zone == ZONE_SETUP) {
        patch = join_settings(patcher, patch);
        base = without_replaced_list(base, patch, patcher->arena);
    }
    Tree *merged = tree_copy_top(patcher->arena, base);
    if (!has_base) merged->place = patch->place;
    bool *patched = ARENA_NEW(patcher->arena, bool, base->count);
    for (int i = 0; i < patch->count; i++) {
        TreeEntry entry = patch->entries[i];
        int index = zone == ZONE_OTHER || zone == ZONE_BOTS
                        ? find_any_spelling(patcher, base, entry.key)
                        : tree_find(base, entry.key);
        if (index >= 0 && patched[index]) index = -1;
        const Tree *under = index < 0 ? NULL : base->entries[index].value;
        entry.value = zone == ZONE_SETUP
                          ? merge_setting(patcher, under, entry)
                          : merge(patcher, under, entry.value, paths_zone(zone, entry.key));
        if (index < 0) {
            tree_add_entry(patcher->arena, merged, entry);
            continue;
        }
        patched[index] = true;
        /* A key that holds a map may define a name that is used elsewhere, so it keeps its
         * spelling. */
        if (zone == ZONE_OTHER && entry.value->kind == TREE_MAP)
            entry.key = base->entries[index].key;
        merged->entries[index] = entry;
    }
    if (zone == ZONE_SETUP) apply_counts(patcher, merged);
    return merged;
}

Tree *patch_apply(Patcher *patcher, const Tree *patch) {
    if (tree_is_null(patch)) return tree_copy_top(patcher->arena, patcher->source);
    return merge(patcher, patcher->source, patch, ZONE_ROOT);
}

static const Game *game_of(const Tree *experiment) {
    Errors unused = {0};
    const Tree *name = tree_get(experiment, "game");
    const Game *game = name ? experiment_game(name, &unused) : NULL;
    errors_free(&unused);
    return game;
}

Tree *experiment_patch(const Tree *base, const Tree *patch, Arena *arena) {
    const Game *game = game_of(tree_get(patch, "game") ? patch : base);
    Patcher patcher = {game, .arena = arena};
    /* The base may have `roles.SLOT` keys of its own, which come first. */
    patcher.source = patch_apply(&patcher, paths_expand(base, arena));
    return patch_apply(&patcher, paths_expand(patch, arena));
}

static bool check_path(const char *path, Place place, Errors *errors) {
    int depth = 1;
    for (const char *at = path; (at = strchr(at, '.')); at++) depth++;
    if (depth > MAX_INPUT_DEPTH)
        errors_at(errors, place, "the path is too deep: the limit is %d levels of nesting",
                  MAX_INPUT_DEPTH);
    else if (!*path || *path == '.' || path[strlen(path) - 1] == '.' || strstr(path, ".."))
        errors_at(errors, place, "the path '%s' has an empty part; write it as rules.bullets",
                  path);
    else
        return true;
    return false;
}

Tree *experiment_set(const Tree *base, const char *path, const Tree *value, Arena *arena,
                     Errors *errors) {
    if (!check_path(path, value->place, errors)) return NULL;
    if (!tree_is_null(base) && !tree_expect(base, TREE_MAP, "an experiment", errors)) return NULL;
    Tree *patch = tree_map(arena);
    /* What an empty file lacks is its own fault, and not the flag's. */
    patch->place = base ? base->place : value->place;
    tree_put(arena, patch, path, (Tree *)value);
    return experiment_patch(base, patch, arena);
}
