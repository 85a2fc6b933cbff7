#include <string.h>

#include "cli/cli.h"
#include "input/scalar.h"
#include "store/ranks.h"

enum { MOST_SHARDS = 1000000 };

static void read_shard(const Call *call, RunRequest *request) {
    const char *text = call_flag(call, FLAG_SHARD);
    if (!text) return;
    const char *slash = strchr(text, '/');
    Tree shard = *call_scalar(call, FLAG_SHARD), count = shard;
    if (!slash) {
        errors_at(call->errors, shard.place, "`%s` should be I/N, such as 1/4", text);
        return;
    }
    shard.text = arena_copy_text(call->arena, text, (size_t)(slash - text));
    count.text = slash + 1;
    if (scalar_int(&count, "N in I/N", 1, MOST_SHARDS, &request->shard_count, call->errors))
        scalar_int(&shard, "I in I/N", 1, request->shard_count, &request->shard, call->errors);
}

/* Shards that run side by side must not aim at one file. */
static const char *results_path(const Call *call, const RunRequest *request) {
    const char *path = call_results_path(call, call->operands[0]);
    if (!request->shard_count || call_flag(call, FLAG_OUTPUT)) return path;
    const char *ending =
        arena_format(call->arena, ".shard-%d-of-%d.h5", request->shard, request->shard_count);
    return call_path_beside(call, path, ending);
}

/* A shard gets no report of its own; `merge` writes one. */
static Call without_report(const Call *call) {
    FlagUse *uses = ARENA_NEW(call->arena, FlagUse, call->use_count + 1);
    memcpy(uses, call->uses, (size_t)call->use_count * sizeof *uses);
    uses[call->use_count] = (FlagUse){FLAG_NO_REPORT, ""};
    Call changed = *call;
    changed.uses = uses;
    changed.use_count++;
    return changed;
}

static int run_and_present(const Call *call, RunRequest *request) {
    Results results;
    if (!call_run(call, request, &results)) return call_failure(call);
    if (!ranks_leading()) return EXIT_DONE;
    Call presenting = request->shard_count ? without_report(call) : *call;
    int code = call_present(&presenting, &results);
    results_free(&results);
    return code;
}

int command_run(const Call *call) {
    RunRequest request = {.threads = call_threads(call), .force = call_flag(call, FLAG_FORCE)};
    call_language(call);
    read_shard(call, &request);
    request.experiment = call_experiment(call, call->operands[0]);
    if (!request.experiment) return call_failure(call);
    request.path = results_path(call, &request);
    if (request.shard_count) return run_and_present(call, &request);
    if (!ranks_start()) {
        errors_at(call->errors, NOWHERE, "this build has no MPI; make one with `make MPI=1`");
        return EXIT_BAD_INPUT;
    }
    int code = run_and_present(call, &request);
    ranks_finish();
    return code;
}
