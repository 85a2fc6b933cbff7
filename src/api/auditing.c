/* audit: games with every invariant on, held against another engine, and exported as cases. */
#include <string.h>

#include "analysis/audit/account.h"
#include "api/call.h"
#include "input/names.h"
#include "input/parse.h"
#include "input/scalar.h"
#include "input/write.h"
#include "store/gate.h"

enum { USUAL_POSITIONS = 100000 };

/* The values of an option, each of which may list several, with roles in their canonical names. */
static const Tree *read_names(const Call *call, const char *option, Names roles, bool only_roles) {
    const Tree *values = call_option_list(call, option);
    Tree *names = tree_list(call->arena);
    for (int i = 0; i < values->count; i++)
        for (char *rest = arena_format(call->arena, "%s", values->entries[i].value->text); rest;) {
            const char *name = strsep(&rest, ",");
            name += strspn(name, " ");
            int role = only_roles ? names_find(roles, name, "role", values->entries[i].value->place,
                                               call->errors)
                                  : names_match(roles, name);
            tree_append(call->arena, names,
                        tree_text(call->arena, role < 0 ? name : roles.items[role].id));
        }
    return names;
}

static CaseLimits read_limits(const Call *call, const Experiment *experiment) {
    const CaseCuts *cuts = &experiment->game->audit->cuts;
    if (call_option(call, "filler") && !cuts->plain.text)
        errors_at(call->errors, (Place){"--filler"}, "this game has no roles");
    return (CaseLimits){cuts, read_names(call, "filler", experiment->vocabulary, true),
                        read_names(call, "without", experiment->vocabulary, false)};
}

static bool exports_lines(const Call *call) {
    return input_has_ending(call_option_text(call, "export"), "jsonl|ndjson");
}

/* A case goes into a file of its own, or as a line into `lines`. Gives the path, or null. */
static const char *save_case(const Call *call, const char *name, const Text *yaml, Text *lines) {
    const char *place = call_option_text(call, "export");
    if (exports_lines(call)) {
        tree_write_json(lines, parse_text(text_string(yaml), name, call->arena, call->errors));
        text_add(lines, "\n");
        return place;
    }
    Gate gate = {arena_format(call->arena, "%s%s%s.yaml", place,
                              place[strlen(place) - 1] == '/' ? "" : "/", name),
                 GATE_BESIDE, call_option(call, "force")};
    return !call->errors->system && gate_write(gate, yaml, call->errors) ? gate.path : NULL;
}

static void save_disagreements(const Call *call, const EngineTrial *trial, Text *lines) {
    for (int i = 0; trial && i < trial->kind_count; i++) {
        const Disagreement *kind = &trial->kinds[i];
        const char *name = arena_format(call->arena, "disagreement-%d", i + 1);
        Text yaml = {0};
        case_file_write_named(&yaml, kind->whole, name,
                              "# The other engine gave another result. `expect` is balanza's.\n",
                              disagreement_fired_rule(kind), trial->limits);
        save_case(call, name, &yaml, lines);
    }
}

static void save_cases(const Call *call, Export *export, const EngineTrial *trial) {
    Text lines = {0};
    export->folder = call_option_text(call, "export");
    for (Exported *item = export->items; item < export->items + export->count; item++) {
        const char *name = arena_format(call->arena, "%s%s",
                                        item->subject.invariant ? "violation-" : "", item->id);
        if (item->yaml.length) item->path = save_case(call, name, &item->yaml, &lines);
    }
    save_disagreements(call, trial, &lines);
    bool saved = !exports_lines(call) ||
                 gate_write((Gate){export->folder, GATE_NAMED, call_option(call, "force")}, &lines,
                            call->errors);
    for (Exported *item = export->items; item < export->items + export->count; item++) {
        if (!saved) item->path = NULL;
        export->written += item->path != NULL;
    }
}

/* What the audit found is told even if it was cancelled or the export fails. */
static balanza_status present(const Call *call, Account account, const CaseLimits *limits) {
    const Audit *audit = account.audit;
    Export export = {0};
    if (call_option(call, "export") && !scope_cancelled()) {
        export_cases(&export, audit, limits, call->arena);
        if (!scope_cancelled()) save_cases(call, &export, account.trial);
        if (!scope_cancelled()) account.export = &export;
    }
    Text out = {0};
    if (audit->results.totals[0]->games && call_option(call, "json"))
        account_write_json(&out, &account);
    else if (audit->results.totals[0]->games)
        document_write_text(&out, account_document(&account, call_language(call), call->arena),
                            call_option(call, "colour"));
    call_print_text(call, &out);
    if (scope_cancelled() || call->errors->count) return call_failure(call);
    return audit->finding_count || (account.trial && account.trial->kind_count)
               ? BALANZA_CHECK_FAILED
               : BALANZA_OK;
}

/* An unusable folder is found before the games are played, not after. */
static bool prepare_export(const Call *call) {
    const char *folder = call_option_text(call, "export");
    if (!folder || exports_lines(call)) return true;
    if (*folder) return gate_make_folder(folder, call->errors);
    errors_at(call->errors, (Place){"--export"}, "needs the name of a folder");
    return false;
}

/* Unless "games" asks for more, the audit is then of the games whose positions were sent. */
static bool try_engine(const Call *call, Audit *audit, EngineTrial *trial) {
    const Tree *asked = call_option(call, "positions");
    int64_t most = USUAL_POSITIONS;
    if (asked) scalar_whole(asked, "positions", 1, MAX_GAMES, &most, call->errors);
    trial->most_positions = call_option(call, "games") && !asked ? NO_GAME : (uint64_t)most;
    trial->engine = call_engine(call);
    if (!trial->engine || !engine_trial_play(trial, call->arena, call->errors)) return false;
    Experiment *played = ARENA_NEW(call->arena, Experiment, 1);
    *played = *audit->experiment;
    if (!call_option(call, "games")) played->games = trial->games;
    audit->experiment = played;
    return true;
}

static balanza_status audit(Call *call) {
    call_language(call);
    Audit audit = {.threads = call_threads(call), .keeps_examples = call_option(call, "export")};
    audit.experiment = call_experiment(call);
    if (!audit.experiment) return call_failure(call);
    CaseLimits limits = read_limits(call, audit.experiment);
    if (call->errors->count || !prepare_export(call)) return call_failure(call);
    audit.chaos = call_chaos(call, audit.experiment);
    if (audit.chaos && audit.experiment->variant_count > 1)
        scope_note("--chaos draws its own set-ups, so the variants are not played.");
    EngineTrial trial = {&audit, .limits = &limits};
    if (call_option(call, "engine") && !try_engine(call, &audit, &trial)) return call_failure(call);
    audit_play(&audit, call->errors);
    if (call->errors->count) return call_failure(call);
    Account account = {&audit, NULL, call_command_line(call, "replay", "seed set study chaos"),
                       trial.engine ? &trial : NULL};
    return present(call, account, &limits);
}

balanza_status balanza_audit(balanza_context *context, const char *experiment,
                             balanza_options options) {
    return call_run(context, (Call){.name = "audit", .text = experiment}, options, audit, NULL);
}
