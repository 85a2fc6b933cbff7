/* The map as one power values it this turn. */
#pragma once

#include "bots/machiavelli/council.h"

/* One of its field units. */
typedef struct Trooper {
    uint8_t place, type;
    int16_t pull;       /* on it, where it stands */
    int16_t stake;      /* points for staying: the prize there and the guard */
    int16_t conversion; /* points for becoming the other kind as it stays, or 0 */
    Order stay;         /* Besiege, Convert or Hold */
} Trooper;

typedef struct Outlook {
    Row prize; /* points for ending the turn there */
    Row guard; /* points for keeping others out, which a standoff earns too */
    Row offer; /* what those come to for the first unit that heads there */
    Pull pull;
    Provinces closed; /* its own units' provinces, and those of units that it bribes */
    int unit_count;
    Trooper units[MAX_PROVINCES]; /* in the order that they choose */
} Outlook;

void machbot_look_out(const Council *council, Outlook *outlook);

Trooper machbot_trooper(const Council *council, const Outlook *outlook, int place);

/* Where its field units mean to end the turn, once they have their orders. */
static inline Provinces outlook_destinations(const Outlook *outlook, const Order *orders) {
    uint64_t words[2] = {0, 0};
    for (int i = 0; i < outlook->unit_count; i++) {
        int home = outlook->units[i].place,
            place = orders[home].kind == ADVANCE ? orders[home].target : home;
        words[place / 64] |= bit(place % 64);
    }
    return (Provinces)words[1] << 64 | words[0];
}

/* That a lone unit gets into a province with no rival in it, from anywhere. */
static inline int outlook_chance_if_clear(const Council *council, int place) {
    int if_disputed = council_worth(council, place) ? ENTER_DISPUTED_CITY : ENTER_DISPUTED;
    return provinces_has(council_threat(council).once, place) ? if_disputed : WHOLE;
}
