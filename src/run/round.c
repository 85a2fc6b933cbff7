/* One round: its games are cut into units, which threads take in turn. */
#include "run/run.h"

#include <stdlib.h>
#include <string.h>

#include "core/clock.h"

#define ROUND_SECONDS 0.4

enum {
    RECORDS_AT_ONCE = 64,
    UNITS_PER_THREAD = 128, /* so that the last unit of a round keeps nobody waiting long */
    GREATEST_GROWTH = 8,
    CELL_BYTES_PER_THREAD = 6 << 20,
};

_Static_assert((int)RECORDS_AT_ONCE <= MOST_RECORDS_AT_ONCE, "totals take a batch whole");

/* Some variants' games, cut into units that threads take in turn. */
typedef struct Work {
    const Rounds *rounds;
    uint64_t first, count;
    int first_variant, variant_count;
    uint64_t slices; /* units for each variant */
    Totals **totals;
    struct OwnTotals *own; /* by thread */
} Work;

static const Layout *layout_of(const Rounds *rounds, int variant) {
    return &rounds->batch->variants[variant].plan.layout;
}

static int32_t *cells_of(const Work *work, int variant, uint64_t offset) {
    size_t width = (size_t)layout_cell_count(layout_of(work->rounds, variant));
    return work->rounds->cells[variant] + offset * width;
}

static void take_records(const Work *work, int variant, uint64_t offset, const Record *records,
                         int count, Totals *totals) {
    totals_add_records(totals, work->first + offset, records, count);
    if (variant > 0 && work->rounds->batch->paired)
        totals_pair_records(totals, records, layout_of(work->rounds, 0), cells_of(work, 0, offset),
                            count);
    if (!work->rounds->cells[variant]) return;
    size_t width = (size_t)layout_cell_count(totals->layout);
    int32_t *kept = cells_of(work, variant, offset);
    for (int i = 0; i < count; i++)
        memcpy(kept + i * width, records[i].cells, width * sizeof *kept);
}

static void play_unit(const Work *work, int variant, uint64_t slice, Record *records,
                      Totals *totals) {
    const Batch *batch = work->rounds->batch;
    const Plan *plan = &batch->variants[variant].plan;
    RngKey seed = rng_seed_key(batch->seed);
    uint64_t end = work->count * (slice + 1) / work->slices;
    for (uint64_t offset = work->count * slice / work->slices; offset < end;) {
        int count = end - offset < RECORDS_AT_ONCE ? (int)(end - offset) : RECORDS_AT_ONCE;
        for (int i = 0; i < count; i++) {
            uint64_t number = work->first + offset + (uint64_t)i;
            RngKey key = rng_fold(&seed, number);
            if (batch->play)
                batch->play(batch->context, variant, number, &key, &records[i], totals->tallies);
            else
                batch->game->play->play(plan, &key, &records[i], totals->tallies, NULL);
        }
        take_records(work, variant, offset, records, count, totals);
        offset += (uint64_t)count;
    }
}

/* A thread's own totals for the variant that it last played a slice of. */
typedef struct OwnTotals {
    int variant;
    Totals *totals;
} OwnTotals;

static void hand_over(const Work *work, OwnTotals *own) {
    if (!own->totals) return;
    parallel_lock();
    totals_add(work->totals[own->variant], own->totals);
    parallel_unlock();
    memory_free(own->totals);
    own->totals = NULL;
}

static Totals *totals_for(const Work *work, int variant, OwnTotals *own) {
    if (work->slices == 1) return work->totals[variant]; /* no other thread has this variant */
    if (own->variant != variant) hand_over(work, own);
    if (!own->totals) *own = (OwnTotals){variant, totals_new(layout_of(work->rounds, variant))};
    return own->totals;
}

static void take_unit(void *data, uint64_t unit, int thread) {
    const Work *work = data;
    Record records[RECORDS_AT_ONCE];
    int variant = work->first_variant + (int)(unit / work->slices);
    play_unit(work, variant, unit % work->slices, records,
              totals_for(work, variant, &work->own[thread]));
}

static void play_variants(Work work) {
    int threads = work.rounds->threads;
    uint64_t units = threads == 1 ? 1 : (uint64_t)threads * UNITS_PER_THREAD;
    work.slices = (units + (uint64_t)work.variant_count - 1) / (uint64_t)work.variant_count;
    if (work.slices > work.count) work.slices = work.count;
    work.own = memory_zeroed((size_t)threads, sizeof *work.own);
    parallel_for(threads, work.slices * (uint64_t)work.variant_count, take_unit, &work);
    for (int thread = 0; thread < threads; thread++) hand_over(&work, &work.own[thread]);
    memory_free(work.own);
}

static void adjust_pace(Rounds *rounds, uint64_t count, double seconds) {
    double pace = (double)count * ROUND_SECONDS / (seconds > 1e-6 ? seconds : 1e-6);
    double limit = (double)(count * GREATEST_GROWTH);
    if (limit < (double)rounds->pace) limit = (double)rounds->pace;
    if (limit > (double)rounds->most_games) limit = (double)rounds->most_games;
    rounds->pace = pace < 1 ? 1 : (uint64_t)(pace < limit ? pace : limit);
}

void rounds_play(Rounds *rounds, uint64_t first, uint64_t count, Totals **totals) {
    double started = clock_now();
    int variants = rounds->batch->variant_count;
    int ahead = rounds->batch->paired && variants > 1 ? 1 : 0; /* the others read the base's rows */
    if (ahead) play_variants((Work){rounds, first, count, 0, 1, 0, totals});
    play_variants((Work){rounds, first, count, ahead, variants - ahead, 0, totals});
    adjust_pace(rounds, count, clock_now() - started);
}

Rounds rounds_start(const Batch *batch, bool keep_cells, uint64_t fewest_games) {
    Rounds rounds = {batch, parallel_threads(batch->threads), .most_games = MAX_GAMES};
    rounds.cells = memory_zeroed((size_t)batch->variant_count, sizeof *rounds.cells);
    int kept = keep_cells ? batch->variant_count : batch->paired && batch->variant_count > 1;
    size_t bytes_per_game = 0;
    for (int variant = 0; variant < kept; variant++)
        bytes_per_game += (size_t)layout_cell_count(layout_of(&rounds, variant)) * sizeof(int32_t);
    if (bytes_per_game)
        rounds.most_games = (size_t)rounds.threads * CELL_BYTES_PER_THREAD / bytes_per_game;
    if (rounds.most_games < fewest_games) rounds.most_games = fewest_games;
    for (int variant = 0; variant < kept; variant++) {
        size_t width = (size_t)layout_cell_count(layout_of(&rounds, variant));
        rounds.cells[variant] = memory_resize(NULL, rounds.most_games, width * sizeof(int32_t));
    }
    rounds.pace = 1 + (uint64_t)rounds.threads / (uint64_t)batch->variant_count;
    return rounds;
}

void rounds_free(Rounds *rounds) {
    for (int variant = 0; variant < rounds->batch->variant_count; variant++)
        memory_free(rounds->cells[variant]);
    memory_free(rounds->cells);
}
