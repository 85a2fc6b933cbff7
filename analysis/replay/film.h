/* A game's frames, packed for the replay page.
 *
 * A frame is a vector of integers: its caption; the count of its marks, then each mark as shape, x,
 * y, width, height, team, faint, label, title; then each table row as team, faint and its cells.
 * Text is an index into `strings`, where 0 is the empty one. From one tick to the next little
 * moves, so a frame is kept as its length, then a pair (cells skipped, amount added) for each cell
 * that differs from the frame before. data/replay.js unpacks it. */
#pragma once

#include "core/game.h"
#include "input/index.h"
#include "input/tree.h"

typedef struct Cells {
    int *items;
    int count, capacity;
} Cells;

typedef struct Film {
    Canvas canvas;
    Text frames; /* JSON arrays, parted by commas */
    int frame_count;
    Tree *strings; /* a list */
    bool fills_spots;

    Arena arena;
    Index indices; /* from a text to its place in `strings` */
    Cells before, marks, rows;
    int caption, table_column_count;
} Film;

void film_start(Film *film, Language language);
void film_add_frame(Film *film, const GameView *view, const Plan *plan, const void *step);
void film_free(Film *film);
