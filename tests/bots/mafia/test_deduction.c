/* What the table deduces from claims, reports and bodies, and how the Mafia's tricks mislead it. */
#include "tests/bots/mafia/stage.h"

#define FOUR "setup: {roles: {sheriff: 1, doctor: 1, villager: 1, goon: 1}}"
#define NINE(third, second_mafia)                                                                  \
    "setup: {roles: {" third ": 1, doctor: 1, villager: 5, goon: 1, " second_mafia ": 1}}"

static int suspicion(int seat) {
    return stage_suspicion(LEVEL_STANDARD, seat);
}

static void report(int seat, int verb, int target, int result, Seats seats) {
    MafiaClaim claim = claim_of_result(1, verb, target, result, 0);
    claim.seats = seats;
    stage_say(seat, claim);
}

static void before_any_claim_suspicion_is_the_share_of_liars(void **state) {
    (void)state;
    stage_open(FOUR);
    for (int level = LEVEL_NOVICE; level < LEVEL_COUNT; level++)
        assert_in_range(stage_suspicion(level, 0), 22, 28);
}

/* The one Goon is one of the two Sheriffs, so the other two claims are true. */
static void two_claims_to_one_slot_share_the_liar(void **state) {
    (void)state;
    static const int claims[] = {ROLE_SHERIFF, ROLE_SHERIFF, ROLE_DOCTOR, ROLE_VILLAGER};
    stage_open(FOUR);
    for (int seat = 0; seat < 4; seat++) stage_say(seat, claim_of_role(claims[seat]));
    stage_close_talk();
    for (int level = LEVEL_STANDARD; level < LEVEL_COUNT; level++) {
        assert_in_range(stage_suspicion(level, 0), 47, 53);
        assert_in_range(stage_suspicion(level, 1), 47, 53);
        assert_in_range(stage_suspicion(level, 2), 0, 5);
    }
    stage_death(0, ROLE_SHERIFF, CAUSE_LYNCH);
    assert_true(suspicion(1) > 95 && stage_suspicion(LEVEL_EXPERT, 1) > 95);
}

static void evidence_against_one_claimant_of_a_unique_role_clears_the_other(void **state) {
    (void)state;
    stage_open("setup: {roles: {sheriff: 1, random_town: 8, goon: 2}}");
    stage_say(0, claim_of_role(ROLE_VETERAN));
    stage_say(1, claim_of_role(ROLE_VETERAN));
    stage_say(2, claim_of_role(ROLE_SHERIFF));
    report(2, ACT_CHECK, 1, RESULT_SUSPICIOUS, 0);
    stage_close_talk();
    assert_true(suspicion(0) < 25 && suspicion(1) > 75);
}

static void a_converts_body_takes_no_other_players_slot(void **state) {
    (void)state;
    stage_open("setup: {roles: {jailor: 1, random_town: 7, vampire: 1, goon: 1}}");
    stage_say(0, claim_of_role(ROLE_JAILOR));
    stage_death(1, ROLE_VAMPIRE, CAUSE_LYNCH);
    stage_death(2, ROLE_VAMPIRE, CAUSE_MAFIA);
    stage_close_talk();
    assert_true(suspicion(0) < suspicion(3));
}

/* A Veteran and the second Sheriff both need the one Random Town slot. */
static void a_claim_to_a_wide_slot_competes_with_overflow(void **state) {
    (void)state;
    stage_open("setup: {roles: {sheriff: 1, random_town: 1, doctor: 1, mayor: 1, goon: 1}}");
    stage_say(0, claim_of_role(ROLE_SHERIFF));
    stage_say(1, claim_of_role(ROLE_SHERIFF));
    stage_say(2, claim_of_role(ROLE_VETERAN));
    stage_close_talk();
    assert_true(suspicion(2) > 25);
}

static void a_novice_lets_many_claim_a_role_with_many_copies(void **state) {
    (void)state;
    stage_open(NINE("sheriff", "mafioso"));
    stage_say(1, claim_of_role(ROLE_VILLAGER));
    stage_close_talk();
    stage_say(0, claim_of_role(ROLE_VILLAGER));
    assert_int_equal(stage_suspicion(LEVEL_NOVICE, 0), stage_suspicion(LEVEL_NOVICE, 1));
}

static void a_novice_trusts_the_first_claim(void **state) {
    (void)state;
    stage_open(FOUR);
    stage_say(1, claim_of_role(ROLE_SHERIFF));
    stage_close_talk();
    stage_say(0, claim_of_role(ROLE_SHERIFF));
    assert_true(stage_suspicion(LEVEL_NOVICE, 0) > 2 * stage_suspicion(LEVEL_NOVICE, 1));
}

