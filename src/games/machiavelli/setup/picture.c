/* A map's picture: a spot for each province, and a stroke for each border.
 *
 * Provinces with no `xy` are laid out so that their distances on the page follow their distances in
 * steps. Two pairs of far-apart provinces give a first guess at the two axes. Then every pair in
 * turn is moved towards its right distance, by less each round. All of it is in whole numbers, so a
 * map gets the same picture everywhere. */
#include <stdlib.h>

#include "games/machiavelli/setup/atlas.h"

enum { STEP = 1024, ROUNDS = 24, MARGIN = 50, FARTHEST = 24 };

typedef struct Sheet {
    const Map *map;
    Provinces loose; /* those that may move */
    int step;        /* the length of one border */
    int apart;       /* in steps, for provinces with no path between them */
    int at[2][MAX_PROVINCES];
} Sheet;

static int steps_between(const Sheet *sheet, int from, int to) {
    int steps = sheet->map->distance[from][to];
    return steps < sheet->apart ? steps : sheet->apart;
}

/* The province farthest from the nearer of two others. */
static int farthest_from(const Sheet *sheet, int one, int other) {
    int farthest = 0, most = -1;
    FOR_EACH_PROVINCE (province, sheet->map->all) {
        int first = steps_between(sheet, one, province),
            second = steps_between(sheet, other, province);
        int steps = first < second ? first : second;
        if (steps > most) farthest = province, most = steps;
    }
    return farthest;
}

static void guess_axis(Sheet *sheet, int axis, int start, int end) {
    FOR_EACH_PROVINCE (province, sheet->map->all) {
        int along = steps_between(sheet, start, province) - steps_between(sheet, end, province);
        int jitter = (province * (axis ? 389 : 641)) % 997 * STEP / 2000;
        sheet->at[axis][province] = along * STEP / 2 + jitter;
    }
}

static void guess_from_distances(Sheet *sheet) {
    int west = farthest_from(sheet, 0, 0), east = farthest_from(sheet, west, west);
    int north = farthest_from(sheet, west, east);
    guess_axis(sheet, 0, west, east);
    guess_axis(sheet, 1, north, farthest_from(sheet, north, north));
}

/* Each loose province starts beside the nearest that has been placed. */
static void guess_from_placed(Sheet *sheet) {
    Provinces placed = sheet->map->all & ~sheet->loose;
    FOR_EACH_PROVINCE (province, sheet->loose) {
        int nearest = provinces_first(placed);
        FOR_EACH_PROVINCE (other, placed)
            if (steps_between(sheet, province, other) < steps_between(sheet, province, nearest))
                nearest = other;
        sheet->at[0][province] = sheet->at[0][nearest] + province % 7 - 3;
        sheet->at[1][province] = sheet->at[1][nearest] + province % 5 - 2;
    }
}

/* Within 4% of the true length, with no square root. */
static int length_of(int across, int down) {
    int longer = abs(across) > abs(down) ? abs(across) : abs(down);
    return (longer * 123 + (abs(across) + abs(down) - longer) * 51) / 128 + 1;
}

/* Near pairs matter most: `force` is shared out by the square of the steps between them. */
static void settle_pair(Sheet *sheet, int one, int other, int force) {
    int steps = steps_between(sheet, one, other), share = force / (steps * steps);
    int gaps[2] = {sheet->at[0][other] - sheet->at[0][one],
                   sheet->at[1][other] - sheet->at[1][one]};
    int length = length_of(gaps[0], gaps[1]);
    int64_t excess =
        (int64_t)(length - steps * sheet->step) * (share < STEP ? share : STEP) / length;
    for (int axis = 0; axis < 2; axis++) {
        int move = (int)(gaps[axis] * excess / (2 * STEP));
        sheet->at[axis][one] += provinces_has(sheet->loose, one) ? move : 0;
        sheet->at[axis][other] -= provinces_has(sheet->loose, other) ? move : 0;
    }
}

static void settle(Sheet *sheet) {
    int force = 32 * STEP;
    for (int round = 0; round < ROUNDS; round++, force = force * 3 / 4)
        for (int one = 1; one < sheet->map->province_count; one++)
            for (int other = 0; other < one; other++) settle_pair(sheet, one, other, force);
}

static void stretch_to_canvas(Sheet *sheet, int *at) {
    int least = INT32_MAX, most = INT32_MIN;
    FOR_EACH_PROVINCE (province, sheet->map->all) {
        least = at[province] < least ? at[province] : least;
        most = at[province] > most ? at[province] : most;
    }
    FOR_EACH_PROVINCE (province, sheet->map->all)
        at[province] =
            MARGIN + (at[province] - least) * (CANVAS_SIZE - 2 * MARGIN) / (most - least + 1);
}

static int on_canvas(int at) {
    return at < MARGIN ? MARGIN : at > CANVAS_SIZE - MARGIN ? CANVAS_SIZE - MARGIN : at;
}

static void lay_out(const Map *map, Spot *spots, Provinces placed) {
    Sheet sheet = {map, map->all & ~placed, STEP, 2};
    FOR_EACH_PROVINCE (from, map->all) {
        sheet.at[0][from] = spots[from].x;
        sheet.at[1][from] = spots[from].y;
        FOR_EACH_PROVINCE (to, map->all)
            if (map->distance[from][to] < FARTHEST && map->distance[from][to] >= sheet.apart)
                sheet.apart = map->distance[from][to] + 1;
    }
    if (placed) sheet.step = CANVAS_SIZE / (sheet.apart + 2);
    (placed ? guess_from_placed : guess_from_distances)(&sheet);
    settle(&sheet);
    for (int axis = 0; !placed && axis < 2; axis++) stretch_to_canvas(&sheet, sheet.at[axis]);
    FOR_EACH_PROVINCE (province, sheet.loose) {
        spots[province].x = on_canvas(sheet.at[0][province]);
        spots[province].y = on_canvas(sheet.at[1][province]);
    }
}

Picture mach_draw_map(const Map *map, Spot *spots, Provinces placed, Arena *arena) {
    if (placed != map->all) lay_out(map, spots, placed);
    Provinces borders[MAX_PROVINCES];
    int border_count = 0, stroke_count = 0;
    FOR_EACH_PROVINCE (province, map->all) {
        SpotKind ground = provinces_has(map->cities, province) ? SPOT_CITY : SPOT_LAND;
        spots[province].name = map->provinces.items[province];
        spots[province].kind = provinces_has(map->seas, province) ? SPOT_WATER : ground;
        borders[province] = (map->steps[ANY_BORDER][province] | map->steps[FLEET][province]) &
                            (province_bit(province) - 1);
        border_count += provinces_count(borders[province]);
    }
    Stroke *strokes = ARENA_NEW(arena, Stroke, border_count + 1);
    FOR_EACH_PROVINCE (from, map->all)
        FOR_EACH_PROVINCE (to, borders[from])
            strokes[stroke_count++] =
                (Stroke){spots[from].x, spots[from].y, spots[to].x, spots[to].y, false};
    return (Picture){CANVAS_SIZE, CANVAS_SIZE, spots, map->province_count, strokes, stroke_count};
}
