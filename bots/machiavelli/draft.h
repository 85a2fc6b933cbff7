/* A power's orders while they are being written. Each province makes an offer for one more unit:
 * first to go there or stay there, and then to support the unit that does. */
#pragma once

#include "bots/machiavelli/outlook.h"

enum { CLOSED = -20000 }; /* the offer of a province that has no use for another unit */

typedef struct Draft {
    Row offer, lot;
    Row chance;                 /* of getting in; 0 once the offer is for support */
    Bid choice[MAX_PROVINCES];  /* each waiting unit's best province, and its gain over staying */
    Bid urgency[MAX_PROVINCES]; /* what it would lose by taking its second best */
    uint8_t claimant[MAX_PROVINCES]; /* for `claimed`: the unit that goes or stays there */
    Provinces waiting;               /* units without an order */
    Provinces claimed;
    Provinces changed; /* offers that the waiting units have yet to see */
    const Council *council;
    const Outlook *outlook;
    Order *orders; /* by province */
} Draft;

/* Points for a unit that heads from one province for another, before what it leaves behind. */
static inline int draft_gain(const Draft *draft, const Row *pull, int from, int to) {
    return draft->offer.at[to] + share_of(pull->at[to] - pull->at[from], draft->chance.at[to]);
}

static inline int draft_lot(const Draft *draft, int unit, int place) {
    return draft->lot.at[place] + 3 * draft->lot.at[unit];
}

/* Gives a unit the order that takes it to a province, or keeps it in its own, and makes the
 * offers that follow from that. */
void machbot_claim(Draft *draft, int unit, int place, Order order);

/* Gives a unit an order that keeps it where it is, for another's sake. */
void machbot_assist(Draft *draft, int unit, Order order);

/* Ships an army, if that beats what it and the fleets would do apart. */
void machbot_try_convoy(Draft *draft);

/* Writes an order for each of the power's field units. Returns where they mean to end the turn. */
Provinces machbot_draft_orders(const Council *council, const Outlook *outlook, uint64_t draw,
                               Order *orders);
