/* The arena's measures (F-ARENA-1), in hundredths of a pixel with y downward, and its platforms. */
#pragma once

#include <stdlib.h>

#include "games/fresa/rules/row.h"

enum {
    FRESA_PX = 100,
    FRESA_CELL = 20 * FRESA_PX,
    FRESA_COLUMNS = 20,
    FRESA_ROWS = 25,
    FRESA_WIDTH = FRESA_COLUMNS * FRESA_CELL,
    FRESA_HEIGHT = FRESA_ROWS * FRESA_CELL,
    FRESA_MIDDLE = FRESA_WIDTH / 2,
    FRESA_HALF_WIDTH = 8 * FRESA_PX, /* of a body, Fresa or player */
    FRESA_HALF_HEIGHT = 10 * FRESA_PX,
    FRESA_HALF_BALL = 5 * FRESA_PX,
    FRESA_HALF_SHOT = 4 * FRESA_PX,
    FRESA_LONGEST_PART = 10 * FRESA_PX,
    FRESA_TICKS_PER_SECOND = 32,
};

/* A Fresa is an index below FRESA_MOST. The other two can be tested against any set of Fresas. */
enum { FRESA_NOBODY = FRESA_MOST, FRESA_PLAYER };

enum { FRESA_LEFT = -1, FRESA_RIGHT = 1 };

enum {
    FRESA_FLOOR = 0,
    FRESA_MOST_PLATFORMS = 1 + FRESA_ROWS * FRESA_COLUMNS / 2,
    FRESA_IN_AIR = 255,
};

typedef struct FresaPlatform {
    int32_t left, right, y;
} FresaPlatform;

/* Platforms are numbered lowest first and then left to right, from the floor. */
typedef struct FresaTerrain {
    FresaPlatform platforms[FRESA_MOST_PLATFORMS];
    int platform_count;
    uint8_t at_cell[FRESA_ROWS + 1][FRESA_COLUMNS]; /* on the cell's top edge, or FRESA_IN_AIR */
} FresaTerrain;

static inline int fresa_clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

/* The way from one x to another, or `otherwise` if they are the same. */
static inline int fresa_way(int from, int to, int otherwise) {
    return to > from ? FRESA_RIGHT : to < from ? FRESA_LEFT : otherwise;
}

/* The first row whose top edge is at y or below it. */
static inline int fresa_row_from(int y) {
    return y < 0 ? 0 : (int)((unsigned)(y + FRESA_CELL - 1) / FRESA_CELL);
}

/* The platform on the top edge of `row` that is under any of a body at x, or FRESA_IN_AIR. */
static inline int fresa_platform_under(const FresaTerrain *terrain, int x, int row) {
    unsigned first = (unsigned)fresa_clamp(x - FRESA_HALF_WIDTH, 0, FRESA_WIDTH - 1);
    unsigned last = (unsigned)fresa_clamp(x + FRESA_HALF_WIDTH - 1, 0, FRESA_WIDTH - 1);
    int platform = terrain->at_cell[row][first / FRESA_CELL];
    return platform != FRESA_IN_AIR ? platform : terrain->at_cell[row][last / FRESA_CELL];
}

/* A row holds an x from the middle of the arena, so that it fits a lane. */
static inline int fresa_x_in(const FresaRow *row, int fresa) {
    return row->of[fresa] + FRESA_MIDDLE;
}

/* Where each Fresa patrols. None ever leaves its platform (F-MOVE-3). */
typedef struct FresaPosts {
    FresaRow left, right;  /* the x at which its front edge meets either end */
    int32_t y[FRESA_MOST]; /* of its centre */
    uint8_t platform[FRESA_MOST];
    uint16_t in_row[FRESA_ROWS]; /* those whose bodies fill this row of cells */
    int count;
} FresaPosts;

/* The Fresas level with some of a box that is centred on y and at most a cell high. */
static inline uint32_t fresa_level_with(const FresaPosts *posts, int y, int half_height) {
    unsigned top = (unsigned)(y - half_height), bottom = (unsigned)(y + half_height - 1);
    return (top < FRESA_HEIGHT ? posts->in_row[top / FRESA_CELL] : 0U) |
           (bottom < FRESA_HEIGHT ? posts->in_row[bottom / FRESA_CELL] : 0U);
}
