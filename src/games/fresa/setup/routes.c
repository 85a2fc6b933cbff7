#include "games/fresa/setup/routes.h"

#include <string.h>

/* The ticks until the player comes down on a height, by the rows that it lies below the start, plus
 * FRESA_ROWS. 0: it is too high. */
typedef struct Flight {
    int ticks[2 * FRESA_ROWS + 1];
} Flight;

/* The height of a flight does not depend on steering (F-PLAY-1), so one serves every platform. */
static Flight fly(const FresaRules *rules, int y, int speed) {
    Flight flight = {0};
    for (int tick = 1; y < FRESA_HEIGHT; tick++) {
        int next = y + speed;
        for (int row = fresa_row_from(y + FRESA_HEIGHT);
             row <= 2 * FRESA_ROWS && row * FRESA_CELL <= next + FRESA_HEIGHT; row++)
            if (!flight.ticks[row]) flight.ticks[row] = tick;
        y = next;
        speed = fresa_clamp(speed + rules->gravity, -rules->jump, rules->fall_max);
    }
    return flight;
}

static int leftmost_stand(const FresaPlatform *platform) {
    return platform->left ? platform->left - FRESA_HALF_WIDTH + 1 : FRESA_HALF_WIDTH;
}

static int rightmost_stand(const FresaPlatform *platform) {
    return platform->right < FRESA_WIDTH ? platform->right + FRESA_HALF_WIDTH - 1
                                         : FRESA_WIDTH - FRESA_HALF_WIDTH;
}

/* Fills in where a flight may start, if it can join the two platforms at all. */
static bool span_hop(FresaHop *hop, const FresaPlatform *from, const FresaPlatform *to,
                     const Flight *flight, int step) {
    hop->ticks = flight->ticks[(to->y - from->y) / FRESA_CELL + FRESA_ROWS];
    int left = leftmost_stand(to) - hop->ticks * step;
    int right = rightmost_stand(to) + hop->ticks * step;
    hop->from_left = left > leftmost_stand(from) ? left : leftmost_stand(from);
    hop->from_right = right < rightmost_stand(from) ? right : rightmost_stand(from);
    return hop->ticks && hop->from_right - hop->from_left + 1 >= step;
}

static void find_hops(FresaRoutes *routes, const FresaTerrain *terrain, const FresaRules *rules,
                      Arena *arena) {
    int count = terrain->platform_count, found = 0;
    FresaHop *hops = ARENA_NEW(arena, FresaHop, count * count);
    int *first_hop = ARENA_NEW(arena, int, count + 1);
    Flight drop = fly(rules, 1, 0), jump = fly(rules, 0, -rules->jump);
    for (int from = 0; from < count; from++) {
        for (int to = 0; to < count; to++) {
            if (to == from) continue;
            const FresaPlatform *start = &terrain->platforms[from], *end = &terrain->platforms[to];
            FresaHop hop = {.to = to};
            hop.jumps = !span_hop(&hop, start, end, &drop, rules->player_speed);
            if (!hop.jumps || span_hop(&hop, start, end, &jump, rules->player_speed))
                hops[found++] = hop;
        }
        first_hop[from + 1] = found;
    }
    routes->hops = hops;
    routes->first_hop = first_hop;
}

/* Breadth first. */
static void measure_from(const FresaRoutes *routes, int start, uint8_t *distance) {
    uint8_t queue[FRESA_MOST_PLATFORMS] = {start};
    memset(distance, FRESA_NO_ROUTE, (size_t)routes->platform_count);
    distance[start] = 0;
    for (int next = 0, queued = 1; next < queued; next++) {
        int from = queue[next];
        for (int i = routes->first_hop[from]; i < routes->first_hop[from + 1]; i++) {
            int to = routes->hops[i].to;
            if (distance[to] != FRESA_NO_ROUTE) continue;
            distance[to] = distance[from] + 1;
            queue[queued++] = to;
        }
    }
}

FresaRoutes fresa_find_routes(const FresaTerrain *terrain, const FresaRules *rules, Arena *arena) {
    int count = terrain->platform_count;
    uint8_t *distance = ARENA_NEW(arena, uint8_t, count * count);
    FresaRoutes routes = {.distance = distance, .platform_count = count};
    find_hops(&routes, terrain, rules, arena);
    for (int from = 0; from < count; from++) measure_from(&routes, from, distance + from * count);
    return routes;
}
