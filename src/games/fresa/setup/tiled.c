/* Draws a map from the Tiled editor into a level's grid, a tile to a cell.
 *
 * A tile means what its class says, or else what its layer is called. An object means what its
 * class or name says, and stands in the cell that holds its middle. Whatever might have been meant
 * for play and cannot be placed is reported, as a room that lost it would give wrong figures. */
#include "games/fresa/setup/tiled.h"

#include <ctype.h>

#include "games/fresa/setup/level.h"
#include "input/names.h"
#include "input/parse.h"
#include "input/scalar.h"

enum { NO_MEANING = -1, SOLID, PLATFORM, IGNORED, PLAYER, FRESA, BALL };
static const char cells[] = "X=.PFB";
static const Name meanings[] = {
    {"solid", "solid", "sólido", "solids|block|blocks|sólidos|bloque|bloques"},
    {"platform", "platform", "plataforma", "platforms|plataformas"},
    {"ignore", "ignore", "ignorar"},
    {"player", "player", "jugador"},
    {"fresa"},
    {"ball", "ball", "pelota"},
};

enum { TILE_NUMBER_BITS = 0x0fffffff }; /* the bits above say how a tile is flipped */

typedef struct Tileset {
    int first; /* the number that its tile 0 has in the map */
    const Tree *tree;
} Tileset;

typedef struct Tilesets {
    Tileset *items;
    int count;
} Tilesets;

/* In hundredths of the map's own pixels. */
typedef struct Point {
    int64_t x, y;
} Point;

typedef struct Drawing {
    FresaLevel *level;
    Tilesets tilesets;
    Point tile;
    Arena *arena;
    Errors *errors;
} Drawing;

/* What a layer has, or takes from the groups that it is in. */
typedef struct Setting {
    int meaning;
    Point offset;
} Setting;

/* A list under a key; or an empty one. */
static const Tree *list_of(const Tree *map, const char *key) {
    static const Tree none = {TREE_LIST};
    const Tree *list = tree_get(map, key);
    return list && list->kind == TREE_LIST ? list : &none;
}

/* A number in hundredths; 0 if it is missing. Tiled writes any number of decimals, and an exponent
 * for the rounding errors near zero. */
static int64_t number_of(const Drawing *drawing, const Tree *map, const char *key) {
    enum { LARGEST = 10000000 };
    const char *text = fresa_tiled_text(map, key);
    char *rest;
    int64_t whole = strtoll(text, &rest, 10), part = 0;
    rest += *rest == '.';
    for (int unit = 10; isdigit((unsigned char)*rest); unit /= 10) part += (*rest++ - '0') * unit;
    if (rest[0] == 'e' && rest[1] == '-') return 0;
    if (!*rest && whole > -LARGEST && whole < LARGEST)
        return 100 * whole + (*text == '-' ? -part : part);
    errors_at(drawing->errors, tree_get(map, key)->place, "`%s` must be a number of pixels", key);
    return 0;
}

static int meaning_of(const char *word) {
    return *word ? names_match((Names)TABLE_OF(meanings), word) : NO_MEANING;
}

static int either(int meaning, int otherwise) {
    return meaning == NO_MEANING ? otherwise : meaning;
}

/* Tiled 1.9 wrote `class`, and other versions write `type`. */
static int class_of(const Tree *thing) {
    return either(meaning_of(fresa_tiled_text(thing, "class")),
                  meaning_of(fresa_tiled_text(thing, "type")));
}

static int class_or_name_of(const Tree *thing) {
    return either(class_of(thing), meaning_of(fresa_tiled_text(thing, "name")));
}

/* The file that a key names. Null if there is no such key, or after an error. */
static const Tree *file_under(const Drawing *drawing, const Tree *map, const char *key) {
    if (!*fresa_tiled_text(map, key)) return NULL;
    const Tree *name = tree_get(map, key);
    const char *path = input_path(name, drawing->arena);
    const char *text = input_read_text(path, name->place, drawing->arena, drawing->errors);
    return text ? fresa_parse_tiled_file(text, path, drawing->arena, drawing->errors) : NULL;
}

