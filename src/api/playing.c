/* run, tune and merge: games into results, in memory or in a file with its page beside it. */
#include <string.h>

#include "analysis/report/assessment.h"
#include "analysis/report/search_notes.h"
#include "analysis/tune/tune.h"
#include "api/call.h"
#include "input/scalar.h"
#include "store/gate.h"
#include "store/ranks.h"
#include "store/store.h"

enum { MOST_SHARDS = 1000000 };

/* The results file's path without its .h5; or null if there is no file. */
static const char *stem_of(const Call *call) {
    const char *path = call_option_text(call, "output");
    size_t length = path ? strlen(path) : 0;
    if (length > 3 && strcmp(path + length - 3, ".h5") == 0) length -= 3;
    return path ? arena_copy_text(call->arena, path, length) : NULL;
}

static Gate beside(const Call *call, const char *path) {
    return (Gate){path, GATE_BESIDE, call_option(call, "force")};
}

static Gate page_of(const Call *call) {
    return beside(call, arena_format(call->arena, "%s.html", stem_of(call)));
}

/* A shard gets no page of its own; `merge` writes one. */
static bool wants_page(const Call *call) {
    return call_option(call, "output") && !call_option(call, "no-report") &&
           !call_option(call, "shard");
}

/* Found out before the games are played, not after. */
static bool may_write(const Call *call) {
    const char *path = call_option_text(call, "output");
    if (!path) return true;
    return gate_allows((Gate){path, GATE_RESULTS}, call->errors) &&
           (!wants_page(call) || gate_allows(page_of(call), call->errors));
}

/* A page of earlier results does not stay, even if no new one is wanted or can be written. */
static bool write_page(const Call *call, const Results *results) {
    if (!results->path) return true;
    Gate gate = page_of(call);
    Text page = {0};
    if (wants_page(call)) call_write_report(&page, call, results, FORMAT_HTML, false);
    bool written = wants_page(call) && gate_write(gate, &page, call->errors);
    if (!written && results->is_new) gate_remove_stale(gate, call->errors);
    text_free(&page);
    return written || !wants_page(call);
}

/* Of a search, only the best answer for each size has to meet them. */
static bool meets_targets(const Results *results, Arena *arena) {
    Assessment assessment = assessment_of(results, arena);
    SearchNotes search = search_notes_of(results, arena);
    for (int variant = 0; variant < results->experiment->variant_count; variant++)
        if ((!search.finalists || search.finalists[variant].leads) &&
            assessment_count(&assessment, variant, VERDICT_INSIDE) <
                results->experiment->target_count)
            return false;
    return true;
}

static balanza_status present(Call *call, const Results *results) {
    bool written = write_page(call, results);
    Text summary = {0};
    call_write_report(&summary, call, results,
                      call_option(call, "json") ? FORMAT_JSON : FORMAT_TEXT, true);
    call_print_text(call, &summary);
    text_free(&summary);
    call->made = results;
    if (!written) return call_failure(call);
    if (wants_page(call)) scope_note("Report: %s", page_of(call).path);
    if (!call_option(call, "strict") || meets_targets(results, call->arena)) return BALANZA_OK;
    scope_note("--strict: not every target is inside");
    return BALANZA_CHECK_FAILED;
}

static void read_shard(const Call *call, RunRequest *request) {
    const Tree *asked = call_option(call, "shard");
    if (!asked) return;
    const char *slash = strchr(asked->text, '/');
    if (!slash || !request->path) {
        errors_at(call->errors, asked->place,
                  slash ? "`%s` needs an output file" : "`%s` should be I/N, such as 1/4",
                  asked->text);
        return;
    }
    Tree shard = *asked, count = *asked;
    shard.text = arena_copy_text(call->arena, asked->text, (size_t)(slash - asked->text));
    count.text = slash + 1;
    if (scalar_int(&count, "N in I/N", 1, MOST_SHARDS, &request->shard_count, call->errors))
        scalar_int(&shard, "I in I/N", 1, request->shard_count, &request->shard, call->errors);
}

/* The experiment is null after an error. */
static RunRequest read_request(const Call *call) {
    RunRequest request = {.path = call_option_text(call, "output"),
                          .threads = call_threads(call),
                          .force = call_option(call, "force")};
    call_language(call);
    read_shard(call, &request);
    request.experiment = call_experiment(call);
    if (request.experiment && !may_write(call)) request.experiment = NULL;
    if (!request.experiment || call->text) return request;
    request.command = call_command_line(call, call->name, "set games seed precision study");
    request.command_without_count =
        arena_format(call->arena, "%s%s", call_command_line(call, call->name, "set seed study"),
                     request.experiment->precision > 0 ? " --set precision=null" : "");
    return request;
}

