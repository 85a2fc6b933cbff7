/* A run to a file, as a person at a terminal follows it. */
#include "cli/commands.h"
#include "store/ranks.h"

typedef struct Onlooker {
    const Call *call;
    ProgressBar *bar;
    bool has_played;
} Onlooker;

static void show_progress(void *context, uint64_t done, uint64_t wanted) {
    Onlooker *onlooker = context;
    onlooker->has_played = true;
    progress_show(onlooker->bar, done, wanted);
}

static void show_note(const void *context, const char *text) {
    const Onlooker *onlooker = context;
    progress_finish(onlooker->bar);
    call_note(onlooker->call, "%s", text);
}

/* The command line with only the flags that decide the games. */
static const char *reproducing_command(const Call *call) {
    uint64_t deciding =
        bit(FLAG_SET) | bit(FLAG_GAMES) | bit(FLAG_SEED) | bit(FLAG_PRECISION) | bit(FLAG_STUDY);
    Text line = {0};
    text_format(&line, "balanza %s", call->command);
    text_add_shell_word(&line, call->operands[0]);
    for (int i = 0; i < call->use_count; i++) {
        if (!bits_has(deciding, call->uses[i].flag)) continue;
        text_format(&line, " --%s", flag_table[call->uses[i].flag].name);
        text_add_shell_word(&line, call->uses[i].value);
    }
    const char *command = arena_copy_text(call->arena, text_string(&line), line.length);
    text_free(&line);
    return command;
}

void call_note_stopped(const Call *call) {
    call_note(call, "Stopped. The finished games are kept, and the same command carries on.");
}

bool call_run(const Call *call, const RunRequest *request, Results *results) {
    ProgressBar bar = progress_start(call);
    Onlooker onlooker = {call, &bar};
    RunRequest followed = *request;
    followed.command = reproducing_command(call);
    followed.progress = show_progress;
    followed.progress_context = &onlooker;
    followed.note = show_note;
    followed.note_context = &onlooker;
    cli_catch_interruptions();
    bool done = run_to_file(&followed, results, call->arena, call->errors);
    progress_finish(&bar);
    bool stopped = !done && (run_interruption() || (call->errors->system && onlooker.has_played));
    if (stopped && ranks_leading() && results_exist(request->path)) call_note_stopped(call);
    return done;
}
