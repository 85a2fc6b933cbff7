/* What stands still in a room: its size, its blocks and the platforms that bodies stand on.
 *
 * Lengths are hundredths of a pixel, with y downward (F-ARENA-1). A room is at most 64 cells wide,
 * so a row of cells is one 64-bit set. No body is larger than a cell, so any of them covers at most
 * two rows and two columns. */
#pragma once

#include <stdlib.h>

#include "core/bits.h"

enum {
    FRESA_PX = 100,
    FRESA_CELL = 20 * FRESA_PX,
    FRESA_FEWEST_CELLS = 8, /* each way */
    FRESA_MOST_CELLS = 64,
    FRESA_HALF_WIDTH = 8 * FRESA_PX, /* of a body, Fresa or player */
    FRESA_HALF_HEIGHT = 10 * FRESA_PX,
    FRESA_HALF_BALL = 5 * FRESA_PX,
    FRESA_HALF_SHOT = 4 * FRESA_PX,
    FRESA_LONGEST_PART = 10 * FRESA_PX,
    FRESA_TICKS_PER_SECOND = 32,
};

/* For a test that holds in few ticks, so that the usual tick runs straight through. */
#define FRESA_SELDOM(condition) __builtin_expect(!!(condition), 0)

enum { FRESA_LEFT = -1, FRESA_RIGHT = 1 };

/* In place of a platform's number. */
enum { FRESA_IN_AIR = -1 };

typedef enum { FRESA_END_OPEN, FRESA_END_WALL, FRESA_END_BLOCK } FresaEnd;

/* A stretch that can be walked from end to end: of `=`, of the tops of blocks, or of the floor. */
typedef struct FresaPlatform {
    int32_t left, right, y;
    FresaEnd ends[2]; /* left, right */
} FresaPlatform;

typedef struct FresaTerrain {
    int rows, columns, width, height;
    bool has_blocks;
    /* By row. The last is below any room, and stays empty of blocks. */
    uint64_t blocks[FRESA_MOST_CELLS + 1];
    uint64_t footing[FRESA_MOST_CELLS + 1]; /* cells whose top edge is part of a platform */
    int first_platform[FRESA_MOST_CELLS + 1];
    const FresaPlatform *platforms; /* lowest first, and then left to right */
    int platform_count;
} FresaTerrain;

static inline int fresa_min(int a, int b) {
    return a < b ? a : b;
}

static inline int fresa_max(int a, int b) {
    return a > b ? a : b;
}

static inline int fresa_clamp(int value, int least, int most) {
    return fresa_min(fresa_max(value, least), most);
}

/* The way from one x to another, or `otherwise` if they are the same. */
static inline int fresa_way(int from, int to, int otherwise) {
    return to > from ? FRESA_RIGHT : to < from ? FRESA_LEFT : otherwise;
}

/* The row that holds y. Above the room it is the top row, whose blocks rise without end. */
static inline int fresa_row_at(int y) {
    return (int)((unsigned)fresa_clamp(y, 0, FRESA_MOST_CELLS * FRESA_CELL) / FRESA_CELL);
}

/* The first row whose top edge is at y or below it. */
static inline int fresa_row_from(int y) {
    return y < 0 ? 0 : (int)((unsigned)(y + FRESA_CELL - 1) / FRESA_CELL);
}

static inline int fresa_column_at(const FresaTerrain *terrain, int x) {
    return (int)((unsigned)fresa_clamp(x, 0, terrain->width - 1) / FRESA_CELL);
}

/* The columns from the one that holds `left` to the one that holds `right`. */
static inline uint64_t fresa_columns_between(const FresaTerrain *terrain, int left, int right) {
    return (bit(fresa_column_at(terrain, right)) << 1) - bit(fresa_column_at(terrain, left));
}

/* The columns of a box that is centred on x. */
static inline uint64_t fresa_columns_of(const FresaTerrain *terrain, int x, int half_width) {
    return fresa_columns_between(terrain, x - half_width, x + half_width - 1);
}

/* The columns in which a box that is centred on y would overlap a block. */
static inline uint64_t fresa_blocks_level_with(const FresaTerrain *terrain, int y,
                                               int half_height) {
    return terrain->blocks[fresa_row_at(y - half_height)] |
           terrain->blocks[fresa_row_at(y + half_height - 1)];
}

static inline bool fresa_in_block(const FresaTerrain *terrain, int x, int y, int half_width,
                                  int half_height) {
    return terrain->has_blocks && (fresa_blocks_level_with(terrain, y, half_height) &
                                   fresa_columns_of(terrain, x, half_width));
}

/* The platform on the top edge of `row` that is under any of a body at x, or FRESA_IN_AIR. */
static inline int fresa_platform_under(const FresaTerrain *terrain, int x, int row) {
    uint64_t footing = terrain->footing[row];
    if (!footing) return FRESA_IN_AIR;
    uint64_t under = footing & fresa_columns_of(terrain, x, FRESA_HALF_WIDTH);
    if (!under) return FRESA_IN_AIR;
    uint64_t left_ends = footing & ~(footing << 1), so_far = under ^ (under - 1);
    return terrain->first_platform[row] + bits_count(left_ends & so_far) - 1;
}

/* The least and the greatest x at which the player stands on a platform. */
static inline int fresa_leftmost_stand(const FresaPlatform *platform) {
    return platform->left + (platform->ends[0] ? FRESA_HALF_WIDTH : 1 - FRESA_HALF_WIDTH);
}

static inline int fresa_rightmost_stand(const FresaPlatform *platform) {
    return platform->right - (platform->ends[1] ? FRESA_HALF_WIDTH : 1 - FRESA_HALF_WIDTH);
}
