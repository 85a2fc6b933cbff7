/* A bribe is worth its price when it brings a city, or saves one. */
#include "bots/machiavelli/intrigue.h"
#include "bots/machiavelli/purse.h"
#include "bots/machiavelli/stance.h"

enum { USEFUL_TURNS = 6 };

/* The unit that decides who has the city: its besieger if it is the power's own, or else its
 * garrison, or else the unit standing in it. */
static int post_to_bribe(const Council *council, int city) {
    return provinces_has(board_foreign_garrisons(council->board, council->power), city)
               ? GARRISON_POST + city
               : city;
}

/* The share of a city's worth that it can expect to keep. */
static int keeping_share(const Council *council, int city, bool is_garrison) {
    const Survey *survey = council->survey;
    bool is_threatened = council_is_threatened(council, city);
    if (!is_garrison)
        return share_of(is_threatened ? BRIBE_THREATENED : BRIBE_SAFE, BRIBE_FIELD_SHARE);
    if (provinces_has(council_foes(council), city))
        return survey->sieges_pay ? BRIBE_BESIEGED : BRIBE_SAFE;
    return is_threatened && survey->turns_left >= council->options->siege_turns ? BRIBE_THREATENED
                                                                                : BRIBE_SAFE;
}

static int bribe_value(const Council *council, int city) {
    const Survey *survey = council->survey;
    bool is_garrison = post_is_garrison(post_to_bribe(council, city));
    int troop =
        is_garrison ? 0 : BRIBE_TROOP_POINTS_A_TURN * smaller(USEFUL_TURNS, survey->turns_left);
    int worth = council_worth(council, city);
    if (council->board->owner[city] == council->power) return worth * BRIBE_SAFE + troop;
    int points =
        share_of(worth * keeping_share(council, city, is_garrison), stance_share(council, city));
    return survey->is_reckoning ? points + troop : share_of(points + troop, BRIBE_EARLY_SHARE);
}

static Provinces bribable_cities(const Council *council) {
    const Board *board = council->board;
    Provinces own = council_cities(council), falling = 0;
    FOR_EACH_PROVINCE (city, own & board->garrisons & council_foes(council)) {
        if (board->siege[city] + 1 >= council->options->siege_turns) falling |= province_bit(city);
    }
    /* It does not pay for a city that its own siege is about to take. */
    Provinces held = board->garrisons | (council_foes(council) & council->map->cities);
    return falling | (held & ~own & ~(board->besieged & board->field_of[council->power]));
}

static void bribe(Council *council, int city) {
    int post = post_to_bribe(council, city), victim = board_unit_power(council->board, post);
    Reason reason = council->board->owner[city] == council->power ? REASON_BRIBE_BESIEGER
                    : victim == council->stance.rival && council->parameters->envy
                        ? REASON_BRIBE_LEADER
                        : REASON_BRIBE;
    council_explain(council, reason, city, victim, 0);
    /* The city's income will cover the unit's upkeep. */
    machbot_buy(council, (Item){.kind = BRIBE, .target = (uint8_t)post}, 0);
    council->bought |= province_bit(city);
    if (!post_is_garrison(post)) council->turncoats |= province_bit(city);
}

void machbot_bribe(Council *council) {
    int price = council->options->bribe_price;
    if (!council->options->bribes || price > council->purse.ducats) return;
    uint64_t draw = council_draw(council, LUCK_BRIBES);
    for (Provinces cities = bribable_cities(council); cities;) {
        int cost = machbot_cost(council, price, 0);
        if (cost > 2 * MOST_WORTH * WHOLE) return;
        Bid best = 0;
        FOR_EACH_PROVINCE (city, cities) {
            int lot = lot_of(draw, city), value = bribe_value(council, city);
            value += share_of(value, BRIBE_NOISE) * (lot - 0x8000) / 0x8000;
            best = better_bid(best, bid_for(city, value, lot));
        }
        if (bid_value(best) <= cost) return;
        bribe(council, bid_place(best));
        cities &= ~province_bit(bid_place(best));
    }
}
