#include "input/names.h"
#include "tests/support/harness.h"

static const Name role_items[] = {
    {"serial_killer", "Serial Killer", "Asesino en Serie", "sk|slasher"},
    {"jester", "Jester", "Bufón"},
    {"sheriff"}};
static const Names roles = TABLE_OF(role_items);

static const char *complaint_about(Names names, const char *text) {
    Errors errors = {0};
    assert_int_equal(names_find(names, text, "role", (Place){"f", 2, 3}, &errors), -1);
    const char *message = arena_format(test_arena(), "%s", text_string(&errors.messages));
    errors_free(&errors);
    return message;
}

static void case_accents_and_gaps_do_not_matter(void **state) {
    (void)state;
    static const char *const killers[] = {
        "Serial-Killer", "SERIALKILLER",       "asesino_en_serie",  "SK",
        "Slasher",       "serial\u00a0killer", "serial\u2013killer"};
    for (int i = 0; i < COUNT_OF(killers); i++) assert_int_equal(names_match(roles, killers[i]), 0);
    assert_int_equal(names_match(roles, "BUFÓN"), 1);
    assert_int_equal(names_match(roles, "bufo\u0301n"), 1);
    assert_int_equal(names_match(roles, "s"), -1);
    assert_int_equal(names_match(roles, ""), -1);
    assert_string_equal(name_fold("Ejército 1-Straße", test_arena()), "ejercito1strasse");
    assert_false(name_same("-1", "1"));
}

static void an_exact_match_wins_and_a_tie_is_refused(void **state) {
    (void)state;
    static const Name players[] = {{"Ana"}, {"ána"}};
    const Names names = TABLE_OF(players);
    assert_int_equal(names_match(names, "ána"), 1);
    assert_contains(complaint_about(names, "ANA"), "write 'Ana' or 'ána' exactly");
}

static void the_nearest_name_is_offered(void **state) {
    (void)state;
    assert_string_equal(complaint_about(roles, "sherif"),
                        "f:2:3: unknown role 'sherif'; did you mean 'sheriff'?\n");
    assert_contains(complaint_about(roles, "bufno"), "did you mean 'jester'?");
    assert_contains(complaint_about(roles, "serial"), "did you mean 'serial_killer'?");
    assert_contains(complaint_about(roles, "xyzzy"), "valid: serial_killer, jester, sheriff");
}

static void two_spellings_of_one_key_are_a_duplicate(void **state) {
    (void)state;
    Errors errors = {0};
    const Tree *found[3];
    assert_false(names_read_keys(roles, test_tree("Jester: 1\nbufon: 2\nsherif: 3"), "roles", found,
                                 &errors));
    assert_contains(text_string(&errors.messages), ":2:1: duplicate key 'bufon'");
    assert_contains(text_string(&errors.messages), ":3:1: unknown key 'sherif' in roles");
    assert_string_equal(found[1]->text, "1");
    assert_null(found[0]);
    errors_free(&errors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_accents_and_gaps_do_not_matter),
        cmocka_unit_test(an_exact_match_wins_and_a_tie_is_refused),
        cmocka_unit_test(the_nearest_name_is_offered),
        cmocka_unit_test(two_spellings_of_one_key_are_a_duplicate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
