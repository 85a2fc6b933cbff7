/* What stands behind balanza.h: one call, its options, and its ways of answering. A call's memory
 * is released whole when it ends, so the code in this folder frees only what would pile up. */
#pragma once

#include "analysis/audit/chaos.h"
#include "api/balanza.h"
#include "run/other_engine.h"
#include "run/run.h"

typedef struct Call {
    Scope scope;
    balanza_context *context;
    const char *name;                  /* of the command */
    const char *text;                  /* the experiment, the cases or the game's name; or null */
    const balanza_results *given;      /* or null */
    const balanza_results *also_given; /* the second of a comparison */
    const Tree *source;  /* the text or file, if it has been read: a pipe cannot be read twice */
    struct Match *match; /* of balanza_match() */
    Tree *options;       /* a map, in which a key may repeat. Each value is placed at its flag */
    Arena *arena;
    Errors *errors;
    const Results *made; /* for the caller's handle; or null */
} Call;

struct balanza_results {
    const Results *results;
    Heap heap;
};

/* Does the work of the command `start.name`. `results` may be null. */
balanza_status call_run(balanza_context *context, Call start, balanza_options options,
                        balanza_status (*work)(Call *call), balanza_results **results);

/* The status of work that did not finish: by a cancellation, else by the errors. */
balanza_status call_failure(const Call *call);

/* Adds to the output. */
void call_print(const Call *call, const char *format, ...) __attribute__((format(printf, 2, 3)));
void call_print_text(const Call *call, const Text *text);

/* Passes on the warnings so far, and clears them; the second, the errors too. */
void call_pass_warnings(const Call *call, Errors *errors);
void call_pass_messages(const Call *call, Errors *errors);

/* options.c: the option's last value, or null. One that takes no value has "". */
const Tree *call_option(const Call *call, const char *name);
const char *call_option_text(const Call *call, const char *name);

/* Every use of an option, as a list. */
const Tree *call_option_list(const Call *call, const char *name);

bool call_read_options(Call *call, balanza_options options);

/* These give the default if the option is missing, or wrong: that is reported. */
int call_threads(const Call *call);
Language call_language(const Call *call);
int64_t call_whole(const Call *call, const char *name, int64_t least, int64_t most,
                   int64_t fallback);

/* The path that "file" gives in place of text or a handle. Null, after an error, if there is none.
 */
const char *call_file(const Call *call);

/* A command line for the same file, with those of the options that are in `kept`. */
const char *call_command_line(const Call *call, const char *command, const char *kept);

typedef enum {
    FORMAT_TEXT,
    FORMAT_MARKDOWN,
    FORMAT_HTML,
    FORMAT_JSON,
    FORMAT_CSV,
    FORMAT_CSV_ES,
    FORMAT_EXPERIMENT,
    FORMAT_COUNT
} Format;

/* delivery.c: by "format", else "json", else the ending of "output". `offered` has a bit for each
 * format that the call can give. */
Format call_format(const Call *call, uint64_t offered);

/* Writes a document to the file "output" if there is one, and otherwise to the output. */
bool call_deliver(const Call *call, const Text *document);

/* experiments.c: the call's experiment with "set", "games", "seed", "precision" and "study" over
 * it. Null after an error. */
const Experiment *call_experiment(const Call *call);

/* The call's text or file as a tree; and a tree with "set" over it, and then the options that are
 * named in `keys`. Both give null after an error. */
const Tree *call_source(const Call *call);
const Tree *call_changed(const Call *call, const Tree *tree, const char *keys);

/* The index of the variant that "variant" names. -1 after an error. */
int call_variant(const Call *call, const Experiment *experiment);

/* Null without "chaos". Its draws keep whatever "set" says of `setup`, `rules` and `bots`. */
const Chaos *call_chaos(const Call *call, const Experiment *experiment);

/* checking.c: starts the command "engine". Null without one, or after an error. */
OtherEngine *call_engine(const Call *call);

/* questions.c: the call's handle or file. Null after an error, this one or an earlier. */
const Results *call_results(const Call *call);

/* The results with an explanation, of as many games as "explain" says. Without that option there
 * is one only if it is wanted `unasked`. */
const Results *call_explained(const Call *call, const Results *results, bool unasked);

/* Delivers the results' report; or if they are null, gives the status of the failure. */
balanza_status call_deliver_report(const Call *call, const Results *results, Format format);

/* The results in any format. */
void call_write_report(Text *out, const Call *call, const Results *results, Format format,
                       bool for_terminal);
