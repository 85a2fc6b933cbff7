/* What the planning bots work out once for a map, its rules and one set of weights. */
#pragma once

#include "bots/machiavelli/row.h"

enum { SPRINGS_FORESEEN = 3, STRONGEST_PULL = 8, FINE = 256 };

/* Points for standing in each province, by ARMY or FLEET. */
typedef struct Pull {
    Row on[FIELD_TYPES];
} Pull;

enum { USUAL_EXITS = 7 };

/* The first steps from a province, filled up with the province itself: a loop of fixed length
 * costs less than one whose end the processor cannot guess. */
typedef struct Exits {
    uint8_t first[USUAL_EXITS];
    bool has_more;
} Exits;

enum { LONGEST_ERRAND = 7 };

/* The turns that a unit needs to reach a city, by its type and where it stands; or UNREACHABLE. */
typedef struct Journeys {
    uint8_t from[FIELD_TYPES][MAX_PROVINCES];
    Provinces within[LONGEST_ERRAND + 2][FIELD_TYPES]; /* where it needs so many at most */
} Journeys;

typedef struct Geography {
    Weights weights;                 /* with those for these rules put in place of the usual ones */
    Row worth[SPRINGS_FORESEEN + 1]; /* by the Springs left; 0 where there is no city */
    const Pull *pull_of[MAX_PROVINCES]; /* a city's, at strength 1 */
    const Journeys *journeys_to[MAX_PROVINCES];
    Exits exits[UNIT_WAYS][MAX_PROVINCES];
    Provinces on_foot[MAX_PROVINCES]; /* all that an army can walk to */
    int16_t income[MAX_PROVINCES];    /* under these rules */
    int chunks;
    int mean_income;        /* of a city, rounded, and at least 1 */
    int64_t points_a_ducat; /* times FINE */
    int famine_chance;      /* that a given province is marked in Spring, out of CERTAIN */
    bool relief_may_pay;    /* as insurance, for the richest province */
} Geography;

static inline void add_pull(Pull *restrict sum, const Geography *geography, int city,
                            int strength) {
    const Pull *pull = geography->pull_of[city];
    Lanes times = lanes_of(strength);
    FOR_EACH_CHUNK (chunk, geography->chunks) {
        sum->on[ARMY].chunks[chunk] += pull->on[ARMY].chunks[chunk] * times;
        sum->on[FLEET].chunks[chunk] += pull->on[FLEET].chunks[chunk] * times;
    }
}

void machbot_study_map(Geography *geography, const Map *map, const Options *options,
                       const Weights *weights, Arena *arena);
