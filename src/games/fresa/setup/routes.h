/* How the player gets from one platform to another, worked out once for a room and its physics. */
#pragma once

#include "core/memory.h"
#include "games/fresa/setup/options.h"
#include "games/fresa/setup/terrain.h"

/* The x from `left` to `right`, both included. */
typedef struct FresaSpan {
    int32_t left, right;
} FresaSpan;

/* Where the player must be at the end of a tick: to pass an opening, or to land. */
typedef struct FresaGate {
    int32_t tick;
    FresaSpan span;
} FresaGate;

enum { FRESA_MOST_GATES = 5 };

/* One jump or drop. From anywhere in `from`, steering for each gate in turn lands on `to`. */
typedef struct FresaHop {
    FresaSpan from;
    int16_t to;
    bool jumps;
    uint8_t gate_count;
    FresaGate gates[FRESA_MOST_GATES]; /* the leap is tick 1, and the last gate is the landing */
} FresaHop;

enum { FRESA_NO_ROUTE = 1 << 29 };

typedef struct FresaRoutes {
    const FresaHop *hops;
    const int *first_hop; /* platform p's hops run from first_hop[p] up to first_hop[p + 1] */
    /* For each platform that has Fresas: about how many ticks away it is from every other, or
     * FRESA_NO_ROUTE. If the player cannot stand on it, the way ends, at 0, on the platforms from
     * which a jump gets level with it. */
    const int32_t **ticks_to;
    int rise; /* of a jump */
} FresaRoutes;

FresaRoutes fresa_find_hops(const FresaTerrain *terrain, const FresaRules *rules, Arena *arena);

/* Fills in `ticks_to[goal]`, for a player who starts on the platform `home`. */
void fresa_find_way(FresaRoutes *routes, const FresaTerrain *terrain, const FresaRules *rules,
                    int home, int goal, Arena *arena);

static inline int fresa_hop_ticks(const FresaHop *hop) {
    return hop->gates[hop->gate_count - 1].tick;
}

/* How far x lies outside a span. */
static inline int fresa_gap_to(FresaSpan span, int x) {
    return abs(fresa_clamp(x, span.left, span.right) - x);
}
