#include "input/number.h"
#include "input/scalar.h"
#include "tests/support/harness.h"

static const Tree *scalar(const char *text) {
    return tree_plain(test_arena(), text);
}

static void assert_reported(bool accepted, Errors *errors, const char *cause) {
    assert_false(accepted);
    assert_contains(text_string(&errors->messages), cause);
    errors_free(errors);
}

static int64_t whole(const char *text) {
    Errors errors = {0};
    int64_t value = 0;
    if (!scalar_whole(scalar(text), "n", INT64_MIN, INT64_MAX, &value, &errors))
        fail_msg("%s", text_string(&errors.messages));
    return value;
}

static void assert_no_whole(const char *text, const char *cause) {
    Errors errors = {0};
    int64_t value = 7;
    assert_reported(scalar_whole(scalar(text), "n", 0, INT64_MAX, &value, &errors), &errors, cause);
    assert_int_equal(value, 7);
}

static void a_million_has_many_spellings(void **state) {
    (void)state;
    static const char *const spellings[] = {
        "1000000",   "1e6",       "1E+6",      "1M",           "1 M",       "1000k",
        "1_000_000", "1,000,000", "1.000.000", "1 000 000",    "1'000'000", "1\u00a0000\u202f000",
        "1000000.0", "+1000000",  "0.1e7",     "1,000,000.00", "1.000e6",   " 1000000 "};
    for (int i = 0; i < COUNT_OF(spellings); i++) assert_int_equal(whole(spellings[i]), 1000000);
    assert_int_equal(whole("2,5M"), 2500000);
    assert_int_equal(whole("\u221212"), -12);
    assert_int_equal(whole("9007199254740993"), INT64_C(9007199254740993));
}

static void one_mark_before_three_digits_is_ambiguous(void **state) {
    (void)state;
    assert_no_whole("1.000", "may mark thousands or decimals; write 1000 or 1");
    assert_no_whole("1,000", "ambiguous");
    assert_no_whole("12.345", "write 12345 or 12.345");
    assert_no_whole("1,500k", "ambiguous");
}

static void what_is_no_whole_number_is_refused(void **state) {
    (void)state;
    static const char *const wrong[] = {"12abc", "1.5",  "1,00,000", "1 2",  "0x10", "1e",
                                        "--1",   "5%",   "nan",      "1__0", "1,",   ".",
                                        "",      "1e-1", "1kk",      "1:30"};
    for (int i = 0; i < COUNT_OF(wrong); i++) assert_no_whole(wrong[i], "must be a whole number");
    assert_no_whole("-1", "out of range");
    assert_no_whole("1e999999999999", "out of range");
    assert_no_whole("9223372036854775808", "out of range");
}

static void rates_are_percentages_or_fractions(void **state) {
    (void)state;
    static const char *const spellings[] = {"45%", "45 %",  "0.45",        "0,45",
                                            ".45", "0.450", "45,0\u00a0%", "4.5e-1"};
    Errors errors = {0};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        double rate = 0;
        assert_true(scalar_rate(scalar(spellings[i]), "r", &rate, &errors));
        assert_true(rate == 0.45);
    }
    double rate;
    assert_reported(scalar_rate(scalar("45"), "r", &rate, &errors), &errors, "write 45% or 0.45");
    assert_reported(scalar_rate(scalar("101%"), "r", &rate, &errors), &errors, "0% to 100%");
    assert_reported(scalar_real(scalar("45%"), "r", &rate, &errors), &errors, "plain number");
    assert_reported(scalar_real(scalar("1.500"), "r", &rate, &errors), &errors, "ambiguous");
    assert_true(scalar_real(scalar("4.125"), "r", &rate, &errors) && rate == 4.125);
}

static void hundredths_are_exact_and_percents_need_their_sign(void **state) {
    (void)state;
    Errors errors = {0};
    int value = 0;
    assert_true(scalar_hundredths(scalar("8,5"), "x", 0, 9999, &value, &errors) && value == 850);
    assert_true(scalar_percent(scalar("0.29 %"), "x", 0, 9999, &value, &errors) && value == 29);
    assert_reported(scalar_percent(scalar("0.04"), "x", 0, 9999, &value, &errors), &errors,
                    "needs its %");
    assert_reported(scalar_percent(scalar("0.125%"), "x", 0, 9999, &value, &errors), &errors,
                    "two decimals");
    assert_reported(scalar_percent(scalar("51%"), "x", 0, 5050, &value, &errors), &errors,
                    "0% to 50.5%");
}

static void flags_are_read_in_both_languages(void **state) {
    (void)state;
    static const char *const spellings[] = {"No",  "YES", "false", "Sí",
                                            "off", "si",  "FALSO", "True"};
    Errors errors = {0};
    bool flag = false;
    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_true(scalar_flag(scalar(spellings[i]), "f", &flag, &errors) && flag == i % 2);
    assert_reported(scalar_flag(scalar("-1"), "f", &flag, &errors), &errors, "yes or no");
    assert_reported(scalar_flag(tree_null(test_arena()), "f", &flag, &errors), &errors, "no value");
}

static void written_numbers_read_back(void **state) {
    (void)state;
    RngKey key = rng_seed_key(1);
    Rng rng = rng_of(&key);
    Errors errors = {0};
    for (int i = 0; i < 5000; i++) {
        int written = rng_below(&rng, 2000000) - 1000000, read = 0;
        const Tree *text = scalar(number_format(written, 2, "", test_arena()));
        assert_true(scalar_hundredths(text, "x", INT32_MIN, INT32_MAX, &read, &errors));
        assert_int_equal(read, written);
        double real = written / (i % 2 ? 1000.0 : 7e9), read_real = 0;
        assert_true(
            scalar_real(scalar(number_format_real(real, test_arena())), "x", &read_real, &errors));
        assert_true(read_real == real);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_has_many_spellings),
        cmocka_unit_test(one_mark_before_three_digits_is_ambiguous),
        cmocka_unit_test(what_is_no_whole_number_is_refused),
        cmocka_unit_test(rates_are_percentages_or_fractions),
        cmocka_unit_test(hundredths_are_exact_and_percents_need_their_sign),
        cmocka_unit_test(flags_are_read_in_both_languages),
        cmocka_unit_test(written_numbers_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
