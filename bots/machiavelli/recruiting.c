/* Garrisons, armies and fleets, and the famine relief that protects them. Each purchase is valued
 * in points and set against its price. A unit can be had in several ways, so the prices decide
 * between recruiting one and converting a garrison. */
#include "bots/machiavelli/replies.h"

static bool garrisons_count(const Options *options) {
    return options->city_needs_garrison || options->income_needs_garrison;
}

static void recruit(Planner *planner, UnitType type, int city) {
    Item item = {.kind = RECRUITMENT, .target = (uint8_t)city, .type = (uint8_t)type};
    const Map *map = planner->map;
    if (type == FLEET)
        item.coast = (uint8_t)machbot_best_coast(map, &planner->outlook.pull.on[FLEET], city,
                                                 bits_below(map->coasts[city].count));
    machbot_buy(planner, item, planner->options->upkeep[type]);
    if (type == GARRISON) planner->walled |= province_bit(city);
}

/* The points that the rules themselves pay for a garrison, at the coming count. */
static int garrison_due(const Planner *planner, int city) {
    const Options *options = planner->options;
    int worth = planner_worth(planner, city), springs = planner->survey->springs_left;
    if (options->city_needs_garrison) return worth * WHOLE;
    if (!options->income_needs_garrison || !springs) return 0;
    return (int)(planner->geography->income[city] * springs * planner->geography->points_a_ducat /
                 FINE) *
           2;
}

static int imagined_entries(const Planner *planner, int city) {
    return bits_count(replies_pressure(planner, city).first & ALL_SAMPLES);
}

static int threat_to(const Planner *planner, int city) {
    if (!provinces_has(planner->stance.threat.once | planner_strangers(planner), city)) return 0;
    bool is_held = provinces_has(planner->board->field_of[planner->power], city);
    int points = planner_worth(planner, city) *
                 (is_held ? planner->weights->wall_held : planner->weights->wall_empty);
    if (!planner->replies) return points;
    int entries = imagined_entries(planner, city);
    return share_of(points, planner->weights->expert_wall_unlikely +
                                (planner->weights->expert_wall_likely -
                                 planner->weights->expert_wall_unlikely) *
                                    entries / SAMPLES);
}

static int wall_price(const Planner *planner, int city) {
    const Options *options = planner->options;
    return options->price[GARRISON] +
           provinces_has(planner->board->famine, city) * options->relief_price;
}

static void wall(Planner *planner, int city) {
    if (provinces_has(planner->board->famine, city)) {
        planner_explain(planner, REASON_RELIEVE, city, NO_POWER, 0);
        machbot_buy(planner, (Item){.kind = RELIEF, .target = (uint8_t)city}, 0);
    }
    planner_explain(planner, threat_to(planner, city) ? REASON_WALL : REASON_WALL_TO_COUNT, city,
                    NO_POWER, 0);
    recruit(planner, GARRISON, city);
}

void machbot_wall_cities(Planner *planner) {
    const Options *options = planner->options;
    bool is_due = planner->survey->is_reckoning && garrisons_count(options);
    Provinces open = planner_cities(planner) & ~planner->walled;
    if (!is_due) open &= planner->stance.threat.once | planner_strangers(planner);
    while (open && planner->purse.ducats >= options->price[GARRISON]) {
        Bid best = INT64_MIN;
        FOR_EACH_PROVINCE (city, open) {
            int value = threat_to(planner, city) + (is_due ? garrison_due(planner, city) : 0);
            best = better_bid(best, bid_for(city, value, planner_lot(planner, city)));
        }
        int city = bid_place(best);
        open &= ~province_bit(city);
        /* A garrison that the rules require pays for its own upkeep. */
        if (is_due)
            planner->purse.margin = larger(planner->purse.margin,
                                           wall_price(planner, city) + options->upkeep[GARRISON]);
        int price = wall_price(planner, city), value = bid_value(best);
        /* The price of a bribe, once broken into, pays for the next garrisons too. */
        if (machbot_bribes_forgone(planner, price))
            value *= smaller(1 + provinces_count(open), larger(1, options->bribe_price / price));
        if (value > planner_cost(planner, price, options->upkeep[GARRISON])) wall(planner, city);
    }
}

/* In ducats: the income and the units that a famine marker would cost (K-FAM-2). */
static int famine_loss(const Planner *planner, int province) {
    const int32_t *price = planner->options->price;
    bool is_own = provinces_has(planner_cities(planner), province);
    return (is_own ? planner->geography->income[province] +
                         provinces_has(planner->walled, province) * price[GARRISON]
                   : 0) +
           provinces_has(planner->manned, province) * price[ARMY];
}

