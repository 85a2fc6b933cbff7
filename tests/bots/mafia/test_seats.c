/* What one seat does with what it alone knows. */
#include "tests/bots/mafia/stage.h"

#include "games/mafia/setup/plan.h"

#define WITH(roles) "setup: {roles: {" roles ", villager: 7, goon: 2}}"

static MafiaClaim said[MAFIA_SPEECH];

static void a_sheriff_claims_on_a_hit_and_keeps_quiet_without_one(void **state) {
    (void)state;
    stage_open(WITH("sheriff: 1"));
    const MafiaView *sheriff = stage_seat(0, ROLE_SHERIFF);
    assert_int_equal(stage_let_speak(sheriff, SPEECH_TALK, said), 0);
    stage_learn(sheriff, 2, RESULT_SUSPICIOUS, 0);
    assert_int_equal(stage_let_speak(sheriff, SPEECH_TALK, said), 3);
    assert_int_equal(stage_pick(), 2);
}

static void a_sheriff_told_of_control_drops_his_result(void **state) {
    (void)state;
    stage_open(WITH("sheriff: 1, hypnotist: 1"));
    const MafiaView *sheriff = stage_seat(0, ROLE_SHERIFF);
    stage_learn(sheriff, 2, RESULT_SUSPICIOUS, 1 << NOTICE_CONTROLLED);
    assert_int_equal(stage_let_speak(sheriff, SPEECH_TALK, said), 0);
}

static void a_doctor_keeps_quiet_until_his_role_is_taken(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1"));
    const MafiaView *doctor = stage_seat(0, ROLE_DOCTOR);
    assert_int_equal(stage_let_speak(doctor, SPEECH_TALK, said), 0);
    stage_claim(4, ROLE_DOCTOR);
    assert_int_equal(stage_let_speak(doctor, SPEECH_TALK, said), 1);
}

/* By chance he would go there one night in ten. */
static void a_doctor_mostly_heals_the_claimed_sheriff(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1, sheriff: 1"));
    const MafiaView *doctor = stage_seat(0, ROLE_DOCTOR);
    int heals = 0;
    stage_claim(6, ROLE_SHERIFF);
    for (int night = 0; night < 100; night++) heals += stage_act(doctor, 0, UINT32_MAX).target == 6;
    assert_true(heals > 25);
}

static void a_vigilante_shoots_whoever_claims_his_role(void **state) {
    (void)state;
    stage_open(WITH("vigilante: 1"));
    const MafiaView *vigilante = stage_seat(0, ROLE_VIGILANTE);
    stage_claim(3, ROLE_VIGILANTE);
    assert_int_equal(stage_act(vigilante, 0, UINT32_MAX).target, 3);
}

static void a_jailor_executes_on_a_claim_of_his_own_role(void **state) {
    (void)state;
    stage_open(WITH("jailor: 1, doctor: 1"));
    const MafiaView *jailor = stage_seat(0, ROLE_JAILOR);
    jailor->policy->hear(jailor, 2, &(MafiaClaim){CLAIM_ROLE, .value = ROLE_JAILOR}, 1);
    assert_int_equal(stage_act(jailor, 1, seat_bit(2)).target, 2);
    jailor->policy->tell(jailor, 1, ROLE_BIT(DOCTOR));
    assert_int_equal(stage_act(jailor, 1, seat_bit(1)).ability, NO_ABILITY);
}

static void a_medium_tells_what_a_sheriff_found_as_he_died(void **state) {
    (void)state;
    stage_open(WITH("sheriff: 1, medium: 1"));
    const MafiaView *sheriff = stage_seat(0, ROLE_SHERIFF), *medium = stage_seat(1, ROLE_MEDIUM);
    stage_death(0, ROLE_SHERIFF, CAUSE_MAFIA);
    stage_learn(sheriff, 7, RESULT_SUSPICIOUS, 0);
    stage_next_day();
    medium->policy->hear(medium, 0, said, stage_let_speak(sheriff, SPEECH_SEANCE, said));
    assert_true(stage_let_speak(medium, SPEECH_TALK, said) >= 2);
    assert_int_equal(stage_pick(), 7);
}

