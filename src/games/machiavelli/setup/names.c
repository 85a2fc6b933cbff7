/* Provinces, coasts, powers and types of unit, read from trees and written back. */
#include "games/machiavelli/setup/names.h"

const Name mach_unit_types[UNIT_TYPES] = {
    {"army", "Army", "Ejército", "A|E"},
    {"fleet", "Fleet", "Flota", "F"},
    {"garrison", "Garrison", "Guarnición", "G"},
};

const Name mach_neutral = {"neutral", "Neutral", "Neutral"};

enum { LONGEST_SITE = 200 };

/* Reads the text as a province up to `at`, and as one of its coasts from there. The coast is -1 if
 * only the province is known. */
static Site split_site(const Map *map, const char *text, size_t at) {
    char head[LONGEST_SITE], tail[LONGEST_SITE];
    const char *rest = text + at + strspn(text + at, " /(");
    size_t length = strcspn(rest, ")");
    if (rest[length] && rest[length + 1]) return (Site){-1};
    memcpy(head, text, at);
    memcpy(tail, rest, length);
    head[at] = tail[length] = '\0';
    int province = names_match(map->provinces, head);
    int coast = province < 0 ? -1 : names_match(map->coasts[province], tail);
    return (Site){province, coast < 0 ? -1 : coast + 1};
}

Site mach_match_site(const Map *map, const char *text) {
    int province = names_match(map->provinces, text);
    if (province >= 0 || !map->split || strlen(text) >= LONGEST_SITE) return (Site){province};
    for (const char *at = text; (at = strpbrk(at, " /(")); at++) {
        Site site = split_site(map, text, (size_t)(at - text));
        if (site.province >= 0 && site.coast > 0) return site;
    }
    return (Site){-1};
}

Site mach_find_site(const Map *map, const char *text, Place place, Errors *errors) {
    Site site = mach_match_site(map, text);
    if (site.province >= 0) return site;
    size_t at = strcspn(text, "/(");
    if (text[at] && strlen(text) < LONGEST_SITE) site = split_site(map, text, at);
    if (site.province < 0)
        names_report_unknown(map->provinces, text, "province", place, errors);
    else if (map->coasts[site.province].count)
        names_report_unknown(map->coasts[site.province], text + at + 1, "coast", place, errors);
    else
        errors_at(errors, place, "%s has no named coasts", province_id(map, site.province));
    return (Site){-1};
}

Site mach_read_site(const Map *map, const Tree *node, Errors *errors) {
    if (node->kind != TREE_SCALAR) return (Site){read_province(map, node, errors)};
    return mach_find_site(map, node->text, node->place, errors);
}

const char *mach_site_id(const Map *map, int province, int coast, Arena *arena) {
    if (!coast || coast > map->coasts[province].count) return province_id(map, province);
    return arena_format(arena, "%s/%s", province_id(map, province),
                        map->coasts[province].items[coast - 1].id);
}

Names mach_owner_names(const Map *map, Arena *arena) {
    Name *names = ARENA_NEW(arena, Name, map->power_count + 1);
    memcpy(names, map->powers.items, (size_t)map->power_count * sizeof *names);
    names[map->power_count] = mach_neutral;
    return (Names){names, map->power_count + 1};
}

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
