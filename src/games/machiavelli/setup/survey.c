/* Steps and distances, from a map's borders. */
#include <string.h>

#include "games/machiavelli/setup/atlas.h"

/* K-MAP-2 */
static Provinces fleet_steps(const Map *map, int from) {
    const Provinces *borders = map->steps[ANY_BORDER];
    if (provinces_has(map->seas, from)) return borders[from] & (map->seas | map->ports);
    if (!provinces_has(map->ports, from)) return 0;
    Provinces steps = borders[from] & map->seas;
    FOR_EACH_PROVINCE (port, borders[from] & map->ports)
        if (borders[port] & borders[from] & map->seas) steps |= province_bit(port);
    return steps;
}

static Neighbours list_of(Provinces set, Arena *arena) {
    uint8_t *items = ARENA_NEW(arena, uint8_t, provinces_count(set) + 1);
    int count = 0;
    FOR_EACH_PROVINCE (province, set) items[count++] = (uint8_t)province;
    return (Neighbours){items, count};
}

static void measure_from(Map *map, int path, int start) {
    Provinces frontier = province_bit(start), seen = frontier;
    for (int distance = 0; frontier; distance++) {
        Provinces next = 0;
        FOR_EACH_PROVINCE (province, frontier) {
            map->distance[path][start][province] = (uint8_t)distance;
            next |= map->steps[path][province];
        }
        if (distance <= 2) map->within_two_steps[path][start] |= frontier;
        frontier = next & ~seen;
        seen |= next;
    }
}

void mach_survey(Map *map, Provinces charted, Arena *arena) {
    FOR_EACH_PROVINCE (province, map->ground)
        map->steps[ARMY][province] = map->steps[ANY_BORDER][province] & map->ground;
    FOR_EACH_PROVINCE (province, map->all & ~charted)
        map->steps[FLEET][province] = fleet_steps(map, province);
    memset(map->distance, UNREACHABLE, sizeof map->distance);
    const Provinces footing[PATH_KINDS] = {map->ground, map->seas | map->ports, map->all};
    for (int path = 0; path < PATH_KINDS; path++)
        FOR_EACH_PROVINCE (province, footing[path]) {
            map->neighbours[path][province] = list_of(map->steps[path][province], arena);
            measure_from(map, path, province);
        }
}