static void a_liar_who_was_blocked_invents_no_result_for_that_night(void **state) {
    (void)state;
    stage_open("setup: {roles: {sheriff: 6, serial_killer: 1}}");
    const MafiaView *killer = stage_seat(0, ROLE_SERIAL_KILLER);
    stage_learn(killer, 3, RESULT_NONE, 1 << NOTICE_BLOCKED);
    stage_next_day();
    assert_int_equal(stage_let_speak(killer, SPEECH_DEFENCE, said), 3);
    assert_true(said[0].kind == CLAIM_ROLE && said[0].value == ROLE_SHERIFF);
    assert_true(said[1].kind == CLAIM_NOTICE && said[1].night == 1);
    assert_true(said[2].result == RESULT_NOT_SUSPICIOUS && said[2].night == 2);
}

static void a_consort_does_not_block_the_jailor(void **state) {
    (void)state;
    stage_open(WITH("jailor: 1, doctor: 1, consort: 1"));
    const MafiaView *consort = stage_seat(0, ROLE_CONSORT);
    stage_claim(3, ROLE_JAILOR);
    stage_round_of_silence();
    for (int night = 0; night < 50; night++)
        assert_int_not_equal(stage_act(consort, 0, UINT32_MAX).target, 3);
}

static void one_who_has_unmasked_the_jester_abstains(void **state) {
    (void)state;
    stage_open(WITH("consigliere: 1, jester: 1"));
    const MafiaView *consigliere = stage_seat(0, ROLE_CONSIGLIERE);
    int accused = 5;
    stage_claim(accused, ROLE_DOCTOR);
    consigliere->policy->tell(consigliere, accused, ROLE_BIT(JESTER));
    assert_int_equal(stage_verdict(consigliere, accused), VERDICT_ABSTAIN);
}

static int times_attacked(const MafiaView *killer, int seat) {
    int attacks = 0;
    for (int night = 0; night < 200; night++)
        attacks += stage_act(killer, 0, UINT32_MAX).target == seat;
    return attacks;
}

/* A Doctor can heal the Sheriff, and nobody heals the Doctor. */
static void a_killer_takes_an_exposed_sheriff_unless_a_doctor_lives(void **state) {
    (void)state;
    stage_open("setup: {roles: {sheriff: 1, doctor: 1, villager: 7, serial_killer: 1}}");
    const MafiaView *killer = stage_seat(0, ROLE_SERIAL_KILLER);
    stage_claim(3, ROLE_SHERIFF);
    stage_claim(4, ROLE_DOCTOR);
    stage_round_of_silence();
    assert_true(times_attacked(killer, 4) > 150);
    stage_death(4, ROLE_DOCTOR, CAUSE_LYNCH);
    assert_true(times_attacked(killer, 3) > 190);
}

static void a_killer_spares_the_one_whose_body_would_expose_its_claim(void **state) {
    (void)state;
    stage_open("setup: {roles: {sheriff: 1, villager: 8, serial_killer: 1}}");
    const MafiaView *killer = stage_seat(0, ROLE_SERIAL_KILLER);
    stage_claim(0, ROLE_SHERIFF);
    stage_claim(3, ROLE_SHERIFF);
    assert_true(times_attacked(killer, 3) < 10);
}

static void one_who_may_haunt_is_hanged_by_two_suspects_alone(void **state) {
    (void)state;
    stage_open(WITH("jester: 1"));
    int accused = stage_pick(), guilty = 0;
    for (int seat = 0; seat < 10; seat++)
        guilty += seat != accused &&
                  stage_verdict(stage_seat(seat, ROLE_VILLAGER), accused) == VERDICT_GUILTY;
    assert_int_equal(guilty, 2);
}

/* `claim.delay` has a step of 20%, so a leaning of 1.5 moves it by 30% each way. */
static void a_weight_leans_with_the_kind_of_game(void **state) {
    (void)state;
    MafiaTemper temper = {.adapting = CERTAIN, .delay = 10 * PERCENT, .IF_PLAIN_delay = 150};
    const int plain[FEATURES] = {[IF_PLAIN] = SURE}, half[FEATURES] = {[IF_PLAIN] = EVEN},
              talented[FEATURES] = {0};
    assert_int_equal(mafia_suit_temper(&temper, plain).delay, 40 * PERCENT);
    assert_int_equal(mafia_suit_temper(&temper, half).delay, 10 * PERCENT);
    assert_int_equal(mafia_suit_temper(&temper, talented).delay, -20 * PERCENT);
    temper.adapting = 0;
    assert_int_equal(mafia_suit_temper(&temper, plain).delay, 10 * PERCENT);
}

