/* The rules that a game is played by: its options, which docs/machiavelli.md explains, and the
 * terms that its scenario sets. */
#pragma once

#include "games/machiavelli/setup/map.h"

enum { DEFENCE_ORDERS, DEFENCE_ALWAYS };
enum { CONVOY_BREAK_ATTACK, CONVOY_BREAK_DISLODGE };
enum { RETREAT_CLASH_NEXT, RETREAT_CLASH_DISBAND };
enum { FUNDS_CUMULATIVE, FUNDS_EACH };
enum { INACTIVE_HOLD, INACTIVE_ELIMINATE };
enum { CONTROL_EVERY_TURN, CONTROL_AUTUMN };
enum { ECONOMY_MONEY, ECONOMY_CENTRES };
enum { LIMIT_MOST_CITIES, LIMIT_SURVIVORS };
enum { INCOME_OF_MAP = -1 };

typedef struct Options {
    int32_t seasons, control, economy, at_turn_limit;
    int32_t defence, convoys, convoy_break, own_attack_cuts, dislodge_cuts;
    int32_t retreat_bans, retreat_clash, conversions;
    int32_t funds_check, income_needs_garrison, capture_garrison, city_needs_garrison;
    int32_t siege_turns, city_income, garrisons_per_upkeep;
    int32_t upkeep[UNIT_TYPES], price[UNIT_TYPES];
    int32_t bribe_price, relief_price, conversion_price, assassination_price;
    int32_t famine_dice, plague, assassination, bribes, inactive;
    int32_t victory_cities, turn_limit; /* 0 leaves each to the scenario */

    /* From the scenario or the case, once mach_settle_options has run. */
    int32_t first_year;
    int32_t cities_to_win[MAX_POWERS];  /* 0 never applies; nor does a `turn_limit` of 0 */
    Provinces home_centres[MAX_POWERS]; /* K-CEN-1 */
} Options;

static inline bool has_money(const Options *options) {
    return options->economy == ECONOMY_MONEY;
}
