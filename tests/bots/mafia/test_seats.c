/* What one seat does with what it alone knows. */
#include "tests/bots/mafia/stage.h"

#define WITH(roles) "setup: {roles: {" roles ", villager: 7, goon: 2}}"

static void learn(const MafiaView *view, int verb, int target, int result, int notices) {
    MafiaNews news = {mafia_action(verb, target, NOBODY), 1, notices, result,
                      .mafia_victim = NOBODY};
    stage_policy()->learn(view, &news);
}

static MafiaAction act(const MafiaView *view, int verb, Seats targets) {
    stage_close_talk();
    return stage_policy()->act(view, &(MafiaChoices){targets, 0, verb, ACT_PASS});
}

static void a_sheriff_claims_on_a_hit_and_not_on_a_clear(void **state) {
    (void)state;
    stage_open(WITH("sheriff: 1"));
    const MafiaView *sheriff = stage_seat(0, ROLE_SHERIFF);
    learn(sheriff, ACT_CHECK, 1, RESULT_NOT_SUSPICIOUS, 0);
    assert_int_equal(stage_let_speak(sheriff), 0);
    learn(sheriff, ACT_CHECK, 2, RESULT_SUSPICIOUS, 0);
    assert_int_equal(stage_let_speak(sheriff), 3);
    stage_close_talk();
    assert_int_equal(stage_policy()->vote(stage_seat(5, ROLE_VILLAGER), PHASE_STRAW), 2);
}

static void a_sheriff_told_of_control_drops_his_result(void **state) {
    (void)state;
    stage_open(WITH("sheriff: 1, hypnotist: 1"));
    const MafiaView *sheriff = stage_seat(0, ROLE_SHERIFF);
    learn(sheriff, ACT_CHECK, 2, RESULT_SUSPICIOUS, 1 << NOTICE_CONTROLLED);
    assert_int_equal(stage_let_speak(sheriff), 0);
}

static void a_notice_told_late_keeps_its_night(void **state) {
    (void)state;
    MafiaClaim claims[MAFIA_SPEECH];
    stage_open(WITH("transporter: 1"));
    const MafiaView *villager = stage_seat(0, ROLE_VILLAGER);
    learn(villager, ACT_PASS, NOBODY, RESULT_NONE, 1 << NOTICE_TRANSPORTED);
    stage_next_day();
    assert_int_equal(stage_policy()->speak(villager, SPEECH_TALK, claims), 1);
    assert_int_equal(claims[0].night, 1);
}

static void a_doctor_keeps_quiet_until_his_role_is_taken(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1"));
    const MafiaView *doctor = stage_seat(0, ROLE_DOCTOR);
    assert_int_equal(stage_let_speak(doctor), 0);
    stage_say(4, claim_of_role(ROLE_DOCTOR));
    assert_int_equal(stage_let_speak(doctor), 1);
    stage_close_talk();
    assert_int_equal(stage_policy()->vote(doctor, PHASE_STRAW), 4);
}

static void a_doctor_heals_the_claimed_sheriff(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1, sheriff: 1"));
    const MafiaView *doctor = stage_seat(0, ROLE_DOCTOR);
    stage_say(6, claim_of_role(ROLE_SHERIFF));
    assert_int_equal(act(doctor, ACT_HEAL, others_alive(doctor)).target, 6);
}

static void a_vigilante_shoots_only_a_likely_liar(void **state) {
    (void)state;
    stage_open(WITH("vigilante: 1"));
    const MafiaView *vigilante = stage_seat(0, ROLE_VIGILANTE);
    assert_int_equal(act(vigilante, ACT_SHOOT, others_alive(vigilante)).verb, ACT_PASS);
    stage_say(3, claim_of_role(ROLE_VIGILANTE));
    assert_int_equal(act(vigilante, ACT_SHOOT, others_alive(vigilante)).target, 3);
}

static void a_jailor_executes_on_a_claim_that_the_list_cannot_hold(void **state) {
    (void)state;
    stage_open(WITH("jailor: 1, doctor: 1"));
    const MafiaView *jailor = stage_seat(0, ROLE_JAILOR);
    MafiaClaim doctor = claim_of_role(ROLE_DOCTOR), sheriff = claim_of_role(ROLE_SHERIFF);
    stage_policy()->hear(jailor, 1, &doctor, 1);
    assert_int_equal(act(jailor, ACT_EXECUTE, seat_bit(1)).verb, ACT_PASS);
    stage_policy()->hear(jailor, 2, &sheriff, 1);
    assert_int_equal(act(jailor, ACT_EXECUTE, seat_bit(2)).verb, ACT_EXECUTE);
    assert_true(stage_let_speak(jailor) > 0);
    assert_true(stage_suspicion(LEVEL_STANDARD, 2) > stage_suspicion(LEVEL_STANDARD, 3));
}

static void a_medium_tells_what_a_sheriff_found_as_he_died(void **state) {
    (void)state;
    stage_open(WITH("sheriff: 1, medium: 1"));
    const MafiaView *sheriff = stage_seat(0, ROLE_SHERIFF), *medium = stage_seat(1, ROLE_MEDIUM);
    MafiaClaim claims[MAFIA_SPEECH];
    stage_death(9, ROLE_VILLAGER, CAUSE_LYNCH);
    stage_death(0, ROLE_SHERIFF, CAUSE_MAFIA);
    learn(sheriff, ACT_CHECK, 7, RESULT_SUSPICIOUS, 0);
    assert_int_equal(act(medium, ACT_SEANCE, seat_bit(0) | seat_bit(9)).target, 0);
    stage_next_day();
    stage_policy()->hear(medium, 0, claims, stage_policy()->speak(sheriff, SPEECH_SEANCE, claims));
    assert_int_equal(stage_let_speak(medium), 2);
    stage_close_talk();
    assert_true(stage_suspicion(LEVEL_STANDARD, 7) > 75);
}

/* The Serial Killer shares the Doctor's group, but only a free slot makes that a safe cover. */
static void a_liar_takes_a_cover_from_its_group_if_the_list_has_room(void **state) {
    (void)state;
    MafiaClaim claims[MAFIA_SPEECH];
    stage_open(WITH("doctor: 1, serial_killer: 1"));
    stage_policy()->speak(stage_seat(0, ROLE_SERIAL_KILLER), SPEECH_DEFENCE, claims);
    assert_int_equal(claims[0].value, ROLE_DOCTOR);
    stage_say(1, claim_of_role(ROLE_DOCTOR));
    stage_policy()->speak(stage_seat(0, ROLE_SERIAL_KILLER), SPEECH_DEFENCE, claims);
    assert_int_equal(claims[0].value, ROLE_VILLAGER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheriff_claims_on_a_hit_and_not_on_a_clear),
        cmocka_unit_test(a_sheriff_told_of_control_drops_his_result),
        cmocka_unit_test(a_notice_told_late_keeps_its_night),
        cmocka_unit_test(a_doctor_keeps_quiet_until_his_role_is_taken),
        cmocka_unit_test(a_doctor_heals_the_claimed_sheriff),
        cmocka_unit_test(a_vigilante_shoots_only_a_likely_liar),
        cmocka_unit_test(a_jailor_executes_on_a_claim_that_the_list_cannot_hold),
        cmocka_unit_test(a_medium_tells_what_a_sheriff_found_as_he_died),
        cmocka_unit_test(a_liar_takes_a_cover_from_its_group_if_the_list_has_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