/* Relief in Autumn is insurance, bought only where the odds favour it. */
void machbot_store_grain(Planner *planner) {
    int price = planner->options->relief_price, chance = planner->geography->famine_chance;
    if (!planner->geography->relief_may_pay || planner->survey->season != AUTUMN ||
        !planner->survey->springs_left)
        return;
    Provinces places = (planner_cities(planner) | planner->manned) & planner->map->ground;
    for (;;) {
        Bid best = 0;
        FOR_EACH_PROVINCE (place, places) {
            best = better_bid(
                best, bid_for(place, famine_loss(planner, place), planner_lot(planner, place)));
        }
        if ((int64_t)bid_value(best) * chance <= (int64_t)price * CERTAIN ||
            price > planner->purse.ducats)
            return;
        planner_explain(planner, REASON_STORE_GRAIN, bid_place(best), NO_POWER, 0);
        machbot_buy(planner, (Item){.kind = RELIEF, .target = (uint8_t)bid_place(best)}, 0);
        places &= ~province_bit(bid_place(best));
    }
}

/* Troops. */

enum { USEFUL_TURNS = 8 }; /* a unit is not valued for more turns than these */

typedef enum {
    LEVY_ARMY = ARMY,
    LEVY_FLEET = FLEET,
    LEVY_MUSTER, /* the garrison becomes an army */
    LEVY_DRILL,  /* a garrison now, to become an army next turn */
} LevyKind;

/* One way to have a unit, at one price. */
typedef struct Levy {
    Provinces cities; /* where it is open */
    LevyKind kind;
    int price, upkeep;
    int cost; /* of those, in points */
    int best; /* the best of the cities when they were last compared, or NO_PROVINCE */
} Levy;

enum { MOST_LEVIES = 7 };

typedef struct Levies {
    Planner *planner;
    Provinces cities;                     /* those that may yet raise a unit */
    int troop_points;                     /* of one more unit, wherever it stands */
    int ceiling[FIELD_TYPES], most_guard; /* no city offers more */
    int count;
    Levy items[MOST_LEVIES];
} Levies;

/* A unit that can reach no city to take is worth nothing. */
static inline int troop_value(const Levies *levies, int pull) {
    return only_if(pull > 0,
                   levies->troop_points + share_of(pull, levies->planner->weights->troop_pull));
}

/* Most levies cannot pay anywhere, and this shows it without a look at each city. */
static void find_ceilings(Levies *levies) {
    const Outlook *outlook = &levies->planner->outlook;
    Provinces cities = levies->cities;
    Lanes army = {0}, fleet = {0}, guard = {0};
    FOR_EACH_CHUNK (chunk, levies->planner->geography->chunks) {
        Lanes is_open = lanes_in(&cities, chunk);
        army = lanes_max(army, outlook->pull.on[ARMY].chunks[chunk] & is_open);
        fleet = lanes_max(fleet, outlook->pull.on[FLEET].chunks[chunk] & is_open);
        guard = lanes_max(guard, outlook->guard.chunks[chunk]);
    }
    levies->ceiling[ARMY] = larger(0, troop_value(levies, lanes_highest(army)));
    levies->ceiling[FLEET] = larger(0, troop_value(levies, lanes_highest(fleet)));
    levies->most_guard = lanes_highest(guard);
}

static inline Bid bid_for_levy(const Levies *levies, const Levy *levy, int city) {
    const Planner *planner = levies->planner;
    int value = troop_value(levies, planner->outlook.pull.on[levy->kind == LEVY_FLEET].at[city]);
    /* K-CVT-1: a rival that steps in stops a muster. A recruit is there at once, and guards. */
    value = levy->kind == LEVY_DRILL    ? share_of(value, planner->weights->troop_delay)
            : levy->kind == LEVY_MUSTER ? share_of(value, planner_chance_if_clear(planner, city))
                                        : value + planner->outlook.guard.at[city];
    return bid_for(city, value - levy->cost, planner_lot(planner, city) + (int)levy->kind * 0x4000);
}

/* Its cities are compared again only when the best of them has been used. */
static Bid best_bid_of(const Levies *levies, Levy *levy) {
    if (levy->best != NO_PROVINCE && provinces_has_at(&levies->cities, levy->best))
        return bid_for_levy(levies, levy, levy->best);
    Bid best = 0;
    FOR_EACH_PROVINCE (city, levy->cities & levies->cities)
        best = better_bid(best, bid_for_levy(levies, levy, city));
    levy->best = bid_place(best);
    return best;
}

/* Lists a levy if it may pay. It is written down either way, which spares a branch. */
static inline void propose(Levies *levies, LevyKind kind, Provinces cities, int price, int upkeep) {
    int cost = planner_cost(levies->planner, price, upkeep);
    int ceiling = levies->ceiling[kind == LEVY_FLEET] + (kind <= LEVY_FLEET) * levies->most_guard;
    levies->items[levies->count] = (Levy){cities, kind, price, upkeep, cost, NO_PROVINCE};
    levies->count += (cities != 0) & (ceiling > cost);
}

