#include "input/tree.h"

#include <math.h>
#include <string.h>

#include "input/fold.h"
#include "input/index.h"
#include "input/number.h"

static Tree *new_node(Arena *arena, TreeKind kind) {
    Tree *tree = ARENA_NEW(arena, Tree, 1);
    tree->kind = kind;
    return tree;
}

static Tree *new_scalar(Arena *arena, const char *text, bool quoted) {
    Tree *tree = new_node(arena, TREE_SCALAR);
    tree->text = text;
    tree->quoted = quoted;
    return tree;
}

static const char *copy_text(Arena *arena, const char *text) {
    return text ? arena_copy_text(arena, text, strlen(text)) : NULL;
}

Tree *tree_null(Arena *arena) {
    return new_node(arena, TREE_NULL);
}

Tree *tree_text(Arena *arena, const char *text) {
    return text ? new_scalar(arena, copy_text(arena, text), true) : tree_null(arena);
}

Tree *tree_plain(Arena *arena, const char *text) {
    return text ? new_scalar(arena, copy_text(arena, text), false) : tree_null(arena);
}

Tree *tree_whole(Arena *arena, int64_t number) {
    char digits[20], *end = digits + sizeof digits, *start = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--start = '-';
    return new_scalar(arena, arena_copy_text(arena, start, (size_t)(end - start)), false);
}

Tree *tree_real(Arena *arena, double number) {
    if (!isfinite(number)) return tree_null(arena);
    const char *digits = number_format_real(number, arena);
    return new_scalar(arena, strpbrk(digits, ".e") ? digits : arena_format(arena, "%s.0", digits),
                      false);
}

Tree *tree_flag(Arena *arena, bool flag) {
    return new_scalar(arena, flag ? "true" : "false", false);
}

Tree *tree_list(Arena *arena) {
    return new_node(arena, TREE_LIST);
}

Tree *tree_map(Arena *arena) {
    return new_node(arena, TREE_MAP);
}

static void move_entries(Arena *arena, Tree *tree, int capacity) {
    TreeEntry *entries = ARENA_NEW(arena, TreeEntry, capacity);
    if (tree->count) memcpy(entries, tree->entries, (size_t)tree->count * sizeof *entries);
    tree->entries = entries;
    tree->capacity = capacity;
}

void tree_add_entry(Arena *arena, Tree *list_or_map, TreeEntry entry) {
    if (list_or_map->count >= list_or_map->capacity)
        move_entries(arena, list_or_map, list_or_map->count ? list_or_map->count * 2 : 4);
    list_or_map->entries[list_or_map->count++] = entry;
}

Tree *tree_map_of(Arena *arena, const TreePair *pairs, int count) {
    Tree *map = tree_map(arena);
    move_entries(arena, map, count);
    for (const TreePair *pair = pairs; pair < pairs + count; pair++)
        if (pair->value)
            tree_add_entry(arena, map, (TreeEntry){pair->key, .value = (Tree *)pair->value});
    return map;
}

Tree *tree_append(Arena *arena, Tree *list, Tree *value) {
    tree_add_entry(arena, list, (TreeEntry){.value = value});
    return value;
}

static int find_exact(const Tree *map, const char *key) {
    for (int i = 0; i < map->count; i++)
        if (map->entries[i].key[0] == key[0] && strcmp(map->entries[i].key, key) == 0) return i;
    return -1;
}

Tree *tree_put(Arena *arena, Tree *map, const char *key, Tree *value) {
    int index = find_exact(map, key);
    if (index >= 0) return map->entries[index].value = value;
    Place place = value ? value->place : NOWHERE;
    tree_add_entry(arena, map, (TreeEntry){copy_text(arena, key), place, value});
    return value;
}

void tree_remove(Tree *list_or_map, int index) {
    if (index < 0 || index >= list_or_map->count) return;
    TreeEntry *entry = &list_or_map->entries[index];
    memmove(entry, entry + 1, (size_t)(--list_or_map->count - index) * sizeof *entry);
}

