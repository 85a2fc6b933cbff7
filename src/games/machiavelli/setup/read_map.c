/* Our own map format. Every mistake is reported at its own line. Names are read first, for all the
 * provinces, so that a border may name a province that comes later. */
#include <string.h>

#include "games/machiavelli/setup/atlas.h"

#include "input/index.h"

enum { NAME, NAME_EN, NAME_ES, ALIASES, NAME_KEYS };
enum { KIND = NAME_KEYS, CITY, INCOME, XY, BORDERS, FLEET_BORDERS, COASTS, CONVOYS, PROVINCE_KEYS };
static const Name province_keys[PROVINCE_KEYS] = {
    {"name"},   {"name_en"}, {"name_es"}, {"aliases"},       {"kind"},   {"city"},
    {"income"}, {"xy"},      {"borders"}, {"fleet_borders"}, {"coasts"}, {"convoys"}};

enum { LAND, PORT, SEA };
static const Name kinds[] = {
    {"land", "land", "tierra"}, {"port", "port", "puerto"}, {"sea", "sea", "mar"}};

typedef struct Reader {
    Atlas *atlas;
    Map *map;
    Arena *arena;
    Errors *errors;
    Index spellings; /* of the powers, then of the provinces: folded text to id */
    const Tree *found[MAX_PROVINCES][PROVINCE_KEYS];
} Reader;

static void claim_spelling(Reader *reader, const char *text, const char *id, Place place) {
    const char *folded = name_fold(text, reader->arena);
    const char *other = index_put(&reader->spellings, folded, id, reader->arena);
    if (!*folded)
        errors_at(reader->errors, place, "a name cannot be blank");
    else if (other && other != id)
        errors_at(reader->errors, place, "'%s' names both %s and %s", text, other, id);
}

/* Null if the node is missing or wrong. */
static const char *read_spelling(Reader *reader, const Tree *node, const char *id) {
    const char *text = NULL;
    if (tree_is_null(node) || !scalar_text(node, "a name", &text, reader->errors)) return NULL;
    claim_spelling(reader, text, id, node->place);
    return text;
}

static void add_alias(Reader *reader, Name *name, const char *alias) {
    if (!alias) return;
    name->aliases =
        name->aliases ? arena_format(reader->arena, "%s|%s", name->aliases, alias) : alias;
}

static void read_alias(Reader *reader, Name *name, const Tree *node) {
    const char *alias = read_spelling(reader, node, name->id);
    if (alias && strchr(alias, '|'))
        errors_at(reader->errors, node->place, "an alias or a city's name cannot hold '|'");
    add_alias(reader, name, alias);
}

static Name read_name(Reader *reader, const TreeEntry *entry, const Tree **found) {
    enum { MOST_ALIASES = 64 };
    claim_spelling(reader, entry->key, entry->key, entry->key_place);
    const char *plain = read_spelling(reader, found[NAME], entry->key);
    const char *en = read_spelling(reader, found[NAME_EN], entry->key);
    const char *es = read_spelling(reader, found[NAME_ES], entry->key);
    const char *fallback = plain ? plain : entry->key;
    Name name = {entry->key, en ? en : fallback, es ? es : fallback, en && es ? plain : NULL};
    if (listed_count(found[ALIASES]) > MOST_ALIASES)
        errors_at(reader->errors, found[ALIASES]->place, "a name can have at most %d aliases",
                  MOST_ALIASES);
    else
        for (int i = 0; i < listed_count(found[ALIASES]); i++)
            read_alias(reader, &name, listed_item(found[ALIASES], i));
    return name;
}

static bool check_table(Reader *reader, const Tree *table, const char *what, int most) {
    if (!tree_expect(table, TREE_MAP, what, reader->errors)) return false;
    if (table->count == 0)
        errors_at(reader->errors, table->place, "the map has no %s", what);
    else if (table->count > most)
        errors_at(reader->errors, table->entries[most].key_place,
                  "a map can have at most %d %s, and this one has %d", most, what, table->count);
    return table->count > 0 && table->count <= most;
}

