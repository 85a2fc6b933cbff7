/* report, compare and find: questions put to results. */
#include <inttypes.h>

#include "analysis/explain/explanation.h"
#include "analysis/replay/rule_ids.h"
#include "analysis/report/report.h"
#include "analysis/report/summary.h"
#include "api/call.h"
#include "run/comparison.h"
#include "run/selection.h"
#include "store/store.h"

static const Results *open_file(const Call *call, const char *path) {
    Results *results = ARENA_NEW(call->arena, Results, 1);
    bool opened = path && store_open(results, path, call->arena, call->errors);
    call_pass_warnings(call, call->errors);
    return opened ? results : NULL;
}

const Results *call_results(const Call *call) {
    if (call->errors->count) return NULL;
    return call->given ? call->given->results : open_file(call, call_file(call));
}

void call_write_report(Text *out, const Call *call, const Results *results, Format format,
                       bool for_terminal) {
    Language language = call_language(call);
    Arena arena = {0};
    switch (format) {
    case FORMAT_JSON: summary_write(out, results); break;
    case FORMAT_CSV: csv_write(out, results, CSV_PLAIN); break;
    case FORMAT_CSV_ES: csv_write(out, results, CSV_SPANISH); break;
    case FORMAT_EXPERIMENT: text_format(out, "%s\n", report_experiment(results, &arena)); break;
    case FORMAT_HTML:
        document_write_html(out, report_document(results, language, DEPTH_PAGE, &arena));
        break;
    case FORMAT_MARKDOWN:
        document_write_markdown(out, report_document(results, language, DEPTH_WRITTEN, &arena));
        break;
    default:
        document_write_text(out, report_document(results, language, DEPTH_GLANCE, &arena),
                            for_terminal && call_option(call, "colour"));
    }
    arena_free(&arena);
}

balanza_status call_deliver_report(const Call *call, const Results *results, Format format) {
    if (!results) return call_failure(call);
    Text text = {0};
    call_write_report(&text, call, results, format, !call_option(call, "output"));
    return call_deliver(call, &text) ? BALANZA_OK : call_failure(call);
}

const Results *call_explained(const Call *call, const Results *results, bool unasked) {
    int usual = unasked ? results->experiment->game->view->hints->quick_games : 0;
    int64_t games = call_whole(call, "explain", 0, MOST_EXPLAINED_GAMES, usual);
    if (!games || results->search || results->selection || results->shard_count) return results;
    if (!results_of_this_engine(results)) {
        if (call_option(call, "explain"))
            errors_warn(call->errors, (Place){results->path},
                        "another engine played these games, so they cannot be played again to be "
                        "explained");
        return results;
    }
    Results *explained = ARENA_NEW(call->arena, Results, 1);
    *explained = *results;
    explained->explanation =
        explain_results(results, (uint64_t)games, call_threads(call), call->arena);
    return explained;
}

static balanza_status report(Call *call) {
    Format format = call_format(call, bits_below(FORMAT_COUNT));
    call_language(call);
    call_whole(call, "explain", 0, MOST_EXPLAINED_GAMES, 0);
    ScanRequest request = {.threads = call_threads(call),
                           .wheres = call_option_list(call, "where"),
                           .by = call_option(call, "by")};
    bool selects = request.wheres->count || request.by;
    if (selects && format == FORMAT_EXPERIMENT)
        errors_at(call->errors, NOWHERE,
                  "an experiment plays all its games; it cannot take --where or --by");
    if (selects && call_option(call, "explain"))
        errors_at(call->errors, NOWHERE,
                  "--explain is of all the games; it cannot take --where or --by");
    const Results *results = request.results = call_results(call);
    if (results && selects) results = results_select(&request, call->arena, call->errors);
    if (results && format != FORMAT_EXPERIMENT)
        results = call_explained(call, results, format <= FORMAT_HTML);
    return call_deliver_report(call, scope_cancelled() ? NULL : results, format);
}

