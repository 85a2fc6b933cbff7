#include <math.h>

#include "input/write.h"
#include "tests/support/harness.h"

static const char *rule_of(const Variant *variant, const char *option) {
    return tree_get(variant->rules, option)->text;
}

static void only_the_game_is_required(void **state) {
    (void)state;
    const Experiment *experiment = test_experiment("GAME: Mafia");
    assert_true(experiment->seed == 1 && experiment->games == 1000000 &&
                experiment->log == LOG_SEATS);
    assert_int_equal(experiment->variant_count, 1);
    assert_string_equal(experiment->variants[0].name, "base");
    assert_contains(test_refusal("seed: 1"), "'game' is missing");
    assert_contains(test_refusal("# empty"), "'game' is missing");
}

static void later_beats_earlier(void **state) {
    (void)state;
    const Experiment *experiment =
        test_experiment("{game: mafia, rules: {guilt: none}, variants: {a: {rules: {preset: "
                        "salem}}, b: {rules.guilt: dawn}}}");
    assert_int_equal(experiment->log, LOG_TOTALS);
    assert_string_equal(rule_of(&experiment->variants[1], "immunity"), "basic");
    assert_string_equal(rule_of(&experiment->variants[1], "guilt"), "none");
    assert_string_equal(rule_of(&experiment->variants[2], "guilt"), "dawn");
}

static void a_sweep_is_every_combination_under_canonical_names(void **state) {
    (void)state;
    const Experiment *experiment =
        test_experiment("{game: mafia, variants: {a: }, sweep: {Rules.Bullets: {min: 1, max: 2}, "
                        "rules: {wills: [sí, no]}}}");
    static const char *const names[] = {"base",
                                        "a",
                                        "rules.bullets=1, rules.wills=true",
                                        "rules.bullets=1, rules.wills=false",
                                        "rules.bullets=2, rules.wills=true",
                                        "rules.bullets=2, rules.wills=false"};
    assert_int_equal(experiment->variant_count, COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(experiment->variants[i].name, names[i]);
    assert_string_equal(rule_of(&experiment->variants[4], "bullets"), "2");
}

static void targets_are_rates_or_plain_numbers(void **state) {
    (void)state;
    const Experiment *experiment =
        test_experiment("{game: mafia, targets: {Town: [45%%, 0.55], roles.Bufón: {max: 25%%}, "
                        "metrics: {length: {min: 4}},"
                        " spread: {max: 10%%}}}");
    const Target *targets = experiment->targets;
    assert_int_equal(experiment->target_count, 4);
    assert_true(targets[0].min == 0.45 && targets[0].max == 0.55);
    assert_string_equal(targets[1].key, "roles.jester");
    assert_true(targets[2].min == 4 && isinf(targets[2].max) &&
                targets[2].measure.kind == MEASURE_METRIC);
    assert_int_equal(targets[3].measure.kind, MEASURE_SPREAD);
}

static void each_mistake_names_its_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"targets: {town: [55%, 45%]}", "is empty"},
        {"targets: {town: [45, 55]}", "a bare 45"},
        {"targets: {town: 50%}", "must be a band"},
        {"targets: {jester: {max: 25%}}", "did you mean 'roles.jester'"},
        {"targets: {metrics.length: {min: 4%}}", "plain number"},
        {"targets: {town: {min: 1%}, TOWN: {min: 2%}}", "duplicate target"},
        {"variants: {Base: {}}", "'base' is taken"},
        {"variants: {a: {seed: 2}}", "unknown key 'seed' in a variant"},
        {"variants: {a: {rules: {bullets: 1, Bullets: 2}}}", "duplicate key 'Bullets'"},
        {"variants: {a: {rules: {bullets: 1}, rules.bullets: 2}}", "duplicate key 'bullets'"},
        {"sweep: {rules.bulets: [1, 2]}", "did you mean 'bullets'"},
        {"sweep: {rules.bullets: [1, 1]}", "duplicate variant"},
        {"sweep: {rules.bullets: {min: 1, max: 4096}}", "4097 with the base; the limit is 4096"},
        {"sweep: {rules.bullets: {min: 1, max: 1e17}, rules.alerts: {min: 1, max: 1e17}}",
         "limit is 4096"},
        {"games: 1000000000001", "to 1000000000000"},
        {"seed: 9007199254740992", "to 9007199254740991"},
        {"precision: 0", "above 0%"},
        {"Seed: 1\nseed: 2", "duplicate key 'seed'"},
        {"setup: mvp12", "setup must be a map"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(test_refusal("game: mafia\n%s", cases[i][0]), cases[i][1]);
    assert_contains(test_refusal("{game: fresa, targets: {roles.x: {min: 0}}}"), "unknown target");
}

