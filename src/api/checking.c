/* check and resolve: the rules held against cases. */
#include <string.h>

#include "analysis/cases/check.h"
#include "api/call.h"
#include "input/parse.h"
#include "input/scalar.h"
#include "input/write.h"
#include "store/store.h"

/* The files to read. Text from the caller stands as a file of its own. */
static const Tree *case_files(Call *call) {
    if (!call->text) return call_file(call), call_option_list(call, "file");
    GivenFile *file = ARENA_NEW(call->arena, GivenFile, 1);
    *file = (GivenFile){"cases", call->text, strlen(call->text), (GivenFile *)call->scope.files};
    call->scope.files = file;
    Tree *list = tree_list(call->arena);
    tree_append(call->arena, list, tree_text(call->arena, file->name));
    return list;
}

OtherEngine *call_engine(const Call *call) {
    enum { USUAL_PATIENCE = 10 };
    const Tree *command = call_option(call, "engine"), *timeout = call_option(call, "timeout");
    double patience = USUAL_PATIENCE;
    if (timeout && scalar_real(timeout, "timeout", &patience, call->errors) && patience <= 0)
        errors_at(call->errors, timeout->place, "must be above 0 seconds");
    if (command && !*command->text) errors_at(call->errors, command->place, "needs a command");
    return command && !call->errors->count
               ? store_start_engine(command->text, patience, call->errors)
               : NULL;
}

typedef struct Checking {
    const Call *call;
    Language language;
    bool json;
    OtherEngine *engine;
    const char *file;
    bool file_was_named; /* rather than met in a folder */
    bool engine_failed;
    long passed, failed, unreadable;
} Checking;

/* The JSON goes out a case at a time, as a file may hold any number of them. */
static void describe_case(Text *out, const Checking *checking, const CheckedCase *checked,
                          Arena *arena, const Errors *errors) {
    if (checking->json) {
        text_add(out, checking->passed + checking->failed ? ",\n  " : "\n  ");
        tree_write_json(out,
                        check_tree(checked, checking->file, errors, checking->language, arena));
    } else if (checked->status == CASE_FAILED) {
        text_add(out,
                 call_option(checking->call, "colour") ? "\033[1;31mFAILED\033[0m " : "FAILED ");
        check_write_failure(out, checked, checking->language);
    }
}

/* Such as a map that is kept beside the cases. */
static bool is_no_case(const Tree *item) {
    return item && item->kind == TREE_MAP && !tree_get(item, "game") && !tree_get(item, "steps") &&
           !tree_get(item, "expect");
}

static void check_item(void *context, const Tree *item, Arena *arena, Errors *errors) {
    Checking *checking = context;
    if (checking->engine_failed) return;
    if (!checking->file_was_named && !errors->count && is_no_case(item)) return;
    CheckedCase checked;
    check_case(&checked, item, checking->engine, arena, errors);
    checking->engine_failed = checking->engine && errors->system;
    Text out = {0};
    describe_case(&out, checking, &checked, arena, errors);
    call_print_text(checking->call, &out);
    call_pass_messages(checking->call, errors);
    checking->passed += checked.status == CASE_PASSED;
    checking->failed += checked.status != CASE_PASSED;
    checking->unreadable += checked.status == CASE_UNREADABLE;
    text_free(&out);
    check_free(&checked);
    scope_progress((uint64_t)(checking->passed + checking->failed), 0);
}

static void check_path(Checking *checking, const char *path) {
    const Call *call = checking->call;
    long cases_before = checking->passed + checking->failed;
    int errors_before = call->errors->count;
    const Tree *files = call->text ? NULL : store_list_inputs(path, call->arena, call->errors);
    checking->file_was_named = !files;
    for (int i = 0; i < (files ? files->count : 1); i++) {
        checking->file = files ? files->entries[i].value->text : path;
        parse_stream(checking->file, check_item, checking, call->errors);
    }
    if (checking->passed + checking->failed == cases_before &&
        call->errors->count == errors_before && !checking->engine_failed && !scope_cancelled())
        errors_at(call->errors, (Place){path}, "holds no cases");
}

static balanza_status check(Call *call) {
    Checking checking = {call, call_language(call), call_option(call, "json"), call_engine(call)};
    const Tree *files = case_files(call);
    if (call->errors->count) return call_failure(call);
    if (checking.json)
        call_print(call, "{\"format\": \"balanza-check\", \"format_version\": 1, \"cases\": [");
    for (int i = 0; i < files->count; i++) check_path(&checking, files->entries[i].value->text);
    if (checking.json)
        call_print(call, "],\n \"passed\": %ld, \"failed\": %ld}\n", checking.passed,
                   checking.failed);
    else
        call_print(call, "%ld passed, %ld failed\n", checking.passed, checking.failed);
    if (call->errors->count || scope_cancelled()) return call_failure(call);
    if (checking.engine_failed) return BALANZA_SYSTEM_FAILED;
    return checking.unreadable ? BALANZA_BAD_INPUT
           : checking.failed   ? BALANZA_CHECK_FAILED
                               : BALANZA_OK;
}

balanza_status balanza_check(balanza_context *context, const char *cases, balanza_options options) {
    return call_run(context, (Call){.name = "check", .text = cases}, options, check, NULL);
}

typedef struct Resolving {
    const Call *call;
    uint64_t count;
    bool any_unreadable;
} Resolving;

static void resolve_item(void *context, const Tree *item, Arena *arena, Errors *errors) {
    Resolving *resolving = context;
    call_print(resolving->call, "%s\n", tree_json(check_resolve(item, arena, errors), arena));
    call_pass_messages(resolving->call, errors);
    if (!item || errors->count) resolving->any_unreadable = true;
    scope_progress(++resolving->count, 0);
}

static balanza_status resolve(Call *call) {
    const Tree *files = case_files(call);
    Resolving resolving = {call};
    for (int i = 0; i < files->count; i++) {
        const char *path = files->entries[i].value->text;
        if (parse_stream(path, resolve_item, &resolving, call->errors) && !resolving.count &&
            strcmp(path, "-") != 0)
            errors_at(call->errors, (Place){path}, "holds no cases");
    }
    if (call->errors->count || scope_cancelled()) return call_failure(call);
    return resolving.any_unreadable ? BALANZA_BAD_INPUT : BALANZA_OK;
}

balanza_status balanza_resolve(balanza_context *context, const char *cases,
                               balanza_options options) {
    return call_run(context, (Call){.name = "resolve", .text = cases}, options, resolve, NULL);
}
