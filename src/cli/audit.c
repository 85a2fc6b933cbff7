#include "analysis/audit/account.h"
#include "analysis/replay/say.h"
#include "cli/games.h"
#include "core/files.h"

/* This command line, less what does not change the games. */
static const char *replay_command(const Call *call) {
    const char *path = call->operands[0];
    Text command = {0};
    text_add(&command, "balanza replay");
    text_add_shell_word(&command, *path == '-' ? arena_format(call->arena, "./%s", path) : path);
    for (const FlagUse *use = call->uses; use < call->uses + call->use_count; use++) {
        if (use->flag != FLAG_SEED && use->flag != FLAG_SET) continue;
        text_add(&command, use->flag == FLAG_SEED ? " --seed" : " --set");
        text_add_shell_word(&command, use->value);
    }
    if (call_flag(call, FLAG_CHAOS)) text_add(&command, " --chaos");
    return say_keep(&command, call->arena);
}

static void print_account(const Call *call, const Account *account, Language language) {
    Text out = {0};
    if (call_flag(call, FLAG_JSON))
        account_write_json(&out, account);
    else
        document_write_text(&out, account_document(account, language, call->arena),
                            cli_wants_colour());
    call_deliver(call, &out);
    text_free(&out);
}

/* What the audit found is printed even if it was interrupted or the export fails. */
static int present(const Call *call, const Audit *audit, Language language) {
    const char *folder = run_interruption() ? NULL : call_flag(call, FLAG_EXPORT);
    Export export = {0};
    if (folder) export_cases(&export, audit, folder, call->arena, call->errors);
    Account account = {audit, folder && !run_interruption() ? &export : NULL, replay_command(call)};
    if (audit->results.totals[0]->games) print_account(call, &account, language);
    export_free(&export);
    if (run_interruption() || call->errors->count) return call_failure(call);
    return audit->finding_count ? EXIT_CHECK_FAILED : EXIT_DONE;
}

/* An unusable folder is found before the games are played, not after. */
static bool prepare_folder(const Call *call) {
    const char *folder = call_flag(call, FLAG_EXPORT);
    if (!folder) return true;
    if (*folder) return files_make_folder(folder, call->errors);
    errors_at(call->errors, (Place){"--export"}, "needs the name of a folder");
    return false;
}

int command_audit(const Call *call) {
    Language language = call_language(call);
    Audit audit = {.threads = call_threads(call), .keeps_examples = call_flag(call, FLAG_EXPORT)};
    audit.experiment = call_experiment(call, call->operands[0]);
    if (!audit.experiment || !prepare_folder(call)) return call_failure(call);
    audit.chaos = call_chaos(call, audit.experiment);
    if (audit.chaos && audit.experiment->variant_count > 1)
        call_note(call, "--chaos draws its own set-ups, so the variants are not played.");

    cli_catch_interruptions();
    ProgressBar bar = progress_start(call);
    audit.progress = progress_show;
    audit.progress_context = &bar;
    audit_play(&audit, call->errors);
    progress_finish(&bar);
    int code = call->errors->count ? call_failure(call) : present(call, &audit, language);
    audit_free(&audit);
    return code;
}
