/* The file formats of the Tiled map editor, for tiled.c. */
#pragma once

#include "input/tree.h"

/* A map, tileset or template, in XML or JSON, as the tree that Tiled's JSON gives. Null after an
 * error. */
const Tree *fresa_parse_tiled_file(const char *text, const char *file, Arena *arena,
                                   Errors *errors);

/* A tile layer's `count` tile numbers, from a list or from base64, plain or compressed. Null after
 * an error. */
const uint32_t *fresa_tiles_of_layer(const Tree *layer, int count, Arena *arena, Errors *errors);

/* The text under a key, or "". */
static inline const char *fresa_tiled_text(const Tree *map, const char *key) {
    const Tree *value = tree_get(map, key);
    return value && value->kind == TREE_SCALAR ? value->text : "";
}
