#include "experiment/changes.h"

#include <string.h>

#include "input/bots.h"
#include "input/options.h"

typedef struct Walk {
    Changes *changes;
    Change at;
    Arena *arena;
} Walk;

static void add_change(const Walk *walk, const Tree *from, const Tree *to) {
    Changes *changes = walk->changes;
    if (changes->count == changes->capacity) {
        changes->capacity = 2 * changes->capacity + 2;
        Change *larger = ARENA_NEW(walk->arena, Change, changes->capacity);
        if (changes->count) memcpy(larger, changes->items, (size_t)changes->count * sizeof *larger);
        changes->items = larger;
    }
    Change *change = &changes->items[changes->count++];
    *change = walk->at;
    change->path = change->keys[0];
    for (int i = 1; i < change->depth; i++)
        change->path = arena_format(walk->arena, "%s.%s", change->path, change->keys[i]);
    change->from = from;
    change->to = to;
}

/* Where both trees equal their `usual` ones, a difference is only that between those. */
static void walk_key(Walk *walk, const char *key, const Tree *const trees[2],
                     const Tree *const usual[2]) {
    const Tree *own[] = {tree_get(trees[0], key), tree_get(trees[1], key)};
    const Tree *own_usual[] = {tree_get(usual[0], key), tree_get(usual[1], key)};
    if (own[0] && own[1] && tree_equal(own[0], own[1])) return;
    walk->at.keys[walk->at.depth++] = key;
    if (own[0] && own[1] && own[0]->kind == TREE_MAP && own[1]->kind == TREE_MAP &&
        walk->at.depth < MAX_INPUT_DEPTH) {
        for (int side = 0; side < 2; side++)
            for (int i = 0; i < own[side]->count; i++)
                if (side == 0 || !tree_get(own[0], own[1]->entries[i].key))
                    walk_key(walk, own[side]->entries[i].key, own, own_usual);
    } else if (!own[0] || !own[1] || !own_usual[0] || !own_usual[1] ||
               !tree_equal(own[0], own_usual[0]) || !tree_equal(own[1], own_usual[1])) {
        add_change(walk, own[0], own[1]);
    }
    walk->at.depth--;
}

static void walk_pair(Walk *walk, const char *key, const Tree *from, const Tree *to,
                      const Tree *usual_from, const Tree *usual_to) {
    Arena *arena = walk->arena;
    if (!from && !to) return;
    walk_key(walk, key,
             (const Tree *[]){TREE_MAP_OF(arena, {key, from}), TREE_MAP_OF(arena, {key, to})},
             (const Tree *[]){TREE_MAP_OF(arena, {key, usual_from}),
                              TREE_MAP_OF(arena, {key, usual_to})});
}

void changes_add(Changes *changes, const char *top, const Tree *from, const Tree *to,
                 Arena *arena) {
    walk_pair(&(Walk){changes, .arena = arena}, top, from, to, NULL, NULL);
}

/* The parameters of the level that a written bot names. */
static Tree *level_parameters(const BotKit *kit, const char *level, Arena *arena) {
    Errors unused = {0};
    int index = names_index(options_preset_names(&kit->parameters, arena), level);
    return options_write(&kit->parameters, options_preset(&kit->parameters, index, arena, &unused),
                         arena);
}

/* The bot that plays for a group: its own, or that of the group that it falls back to. */
static const Tree *bot_of(const Variant *variant, const char *key) {
    const Plan *plan = &variant->plan;
    const Tree *own = tree_get(variant->bots, key);
    for (int i = 0; !own && i < plan->group_count; i++)
        if (strcmp(plan->groups[i].name.id, key) == 0 && plan->groups[i].parent != NO_GROUP)
            own = bot_of(variant, plan->groups[plan->groups[i].parent].name.id);
    return own ? own : tree_get(variant->bots, bots_default_key.id);
}

static void add_bot(Walk *walk, const BotKit *kit, const char *key, const Tree *from,
                    const Tree *to) {
    if (tree_equal(from, to)) return;
    walk_pair(walk, key, from, to,
              level_parameters(kit, tree_get_text(from, bots_level_key.id), walk->arena),
              level_parameters(kit, tree_get_text(to, bots_level_key.id), walk->arena));
}

static void add_bots(Changes *changes, const BotKit *kit, const Variant *from, const Variant *to,
                     Arena *arena) {
    Walk walk = {changes, {.keys = {"bots"}, .depth = 1}, arena};
    for (int i = 0; i < from->bots->count + to->bots->count; i++) {
        bool is_old = i < from->bots->count;
        const char *key =
            (is_old ? from->bots->entries[i] : to->bots->entries[i - from->bots->count]).key;
        if (is_old || !tree_get(from->bots, key))
            add_bot(&walk, kit, key, bot_of(from, key), bot_of(to, key));
    }
}

Changes variant_changes(const Game *game, const Variant *from, const Variant *to, Arena *arena) {
    Changes changes = {0};
    changes_add(&changes, "setup", from->setup, to->setup, arena);
    changes_add(&changes, "rules", from->rules, to->rules, arena);
    add_bots(&changes, game->bots, from, to, arena);
    return changes;
}

Departures rules_departures(const Game *game, const Variant *variant, Arena *arena) {
    const OptionTable *options = &game->schema->options;
    Departures nearest = {0};
    for (int i = 0; i < options->presets.count; i++) {
        Errors unused = {0};
        Departures tried = {i};
        changes_add(&tried.changes, "rules",
                    options_write(options, options_preset(options, i, arena, &unused), arena),
                    variant->rules, arena);
        if (i == 0 || tried.changes.count + 1 < nearest.changes.count) nearest = tried;
    }
    return nearest;
}

Changes bots_departures(const Game *game, const Variant *variant, Arena *arena) {
    Errors unused = {0};
    const Tree *level = tree_get(tree_get(variant->bots, bots_default_key.id), bots_level_key.id);
    Bots bots = bots_read(game->bots, &variant->plan, level, arena, &unused);
    Variant plain = *variant;
    plain.bots = bots_write(game->bots, &variant->plan, &bots, arena);
    Changes changes = {0};
    add_bots(&changes, game->bots, &plain, variant, arena);
    return changes;
}

static bool share_a_setup_key(const Change *a, const Change *b) {
    return a->depth > 2 && b->depth > 2 && strcmp(a->keys[0], "setup") == 0 &&
           strcmp(b->keys[0], "setup") == 0 && strcmp(a->keys[1], b->keys[1]) == 0;
}

Changes changes_summed_up(Changes changes, const Variant *from, const Variant *to, Arena *arena) {
    enum { MOST_OF_A_KEY = 6 };
    Changes summed = {ARENA_NEW(arena, Change, changes.count)};
    for (int first = 0, end; first < changes.count; first = end) {
        const Change *change = &changes.items[first];
        bool is_renamed = false;
        for (end = first; end < changes.count && share_a_setup_key(change, &changes.items[end]);
             end++)
            is_renamed |= strcmp(changes.items[end].keys[2], "name") == 0;
        if (!is_renamed && end - first <= MOST_OF_A_KEY) {
            summed.items[summed.count++] = *change;
            end = first + 1;
            continue;
        }
        const char *key = change->keys[1];
        summed.items[summed.count++] = (Change){arena_format(arena, "setup.%s", key),
                                                {"setup", key},
                                                2,
                                                tree_get(from->setup, key),
                                                tree_get(to->setup, key)};
    }
    return summed;
}
