#include "analysis/report/region.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"

/* How far toward a neighbour's centre a land reaches. A sea has one centre for a wide water, and
 * two shores of one sea must not seem to touch. */
#define TO_A_BORDER 0.5
#define TO_A_COAST 0.45
#define TO_A_STRAIT 0.36

enum { ISLAND_SIDES = 10 };

static Region rectangle(double x, double y, double width, double height) {
    return (Region){{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}, 4};
}

/* Cuts the region square across the end of the step from its spot. */
static Region cut(const Region *region, const Spot *spot, double dx, double dy) {
    Region part = {.count = 0};
    for (int i = 0; i < region->count && part.count + 2 <= MOST_CORNERS; i++) {
        Corner a = region->corners[i], b = region->corners[(i + 1) % region->count];
        double past_a = (a.x - spot->x - dx) * dx + (a.y - spot->y - dy) * dy;
        double past_b = (b.x - spot->x - dx) * dx + (b.y - spot->y - dy) * dy;
        if (past_a <= 0) part.corners[part.count++] = a;
        if ((past_a <= 0) == (past_b <= 0)) continue;
        double along = past_a / (past_a - past_b);
        part.corners[part.count++] = (Corner){a.x + along * (b.x - a.x), a.y + along * (b.y - a.y)};
    }
    return part;
}

static int spot_at(const Picture *picture, int x, int y) {
    for (int i = 0; i < picture->spot_count; i++)
        if (picture->spots[i].x == x && picture->spots[i].y == y) return i;
    return -1;
}

/* Adds `mark` to each spot that a stroke joins to this one. */
static void mark_neighbours(const Picture *picture, const Spot *spot, unsigned char *marks,
                            int mark) {
    for (int i = 0; i < picture->stroke_count; i++) {
        const Stroke *link = &picture->strokes[i];
        int other =
            link->x1 == spot->x && link->y1 == spot->y   ? spot_at(picture, link->x2, link->y2)
            : link->x2 == spot->x && link->y2 == spot->y ? spot_at(picture, link->x1, link->y1)
                                                         : -1;
        if (other >= 0 && !link->solid) marks[other] |= mark;
    }
}

enum { BORDERS = 1, SHARES_A_SEA = 2 };

static Region land_region(const Picture *picture, const Spot *land, Region region) {
    unsigned char *marks = memory_zeroed((size_t)picture->spot_count, 1);
    double nearest_sea = INFINITY;
    int land_borders = 0;
    mark_neighbours(picture, land, marks, BORDERS);
    for (int i = 0; i < picture->spot_count; i++) {
        const Spot *other = &picture->spots[i];
        if (!(marks[i] & BORDERS)) continue;
        land_borders += other->kind != SPOT_WATER;
        if (other->kind != SPOT_WATER) continue;
        nearest_sea = fmin(nearest_sea, hypot(other->x - land->x, other->y - land->y));
        mark_neighbours(picture, other, marks, SHARES_A_SEA);
    }
    for (int i = 0; i < picture->spot_count; i++) {
        const Spot *other = &picture->spots[i];
        double part = other->kind == SPOT_WATER  ? TO_A_COAST
                      : marks[i] == SHARES_A_SEA ? TO_A_STRAIT
                                                 : TO_A_BORDER;
        region = cut(&region, land, part * (other->x - land->x), part * (other->y - land->y));
    }
    for (int side = 0; land_borders <= 1 && isfinite(nearest_sea) && side < ISLAND_SIDES; side++) {
        double angle = 2 * M_PI * side / ISLAND_SIDES, radius = nearest_sea * TO_A_BORDER;
        region = cut(&region, land, radius * cos(angle), radius * sin(angle));
    }
    memory_free(marks);
    return region;
}

Region region_of(const Picture *picture, int spot) {
    const Spot *mine = &picture->spots[spot];
    if (mine->kind == SPOT_TILE) return rectangle(mine->x, mine->y, mine->width, mine->height);
    Region region = rectangle(0, 0, picture->width, picture->height);
    if (mine->kind != SPOT_WATER) return land_region(picture, mine, region);
    for (const Spot *other = picture->spots; other < picture->spots + picture->spot_count; other++)
        region = cut(&region, mine, TO_A_BORDER * (other->x - mine->x),
                     TO_A_BORDER * (other->y - mine->y));
    return region;
}

static Stretch across_at(const Region *region, double y) {
    Stretch stretch = {INFINITY, -INFINITY};
    for (int i = 0; i < region->count; i++) {
        Corner a = region->corners[i], b = region->corners[(i + 1) % region->count];
        if ((a.y <= y) == (b.y <= y)) continue;
        double x = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
        stretch = (Stretch){fmin(stretch.from, x), fmax(stretch.to, x)};
    }
    return stretch;
}

Stretch region_across(const Region *region, double top, double bottom) {
    Stretch above = across_at(region, top), below = across_at(region, bottom);
    return (Stretch){fmax(above.from, below.from), fmin(above.to, below.to)};
}
