#include "experiment/variant_list.h"

#include <inttypes.h>
#include <string.h>

#include "experiment/patch.h"
#include "experiment/paths.h"
#include "input/names.h"

enum { MOST_ERRORS = 5000 };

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

static void grow(VariantList *list) {
    size_t bytes = (size_t)list->capacity * sizeof(Variant);
    list->capacity = list->capacity ? list->capacity * 4 : 4;
    Variant *items = ARENA_NEW(list->arena, Variant, list->capacity);
    if (bytes) memcpy(items, list->items, bytes);
    list->experiment->variants = list->items = items;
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
