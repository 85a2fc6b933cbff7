/* The key `tune.roles`. */
#include "analysis/tune/lists.h"

#include "input/names.h"
#include "input/scalar.h"

enum { PLAYERS, POOL, MIN, MAX, UNIQUE, SHARES, KEY_COUNT };
static const Name keys[KEY_COUNT] = {{"players"}, {"pool"},   {"min"},
                                     {"max"},     {"unique"}, {"shares"}};

typedef struct Reading {
    ListRules *rules;
    Names names;
    Arena *arena;
    Errors *errors;
} Reading;

static void read_sizes(Reading *reading, const Tree *node, int usual) {
    const SlotSpace *space = &reading->rules->space;
    Choices choices;
    if (tree_is_null(node)) {
        reading->rules->sizes = bit(usual);
        return;
    }
    if (!choices_read(node, "players", &choices, reading->errors)) return;
    for (int64_t i = 0; i < choices.count; i++) {
        int players;
        if (!scalar_int(choices_at(&choices, i, reading->arena), "players", space->fewest_seats,
                        space->most_seats, &players, reading->errors))
            return;
        reading->rules->sizes |= bit(players);
    }
}

/* Sets `named` for each slot in the list. */
static void read_slots(Reading *reading, const Tree *list, const char *what, bool *named) {
    if (!tree_expect(list, TREE_LIST, what, reading->errors)) return;
    for (int i = 0; i < list->count; i++) {
        int slot = names_read(reading->names, list->entries[i].value, "slot", reading->errors);
        if (slot >= 0) named[slot] = true;
    }
}

static void read_pool(Reading *reading, const Tree *node) {
    const SlotSpace *space = &reading->rules->space;
    bool named[MOST_POOL_SLOTS] = {0};
    if (!tree_is_null(node)) read_slots(reading, node, "tune.roles.pool", named);
    for (int i = 0; i < space->slot_count; i++)
        if (tree_is_null(node) ? space->slots[i].in_pool : named[i])
            reading->rules->slots[i].max =
                space->slots[i].most < MAX_SEATS ? space->slots[i].most : MAX_SEATS;
}

static void lower_max(Bounds *bounds, int max) {
    if (max < bounds->max) bounds->max = max;
}

static void read_unique(Reading *reading, const Tree *node) {
    bool named[MOST_POOL_SLOTS] = {0}, all = false;
    if (tree_is_null(node)) return;
    if (node->kind == TREE_SCALAR)
        scalar_flag(node, "tune.roles.unique", &all, reading->errors);
    else
        read_slots(reading, node, "tune.roles.unique", named);
    for (int i = 0; i < reading->names.count; i++)
        if (all || named[i]) lower_max(&reading->rules->slots[i], 1);
}

/* Fills `counts` with each slot's number, or -1, and `nodes` with where it was written. */
static void read_counts(Reading *reading, const Tree *map, const char *what, int *counts,
                        const Tree **nodes) {
    names_read_keys(reading->names, map, what, nodes, reading->errors);
    for (int i = 0; i < reading->names.count; i++) {
        counts[i] = -1;
        if (nodes[i]) scalar_int(nodes[i], what, 0, MAX_SEATS, &counts[i], reading->errors);
    }
}

/* A slot with a minimum is in every list, even if the pool leaves it out. */
static void read_limits(Reading *reading, const Tree *mins, const Tree *maxes, const Tree *unique) {
    int min[MOST_POOL_SLOTS], max[MOST_POOL_SLOTS];
    const Tree *nodes[MOST_POOL_SLOTS];
    read_counts(reading, maxes, "tune.roles.max", max, nodes);
    read_counts(reading, mins, "tune.roles.min", min, nodes);
    Bounds *slots = reading->rules->slots;
    for (int i = 0; i < reading->names.count; i++) {
        if (min[i] > 0) slots[i].min = min[i];
        if (!slots[i].max) slots[i].max = slots[i].min;
        lower_max(&slots[i], reading->rules->space.slots[i].most);
        if (max[i] >= 0) lower_max(&slots[i], max[i]);
    }
    read_unique(reading, unique);
    for (int i = 0; i < reading->names.count; i++)
        if (nodes[i] && slots[i].min > slots[i].max)
            errors_at(reading->errors, nodes[i]->place,
                      "the search space is empty: it needs %d of %s, but at most %d are allowed",
                      slots[i].min, reading->names.items[i].id, slots[i].max);
}

static Names slot_names(const SlotSpace *space, Arena *arena) {
    Name *names = ARENA_NEW(arena, Name, space->slot_count);
    for (int i = 0; i < space->slot_count; i++) names[i] = space->slots[i].name;
    return (Names){names, space->slot_count};
}

bool lists_read(ListRules *rules, const Experiment *experiment, const Tree *node, Arena *arena,
                Errors *errors) {
    static const Name shares[] = {{"none", NULL, "ninguna"}, {"document", NULL, "documento"}};
    const Plan *base = &experiment->variants[0].plan;
    if (!experiment->game->search->slots) {
        errors_at(errors, node->place, "%s has no role list to search; use tune.vary",
                  experiment->game->schema->name.id);
        return false;
    }
    *rules = (ListRules){experiment->game->search->slots(base, arena), .place = node->place};
    if (rules->space.slot_count > MOST_POOL_SLOTS || rules->space.share_count > MOST_SHARES) {
        errors_at(errors, node->place, "too many slots: the limit is %d", MOST_POOL_SLOTS);
        return false;
    }
    int errors_before = errors->count;
    Reading reading = {rules, slot_names(&rules->space, arena), arena, errors};
    const Tree *found[KEY_COUNT];
    names_read_keys((Names)TABLE_OF(keys), node, "tune.roles", found, errors);
    read_sizes(&reading, found[PLAYERS], base->layout.seat_count);
    read_pool(&reading, found[POOL]);
    read_limits(&reading, found[MIN], found[MAX], found[UNIQUE]);
    rules->keeps_shares = !tree_is_null(found[SHARES]) &&
                          names_read((Names)TABLE_OF(shares), found[SHARES], "shares", errors) == 1;
    return errors->count == errors_before;
}
