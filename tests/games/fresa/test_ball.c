/* The ball at every speed. */
#include "games/fresa/game.h"
#include "tests/games/fresa/fresa_support.h"

#define AT_ONCE "peace: 0, cooldown: 0, throw_chance: 100%, windup: 1, ball_life: 999, wait: 999"

static const Option *ball_speed(void) {
    const Option *option = fresa_schema.options.items;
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

    for (int speed = ball_speed()->min; speed <= ball_speed()->max; speed++) {
        own->rules.ball_speed = speed;
        own->manned[0] = 1 + speed % 6;
        Record record = fresa_test_game(duel, &plan, (uint64_t)speed, NULL);
        assert_int_equal(record.cells[FRESA_AIMED_THROWS], 1);
        assert_int_equal(record.cells[FRESA_LOST_TO + FRESA_BY_THROW], 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pass_tunnels_at_any_speed),
        cmocka_unit_test(no_throw_tunnels_through_the_player_at_any_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
