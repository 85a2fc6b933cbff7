/* What the table makes of claims, reports and bodies. */
#include "tests/bots/mafia/stage.h"

#define WITH(roles) "setup: {roles: {" roles ", villager: 7, goon: 2}}"

static void with_no_evidence_everyone_is_as_likely(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1"));
    for (int seat = 0; seat < 10; seat++) assert_int_equal(stage_suspicion(seat), 20);
    stage_death(0, ROLE_GOON, CAUSE_LYNCH);
    for (int seat = 1; seat < 10; seat++) assert_int_equal(stage_suspicion(seat), 11);
}

/* One of the two is a Goon, and the other Goon is any of nine. */
static void two_claims_of_one_slot_share_a_liar(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1"));
    stage_claim(0, ROLE_DOCTOR);
    stage_claim(1, ROLE_DOCTOR);
    assert_in_range(stage_suspicion(0) + stage_suspicion(1), 95, 125);
    assert_in_range(stage_suspicion(2), 8, 14);
    stage_death(0, ROLE_DOCTOR, CAUSE_MAFIA);
    assert_true(stage_suspicion(1) > 90);
}

static void a_claim_that_the_list_cannot_hold_is_a_lie(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1"));
    stage_claim(3, ROLE_SPY);
    assert_true(stage_suspicion(3) > 90);
    assert_int_equal(stage_pick(), 3);
}

static void a_hit_counts_as_far_as_its_teller_is_believed(void **state) {
    (void)state;
    stage_open(WITH("sheriff: 1"));
    stage_hit(0, 4);
    assert_int_equal(stage_pick(), 4);
    stage_death(1, ROLE_SHERIFF, CAUSE_MAFIA);
    assert_true(stage_suspicion(0) > 90 && stage_suspicion(4) < 20);
}

static void a_body_that_disproves_a_hit_condemns_its_teller(void **state) {
    (void)state;
    stage_open(WITH("sheriff: 1"));
    stage_hit(0, 4);
    stage_death(4, ROLE_VILLAGER, CAUSE_LYNCH);
    assert_true(stage_suspicion(0) > 85);
}

static void a_clear_says_little_where_the_hostiles_pass_checks(void **state) {
    (void)state;
    stage_open("setup: {roles: {sheriff: 1, villager: 8, godfather: 1}}");
    stage_claim(0, ROLE_SHERIFF);
    stage_say(0, stage_report(ROLE_SHERIFF, 4, RESULT_NOT_SUSPICIOUS));
    assert_int_equal(stage_suspicion(4), stage_suspicion(5));
    stage_open(WITH("sheriff: 1"));
    stage_claim(0, ROLE_SHERIFF);
    stage_say(0, stage_report(ROLE_SHERIFF, 4, RESULT_NOT_SUSPICIOUS));
    assert_true(2 * stage_suspicion(4) < stage_suspicion(5));
}

static void the_only_visitor_of_a_victim_is_the_pick(void **state) {
    (void)state;
    stage_open(WITH("lookout: 1, doctor: 1"));
    MafiaClaim report = stage_report(ROLE_LOOKOUT, 9, RESULT_VISITORS);
    report.seats = seat_bit(6);
    stage_death(9, ROLE_VILLAGER, CAUSE_MAFIA);
    stage_claim(0, ROLE_LOOKOUT);
    stage_say(0, report);
    assert_int_equal(stage_pick(), 6);
}

static int suspicion_of_a_dead_sheriffs_target(int bodies) {
    stage_open(WITH("sheriff: 1, serial_killer: 1"));
    stage_death(0, ROLE_SHERIFF, stage_cause("serial_killer"));
    if (bodies > 1) stage_death(1, ROLE_VILLAGER, stage_cause("serial_killer"));
    stage_claim(0, ROLE_SHERIFF);
    stage_say(0, stage_report(ROLE_SHERIFF, 5, RESULT_NONE));
    return stage_suspicion(5);
}

/* The killer chose one victim, and a Villager does not visit. So the Sheriff died of his visit. */
static void a_second_body_points_to_the_door_at_which_the_first_called(void **state) {
    (void)state;
    assert_in_range(suspicion_of_a_dead_sheriffs_target(1), 40, 70);
    assert_in_range(suspicion_of_a_dead_sheriffs_target(2), 75, 100);
}

static void a_claim_that_nobody_contests_is_believed(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1"));
    stage_claim(0, ROLE_DOCTOR);
    stage_round_of_silence();
    assert_true(stage_suspicion(0) < 5);
}

