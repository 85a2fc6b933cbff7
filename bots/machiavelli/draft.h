/* A power's orders while they are being written. Each province makes an offer for one more unit:
 * first to go there, and then to support the unit that goes or stays there. */
#pragma once

#include "bots/machiavelli/outlook.h"

enum { CLOSED = -20000 }; /* the offer of a province that has no use for another unit */

typedef struct Draft {
    Row offer, lot;
    Row chance; /* of getting in; 0 once the offer is for support */
    /* For a province that a unit goes to or stays in: that unit. Otherwise NO_PROVINCE. */
    uint8_t claimant[MAX_PROVINCES];
    Provinces shipping; /* units that a convoy has taken */
    int blur;           /* offers are off by up to this many 128ths */
    const Council *council;
    const Outlook *outlook;
    Order *orders; /* by province */
} Draft;

/* Where a unit would act, and the points that it would earn there. */
typedef struct Choice {
    int place, points;
} Choice;

/* Points for a unit that heads from one province for another. */
static inline int draft_gain(const Draft *draft, const Row *pull, int from, int to) {
    return draft->offer.at[to] + share_of(pull->at[to] - pull->at[from], draft->chance.at[to]);
}

/* A unit's best use, given the orders so far. */
Choice machbot_choose(const Draft *draft, int unit);

/* Sends a unit to a province, and makes the offers that follow from that. */
void machbot_send(Draft *draft, int unit, int place, bool via_convoy);

/* Ships an army, if that beats what it and the fleets would do apart. */
void machbot_try_convoy(Draft *draft);

/* Writes an order for each of the power's field units. */
void machbot_draft_orders(const Council *council, const Outlook *outlook, uint64_t draw,
                          Order *orders);
