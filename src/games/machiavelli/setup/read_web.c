/* The web game's scenario document, rewritten in our own format. It is read as that game reads it:
 * a province is its `controlledBy`'s, a unit's type follows from what it is made of, and every key
 * that does not bear on play is passed over. Values keep their places, so that read_map.c reports
 * mistakes where they were made. */
#include <ctype.h>

#include "games/machiavelli/setup/atlas.h"

enum { TURN_LIMIT = 12 }; /* fixed in its server */

typedef struct Reader {
    Arena *arena;
    Errors *errors;
    Tree *powers, *provinces, *homes, *units;
} Reader;

static Tree *put(Reader *reader, Tree *map, const char *key, const Tree *value) {
    tree_add_entry(reader->arena, map, (TreeEntry){key, value->place, (Tree *)value});
    return (Tree *)value;
}

static Tree *add_table(Reader *reader, Tree *map, const char *key, Place place) {
    Tree *table = tree_map(reader->arena);
    table->place = place;
    return put(reader, map, key, table);
}

/* The value under a key, if it is a text that is not empty. */
static const Tree *text_under(const Tree *map, const char *key) {
    const Tree *node = tree_get(map, key);
    return node && node->kind == TREE_SCALAR && *node->text ? node : NULL;
}

/* The id of the power that a faction becomes, or null for none. */
static const char *power_for(Reader *reader, const Tree *faction) {
    if (!faction || name_same(faction->text, mach_neutral.id)) return NULL;
    int known = tree_find(reader->powers, faction->text);
    if (known >= 0) return reader->powers->entries[known].key;
    char *id = arena_format(reader->arena, "%s", faction->text);
    for (char *at = id; *at; at++) *at = (char)(*at & 0x80 ? *at : tolower(*at));
    char *name = arena_format(reader->arena, "%s", id);
    *name = *faction->text;
    put(reader, add_table(reader, reader->powers, id, faction->place), "name",
        tree_text(reader->arena, name));
    return id;
}

static void add_to(Reader *reader, Tree *by_power, const char *power, const Tree *item) {
    Tree *list = tree_get(by_power, power);
    if (!list) list = put(reader, by_power, power, tree_list(reader->arena));
    tree_append(reader->arena, list, (Tree *)item);
}

static void read_units(Reader *reader, const Tree *id, const char *power, const Tree *units) {
    if (!power && listed_count(units))
        errors_warn(reader->errors, units->place,
                    "%s is neutral, so its units are left out, as in the web game", id->text);
    for (int i = 0; power && i < listed_count(units); i++) {
        const Tree *unit = listed_item(units, i);
        bool has_horse = tree_get(tree_get(unit, "troops"), "lightCavalry");
        UnitType type = tree_get(unit, "ships") ? FLEET : has_horse ? ARMY : GARRISON;
        Tree *written = tree_map(reader->arena), *at = tree_text(reader->arena, id->text);
        at->place = unit->place;
        put(reader, written, "type", tree_text(reader->arena, mach_unit_types[type].id));
        put(reader, written, "at", at);
        add_to(reader, reader->units, power, written);
    }
}

static void read_city(Reader *reader, const Tree *node, const Tree *id, Tree *province) {
    const Tree *flag = tree_get(node, "hasCity"), *name = text_under(node, "cityName");
    bool has_city = false;
    if (!tree_is_null(flag)) scalar_flag(flag, "hasCity", &has_city, reader->errors);
    if (!has_city) return;
    const Tree *income = tree_get(node, "income");
    put(reader, province, "city", name ? name : id);
    put(reader, province, "income", tree_is_null(income) ? tree_whole(reader->arena, 0) : income);
}

static void read_web_province(Reader *reader, const Tree *node) {
    const Tree *id = text_under(node, "id"), *type = text_under(node, "type");
    const Tree *name = text_under(node, "name"), *next = tree_get(node, "adjacencies");
    if (!mach_require(id, node, "a province", "id", reader->errors) ||
        !mach_require(type, node, "a province", "type", reader->errors))
        return;
    if (tree_get(reader->provinces, id->text))
        errors_at(reader->errors, id->place, "two provinces have the id %s", id->text);
    Tree *province = add_table(reader, reader->provinces, id->text, id->place);
    if (name) put(reader, province, "name", name);
    put(reader, province, "kind", type);
    read_city(reader, node, id, province);
    Tree *borders = put(reader, province, "borders", tree_list(reader->arena));
    for (int i = 0; i < listed_count(next); i++)
        tree_append(reader->arena, borders, (Tree *)listed_item(next, i));
    const char *power = power_for(reader, text_under(node, "controlledBy"));
    if (power && !name_same(type->text, "sea")) add_to(reader, reader->homes, power, id);
    read_units(reader, id, power, tree_get(node, "units"));
}

