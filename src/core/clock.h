/* Time, for pacing and benchmarks. No result depends on it. */
#pragma once

#include <time.h>

static inline double clock_seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static inline double clock_now(void) {
    return clock_seconds(CLOCK_MONOTONIC);
}
