/* The map as one power values it this turn. */
#pragma once

#include "bots/machiavelli/council.h"

typedef struct Outlook {
    Row prize;  /* points for ending the turn there */
    Row guard;  /* points for keeping others out, which a standoff earns too */
    Row chance; /* that a lone unit gets in */
    Row offer;  /* what those come to for the first unit that heads there */
    Pull pull;
    Provinces closed; /* its own units' provinces, and those of units that it bribes */
    int unit_count;
    uint8_t units[MAX_PROVINCES]; /* its field units, in the order that they choose */
} Outlook;

void machbot_look_out(const Council *council, Outlook *outlook);

/* Besiege, where there is a siege worth laying; otherwise Hold. */
static inline Order outlook_order_to_stand(const Outlook *outlook, const Council *council,
                                           int unit) {
    Provinces walls = board_foreign_garrisons(council->board, council->power);
    return outlook->prize.at[unit] && provinces_has(walls, unit) ? order_besiege(unit)
                                                                 : (Order){HOLD};
}
