/* Spending that protects cities: garrisons, and relief from famine. */
#include "bots/machiavelli/recruiting.h"

#include "bots/machiavelli/purse.h"

void machbot_recruit(Council *council, UnitType type, int city) {
    Item item = {.kind = RECRUITMENT, .target = (uint8_t)city, .type = (uint8_t)type};
    machbot_buy(council, item, council->options->upkeep[type]);
    if (type == GARRISON) council->walled |= province_bit(city);
}

/* The points that the rules themselves pay for a garrison, at the coming count. */
static int garrison_due(const Council *council, int city) {
    const Options *options = council->options;
    int worth = council_worth(council, city), springs = council->survey->springs_left;
    if (options->city_needs_garrison) return worth * WHOLE;
    if (!options->income_needs_garrison || !springs) return 0;
    return (int)(council->map->income[city] * springs * council->chart->points_a_ducat / 256) * 2;
}

static int imagined_entries(const Council *council, int city) {
    return bits_count(replies_pressure(council->replies, council->power, city).first & ALL_SAMPLES);
}

static int threat_to(const Council *council, int city) {

    if (!provinces_has(council_threat(council).once | council_foes(council), city)) return 0;
    bool is_held = provinces_has(council->board->field_of[council->power], city);
    int points = council_worth(council, city) * (is_held ? WALL_HELD_CITY : WALL_EMPTY_CITY);
    if (!council->replies) return points;
    int entries = imagined_entries(council, city);
    return share_of(points, WALL_UNLIKELY + (WALL_LIKELY - WALL_UNLIKELY) * entries / SAMPLES);
}

static int wall_price(const Council *council, int city) {
    const Options *options = council->options;
    return options->price[GARRISON] +
           provinces_has(council->board->famine, city) * options->relief_price;
}

static void wall(Council *council, int city) {
    if (provinces_has(council->board->famine, city)) {
        council_explain(council, REASON_RELIEVE, city, NO_POWER, 0);
        machbot_buy(council, (Item){.kind = RELIEF, .target = (uint8_t)city}, 0);
    }
    council_explain(council, threat_to(council, city) ? REASON_WALL : REASON_WALL_TO_COUNT, city,
                    NO_POWER, 0);
    machbot_recruit(council, GARRISON, city);
}

void machbot_wall_cities(Council *council) {
    const Options *options = council->options;
    bool is_due = council->survey->is_reckoning && garrisons_count(options);
    Provinces open = council_cities(council) & ~council->walled;
    if (!is_due) open &= council_threat(council).once | council_foes(council);

    while (open && council->purse.ducats >= options->price[GARRISON]) {
        Bid best = INT64_MIN;
        FOR_EACH_PROVINCE (city, open) {
            int value = threat_to(council, city) + (is_due ? garrison_due(council, city) : 0);
            best = better_bid(best, bid_for(city, value, council_lot(council, city)));
        }
        int city = bid_place(best);
        open &= ~province_bit(city);
        /* A garrison that the rules require pays for its own upkeep. */
        if (is_due)
            council->purse.margin = larger(council->purse.margin,
                                           wall_price(council, city) + options->upkeep[GARRISON]);
        if (bid_value(best) >
            machbot_cost(council, wall_price(council, city), options->upkeep[GARRISON]))
            wall(council, city);
    }
}

/* In ducats: the income and the units that a famine marker would cost (K-FAM-2). */
static int famine_loss(const Council *council, int province) {
    const int32_t *price = council->options->price;
    bool is_own = provinces_has(council_cities(council), province);
    return (is_own ? council->map->income[province] +
                         provinces_has(council->walled, province) * price[GARRISON]
                   : 0) +
           provinces_has(council->manned, province) * price[ARMY];
}

/* Relief in Autumn is insurance, bought only where the odds favour it. */
void machbot_store_grain(Council *council, const Outlook *outlook) {
    int price = council->options->relief_price, chance = council->chart->famine_chance;
    if (!council->chart->relief_may_pay || council->survey->season != AUTUMN ||
        !council->survey->springs_left)
        return;

    Provinces places =
        (council_cities(council) | outlook_manned(outlook, council)) & council->map->ground;

    for (;;) {
        Bid best = 0;
        FOR_EACH_PROVINCE (place, places) {
            best = better_bid(
                best, bid_for(place, famine_loss(council, place), council_lot(council, place)));
        }
        if ((int64_t)bid_value(best) * chance <= (int64_t)price * CERTAIN ||
            price > council->purse.ducats)
            return;
        council_explain(council, REASON_STORE_GRAIN, bid_place(best), NO_POWER, 0);
        machbot_buy(council, (Item){.kind = RELIEF, .target = (uint8_t)bid_place(best)}, 0);
        places &= ~province_bit(bid_place(best));
    }
}
