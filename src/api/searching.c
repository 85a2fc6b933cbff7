/* tune and train: a search, the run that confirms it, and the experiments that it writes. Under MPI
 * every rank makes the same search and plays a share of its games, and only the leader sees files.
 */
#include "analysis/train/train.h"
#include "analysis/tune/tune.h"
#include "api/playing.h"
#include "store/ranks.h"

static Gate gate_of_answer(const Call *call, const Search *search, int index) {
    return playing_gate_beside(
        call, arena_format(call->arena, "%s%s", playing_stem(call), search->endings[index]));
}

/* With `keeps_edits`, a file that the designer has edited since the search is passed over. */
static bool write_answers(const Call *call, const Search *search, const Results *results,
                          bool keeps_edits) {
    for (int i = 0; results->path && i < search->answer_count; i++) {
        Gate gate = gate_of_answer(call, search, i);
        Variant answer = {0};
        if (keeps_edits && !gate_allows(gate, &(Errors){0})) continue;
        if (!search->answer(search, results, i, &answer, call->arena)) continue;
        Text yaml = {0};
        search_write_answer(&yaml, search, &answer, call->arena);
        if (!gate_write(gate, &yaml, call->errors)) return false;
        scope_note("%s: %s", search->label, gate.path);
    }
    return true;
}

/* Opens what is at the path, and says what it is to this search. */
static Holding look_at_output(const Call *call, const Search *search, const char *path,
                              Results *results) {
    Holding holding = HOLDS_OTHER;
    if (path && ranks_leading() && store_open(results, path, call->arena, &(Errors){0}))
        holding = search_held_by(search, results, call->arena);
    if (holding == HOLDS_SAME) scope_note("%s already holds this search", path);
    if (holding == HOLDS_SMALLER)
        scope_note(
            "%s holds this search with a smaller budget, and stays until the larger one is done",
            path);
    ranks_share(&holding, sizeof holding);
    return holding;
}

static bool may_write_answers(const Call *call, const Search *search) {
    for (int i = 0; ranks_leading() && playing_stem(call) && i < search->answer_count; i++)
        gate_allows(gate_of_answer(call, search, i), call->errors);
    bool may = !call->errors->count;
    ranks_share(&may, sizeof may);
    return may;
}

static bool search_and_confirm(const Call *call, const Search *search, RunRequest request,
                               bool outgrows, Results *results) {
    const char *path = request.path;
    request.experiment = search->experiment;
    BatchPlayer in_memory = player_in_memory();
    BatchPlayer *player =
        path ? store_start_search(&request, outgrows, call->arena, call->errors) : &in_memory;
    if (!player) return false;
    Track track = {
        .player = player, .threads = request.threads, .arena = call->arena, .errors = call->errors};
    request.experiment = may_write_answers(call, search)
                             ? search_run(search, &track, playing_stem(call), &request.search)
                             : NULL;
    request.force = true; /* store_start_search() has judged what is there */
    if (path && request.experiment) store_release_output(player);
    bool done = request.experiment && playing_play(call, &request, results);
    if (path) store_end_search(player, done);
    return done;
}

static balanza_status carry_out(Call *call, const Search *search, RunRequest request) {
    Results *results = ARENA_NEW(call->arena, Results, 1);
    Holding holding = look_at_output(call, search, request.path, results);
    if (holding != HOLDS_SAME &&
        !search_and_confirm(call, search, request, holding == HOLDS_SMALLER, results))
        return call_failure(call);
    if (!ranks_leading()) return BALANZA_OK;
    return write_answers(call, search, results, holding == HOLDS_SAME)
               ? playing_present(call, results)
               : call_failure(call);
}

static balanza_status read_and_search(Call *call, SearchReader *read) {
    RunRequest request = playing_request(call);
    Search search;
    if (!request.experiment || !read(&search, request.experiment, call->arena, call->errors) ||
        !playing_join_ranks(call, &request))
        return call_failure(call);
    if (ranks_leading()) call_pass_warnings(call, call->errors);
    balanza_status status = carry_out(call, &search, request);
    ranks_finish();
    return status;
}

static balanza_status tune(Call *call) {
    return read_and_search(call, tune_read);
}

static balanza_status train(Call *call) {
    return read_and_search(call, train_read);
}

balanza_status balanza_tune(balanza_context *context, const char *experiment,
                            balanza_options options, balanza_results **results) {
    return call_run(context, (Call){.name = "tune", .text = experiment}, options, tune, results);
}

balanza_status balanza_train(balanza_context *context, const char *experiment,
                             balanza_options options, balanza_results **results) {
    return call_run(context, (Call){.name = "train", .text = experiment}, options, train, results);
}