static Tileset read_tileset(const Drawing *drawing, const Tree *tileset) {
    const Tree *own_file = file_under(drawing, tileset, "source");
    return (Tileset){(int)(number_of(drawing, tileset, "firstgid") / 100),
                     own_file ? own_file : tileset};
}

static const Tileset *tileset_of(Tilesets tilesets, int tile) {
    const Tileset *found = NULL;
    for (const Tileset *set = tilesets.items; set < tilesets.items + tilesets.count; set++)
        if (set->first <= tile && (!found || set->first > found->first)) found = set;
    return found;
}

static int class_of_tile(const Tileset *tileset, int tile) {
    const Tree *tiles = list_of(tileset ? tileset->tree : NULL, "tiles");
    for (int i = 0; tileset && i < tiles->count; i++)
        if (strtoll(fresa_tiled_text(tiles->entries[i].value, "id"), NULL, 10) ==
            tile - tileset->first)
            return class_of(tiles->entries[i].value);
    return NO_MEANING;
}

/* A block covers a platform. A body must have its cell to itself. */
static void draw_cell(const Drawing *drawing, int64_t row, int64_t column, int meaning,
                      Place place) {
    FresaLevel *level = drawing->level;
    if (meaning == IGNORED) return;
    if (row < 0 || row >= level->rows || column < 0 || column >= level->columns) {
        errors_at(drawing->errors, place, "this %s is outside the map", meanings[meaning].id);
        return;
    }
    char *cell = &level->grid[row][column];
    int old = (int)(strchr(cells, *cell) - cells);
    if (old == IGNORED || (old < IGNORED && meaning < IGNORED))
        *cell = cells[fresa_min(old == IGNORED ? meaning : old, meaning)];
    else
        errors_at(drawing->errors, place,
                  "the cell in row %d, column %d holds both a %s and a %s: a body needs an empty "
                  "cell, such as the one above what it stands on",
                  (int)row + 1, (int)column + 1, meanings[old].id, meanings[meaning].id);
}

/* The cell that holds a length, counting down below zero too. */
static int64_t cell_at(int64_t length, int64_t tile) {
    return (length < 0 ? length - tile + 1 : length) / tile;
}

static void draw_tiles(const Drawing *drawing, const Tree *layer, Setting setting) {
    int columns = drawing->level->columns, count = drawing->level->rows * columns,
        before = drawing->errors->count;
    int64_t down = cell_at(setting.offset.y + drawing->tile.y / 2, drawing->tile.y);
    int64_t across = cell_at(setting.offset.x + drawing->tile.x / 2, drawing->tile.x);
    const uint32_t *tiles = fresa_tiles_of_layer(layer, count, drawing->arena, drawing->errors);
    for (int i = 0; tiles && i < count && drawing->errors->count == before; i++) {
        int tile = (int)(tiles[i] & TILE_NUMBER_BITS);
        if (!tile) continue;
        int meaning =
            either(class_of_tile(tileset_of(drawing->tilesets, tile), tile), setting.meaning);
        if (meaning != NO_MEANING)
            draw_cell(drawing, i / columns + down, i % columns + across, meaning, layer->place);
        else
            errors_at(drawing->errors, layer->place,
                      "the tile in row %d, column %d of the layer `%s` has no meaning: give the "
                      "tile the class solid, platform or ignore, or call the layer solid, "
                      "platforms or ignore",
                      i / columns + 1, i % columns + 1, fresa_tiled_text(layer, "name"));
    }
}

/* An object, with what its template says under what it says itself. */
typedef struct Object {
    const Tree *tree;
    const Tileset *tileset; /* if it is a tile */
    int tile;
} Object;

