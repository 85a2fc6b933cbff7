/* Over many small seeded runs with a known answer, about 95% of the intervals hold it. */
#include "tests/stats/toy.h"

#include "analysis/report/assessment.h"

/* With 2,000 runs a share of 95% has a standard error of 0.5 points. */
enum { RUNS = 2000, GAMES = 200 };

static const Measure red = {MEASURE_OUTCOME, "red"}, soldier = {MEASURE_ROLE, "soldier"};
static const Measure length = {MEASURE_METRIC, "length"}, spread = {MEASURE_SPREAD};

typedef struct Claim {
    const char *what;
    Measure measure;
    int variant; /* 0: the base's own figure; otherwise that variant's difference from it */
    double truth, most;
    int held;
} Claim;

static void check_claims(Claim *claims, int count, Totals *const *totals) {
    for (Claim *claim = claims; claim < claims + count; claim++) {
        Estimate estimate = claim->variant ? estimate_difference(totals[claim->variant], totals[0],
                                                                 claim->measure, 0.05)
                                           : estimate_measure(totals[0], claim->measure, 0.05);
        claim->held +=
            estimate.known && estimate.low <= claim->truth && claim->truth <= estimate.high;
    }
}

static void assert_coverage(const Claim *claims, int count, int runs) {
    for (const Claim *claim = claims; claim < claims + count; claim++) {
        double share = (double)claim->held / runs;
        print_message("%s: %.1f%% of %d runs\n", claim->what, 100 * share, runs);
        if (share < 0.94 || share > claim->most) fail_msg("%s covers %g", claim->what, share);
    }
}

/* A spy wins in 1 - 0.9 r of its seats, where r is Red's chance. */
static void intervals_cover_in_a_made_up_game(void **state) {
    (void)state;
    const Toy toys[] = {{60}, {80}, {61}, {70, .stream = 1}};
    double red_rate = toy_red_rate(toys[0]), soldier_rate = toy_soldier_rate(toys[0]);
    Claim claims[] = {
        {"an outcome", red, 0, red_rate, 0.98},
        {"a role dealt several times", soldier, 0, soldier_rate, 0.98},
        {"a mean", length, 0, 7, 0.98},
        {"the spread", spread, 0, 1 - 0.9 * 0.6 - soldier_rate, 1},
        {"a paired outcome", red, 1, toy_red_rate(toys[1]) - red_rate, 0.985},
        {"a paired role", soldier, 1, toy_soldier_rate(toys[1]) - soldier_rate, 0.985},
        {"a difference in a handful of games", red, 2, toy_red_rate(toys[2]) - red_rate, 1},
        {"a loosely paired outcome", red, 3, toy_red_rate(toys[3]) - red_rate, 0.985},
        {"a paired mean", length, 3, 0, 0.995},
    };
    for (int seed = 0; seed < RUNS; seed++) {
        Totals **totals = toy_play(toys, COUNT_OF(toys), (uint64_t)seed, GAMES);
        check_claims(claims, COUNT_OF(claims), totals);
        totals_free_all(totals, COUNT_OF(toys));
    }
    assert_coverage(claims, COUNT_OF(claims), RUNS);
}

/* The exact chances of Town with eight Villagers and two Goons, by a night start and a day start.
 */
static void intervals_cover_in_lottery_mafia(void **state) {
    (void)state;
    const double night = 94 / 315.0, day = 69 / 320.0;
    const Experiment *experiment = test_experiment(
        "{game: mafia, bots: lottery, setup: {roles: {villager: 8, goon: 2}},"
        " rules: {vote_mode: plurality}, variants: {day: {rules: {day1_vote: yes}}}}");
    Claim claims[] = {
        {"Town", {MEASURE_OUTCOME, "town"}, 0, night, 0.98},
        {"the Villagers", {MEASURE_ROLE, "villager"}, 0, night, 0.98},
        {"Town by a day start", {MEASURE_OUTCOME, "town"}, 1, day - night, 0.985},
    };
    for (int seed = 0; seed < RUNS; seed++) {
        Totals **totals = memory_zeroed(2, sizeof *totals);
        for (int i = 0; i < 2; i++) totals[i] = totals_new(&experiment->variants[i].plan.layout);
        Batch batch = {experiment->game,   experiment->variants, 2,           (uint64_t)seed,
                       .count = GAMES / 2, .paired = true,       .threads = 1};
        assert_true(run_in_memory(&batch, totals));
        check_claims(claims, COUNT_OF(claims), totals);
        totals_free_all(totals, 2);
    }
    assert_coverage(claims, COUNT_OF(claims), RUNS);
}

/* Each variant rolls its own dice at the base's odds: it changes many games, and no rate. */
static void a_study_of_idle_variants_seldom_flags_one(void **state) {
    (void)state;
    enum { STUDIES = 400, VARIANTS = 31 };
    Toy toys[VARIANTS];
    for (int i = 0; i < VARIANTS; i++) toys[i] = (Toy){60, i};
    int flagged = 0, flagged_by_plain_tests = 0;
    for (int seed = 0; seed < STUDIES; seed++) {
        Arena arena = {0};
        Experiment experiment = {.study = STUDY_RULINGS};
        Results results = toy_results(&experiment, toys, VARIANTS, (uint64_t)seed, GAMES);
        Effect top = assessment_of(&results, &arena).effects[0];
        flagged += top.resolved;
        flagged_by_plain_tests += top.difference.low > 0 || top.difference.high < 0;
        totals_free_all(results.totals, VARIANTS);
        arena_free(&arena);
    }
    print_message("flagged: %d of %d; by plain tests: %d\n", flagged, STUDIES,
                  flagged_by_plain_tests);
    assert_in_range(flagged, 0, STUDIES / 20);
    assert_in_range(flagged_by_plain_tests, STUDIES / 4, STUDIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_cover_in_a_made_up_game),
        cmocka_unit_test(intervals_cover_in_lottery_mafia),
        cmocka_unit_test(a_study_of_idle_variants_seldom_flags_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