/* Each list has one of the two, so they cannot both be honest. */
static void claims_from_different_lists_suspect_each_other(void **state) {
    (void)state;
    stage_open("setup: {lists: [{doctor: 1, sheriff: 1, villager: 6, goon: 2}, {tracker: 1, "
               "jailkeeper: 1, villager: 6, goon: 2}, "
               "{doctor: 1, tracker: 1, villager: 6, goon: 2}]}");
    stage_claim(0, ROLE_SHERIFF);
    stage_claim(1, stage_role("tracker"));
    assert_true(stage_suspicion(0) + stage_suspicion(1) > 85);
}

static void a_visit_that_a_lookout_missed_is_held_against_both(void **state) {
    (void)state;
    stage_open("setup: {roles: {lookout: 3, doctor: 3, villager: 2, goon: 2}}");
    stage_claim(0, ROLE_LOOKOUT);
    stage_claim(1, ROLE_DOCTOR);
    int before = stage_suspicion(0) + stage_suspicion(1);
    stage_say(0, stage_report(ROLE_LOOKOUT, 9, RESULT_VISITORS));
    stage_say(1, stage_report(ROLE_DOCTOR, 9, RESULT_NONE));
    assert_true(stage_suspicion(0) + stage_suspicion(1) > 2 * before);
}

static void a_sighting_that_the_visitor_bears_out_speaks_for_the_witness(void **state) {
    (void)state;
    stage_open("setup: {roles: {lookout: 1, doctor: 1, villager: 6, goon: 2}}");
    MafiaClaim sighting = stage_report(ROLE_LOOKOUT, 9, RESULT_VISITORS);
    sighting.seats = seat_bit(2);
    stage_claim(0, ROLE_LOOKOUT);
    stage_claim(1, ROLE_LOOKOUT);
    stage_claim(2, ROLE_DOCTOR);
    stage_say(0, sighting);
    int before = stage_suspicion(0);
    stage_say(2, stage_report(ROLE_DOCTOR, 9, RESULT_NONE));
    assert_true(stage_suspicion(0) < before - 10);
}

/* With no Vampire, the Hunter is a second Vigilante from Day 2. */
static void a_role_that_has_lost_its_point_counts_as_what_it_became(void **state) {
    (void)state;
    stage_open(WITH("vigilante: 1, vampire_hunter: 1"));
    stage_claim(0, ROLE_VIGILANTE);
    stage_claim(1, ROLE_VIGILANTE);
    stage_claim(2, ROLE_VAMPIRE_HUNTER);
    stage_round_of_silence();
    assert_true(stage_suspicion(0) < 15 && stage_suspicion(1) < 15 && stage_suspicion(2) > 85);
}

/* Every other seat claims an ability, which the table is loath to lose. */
static void a_believed_survivor_is_not_hanged_for_having_no_ability(void **state) {
    (void)state;
    stage_open("setup: {roles: {sheriff: 1, doctor: 1, lookout: 1, survivor: 1, goon: 1}}");
    const int claims[] = {ROLE_SURVIVOR, ROLE_SHERIFF, ROLE_SHERIFF, ROLE_DOCTOR, ROLE_LOOKOUT};
    for (int seat = 0; seat < COUNT_OF(claims); seat++) stage_claim(seat, claims[seat]);
    assert_in_range(stage_pick(), 1, 2);
}

/* Three against one: a lynch wins one time in four, and waiting for the night one in three. */
static void town_skips_a_lynch_to_leave_an_odd_number(void **state) {
    (void)state;
    stage_open("setup: {roles: {villager: 4, goon: 1}}");
    stage_death(0, ROLE_VILLAGER, CAUSE_MAFIA);
    assert_int_equal(stage_pick(), NOBODY);
    stage_next_day();
    stage_death(1, ROLE_VILLAGER, CAUSE_MAFIA);
    assert_int_not_equal(stage_pick(), NOBODY);
}

/* The Mafia's victim is no Goon, so with a hidden body both are still among the other nine. */
static void a_hidden_victim_is_not_of_the_team_that_killed_it(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1"));
    stage_death(0, NO_ROLE, CAUSE_MAFIA);
    assert_int_equal(stage_suspicion(1), 22);
}

/* Two lynches of four hidden dead, and three players left: with both Goons alive the game would be
 * over, and with neither too. So exactly one of the three is a Goon. */
static void a_game_that_goes_on_tells_of_its_hidden_dead(void **state) {
    (void)state;
    stage_open("setup: {roles: {villager: 5, goon: 2}}, rules: {reveal: none}");
    for (int seat = 0; seat < 4; seat++)
        stage_death(seat, NO_ROLE, seat % 2 ? CAUSE_MAFIA : CAUSE_LYNCH);
    assert_in_range(stage_suspicion(4), 30, 38);
}

