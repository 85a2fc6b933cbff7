/* A map, with its steps and distances worked out once. Provinces and powers are numbered in the
 * order that the map lists them.
 *
 * A port with named coasts is still one province, since only one unit fits in it and every battle
 * is for the whole of it. Its coasts matter only to where a fleet there can step, so each is a row
 * of `steps`, beside the rows for armies and for other fleets. */
#pragma once

#include "core/memory.h"
#include "core/phrase.h"
#include "games/machiavelli/setup/provinces.h"

enum { MAX_POWERS = 8, NO_POWER = MAX_POWERS, UNREACHABLE = 255 };

typedef enum { ARMY, FLEET, GARRISON, UNIT_TYPES } UnitType;
enum { FIELD_TYPES = GARRISON };

/* A province's coasts are numbered from 1. */
enum { NO_COAST = 0, MAX_COASTS = 4, COAST_OUT_OF_REACH = -1 };

/* The rows of `steps`. A unit's row, its `way`, is its type plus its coast. In a port with coasts,
 * the row FLEET holds the steps of them all. */
enum { UNIT_WAYS = FLEET + MAX_COASTS + 1, ANY_BORDER = UNIT_WAYS, BY_CONVOY, WAYS };

typedef struct Map {
    Provinces steps[WAYS][MAX_PROVINCES]; /* K-MAP-2; empty where such a unit cannot stand */
    /* By a fleet's province and its destination: the coasts that it can land on, as four bits for
     * each coast that it may start from. */
    uint16_t landings[MAX_PROVINCES][MAX_PROVINCES];
    uint8_t distance[MAX_PROVINCES][MAX_PROVINCES]; /* along any border, or UNREACHABLE */
    Provinces within_two[MAX_PROVINCES];            /* by that distance */
    int16_t income[MAX_PROVINCES];                  /* 0 where there is no city */
    uint8_t alphabetical[MAX_PROVINCES];            /* each one's rank, by its English name */
    Provinces all, seas, ports, cities;
    Provinces ground; /* land and port provinces: those that can be owned */
    Provinces split;  /* the ports with named coasts */
    Provinces waters; /* where a fleet may convoy: the seas, and the ports that say so */
    int province_count, power_count;
    Names provinces, powers;
    Names coasts[MAX_PROVINCES];
} Map;

static inline int landing_shift(int from_coast) {
    return MAX_COASTS * (from_coast ? from_coast - 1 : 0);
}

/* The coasts of `to` that a fleet can step to, with the first as bit 0. */
static inline unsigned map_landings(const Map *map, int from, int from_coast, int to) {
    return map->landings[from][to] >> landing_shift(from_coast) & bits_below(MAX_COASTS);
}

/* K-COAST-1: the coast on which a fleet's step ends. It need name none if only one is in reach. */
static inline int map_landing(const Map *map, int from, int from_coast, int to, int named) {
    if (!provinces_has_at(&map->split, to)) return NO_COAST;
    uint64_t coasts = map_landings(map, from, from_coast, to) & (named ? bit(named - 1) : ~0U);
    return bits_count(coasts) == 1 ? 1 + bits_first(coasts) : COAST_OUT_OF_REACH;
}

/* K-COAST-1: a unit that appears in a province has a coast only if it is a fleet and there are
 * coasts to choose from. */
static inline int map_new_coast(const Map *map, UnitType type, int province, int named) {
    if (type != FLEET || !provinces_has_at(&map->split, province)) return NO_COAST;
    return named ? named : COAST_OUT_OF_REACH;
}

/* Works out the rest of a map from its kinds, names, borders and coasts. The provinces in `charted`
 * have their steps[FLEET] already, from `fleet_borders` or `coasts`. */
void mach_complete_map(Map *map, Provinces charted);
