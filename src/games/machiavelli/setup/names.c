#include "games/machiavelli/setup/names.h"

#include "games/machiavelli/setup/atlas.h"

const Name mach_unit_types[UNIT_TYPES] = {
    {"army", "Army", "Ejército", NULL},
    {"fleet", "Fleet", "Flota", NULL},
    {"garrison", "Garrison", "Guarnición", NULL},
};

Provinces mach_read_ground(const Map *map, const Tree *list, const char *what, Errors *errors) {
    Provinces set = 0;
    for (int i = 0; i < listed_count(list); i++) {
        const Tree *item = listed_item(list, i);
        int province = read_province(map, item, errors);
        if (province < 0) continue;
        if (provinces_has(map->seas, province))
            errors_at(errors, item->place, "%s takes land and port provinces, and %s is a sea",
                      what, province_id(map, province));
        else
            set |= province_bit(province);
    }
    return set;
}

Powers mach_read_powers(const Map *map, const Tree *list, Errors *errors) {
    Powers set = 0;
    for (int i = 0; i < listed_count(list); i++) {
        int power = read_power(map, listed_item(list, i), errors);
        if (power >= 0) set |= bit(power);
    }
    return set;
}

Tree *mach_write_provinces(const Map *map, Provinces set, Arena *arena) {
    Tree *list = tree_list(arena);
    FOR_EACH_PROVINCE (province, set)
        tree_append(arena, list, tree_text(arena, province_id(map, province)));
    return list;
}

Tree *mach_write_powers(const Map *map, Powers set, Arena *arena) {
    Tree *list = tree_list(arena);
    FOR_EACH_BIT (power, set) tree_append(arena, list, tree_text(arena, power_id(map, power)));
    return list;
}

bool mach_require(const Tree *node, const Tree *owner, const char *what, const char *key,
                  Errors *errors) {
    if (!tree_is_null(node)) return true;
    errors_at(errors, owner->place, "%s needs '%s'", what, key);
    return false;
}
