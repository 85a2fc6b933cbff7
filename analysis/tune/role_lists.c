/* The role lists that `tune.roles` allows. A list is a count for each slot. Every slot has bounds,
 * and so has every group of slots that shares a part of the table; the file first reads those
 * bounds, and then lists, draws and varies only lists that keep them, so none is made and thrown
 * away. */
#include "analysis/tune/role_lists.h"

#include <stdlib.h>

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

static void read_own_list(Reading *reading, const Tree *counts) {
    for (int i = 0; counts && i < counts->count; i++) {
        int slot = names_match(reading->names, counts->entries[i].key), count;
        if (slot >= 0 &&
            scalar_int(counts->entries[i].value, "a count", 0, MAX_SEATS, &count, reading->errors))
            reading->rules->own.counts[slot] = (uint8_t)count;
    }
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
    read_own_list(&reading, tree_get(base->setup, "roles"));
    read_pool(&reading, found[POOL]);
    read_limits(&reading, found[MIN], found[MAX], found[UNIQUE]);
    rules->keeps_shares = !tree_is_null(found[SHARES]) &&
                          names_read((Names)TABLE_OF(shares), found[SHARES], "shares", errors) == 1;
    return errors->count == errors_before;
}

static int slot_count(const Lists *lists) {
    return lists->rules->space.slot_count;
}

static int group_count(const Lists *lists) {
    return lists->rules->space.share_count + 1;
}

static int group_of(const Lists *lists, int slot) {
    int share = lists->rules->space.slots[slot].share;
    return share < 0 ? group_count(lists) - 1 : share;
}

static bool keep_share(Lists *lists, int group, Errors *errors) {
    const Share *share = &lists->rules->space.shares[group];
    Bounds *bounds = &lists->groups[group];
    Bounds seats = {(share->min * lists->players + CERTAIN - 1) / CERTAIN,
                    share->max * lists->players / CERTAIN};
    Bounds both = {seats.min > bounds->min ? seats.min : bounds->min,
                   seats.max < bounds->max ? seats.max : bounds->max};
    if (seats.min > seats.max)
        errors_at(errors, lists->rules->place,
                  "the search space is empty: no whole number of %d seats is the %d%% to %d%% that "
                  "the shares ask for %s",
                  lists->players, share->min / PERCENT, share->max / PERCENT, share->name.id);
    else if (both.min > both.max)
        errors_at(
            errors, lists->rules->place,
            "the search space is empty: of %d seats the shares give %s %d to %d, but the pool "
            "and its limits give %d to %d",
            lists->players, share->name.id, seats.min, seats.max, bounds->min, bounds->max);
    *bounds = both;
    return both.min <= both.max;
}

bool lists_of_size(Lists *lists, const ListRules *rules, int players, Errors *errors) {
    *lists = (Lists){rules, players};
    for (int slot = 0; slot < slot_count(lists); slot++) {
        lists->groups[group_of(lists, slot)].min += rules->slots[slot].min;
        lists->groups[group_of(lists, slot)].max += rules->slots[slot].max;
    }
    Bounds all = {0};
    for (int group = 0; group < group_count(lists); group++) {
        bool has_share = rules->keeps_shares && group < rules->space.share_count;
        if (has_share && !keep_share(lists, group, errors)) return false;
        all.min += lists->groups[group].min;
        all.max += lists->groups[group].max;
    }
    if (all.min <= players && players <= all.max) return true;
    errors_at(errors, rules->place,
              "the search space is empty: the pool and its limits fill at %s %d seats, not %d",
              all.min > players ? "least" : "most", all.min > players ? all.min : all.max, players);
    return false;
}

void lists_count_groups(const Lists *lists, const List *list, int seats[MOST_SHARES + 1]) {
    for (int group = 0; group < group_count(lists); group++) seats[group] = 0;
    for (int slot = 0; slot < slot_count(lists); slot++)
        seats[group_of(lists, slot)] += list->counts[slot];
}

/* Whether the slots from `next` on can complete the list. */
static bool can_complete(const Lists *lists, const List *list, int next) {
    Bounds reach[MOST_SHARES + 1] = {0}, all = {0};
    for (int slot = 0; slot < slot_count(lists); slot++) {
        Bounds fixed = {list->counts[slot], list->counts[slot]};
        Bounds own = slot < next ? fixed : lists->rules->slots[slot];
        reach[group_of(lists, slot)].min += own.min;
        reach[group_of(lists, slot)].max += own.max;
    }
    for (int group = 0; group < group_count(lists); group++) {
        Bounds allowed = lists->groups[group];
        if (reach[group].min > allowed.max || reach[group].max < allowed.min) return false;
        all.min += reach[group].min > allowed.min ? reach[group].min : allowed.min;
        all.max += reach[group].max < allowed.max ? reach[group].max : allowed.max;
    }
    return all.min <= lists->players && lists->players <= all.max;
}

