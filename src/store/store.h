/* Results on the disk: running into a file, merging shards, opening what is there, and saving a
 * search as it goes. Whatever stops any of these, the games that were finished are kept. */
#pragma once

#include "run/other_engine.h"
#include "run/run.h"

typedef struct RunRequest {
    const Experiment *experiment;
    const char *path; /* of the results file */
    int threads;
    bool force;
    int shard, shard_count; /* from 1; both 0 for a whole run */
    /* Kept in the file for reports to quote, unless null. The second is the same command with no
     * number of games and no precision, for when those would not give the games that the file
     * holds. */
    const char *command, *command_without_count;
    const Tree *search; /* kept in the file for `tune`; or null */
} RunRequest;

/* Plays, resumes or extends. False after an error, or with none if cancelled. */
bool store_run(const RunRequest *request, Results *results, Arena *arena, Errors *errors);

/* Joins the shards of one experiment, a list of paths, into the results file at `path`. */
bool store_merge(const Tree *shards, const char *path, bool force, Results *results, Arena *arena,
                 Errors *errors);

/* Whether `path` holds an HDF5 file or has an unfinished run aimed at it. A pipe is not looked
 * into. */
bool store_has_results(const char *path);

/* Opens a results file, or the finished part of a run that is still aimed at it. */
bool store_open(Results *results, const char *path, Arena *arena, Errors *errors);

/* Locks the request's results file for a search, and gives the player that saves its batches.
 * Unless forced, refuses a place that holds anything else. With `outgrows`, the file there is this
 * search on a smaller budget, and may go. Null after an error. */
BatchPlayer *store_start_search(const RunRequest *request, bool outgrows, Arena *arena,
                                Errors *errors);

/* Lets a run take the results file, while the search's batches stay. */
void store_release_output(BatchPlayer *search);

/* With `finished`, the saved batches are deleted. */
void store_end_search(BatchPlayer *search, bool finished);

/* The paths of the .yaml, .yml, .json and .jsonl files at any depth of a folder, as a list sorted
 * by name; or null if `path` is no folder. Hidden files and links to folders are passed over. */
Tree *store_list_inputs(const char *path, Arena *arena, Errors *errors);

/* Starts a shell command as another engine, which has `patience` seconds for each answer. It is
 * stopped when the call ends. Null after an error. */
OtherEngine *store_start_engine(const char *command, double patience, Errors *errors);
