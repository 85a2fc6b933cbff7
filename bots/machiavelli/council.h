/* One power's deliberations for one turn, handed from each step of planning to the next. */
#pragma once

#include "bots/machiavelli/reasons.h"
#include "bots/machiavelli/replies.h"

/* Whom a power leans on and whom it spares. */
typedef struct Stance {
    int rival;      /* the strongest other power, or NO_POWER */
    bool is_menace; /* the rival is ahead, and will win unless it is stopped */
    Powers allies;
    int base_share, envy_share; /* for any foreign city, and more for the rival's */
    ByteTable shares; /* by a city's owner: how much of its worth the power sees in taking it */
} Stance;

typedef struct Purse {
    int ducats;     /* not yet spent */
    int margin;     /* what it expects to have left after next Spring's upkeep */
    int hope;       /* the part of that which rests on cities it has yet to take */
    int share;      /* of a ducat's worth that spending it must return */
    bool is_all_in; /* the game may end this turn, so nothing is held back */
} Purse;

typedef struct Council {
    const View *view;
    const Map *map;
    const Options *options;
    const Board *board;
    const Chart *chart;
    const Survey *survey;
    const Parameters *parameters;
    const Replies *replies; /* null below `expert` */
    int power;
    uint64_t draw; /* this turn's luck */
    Stance stance;
    Purse purse;
    Provinces walled;    /* garrisons, with those that it recruits now */
    Provinces bought;    /* where it bribes the unit that holds the province */
    Provinces turncoats; /* those of them where that is a field unit */
    Provinces manned;    /* kept by outlook_manned */
    Submission *submission;
} Council;

/* An independent draw for each use of the turn's luck. */
typedef enum {

    LUCK_ORDERS,

    LUCK_BRIBES,
    LUCK_ALLIES,
    LUCK_SEARCH
} Luck;

static inline uint64_t council_draw(const Council *council, Luck use) {
    return rng_mix(council->draw + (uint64_t)use * RNG_GOLDEN);
}

static inline Provinces council_cities(const Council *council) {
    return council->board->owned_by[council->power] & council->map->cities;
}

static inline Provinces council_foes(const Council *council) {
    return council->board->field & ~council->board->field_of[council->power];
}

/* Where its units stand before foreign garrisons. */
static inline Provinces council_camps(const Council *council) {
    return council->survey->camps & council->board->garrisons &
           council->board->field_of[council->power];
}

static inline int council_lot(const Council *council, int province) {
    return council->survey->lot.at[province];
}

static inline Reach council_threat(const Council *council) {
    return council->survey->threat[council->power];
}

static inline bool council_is_threatened(const Council *council, int province) {
    return provinces_has_at(&council->survey->threat[council->power].once, province);
}

static inline int council_worth(const Council *council, int city) {
    return council->survey->worth->at[city];
}

static inline int share_of(int value, int share) {
    return value * share >> WHOLE_BITS;
}

/* A candidate as one number that sorts by value, then by lot, and never by province. */
typedef int64_t Bid;

static inline Bid bid_for(int place, int value, int lot) {
    return (Bid)value * (1 << 24) + ((lot & 0xffff) << 8 | place);
}

static inline int bid_place(Bid bid) {
    return (int)(bid & 0xff);
}

static inline int bid_value(Bid bid) {
    return (int)(bid >> 24);
}

static inline Bid better_bid(Bid a, Bid b) {
    return a > b ? a : b;
}

static inline void council_explain(const Council *council, Reason reason, int province, int rival,
                                   int number) {
    view_explain(council->view, council->power, reason, province, rival, number);
}
