/* Works out, once for a map, all that follows from its borders: where each kind of unit can step,
 * what a convoy can link, and how far apart provinces are. */
#include <string.h>
#include <strings.h>

#include "games/machiavelli/setup/map.h"

#define FOUR(first)                                                                                \
    (Provinces)1 << (first), (Provinces)2 << (first), (Provinces)4 << (first),                     \
        (Provinces)8 << (first)
#define SIXTEEN(first) FOUR(first), FOUR((first) + 4), FOUR((first) + 8), FOUR((first) + 12)

const Provinces mach_province_bits[2 * MAX_PROVINCES] = {
    SIXTEEN(0),  SIXTEEN(16), SIXTEEN(32), SIXTEEN(48),
    SIXTEEN(64), SIXTEEN(80), SIXTEEN(96), SIXTEEN(112),
};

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

static void find_fleet_steps(Map *map, Provinces charted) {
    FOR_EACH_PROVINCE (province, map->all & ~charted)
        map->steps[FLEET][province] = fleet_steps(map, province) & ~map->split;
    FOR_EACH_PROVINCE (port, map->split)
        FOR_EACH_PROVINCE (next, map->steps[FLEET][port] & ~charted)
            map->steps[FLEET][next] |= province_bit(port);
}

/* A convoy follows the borders of seas, and the fleet borders of a port where fleets may convoy. */
static void find_convoy_links(Map *map) {
    Provinces *links = map->steps[BY_CONVOY];
    FOR_EACH_PROVINCE (water, map->waters) {
        links[water] |= map->steps[provinces_has(map->seas, water) ? ANY_BORDER : FLEET][water];
        FOR_EACH_PROVINCE (shore, links[water]) links[shore] |= province_bit(water);
    }
}

static void measure_from(Map *map, int start) {
    Provinces frontier = province_bit(start), seen = frontier;
    for (int distance = 0; frontier; distance++) {
        Provinces next = 0;
        FOR_EACH_PROVINCE (province, frontier) {
            map->distance[start][province] = (uint8_t)distance;
            next |= map->steps[ANY_BORDER][province] | map->steps[FLEET][province];
        }
        if (distance <= 2) map->within_two[start] |= frontier;
        frontier = next & ~seen;
        seen |= next;
    }
}

static int alphabetical_rank(const Map *map, int province) {
    const char *name = name_in(&map->provinces.items[province], LANGUAGE_EN);
    int rank = 0;
    FOR_EACH_PROVINCE (other, map->all) {
        int order = strcasecmp(name_in(&map->provinces.items[other], LANGUAGE_EN), name);
        rank += order < 0 || (order == 0 && other < province);
    }
    return rank;
}

void mach_complete_map(Map *map, Provinces charted) {
    FOR_EACH_PROVINCE (province, map->ground)
        map->steps[ARMY][province] = map->steps[ANY_BORDER][province] & map->ground;
    find_fleet_steps(map, charted);
    find_convoy_links(map);
    memset(map->distance, UNREACHABLE, sizeof map->distance);
    FOR_EACH_PROVINCE (province, map->all) {
        measure_from(map, province);
        map->alphabetical[province] = (uint8_t)alphabetical_rank(map, province);
    }
}
