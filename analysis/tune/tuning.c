/* Reads the key `tune` into the spaces to search and the aims to meet. Whatever cannot work is
 * refused here, before any game is played. */
#include "analysis/tune/tuning.h"

#include <inttypes.h>
#include <string.h>

#include "input/bots.h"
#include "input/fold.h"
#include "input/names.h"
#include "input/options.h"
#include "input/scalar.h"

enum {
    DEFAULT_BUDGET = 5000000,
    DEFAULT_TOP = 5,
    FEWEST_GAMES_FOR_EACH_ANSWER = 200,
    MOST_LISTED_CHOICES_CHECKED = 256,
    DRAWS_TO_FIND_ONE = 2000,
};

#define MOST_SHARE_FOR_FINALISTS 0.3

enum { BUDGET, TOP, ROLES, VARY, EVEN, PREFER, SKILLS, KEY_COUNT };
static const Name keys[KEY_COUNT] = {{"budget"}, {"top"},    {"roles"}, {"vary"},
                                     {"even"},   {"prefer"}, {"skills"}};

/* Everyone plays at the level, whatever levels the experiment names. Its parameters stay. */
static void add_level(Tree *patch, const Experiment *experiment, const char *level, Arena *arena) {
    const Tree *bots = tree_get(experiment->source, "bots");
    tree_put(arena, patch, "bots.default.level", tree_text(arena, level));
    for (int i = 0; bots && i < bots->count; i++)
        if (!name_same(bots->entries[i].key, bots_default_key.id) &&
            tree_get(bots->entries[i].value, bots_level_key.id))
            tree_put(arena, patch, arena_format(arena, "bots.%s.level", bots->entries[i].key),
                     tree_text(arena, level));
}

bool tuning_variant(const Tuning *tuning, const Space *space, const Candidate *candidate, int skill,
                    Variant *variant, Arena *arena, Errors *errors) {
    Tree *patch = space_patch(space, candidate, arena);
    if (tuning->skills[skill]) add_level(patch, tuning->experiment, tuning->skills[skill], arena);
    return experiment_variant(tuning->experiment, "", patch, variant, arena, errors);
}

Rng tuning_rng(const Tuning *tuning, const Space *space) {
    RngKey seed = rng_seed_key(~tuning->experiment->seed);
    return rng_for(&seed, 0, space->lists.players, 0);
}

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
    const Tree *patch = space_choice_patch(dimension, index, &arena);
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
    Space without_lists = {.dimensions = dimensions,
                           .scales = space_scales(tuning->experiment, dimensions, arena)};
    if (!roles) spaces[tuning->space_count++] = without_lists;
    if (!roles || !lists_read(rules, tuning->experiment, roles, arena, errors)) return;
    const Tree *players = tree_get(roles, "players");
    tuning->answers_by_size = !tree_is_null(players) && players->kind != TREE_SCALAR;
    FOR_EACH_BIT (size, rules->sizes) {
        Space *space = &spaces[tuning->space_count++];
        *space = without_lists;
        lists_of_size(&space->lists, rules, (int)size, errors);
    }
}

/* The experiment's own level comes first if it is among them, as the answer is written at that one.
 */
static void read_skills(Tuning *tuning, const Tree *list, Arena *arena, Errors *errors) {
    const Experiment *experiment = tuning->experiment;
    Names levels = options_preset_names(&experiment->game->bots->parameters, arena);
    const char **skills = ARENA_NEW(arena, const char *, levels.count + 1);
    const char *own = tree_get_text(tree_get(experiment->variants[0].bots, bots_default_key.id),
                                    bots_level_key.id);
    uint64_t named = 0;
    int count = 0;
    for (int i = 0; i < listed_count(list); i++) {
        int level = names_read(levels, listed_item(list, i), "bot level", errors);
        if (level < 0 || bits_has(named, level)) continue;
        named |= bit(level);
        int at = count++;
        for (; at > 0 && strcmp(levels.items[level].id, own) == 0; at--)
            skills[at] = skills[at - 1];
        skills[at] = levels.items[level].id;
    }
    tuning->skills = skills;
    tuning->skill_count = count ? count : 1;
}

static Aims aims_of(const Tuning *tuning, Arena *arena) {
    const Experiment *experiment = tuning->experiment;
    int targets = experiment->target_count, count = targets * tuning->skill_count;
    Aim *aims = ARENA_NEW(arena, Aim, count);
    for (int i = 0; i < count; i++) {
        const Target *target = &experiment->targets[i % targets];
        aims[i] = aim_of(target, i / targets,
                         measure_is_rate(&experiment->variants[0].plan.layout, target->measure));
    }
    return (Aims){aims, count};
}

