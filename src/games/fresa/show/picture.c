/* The still room, in pixels: a spot for each tile, a stroke for each platform and wall, and as
 * fixtures the lanes, the blocks, the start and the places where Fresas appear. */
#include "games/fresa/play/columns.h"

enum { TILE = FRESA_CELL / FRESA_PX };

static char *add_number(char *end, char letter, int number) {
    *end++ = letter;
    if (number >= 10) *end++ = (char)('0' + number / 10);
    *end++ = (char)('0' + number % 10);
    return end;
}

/* Named by row and column as a level file counts them, from 1: r22c3. A search makes thousands of
 * pictures, so the names are not printed one by one. */
static const Spot *tiles_of(const FresaLevel *level, Arena *arena) {
    int count = level->rows * level->columns;
    Spot *tiles = ARENA_NEW(arena, Spot, count);
    char *name = ARENA_NEW(arena, char, count * sizeof "r64c64");
    for (int i = 0; i < count; i++) {
        int row = i / level->columns, column = i % level->columns;
        tiles[i] = (Spot){{name}, SPOT_TILE, column * TILE, row * TILE, TILE, TILE};
        name = add_number(add_number(name, 'r', row + 1), 'c', column + 1) + 1;
    }
    return tiles;
}

static const Stroke *strokes_of(const FresaTerrain *terrain, Arena *arena) {
    int width = terrain->width / FRESA_PX, height = terrain->height / FRESA_PX;
    Stroke *strokes = ARENA_NEW(arena, Stroke, terrain->platform_count + 2), *next = strokes;
    for (int i = 0; i < terrain->platform_count; i++) {
        const FresaPlatform *platform = &terrain->platforms[i];
        int y = platform->y / FRESA_PX;
        *next++ = (Stroke){platform->left / FRESA_PX, y, platform->right / FRESA_PX, y, true};
    }
    *next++ = (Stroke){0, 0, 0, height, true};
    *next = (Stroke){width, 0, width, height, true};
    return strokes;
}

/* By the cells that its Fresas walk in: r21c1-7. */
static const char *patrol_name(const FresaPlatform *platform, Arena *arena) {
    return arena_format(arena, "r%dc%d-%d", platform->y / FRESA_CELL,
                        platform->left / FRESA_CELL + 1, platform->right / FRESA_CELL);
}

/* From the middle of one patrol to the middle of the other; or along the one. */
static Fixture lane_between(const FresaPlatform *from, const FresaPlatform *to, const char *name) {
    int inset = (from->right - from->left) / 6;
    int from_x = from == to ? from->left + inset : (from->left + from->right) / 2;
    int to_x = from == to ? from->right - inset : (to->left + to->right) / 2;
    return (Fixture){{name},
                     FIXTURE_LANE,
                     from_x / FRESA_PX,
                     (from->y - FRESA_HALF_HEIGHT) / FRESA_PX,
                     (to_x - from_x) / FRESA_PX,
                     (to->y - from->y) / FRESA_PX,
                     FRESA_TEAM_BALL};
}

static Fixture *add_lanes(Fixture *next, const FresaPlan *plan, Arena *arena) {
    const FresaPlatform *platforms = plan->level.terrain.platforms;
    const char *names[FRESA_MOST];
    for (int later = 0; later < plan->manned_count; later++) {
        names[later] = patrol_name(&platforms[plan->manned[later]], arena);
        for (int i = 0; i <= later; i++)
            *next++ = lane_between(
                &platforms[plan->manned[i]], &platforms[plan->manned[later]],
                i == later ? names[i] : arena_format(arena, "%s ↔ %s", names[i], names[later]));
    }
    return next;
}

/* One for each run of blocks in a row. */
static Fixture *add_blocks(Fixture *next, const FresaTerrain *terrain) {
    for (int row = 0; row < terrain->rows; row++) {
        uint64_t blocks = terrain->blocks[row], right_ends = blocks & ~(blocks >> 1);
        FOR_EACH_BIT (first, blocks & ~(blocks << 1)) {
            int left = (int)first, cells = bits_first(right_ends >> left) + 1;
            *next++ = (Fixture){{"block", "Block", "Bloque"},
                                FIXTURE_BLOCK,
                                left * TILE,
                                row * TILE,
                                cells * TILE,
                                TILE,
                                NO_TEAM};
        }
    }
    return next;
}

static Fixture place(Name name, int left, int right, int feet, int team) {
    return (Fixture){
        name, FIXTURE_PLACE, left / FRESA_PX, feet / FRESA_PX - TILE, (right - left) / FRESA_PX,
        TILE, team};
}

static Fixture *add_places(Fixture *next, const FresaPlan *plan) {
    static const Name start = {"start", "The player's start", "Salida del jugador"};
    static const Name spawn = {"spawn", "A Fresa starts here", "Aquí empieza una Fresa"};
    static const Name dealt = {"dealt", "Fresas start along here", "Por aquí empiezan las Fresas"};
    const FresaLevel *level = &plan->level;
    const FresaPlatform *platforms = level->terrain.platforms;
    for (int i = 0; plan->dealt && i < plan->manned_count; i++) {
        const FresaPlatform *ground = &platforms[plan->manned[i]];
        *next++ = place(dealt, ground->left, ground->right, ground->y, FRESA_TEAM_FRESAS);
    }
    for (int i = 0; plan->manned_count && !plan->dealt && i < level->spawn_count; i++) {
        int x = level->spawns[i].x;
        *next++ = place(spawn, x - FRESA_HALF_WIDTH, x + FRESA_HALF_WIDTH,
                        platforms[level->spawns[i].platform].y, FRESA_TEAM_FRESAS);
    }
    if (plan->has_player)
        *next++ = place(start, level->start_x - FRESA_HALF_WIDTH, level->start_x + FRESA_HALF_WIDTH,
                        level->start_y, FRESA_TEAM_PLAYER);
    return next;
}

Picture fresa_picture(const FresaPlan *plan, Arena *arena) {
    const FresaTerrain *terrain = &plan->level.terrain;
    int most = fresa_lane(0, plan->manned_count) + FRESA_MOST + 1;
    for (int row = 0; row < terrain->rows; row++)
        most += bits_count(terrain->blocks[row] & ~(terrain->blocks[row] << 1));
    Fixture *fixtures = ARENA_NEW(arena, Fixture, most);
    Fixture *end = add_places(add_blocks(add_lanes(fixtures, plan, arena), terrain), plan);
    return (Picture){.width = terrain->width / FRESA_PX,
                     .height = terrain->height / FRESA_PX,
                     .spots = tiles_of(&plan->level, arena),
                     .spot_count = terrain->rows * terrain->columns,
                     .strokes = strokes_of(terrain, arena),
                     .stroke_count = terrain->platform_count + 2,
                     .fixtures = fixtures,
                     .fixture_count = (int)(end - fixtures)};
}
