/* People find liars more often than the mechanics allow, and this is how the bots do. Each day each
 * living seat gives off a signal: noise with a standard deviation of READ_UNIT, shifted up for a
 * role that lies and down for one that does not. The whole table sees one such signal. A seat that
 * acts at night gets a weaker one of its own as well. */
#include "games/mafia/play/match.h"

/* A byte has a mean of 127.5 and a standard deviation of 73.9. */
static int32_t noise_of_four_bytes(uint32_t bytes) {
    int32_t sum =
        (int32_t)((bytes & 0xff) + (bytes >> 8 & 0xff) + (bytes >> 16 & 0xff) + (bytes >> 24));
    return (sum - 510) * 443 / 256;
}

static int32_t noise_of_one_byte(uint8_t byte) {
    return (2 * byte - 255) * 443 / 256;
}

static int32_t lean(Seats liars, int64_t seat, int shift) {
    return bits_has(liars, (int)seat) ? shift - shift / 2 : -(shift / 2);
}

static void read_alone(MafiaMatch *match, int reader) {
    const MafiaState *state = &match->game.state;
    Rng rng = rng_for(match->game.key, PURPOSE_READS, state->table.day, reader + 1);
    uint64_t bytes = 0;
    for (int seat = 0; seat < state->table.setup->seat_count; seat++, bytes >>= 8) {
        if (seat % 8 == 0) bytes = rng_next(&rng);
        if (bits_has(state->table.alive, seat))
            match->own_reads[reader][seat] +=
                noise_of_one_byte((uint8_t)bytes) +
                lean(state->having[TRAIT_LIES], seat, match->policy->own_read_shift);
    }
}

void mafia_give_reads(MafiaMatch *match) {
    MafiaState *state = &match->game.state;
    MafiaTable *table = &state->table;
    if (!match->policy->read_shift) return;
    if (!match->has_reads) {
        match->has_reads = true;
        memset(table->reads, 0, sizeof table->reads);
        memset(match->own_reads, 0, sizeof *match->own_reads * (size_t)table->setup->seat_count);
    }
    Rng rng = rng_for(match->game.key, PURPOSE_READS, table->day, 0);
    FOR_EACH_BIT (seat, table->everyone) {
        int32_t noise = noise_of_four_bytes((uint32_t)rng_next(&rng));
        if (bits_has(table->alive, (int)seat))
            table->reads[seat] +=
                noise + lean(state->having[TRAIT_LIES], seat, match->policy->read_shift);
    }
    FOR_EACH_BIT (seat, mafia_living(state, TRAIT_ACTS)) read_alone(match, (int)seat);
}
