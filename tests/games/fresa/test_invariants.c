/* Each checker is handed a real tick that has been corrupted, and must catch it. */
#include "games/fresa/rules/state.h"
#include "tests/games/fresa/fresa_support.h"

typedef struct Sample {
    Sink sink;
    bool (*wanted)(const FresaStep *step);
    bool found;
    const Experiment *experiment;
    FresaStep step;
    FresaState after;
    FresaPosts posts;
} Sample;

static Sample sample;

static void keep_first(Sink *sink, const void *any_step, const RuleBits *fired) {
    (void)sink, (void)fired;
    const FresaStep *step = any_step;
    if (sample.found || !step->after->tick || !sample.wanted(step)) return;
    sample.found = true;
    sample.step = *step;
    sample.after = *step->after;
    sample.posts = *step->posts;
    sample.step.after = &sample.after;
    sample.step.posts = &sample.posts;
}

static bool holds(Violation *violation) {
    Rng shuffle = {1, 1};
    return sample.experiment->game->audit->check(&sample.experiment->variants[0].plan, &sample.step,
                                                 &shuffle, violation);
}

static FresaState *take_from(const Experiment *experiment, bool (*wanted)(const FresaStep *step)) {
    sample = (Sample){{.step = keep_first}, wanted, .experiment = experiment};
    fresa_test_game(sample.experiment, &sample.experiment->variants[0].plan, 0, &sample.sink);
    Violation violation;
    assert_true(sample.found);
    assert_true(holds(&violation));
    return &sample.after;
}

static FresaState *take(bool (*wanted)(const FresaStep *step)) {
    return take_from(test_experiment("{game: fresa, bots: idle, rules: {ball_speed: 80}}"), wanted);
}

static void assert_broken(const char *invariant, const char *detail) {
    Violation violation;
    assert_false(holds(&violation));
    assert_string_equal(violation.invariant, invariant);
    assert_contains(violation.detail, detail);
}

static bool all_walk(const FresaStep *step) {
    return step->after->tick == 64;
}

static bool first_tick(const FresaStep *step) {
    return step->after->tick == 1;
}

static bool begins_windup(const FresaStep *step) {
    return step->after->in[FRESA_WINDUP] && !step->before.in[FRESA_WINDUP];
}

static bool in_flight(const FresaStep *step) {
    return step->before.ball.flies && step->after->ball.flies && !step->change_count;
}

static void a_lost_doubled_or_buried_ball(void **unused) {
    (void)unused;
    take(all_walk)->ball.holder = FRESA_NOBODY;
    assert_broken("F-INV-1", "no ball");
    take(in_flight)->ball.holder = 0;
    assert_broken("F-INV-1", "two balls");
    FresaState *after = take(all_walk);
    after->mode[0] = FRESA_DEAD;
    sample.step.changes[sample.step.change_count++] = (FresaChange){0, FRESA_WALK, FRESA_DEAD};
    assert_broken("F-INV-1", "dead and holds");
}

static void a_forbidden_windup(void **unused) {
    (void)unused;
    FresaState *after = take(begins_windup);
    after->ball.holder = 1;
    assert_broken("F-INV-2", "no ball");
    after = take(begins_windup);
    after->cooldown_ends = after->tick + 1;
    assert_broken("F-INV-2", "cooldown");
    take(begins_windup)->target[0] = 0;
    assert_broken("F-INV-2", "itself");
    take(begins_windup)->target[0] = FRESA_PLAYER;
    assert_broken("F-INV-2", "at the player");
    take(begins_windup)->tick = 95;
    assert_broken("F-INV-2", "peace");
}

static void a_stray_fresa(void **unused) {
    (void)unused;
    take(all_walk)->x.of[0] = 14100;
    assert_broken("F-INV-3", "off its platform");
    take(all_walk)->x.of[1]++;
    assert_broken("F-INV-3", "one step");
    FresaState *after = take(in_flight);
    after->x.of[after->ball.target]++;
    assert_broken("F-INV-3", "should stand");
}

static void a_miscounted_release(void **unused) {
    (void)unused;
    take(in_flight)->releases++;
    assert_broken("F-INV-4", "releases");
}

