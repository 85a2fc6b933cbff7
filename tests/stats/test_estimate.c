/* Each method against values from tables, or worked out by hand. */
#include "tests/stats/toy.h"

#include <math.h>
#include <stdlib.h>

#include "stats/contrast.h"

static const Measure red = {MEASURE_OUTCOME, "red"}, soldier = {MEASURE_ROLE, "soldier"};
static const Measure length = {MEASURE_METRIC, "length"}, spread = {MEASURE_SPREAD};

static void assert_near(double actual, double expected, double slack) {
    if (!(fabs(actual - expected) <= slack)) fail_msg("%.12g is not %.12g", actual, expected);
}

static void quantiles_match_the_tables(void **state) {
    (void)state;
    assert_near(normal_quantile(0.5), 0, 1e-12);
    assert_near(normal_quantile(0.975), 1.959963985, 1e-9);
    assert_near(normal_quantile(1e-9), -5.997807015, 1e-8);
    assert_near(student_reach(0.05, 1), 12.7062, 1e-4);
    assert_near(student_reach(0.05, 2), 4.3027, 1e-4);
    assert_near(student_reach(0.05, 9), 2.2622, 1e-4);
    assert_near(student_reach(0.01, 20), 2.8453, 1e-4);
    assert_near(student_reach(0.05, 30), 2.0423, 1e-4);
    assert_near(student_reach(0.001, 40), 3.5510, 1e-4);
    assert_true(isinf(student_reach(0.05, 0)));
}

/* None in n leaves 1 - 0.025^(1/n), and one in n starts at 1 - 0.975^(1/n). 81 of 263 is Newcombe's
 * example, and the bounds of a count of 10 among very many are the Poisson table's. */
static void small_counts_get_exact_bounds(void **state) {
    (void)state;
    Estimate none = estimate_rate(0, 100, 0.05), some = estimate_rate(81, 263, 0.05);
    assert_true(none.known && none.low == 0);
    assert_near(none.high, 1 - pow(0.025, 0.01), 1e-12);
    assert_near(estimate_rate(1, 100, 0.05).low, 1 - pow(0.975, 0.01), 1e-12);
    assert_near(estimate_rate(1, 1, 1e-9).low, 5e-10, 1e-15);
    assert_near(some.low, 0.2527, 5e-5);
    assert_near(some.high, 0.3676, 5e-5);
    assert_near(estimate_rate(10, 1e12, 0.05).low, 4.795e-12, 1e-15);
    assert_near(estimate_rate(10, 1e12, 0.05).high, 18.390e-12, 1e-15);
    assert_true(estimate_rate(7, 7, 0.05).high == 1);
    assert_false(estimate_rate(0, 0, 0.05).known);
}

static void large_counts_get_wilsons_with_no_jump(void **state) {
    (void)state;
    assert_near(estimate_rate(5000, 10000, 0.05).high, 0.5 + 0.98 / sqrt(10003.84), 1e-6);
    for (int power = 4; power <= 12; power++) {
        double games = pow(10, power);
        Estimate exact = estimate_rate(999.999, games, 1e-3),
                 near = estimate_rate(1000, games, 1e-3);
        assert_near((exact.value - exact.low) / (near.value - near.low), 1, 0.03);
        assert_near((exact.high - exact.value) / (near.high - near.value), 1, 0.03);
    }
}

/* Two seats that win together are worth one trial, not two. */
static void teammates_count_as_one_sample(void **state) {
    (void)state;
    Totals *totals = totals_new(&toy_layout);
    totals->games = 101;
    totals->roles[0] =
        (RatioSums){.games = 101, .x = 60, .y = 202, .xx = 120, .xy = 120, .yy = 404};
    Estimate role = estimate_measure(totals, soldier, 0.05);
    assert_near(role.low, estimate_rate(30, 101, 0.05).low, 1e-9);
    assert_near(role.high, estimate_rate(30, 101, 0.05).high, 1e-9);
    totals->roles[0] = (RatioSums){.games = 40, .y = 80, .yy = 160};
    assert_near(estimate_measure(totals, soldier, 0.05).high, estimate_rate(0, 40, 0.05).high, 0);
    assert_false(estimate_measure(totals, (Measure){MEASURE_ROLE, "spy"}, 0.05).known);
    memory_free(totals);
}

/* Two games at 10% leave room for a share of 1 - √0.025 of games at 0%, or at 100%. */
static void two_games_that_agree_prove_little(void **state) {
    (void)state;
    Estimate share =
        interval_of_share(moments_of(&(RatioSums){2, 20, 200, 200, 2000, 20000}, 1), 0.05);
    assert_near(share.low, 0.1 * sqrt(0.025), 1e-9);
    assert_near(share.high, 1 - 0.9 * sqrt(0.025), 1e-9);
}

