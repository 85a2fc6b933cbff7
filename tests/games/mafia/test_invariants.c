/* Each checker must catch a step that has been tampered with, and pass the honest one. */
#include "games/mafia/audit/audit.h"
#include "games/mafia/game.h"
#include "tests/games/mafia/mafia_support.h"

enum { SHERIFF, JAILOR, VIGILANTE, DOCTOR, MAFIOSO, FRAMER, VILLAGER, VICTIM, GHOST };

#define PLAYERS                                                                                    \
    "players: {s: sheriff, j: jailor, v: vigilante, d: doctor, m: mafioso, f: framer, "            \
    "x: {role: villager, blackmailed: true}, y: villager, z: {role: villager, alive: false}}, "

static const char night_case[] =
    PLAYERS "steps: [{night: {s: m, j: {jail: f}, v: x, d: x, m: y, f: s}}]";
static const char trial_case[] =
    PLAYERS "steps: [{lynch: {accused: m, guilty: [s], innocent: [f]}}]";
static const char ballot_case[] = PLAYERS "steps: [{ballot: {s: m, j: m, v: m, d: m}}]";
static const char talk_case[] = PLAYERS "steps: [{talk: {s: sheriff, x: doctor}}]";
static const char quiet_case[] = PLAYERS "first_night: 20, last_death: 1, steps: [{night: {}}]";

/* A step that outlasts the sink's call, and can be changed. */
typedef struct Kept {
    Sink sink;
    const Plan *plan;
    MafiaStep step;
    MafiaState before, after;
    MafiaDraws draws;
    MafiaMoves moves;
    MafiaNight night;
} Kept;

static void keep_first(Sink *sink, const void *record, const RuleBits *fired) {
    Kept *kept = (Kept *)sink;
    const MafiaStep *step = record;
    (void)fired;
    if (kept->step.before) return;
    kept->before = *step->before;
    kept->after = *step->after;
    kept->draws = *step->draws;
    if (step->moves) kept->moves = *step->moves;
    if (step->night) kept->night = *step->night;
    kept->step = (MafiaStep){step->kind,   &kept->before, &kept->after,        &kept->draws,
                             &kept->moves, &kept->night,  .heard = step->heard};
}

static const char *verdict(const Kept *kept) {
    Violation violation;
    RngKey key = rng_seed_key(1);
    Rng shuffle = rng_of(&key);
    return mafia_audit.check(kept->plan, &kept->step, &shuffle, &violation) ? "sound"
                                                                            : violation.invariant;
}

static Kept *honest(const char *yaml) {
    Kept *kept = ARENA_NEW(test_arena(), Kept, 1);
    Case *staged = ARENA_NEW(test_arena(), Case, 1);
    const Experiment *experiment = test_experiment("{game: mafia}");
    kept->sink.step = keep_first;
    kept->plan = yaml ? &staged->position.plan : &experiment->variants[0].plan;
    if (yaml)
        assert_null(mafia_test_case(staged, yaml, 1, &kept->sink));
    else
        mafia_test_game(experiment, 0, NULL, &kept->sink);
    assert_string_equal(verdict(kept), "sound");
    return kept;
}

#define ASSERT_CAUGHT(yaml, tampering, id)                                                         \
    do {                                                                                           \
        Kept *kept = honest(yaml);                                                                 \
        (tampering);                                                                               \
        assert_string_equal(verdict(kept), "M-INV." id);                                           \
    } while (0)

static void a_tampered_night_is_caught(void **state) {
    (void)state;
    ASSERT_CAUGHT(night_case, kept->night.chosen[SHERIFF] = kept->night.chosen[VIGILANTE], "moves");
    ASSERT_CAUGHT(night_case, kept->night.actions[SHERIFF].target = GHOST, "moves");
    ASSERT_CAUGHT(night_case, kept->before.selves[VIGILANTE].uses[0] = 0, "moves");
    ASSERT_CAUGHT(night_case, kept->night.is.active |= seat_bit(FRAMER), "jail");
    ASSERT_CAUGHT(night_case, kept->night.visitors[FRAMER] = seat_bit(DOCTOR), "jail");
    ASSERT_CAUGHT(night_case, kept->night.attacks[0].level = 3, "attacks");
    ASSERT_CAUGHT(night_case, kept->night.attacks[0].attacker = DOCTOR, "attacks");
    ASSERT_CAUGHT(night_case, mafia_lay_body(&kept->after, VILLAGER, bit(CAUSE_VIGILANTE), false),
                  "deaths");
    ASSERT_CAUGHT(night_case, kept->after.table.alive |= seat_bit(VICTIM), "deaths");
    ASSERT_CAUGHT(night_case, kept->night.findings[SHERIFF][0].result = RESULT_NOT_SUSPICIOUS,
                  "results");
    ASSERT_CAUGHT(night_case, kept->after.blackmailed = seat_bit(SHERIFF), "order");
    ASSERT_CAUGHT(night_case, kept->after.selves[DOCTOR].last = SHERIFF, "order");
}

static void a_tampered_state_is_caught(void **state) {
    (void)state;
    ASSERT_CAUGHT(night_case, kept->after.table.bodies[GHOST].causes = bit(CAUSE_MAFIA), "once");
    ASSERT_CAUGHT(night_case, kept->after.table.alive |= seat_bit(GHOST), "once");
    ASSERT_CAUGHT(night_case, kept->after.table.bodies[VICTIM].role = ROLE_SPY, "bodies");
    ASSERT_CAUGHT(night_case, kept->after.selves[VIGILANTE].uses[0] = 4, "charges");
    ASSERT_CAUGHT(night_case, kept->after.selves[DOCTOR].uses[1] = 9, "charges");
    ASSERT_CAUGHT(night_case, mafia_assign(&kept->after, DOCTOR, ROLE_VAMPIRE), "roles");
    ASSERT_CAUGHT(night_case, kept->after.having[TRAIT_SENSES] = seat_bit(DOCTOR), "ledger");
    ASSERT_CAUGHT(night_case, kept->after.outcome = SIDE_TOWN, "win");
    ASSERT_CAUGHT(night_case, kept->after.table.day--, "ends");
    ASSERT_CAUGHT(quiet_case, kept->after.outcome = UNDECIDED, "ends");
}

static void a_tampered_day_is_caught(void **state) {
    (void)state;
    ASSERT_CAUGHT(NULL, mafia_assign(&kept->before, 0, ROLE_MEDUSA), "deal");
    ASSERT_CAUGHT(NULL,
                  ((MafiaRole *)&mafia_cast_of(&kept->before)->roles[ROLE_GODFATHER])->defence = 2,
                  "roles");
    ASSERT_CAUGHT(talk_case, kept->step.heard |= seat_bit(VILLAGER), "talk");
    ASSERT_CAUGHT(talk_case, kept->step.heard |= seat_bit(GHOST), "talk");
    ASSERT_CAUGHT(talk_case, kept->after.table.revealed = seat_bit(SHERIFF), "talk");
    ASSERT_CAUGHT(ballot_case, kept->after.table.accused = MAFIOSO, "vote");
    ASSERT_CAUGHT(ballot_case, kept->before.table.voters[MAFIOSO] |= seat_bit(GHOST), "vote");
    ASSERT_CAUGHT(trial_case, mafia_lay_body(&kept->after, MAFIOSO, bit(CAUSE_LYNCH), false),
                  "vote");
    ASSERT_CAUGHT(trial_case, kept->before.table.day = 1, "vote");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tampered_night_is_caught),
        cmocka_unit_test(a_tampered_state_is_caught),
        cmocka_unit_test(a_tampered_day_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
