/* The progress bar. */
#include <stdio.h>
#include <unistd.h>

#include "cli/cli.h"
#include "core/clock.h"

#define SECONDS_BEFORE_DRAWING 0.7
#define SECONDS_BETWEEN_DRAWINGS 0.15

enum { BAR_CELLS = 28 };

ProgressBar progress_start(const Call *call) {
    return (ProgressBar){.enabled = isatty(STDERR_FILENO) && !call_flag(call, FLAG_QUIET)};
}

static void add_rate(Text *line, double rate) {
    if (rate >= 1e6)
        text_format(line, "%.1fM", rate / 1e6);
    else if (rate >= 1e4)
        text_format(line, "%.0fk", rate / 1e3);
    else
        text_format(line, "%.0f", rate);
}

static void add_duration(Text *line, double seconds) {
    if (seconds >= 2 * 86400)
        text_format(line, "%.0f days", seconds / 86400);
    else if (seconds >= 2 * 3600)
        text_format(line, "%.1f h", seconds / 3600);
    else if (seconds >= 120)
        text_format(line, "%.0f min", seconds / 60);
    else
        text_format(line, "%.0f s", seconds);
}

static void draw(double share, double rate, double seconds_left) {
    Text line = {0};
    for (int cell = 0; cell < BAR_CELLS; cell++)
        text_add(&line, cell + 0.5 < share * BAR_CELLS ? "█" : "░");
    text_format(&line, " %3d%%  ", (int)(share * 100));
    add_rate(&line, rate);
    text_add(&line, " games/s  ");
    add_duration(&line, seconds_left);
    fprintf(stderr, "\r%s left\033[K", text_string(&line));
    text_free(&line);
}

void progress_show(void *context, uint64_t done, uint64_t wanted) {
    ProgressBar *bar = context;
    if (!bar->enabled) return;
    double now = clock_now();
    if (bar->started == 0 || done < bar->first_done) {
        bar->started = now;
        bar->first_done = done;
    }
    if (now - bar->started < SECONDS_BEFORE_DRAWING || done == bar->first_done) return;
    if (now - bar->last_drawn < SECONDS_BETWEEN_DRAWINGS) return;
    if (wanted < done) wanted = done;
    double rate = (double)(done - bar->first_done) / (now - bar->started);
    draw((double)done / (double)wanted, rate, (double)(wanted - done) / rate);
    bar->last_drawn = now;
    bar->drawn = true;
}

void progress_finish(ProgressBar *bar) {
    if (bar->drawn) fputs("\r\033[K", stderr);
    bar->drawn = false;
}
