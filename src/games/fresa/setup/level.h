/* Levels: text grids of 20 px cells (F-ARENA-2). */
#pragma once

#include "core/game.h"
#include "games/fresa/setup/arena.h"
#include "input/tree.h"

/* An `F` or a `B`. */
typedef struct FresaSpawn {
    int x, platform;
    bool has_ball;
    Place place;
} FresaSpawn;

typedef struct FresaLevel {
    const char *name;
    char grid[FRESA_ROWS][FRESA_COLUMNS + 1];
    FresaTerrain terrain;
    FresaSpawn spawns[FRESA_MOST]; /* in reading order */
    int spawn_count;
    int start_x, start_platform;
    Place place;                  /* where it was asked for */
    Place row_places[FRESA_ROWS]; /* of each row's first cell */
} FresaLevel;

/* A level's name, a file, the grid itself as text or as a list of rows, or {name, grid}. A missing
 * node gives `classic`. */
bool fresa_read_level(FresaLevel *level, const Tree *node, Arena *arena, Errors *errors);

/* As {name, grid}. */
Tree *fresa_write_level(const FresaLevel *level, Arena *arena);

/* The shipped levels, for `describe`. */
int fresa_entries(Arena *arena, const Entry **entries);

/* Reads a grid from text that starts at `place`, or from a list of rows. */
bool fresa_parse_grid(FresaLevel *level, const char *text, Place place, Errors *errors);
bool fresa_parse_rows(FresaLevel *level, const Tree *rows, Errors *errors);
