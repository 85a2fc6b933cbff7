/* run and merge: games into results, in memory or in a file with its page beside it. */
#include "api/playing.h"

#include <string.h>

#include "analysis/explain/explanation.h"
#include "analysis/report/assessment.h"
#include "analysis/report/search_notes.h"
#include "input/scalar.h"
#include "store/gate.h"
#include "store/ranks.h"
#include "store/store.h"

enum { MOST_SHARDS = 1000000 };

const char *playing_stem(const Call *call) {
    const char *path = call_option_text(call, "output");
    size_t length = path ? strlen(path) : 0;
    if (length > 3 && strcmp(path + length - 3, ".h5") == 0) length -= 3;
    return path ? arena_copy_text(call->arena, path, length) : NULL;
}

Gate playing_gate_beside(const Call *call, const char *path) {
    return (Gate){path, GATE_BESIDE, call_option(call, "force")};
}

static Gate page_of(const Call *call) {
    return playing_gate_beside(call, arena_format(call->arena, "%s.html", playing_stem(call)));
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

balanza_status playing_present(Call *call, const Results *results) {
    bool json = call_option(call, "json"), is_bare = call_option(call, "no-report");
    const Results *explained =
        call_explained(call, results, wants_page(call) || (!json && !is_bare));
    bool written = write_page(call, explained);
    Text summary = {0};
    call_write_report(&summary, call, json && !call_option(call, "explain") ? results : explained,
                      json ? FORMAT_JSON : FORMAT_TEXT, true);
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

RunRequest playing_request(const Call *call) {
    RunRequest request = {.path = call_option_text(call, "output"),
                          .threads = call_threads(call),
                          .force = call_option(call, "force")};
    call_language(call);
    call_whole(call, "explain", 0, MOST_EXPLAINED_GAMES, 0);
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

bool playing_play(const Call *call, const RunRequest *request, Results *results) {
    if (request->path) return store_run(request, results, call->arena, call->errors);
    bool finished = run_experiment(request->experiment, request->threads, results, call->arena);
    results->search = request->search;
    return finished;
}

bool playing_join_ranks(const Call *call, const RunRequest *request) {
    if (!call_option(call, "ranks") || !request->path || request->shard_count || ranks_start())
        return true;
    errors_at(call->errors, NOWHERE, "this build has no MPI; make one with `make MPI=1`");
    return false;
}

static balanza_status run(Call *call) {
    RunRequest request = playing_request(call);
    if (!request.experiment || !playing_join_ranks(call, &request)) return call_failure(call);
    Results *results = ARENA_NEW(call->arena, Results, 1);
    balanza_status status = !playing_play(call, &request, results) ? call_failure(call)
                            : ranks_leading()                      ? playing_present(call, results)
                                                                   : BALANZA_OK;
    ranks_finish();
    return status;
}

balanza_status balanza_run(balanza_context *context, const char *experiment,
                           balanza_options options, balanza_results **results) {
    return call_run(context, (Call){.name = "run", .text = experiment}, options, run, results);
}

static balanza_status merge(Call *call) {
    const char *path = call_option_text(call, "output");
    call_language(call);
    if (!path) errors_at(call->errors, NOWHERE, "merge needs -o FILE, the results file to write");
    Results *results = ARENA_NEW(call->arena, Results, 1);
    bool merged = call_file(call) && !call->errors->count && may_write(call) &&
                  store_merge(call_option_list(call, "file"), path, call_option(call, "force"),
                              results, call->arena, call->errors);
    return merged ? playing_present(call, results) : call_failure(call);
}

balanza_status balanza_merge(balanza_context *context, balanza_options options,
                             balanza_results **results) {
    return call_run(context, (Call){.name = "merge"}, options, merge, results);
}
