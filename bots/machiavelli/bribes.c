/* A bribe is worth its price when it brings a city or saves one. At the last count it always does,
 * so that is where a power's savings go (purse.c). */
#include "bots/machiavelli/planner.h"

enum { USEFUL_TURNS = 6 };

/* The unit that decides who has the city: its besieger if it is the power's own, or else its
 * garrison, or else the unit standing in it. */
static int post_to_bribe(const Planner *planner, int city) {
    return provinces_has(board_foreign_garrisons(planner->board, planner->power), city)
               ? GARRISON_POST + city
               : city;
}

/* Cities whose bribes are valued alike. */
typedef struct Market {
    Provinces cities;
    int keep;  /* the share of a city's worth that it can expect to keep */
    int troop; /* points for the unit itself */
} Market;

enum { MARKETS = 6 };

/* It does not pay for a city that its own siege is about to take. */
static void open_markets(const Planner *planner, Market *markets) {
    const Board *board = planner->board;
    const Weights *weights = planner->weights;
    const Survey *survey = planner->survey;
    Provinces own = planner_cities(planner), strangers = planner_strangers(planner);
    Provinces foreign = planner->map->cities & ~own & ~planner->shunned &
                        ~(board->besieged & board->field_of[planner->power]);
    Provinces walled = foreign & board->garrisons, held = foreign & strangers & ~walled;
    Provinces threatened = planner->stance.threat.once;
    Provinces besieged = survey->sieges_pay ? walled & strangers : 0;
    Provinces exposed =
        survey->turns_left >= planner->options->siege_turns ? walled & threatened & ~besieged : 0;
    int troop = weights->bribe_troop * smaller(USEFUL_TURNS, survey->turns_left);
    markets[0] = (Market){own & survey->falling & ~planner->shunned, weights->bribe_safe, troop};
    markets[1] = (Market){walled & ~besieged & ~exposed, weights->bribe_safe};
    markets[2] = (Market){exposed, weights->bribe_threatened};
    markets[3] = (Market){besieged, weights->bribe_besieged};
    markets[4] =
        (Market){held & ~threatened, share_of(weights->bribe_safe, weights->bribe_field), troop};
    markets[5] = (Market){held & threatened,
                          share_of(weights->bribe_threatened, weights->bribe_field), troop};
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

/* A city bought in Autumn is counted before anybody can take it back, so it is worth less earlier
 * in the year, unless the bribe saves one of the power's own. Only a bid above `cost` is of use. */
static Bid best_bribe(const Planner *planner, const Market *market, int cost) {
    const Board *board = planner->board;
    bool is_urgent = planner->survey->is_reckoning || market->cities & planner_cities(planner);
    int timely = is_urgent ? WHOLE : planner->weights->bribe_early;
    int noise = planner->weights->bribe_noise;
    int most =
        1 + share_of(share_of(MOST_WORTH * market->keep, MOST_SHARE) + market->troop, timely);
    if (share_of(most, WHOLE + noise) <= cost) return 0;
    uint64_t draw = planner_draw(planner, LUCK_BRIBES);
    Bid best = 0;
    FOR_EACH_PROVINCE (city, market->cities & ~planner->bought) {
        int loser = provinces_has_at(&planner->survey->falling, city) ? board->field_power[city]
                                                                      : board->owner[city];
        int points = share_of(planner_worth(planner, city) * market->keep,
                              table_entry(planner->stance.shares, loser));
        int lot = lot_of(draw, city), value = 1 + share_of(points + market->troop, timely);
        value += share_of(value, noise) * (lot - 0x8000) / 0x8000;
        best = better_bid(best, bid_for(city, value, lot));
    }
    return best;
}

void machbot_bribe(Planner *planner) {
    Purse *purse = &planner->purse;
    int price = planner->options->bribe_price;
    purse->is_saving &= !purse->is_all_in;
    if (!planner->options->bribes || !purse_affords(purse, price, 0)) return;
    Market markets[MARKETS];
    open_markets(planner, markets);
    while (purse_affords(purse, price, 0)) {
        int cost = planner_cost(planner, price, 0);
        Bid best = 0;
        for (const Market *market = markets; market < markets + MARKETS; market++)
            best = better_bid(best, best_bribe(planner, market, cost));
        if (bid_value(best) <= cost) return;
        bribe(planner, bid_place(best));
    }
}
