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

/* Something for the summary: what a game says is worth it, or a design smell. */
typedef struct Moment {
    int step;
    int team, smell; /* a smell's rule, or NO_RULE */
    const char *caption, *text;
} Moment;

typedef struct Film {
    Canvas canvas;
    Text frames; /* JSON arrays, parted by commas */
    int frame_count;
    Tree *strings; /* a list */
    bool fills_spots;
    Moment *moments;
    int moment_count, moment_capacity;
    const Game *game;
    Plan plan;       /* as the page tells it, with its players named */
    Picture picture; /* as the page shows it */

    Arena arena;
    Index indices; /* from a text to its place in `strings` */
    Cells before, marks, rows;
    int caption;
} Film;

void film_start(Film *film, Language language);
/* Called once, before the first frame. */
void film_set_scene(Film *film, const Game *game, const Plan *plan);
void film_add_frame(Film *film, const void *step, const RuleBits *fired);
