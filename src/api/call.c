/* Contexts, and the frame around every call. */
#include "api/call.h"

#include <stdlib.h>
#include <string.h>

#include "input/names.h"

/* Text that outlasts a call, and so is not in its heap. */
typedef struct Kept {
    char *bytes;
    size_t length, capacity;
} Kept;

struct balanza_context {
    balanza_callbacks callbacks;
    atomic_bool cancelled;
    GivenFile *files;
    int crew_own, crew_count;
    Kept output, errors, warnings;
    bool ran_out_of_memory;
};

static const char out_of_memory[] = "out of memory";

balanza_context *balanza_open(void) {
    return calloc(1, sizeof(balanza_context));
}

void balanza_close(balanza_context *context) {
    if (!context) return;
    while (context->files) balanza_add_file(context, context->files->name, NULL, 0);
    free(context->output.bytes);
    free(context->errors.bytes);
    free(context->warnings.bytes);
    free(context);
}

void balanza_set_callbacks(balanza_context *context, const balanza_callbacks *callbacks) {
    context->callbacks = callbacks ? *callbacks : (balanza_callbacks){0};
}

balanza_status balanza_join_crew(balanza_context *context, int own, int count) {
    if (count && (own < 0 || own >= count || count > MAX_THREADS)) return BALANZA_BAD_INPUT;
    context->crew_own = count ? own : 0;
    context->crew_count = count;
    return BALANZA_OK;
}

balanza_status balanza_add_file(balanza_context *context, const char *name, const char *bytes,
                                size_t length) {
    GivenFile **link = &context->files;
    while (*link && strcmp((*link)->name, name) != 0) link = &(*link)->next;
    GivenFile *old = *link, *next = old ? old->next : NULL;
    size_t name_size = strlen(name) + 1;
    GivenFile *file = bytes ? malloc(sizeof *file + name_size + length) : NULL;
    if (bytes && !file) return BALANZA_OUT_OF_MEMORY;
    if (file) {
        char *room = (char *)(file + 1);
        *file = (GivenFile){memcpy(room, name, name_size), memcpy(room + name_size, bytes, length),
                            length, next};
    }
    *link = file ? file : next;
    free(old);
    return BALANZA_OK;
}

void balanza_cancel(balanza_context *context) {
    context->cancelled = true;
}

static void keep(Kept *kept, const char *bytes, size_t length) {
    if (kept->length + length >= kept->capacity) {
        size_t capacity = (kept->length + length) / 2 * 3 + 256;
        kept->bytes = memory_require(realloc(kept->bytes, capacity));
        kept->capacity = capacity;
    }
    memcpy(kept->bytes + kept->length, bytes, length);
    kept->bytes[kept->length += length] = '\0';
}

static const char *kept_text(const Kept *kept) {
    return kept->length ? kept->bytes : "";
}

const char *balanza_output(const balanza_context *context) {
    return kept_text(&context->output);
}

const char *balanza_errors(const balanza_context *context) {
    return context->ran_out_of_memory ? "out of memory\n" : kept_text(&context->errors);
}

const char *balanza_warnings(const balanza_context *context) {
    return kept_text(&context->warnings);
}

void balanza_free_results(balanza_results *results) {
    if (!results) return;
    Heap heap = {.newest = results->heap.newest}; /* the handle is one of its blocks */
    heap_free(&heap);
}

void call_print_text(const Call *call, const Text *text) {
    const balanza_callbacks *callbacks = &call->context->callbacks;
    if (callbacks->output)
        callbacks->output(callbacks->data, text_string(text), text->length);
    else
        keep(&call->context->output, text_string(text), text->length);
}

void call_print(const Call *call, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    call_print_text(call, &text);
    text_free(&text);
}

static void tell(const balanza_context *context, balanza_message_kind kind, const char *line) {
    if (context->callbacks.message) context->callbacks.message(context->callbacks.data, kind, line);
}

/* A stream of cases can give any number, so only the first are kept. The callback gets them all. */
static void pass_lines(const Call *call, balanza_message_kind kind, Text *lines, Kept *kept) {
    enum { MOST_KEPT_BYTES = 1 << 20 };
    if (!lines->length) return;
    if (kept->length < MOST_KEPT_BYTES) keep(kept, lines->bytes, lines->length);
    for (char *line = lines->bytes, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        tell(call->context, kind, line);
    }
    text_clear(lines);
}