/* `vote.dread` has a step of 10%, so a leaning of 2 moves it by 20% each way. */
static void a_weight_leans_with_whether_the_role_lies(void **state) {
    (void)state;
    const MafiaPlan *plan =
        test_experiment("{game: mafia, bots: {default: {adapting: 100%%, vote.dread: 50%%, "
                        "if_liar.vote.dread: 2}}, " WITH("jester: 1, doctor: 1") "}")
            ->variants[0]
            .plan.data;
    const Survey *survey = plan->policy->data;
    assert_int_equal(survey->town->dread, 30 * PERCENT);
    assert_int_equal(survey->tempers[ROLE_DOCTOR]->dread, 30 * PERCENT);
    assert_int_equal(survey->tempers[ROLE_GOON]->dread, 70 * PERCENT);
    assert_int_equal(survey->tempers[ROLE_JESTER]->dread, 70 * PERCENT);
}

/* Only the Godfather has a defence here, but a heal explains a survival as well. */
static void a_victim_who_survives_is_not_taken_for_a_partner(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1, godfather: 1, framer: 1"));
    const MafiaView *goon = stage_seat(0, ROLE_GOON);
    MafiaAction kill = mafia_action(role_of(goon)->first_ability, 5, 0);
    MafiaFinding survived = {kill.ability, RESULT_TARGET_SURVIVED, 0, NOBODY, 0};
    goon->policy->learn(goon, &(MafiaNews){mafia_pass(), kill, 1, 0, 1, &survived});
    assert_int_equal(mafia_friends(goon), seat_bit(0));
}

static void a_false_doctor_tells_of_the_attacks_that_he_knows_of(void **state) {
    (void)state;
    for (int has_attacked = 0; has_attacked < 2; has_attacked++) {
        stage_open("setup: {roles: {doctor: 2, villager: 1, serial_killer: 1}}, rules: "
                   "{doctor_repeat: yes}");
        const MafiaView *killer = stage_seat(0, ROLE_SERIAL_KILLER);
        mind_of(killer)->story = ROLE_DOCTOR;
        for (int seat = 1; seat < 4 && has_attacked; seat++)
            stage_learn(killer, seat, RESULT_TARGET_SURVIVED, 0);
        assert_int_equal(stage_let_speak(killer, SPEECH_DEFENCE, said), 2);
        assert_int_equal(said[1].result, has_attacked ? RESULT_PATIENT_ATTACKED : RESULT_NONE);
    }
}

/* Of three patients, a blind Doctor would name the Mayor one night in three. */
static void a_false_doctor_never_tells_of_healing_a_revealed_mayor(void **state) {
    (void)state;
    stage_open("setup: {roles: {doctor: 2, mayor: 1, serial_killer: 1}}, rules: "
               "{doctor_repeat: yes}");
    stage_reveal(3, ROLE_MAYOR);
    const MafiaView *killer = stage_seat(0, ROLE_SERIAL_KILLER);
    mind_of(killer)->story = ROLE_DOCTOR;
    for (int night = 0; night < 20; night++) {
        int count = stage_let_speak(killer, SPEECH_DEFENCE, said);
        assert_true(count > 0 && said[count - 1].kind == CLAIM_REPORT);
        assert_int_not_equal(said[count - 1].target, 3);
        stage_dusk();
        stage_next_day();
    }
}

/* The game is lost whatever he does, so the stakes alone would let him shoot anyone. */
static void a_vigilante_never_shoots_one_who_is_proved_to_be_town(void **state) {
    (void)state;
    stage_open("setup: {roles: {vigilante: 1, villager: 3, goon: 3}}");
    const MafiaView *vigilante = stage_seat(0, ROLE_VIGILANTE);
    stage_death(6, ROLE_VILLAGER, CAUSE_LYNCH);
    mafia_settle((Board *)board_of(vigilante), 1, ROLE_VILLAGER,
                 mafia_column(survey_of(vigilante), ROLE_VILLAGER));
    assert_int_equal(stage_act(vigilante, 0, seat_bit(1)).ability, NO_ABILITY);
}

/* The killers would know whom he cannot heal tonight. */
static void a_doctor_names_his_patient_a_day_late(void **state) {
    (void)state;
    stage_open(WITH("doctor: 1"));
    const MafiaView *doctor = stage_seat(0, ROLE_DOCTOR);
    stage_act(doctor, 0, seat_bit(5));
    stage_next_day();
    stage_learn(doctor, 5, RESULT_NONE, 0);
    assert_int_equal(stage_let_speak(doctor, SPEECH_DEFENCE, said), 1);
    stage_next_day();
    assert_int_equal(stage_let_speak(doctor, SPEECH_TALK, said), 1);
    assert_true(said[0].target == 5 && said[0].night == 2);
}