Tree *tree_copy_top(Arena *arena, const Tree *tree) {
    if (!tree) return NULL;
    Tree *copy = ARENA_NEW(arena, Tree, 1);
    *copy = *tree;
    copy->capacity = 0;
    if (copy->count) move_entries(arena, copy, copy->count);
    return copy;
}

/* Most nodes share their file with the last one, so its name is copied once. */
typedef struct Copier {
    Arena *arena;
    const char *file, *file_copy;
} Copier;

static void copy_place(Copier *copier, Place *place) {
    if (!place->file) return;
    if (place->file != copier->file) {
        copier->file = place->file;
        copier->file_copy = copy_text(copier->arena, place->file);
    }
    place->file = copier->file_copy;
}

static Tree *copy_deeply(Copier *copier, const Tree *tree) {
    Tree *copy = tree_copy_top(copier->arena, tree);
    if (!copy) return NULL;
    copy->text = copy_text(copier->arena, tree->text);
    copy_place(copier, &copy->place);
    for (int i = 0; i < copy->count; i++) {
        TreeEntry *entry = &copy->entries[i];
        entry->key = copy_text(copier->arena, entry->key);
        copy_place(copier, &entry->key_place);
        entry->value = copy_deeply(copier, entry->value);
    }
    return copy;
}

Tree *tree_copy(Arena *arena, const Tree *tree) {
    return copy_deeply(&(Copier){.arena = arena}, tree);
}

int tree_find(const Tree *map, const char *key) {
    if (!map || map->kind != TREE_MAP) return -1;
    int index = find_exact(map, key);
    for (int i = 0; index < 0 && i < map->count; i++)
        if (name_same(map->entries[i].key, key)) index = i;
    return index;
}

Tree *tree_get(const Tree *map, const char *key) {
    int index = tree_find(map, key);
    return index < 0 ? NULL : map->entries[index].value;
}

const char *tree_get_text(const Tree *map, const char *key) {
    const Tree *value = tree_get(map, key);
    return value ? value->text : NULL;
}

bool tree_is_null(const Tree *tree) {
    return !tree || tree->kind == TREE_NULL;
}

/* Compares two maps of one size from the entry where their orders part. */
static bool reordered_equal(const Tree *a, const Tree *b, int first) {
    Arena scratch = {0};
    Index entries = {0};
    for (int i = first; i < b->count; i++)
        index_put(&entries, b->entries[i].key, &b->entries[i], &scratch);
    bool equal = true;
    for (int i = first; equal && i < a->count; i++) {
        const TreeEntry *other = index_get(&entries, a->entries[i].key);
        equal = other && tree_equal(a->entries[i].value, other->value);
    }
    arena_free(&scratch);
    return equal;
}

bool tree_equal(const Tree *a, const Tree *b) {
    if (a == b) return true;
    if (tree_is_null(a) || tree_is_null(b)) return tree_is_null(a) && tree_is_null(b);
    if (a->kind != b->kind || a->count != b->count) return false;
    if (a->kind == TREE_SCALAR) return strcmp(a->text, b->text) == 0;
    for (int i = 0; i < a->count; i++) {
        if (a->kind == TREE_MAP && strcmp(a->entries[i].key, b->entries[i].key) != 0)
            return reordered_equal(a, b, i);
        if (!tree_equal(a->entries[i].value, b->entries[i].value)) return false;
    }
    return true;
}

bool tree_refuse(const Tree *node, const char *what, const char *wanted, Errors *errors) {
    if (tree_is_null(node))
        errors_at(errors, node ? node->place : NOWHERE, "%s has no value; it must be %s", what,
                  wanted);
    else if (node->kind == TREE_SCALAR)
        errors_at(errors, node->place, "%s must be %s, not '%s'", what, wanted, node->text);
    else
        errors_at(errors, node->place, "%s must be %s, not a %s", what, wanted,
                  node->kind == TREE_LIST ? "list" : "map");
    return false;
}

bool tree_expect(const Tree *node, TreeKind kind, const char *what, Errors *errors) {
    static const char *const nouns[] = {"empty", "a single value", "a list, such as [a, b]",
                                        "a map, such as {key: value}"};
    return (node && node->kind == kind) || tree_refuse(node, what, nouns[kind], errors);
}
