/* People find liars more often than the mechanics allow, and this is how the bots do. Each day each
 * living seat gives off a signal: noise with a standard deviation of READ_UNIT, shifted up for a
 * role that lies and down for one that does not. The whole table sees one such signal. An honest
 * seat that acts at night gets a weaker one of its own as well. */
#include "games/mafia/play/match.h"

/* Noise is drawn for whole blocks of seats, so that it is the same at any width of vector. */
enum { BLOCK = 16, MOST_READ = 24000 };

/* Adds a day's signals to a row. Their noise is a sum of `bytes` random bytes, times `scale`. */
static void add_signals(int16_t *reads, const MafiaState *state, Rng rng, int shift, int bytes,
                        int scale) {
    int parts = (state->table.setup->seat_count + BLOCK - 1) / BLOCK * (BLOCK / LANES);
    Lanes sums[MAFIA_SEATS / LANES] = {0}, row[MAFIA_SEATS / LANES];
    for (int i = 0; i < bytes; i++)
        for (int part = 0; part < parts; part++) sums[part] += 2 * lanes_noise(&rng) + 1;
    memcpy(row, reads, sizeof row);
    /* On Day 1 there is no night to lie about. Its signal has two thirds of the shift, and counts
     * for two thirds in the sum. */
    if (state->table.day == 1) shift = shift * 4 / 9, scale = scale * 2 / 3;
    for (int part = 0; part < parts; part++) {
        Lanes lean =
            (lanes_among(state->having[TRAIT_LIES], part) & (int16_t)shift) - (int16_t)(shift / 2);
        Lanes signal = lanes_times(4 * sums[part], lanes_of(scale)) + lean;
        row[part] += signal & lanes_among(state->table.alive, part);
        row[part] = lanes_min(lanes_max(row[part], lanes_of(-MOST_READ)), lanes_of(MOST_READ));
    }
    memcpy(reads, row, sizeof row);
}

void mafia_give_reads(MafiaMatch *match) {
    /* Of 32,768. A byte has a standard deviation of 73.9, and above it is taken 8 times over. */
    enum { FOR_ONE_BYTE = 14189, FOR_THREE_BYTES = 8192 };
    MafiaState *state = &match->game.state;
    MafiaTable *table = &state->table;
    const RngKey *key = match->game.key;
    if (!match->policy->read_shift) return;
    if (!match->has_reads) {
        match->has_reads = true;
        memset(table->reads, 0, sizeof table->reads);
        memset(match->own_reads, 0, sizeof *match->own_reads * (size_t)table->setup->seat_count);
    }
    add_signals(table->reads, state, rng_for(key, PURPOSE_READS, table->day, 0),
                match->policy->read_shift, 3, FOR_THREE_BYTES);
    FOR_EACH_BIT (seat, mafia_living(state, TRAIT_ACTS) & ~state->having[TRAIT_LIES])
        add_signals(match->own_reads[seat], state,
                    rng_for(key, PURPOSE_READS, table->day, (int)seat + 1),
                    match->policy->own_read_shift, 1, FOR_ONE_BYTE);
}
