#include "analysis/tune/lists.h"

#include <stdlib.h>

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

/* The seats of each group in a list. */
static void count_groups(const Lists *lists, const List *list, int *seats) {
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

static int draw_weighted(const int *weights, int count, Rng *rng) {
    int total = 0, index = 0;
    for (int i = 0; i < count; i++) total += weights[i];
    if (!total) return -1;
    for (int rest = rng_below(rng, total); index + 1 < count && rest >= weights[index]; index++)
        rest -= weights[index];
    return index;
}

/* Groups are drawn by their advised shares even where those are not kept: nearly all of the lists
 * that a large pool allows are lopsided, and a search would waste its games on them. */
static int draw_group(const Lists *lists, const int *seats, int left, Rng *rng) {
    int weights[MOST_SHARES + 1] = {0}, owed = 0;
    for (int group = 0; group < group_count(lists); group++)
        if (seats[group] < lists->groups[group].min)
            owed += lists->groups[group].min - seats[group];
    for (int group = 0; group < group_count(lists); group++) {
        const SlotSpace *space = &lists->rules->space;
        Bounds bounds = lists->groups[group];
        if (seats[group] >= (owed == left ? bounds.min : bounds.max)) continue;
        weights[group] = group < space->share_count ? 1 + space->shares[group].max : 10 * PERCENT;
    }
    return draw_weighted(weights, group_count(lists), rng);
}

static List fill(const Lists *lists, List list, int left, Rng *rng) {
    int seats[MOST_SHARES + 1] = {0}, open[MOST_POOL_SLOTS] = {0};
    for (; left > 0; left--) {
        count_groups(lists, &list, seats);
        int group = draw_group(lists, seats, left, rng);
        for (int slot = 0; slot < slot_count(lists); slot++)
            open[slot] =
                group_of(lists, slot) == group && list.counts[slot] < lists->rules->slots[slot].max;
        int slot = draw_weighted(open, slot_count(lists), rng);
        if (slot >= 0) list.counts[slot]++;
    }
    return list;
}

List lists_draw(const Lists *lists, Rng *rng) {
    List list = {0};
    int left = lists->players;
    for (int slot = 0; slot < slot_count(lists); slot++) {
        list.counts[slot] = (uint8_t)lists->rules->slots[slot].min;
        left -= list.counts[slot];
    }
    return fill(lists, list, left, rng);
}

List lists_vary(const Lists *lists, List list, Rng *rng) {
    int spare[MOST_POOL_SLOTS] = {0}, removed = 0;
    for (int wanted = 1 + rng_below(rng, 2); removed < wanted; removed++) {
        for (int slot = 0; slot < slot_count(lists); slot++)
            spare[slot] = list.counts[slot] - lists->rules->slots[slot].min;
        int slot = draw_weighted(spare, slot_count(lists), rng);
        if (slot < 0) break;
        list.counts[slot]--;
    }
    return fill(lists, list, removed, rng);
}

double lists_distance(const Lists *lists, const List *a, const List *b) {
    int moved = 0;
    for (int slot = 0; slot < slot_count(lists); slot++)
        moved += abs(a->counts[slot] - b->counts[slot]);
    return moved / (2.0 * lists->players);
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
