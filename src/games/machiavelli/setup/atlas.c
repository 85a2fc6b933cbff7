/* Finds the map that a set-up asks for: a built-in one, a file, or one written in place. Reading a
 * map costs far more than the rest of a plan, and a search makes thousands of plans on one map, so
 * each is read once and kept. */
#include "games/machiavelli/setup/atlas.h"

#include "core/cache.h"
#include "input/parse.h"

static const char italy[] = {
#include "src/games/machiavelli/data/italy.yaml.inc"
};

static const char italy_server[] = {
#include "src/games/machiavelli/data/italy_server.yaml.inc"
};

static const char standard[] = {
#include "src/games/machiavelli/data/standard.yaml.inc"
};

static const char *const built_in_texts[] = {italy, italy_server, standard};
static const Name built_in_names[] = {
    {"italy", "Italy", "Italia"},
    {"italy_server", "Italy, the web game's", "Italia, la del juego web"},
    {"standard", "Standard", "Estándar"}};
const Names mach_map_names = TABLE_OF(built_in_names);

static void flatten(const Tree *tree, Text *out) {
    text_add_bytes(out, &"0\1\2\3"[tree->kind], 1);
    if (tree->kind == TREE_SCALAR) text_add(out, tree->text);
    for (int i = 0; i < tree->count; i++) {
        if (tree->entries[i].key) text_add(out, tree->entries[i].key);
        flatten(tree->entries[i].value, out);
    }
    text_add_bytes(out, "\4", 1);
}

/* A text that two trees share only if they hold the same things in the same order. */
static const char *key_of(const Tree *tree, Arena *arena) {
    Text text = {0};
    flatten(tree, &text);
    return text_keep(&text, arena);
}

static const void *parse_atlas(const char *text, const void *name, Arena *arena, Errors *errors) {
    Tree *tree = parse_text(text, arena_format(arena, "%s", (const char *)name), arena, errors);
    return tree ? mach_read_atlas(tree, arena, errors) : NULL;
}

static const void *copy_atlas(const char *key, const void *tree, Arena *arena, Errors *errors) {
    (void)key;
    return mach_read_atlas(tree_copy(arena, tree), arena, errors);
}

static const Atlas *built_in(int index, Arena *arena, Errors *errors) {
    return cache_get(built_in_texts[index], parse_atlas, built_in_names[index].id, arena, errors);
}

static const Atlas *from_tree(const Tree *tree, Arena *arena, Errors *errors) {
    if (tree_get(tree, "scenarioData")) tree = mach_read_web(tree, arena, errors);
    return tree ? cache_get(key_of(tree, arena), copy_atlas, tree, arena, errors) : NULL;
}

static const Atlas *from_file(const Tree *node, Arena *arena, Errors *errors) {
    const char *path = input_path(node, arena);
    if (input_has_ending(path, "map"))
        return from_tree(mach_read_dpjudge(node, arena, errors), arena, errors);
    const char *text = input_read_text(path, node->place, arena, errors);
    if (text && strstr(text, "scenarioData"))
        return from_tree(parse_text(text, path, arena, errors), arena, errors);
    if (text) return cache_get(text, parse_atlas, path, arena, errors);
    if (!strpbrk(node->text, "./"))
        errors_at(errors, node->place,
                  "a map is 'italy', 'italy_server', 'standard' or the path of a file");
    return NULL;
}

const Atlas *mach_atlas(const Tree *node, Arena *arena, Errors *errors) {
    if (tree_is_null(node)) return built_in(0, arena, errors);
    if (node->kind == TREE_MAP) return from_tree(node, arena, errors);
    if (node->kind == TREE_LIST) {
        errors_at(errors, node->place, "a map is a name or the path of a file, not a list");
        return NULL;
    }
    int index = names_match(mach_map_names, node->text);
    return index < 0 ? from_file(node, arena, errors) : built_in(index, arena, errors);
}

const char *mach_built_in_name(const Atlas *atlas, Arena *arena) {
    Errors none = {0};
    for (int i = 0; i < mach_map_names.count; i++) {
        const Atlas *other = built_in(i, arena, &none);
        if (other == atlas || (other->map.cities == atlas->map.cities &&
                               strcmp(key_of(other->tree, arena), key_of(atlas->tree, arena)) == 0))
            return built_in_names[i].id;
    }
    return NULL;
}

/* A patch that could stand alone as a map replaces the map that it is laid over. */
static bool is_whole_map(const Tree *patch) {
    const Tree *provinces = tree_get(patch, "provinces");
    if (tree_get(patch, "scenarioData")) return true;
    if (!provinces || !tree_get(patch, "powers")) return false;
    for (int i = 0; i < provinces->count; i++)
        if (tree_get(provinces->entries[i].value, "kind")) return true;
    return !provinces->count;
}

const Tree *mach_write_out(const char *key, const Tree *named, const Tree *patch, Arena *arena) {
    static const Name map = {"map", "map", "mapa"};
    if (names_match((Names){&map, 1}, key) < 0 || is_whole_map(patch)) return NULL;
    Errors errors = {0};
    const Atlas *atlas = mach_atlas(named, arena, &errors);
    errors_free(&errors);
    return atlas ? atlas->tree : named;
}
