/* What a competent player does, and does not do, over many seeded games. */
#include "tests/bots/mafia/watch.h"

static const Watched *play(const char *text, int games) {
    return watch_games(test_experiment("{game: mafia, %s}", text), 0, games);
}

static int cause_of(const char *set_up, const char *name) {
    const MafiaPlan *plan = test_experiment("{game: mafia, %s}", set_up)->variants[0].plan.data;
    return names_index((Names){plan->setup.cast.cause_names, plan->setup.cast.cause_count}, name);
}

/* Lots give 7 against 2 a chance of 29.8% and 8 against 2 one of 21.6%, or 29.8% by skipping. Two
 * shots are worth a whole further lynch. */
static void a_vigilante_among_villagers_fires_and_gains_by_it(void **state) {
    (void)state;
    const Watched *seen =
        play("rules: {preset: forum, bullets: 2}, bots: {default: {reads: 0%}}, setup: {roles: "
             "{villager: 7, vigilante: 1, goon: 2}}",
             3000);
    assert_true(2 * seen->reasons[WHY_SHOOTS] > seen->games);
    assert_true(seen->town_wins > 0.36 * seen->games);
}

static void the_mafia_votes_with_the_table_until_it_can_outvote_it(void **state) {
    (void)state;
    const Watched *seen =
        play("bots: expert, rules: {day1_vote: yes}, setup: {roles: {villager: 7, goon: 2}}", 500);
    assert_int_equal(seen->reasons[WHY_SAVES_PARTNER] + seen->reasons[WHY_OWN_SUSPECT], 0);
}

static void a_jailor_with_protectors_leads_from_the_first_day(void **state) {
    (void)state;
    const Watched *seen =
        play("setup: {roles: {jailor: 1, doctor: 1, bodyguard: 1, veteran: 1, medium: 3, goon: 2}}",
             100);
    assert_true(seen->reasons[WHY_LEADS] >= seen->games);
}

static double share_of_town_in_a_crusaders_kills(const char *set_up) {
    const int *kills = play(set_up, 2000)->kills[cause_of(set_up, "crusader")];
    assert_true(kills[0] > 100);
    return (double)kills[1] / (kills[0] + kills[1]);
}

static void a_crusader_kills_town_less_than_a_blind_one_would(void **state) {
    (void)state;
    assert_true(share_of_town_in_a_crusaders_kills("bots: expert, setup: {roles: classic15}") <
                share_of_town_in_a_crusaders_kills(
                    "bots: {default: expert, crusader: {level: expert, adapting: 0%, "
                    "night: {guard_focus: 0%, crowding: 0}}}, setup: {roles: classic15}"));
}

/* Town can no longer test a claim against the list, and gains nothing in return. */
static void hiding_the_list_does_not_help_town(void **state) {
    (void)state;
    Totals **totals = test_play(test_experiment(
        "{game: mafia, games: 4000, rules: {preset: forum}, sweep: {rules.role_list: [hidden]}, "
        "setup: {roles: {villager: 5, sheriff: 1, doctor: 1, goon: 2}}}"));
    assert_true(test_outcome_rate(totals[1], "town") < test_outcome_rate(totals[0], "town"));
}

static void liars_bluff_and_speak_up_as_their_covers_would(void **state) {
    (void)state;
    const Watched *seen = play("setup: {roles: mvp12}", 1000);
    assert_true(seen->reasons[WHY_BLUFF] > 50 && seen->reasons[WHY_IN_CHARACTER] > 50);
    assert_true(seen->reasons[WHY_AVOIDS_JESTER] > 0);
    assert_int_equal(
        play("bots: {default: {lying: 0%}}, setup: {roles: mvp12}", 200)->reasons[WHY_BLUFF], 0);
}

static double role_rate(const char *text, const char *role) {
    const Totals *totals = test_play(
        test_experiment("{game: mafia, games: 3000, setup: {roles: mvp12}, %s}", text))[0];
    RatioSums wins = totals->roles[names_index(totals->layout->roles, role)];
    return (double)wins.x / (double)wins.y;
}

/* No killer needs him dead, so only liars who take the same claim can cost him the game. */
static void a_survivor_with_no_vest_is_not_safe_behind_his_claim(void **state) {
    (void)state;
    assert_true(role_rate("rules: {survivor_vests: 0}", "survivor") < 0.9);
}

/* He names both Goons, and the two lynches that it takes are there to be had. */
static void one_who_is_told_of_the_mafia_leads_the_lynch(void **state) {
    (void)state;
    const Watched *seen =
        play("rules: {day1_vote: yes}, setup: {define: {mole: {side: town, knows: [mafia]}}, "
             "roles: {villager: 6, mole: 1, goon: 2}}",
             500);
    assert_true(seen->town_wins > 0.8 * seen->games);
}

static double jesters_wins(int expected, int played) {
    return role_rate(
        arena_format(test_arena(),
                     "bots: {default: {cover.blatancy: %d%%}, jester: {cover.blatancy: %d%%}}",
                     expected, played),
        "jester");
}

static void a_blatant_lie_pays_a_jester_only_if_the_table_does_not_expect_it(void **state) {
    (void)state;
    assert_true(jesters_wins(0, 100) > jesters_wins(0, 0) + 0.04);
    assert_true(jesters_wins(10, 100) < jesters_wins(10, 0) - 0.04);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vigilante_among_villagers_fires_and_gains_by_it),
        cmocka_unit_test(the_mafia_votes_with_the_table_until_it_can_outvote_it),
        cmocka_unit_test(a_jailor_with_protectors_leads_from_the_first_day),
        cmocka_unit_test(a_crusader_kills_town_less_than_a_blind_one_would),
        cmocka_unit_test(hiding_the_list_does_not_help_town),
        cmocka_unit_test(liars_bluff_and_speak_up_as_their_covers_would),
        cmocka_unit_test(a_survivor_with_no_vest_is_not_safe_behind_his_claim),
        cmocka_unit_test(one_who_is_told_of_the_mafia_leads_the_lynch),
        cmocka_unit_test(a_blatant_lie_pays_a_jester_only_if_the_table_does_not_expect_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
