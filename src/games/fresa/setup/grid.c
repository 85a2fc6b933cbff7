/* Reads a level's grid from text, a row a line.
 *
 * `#` starts a comment, but it is also how many people draw a wall. A room that silently lost its
 * walls would give wrong figures, so a comment that looks like cells is always spoken of. */
#include <ctype.h>

#include "games/fresa/setup/level.h"
#include "input/scalar.h"

#define CELLS ".=XFBPxfbp"
#define HASH_ADVICE "# starts a comment, so it draws no wall. For a solid block, draw X"

typedef struct GridReader {
    FresaLevel *level;
    int errors_before;
    Place last_row, first_extra_row;
    bool has_drawn_hash; /* some comment looks like cells */
    Place drawn_hash;    /* the first that does */
    bool has_cut_row;    /* one has cut a row short, which has been reported */
    Errors *errors;
} GridReader;

static Place moved_right(Place place, int columns) {
    if (place.column) place.column += columns;
    return place;
}

static bool check_cells(const char *cells, int length, Place place, Errors *errors) {
    int good = (int)strspn(cells, CELLS);
    if (good >= length) return true;
    unsigned char cell = (unsigned char)cells[good];
    char shown[] = {'`', (char)cell, '`', 0};
    errors_at(errors, moved_right(place, good),
              "%s is no cell of a level: use . for nothing, = for a platform, X for a block, F for "
              "a Fresa, B for one with the ball or P for the player",
              cell < 128 && isgraph(cell) ? shown
              : cell == ' '               ? "a space"
                                          : "this character");
    return false;
}

/* Whether a line opens with one word of cells and `#`, which is long enough to be a row. */
static bool has_drawn_hash(const char *line) {
    size_t length = strspn(line, CELLS "#");
    return length >= FRESA_FEWEST_CELLS && strcspn(line, "#") < length &&
           (!line[length] || isspace((unsigned char)line[length]));
}

/* The first row says how wide the level is. */
static bool check_length(GridReader *reader, const char *cells, int length, Place place) {
    int columns = reader->level->columns;
    bool is_allowed = length >= FRESA_FEWEST_CELLS && length <= FRESA_MOST_CELLS;
    if (columns ? length == columns : is_allowed) return true;
    reader->has_cut_row |= has_drawn_hash(cells);
    if (has_drawn_hash(cells))
        errors_at(reader->errors, moved_right(place, length), "this row ends early: " HASH_ADVICE);
    else if (columns)
        errors_at(reader->errors, place, "this level's first row has %d cells, and this one has %d",
                  columns, length);
    else
        errors_at(reader->errors, place, "a level's row has %d to %d cells, and this one has %d",
                  FRESA_FEWEST_CELLS, FRESA_MOST_CELLS, length);
    return false;
}

/* Blank lines, the blanks around a row and comments do not count. */
static void read_line(GridReader *reader, const char *line, Place place) {
    FresaLevel *level = reader->level;
    int indent = (int)strspn(line, " \t");
    line += indent;
    place = moved_right(place, indent);
    int length = (int)strcspn(line, "#\n");
    if (!reader->has_drawn_hash && line[length] == '#' && has_drawn_hash(line)) {
        reader->has_drawn_hash = true;
        reader->drawn_hash = moved_right(place, length);
    }
    while (length && isspace((unsigned char)line[length - 1])) length--;
    if (!length) return;
    int row = level->rows++;
    reader->last_row = place;
    if (row == FRESA_MOST_CELLS) reader->first_extra_row = place;
    if (row >= FRESA_MOST_CELLS || !check_cells(line, length, place, reader->errors) ||
        !check_length(reader, line, length, place))
        return;
    level->columns = length;
    level->row_places[row] = place;
    for (int column = 0; column < length; column++)
        level->grid[row][column] = (char)toupper((unsigned char)line[column]);
}

static bool finish(const GridReader *reader) {
    int rows = reader->level->rows;
    if (rows < FRESA_FEWEST_CELLS || rows > FRESA_MOST_CELLS)
        errors_at(reader->errors,
                  rows > FRESA_MOST_CELLS ? reader->first_extra_row : reader->last_row,
                  "a level has %d to %d rows, and this one has %d", FRESA_FEWEST_CELLS,
                  FRESA_MOST_CELLS, rows);
    bool is_read = reader->errors->count == reader->errors_before;
    if (reader->has_drawn_hash && !reader->has_cut_row)
        (is_read ? errors_warn : errors_at)(reader->errors, reader->drawn_hash, HASH_ADVICE);
    return is_read;
}

bool fresa_parse_grid(FresaLevel *level, const char *text, Place place, Errors *errors) {
    GridReader reader = {level, errors->count, .last_row = place, .errors = errors};
    while (*text) {
        read_line(&reader, text, place);
        text += strcspn(text, "\n");
        if (*text) text++;
        if (place.line) place.line++;
    }
    return finish(&reader);
}

bool fresa_parse_rows(FresaLevel *level, const Tree *rows, Errors *errors) {
    GridReader reader = {level, errors->count, .last_row = rows->place, .errors = errors};
    for (int i = 0; i < rows->count; i++) {
        const Tree *row = rows->entries[i].value;
        const char *text;
        if (scalar_text(row, "a level's row", &text, errors))
            read_line(&reader, text, moved_right(row->place, row->quoted));
    }
    return finish(&reader);
}
