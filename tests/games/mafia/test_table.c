/* What the game lets bots do and tells them, shown with a scripted bot. */
#include "games/mafia/play/play.h"
#include "tests/games/mafia/mafia_support.h"

enum { SHERIFF, AMNESIAC, VILLAGER, BYSTANDER, MAFIOSO, FORGER, LAST_VILLAGER, SEATS };

static const uint8_t deal[SEATS] = {ROLE_SHERIFF, ROLE_AMNESIAC, ROLE_VILLAGER, ROLE_VILLAGER,
                                    ROLE_MAFIOSO, ROLE_FORGER,   ROLE_VILLAGER};

/* What the bots were told. */
static struct Told {
    int talk_rounds, will_count, remembered_seat, remembered_role;
    MafiaClaim will[MAFIA_SPEECH];
    bool heard_nonsense, teams_leak;
} told;
static bool forges;

static MafiaCrowd ask_all(MafiaPublic *all, MafiaPhase phase) {
    told.talk_rounds += phase == PHASE_TALK && all->table->day == 1;
    return (MafiaCrowd){all->table->alive, NOBODY};
}

static int vote_for_self(const MafiaView *view, MafiaPhase phase) {
    (void)phase;
    told.teams_leak |= (view->team != NULL) != (view->seat == MAFIOSO || view->seat == FORGER);
    return view->seat;
}

/* The Mafia kills the Sheriff on Night 1, and the Amnesiac takes his role. */
static MafiaAction act(const MafiaView *view, const MafiaChoices *choices) {
    bool takes_part = view->seat != FORGER || forges;
    return takes_part ? mafia_action(choices->items[0].ability,
                                     view->seat == SHERIFF ? MAFIOSO : SHERIFF, NOBODY)
                      : mafia_pass();
}

static int speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims) {
    (void)speech;
    claims[0] = (MafiaClaim){CLAIM_ROLE, .value = ROLE_COUNT};
    claims[1] = (MafiaClaim){CLAIM_ACCUSE, .target = SEATS};
    claims[2] = (MafiaClaim){CLAIM_REVEAL};
    claims[3] = (MafiaClaim){CLAIM_NOTICE, .night = (uint16_t)view->table->day};
    claims[4] = (MafiaClaim){CLAIM_REPORT,
                             0,
                             view->table->setup->cast.roles[ROLE_SHERIFF].first_ability,
                             MAFIOSO,
                             NOBODY,
                             RESULT_SUSPICIOUS,
                             .night = (uint16_t)view->table->day};
    return 5;
}

static int forge(const MafiaView *view, int victim, MafiaClaim *claims) {
    (void)view;
    (void)victim;
    claims[0] = (MafiaClaim){CLAIM_ACCUSE, .target = BYSTANDER};
    return 1;
}

static void on_claims(MafiaPublic *all, MafiaSpeech speech, const MafiaClaim *claims, int count) {
    (void)all;
    for (int i = 0; i < count; i++) {
        if (speech == SPEECH_WILL)
            told.will[told.will_count++] = claims[i];
        else
            told.heard_nonsense |=
                claims[i].kind != CLAIM_REPORT || claims[i].result != RESULT_NONE;
    }
}

static void on_remembered(MafiaPublic *all, int seat, int role) {
    (void)all;
    told.remembered_seat = seat;
    told.remembered_role = role;
}

static Record play_scripted(const char *rules, bool forging) {
    static const MafiaPolicy policy = {.crowd = ask_all,
                                       .vote = vote_for_self,
                                       .act = act,
                                       .speak = speak,
                                       .forge = forge,
                                       .on_claims = on_claims,
                                       .on_remembered = on_remembered};
    const Plan *plan =
        &test_experiment("{game: mafia, rules: {%s}, setup: {roles: "
                         "{sheriff: 1, amnesiac: 1, villager: 3, mafioso: 1, forger: 1}}}",
                         rules)
             ->variants[0]
             .plan;
    uint64_t *tallies = ARENA_NEW(test_arena(), uint64_t,
                                  layout_tally_start(&plan->layout, plan->layout.tally_count));
    RngKey key = rng_seed_key(1);
    Record record;
    told = (struct Told){0};
    forges = forging;
    ((MafiaPlan *)plan->data)->policy = &policy;
    assert_true(mafia_play_deal(plan, deal, &key, &record, tallies, NULL));
    return record;
}

static void illegal_moves_are_passes_and_malformed_claims_are_dropped(void **state) {
    Record record = play_scripted("", false);
    (void)state;
    assert_false(told.heard_nonsense);
    assert_false(told.teams_leak);
    assert_int_equal(record.cells[COLUMN_OUTCOME], OUTCOME_DRAW);
    assert_int_equal(record.cells[COLUMN_LENGTH], 10);
    assert_int_equal(record.cells[COLUMN_DAYS_WITHOUT_LYNCH], 8);
}

static void a_will_names_tonights_target_but_not_its_result(void **state) {
    (void)state;
    play_scripted("", false);
    assert_int_equal(told.will_count, 1);
    assert_true(told.will[0].speaker == SHERIFF && told.will[0].target == MAFIOSO);
    assert_int_equal(told.will[0].result, RESULT_NONE);
    play_scripted("wills: no", false);
    assert_int_equal(told.will_count, 0);
}

static void a_forged_will_is_signed_by_the_victim(void **state) {
    (void)state;
    play_scripted("", true);
    assert_int_equal(told.will_count, 1);
    assert_true(told.will[0].speaker == SHERIFF && told.will[0].kind == CLAIM_ACCUSE);
}

static void the_options_set_what_is_announced_and_asked(void **state) {
    (void)state;
    play_scripted("", false);
    assert_true(told.remembered_seat == AMNESIAC && told.remembered_role == ROLE_SHERIFF);
    assert_int_equal(told.talk_rounds, 2);
    play_scripted("amnesiac_reveal: role, talk_rounds: 5", false);
    assert_true(told.remembered_seat == NOBODY && told.remembered_role == ROLE_SHERIFF);
    assert_int_equal(told.talk_rounds, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(illegal_moves_are_passes_and_malformed_claims_are_dropped),
        cmocka_unit_test(a_will_names_tonights_target_but_not_its_result),
        cmocka_unit_test(a_forged_will_is_signed_by_the_victim),
        cmocka_unit_test(the_options_set_what_is_announced_and_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
