/* Works out what a level's grid draws: its blocks and platforms, its Fresas and the start. */
#include "games/fresa/setup/level.h"

enum {
    USUAL_START_X = 20 * FRESA_PX,
    SHORTEST_MEANT_WALL = 3, /* cells of `=`, one on another */
};

static Place place_of_cell(const FresaLevel *level, int row, int column) {
    Place place = level->row_places[row];
    if (place.column) place.column += column;
    return place;
}

static uint64_t cells_of(const FresaLevel *level, int row, char cell) {
    uint64_t cells = 0;
    for (int column = 0; column < level->columns; column++)
        cells |= (uint64_t)(level->grid[row][column] == cell) << column;
    return cells;
}

static FresaEnd end_at(const FresaTerrain *terrain, int row, int column) {
    if (column < 0 || column == terrain->columns) return FRESA_END_WALL;
    return bits_has(terrain->blocks[fresa_max(row - 1, 0)], column) ? FRESA_END_BLOCK
                                                                    : FRESA_END_OPEN;
}

static void list_platforms(FresaTerrain *terrain, Arena *arena) {
    int count = 0;
    for (int row = terrain->rows; row >= 0; row--) {
        terrain->first_platform[row] = count;
        count += bits_count(terrain->footing[row] & ~(terrain->footing[row] << 1));
    }
    FresaPlatform *platform = ARENA_NEW(arena, FresaPlatform, count);
    terrain->platforms = platform;
    terrain->platform_count = count;
    for (int row = terrain->rows; row >= 0; row--) {
        uint64_t footing = terrain->footing[row], right_ends = footing & ~(footing >> 1);
        FOR_EACH_BIT (first, footing & ~(footing << 1)) {
            int left = (int)first, right = bits_first(right_ends >> left << left) + 1;
            *platform++ =
                (FresaPlatform){left * FRESA_CELL,
                                right * FRESA_CELL,
                                row * FRESA_CELL,
                                {end_at(terrain, row, left - 1), end_at(terrain, row, right)}};
        }
    }
}

/* Nothing can be stood on that has a block on it. Those of the top row rise without end. */
static void find_terrain(FresaLevel *level, Arena *arena) {
    FresaTerrain *terrain = &level->terrain;
    *terrain = (FresaTerrain){level->rows, level->columns, level->columns * FRESA_CELL,
                              level->rows * FRESA_CELL};
    for (int row = 0; row < level->rows; row++) {
        terrain->blocks[row] = cells_of(level, row, 'X');
        terrain->has_blocks |= terrain->blocks[row] != 0;
        terrain->footing[row] = (terrain->blocks[row] | cells_of(level, row, '=')) &
                                ~terrain->blocks[fresa_max(row - 1, 0)];
    }
    terrain->footing[level->rows] = bits_below(level->columns) & ~terrain->blocks[level->rows - 1];
    list_platforms(terrain, arena);
}

int fresa_platform_below(const FresaTerrain *terrain, int x, int y) {
    int platform = FRESA_IN_AIR;
    for (int row = fresa_row_from(y); row <= terrain->rows && platform == FRESA_IN_AIR; row++)
        platform = fresa_platform_under(terrain, x, row);
    return platform;
}

/* On the floor at x 20; or, if a block is there, in the first free cell of the lowest platform. */
static void choose_start(FresaLevel *level) {
    const FresaPlatform *lowest = &level->terrain.platforms[0];
    bool is_free =
        lowest->y == level->terrain.height && !lowest->left && lowest->right > FRESA_CELL;
    level->start_x = is_free ? USUAL_START_X : lowest->left + FRESA_CELL / 2;
    level->start_y = lowest->y;
}

static void place_body(FresaLevel *level, int row, int column, int *players, Errors *errors) {
    char cell = level->grid[row][column];
    Place place = place_of_cell(level, row, column);
    int x = column * FRESA_CELL + FRESA_CELL / 2, y = (row + 1) * FRESA_CELL;
    if (cell == 'P') {
        if (++*players > 1) errors_at(errors, place, "a level has one P, and this is another");
        level->start_x = x;
        level->start_y = y;
    } else if (level->spawn_count == FRESA_MOST) {
        errors_at(errors, place, "too many Fresas: the limit is %d", FRESA_MOST);
    } else {
        int platform = fresa_platform_below(&level->terrain, x, y);
        level->spawns[level->spawn_count++] =
            (FresaSpawn){row, column, x, platform, cell == 'B', place};
    }
}

static void warn_of_platforms_meant_as_a_wall(const FresaLevel *level, Errors *errors) {
    for (int row = 0; row + SHORTEST_MEANT_WALL <= level->rows; row++) {
        uint64_t stacked = UINT64_MAX;
        for (int i = 0; i < SHORTEST_MEANT_WALL && stacked; i++)
            stacked &= cells_of(level, row + i, '=');
        if (!stacked) continue;
        errors_warn(errors, place_of_cell(level, row, bits_first(stacked)),
                    "the column of = from row %d, column %d is no wall: a platform holds only from "
                    "above, and everything passes through it. For a solid block, draw X",
                    row + 1, bits_first(stacked) + 1);
        return;
    }
}

bool fresa_survey_level(FresaLevel *level, Arena *arena, Errors *errors) {
    int before = errors->count, players = 0;
    find_terrain(level, arena);
    if (!level->terrain.platform_count) {
        errors_at(errors, level->row_places[0], "this level is all blocks, with nowhere to stand");
        return false;
    }
    choose_start(level);
    for (int row = 0; row < level->rows; row++)
        for (int column = 0; column < level->columns; column++)
            if (strchr("FBP", level->grid[row][column]))
                place_body(level, row, column, &players, errors);
    level->home = fresa_platform_below(&level->terrain, level->start_x, level->start_y);
    warn_of_platforms_meant_as_a_wall(level, errors);
    return errors->count == before;
}
