/* The map as one power values it this turn. */
#pragma once

#include "bots/machiavelli/council.h"

/* One of its field units. */
typedef struct Trooper {
    uint8_t place, type;
    int16_t pull;       /* on it, where it stands */
    int16_t stake;      /* points for staying: the prize there and the guard */
    int16_t conversion; /* points for becoming the other kind as it stays, or 0 */
} Trooper;

typedef struct Outlook {
    Row prize; /* points for ending the turn there */
    Row guard; /* points for keeping others out, which a standoff earns too */
    Row offer; /* what those come to for the first unit that heads there */
    Pull pull;
    Provinces closed; /* its own units' provinces, and those of units that it bribes */
    int unit_count;
    Trooper units[MAX_PROVINCES];
    uint8_t line[MAX_PROVINCES]; /* indices into `units`, in the order that they choose */
} Outlook;

void machbot_look_out(const Council *council, Outlook *outlook);

/* Only in a port can the other kind of unit feel a pull, so only there does it convert. */
static inline void outlook_describe(const Outlook *outlook, const Board *board, int place,
                                    Trooper *unit) {
    UnitType type = board_field_type(board, place);
    int pull = outlook->pull.on[type].at[place], prize = outlook->prize.at[place];
    int conversion = larger(0, outlook->pull.on[!type].at[place] - pull - CONVERSION_POINTS);
    unit->place = (uint8_t)place;
    unit->type = (uint8_t)type;
    unit->pull = (int16_t)pull;
    unit->stake = (int16_t)(prize + outlook->guard.at[place]);
    unit->conversion = (int16_t)(only_if(!prize, conversion));
}

/* Besiege, where there is a siege worth laying; otherwise Hold. */
static inline Order outlook_order_to_stand(const Outlook *outlook, const Council *council,
                                           int place) {
    bool besieges = outlook->prize.at[place] && provinces_has(council_camps(council), place);
    return besieges ? order_besiege(place) : (Order){HOLD};
}

/* Where its field units mean to end the turn, once they have their orders. It is worked out when
 * first wanted, since a power with no money to spare seldom asks. */
static inline Provinces outlook_manned(const Outlook *outlook, Council *council) {
    if (council->manned) return council->manned;
    const Order *orders = council->submission->orders.field;
    Provinces manned = 0;
    for (int i = 0; i < outlook->unit_count; i++) {
        int home = outlook->units[i].place;
        manned |=
            province_bit(home + only_if(orders[home].kind == ADVANCE, orders[home].target - home));
    }
    return council->manned = manned;
}

/* That a lone unit gets into a province with no rival in it, from anywhere. */
static inline int outlook_chance_if_clear(const Council *council, int place) {
    int if_disputed = council_worth(council, place) ? ENTER_DISPUTED_CITY : ENTER_DISPUTED;
    return WHOLE - only_if(council_is_threatened(council, place), WHOLE - if_disputed);
}
