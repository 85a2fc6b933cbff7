/* Figures that can be worked out exactly, against games played by the ordinary path. */
#include "tests/games/mafia/mafia_support.h"

static void assert_town_wins(const char *roles, const char *rules, double chance) {
    const Totals *totals =
        test_play(test_experiment("{game: mafia, games: 30000, bots: lottery, setup: {roles: "
                                  "{%s}}, rules: {doctor_repeat: yes, %s}}",
                                  roles, rules))[0];
    assert_near_chance(totals->outcomes[SIDE_TOWN], totals->games, chance);
    assert_int_equal(totals->outcomes[SIDE_TOWN] + totals->outcomes[SIDE_MAFIA], totals->games);
}

static void town_wins_as_the_recurrence_says(void **state) {
    static const struct {
        const char *roles;
        double day_start, night_start;
    } checks[] = {
        {"villager: 2, goon: 1", 1.0 / 3, 0},
        {"villager: 3, goon: 1", 1.0 / 4, 1.0 / 3},
        {"villager: 7, goon: 2", 94.0 / 315, 5.0 / 32},
        {"villager: 8, goon: 2", 69.0 / 320, 94.0 / 315},
        {"villager: 12, goon: 3", 526.0 / 2145, 125.0 / 896},
        {"villager: 6, doctor: 1, goon: 2", 5569375367.0 / 19203609600,
         89099650679.0 / 448084224000},
    };
    (void)state;
    for (int i = 0; i < COUNT_OF(checks); i++) {
        assert_town_wins(checks[i].roles, "vote_mode: plurality, day1_vote: yes",
                         checks[i].day_start);
        assert_town_wins(checks[i].roles, "vote_mode: plurality", checks[i].night_start);
    }
}

static void trials_give_the_same_odds(void **state) {
    (void)state;
    assert_town_wins("villager: 7, goon: 2", "vote_mode: trial", 5.0 / 32);
}

/* Every seat must match the mean of all seats, in wins and in first-night deaths. */
static void assert_seats_alike(const Experiment *experiment) {
    int seats = experiment->variants[0].plan.layout.seat_count;
    uint64_t wins[MAFIA_SEATS + 1] = {0}, early_deaths[MAFIA_SEATS + 1] = {0};
    for (uint64_t game = 0; game < experiment->games; game++) {
        Record record = mafia_test_game(experiment, game, NULL, NULL);
        for (int seat = 0; seat < seats; seat++) {
            bool won = mafia_test_seat_cell(experiment, &record, SEAT_WON, seat);
            bool died_early = mafia_test_seat_cell(experiment, &record, SEAT_DEATH_DAY, seat) == 1;
            wins[seat] += won;
            wins[seats] += won;
            early_deaths[seat] += died_early;
            early_deaths[seats] += died_early;
        }
    }
    double all_seats = (double)experiment->games * seats;
    for (int seat = 0; seat < seats; seat++) {
        assert_near_chance(wins[seat], experiment->games, (double)wins[seats] / all_seats);
        assert_near_chance(early_deaths[seat], experiment->games,
                           (double)early_deaths[seats] / all_seats);
    }
}

static void no_seat_is_luckier(void **state) {
    (void)state;
    assert_seats_alike(test_experiment("{game: mafia, games: 40000, bots: lottery, setup: {roles: "
                                       "{villager: 7, doctor: 1, goon: 3}}}"));
    assert_seats_alike(
        test_experiment("{game: mafia, games: 8000, bots: random, setup: {roles: classic15}}"));
    assert_seats_alike(test_experiment("{game: mafia, games: 15000, bots: standard}"));
}

static const Tally *tally_of(const Totals *totals, MafiaTally tally, const uint64_t **words) {
    *words = totals->tallies + layout_tally_start(totals->layout, tally);
    return &totals->layout->tallies[tally];
}

/* With three Villagers and a Goon, one Villager dies on Night 1 and a blind lynch on Day 2 ends the
 * game: it finds the Goon one time in three. */
static void a_small_game_is_measured_exactly(void **state) {
    const Totals *totals = test_play(test_experiment(
        "{game: mafia, games: 20000, bots: lottery, setup: {roles: {villager: 3, goon: 1}}}"))[0];
    const RatioSums *metrics = totals->metrics;
    const uint64_t *words;
    uint64_t games = totals->games, town = totals->outcomes[SIDE_TOWN];
    (void)state;
    assert_true(metrics[0].x == 2 * games);                     /* length */
    assert_true(metrics[1].x == town && metrics[1].y == games); /* accuracy */
    assert_true(metrics[2].x == 3333 * games);                  /* chance */
    assert_true(metrics[4].x == 0 && metrics[5].x == games);    /* idle days, first night */
    tally_of(totals, TALLY_DEATHS, &words);
    assert_true(words[CAUSE_LYNCH] == games && words[CAUSE_MAFIA] == games);
    tally_of(totals, TALLY_FATES, &words);
    assert_near_chance(words[CAUSE_MAFIA], games, 1.0 / 3);
    assert_near_chance(words[CAUSE_LYNCH], games, 2.0 / 9);
    assert_int_equal(words[FATE_COUNT + CAUSE_LYNCH], town);
    int days = tally_of(totals, TALLY_SURVIVAL, &words)->columns.count;
    assert_near_chance(words[0], games, 1.0 / 3);
    assert_near_chance(words[days - 1], games, 4.0 / 9);
    assert_int_equal(words[days + 1], town);
    tally_of(totals, TALLY_ABILITY, &words);
    assert_true(words[0] == games && words[1] == games);
}

/* Town has three seats against one Goon. The third is a Doctor or a Sheriff, who does nothing. */
static void pairs_count_a_role_beside_another(void **state) {
    const Totals *totals =
        test_play(test_experiment("{game: mafia, games: 20000, bots: lottery, setup: {roles: "
                                  "{villager: 2, either: 1, goon: 1}, "
                                  "slots: {either: [sheriff, doctor]}}}"))[0];
    const uint64_t *words;
    const Tally *pairs = tally_of(totals, TALLY_PAIRS, &words);
    const uint64_t *sheriff_row = words, *villager_row = words + 2 * 4;
    (void)state;
    assert_true(pairs->rows.count == 4 && pairs->columns.count == 2);
    assert_true(sheriff_row[1] == 0 && sheriff_row[3] == 0);
    assert_int_equal(villager_row[1] + villager_row[3], totals->games);
    assert_int_equal(villager_row[0] + villager_row[2], totals->outcomes[SIDE_TOWN]);
    assert_near_chance(villager_row[0], villager_row[1], 1.0 / 3);
}

/* A Crusader meets the Mafioso, not the Sheriff, half the time. */
static void an_unstated_draw_is_even(void **state) {
    enum { SEEDS = 600 };
    uint64_t saved = 0;
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Case staged;
        assert_null(mafia_test_case(&staged,
                                    "players: {a: crusader, b: villager, c: mafioso, d: sheriff}, "
                                    "steps: [{night: {a: b, c: b, d: b}}]",
                                    seed, NULL));
        saved += tree_get(case_result(&staged, test_arena()), "dead")->count == 1;
    }
    assert_near_chance(saved, SEEDS, 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(town_wins_as_the_recurrence_says),
        cmocka_unit_test(trials_give_the_same_odds),
        cmocka_unit_test(no_seat_is_luckier),
        cmocka_unit_test(a_small_game_is_measured_exactly),
        cmocka_unit_test(pairs_count_a_role_beside_another),
        cmocka_unit_test(an_unstated_draw_is_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
