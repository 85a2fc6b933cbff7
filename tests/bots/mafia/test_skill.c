/* Seeded games: skill, abilities and parameters move the results as they should; seats do not. */
#include <math.h>
#include <string.h>

#include "games/mafia/audit/audit.h"
#include "games/mafia/rules/claims.h"
#include "input/parse.h"
#include "tests/support/harness.h"

/* Fails unless `better` leads by three standard errors, even were the games not paired. */
static void assert_leads(const Totals *better, const Totals *worse, const char *outcome) {
    double a = test_outcome_rate(better, outcome), b = test_outcome_rate(worse, outcome);
    double error = sqrt(a * (1 - a) / (double)better->games + b * (1 - b) / (double)worse->games);
    if (a - b < 3 * error) fail_msg("%s wins %.3f against %.3f", outcome, a, b);
}

static void assert_ladder(const char *side) {
    Totals **levels =
        test_play(test_experiment("{game: mafia, games: 2000, setup: {roles: classic15}, "
                                  "sweep: {bots.%s: [random, novice, expert]}}",
                                  side));
    assert_leads(levels[2], levels[1], side);
    assert_true(test_outcome_rate(levels[0], side) > test_outcome_rate(levels[2], side) - 0.03);
    assert_true(test_outcome_rate(levels[3], side) > test_outcome_rate(levels[0], side) - 0.03);
}

static void each_town_level_is_no_worse_than_the_one_before(void **state) {
    (void)state;
    assert_ladder("town");
}

static void each_mafia_level_is_no_worse_than_the_one_before(void **state) {
    (void)state;
    assert_ladder("mafia");
}

/* The audit's random set-ups, which hold defined roles too. Null if this one is refused. */
static const Experiment *random_ladder(uint64_t seed, int games) {
    RngKey key = rng_seed_key(seed);
    Rng rng = rng_of(&key);
    Errors errors = {0};
    Tree *ladder = test_tree(
        "{game: mafia, games: %d, bots: standard, variants: {a: {bots: {town: novice}}, "
        "b: {bots: {town: expert}}, c: {bots: {mafia: novice}}, d: {bots: {mafia: expert}}}}",
        games);
    Tree *drawn = mafia_chaos(&rng, test_arena());
    tree_put(test_arena(), ladder, "setup", tree_get(drawn, "setup"));
    tree_put(test_arena(), ladder, "rules", tree_get(drawn, "rules"));
    const Experiment *experiment = experiment_read(ladder, test_arena(), &errors);
    bool is_refused = errors.count;
    errors_free(&errors);
    return is_refused ? NULL : experiment;
}

static void a_higher_level_is_never_clearly_worse_on_a_random_list(void **state) {
    (void)state;
    enum { SET_UPS = 16, GAMES = 250 };
    static const struct {
        int lower, higher;
        const char *side;
    } steps[] = {{1, 0, "town"}, {0, 2, "town"}, {3, 0, "mafia"}, {0, 4, "mafia"}};
    for (int seed = 0, played = 0; played < SET_UPS; seed++) {
        const Experiment *experiment = random_ladder((uint64_t)seed, GAMES);
        if (!experiment) continue;
        Totals **totals = test_play(experiment);
        played++;
        for (int i = 0; i < COUNT_OF(steps); i++) {
            double lower = test_outcome_rate(totals[steps[i].lower], steps[i].side),
                   higher = test_outcome_rate(totals[steps[i].higher], steps[i].side);
            if (lower - higher >
                0.02 + 3 * sqrt((lower * (1 - lower) + higher * (1 - higher)) / GAMES))
                fail_msg("set-up %d, step %d: %.3f falls to %.3f", seed, i, lower, higher);
        }
    }
}

static double metric(const Totals *totals, const char *id) {
    int index = 0;
    while (names_index((Names){&totals->layout->metrics[index].name, 1}, id) < 0) index++;
    return (double)totals->metrics[index].x / (double)totals->metrics[index].y;
}

/* By chance a third of the living are hostile: five of fifteen at the deal. */
static void town_lynches_hostiles_more_often_than_chance(void **state) {
    (void)state;
    Totals **base =
        test_play(test_experiment("{game: mafia, games: 1000, setup: {roles: classic15}}"));
    assert_true(metric(base[0], "lynch_accuracy") > 0.45);
}

static void every_role_wins_one_game_in_a_hundred(void **state) {
    (void)state;
    Errors errors = {0};
    Tree *tree = parse_file("experiments/mafia/all_roles.yaml", (Place){0}, test_arena(), &errors);
    tree = experiment_patch(tree, test_tree("games: 8000"), test_arena());
    const Totals *totals = test_play(experiment_read(tree, test_arena(), &errors))[0];
    assert_int_equal(totals->layout->roles.count, 43);
    for (int role = 0; role < 43; role++) {
        RatioSums wins = totals->roles[role];
        if (wins.y < 100 || 100 * wins.x < wins.y)
            fail_msg("%s", totals->layout->roles.items[role].id);
    }
}