void call_pass_warnings(const Call *call, Errors *errors) {
    pass_lines(call, BALANZA_WARNING, &errors->warnings, &call->context->warnings);
}

void call_pass_messages(const Call *call, Errors *errors) {
    call_pass_warnings(call, errors);
    pass_lines(call, BALANZA_ERROR, &errors->messages, &call->context->errors);
}

balanza_status call_failure(const Call *call) {
    if (scope_cancelled()) return BALANZA_CANCELLED;
    return call->errors->system ? BALANZA_SYSTEM_FAILED : BALANZA_BAD_INPUT;
}

static void pass_progress(Scope *scope, uint64_t done, uint64_t wanted) {
    balanza_context *context = ((Call *)scope)->context;
    if (context->callbacks.progress &&
        context->callbacks.progress(context->callbacks.data, done, wanted))
        balanza_cancel(context);
}

static void pass_note(Scope *scope, const char *text) {
    tell(((Call *)scope)->context, BALANZA_NOTE, text);
}

static void pass_partial(Scope *scope, const Results *so_far) {
    const balanza_callbacks *callbacks = &((Call *)scope)->context->callbacks;
    if (callbacks->partial) callbacks->partial(callbacks->data, &(balanza_results){so_far});
}

static bool pass_exchange(Scope *scope, Text *bytes) {
    const balanza_callbacks *callbacks = &((Call *)scope)->context->callbacks;
    size_t length = bytes->length;
    const char *joined =
        callbacks->exchange ? callbacks->exchange(callbacks->data, bytes->bytes, &length) : NULL;
    text_clear(bytes);
    if (joined) text_add_bytes(bytes, joined, length);
    return joined;
}

typedef struct Job {
    Call call;
    balanza_options options;
    balanza_status (*work)(Call *call), status;
    balanza_results *handle;
} Job;

static void do_job(void *data) {
    Job *job = data;
    Call *call = &job->call;
    call->arena = memory_zeroed(1, sizeof(Arena));
    call->errors = ARENA_NEW(call->arena, Errors, 1);
    bool ready = call_read_options(call, job->options) && !scope_cancelled();
    job->status = ready ? job->work(call) : call_failure(call);
    call_pass_messages(call, call->errors);
    if (!call->made) return;
    job->handle = ARENA_NEW(call->arena, balanza_results, 1);
    job->handle->results = call->made;
}

balanza_status call_run(balanza_context *context, Call start, balanza_options options,
                        balanza_status (*work)(Call *call), balanza_results **results) {
    Job job = {start, options, work};
    Scope *scope = &job.call.scope;
    job.call.context = context;
    *scope = (Scope)EMPTY_SCOPE;
    scope->cancelled = &context->cancelled;
    scope->progress = pass_progress;
    scope->note = pass_note;
    scope->partial = pass_partial;
    scope->files = context->files;
    scope->crew = (Crew){context->crew_own, context->crew_count, pass_exchange};
    /* The input may be the last call's output, so that stays until this one has ended. */
    Kept earlier = context->output;
    context->output = (Kept){0};
    context->errors.length = context->warnings.length = 0;
    context->ran_out_of_memory = !scope_run(scope, do_job, &job);
    free(earlier.bytes);
    context->cancelled = false;
    if (results) *results = job.handle;
    if (results && job.handle)
        job.handle->heap.newest = scope->heap.newest;
    else
        heap_free(&scope->heap);
    if (!context->ran_out_of_memory) return job.status;
    tell(context, BALANZA_ERROR, out_of_memory);
    return BALANZA_OUT_OF_MEMORY;
}

const char *balanza_game(int number) {
    Games games = games_registered();
    return number >= 0 && number < games.count ? games.items[number].schema->name.id : NULL;
}

typedef struct Match {
    const char *what;
    const char *const *names;
    int found;
} Match;

static balanza_status find_match(Call *call) {
    Match *match = call->match;
    int count = 0;
    while (match->names[count]) count++;
    Name *names = ARENA_NEW(call->arena, Name, count);
    for (int i = 0; i < count; i++) names[i].id = match->names[i];
    match->found =
        names_find((Names){names, count}, call->text, match->what, NOWHERE, call->errors);
    return BALANZA_OK;
}

int balanza_match(balanza_context *context, const char *typed, const char *what,
                  const char *const *names) {
    Match asked = {what, names, -1};
    call_run(context, (Call){.name = "match", .text = typed, .match = &asked}, NULL, find_match,
             NULL);
    return asked.found;
}