static void a_jailor_who_jailed_nobody_is_doubted(void **state) {
    (void)state;
    int suspicions[2];
    for (int has_jailed = 0; has_jailed < 2; has_jailed++) {
        stage_open(WITH("jailor: 1"));
        stage_claim(0, ROLE_JAILOR);
        stage_claim(1, ROLE_JAILOR);
        stage_say(1, stage_report(ROLE_JAILOR, 5, RESULT_NONE));
        if (has_jailed) stage_say(0, stage_report(ROLE_JAILOR, 5, RESULT_NONE));
        stage_pick();
        suspicions[has_jailed] = stage_suspicion(0);
    }
    assert_true(suspicions[0] > suspicions[1] + 25);
}

static int suspicion_of_one_blocked(int goons, bool somebody_died) {
    stage_open(goons == 1 ? "setup: {roles: {escort: 1, villager: 8, goon: 1}}"
                          : "setup: {roles: {escort: 1, villager: 7, goon: 2}}");
    stage_dusk();
    stage_next_day();
    if (somebody_died) stage_death(9, ROLE_VILLAGER, CAUSE_MAFIA);
    stage_claim(0, ROLE_ESCORT);
    stage_round_of_silence();
    stage_say(0, stage_report(ROLE_ESCORT, 4, RESULT_NONE));
    return stage_suspicion(4);
}

/* A kill clears one who was blocked of being the only Goon. Of two Goons, either may have gone: it
 * halves his odds of 2 to 6, to one in seven. A night with no kill has no other cause here. */
static void a_block_tells_as_far_as_its_target_had_to_carry_the_kill(void **state) {
    (void)state;
    assert_true(suspicion_of_one_blocked(1, true) < 3);
    assert_in_range(suspicion_of_one_blocked(2, true), 11, 18);
    assert_in_range(suspicion_of_one_blocked(1, false), 80, 100);
}

/* He would have been told of an attack on the one he kept in, so that was no rescue. */
static void a_jailkeeper_s_quiet_night_tells_as_much_as_an_escort_s(void **state) {
    (void)state;
    int by_an_escort = suspicion_of_one_blocked(1, false);
    stage_open("setup: {roles: {jailkeeper: 1, villager: 8, goon: 1}}");
    stage_dusk();
    stage_next_day();
    stage_claim(0, stage_role("jailkeeper"));
    stage_round_of_silence();
    stage_say(0, stage_report(stage_role("jailkeeper"), 4, RESULT_NONE));
    assert_in_range(stage_suspicion(4), by_an_escort - 5, 100);
}

static void a_quiet_night_that_is_explained_tells_nothing(void **state) {
    (void)state;
    for (int is_a_truce = 0; is_a_truce < 2; is_a_truce++) {
        stage_open(is_a_truce ? WITH("escort: 1, doctor: 1") ", rules: {team_kill_from: 3}"
                              : WITH("escort: 1, doctor: 1"));
        stage_dusk();
        stage_next_day();
        if (!is_a_truce)
            stage_say(7, (MafiaClaim){CLAIM_NOTICE, .value = NOTICE_HEALED, .night = 2});
        stage_claim(0, ROLE_ESCORT);
        stage_say(0, stage_report(ROLE_ESCORT, 4, RESULT_NONE));
        assert_in_range(stage_suspicion(4), stage_suspicion(5) - 2, stage_suspicion(5) + 2);
    }
}

static int suspicion_on_a_hit_after(int reports) {
    stage_open(WITH("sheriff: 1, lookout: 1"));
    MafiaClaim sight = stage_report(ROLE_LOOKOUT, 9, RESULT_VISITORS);
    sight.seats = seat_bit(0);
    stage_claim(1, ROLE_LOOKOUT);
    for (int i = 0; i < reports; i++) stage_say(1, sight);
    stage_hit(0, 4);
    return stage_suspicion(4);
}

static void a_hit_still_counts_after_more_reports_than_the_board_holds(void **state) {
    (void)state;
    int after_one = suspicion_on_a_hit_after(1), after_many = suspicion_on_a_hit_after(MOST_CLUES);
    assert_true(after_many > 60);
    assert_true(after_many > 2 * stage_suspicion(5) && after_many >= after_one - 5);
}

static void an_amnesiac_who_claimed_is_no_liar_for_having_remembered(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1, amnesiac: 1") ", rules: {amnesiac_reveal: role}");
    stage_claim(0, ROLE_AMNESIAC);
    stage_round_of_silence();
    stage_death(1, ROLE_DOCTOR, CAUSE_MAFIA);
    stage_remembered(ROLE_DOCTOR);
    assert_true(stage_suspicion(0) < 10);
}

