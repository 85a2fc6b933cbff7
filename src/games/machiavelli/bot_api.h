/* All that a Machiavelli bot sees, and the functions that the game asks of it. */
#pragma once

#include "core/game.h"
#include "games/machiavelli/rules/moves.h"

/* Purposes for rng_for(view->key, purpose, turn, power). Bots own PURPOSE_FIRST_BOT and up. */
enum {
    PURPOSE_FAMINE,
    PURPOSE_PLAGUE,
    PURPOSE_ASSASSINATION,
    PURPOSE_ASKING,
    PURPOSE_FIRST_BOT = 16
};

/* What everybody saw last turn. Zero in turn 1. Each array is by the power that acted. */
typedef struct History {
    Powers attacked[MAX_POWERS]; /* ordered an Advance on its city, or dislodged its unit */
    Powers helped[MAX_POWERS];   /* ordered support or a convoy for its unit */
    Powers robbed[MAX_POWERS];   /* took a city from it */
    Powers bribed[MAX_POWERS];   /* paid a bribe for its unit, won or not */
    Powers plotted[MAX_POWERS];  /* tried to assassinate it */
    Powers paid[MAX_POWERS];     /* transferred ducats to it */
    Powers marched;              /* those that ordered any Advance */
    Powers teamed;               /* those that ordered any Support or Convoy */
    Provinces standoffs;         /* where an Advance failed */
    Provinces bounced;           /* the units whose Advance failed, and that stayed */
} History;

/* Orders that the designer has written for a turn. They replace whatever the bots give. */
typedef struct Script {
    Orders orders;
    Provinces units; /* the field units that have one */
} Script;

typedef struct View {
    const Map *map;
    const Options *options;
    const Board *board; /* after step B, as the powers see it when they write their orders */
    const History *last_turn;
    const Powers *sworn;  /* by power: the allies that the designer has fixed */
    const Script *script; /* for this turn */
    const RngKey *key;
    const void *shared; /* what the policy's `prepare` returned */
    Sink *sink;         /* only for view_explain */
} View;

/* It arrives with every order Hold and nothing to spend. Orders for others' units are ignored. */
typedef struct Submission {
    Orders orders;
    Spending spending;
} Submission;

/* One block for all of a game's bots, aligned to 64 bytes and not cleared. */
enum { BOT_MEMORY_BYTES = 176 << 10 };

/* What a BotKit's `policy` points to. No allocation, globals, I/O or floating point in a game. */
typedef struct Policy {
    /* Once a plan, and thousands of plans may be made a second. The view shows the opening board.
     * `bots` has an entry for each of the map's powers; only those alive on that board play. */
    const void *(*prepare)(const View *view, const BotChoice *bots, Arena *arena);
    void (*begin_game)(const View *view, void *memory);
    /* Once a turn before any orders: the place for talk, and for work that all powers share. */
    void (*begin_turn)(const View *view, void *memory);
    /* For each living power, in a random order, since an ally that is asked later can fit its
     * orders to those of one asked earlier. False hands in nothing, which earns a strike
     * (K-IDLE-1). */
    bool (*give_orders)(const View *view, void *memory, int power, Submission *submission);
    /* The list that goes with this turn's orders for the unit in `province`. To save time it is
     * asked for only if the unit is dislodged, but with the view that the orders were written on,
     * so the bot learns nothing of the turn. It arrives empty. */
    void (*list_retreats)(const View *view, const void *memory, int power, int province,
                          RetreatList *list);
    /* The Post of the unit that a power would give up first when it cannot pay its upkeep, or
     * NO_POST for the order of K-UPK-1. The view shows this Spring's income paid. May be null. */
    int (*choose_disband)(const View *view, const void *memory, int power);
    /* K-CEN-2, for a power whose units do not match its centres. The view shows the end of Autumn,
     * before any power's adjustments. The list arrives empty. */
    void (*adjust)(const View *view, const void *memory, int power, Adjustments *list);
    /* Why a bot may act. `en` and `es` follow the power's name and may hold the blanks {province},
     * {rival} and {number}: "marches on {province} to lean on {rival}". */
    Names reasons;
} Policy;

/* The first row of the game's event kinds. */
enum { EVENT_BOT_REASON };

/* Tells an onlooker why a power acts. `reason` is an index into the policy's `reasons`; pass
 * NO_PROVINCE, NO_POWER or 0 for a blank that it does not use. */
static inline void view_explain(const View *view, int power, int reason, int province, int rival,
                                int number) {
    SINK_EMIT(view->sink, EVENT_BOT_REASON, NO_RULE, power,
              (int64_t)number * (1 << 24) + (rival << 16 | province << 8 | reason));
}
