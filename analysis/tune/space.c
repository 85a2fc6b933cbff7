/* A candidate is a role list and one choice for each varied key. This file is the geometry of the
 * search: how to list, draw and vary candidates, how far apart two are, how far one is from the
 * experiment as it was written, and the patch that turns the experiment into it. */
#include "analysis/tune/space.h"

#include <math.h>

#include "experiment/variant.h"
#include "input/bots.h"
#include "input/number.h"
#include "input/write.h"

static bool has_lists(const Space *space) {
    return space->lists.rules != NULL;
}

static const Choices *choices_of(const Space *space, int dimension) {
    return &space->dimensions.items[dimension].choices;
}

static double number_in(const Tree *node) {
    Number number;
    bool is_one = node && node->kind == TREE_SCALAR && number_parse(node->text, &number);
    return is_one ? number_real(&number, 0) : NAN;
}

static double choice_number(const Choices *choices, int64_t pick) {
    Arena arena = {0};
    double number = number_in(choices_at(choices, pick, &arena));
    arena_free(&arena);
    return number;
}

static double position_on(const Scale *scale, const Choices *choices, int64_t pick) {
    if (choices->is_range) return (double)pick / (double)(choices->count - 1);
    return (choice_number(choices, pick) - scale->least) / (scale->most - scale->least);
}

double space_position(const Space *space, int dimension, int64_t pick) {
    return position_on(&space->scales[dimension], choices_of(space, dimension), pick);
}

Tree *space_choice_patch(const Dimension *dimension, int64_t pick, Arena *arena) {
    Tree *patch = tree_map(arena), *value = (Tree *)choices_at(&dimension->choices, pick, arena);
    tree_add_entry(arena, patch, (TreeEntry){dimension->path, dimension->place, value});
    return patch;
}

/* The canonical set-up, rules and bots with that one choice made; null if it is refused. */
static const Tree *with_choice(const Experiment *experiment, const Dimension *dimension,
                               int64_t pick, Arena *arena) {
    Variant variant;
    Errors refusals = {0};
    bool taken = experiment_variant(experiment, "", space_choice_patch(dimension, pick, arena),
                                    &variant, arena, &refusals);
    errors_free(&refusals);
    return taken ? variant_tree(&variant, arena) : NULL;
}

/* A canonical `bots` leaves out a group that plays as the default does. */
static const Tree *part_of(const Tree *map, const char *key) {
    const Tree *part = tree_get(map, key);
    return part ? part : tree_get(map, bots_default_key.id);
}

/* Finds a number in which `a` and `b` differ, and gives how far `own` lies from the first toward
 * the second there. Going by canonical trees, it needs no knowledge of how the path was spelt. */
static double share_of_the_way(const Tree *own, const Tree *a, const Tree *b) {
    if (!own || !a || !b) return NAN;
    double share = (number_in(own) - number_in(a)) / (number_in(b) - number_in(a));
    for (int side = 0; side < 2; side++) {
        const Tree *map = side ? b : a;
        for (int i = 0; map->kind == TREE_MAP && i < map->count && !isfinite(share); i++) {
            const char *key = map->entries[i].key;
            share = share_of_the_way(part_of(own, key), part_of(a, key), part_of(b, key));
        }
    }
    return isfinite(share) ? share : NAN;
}

static Scale scale_of(const Experiment *experiment, const Dimension *dimension, Arena *arena) {
    enum { MOST_CHOICES_COMPARED = 256 };
    const Choices *choices = &dimension->choices;
    const Tree *own = variant_tree(&experiment->variants[0], arena);
    int64_t last = choices->count - 1, stride = choices->is_range && last ? last : 1;
    Scale scale = {true, INFINITY, -INFINITY, NAN, -1};
    for (int64_t pick = 0; pick <= last; pick += stride) {
        double number = choice_number(choices, pick);
        scale = (Scale){scale.is_numeric && !isnan(number), fmin(scale.least, number),
                        fmax(scale.most, number), NAN, scale.own_pick};
        const Tree *tree =
            pick < MOST_CHOICES_COMPARED ? with_choice(experiment, dimension, pick, arena) : NULL;
        if (tree && tree_equal(tree, own)) scale.own_pick = pick;
    }
    scale.is_numeric = scale.is_numeric && scale.least < scale.most;
    if (!scale.is_numeric) return scale;
    double from = position_on(&scale, choices, 0), to = position_on(&scale, choices, last);
    scale.own_position =
        from + (to - from) * share_of_the_way(own, with_choice(experiment, dimension, 0, arena),
                                              with_choice(experiment, dimension, last, arena));
    if (choices->is_range && !isnan(scale.own_position))
        scale.own_pick = llround(fmax(0, fmin(1, scale.own_position)) * (double)last);
    return scale;
}

const Scale *space_scales(const Experiment *experiment, Dimensions dimensions, Arena *arena) {
    Scale *scales = ARENA_NEW(arena, Scale, dimensions.count);
    for (int i = 0; i < dimensions.count; i++) {
        Arena scratch = {0};
        scales[i] = scale_of(experiment, &dimensions.items[i], &scratch);
        arena_free(&scratch);
    }
    return scales;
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

Candidate space_own(const Space *space, Rng *rng) {
    Candidate candidate = space_draw(space, rng);
    if (has_lists(space))
        candidate.list = lists_nearest(&space->lists, &space->lists.rules->own, rng);
    for (int i = 0; i < space->dimensions.count; i++)
        if (space->scales[i].own_pick >= 0) candidate.picks[i] = space->scales[i].own_pick;
    return candidate;
}

double space_change(const Space *space, const Candidate *candidate) {
    const Lists *lists = &space->lists;
    double change =
        has_lists(space) ? lists_seats_apart(lists, &candidate->list, &lists->rules->own) : 0;
    for (int i = 0; i < space->dimensions.count; i++) {
        const Scale *scale = &space->scales[i];
        change += isnan(scale->own_position)
                      ? candidate->picks[i] != scale->own_pick
                      : fabs(space_position(space, i, candidate->picks[i]) - scale->own_position);
    }
    return change;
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
    double distance = has_lists(space) ? lists_seats_apart(&space->lists, &a->list, &b->list) /
                                             space->lists.players
                                       : 0;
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
    return text_keep(&line, arena);
}
