/* The adjudicator's working state, shared by its two halves: movement and convoys. */
#pragma once

#include "games/machiavelli/rules/order_sets.h"

/* Bounds on a unit's supports while some may yet be cut. `foreign` leaves out those given by the
 * power whose unit is attacked (K-MOVE-1). */
typedef struct Backing {
    uint8_t least, most, least_foreign, most_foreign;
} Backing;

/* What is known so far of the unit that began in a province. An Advance that is neither
 * UNDECIDED nor MOVED has failed. */
enum { UNDECIDED = 1, MOVED = 2, BY_SEA = 4, STRANDED = 8, ROUTE_UNDECIDED = 16 };

typedef struct Contest {
    const Map *map;
    const Options *options;
    const Board *board;
    const Order *orders;
    Movement *result;
    Provinces convoying; /* fleets with that order */
    Provinces by_sea;    /* armies that need a route */
    Provinces attacked;  /* the destinations of the advancing */
    Provinces undecided_routes, undecided_supports;
    int advance_count, waiting_count;
    uint8_t advances[MAX_PROVINCES]; /* the advancing units */
    uint8_t waiting[MAX_PROVINCES];  /* among them, all that are UNDECIDED */
    uint8_t aim[MAX_PROVINCES];      /* a unit's destination if it advances, else its province */
    uint8_t facts[MAX_PROVINCES];
    Backing backing[MAX_PROVINCES];
} Contest;

/* Whether an Advance on a unit may cut its support or stop its convoy. */
static inline bool contest_disturbs(const Contest *contest, int attacker, int unit) {
    const uint8_t *power = contest->board->field_power;
    return contest->options->own_attack_cuts || power[attacker] != power[unit];
}

/* K-SUP-2: whether an Advance on a supporter cuts its support, given a route if it needs one. */
static inline bool contest_would_cut(const Contest *contest, int attacker, int supporter) {
    return attacker != contest->aim[contest->orders[supporter].target] &&
           contest_disturbs(contest, attacker, supporter);
}

/* Once every Advance by land is listed: strands the armies that cannot sail, and under
 * `convoy_break: dislodge` marks the routes that hang on a battle. */
void mach_open_routes(Contest *contest);

/* Decides the routes that can be decided. True if any was. */
bool mach_settle_routes(Contest *contest);

/* Fails the undecided routes that depend on themselves. True if there were any. */
bool mach_break_paradoxes(Contest *contest);
