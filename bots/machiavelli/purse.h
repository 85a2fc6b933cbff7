/* A power's budget: what it can afford, and what its ducats are worth to it. */
#pragma once

#include "bots/machiavelli/outlook.h"

void machbot_open_purse(Council *council);

/* In Autumn, once its orders are written, it can tell what it will collect in Spring. */
void machbot_revise_margin(Council *council, const Outlook *outlook);

/* What costs nothing is affordable even to a power that is already short. */
static inline bool purse_affords(const Purse *purse, int price, int upkeep) {
    return smaller(purse->ducats - price, larger(0, purse->margin) - price - upkeep) >= 0;
}

/* The points that a purchase must return, with `upkeep` due every Spring from now on. More than
 * anything is worth if the power cannot pay, now or next Spring. */
int machbot_cost(const Council *council, int price, int upkeep);

/* Lists an item and books its price and upkeep. */
void machbot_buy(Council *council, Item item, int upkeep);
