/* A level: a grid of 20 px cells, and what it draws (F-ARENA-2). Text and Tiled maps are both read
 * into the grid, which alone decides play and is what a results file keeps. */
#pragma once

#include "core/game.h"
#include "games/fresa/rules/state.h"
#include "input/tree.h"

/* An `F` or a `B`. */
typedef struct FresaSpawn {
    int row, column;
    int x, platform; /* where it stands, having fallen if it was drawn in the air */
    bool has_ball;
    Place place;
} FresaSpawn;

typedef struct FresaLevel {
    const char *name;
    Place place; /* where it was asked for */
    int rows, columns;
    char grid[FRESA_MOST_CELLS][FRESA_MOST_CELLS + 1]; /* of `.=XFBP` */
    Place row_places[FRESA_MOST_CELLS];                /* of each row's first cell */

    /* The rest follows from the grid. */
    FresaTerrain terrain;
    FresaSpawn spawns[FRESA_MOST]; /* in reading order */
    int spawn_count;
    int start_x, start_y;
    int home; /* the platform at the start, or the one that the player falls to from there */
} FresaLevel;

/* A level's name, a file, the grid itself as text or as a list of rows, or {name, grid}. A missing
 * node gives `classic`. */
bool fresa_read_level(FresaLevel *level, const Tree *node, Arena *arena, Errors *errors);

/* As {name, grid}. */
Tree *fresa_write_level(const FresaLevel *level, Arena *arena);

/* The shipped levels, for `describe`. */
int fresa_entries(Arena *arena, const Entry **entries);

/* These three fill in the grid: from text that starts at `place`, from a list of rows, and from the
 * text of a Tiled map. */
bool fresa_parse_grid(FresaLevel *level, const char *text, Place place, Errors *errors);
bool fresa_parse_rows(FresaLevel *level, const Tree *rows, Errors *errors);
bool fresa_parse_tiled(FresaLevel *level, const char *text, const char *file, Arena *arena,
                       Errors *errors);

/* Works out the rest from the grid. */
bool fresa_survey_level(FresaLevel *level, Arena *arena, Errors *errors);

/* The platform that a body at x, y stands on, or would fall to. */
int fresa_platform_below(const FresaTerrain *terrain, int x, int y);
