/* A run to a file, as a person at a terminal follows it. */
#include "cli/cli.h"
#include "run/ranks.h"

typedef struct Onlooker {
    const Call *call;
    ProgressBar *bar;
} Onlooker;

static void show_note(const void *context, const char *text) {
    const Onlooker *onlooker = context;
    progress_finish(onlooker->bar);
    call_note(onlooker->call, "%s", text);
}

bool call_run(const Call *call, const RunRequest *request, Results *results) {
    ProgressBar bar = progress_start(call);
    Onlooker onlooker = {call, &bar};
    RunRequest followed = *request;
    followed.progress = progress_show;
    followed.progress_context = &bar;
    followed.note = show_note;
    followed.note_context = &onlooker;
    cli_catch_interruptions();
    bool done = run_to_file(&followed, results, call->arena, call->errors);
    progress_finish(&bar);
    bool stopped = !done && (run_interruption() || call->errors->system);
    if (stopped && ranks_leading() && results_exist(request->path))
        call_note(call, "Stopped. The finished games are kept, and the same command carries on.");
    return done;
}