static Object read_object(const Drawing *drawing, const Tree *own) {
    const Tree *template = file_under(drawing, own, "template"),
               *base = tree_get(template, "object");
    Tilesets tilesets = drawing->tilesets;
    Tree *merged = tree_copy_top(drawing->arena, own);
    for (int i = 0; base && base->kind == TREE_MAP && i < base->count; i++)
        if (!tree_get(merged, base->entries[i].key))
            tree_add_entry(drawing->arena, merged, base->entries[i]);
    if (!tree_get(own, "gid") && tree_get(template, "tileset")) {
        tilesets = (Tilesets){ARENA_NEW(drawing->arena, Tileset, 1), 1};
        *tilesets.items = read_tileset(drawing, tree_get(template, "tileset"));
    }
    int tile = (int)(strtoll(fresa_tiled_text(merged, "gid"), NULL, 10) & TILE_NUMBER_BITS);
    return (Object){merged, tile ? tileset_of(tilesets, tile) : NULL, tile};
}

static int64_t middle_of_points(const Drawing *drawing, const Tree *points, const char *axis) {
    int64_t least = INT64_MAX, most = INT64_MIN;
    for (int i = 0; i < points->count; i++) {
        int64_t at = number_of(drawing, points->entries[i].value, axis);
        least = at < least ? at : least;
        most = at > most ? at : most;
    }
    return (least + most) / 2;
}

/* From an object's x, y to its middle. A shape hangs from its top left corner. A tile stands on its
 * bottom left one, unless its tileset says otherwise. */
static Point way_to_middle(const Drawing *drawing, const Object *object) {
    const Tree *points =
        list_of(object->tree, tree_get(object->tree, "polygon") ? "polygon" : "polyline");
    if (points->count)
        return (Point){middle_of_points(drawing, points, "x"),
                       middle_of_points(drawing, points, "y")};
    Point size = {number_of(drawing, object->tree, "width"),
                  number_of(drawing, object->tree, "height")};
    if (!object->tile) return (Point){size.x / 2, size.y / 2};
    if (!size.x || !size.y) size = drawing->tile;
    const char *anchor =
        fresa_tiled_text(object->tileset ? object->tileset->tree : NULL, "objectalignment");
    if (!*anchor || strcmp(anchor, "unspecified") == 0) anchor = "bottomleft";
    return (Point){size.x / 2 * (!!strstr(anchor, "left") - !!strstr(anchor, "right")),
                   size.y / 2 * (!!strstr(anchor, "top") - !!strstr(anchor, "bottom"))};
}

/* An object turns clockwise about its x, y. */
static Point turned(const Drawing *drawing, const Object *object, Point way) {
    enum { QUARTER = 90 * 100 };
    int64_t angle = number_of(drawing, object->tree, "rotation");
    if (angle % QUARTER && (way.x || way.y))
        errors_at(drawing->errors, object->tree->place,
                  "this object is turned, and not by right angles: set its rotation to 0");
    for (int64_t turns = (angle / QUARTER % 4 + 4) % 4; turns > 0; turns--)
        way = (Point){-way.y, way.x};
    return way;
}

static void draw_object(const Drawing *drawing, const Tree *tree, Setting setting) {
    if (!tree_expect(tree, TREE_MAP, "an object", drawing->errors)) return;
    Object object = read_object(drawing, tree);
    int meaning =
        either(either(class_or_name_of(object.tree), class_of_tile(object.tileset, object.tile)),
               setting.meaning < IGNORED ? setting.meaning : NO_MEANING);
    if (meaning == NO_MEANING) {
        errors_warn(drawing->errors, tree->place,
                    "object %s is left out: neither its class nor its name is player, fresa, ball "
                    "or ignore",
                    fresa_tiled_text(tree, "id"));
    } else if (meaning < IGNORED) {
        errors_at(drawing->errors, tree->place,
                  "object %s is a %s, which must be drawn with tiles in a tile layer",
                  fresa_tiled_text(tree, "id"), meanings[meaning].id);
    } else if (meaning > IGNORED) {
        Point way = turned(drawing, &object, way_to_middle(drawing, &object));
        int64_t x = setting.offset.x + number_of(drawing, tree, "x") + way.x;
        int64_t y = setting.offset.y + number_of(drawing, tree, "y") + way.y;
        draw_cell(drawing, cell_at(y, drawing->tile.y), cell_at(x, drawing->tile.x), meaning,
                  tree->place);
    }
}

