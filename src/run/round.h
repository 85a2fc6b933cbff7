/* A round: every variant plays one range of games on all threads. Runs are a series of rounds, each
 * a fraction of a second long, and stop, save and report progress only between them. */
#pragma once

#include "run/run.h"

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
