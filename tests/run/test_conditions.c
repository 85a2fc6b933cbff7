#include "run/conditions.h"
#include "tests/support/harness.h"

static const Name outcomes[] = {{"town", "Town", "Pueblo"}, {"serial_killer"}, {"draw"}};
static const Name roles[] = {{"sheriff"}, {"jester", "Jester", "Bufón"}};
static const Name causes[] = {{"none"}, {"lynch"}};

static const Column columns[] = {{"outcome", TABLE_OF(outcomes)},
                                 {"length", .max = 100},
                                 {"clear_time", .min = ABSENT, .max = 100},
                                 {"ducats", .min = -50, .max = 50}};
static const Column seat_columns[] = {{"role", TABLE_OF(roles)},
                                      {"won", .max = 1},
                                      {"cause", TABLE_OF(causes)},
                                      {"length", .max = 9}};

static const Layout layout = {.roles = TABLE_OF(roles),
                              .seat_count = 2,
                              .columns = columns,
                              .column_count = COUNT_OF(columns),
                              .seat_columns = seat_columns,
                              .seat_column_count = COUNT_OF(seat_columns)};

/* The Town won in 5 days, with no clear time and a debt of 1. The Sheriff won and lived; the Jester
 * lost and was lynched. */
static const int32_t row[] = {0,
                              5,
                              ABSENT,
                              -1,
                              /* role */ 0,
                              1,
                              /* won */ 1,
                              0,
                              /* cause */ 0,
                              1,
                              /* length */ 7,
                              2};

static bool read_both(Conditions *conditions, const char *first, const char *second,
                      Errors *errors) {
    static const Name others[] = {{"witch"}};
    Tree *wheres = tree_list(test_arena());
    tree_append(test_arena(), wheres, tree_plain(test_arena(), first));
    tree_append(test_arena(), wheres, tree_plain(test_arena(), second));
    *conditions = (Conditions){&layout, TABLE_OF(others)};
    return conditions_read(conditions, wheres, NULL, test_arena(), errors);
}

static bool both_hold_in(const int32_t *cells, const char *first, const char *second) {
    Errors errors = {0};
    Conditions conditions;
    assert_true(read_both(&conditions, first, second, &errors));
    return conditions_hold(&conditions, cells);
}

static bool both_hold(const char *first, const char *second) {
    return both_hold_in(row, first, second);
}

static bool holds(const char *text) {
    return both_hold(text, text);
}

static void refused(const char *text, const char *part) {
    Errors errors = {0};
    Conditions conditions;
    assert_false(read_both(&conditions, text, text, &errors));
    assert_contains(text_string(&errors.messages), part);
    errors_free(&errors);
}

static void numbers_compare_every_way(void **state) {
    (void)state;
    assert_true(holds("length=5") && holds("length == 5") && holds(" length != 4 "));
    assert_true(holds("length<6") && holds("length<=5") && holds("length>4.5") &&
                holds("length>=5"));
    assert_false(holds("length<5") || holds("length>5") || holds("length!=5") || holds("length=6"));
    assert_false(holds("length<=4") || holds("length>=6"));
}

static void names_match_as_people_type_them(void **state) {
    (void)state;
    assert_true(holds("Outcome=PUEBLO") && holds("outcome!='Serial Killer'") &&
                holds("role=bufon"));
    assert_false(holds("outcome=draw"));
}

static void what_was_never_measured_has_no_size(void **state) {
    (void)state;
    assert_true(holds("clear_time=null") && holds("clear_time!=3") && holds("length!=null"));
    assert_false(holds("clear_time<10") || holds("clear_time<=0") || holds("clear_time!=none"));
    assert_true(holds("clear_time=-1") && holds("clear_time<0") && !holds("clear_time!=-1"));
    assert_true(holds("ducats=-1") && holds("ducats<0"));
    assert_false(holds("ducats=null"));
}

static void one_seat_meets_all_seat_conditions(void **state) {
    (void)state;
    assert_true(both_hold("role=sheriff", "won=yes") && both_hold("role=jester", "won=0"));
    assert_true(both_hold("role=sheriff", "cause=none") && both_hold("role=jester", "length=5"));
    assert_false(both_hold("role=jester", "won=1") || both_hold("role=jester", "cause=none"));
}

static void a_prefix_picks_the_kind_of_column(void **state) {
    (void)state;
    assert_true(holds("seats.length=7") && holds("games.length=5") && holds("seats/won=true"));
    assert_false(holds("length=7") || holds("seats.length=5"));
}

static void roles_are_counted(void **state) {
    (void)state;
    assert_true(holds("count.sheriff=1") && holds("Count.Bufón >= 1") && holds("count.witch=0"));
    assert_false(holds("count.sheriff>1") || holds("count.witch>0") || holds("role=witch"));
}

static void conditions_on_one_role_bind_to_one_seat(void **state) {
    (void)state;
    /* Two Sheriffs: one won and lived, and the other lost and was lynched. */
    static const int32_t twins[] = {0, 5, ABSENT, -1, 0, 0, 1, 0, 0, 1, 7, 2};
    assert_true(both_hold("sheriff.won=yes", "jester.won=no") &&
                both_hold("jester.length=2", "length=5"));
    assert_false(holds("jester.won=yes") || holds("witch.won=no") || holds("witch.won!=no"));
    assert_true(both_hold_in(twins, "sheriff.won=no", "sheriff.cause=lynch"));
    assert_true(both_hold_in(twins, "sheriff.won=yes", "cause=lynch"));
    assert_true(both_hold_in(twins, "count.sheriff=2", "count.jester=0"));
    assert_false(both_hold_in(twins, "sheriff.won=yes", "sheriff.cause=lynch"));
}

static void mistakes_are_named(void **state) {
    (void)state;
    refused("outcom=draw", "outcome");
    refused("count.sherif=1", "sheriff");
    refused("sheriff.wan=1", "won");
    refused("outcome=drew", "draw");
    refused("outcome>draw", "= or !=");
    refused("length<null", "= or !=");
    refused("length=long", "long");
    const char *const shapeless[] = {
        "", "length", "=5", "length=", "length!5", "3<length<9", "length=>3"};
    for (int i = 0; i < COUNT_OF(shapeless); i++) refused(shapeless[i], "is not one condition");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_compare_every_way),
        cmocka_unit_test(names_match_as_people_type_them),
        cmocka_unit_test(what_was_never_measured_has_no_size),
        cmocka_unit_test(one_seat_meets_all_seat_conditions),
        cmocka_unit_test(a_prefix_picks_the_kind_of_column),
        cmocka_unit_test(roles_are_counted),
        cmocka_unit_test(conditions_on_one_role_bind_to_one_seat),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
