/* Finds the best voyage that a power's own fleets can give one of its armies. */
#include "bots/machiavelli/draft.h"

enum { LONGEST_CHAIN = 3 };

typedef struct Voyage {
    Provinces fleets;
    int army;
    int cost;   /* the points that the army and the fleets give up */
    int chance; /* that no fleet is stopped */
    Bid bid;    /* the port, and the gain over that cost */
} Voyage;

/* Adds the fleet in a sea to the chain, and tries the ports of that sea and of the seas beyond. */
static void sail_through(const Draft *draft, Voyage voyage, int sea, Voyage *best) {
    const Map *map = draft->council->map;
    const Row *pull = &draft->outlook->pull.on[ARMY];
    Provinces shores = map->steps[ANY_BORDER][sea];
    voyage.fleets |= province_bit(sea);
    voyage.cost += bid_value(draft->choice[sea]);
    if (provinces_has(council_threat(draft->council).once, sea))
        voyage.chance = share_of(voyage.chance, THREATENED_CONVOY_SHARE);
    FOR_EACH_PROVINCE(port,
                      shores & map->ports & ~draft->waiting & ~map->steps[ARMY][voyage.army]) {
        int gain = share_of(draft_gain(draft, pull, voyage.army, port), voyage.chance);
        voyage.bid = bid_for(port, gain - voyage.cost,
                             draft_lot(draft, voyage.army, port) + draft->lot.at[sea]);
        if (voyage.bid > best->bid) *best = voyage;
    }
    if (provinces_count(voyage.fleets) == LONGEST_CHAIN) return;
    FOR_EACH_PROVINCE(next, shores & map->seas & draft->waiting & ~voyage.fleets) {
        sail_through(draft, voyage, next, best);
    }
}

void machbot_try_convoy(Draft *draft) {
    const Map *map = draft->council->map;
    Provinces fleets = draft->waiting & map->seas;
    if (!fleets) return;
    Voyage best = {.bid = bid_for(0, 1, 0)};
    FOR_EACH_PROVINCE(army, draft->waiting & map->ports & ~draft->council->board->fleets) {
        Voyage voyage = {.army = army, .cost = bid_value(draft->choice[army]), .chance = WHOLE};
        FOR_EACH_PROVINCE(sea, fleets & map->steps[ANY_BORDER][army]) {
            sail_through(draft, voyage, sea, &best);
        }
    }
    if (!best.fleets) return;
    int port = bid_place(best.bid);
    machbot_claim(draft, best.army, port, order_advance(port, true));
    FOR_EACH_PROVINCE(fleet, best.fleets)
    machbot_assist(draft, fleet, order_convoy(best.army, port));
}
