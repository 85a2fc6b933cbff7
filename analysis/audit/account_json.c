/* An audit as JSON: the summary, with keys of its own. */
#include "analysis/audit/account.h"

#include "analysis/replay/inspector.h"
#include "analysis/report/summary.h"
#include "input/write.h"

static Tree *violation_tree(const Account *account, const Finding *finding, Arena *arena) {
    const Experiment *experiment = account->audit->experiment;
    const char *id = finding->violation.invariant;
    return TREE_MAP_OF(
        arena, {"invariant", tree_text(arena, id)},
        {"text", tree_text(arena, inspector_invariant_text(experiment->game, id, LANGUAGE_EN))},
        {"detail", tree_text(arena, finding->violation.detail)},
        {"games", tree_whole(arena, (int64_t)finding->games)},
        {"variant", tree_text(arena, experiment->variants[finding->game.variant].name)},
        {"game", tree_whole(arena, (int64_t)finding->game.number)},
        {"step", tree_whole(arena, finding->step)},
        {"replay", tree_text(arena, account_replay(account, finding->game, arena))});
}

static Tree *unreachable_tree(const Game *game, Arena *arena) {
    Tree *reasons = tree_map(arena);
    Rules rules = game->audit->unreachable;
    for (int i = 0; i < rules.count; i++)
        tree_put(arena, reasons, rules.items[i].id, tree_text(arena, rules.items[i].text.en));
    return reasons;
}

static Tree *export_tree(const Export *export, Arena *arena) {
    Tree *written = tree_map(arena), *left_out = tree_map(arena);
    for (int i = 0; i < export->count; i++) {
        const Exported *item = &export->items[i];
        const char *text = item->path ? item->path : export_reason(item, LANGUAGE_EN, arena);
        tree_put(arena, item->path ? written : left_out, item->id, tree_text(arena, text));
    }
    return TREE_MAP_OF(arena, {"written", written}, {"left_out", left_out});
}

/* Games that share a set-up are not independent, so these rates have no interval. */
static Tree *chaos_outcomes_tree(const Audit *audit, Arena *arena) {
    Tree *outcomes = tree_map(arena);
    double games = (double)audit->results.totals[0]->games;
    for (int i = 0; i < audit->outcome_count; i++) {
        const OutcomeCount *outcome = &audit->outcomes[i];
        tree_put(arena, outcomes, outcome->id,
                 TREE_MAP_OF(arena, {"count", tree_whole(arena, (int64_t)outcome->games)},
                             {"rate", tree_real(arena, (double)outcome->games / games)},
                             {"low", tree_null(arena)}, {"high", tree_null(arena)}));
    }
    return outcomes;
}

static void put_trial(Tree *tree, const Account *account, Arena *arena) {
    const EngineTrial *trial = account->trial;
    tree_put(arena, tree, "positions",
             TREE_MAP_OF(arena, {"sent", tree_whole(arena, (int64_t)trial->positions)},
                         {"compared", tree_whole(arena, (int64_t)trial->compared)},
                         {"by_chance", tree_whole(arena, (int64_t)trial->by_chance)}));
    Tree *list = tree_put(arena, tree, "disagreements", tree_list(arena));
    for (const Disagreement *kind = trial->kinds; kind < trial->kinds + trial->kind_count; kind++) {
        Tree *keys = tree_list(arena);
        for (int i = 0; i < kind->keys->count; i++)
            tree_append(arena, keys, tree_text(arena, kind->keys->entries[i].key));
        tree_append(
            arena, list,
            TREE_MAP_OF(arena, {"case", kind->whole}, {"ours", kind->ours},
                        {"theirs", kind->theirs},
                        {"games", tree_whole(arena, (int64_t)kind->games)},
                        {"positions", tree_whole(arena, (int64_t)kind->positions)}, {"keys", keys},
                        {"rules", kind->rules},
                        {"replay", tree_text(arena, account_replay(account, kind->first, arena))}));
    }
}

void account_write_json(Text *out, const Account *account) {
    const Audit *audit = account->audit;
    Arena scratch = {0}, *arena = &scratch;
    Tree *tree = summary_tree(&audit->results, arena);
    if (audit->chaos)
        tree_put(arena, tree_get(tree, "variants")->entries[0].value, "outcomes",
                 chaos_outcomes_tree(audit, arena));
    tree_put(arena, tree, "steps", tree_whole(arena, (int64_t)audit->steps));
    tree_put(arena, tree, "chaos",
             audit->chaos
                 ? TREE_MAP_OF(arena, {"setups", tree_whole(arena, (int64_t)audit_trials(audit))})
                 : tree_null(arena));
    tree_put(arena, tree, "unreachable", unreachable_tree(audit->experiment->game, arena));
    tree_put(arena, tree, "export",
             account->export ? export_tree(account->export, arena) : tree_null(arena));
    Tree *violations = tree_put(arena, tree, "violations", tree_list(arena));
    for (int i = 0; i < audit->finding_count; i++)
        tree_append(arena, violations, violation_tree(account, &audit->findings[i], arena));
    if (account->trial) put_trial(tree, account, arena);
    tree_write_tall_json(out, tree, 0);
    text_add(out, "\n");
    arena_free(arena);
}
