/* What a replay says of a battle must explain its result. */
#include "analysis/cases/case.h"
#include "games/machiavelli/rules/rules.h"
#include "tests/support/harness.h"

enum { STRENGTH_FIELD = 4 };

typedef struct Listener {
    Sink sink;
    int counts[EVENT_KINDS];
    Event last[EVENT_KINDS];
} Listener;

static void hear(Sink *sink, const Event *event) {
    Listener *listener = (Listener *)sink;
    listener->counts[event->kind]++;
    listener->last[event->kind] = *event;
}

/* The army in Tuscany attacks the one in Modena, with support from Bologna. */
static void listen_to_attack(Listener *listener, const char *defender, const char *supporter) {
    Errors errors = {0};
    Case staged = {0};
    const Tree *whole = test_tree(
        "{game: machiavelli, units: {a: {power: florence, type: army, at: TOS},"
        " d: {power: %s, type: army, at: MOD}, s: {power: %s, type: army, at: BOL}},"
        " steps: [{orders: [{unit: a, order: Advance to MOD}, {unit: s, order: Support a}]}]}",
        defender, supporter);
    *listener = (Listener){.sink.event = hear};
    assert_true(case_read(&staged, whole, test_arena(), &errors));
    assert_true(case_play(&staged, &listener->sink, test_arena(), &errors));
}

static void a_support_adds_to_the_strength_told(void **state) {
    Listener heard;
    (void)state;
    listen_to_attack(&heard, "venice", "milan");
    assert_int_equal(heard.last[EVENT_ADVANCE].values[STRENGTH_FIELD], 2);
    assert_int_equal(heard.counts[EVENT_DISLODGED], 1);
}

static void the_defenders_own_support_is_left_out_of_it(void **state) {
    Listener heard;
    (void)state;
    listen_to_attack(&heard, "venice", "venice");
    assert_int_equal(heard.counts[EVENT_SUPPORT_AGAINST_OWN], 1);
    assert_int_equal(heard.last[EVENT_BOUNCE].values[STRENGTH_FIELD], 1);
}

static void a_powers_own_unit_is_given_as_the_cause(void **state) {
    Listener heard;
    (void)state;
    listen_to_attack(&heard, "florence", "milan");
    assert_int_equal(heard.last[EVENT_OWN_UNIT_IN_THE_WAY].rule, K_MOVE_1_OWN_UNIT);
    assert_int_equal(heard.counts[EVENT_BOUNCE], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_support_adds_to_the_strength_told),
        cmocka_unit_test(the_defenders_own_support_is_left_out_of_it),
        cmocka_unit_test(a_powers_own_unit_is_given_as_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
