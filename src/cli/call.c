/* A call's flags, and its ways of printing. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "core/files.h"
#include "input/names.h"
#include "input/scalar.h"

enum { MOST_THREADS = 1024 };

const char *call_flag(const Call *call, Flag flag) {
    for (int i = call->use_count - 1; i >= 0; i--)
        if (call->uses[i].flag == flag) return call->uses[i].value;
    return NULL;
}

const Tree *call_scalar(const Call *call, Flag flag) {
    const char *value = call_flag(call, flag);
    if (!value) return NULL;
    Tree *scalar = tree_plain(call->arena, value);
    scalar->place.file = arena_format(call->arena, "--%s", flag_table[flag].name);
    return scalar;
}

int call_threads(const Call *call) {
    const Tree *value = call_scalar(call, FLAG_THREADS);
    int threads = 0;
    if (value) scalar_int(value, "threads", 1, MOST_THREADS, &threads, call->errors);
    return threads;
}

Language call_language(const Call *call) {
    static const Name languages[] = {
        [LANGUAGE_EN] = {"en", "English", "inglés"}, [LANGUAGE_ES] = {"es", "Spanish", "español"}};
    const Tree *value = call_scalar(call, FLAG_LANG);
    int found =
        value ? names_read((Names)TABLE_OF(languages), value, "language", call->errors) : -1;
    return found < 0 ? LANGUAGE_EN : (Language)found;
}

const char *call_results_path(const Call *call, const char *experiment_path) {
    if (call_flag(call, FLAG_OUTPUT)) return call_flag(call, FLAG_OUTPUT);
    const char *slash = strrchr(experiment_path, '/');
    const char *name = slash ? slash + 1 : experiment_path;
    const char *dot = strrchr(name, '.');
    int length = (int)(dot && dot != name ? (size_t)(dot - name) : strlen(name));
    return arena_format(call->arena, "results/%.*s.h5", length, name);
}

const char *call_path_beside(const Call *call, const char *results_path, const char *ending) {
    size_t length = strlen(results_path);
    if (length > 3 && strcmp(results_path + length - 3, ".h5") == 0) length -= 3;
    return arena_format(call->arena, "%.*s%s", (int)length, results_path, ending);
}

int call_failure(const Call *call) {
    if (run_interruption()) return EXIT_SIGNAL_BASE + run_interruption();
    return call->errors->system ? EXIT_SYSTEM : EXIT_BAD_INPUT;
}

bool call_deliver(const Call *call, const Text *text) {
    const char *path = call_flag(call, FLAG_OUTPUT);
    if (path && strcmp(path, "-") != 0)
        return files_write(path, text_string(text), text->length, call->errors);
    fwrite(text_string(text), 1, text->length, stdout);
    return true;
}

void call_note(const Call *call, const char *format, ...) {
    if (call_flag(call, FLAG_QUIET)) return;
    Text raw = {0}, note = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&raw, format, arguments);
    va_end(arguments);
    text_add_printable(&note, text_string(&raw));
    fflush(stdout);
    fprintf(stderr, "%s\n", text_string(&note));
    text_free(&raw);
    text_free(&note);
}

void call_print_warnings(const Call *call) {
    for (const char *line = text_string(&call->errors->warnings); *line;) {
        int length = (int)strcspn(line, "\n") + 1;
        fprintf(stderr, "warning: %.*s", length, line);
        line += length;
    }
    text_clear(&call->errors->warnings);
}

bool cli_wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(no_colour && *no_colour);
}

void cli_catch_interruptions(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction before, action = {.sa_handler = run_interrupt, .sa_flags = SA_RESTART};
        sigaction(signals[i], NULL, &before);
        bool under_nohup = signals[i] == SIGHUP && before.sa_handler == SIG_IGN;
        if (!under_nohup) sigaction(signals[i], &action, NULL);
    }
}