static void draw_layers(const Drawing *drawing, const Tree *group, Setting outer, bool of_objects) {
    const Tree *layers = list_of(group, "layers");
    for (int i = 0; i < layers->count; i++) {
        const Tree *layer = layers->entries[i].value, *objects = list_of(layer, "objects");
        Setting setting = {either(class_or_name_of(layer), outer.meaning),
                           {outer.offset.x + number_of(drawing, layer, "offsetx"),
                            outer.offset.y + number_of(drawing, layer, "offsety")}};
        if (setting.meaning == IGNORED) continue;
        if (!of_objects && tree_get(layer, "data")) draw_tiles(drawing, layer, setting);
        for (int j = 0; of_objects && j < objects->count; j++)
            draw_object(drawing, objects->entries[j].value, setting);
        draw_layers(drawing, layer, setting, of_objects);
    }
}

static bool is_plain_map(const Tree *map, Errors *errors) {
    const char *orientation = fresa_tiled_text(map, "orientation"),
               *infinite = fresa_tiled_text(map, "infinite");
    if (!*orientation || !tree_get(map, "width") || !tree_get(map, "height"))
        errors_at(errors, map->place,
                  "this is no Tiled map, which would have an orientation, a width and a height");
    else if (strcmp(orientation, "orthogonal") != 0)
        errors_at(errors, map->place, "this map is %s, and a level must be orthogonal",
                  orientation);
    else if (strcmp(infinite, "1") == 0 || strcmp(infinite, "true") == 0)
        errors_at(errors, map->place,
                  "this map is infinite, and a level needs a fixed size: clear Infinite in Tiled's "
                  "Map Properties");
    else
        return true;
    return false;
}

static bool read_frame(Drawing *drawing, const Tree *map) {
    FresaLevel *level = drawing->level;
    Errors *errors = drawing->errors;
    int before = errors->count;
    scalar_int(tree_get(map, "width"), "a level's width in tiles", FRESA_FEWEST_CELLS,
               FRESA_MOST_CELLS, &level->columns, errors);
    scalar_int(tree_get(map, "height"), "a level's height in tiles", FRESA_FEWEST_CELLS,
               FRESA_MOST_CELLS, &level->rows, errors);
    drawing->tile =
        (Point){number_of(drawing, map, "tilewidth"), number_of(drawing, map, "tileheight")};
    if (drawing->tile.x <= 0 || drawing->tile.y <= 0)
        errors_at(errors, map->place, "this map's tiles have no size");
    const Tree *tilesets = list_of(map, "tilesets");
    drawing->tilesets =
        (Tilesets){ARENA_NEW(drawing->arena, Tileset, tilesets->count), tilesets->count};
    for (int i = 0; i < tilesets->count; i++)
        drawing->tilesets.items[i] = read_tileset(drawing, tilesets->entries[i].value);
    return errors->count == before;
}

bool fresa_parse_tiled(FresaLevel *level, const char *text, const char *file, Arena *arena,
                       Errors *errors) {
    Drawing drawing = {level, .arena = arena, .errors = errors};
    int before = errors->count;
    const Tree *map = fresa_parse_tiled_file(text, file, arena, errors);
    if (!map || !is_plain_map(map, errors) || !read_frame(&drawing, map)) return false;
    for (int row = 0; row < level->rows; row++) {
        memset(level->grid[row], '.', (size_t)level->columns);
        level->row_places[row] = (Place){file};
    }
    draw_layers(&drawing, map, (Setting){NO_MEANING}, false);
    draw_layers(&drawing, map, (Setting){NO_MEANING}, true);
    return errors->count == before;
}
