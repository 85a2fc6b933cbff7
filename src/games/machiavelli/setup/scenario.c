/* What the powers start with: in a map's scenario, or in a set-up that overrides it. */
#include "games/machiavelli/rules/units.h"
#include "games/machiavelli/setup/atlas.h"
#include "games/machiavelli/setup/names.h"

typedef struct Reader {
    const Map *map;
    Scenario *scenario;
    const Tree *ducats[MAX_POWERS], *homes[MAX_POWERS], *units[MAX_POWERS];
    Board board; /* what has been placed so far */
    Arena *arena;
    Errors *errors;
} Reader;

static const char *footing_fault(const Map *map, const Board *board, UnitType type, int province) {
    if (type == GARRISON && !provinces_has(map->cities, province)) return "it has no city";
    if (type == GARRISON)
        return provinces_has(board->garrisons, province) ? "it already has a garrison" : NULL;
    if (type == ARMY && provinces_has(map->seas, province)) return "it is a sea";
    if (type == FLEET && !provinces_has(map->seas | map->ports, province))
        return "it is neither a port nor a sea";
    return provinces_has(board->field, province) ? "it already holds an army or a fleet" : NULL;
}

bool mach_check_footing(const Map *map, const Board *board, UnitType type, int province,
                        Place place, Errors *errors) {
    const char *fault = footing_fault(map, board, type, province);
    if (fault)
        errors_at(errors, place, "%s %s cannot stand in %s: %s", type == ARMY ? "an" : "a",
                  mach_unit_types[type].id, province_id(map, province), fault);
    return !fault;
}

static void claim(Reader *reader, int power, int province, Place place) {
    int owner = reader->board.owner[province];
    if (owner != NO_POWER && owner != power)
        errors_at(reader->errors, place, "%s cannot belong to both %s and %s",
                  province_id(reader->map, province), power_id(reader->map, owner),
                  power_id(reader->map, power));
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

static bool read_unit(Reader *reader, int power, const Tree *node, StartingUnit *unit) {
    static const Name keys[] = {{"type"}, {"at"}};
    const Tree *found[COUNT_OF(keys)];
    Errors *errors = reader->errors;
    if (!names_read_keys((Names)TABLE_OF(keys), node, "a unit", found, errors) ||
        !mach_require(found[0], node, "a unit", "type", errors) ||
        !mach_require(found[1], node, "a unit", "at", errors))
        return false;
    int type = names_read((Names)TABLE_OF(mach_unit_types), found[0], "type of unit", errors);
    int province = read_province(reader->map, found[1], errors);
    if (type < 0 || province < 0 ||
        !mach_check_footing(reader->map, &reader->board, type, province, found[1]->place, errors))
        return false;
    if (type == GARRISON) claim(reader, power, province, found[1]->place);
    board_raise(&reader->board, province, power, type);
    *unit = (StartingUnit){(uint8_t)type, (uint8_t)province};
    return true;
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
    names_read_keys(map->powers, units, "units", reader.units, errors);
    /* What is kept goes on the board first, so that a clash is reported where it is written. */
    for (int power = 0; power < map->power_count; power++) {
        if (reader.homes[power]) scenario->starts[power].homes = 0;
        if (reader.units[power]) scenario->starts[power].unit_count = 0;
    }
    mach_set_board(map, scenario, &reader.board);
    for (int power = 0; power < map->power_count; power++) read_power_start(&reader, power);
    return errors->count == errors_before;
}

Tree *mach_write_units(const Map *map, const StartingUnit *units, int count, Arena *arena) {
    Tree *list = tree_list(arena);
    for (int i = 0; i < count; i++) {
        Tree *unit = tree_append(arena, list, tree_map(arena));
        tree_put(arena, unit, "type", tree_text(arena, mach_unit_types[units[i].type].id));
        tree_put(arena, unit, "at", tree_text(arena, province_id(map, units[i].province)));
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
}

void mach_set_board(const Map *map, const Scenario *scenario, Board *board) {
    board_clear(board, map);
    board_seat(board, scenario->powers);
    FOR_EACH_BIT (power, scenario->powers) {
        const PowerStart *start = &scenario->starts[power];
        board->ducats[power] = start->ducats;
        FOR_EACH_PROVINCE (home, start->homes) board_set_owner(board, home, power);
        for (int i = 0; i < start->unit_count; i++)
            board_raise(board, start->units[i].province, power, start->units[i].type);
    }
}
