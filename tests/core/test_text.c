#include "tests/support/harness.h"

static void blanks_are_filled_once(void **state) {
    (void)state;
    Text text = {0};
    const Blank blanks[] = {{"a", "{b}"}, {"b", "%s"}};
    phrase_fill(&text, (Phrase){"{a} and {b} {c}", "{b} y {a}"}, LANGUAGE_EN, blanks, 2);
    assert_string_equal(text_string(&text), "{b} and %s {c}");
    text_clear(&text);
    phrase_fill(&text, (Phrase){"{a} and {b}", "{b} y {a}"}, LANGUAGE_ES, blanks, 2);
    assert_string_equal(text_string(&text), "%s y {b}");
    text_free(&text);
}

static void shell_words_are_quoted_when_needed(void **state) {
    (void)state;
    Text text = {0};
    text_add_shell_word(&text, "rules.bullets=2");
    text_add_shell_word(&text, "it's $x");
    text_add_shell_word(&text, "");
    assert_string_equal(text_string(&text), " rules.bullets=2 'it'\\''s $x' ''");
    text_free(&text);
}

static void messages_give_the_place_and_hold_no_control_characters(void **state) {
    (void)state;
    Errors errors = {0};
    for (int i = 0; i < 2; i++)
        errors_at(&errors, (Place){"a.yaml", 3, 7}, "bad `%s`", "\033[2J\nñ");
    assert_string_equal(text_string(&errors.messages), "a.yaml:3:7: bad ` [2J ñ`\n");
    assert_int_equal(errors.count, 2);
    assert_false(errors.system);
    errors_free(&errors);
}

static void a_flood_of_messages_is_cut_short(void **state) {
    (void)state;
    Errors errors = {0};
    for (int line = 1; line <= 100000; line++) errors_at(&errors, (Place){"a", line}, "bad");
    assert_in_range(errors.messages.length, 1000, 20000);
    assert_contains(text_string(&errors.messages), "further messages are left out");
    errors_free(&errors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blanks_are_filled_once),
        cmocka_unit_test(shell_words_are_quoted_when_needed),
        cmocka_unit_test(messages_give_the_place_and_hold_no_control_characters),
        cmocka_unit_test(a_flood_of_messages_is_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
