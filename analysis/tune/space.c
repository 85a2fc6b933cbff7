#include "analysis/tune/space.h"

#include <math.h>

#include "input/write.h"

static bool has_lists(const Space *space) {
    return space->lists.rules != NULL;
}

static const Choices *choices_of(const Space *space, int dimension) {
    return &space->dimensions.items[dimension].choices;
}

int space_enumerate(const Space *space, int most, Candidate **all, Arena *arena) {
    int64_t combinations = space->dimensions.count ? choices_combinations(space->dimensions) : 1;
    if (combinations > most) return -1;
    int most_lists = most / (int)combinations;
    List *lists = ARENA_NEW(arena, List, most_lists);
    int list_count = has_lists(space) ? lists_enumerate(&space->lists, lists, most_lists) : 1;
    if (list_count > most_lists) return -1;
    int count = list_count * (int)combinations;
    *all = ARENA_NEW(arena, Candidate, count);
    for (int i = 0; i < count; i++) {
        int64_t rest = i;
        for (int dimension = space->dimensions.count - 1; dimension >= 0; dimension--) {
            (*all)[i].picks[dimension] = rest % choices_of(space, dimension)->count;
            rest /= choices_of(space, dimension)->count;
        }
        (*all)[i].list = lists[rest];
    }
    return count;
}

static int64_t draw_below(Rng *rng, int64_t bound) {
    return (int64_t)((Uint128)rng_next(rng) * (uint64_t)bound >> 64);
}

Candidate space_draw(const Space *space, Rng *rng) {
    Candidate candidate = {0};
    if (has_lists(space)) candidate.list = lists_draw(&space->lists, rng);
    for (int i = 0; i < space->dimensions.count; i++)
        candidate.picks[i] = draw_below(rng, choices_of(space, i)->count);
    return candidate;
}

/* Along a range, steps of every scale are equally likely, so no step size needs tuning. */
static int64_t move_pick(const Choices *choices, int64_t pick, Rng *rng) {
    if (!choices->is_range || choices->count < 3) return draw_below(rng, choices->count);
    int scales = 63 - __builtin_clzll((uint64_t)choices->count);
    int64_t step = 1 + draw_below(rng, (int64_t)bit(rng_below(rng, scales)));
    if (rng_below(rng, 2)) return pick < step ? 0 : pick - step;
    return choices->count - pick <= step ? choices->count - 1 : pick + step;
}

Candidate space_vary(const Space *space, const Candidate *parent, const Candidate *mate, Rng *rng) {
    Candidate child = *parent;
    int dimensions = space->dimensions.count,
        parts = dimensions + (has_lists(space) ? dimensions + 1 : 0);
    bool crosses = rng_below(rng, 4) == 0;
    for (int i = 0; crosses && i < dimensions; i++)
        if (rng_below(rng, 2)) child.picks[i] = mate->picks[i];
    do {
        int part = rng_below(rng, parts);
        if (part >= dimensions)
            child.list = lists_vary(&space->lists, child.list, rng);
        else
            child.picks[part] = move_pick(choices_of(space, part), child.picks[part], rng);
    } while (rng_below(rng, 3) == 0);
    return child;
}

double space_distance(const Space *space, const Candidate *a, const Candidate *b) {
    double distance = has_lists(space) ? lists_distance(&space->lists, &a->list, &b->list) : 0;
    for (int i = 0; i < space->dimensions.count; i++) {
        const Choices *choices = choices_of(space, i);
        double apart = fabs((double)(a->picks[i] - b->picks[i]));
        if (apart > 0)
            distance = fmax(distance, choices->is_range ? apart / (double)choices->count : 1);
    }
    return distance;
}

Tree *space_patch(const Space *space, const Candidate *candidate, Arena *arena) {
    Tree *patch = tree_map(arena);
    if (has_lists(space))
        tree_put(arena, patch, "setup.roles", lists_tree(&space->lists, &candidate->list, arena));
    for (int i = 0; i < space->dimensions.count; i++) {
        const Dimension *dimension = &space->dimensions.items[i];
        const Tree *value = choices_at(&dimension->choices, candidate->picks[i], arena);
        tree_add_entry(arena, patch, (TreeEntry){dimension->path, dimension->place, (Tree *)value});
    }
    return patch;
}

const char *space_describe(const Space *space, const Candidate *candidate, Arena *arena) {
    Text line = {0};
    for (int slot = 0; has_lists(space) && slot < space->lists.rules->space.slot_count; slot++)
        if (candidate->list.counts[slot])
            text_format(&line, "%s%d %s", line.length ? ", " : "", candidate->list.counts[slot],
                        space->lists.rules->space.slots[slot].name.id);
    for (int i = 0; i < space->dimensions.count; i++) {
        text_format(&line, "%s%s=", line.length ? "; " : "", space->dimensions.items[i].path);
        tree_write_inline(&line, choices_at(choices_of(space, i), candidate->picks[i], arena));
    }
    const char *description = arena_copy_text(arena, text_string(&line), line.length);
    text_free(&line);
    return description;
}
