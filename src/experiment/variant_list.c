#include "experiment/variant_list.h"

#include <inttypes.h>
#include <string.h>

#include "experiment/patch.h"
#include "experiment/paths.h"
#include "input/names.h"
#include "input/scalar.h"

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
static Names variant_names(const Experiment *experiment, Arena *arena) {
    Name *items = ARENA_NEW(arena, Name, experiment->variant_count);
    for (int i = 0; i < experiment->variant_count; i++) items[i].id = experiment->variants[i].name;
    return (Names){items, experiment->variant_count};
}

int experiment_find_variant(const Experiment *experiment, const Tree *wanted, Errors *errors) {
    Arena scratch = {0};
    Names names = variant_names(experiment, &scratch);
    bool is_number = *wanted->text && !wanted->text[strspn(wanted->text, "0123456789")];
    int index = -1;
    if (!is_number || names_match(names, wanted->text) >= 0)
        index = names_read(names, wanted, "variant", errors);
    else
        scalar_int(wanted, "the variant's number", 0, names.count - 1, &index, errors);
    arena_free(&scratch);
    return index;
}

/* Pages fold runs of spaces, and every writer turns control characters into spaces. */
static bool survives_printing(const char *name) {
    for (const char *at = name; *at; at++)
        if ((unsigned char)*at < ' ' || (unsigned char)*at > '~' || (at[0] == ' ' && at[1] == ' '))
            return false;
    return *name != '-';
}

const char *experiment_variant_number(const Experiment *experiment, int variant, Arena *arena) {
    Arena scratch = {0};
    Names names = variant_names(experiment, &scratch);
    const char *number = arena_format(arena, "%d", variant);
    while (names_match(names, number) >= 0) number = arena_format(arena, "0%s", number);
    arena_free(&scratch);
    return number;
}

void experiment_add_variant_flag(Text *command, const Experiment *experiment, int variant) {
    if (!variant) return;
    Arena scratch = {0};
    const char *name = experiment->variants[variant].name;
    text_add(command, " --variant");
    text_add_shell_word(command, survives_printing(name)
                                     ? name
                                     : experiment_variant_number(experiment, variant, &scratch));
    arena_free(&scratch);
}
