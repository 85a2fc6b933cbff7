/* What the powers start with, and what they play for: in a map's scenario, or in a set-up that
 * overrides it. Units are put on a board as they are read, so a clash is reported where it is
 * written. */
#include "games/machiavelli/rules/rules.h"
#include "games/machiavelli/setup/atlas.h"
#include "games/machiavelli/setup/notation.h"

typedef struct Reader {
    const Map *map;
    Scenario *scenario;
    const Tree *ducats[MAX_POWERS], *homes[MAX_POWERS], *units[MAX_POWERS + 1];
    Board board; /* what has been placed so far */
    Arena *arena;
    Errors *errors;
} Reader;

static const char *footing_fault(const Map *map, const Board *board, int power, UnitType type,
                                 Site site) {
    int province = site.province;
    if (type != GARRISON && power == NO_POWER) return "only a garrison can be neutral";
    if (map_new_coast(map, type, province, site.coast) == COAST_OUT_OF_REACH)
        return "it must name one of its coasts";
    if (type == GARRISON && !provinces_has(map->cities, province)) return "it has no city";
    if (type == GARRISON)
        return provinces_has(board->garrisons, province) ? "it already has a garrison" : NULL;
    if (type == ARMY && provinces_has(map->seas, province)) return "it is a sea";
    if (type == FLEET && !provinces_has(map->seas | map->ports, province))
        return "it is neither a port nor a sea";
    return provinces_has(board->field, province) ? "it already holds an army or a fleet" : NULL;
}

int mach_place_unit(const Map *map, Board *board, int power, UnitType type, Site site, Place place,
                    Errors *errors) {
    const char *fault = footing_fault(map, board, power, type, site);
    if (!fault)
        return board_raise(board, site.province, power, type,
                           map_new_coast(map, type, site.province, site.coast));
    errors_at(errors, place, "%s %s cannot stand in %s: %s", type == ARMY ? "an" : "a",
              mach_unit_types[type].id, province_id(map, site.province), fault);
    return 0;
}

static void claim(Reader *reader, int power, int province, Place place) {
    const Map *map = reader->map;
    int owner = reader->board.owner[province];
    if (owner != power && (owner != NO_POWER || provinces_has(reader->board.garrisons, province)))
        errors_at(reader->errors, place, "%s cannot belong to both %s and %s",
                  province_id(map, province),
                  owner == NO_POWER ? "a neutral garrison" : power_id(map, owner),
                  power == NO_POWER ? "a neutral garrison" : power_id(map, power));
    board_set_owner(&reader->board, province, power);
}

static void read_homes(Reader *reader, int power, const Tree *list) {
    for (int i = 0; i < listed_count(list); i++) {
        const Tree *item = listed_item(list, i);
        Provinces home = mach_read_ground(reader->map, item, "homes", reader->errors);
        FOR_EACH_PROVINCE (province, home) claim(reader, power, province, item->place);
        reader->scenario->starts[power].homes |= home;
    }
}

/* `{type: army, at: PAR}`, or `A PAR`. Gives the node that holds the place, or null. */
static const Tree *read_type_and_site(Reader *reader, const Tree *node, int *type, Site *site) {
    static const Name keys[] = {{"type"}, {"at"}};
    const Tree *found[COUNT_OF(keys)];
    Errors *errors = reader->errors;
    if (node->kind == TREE_SCALAR)
        return mach_read_piece(&(Notation){reader->map, reader->arena, errors}, node, type, site)
                   ? node
                   : NULL;
    if (!names_read_keys((Names)TABLE_OF(keys), node, "a unit", found, errors) ||
        !mach_require(found[0], node, "a unit", "type", errors) ||
        !mach_require(found[1], node, "a unit", "at", errors))
        return NULL;
    *type = names_read((Names)TABLE_OF(mach_unit_types), found[0], "type of unit", errors);
    *site = mach_read_site(reader->map, found[1], errors);
    return *type < 0 || site->province < 0 ? NULL : found[1];
}

