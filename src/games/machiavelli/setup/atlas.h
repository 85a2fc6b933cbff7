/* A map file, read: the map, its picture and its scenarios. */
#pragma once

#include "core/picture.h"
#include "games/machiavelli/rules/state.h"
#include "input/tree.h"

enum { MAX_START_DUCATS = 1000000, MAX_INCOME = 1000, CANVAS_SIZE = 1000 };

extern const Name mach_unit_types[UNIT_TYPES];

typedef struct StartingUnit {
    uint8_t type, province;
} StartingUnit;

typedef struct PowerStart {
    int ducats;
    Provinces homes;
    const StartingUnit *units; /* ids rise in this order, power after power */
    int unit_count;
} PowerStart;

typedef struct Scenario {
    int victory_cities, turn_limit;
    Powers powers; /* those that play */
    PowerStart starts[MAX_POWERS];
} Scenario;

typedef struct Atlas {
    Map map;
    Picture picture;
    Names scenario_names;
    const Scenario *scenarios;
    Tree *tree; /* reads back to this atlas; never changed */
    bool is_italy;
} Atlas;

/* The atlas that a `map` key stands for: Italy if it is missing, a file, or a map written in. It
 * lasts at least as long as the arena and the node. Null after an error. Safe from any thread. */
const Atlas *mach_atlas(const Tree *node, Arena *arena, Errors *errors);

/* Reads a map's tree, with no cache. The atlas points into the tree. */
Atlas *mach_read_atlas(Tree *tree, Arena *arena, Errors *errors);

/* Given the kinds and steps[ANY_BORDER], works out the rest of a map. Provinces in `charted` have
 * their steps[FLEET] already, from `fleet_borders`. */
void mach_survey(Map *map, Provinces charted, Arena *arena);

/* Lays `ducats`, `homes` and `units`, each a map by power or missing, over a scenario. */
bool mach_read_starts(const Map *map, const Tree *ducats, const Tree *homes, const Tree *units,
                      Scenario *scenario, Arena *arena, Errors *errors);

/* Adds those three keys to a map. */
void mach_write_starts(const Map *map, const Scenario *scenario, Tree *into, Arena *arena);
Tree *mach_write_units(const Map *map, const StartingUnit *units, int count, Arena *arena);

/* Reports a unit that cannot stand in the province, or whose place on the board is taken. */
bool mach_check_footing(const Map *map, const Board *board, UnitType type, int province,
                        Place place, Errors *errors);

/* The board on which turn 1 begins. */
void mach_set_board(const Map *map, const Scenario *scenario, Board *board);
