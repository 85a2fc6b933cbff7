/* Playing experiments on many threads. Nothing here opens a file. */
#pragma once

#include "core/scope.h"
#include "run/results.h"

/* Games `first` to `first + count - 1` of some variants of one game. */
typedef struct Batch {
    const Game *game;
    const Variant *variants;
    int variant_count;
    uint64_t seed, first, count;
    bool paired; /* also keep each later variant's sums against the first */
    int threads; /* 0: OMP_NUM_THREADS, else every core */
    /* If set, plays each game in place of the game's own play(), from any thread. */
    void (*play)(void *context, int variant, uint64_t number, const RngKey *key, Record *record,
                 uint64_t *tallies);
    void *context;
} Batch;

/* All of an experiment's games, paired. */
Batch experiment_batch(const Experiment *experiment, int threads);

/* Empty totals for each variant, released by totals_free_all(). */
Totals **experiment_totals(const Experiment *experiment);

/* Adds each variant's games to totals[variant]. False if cancelled: the totals are then partial.
 */
bool run_in_memory(const Batch *batch, Totals **totals);

/* Plays one game of a variant and drops its tallies. `sink` may be null. */
void run_one_game(const Game *game, const Variant *variant, uint64_t seed, uint64_t number,
                  Record *record, Sink *sink);

/* Plays the game of that key up to the end of `step`, and on from there with chance of its own for
 * each `branch`. */
void run_branch(const Game *game, const Plan *plan, const RngKey *key, int step, uint64_t branch,
                Record *record, uint64_t *tallies);

/* How a search has its batches played: in memory, or by a store that saves them as it goes.
 * False after an error, or with none if cancelled. */
typedef struct BatchPlayer {
    bool (*play)(struct BatchPlayer *player, const Batch *batch, Totals **totals, Errors *errors);
} BatchPlayer;

BatchPlayer player_in_memory(void);

/* Results of this build for an experiment, with no games yet. */
Results results_start(const Experiment *experiment, Arena *arena);

/* Plays an experiment in memory, up to its games or its precision. False if cancelled. */
bool run_experiment(const Experiment *experiment, int threads, Results *results, Arena *arena);

/* In a round every variant plays one range of games, on all threads. A run is a series of rounds,
 * each a fraction of a second long, and stops, saves and tells its progress only between them. */
typedef struct Rounds {
    const Batch *batch; /* its own range is not read */
    int threads;
    /* By variant: the cells of the last round, game after game; null where they are not kept. */
    int32_t **cells;
    uint64_t most_games; /* that those buffers hold */
    uint64_t pace;       /* games that should make a round of the right length */
} Rounds;

/* With `keep_cells`, every variant's rows are kept, and a round can hold `fewest_games`. */
Rounds rounds_start(const Batch *batch, bool keep_cells, uint64_t fewest_games);
void rounds_free(Rounds *rounds);

/* Plays `count` games from `first` on, at most `pace`, and adds them to each variant's totals. */
void rounds_play(Rounds *rounds, uint64_t first, uint64_t count, Totals **totals);
