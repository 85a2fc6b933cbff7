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
    assert_int_equal(tallies[24 * 20 + 5], 2);
    assert_int_equal(tallies[25 * 20 + FRESA_BY_THROW], 2);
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

/* The player shoots in tick 1, and takes six steps to be well in range. The shot arrives in tick 9.
 * From tick 10 it walks the other 58.2 px, in 14 steps, and kicks in tick 23. Losing 3% a tick from
 * 8 px, the slider needs 39 moves for the 182 px to the wall. */
static void a_won_duel_is_counted(void **state) {
    (void)state;
    const Experiment *experiment = target_practice("perfect");
    Record record = fresa_test_game(experiment, &experiment->variants[0].plan, 0, NULL);
    assert_int_equal(record.cells[FRESA_CLEAR_TIME], 61);
    assert_int_equal(record.cells[FRESA_NO_HIT], 1);
    assert_int_equal(record.cells[FRESA_SHOTS], 1);
    assert_int_equal(record.cells[FRESA_KICKS], 1);
    assert_int_equal(record.cells[FRESA_KILLS], 1);
    assert_int_equal(record.cells[FRESA_LONGEST_STALL], 61 - 9);
    assert_int_equal(record.cells[FRESA_COLUMN_COUNT + SEAT_WON], 1);
    assert_int_equal(totals_bins(test_play(experiment)[0], 1)[61], 1);
}

static double hits(const char *verdict, const char *level, const char *rules, int reaction) {
    return fresa_test_metric(
        test_play(test_experiment("{game: fresa, games: 1, setup: {level: %s, lives: 1}, bots: "
                                  "{default: {level: idle, reaction: %d}}, "
                                  "rules: {peace: 0, %s}}",
                                  level, reaction, rules))[0],
        verdict);
}

/* Wound up in tick 48 and released in 56, the ball is level with an idle player and would hit in
 * tick 66. By then a jump must have risen 15 px, which takes two moves. So the last way out starts
 * in tick 65, and a player who sees the wind-up 16 ticks late has just that one. A ball that hits
 * in the tick of its release leaves none. */
static void a_hit_is_judged_by_the_last_way_out(void **state) {
    (void)state;
    const char *open = fresa_test_level((LevelRow[]){{25, ".....P....B........."}, {0}});
    assert_float_equal(hits("avoidable_hits", open, "walk: 0.01, throw_chance: 100%", 16), 1, 0);
    assert_float_equal(hits("too_fast_hits", open, "walk: 0.01, throw_chance: 100%", 17), 1, 0);
    assert_float_equal(
        hits("unavoidable_hits", open, "walk: 0.01, throw_chance: 100%, ball_speed: 400", 0), 1, 0);
}

/* In a tunnel that is closed behind it, the player can shoot a Fresa but not get past a ball. */
static void a_tunnel_leaves_no_way_out_but_a_shot(void **state) {
    (void)state;
    const char *tunnel = fresa_test_level(
        (LevelRow[]){{24, "XXXXXXXXXXXXXXXXXXXX"}, {25, "P.........B........."}, {0}});
    assert_float_equal(hits("unavoidable_hits", tunnel, "walk: 0.01, throw_chance: 100%", 0), 1, 0);
    assert_float_equal(hits("avoidable_hits", tunnel, "throw_chance: 0%", 30), 1, 0);
}

/* Two Fresas on the floor pass through the player, and the one above never gets the ball. */
static void passes_and_their_hits_are_counted_by_lane(void **state) {
    (void)state;
    const char *level = fresa_test_level((LevelRow[]){{4, "F..................."},
                                                      {5, "=..................."},
                                                      {25, "..B..P..F..........."},
                                                      {0}});
    const Experiment *experiment =
        test_experiment("{game: fresa, games: 1, setup: {level: %s}, bots: idle, "
                        "rules: {walk: 0.01, throw_chance: 100%%, pass_to: nearest, shield: 10}}",
                        level);
    const FresaPlan *plan = experiment->variants[0].plan.data;
    const Totals *totals = test_play(experiment)[0];
    const uint64_t *lanes = totals->tallies + plan->tally_starts[FRESA_LANE_TALLY];
    const Axis *rows = &totals->layout->tallies[FRESA_LANE_TALLY].rows;
    assert_int_equal(rows->count, 3);
    assert_string_equal(rows->names[1].id, "r4c1-1 ↔ r25c1-20");
    assert_memory_equal(lanes, ((uint64_t[]){0, 0, 0, 0, 3, 3}), 6 * sizeof *lanes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_duel_is_counted),
        cmocka_unit_test(a_hit_is_unfair_only_within_the_reaction_time),
        cmocka_unit_test(a_won_duel_is_counted),
        cmocka_unit_test(a_hit_is_judged_by_the_last_way_out),
        cmocka_unit_test(a_tunnel_leaves_no_way_out_but_a_shot),
        cmocka_unit_test(passes_and_their_hits_are_counted_by_lane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
