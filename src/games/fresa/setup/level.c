/* Finds the grid that `level` asks for: a shipped one, a file, or one written in place. */
#include "games/fresa/setup/level.h"

#include "input/names.h"
#include "input/parse.h"
#include "input/scalar.h"

static const char classic[] = {
#include "src/games/fresa/data/classic.txt.inc"
};
static const char corridor[] = {
#include "src/games/fresa/data/corridor.txt.inc"
};
static const char tower[] = {
#include "src/games/fresa/data/tower.txt.inc"
};
static const char crossfire[] = {
#include "src/games/fresa/data/crossfire.txt.inc"
};
static const char bunker[] = {
#include "src/games/fresa/data/bunker.txt.inc"
};
static const char chimney[] = {
#include "src/games/fresa/data/chimney.txt.inc"
};
static const char warren[] = {
#include "src/games/fresa/data/warren.txt.inc"
};
static const char gallery[] = {
#include "src/games/fresa/data/gallery.txt.inc"
};

static const char *const shipped_grids[] = {classic, corridor, tower,  crossfire,
                                            bunker,  chimney,  warren, gallery};

static const Name shipped_names[] = {
    {"classic", "Classic", "Clásico"},  {"corridor", "Corridor", "Pasillo"},
    {"tower", "Tower", "Torre"},        {"crossfire", "Crossfire", "Fuego cruzado"},
    {"bunker", "Bunker", "Búnker"},     {"chimney", "Chimney", "Chimenea"},
    {"warren", "Warren", "Madriguera"}, {"gallery", "Gallery", "Galería"},
};

static const Phrase shipped_help[] = {
    {"Six platforms on four storeys; the Fresas are dealt at random",
     "Seis plataformas en cuatro pisos; las Fresas se reparten al azar"},
    {"One long walkway shared with every Fresa, where passes fly level",
     "Una pasarela larga con todas las Fresas, donde los pases van rasos"},
    {"A climb past four Fresas, one above another, where passes fall steeply",
     "Una subida con cuatro Fresas, una sobre otra, donde los pases caen en picado"},
    {"Fresas on ledges at both walls, passing across the stairs between them",
     "Fresas en repisas a ambos lados, que se pasan la pelota sobre la escalera central"},
    {"A walled keep in the middle of the room, which passes cross and shots do not",
     "Un fortín en mitad de la sala, que los pases atraviesan y los disparos no"},
    {"A tall, narrow climb between ledges of rock",
     "Una subida alta y estrecha entre salientes de roca"},
    {"Low tunnels that wind down from a start at the top",
     "Túneles bajos que bajan en zigzag desde una salida en lo alto"},
    {"A wide hall of pits and pillars, with long passes",
     "Una nave ancha con fosos y pilares, y pases largos"},
};

int fresa_entries(Arena *arena, const Entry **entries) {
    Entry *list = ARENA_NEW(arena, Entry, COUNT_OF(shipped_names));
    for (int i = 0; i < COUNT_OF(shipped_names); i++)
        list[i] = (Entry){"levels", shipped_names[i], shipped_help[i]};
    *entries = list;
    return COUNT_OF(shipped_names);
}

static bool read_shipped(FresaLevel *level, int index, Errors *errors) {
    level->name = shipped_names[index].id;
    bool read = fresa_parse_grid(level, shipped_grids[index], NOWHERE, errors);
    for (int row = 0; row < level->rows; row++)
        level->row_places[row] = (Place){level->place.file, level->place.line};
    return read;
}

/* No cell is `<` or `{`, which open the two forms of a Tiled map. */
static bool is_tiled(const char *text) {
    text += strspn(text, " \t\n");
    return *text == '<' || *text == '{';
}

/* A shipped level's name wins. Any other plain word is a file only if there is such a file. */
static bool read_named(FresaLevel *level, const Tree *node, Arena *arena, Errors *errors) {
    const Names names = TABLE_OF(shipped_names);
    const char *path = input_path(node, arena);
    bool is_path = strpbrk(node->text, "./\\") != NULL;
    if (!is_path && (names_match(names, node->text) >= 0 || !input_exists(path))) {
        int index = names_read(names, node, "level", errors);
        return index >= 0 && read_shipped(level, index, errors);
    }
    const char *slash = strrchr(node->text, '/');
    level->name = slash ? slash + 1 : node->text;
    const char *text = input_read_text(path, node->place, arena, errors);
    if (!text) return false;
    return is_tiled(text) ? fresa_parse_tiled(level, text, path, arena, errors)
                          : fresa_parse_grid(level, text, (Place){path, 1, 1}, errors);
}

static bool read_drawn(FresaLevel *level, const Tree *grid, Errors *errors) {
    if (grid->kind == TREE_LIST) return fresa_parse_rows(level, grid, errors);
    /* A block of text starts on the line after its `|`, at a depth that the tree does not keep. */
    Place first_row = {grid->place.file, grid->place.line ? grid->place.line + 1 : 0, 0};
    const char *text;
    return scalar_text(grid, "a level's grid", &text, errors) &&
           fresa_parse_grid(level, text, first_row, errors);
}

static bool read_with_name(FresaLevel *level, const Tree *map, Errors *errors) {
    enum { NAME, GRID };
    static const Name keys[] = {{"name"}, {"grid"}};
    const Tree *found[COUNT_OF(keys)];
    if (!names_read_keys((Names)TABLE_OF(keys), map, "a level", found, errors)) return false;
    if (found[NAME] && !scalar_text(found[NAME], "a level's name", &level->name, errors))
        return false;
    if (found[GRID]) return read_drawn(level, found[GRID], errors);
    errors_at(errors, map->place, "this level has no `grid`");
    return false;
}

static bool read_grid(FresaLevel *level, const Tree *node, Arena *arena, Errors *errors) {
    if (!node || node->kind == TREE_NULL) return read_shipped(level, 0, errors);
    if (node->kind == TREE_MAP) return read_with_name(level, node, errors);
    if (node->kind == TREE_LIST || strchr(node->text, '\n')) return read_drawn(level, node, errors);
    return read_named(level, node, arena, errors);
}

bool fresa_read_level(FresaLevel *level, const Tree *node, Arena *arena, Errors *errors) {
    *level = (FresaLevel){.name = "unnamed", .place = node ? node->place : NOWHERE};
    return read_grid(level, node, arena, errors) && fresa_survey_level(level, arena, errors);
}

Tree *fresa_write_level(const FresaLevel *level, Arena *arena) {
    Tree *map = tree_map(arena);
    tree_put(arena, map, "name", tree_text(arena, level->name));
    Tree *grid = tree_put(arena, map, "grid", tree_list(arena));
    for (int row = 0; row < level->rows; row++)
        tree_append(arena, grid, tree_text(arena, level->grid[row]));
    return map;
}
