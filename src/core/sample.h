/* What one game contributes to a ratio, read from its cells. */
#pragma once

#include "core/layout.h"

typedef struct Sample {
    int64_t x, y;
} Sample;

static inline Sample metric_sample(const Metric *metric, const int32_t *cells) {
    int64_t x = cells[metric->column];
    int64_t y = metric->over == PER_GAME ? 1 : cells[metric->over];
    bool absent = x == ABSENT || y == ABSENT;
    return (Sample){absent ? 0 : x, absent ? 0 : y};
}

/* Wins and seats by role. Start from zeros, and take every dealt role to return to them. */
typedef struct RoleSamples {
    uint32_t packed[MAX_ROLES];
} RoleSamples;

/* Counts a game's seats, and gives the roles dealt. */
static inline uint64_t role_samples_count(RoleSamples *samples, const Layout *layout,
                                          const int32_t *cells) {
    const int32_t *roles = cells + layout_seat_cells(layout, SEAT_ROLE);
    const int32_t *won = cells + layout_seat_cells(layout, SEAT_WON);
    uint64_t dealt = 0;
    for (int seat = 0, seats = layout->seat_count; seat < seats; seat++) {
        samples->packed[roles[seat]] += 1 | (uint32_t)won[seat] << 16;
        dealt |= bit(roles[seat]);
    }
    return dealt;
}

static inline Sample role_samples_take(RoleSamples *samples, int role) {
    uint32_t packed = samples->packed[role];
    samples->packed[role] = 0;
    return (Sample){packed >> 16, packed & 0xffff};
}
