/* Spending that is aimed at a power. A murder is worth its price when a siege or the game hangs on
 * the victim's orders, and a gift when an ally can do something with it that the giver cannot. */
#include "bots/machiavelli/planner.h"

/* By victim: the worth of the sieges that hang on its orders (K-KILL-2, K-KILL-3). Those that it
 * lays elsewhere matter only if it is the one to be `stopped`. Gives the victims that have any. */
static Powers weigh_sieges(const Planner *planner, Powers stopped, int *worths) {
    const Board *board = planner->board;
    Powers victims = 0;
    FOR_EACH_PROVINCE (city,
                       planner->survey->falling & planner_strangers(planner) & ~planner->bought) {
        int besieger = board->field_power[city];
        if (board->owner[city] != planner->power && !bits_has(stopped, besieger)) continue;
        worths[besieger] += planner_worth(planner, city);
        victims |= bit(besieger);
    }
    FOR_EACH_PROVINCE (city, board->besieged & board->field_of[planner->power]) {
        if (provinces_has_at(&planner->survey->falling, city) &&
            !planner_is_threatened(planner, city))
            continue;
        worths[board->owner[city]] += planner_worth(planner, city) / 2;
        victims |= bit(board->owner[city]);
    }
    return victims;
}

/* The worth of the open cities that a victim would be kept from. */
static int weigh_open_cities(const Planner *planner, int victim, bool is_stopped) {
    Provinces cities = is_stopped ? planner->map->cities & ~planner->board->owned_by[victim]
                                  : planner_cities(planner);
    int worth = 0;
    FOR_EACH_PROVINCE (city, cities & ~planner->walled & planner->survey->reach[victim])
        worth += planner_worth(planner, city);
    return worth;
}

/* The victim, and the points that the power gains if all its orders become Hold. The odds are poor,
 * so unless it is free, only a siege or the end of the game makes it think of murder. */
static Bid best_murder(const Planner *planner) {
    const Board *board = planner->board;
    Powers stopped = (Powers)(planner->purse.is_all_in << planner->stance.rival);
    int sieges[MAX_POWERS + 1] = {0};
    Powers victims = weigh_sieges(planner, stopped, sieges);
    if (planner->purse.is_all_in || !planner->options->assassination_price) victims = board->alive;
    Bid best = 0;
    FOR_EACH_BIT (victim, victims & board->tokens[planner->power] & board->alive &
                              ~planner->stance.allies) {
        int open = weigh_open_cities(planner, (int)victim, bits_has(stopped, (int)victim));
        int value =
            sieges[victim] * planner->weights->plot_siege + open * planner->weights->plot_open;
        best = better_bid(best, bid_for((int)victim, value,
                                        lot_of(planner_draw(planner, LUCK_ALLIES), (int)victim)));
    }
    return best;
}

void machbot_plot(Planner *planner) {
    int face_price = planner->options->assassination_price;
    if (!planner->options->assassination || !purse_affords(&planner->purse, face_price, 0)) return;
    Bid best = best_murder(planner);
    if (!best) return;
    for (int faces = MOST_FACES; faces > 0; faces--) {
        int price = faces * face_price, victim = bid_place(best);
        if (bid_value(best) * faces / DIE_FACES <= planner_cost(planner, price, 0)) continue;
        bool is_race = planner->purse.is_all_in && victim == planner->stance.rival;
        planner_explain(planner, is_race ? REASON_PLOT_LEADER : REASON_PLOT, NO_PROVINCE, victim,
                        price);
        machbot_buy(planner,
                    (Item){.kind = ASSASSINATION, .target = (uint8_t)victim, .amount = price}, 0);
        return;
    }
}

/* What an ally lacks: in Autumn for its Spring upkeep, and before then, if it is the richer of the
 * two, for a bribe. */
static int shortfall(const Planner *planner, int ally) {
    const Board *board = planner->board;
    const Options *options = planner->options;
    int ducats = board->ducats[ally];
    if (planner->survey->season == AUTUMN)
        return mach_upkeep(options, board, ally) - ducats - planner->appraisal->pulls.income[ally];
    return only_if(ducats > board->ducats[planner->power], options->bribe_price - ducats);
}

/* A power passes ducats to an ally whose units face one of its own foes, if they do more there. */
void machbot_pay_ally(Planner *planner) {
    const Stance *stance = &planner->stance;
    int spare = smaller(planner->purse.ducats, planner->purse.margin);
    bool is_autumn = planner->survey->season == AUTUMN;
    bool is_autumn_next = planner->survey->turns_to_spring == 2;
    bool may_pool = is_autumn_next && stance->is_menace && planner->options->bribes;
    if (!(is_autumn || may_pool) || !planner->survey->turns_left || spare <= 0) return;
    uint64_t draw = planner_draw(planner, LUCK_ALLIES);
    Bid best = 0;
    FOR_EACH_BIT (ally, stance->allies & powers_in(planner->board->field_of, stance->threat.once)) {
        int lacking = shortfall(planner, (int)ally);
        if (lacking > 0 && lacking <= spare)
            best =
                better_bid(best, bid_for((int)ally, 1 + spare - lacking, lot_of(draw, (int)ally)));
    }
    if (!best) return;
    int ally = bid_place(best), amount = shortfall(planner, ally);
    int value = CITY * (is_autumn ? planner->weights->pact_subsidy : planner->weights->pact_pool);
    if (value * 2 * planner->temper->loyalty / CERTAIN <= planner_cost(planner, amount, 0)) return;
    planner_explain(planner, is_autumn ? REASON_SUBSIDY : REASON_POOL, NO_PROVINCE, ally, amount);
    machbot_buy(planner, (Item){.kind = TRANSFER, .target = (uint8_t)ally, .amount = amount}, 0);
}
