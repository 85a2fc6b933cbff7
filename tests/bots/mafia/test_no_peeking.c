/* A seat's decisions may depend on the public record and its own view, and on nothing else. Each
 * game is played beside a shadow, in which one seat alone exists: no other seat's role, results or
 * memory, and other rubbish in the memory that it has not written. The two must decide alike.
 * The shadow's table is rebuilt from what the rules make public, and every view that the engine
 * hands out, by day and by night, is held against the true state. */
#include <stdlib.h>
#include <string.h>

#include "bots/mafia/levels.h"
#include "games/mafia/play/play.h"
#include "input/options.h"
#include "tests/games/mafia/mafia_support.h"

typedef struct Shadow {
    _Alignas(64) char shared[MAFIA_SHARED_BYTES];
    _Alignas(64) char mind[MAFIA_MIND_BYTES];
    _Alignas(64) char team_mind[MAFIA_TEAM_BYTES];
    MafiaTable table;
    Seats attention[PHASE_COUNT];
    const MafiaPolicy *bots;
    int seat;
    long decisions;
    MafiaAction first_night;
    Sink sink;
    MafiaState truth; /* after the last step */
} Shadow;

static Shadow shadow;

/* A body shows its role, its disguise, or as little as the rules and the night's cleaners say. */
static void keep_truth(Sink *sink, const void *record, const RuleBits *fired) {
    const MafiaStep *step = record;
    (void)sink, (void)fired;
    shadow.truth = *step->after;
    Seats concealed =
        step->kind == STEP_NIGHT ? step->night->is.cleaned | step->night->is.stoned : 0;
    FOR_EACH_BIT (seat, concealed & step->before->table.alive & ~step->after->table.alive) {
        assert_int_equal(step->after->table.bodies[seat].role, NO_ROLE);
        assert_int_equal(step->after->table.bodies[seat].side, NO_SIDE);
    }
}

static void copy_what_is_public(const MafiaTable *table) {
    shadow.table = *table;
    memset(shadow.table.reads, 0x55, sizeof shadow.table.reads);
    for (int seat = 0; seat < MAFIA_SEATS; seat++) {
        if (bits_has(table->alive | ~table->everyone, seat))
            memset(&shadow.table.bodies[seat], 0x55, sizeof(MafiaBody));
        if (!bits_has(table->revealed, seat)) shadow.table.revealed_roles[seat] = 0;
    }
}

static void check_the_table(const MafiaTable *table) {
    const MafiaState *truth = &shadow.truth;
    int reveal = mafia_options(truth)->reveal;
    FOR_EACH_BIT (seat, table->everyone & ~table->alive & ~truth->table.alive) {
        const MafiaBody *body = &table->bodies[seat];
        int disguise = truth->hidden[seat].disguise;
        assert_true(reveal == REVEAL_ROLE || body->role == NO_ROLE);
        assert_true(reveal != REVEAL_NONE || body->side == NO_SIDE);
        assert_true(disguise == NO_ROLE || body->role == NO_ROLE || body->role == disguise);
    }
    FOR_EACH_BIT (seat, table->revealed & truth->table.revealed)
        assert_true(mafia_role(truth, seat)->does & EFFECT(REVEAL));
}

/* The state is as the last step left it, so a view that is handed out within a step is held only to
 * what no step changes. */
static void check_the_engines_view(const MafiaView *view) {
    const MafiaState *truth = &shadow.truth;
    Seats circle = mafia_circle(truth, view->seat);
    assert_int_equal(view->policy->read_shift | view->policy->own_read_shift, 0);
    check_the_table(view->table);
    if (view->table->alive != truth->table.alive) return;
    assert_int_equal(view->self->role, mafia_role_at(truth, view->seat));

    if (!view->team) return;
    assert_int_equal((view->team->members | view->team->jailed) & ~circle & truth->table.alive, 0);
    FOR_EACH_BIT (seat, truth->table.alive & ~circle & truth->sides[SIDE_TOWN])
        assert_int_equal(view->team->roles[seat], 0);
}

static MafiaPublic *public_shadow(const MafiaPublic *all) {
    static MafiaPublic copy;
    check_the_table(all->table);
    copy_what_is_public(all->table);
    copy = (MafiaPublic){&shadow.table, all->policy, shadow.shared, all->key, NULL};
    return &copy;
}

