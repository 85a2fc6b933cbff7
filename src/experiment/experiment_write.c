/* The experiment as a results file keeps it, and what tells two such apart. */

#include "core/version.h"
#include "experiment/expanded.h"
#include "experiment/targets.h"
#include "input/number.h"
#include "input/write.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

Tree *experiment_write(const Experiment *experiment, Arena *arena) {
    const Variant *base = &experiment->variants[0];
    Tree *tree = tree_map(arena);
    tree_put(arena, tree, "game", tree_text(arena, experiment->game->schema->name.id));
    if (experiment->title) tree_put(arena, tree, "title", tree_text(arena, experiment->title));
    tree_put(arena, tree, "seed", tree_whole(arena, (int64_t)experiment->seed));
    tree_put(arena, tree, "games", tree_whole(arena, (int64_t)experiment->games));
    if (experiment->precision > 0)
        tree_put(arena, tree, "precision",
                 tree_plain(arena, number_format_real(experiment->precision, arena)));
    tree_put(arena, tree, "log", tree_text(arena, log_level_names.items[experiment->log].id));
    tree_put(arena, tree, "setup", base->setup);
    tree_put(arena, tree, "rules", base->rules);
    tree_put(arena, tree, "bots", base->bots);
    tree_put(arena, tree, "targets", targets_write(experiment, arena));
    if (experiment->study)
        tree_put(arena, tree, "study", tree_text(arena, study_names.items[experiment->study].id));
    if (experiment->tune) tree_put(arena, tree, "tune", (Tree *)experiment->tune);
    if (experiment->train) tree_put(arena, tree, "train", (Tree *)experiment->train);
    if (experiment->variant_count > 1)
        tree_put(arena, tree, "expanded", expanded_write(experiment, arena));
    return tree;
}

/* Null if the value is too long to quote. */
static const char *quote(const Tree *value, Arena *arena) {
    enum { LONGEST_QUOTED = 120 };
    const char *text = value ? tree_inline(value, arena) : "absent";
    return strlen(text) <= LONGEST_QUOTED ? text : NULL;
}

static const char *difference_at(const Tree *stored, const Tree *wanted, const char *path,
                                 Arena *arena);

static const char *difference_in(const Tree *stored, const Tree *wanted, const Tree *keys,
                                 const char *path, Arena *arena) {
    const char *difference = NULL;
    for (int i = 0; i < keys->count && !difference; i++) {
        const char *key = keys->entries[i].key;
        difference =
            difference_at(tree_get(stored, key), tree_get(wanted, key),
                          arena_format(arena, "%s%s%s", path, *path ? "." : "", key), arena);
    }
    return difference;
}

static const char *difference_at(const Tree *stored, const Tree *wanted, const char *path,
                                 Arena *arena) {
    if (expanded_identical(stored, wanted)) return NULL;
    if (stored && wanted && stored->kind == TREE_MAP && wanted->kind == TREE_MAP) {
        const char *inner = difference_in(stored, wanted, stored, path, arena);
        if (!inner) inner = difference_in(stored, wanted, wanted, path, arena);
        return inner ? inner : arena_format(arena, "%s is in another order", path);
    }
    const char *was = quote(stored, arena), *is = quote(wanted, arena);
    return was && is ? arena_format(arena, "%s is %s, not %s", path, was, is)
                     : arena_format(arena, "%s differs", path);
}

static const Tree *variants_of(const Tree *written) {
    static const Tree none = {TREE_LIST};
    const Tree *variants = tree_get(tree_get(written, "expanded"), "variants");
    return variants && variants->kind == TREE_LIST ? variants : &none;
}

static const char *variant_difference(const Tree *stored, const Tree *wanted, int index,
                                      Arena *arena) {
    const Tree *old = variants_of(stored)->entries[index].value;
    const Tree *new = variants_of(wanted)->entries[index].value;
    const Tree *name = tree_get(new, "name");
    const char *difference = difference_at(tree_get(old, "name"), name, "the name", arena);
    if (difference) return arena_format(arena, "in variant %d, %s", index + 1, difference);
    Errors unused = {0};
    const Tree *old_tree = expanded_tree(stored, old, arena, &unused);
    difference = difference_at(old_tree, expanded_tree(wanted, new, arena, &unused), "", arena);
    errors_free(&unused);
    if (!difference) return NULL;
    return arena_format(arena, "in the variant '%s', %s", name && name->text ? name->text : "",
                        difference);
}

static const char *key_difference(const Tree *stored, const Tree *wanted, const char *key,
                                  Arena *arena) {
    return difference_at(tree_get(stored, key), tree_get(wanted, key), key, arena);
}

/* `log` comes last, since its default follows from the number of variants. */
const char *experiment_difference(const Tree *stored, const Tree *wanted, Arena *arena) {
    static const char *const keys[] = {"game", "seed", "setup", "rules", "bots", "study"};
    const char *difference = NULL;
    for (int i = 0; i < COUNT_OF(keys) && !difference; i++)
        difference = key_difference(stored, wanted, keys[i], arena);
    int count = variants_of(stored)->count, wanted_count = variants_of(wanted)->count;
    if (!difference && count != wanted_count)
        return arena_format(arena, "the number of variants is %d, not %d", count + 1,
                            wanted_count + 1);
    if (!expanded_identical(tree_get(stored, "expanded"), tree_get(wanted, "expanded")))
        for (int i = 0; i < count && !difference; i++)
            difference = variant_difference(stored, wanted, i, arena);
    return difference ? difference : key_difference(stored, wanted, "log", arena);
}

uint64_t experiment_hash(const Experiment *experiment, Arena *arena) {
    Experiment untitled = *experiment;
    untitled.title = NULL;
    const char *json = tree_json(experiment_write(&untitled, arena), arena);
    return XXH3_64bits_withSeed(json, strlen(json), strtoull(build_engine, NULL, 16));
}
