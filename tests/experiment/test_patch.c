#include "experiment/choices.h"
#include "input/write.h"
#include "tests/support/harness.h"

static void assert_tree(const Tree *tree, const char *expected) {
    if (!tree_equal(tree, test_tree("%s", expected)))
        fail_msg("%s is not %s", tree_inline(tree, test_arena()), expected);
}

static void assert_patched(const char *base, const char *patch, const char *key,
                           const char *expected) {
    const Tree *tree = test_tree("%s", base);
    assert_tree(tree_get(experiment_patch(tree, test_tree("%s", patch), test_arena()), key),
                expected);
    assert_tree(tree, base);
}

static void maps_merge_and_lists_are_replaced(void **state) {
    (void)state;
    assert_patched("Rules: {a: 1, b: {c: 2, d: 3}, e: [1, 2]}", "rules: {B: {c: 4}, e: [5]}",
                   "rules", "{a: 1, B: {c: 4, d: 3}, e: [5]}");
    assert_patched("setup: {roles: {a: 1, b: 2}, pool: x}", "setup: {roles: {c: 3}}", "setup",
                   "{roles: {c: 3}, pool: x}");
}

static void dotted_and_nested_keys_are_one(void **state) {
    (void)state;
    assert_patched("rules: {upkeep.army: 1, upkeep.fleet: 1}", "rules: {upkeep: {army: 2}}",
                   "rules", "upkeep: {army: 2, fleet: 1}");
    assert_patched("rules: {a: 1}", "{rules.b: 2, rules: {c: 3}}", "rules", "{a: 1, b: 2, c: 3}");
    assert_patched("targets: {roles.x: [1, 2]}", "targets.roles.x: [3, 4]", "targets",
                   "roles.x: [3, 4]");
    assert_patched("bots: a", "bots.town.noise: 3", "bots",
                   "{default: {level: a}, town: {noise: 3}}");
}

static void a_path_changes_one_count_however_the_list_was_written(void **state) {
    (void)state;
    const char *patch = "{setup.roles.Aldeano: 5, setup.roles.doctor: 1}";
    const char *expected = "roles: {Aldeano: 5, goon: 2, doctor: 1}";
    assert_patched("{game: mafia, setup: {roles: {villager: 3, goon: 2}}}", patch, "setup",
                   expected);
    assert_patched("{game: mafia, setup: {roles: [goon, villager, Goon, villager]}}", patch,
                   "setup", expected);
    const Variant *base = test_experiment("game: mafia")->variants;
    const Variant *more = test_experiment("{game: mafia, setup.roles.villager: 2}")->variants;
    assert_int_equal(more->plan.layout.seat_count, base->plan.layout.seat_count + 2);
}

static void a_power_is_one_key_in_either_language(void **state) {
    (void)state;
    assert_patched("{game: machiavelli, setup: {ducats: {Florencia: 1, venice: 2}}}",
                   "setup.ducats.florence: 9", "setup", "ducats: {florence: 9, venice: 2}");
}

static void assert_choices(const char *written, const char *expected) {
    Errors errors = {0};
    Choices choices;
    Tree *list = tree_list(test_arena());
    if (choices_read(test_tree("%s", written), "x", &choices, &errors)) {
        for (int i = 0; i < choices.count; i++)
            tree_append(test_arena(), list, (Tree *)choices_at(&choices, i, test_arena()));
        assert_tree(list, expected);
    } else {
        assert_contains(text_string(&errors.messages), expected);
    }
    errors_free(&errors);
}

static void ranges_are_exact(void **state) {
    (void)state;
    assert_choices("{min: 1, max: 3}", "[1, 2, 3]");
    assert_choices("{min: 0.1, max: 0.3, step: 0.1}", "[0.1, 0.2, 0.3]");
    assert_choices("{Min: 0%, Max: 6 %, Step: '2,5%'}", "[0%, 2.5%, 5%]");
    assert_choices("{min: 1k, max: 2k, step: 1k}", "[1000, 2000]");
    assert_choices("{min: 3, max: 1}", "min is above its max");
    assert_choices("{min: 1, max: 3, step: 0}", "step above 0");
    assert_choices("{min: 0.1, max: 0.3}", "needs a step");
    assert_choices("{min: 1%, max: 3}", "a % on all");
    assert_choices("{min: 1}", "both min and max");
    assert_choices("{min: 1, max: 1e30}", "too large");
    assert_choices("[]", "is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_merge_and_lists_are_replaced),
        cmocka_unit_test(dotted_and_nested_keys_are_one),
        cmocka_unit_test(a_path_changes_one_count_however_the_list_was_written),
        cmocka_unit_test(a_power_is_one_key_in_either_language),
        cmocka_unit_test(ranges_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