/* Half of 10^12 games last 2^31 - 2 and half 2^31 - 1, so each is 1/2 from the mean. */
static void the_largest_run_neither_overflows_nor_cancels(void **state) {
    (void)state;
    Int128 n = MAX_GAMES, a = INT32_MAX - 1, b = INT32_MAX, x = n / 2 * (a + b);
    RatioSums sums = {n, x, n, n / 2 * (a * a + b * b), x, n};
    assert_near(moments_of(&sums, 1).variance, 0.25 / 1e12, 1e-27);
    RatioSums one_longer = sums;
    one_longer.x++;
    assert_near(moments_of_difference(&one_longer, &sums, &(CrossSums){0}, 1).mean, 1e-12, 1e-27);
}

static void one_differing_game_in_the_largest_run_is_seen(void **state) {
    (void)state;
    Totals *base = totals_new(&toy_layout), *variant = totals_new(&toy_layout);
    base->games = variant->games = MAX_GAMES;
    base->outcomes[TOY_RED] = variant->shared_outcomes[TOY_RED] = MAX_GAMES / 3;
    variant->outcomes[TOY_RED] = MAX_GAMES / 3 + 1;
    Contrast contrast = contrast_of(variant, base, red);
    assert_near(contrast.moments.mean, 1e-12, 1e-27);
    assert_near(sqrt(contrast.moments.variance), 1e-12, 1e-15);
    assert_true(contrast_p_value(contrast) > 0.3);
    memory_free(base);
    memory_free(variant);
}

static void an_identical_variant_differs_by_exactly_zero(void **state) {
    (void)state;
    Totals **totals = toy_play((Toy[]){{60}, {60}}, 2, 1, 1000);
    const Measure measures[] = {red, soldier, length};
    for (int i = 0; i < COUNT_OF(measures); i++) {
        Estimate difference = estimate_difference(totals[1], totals[0], measures[i], 0.05);
        assert_true(difference.known && difference.value == 0);
        /* Two dice have a mean square of 54.83 and a mean of 7, so a typical value of 7.83. */
        double room = measures[i].kind == MEASURE_METRIC ? 2 * 7.83 : 1;
        double size = measure_size(totals[0], measures[i]);
        assert_near(difference.high * size / room, 3, 0.1);
        assert_near(difference.low, -difference.high, 0);
    }
    totals_free_all(totals, 2);
}

/* Of 10,000 games 300 turn Red's way and 100 against: Σd² = 400 and the mean is 0.02. */
static void a_paired_difference_counts_only_the_games_that_differ(void **state) {
    (void)state;
    Totals *base = totals_new(&toy_layout), *variant = totals_new(&toy_layout);
    base->games = variant->games = 10000;
    base->outcomes[TOY_RED] = 4900;
    variant->outcomes[TOY_RED] = 5100;
    variant->shared_outcomes[TOY_RED] = 4800;
    Contrast contrast = contrast_of(variant, base, red);
    assert_near(contrast.moments.mean, 0.02, 1e-15);
    assert_near(sqrt(contrast.moments.variance), sqrt((400 - 10000 * 0.02 * 0.02) / 10000 / 10000),
                1e-12);
    assert_near(contrast_saving(contrast), 2 * 0.49 * 0.51 / 0.0396, 1e-9);
    assert_near(contrast_interval(contrast, contrast_p_value(contrast)).low, 0, 1e-9);
    memory_free(base);
    memory_free(variant);
}

static void quantiles_come_from_the_histogram(void **state) {
    (void)state;
    Totals *totals = totals_new(&toy_layout);
    assert_false(estimate_quantile(totals, 0, 0.5).known);
    totals->bins[3] = 5;
    totals->bins[6] = 4;
    totals->bins[12] = 1;
    assert_near(estimate_quantile(totals, 0, 0.5).value, 3, 0);
    assert_near(estimate_quantile(totals, 0, 0.9).value, 6, 0);
    assert_near(estimate_quantile(totals, 0, 0.95).value, 12, 0);
    Layout cut = toy_layout;
    Metric fewer_bins = toy_layout.metrics[0];
    fewer_bins.bins = 7;
    cut.metrics = &fewer_bins;
    totals->layout = &cut;
    assert_false(estimate_quantile(totals, 0, 0.9).known);
    memory_free(totals);
}

static void tally_cells_mean_what_their_kind_says(void **state) {
    (void)state;
    static const uint64_t words[] = {10, 30, 60, 0, 0, 0};
    Tally tally = {.rows.count = 2, .columns.count = 3};
    TallyCells cells = {&tally, words, 20};
    assert_near(tally_estimate(cells, 0, 1, 0.05).value, 1.5, 0);
    tally.value = TALLY_SHARE;
    assert_near(tally_estimate(cells, 0, 1, 0.05).value, 0.3, 0);
    assert_false(tally_estimate(cells, 1, 1, 0.05).known);
    tally.value = TALLY_REMAINING;
    assert_near(tally_estimate(cells, 0, 0, 0.05).value, 0.9, 0);
    tally.value = TALLY_RATE;
    assert_near(tally_estimate(cells, 0, 0, 0.05).value, 1 / 3.0, 0);
    tally.value = TALLY_MEAN;
    tally.columns.count = 1;
    assert_near(tally_estimate(cells, 0, 0, 0.05).value, 1 / 6.0, 0);
}

