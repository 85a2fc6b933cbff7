/* The variants of a sweep, each named after its values. */
#include "experiment/variant_list.h"

#include <ctype.h>
#include <string.h>

#include "input/names.h"
#include "input/number.h"
#include "input/options.h"
#include "input/write.h"

static const char *lower_case(const char *text, Arena *arena) {
    char *lower = arena_copy_text(arena, text, strlen(text));
    for (char *at = lower; *at; at++) *at = (char)tolower((unsigned char)*at);
    return lower;
}

static const char *id_among(Names names, const char *text) {
    int index = names_match(names, text);
    return index < 0 ? NULL : names.items[index].id;
}

/* Follows a path through a canonical tree, adding its canonical spelling. Null if it leads out. */
static const Tree *follow(const Experiment *experiment, const Tree *node, const char *path,
                          Text *spelling, Arena *arena) {
    for (;; path++) {
        size_t length = strcspn(path, ".");
        const char *key = arena_copy_text(arena, path, length);
        const char *id = tree_get(node, key) ? NULL : id_among(experiment->vocabulary, key);
        int index = tree_find(node, id ? id : key);
        if (node && index >= 0) id = node->entries[index].key;
        text_add(spelling, id ? id : lower_case(key, arena));
        node = id ? tree_get(node, id) : NULL;
        path += length;
        if (!*path) return node;
        text_add(spelling, ".");
    }
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* A set-up's canonical value may be a whole file, which makes no label. */
static const Tree *label_for(const Experiment *experiment, const char *path, const Tree *written,
                             const Tree *canonical, Arena *arena) {
    const Game *game = experiment->game;
    if (written->kind != TREE_SCALAR) return written;
    Number number;
    if (canonical && canonical->kind == TREE_SCALAR &&
        (!starts_with(path, "setup") || number_parse(canonical->text, &number)))
        return canonical;
    Names names = starts_with(path, "bots") ? options_preset_names(&game->bots->parameters, arena)
                  : starts_with(path, "rules") ? options_preset_names(&game->schema->options, arena)
                                               : experiment->vocabulary;
    const char *id = id_among(names, written->text);
    return id ? tree_text(arena, id) : written;
}

/* The patch in canonical words, so that names do not depend on how the file spells things. */
static Tree *point_of(const Experiment *experiment, const Variant *variant, const Tree *patch,
                      Arena *arena) {
    Tree *point = tree_map(arena);
    const Tree *tree = variant_tree(variant, arena);
    Text path = {0};
    for (int i = 0; i < patch->count; i++) {
        text_clear(&path);
        const Tree *canonical = follow(experiment, tree, patch->entries[i].key, &path, arena);
        const Tree *label =
            label_for(experiment, text_string(&path), patch->entries[i].value, canonical, arena);
        tree_put(arena, point, text_string(&path), (Tree *)label);
    }
    text_free(&path);
    return point;
}

static const char *name_of(const Tree *point, Arena *arena) {
    Text name = {0};
    for (int i = 0; i < point->count; i++) {
        const Tree *value = point->entries[i].value;
        text_format(&name, "%s%s=", i ? ", " : "", point->entries[i].key);
        if (value->kind == TREE_SCALAR)
            text_add_printable(&name, value->text);
        else
            tree_write_inline(&name, value);
    }
    return text_keep(&name, arena);
}

static void add_combination(VariantList *list, const Tree *patch, Place place) {
    Variant variant;
    size_t reported = list->errors->messages.length;
    if (!experiment_variant(list->experiment, NULL, patch, &variant, list->arena, list->errors)) {
        if (list->errors->messages.length != reported)
            errors_at(list->errors, place, "that is in the sweep's variant '%s'",
                      name_of(patch, list->arena));
        return;
    }
    variant.origin = ORIGIN_SWEEP;
    variant.point = point_of(list->experiment, &variant, patch, list->arena);
    variant.name = name_of(variant.point, list->arena);
    variants_add(list, &variant, place);
}

void sweep_add_variants(VariantList *list, Dimensions dimensions) {
    int64_t count = choices_combinations(dimensions);
    for (int64_t i = 0; i < count && !variants_give_up(list); i++)
        add_combination(list, choices_patch(dimensions, i, list->arena), dimensions.items[0].place);
}
