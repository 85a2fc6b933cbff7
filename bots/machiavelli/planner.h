/* One power's planning for one turn, handed from each step to the next. policy.c gives their order:
 * spending that changes what the units have to do, then the outlook, the orders, and what money is
 * left. */
#pragma once

#include "bots/machiavelli/appraisal.h"
#include "bots/machiavelli/reasons.h"
#include "bots/machiavelli/stance.h"

typedef struct Replies Replies;

/* The orders written so far this turn. A power reads only those of its faithful allies. */
typedef struct Written {
    Order orders[MAX_PROVINCES];
    Powers by;
    /* By power: where its units mean to end the turn, and for each such province, which unit. */
    Provinces aims[MAX_POWERS];
    uint8_t unit_for[MAX_POWERS][MAX_PROVINCES];
    Provinces promised; /* fleets that an ally has asked for a convoy; `orders` holds the request */
    /* For a unit whose Advance failed last turn: where to, and how many turns running. */
    Provinces bounced;
    Provinces stuck; /* those of them that have failed it more than once */
    uint8_t tried[MAX_PROVINCES], tries[MAX_PROVINCES];
} Written;

typedef struct Purse {
    int ducats;     /* not yet spent */
    int margin;     /* what it expects to have left after next Spring's upkeep */
    int hope;       /* the part of that which rests on cities it has yet to take */
    int64_t rate;   /* the points that a ducat spent must return, times FINE * WHOLE */
    bool is_saving; /* for bribes at a count that may end the game */
    bool is_all_in; /* the game may end this turn, so nothing is held back */
} Purse;

/* One of its field units. */
typedef struct Trooper {
    uint8_t place, type, way;
    uint8_t given_up;   /* the province that it has tired of bouncing from, or NO_PROVINCE */
    int16_t pull;       /* on it, where it stands */
    int16_t stake;      /* points for staying: the prize there and the guard */
    int16_t kept;       /* the part of that which it keeps if it supports, or bounces */
    int16_t conversion; /* points for becoming the other kind as it stays, or 0 */
    uint8_t errand;     /* its next step towards a distant city; or its own province */
    int16_t errand_points;
} Trooper;

/* The map as one power values it this turn. */
typedef struct Outlook {
    Row prize; /* points for ending the turn there */
    Row guard; /* points for keeping others out, which a standoff earns too */
    Row offer; /* what those come to for the first unit that heads there */
    Pull pull;
    Provinces cramped; /* home centres that it wants left free to build in */
    int unit_count;
    Trooper units[MAX_PROVINCES];
    uint8_t line[MAX_PROVINCES]; /* indices into `units`, in the order that they choose */
} Outlook;

typedef struct Planner {
    Outlook outlook;
    const View *view;
    const Map *map;
    const Options *options;
    const Board *board;
    const Geography *geography;
    const Weights *weights;
    const Temper *temper;
    const Survey *survey;
    const Appraisal *appraisal;
    const Relations *relations;
    const Replies *replies; /* null below `expert` */
    Written *written;       /* null for a power that is only being imagined */
    Powers confiding;       /* the allies that have shown it their orders */
    int power;
    uint64_t draw; /* this turn's luck */
    Stance stance;
    Purse purse;
    Provinces walled;  /* garrisons, with those that it recruits now */
    Provinces bought;  /* where it bribes the unit that holds the province */
    Provinces shunned; /* where it sends no unit: to its allies, and to units that it bribes */
    Provinces bound;   /* its units whose orders are scripted, or are for an ally or a convoy */
    Provinces manned;  /* where its field units mean to end the turn, once they have orders */
    Submission *submission;
} Planner;

/* An independent draw for each use of the turn's luck. */
typedef enum { LUCK_ORDERS, LUCK_BRIBES, LUCK_ALLIES, LUCK_SEARCH, LUCK_PATIENCE } Luck;

static inline uint64_t planner_draw(const Planner *planner, Luck use) {
    return rng_mix(planner->draw + (uint64_t)use * RNG_GOLDEN);
}

static inline Provinces planner_cities(const Planner *planner) {
    return planner->board->owned_by[planner->power] & planner->map->cities;
}

/* The field units of all other powers. */
static inline Provinces planner_strangers(const Planner *planner) {
    return planner->board->field & ~planner->board->field_of[planner->power];
}

/* Where its units stand before foreign garrisons. */
static inline Provinces planner_camps(const Planner *planner) {
    return planner->survey->camps & planner->board->garrisons &
           planner->board->field_of[planner->power];
}

/* The outlook lists the power's field units in the order of their provinces. */
static inline int planner_unit_index(const Planner *planner, int place) {
    return provinces_count(planner->board->field_of[planner->power] & (province_bit(place) - 1));
}

static inline const Trooper *planner_unit(const Planner *planner, int place) {
    return &planner->outlook.units[planner_unit_index(planner, place)];
}