static void read_powers(Reader *reader, const Tree *table) {
    static const Name reserved[] = {{"shared", "shared", "compartida"},
                                    {"draw", "draw", "empate"},
                                    {"default"},
                                    {"neutral"},
                                    {"spread"}};
    Name *names = ARENA_NEW(reader->arena, Name, table->count);
    for (int i = 0; i < table->count; i++) {
        const TreeEntry *entry = &table->entries[i];
        const Tree *found[NAME_KEYS];
        names_read_keys((Names){province_keys, NAME_KEYS}, entry->value, "a power", found,
                        reader->errors);
        names[i] = read_name(reader, entry, found);
        if (names_match((Names)TABLE_OF(reserved), entry->key) >= 0 || strchr(entry->key, '.'))
            errors_at(
                reader->errors, entry->key_place,
                "'%s' cannot be a power's id: it would be read as an outcome, a key or a path",
                entry->key);
    }
    reader->map->powers = (Names){names, table->count};
    reader->map->power_count = table->count;
}

static void read_kind(Reader *reader, int province, const Tree *whole) {
    Map *map = reader->map;
    const Tree *node = reader->found[province][KIND];
    if (!mach_require(node, whole, "a province", "kind", reader->errors)) return;
    int kind = names_read((Names)TABLE_OF(kinds), node, "kind of province", reader->errors);
    map->all |= province_bit(province);
    map->seas |= province_bit_if(kind == SEA, province);
    map->ports |= province_bit_if(kind == PORT, province);
    map->ground = map->all & ~map->seas;
}

static void read_city(Reader *reader, int province, const Tree *whole, Name *name) {
    const Tree *city = reader->found[province][CITY], *income = reader->found[province][INCOME];
    if (tree_is_null(city) && tree_is_null(income)) return;
    if (!mach_require(city, whole, "a province with an income", "city", reader->errors) ||
        !mach_require(income, whole, "a province with a city", "income", reader->errors))
        return;
    if (provinces_has(reader->map->seas, province))
        errors_at(reader->errors, city->place, "%s is a sea, so it cannot have a city", name->id);
    int ducats = 0;
    scalar_int(income, "income", 0, MAX_INCOME, &ducats, reader->errors);
    read_alias(reader, name, city);
    reader->map->income[province] = (int16_t)ducats;
    reader->map->cities |= province_bit(province);
}

static Name coast_name(const char *id) {
    static const Name usual[] = {{"NC", NULL, NULL, "north coast|north|costa norte|CN"},
                                 {"SC", NULL, NULL, "south coast|south|costa sur|CS"},
                                 {"EC", NULL, NULL, "east coast|east|costa este|CE"},
                                 {"WC", NULL, NULL, "west coast|west|costa oeste|CO"}};
    int known = names_match((Names)TABLE_OF(usual), id);
    Name name = {id};
    if (known >= 0) name.aliases = usual[known].aliases;
    return name;
}

static void name_coasts(Reader *reader, int province, const char *id) {
    const Tree *coasts = reader->found[province][COASTS];
    if (tree_is_null(coasts) || !tree_expect(coasts, TREE_MAP, "coasts", reader->errors)) return;
    if (!provinces_has(reader->map->ports, province))
        errors_at(reader->errors, coasts->place, "%s is no port, so it cannot have coasts", id);
    else if (!tree_is_null(reader->found[province][FLEET_BORDERS]))
        errors_at(reader->errors, coasts->place, "%s has coasts, which replace its fleet_borders",
                  id);
    else if (coasts->count < 1 || coasts->count > MAX_COASTS)
        errors_at(reader->errors, coasts->place, "a port can have from 1 to %d coasts", MAX_COASTS);
    else
        reader->map->split |= province_bit(province);
    if (!provinces_has(reader->map->split, province)) return;
    Name *names = ARENA_NEW(reader->arena, Name, coasts->count);
    for (int i = 0; i < coasts->count; i++) {
        const TreeEntry *entry = &coasts->entries[i];
        if (names_match((Names){names, i}, entry->key) >= 0 || strpbrk(entry->key, "/()"))
            errors_at(reader->errors, entry->key_place, "'%s' cannot name a coast of %s",
                      entry->key, id);
        names[i] = coast_name(entry->key);
    }
    reader->map->coasts[province] = (Names){names, coasts->count};
}

static void read_convoys(Reader *reader, int province, const char *id) {
    const Tree *node = reader->found[province][CONVOYS];
    bool convoys = provinces_has(reader->map->seas, province);
    if (!tree_is_null(node) && !provinces_has(reader->map->ports & ~reader->map->split, province))
        errors_at(reader->errors, node->place,
                  "'convoys' is for a port without coasts, which %s is not", id);
    else if (!tree_is_null(node))
        scalar_flag(node, "convoys", &convoys, reader->errors);
    reader->map->waters |= province_bit_if(convoys, province);
}