static void a_wrong_transition_or_an_unrepeatable_tick(void **unused) {
    (void)unused;
    take(all_walk)->mode[2] = FRESA_FROZEN;
    assert_broken("F-INV-5", "no transition");
    take(all_walk)->mode[2] = FRESA_SLIDING;
    sample.step.changes[sample.step.change_count++] = (FresaChange){2, FRESA_WALK, FRESA_SLIDING};
    assert_broken("F-INV-5", "not listed");
    FresaState *after = take(in_flight);
    after->mode_ends[after->ball.target] = after->tick;
    assert_broken("F-INV-5", "timer");
    take(all_walk)->player.x++;
    assert_broken("F-INV-5", "again");
}

/* Makes the ball's move run straight through x, y and end well beyond. */
static void cross(FresaState *after, int x, int y) {
    after->ball.dx = 0;
    after->ball.dy = -8000;
    sample.step.before.ball.x = after->ball.x = x;
    sample.step.before.ball.y = y + 4000;
    after->ball.y = y - 4000;
}

static void a_tunnelling_or_stray_ball(void **unused) {
    (void)unused;
    FresaState *after = take(in_flight);
    cross(after, fresa_x(after, after->ball.target), sample.posts.y[after->ball.target]);
    assert_broken("F-INV-6", "let its pass");
    after = take(in_flight);
    cross(after, after->player.x, after->player.y - 1000);
    assert_broken("F-INV-6", "through the player");
    take(in_flight)->ball.x = 499;
    assert_broken("F-INV-6", "outside");
    take(in_flight)->ball.released -= 74;
    assert_broken("F-INV-6", "outlived");
}

static void a_wronged_player_or_a_wrong_end(void **unused) {
    (void)unused;
    take(all_walk)->player.y = 50001;
    assert_broken("F-INV-7", "outside");
    take(all_walk)->player.lives -= 2;
    assert_broken("F-INV-7", "lives");
    FresaState *after = take(all_walk);
    after->player.x = fresa_x(after, 0);
    after->player.y = 42000;
    assert_broken("F-INV-7", "no harm");
    take(all_walk)->outcome = FRESA_CLEAR;
    assert_broken("F-INV-7", "outcome");
}

static FresaState *take_among_blocks(bool (*wanted)(const FresaStep *step)) {
    const char *level = fresa_test_level(
        (LevelRow[]){{24, "..........X........."}, {25, "..P...B...X...F....."}, {0}});
    return take_from(
        test_experiment("{game: fresa, setup: {level: %s}, bots: idle, rules: {blocks_bounce: yes, "
                        "shot_speed: 60, ball_speed: 80, shield: 9999}}",
                        level),
        wanted);
}

static bool ball_flies_on(const FresaStep *step) {
    return in_flight(step) && step->after->player.shield_ends > step->after->tick;
}

/* The wall runs from x 200 to 220, and up to y 460. */
static void something_in_a_block_or_beyond_it(void **unused) {
    (void)unused;
    take_among_blocks(first_tick)->player.x = 24000;
    assert_broken("F-INV-8", "the player");
    FresaState *after = take_among_blocks(first_tick);
    after->shots[after->shot_count++] = (FresaShot){24000, 49000, 1000};
    assert_broken("F-INV-8", "a shot");
    after = take_among_blocks(ball_flies_on);
    after->ball.x = 25000;
    after->ball.dx = sample.step.before.ball.dx = 8000;
    after->ball.dy = sample.step.before.ball.dy = 0;
    after->ball.y = sample.step.before.ball.y = 47000;
    sample.step.before.ball.x = 17000;
    assert_broken("F-INV-8", "the ball");
    after = take_among_blocks(ball_flies_on);
    after->x.of[1] = sample.step.before.x.of[1] = 22500;
    assert_broken("F-INV-8", "Fresa 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_doubled_or_buried_ball),
        cmocka_unit_test(a_forbidden_windup),
        cmocka_unit_test(a_stray_fresa),
        cmocka_unit_test(a_miscounted_release),
        cmocka_unit_test(a_wrong_transition_or_an_unrepeatable_tick),
        cmocka_unit_test(a_tunnelling_or_stray_ball),
        cmocka_unit_test(a_wronged_player_or_a_wrong_end),
        cmocka_unit_test(something_in_a_block_or_beyond_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
