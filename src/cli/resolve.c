#include <stdio.h>

#include "analysis/cases/check.h"
#include "cli/cli.h"
#include "input/parse.h"
#include "input/write.h"

static void resolve_item(void *context, const Tree *item, Arena *arena, Errors *errors) {
    bool *any_unreadable = context;
    Text line = {0};
    tree_write_json(&line, check_resolve(item, arena, errors));
    puts(text_string(&line));
    fflush(stdout); /* Another program may be waiting for this answer before it asks again. */
    call_print_warnings(&(Call){.errors = errors});
    fputs(text_string(&errors->messages), stderr);
    if (!item || errors->count) *any_unreadable = true;
    text_free(&line);
}

int command_resolve(const Call *call) {
    bool any_unreadable = false;
    parse_stream(call->operands[0], resolve_item, &any_unreadable, call->errors);
    if (call->errors->count) return call_failure(call);
    return any_unreadable ? EXIT_BAD_INPUT : EXIT_DONE;
}