static void holm_steps_down_and_keeps_the_order(void **state) {
    (void)state;
    double p[] = {0.04, 0.005, 0.03, 0.01, 0.9}, adjusted[] = {0.09, 0.025, 0.09, 0.04, 0.9};
    holm_adjust(p, COUNT_OF(p));
    for (int i = 0; i < COUNT_OF(p); i++) assert_near(p[i], adjusted[i], 1e-15);
}

static Judgement judge_red(uint64_t wins, uint64_t games, double min, double max, int comparisons) {
    Totals *totals = totals_new(&toy_layout);
    totals->games = games;
    totals->outcomes[TOY_RED] = wins;
    Judgement judgement = target_judge(&(Target){"red", red, min, max}, totals, comparisons);
    memory_free(totals);
    return judgement;
}

/* 5,000 of 10,000 reaches 0.98 points either way alone, and 1.57 as one of thirty. */
static void verdicts_allow_for_every_comparison(void **state) {
    (void)state;
    assert_int_equal(judge_red(5000, 10000, 0.488, 0.6, 1).verdict, VERDICT_INSIDE);
    assert_int_equal(judge_red(5000, 10000, 0.488, 0.6, 30).verdict, VERDICT_UNDECIDED);
    assert_int_equal(judge_red(5000, 10000, 0.512, INFINITY, 1).verdict, VERDICT_OUTSIDE);
    assert_int_equal(judge_red(5000, 10000, -INFINITY, 0.48, 30).verdict, VERDICT_OUTSIDE);
    assert_int_equal(judge_red(0, 0, 0, 1, 1).verdict, VERDICT_UNDECIDED);
}

/* To part 50% from 49.5% four times in five takes (1.96 + 0.84)² / 4 / 0.005² = 78,500 games. */
static void an_open_verdict_says_what_would_settle_it(void **state) {
    (void)state;
    assert_int_equal(judge_red(5000, 10000, 0.495, 0.6, 1).more_games, 69000);
    assert_int_equal(judge_red(5000, 10000, 0.505, 0.6, 1).more_games, 69000);
    assert_int_equal(judge_red(5000, 10000, 0.5, 0.6, 1).more_games, 0);
    assert_int_equal(judge_red(5000, 10000, 0.4, 0.6, 1).more_games, 0);
}

/* With none seen, the interval ends under 1% from ln 0.025 / ln 0.99 = 367.04 games on. */
static void a_rate_never_seen_settles_sooner(void **state) {
    (void)state;
    assert_int_equal(judge_red(0, 300, -INFINITY, 0.01, 1).more_games, 68);
    assert_int_equal(judge_red(300, 300, 0.99, INFINITY, 1).more_games, 68);
    assert_int_equal(judge_red(0, 368, -INFINITY, 0.01, 1).verdict, VERDICT_INSIDE);
}

static void a_role_never_dealt_leaves_the_spread_open(void **state) {
    (void)state;
    Totals *totals = totals_new(&toy_layout);
    totals->games = 1000;
    totals->roles[0] = (RatioSums){1000, 300, 1000, 300, 300, 1000};
    Estimate estimate = estimate_measure(totals, spread, 0.05);
    assert_true(estimate.low == 0 && estimate.high > 0.7);
    totals->roles[1] = (RatioSums){1000, 700, 1000, 700, 700, 1000};
    assert_near(estimate_measure(totals, spread, 0.05).value, 0.4, 1e-15);
    memory_free(totals);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantiles_match_the_tables),
        cmocka_unit_test(small_counts_get_exact_bounds),
        cmocka_unit_test(large_counts_get_wilsons_with_no_jump),
        cmocka_unit_test(two_games_that_agree_prove_little),
        cmocka_unit_test(teammates_count_as_one_sample),
        cmocka_unit_test(the_largest_run_neither_overflows_nor_cancels),
        cmocka_unit_test(one_differing_game_in_the_largest_run_is_seen),
        cmocka_unit_test(an_identical_variant_differs_by_exactly_zero),
        cmocka_unit_test(a_paired_difference_counts_only_the_games_that_differ),
        cmocka_unit_test(quantiles_come_from_the_histogram),
        cmocka_unit_test(tally_cells_mean_what_their_kind_says),
        cmocka_unit_test(holm_steps_down_and_keeps_the_order),
        cmocka_unit_test(verdicts_allow_for_every_comparison),
        cmocka_unit_test(an_open_verdict_says_what_would_settle_it),
        cmocka_unit_test(a_rate_never_seen_settles_sooner),
        cmocka_unit_test(a_role_never_dealt_leaves_the_spread_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
