#include "bots/machiavelli/recruiting.h"

#include "bots/machiavelli/purse.h"

enum { USEFUL_TURNS = 8 }; /* a unit is not valued for more turns than these */

static void recruit(Council *council, UnitType type, int city) {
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

static int threat_to(const Council *council, int city) {
    if (!council->parameters->foresight) return 0;
    if (!provinces_has(council_threat(council).once | council_foes(council), city)) return 0;
    bool is_held = provinces_has(council->board->field_of[council->power], city);
    int points = council_worth(council, city) * (is_held ? WALL_HELD_CITY : WALL_EMPTY_CITY);
    if (!council->replies) return points;
    int entries =
        bits_count(replies_pressure(council->replies, council->power, city).first & ALL_SAMPLES);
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
    recruit(council, GARRISON, city);
}

void machbot_wall_cities(Council *council) {
    const Options *options = council->options;
    bool is_due = council->survey->is_reckoning &&
                  (options->city_needs_garrison || options->income_needs_garrison);
    Provinces open = council_cities(council) & ~council->walled;
    if (!is_due) open &= council_threat(council).once | council_foes(council);
    uint64_t draw = council_draw(council, LUCK_WALLS);
    while (open) {
        Bid best = INT64_MIN;
        FOR_EACH_PROVINCE(city, open) {
            int value = threat_to(council, city) + (is_due ? garrison_due(council, city) : 0);
            best = better_bid(best, bid_for(city, value, lot_of(draw, city)));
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

/* The ways to put one more unit in the field. */
typedef enum {
    LEVY_ARMY = ARMY,
    LEVY_FLEET = FLEET,
    LEVY_MUSTER, /* the garrison becomes an army */
    LEVY_DRILL,  /* a garrison now, to become an army next turn */
} LevyKind;

typedef struct Levy {
    Bid bid; /* the city, and the points gained over the cost */
    LevyKind kind;
} Levy;

typedef struct Levies {
    Council *council;
    const Outlook *outlook;
    uint64_t draw;
    int troop_points; /* of one more unit, wherever it stands */
    Levy best;
} Levies;

static int troop_value(const Levies *levies, UnitType type, int city) {
    int pull = levies->outlook->pull.on[type].at[city];
    /* A unit that can reach no city to take is worth nothing. */
    return pull > 0 ? levies->troop_points + share_of(pull, TROOP_PULL_SHARE) : 0;
}

static void propose(Levies *levies, LevyKind kind, int city, int value, int price, int upkeep) {
    int gain = value - machbot_cost(levies->council, price, upkeep);
    Bid bid = bid_for(city, gain, lot_of(levies->draw, city) + (int)kind * 0x4000);
    if (bid > levies->best.bid) levies->best = (Levy){bid, kind};
}

/* A unit recruited now holds its province this turn, so it also guards it. */
static void propose_recruits(Levies *levies, int city) {
    const Council *council = levies->council;
    const Options *options = council->options;
    bool needs_wall = !provinces_has(council->walled, city);
    for (int type = 0; type <= provinces_has(council->map->ports, city); type++)
        propose(levies, (LevyKind)type, city,
                troop_value(levies, type, city) + levies->outlook->guard.at[city],
                options->price[type] + needs_wall * options->price[GARRISON],
                options->upkeep[type] + needs_wall * options->upkeep[GARRISON]);
}

/* The city is left open, so one that will want a garrison again is charged for it. */
static void propose_muster(Levies *levies, int city) {
    const Council *council = levies->council;
    const Options *options = council->options;
    int value = troop_value(levies, ARMY, city), due = garrison_due(council, city);
    if (due && council->survey->is_reckoning) return;
    bool walls_again = due || provinces_has(council_threat(council).once, city);
    if (walls_again && !due) value = share_of(value, levies->outlook->chance.at[city]);
    propose(levies, LEVY_MUSTER, city, value, walls_again * options->price[GARRISON],
            options->upkeep[ARMY] - !walls_again * options->upkeep[GARRISON]);
}

static void propose_levies(Levies *levies, int city) {
    const Council *council = levies->council;
    const Options *options = council->options;
    bool is_clear = !provinces_has(council->busy, city);
    bool is_fed = !provinces_has(council->board->famine, city);
    if (is_clear && is_fed && !provinces_has(council->board->field, city))
        propose_recruits(levies, city);
    if (provinces_has(council->board->garrisons, city)) {
        if (is_clear) propose_muster(levies, city);
    } else if (is_fed && !provinces_has(council->walled, city) && council->survey->turns_left > 1) {
        propose(levies, LEVY_DRILL, city,
                share_of(troop_value(levies, ARMY, city), TROOP_DELAY_SHARE),
                options->price[GARRISON], options->upkeep[ARMY]);
    }
}

static void levy(Council *council, LevyKind kind, int city) {
    static const Reason reasons[] = {REASON_RECRUIT_ARMY, REASON_RECRUIT_FLEET, REASON_MUSTER,
                                     REASON_DRILL};
    const int32_t *upkeep = council->options->upkeep;
    council_explain(council, reasons[kind], city, NO_POWER, 0);
    if (kind == LEVY_MUSTER)
        council->submission->orders.mustering |= province_bit(city);
    else if (!provinces_has(council->walled, city))
        recruit(council, GARRISON, city);
    if (kind == LEVY_ARMY || kind == LEVY_FLEET)
        recruit(council, (UnitType)kind, city);
    else
        council->purse.margin -= upkeep[ARMY] - upkeep[GARRISON];
}

void machbot_raise_troops(Council *council, const Outlook *outlook) {
    int turns = smaller(USEFUL_TURNS, council->survey->turns_left);
    if (!turns) return;
    int units = provinces_count(council->board->field_of[council->power]);
    Levies levies = {council, outlook, council_draw(council, LUCK_TROOPS)};
    levies.troop_points = turns * TROOP_POINTS_A_TURN - units * TROOP_CROWDING_POINTS;
    Provinces cities = council_cities(council) & ~council_foes(council);
    while (cities) {
        levies.best.bid = 0;
        FOR_EACH_PROVINCE(city, cities) propose_levies(&levies, city);
        if (bid_value(levies.best.bid) <= 0) return;
        int city = bid_place(levies.best.bid);
        levy(council, levies.best.kind, city);
        cities &= ~province_bit(city);
        levies.troop_points -= TROOP_CROWDING_POINTS;
    }
}

/* In ducats: the income and the units that a famine marker would cost (K-FAM-2). */
static int famine_loss(const Council *council, int province) {
    const int32_t *price = council->options->price;
    bool is_own = provinces_has(council_cities(council), province);
    return (is_own ? council->map->income[province] +
                         provinces_has(council->walled, province) * price[GARRISON]
                   : 0) +
           provinces_has(council->busy, province) * price[ARMY];
}

/* Relief in Autumn is insurance, bought only where the odds favour it. */
void machbot_store_grain(Council *council) {
    int price = council->options->relief_price, chance = council->chart->famine_chance;
    if (mach_season(council->board->turn) != AUTUMN || !council->survey->springs_left) return;
    Provinces places = (council_cities(council) | council->busy) & council->map->ground;
    uint64_t draw = council_draw(council, LUCK_WALLS);
    for (;;) {
        Bid best = 0;
        FOR_EACH_PROVINCE(place, places) {
            best =
                better_bid(best, bid_for(place, famine_loss(council, place), lot_of(draw, place)));
        }
        if ((int64_t)bid_value(best) * chance <= (int64_t)price * CERTAIN ||
            price > council->purse.ducats)
            return;
        council_explain(council, REASON_STORE_GRAIN, bid_place(best), NO_POWER, 0);
        machbot_buy(council, (Item){.kind = RELIEF, .target = (uint8_t)bid_place(best)}, 0);
        places &= ~province_bit(bid_place(best));
    }
}
