/* The ground that a spot stands for. A tile is its rectangle; any other spot takes the part of the
 * picture that is nearer to it than to the rest, so a list of centres draws as a map. Lands that no
 * stroke joins across a sea leave water between them. */
#pragma once

#include "core/picture.h"

enum { MOST_CORNERS = 48 };

typedef struct Corner {
    double x, y;
} Corner;

/* A convex polygon. */
typedef struct Region {
    Corner corners[MOST_CORNERS];
    int count;
} Region;

typedef struct Stretch {
    double from, to; /* `to` is not above `from` if it is empty */
} Stretch;

Region region_of(const Picture *picture, int spot);

/* The x that lie inside the region at every height from `top` to `bottom`. */
Stretch region_across(const Region *region, double top, double bottom);
