/* The case format: mistakes in it, the order in which it is written, and steps captured from play.
 */
#include "games/mafia/audit/audit.h"
#include "games/mafia/cases/case.h"
#include "games/mafia/game.h"
#include "input/options.h"
#include "tests/games/mafia/mafia_support.h"

#define FOUR "players: {a: sheriff, b: mafioso, c: villager, d: villager}, "

static void mistakes_are_named(void **state) {
    static const char *const mistakes[][2] = {
        {"steps: [{night: {}}]", "needs 'players'"},
        {"players: {a: sherif}, steps: [{night: {}}]", "sheriff"},
        {"players: {a: {alive: false}}, steps: [{night: {}}]", "a needs a role"},
        {"players: {a: {role: doctor, revealed: true}}, steps: [{night: {}}]",
         "'revealed' does not apply"},
        {"players: {a: {role: doctor, doused_by: a}}, steps: [{night: {}}]",
         "no ability that marks"},
        {"players: {a: {role: doctor, hidden: true}}, steps: [{night: {}}]", "only a body"},
        {FOUR "steps: [{}]", "exactly one of"},
        {FOUR "steps: [{night: {}, lynch: a}]", "exactly one of"},
        {FOUR "steps: [{night: {a: zed}}]", "unknown player"},
        {FOUR "steps: [{night: {a: [b, c, d]}}]", "exactly two"},
        {FOUR "steps: [{night: {a: {vest: true, alert: true}}}]", "one action a night"},
        {FOUR "steps: [{lynch: c}, {lynch: d}]", "the day has ended"},
        {FOUR "steps: [{lynch: c}, {night: {}}, {lynch: c}]", "is dead"},
        {FOUR "steps: [{lynch: b}, {night: {}}]", "after the end"},
        {FOUR "steps: [{lynch: {accused: b, guilty: [a], innocent: [a]}}]",
         "both guilty and innocent"},
        {FOUR "first_night: 1, steps: [{lynch: b}]", "day1_vote"},
        {FOUR "rules: {trials: 1}, steps: [{lynch: {accused: b}}, {lynch: b}]", "all its trials"},
    };
    (void)state;
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Case staged;
        const char *message = mafia_test_case(&staged, mistakes[i][0], 1, NULL);
        assert_contains(message ? message : "it was played", mistakes[i][1]);
    }
}

typedef struct Capturer {
    Sink sink;
    const Variant *variant;
    Rng rng;
    int steps;
} Capturer;

static void shuffle_entries(Tree *map, Rng *rng) {
    for (int last = map->count - 1; last > 0; last--) {
        int other = rng_below(rng, last + 1);
        TreeEntry entry = map->entries[last];
        map->entries[last] = map->entries[other];
        map->entries[other] = entry;
    }
}

static void assert_same_position(const MafiaState *played, const MafiaState *staged) {
    assert_int_equal(played->table.alive, staged->table.alive);
    assert_int_equal(played->table.revealed, staged->table.revealed);
    assert_int_equal(played->outcome == UNDECIDED, staged->outcome == UNDECIDED);
    assert_int_equal(mafia_winners(played), mafia_winners(staged));
    FOR_EACH_BIT (seat, played->table.everyone) {
        assert_string_equal(mafia_cast_of(played)->role_names[played->selves[seat].role].id,
                            mafia_cast_of(staged)->role_names[staged->selves[seat].role].id);
        assert_memory_equal(played->selves[seat].uses, staged->selves[seat].uses,
                            MAFIA_ROLE_ABILITIES);
        assert_int_equal(played->selves[seat].lives, staged->selves[seat].lives);
        assert_int_equal(played->selves[seat].target, staged->selves[seat].target);
        assert_int_equal(played->hidden[seat].marked, staged->hidden[seat].marked);
    }
}

/* Plays the step again from its case, with the moves in another order and under another seed. */
static void replay_captured(Sink *sink, const void *record, const RuleBits *fired) {
    Capturer *capturer = (Capturer *)sink;
    Arena arena = {0};
    Errors errors = {0};
    Case staged;
    Tree *whole = mafia_audit.capture(&capturer->variant->plan, record, &arena);
    if (whole) {
        tree_put(&arena, whole, "game", tree_text(&arena, "mafia"));
        tree_put(
            &arena, whole, "rules",
            options_write_changes(&mafia_schema.options, capturer->variant->rule_values, &arena));
        shuffle_entries(tree_get(whole, "steps")->entries[0].value->entries[0].value,
                        &capturer->rng);
        if (!case_read(&staged, whole, &arena, &errors) ||
            !case_play(&staged, NULL, &arena, &errors))
            fail_msg("%s", text_string(&errors.messages));
        const MafiaCase *result = staged.position.data;
        assert_same_position(((const MafiaStep *)record)->after, &result->game.state);
        assert_int_equal(result->refused, 0);
        if (((const MafiaStep *)record)->kind != STEP_TALK)
            for (int rule = RELEASED_ROLES; rule < MAFIA_RULE_COUNT; rule++)
                assert_int_equal(rule_has_fired(fired, rule),
                                 rule_has_fired(&staged.position.fired, rule));
        capturer->steps++;
    }
    errors_free(&errors);
    arena_free(&arena);
}

static void a_captured_step_plays_the_same_in_any_order(void **state) {
    static const char *const rules[] = {
        "preset: document", "preset: salem",
        "vote_mode: plurality, transport_order: listed, reveal: side",
        "preset: forum, lovers: 1, second_kill_at: 2"};
    RngKey key = rng_seed_key(1);
    (void)state;
    for (int i = 0; i < COUNT_OF(rules); i++) {
        const Experiment *experiment =
            test_experiment("{game: mafia, bots: random, rules: {unique: [], %s}, setup: {roles: "
                            "{vampire: 1, medusa: 1, random_town: 8, any: 8}, pool: %s}}",
                            rules[i],
                            i == 3   ? "[forum, village]"
                            : i == 2 ? "lobby"
                                     : "phase3");
        Capturer capturer = {{NULL, replay_captured}, &experiment->variants[0], rng_of(&key)};
        for (uint64_t game = 0; game < 60; game++)
            mafia_test_game(experiment, game, NULL, &capturer.sink);
        assert_true(capturer.steps > 300);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(a_captured_step_plays_the_same_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
