/* A power's orders while they are being written. Each province makes an offer for one more unit:
 * first to go there, and then to support the unit that goes or stays there. */
#pragma once

#include "bots/machiavelli/outlook.h"

enum { CLOSED = -30000 }; /* the offer of a province that has no use for another unit */

/* Offers are kept as `points * FINE_POINT + lot`, so that no two are ever equal. */
enum { FINE_POINT = 1 << 16 };

typedef struct Draft {
    WideRow offer;
    Row chance; /* of getting in; 0 once the offer is for support */
    /* For a province that a unit goes to or stays in: that unit. Otherwise NO_PROVINCE. */
    uint8_t claimant[MAX_PROVINCES];
    Provinces shipping; /* units that a convoy has taken */
    int blur;           /* offers are off by up to this many 128ths */
    const Council *council;
    const Outlook *outlook;
    Order *orders; /* by province */
} Draft;

/* The points that a unit would earn at its best use, given the orders so far. */
int machbot_best_points(const Draft *draft, const Trooper *unit);

/* Sends a unit to a province, and makes the offers that follow from that. */
void machbot_send(Draft *draft, const Trooper *unit, int place, bool via_convoy);

/* Ships an army, if that beats what it and the fleets would do apart. */
void machbot_try_convoy(Draft *draft);

/* Writes an order for each of the power's field units. */
void machbot_draft_orders(const Council *council, const Outlook *outlook, uint64_t draw,
                          Order *orders);
