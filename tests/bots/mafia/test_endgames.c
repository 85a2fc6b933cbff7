/* The last days and nights, where one vote or one kill decides the game. */
#include "tests/bots/mafia/stage.h"

static void a_team_with_a_majority_of_the_jury_convicts_against_the_table(void **state) {
    (void)state;
    stage_open("setup: {roles: {doctor: 1, villager: 3, goon: 2, serial_killer: 1}}");
    for (int seat = 4; seat < 7; seat++) stage_death(seat, ROLE_VILLAGER, CAUSE_MAFIA);
    stage_claim(2, ROLE_DOCTOR);
    stage_round_of_silence();
    MafiaView goon = stage_team(0, ROLE_GOON, seat_bit(0) | seat_bit(1));
    assert_int_equal(stage_verdict(&goon, 2), VERDICT_GUILTY);
    assert_int_equal(stage_verdict(stage_seat(3, ROLE_SERIAL_KILLER), 2), VERDICT_INNOCENT);
}

static void a_team_with_a_majority_hangs_the_killer_and_not_the_townsman(void **state) {
    (void)state;
    stage_open("setup: {roles: {doctor: 1, villager: 4, goon: 3, serial_killer: 1}}");
    for (int seat = 5; seat < 9; seat++) stage_death(seat, ROLE_VILLAGER, CAUSE_MAFIA);
    stage_claim(3, ROLE_DOCTOR);
    stage_round_of_silence();
    MafiaView goon = stage_team(0, ROLE_GOON, (Seats)bits_below(3));
    assert_int_equal(stage_ballot(&goon), 4);
}

/* Of four, a trial needs three votes. */
static bool helps_to_try_the_last_killer(const char *neutral, int spoiling) {
    stage_open(arena_format(test_arena(),
                            "setup: {roles: {sheriff: 1, villager: 1, %s: 1, goon: 1}}", neutral));
    stage_hit(0, 3);
    stage_round_of_silence();
    const MafiaView *view = stage_seat(2, stage_role(neutral));
    ((MafiaTemper *)temper_of(view))->spoiling = spoiling;
    return stage_ballot(view) == stage_pick();
}

/* Once the Goon hangs, a Survivor has won and a Witch has lost. A Jester loses either way. */
static void a_neutrals_last_vote_follows_its_goal(void **state) {
    (void)state;
    assert_true(helps_to_try_the_last_killer("survivor", CERTAIN));
    assert_false(helps_to_try_the_last_killer("witch", 0));
    assert_true(helps_to_try_the_last_killer("jester", 0));
    assert_false(helps_to_try_the_last_killer("jester", CERTAIN));
}

static void a_survivor_keeps_no_vest_past_the_last_night(void **state) {
    (void)state;
    stage_open("setup: {roles: {survivor: 1, villager: 2, goon: 1}}, rules: {survivor_vests: 1}");
    const MafiaView *survivor = stage_seat(0, ROLE_SURVIVOR);
    for (int night = 0; night < 20; night++)
        assert_int_not_equal(stage_act(survivor, 0, 0).ability, NO_ABILITY);
}

static void a_jester_who_has_won_haunts_a_mayor_no_more_than_another(void **state) {
    (void)state;
    stage_open("setup: {roles: {mayor: 1, villager: 3, jester: 1, goon: 1}}");
    stage_reveal(1, ROLE_MAYOR);
    MafiaView jester = *stage_seat(0, ROLE_JESTER);
    MafiaSelf self = *jester.self;
    self.has_won = true;
    jester.self = &self;
    int mayors = 0;
    for (int night = 0; night < 200; night++)
        mayors += stage_act(&jester, 0, (Seats)bits_below(6)).target == 1;
    assert_in_range(mayors, 20, 60);
}

/* The Mafia will kill the Mayor. That leaves a duel, if a Goon dies too (M-WIN-4). */
static void a_lone_killer_leaves_the_last_of_town_to_the_mafia(void **state) {
    (void)state;
    stage_open("setup: {roles: {mayor: 1, goon: 2, serial_killer: 1}}");
    stage_reveal(3, ROLE_MAYOR);
    const MafiaView *killer = stage_seat(0, ROLE_SERIAL_KILLER);
    for (int night = 0; night < 20; night++)
        assert_in_range(stage_act(killer, 0, (Seats)bits_below(4)).target, 1, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_team_with_a_majority_of_the_jury_convicts_against_the_table),
        cmocka_unit_test(a_team_with_a_majority_hangs_the_killer_and_not_the_townsman),
        cmocka_unit_test(a_neutrals_last_vote_follows_its_goal),
        cmocka_unit_test(a_survivor_keeps_no_vest_past_the_last_night),
        cmocka_unit_test(a_jester_who_has_won_haunts_a_mayor_no_more_than_another),
        cmocka_unit_test(a_lone_killer_leaves_the_last_of_town_to_the_mafia),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
