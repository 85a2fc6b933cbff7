#include <stdio.h>
#include <string.h>

#include "analysis/cases/check.h"
#include "cli/cli.h"
#include "input/parse.h"
#include "input/write.h"

typedef struct Resolving {
    bool any, any_unreadable;
} Resolving;

static void resolve_item(void *context, const Tree *item, Arena *arena, Errors *errors) {
    Resolving *resolving = context;
    resolving->any = true;
    Text line = {0};
    tree_write_json(&line, check_resolve(item, arena, errors));
    puts(text_string(&line));
    fflush(stdout); /* Another program may be waiting for this answer before it asks again. */
    call_print_warnings(&(Call){.errors = errors});
    fputs(text_string(&errors->messages), stderr);
    if (!item || errors->count) resolving->any_unreadable = true;
    text_free(&line);
}

int command_resolve(const Call *call) {
    const char *path = call->operands[0];
    Resolving resolving = {0};
    if (parse_stream(path, resolve_item, &resolving, call->errors) && !resolving.any &&
        strcmp(path, "-") != 0)
        errors_at(call->errors, (Place){path}, "holds no cases");
    if (call->errors->count) return call_failure(call);
    return resolving.any_unreadable ? EXIT_BAD_INPUT : EXIT_DONE;
}
