/* Spending that acts on other powers. A bribe is worth its price when it brings a city or saves
 * one; a murder, when a siege or the game hangs on the victim's orders; and a gift, when an ally
 * can do something with the ducats that the giver cannot. */
#include "bots/machiavelli/planner.h"

enum { USEFUL_TURNS = 6 };

/* The unit that decides who has the city: its besieger if it is the power's own, or else its
 * garrison, or else the unit standing in it. */
static int post_to_bribe(const Planner *planner, int city) {
    return provinces_has(board_foreign_garrisons(planner->board, planner->power), city)
               ? GARRISON_POST + city
               : city;
}

/* The share of a city's worth that it can expect to keep. */
static int keeping_share(const Planner *planner, int city, bool is_garrison) {
    const Survey *survey = planner->survey;
    bool is_threatened = planner_is_threatened(planner, city);
    if (!is_garrison)
        return share_of(is_threatened ? planner->weights->bribe_threatened
                                      : planner->weights->bribe_safe,
                        planner->weights->bribe_field);
    if (provinces_has(planner_strangers(planner), city))
        return survey->sieges_pay ? planner->weights->bribe_besieged : planner->weights->bribe_safe;
    return is_threatened && survey->turns_left >= planner->options->siege_turns
               ? planner->weights->bribe_threatened
               : planner->weights->bribe_safe;
}

/* In points, if cities were counted at the end of this turn. */
static int bribe_value(const Planner *planner, int city) {
    const Survey *survey = planner->survey;
    bool is_garrison = post_is_garrison(post_to_bribe(planner, city));
    int troop =
        is_garrison ? 0 : planner->weights->bribe_troop * smaller(USEFUL_TURNS, survey->turns_left);
    int worth = planner_worth(planner, city);
    if (planner->board->owner[city] == planner->power)
        return worth * planner->weights->bribe_safe + troop;
    int points =
        share_of(worth * keeping_share(planner, city, is_garrison), planner_share(planner, city));
    return points + troop;
}

static Provinces bribable_cities(const Planner *planner) {
    const Board *board = planner->board;
    Provinces own = planner_cities(planner), falling = 0;
    FOR_EACH_PROVINCE (city, own & board->garrisons & planner_strangers(planner)) {
        if (board->siege[city] + 1 >= planner->options->siege_turns) falling |= province_bit(city);
    }
    /* It does not pay for a city that its own siege is about to take. */
    Provinces held = board->garrisons | (planner_strangers(planner) & planner->map->cities);
    Provinces wanted =
        falling | (held & ~own & ~(board->besieged & board->field_of[planner->power]));
    return wanted & ~planner->shunned;
}

static void bribe(Planner *planner, int city) {
    int post = post_to_bribe(planner, city), victim = board_unit_power(planner->board, post);
    Reason reason = planner->board->owner[city] == planner->power ? REASON_BRIBE_BESIEGER
                    : victim == planner->stance.rival && planner->temper->envy ? REASON_BRIBE_LEADER
                                                                               : REASON_BRIBE;
    planner_explain(planner, reason, city, victim, 0);
    /* The city's income will cover the unit's upkeep. */
    machbot_buy(planner, (Item){.kind = BRIBE, .target = (uint8_t)post}, 0);
    planner->bought |= province_bit(city);
    if (!post_is_garrison(post)) planner->shunned |= province_bit(city);
}

static Bid best_bribe(const Planner *planner, Provinces cities) {
    uint64_t draw = planner_draw(planner, LUCK_BRIBES);
    Bid best = 0;
    FOR_EACH_PROVINCE (city, cities) {
        int lot = lot_of(draw, city), value = bribe_value(planner, city);
        value += share_of(value, planner->weights->bribe_noise) * (lot - 0x8000) / 0x8000;
        best = better_bid(best, bid_for(city, value, lot));
    }
    return best;
}

/* A city bought in Autumn is counted before anybody can take it back. So earlier in the year a
 * power that has the price, and a use for it, may keep it in hand. */
void machbot_bribe(Planner *planner) {
    const Weights *weights = planner->weights;
    int price = planner->options->bribe_price;
    if (!planner->options->bribes || price > planner->purse.ducats) return;
    for (Provinces cities = bribable_cities(planner);
         cities && purse_affords(&planner->purse, price, 0);) {
        Bid best = best_bribe(planner, cities);
        int city = bid_place(best), value = bid_value(best), cost = machbot_cost(planner, price, 0);
        bool is_urgent =
            planner->survey->is_reckoning || planner->board->owner[city] == planner->power;
        if ((is_urgent ? value : share_of(value, weights->bribe_early)) > cost) {
            bribe(planner, city);
        } else if (!is_urgent && share_of(value, weights->bribe_saving) > cost) {
            planner_explain(planner, REASON_SAVE, city, NO_POWER, price);
            machbot_pay(planner, price, 0);
        } else {
            return;
        }
        cities &= ~province_bit(city);
    }
}