static bool read_unit(Reader *reader, int power, const Tree *node, StartingUnit *unit) {
    int type;
    Site site;
    const Tree *at = read_type_and_site(reader, node, &type, &site);
    if (!at) return false;
    if (type == GARRISON && !footing_fault(reader->map, &reader->board, power, type, site))
        claim(reader, power, site.province, at->place);
    *unit = (StartingUnit){(uint8_t)type, (uint8_t)site.province,
                           (uint8_t)(type == FLEET ? site.coast : NO_COAST)};
    return mach_place_unit(reader->map, &reader->board, power, type, site, at->place,
                           reader->errors);
}

static void read_units(Reader *reader, int power, const Tree *list) {
    PowerStart *start = &reader->scenario->starts[power];
    StartingUnit *units = ARENA_NEW(reader->arena, StartingUnit, listed_count(list) + 1);
    start->units = units;
    for (int i = 0; i < listed_count(list); i++)
        start->unit_count +=
            read_unit(reader, power, listed_item(list, i), &units[start->unit_count]);
}

static void read_power_start(Reader *reader, int power) {
    PowerStart *start = &reader->scenario->starts[power];
    if (reader->homes[power]) read_homes(reader, power, reader->homes[power]);
    if (reader->units[power]) read_units(reader, power, reader->units[power]);
    if (start->homes || start->unit_count) reader->scenario->powers |= bit(power);
    const Tree *ducats = reader->ducats[power];
    if (!ducats) return;
    scalar_int(ducats, "ducats", 0, MAX_START_DUCATS, &start->ducats, reader->errors);
    if (!bits_has(reader->scenario->powers, power) && !reader->homes[power] &&
        !reader->units[power])
        errors_at(reader->errors, ducats->place,
                  "%s has ducats but does not play in this scenario: give it homes too",
                  power_id(reader->map, power));
    reader->scenario->powers |= bit(power);
}

bool mach_read_starts(const Map *map, const Tree *ducats, const Tree *homes, const Tree *units,
                      Scenario *scenario, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    Reader reader = {.map = map, .scenario = scenario, .arena = arena, .errors = errors};
    names_read_keys(map->powers, ducats, "ducats", reader.ducats, errors);
    names_read_keys(map->powers, homes, "homes", reader.homes, errors);
    names_read_keys(mach_owner_names(map, arena), units, "units", reader.units, errors);
    const Tree *neutrals = reader.units[map->power_count];
    /* What the set-up keeps of the scenario goes on the board first. */
    for (int power = 0; power < map->power_count; power++) {
        if (reader.homes[power]) scenario->starts[power].homes = 0;
        if (reader.units[power]) scenario->starts[power].unit_count = 0;
    }
    if (neutrals) scenario->starts[NO_POWER].unit_count = 0;
    mach_set_board(map, scenario, true, &reader.board);
    for (int power = 0; power < map->power_count; power++) read_power_start(&reader, power);
    if (neutrals) read_units(&reader, NO_POWER, neutrals);
    return errors->count == errors_before;
}

void mach_read_victory(const Map *map, const Tree *node, Scenario *scenario, Arena *arena,
                       Errors *errors) {
    const Tree *found[MAX_POWERS + 1] = {0};
    Names keys = mach_owner_names(map, arena);
    ((Name *)keys.items)[map->power_count] = (Name){"default"};
    if (node->kind == TREE_MAP)
        names_read_keys(keys, node, "victory_cities", found, errors);
    else
        found[map->power_count] = node;
    for (int power = 0; power < map->power_count; power++) {
        const Tree *count = found[power] ? found[power] : found[map->power_count];
        if (count)
            scalar_int(count, "victory_cities", 1, MAX_TURNS, &scenario->victory_cities[power],
                       errors);
        else if (bits_has(scenario->powers, power))
            errors_at(errors, node->place, "victory_cities needs a number for %s, or a 'default'",
                      power_id(map, power));
    }
}

