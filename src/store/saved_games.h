/* The games that are safely on the disk for one output, and the results file made from them. */
#pragma once

#include "store/output.h"

/* A segment, or a results file if `file` is set. */
typedef struct Piece {
    Segment segment;
    const FileHead *file;
} Piece;

/* A zeroed SavedGames is empty. */
typedef struct SavedGames {
    Piece *pieces; /* in order of their games, none overlapping */
    int count;
    Totals **totals; /* of them all */
    int variant_count;
    int damaged; /* segments that were left out */
    uint64_t damaged_games;
} SavedGames;

/* Gathers the output's file and segments. The holder of the lock also verifies the rows, and
 * deletes segments that are damaged or no longer needed. `layouts` are those of the build that
 * played, by variant; or null for this one's. */
bool saved_gather(SavedGames *saved, const Output *output, const Layout *layouts, Arena *arena,
                  Errors *errors);
void saved_free(SavedGames *saved);

uint64_t saved_count(const SavedGames *saved);

/* The first run of games in `games` that it lacks; empty if there is none. */
Range saved_gap(const SavedGames *saved, Range games);

/* Writes the output's results file from saved games that are exactly the head's. False with no
 * error if interrupted. */
bool saved_assemble(const SavedGames *saved, const Output *output, const FileHead *head,
                    Arena *arena, Errors *errors);

/* Results as a file's head describes them, still without totals. */
Results results_of_head(const Experiment *experiment, const FileHead *head, const char *path,
                        Arena *arena);

/* The same with these games' totals, which they take over. */
Results saved_results(SavedGames *saved, const Experiment *experiment, const FileHead *head,
                      const char *path, Arena *arena);

/* disk_room.c: whether the rest of the run's rows will fit on the disk. If not, says so, with the
 * `log` level that would fit. */
bool disk_has_room(const Output *output, const SavedGames *saved, int threads, Errors *errors);
