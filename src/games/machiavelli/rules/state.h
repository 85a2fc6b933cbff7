/* The state of a game, all of it public (K-CAL-3). A province holds one field unit and one garrison
 * at most, so a unit is known by where it stands. Each fact is kept twice: as a set of provinces,
 * for questions about the whole board, and as an array, for questions about one place. */
#pragma once

#include <string.h>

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
    uint8_t owner[MAX_PROVINCES];       /* or NO_POWER. A garrison is its city's owner's */
    uint8_t way[MAX_PROVINCES];         /* the field unit's row of the map's steps */
    uint8_t siege[MAX_PROVINCES];
    int32_t unit_id[MAX_POSTS]; /* from 1; meaningless where there is no unit */
    int32_t next_id;
    int32_t ducats[MAX_POWERS];
    Powers tokens[MAX_POWERS]; /* the rivals that each may still try to assassinate */
    uint8_t strikes[MAX_POWERS];
    Powers alive;
    /* Armies and fleets had so far at their own price, and by some cheaper way. */
    int32_t recruited[FIELD_TYPES], had_cheaper[FIELD_TYPES];
    int32_t quiet_turns; /* since a city last changed hands */
    int32_t turn;        /* from 1 */
} Board;

/* K-CAL-1. A year of two seasons has no Summer. */
static inline Season mach_season(const Options *options, int turn) {
    return (Season)(options->seasons == SEASONS ? (turn - 1) % SEASONS : (turn - 1) % 2 * AUTUMN);
}

static inline int mach_year(const Options *options, int turn) {
    return options->first_year + (turn - 1) / options->seasons;
}

/* K-CTL-1: whether units take the provinces that they end this turn in. */
static inline bool mach_control_passes(const Options *options, int turn) {
    return options->control == CONTROL_EVERY_TURN || mach_season(options, turn) == AUTUMN;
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

static inline int board_coast(const Board *board, int province) {
    return board->way[province] - (int)board_field_type(board, province);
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
    return map->steps[board->way[province]][province];
}

static inline bool board_can_step(const Map *map, const Board *board, int from, int to) {
    return provinces_has_at(&map->steps[board->way[from]][from], to);
}

/* The cities that count for elimination and victory. */
static inline Provinces board_counted_cities(const Map *map, const Options *options,
                                             const Board *board, int power) {
    return board->owned_by[power] & (options->city_needs_garrison ? board->garrisons : map->cities);
}

/* Every change to units and owners goes through the functions below, which keep a board's sets and
 * arrays in agreement. */

typedef struct Unit {
    int32_t id;
    uint8_t power, type, coast;
} Unit;

static inline void board_clear(Board *board, const Map *map) {
    memset(board, 0, sizeof *board);
    memset(board->field_power, NO_POWER, sizeof board->field_power);
    memset(board->owner, NO_POWER, sizeof board->owner);
    board->owned_by[NO_POWER] = map->ground;
    board->next_id = 1;
    board->turn = 1;
}

/* Brings powers into the game, each with a token for every rival (K-KILL-1). */
static inline void board_seat(Board *board, Powers powers) {
    board->alive = powers;
    FOR_EACH_BIT (power, powers) board->tokens[power] = (Powers)(powers & ~bit((int)power));
}

static inline void board_set_owner(Board *board, int province, int power) {
    board->owned_by[board->owner[province]] &= ~province_bit(province);
    board->owned_by[power] |= province_bit(province);
    board->owner[province] = (uint8_t)power;
}

static inline void board_set_siege(Board *board, int province, int count) {
    board->siege[province] = (uint8_t)count;
    board->besieged &= ~province_bit(province);
    if (count) board->besieged |= province_bit(province);
}

/* A garrison brings its province with it. */
static inline void board_put(Board *board, int province, Unit unit) {
    Provinces here = province_bit(province);
    if (unit.type == GARRISON) {
        board->garrisons |= here;
        board->unit_id[GARRISON_POST + province] = unit.id;
        board_set_owner(board, province, unit.power);
        return;
    }
    board->field |= here;
    board->fleets |= here & -(Provinces)(unit.type == FLEET);
    board->field_of[unit.power] |= here;
    board->field_power[province] = unit.power;
    board->way[province] = (uint8_t)(unit.type + unit.coast);
    board->unit_id[province] = unit.id;
}

/* Gives the new unit's id. */
static inline int board_raise(Board *board, int province, int power, UnitType type, int coast) {
    board_put(board, province,
              (Unit){board->next_id, (uint8_t)power, (uint8_t)type, (uint8_t)coast});
    return board->next_id++;
}

static inline Unit board_field_unit(const Board *board, int province) {
    return (Unit){board->unit_id[province], board->field_power[province],
                  (uint8_t)board_field_type(board, province),
                  (uint8_t)board_coast(board, province)};
}

static inline Unit board_lift_field(Board *board, int province) {
    Unit unit = board_field_unit(board, province);
    Provinces elsewhere = ~province_bit(province);
    board->field &= elsewhere;
    board->fleets &= elsewhere;
    board->field_of[unit.power] &= elsewhere;
    board->field_power[province] = NO_POWER;
    return unit;
}

static inline Unit board_lift(Board *board, int post) {
    if (!post_is_garrison(post)) return board_lift_field(board, post);
    board->garrisons &= ~province_bit(post_province(post));
    return (Unit){board->unit_id[post], board->owner[post_province(post)], GARRISON};
}

static inline int board_unit_count(const Board *board, int power) {
    return provinces_count(board->field_of[power]) +
           provinces_count(board_garrisons_of(board, power));
}
