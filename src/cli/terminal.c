/* A call's output on standard output, and its messages and progress bar on standard error. The bar
 * is drawn only on a terminal, and only once the work has proved long. */
#include <stdarg.h>
#include <time.h>
#include <unistd.h>

#include "cli/cli.h"

#define SECONDS_BEFORE_DRAWING 0.7
#define SECONDS_BETWEEN_DRAWINGS 0.15

enum { BAR_CELLS = 28 };

static void draw_rate(double rate) {
    if (rate >= 1e6)
        fprintf(stderr, "%.1fM", rate / 1e6);
    else if (rate >= 1e4)
        fprintf(stderr, "%.0fk", rate / 1e3);
    else
        fprintf(stderr, "%.0f", rate);
}

static void draw_duration(double seconds) {
    if (seconds >= 2 * 86400)
        fprintf(stderr, "%.0f days", seconds / 86400);
    else if (seconds >= 2 * 3600)
        fprintf(stderr, "%.1f h", seconds / 3600);
    else if (seconds >= 120)
        fprintf(stderr, "%.0f min", seconds / 60);
    else
        fprintf(stderr, "%.0f s", seconds);
}

static void draw_bar(double share, double rate, double seconds_left) {
    fputs("\r", stderr);
    for (int cell = 0; cell < BAR_CELLS; cell++)
        fputs(cell + 0.5 < share * BAR_CELLS ? "█" : "░", stderr);
    fprintf(stderr, " %3d%%  ", (int)(share * 100));
    draw_rate(rate);
    fputs(" games/s  ", stderr);
    draw_duration(seconds_left);
    fputs(" left\033[K", stderr);
}

/* Each report of progress also flushes the output: another program may be waiting for one case's
 * answer before it asks again. */
static int show_progress(void *data, uint64_t done, uint64_t wanted) {
    Terminal *terminal = data;
    fflush(stdout);
    if (!terminal->shows_bar || !wanted) return 0;
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    double now = (double)clock.tv_sec + (double)clock.tv_nsec * 1e-9;
    if (terminal->started == 0 || done < terminal->first_done) {
        terminal->started = now;
        terminal->first_done = done;
    }
    if (now - terminal->started < SECONDS_BEFORE_DRAWING || done == terminal->first_done ||
        now - terminal->last_drawn < SECONDS_BETWEEN_DRAWINGS)
        return 0;
    if (wanted < done) wanted = done;
    double rate = (double)(done - terminal->first_done) / (now - terminal->started);
    draw_bar((double)done / (double)wanted, rate, (double)(wanted - done) / rate);
    terminal->last_drawn = now;
    terminal->bar_is_drawn = true;
    return 0;
}

void terminal_erase_bar(Terminal *terminal) {
    if (terminal->bar_is_drawn) fputs("\r\033[K", stderr);
    terminal->bar_is_drawn = false;
}

static void show_message(void *data, balanza_message_kind kind, const char *line) {
    Terminal *terminal = data;
    if (kind == BALANZA_NOTE && terminal->quiet) return;
    terminal_erase_bar(terminal);
    fflush(stdout);
    fprintf(stderr, "%s%s\n", kind == BALANZA_WARNING ? "warning: " : "", line);
}

/* The bar makes way for output, and stays away. */
static void show_output(void *data, const char *bytes, size_t length) {
    Terminal *terminal = data;
    terminal_erase_bar(terminal);
    terminal->shows_bar = false;
    fwrite(bytes, 1, length, stdout);
}

void terminal_attach(Terminal *terminal, balanza_context *context, bool quiet) {
    *terminal = (Terminal){quiet, .shows_bar = isatty(STDERR_FILENO) && !quiet};
    balanza_set_callbacks(context,
                          &(balanza_callbacks){terminal, show_progress, show_message, show_output});
}

void terminal_complain(const char *format, ...) {
    char line[1000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *at = line; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7f) *at = ' '; /* a word typed may hold anything */
    fprintf(stderr, "%s\n", line);
}
