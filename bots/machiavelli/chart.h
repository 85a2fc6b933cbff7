/* What the planning bots work out once for a map and its rules. */
#pragma once

#include "bots/machiavelli/parameters.h"
#include "bots/machiavelli/row.h"
#include "bots/machiavelli/weights.h"

enum { FIELD_TYPES = 2, SPRINGS_FORESEEN = 3, STRONGEST_PULL = 8 };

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

typedef struct Chart {
    Row worth[SPRINGS_FORESEEN + 1];    /* by the Springs left; 0 where there is no city */
    const Pull *pull_of[MAX_PROVINCES]; /* a city's, at strength 1 */
    Exits exits[FIELD_TYPES][MAX_PROVINCES];
    int chunks;
    int mean_income;        /* of a city, rounded, and at least 1 */
    int64_t points_a_ducat; /* in 256ths */
    int famine_chance;      /* that a given province is marked in Spring, out of CERTAIN */
    bool relief_may_pay;    /* as insurance, for the richest province */
} Chart;

void machbot_draw_chart(Chart *chart, const Map *map, const Options *options, Arena *arena);

static inline void pull_add(Pull *sum, const Pull *pull, int strength, int chunks) {
    FOR_EACH_CHUNK (chunk, chunks) {
        sum->on[ARMY].chunks[chunk] += pull->on[ARMY].chunks[chunk] * (int16_t)strength;
        sum->on[FLEET].chunks[chunk] += pull->on[FLEET].chunks[chunk] * (int16_t)strength;
    }
}
