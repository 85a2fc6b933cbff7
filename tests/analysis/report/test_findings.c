/* What the report concludes, in a made-up game where Red wins three quarters of `red_percent`. */
#include "tests/stats/toy.h"

#include <math.h>
#include <string.h>

#include "analysis/report/assessment.h"
#include "analysis/report/report.h"
#include "core/version.h"

enum { GAMES = 5000 };

static const Target fair = {"red", {MEASURE_OUTCOME, "red"}, 0.4, 0.5};

/* Frees the totals. */
static const char *written(Results *results) {
    Text text = {0};
    document_write_markdown(&text,
                            report_document(results, LANGUAGE_EN, DEPTH_WRITTEN, test_arena()));
    totals_free_all(results->totals, results->experiment->variant_count);
    return text_keep(&text, test_arena());
}

static void assert_before(const char *text, const char *first, const char *second) {
    assert_contains(text, first);
    assert_contains(strstr(text, first), second);
}

static void the_worst_miss_comes_first_with_its_remedy(void **state) {
    (void)state;
    const Target targets[] = {{"metrics.length", {MEASURE_METRIC, "length"}, -INFINITY, 6},
                              fair,
                              {"draw", {MEASURE_OUTCOME, "draw"}, -INFINITY, 0.01}};
    Experiment experiment = {.targets = targets, .target_count = COUNT_OF(targets)};
    Results results = toy_results(&experiment, (Toy[]){{0}, {30}, {60}}, 3, 1, GAMES);
    const char *text = written(&results);
    assert_contains(text,
                    "1. Red never won (under 0.06%): 40.00 points below the target (40% to 50%). "
                    "“v2” brings it inside");
    assert_before(
        text, "2. “Length” averages 7.0 days: 1.0 days above the target (at most 6). No variant",
        "3. No game ended in “Draw” (under 0.06%): inside the target (at most 1%).");
    assert_before(text, "“v2” raises Red", "“v1” raises Red");
}

/* Red wins 15%, 22.5% and 45%, and Soldiers 0.6 of Red's chance: 12%, 18% and 36%. */
static void many_verdicts_are_sorted_by_whether_every_variant_shares_them(void **state) {
    (void)state;
    const Target targets[] = {{"metrics.length", {MEASURE_METRIC, "length"}, -INFINITY, 6},
                              fair,
                              {"draw", {MEASURE_OUTCOME, "draw"}, -INFINITY, 0.01},
                              {"roles.soldier", {MEASURE_ROLE, "soldier"}, 0.7, 0.8}};
    Experiment experiment = {.targets = targets, .target_count = COUNT_OF(targets)};
    Results results = toy_results(&experiment, (Toy[]){{20}, {30}, {60}}, 3, 1, GAMES);
    assert_contains(written(&results),
                    "1. Below the target in all 3 variants: Soldier (role). Inside the target in "
                    "all 3 variants: Draw. Above the target in all 3 variants: Length. No one "
                    "verdict holds in all 3 variants for: Red.");
}

/* Soldiers win 0.6 of Red's chance, so 40 points of that are 24 of theirs. */
static void what_moves_a_role_most_is_named(void **state) {
    (void)state;
    const Target target = {"roles.soldier", {MEASURE_ROLE, "soldier"}, 0.7, 0.8};
    Experiment experiment = {.targets = &target, .target_count = 1};
    Results results = toy_results(&experiment, (Toy[]){{50}, {60}, {90}}, 3, 1, 4 * GAMES);
    assert_before(written(&results), "“v2” comes nearest, at 54%.",
                  "“v2” raises Soldier (role) by 2");
}

static void a_verdict_that_flips_with_skill_is_flagged(void **state) {
    (void)state;
    Experiment experiment = {.study = STUDY_SKILL, .targets = &fair, .target_count = 1};
    Results results = toy_results(&experiment, (Toy[]){{60}, {61}, {90}}, 3, 1, GAMES);
    assert_before(written(&results), "depends on skill: inside the target with “v0”",
                  "above the target with “v2”");
    results = toy_results(&experiment, (Toy[]){{90}, {20}}, 2, 1, GAMES);
    assert_before(written(&results), "depends on skill: below the target with “v1”",
                  "above the target with “v0”");
    results = toy_results(&experiment, (Toy[]){{60}, {61}}, 2, 1, GAMES);
    assert_before(written(&results), "No verdict was seen to flip", "always inside");
}

