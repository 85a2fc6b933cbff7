/* The key `tune`. */
#include <inttypes.h>
#include <string.h>

#include "analysis/tune/tune.h"
#include "input/fold.h"
#include "input/names.h"
#include "input/scalar.h"

enum {
    DEFAULT_BUDGET = 5000000,
    DEFAULT_TOP = 5,
    FEWEST_GAMES_FOR_EACH_ANSWER = 200,
    MOST_LISTED_CHOICES_CHECKED = 256,
};

/* The finalists are played twice on the same games: to rank them, then into the file. */
#define SHARE_FOR_FINALISTS 0.3

enum { BUDGET, TOP, ROLES, VARY, EVEN, KEY_COUNT };
static const Name keys[KEY_COUNT] = {{"budget"}, {"top"}, {"roles"}, {"vary"}, {"even"}};

static bool is_of_setup(const Dimension *dimension) {
    return fold_same("setup", dimension->path, strchr(dimension->path, '.'));
}

static bool varies_setup(Dimensions dimensions) {
    for (int i = 0; i < dimensions.count; i++)
        if (is_of_setup(&dimensions.items[i])) return true;
    return false;
}

static void check_choice(const Experiment *experiment, const Dimension *dimension, int64_t index,
                         Errors *errors) {
    Arena arena = {0};
    Tree *patch = tree_map(&arena), *value = (Tree *)choices_at(&dimension->choices, index, &arena);
    tree_add_entry(&arena, patch, (TreeEntry){dimension->path, dimension->place, value});
    Errors own = {0};
    Variant variant;
    experiment_variant(experiment, "", patch, &variant, &arena, &own);
    const char *cause = text_string(&own.messages);
    int length = (int)strcspn(cause, "\n");
    if (own.count && is_of_setup(dimension)) /* another varied key may yet make it right */
        errors_warn(errors, NOWHERE, "%.*s; the search skips such set-ups", length, cause);
    else if (own.count)
        errors_at(errors, NOWHERE, "%.*s", length, cause);
    errors_free(&own);
    arena_free(&arena);
}

/* A search passes over set-ups that are refused, so a mistyped value is looked for here. */
static void check_dimensions(const Experiment *experiment, Dimensions dimensions, Errors *errors) {
    for (int i = 0; i < dimensions.count; i++) {
        const Dimension *dimension = &dimensions.items[i];
        int64_t count = dimension->choices.count;
        int64_t before_last = dimension->choices.is_range ? 1 : MOST_LISTED_CHOICES_CHECKED;
        for (int64_t index = 0; index < count - 1 && index < before_last; index++)
            check_choice(experiment, dimension, index, errors);
        check_choice(experiment, dimension, count - 1, errors);
    }
}

static Dimensions read_vary(const Experiment *experiment, const Tree *node, Arena *arena,
                            Errors *errors) {
    Dimensions dimensions = choices_read_all(node, "tune.vary", arena, errors);
    if (dimensions.count > MOST_DIMENSIONS)
        errors_at(errors, node->place, "tune.vary has too many keys: the limit is %d",
                  MOST_DIMENSIONS);
    else
        check_dimensions(experiment, dimensions, errors);
    return dimensions;
}

static void read_spaces(Tuning *tuning, const Tree *roles, Dimensions dimensions, Arena *arena,
                        Errors *errors) {
    Space *spaces = ARENA_NEW(arena, Space, MAX_SEATS + 1);
    ListRules *rules = ARENA_NEW(arena, ListRules, 1);
    tuning->spaces = spaces;
    if (!roles) spaces[tuning->space_count++].dimensions = dimensions;
    if (!roles || !lists_read(rules, tuning->experiment, roles, arena, errors)) return;
    const Tree *players = tree_get(roles, "players");
    tuning->answers_by_size = !tree_is_null(players) && players->kind != TREE_SCALAR;
    FOR_EACH_BIT (size, rules->sizes) {
        Space *space = &spaces[tuning->space_count++];
        space->dimensions = dimensions;
        lists_of_size(&space->lists, rules, (int)size, errors);
    }
}

static void share_budget(Tuning *tuning, Place place, Errors *errors) {
    uint64_t finalists = (uint64_t)tuning->goal.top * (uint64_t)tuning->space_count;
    uint64_t entrants = (uint64_t)tuning->goal.even * (uint64_t)tuning->space_count;
    uint64_t least = finalists * FEWEST_GAMES_FOR_EACH_ANSWER + 2 * entrants;
    if (finalists > MAX_VARIANTS)
        errors_at(errors, place,
                  "too many variants: %" PRIu64 " finalists; the limit is %d variants", finalists,
                  MAX_VARIANTS);
    else if (tuning->budget < least)
        errors_at(errors, place, "the budget is too small: these answers need %" PRIu64 " games",
                  least);
    uint64_t each = (uint64_t)((double)tuning->budget * SHARE_FOR_FINALISTS) / (2 * finalists);
    tuning->final_games = each < tuning->experiment->games ? each : tuning->experiment->games;
    tuning->goal.budget =
        (tuning->budget - 2 * finalists * tuning->final_games) / (uint64_t)tuning->space_count;
}

static void read_numbers(Tuning *tuning, const Tree **found, Errors *errors) {
    int64_t budget = DEFAULT_BUDGET;
    tuning->goal.top = DEFAULT_TOP;
    if (found[BUDGET]) scalar_whole(found[BUDGET], "tune.budget", 1, MAX_GAMES, &budget, errors);
    if (found[TOP]) scalar_int(found[TOP], "tune.top", 1, MAX_VARIANTS, &tuning->goal.top, errors);
    if (found[EVEN])
        scalar_int(found[EVEN], "tune.even", 1, MAX_VARIANTS, &tuning->goal.even, errors);
    tuning->budget = (uint64_t)budget;
}

bool tuning_read(Tuning *tuning, const Experiment *experiment, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    Place place = (experiment->tune ? experiment->tune : experiment->source)->place;
    const Tree *found[KEY_COUNT];
    *tuning = (Tuning){experiment};
    names_read_keys((Names)TABLE_OF(keys), experiment->tune, "tune", found, errors);
    read_numbers(tuning, found, errors);
    Dimensions dimensions = read_vary(experiment, found[VARY], arena, errors);
    read_spaces(tuning, found[ROLES], dimensions, arena, errors);
    if (!found[ROLES] && !dimensions.count && errors->count == errors_before)
        errors_at(errors, place, "the search space is empty: give tune.roles or tune.vary");
    fit_is_possible(experiment, !found[ROLES] && !varies_setup(dimensions), errors);
    if (errors->count == errors_before) share_budget(tuning, place, errors);
    for (int i = 0; i < tuning->space_count && errors->count == errors_before; i++)
        search_can_start(experiment, &tuning->spaces[i], errors);
    if (experiment->variant_count > 1 || experiment->precision > 0)
        errors_warn(errors, place, "tune passes over `variants`, `sweep`, `study` and `precision`");
    return errors->count == errors_before;
}
