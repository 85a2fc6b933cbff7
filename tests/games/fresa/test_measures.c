/* Columns and tallies, on games whose course the rules fix. */
#include "tests/games/fresa/fresa_support.h"

/* One Fresa all but stands at x 210 on the floor, and throws at an idle player at x 110. */
static const Experiment *target_practice(const char *bot) {
    const char *level = fresa_test_level((LevelRow[]){{25, ".....P....B........."}, {0}});
    return test_experiment(
        "{game: fresa, games: 1, setup: {level: %s, lives: 2}, bots: {default: %s}, "
        "rules: {walk: 0.01, throw_chance: 100%%, peace: 0, ball_life: 20, shield: 5}}",
        level, bot);
}

/* It winds up in tick 48, releases in 56 and covers 87 px in 11 moves: a hit in tick 66. The ball
 * expires in tick 75, so the second hit comes 75 ticks after the first. */
static void a_lost_duel_is_counted(void **state) {
    (void)state;
    const Experiment *experiment = target_practice("idle");
    Record record = fresa_test_game(experiment, &experiment->variants[0].plan, 0, NULL);
    assert_int_equal(record.cells[COLUMN_OUTCOME], FRESA_LOSS);
    assert_int_equal(record.cells[COLUMN_LENGTH], 141);
    assert_int_equal(record.cells[FRESA_CLEAR_TIME], ABSENT);
    assert_int_equal(record.cells[FRESA_NO_HIT], 0);
    assert_int_equal(record.cells[FRESA_LOST_TO + FRESA_BY_THROW], 2);
    assert_int_equal(record.cells[FRESA_PASSES], 0);
    assert_int_equal(record.cells[FRESA_DUEL_LENGTH], 141);
    assert_int_equal(record.cells[FRESA_DUEL_LIVES_LOST], 2);
    assert_int_equal(record.cells[FRESA_TICKS_OF + FRESA_BALL_FLYING], 19 + 11);
    assert_int_equal(record.cells[FRESA_TICKS_OF + FRESA_BALL_HELD], 141 - 30);
    const uint64_t *tallies = test_play(experiment)[0]->tallies;
    assert_int_equal(tallies[FRESA_TILE_TALLY + 24 * FRESA_COLUMNS + 5], 2);
    assert_int_equal(tallies[FRESA_CAUSE_TALLY + FRESA_BY_THROW], 2);
}

/* The hits land ten ticks after their releases. */
static void a_hit_is_unfair_only_within_the_reaction_time(void **state) {
    (void)state;
    assert_float_equal(
        fresa_test_metric(test_play(target_practice("{level: idle, reaction: 9}"))[0],
                          "unfair_hits"),
        0, 0);
    assert_float_equal(
        fresa_test_metric(test_play(target_practice("{level: idle, reaction: 10}"))[0],
                          "unfair_hits"),
        2, 0);
}

/* The shot covers 88 px by tick 9. From tick 10 the player walks 84 px, in 20 steps, and kicks in
 * tick 29. Losing 3% a tick from 8 px, the slider needs 39 moves for the 182 px to the wall. */
static void a_won_duel_is_counted(void **state) {
    (void)state;
    const Experiment *experiment = target_practice("perfect");
    Record record = fresa_test_game(experiment, &experiment->variants[0].plan, 0, NULL);
    assert_int_equal(record.cells[FRESA_CLEAR_TIME], 67);
    assert_int_equal(record.cells[FRESA_NO_HIT], 1);
    assert_int_equal(record.cells[FRESA_SHOTS], 1);
    assert_int_equal(record.cells[FRESA_KICKS], 1);
    assert_int_equal(record.cells[FRESA_KILLS], 1);
    assert_int_equal(record.cells[FRESA_LONGEST_STALL], 67 - 9);
    assert_int_equal(record.cells[FRESA_COLUMN_COUNT + SEAT_WON], 1);
    assert_int_equal(totals_bins(test_play(experiment)[0], 1)[67], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_duel_is_counted),
        cmocka_unit_test(a_hit_is_unfair_only_within_the_reaction_time),
        cmocka_unit_test(a_won_duel_is_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