static void a_role_taken_out_is_worth_what_its_side_loses(void **state) {
    (void)state;
    Experiment experiment = {.study = STUDY_ROLES};
    Results results = toy_results(&experiment, (Toy[]){{60}, {40}, {68}}, 3, 1, GAMES);
    Variant *variants = (Variant *)experiment.variants;
    variants[1].note = (StudyNote){"medic", .outcome = "red"};
    variants[2].note = (StudyNote){"sniper", .outcome = "red", .added = true};
    const Effect *effects = assessment_of(&results, test_arena()).effects;
    assert_true(effects[0].variant == 1 && effects[0].resolved && effects[1].resolved);
    assert_float_equal(effects[0].worth.value, 0.15, 0.02);
    assert_float_equal(effects[0].difference.value, -0.15, 0.02);
    assert_float_equal(effects[1].worth.value, 0.06, 0.02);
    assert_contains(written(&results), "## What each role is worth");
}

static void an_unresolved_difference_says_what_would_settle_it(void **state) {
    (void)state;
    Experiment experiment = {0};
    Results results = toy_results(&experiment, (Toy[]){{60}, {60}, {60, .stream = 1}}, 3, 1, GAMES);
    const char *text = written(&results);
    assert_contains(text, "No variant clearly moves an outcome.");
    assert_before(text, "unresolved: about", "no: it played the same games");
}

static void a_search_says_when_the_target_is_out_of_reach(void **state) {
    (void)state;
    Experiment experiment = {.targets = &fair, .target_count = 1};
    Results results = toy_results(&experiment, (Toy[]){{60}, {20}, {10}}, 3, 1, GAMES);
    results.search = test_tree(
        "{\"games\": 90000, \"candidates\": 12, \"exhaustive\": true, \"finalists\": ["
        "{\"players\": 7, \"description\": \"a\"}, {\"players\": 8, \"description\": \"b\"},"
        "{\"players\": 8, \"description\": \"c\"}]}");
    const char *text = written(&results);
    assert_contains(text, "8 players. The targets are out of reach: the search tried every set-up, "
                          "and the closest is b.");
    assert_before(text, "| 7 players, finalist 1 |", "| 8 players, finalist 2 |");
    assert_contains(text, "meets every target for 1 of the 2 sizes");
    assert_contains(text, "tried every set-up in its space (12), in 90,000 games");
}

static void thin_evidence_is_the_first_finding(void **state) {
    (void)state;
    Experiment experiment = {0};
    Results results = toy_results(&experiment, (Toy[]){{60}}, 1, 1, 10);
    experiment.games = 1000;
    results.stopped = STOPPED_UNFINISHED;
    assert_contains(written(&results), "1. With only 10 games");
    results.totals = toy_results(&(Experiment){0}, (Toy[]){{60}}, 1, 1, 10).totals;
    results.path = "a.h5";
    assert_before(written(&results),
                  "1. These results are unfinished: they hold 10 games of 1,000.",
                  "2. With only 10 games, an outcome's rate may be off by 36 points.");
}

static void a_rule_that_never_fired_gets_its_bound(void **state) {
    (void)state;
    Experiment experiment = {0};
    Results results = toy_results(&experiment, (Toy[]){{60}}, 1, 1, 1000);
    results.path = "my run.h5";
    const char *text = written(&results);
    assert_before(text, "`T-CROWD`", "`balanza replay 'my run.h5' --game ");
    assert_before(text, "each fires in under 0.3% of games", "T-NEVER");
}

static const char *written_by(const char *engine) {
    static const Phrase caution = {"Spies are played badly."};
    static const Floor floor = {"length", 100 * CERTAIN, {"Games last only {value}."}};
    Experiment experiment = {0};
    Results results = toy_results(&experiment, (Toy[]){{60}}, 1, 1, GAMES);
    ((Variant *)experiment.variants)->plan = (Plan){.layout = toy_layout,
                                                    .cautions = &caution,
                                                    .floors = &floor,
                                                    .caution_count = 1,
                                                    .floor_count = 1,
                                                    .expected = {{3}}};
    results.engine = engine;
    return written(&results);
}

static void failing_bots_are_told_only_of_this_engines_games(void **state) {
    (void)state;
    const char *warnings[] = {"Spies are played badly", "Games last only 7", "never made T-NEVER"};
    const char *own = written_by(build_engine), *other = written_by("older");
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        assert_contains(own, warnings[i]);
        assert_null(strstr(other, warnings[i]));
    }
    assert_null(strstr(own, "never made T-CROWD"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worst_miss_comes_first_with_its_remedy),
        cmocka_unit_test(many_verdicts_are_sorted_by_whether_every_variant_shares_them),
        cmocka_unit_test(what_moves_a_role_most_is_named),
        cmocka_unit_test(a_verdict_that_flips_with_skill_is_flagged),
        cmocka_unit_test(a_role_taken_out_is_worth_what_its_side_loses),
        cmocka_unit_test(an_unresolved_difference_says_what_would_settle_it),
        cmocka_unit_test(a_search_says_when_the_target_is_out_of_reach),
        cmocka_unit_test(thin_evidence_is_the_first_finding),
        cmocka_unit_test(a_rule_that_never_fired_gets_its_bound),
        cmocka_unit_test(failing_bots_are_told_only_of_this_engines_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
