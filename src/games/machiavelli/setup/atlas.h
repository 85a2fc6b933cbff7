/* A map file, read: the map, its picture and its scenarios. Files in other formats are first
 * rewritten as trees of our own format, so that one reader checks them all, a results file can keep
 * any of them, and a patch can change any of them by the same paths. */
#pragma once

#include "core/picture.h"
#include "games/machiavelli/rules/state.h"
#include "games/machiavelli/setup/names.h"

enum { MAX_START_DUCATS = 1000000, MAX_INCOME = 1000, CANVAS_SIZE = 1000 };
enum { DEFAULT_YEAR = 1454, MAX_YEAR = 100000 };

typedef struct StartingUnit {
    uint8_t type, province, coast;
} StartingUnit;

typedef struct PowerStart {
    int ducats;
    Provinces homes;
    const StartingUnit *units; /* ids rise in this order, power after power */
    int unit_count;
} PowerStart;

typedef struct Scenario {
    int year, turn_limit;
    int victory_cities[MAX_POWERS];
    Powers powers;                     /* those that play */
    PowerStart starts[MAX_POWERS + 1]; /* that of NO_POWER holds the neutral garrisons */
} Scenario;

typedef struct Atlas {
    Map map;
    Picture picture;
    Names scenario_names;
    const Scenario *scenarios;
    Tree *tree; /* in our own format. It reads back to this atlas, and is never changed */
} Atlas;

/* atlas.c */

extern const Names mach_map_names;

/* The atlas that a `map` key stands for: Italy if it is missing, one of mach_map_names, a file, or
 * a map written in. It lasts at least as long as the arena and the node. Null after an error. */
const Atlas *mach_atlas(const Tree *node, Arena *arena, Errors *errors);

/* The name of the built-in map that this atlas is or copies, or null. */
const char *mach_built_in_name(const Atlas *atlas, Arena *arena);

/* The schema's `write_out`. */
const Tree *mach_write_out(const char *key, const Tree *named, const Tree *patch, Arena *arena);

/* read_map.c, read_dpjudge.c and read_web.c. Each gives null after an error. */

/* Reads a tree of our own format. The atlas points into the tree. */
Atlas *mach_read_atlas(Tree *tree, Arena *arena, Errors *errors);

/* The `.map` file that a scalar names, and the web game's scenario document, in our own format. */
Tree *mach_read_dpjudge(const Tree *path, Arena *arena, Errors *errors);
Tree *mach_read_web(const Tree *document, Arena *arena, Errors *errors);

/* picture.c */

/* `spots` has an x and a y for the provinces in `placed`; the rest are laid out by their borders.
 */
Picture mach_draw_map(const Map *map, Spot *spots, Provinces placed, Arena *arena);

/* scenario.c */

void mach_read_scenario(const Map *map, const Tree *tree, Scenario *scenario, Arena *arena,
                        Errors *errors);

/* One number for every power, or a map by power. */
void mach_read_victory(const Map *map, const Tree *node, Scenario *scenario, Arena *arena,
                       Errors *errors);

/* Lays `ducats`, `homes` and `units`, each a map by power or missing, over a scenario. */
bool mach_read_starts(const Map *map, const Tree *ducats, const Tree *homes, const Tree *units,
                      Scenario *scenario, Arena *arena, Errors *errors);

/* Adds those three keys to a map. */
void mach_write_starts(const Map *map, const Scenario *scenario, Tree *into, Arena *arena);
Tree *mach_write_units(const Map *map, const StartingUnit *units, int count, Arena *arena);

/* Puts a new unit on a board and gives its id; or 0, with the reason why it cannot stand there. */
int mach_place_unit(const Map *map, Board *board, int power, UnitType type, Site site, Place place,
                    Errors *errors);

/* Fills in what the options leave to the scenario, and turns off what their economy lacks. */
void mach_settle_options(Options *options, const Map *map, const Scenario *scenario);

/* The board on which turn 1 begins. Without money it has no ducats and no garrisons (K-CEN-1). */
void mach_set_board(const Map *map, const Scenario *scenario, bool with_money, Board *board);
