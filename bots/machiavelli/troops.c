/* Puts more units in the field, by whichever way gains most over its cost. */
#include "bots/machiavelli/purse.h"
#include "bots/machiavelli/recruiting.h"

enum { USEFUL_TURNS = 8 }; /* a unit is not valued for more turns than these */

typedef enum {
    LEVY_ARMY = ARMY,
    LEVY_FLEET = FLEET,
    LEVY_MUSTER, /* the garrison becomes an army */
    LEVY_DRILL,  /* a garrison now, to become an army next turn */
} LevyKind;

typedef struct Levies {
    Council *council;
    const Outlook *outlook;

    Provinces cities; /* those that may yet raise a unit */

    int troop_points; /* of one more unit, wherever it stands */
    Bid best;         /* a city, and the points gained over the cost */
    LevyKind best_kind;
} Levies;

static int levy_value(const Levies *levies, LevyKind kind, int city) {
    const Outlook *outlook = levies->outlook;
    int pull = outlook->pull.on[kind == LEVY_FLEET].at[city];
    /* A unit that can reach no city to take is worth nothing. */
    int value = only_if(pull > 0, levies->troop_points + share_of(pull, TROOP_PULL_SHARE));
    if (kind == LEVY_DRILL) return share_of(value, TROOP_DELAY_SHARE);
    /* K-CVT-1: a rival that steps in stops a muster. A recruit is there at once, and guards. */
    return kind == LEVY_MUSTER ? share_of(value, outlook_chance_if_clear(levies->council, city))
                               : value + outlook->guard.at[city];
}

static inline void propose(Levies *levies, LevyKind kind, Provinces cities, int price, int upkeep) {
    if (!cities || !purse_affords(&levies->council->purse, price, upkeep)) return;
    int cost = machbot_cost(levies->council, price, upkeep);
    FOR_EACH_PROVINCE (city, cities) {
        Bid bid = bid_for(city, levy_value(levies, kind, city) - cost,
                          council_lot(levies->council, city) + (int)kind * 0x4000);
        levies->best_kind = bid > levies->best ? kind : levies->best_kind;
        levies->best = better_bid(levies->best, bid);
    }
}

static void propose_recruits(Levies *levies) {
    Council *council = levies->council;
    const int32_t *price = council->options->price, *upkeep = council->options->upkeep;
    Provinces fed = levies->cities & ~council->board->famine;
    Provinces empty = fed & ~council->board->field;
    for (int type = 0; type < FIELD_TYPES; type++) {
        if (!purse_affords(&council->purse, price[type], upkeep[type])) continue;
        empty &= ~outlook_manned(levies->outlook, council);
        Provinces cities = type == FLEET ? empty & council->map->ports : empty;
        propose(levies, (LevyKind)type, cities & council->walled, price[type], upkeep[type]);
        propose(levies, (LevyKind)type, cities & ~council->walled, price[type] + price[GARRISON],
                upkeep[type] + upkeep[GARRISON]);
    }
    if (council->survey->turns_left > 1)
        propose(levies, LEVY_DRILL, fed & ~council->walled, price[GARRISON], upkeep[ARMY]);
}

/* The city is left open, so one that will want a garrison again is charged for it. */
static void propose_musters(Levies *levies) {
    Council *council = levies->council;
    const Options *options = council->options;
    if (garrisons_count(options) && council->survey->is_reckoning) return;
    Provinces cities = levies->cities & council->board->garrisons;
    if (!cities) return;
    cities &= ~outlook_manned(levies->outlook, council);
    Provinces exposed = garrisons_count(options) ? cities : cities & council_threat(council).once;
    propose(levies, LEVY_MUSTER, exposed, options->price[GARRISON], options->upkeep[ARMY]);
    propose(levies, LEVY_MUSTER, cities & ~exposed, 0,
            options->upkeep[ARMY] - options->upkeep[GARRISON]);
}

static void levy(Council *council, LevyKind kind, int city) {
    static const Reason reasons[] = {REASON_RECRUIT_ARMY, REASON_RECRUIT_FLEET, REASON_MUSTER,
                                     REASON_DRILL};
    const int32_t *upkeep = council->options->upkeep;
    council_explain(council, reasons[kind], city, NO_POWER, 0);
    if (kind == LEVY_MUSTER)
        council->submission->orders.mustering |= province_bit(city);
    else if (!provinces_has(council->walled, city))
        machbot_recruit(council, GARRISON, city);
    if (kind == LEVY_ARMY || kind == LEVY_FLEET)
        machbot_recruit(council, (UnitType)kind, city);
    else
        council->purse.margin -= upkeep[ARMY] - upkeep[GARRISON];
}

static bool can_keep_one_more(const Council *council) {
    const int32_t *upkeep = council->options->upkeep;
    return purse_affords(&council->purse, 0,
                         smaller(upkeep[ARMY] - upkeep[GARRISON], upkeep[FLEET]));
}

void machbot_raise_troops(Council *council, const Outlook *outlook) {
    int turns = smaller(USEFUL_TURNS, council->survey->turns_left);
    if (!turns || !can_keep_one_more(council)) return;
    Levies levies = {council, outlook};
    levies.cities = council_cities(council) & ~council_foes(council);

    levies.troop_points = turns * TROOP_POINTS_A_TURN - outlook->unit_count * TROOP_CROWDING_POINTS;
    const int32_t *price = council->options->price;
    int cheapest = smaller(price[GARRISON], smaller(price[ARMY], price[FLEET]));
    do {
        levies.best = 0;
        if (council->purse.ducats >= cheapest) propose_recruits(&levies);
        propose_musters(&levies);
        if (bid_value(levies.best) <= 0) return;
        levy(council, levies.best_kind, bid_place(levies.best));
        levies.cities &= ~province_bit(bid_place(levies.best));
        levies.troop_points -= TROOP_CROWDING_POINTS;
    } while (can_keep_one_more(council));
}