/* The points that the power gains if a victim's orders all become Hold (K-KILL-2, K-KILL-3). */
static int murder_value(const Planner *planner, int victim) {
    const Board *board = planner->board;
    bool is_race = planner->purse.is_all_in && victim == planner->stance.rival;
    int needed = planner->options->siege_turns, sieges = 0, open = 0;
    FOR_EACH_PROVINCE (city, board->field_of[victim] & board_foreign_garrisons(board, victim) &
                                 ~planner->bought)
        if (board->siege[city] + 1 >= needed && (is_race || board->owner[city] == planner->power))
            sieges += planner_worth(planner, city);
    FOR_EACH_PROVINCE (city,
                       board->besieged & board->owned_by[victim] & board->field_of[planner->power])
        if (board->siege[city] + 1 < needed || planner_is_threatened(planner, city))
            sieges += planner_worth(planner, city) / 2;
    FOR_EACH_PROVINCE (city, (is_race ? planner->map->cities & ~board->owned_by[victim]
                                      : planner_cities(planner)) &
                                 ~planner->walled & planner->survey->reach[victim].once)
        open += planner_worth(planner, city);
    return sieges * planner->weights->plot_siege + open * planner->weights->plot_open;
}

/* The odds are poor, so only a siege or the end of the game makes it think of murder. */
void machbot_plot(Planner *planner) {
    const Board *board = planner->board;
    int face_price = planner->options->assassination_price;
    if (!planner->options->assassination || planner->purse.ducats < face_price) return;
    Provinces at_stake = board->owned_by[planner->power] | board->field_of[planner->power];
    if (face_price && !planner->purse.is_all_in && !(board->besieged & at_stake)) return;
    uint64_t draw = planner_draw(planner, LUCK_ALLIES);
    Bid best = 0;
    FOR_EACH_BIT (victim, board->tokens[planner->power] & board->alive & ~planner->stance.allies)
        best = better_bid(best, bid_for((int)victim, murder_value(planner, (int)victim),
                                        lot_of(draw, (int)victim)));
    for (int faces = MOST_FACES; faces > 0; faces--) {
        int price = faces * face_price, victim = bid_place(best);
        if (bid_value(best) * faces / DIE_FACES <= machbot_cost(planner, price, 0)) continue;
        bool is_race = planner->purse.is_all_in && victim == planner->stance.rival;
        planner_explain(planner, is_race ? REASON_PLOT_LEADER : REASON_PLOT, NO_PROVINCE, victim,
                        price);
        machbot_buy(planner,
                    (Item){.kind = ASSASSINATION, .target = (uint8_t)victim, .amount = price}, 0);
        return;
    }
}

/* What an ally lacks: in Autumn for its Spring upkeep, and before then for a bribe. */
static int shortfall(const Planner *planner, int ally) {
    const Board *board = planner->board;
    const Options *options = planner->options;
    int ducats = board->ducats[ally];
    if (planner->survey->season == AUTUMN)
        return mach_upkeep(options, board, ally) - ducats -
               mach_income(planner->map, options, board, ally);
    bool is_richer = ducats > board->ducats[planner->power];
    return options->bribes && is_richer && planner->stance.is_menace ? options->bribe_price - ducats
                                                                     : 0;
}

/* A power passes ducats that it has no use for to an ally whose units face one of its own foes. */
void machbot_pay_ally(Planner *planner) {
    const Stance *stance = &planner->stance;
    int spare = smaller(planner->purse.ducats, planner->purse.margin);
    bool is_autumn = planner->survey->season == AUTUMN;
    if (spare <= 0 || !stance->allies || !planner->survey->turns_left ||
        (!is_autumn && mach_season(planner->options, planner->board->turn + 1) != AUTUMN))
        return;
    uint64_t draw = planner_draw(planner, LUCK_ALLIES);
    if (!lot_within(lot_of(draw, NO_POWER), planner->temper->loyalty)) return;
    Bid best = 0;
    FOR_EACH_BIT (ally, stance->allies) {
        int lacking = shortfall(planner, (int)ally);
        if (lacking > 0 && lacking <= spare &&
            (planner->board->field_of[ally] & stance->threat.once))
            best =
                better_bid(best, bid_for((int)ally, 1 + spare - lacking, lot_of(draw, (int)ally)));
    }
    if (!best) return;
    int ally = bid_place(best), amount = shortfall(planner, ally);
    planner_explain(planner, is_autumn ? REASON_SUBSIDY : REASON_POOL, NO_PROVINCE, ally, amount);
    machbot_buy(planner, (Item){.kind = TRANSFER, .target = (uint8_t)ally, .amount = amount}, 0);
}
