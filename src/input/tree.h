/* The one form of structured input: maps, lists and scalars, each knowing where it was written.
 * Nodes live in an arena. Readers never change a tree, so patched trees may share nodes. */
#pragma once

#include <stdint.h>

#include "core/errors.h"
#include "core/memory.h"

typedef enum { TREE_NULL, TREE_SCALAR, TREE_LIST, TREE_MAP } TreeKind;

typedef struct Tree Tree;

enum { MAX_INPUT_DEPTH = 32 };

/* Is handed trees one at a time. Each lasts for the call. */
typedef void TreeReceiver(void *data, const Tree *tree);

typedef struct TreeEntry {
    const char *key; /* as written; null in a list */
    Place key_place;
    Tree *value;
} TreeEntry;

struct Tree {
    TreeKind kind;
    Place place;
    const char *text; /* of a scalar, as written; only input/scalar.h gives it a meaning */
    bool quoted;      /* written back as a string even if it looks like a number */
    TreeEntry *entries;
    int count, capacity;
};

Tree *tree_null(Arena *arena);
Tree *tree_text(Arena *arena, const char *text); /* copies it; null gives a null node */
Tree *tree_whole(Arena *arena, int64_t number);
Tree *tree_real(Arena *arena, double number); /* reads back the same; null unless it is finite */
Tree *tree_flag(Arena *arena, bool flag);
Tree *tree_plain(Arena *arena, const char *text); /* unquoted, as `8.5` or `4%` */
Tree *tree_list(Arena *arena);
Tree *tree_map(Arena *arena);

/* Both return `value`. A key is copied, and replaces one spelt exactly the same. */
Tree *tree_append(Arena *arena, Tree *list, Tree *value);
Tree *tree_put(Arena *arena, Tree *map, const char *key, Tree *value);

/* A map of these keys and values: TREE_MAP_OF(arena, {"low", a}, {"high", b}). Keys are not copied,
 * and one whose value is a null pointer is left out. */
typedef struct TreePair {
    const char *key;
    const Tree *value;
} TreePair;

Tree *tree_map_of(Arena *arena, const TreePair *pairs, int count);
#define TREE_MAP_OF(arena, ...)                                                                    \
    tree_map_of(arena, (const TreePair[]){__VA_ARGS__}, COUNT_OF(((const TreePair[]){__VA_ARGS__})))

/* Appends an entry as it is: the key is neither copied nor looked for, so the cost is constant. */
void tree_add_entry(Arena *arena, Tree *list_or_map, TreeEntry entry);
void tree_remove(Tree *list_or_map, int index);

/* Both give null for a missing node. The first copies every node and text; the second only the top
 * node and its entries, which may then be changed. */
Tree *tree_copy(Arena *arena, const Tree *tree);
Tree *tree_copy_top(Arena *arena, const Tree *tree);

/* The entry whose key matches `key` as names do (input/names.h), exact matches first. Gives -1 or
 * null if there is none, or if `map` is null or no map. */
int tree_find(const Tree *map, const char *key);
Tree *tree_get(const Tree *map, const char *key);

/* The text of the scalar under `key`, or null. */
const char *tree_get_text(const Tree *map, const char *key);

/* True for a missing node and for a null one. */
bool tree_is_null(const Tree *tree);

/* Where a list is expected, a lone value stands for a list of one, and nothing for an empty one. */
static inline int listed_count(const Tree *node) {
    return tree_is_null(node) ? 0 : node->kind == TREE_LIST ? node->count : 1;
}

static inline const Tree *listed_item(const Tree *node, int index) {
    return node->kind == TREE_LIST ? node->entries[index].value : node;
}

/* Same shape and text, whatever the places and the order of keys. */
bool tree_equal(const Tree *a, const Tree *b);

/* Reports that the node, called `what`, is not what is `wanted`, and returns false. */
bool tree_refuse(const Tree *node, const char *what, const char *wanted, Errors *errors);

/* Reports a node that is not a list, or not a map, as `kind` asks. */
bool tree_expect(const Tree *node, TreeKind kind, const char *what, Errors *errors);