static void all_mistakes_come_at_once(void **state) {
    (void)state;
    const char *messages =
        test_refusal("game: mafia\ngmes: 1\nsetup: {roles: {sherif: 1}}\nrules: {bullets: x}\n"
                     "bots: {mafai: expert, town: exprt}\ntargets: {twon: {min: 1%%}}\n"
                     "variants: {a: {rules: {guilt: down}}}\nlog: all");
    static const char *const places[] = {
        ":2:1:", ":3:17:", ":4:18:", ":5:8:", ":5:29:", ":6:11:", ":7:31:", ":8:6:"};
    for (int i = 0; i < COUNT_OF(places); i++) assert_contains(messages, places[i]);
}

static const char *stored(const Experiment *experiment) {
    return tree_json(experiment_write(experiment, test_arena()), test_arena());
}

static void assert_reads_back(const char *yaml) {
    const Experiment *first = test_experiment("games: 3\n%s", yaml);
    const Experiment *again = test_experiment("%s", stored(first));
    assert_string_equal(stored(again), stored(first));
    assert_int_equal(again->variant_count, first->variant_count);
    Totals **expected = test_play(first), **played = test_play(again);
    for (int i = 0; i < first->variant_count; i++) {
        const Variant *a = &first->variants[i], *b = &again->variants[i];
        assert_string_equal(tree_json(a->setup, test_arena()), tree_json(b->setup, test_arena()));
        assert_true(tree_equal(a->rules, b->rules) && tree_equal(a->bots, b->bots));
        assert_int_equal(played[i]->digest, expected[i]->digest);
    }
}

static void the_stored_form_reads_back_to_the_same_variants(void **state) {
    (void)state;
    assert_reads_back(
        "game: mafia\ntitle: \"\\\"x\\\"\"\nprecision: 0.1%\ntargets: {metrics.length: [4.125, "
        "9]}\n"
        "bots: {town: {level: novice, noise: 3%}}\nstudy: skill\n"
        "variants: {a: {bots: {town: expert}}, b: {setup: {roles: {goon: 1, villager: 4}}}}\n"
        "sweep: {rules.preset: [document, salem], setup.roles.goon: [0, 1], bots: [random, "
        "expert]}");
    assert_reads_back("game: machiavelli\nvariants: {rich: {setup.ducats.Venecia: 99}}\n"
                      "sweep: {rules.preset: [diplomacy], rules.upkeep.army: [1, 2]}");
    assert_reads_back(
        "game: fresa\nsweep: {setup.level: [classic, tower], bots: [novice, expert]}");
}

static const char *difference(const char *old, const char *new) {
    const Tree *written = test_tree("%s", stored(test_experiment("game: mafia\n%s", old)));
    const Tree *wanted = experiment_write(test_experiment("game: mafia\n%s", new), test_arena());
    return experiment_difference(written, wanted, test_arena());
}

static void sameness_is_about_the_games_played(void **state) {
    (void)state;
    assert_null(difference("", "games: 5\nprecision: 1%\ntitle: x\ntargets: {town: {min: 1%}}\n"
                               "rules: {bullets: 3}\nbots: standard\nsetup: {roles: mvp12}"));
    assert_null(difference("sweep: {rules.wills: [no]}", "SWEEP: {Rules.Wills: [False]}"));
    assert_string_equal(difference("", "rules: {bullets: 2}"), "rules.bullets is 3, not 2");
    assert_string_equal(difference("", "log: games"), "log is seats, not games");
    assert_string_equal(difference("", "variants: {a: {}}"), "the number of variants is 1, not 2");
    assert_string_equal(difference("variants: {a: {}}", "variants: {a: {rules.bullets: 1}}"),
                        "in the variant 'a', rules.bullets is 3, not 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_game_is_required),
        cmocka_unit_test(later_beats_earlier),
        cmocka_unit_test(a_sweep_is_every_combination_under_canonical_names),
        cmocka_unit_test(targets_are_rates_or_plain_numbers),
        cmocka_unit_test(each_mistake_names_its_cause),
        cmocka_unit_test(all_mistakes_come_at_once),
        cmocka_unit_test(the_stored_form_reads_back_to_the_same_variants),
        cmocka_unit_test(sameness_is_about_the_games_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
