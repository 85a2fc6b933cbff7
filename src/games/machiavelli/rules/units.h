/* Changes to units and owners, made so that a board's sets and arrays agree. */
#pragma once

#include <string.h>

#include "games/machiavelli/rules/state.h"

typedef struct Unit {
    int32_t id;
    uint8_t power, type;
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
    board->unit_id[province] = unit.id;
}

/* Gives the new unit's id. */
static inline int board_raise(Board *board, int province, int power, UnitType type) {
    board_put(board, province, (Unit){board->next_id, (uint8_t)power, (uint8_t)type});
    return board->next_id++;
}

static inline Unit board_lift_field(Board *board, int province) {
    Unit unit = {board->unit_id[province], board->field_power[province],
                 (uint8_t)board_field_type(board, province)};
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
