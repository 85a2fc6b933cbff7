/* One process's play for a results file: rounds, saved as a segment about once a second. */
#pragma once

#include "run/run.h"
#include "store/output.h"

/* With a round's length on top, this keeps the work at risk under two seconds. */
#define SECONDS_BETWEEN_SAVES 0.7

#define STOPPED_NOTE "Stopped. The finished games are kept, and the same command carries on."

/* Small segments are joined this many at a time, so that a long run keeps few files. */
enum { SEGMENTS_JOINED = 32 };

typedef struct Journal {
    const Output *output;
    Batch batch;
    Rounds rounds;
    Range unsaved;
    Totals **totals; /* of the unsaved games */
    Text blocks;     /* likewise */
    double saved_at;
    uint64_t *saved_outcomes;     /* MAX_OUTCOMES for each variant */
    Range small[SEGMENTS_JOINED]; /* the latest segments, while they are small and consecutive */
    int small_count;
} Journal;

void journal_start(Journal *journal, const Output *output, int threads);
void journal_free(Journal *journal);

/* Plays one round from the start of `games`, and moves that start on. */
bool journal_play(Journal *journal, Range *games, Errors *errors);
bool journal_save(Journal *journal, Errors *errors);

/* Adds the outcomes of every game that it has played: MAX_OUTCOMES for each variant. */
void journal_count_outcomes(const Journal *journal, uint64_t *outcomes);
