/* An experiment with what its games gave: all that a summary or a report reads. */
#pragma once

#include "core/totals.h"
#include "experiment/experiment.h"

typedef enum { STOPPED_GAMES, STOPPED_PRECISION, STOPPED_UNFINISHED } Stopped;

/* Games `first` to `end - 1`. */
typedef struct Range {
    uint64_t first, end;
} Range;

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
    bool is_new;                  /* that file was written just now */
    const char *version, *engine; /* of the build that played */
    const char *command;          /* that plays these games again; or null */
    const Tree *search; /* of `tune`: see analysis/report/search_notes.h; otherwise null */
    /* What a question has added to them, or null: see the header of each name. */
    const struct Selection *selection;
    const struct Comparison *comparison;
    const struct Odds *odds;
    const struct Explanation *explanation;
    /* The games that the totals are of, in order. Only an unfinished run can have gaps. */
    const Range *held;
    int held_count;
    /* Unless `log` is LOG_TOTALS: reads `count` stored games from number `first` on into `cells`,
     * for the game column of that name, or `seat_count` cells a game for a seat column. */
    bool (*read_column)(const struct Results *results, int variant, const char *name, bool of_seats,
                        uint64_t first, uint64_t count, int32_t *cells, Errors *errors);
} Results;

bool results_hold_game(const Results *results, uint64_t number);

/* Whether this build plays their games just as they were played. */
bool results_of_this_engine(const Results *results);
