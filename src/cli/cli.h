/* What the commands share: their flags, exit codes and ways of printing. */
#pragma once

#include "run/run.h"

enum { EXIT_DONE, EXIT_CHECK_FAILED, EXIT_BAD_INPUT, EXIT_SYSTEM, EXIT_SIGNAL_BASE = 128 };

typedef enum {
    FLAG_GAMES,
    FLAG_SEED,
    FLAG_THREADS,
    FLAG_SET,
    FLAG_PRECISION,
    FLAG_STUDY,
    FLAG_SHARD,
    FLAG_OUTPUT,
    FLAG_FORCE,
    FLAG_NO_REPORT,
    FLAG_STRICT,
    FLAG_CHAOS,
    FLAG_EXPORT,
    FLAG_GAME,
    FLAG_VARIANT,
    FLAG_WHERE,
    FLAG_RULE,
    FLAG_LIMIT,
    FLAG_FORMAT,
    FLAG_LANG,
    FLAG_FLOOR,
    FLAG_JSON,
    FLAG_QUIET,
    FLAG_HELP,
    FLAG_COUNT
} Flag;

typedef struct FlagUse {
    Flag flag;
    const char *value; /* "" for a flag that takes none */
} FlagUse;

/* One command line. The arena and the errors last until the command returns; main() then prints the
 * errors and warnings. */
typedef struct Call {
    const char *command;
    char *const *operands;
    int operand_count;
    const FlagUse *uses; /* in the order given */
    int use_count;
    Arena *arena;
    Errors *errors;
} Call;

/* The flag's last value, or null if it was not given. */
const char *call_flag(const Call *call, Flag flag);

/* The same as a scalar whose place is the flag, for input/scalar.h and input/names.h. */
const Tree *call_scalar(const Call *call, Flag flag);

/* These two give the default if the flag is missing, or wrong: that is reported. */
int call_threads(const Call *call);
Language call_language(const Call *call);

/* The experiment file at `path` with --set, --games, --seed, --precision and --study over it.
 * Prints its warnings. Null after an error. */
const Experiment *call_experiment(const Call *call, const char *path);

/* The results file for that experiment file: --output, else results/NAME.h5. */
const char *call_results_path(const Call *call, const char *experiment_path);

/* `results_path` with its .h5 replaced by `ending`. */
const char *call_path_beside(const Call *call, const char *results_path, const char *ending);

/* The exit code for work that did not finish: by the interruption, else by the errors. */
int call_failure(const Call *call);

/* Writes to --output if given, otherwise to standard output. */
bool call_deliver(const Call *call, const Text *text);

/* A line on standard error, unless --quiet. */
void call_note(const Call *call, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Prints and clears the warnings so far. */
void call_print_warnings(const Call *call);

/* Whether standard output is a terminal and NO_COLOR is unset. */
bool cli_wants_colour(void);

/* Makes SIGINT, SIGTERM and SIGHUP call run_interrupt() instead of ending the program. */
void cli_catch_interruptions(void);

/* The bar on standard error, drawn only on a terminal and only once the work has proved long. */
typedef struct ProgressBar {
    bool enabled, drawn;
    double started, last_drawn;
    uint64_t first_done;
} ProgressBar;

ProgressBar progress_start(const Call *call);
void progress_show(void *context, uint64_t done, uint64_t wanted); /* the context is the bar */
void progress_finish(ProgressBar *bar);

/* run_to_file() with a progress bar, notes, and interruptions caught. */
bool call_run(const Call *call, const RunRequest *request, Results *results);

/* Tells the user that an interrupted run or search has lost nothing. */
void call_note_stopped(const Call *call);

/* How `run`, `tune` and `merge` end: writes the HTML report beside the results unless --no-report,
 * prints the summary as text or --json, and gives the exit code that --strict asks for. */
int call_present(const Call *call, const Results *results);

/* One file each. Each returns its exit code. */
int command_audit(const Call *call);
int command_bench(const Call *call);
int command_check(const Call *call);
int command_describe(const Call *call);
int command_find(const Call *call);
int command_init(const Call *call);
int command_merge(const Call *call);
int command_replay(const Call *call);
int command_report(const Call *call);
int command_resolve(const Call *call);
int command_run(const Call *call);
int command_tune(const Call *call);
