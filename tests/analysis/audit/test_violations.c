/* The engine breaks no invariant, so Mafia is given a false one here: that nobody is a Jester. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "analysis/audit/account.h"
#include "analysis/replay/say.h"
#include "analysis/replay/telling.h"
#include "input/parse.h"
#include "input/write.h"
#include "tests/support/harness.h"

static const Rule false_invariants[] = {{"NO-JESTER", {"Nobody is a Jester."}}};
static const GameAudit *true_audit;

static bool has_no_jester(const Plan *plan, const void *step, Rng *shuffle, Violation *violation) {
    (void)shuffle;
    Arena arena = {0};
    Text players = {0};
    const Tree *position = true_audit->capture(plan, step, &arena);
    if (position) tree_write_json(&players, tree_get(position, "players"));
    bool found = strstr(text_string(&players), "jester");
    *violation = (Violation){"NO-JESTER", "here is one"};
    text_free(&players);
    arena_free(&arena);
    return !found;
}

/* Only the second variant has a Jester, and only in some deals. */
static const Experiment *faulty_experiment(void) {
    Experiment *experiment = ARENA_NEW(test_arena(), Experiment, 1);
    *experiment = *test_experiment(
        "{game: mafia, games: 40, seed: 3, setup: {roles: [sheriff, villager, villager, mafioso]},"
        " variants: {a fool: {setup: {slots: {maybe: [jester, villager, doctor]},"
        " roles: [sheriff, villager, villager, villager, maybe, mafioso]}}}}");
    static GameAudit audit;
    static Game game;
    true_audit = experiment->game->audit;
    audit = *true_audit;
    audit.invariants = (Rules)TABLE_OF(false_invariants);
    audit.check = has_no_jester;
    game = *experiment->game;
    game.audit = &audit;
    experiment->game = &game;
    return experiment;
}

static Audit faulty_audit(int threads) {
    Errors errors = {0};
    Audit audit = {.experiment = faulty_experiment(), .threads = threads, .keeps_examples = true};
    assert_true(audit_play(&audit, &errors));
    assert_int_equal(audit.finding_count, 1);
    return audit;
}

static bool deals_a_jester(const Experiment *experiment, uint64_t number) {
    const Layout *layout = &experiment->variants[1].plan.layout;
    Record record;
    run_one_game(experiment->game, &experiment->variants[1], experiment->seed, number, &record,
                 NULL);
    for (int seat = 0; seat < layout->seat_count; seat++)
        if (record.cells[layout_seat_cells(layout, SEAT_ROLE) + seat] ==
            names_index(layout->roles, "jester"))
            return true;
    return false;
}

static void the_first_game_and_the_count_are_found_on_any_threads(void **state) {
    (void)state;
    for (int threads = 1; threads <= 3; threads += 2) {
        Audit audit = faulty_audit(threads);
        uint64_t first = NO_GAME, count = 0;
        for (uint64_t number = 0; number < audit.experiment->games; number++) {
            if (!deals_a_jester(audit.experiment, number)) continue;
            if (!count++) first = number;
        }
        assert_in_range(count, 1, audit.experiment->games - 1);
        assert_int_equal(audit.findings[0].games, count);
        assert_int_equal(audit.findings[0].game.number, first);
        assert_int_equal(audit.findings[0].game.variant, 1);
    }
}

static void the_account_gives_the_command_that_replays_it(void **state) {
    (void)state;
    Audit audit = faulty_audit(1);
    const Account account = {&audit, NULL, "balanza replay x.yaml"};
    const char *command =
        arena_format(test_arena(), "balanza replay x.yaml --variant 'a fool' --game %d",
                     (int)audit.findings[0].game.number);
    Text text = {0}, json = {0};
    document_write_text(&text, account_document(&account, LANGUAGE_EN, test_arena()), false);
    assert_contains(text_string(&text), "NO-JESTER broke in");
    assert_contains(text_string(&text), command);
    assert_null(strstr(text_keep(&text, test_arena()), "No violations"));
    account_write_json(&json, &account);
    const Tree *violations =
        tree_get(test_tree("%s", text_keep(&json, test_arena())), "violations");
    assert_int_equal(violations->count, 1);
    assert_string_equal(tree_get(violations->entries[0].value, "replay")->text, command);
}

static void the_replay_meets_it_at_the_same_step(void **state) {
    (void)state;
    Audit audit = faulty_audit(1);
    Replay replay = {.game = audit.experiment->game,
                     .variant = &audit.experiment->variants[1],
                     .seed = audit.experiment->seed,
                     .number = audit.findings[0].game.number};
    replay_play(&replay);
    Text text = {0};
    telling_write_text(&text, &replay, LANGUAGE_EN);
    assert_contains(text_keep(&text, test_arena()),
                    arena_format(test_arena(), "VIOLATION of NO-JESTER in step %d: here is one",
                                 audit.findings[0].step));
}

static void it_is_exported_with_the_bystanders_gone(void **state) {
    (void)state;
    Audit audit = faulty_audit(1);
    for (int i = 0; i < audit.experiment->game->schema->rules.count; i++)
        audit.examples[i].count = 0;
    Export export;
    export_cases(&export, &audit, &(CaseLimits){&audit.experiment->game->audit->cuts},
                 test_arena());
    assert_int_equal(export.count, 1);
    assert_string_equal(export.items[0].id, "NO-JESTER");
    const char *yaml = text_string(&export.items[0].yaml);
    assert_in_range(tree_get(test_tree("%s", yaml), "players")->count, 1, 2);
    assert_contains(yaml, "jester");
}

static void run_all(void *failed) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_game_and_the_count_are_found_on_any_threads),
        cmocka_unit_test(the_account_gives_the_command_that_replays_it),
        cmocka_unit_test(the_replay_meets_it_at_the_same_step),
        cmocka_unit_test(it_is_exported_with_the_bystanders_gone),
    };
    *(int *)failed = cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void) {
    int failed;
    test_as_a_call(run_all, &failed);
    return failed;
}
