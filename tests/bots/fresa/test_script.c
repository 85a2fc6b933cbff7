/* The ladders of skill and of numbers, and finding the way on levels that nobody has seen. */
#include <string.h>

#include "tests/games/fresa/fresa_support.h"

static double clear_rate(const char *bot, int fresas) {
    return test_outcome_rate(
        test_play(test_experiment("{game: fresa, games: 1500, setup: {fresas: %d}, bots: %s}",
                                  fresas, bot))[0],
        "clear");
}

/* Each margin is over three standard errors. */
static void skill_raises_the_clear_rate(void **state) {
    (void)state;
    double novice = clear_rate("novice", 4), standard = clear_rate("standard", 4);
    assert_true(standard > novice + 0.05);
    assert_true(clear_rate("expert", 4) > standard + 0.02);
}

static void more_fresas_lower_it(void **state) {
    (void)state;
    double four = clear_rate("standard", 4);
    assert_true(clear_rate("standard", 2) > four + 0.02);
    assert_true(clear_rate("standard", 8) < four - 0.05);
}

static double metric(const char *bot, const char *name) {
    return fresa_test_metric(
        test_play(test_experiment("{game: fresa, games: 800, bots: {default: %s}}", bot))[0], name);
}

static void each_parameter_does_its_part(void **state) {
    (void)state;
    double lost = metric("expert", "lives_lost");
    assert_true(metric("{level: expert, reaction: 20}", "lives_lost") > lost + 0.1);
    assert_true(metric("{level: expert, patience: 96}", "lives_lost") < lost - 0.1);
    assert_true(metric("{level: perfect, aim_error: 40, dodge: 0%}", "lives_lost") >
                metric("{level: perfect, aim_error: 40}", "lives_lost") + 0.1);
    /* A shot within 14 px of level hits: 14 in 56, less those that a Fresa outwalks. */
    assert_float_equal(metric("{level: perfect, aim_error: 56}", "shot_accuracy"), 0.25, 0.03);
}

static const char *random_level(Rng *rng) {
    static char cells[FRESA_ROWS][FRESA_COLUMNS + 1];
    LevelRow rows[FRESA_ROWS + 1] = {{0}};
    for (int row = 0; row < FRESA_ROWS; row++) {
        memset(cells[row], '.', FRESA_COLUMNS);
        rows[row] = (LevelRow){row + 1, cells[row]};
    }
    for (int count = 5 + rng_below(rng, 25); count > 0; count--) {
        int row = 1 + rng_below(rng, FRESA_ROWS - 1), column = rng_below(rng, FRESA_COLUMNS);
        int length = 1 + rng_below(rng, 5);
        memset(&cells[row][column], '=',
               (size_t)(column + length > FRESA_COLUMNS ? FRESA_COLUMNS - column : length));
    }
    return fresa_test_level(rows);
}

/* With one Fresa on each platform in turn: it is cleared if and only if there is said to be a
 * route. The shield outlasts the game, so no restart can help a bot that is going round in circles.
 */
static int clear_each_platform(const Experiment *experiment) {
    Plan plan = fresa_test_plan(experiment);
    FresaPlan *own = plan.data;
    int cleared = 0;
    own->dealt_platforms = 1;
    for (int platform = 0; platform < own->level.terrain.platform_count; platform++) {
        bool has_route = fresa_distance(&own->routes, FRESA_FLOOR, platform) != FRESA_NO_ROUTE;
        own->first_dealt_platform = platform;
        own->rules.time_limit = has_route ? 20000 : 100;
        Record record = fresa_test_game(experiment, &plan, (uint64_t)platform, NULL);
        assert_int_equal(record.cells[COLUMN_OUTCOME], has_route ? FRESA_CLEAR : FRESA_TIMEOUT);
        cleared += has_route;
    }
    return cleared;
}

static void it_reaches_every_platform_that_has_a_route(void **state) {
    (void)state;
    RngKey key = rng_seed_key(3);
    Rng rng = rng_of(&key);
    int cleared = 0;
    for (int i = 0; i < 300; i++) {
        int speed = 2 + rng_below(&rng, 19), jump = 9 + rng_below(&rng, i % 3 ? 11 : 32),
            gravity = 5 + rng_below(&rng, 10);
        int fall_max = i % 4 < 2 ? 12 : 40;
        cleared += clear_each_platform(test_experiment(
            "{game: fresa, setup: {fresas: 1, level: %s}, bots: {default: {level: "
            "%s, dodge: 0%%}}, rules: {throw_chance: 0%%, "
            "shield: 99999, player_speed: %d.3, jump: %d, gravity: %d.%d, fall_max: %d}}",
            random_level(&rng), i % 2 ? "perfect" : "standard", speed - 1, jump, gravity / 10,
            gravity % 10, fall_max));
    }
    assert_true(cleared > 3000);
}

/* The nearer Fresa is on the floor, from which there is no way back up. */
static void it_leaves_a_one_way_drop_for_last(void **state) {
    (void)state;
    const char *level = fresa_test_level((LevelRow[]){{5, "P.................F."},
                                                      {6, "=====...====...====="},
                                                      {25, "...F................"},
                                                      {0}});
    const Experiment *experiment = test_experiment("{game: fresa, games: 50, setup: {level: %s}, "
                                                   "bots: {default: {level: perfect, dodge: 0%%}}, "
                                                   "rules: {throw_chance: 0%%, shield: 9999}}",
                                                   level);
    assert_float_equal(test_outcome_rate(test_play(experiment)[0], "clear"), 1, 0);
}

/* F-BOT-1 does not foresee its own jumps, so the lives that `perfect` loses to bodies are the price
 * of leaping without looking. */
static void looking_before_it_leaps_ends_most_hits_by_bodies(void **state) {
    (void)state;
    Totals **totals =
        test_play(test_experiment("{game: fresa, games: 500, bots: perfect, variants: "
                                  "{careful: {bots: {default: {level: perfect, patience: 96}}}}}"));
    assert_true(10 * fresa_test_metric(totals[1], "lost_to_body") <
                fresa_test_metric(totals[0], "lost_to_body"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skill_raises_the_clear_rate),
        cmocka_unit_test(more_fresas_lower_it),
        cmocka_unit_test(each_parameter_does_its_part),
        cmocka_unit_test(it_reaches_every_platform_that_has_a_route),
        cmocka_unit_test(looking_before_it_leaps_ends_most_hits_by_bodies),
        cmocka_unit_test(it_leaves_a_one_way_drop_for_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
