/* A power's budget: what it can afford, and what its ducats are worth to it. */
#pragma once

#include "bots/machiavelli/council.h"

void machbot_open_purse(Council *council);

/* The points that a purchase must return, with `upkeep` due every Spring from now on. More than
 * anything is worth if the power cannot pay, now or next Spring. */
int machbot_cost(const Council *council, int price, int upkeep);

/* Lists an item and books its price and upkeep. */
void machbot_buy(Council *council, Item item, int upkeep);