/* Null for any other seat. A team's notes are its members' to read (M-SET-6). */
static const MafiaView *private_shadow(const MafiaView *view) {
    static MafiaView copy;
    if (view->seat != shadow.seat) return NULL;
    copy_what_is_public(view->table);
    copy = *view;
    copy.table = &shadow.table;
    copy.shared = shadow.shared;
    copy.mind = shadow.mind;
    copy.attention = shadow.attention;
    copy.reads = NULL;
    copy.sink = NULL;
    if (view->team) copy.team_mind = memcpy(shadow.team_mind, view->team_mind, MAFIA_TEAM_BYTES);
    return &copy;
}

#define PUBLIC_HOOK(hook, ...)                                                                     \
    if (shadow.bots->hook) shadow.bots->hook(__VA_ARGS__)

static void on_start(MafiaPublic *all) {
    memset(shadow.shared, (int)all->key.words[0] & 0xff, sizeof shadow.shared);
    memset(shadow.mind, (int)all->key.words[1] & 0xff, sizeof shadow.mind);
    PUBLIC_HOOK(on_start, public_shadow(all));
    PUBLIC_HOOK(on_start, all);
}

#define TELL_BOTH(hook, ...)                                                                       \
    PUBLIC_HOOK(hook, public_shadow(all), __VA_ARGS__);                                            \
    PUBLIC_HOOK(hook, all, __VA_ARGS__)

#define BARE_HOOK(hook)                                                                            \
    static void hook(MafiaPublic *all) {                                                           \
        PUBLIC_HOOK(hook, public_shadow(all));                                                     \
        PUBLIC_HOOK(hook, all);                                                                    \
    }

BARE_HOOK(on_day)
BARE_HOOK(on_verdict)
BARE_HOOK(on_dusk)

static void on_death(MafiaPublic *all, int seat) {
    TELL_BOTH(on_death, seat);
}

static void on_claims(MafiaPublic *all, MafiaSpeech speech, const MafiaClaim *claims, int count) {
    TELL_BOTH(on_claims, speech, claims, count);
}

static void on_revival(MafiaPublic *all, int seat) {
    TELL_BOTH(on_revival, seat);
}

static void on_remembered(MafiaPublic *all, int seat, int role) {
    TELL_BOTH(on_remembered, seat, role);
}

static void on_ballot(MafiaPublic *all, MafiaPhase phase) {
    TELL_BOTH(on_ballot, phase);
}

static MafiaCrowd crowd(MafiaPublic *all, MafiaPhase phase) {
    MafiaCrowd alone = shadow.bots->crowd(public_shadow(all), phase);
    MafiaCrowd real = shadow.bots->crowd(all, phase);
    assert_int_equal(alone.ask, real.ask);
    assert_int_equal(alone.choice, real.choice);
    return real;
}

static void wake(const MafiaView *view, int former_role, bool team_is_new) {
    const MafiaView *alone = private_shadow(view);
    if (alone) PUBLIC_HOOK(wake, alone, former_role, team_is_new);
    PUBLIC_HOOK(wake, view, former_role, team_is_new);
}

static void tell(const MafiaView *view, int seat, RoleSet roles) {
    const MafiaView *alone = private_shadow(view);
    if (alone) PUBLIC_HOOK(tell, alone, seat, roles);
    PUBLIC_HOOK(tell, view, seat, roles);
}

static void learn(const MafiaView *view, const MafiaNews *news) {
    check_the_engines_view(view);
    const MafiaView *alone = private_shadow(view);
    if (alone) PUBLIC_HOOK(learn, alone, news);
    PUBLIC_HOOK(learn, view, news);
}

static void hear(const MafiaView *view, int speaker, const MafiaClaim *claims, int count) {
    const MafiaView *alone = private_shadow(view);
    if (alone) PUBLIC_HOOK(hear, alone, speaker, claims, count);
    PUBLIC_HOOK(hear, view, speaker, claims, count);
}

