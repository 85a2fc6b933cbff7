/* The drill against what its rules imply. */
#include <math.h>

#include "tests/games/fresa/fresa_support.h"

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

/* The ball must come within 13 px across and 15 down, at speeds rounded toward zero. */
static int moves_to_catch(double across, double down) {
    double hundredths = 850 / hypot(across, down);
    double to_cross = across > 13 ? 100 * (across - 13) / floor(across * hundredths) : 0;
    double to_descend = down > 15 ? 100 * (down - 15) / floor(down * hundredths) : 0;
    return (int)fmax(to_cross, to_descend) + 1;
}

/* A patrol as a round trip of `2 * stops` ticks, the first half of them to the right. */
typedef struct Patrol {
    double left, y;
    int stops, phase;
} Patrol;

static bool goes_right(const Patrol *patrol) {
    return patrol->phase < patrol->stops;
}

static int turned(const Patrol *patrol) {
    return 2 * patrol->stops - 1 - patrol->phase;
}

static double x_of(const Patrol *patrol) {
    return patrol->left + 2 * (goes_right(patrol) ? patrol->phase : turned(patrol));
}

static void walk(Patrol *patrol, int ticks) {
    patrol->phase = (patrol->phase + ticks) % (2 * patrol->stops);
}

/* From one catch to the next, with the default timers. Gives the ball's moves. */
static int model_pass(Patrol *four, int from, int to, bool thrower_turns, Rng *rng) {
    int before_windup = 47;
    while (rng_below(rng, 25)) before_windup++;
    for (int i = 0; i < 4; i++)
        walk(&four[i], before_windup + (i == from ? 0 : 8 + (i != to || to < from)));
    double across = x_of(&four[to]) - x_of(&four[from]);
    int moves = moves_to_catch(fabs(across), fabs(four[to].y - four[from].y));
    if (thrower_turns && goes_right(&four[from]) != (across > 0))
        four[from].phase = turned(&four[from]);
    for (int i = 0; i < 4; i++) walk(&four[i], i == to ? 0 : moves - (i == from ? 10 : 1));
    return moves;
}

/* A model of classic's drill that goes pass by pass, and shares no code with the engine. */
static double modelled_moves(bool thrower_turns) {
    enum { DEALS = 200, PASSES = 3000 };
    RngKey key = rng_seed_key(1);
    Rng rng = rng_of(&key);
    double sum = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        Patrol four[] = {{8, 420, 62, 0}, {268, 420, 62, 0}, {108, 340, 92, 0}, {8, 260, 62, 0}};
        for (int i = 0; i < 4; i++) {
            four[i].left += rng_below(&rng, 200) / 100.0;
            four[i].phase = rng_below(&rng, 2 * four[i].stops);
        }
        for (int pass = 0, from = 0; pass < PASSES; pass++) {
            int to = (from + 1 + rng_below(&rng, 3)) % 4;
            sum += model_pass(four, from, to, thrower_turns, &rng);
            from = to;
        }
    }
    return sum / (DEALS * PASSES);
}

/* Over every pair of classic's first four platforms, with each Fresa anywhere on its own. */
static double evenly_spread_moves(void) {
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

/* An even spread is only an estimate: a thrower turns to its target (F-MOVE-4) and walks on that
 * way, which lengthens the mean flight. Tolerances are about three standard errors. */
static void turning_to_throw_is_what_an_even_spread_leaves_out(void **state) {
    (void)state;
    assert_float_equal(modelled_moves(false), evenly_spread_moves(), 0.04);
    assert_true(modelled_moves(true) > evenly_spread_moves() + 0.06);
}

static void the_drill_on_classic_passes_at_the_modelled_rate(void **state) {
    (void)state;
    const Totals *totals = test_play(test_experiment(
        "{game: fresa, games: 40, setup: {player: none}, rules: {time_limit: 1000000}}"))[0];
    double rate = fresa_test_metric(totals, "passes_per_minute"), moves = modelled_moves(true);
    double ticks_a_pass = 1920 / rate;
    assert_float_equal(ticks_a_pass * fresa_test_metric(totals, "share_held"), 48 + 24 + 8, 0.12);
    assert_float_equal(ticks_a_pass * fresa_test_metric(totals, "share_flying"), moves - 1, 0.055);
    assert_float_equal(rate, passes_per_minute(48, 0.04, 8, moves), 0.025);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_drill_passes_at_the_derived_rate),
        cmocka_unit_test(turning_to_throw_is_what_an_even_spread_leaves_out),
        cmocka_unit_test(the_drill_on_classic_passes_at_the_modelled_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
