/* Runs that stay in memory, and the switch that stops every run. */
#include "run/run.h"

#include <omp.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "run/round.h"

static atomic_int interrupting_signal;

void run_interrupt(int signal_number) {
    interrupting_signal = signal_number;
}

int run_interruption(void) {
    return interrupting_signal;
}

int run_thread_count(int threads) {
    return threads > 0 ? threads : omp_get_max_threads();
}

Batch experiment_batch(const Experiment *experiment, int threads) {
    return (Batch){.game = experiment->game,
                   .variants = experiment->variants,
                   .variant_count = experiment->variant_count,
                   .seed = experiment->seed,
                   .count = experiment->games,
                   .paired = true,
                   .threads = threads};
}

Totals **experiment_totals(const Experiment *experiment) {
    Totals **totals = memory_zeroed((size_t)experiment->variant_count, sizeof *totals);
    for (int variant = 0; variant < experiment->variant_count; variant++)
        totals[variant] = totals_new(&experiment->variants[variant].plan.layout);
    return totals;
}

bool run_in_memory(const Batch *batch, Totals **totals) {
    if (batch->variant_count == 0) return true;
    Rounds rounds = rounds_start(batch, false, 1);
    uint64_t done = 0;
    while (done < batch->count && !run_interruption()) {
        uint64_t count = batch->count - done < rounds.pace ? batch->count - done : rounds.pace;
        rounds_play(&rounds, batch->first + done, count, totals);
        done += count;
    }
    rounds_free(&rounds);
    return done == batch->count;
}

void run_one_game(const Game *game, const Variant *variant, uint64_t seed, uint64_t number,
                  Record *record, Sink *sink) {
    const Layout *layout = &variant->plan.layout;
    uint64_t *tallies =
        memory_zeroed(layout_tally_start(layout, layout->tally_count), sizeof *tallies);
    RngKey seed_key = rng_seed_key(seed), key = rng_fold(&seed_key, number);
    game->play->play(&variant->plan, &key, record, tallies, sink);
    free(tallies);
}
