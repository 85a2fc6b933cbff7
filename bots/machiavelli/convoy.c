/* Finds the best voyage that a power's own fleets can give one of its armies. */
#include "bots/machiavelli/draft.h"

enum { LONGEST_CHAIN = 3 };

typedef struct Voyage {
    Provinces fleets;
    Trooper army;
    int cost;   /* the points that the army and the fleets give up */
    int chance; /* that no fleet is stopped */
    Bid bid;    /* the port, and the gain over that cost */
} Voyage;

static Bid bid_to_land(const Draft *draft, const Voyage *voyage, int sea, int port) {
    const Council *council = draft->council;
    const Outlook *outlook = draft->outlook;
    int chance = smaller(draft->chance.at[port], outlook_chance_if_clear(council, port));
    int prize = outlook->prize.at[port] + outlook->pull.on[ARMY].at[port] - voyage->army.pull;
    int gain = share_of(share_of(prize, chance) + outlook->guard.at[port], voyage->chance);
    int lot = council_lot(council, port) + 3 * council_lot(council, voyage->army.place) +
              5 * council_lot(council, sea);
    return bid_for(port, gain - voyage->cost, lot);
}

/* Adds the fleet in a sea to the chain, and tries the ports of that sea and of the seas beyond. */
static void sail_through(const Draft *draft, Voyage voyage, int sea, Voyage *best) {
    const Council *council = draft->council;
    const Map *map = council->map;
    Provinces shores = map->steps[ANY_BORDER][sea], own = council->board->field_of[council->power];
    Trooper fleet;
    outlook_describe(draft->outlook, council->board, sea, &fleet);
    voyage.fleets |= province_bit(sea);
    voyage.cost += machbot_best_points(draft, &fleet);
    if (council_is_threatened(council, sea))
        voyage.chance = share_of(voyage.chance, THREATENED_CONVOY_SHARE);
    FOR_EACH_PROVINCE (port, shores & map->ports & ~draft->outlook->closed &
                                 ~map->steps[ARMY][voyage.army.place]) {
        voyage.bid = bid_to_land(draft, &voyage, sea, port);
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
    Provinces fleets = own & map->seas, armies = own & map->ports & ~council->board->fleets;
    if (!fleets || !armies) return;
    Voyage best = {.bid = bid_for(0, 1, 0)};
    FOR_EACH_PROVINCE (sea, fleets) {
        FOR_EACH_PROVINCE (port, armies & map->steps[ANY_BORDER][sea]) {
            Voyage voyage = {.chance = WHOLE};
            outlook_describe(draft->outlook, council->board, port, &voyage.army);
            voyage.cost = machbot_best_points(draft, &voyage.army);
            sail_through(draft, voyage, sea, &best);
        }
    }
    if (!best.fleets) return;
    int port = bid_place(best.bid);
    machbot_send(draft, &best.army, port, true);
    FOR_EACH_PROVINCE (fleet, best.fleets)
        draft->orders[fleet] = order_convoy(best.army.place, port);
    draft->shipping = best.fleets | province_bit(best.army.place);
}
