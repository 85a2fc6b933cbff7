/* Numbers and sentences as the reader gets them. */
#include "tests/support/harness.h"

#include <math.h>
#include <string.h>

#include "analysis/report/figure.h"
#include "analysis/report/svg.h"

#define ENGLISH ((Wording){LANGUAGE_EN, test_arena()})
#define SPANISH ((Wording){LANGUAGE_ES, test_arena()})

static const char *rate(uint64_t hits, uint64_t games) {
    return figure_whole(ENGLISH, figure_of_rate(hits, games));
}

static void a_rate_is_as_fine_as_its_interval(void **state) {
    (void)state;
    assert_string_equal(rate(5, 10), "50% (19% to 81%)");
    assert_string_equal(rate(4813, 10000), "48% (47% to 49%)");
    assert_string_equal(rate(481003, 1000000), "48.1% (48.0% to 48.2%)");
    assert_string_equal(rate(48100345, 100000000), "48.10% (48.09% to 48.11%)");
    assert_string_equal(rate(81, 263), "31% (25% to 37%)");
}

static void zero_is_not_a_rate(void **state) {
    (void)state;
    assert_string_equal(rate(0, 1000), "under 0.3% (never seen)");
    assert_string_equal(rate(0, 7000), "under 0.043% (never seen)");
    assert_string_equal(rate(0, 1000000000000), "under 0.0000000003% (never seen)");
    assert_string_equal(rate(0, 1), "under 95% (never seen)");
    assert_string_equal(rate(0, 0), "–");
}

static void rounding_hides_no_exception(void **state) {
    (void)state;
    assert_string_equal(figure_value(ENGLISH, figure_of_rate(1, 500)), "0.2%");
    assert_string_equal(figure_value(ENGLISH, figure_of_rate(499, 500)), "99.8%");
    assert_string_equal(figure_value(ENGLISH, figure_of_rate(400, 400)), "100%");
}

static void a_difference_has_a_sign_unless_it_rounds_to_nothing(void **state) {
    (void)state;
    Figure rise = {{true, 0.0123, 0.0111, 0.0135}, UNIT_POINTS};
    Figure nothing = {{true, -0.0001, -0.002, 0.0018}, UNIT_POINTS};
    assert_string_equal(figure_with_reach(ENGLISH, rise), "+1.2 ±0.1");
    Figure of_one_game = {{true, -1, -1, 1}, UNIT_POINTS};
    assert_string_equal(figure_with_reach(ENGLISH, of_one_game), "-100 (-100 to +100)");
    assert_string_equal(figure_whole(ENGLISH, nothing), "0.0 (-0.2 to +0.2)");
    assert_string_equal(figure_whole(ENGLISH, (Figure){{true, 7, 0, INFINITY}, UNIT_NUMBER}), "7");
}

static void spanish_has_its_own_numbers(void **state) {
    (void)state;
    assert_string_equal(figure_whole(SPANISH, figure_of_rate(481003, 1000000)),
                        "48,1% (48,0% a 48,2%)");
    assert_string_equal(wording_number(SPANISH, -1234567.5, 1), "-1.234.567,5");
    assert_string_equal(wording_games(ENGLISH, 1000), "1,000 games");
    assert_string_equal(wording_games(SPANISH, 1), "1 partida");
    assert_string_equal(wording_capital(SPANISH, "ángel"), "Ángel");
    assert_string_equal(figure_exact(ENGLISH, UNIT_PERCENT, 0.07), "7%");
}

static void assert_blanks_are_in(const char *text, const char *other) {
    for (const char *at = strchr(text, '{'); at; at = strchr(at + 1, '{'))
        assert_contains(other, arena_copy_text(test_arena(), at, strcspn(at, "}") + 1));
}

static void both_languages_have_the_same_blanks(void **state) {
    (void)state;
    for (int sentence = 0; sentence < SENTENCE_COUNT; sentence++) {
        Phrase phrase = wording_phrase(sentence);
        assert_true(*phrase.en && *phrase.es);
        assert_blanks_are_in(phrase.en, phrase.es);
        assert_blanks_are_in(phrase.es, phrase.en);
    }
}

static void an_axis_covers_its_values_in_round_steps(void **state) {
    (void)state;
    Scale rates = scale_between(0, 0.83, 5), changes = scale_between(-0.012, 0.031, 5);
    assert_float_equal(rates.max, 1, 1e-6);
    assert_float_equal(rates.step, 0.2, 1e-6);
    assert_float_equal(changes.min, -0.02, 1e-6);
    assert_float_equal(changes.max, 0.04, 1e-6);
    assert_in_range(scale_steps(scale_between(0, 0, 5)), 1, 5);
    assert_in_range(scale_steps(scale_between(INFINITY, -INFINITY, 2)), 1, 2);
    assert_in_range(scale_steps(scale_between(-3, 7, 2)), 1, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rate_is_as_fine_as_its_interval),
        cmocka_unit_test(zero_is_not_a_rate),
        cmocka_unit_test(rounding_hides_no_exception),
        cmocka_unit_test(a_difference_has_a_sign_unless_it_rounds_to_nothing),
        cmocka_unit_test(spanish_has_its_own_numbers),
        cmocka_unit_test(both_languages_have_the_same_blanks),
        cmocka_unit_test(an_axis_covers_its_values_in_round_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