static void assert_same_claims(const MafiaClaim *a, int a_count, const MafiaClaim *b, int b_count) {
    assert_int_equal(a_count, b_count);
    assert_in_range(a_count, 0, MAFIA_SPEECH);
    for (int i = 0; i < a_count; i++) {
        assert_true(a[i].kind == b[i].kind && a[i].ability == b[i].ability &&
                    a[i].night == b[i].night);
        assert_true(a[i].target == b[i].target && a[i].second == b[i].second);
        assert_true(a[i].result == b[i].result && a[i].value == b[i].value);
        assert_int_equal(a[i].seats, b[i].seats);
    }
    shadow.decisions++;
}

static int speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims) {
    if (!shadow.bots->speak) return 0;
    if (speech != SPEECH_WILL) check_the_engines_view(view);
    MafiaClaim expected[MAFIA_SPEECH];
    const MafiaView *alone = private_shadow(view);
    int expected_count = alone ? shadow.bots->speak(alone, speech, expected) : 0;
    int count = shadow.bots->speak(view, speech, claims);
    if (alone) assert_same_claims(expected, expected_count, claims, count);
    return count;
}

static int forge(const MafiaView *view, int victim, MafiaClaim *claims) {
    if (!shadow.bots->forge) return 0;
    MafiaClaim expected[MAFIA_SPEECH];
    const MafiaView *alone = private_shadow(view);
    int expected_count = alone ? shadow.bots->forge(alone, victim, expected) : 0;
    int count = shadow.bots->forge(view, victim, claims);
    if (alone) assert_same_claims(expected, expected_count, claims, count);
    return count;
}

static int vote(const MafiaView *view, MafiaPhase phase) {
    check_the_engines_view(view);
    const MafiaView *alone = private_shadow(view);
    int expected = alone ? shadow.bots->vote(alone, phase) : 0;
    int choice = shadow.bots->vote(view, phase);
    if (alone) assert_int_equal(choice, expected);
    shadow.decisions += alone != NULL;
    return choice;
}

static MafiaAction act(const MafiaView *view, const MafiaChoices *choices) {
    if (bits_has(view->table->alive, view->seat)) check_the_engines_view(view);
    const MafiaView *alone = private_shadow(view);
    MafiaAction expected = alone ? shadow.bots->act(alone, choices) : mafia_pass();
    MafiaAction action = shadow.bots->act(view, choices);
    if (alone) assert_memory_equal(&action, &expected, sizeof action);
    if (alone && view->table->day == 1) shadow.first_night = action;
    shadow.decisions += alone != NULL;
    return action;
}

static const MafiaBots *real_bots;

static const MafiaPolicy *prepare(const MafiaSetup *setup, const BotChoice *by_role,
                                  const BotChoice *town, Arena *arena) {
    static MafiaPolicy both;
    shadow.bots = real_bots->prepare(setup, by_role, town, arena);
    both = *shadow.bots;
    both.on_start = on_start;
    both.on_death = on_death;
    both.on_claims = on_claims;
    both.on_revival = on_revival;
    both.on_remembered = on_remembered;
    both.on_day = on_day;
    both.on_ballot = on_ballot;
    both.on_verdict = on_verdict;
    both.on_dusk = on_dusk;
    both.crowd = crowd;
    both.wake = wake;
    both.tell = tell;
    both.learn = learn;
    both.speak = speak;
    both.hear = hear;
    both.forge = forge;
    both.vote = vote;
    both.act = act;
    return &both;
}

/* Between them these deal every role, and reach the options that the bots branch on. */
static const char *const set_ups[] = {
    "setup: {roles: classic15}",
    "setup: {roles: {any: 11, vampire: 1, vampire_hunter: 1, medusa: 1, villager: 1, goon: 1}}",
    "setup: {roles: {any: 32}}, rules: {preset: salem, reveal: side}",
    "setup: {roles: mvp12}, rules: {vote_mode: plurality, reveal: none, day1_vote: yes}",
    "setup: {roles: coven, pool: lobby}, rules: {lovers: 1, role_list: hidden}",
    ("setup: {roles: {random_town: 9, random_mafia: 3, seer: 1}, pool: [forum, village]}, "
     "rules: {preset: forum, head_start: yes}"),
    "setup: {roles: {sheriff: 1, villager: 1, goon: 1}}, rules: {day1_vote: yes, wills: no}",
};

