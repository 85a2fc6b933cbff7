#include "experiment/variant.h"

#include <inttypes.h>
#include <string.h>

#include "experiment/patch.h"
#include "experiment/paths.h"
#include "input/bots.h"
#include "input/names.h"
#include "input/options.h"
#include "input/scalar.h"

enum { MOST_ERRORS = 5000 };

static const Tree *setup_or_empty(const Tree *setup, Place place, Arena *arena) {
    if (!tree_is_null(setup)) return setup;
    Tree *empty = tree_map(arena);
    empty->place = setup ? setup->place : place;
    return empty;
}

bool variant_try_setup(const Game *game, const Tree *setup, Plan *plan, Arena *arena) {
    Errors unused = {0};
    *plan = (Plan){0};
    setup = setup_or_empty(setup, NOWHERE, arena);
    const void *rules = options_preset(&game->schema->options, 0, arena, &unused);
    bool ok = setup->kind == TREE_MAP && game->play->prepare(plan, setup, rules, arena, &unused);
    errors_free(&unused);
    return ok;
}

/* The wrong set-up may have groups that the default lacks, so only misspellings are reported. */
static void check_bots_by_default(const Game *game, const Tree *bots, Plan *plan, Arena *arena,
                                  Errors *errors) {
    if (!variant_try_setup(game, NULL, plan, arena)) *plan = (Plan){0};
    plan->setup = NULL;
    if (!bots) return;
    Names keys = bots_keys(plan, arena);
    Tree *known = tree_copy_top(arena, bots);
    if (bots->kind == TREE_MAP) known->count = 0;
    for (int i = 0; bots->kind == TREE_MAP && i < bots->count && i < MAX_ROLES; i++)
        if (names_near(keys, bots->entries[i].key)) tree_add_entry(arena, known, bots->entries[i]);
    bots_read(game->bots, plan, known, arena, errors);
}

bool variant_prepare(const Game *game, const Tree *tree, Variant *variant, Arena *arena,
                     Errors *errors) {
    const OptionTable *options = &game->schema->options;
    const Tree *setup = setup_or_empty(tree_get(tree, "setup"), tree->place, arena);
    Plan *plan = &variant->plan;
    int errors_before = errors->count;
    *plan = (Plan){0};
    variant->rule_values = options_read(options, tree_get(tree, "rules"), "rules", arena, errors);
    if (!tree_expect(setup, TREE_MAP, "setup", errors) ||
        !game->play->prepare(plan, setup, variant->rule_values, arena, errors)) {
        check_bots_by_default(game, tree_get(tree, "bots"), plan, arena, errors);
        return false;
    }
    Bots bots = bots_read(game->bots, plan, tree_get(tree, "bots"), arena, errors);
    if (errors->count != errors_before) return false;
    game->play->seat_bots(plan, game->bots, bots.choices, arena);
    variant->setup = plan->setup;
    variant->rules = options_write(options, variant->rule_values, arena);
    variant->bots = bots_write(game->bots, plan, &bots, arena);
    return true;
}

Tree *variant_tree(const Variant *variant, Arena *arena) {
    Tree *tree = tree_map(arena);
    tree_put(arena, tree, "setup", variant->setup);
    tree_put(arena, tree, "rules", variant->rules);
    tree_put(arena, tree, "bots", variant->bots);
    return tree;
}

/* The patch's `setup`, `rules` and `bots`. Variants share everything else. */
static Tree *read_patch(const Tree *patch, Arena *arena, Errors *errors) {
    static const Name keys[] = {{"setup"}, {"rules"}, {"bots"}};
    const Tree *found[COUNT_OF(keys)];
    names_read_keys((Names)TABLE_OF(keys), paths_expand(patch, arena), "a variant", found, errors);
    Tree *changes = tree_map(arena);
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (!tree_is_null(found[i])) tree_put(arena, changes, keys[i].id, (Tree *)found[i]);
    return changes;
}

bool experiment_variant(const Experiment *experiment, const char *name, const Tree *patch,
                        Variant *variant, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    Patcher patcher = {experiment->game, experiment->vocabulary, experiment->source, arena};
    *variant = (Variant){.name = name, .origin = patch ? ORIGIN_VARIANTS : ORIGIN_BASE};
    const Tree *tree = patch_apply(&patcher, read_patch(patch, arena, errors));
    return variant_prepare(experiment->game, tree, variant, arena, errors) &&
           errors->count == errors_before;
}

bool variants_have_room(const VariantList *list, int64_t more, Place place) {
    int count = list->experiment->variant_count;
    if (more <= MAX_VARIANTS - count) return true;
    bool countless = more > INT64_MAX - count;
    errors_at(list->errors, place,
              "too many variants: %s%" PRId64 " with the base; the limit is %d variants",
              countless ? "over " : "", countless ? INT64_MAX : more + count, MAX_VARIANTS);
    return false;
}

static void grow(VariantList *list) {
    size_t bytes = (size_t)list->capacity * sizeof(Variant);
    list->capacity = list->capacity ? list->capacity * 4 : 4;
    Variant *items = ARENA_NEW(list->arena, Variant, list->capacity);
    if (bytes) memcpy(items, list->items, bytes);
    list->experiment->variants = list->items = items;
}

void variants_add(VariantList *list, const Variant *variant, Place place) {
    Experiment *experiment = list->experiment;
    if (!variants_have_room(list, 1, place)) return;
    if (experiment->variant_count && name_same(variant->name, "base"))
        errors_at(list->errors, place, "the name 'base' is taken: it is the experiment itself");
    else if (index_put(&list->names, variant->name, variant->name, list->arena))
        errors_at(list->errors, place, "duplicate variant '%s'", variant->name);
    if (experiment->variant_count == list->capacity) grow(list);
    list->items[experiment->variant_count++] = *variant;
}

bool variants_give_up(const VariantList *list) {
    return list->errors->count > MOST_ERRORS;
}
