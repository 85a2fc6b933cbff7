/* An experiment with what its games gave: all that a summary or a report reads. */
#pragma once

#include "core/totals.h"
#include "experiment/experiment.h"

typedef enum { STOPPED_GAMES, STOPPED_PRECISION, STOPPED_UNFINISHED } Stopped;

typedef struct Results {
    const Experiment *experiment;
    /* One for each variant. Go by each one's own layout, not its plan's: an older build may have
     * written them. */
    Totals **totals;
    Stopped stopped;
    int shard, shard_count;       /* both 0 unless these are one shard's games */
    uint64_t first_game;          /* 0 but in a shard */
    LogLevel log;                 /* the rows that can be read: none while the run is unfinished */
    const char *path;             /* of the results file; null if they were never stored */
    const char *version, *engine; /* of the build that played */
    const char *command;          /* that plays these games again; or null */
    const char *search;           /* of `tune`: JSON text about the search; otherwise null */
} Results;

/* Whether `path` holds an HDF5 file or has an unfinished run aimed at it. */
bool results_exist(const char *path);

/* Opens a results file, or the finished part of a run that is still aimed at it. The totals are
 * released by results_free(); everything else lives in the arena. */
bool results_open(Results *results, const char *path, Arena *arena, Errors *errors);
void results_free(Results *results);

/* Reads `count` stored games from number `first` on into `cells`, for the game column of that name,
 * or `seat_count` cells a game for a seat column. The `log` level must have kept it. */
bool results_read_column(const Results *results, int variant, const char *name, bool of_seats,
                         uint64_t first, uint64_t count, int32_t *cells, Errors *errors);