static bool lists(const Tree *list, const char *id) {
    for (int i = 0; i < list->count; i++)
        if (list->entries[i].value->text && name_same(list->entries[i].value->text, id))
            return true;
    return false;
}

/* The web game's own template has borders that only one side lists. */
static void mirror_borders(Reader *reader, const char *id, const Tree *borders) {
    for (int i = 0; i < borders->count; i++) {
        const Tree *next = borders->entries[i].value;
        Tree *back =
            next->text ? tree_get(tree_get(reader->provinces, next->text), "borders") : NULL;
        if (!back || lists(back, id)) continue;
        errors_warn(reader->errors, next->place,
                    "one-way border: %s lists %s, which does not list it; it is played both ways",
                    id, next->text);
        tree_append(reader->arena, back, tree_text(reader->arena, id));
    }
}

static void read_treasuries(Reader *reader, const Tree *setups, Tree *ducats) {
    for (int i = 0; i < listed_count(setups); i++) {
        const Tree *faction = text_under(listed_item(setups, i), "factionId");
        const Tree *treasury = tree_get(listed_item(setups, i), "treasury");
        if (faction && !tree_is_null(treasury) && tree_get(reader->powers, faction->text))
            put(reader, ducats, power_for(reader, faction), treasury);
    }
}

/* Powers are listed, and so spend, in the order of `factionSetups`. The landless do not play. */
static void list_powers(Reader *reader, const Tree *setups, const Tree *provinces) {
    for (int i = 0; i < listed_count(setups) && i < MAX_PROVINCES; i++) {
        const Tree *faction = text_under(listed_item(setups, i), "factionId");
        for (int k = 0; faction && k < provinces->count; k++) {
            const Tree *owner = text_under(provinces->entries[k].value, "controlledBy");
            if (owner && name_same(owner->text, faction->text)) power_for(reader, faction);
        }
    }
}

Tree *mach_read_web(const Tree *document, Arena *arena, Errors *errors) {
    const Tree *data = tree_get(document, "scenarioData"),
               *provinces = tree_get(document, "provinces");
    const Tree *victory = tree_get(tree_get(data, "victoryConditions"), "victoryPoints");
    const Tree *setups = tree_get(data, "factionSetups");
    int errors_before = errors->count;
    if (!mach_require(provinces, document, "the web game's scenario", "provinces", errors) ||
        !mach_require(victory, data, "scenarioData", "victoryConditions.victoryPoints", errors))
        return NULL;
    if (provinces->count > MAX_PROVINCES) {
        errors_at(errors, provinces->place,
                  "a map can have at most %d provinces, and this one has %d", MAX_PROVINCES,
                  provinces->count);
        return NULL;
    }
    Reader reader = {arena, errors};
    Tree *map = tree_map(arena);
    map->place = document->place;
    reader.powers = add_table(&reader, map, "powers", data->place);
    reader.provinces = add_table(&reader, map, "provinces", provinces->place);
    Tree *scenario =
        add_table(&reader, add_table(&reader, map, "scenarios", data->place), "start", data->place);
    if (!tree_is_null(tree_get(data, "year")))
        put(&reader, scenario, "year", tree_get(data, "year"));
    put(&reader, scenario, "victory_cities", victory);
    put(&reader, scenario, "turn_limit", tree_whole(arena, TURN_LIMIT));
    reader.homes = add_table(&reader, scenario, "homes", data->place);
    reader.units = add_table(&reader, scenario, "units", data->place);
    list_powers(&reader, setups, provinces);
    for (int i = 0; i < provinces->count; i++)
        read_web_province(&reader, provinces->entries[i].value);
    for (int i = 0; i < reader.provinces->count; i++)
        mirror_borders(&reader, reader.provinces->entries[i].key,
                       tree_get(reader.provinces->entries[i].value, "borders"));
    read_treasuries(&reader, setups, add_table(&reader, scenario, "ducats", data->place));
    return errors->count == errors_before ? map : NULL;
}
