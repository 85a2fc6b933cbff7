#include "bots/machiavelli/purse.h"

enum {
    UNAFFORDABLE = 1 << 24,
    AMPLE = 1 << 30,
    YEARS_OF_RICHES = 10 /* of a mean city's income */
};

static int bribes_within(const Options *options, int ducats) {
    if (!options->bribes || ducats < options->bribe_price) return 0;
    return options->bribe_price ? smaller(MAX_ITEMS, ducats / options->bribe_price) : MAX_ITEMS;
}

/* On the last turn, or when this Autumn's count may give it or its rival the game. */
static bool is_all_in(const Council *council) {
    const Survey *survey = council->survey;
    if (!survey->turns_left) return true;
    if (!survey->is_reckoning) return false;
    int target = council->options->victory_cities, rival = council->stance.rival;
    int ducats = council->board->ducats[council->power];
    return survey->cities[council->power] + bribes_within(council->options, ducats) >= target ||
           (council->stance.is_menace && survey->cities[rival] + 1 >= target);
}

/* While cities lie neutral, it counts on its units to take some before Spring. */
static int hoped_income(const Council *council) {
    const Board *board = council->board;
    int neutral = provinces_count(board->owned_by[NO_POWER] & council->map->cities);
    int moves =
        provinces_count(board->field_of[council->power]) * (SEASONS - council->survey->season);
    int cities = smaller(moves * HOPED_INCOME_SHARE, neutral * WHOLE / bits_count(board->alive));
    return share_of(council->chart->mean_income, cities);
}

void machbot_open_purse(Council *council) {
    const Board *board = council->board;
    Purse *purse = &council->purse;
    int power = council->power;
    purse->ducats = larger(0, board->ducats[power]);
    purse->is_all_in = council->parameters->foresight && is_all_in(council);
    purse->share = MONEY_SHARE / 4 + 3 * MONEY_SHARE * council->parameters->thrift / (2 * CERTAIN);
    /* The richer it is, the less a ducat means to it. */
    int riches = YEARS_OF_RICHES * council->chart->mean_income;
    if (purse->ducats > riches) purse->share = purse->share * riches / purse->ducats;
    /* With no bribe to save for, money is good only for units. */
    if (!council->options->bribes || !council->parameters->intrigue) purse->share /= 2;
    purse->margin = AMPLE;
    purse->hope = 0;
    if (purse->is_all_in || !council->survey->springs_left || !council->parameters->foresight)
        return;
    purse->hope = hoped_income(council);
    purse->margin = smaller(board->ducats[power], AMPLE / 4) +
                    council->survey->pulls.income[power] + purse->hope -
                    mach_upkeep(council->options, board, power);
}

void machbot_revise_margin(Council *council, const Outlook *outlook) {
    const Board *board = council->board;
    Purse *purse = &council->purse;
    if (council->survey->season != AUTUMN || purse->margin > AMPLE / 2) return;
    int expected = 0; /* in shares of a ducat */
    Provinces gains =
        outlook_manned(outlook, council) & ~council_cities(council) & council->map->cities;
    FOR_EACH_PROVINCE (city, gains & ~board->garrisons) {
        expected += council->map->income[city] * council->survey->appraisal.chance.at[city];
    }
    FOR_EACH_PROVINCE (city, board->besieged & (gains | council_cities(council))) {
        expected +=
            council->map->income[city] * (provinces_has(gains, city) ? WHOLE : -WHOLE) * 3 / 4;
    }
    purse->margin += expected / WHOLE - purse->hope;
    purse->hope = 0;
}

/* Once no more income is due, all that matters is whether the price costs it a bribe. */
static int share_for(const Council *council, int price) {
    const Purse *purse = &council->purse;
    if (council->survey->springs_left && !purse->is_all_in) return purse->share;
    bool costs_a_bribe = council->parameters->intrigue && price < council->options->bribe_price &&
                         bribes_within(council->options, purse->ducats - price) <
                             bribes_within(council->options, purse->ducats);
    if (costs_a_bribe) return BROKEN_BRIBE_SHARE;
    if (purse->is_all_in) return 0;
    return price < council->options->bribe_price ? smaller(IDLE_MONEY_SHARE, purse->share)
                                                 : purse->share;
}

int machbot_cost(const Council *council, int price, int upkeep) {
    const Purse *purse = &council->purse;
    if (!purse_affords(purse, price, upkeep)) return UNAFFORDABLE;
    int64_t ducats = price + (int64_t)upkeep * council->survey->springs_left;
    int64_t points =
        ducats * council->chart->points_a_ducat * share_for(council, price) / (256 * WHOLE);
    return points < UNAFFORDABLE ? (int)points : UNAFFORDABLE;
}

void machbot_buy(Council *council, Item item, int upkeep) {
    int price = mach_item_price(council->options, item);
    spending_add(&council->submission->spending, item);
    council->purse.margin -= price + upkeep;
    /* Under `funds_check: each` it may run up a debt, and does when none will be collected. */
    bool on_credit = council->options->funds_check == FUNDS_EACH && !council->survey->turns_left;
    if (!on_credit) council->purse.ducats -= price;
}
