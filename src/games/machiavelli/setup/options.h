/* The rule options. docs/machiavelli.md explains each. */
#pragma once

#include "games/machiavelli/setup/map.h"

enum { DEFENCE_ORDERS, DEFENCE_ALWAYS };
enum { CONVOY_BREAK_ATTACK, CONVOY_BREAK_DISLODGE };
enum { RETREAT_CLASH_NEXT, RETREAT_CLASH_DISBAND };
enum { FUNDS_CUMULATIVE, FUNDS_EACH };
enum { INACTIVE_HOLD, INACTIVE_ELIMINATE };

typedef struct Options {
    int32_t defence, convoy_break, own_attack_cuts, dislodge_cuts;
    int32_t retreat_bans, retreat_clash;
    int32_t funds_check, income_needs_garrison, capture_garrison, city_needs_garrison;
    int32_t siege_turns;
    int32_t upkeep[UNIT_TYPES], price[UNIT_TYPES], bribe_price, relief_price;
    int32_t famine_dice, plague, assassination, bribes, inactive;
    int32_t victory_cities, turn_limit; /* in a plan, the scenario's values are filled in */
} Options;