static int enumerate_from(const Lists *lists, List *list, int slot, List *all, int count,
                          int most) {
    if (slot == slot_count(lists)) {
        if (count < most) all[count] = *list;
        return count + 1;
    }
    Bounds bounds = lists->rules->slots[slot];
    for (int copies = bounds.min; copies <= bounds.max && count <= most; copies++) {
        list->counts[slot] = (uint8_t)copies;
        if (bounds.min == bounds.max || can_complete(lists, list, slot + 1))
            count = enumerate_from(lists, list, slot + 1, all, count, most);
    }
    return count;
}

int lists_enumerate(const Lists *lists, List *all, int most) {
    return enumerate_from(lists, &(List){0}, 0, all, 0, most);
}

/* The group can take a seat, and the seats left after it still fill every group's minimum. */
static bool has_room(const Lists *lists, const int *seats, int left, int group) {
    int owed = 0;
    for (int i = 0; i < group_count(lists); i++)
        if (seats[i] < lists->groups[i].min) owed += lists->groups[i].min - seats[i];
    return left > 0 &&
           seats[group] < (owed == left ? lists->groups[group].min : lists->groups[group].max);
}

/* Groups are drawn by their advised shares even where those are not kept: nearly all of the lists
 * that a large pool allows are lopsided, and a search would waste its games on them. */
static int draw_group(const Lists *lists, const int *seats, int left, Rng *rng) {
    int weights[MOST_SHARES + 1] = {0};
    const SlotSpace *space = &lists->rules->space;
    for (int group = 0; group < group_count(lists); group++) {
        if (!has_room(lists, seats, left, group)) continue;
        weights[group] = group < space->share_count ? 1 + space->shares[group].max : 10 * PERCENT;
    }
    return rng_weighted(rng, weights, group_count(lists));
}

static List fill(const Lists *lists, List list, int left, Rng *rng) {
    int seats[MOST_SHARES + 1] = {0}, open[MOST_POOL_SLOTS] = {0};
    for (; left > 0; left--) {
        lists_count_groups(lists, &list, seats);
        int group = draw_group(lists, seats, left, rng);
        for (int slot = 0; slot < slot_count(lists); slot++)
            open[slot] =
                group_of(lists, slot) == group && list.counts[slot] < lists->rules->slots[slot].max;
        int slot = rng_weighted(rng, open, slot_count(lists));
        if (slot >= 0) list.counts[slot]++;
    }
    return list;
}

List lists_nearest(const Lists *lists, const List *wanted, Rng *rng) {
    List list = {0};
    int left = lists->players, seats[MOST_SHARES + 1];
    for (int slot = 0; slot < slot_count(lists); slot++) {
        list.counts[slot] = (uint8_t)lists->rules->slots[slot].min;
        left -= list.counts[slot];
    }
    lists_count_groups(lists, &list, seats);
    for (int slot = 0; slot < slot_count(lists); slot++)
        while (list.counts[slot] < wanted->counts[slot] &&
               list.counts[slot] < lists->rules->slots[slot].max &&
               has_room(lists, seats, left, group_of(lists, slot))) {
            list.counts[slot]++;
            seats[group_of(lists, slot)]++;
            left--;
        }
    return fill(lists, list, left, rng);
}

List lists_draw(const Lists *lists, Rng *rng) {
    return lists_nearest(lists, &(List){0}, rng);
}

List lists_vary(const Lists *lists, List list, Rng *rng) {
    int spare[MOST_POOL_SLOTS] = {0}, removed = 0;
    for (int wanted = 1 + rng_below(rng, 2); removed < wanted; removed++) {
        for (int slot = 0; slot < slot_count(lists); slot++)
            spare[slot] = list.counts[slot] - lists->rules->slots[slot].min;
        int slot = rng_weighted(rng, spare, slot_count(lists));
        if (slot < 0) break;
        list.counts[slot]--;
    }
    return fill(lists, list, removed, rng);
}

double lists_seats_apart(const Lists *lists, const List *a, const List *b) {
    int moved = 0;
    for (int slot = 0; slot < slot_count(lists); slot++)
        moved += abs(a->counts[slot] - b->counts[slot]);
    return moved / 2.0;
}

Tree *lists_tree(const Lists *lists, const List *list, Arena *arena) {
    Tree *map = tree_map(arena);
    map->place = lists->rules->place;
    for (int slot = 0; slot < slot_count(lists); slot++)
        if (list->counts[slot])
            tree_put(arena, map, lists->rules->space.slots[slot].name.id,
                     tree_whole(arena, list->counts[slot]));
    return map;
}