/* Five claim four slots, so the one Goon is among them and the silent sixth is the Mayor. */
static void an_expert_matches_claims_across_slots(void **state) {
    (void)state;
    static const int claims[] = {ROLE_SHERIFF, ROLE_SPY, ROLE_LOOKOUT, ROLE_DOCTOR, ROLE_BODYGUARD};
    stage_open("setup: {roles: {town_investigative: 2, town_protective: 1, random_town: 1, "
               "mayor: 1, goon: 1}}");
    for (int seat = 0; seat < 5; seat++) stage_say(seat, claim_of_role(claims[seat]));
    int total = 0;
    for (int seat = 0; seat < 5; seat++) total += stage_suspicion(LEVEL_EXPERT, seat);
    assert_in_range(total, 93, 105);
    assert_in_range(stage_suspicion(LEVEL_EXPERT, 5), 0, 1);
}

static void a_hit_counts_until_the_body_disproves_it(void **state) {
    (void)state;
    stage_open(NINE("sheriff", "mafioso"));
    stage_say(0, claim_of_role(ROLE_SHERIFF));
    report(0, ACT_CHECK, 1, RESULT_SUSPICIOUS, 0);
    stage_close_talk();
    for (int level = LEVEL_NOVICE; level < LEVEL_COUNT; level++)
        assert_true(stage_suspicion(level, 1) > 60);
    stage_death(1, ROLE_VILLAGER, CAUSE_LYNCH);
    assert_true(suspicion(0) > 90);
}

static void a_framer_in_the_list_excuses_a_wrong_hit(void **state) {
    (void)state;
    stage_open(NINE("sheriff", "framer"));
    stage_say(0, claim_of_role(ROLE_SHERIFF));
    report(0, ACT_CHECK, 1, RESULT_SUSPICIOUS, 0);
    stage_close_talk();
    stage_death(1, ROLE_VILLAGER, CAUSE_LYNCH);
    assert_true(suspicion(0) < 70);
}

static void a_claim_outside_the_reported_group_is_caught(void **state) {
    (void)state;
    stage_open("setup: {roles: mvp12}");
    stage_say(0, claim_of_role(ROLE_INVESTIGATOR));
    for (int seat = 1; seat <= 2; seat++) {
        int group = mafia_roles[ROLE_DOCTOR].group;
        stage_say(0, claim_of_result(1, ACT_INVESTIGATE, seat, RESULT_GROUP, group));
    }
    stage_say(1, claim_of_role(ROLE_DOCTOR));
    stage_say(2, claim_of_role(ROLE_SHERIFF));
    stage_close_talk();
    assert_true(suspicion(2) > 2 * suspicion(1));
}

static void a_rival_shown_only_by_side_is_no_longer_doubted(void **state) {
    (void)state;
    stage_open("setup: {roles: mvp12}");
    const MafiaView *sheriff = stage_seat(0, ROLE_SHERIFF);
    stage_say(1, claim_of_role(ROLE_SHERIFF));
    assert_int_equal(mind_doubts(sheriff).disproved, seat_bit(1));
    stage_death_showing_side(1, SIDE_MAFIA);
    assert_int_equal(mind_doubts(sheriff).disproved, 0);
}

static void a_lookout_names_the_one_visitor_of_a_victim(void **state) {
    (void)state;
    stage_open(NINE("lookout", "mafioso"));
    stage_death(8, ROLE_VILLAGER, CAUSE_MAFIA);
    stage_say(0, claim_of_role(ROLE_LOOKOUT));
    report(0, ACT_WATCH, 8, RESULT_VISITORS, seat_bit(3));
    stage_close_talk();
    assert_true(suspicion(3) > 80 && suspicion(4) < 35);
}

static void a_spy_clears_those_whom_the_mafia_visited(void **state) {
    (void)state;
    stage_open(NINE("spy", "framer"));
    stage_say(0, claim_of_role(ROLE_SPY));
    report(0, ACT_BUG, NOBODY, RESULT_SPIED, seat_bit(3));
    stage_close_talk();
    assert_true(2 * suspicion(3) < suspicion(4));
}

static void a_vision_narrows_as_its_members_are_cleared(void **state) {
    (void)state;
    stage_open(NINE("psychic", "mafioso"));
    stage_say(0, claim_of_role(ROLE_PSYCHIC));
    report(0, ACT_VISION, NOBODY, RESULT_VISION, seat_bit(1) | seat_bit(2) | seat_bit(3));
    stage_close_talk();
    assert_true(suspicion(3) < 45);
    stage_death(1, ROLE_VILLAGER, CAUSE_MAFIA);
    stage_death(2, ROLE_VILLAGER, CAUSE_LYNCH);
    assert_true(suspicion(3) > 75 && stage_suspicion(LEVEL_EXPERT, 3) > 75);
}

