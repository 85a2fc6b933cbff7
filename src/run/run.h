/* Playing experiments on many threads, into memory or into a results file. */
#pragma once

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

/* Adds each variant's games to totals[variant]. False if interrupted: the totals are then partial.
 */
bool run_in_memory(const Batch *batch, Totals **totals);

/* Plays one game of a variant and drops its tallies. `sink` may be null. */
void run_one_game(const Game *game, const Variant *variant, uint64_t seed, uint64_t number,
                  Record *record, Sink *sink);

typedef struct RunRequest {
    const Experiment *experiment;
    const char *path; /* of the results file */
    int threads;
    bool force;
    int shard, shard_count; /* from 1; both 0 for a whole run */
    const char *command;    /* kept in the file, for reports to quote; or null */
    const char *search;     /* kept in the file for `tune`; or null */
    /* Called now and then, from one thread at a time. May be null. */
    void (*progress)(void *context, uint64_t games_done, uint64_t games_wanted);
    void *progress_context;
    /* Told what was found and kept of earlier work. May be null. */
    void (*note)(const void *context, const char *text);
    const void *note_context;
} RunRequest;

/* Plays, resumes or extends. False after an error, or with none if interrupted; either way the
 * finished work is kept. */
bool run_to_file(const RunRequest *request, Results *results, Arena *arena, Errors *errors);

/* Joins the shards of one experiment into the results file at `path`. */
bool run_merge(char *const *shards, int count, const char *path, bool force, Results *results,
               Arena *arena, Errors *errors);

/* Asks every run to stop soon. Safe in a signal handler. */
void run_interrupt(int signal_number);

/* The signal that asked, or 0. */
int run_interruption(void);

/* The threads that a request for `threads` gives. */
int run_thread_count(int threads);
