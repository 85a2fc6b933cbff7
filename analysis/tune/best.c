/* The best answer, as an experiment that a designer can read and run. */
#include "analysis/tune/tune.h"
#include "experiment/expanded.h"
#include "experiment/variant.h"
#include "input/options.h"
#include "input/write.h"

const char *tuning_best_path(const Tuning *tuning, const char *stem, int players, Arena *arena) {
    return tuning->answers_by_size ? arena_format(arena, "%s.best.%d.yaml", stem, players)
                                   : arena_format(arena, "%s.best.yaml", stem);
}

typedef struct Trimming {
    const Game *game;
    const Tree *whole;  /* the experiment being trimmed */
    const Tree *wanted; /* the variant that it must still give */
} Trimming;

static bool still_the_same(const Trimming *trimming) {
    Arena arena = {0};
    Errors refusals = {0};
    Variant variant = {0};
    bool same = variant_prepare(trimming->game, trimming->whole, &variant, &arena, &refusals) &&
                expanded_identical(variant_tree(&variant, &arena), trimming->wanted);
    errors_free(&refusals);
    arena_free(&arena);
    return same;
}

/* Takes out every key, down to `depth` levels, that the reader would put back as it is. */
static void trim(const Trimming *trimming, Tree *map, int depth, Arena *arena) {
    for (int i = map->kind == TREE_MAP ? map->count - 1 : -1; i >= 0; i--) {
        Tree *before = tree_copy_top(arena, map);
        tree_remove(map, i);
        if (still_the_same(trimming)) continue;
        *map = *before;
        if (depth > 1) trim(trimming, map->entries[i].value, depth - 1, arena);
    }
}

void tuning_write_best(Text *out, const Tuning *tuning, const Variant *finalist, Arena *arena) {
    Experiment best = *tuning->experiment;
    best.variants = finalist;
    best.variant_count = 1;
    best.study = STUDY_NONE;
    best.tune = NULL;
    Tree *whole = tree_copy(arena, experiment_write(&best, arena));
    tree_put(arena, whole, "rules",
             options_write_changes(&best.game->schema->options, finalist->rule_values, arena));
    Trimming trimming = {best.game, whole, variant_tree(finalist, arena)};
    trim(&trimming, tree_get(whole, "setup"), 1, arena);
    /* Twice, as a side's keys are needed until those of `default`, which it inherits, are gone. */
    for (int pass = 0; pass < 2; pass++) trim(&trimming, tree_get(whole, "bots"), 2, arena);
    if (!tree_get(best.source, "log")) tree_remove(whole, tree_find(whole, "log"));
    for (int i = whole->count - 1; i >= 0; i--)
        if (whole->entries[i].value->kind == TREE_MAP && !whole->entries[i].value->count)
            tree_remove(whole, i);
    text_add(out, "# The closest fit to these targets that `balanza tune` found.\n");
    tree_write_yaml(out, whole);
    text_seal(out, "# ", "\n");
}
