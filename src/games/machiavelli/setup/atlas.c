/* Finds a map, and keeps the first few that a process reads, so that a thousand variants or cases
 * share one. A map is kept under its whole text, so a file that changes is read afresh. */
#include "games/machiavelli/setup/atlas.h"

#include <pthread.h>
#include <string.h>

#include "input/names.h"
#include "input/parse.h"
#include "input/write.h"

static const char italy[] = {
#include "src/games/machiavelli/data/italy.yaml.inc"
};

enum { SHELF_SIZE = 32 };

typedef struct Shelved {
    const char *text; /* a file's, or a written-in map's JSON */
    const Atlas *atlas;
} Shelved;

static struct {
    pthread_mutex_t lock;
    Arena arena;
    Shelved items[SHELF_SIZE]; /* Italy first, under its JSON */
    int count;
} shelf = {.lock = PTHREAD_MUTEX_INITIALIZER};

static const char *json_of(const Tree *tree, Arena *arena) {
    Text text = {0};
    tree_write_json(&text, tree);
    const char *json = arena_copy_text(arena, text_string(&text), text.length);
    text_free(&text);
    return json;
}

static Atlas *parse_atlas(const char *text, const char *name, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    Tree *tree = parse_text(text, name, arena, errors);
    Atlas *atlas = tree ? mach_read_atlas(tree, arena, errors) : NULL;
    return errors->count == errors_before ? atlas : NULL;
}

static const Atlas *shelved_italy(Errors *errors) {
    if (shelf.count > 0) return shelf.items[0].atlas;
    Atlas *atlas = parse_atlas(italy, "italy", &shelf.arena, errors);
    if (!atlas) return NULL;
    atlas->is_italy = true;
    shelf.items[shelf.count++] = (Shelved){json_of(atlas->tree, &shelf.arena), atlas};
    return atlas;
}

static const Atlas *find_shelved(const char *text) {
    for (int i = 0; i < shelf.count; i++)
        if (strcmp(shelf.items[i].text, text) == 0) return shelf.items[i].atlas;
    return NULL;
}

/* Takes a map that has been read without a mistake, and reads it again into lasting memory. */
static const Atlas *shelve(const Atlas *checked, const char *text, const char *name,
                           Errors *errors) {
    if (!checked || shelf.count == SHELF_SIZE) return checked;
    const Atlas *atlas =
        parse_atlas(text, arena_format(&shelf.arena, "%s", name), &shelf.arena, errors);
    if (atlas)
        shelf.items[shelf.count++] = (Shelved){arena_format(&shelf.arena, "%s", text), atlas};
    return atlas;
}

static const Atlas *written_in(const Tree *tree, Arena *arena, Errors *errors) {
    for (int i = 0; i < shelf.count; i++)
        if (shelf.items[i].atlas->tree == tree) return shelf.items[i].atlas;
    const char *json = json_of(tree, arena);
    const Atlas *known = find_shelved(json);
    return known ? known
                 : shelve(mach_read_atlas((Tree *)tree, arena, errors), json, "map", errors);
}

static const Atlas *from_file(const Tree *node, Arena *arena, Errors *errors) {
    const char *path = input_path(node, arena);
    const char *text = input_read_text(path, node->place, arena, errors);
    if (!text) {
        if (!strpbrk(node->text, "./"))
            errors_at(errors, node->place, "a map is 'italy' or the path of a file");
        return NULL;
    }
    const Atlas *known = find_shelved(text);
    return known ? known : shelve(parse_atlas(text, path, arena, errors), text, path, errors);
}

static const Atlas *find_atlas(const Tree *node, Arena *arena, Errors *errors) {
    static const Name built_in = {"italy", "Italy", "Italia", NULL};
    const Atlas *fallback = shelved_italy(errors);
    if (!fallback || tree_is_null(node)) return fallback;
    if (node->kind == TREE_MAP) return written_in(node, arena, errors);
    if (node->kind == TREE_LIST) {
        errors_at(errors, node->place, "a map is 'italy' or the path of a file, not a list");
        return NULL;
    }
    return names_match((Names){&built_in, 1}, node->text) == 0 ? fallback
                                                               : from_file(node, arena, errors);
}

const Atlas *mach_atlas(const Tree *node, Arena *arena, Errors *errors) {
    pthread_mutex_lock(&shelf.lock);
    const Atlas *atlas = find_atlas(node, arena, errors);
    pthread_mutex_unlock(&shelf.lock);
    return atlas;
}
