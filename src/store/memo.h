/* What lets a search carry on after a kill. A search is deterministic, so it is simply made again,
 * and each batch that it asks for is read from the disk as far as it was played before. */
#pragma once

#include "run/run.h"

typedef struct Memo Memo;

/* Names the search of an experiment's `tune` key by this engine. */
const char *memo_search_id(const Experiment *experiment, Arena *arena);

/* Locks the results file at `path` for the search. Unless `force`, refuses a place that holds
 * anything else. Null after an error. */
Memo *memo_open(const char *path, const Experiment *experiment, bool force, Arena *arena,
                Errors *errors);

/* As run_in_memory(). False after an error, or with none if interrupted. */
bool memo_play(Memo *memo, const Batch *batch, Totals **totals, Errors *errors);

/* Lets a run take the results file, while the memo stays. */
void memo_release_output(Memo *memo);

/* With `finished`, the memo is deleted. */
void memo_close(Memo *memo, bool finished);