static void an_amnesiac_who_will_be_named_takes_no_role_that_would_hang_him(void **state) {
    (void)state;
    stage_open(WITH("amnesiac: 1") ", rules: {amnesiac_reveal: name}");
    const MafiaView *amnesiac = stage_seat(0, ROLE_AMNESIAC);
    stage_death(1, ROLE_GOON, CAUSE_LYNCH);
    stage_death(2, ROLE_VILLAGER, CAUSE_MAFIA);
    stage_dusk();
    MafiaChoices choices = {1, {{role_of(amnesiac)->first_ability, seat_bit(1)}}};
    assert_int_equal(mafia_act(amnesiac, &choices).ability, NO_ABILITY);
    choices.items[0].targets |= seat_bit(2);
    assert_int_equal(mafia_act(amnesiac, &choices).target, 2);
}

/* Three Goons among eight make the table's 1 in 8 a Goon's 1 in 5. */
static void the_mafia_fears_a_jester_the_more_for_knowing_its_own(void **state) {
    (void)state;
    stage_open("rules: {trials: 1}, setup: {roles: {villager: 4, jester: 1, goon: 3}}");
    int accused = stage_pick(), seat = (accused + 1) % 8;
    MafiaView goon = *stage_seat(seat, ROLE_GOON);
    ((MafiaTemper *)temper_of(&goon))->dread = 16 * PERCENT;
    assert_int_equal(stage_verdict(&goon, accused), VERDICT_GUILTY);
    goon = stage_team(seat, ROLE_GOON, seat_bit(seat));
    assert_int_equal(stage_verdict(&goon, accused), VERDICT_ABSTAIN);
}

static void a_false_investigator_may_tell_of_that_nights_body(void **state) {
    (void)state;
    stage_open("setup: {roles: {investigator: 4, serial_killer: 1}}");
    stage_death(4, ROLE_INVESTIGATOR, CAUSE_MAFIA);
    Seats named = 0;
    for (int seat = 0; seat < 4; seat++) {
        const MafiaView *killer = stage_seat(seat, ROLE_SERIAL_KILLER);
        ((MafiaTemper *)temper_of(killer))->care = CERTAIN;
        int count = stage_let_speak(killer, SPEECH_JAIL, said);
        named |= seat_bit(said[count - 1].target);
    }
    assert_int_equal(named, seat_bit(4));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheriff_claims_on_a_hit_and_keeps_quiet_without_one),
        cmocka_unit_test(a_sheriff_told_of_control_drops_his_result),
        cmocka_unit_test(a_doctor_keeps_quiet_until_his_role_is_taken),
        cmocka_unit_test(a_doctor_mostly_heals_the_claimed_sheriff),
        cmocka_unit_test(a_vigilante_shoots_whoever_claims_his_role),
        cmocka_unit_test(a_jailor_executes_on_a_claim_of_his_own_role),
        cmocka_unit_test(a_medium_tells_what_a_sheriff_found_as_he_died),
        cmocka_unit_test(a_killer_takes_an_exposed_sheriff_unless_a_doctor_lives),
        cmocka_unit_test(a_killer_spares_the_one_whose_body_would_expose_its_claim),
        cmocka_unit_test(one_who_may_haunt_is_hanged_by_two_suspects_alone),
        cmocka_unit_test(a_weight_leans_with_the_kind_of_game),
        cmocka_unit_test(a_weight_leans_with_whether_the_role_lies),
        cmocka_unit_test(a_false_doctor_never_tells_of_healing_a_revealed_mayor),
        cmocka_unit_test(a_victim_who_survives_is_not_taken_for_a_partner),
        cmocka_unit_test(a_consort_does_not_block_the_jailor),
        cmocka_unit_test(one_who_has_unmasked_the_jester_abstains),
        cmocka_unit_test(a_liar_who_was_blocked_invents_no_result_for_that_night),
        cmocka_unit_test(a_false_doctor_tells_of_the_attacks_that_he_knows_of),
        cmocka_unit_test(a_vigilante_never_shoots_one_who_is_proved_to_be_town),
        cmocka_unit_test(a_doctor_names_his_patient_a_day_late),
        cmocka_unit_test(an_amnesiac_who_will_be_named_takes_no_role_that_would_hang_him),
        cmocka_unit_test(the_mafia_fears_a_jester_the_more_for_knowing_its_own),
        cmocka_unit_test(a_false_investigator_may_tell_of_that_nights_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
