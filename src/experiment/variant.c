#include "experiment/variant.h"

#include "input/bots.h"
#include "input/names.h"
#include "input/options.h"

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

Names experiment_game_names(Arena *arena) {
    Games games = games_registered();
    Name *names = ARENA_NEW(arena, Name, games.count);
    for (int i = 0; i < games.count; i++) names[i] = games.items[i].schema->name;
    return (Names){names, games.count};
}

const Game *experiment_game(const Tree *name, Errors *errors) {
    Games games = games_registered();
    Arena scratch = {0};
    int index = names_read(experiment_game_names(&scratch), name, "game", errors);
    arena_free(&scratch);
    return index < 0 ? NULL : &games.items[index];
}
