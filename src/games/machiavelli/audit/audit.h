/* The invariants. Their checkers read a finished turn and share no logic with the rules: they use
 * the map's tables and a board's fields, and work everything else out afresh. */
#pragma once

#include "games/machiavelli/play/play.h"

typedef enum {
    INV_BOARD,
    INV_FOOTING,
    INV_IDS,
    INV_DUCATS,
    INV_FUNDS,
    INV_SEASON,
    INV_UNITS,
    INV_ORDERS,
    INV_BATTLES,
    INV_RETREATS,
    INV_SIEGES,
    INV_CONTROL,
    INV_TOKENS,
    INV_POWERS,
    INV_OUTCOME,
    INV_SHUFFLE,
    INV_CENTRES,
    INVARIANT_COUNT
} Invariant;

extern const Rule mach_invariants[INVARIANT_COUNT];

typedef struct Check {
    const Turn *turn;
    const Map *map;
    Violation *violation;
} Check;

static inline bool opens_year(const Turn *turn) {
    return (turn->before.turn - 1) % turn->options->seasons == 0;
}

static inline bool closes_year(const Turn *turn) {
    return turn->before.turn % turn->options->seasons == 0;
}

static inline bool has_adjustments(const Turn *turn) {
    return turn->has_orders && turn->options->economy == ECONOMY_CENTRES && closes_year(turn);
}

/* The board after step 7, before any unit was built or removed. */
static inline const Board *settled_board(const Turn *turn) {
    return has_adjustments(turn) ? &turn->unadjusted : &turn->board;
}

/* Whether the fleet that began the turn in `from` could step to one coast of `to`. */
static inline bool mach_can_land(const Turn *turn, int from, int to, int coast) {
    int own = turn->opened.way[from] > FLEET ? turn->opened.way[from] - FLEET - 1 : 0;
    return turn->map->landings[from][to] >> (MAX_COASTS * own + coast - 1) & 1;
}

/* Both fill in the violation, naming the province or the power, and return false. */
bool mach_fault_at(const Check *check, Invariant invariant, int province, const char *what);
bool mach_fault_of(const Check *check, Invariant invariant, int power, const char *what);

/* The accepted items of one kind that are aimed at a target: who paid for them. */
Powers mach_buyers(const Turn *turn, ItemKind kind, int target);

bool mach_check_season(const Check *check);
bool mach_check_spending(const Check *check);
bool mach_check_orders(const Check *check);
bool mach_check_battles(const Check *check);
bool mach_check_units(const Check *check);
bool mach_check_ground(const Check *check);
bool mach_check_adjustments(const Check *check);
bool mach_check_powers(const Check *check);
bool mach_check_shuffled(const Check *check, Rng *shuffle);

Tree *mach_chaos(Rng *rng, Arena *arena);
Tree *mach_capture(const Plan *plan, const void *step, Arena *arena);

bool mach_check_step(const Plan *plan, const void *step, Rng *shuffle, Violation *violation);
