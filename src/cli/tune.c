#include <unistd.h>

#include "analysis/report/search_notes.h"
#include "analysis/tune/tune.h"
#include "cli/cli.h"
#include "core/files.h"

/* With `replace` false, only files that are missing are written: the designer may have edited
 * the others since the search. */
static bool write_best(const Call *call, const Tuning *tuning, const Results *results,
                       bool replace) {
    SearchNotes notes = search_notes_of(results, call->arena);
    const char *stem = call_path_beside(call, results->path, "");
    bool written = true;
    for (int i = 0; written && notes.finalists && i < results->experiment->variant_count; i++) {
        const char *path = tuning_best_path(tuning, stem, notes.finalists[i].players, call->arena);
        if (!notes.finalists[i].leads || (!replace && access(path, F_OK) == 0)) continue;
        Text yaml = {0};
        tuning_write_best(&yaml, tuning, &results->experiment->variants[i], call->arena);
        written = files_write(path, yaml.bytes, yaml.length, call->errors);
        if (written) call_note(call, "Best set-up: %s", path);
        text_free(&yaml);
    }
    return written;
}

static bool open_if_done(const Call *call, const Tuning *tuning, const char *path,
                         Results *results) {
    Errors unread = {0};
    bool done = results_open(results, path, call->arena, &unread) &&
                tuning_made(tuning, results, call->arena);
    errors_free(&unread);
    if (done)
        call_note(call, "%s already holds this search", path);
    else
        results_free(results);
    return done;
}

static bool search(const Call *call, const Tuning *tuning, Track *track, const char *path,
                   Finalists *finalists) {
    ProgressBar bar = progress_start(call);
    track->progress = progress_show;
    track->progress_context = &bar;
    bool found = tuning_search(tuning, track, call_path_beside(call, path, ""), finalists);
    track->progress_context = NULL;
    progress_finish(&bar);
    if (track->stopped) call_note_stopped(call);
    return found;
}

static bool search_and_confirm(const Call *call, const Tuning *tuning, RunRequest *request,
                               Results *results) {
    cli_catch_interruptions();
    Memo *memo = memo_open(request->path, tuning->experiment, call_flag(call, FLAG_FORCE),
                           call->arena, call->errors);
    if (!memo) return false;
    Track track = {
        .memo = memo, .threads = request->threads, .arena = call->arena, .errors = call->errors};
    Finalists finalists;
    bool done = search(call, tuning, &track, request->path, &finalists);
    if (done) {
        memo_release_output(memo);
        request->experiment = finalists.experiment;
        request->search = finalists.search;
        request->force = true; /* memo_open() has judged what is there */
        done = call_run(call, request, results);
    }
    memo_close(memo, done);
    return done;
}

int command_tune(const Call *call) {
    RunRequest request = {.threads = call_threads(call)};
    call_language(call);
    const Experiment *experiment = call_experiment(call, call->operands[0]);
    Tuning tuning;
    if (!experiment || !tuning_read(&tuning, experiment, call->arena, call->errors))
        return call_failure(call);
    call_print_warnings(call);
    request.path = call_results_path(call, call->operands[0]);
    Results results;
    bool was_done = open_if_done(call, &tuning, request.path, &results);
    if (!was_done && !search_and_confirm(call, &tuning, &request, &results))
        return call_failure(call);
    bool replace = !was_done || call_flag(call, FLAG_FORCE);
    int code = write_best(call, &tuning, &results, replace) ? call_present(call, &results)
                                                            : call_failure(call);
    results_free(&results);
    return code;
}
