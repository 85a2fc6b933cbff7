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
    const Council *council = draft->council;
    const Map *map = council->map;
    const Row *pull = &draft->outlook->pull.on[ARMY];
    Provinces shores = map->steps[ANY_BORDER][sea], own = council->board->field_of[council->power];
    voyage.fleets |= province_bit(sea);
    voyage.cost += machbot_choose(draft, sea).points;
    if (provinces_has(council_threat(council).once, sea))
        voyage.chance = share_of(voyage.chance, THREATENED_CONVOY_SHARE);
    FOR_EACH_PROVINCE (port, shores & map->ports & ~draft->outlook->closed &
                                 ~map->steps[ARMY][voyage.army]) {
        int gain = share_of(draft_gain(draft, pull, voyage.army, port), voyage.chance);
        int lot = draft->lot.at[port] + 3 * draft->lot.at[voyage.army] + 5 * draft->lot.at[sea];
        voyage.bid = bid_for(port, gain - voyage.cost, lot);
        if (voyage.bid > best->bid) *best = voyage;
    }
    if (provinces_count(voyage.fleets) == LONGEST_CHAIN) return;
    FOR_EACH_PROVINCE (next, shores & map->seas & own & ~voyage.fleets) {
        sail_through(draft, voyage, next, best);
    }
}

void machbot_try_convoy(Draft *draft) {
    const Council *council = draft->council;
    const Map *map = council->map;
    Provinces own = council->board->field_of[council->power];
    Provinces armies = own & map->ports & ~council->board->fleets;
    Voyage best = {.bid = bid_for(0, 1, 0)};
    FOR_EACH_PROVINCE (sea, armies ? own & map->seas : 0) {
        FOR_EACH_PROVINCE (army, armies & map->steps[ANY_BORDER][sea]) {
            Voyage voyage = {
                .army = army, .cost = machbot_choose(draft, army).points, .chance = WHOLE};
            sail_through(draft, voyage, sea, &best);
        }
    }
    if (!best.fleets) return;
    int port = bid_place(best.bid);
    machbot_send(draft, best.army, port, true);
    FOR_EACH_PROVINCE (fleet, best.fleets) draft->orders[fleet] = order_convoy(best.army, port);
    draft->shipping = best.fleets | province_bit(best.army);
}
