/* The state of a game, all of it public (K-CAL-3). A unit is known by where it stands. */
#pragma once

#include "games/machiavelli/setup/options.h"

typedef enum { SPRING, SUMMER, AUTUMN, SEASONS } Season;

typedef uint8_t Powers; /* a bit for each */

/* A province's field unit is the province's number; its garrison is that plus GARRISON_POST. */
typedef uint8_t Post;
enum { GARRISON_POST = MAX_PROVINCES, MAX_POSTS = 2 * MAX_PROVINCES, NO_POST = -1 };

typedef struct Board {
    Provinces field, fleets, garrisons; /* `field` is armies and fleets */
    Provinces field_of[MAX_POWERS + 1]; /* the entry for NO_POWER stays empty */
    Provinces owned_by[MAX_POWERS + 1]; /* the entry for NO_POWER is the neutral ground */
    Provinces famine;                   /* marked now */
    Provinces relieved;                 /* bought in Autumn, against next Spring's markers */
    Provinces besieged;                 /* the count is 1 or more; the unit there is the besieger */
    uint8_t field_power[MAX_PROVINCES]; /* or NO_POWER */
    uint8_t owner[MAX_PROVINCES];       /* or NO_POWER. A garrison is always its city's owner's */
    uint8_t siege[MAX_PROVINCES];
    int32_t unit_id[MAX_POSTS]; /* from 1; meaningless where there is no unit */
    int32_t next_id;
    int32_t ducats[MAX_POWERS];
    Powers tokens[MAX_POWERS]; /* the rivals that each may still try to assassinate */
    uint8_t strikes[MAX_POWERS];
    Powers alive;
    int32_t quiet_turns; /* since a city last changed hands */
    int32_t turn;        /* from 1 */
} Board;

static inline Season mach_season(int turn) {
    return (Season)((turn - 1) % SEASONS);
}

static inline int post_province(int post) {
    return post % MAX_PROVINCES;
}

static inline bool post_is_garrison(int post) {
    return post >= GARRISON_POST;
}

static inline bool board_has_unit(const Board *board, int post) {
    return provinces_has(post_is_garrison(post) ? board->garrisons : board->field,
                         post_province(post));
}

/* ARMY or FLEET. */
static inline UnitType board_field_type(const Board *board, int province) {
    return (UnitType)provinces_has_at(&board->fleets, province);
}

static inline UnitType board_unit_type(const Board *board, int post) {
    return post_is_garrison(post) ? GARRISON : board_field_type(board, post);
}

static inline int board_unit_power(const Board *board, int post) {
    return post_is_garrison(post) ? board->owner[post_province(post)] : board->field_power[post];
}

static inline Provinces board_garrisons_of(const Board *board, int power) {
    return board->garrisons & board->owned_by[power];
}

static inline Provinces board_foreign_garrisons(const Board *board, int power) {
    return board->garrisons & ~board->owned_by[power];
}

/* Where the field unit in a province can step (K-MAP-2). */
static inline Provinces board_steps(const Map *map, const Board *board, int province) {
    return map->steps[board_field_type(board, province)][province];
}

static inline bool board_can_step(const Map *map, const Board *board, int from, int to) {
    return provinces_has_at(&map->steps[board_field_type(board, from)][from], to);
}

/* The cities that count for elimination and victory. */
static inline Provinces board_counted_cities(const Map *map, const Options *options,
                                             const Board *board, int power) {
    return board->owned_by[power] & (options->city_needs_garrison ? board->garrisons : map->cities);
}
