/* libbalanza: all that the balanza program does, for other programs.
 *
 *     balanza_context *context = balanza_open();
 *     const char *options[] = {"games=20k", "json", NULL};
 *     if (balanza_run(context, "game: mafia", options, NULL) == BALANZA_OK)
 *         fputs(balanza_output(context), stdout);
 *     else
 *         fputs(balanza_errors(context), stderr);
 *     balanza_close(context);
 *
 * Text goes in and text comes out, all of it UTF-8. Each call below does what the command of its
 * name does, and its `options` are that command's long flags without their dashes: a list of
 * "name=value" or "name" that ends in NULL, or just NULL. A command's files are given as
 * "file=PATH".
 *
 * The library never prints, exits or aborts, and keeps nothing outside its handles. A context
 * serves one call at a time; different contexts work at once. docs/library.md is the reference. */
#ifndef BALANZA_H
#define BALANZA_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* The first four are also the program's exit codes. */
typedef enum balanza_status {
    BALANZA_OK,
    BALANZA_CHECK_FAILED, /* a case, an invariant, or with "strict" a target */
    BALANZA_BAD_INPUT,
    BALANZA_SYSTEM_FAILED, /* the disk, or permissions */
    BALANZA_CANCELLED,     /* games that were bound for a file are kept there */
    BALANZA_OUT_OF_MEMORY  /* likewise */
} balanza_status;

typedef struct balanza_context balanza_context;

/* An experiment with what its games gave. It never changes, so any contexts may read it at once. */
typedef struct balanza_results balanza_results;

typedef const char *const *balanza_options;

typedef enum balanza_message_kind {
    BALANZA_NOTE,
    BALANZA_WARNING,
    BALANZA_ERROR
} balanza_message_kind;

/* All are called on the thread that made the call, and may be NULL. They may call balanza_cancel(),
 * but nothing else on that context. */
typedef struct balanza_callbacks {
    void *data;
    /* A few times a second in long work. `wanted` is 0 if unknown. Anything but 0 cancels. */
    int (*progress)(void *data, uint64_t done, uint64_t wanted);
    /* Each line of news as it arises, without its line end. */
    void (*message)(void *data, balanza_message_kind kind, const char *line);
    /* Receives the output piece by piece, in place of balanza_output(). */
    void (*output)(void *data, const char *bytes, size_t length);
    /* After each round of a run in memory. The handle lasts until this returns, and may be given to
     * calls on another context. */
    void (*partial)(void *data, const balanza_results *so_far);
    /* For a crew: gives `*length` bytes to all members, and waits for theirs. Returns every
     * member's bytes, joined in the members' order and valid until the next call, and sets
     * `*length`. NULL cancels, and is the answer due once any member's call has ended. */
    const char *(*exchange)(void *data, const char *bytes, size_t *length);
} balanza_callbacks;

/* ---- Contexts ---- */

/* NULL if there is no memory for one. */
balanza_context *balanza_open(void);
void balanza_close(balanza_context *context);

void balanza_set_callbacks(balanza_context *context, const balanza_callbacks *callbacks);

/* Makes the context member `own`, from 0, of a crew of `count` contexts that share no memory, such
 * as Web Workers. All make the same run, tune or train in memory; each plays a share of the games
 * and ends with the whole results. It needs the callback `exchange`. A count of 0 leaves the crew.
 */
balanza_status balanza_join_crew(balanza_context *context, int own, int count);

/* Makes a copy of the bytes readable as the file `name`, wherever an experiment, a case, a map or a
 * level is read. NULL bytes take the file away again. */
balanza_status balanza_add_file(balanza_context *context, const char *name, const char *bytes,
                                size_t length);

/* Stops the call in progress soon, or else the next. Safe from any thread and in a signal handler.
 */
void balanza_cancel(balanza_context *context);

/* What the last call gave, never NULL, and valid until the next. Errors and warnings have a line
 * each: `file:line:column: cause`. */
const char *balanza_output(const balanza_context *context);
const char *balanza_errors(const balanza_context *context);
const char *balanza_warnings(const balanza_context *context);

/* ---- Playing ----
 * `experiment` is YAML or JSON, or NULL with "file=PATH". The output is the summary. With
 * "output=FILE.h5" the games are stored, and otherwise no file is touched. `results`, unless NULL,
 * receives a handle if the games were played, and else NULL. */

balanza_status balanza_run(balanza_context *context, const char *experiment,
                           balanza_options options, balanza_results **results);
balanza_status balanza_tune(balanza_context *context, const char *experiment,
                            balanza_options options, balanza_results **results);
balanza_status balanza_train(balanza_context *context, const char *experiment,
                             balanza_options options, balanza_results **results);
balanza_status balanza_merge(balanza_context *context, balanza_options options,
                             balanza_results **results);
balanza_status balanza_audit(balanza_context *context, const char *experiment,
                             balanza_options options);
void balanza_free_results(balanza_results *results);

/* ---- Reading results ----
 * `results` is a handle, or NULL with "file=PATH". For a replay, that may also be an experiment. */

balanza_status balanza_report(balanza_context *context, const balanza_results *results,
                              balanza_options options);
/* Each handle that is NULL takes the next "file=PATH". */
balanza_status balanza_compare(balanza_context *context, const balanza_results *first,
                               const balanza_results *second, balanza_options options);
balanza_status balanza_find(balanza_context *context, const balanza_results *results,
                            balanza_options options);
balanza_status balanza_replay(balanza_context *context, const balanza_results *results,
                              balanza_options options);

/* `text` is an experiment or a case. With a handle or "file=PATH" it is NULL. */
balanza_status balanza_odds(balanza_context *context, const char *text,
                            const balanza_results *results, balanza_options options);

/* ---- Cases ----
 * `cases` is the text of a case file, or NULL with "file=PATH". */

balanza_status balanza_check(balanza_context *context, const char *cases, balanza_options options);
balanza_status balanza_resolve(balanza_context *context, const char *cases,
                               balanza_options options);

/* ---- The games ----
 * `game` is a name. NULL, where it is allowed, stands for all. */

balanza_status balanza_describe(balanza_context *context, const char *game,
                                balanza_options options);
balanza_status balanza_init(balanza_context *context, const char *game, balanza_options options);
balanza_status balanza_bench(balanza_context *context, const char *game, balanza_options options);

/* ---- For building an interface ---- */

/* Reads an experiment and plays nothing. The output is JSON: its stored form, the names that it
 * can measure, and its board. `experiment` is as for a run, or NULL with `results`. */
balanza_status balanza_inspect(balanza_context *context, const char *experiment,
                               const balanza_results *results, balanza_options options);

/* "version", "engine" (a hash of the code that decides play), "cpu_path", or the name of a call,
 * such as "run", for the options that it takes, parted by spaces. NULL for anything else. */
const char *balanza_about(const char *what);

/* The name of game number 0, 1..., and then NULL. */
const char *balanza_game(int number);

/* The index of the one of `names`, a list that ends in NULL, that a user meant by `typed`, in any
 * case. Otherwise -1, and an error that calls it an unknown `what` and names the nearest. */
int balanza_match(balanza_context *context, const char *typed, const char *what,
                  const char *const *names);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
