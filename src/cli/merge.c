#include "cli/cli.h"

int command_merge(const Call *call) {
    const char *path = call_flag(call, FLAG_OUTPUT);
    call_language(call);
    if (!path) errors_at(call->errors, NOWHERE, "merge needs -o FILE, the results file to write");
    if (call->errors->count) return EXIT_BAD_INPUT;
    cli_catch_interruptions();
    Results results;
    if (!run_merge(call->operands, call->operand_count, path, call_flag(call, FLAG_FORCE), &results,
                   call->arena, call->errors))
        return call_failure(call);
    int code = call_present(call, &results);
    results_free(&results);
    return code;
}