static void propose_recruits(Levies *levies) {
    Planner *planner = levies->planner;
    const int32_t *price = planner->options->price, *upkeep = planner->options->upkeep;
    Provinces fed = levies->cities & ~planner->board->famine;
    Provinces empty = fed & ~planner->board->field & ~planner->manned;
    for (int type = 0; type < FIELD_TYPES; type++) {
        if (levies->ceiling[type] + levies->most_guard <=
            planner_cost(planner, price[type], upkeep[type]))
            continue;
        Provinces cities = type == FLEET ? empty & planner->map->ports : empty;
        propose(levies, (LevyKind)type, cities & planner->walled, price[type], upkeep[type]);
        propose(levies, (LevyKind)type, cities & ~planner->walled, price[type] + price[GARRISON],
                upkeep[type] + upkeep[GARRISON]);
    }
    if (planner->survey->turns_left > 1 && planner->options->conversions)
        propose(levies, LEVY_DRILL, fed & ~planner->walled,
                price[GARRISON] + planner->options->conversion_price, upkeep[ARMY]);
}

/* The city is left open, so one that will want a garrison again is charged for it. */
static void propose_musters(Levies *levies) {
    Planner *planner = levies->planner;
    const Options *options = planner->options;
    if (!options->conversions || (garrisons_count(options) && planner->survey->is_reckoning))
        return;
    Provinces cities = levies->cities & planner->board->garrisons & ~planner->manned &
                       ~planner->view->script->orders.mustering;
    Provinces exposed = garrisons_count(options) ? cities : cities & planner->stance.threat.once;
    propose(levies, LEVY_MUSTER, exposed, options->price[GARRISON] + options->conversion_price,
            options->upkeep[ARMY]);
    propose(levies, LEVY_MUSTER, cities & ~exposed, options->conversion_price,
            options->upkeep[ARMY] - options->upkeep[GARRISON]);
}

static void raise_troop(Planner *planner, LevyKind kind, int city) {
    static const Reason reasons[] = {REASON_RECRUIT_ARMY, REASON_RECRUIT_FLEET, REASON_MUSTER,
                                     REASON_DRILL};
    const int32_t *upkeep = planner->options->upkeep;
    planner_explain(planner, reasons[kind], city, NO_POWER, 0);
    if (kind == LEVY_MUSTER)
        planner->submission->orders.mustering |= province_bit(city);
    else if (!provinces_has(planner->walled, city))
        recruit(planner, GARRISON, city);
    if (kind == LEVY_ARMY || kind == LEVY_FLEET)
        recruit(planner, (UnitType)kind, city);
    else
        machbot_pay(planner, planner->options->conversion_price, upkeep[ARMY] - upkeep[GARRISON]);
}

static bool can_keep_one_more(const Planner *planner) {
    const int32_t *upkeep = planner->options->upkeep;
    return purse_affords(&planner->purse, 0,
                         smaller(upkeep[ARMY] - upkeep[GARRISON], upkeep[FLEET]));
}

/* Makes the best purchase, and drops the levies that no longer pay. False if none does. */
static bool raise_best(Levies *levies) {
    Bid best = 0;
    LevyKind kind = LEVY_ARMY;
    int kept = 0;
    for (Levy *levy = levies->items; levy < levies->items + levies->count; levy++) {
        if (!purse_affords(&levies->planner->purse, levy->price, levy->upkeep)) continue;
        Bid bid = best_bid_of(levies, levy);
        if (bid_value(bid) <= 0) continue;
        kind = bid > best ? levy->kind : kind;
        best = better_bid(best, bid);
        levies->items[kept++] = *levy;
    }
    levies->count = kept;
    if (!kept) return false;
    raise_troop(levies->planner, kind, bid_place(best));
    levies->cities &= ~province_bit(bid_place(best));
    levies->troop_points -= levies->planner->weights->troop_crowding;
    return true;
}

void machbot_raise_troops(Planner *planner) {
    int turns = smaller(USEFUL_TURNS, planner->survey->turns_left);
    if (!turns || !can_keep_one_more(planner)) return;
    Levies levies;
    levies.planner = planner;
    levies.cities = planner_cities(planner) & ~planner_strangers(planner);
    levies.troop_points = turns * planner->weights->troop_turn -
                          planner->outlook.unit_count * planner->weights->troop_crowding;
    levies.count = 0;
    find_ceilings(&levies);
    propose_musters(&levies);
    propose_recruits(&levies);
    while (raise_best(&levies)) continue;
}