static Totals **nine_with(const char *role, const char *bots) {
    return test_play(test_experiment(
        "{game: mafia, games: 5000, rules: {day1_vote: yes}, variants: {other: {bots: %s}}, "
        "setup: {roles: {%s: 1, villager: 6, goon: 2}}}",
        bots, role));
}

static void each_source_of_information_helps_town(void **state) {
    (void)state;
    static const char *const roles[] = {"sheriff", "tracker", "parity_cop", "psychic", "jailor"};
    for (int i = 0; i < COUNT_OF(roles); i++) {
        Totals **totals = nine_with(roles[i], "{town: {idle: yes}}");
        assert_leads(totals[0], totals[1], "town");
    }
}

static void town_needs_calm_trust_and_reads(void **state) {
    (void)state;
    static const char *const flaws[] = {"{town: {noise: 100%}}", "{town: {trust: 0%}}",
                                        "{town: {reads: 0%}}"};
    for (int i = 0; i < COUNT_OF(flaws); i++) {
        Totals **totals = nine_with("sheriff", flaws[i]);
        assert_leads(totals[0], totals[1], "town");
    }
}

static uint64_t games_that_fired(const Totals *totals, const char *id) {
    int rule = 0;
    while (strcmp(totals->layout->rules.items[rule].id, id) != 0) rule++;
    return totals->fired[rule];
}

static void shooting_runs_from_never_to_always(void **state) {
    (void)state;
    Totals **never = nine_with("vigilante", "{town: {shooting: 0%}}");
    Totals **always = nine_with("vigilante", "{town: {shooting: 100%}}");
    assert_int_equal(games_that_fired(never[1], "M-VIGILANTE"), 0);
    assert_true(games_that_fired(always[1], "M-VIGILANTE") >
                games_that_fired(always[0], "M-VIGILANTE"));
}

static void an_executioner_gains_by_lying(void **state) {
    (void)state;
    Totals **totals = test_play(test_experiment(
        "{game: mafia, games: 1000, variants: {honest: {bots: {executioner: {lying: 0%%}}}}, "
        "setup: {roles: {random_town: 9, goon: 2, executioner: 1}}}"));
    int role = names_index(totals[0]->layout->roles, "executioner");
    assert_true(totals[0]->roles[role].x > totals[1]->roles[role].x + 70);
}

/* Chi-square on 11 degrees of freedom passes 37.4 once in 10,000 times. */
static void assert_even(const int *counts, const char *level) {
    double mean = 0, chi_square = 0;
    for (int seat = 0; seat < 12; seat++) mean += counts[seat] / 12.0;
    for (int seat = 0; seat < 12; seat++) chi_square += pow(counts[seat] - mean, 2) / mean;
    if (chi_square > 37.4) fail_msg("%s: chi-square %.1f", level, chi_square);
}

static void no_seat_wins_or_falls_more_than_another(void **state) {
    (void)state;
    static const char *const levels[] = {"novice", "standard", "expert"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        const Experiment *experiment =
            test_experiment("{game: mafia, bots: {default: %s}}", levels[i]);
        const Layout *layout = &experiment->variants[0].plan.layout;
        int wins[12] = {0}, lynches[12] = {0}, fate = 0;
        while (strcmp(layout->seat_columns[fate].name, "death_cause") != 0) fate++;
        for (int game = 0; game < 3000; game++) {
            Record record;
            run_one_game(experiment->game, experiment->variants, 1, game, &record, NULL);
            for (int seat = 0; seat < 12; seat++) {
                wins[seat] += record.cells[layout_seat_cells(layout, SEAT_WON) + seat];
                lynches[seat] +=
                    record.cells[layout_seat_cells(layout, fate) + seat] == CAUSE_LYNCH;
            }
        }
        assert_even(wins, levels[i]);
        assert_even(lynches, levels[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_town_level_is_no_worse_than_the_one_before),
        cmocka_unit_test(each_mafia_level_is_no_worse_than_the_one_before),
        cmocka_unit_test(a_higher_level_is_never_clearly_worse_on_a_random_list),
        cmocka_unit_test(town_lynches_hostiles_more_often_than_chance),
        cmocka_unit_test(every_role_wins_one_game_in_a_hundred),
        cmocka_unit_test(each_source_of_information_helps_town),
        cmocka_unit_test(town_needs_calm_trust_and_reads),
        cmocka_unit_test(shooting_runs_from_never_to_always),
        cmocka_unit_test(an_executioner_gains_by_lying),
        cmocka_unit_test(no_seat_wins_or_falls_more_than_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
