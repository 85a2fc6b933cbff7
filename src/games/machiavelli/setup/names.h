/* Provinces, coasts, powers and types of unit, read from trees and written back. */
#pragma once

#include "games/machiavelli/rules/state.h"
#include "input/names.h"
#include "input/scalar.h"

extern const Name mach_unit_types[UNIT_TYPES], mach_neutral;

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

/* A province, and perhaps one of its coasts. */
typedef struct Site {
    int province; /* -1 for a name that is unknown */
    int coast;
} Site;

/* A province by any of its names, then perhaps a coast: SPA/NC, Spa(nc), Spain (north coast). */
Site mach_match_site(const Map *map, const char *text);

/* The same, but these two report an unknown name. */
Site mach_find_site(const Map *map, const char *text, Place place, Errors *errors);
Site mach_read_site(const Map *map, const Tree *node, Errors *errors);

/* SPA/NC, or PAR. */
const char *mach_site_id(const Map *map, int province, int coast, Arena *arena);

/* The map's powers, and then `neutral`. */
Names mach_owner_names(const Map *map, Arena *arena);

/* A list of land and port provinces. `what` names it in messages. */
Provinces mach_read_ground(const Map *map, const Tree *list, const char *what, Errors *errors);
Powers mach_read_powers(const Map *map, const Tree *list, Errors *errors);

Tree *mach_write_provinces(const Map *map, Provinces set, Arena *arena);
Tree *mach_write_powers(const Map *map, Powers set, Arena *arena);

/* Reports `node`, which belongs to `owner`, if it is missing. */
bool mach_require(const Tree *node, const Tree *owner, const char *what, const char *key,
                  Errors *errors);
