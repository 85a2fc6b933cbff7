/* How the player gets from one platform to another, worked out once for a level and its physics. */
#pragma once

#include "core/memory.h"
#include "games/fresa/setup/arena.h"
#include "games/fresa/setup/options.h"

/* One jump or drop. From any x in [from_left, from_right], steering for `to` gets over it in time.
 * The span is at least a step wide, so that a walk cannot miss it. */
typedef struct FresaHop {
    int32_t from_left, from_right;
    int32_t ticks; /* in the air */
    uint8_t to;
    bool jumps;
} FresaHop;

enum { FRESA_NO_ROUTE = 255 };

typedef struct FresaRoutes {
    const FresaHop *hops;
    const int *first_hop;    /* platform p's hops run from first_hop[p] up to first_hop[p + 1] */
    const uint8_t *distance; /* by from, then to */
    int platform_count;
} FresaRoutes;

FresaRoutes fresa_find_routes(const FresaTerrain *terrain, const FresaRules *rules, Arena *arena);

/* The fewest hops between two platforms, or FRESA_NO_ROUTE. */
static inline int fresa_distance(const FresaRoutes *routes, int from, int to) {
    return routes->distance[from * routes->platform_count + to];
}