static inline int planner_lot(const Planner *planner, int province) {
    return planner->survey->lot.at[province];
}

static inline bool planner_is_threatened(const Planner *planner, int province) {
    return provinces_has_at(&planner->stance.threat.once, province);
}

static inline int planner_worth(const Planner *planner, int city) {
    return planner->appraisal->worth->at[city];
}

/* How much of a foreign city's worth the power sees in taking it. */
static inline int planner_share(const Planner *planner, int city) {
    return table_entry(planner->stance.shares, planner->board->owner[city]);
}

/* That a lone unit gets into a province with no rival in it, from anywhere. */
static inline int planner_chance_if_clear(const Planner *planner, int place) {
    int if_disputed = planner_worth(planner, place) ? planner->weights->enter_disputed_city
                                                    : planner->weights->enter_disputed;
    return WHOLE - only_if(planner_is_threatened(planner, place), WHOLE - if_disputed);
}

/* Besiege, where there is a siege worth laying; otherwise Hold. */
static inline Order planner_order_to_stand(const Planner *planner, int place) {
    bool besieges =
        planner->outlook.prize.at[place] && provinces_has(planner_camps(planner), place);
    return besieges ? order_besiege(place) : (Order){HOLD};
}

static inline void planner_explain(const Planner *planner, Reason reason, int province, int rival,
                                   int number) {
    view_explain(planner->view, planner->power, reason, province, rival, number);
}

/* What the steps of all the powers' planning read. */
typedef struct Briefing {
    const View *view;
    const Survey *survey;
    const Relations *relations;
    const Appraisal *appraisal;
} Briefing;

/* outlook.c */

/* Takes the power's stance, in which the partners that it has `betrayed` are no allies. */
void machbot_open_planner(Planner *planner, const Briefing *briefing, const Seat *seat, int power,
                          Powers betrayed);
void machbot_look_out(Planner *planner);

/* Only the outlook's `pull`. */
void machbot_add_up_pulls(Planner *planner);

/* Of some coasts of a port, the first as bit 0, the one from which a fleet has the best step. */
int machbot_best_coast(const Map *map, const Row *pull, int port, unsigned coasts);

/* errands.c */

/* The last part of the outlook: each unit's `errand`. */
void machbot_plan_errands(Planner *planner);

/* draft.c and search.c */

/* Writes an order for each of the power's field units. */
void machbot_draft_orders(Planner *planner, uint64_t draw, Order *orders);

/* `expert` improves its drafted orders by trying others against the imagined replies. */
void machbot_search(Planner *planner);

/* reasons.c */

void machbot_explain_orders(const Planner *planner);

/* purse.c */

void machbot_open_purse(Planner *planner);

/* In Autumn, once its orders are written, it can tell what it will collect in Spring. */
void machbot_revise_margin(Planner *planner);

/* What costs nothing is affordable even to a power that is already short. */
static inline bool purse_affords(const Purse *purse, int price, int upkeep) {
    int left_now = purse->ducats - price, left_later = larger(0, purse->margin) - price - upkeep;
    return (left_now | left_later) >= 0;
}

/* The bribes at the last count that paying a price would put out of its reach. */
int machbot_bribes_forgone(const Planner *planner, int price);

/* The points that a purchase must return, with `upkeep` due every Spring from now on. More than
 * anything is worth if the power cannot pay, now or next Spring. */
static inline int planner_cost(const Planner *planner, int price, int upkeep) {
    enum { UNAFFORDABLE = 1 << 24 };
    const Purse *purse = &planner->purse;
    int64_t ducats = price + (int64_t)upkeep * planner->survey->springs_left;
    int64_t points = ducats * purse->rate / (FINE * WHOLE);
    if (purse->is_saving)
        points += machbot_bribes_forgone(planner, price) * CITY * planner->weights->bribe_saving;
    points = purse_affords(purse, price, upkeep) ? points : UNAFFORDABLE;
    return points < UNAFFORDABLE ? (int)points : UNAFFORDABLE;
}

/* Books a price and its upkeep. The second also lists the item. */
void machbot_pay(Planner *planner, int price, int upkeep);
void machbot_buy(Planner *planner, Item item, int upkeep);

/* recruiting.c */

/* Before the orders, since a new garrison frees a unit from guard duty. */
void machbot_wall_cities(Planner *planner);

/* After the orders, since a garrison can take the field only where no unit ends the turn. */
void machbot_raise_troops(Planner *planner);
void machbot_store_grain(Planner *planner);

/* bribes.c and intrigue.c */

void machbot_bribe(Planner *planner);
void machbot_plot(Planner *planner);
void machbot_pay_ally(Planner *planner);

/* losses.c and builds.c. These come after the turn's orders, with a planner that has just been
 * opened. */

void machbot_list_retreats(Planner *planner, int unit, RetreatList *list);
int machbot_choose_disband(const View *view, const Geography *geography, int power);

void machbot_adjust(Planner *planner, Adjustments *list);