balanza_status balanza_report(balanza_context *context, const balanza_results *results,
                              balanza_options options) {
    return call_run(context, (Call){.name = "report", .given = results}, options, report, NULL);
}

/* One "variant" is looked for in both runs; of two, each run has its own. */
static bool read_run(const Call *call, int index, const balanza_results *given, const Tree *file,
                     Compared *run) {
    const Tree *variants = call_option_list(call, "variant");
    run->results = given ? given->results : open_file(call, file->text);
    if (!run->results) return false;
    run->name = run->results->path ? run->results->path : index ? "B" : "A";
    if (!variants->count) return true;
    const Experiment *experiment = run->results->experiment;
    run->variant = experiment_find_variant(
        experiment, variants->entries[index ? variants->count - 1 : 0].value, call->errors);
    if (run->variant > 0)
        run->name = arena_format(call->arena, "%s (%s)", run->name,
                                 experiment->variants[run->variant].name);
    return run->variant >= 0;
}

static balanza_status compare(Call *call) {
    Format format = call_format(call, bits_below(FORMAT_COUNT));
    int threads = call_threads(call);
    call_language(call);
    const Tree *files = call_option_list(call, "file");
    const balanza_results *given[] = {call->given, call->also_given};
    if (files->count != !given[0] + !given[1])
        errors_at(call->errors, NOWHERE, "compare needs two sets of results");
    if (call_option_list(call, "variant")->count > 2)
        errors_at(call->errors, (Place){"--variant"},
                  "give it once for both runs, or once for each");
    Compared runs[2] = {0};
    for (int i = 0, file = 0; i < 2; i++)
        if (call->errors->count ||
            !read_run(call, i, given[i], given[i] ? NULL : files->entries[file++].value, &runs[i]))
            return call_failure(call);
    return call_deliver_report(call, results_compare(runs, threads, call->arena, call->errors),
                               format);
}

balanza_status balanza_compare(balanza_context *context, const balanza_results *first,
                               const balanza_results *second, balanza_options options) {
    return call_run(context, (Call){.name = "compare", .given = first, .also_given = second},
                    options, compare, NULL);
}

static void read_rules(const Call *call, ScanRequest *request) {
    const Tree *ids = call_option_list(call, "rule");
    Rules rules = request->results->experiment->variants[request->variant].plan.layout.rules;
    for (int i = 0; i < ids->count; i++) {
        int rule = rule_ids_read(rules, ids->entries[i].value, call->arena, call->errors);
        if (rule >= 0) rule_fire(&request->rules, rule);
    }
}

/* Numbers go out as they are found, as there may be millions. */
static balanza_status find(Call *call) {
    bool json = call_option(call, "json");
    int64_t limit = call_whole(call, "limit", 1, MAX_GAMES, MAX_GAMES), count = 0;
    ScanRequest request = {.threads = call_threads(call),
                           .wheres = call_option_list(call, "where")};
    request.results = call_results(call);
    request.variant = request.results ? call_variant(call, request.results->experiment) : -1;
    if (request.variant < 0) return call_failure(call);
    read_rules(call, &request);
    Scan *scan = scan_open(&request, call->arena, call->errors);
    if (call->errors->count) return call_failure(call);
    for (uint64_t number; count < limit && scan_next(scan, &number); count++)
        call_print(call, "%s%" PRIu64 "%s",
                   !json   ? ""
                   : count ? ", "
                           : "[",
                   number, json ? "" : "\n");
    if (!scan_close(scan)) return call_failure(call);
    if (json) call_print(call, "%s]\n", count ? "" : "[");
    if (!count)
        scope_note("None of the %" PRIu64 " games matches.",
                   request.results->totals[request.variant]->games);
    return BALANZA_OK;
}

balanza_status balanza_find(balanza_context *context, const balanza_results *results,
                            balanza_options options) {
    return call_run(context, (Call){.name = "find", .given = results}, options, find, NULL);
}