/* The groups take the levels in turn from `level`, `step` apart, and read nobody. */
static Variant seat_beside_shadow(const Experiment *experiment, int level, int step) {
    static const MafiaBots both = {prepare};
    static MafiaTemper tempers[LEVEL_COUNT];
    Errors unused = {0};
    for (int i = 0; i < LEVEL_COUNT; i++) {
        tempers[i] = *(const MafiaTemper *)options_preset(&experiment->game->bots->parameters, i,
                                                          test_arena(), &unused);
        tempers[i].reads = 0;
    }
    shadow.sink.step = keep_truth;
    Variant variant = experiment->variants[0];
    BotKit kit = *experiment->game->bots;
    BotChoice *choices = ARENA_NEW(test_arena(), BotChoice, variant.plan.group_count);
    for (int group = 0; group < variant.plan.group_count; group++) {
        int own = (level + group * step) % LEVEL_COUNT;
        choices[group] = (BotChoice){own, &tempers[own]};
    }
    real_bots = kit.policy;
    kit.policy = &both;
    experiment->game->play->seat_bots(&variant.plan, &kit, choices, test_arena());
    return variant;
}

static void play_beside_shadow(const char *set_up, int level, int step, int games) {
    const Experiment *experiment = test_experiment("{game: mafia, %s}", set_up);
    Variant variant = seat_beside_shadow(experiment, level, step);
    Record record;
    for (int game = 0; game < games; game++) {
        shadow.seat = game % variant.plan.layout.seat_count;
        run_one_game(experiment->game, &variant, 1, game, &record, &shadow.sink);
    }
}

static void every_level_decides_from_its_own_view(void **state) {
    (void)state;
    for (int level = 0; level < LEVEL_COUNT; level++) {
        shadow.decisions = 0;
        for (int i = 0; i < COUNT_OF(set_ups); i++) play_beside_shadow(set_ups[i], level, 0, 80);
        assert_true(shadow.decisions > 200);
    }
}

static void so_does_a_table_of_mixed_levels(void **state) {
    (void)state;
    shadow.decisions = 0;
    for (int i = 0; i < COUNT_OF(set_ups); i++) play_beside_shadow(set_ups[i], i, 1, 80);
    assert_true(shadow.decisions > 2000);
}

static MafiaAction first_night_of(const Plan *plan, const uint8_t *roles, uint64_t seed) {
    size_t words = layout_tally_start(&plan->layout, plan->layout.tally_count);
    uint64_t *tallies = memory_zeroed(words, sizeof *tallies);
    RngKey key = rng_seed_key(seed);
    Record record;
    shadow.first_night = mafia_pass();
    assert_true(mafia_play_deal(plan, roles, &key, &record, tallies, &shadow.sink));
    memory_free(tallies);
    return shadow.first_night;
}

/* With no talk nothing has been shown by the first night, so two strangers may change roles
 * unnoticed. */
static void swapping_two_strangers_roles_changes_no_first_move(void **state) {
    (void)state;
    static const uint8_t dealt[] = {ROLE_SHERIFF, ROLE_DOCTOR, ROLE_BODYGUARD,     ROLE_LOOKOUT,
                                    ROLE_ESCORT,  ROLE_WITCH,  ROLE_SERIAL_KILLER, ROLE_GODFATHER};
    const Experiment *experiment = test_experiment("{game: mafia, rules: {talk_rounds: 0}, setup: "
                                                   "{roles: [sheriff, doctor, bodyguard, lookout, "
                                                   "escort, witch, serial_killer, godfather]}}");
    for (int level = 0; level < LEVEL_COUNT; level++) {
        Variant variant = seat_beside_shadow(experiment, level, 0);
        for (int game = 0; game < 8 * 6; game++) {
            uint8_t swapped[8];
            shadow.seat = game % 8;
            int a = (shadow.seat + 1) % 8, b = (a + 1 + game / 8) % 8;
            memcpy(swapped, dealt, sizeof dealt);
            swapped[a] = dealt[b];
            swapped[b] = dealt[a];
            MafiaAction before = first_night_of(&variant.plan, dealt, game);
            MafiaAction after = first_night_of(&variant.plan, swapped, game);
            assert_memory_equal(&before, &after, sizeof before);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_decides_from_its_own_view),
        cmocka_unit_test(so_does_a_table_of_mixed_levels),
        cmocka_unit_test(swapping_two_strangers_roles_changes_no_first_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
