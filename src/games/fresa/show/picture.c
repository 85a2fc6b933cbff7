/* The still arena, in pixels: a spot for each tile and a stroke for each platform. */
#include "games/fresa/play/columns.h"

enum { TILE = FRESA_CELL / FRESA_PX };

/* Named by row and column as a level file counts them, from 1: r22c3. */
#define SPOT(row, column)                                                                          \
    { {"r" #row "c" #column}, SPOT_TILE, ((column)-1) * TILE, ((row)-1) * TILE, TILE, TILE }
#define ROW(r)                                                                                     \
    SPOT(r, 1), SPOT(r, 2), SPOT(r, 3), SPOT(r, 4), SPOT(r, 5), SPOT(r, 6), SPOT(r, 7),            \
        SPOT(r, 8), SPOT(r, 9), SPOT(r, 10), SPOT(r, 11), SPOT(r, 12), SPOT(r, 13), SPOT(r, 14),   \
        SPOT(r, 15), SPOT(r, 16), SPOT(r, 17), SPOT(r, 18), SPOT(r, 19), SPOT(r, 20)

static const Spot tiles[FRESA_ROWS * FRESA_COLUMNS] = {
    ROW(1),  ROW(2),  ROW(3),  ROW(4),  ROW(5),  ROW(6),  ROW(7),  ROW(8),  ROW(9),
    ROW(10), ROW(11), ROW(12), ROW(13), ROW(14), ROW(15), ROW(16), ROW(17), ROW(18),
    ROW(19), ROW(20), ROW(21), ROW(22), ROW(23), ROW(24), ROW(25),
};

Picture fresa_picture(const FresaTerrain *terrain, Arena *arena) {
    int width = FRESA_WIDTH / FRESA_PX, height = FRESA_HEIGHT / FRESA_PX, count = 0;
    Stroke *strokes = ARENA_NEW(arena, Stroke, terrain->platform_count + 2);
    for (; count < terrain->platform_count; count++) {
        const FresaPlatform *platform = &terrain->platforms[count];
        int y = platform->y / FRESA_PX;
        strokes[count] =
            (Stroke){platform->left / FRESA_PX, y, platform->right / FRESA_PX, y, true};
    }
    strokes[count++] = (Stroke){0, 0, 0, height, true};
    strokes[count++] = (Stroke){width, 0, width, height, true};
    return (Picture){width, height, tiles, COUNT_OF(tiles), strokes, count};
}