static bool play(const Call *call, const RunRequest *request, Results *results) {
    if (request->path) return store_run(request, results, call->arena, call->errors);
    bool finished = run_experiment(request->experiment, request->threads, results, call->arena);
    results->search = request->search;
    return finished;
}

static balanza_status run(Call *call) {
    RunRequest request = read_request(call);
    if (!request.experiment) return call_failure(call);
    if (call_option(call, "ranks") && request.path && !request.shard_count && !ranks_start()) {
        errors_at(call->errors, NOWHERE, "this build has no MPI; make one with `make MPI=1`");
        return BALANZA_BAD_INPUT;
    }
    Results *results = ARENA_NEW(call->arena, Results, 1);
    balanza_status status = !play(call, &request, results) ? call_failure(call)
                            : ranks_leading()              ? present(call, results)
                                                           : BALANZA_OK;
    ranks_finish();
    return status;
}

balanza_status balanza_run(balanza_context *context, const char *experiment,
                           balanza_options options, balanza_results **results) {
    return call_run(context, (Call){.name = "run", .text = experiment}, options, run, results);
}

static Gate best_of(const Call *call, const Tuning *tuning, int players) {
    return beside(call, tuning_best_path(tuning, stem_of(call), players, call->arena));
}

/* With `keeps_edits`, a file that the designer has edited since the search is passed over. */
static bool write_best(const Call *call, const Tuning *tuning, const Results *results,
                       bool keeps_edits) {
    SearchNotes notes = search_notes_of(results, call->arena);
    for (int i = 0; results->path && notes.finalists && i < results->experiment->variant_count;
         i++) {
        Gate gate = best_of(call, tuning, notes.finalists[i].players);
        if (!notes.finalists[i].leads || (keeps_edits && !gate_allows(gate, &(Errors){0})))
            continue;
        Text yaml = {0};
        tuning_write_best(&yaml, tuning, &results->experiment->variants[i], call->arena);
        if (!gate_write(gate, &yaml, call->errors)) return false;
        scope_note("Best set-up: %s", gate.path);
    }
    return true;
}

static bool open_if_done(const Call *call, const Tuning *tuning, const char *path,
                         Results *results) {
    bool done = path && store_open(results, path, call->arena, &(Errors){0}) &&
                tuning_made(tuning, results, call->arena);
    if (done) scope_note("%s already holds this search", path);
    return done;
}

/* Searches, and plays the finalists into results. */
static bool search(const Call *call, const Tuning *tuning, RunRequest *request, Results *results) {
    const char *path = request->path;
    BatchPlayer in_memory = player_in_memory();
    BatchPlayer *player = path ? store_start_search(path, tuning->experiment, request->force,
                                                    call->arena, call->errors)
                               : &in_memory;
    if (!player) return false;
    for (int i = 0; path && i < tuning->space_count; i++)
        gate_allows(best_of(call, tuning, tuning->spaces[i].lists.players), call->errors);
    Track track = {.player = player,
                   .threads = request->threads,
                   .arena = call->arena,
                   .errors = call->errors};
    Finalists finalists;
    bool done = !call->errors->count && tuning_search(tuning, &track, stem_of(call), &finalists);
    if (done) {
        if (path) store_release_output(player);
        request->experiment = finalists.experiment;
        request->search = finalists.search;
        request->force = true; /* store_start_search() has judged what is there */
        done = play(call, request, results);
    }
    if (path) store_end_search(player, done);
    return done;
}

static balanza_status tune(Call *call) {
    RunRequest request = read_request(call);
    Tuning tuning;
    if (!request.experiment || !tuning_read(&tuning, request.experiment, call->arena, call->errors))
        return call_failure(call);
    call_pass_warnings(call, call->errors);
    Results *results = ARENA_NEW(call->arena, Results, 1);
    bool was_done = open_if_done(call, &tuning, request.path, results);
    if (!was_done && !search(call, &tuning, &request, results)) return call_failure(call);
    return write_best(call, &tuning, results, was_done) ? present(call, results)
                                                        : call_failure(call);
}

balanza_status balanza_tune(balanza_context *context, const char *experiment,
                            balanza_options options, balanza_results **results) {
    return call_run(context, (Call){.name = "tune", .text = experiment}, options, tune, results);
}

static balanza_status merge(Call *call) {
    const char *path = call_option_text(call, "output");
    call_language(call);
    if (!path) errors_at(call->errors, NOWHERE, "merge needs -o FILE, the results file to write");
    Results *results = ARENA_NEW(call->arena, Results, 1);
    bool merged = call_file(call) && !call->errors->count && may_write(call) &&
                  store_merge(call_option_list(call, "file"), path, call_option(call, "force"),
                              results, call->arena, call->errors);
    return merged ? present(call, results) : call_failure(call);
}

balanza_status balanza_merge(balanza_context *context, balanza_options options,
                             balanza_results **results) {
    return call_run(context, (Call){.name = "merge"}, options, merge, results);
}
