/* 12 villagers and 3 goons, day first: a random lynch and a random kill a round, a freshly seeded
 * stream a game, no bots and no log. It seeds and picks by code of its own, so that the yardstick
 * stays as it is when the engine's helpers change. */
#include "run/floor.h"

#include <string.h>

#include "core/game.h"
#include "core/rng.h"

enum { SEATS = 15, GOONS = 3, SEED = 42 };

/* The seat of the set that has `rank` seats below it, as a mask. */
typedef uint32_t Select(uint32_t seats, unsigned rank);

static uint32_t select_by_loop(uint32_t seats, unsigned rank) {
    while (rank--) seats &= seats - 1;
    return seats & -seats;
}

/* Inlined whole, so that each CPU path compiles its own copy. */
#define FOR_EACH_PATH static inline __attribute__((always_inline))

/* The bias, under 2^-60, is ignored. */
FOR_EACH_PATH uint32_t pick(Select *select, Rng *rng, uint32_t seats) {
    unsigned count = (unsigned)__builtin_popcount(seats);
    return select(seats, (unsigned)((Uint128)rng_next(rng) * count >> 64));
}

FOR_EACH_PATH bool has_parity(uint32_t alive, uint32_t goons) {
    return 2 * __builtin_popcount(alive & goons) >= __builtin_popcount(alive);
}

FOR_EACH_PATH bool town_wins(Select *select, Rng *rng) {
    uint32_t alive = (1u << SEATS) - 1, goons = 0;
    for (int i = 0; i < GOONS; i++) goons |= pick(select, rng, alive & ~goons);
    for (;;) {
        alive ^= pick(select, rng, alive);
        if (!(alive & goons)) return true;
        if (has_parity(alive, goons)) return false;
        alive ^= pick(select, rng, alive & ~goons);
        if (has_parity(alive, goons)) return false;
    }
}

FOR_EACH_PATH uint64_t play(Select *select, uint64_t games) {
    RngKey seed = rng_seed_key(SEED);
    uint64_t wins = 0;
    for (uint64_t game = 0; game < games; game++) {
        RngKey key;
        for (int j = 0; j < 4; j++) key.words[j] = rng_mix(seed.words[j] + game * RNG_GOLDEN);
        Rng rng = rng_of(&key);
        wins += town_wins(select, &rng);
    }
    return wins;
}

#ifdef __x86_64__
#include <immintrin.h>

#define V3 __attribute__((target("avx2,bmi,bmi2,popcnt")))

V3 static uint32_t select_by_pdep(uint32_t seats, unsigned rank) {
    return _pdep_u32(1u << rank, seats);
}

V3 static uint64_t play_v3(uint64_t games) {
    return play(select_by_pdep, games);
}
#endif

uint64_t floor_play(uint64_t games) {
#ifdef __x86_64__
    if (strcmp(games_cpu_path(), "portable") != 0) return play_v3(games);
#endif
    return play(select_by_loop, games);
}