void mach_read_scenario(const Map *map, const Tree *tree, Scenario *scenario, Arena *arena,
                        Errors *errors) {
    enum { VICTORY, LIMIT, YEAR, DUCATS, HOMES, UNITS, KEYS };
    static const Name keys[KEYS] = {{"victory_cities"}, {"turn_limit"}, {"year"},
                                    {"ducats"},         {"homes"},      {"units"}};
    const Tree *found[KEYS];
    if (!names_read_keys((Names)TABLE_OF(keys), tree, "a scenario", found, errors)) return;
    scenario->year = DEFAULT_YEAR;
    if (!tree_is_null(found[YEAR]))
        scalar_int(found[YEAR], "year", -MAX_YEAR, MAX_YEAR, &scenario->year, errors);
    if (mach_require(found[LIMIT], tree, "a scenario", keys[LIMIT].id, errors))
        scalar_int(found[LIMIT], keys[LIMIT].id, 1, MAX_TURNS, &scenario->turn_limit, errors);
    if (mach_read_starts(map, found[DUCATS], found[HOMES], found[UNITS], scenario, arena, errors) &&
        !scenario->powers)
        errors_at(errors, tree->place, "a scenario needs a power with homes");
    if (mach_require(found[VICTORY], tree, "a scenario", keys[VICTORY].id, errors))
        mach_read_victory(map, found[VICTORY], scenario, arena, errors);
}

Tree *mach_write_units(const Map *map, const StartingUnit *units, int count, Arena *arena) {
    Tree *list = tree_list(arena);
    for (int i = 0; i < count; i++) {
        Tree *unit = tree_append(arena, list, tree_map(arena));
        tree_put(arena, unit, "type", tree_text(arena, mach_unit_types[units[i].type].id));
        tree_put(arena, unit, "at",
                 tree_text(arena, mach_site_id(map, units[i].province, units[i].coast, arena)));
    }
    return list;
}

void mach_write_starts(const Map *map, const Scenario *scenario, Tree *into, Arena *arena) {
    Tree *ducats = tree_put(arena, into, "ducats", tree_map(arena));
    Tree *homes = tree_put(arena, into, "homes", tree_map(arena));
    Tree *units = tree_put(arena, into, "units", tree_map(arena));
    FOR_EACH_BIT (power, scenario->powers) {
        const PowerStart *start = &scenario->starts[power];
        const char *id = power_id(map, power);
        tree_put(arena, ducats, id, tree_whole(arena, start->ducats));
        tree_put(arena, homes, id, mach_write_provinces(map, start->homes, arena));
        tree_put(arena, units, id, mach_write_units(map, start->units, start->unit_count, arena));
    }
    const PowerStart *neutral = &scenario->starts[NO_POWER];
    if (neutral->units)
        tree_put(arena, units, mach_neutral.id,
                 mach_write_units(map, neutral->units, neutral->unit_count, arena));
}

static Provinces owned_at_start(const PowerStart *start) {
    Provinces owned = start->homes;
    for (int i = 0; i < start->unit_count; i++)
        owned |= province_bit_if(start->units[i].type == GARRISON, start->units[i].province);
    return owned;
}

void mach_settle_options(Options *options, const Map *map, const Scenario *scenario) {
    options->first_year = scenario->year;
    if (!options->turn_limit) options->turn_limit = scenario->turn_limit;
    for (int power = 0; power < MAX_POWERS; power++) {
        options->cities_to_win[power] =
            options->victory_cities ? options->victory_cities : scenario->victory_cities[power];
        options->home_centres[power] = owned_at_start(&scenario->starts[power]) & map->cities;
    }
    if (has_money(options)) return;
    options->conversions = options->bribes = options->assassination = options->famine_dice = 0;
    options->capture_garrison = options->city_needs_garrison = options->income_needs_garrison = 0;
}

void mach_set_board(const Map *map, const Scenario *scenario, bool with_money, Board *board) {
    board_clear(board, map);
    board_seat(board, scenario->powers);
    FOR_EACH_BIT (power, scenario->powers | bit(NO_POWER)) {
        const PowerStart *start = &scenario->starts[power];
        if (with_money && power != NO_POWER) board->ducats[power] = start->ducats;
        FOR_EACH_PROVINCE (home, owned_at_start(start)) board_set_owner(board, home, power);
        for (const StartingUnit *unit = start->units;
             start->unit_count && unit < start->units + start->unit_count; unit++)
            if (with_money || unit->type != GARRISON)
                board_raise(board, unit->province, power, unit->type, unit->coast);
    }
}
