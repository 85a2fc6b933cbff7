/* Reads a level's grid, and finds its platforms, Fresas and player. */
#include <ctype.h>
#include <string.h>

#include "games/fresa/setup/level.h"
#include "input/scalar.h"

enum { USUAL_START_X = 20 * FRESA_PX };

typedef struct GridReader {
    FresaLevel *level;
    int rows;
    Place first_extra_row, last_row;
    Errors *errors;
} GridReader;

static Place moved_right(Place place, int columns) {
    if (place.column) place.column += columns;
    return place;
}

static bool check_cells(const char *cells, int length, Place place, Errors *errors) {
    for (int i = 0; i < length; i++) {
        unsigned char cell = (unsigned char)cells[i];
        if (strchr(".=FBPfbp", cell)) continue;
        char shown[] = {'`', (char)cell, '`', 0};
        errors_at(errors, moved_right(place, i),
                  "%s is no cell of a level: use . for nothing, = for a platform, F for a Fresa, B "
                  "for one with the ball or P for the player",
                  cell < 128 && isgraph(cell) ? shown
                  : cell == ' '               ? "a space"
                                              : "this character");
        return false;
    }
    if (length == FRESA_COLUMNS) return true;
    errors_at(errors, place, "a level's row has %d cells, and this one has %d", FRESA_COLUMNS,
              length);
    return false;
}

/* Blank lines, the blanks around a row and `#` comments do not count. */
static void read_line(GridReader *reader, const char *line, Place place) {
    int indent = (int)strspn(line, " \t"), end = (int)strcspn(line, "#\n");
    while (end > indent && isspace((unsigned char)line[end - 1])) end--;
    if (end <= indent) return;
    int row = reader->rows++;
    place = reader->last_row = moved_right(place, indent);
    if (row == FRESA_ROWS) reader->first_extra_row = place;
    if (!check_cells(line + indent, end - indent, place, reader->errors)) return;
    if (row >= FRESA_ROWS) return;
    reader->level->row_places[row] = place;
    for (int column = 0; column < FRESA_COLUMNS; column++)
        reader->level->grid[row][column] = (char)toupper((unsigned char)line[indent + column]);
}

static void find_platforms(FresaLevel *level) {
    FresaTerrain *terrain = &level->terrain;
    memset(terrain->at_cell, FRESA_IN_AIR, sizeof terrain->at_cell);
    for (int row = FRESA_ROWS; row >= 0; row--)
        for (int column = 0; column < FRESA_COLUMNS; column++) {
            if (row < FRESA_ROWS && level->grid[row][column] != '=') continue;
            if (column == 0 || terrain->at_cell[row][column - 1] == FRESA_IN_AIR)
                terrain->platforms[terrain->platform_count++] =
                    (FresaPlatform){.left = column * FRESA_CELL, .y = row * FRESA_CELL};
            terrain->platforms[terrain->platform_count - 1].right = (column + 1) * FRESA_CELL;
            terrain->at_cell[row][column] = terrain->platform_count - 1;
        }
}

static void place_body(FresaLevel *level, int row, int column, int *players, Errors *errors) {
    char cell = level->grid[row][column];
    Place place = moved_right(level->row_places[row], column);
    int x = column * FRESA_CELL + FRESA_CELL / 2;
    int platform = level->terrain.at_cell[row + 1][column];
    if (platform == FRESA_IN_AIR) {
        errors_at(errors, place,
                  "this %c stands on nothing: put = under it, or move it to the last row", cell);
    } else if (cell == 'P') {
        if (++*players > 1) errors_at(errors, place, "a level has one P, and this is another");
        level->start_x = x;
        level->start_platform = platform;
    } else if (level->spawn_count == FRESA_MOST) {
        errors_at(errors, place, "too many Fresas: the limit is %d", FRESA_MOST);
    } else {
        level->spawns[level->spawn_count++] = (FresaSpawn){x, platform, cell == 'B', place};
    }
}

static bool finish(GridReader *reader, int errors_before) {
    FresaLevel *level = reader->level;
    if (reader->rows != FRESA_ROWS)
        errors_at(reader->errors,
                  reader->rows > FRESA_ROWS ? reader->first_extra_row : reader->last_row,
                  "a level has %d rows, and this one has %d", FRESA_ROWS, reader->rows);
    if (reader->errors->count > errors_before) return false;
    find_platforms(level);
    level->start_x = USUAL_START_X;
    level->start_platform = FRESA_FLOOR;
    int players = 0;
    for (int row = 0; row < FRESA_ROWS; row++)
        for (int column = 0; column < FRESA_COLUMNS; column++)
            if (level->grid[row][column] != '.' && level->grid[row][column] != '=')
                place_body(level, row, column, &players, reader->errors);
    return reader->errors->count == errors_before;
}

bool fresa_parse_grid(FresaLevel *level, const char *text, Place place, Errors *errors) {
    GridReader reader = {.level = level, .last_row = place, .errors = errors};
    int before = errors->count;
    while (*text) {
        read_line(&reader, text, place);
        text += strcspn(text, "\n");
        if (*text) text++;
        if (place.line) place.line++;
    }
    return finish(&reader, before);
}

bool fresa_parse_rows(FresaLevel *level, const Tree *rows, Errors *errors) {
    GridReader reader = {.level = level, .last_row = rows->place, .errors = errors};
    int before = errors->count;
    for (int i = 0; i < rows->count; i++) {
        const Tree *row = rows->entries[i].value;
        const char *text;
        if (scalar_text(row, "a level's row", &text, errors))
            read_line(&reader, text, moved_right(row->place, row->quoted));
    }
    return finish(&reader, before);
}