static void read_provinces(Reader *reader, const Tree *table) {
    Name *names = ARENA_NEW(reader->arena, Name, table->count);
    reader->spellings = (Index){0};
    for (int i = 0; i < table->count; i++) {
        const TreeEntry *entry = &table->entries[i];
        names_read_keys((Names)TABLE_OF(province_keys), entry->value, "a province",
                        reader->found[i], reader->errors);
        names[i] = read_name(reader, entry, reader->found[i]);
        read_kind(reader, i, entry->value);
        read_city(reader, i, entry->value, &names[i]);
        name_coasts(reader, i, entry->key);
        read_convoys(reader, i, entry->key);
    }
    reader->map->provinces = (Names){names, table->count};
    reader->map->province_count = table->count;
}

/* The list of a province's `borders`, or of its `fleet_borders`, or of one of its coasts. */
static const Tree *list_of(const Reader *reader, int province, int key, int coast) {
    const Tree *const *found = reader->found[province];
    return coast ? found[COASTS]->entries[coast - 1].value : found[key];
}

static Provinces read_borders(Reader *reader, int province, int key, int coast) {
    const Map *map = reader->map;
    const Tree *list = list_of(reader, province, key, coast);
    Provinces borders = 0;
    for (int i = 0; i < listed_count(list); i++) {
        Place place = listed_item(list, i)->place;
        int other = mach_read_site(map, listed_item(list, i), reader->errors).province;
        if (other < 0) continue;
        Provinces inland =
            (province_bit(province) | province_bit(other)) & map->ground & ~map->ports;
        if (other == province)
            errors_at(reader->errors, place, "%s cannot border itself", province_id(map, province));
        else if (key == FLEET_BORDERS && inland)
            errors_at(reader->errors, place, "fleet_borders joins ports and seas, and %s is land",
                      province_id(map, provinces_first(inland)));
        else
            borders |= province_bit(other);
    }
    return borders;
}

/* K-MAP-1. Only the provinces in `listing` have this kind of border written out. */
static void check_symmetry(Reader *reader, int key, const Provinces *borders, Provinces listing) {
    const Map *map = reader->map;
    FOR_EACH_PROVINCE (from, listing)
        FOR_EACH_PROVINCE (to, borders[from] & listing) {
            if (provinces_has(borders[to], from)) continue;
            const Tree *list = reader->found[from][key],
                       *item = tree_is_null(list) ? reader->found[from][COASTS] : list;
            for (int i = 0; i < listed_count(list); i++)
                if (listed_item(list, i)->text &&
                    mach_match_site(map, listed_item(list, i)->text).province == to)
                    item = listed_item(list, i);
            errors_at(reader->errors, item->place,
                      "one-way border: %s lists %s in its %s, but %s does not list %s",
                      province_id(map, from), province_id(map, to), province_keys[key].id,
                      province_id(map, to), province_id(map, from));
        }
}

/* Whether the fleet borders of `from` allow a site. A port named without a coast allows them all,
 * and so does a province that leaves its fleet borders to be worked out. */
static bool allows(const Reader *reader, Site from, Site to) {
    const Tree *list = list_of(reader, from.province, FLEET_BORDERS, from.coast);
    for (int i = 0; i < listed_count(list); i++) {
        const char *text = listed_item(list, i)->text;
        Site named = text ? mach_match_site(reader->map, text) : (Site){-1};
        if (named.province == to.province && (!named.coast || named.coast == to.coast)) return true;
    }
    return !from.coast && tree_is_null(list);
}

/* K-COAST-1. A fleet can land on a coast if both sides' lists allow it. */
static void find_landings(Reader *reader, Site to) {
    Map *map = reader->map;
    const Tree *list = list_of(reader, to.province, FLEET_BORDERS, to.coast);
    FOR_EACH_PROVINCE (next, map->steps[FLEET + to.coast][to.province]) {
        int coasts = map->coasts[next].count, found = 0;
        for (Site from = {next, coasts > 0}; from.coast <= coasts; from.coast++) {
            bool is_linked = allows(reader, from, to) && allows(reader, to, from);
            map->landings[next][to.province] |= is_linked
                                                << (landing_shift(from.coast) + to.coast - 1);
            found += is_linked;
        }
        if (!found && provinces_has(map->steps[FLEET][next], to.province))
            errors_at(reader->errors, list->place,
                      "one-way border: %s lists %s, which does not list that coast",
                      mach_site_id(map, to.province, to.coast, reader->arena),
                      province_id(map, next));
    }
}

