/* The values that cases are made of. */
#include "games/fresa/cases/case.h"
#include "input/names.h"
#include "input/scalar.h"

enum { FARTHEST = 10000 * FRESA_PX }; /* above the highest jump that the options allow */

int fresa_read_whole(FresaCase *own, const Tree *node, const char *what, int least, int most,
                     int otherwise) {
    if (node) scalar_int(node, what, least, most, &otherwise, own->errors);
    return otherwise;
}

int fresa_read_pixels(FresaCase *own, const Tree *node, const char *what, int least, int most,
                      int otherwise) {
    if (node) scalar_hundredths(node, what, least, most, &otherwise, own->errors);
    return otherwise;
}

bool fresa_read_flag(FresaCase *own, const Tree *node, const char *what, bool otherwise) {
    if (node) scalar_flag(node, what, &otherwise, own->errors);
    return otherwise;
}

int fresa_read_way(FresaCase *own, const Tree *node, const char *what, int otherwise) {
    int way = node ? names_read((Names)TABLE_OF(fresa_way_names), node, what, own->errors) : -1;
    return way < 0 ? otherwise : way ? FRESA_RIGHT : FRESA_LEFT;
}

int fresa_read_who(FresaCase *own, const Tree *node, bool or_player) {
    static const Name player[] = {{"player", "player", "jugador"}};
    if (or_player && node->kind == TREE_SCALAR &&
        names_match(fresa_case_names(own), node->text) < 0 &&
        names_match((Names)TABLE_OF(player), node->text) >= 0)
        return FRESA_PLAYER;
    return names_read(fresa_case_names(own), node, "Fresa", own->errors);
}

bool fresa_require(FresaCase *own, const Tree *found, const Tree *map, const char *key) {
    if (!found) errors_at(own->errors, map->place, "`%s` is missing here", key);
    return found != NULL;
}

bool fresa_read_pair(FresaCase *own, const Tree *node, const char *what, int *x, int *y) {
    const Tree *first = tree_get(node, "x"), *second = tree_get(node, "y");
    if (node->kind == TREE_LIST && node->count == 2) {
        first = node->entries[0].value;
        second = node->entries[1].value;
    }
    if (!first || !second || node->count != 2) {
        errors_at(own->errors, node->place, "%s must be [x, y], in px", what);
        return false;
    }
    bool has_x = scalar_hundredths(first, what, -FARTHEST, FARTHEST, x, own->errors);
    return scalar_hundredths(second, what, -FARTHEST, FARTHEST, y, own->errors) && has_x;
}

/* A Fresa needs its middle over the platform; the player, any of its width (F-PLAY-1). */
static int platform_at(const FresaTerrain *terrain, int x, int y, bool is_player) {
    if (y < (is_player ? 0 : FRESA_CELL) || y % FRESA_CELL) return FRESA_IN_AIR;
    int platform = fresa_platform_under(terrain, x, y / FRESA_CELL);
    if (is_player || platform == FRESA_IN_AIR) return platform;
    const FresaPlatform *ground = &terrain->platforms[platform];
    return x >= ground->left && x <= ground->right ? platform : FRESA_IN_AIR;
}

bool fresa_require_inside(FresaCase *own, const Tree *node, const char *what, int x, int y) {
    const FresaTerrain *terrain = &own->plan.level.terrain;
    if (x >= 0 && x <= terrain->width && y >= 0 && y <= terrain->height) return true;
    errors_at(own->errors, node->place, "%s is outside the arena, which is %d by %d px", what,
              terrain->width / FRESA_PX, terrain->height / FRESA_PX);
    return false;
}

bool fresa_read_footing(FresaCase *own, const Tree *node, bool is_player, FresaFooting *footing) {
    if (!fresa_read_pair(own, node, "at", &footing->x, &footing->y) ||
        !fresa_require_inside(own, node, "this place", footing->x, fresa_max(footing->y, 0)))
        return false;
    if (fresa_in_block(&own->plan.level.terrain, footing->x, footing->y - FRESA_HALF_HEIGHT,
                       FRESA_HALF_WIDTH, FRESA_HALF_HEIGHT)) {
        errors_at(own->errors, node->place, "a body here would be inside a block");
        return false;
    }
    footing->platform = platform_at(&own->plan.level.terrain, footing->x, footing->y, is_player);
    return true;
}

Tree *fresa_write_pixels(Arena *arena, int hundredths) {
    int whole = abs(hundredths) / FRESA_PX, part = abs(hundredths) % FRESA_PX;
    if (!part) return tree_whole(arena, hundredths / FRESA_PX);
    return tree_plain(arena, arena_format(arena, "%s%d.%0*d", hundredths < 0 ? "-" : "", whole,
                                          part % 10 ? 2 : 1, part % 10 ? part : part / 10));
}
