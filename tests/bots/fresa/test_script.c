/* The ladders of skill and of numbers, each parameter, and what the script is said to do. */
#include "games/fresa/rules/rule_ids.h"
#include "tests/games/fresa/fresa_support.h"

static const Totals *play(const char *bot, const char *setup, const char *rules) {
    return test_play(
        test_experiment("{game: fresa, games: 600, bots: {default: %s}, setup: {%s}, rules: {%s}}",
                        bot, setup, rules))[0];
}

static double metric(const char *bot, const char *setup, const char *name) {
    return fresa_test_metric(play(bot, setup, ""), name);
}

static const char *room(const LevelRow *rows) {
    return arena_format(test_arena(), "level: %s", fresa_test_level(rows));
}

/* Each margin is over three standard errors. */
static void skill_raises_the_clear_rate(void **state) {
    (void)state;
    static const char *const ladder[] = {"random", "novice", "standard", "expert", "perfect"};
    static const char *const setups[] = {"lives: 1", "lives: 1, level: warren"};
    for (int i = 0; i < COUNT_OF(setups); i++) {
        double below = -1;
        for (int rung = 0; rung < COUNT_OF(ladder); rung++) {
            double rate = test_outcome_rate(play(ladder[rung], setups[i], ""), "clear");
            assert_true(rate > below + 0.03);
            below = rate;
        }
    }
}

static void more_fresas_cost_more_lives(void **state) {
    (void)state;
    assert_true(metric("standard", "fresas: 12", "lives_lost") >
                metric("standard", "fresas: 2", "lives_lost") + 0.15);
}

static void each_parameter_does_its_part(void **state) {
    (void)state;
    double lost = metric("standard", "", "lives_lost"), length = metric("standard", "", "length");
    assert_true(metric("{level: standard, reaction: 30}", "", "lives_lost") > lost + 0.15);
    assert_true(metric("{level: standard, dodge: 0%}", "", "lives_lost") > lost + 0.15);
    assert_true(metric("{level: standard, patience: 96}", "", "lives_lost") < lost + 0.1);
    assert_true(metric("{level: standard, patience: 96}", "", "length") != length);
    assert_true(metric("{level: standard, margin: 40}", "", "length") > length + 10);
    assert_true(play("{level: standard, nerve: 0}", "", "")->fired[F_BOT_1_RISK] > 100);
    /* A shot within 14 px of level hits: 14 in 56, less a little for those from the air. */
    assert_float_equal(metric("{level: perfect, aim_error: 56}", "", "shot_accuracy"), 0.25, 0.03);
}

/* With no ball, all that moves is foreseeable, so seeing it two seconds late costs nothing. */
static void it_leads_what_it_sees_late(void **state) {
    (void)state;
    const Totals *totals = play("{level: perfect, reaction: 63}", "fresas: 1", "throw_chance: 0%");
    assert_float_equal(test_outcome_rate(totals, "clear"), 1, 0);
    assert_float_equal(fresa_test_metric(totals, "lives_lost"), 0, 0);
}

/* A long wind-up shows the throw coming, even to a player who would see the ball too late. */
static void it_reads_a_wind_up(void **state) {
    (void)state;
    const char *bot = "{level: novice, dodge: 100%}";
    double sudden = fresa_test_metric(play(bot, "fresas: 1", "peace: 0, cooldown: 0, windup: 1"),
                                      "lost_to_aimed_throw");
    double slow = fresa_test_metric(play(bot, "fresas: 1", "peace: 0, cooldown: 0, windup: 20"),
                                    "lost_to_aimed_throw");
    assert_true(sudden > 0.2 && slow < sudden / 3);
}

/* There is no room to land beside it; and on the higher ledge, 100 px up, no landing at all. */
static void it_shoots_a_fresa_on_a_ledge_from_the_air(void **state) {
    (void)state;
    for (int row = 20; row <= 21; row++) {
        const Totals *totals = play("perfect",
                                    room((LevelRow[]){{row, "....F..............."},
                                                      {row + 1, "....=..............."},
                                                      {25, ".................P.."},
                                                      {0}}),
                                    "");
        assert_float_equal(test_outcome_rate(totals, "clear"), 1, 0);
        assert_true(fresa_test_metric(totals, "lost_to_body") < 0.01);
        assert_int_equal(totals->fired[F_BOT_1_AIR_SHOT], 600);
    }
}

/* Its one shot freezes the nearer, on its right. The other is on its left, so only a kick from the
 * far side kills both. */
static void it_kicks_a_frozen_fresa_towards_the_others(void **state) {
    (void)state;
    const Totals *totals = play("perfect", room((LevelRow[]){{25, "......F..P.F........"}, {0}}),
                                "throw_chance: 0%, walk: 0.01, reload: 9999");
    assert_int_equal(totals->fired[F_BOT_1_LINE_UP], 600);
    assert_float_equal(fresa_test_metric(totals, "kills_per_kick"), 2, 0);
}

/* The nearer Fresa is on the floor, from which there is no way back up. */
static void it_leaves_a_one_way_drop_for_last(void **state) {
    (void)state;
    const char *setup = room((LevelRow[]){{5, "P.................F."},
                                          {6, "=====...====...====="},
                                          {25, "...F................"},
                                          {0}});
    assert_float_equal(test_outcome_rate(play("perfect", setup, "throw_chance: 0%"), "clear"), 1,
                       0);
}

/* Having cleared one pit, it stands for the last Fresa's throw, which puts it back on the wall. */
static void it_gives_up_a_life_to_get_out_of_a_pit(void **state) {
    (void)state;
    const Totals *totals =
        play("perfect",
             "level: ['......P......', '......X......', '......X......', '......X......', "
             "'......X......', '......X......', '......X......', '......X......', 'F.....X.....F']",
             "");
    assert_float_equal(test_outcome_rate(totals, "clear"), 1, 0);
    assert_float_equal(fresa_test_metric(totals, "lives_lost"), 1, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skill_raises_the_clear_rate),
        cmocka_unit_test(more_fresas_cost_more_lives),
        cmocka_unit_test(each_parameter_does_its_part),
        cmocka_unit_test(it_leads_what_it_sees_late),
        cmocka_unit_test(it_reads_a_wind_up),
        cmocka_unit_test(it_shoots_a_fresa_on_a_ledge_from_the_air),
        cmocka_unit_test(it_kicks_a_frozen_fresa_towards_the_others),
        cmocka_unit_test(it_leaves_a_one_way_drop_for_last),
        cmocka_unit_test(it_gives_up_a_life_to_get_out_of_a_pit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