static void read_all_borders(Reader *reader) {
    Map *map = reader->map;
    Provinces charted = map->split;
    FOR_EACH_PROVINCE (province, map->all) {
        map->steps[ANY_BORDER][province] = read_borders(reader, province, BORDERS, NO_COAST);
        for (int coast = 0; coast <= map->coasts[province].count; coast++) {
            map->steps[FLEET + coast][province] =
                read_borders(reader, province, FLEET_BORDERS, coast);
            map->steps[FLEET][province] |= map->steps[FLEET + coast][province];
        }
        charted |= province_bit_if(!tree_is_null(reader->found[province][FLEET_BORDERS]), province);
    }
    check_symmetry(reader, BORDERS, map->steps[ANY_BORDER], map->all);
    check_symmetry(reader, FLEET_BORDERS, map->steps[FLEET], charted);
    mach_complete_map(map, charted);
    FOR_EACH_PROVINCE (port, map->split)
        for (int coast = 1; coast <= map->coasts[port].count; coast++)
            find_landings(reader, (Site){port, coast});
}

static Picture read_picture(Reader *reader) {
    const Map *map = reader->map;
    Spot *spots = ARENA_NEW(reader->arena, Spot, map->province_count);
    Provinces placed = 0;
    FOR_EACH_PROVINCE (province, map->all) {
        const Tree *xy = reader->found[province][XY];
        if (listed_count(xy) == 2) {
            scalar_int(listed_item(xy, 0), "x", 0, CANVAS_SIZE, &spots[province].x, reader->errors);
            scalar_int(listed_item(xy, 1), "y", 0, CANVAS_SIZE, &spots[province].y, reader->errors);
            placed |= province_bit(province);
        } else if (!tree_is_null(xy)) {
            errors_at(reader->errors, xy->place, "xy must be two numbers, as in [120, 420]");
        }
    }
    return mach_draw_map(map, spots, placed, reader->arena);
}

static void read_scenarios(Reader *reader, const Tree *table) {
    if (tree_is_null(table) || !tree_expect(table, TREE_MAP, "scenarios", reader->errors)) return;
    Name *names = ARENA_NEW(reader->arena, Name, table->count + 1);
    Scenario *scenarios = ARENA_NEW(reader->arena, Scenario, table->count + 1);
    for (int i = 0; i < table->count; i++) {
        names[i].id = table->entries[i].key;
        mach_read_scenario(reader->map, table->entries[i].value, &scenarios[i], reader->arena,
                           reader->errors);
    }
    reader->atlas->scenario_names = (Names){names, table->count};
    reader->atlas->scenarios = scenarios;
}

Atlas *mach_read_atlas(Tree *tree, Arena *arena, Errors *errors) {
    enum { POWERS, PROVINCES, SCENARIOS, KEYS };
    static const Name keys[KEYS] = {{"powers"}, {"provinces"}, {"scenarios"}};
    const Tree *found[KEYS];
    int errors_before = errors->count;
    Atlas *atlas = ARENA_NEW(arena, Atlas, 1);
    Reader reader = {atlas, &atlas->map, arena, errors};
    names_read_keys((Names)TABLE_OF(keys), tree, "a map", found, errors);
    if (!mach_require(found[POWERS], tree, "a map", "powers", errors) ||
        !mach_require(found[PROVINCES], tree, "a map", "provinces", errors) ||
        !check_table(&reader, found[POWERS], "powers", MAX_POWERS) ||
        !check_table(&reader, found[PROVINCES], "provinces", MAX_PROVINCES))
        return NULL;
    read_powers(&reader, found[POWERS]);
    read_provinces(&reader, found[PROVINCES]);
    read_all_borders(&reader);
    atlas->picture = read_picture(&reader);
    read_scenarios(&reader, found[SCENARIOS]);
    atlas->tree = tree;
    return errors->count == errors_before ? atlas : NULL;
}
