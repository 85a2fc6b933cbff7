/* A map, with its steps and distances worked out once. Provinces and powers are numbered in the
 * order that the map lists them. */
#pragma once

#include "core/phrase.h"
#include "games/machiavelli/setup/provinces.h"

enum { MAX_POWERS = 8, NO_POWER = MAX_POWERS, UNREACHABLE = 255 };

typedef enum { ARMY, FLEET, GARRISON, UNIT_TYPES } UnitType;

/* A third way to measure a path, beside ARMY and FLEET: along any border. */
enum { ANY_BORDER = 2, PATH_KINDS };

typedef struct Neighbours {
    const uint8_t *items; /* in rising order */
    int count;
} Neighbours;

typedef struct Map {
    /* By ARMY, FLEET or ANY_BORDER, then province. Empty where such a unit cannot stand. */
    Provinces steps[PATH_KINDS][MAX_PROVINCES];            /* K-MAP-2 */
    Provinces within_two_steps[PATH_KINDS][MAX_PROVINCES]; /* the start included */
    Neighbours neighbours[PATH_KINDS][MAX_PROVINCES];      /* `steps` as lists */
    /* Steps from one province to another, or UNREACHABLE. Rows may be loaded as vectors. */
    _Alignas(64) uint8_t distance[PATH_KINDS][MAX_PROVINCES][MAX_PROVINCES];
    _Alignas(64) int16_t income[MAX_PROVINCES]; /* 0 where there is no city */
    Provinces all, seas, ports, cities;
    Provinces ground; /* land and port provinces: those that can be owned */
    int province_count, power_count;
    Names provinces, powers;
} Map;
