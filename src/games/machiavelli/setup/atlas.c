/* Finds the map that a set-up asks for: the built-in one, a file, or one written in place. */
#include "games/machiavelli/setup/atlas.h"

#include <string.h>

#include "core/cache.h"
#include "input/names.h"
#include "input/parse.h"
#include "input/write.h"

static const char italy[] = {
#include "src/games/machiavelli/data/italy.yaml.inc"
};

static const char *json_of(const Tree *tree, Arena *arena) {
    Text text = {0};
    tree_write_json(&text, tree);
    const char *json = arena_copy_text(arena, text_string(&text), text.length);
    text_free(&text);
    return json;
}

static const void *parse_atlas(const char *text, const void *name, Arena *arena, Errors *errors) {
    Tree *tree = parse_text(text, arena_format(arena, "%s", (const char *)name), arena, errors);
    Atlas *atlas = tree ? mach_read_atlas(tree, arena, errors) : NULL;
    if (atlas) atlas->is_italy = text == italy;
    return atlas;
}

static const void *copy_atlas(const char *json, const void *tree, Arena *arena, Errors *errors) {
    const Atlas *built_in = mach_atlas(NULL, arena, errors);
    if (strcmp(json, json_of(built_in->tree, arena)) == 0) return built_in;
    return mach_read_atlas(tree_copy(arena, tree), arena, errors);
}

static const Atlas *from_file(const Tree *node, Arena *arena, Errors *errors) {
    const char *path = input_path(node, arena);
    const char *text = input_read_text(path, node->place, arena, errors);
    if (text) return cache_get(text, parse_atlas, path, arena, errors);
    if (!strpbrk(node->text, "./"))
        errors_at(errors, node->place, "a map is 'italy' or the path of a file");
    return NULL;
}

const Atlas *mach_atlas(const Tree *node, Arena *arena, Errors *errors) {
    static const Name built_in = {"italy", "Italy", "Italia", NULL};
    if (tree_is_null(node) ||
        (node->kind == TREE_SCALAR && names_match((Names){&built_in, 1}, node->text) == 0))
        return cache_get(italy, parse_atlas, built_in.id, arena, errors);
    if (node->kind == TREE_MAP)
        return cache_get(json_of(node, arena), copy_atlas, node, arena, errors);
    if (node->kind == TREE_SCALAR) return from_file(node, arena, errors);
    errors_at(errors, node->place, "a map is 'italy' or the path of a file, not a list");
    return NULL;
}
