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
    INVARIANT_COUNT
} Invariant;

extern const Rule mach_invariants[INVARIANT_COUNT];

typedef struct Inquest {
    const Turn *turn;
    const Map *map;
    Violation *violation;
} Inquest;

/* Both fill in the violation, naming the province or the power, and return false. */
bool mach_fault_at(const Inquest *inquest, Invariant invariant, int province, const char *what);
bool mach_fault_of(const Inquest *inquest, Invariant invariant, int power, const char *what);

/* The accepted items of one kind that are aimed at a target: who paid for them. */
Powers mach_buyers(const Turn *turn, ItemKind kind, int target);

bool mach_check_board(const Inquest *inquest, const Board *board);
bool mach_check_season(const Inquest *inquest);
bool mach_check_spending(const Inquest *inquest);
bool mach_check_orders(const Inquest *inquest);
bool mach_check_battles(const Inquest *inquest);
bool mach_check_units(const Inquest *inquest);
bool mach_check_ground(const Inquest *inquest);
bool mach_check_powers(const Inquest *inquest);
bool mach_check_shuffled(const Inquest *inquest, Rng *shuffle);

Tree *mach_chaos(Rng *rng, Arena *arena);
Tree *mach_capture(const Plan *plan, const void *step, Arena *arena);

bool mach_check_step(const Plan *plan, const void *step, Rng *shuffle, Violation *violation);