static void a_will_names_whom_a_serial_killers_victim_visited(void **state) {
    (void)state;
    stage_open("setup: {roles: mvp12}");
    MafiaClaim will[] = {claim_of_role(ROLE_SHERIFF), claim_of_result(1, ACT_CHECK, 5, 0, 0)};
    stage_death(0, ROLE_SHERIFF, CAUSE_SERIAL_KILLER);
    stage_speech(0, SPEECH_WILL, will, 2);
    assert_true(suspicion(5) > suspicion(6) + 25);
}

static void a_forged_will_is_believed_if_it_names_the_right_role(void **state) {
    (void)state;
    for (int role = ROLE_SHERIFF; role <= ROLE_INVESTIGATOR; role++) {
        MafiaClaim will[] = {claim_of_role(role),
                             claim_of_result(1, ACT_CHECK, 5, RESULT_SUSPICIOUS, 0)};
        stage_open(NINE("sheriff", "forger"));
        stage_death(0, ROLE_SHERIFF, CAUSE_MAFIA);
        stage_speech(0, SPEECH_WILL, will, 2);
        assert_int_equal(suspicion(5) > 80, role == ROLE_SHERIFF);
    }
}

static void a_disguised_body_condemns_the_true_holder(void **state) {
    (void)state;
    stage_open(NINE("sheriff", "disguiser"));
    stage_say(1, claim_of_role(ROLE_DOCTOR));
    stage_death(0, ROLE_DOCTOR, CAUSE_LYNCH);
    assert_true(suspicion(1) > 80);
}

static void a_cleaned_body_leaves_its_role_free_to_claim(void **state) {
    (void)state;
    stage_open(NINE("sheriff", "janitor"));
    stage_death(0, NO_ROLE, CAUSE_MAFIA);
    stage_say(1, claim_of_role(ROLE_DOCTOR));
    stage_close_talk();
    assert_true(suspicion(1) < suspicion(2));
}

static void silence_counts_until_blackmail_explains_it(void **state) {
    (void)state;
    stage_open(NINE("sheriff", "blackmailer"));
    stage_say(0, claim_about(CLAIM_ASK, 1));
    stage_close_talk();
    assert_true(suspicion(1) > suspicion(2) + 10);
    stage_next_day();
    stage_say(1, claim_of_notice(1, NOTICE_BLACKMAILED));
    assert_int_equal(suspicion(1), suspicion(2));
}

static void a_false_notice_bears_out_a_false_escort(void **state) {
    (void)state;
    stage_open("setup: {roles: {escort: 2, villager: 5, goon: 1, hypnotist: 1}}");
    for (int seat = 0; seat < 2; seat++) {
        stage_say(seat, claim_of_role(ROLE_ESCORT));
        report(seat, ACT_BLOCK, 4 + seat, RESULT_NONE, 0);
    }
    stage_say(4, claim_of_notice(1, NOTICE_BLOCKED));
    stage_close_talk();
    assert_true(suspicion(0) < suspicion(1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(before_any_claim_suspicion_is_the_share_of_liars),
        cmocka_unit_test(two_claims_to_one_slot_share_the_liar),
        cmocka_unit_test(evidence_against_one_claimant_of_a_unique_role_clears_the_other),
        cmocka_unit_test(a_converts_body_takes_no_other_players_slot),
        cmocka_unit_test(a_claim_to_a_wide_slot_competes_with_overflow),
        cmocka_unit_test(a_novice_lets_many_claim_a_role_with_many_copies),
        cmocka_unit_test(a_novice_trusts_the_first_claim),
        cmocka_unit_test(an_expert_matches_claims_across_slots),
        cmocka_unit_test(a_hit_counts_until_the_body_disproves_it),
        cmocka_unit_test(a_framer_in_the_list_excuses_a_wrong_hit),
        cmocka_unit_test(a_claim_outside_the_reported_group_is_caught),
        cmocka_unit_test(a_rival_shown_only_by_side_is_no_longer_doubted),
        cmocka_unit_test(a_lookout_names_the_one_visitor_of_a_victim),
        cmocka_unit_test(a_spy_clears_those_whom_the_mafia_visited),
        cmocka_unit_test(a_vision_narrows_as_its_members_are_cleared),
        cmocka_unit_test(a_will_names_whom_a_serial_killers_victim_visited),
        cmocka_unit_test(a_forged_will_is_believed_if_it_names_the_right_role),
        cmocka_unit_test(a_disguised_body_condemns_the_true_holder),
        cmocka_unit_test(a_cleaned_body_leaves_its_role_free_to_claim),
        cmocka_unit_test(silence_counts_until_blackmail_explains_it),
        cmocka_unit_test(a_false_notice_bears_out_a_false_escort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
