/* A search chooses by looking at games, and whatever it chooses looks better on those games than it
 * is. So it plays under a seed that no experiment can name, and only the ordinary run that follows
 * is reported. It is deterministic too: that is how it carries on after a kill, gives one answer on
 * any number of threads or ranks, and is known again by a hash of its experiment. */
#include "analysis/search/search.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/seal.h"
#include "experiment/expanded.h"
#include "experiment/variant.h"
#include "input/options.h"
#include "input/write.h"

void track_play(Track *track, Batch batch, Totals **totals) {
    if (track->stopped || !batch.variant_count || !batch.count) return;
    batch.game = track->game;
    batch.seed = track->seed;
    batch.threads = track->threads;
    track->stopped = !track->player->play(track->player, &batch, totals, track->errors);
    track->games += batch.count * (uint64_t)batch.variant_count;
    scope_progress(track->games, track->budget);
}

static const char *hash_of(const Experiment *experiment, Arena *arena) {
    return arena_format(arena, "%016" PRIx64, experiment_hash(experiment, arena));
}

static const Tree *without_budget(const Tree *key, Arena *arena) {
    Tree *copy = tree_copy_top(arena, key);
    int budget = tree_find(copy, "budget");
    if (budget >= 0) tree_remove(copy, budget);
    return copy;
}

/* Searches that differ only in their budgets are of one family. */
static const char *family_of(const Search *search, Arena *arena) {
    Experiment experiment = *search->experiment;
    experiment.tune = without_budget(experiment.tune, arena);
    experiment.train = without_budget(experiment.train, arena);
    return hash_of(&experiment, arena);
}

static bool notes_say(const Results *results, const char *key, const char *text) {
    const char *said = tree_get_text(results->search, key);
    return said && strcmp(said, text) == 0;
}

Holding search_held_by(const Search *search, const Results *results, Arena *arena) {
    const char *budget = tree_get_text(results->search, "budget");
    if (!budget || !notes_say(results, "family", family_of(search, arena))) return HOLDS_OTHER;
    uint64_t held = strtoull(budget, NULL, 10);
    return held == search->budget  ? HOLDS_SAME
           : held < search->budget ? HOLDS_SMALLER
                                   : HOLDS_OTHER;
}

static const Experiment *confirmation(const Search *search, Findings findings, Arena *arena) {
    Experiment *experiment = ARENA_NEW(arena, Experiment, 1);
    *experiment = *search->experiment;
    for (int i = 0; i < findings.count; i++)
        findings.variants[i].origin = i ? ORIGIN_VARIANTS : ORIGIN_BASE;
    findings.variants[0].name = "base";
    experiment->variants = findings.variants;
    experiment->variant_count = findings.count;
    experiment->games = findings.games;
    experiment->precision = 0;
    experiment->study = STUDY_NONE;
    if (!tree_get(experiment->source, "log")) experiment->log = LOG_TOTALS;
    return experiment;
}

const Experiment *search_run(const Search *search, Track *track, const char *stem,
                             const Tree **notes) {
    Arena *arena = track->arena;
    track->game = search->experiment->game;
    track->seed = search->experiment->seed | bit(63);
    track->budget = search->budget;
    Findings findings = search->find(search, track, stem);
    if (track->stopped || track->errors->count) return NULL;
    uint64_t games = track->games + findings.games * (uint64_t)findings.count;
    tree_put(arena, findings.notes, "games", tree_whole(arena, (int64_t)games));
    tree_put(arena, findings.notes, "budget", tree_whole(arena, (int64_t)search->budget));
    tree_put(arena, findings.notes, "id", tree_text(arena, hash_of(search->experiment, arena)));
    tree_put(arena, findings.notes, "family", tree_text(arena, family_of(search, arena)));
    *notes = findings.notes;
    return confirmation(search, findings, arena);
}

Tree *search_figure(double figure, Arena *arena) {
    return tree_real(arena, strtod(arena_format(arena, "%.4g", figure), NULL));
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

void search_write_answer(Text *out, const Search *search, const Variant *answer, Arena *arena) {
    Experiment alone = *search->experiment;
    alone.variants = answer;
    alone.variant_count = 1;
    alone.study = STUDY_NONE;
    alone.tune = alone.train = NULL;
    Tree *whole = tree_copy(arena, experiment_write(&alone, arena));
    tree_put(arena, whole, "rules",
             options_write_changes(&alone.game->schema->options, answer->rule_values, arena));
    Trimming trimming = {alone.game, whole, variant_tree(answer, arena)};
    trim(&trimming, tree_get(whole, "setup"), 1, arena);
    /* Twice, as a side's keys are needed until those of `default`, which it inherits, are gone. */
    for (int pass = 0; pass < 2; pass++) trim(&trimming, tree_get(whole, "bots"), 2, arena);
    if (!tree_get(alone.source, "log")) tree_remove(whole, tree_find(whole, "log"));
    for (int i = whole->count - 1; i >= 0; i--)
        if (whole->entries[i].value->kind == TREE_MAP && !whole->entries[i].value->count)
            tree_remove(whole, i);
    text_format(out, "# %s\n", search->heading);
    tree_write_yaml(out, whole);
    text_seal(out, "# ", "\n");
}
