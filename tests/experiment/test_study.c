#include <string.h>

#include "tests/support/harness.h"

static const Variant *find(const Experiment *experiment, const char *name) {
    for (int i = 0; i < experiment->variant_count; i++)
        if (strcmp(experiment->variants[i].name, name) == 0) return &experiment->variants[i];
    return NULL;
}

static const Variant *need(const Experiment *experiment, const char *name) {
    const Variant *variant = find(experiment, name);
    assert_non_null(variant);
    assert_int_equal(variant->origin, ORIGIN_STUDY);
    return variant;
}

static const char *bot_key(const Variant *variant, const char *group, const char *key) {
    const Tree *bot = tree_get(variant->bots, group);
    return tree_get(bot ? bot : tree_get(variant->bots, "default"), key)->text;
}

static void rulings_tries_each_other_value_against_the_base(void **state) {
    (void)state;
    const Experiment *experiment =
        test_experiment("{game: mafia, study: rulings, rules: {guilt: none}}");
    assert_null(find(experiment, "guilt: none"));
    assert_string_equal(tree_get(need(experiment, "guilt: dawn")->rules, "guilt")->text, "dawn");
    const Variant *no_wills = need(experiment, "wills: false");
    assert_string_equal(tree_get(no_wills->rules, "guilt")->text, "none");
    assert_string_equal(no_wills->note.subject, "wills");
    assert_string_equal(no_wills->note.value, "false");
}

static void skill_sets_a_whole_side_and_leaves_the_rest(void **state) {
    (void)state;
    const Experiment *experiment =
        test_experiment("{game: mafia, study: skill, bots: {doctor: {level: novice, noise: 1%%}}}");
    assert_int_equal(need(experiment, "all: expert")->bots->count, 1);
    const Variant *town = need(experiment, "town: expert"),
                  *mafia = need(experiment, "mafia: expert");
    assert_null(tree_get(town->bots, "doctor"));
    assert_string_equal(bot_key(town, "town", "level"), "expert");
    assert_string_equal(bot_key(town, "mafia", "level"), "standard");
    assert_string_equal(bot_key(mafia, "doctor", "noise"), "1%");
    assert_string_equal(mafia->note.outcome, "mafia");
    assert_null(find(experiment, "mafia: standard"));
}

static void roles_swaps_each_role_out_and_absent_ones_in(void **state) {
    (void)state;
    const Experiment *experiment = test_experiment(
        "{game: mafia, study: roles, setup: {roles: {doctor: 1, villager: 5, goon: 2}}}");
    int checked = 0;
    for (int i = 1; i < experiment->variant_count; i++) {
        const Variant *variant = &experiment->variants[i];
        assert_int_equal(variant->plan.layout.seat_count, 8);
        bool is_doctor = strcmp(variant->note.subject, "doctor") == 0;
        if (!is_doctor && strcmp(variant->note.subject, "sheriff") != 0) continue;
        assert_int_equal(variant->note.added, !is_doctor);
        assert_string_equal(variant->note.outcome, "town");
        assert_string_equal(tree_get(tree_get(variant->setup, "roles"), "villager")->text,
                            is_doctor ? "6" : "4");
        checked++;
    }
    assert_int_equal(checked, 2);
}

static void every_study_works_in_every_game(void **state) {
    (void)state;
    Games games = games_registered();
    for (int i = 0; i < games.count; i++)
        for (Study study = STUDY_RULINGS; study <= STUDY_ROLES; study++) {
            const Experiment *experiment =
                test_experiment("{game: %s, study: %s}", games.items[i].schema->name.id,
                                study_names.items[study].id);
            assert_true(experiment->variant_count > 1);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rulings_tries_each_other_value_against_the_base),
        cmocka_unit_test(skill_sets_a_whole_side_and_leaves_the_rest),
        cmocka_unit_test(roles_swaps_each_role_out_and_absent_ones_in),
        cmocka_unit_test(every_study_works_in_every_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