static void share_budget(Tuning *tuning, Place place, Errors *errors) {
    uint64_t each_answer = (uint64_t)tuning->space_count * (uint64_t)tuning->skill_count;
    uint64_t finalists = (uint64_t)tuning->top * each_answer;
    uint64_t least =
        finalists * FEWEST_GAMES_FOR_EACH_ANSWER + 2 * (uint64_t)tuning->even * each_answer;
    if (finalists > MAX_VARIANTS)
        errors_at(errors, place,
                  "too many variants: %" PRIu64 " finalists; the limit is %d variants", finalists,
                  MAX_VARIANTS);
    else if (tuning->budget < least)
        errors_at(errors, place, "the budget is too small: these answers need %" PRIu64 " games",
                  least);
    uint64_t each = (uint64_t)((double)tuning->budget * MOST_SHARE_FOR_FINALISTS) / finalists;
    tuning->most_final_games = each < tuning->experiment->games ? each : tuning->experiment->games;
}

static void check_not_empty(const Tuning *tuning, const Space *space, Place place, Errors *errors) {
    Arena arena = {0};
    Errors refusals = {0};
    Rng rng = tuning_rng(tuning, space);
    Candidate *all;
    int count = space_enumerate(space, MOST_ENUMERATED, &all, &arena);
    bool found = false;
    for (int i = 0; !found && i < (count < 0 ? DRAWS_TO_FIND_ONE : count); i++) {
        Arena scratch = {0};
        Candidate candidate = count < 0 ? space_draw(space, &rng) : all[i];
        found = tuning_variant(tuning, space, &candidate, 0, &(Variant){0}, &scratch, &refusals);
        arena_free(&scratch);
    }
    const char *cause = text_string(&refusals.messages);
    if (!found)
        errors_at(errors, place,
                  "the search space is empty: its set-ups are refused, such as: %.*s",
                  (int)strcspn(cause, "\n"), cause);
    errors_free(&refusals);
    arena_free(&arena);
}

static void read_settings(Tuning *tuning, const Tree **found, Errors *errors) {
    static const Name preferences[] = {{"fit", NULL, "ajuste"}, {"closest", NULL, "más cercana"}};
    int64_t budget = DEFAULT_BUDGET;
    if (found[BUDGET]) scalar_whole(found[BUDGET], "tune.budget", 1, MAX_GAMES, &budget, errors);
    if (found[TOP]) scalar_int(found[TOP], "tune.top", 1, MAX_VARIANTS, &tuning->top, errors);
    if (found[EVEN]) scalar_int(found[EVEN], "tune.even", 1, MAX_VARIANTS, &tuning->even, errors);
    tuning->prefers_closest =
        !tree_is_null(found[PREFER]) &&
        names_read((Names)TABLE_OF(preferences), found[PREFER], "preference", errors) == 1;
    tuning->budget = (uint64_t)budget;
}

bool tuning_read(Tuning *tuning, const Experiment *experiment, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    Place place = (experiment->tune ? experiment->tune : experiment->source)->place;
    const Tree *found[KEY_COUNT];
    *tuning = (Tuning){experiment, .top = DEFAULT_TOP};
    names_read_keys((Names)TABLE_OF(keys), experiment->tune, "tune", found, errors);
    read_settings(tuning, found, errors);
    read_skills(tuning, found[SKILLS], arena, errors);
    tuning->aims = aims_of(tuning, arena);
    Dimensions dimensions = read_vary(experiment, found[VARY], arena, errors);
    read_spaces(tuning, found[ROLES], dimensions, arena, errors);
    if (!found[ROLES] && !dimensions.count && errors->count == errors_before)
        errors_at(errors, place, "the search space is empty: give tune.roles or tune.vary");
    fit_is_possible(experiment, !found[ROLES] && !varies_setup(dimensions), errors);
    if (errors->count == errors_before) share_budget(tuning, place, errors);
    for (int i = 0; i < tuning->space_count && errors->count == errors_before; i++)
        check_not_empty(tuning, &tuning->spaces[i], place, errors);
    if (experiment->variant_count > 1 || experiment->precision > 0)
        errors_warn(errors, place, "tune passes over `variants`, `sweep`, `study` and `precision`");
    return errors->count == errors_before;
}
