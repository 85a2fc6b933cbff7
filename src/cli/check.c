#include <stdio.h>

#include "analysis/cases/check.h"
#include "analysis/cases/folder.h"
#include "cli/cli.h"
#include "input/parse.h"
#include "input/write.h"

typedef struct Checking {
    Language language;
    bool json;
    const char *file;
    bool file_was_named; /* rather than met in a folder */
    long passed, failed, unreadable;
} Checking;

/* The JSON is printed a case at a time, as a file may hold any number of them. */
static void describe_case(Text *out, const Checking *checking, const CheckedCase *checked,
                          Arena *arena, const Errors *errors) {
    if (checking->json) {
        text_add(out, checking->passed + checking->failed ? ",\n  " : "\n  ");
        tree_write_json(out,
                        check_tree(checked, checking->file, errors, checking->language, arena));
    } else if (checked->status == CASE_FAILED) {
        text_add(out, cli_wants_colour() ? "\033[1;31mFAILED\033[0m " : "FAILED ");
        check_write_failure(out, checked, checking->language);
    }
}

static void check_item(void *context, const Tree *item, Arena *arena, Errors *errors) {
    Checking *checking = context;
    if (!checking->file_was_named && !errors->count && folder_item_is_no_case(item)) return;
    CheckedCase checked;
    check_case(&checked, item, arena, errors);
    Text out = {0};
    describe_case(&out, checking, &checked, arena, errors);
    fputs(text_string(&out), stdout);
    fflush(stdout);
    call_print_warnings(&(Call){.errors = errors});
    fputs(text_string(&errors->messages), stderr);
    checking->passed += checked.status == CASE_PASSED;
    checking->failed += checked.status != CASE_PASSED;
    checking->unreadable += checked.status == CASE_UNREADABLE;
    text_free(&out);
    check_free(&checked);
}

static void check_path(const Call *call, Checking *checking, const char *path) {
    long cases_before = checking->passed + checking->failed;
    int errors_before = call->errors->count;
    checking->file_was_named = !folder_exists(path);
    if (checking->file_was_named) {
        checking->file = path;
        parse_stream(path, check_item, checking, call->errors);
    } else {
        const Tree *files = folder_case_files(path, call->arena, call->errors);
        for (int i = 0; i < files->count; i++) {
            checking->file = files->entries[i].value->text;
            parse_stream(checking->file, check_item, checking, call->errors);
        }
    }
    if (checking->passed + checking->failed == cases_before && call->errors->count == errors_before)
        errors_at(call->errors, (Place){path}, "holds no cases");
}

int command_check(const Call *call) {
    Checking checking = {.language = call_language(call), .json = call_flag(call, FLAG_JSON)};
    if (call->errors->count) return call_failure(call);
    if (checking.json)
        fputs("{\"format\": \"balanza-check\", \"format_version\": 1, \"cases\": [", stdout);
    for (int i = 0; i < call->operand_count; i++) check_path(call, &checking, call->operands[i]);
    if (checking.json)
        printf("],\n \"passed\": %ld, \"failed\": %ld}\n", checking.passed, checking.failed);
    else
        printf("%ld passed, %ld failed\n", checking.passed, checking.failed);
    if (call->errors->count) return call_failure(call);
    return checking.unreadable ? EXIT_BAD_INPUT : checking.failed ? EXIT_CHECK_FAILED : EXIT_DONE;
}
