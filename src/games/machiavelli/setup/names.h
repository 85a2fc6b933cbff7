/* Provinces and powers in trees. */
#pragma once

#include "games/machiavelli/rules/state.h"
#include "input/names.h"
#include "input/scalar.h"

/* Both report an unknown name, and give -1. */
static inline int read_province(const Map *map, const Tree *node, Errors *errors) {
    return names_read(map->provinces, node, "province", errors);
}

static inline int read_power(const Map *map, const Tree *node, Errors *errors) {
    return names_read(map->powers, node, "power", errors);
}

static inline const char *province_id(const Map *map, int province) {
    return map->provinces.items[province].id;
}

static inline const char *power_id(const Map *map, int power) {
    return map->powers.items[power].id;
}

/* Where a list is expected, a lone value stands for a list of one, and nothing for an empty one. */
static inline int listed_count(const Tree *node) {
    return tree_is_null(node) ? 0 : node->kind == TREE_LIST ? node->count : 1;
}

static inline const Tree *listed_item(const Tree *node, int index) {
    return node->kind == TREE_LIST ? node->entries[index].value : node;
}

/* A list of land and port provinces. `what` names it in messages. */
Provinces mach_read_ground(const Map *map, const Tree *list, const char *what, Errors *errors);
Powers mach_read_powers(const Map *map, const Tree *list, Errors *errors);

Tree *mach_write_provinces(const Map *map, Provinces set, Arena *arena);
Tree *mach_write_powers(const Map *map, Powers set, Arena *arena);

/* Reports `node`, which belongs to `owner`, if it is missing. */
bool mach_require(const Tree *node, const Tree *owner, const char *what, const char *key,
                  Errors *errors);