static void one_who_blocked_the_known_sheriff_is_doubted(void **state) {
    (void)state;
    int suspicions[2];
    for (int target = 0; target < 2; target++) {
        stage_open(WITH("sheriff: 1, escort: 1"));
        stage_claim(0, ROLE_SHERIFF);
        stage_round_of_silence();
        stage_dusk();
        stage_next_day();
        stage_death(9, ROLE_VILLAGER, CAUSE_MAFIA);
        stage_say(target, (MafiaClaim){CLAIM_NOTICE, .value = NOTICE_BLOCKED, .night = 2});
        stage_claim(4, ROLE_ESCORT);
        stage_claim(5, ROLE_ESCORT);
        stage_say(4, stage_report(ROLE_ESCORT, target, RESULT_NONE));
        suspicions[target] = stage_suspicion(4);
    }
    assert_true(suspicions[0] > suspicions[1] + 25);
}

/* A true Doctor would have been told. */
static void a_doctor_who_missed_the_attack_on_his_patient_is_the_false_one(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1"));
    stage_say(2, (MafiaClaim){CLAIM_NOTICE, .value = NOTICE_HEALED, .night = 1});
    stage_claim(0, ROLE_DOCTOR);
    stage_claim(1, ROLE_DOCTOR);
    stage_say(0, stage_report(ROLE_DOCTOR, 2, RESULT_PATIENT_ATTACKED));
    stage_say(1, stage_report(ROLE_DOCTOR, 2, RESULT_NONE));
    assert_true(stage_suspicion(0) < 10 && stage_suspicion(1) > 90);
}

/* The Survivor who decides wins beside either killer. */
static void with_town_gone_the_table_prefers_neither_killer(void **state) {
    (void)state;
    stage_open("setup: {roles: {goon: 1, serial_killer: 1, survivor: 1, villager: 2}}");
    stage_death(3, ROLE_VILLAGER, CAUSE_MAFIA);
    stage_death(4, ROLE_VILLAGER, CAUSE_LYNCH);
    const MafiaView *survivor = stage_seat(2, ROLE_SURVIVOR);
    Board *board = (Board *)board_of(survivor);
    mafia_settle(board, 0, ROLE_GOON, mafia_column(board->survey, ROLE_GOON));
    mafia_settle(board, 1, ROLE_SERIAL_KILLER, mafia_column(board->survey, ROLE_SERIAL_KILLER));
    assert_in_range(stage_pick(), 0, 1);
    assert_int_equal(board->scores.at[0], board->scores.at[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_evidence_everyone_is_as_likely),
        cmocka_unit_test(two_claims_of_one_slot_share_a_liar),
        cmocka_unit_test(a_claim_that_the_list_cannot_hold_is_a_lie),
        cmocka_unit_test(a_hit_counts_as_far_as_its_teller_is_believed),
        cmocka_unit_test(a_body_that_disproves_a_hit_condemns_its_teller),
        cmocka_unit_test(a_clear_says_little_where_the_hostiles_pass_checks),
        cmocka_unit_test(the_only_visitor_of_a_victim_is_the_pick),
        cmocka_unit_test(a_second_body_points_to_the_door_at_which_the_first_called),
        cmocka_unit_test(a_claim_that_nobody_contests_is_believed),
        cmocka_unit_test(claims_from_different_lists_suspect_each_other),
        cmocka_unit_test(a_visit_that_a_lookout_missed_is_held_against_both),
        cmocka_unit_test(a_sighting_that_the_visitor_bears_out_speaks_for_the_witness),
        cmocka_unit_test(a_role_that_has_lost_its_point_counts_as_what_it_became),
        cmocka_unit_test(a_believed_survivor_is_not_hanged_for_having_no_ability),
        cmocka_unit_test(town_skips_a_lynch_to_leave_an_odd_number),
        cmocka_unit_test(a_game_that_goes_on_tells_of_its_hidden_dead),
        cmocka_unit_test(a_jailor_who_jailed_nobody_is_doubted),
        cmocka_unit_test(a_block_tells_as_far_as_its_target_had_to_carry_the_kill),
        cmocka_unit_test(a_jailkeeper_s_quiet_night_tells_as_much_as_an_escort_s),
        cmocka_unit_test(a_quiet_night_that_is_explained_tells_nothing),
        cmocka_unit_test(a_hit_still_counts_after_more_reports_than_the_board_holds),
        cmocka_unit_test(an_amnesiac_who_claimed_is_no_liar_for_having_remembered),
        cmocka_unit_test(one_who_blocked_the_known_sheriff_is_doubted),
        cmocka_unit_test(a_hidden_victim_is_not_of_the_team_that_killed_it),
        cmocka_unit_test(a_doctor_who_missed_the_attack_on_his_patient_is_the_false_one),
        cmocka_unit_test(with_town_gone_the_table_prefers_neither_killer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
