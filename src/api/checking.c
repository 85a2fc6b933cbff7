/* check, resolve and audit: the rules held against cases and invariants. */
#include <string.h>

#include "analysis/audit/account.h"
#include "analysis/cases/check.h"
#include "api/call.h"
#include "input/parse.h"
#include "input/write.h"
#include "store/gate.h"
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

typedef struct Checking {
    const Call *call;
    Language language;
    bool json;
    const char *file;
    bool file_was_named; /* rather than met in a folder */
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
    if (!checking->file_was_named && !errors->count && is_no_case(item)) return;
    CheckedCase checked;
    check_case(&checked, item, arena, errors);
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
        call->errors->count == errors_before && !scope_cancelled())
        errors_at(call->errors, (Place){path}, "holds no cases");
}

static balanza_status check(Call *call) {
    Checking checking = {call, call_language(call), call_option(call, "json")};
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

static void save_cases(const Call *call, Export *export, const char *folder) {
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    export->folder = folder;
    for (int i = 0; i < export->count && !call->errors->system; i++) {
        Exported *item = &export->items[i];
        Gate gate = {arena_format(call->arena, "%s%s%s%s.yaml", folder, slash,
                                  item->subject.invariant ? "violation-" : "", item->id),
                     GATE_BESIDE, call_option(call, "force")};
        if (!item->yaml.length || !gate_write(gate, &item->yaml, call->errors)) continue;
        item->path = gate.path;
        export->written++;
    }
}

/* What the audit found is told even if it was cancelled or the export fails. */
static balanza_status present_audit(const Call *call, const Audit *audit, Language language) {
    const char *folder = scope_cancelled() ? NULL : call_option_text(call, "export");
    Export export = {0};
    if (folder) export_cases(&export, audit, call->arena);
    if (folder) save_cases(call, &export, folder);
    Account account = {audit, folder && !scope_cancelled() ? &export : NULL,
                       call_command_line(call, "replay", "seed set study chaos")};
    Text out = {0};
    if (audit->results.totals[0]->games && call_option(call, "json"))
        account_write_json(&out, &account);
    else if (audit->results.totals[0]->games)
        document_write_text(&out, account_document(&account, language, call->arena),
                            call_option(call, "colour"));
    call_print_text(call, &out);
    if (scope_cancelled() || call->errors->count) return call_failure(call);
    return audit->finding_count ? BALANZA_CHECK_FAILED : BALANZA_OK;
}

/* An unusable folder is found before the games are played, not after. */
static bool prepare_folder(const Call *call) {
    const char *folder = call_option_text(call, "export");
    if (!folder) return true;
    if (*folder) return gate_make_folder(folder, call->errors);
    errors_at(call->errors, (Place){"--export"}, "needs the name of a folder");
    return false;
}

static balanza_status audit(Call *call) {
    Language language = call_language(call);
    Audit audit = {.threads = call_threads(call), .keeps_examples = call_option(call, "export")};
    audit.experiment = call_experiment(call);
    if (!audit.experiment || !prepare_folder(call)) return call_failure(call);
    audit.chaos = call_chaos(call, audit.experiment);
    if (audit.chaos && audit.experiment->variant_count > 1)
        scope_note("--chaos draws its own set-ups, so the variants are not played.");
    audit_play(&audit, call->errors);
    return call->errors->count ? call_failure(call) : present_audit(call, &audit, language);
}

balanza_status balanza_audit(balanza_context *context, const char *experiment,
                             balanza_options options) {
    return call_run(context, (Call){.name = "audit", .text = experiment}, options, audit, NULL);
}
