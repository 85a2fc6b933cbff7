/* The ball at every speed, and the drill against what its rules imply. */
#include <math.h>

#include "tests/games/fresa/fresa_support.h"

#define AT_ONCE "peace: 0, cooldown: 0, throw_chance: 100%, windup: 1, ball_life: 999, wait: 999"

static const Option *ball_speed(void) {
    const Option *option = fresa_options;
    while (option->offset != offsetof(FresaRules, ball_speed)) option++;
    return option;
}

static void no_pass_tunnels_at_any_speed(void **state) {
    (void)state;
    const Experiment *drill =
        test_experiment("{game: fresa, setup: {player: none, fresas: 6}, rules: {%s}}", AT_ONCE);
    Plan plan = fresa_test_plan(drill);
    FresaRules *rules = &((FresaPlan *)plan.data)->rules;
    for (int speed = ball_speed()->min; speed <= ball_speed()->max; speed++) {
        rules->ball_speed = speed;
        rules->time_limit = 3 + 50000 / speed; /* no two places on classic are 500 px apart */
        Record record = fresa_test_game(drill, &plan, (uint64_t)speed, NULL);
        assert_true(record.cells[FRESA_PASSES_CAUGHT] >= 1);
        assert_int_equal(record.cells[FRESA_PASSES_CAUGHT], record.cells[FRESA_PASSES_ENDED]);
    }
}

static void no_throw_tunnels_through_the_player_at_any_speed(void **state) {
    (void)state;
    const Experiment *duel = test_experiment(
        "{game: fresa, setup: {fresas: 1, lives: 1}, bots: idle, rules: {%s}}", AT_ONCE);
    Plan plan = fresa_test_plan(duel);
    FresaPlan *own = plan.data;
    own->dealt_platforms = 1;
    for (int speed = ball_speed()->min; speed <= ball_speed()->max; speed++) {
        own->rules.ball_speed = speed;
        own->first_dealt_platform = 1 + speed % 6;
        Record record = fresa_test_game(duel, &plan, (uint64_t)speed, NULL);
        assert_int_equal(record.cells[FRESA_AIMED_THROWS], 1);
        assert_int_equal(record.cells[FRESA_LOST_TO + FRESA_BY_THROW], 1);
    }
}

/* From one catch to the next: the cooldown, the tries that fail, the wind-up, and the flight's
 * moves but the first, which is in the tick of release. */
static double passes_per_minute(int cooldown, double chance, int windup, double moves) {
    return 1920 / (cooldown + (1 / chance - 1) + windup + (moves - 1));
}

/* Two Fresas on one-cell platforms, one 160 px above the other: the ball has 145 px to cover. */
static void the_drill_passes_at_the_derived_rate(void **state) {
    (void)state;
    const char *level = fresa_test_level((LevelRow[]){{9, ".........B.........."},
                                                      {10, ".........=.........."},
                                                      {17, ".........F.........."},
                                                      {18, ".........=.........."},
                                                      {0}});
    Totals **totals = test_play(test_experiment(
        "{game: fresa, games: 4, setup: {player: none, level: %s}, rules: {time_limit: 1000000}, "
        "variants: "
        "{brisk: {rules: {cooldown: 20, throw_chance: 25%%, windup: 3, ball_speed: 20}}}}",
        level));
    assert_float_equal(fresa_test_metric(totals[0], "passes_per_minute"),
                       passes_per_minute(48, 0.04, 8, 18), 0.08);
    assert_float_equal(fresa_test_metric(totals[1], "passes_per_minute"),
                       passes_per_minute(20, 0.25, 3, 8), 0.08);
    assert_float_equal(fresa_test_metric(totals[0], "share_caught"), 1, 0);
    assert_float_equal(fresa_test_metric(totals[0], "share_flying"), 17.0 / 97, 0.001);
    assert_float_equal(fresa_test_metric(totals[0], "share_held"), 80.0 / 97, 0.001);
    assert_float_equal(test_outcome_rate(totals[0], "timeout"), 1, 0);
}

static double moves_to_catch(double across, double down) {
    double distance = hypot(across, down);
    double gap = fmax(across > 13 ? 1 - 13 / across : 0, down > 15 ? 1 - 15 / down : 0);
    return floor(gap * distance / 8.5) + 1;
}

/* Over every pair of classic's first four platforms, with each Fresa anywhere on its own. */
static double mean_moves_on_classic(void) {
    static const double left[] = {8, 268, 108, 8}, right[] = {132, 392, 292, 132},
                        y[] = {420, 420, 340, 260};
    enum { PLACES = 50 };
    double sum = 0;
    for (int a = 0; a < 4; a++)
        for (int b = 0; b < a; b++)
            for (int i = 0; i < PLACES; i++)
                for (int j = 0; j < PLACES; j++) {
                    double from = left[a] + (right[a] - left[a]) * (i + 0.5) / PLACES;
                    double to = left[b] + (right[b] - left[b]) * (j + 0.5) / PLACES;
                    sum += moves_to_catch(fabs(to - from), fabs(y[a] - y[b]));
                }
    return sum / (6 * PLACES * PLACES);
}

static void so_does_the_drill_on_classic(void **state) {
    (void)state;
    Totals **totals = test_play(test_experiment(
        "{game: fresa, games: 4, setup: {player: none}, rules: {time_limit: 1000000}}"));
    assert_float_equal(fresa_test_metric(totals[0], "passes_per_minute"),
                       passes_per_minute(48, 0.04, 8, mean_moves_on_classic()), 0.09);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pass_tunnels_at_any_speed),
        cmocka_unit_test(no_throw_tunnels_through_the_player_at_any_speed),
        cmocka_unit_test(the_drill_passes_at_the_derived_rate),
        cmocka_unit_test(so_does_the_drill_on_classic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
