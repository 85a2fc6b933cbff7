/* The explaining findings, in a made-up game in which nothing matters but what a test plants.
 *
 * Each of eight seats is dealt one of twelve roles, and may stumble in the opening. Red then wins
 * with a chance of 40%, plus whatever is planted. The last seat sits out half of every game. */
#include "tests/support/harness.h"

#include "analysis/explain/explanation.h"

enum { SEATS = 8, ROLES = 12, RED = 0, BLUE, GREEN, SEAT_EXIT = SEAT_WON + 1, LENGTH = 4 };
enum { DEAL, STUMBLES, ENDING };

/* Points added to Red's chance. */
typedef struct Planted {
    int a_stumbles, b_is_dealt, c_is_dealt, b_and_c_are_dealt;
} Planted;

typedef struct Step {
    uint64_t stumbling; /* roles */
    bool is_opening;
} Step;

static const Name outcomes[] = {{"red"}, {"blue"}, {"green"}};
static const Name roles[ROLES] = {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}, {"f"},
                                  {"g"}, {"h"}, {"i"}, {"j"}, {"k"}, {"l"}};
static const Column columns[] = {{"outcome", TABLE_OF(outcomes)}, {"length"}};
static const Column seat_columns[] = {{"role", TABLE_OF(roles)}, {"won"}, {"exit"}};
static const Phrase stumbles = {"{who} stumbles"};

static void show(Sink *sink, Step step) {
    if (sink && sink->step) sink->step(sink, &step, &(RuleBits){0});
}

static void play(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                 Sink *sink) {
    (void)tallies;
    const Planted *planted = plan->data;
    int32_t *dealt = record->cells + layout_seat_cells(&plan->layout, SEAT_ROLE);
    int32_t *exits = record->cells + layout_seat_cells(&plan->layout, SEAT_EXIT);
    uint64_t present = 0, stumbling = 0;
    Rng rng = rng_for(key, DEAL, 0, 0);
    for (int seat = 0; seat < SEATS; seat++) {
        present |= bit(dealt[seat] = (int32_t)rng_below(&rng, ROLES));
        exits[seat] = seat == SEATS - 1 ? LENGTH / 2 : ABSENT;
    }
    show(sink, (Step){0, true});
    rng = rng_for(key, STUMBLES, 0, 0);
    for (int seat = 0; seat < SEATS; seat++)
        if (rng_below(&rng, 3) == 0) stumbling |= bit(dealt[seat]);
    show(sink, (Step){stumbling, true});
    bool b = bits_has(present, 1), c = bits_has(present, 2);
    int red = 40 + planted->a_stumbles * bits_has(stumbling, 0) + planted->b_is_dealt * b +
              planted->c_is_dealt * c + planted->b_and_c_are_dealt * (b && c);
    rng = rng_for(key, ENDING, 0, 0);
    int roll = (int)rng_below(&rng, 100);
    record->cells[COLUMN_OUTCOME] = roll < red ? RED : roll % 2 ? BLUE : GREEN;
    record->cells[COLUMN_LENGTH] = LENGTH;
    show(sink, (Step){roll < red, false}); /* gives the ending away, but too late to count */
}

static bool note(const Plan *plan, const void *record, Happenings *happenings) {
    (void)plan;
    const Step *step = record;
    FOR_EACH_BIT (role, step->stumbling) happenings_add(happenings, &stumbles, &roles[role], NULL);
    return step->is_opening;
}

static const Explanation *explain(Planted planted, uint64_t seed, uint64_t games) {
    static const GameHints hints = {note, .deals = true, .exit_column = "exit"};
    static const GameView view = {.hints = &hints};
    static const GamePlay playing = {.play = play};
    static const Game game = {.play = &playing, .view = &view};
    Variant variant = {.plan = {&planted,
                                {.outcomes = TABLE_OF(outcomes),
                                 .roles = TABLE_OF(roles),
                                 .possible_roles = bits_below(ROLES),
                                 .seat_count = SEATS,
                                 .columns = columns,
                                 .seat_columns = seat_columns,
                                 .column_count = COUNT_OF(columns),
                                 .seat_column_count = COUNT_OF(seat_columns)}}};
    Experiment experiment = {&game, .seed = seed, .variants = &variant, .variant_count = 1};
    Totals totals = {&variant.plan.layout, games};
    Results results = {.experiment = &experiment,
                       .totals = (Totals *[]){&totals},
                       .held = &(Range){0, games},
                       .held_count = 1};
    return explain_results(&results, games, 1, test_arena());
}

static void where_nothing_matters_19_seeds_in_20_are_silent(void **state) {
    (void)state;
    enum { SEEDS = 300 };
    int spoke = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Explanation *why = explain((Planted){0}, seed, 1000);
        assert_true(why->happenings_tested == ROLES && why->pairs_tested > 0);
        spoke += why->association_count || why->deal_matters || why->pair_count;
    }
    assert_in_range(spoke, 0, SEEDS / 20);
}

static void a_planted_event_comes_first_with_its_size(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        const Explanation *why = explain((Planted){.a_stumbles = 20, .b_is_dealt = 30}, seed, 5000);
        const Association *first = why->associations;
        assert_true(why->association_count > 0 && first->happening.who == &roles[0]);
        assert_true(first->outcome == RED && first->is_of_role);
        assert_float_equal((double)first->with.hits / (double)first->with.games -
                               (double)first->without.hits / (double)first->without.games,
                           0.2, 0.08);
    }
}

/* The role is in half the deals, and moves Red by 40 points and each of the others by 20. So the
 * variance between deals is 0.04 + 2 * 0.01, of 0.24 + 2 * 0.16 in all. */
static void a_role_that_matters_shows_in_the_deal_and_not_as_its_events(void **state) {
    (void)state;
    const Explanation *why = explain((Planted){.b_is_dealt = 40}, 1, 40000);
    assert_int_equal(why->association_count + why->pair_count, 0);
    assert_true(why->deal_matters && why->best.counts[1] && !why->worst.counts[1]);
    assert_float_equal(why->deal_part.value, 0.06 / 0.56, 0.025);
    assert_float_equal((double)why->best.chance.hits / (double)why->best.chance.games, 0.8, 0.04);
    assert_float_equal((double)why->worst.chance.hits / (double)why->worst.chance.games, 0.4, 0.04);
}

static void a_pair_is_credited_only_beyond_its_parts(void **state) {
    (void)state;
    assert_int_equal(explain((Planted){.b_is_dealt = 20, .c_is_dealt = 20}, 1, 20000)->pair_count,
                     0);
    const Explanation *why = explain((Planted){0, 20, 20, -25}, 1, 20000);
    assert_true(why->pair_count > 0 && why->pairs->roles[0] == 1 && why->pairs->roles[1] == 2);
    assert_true(why->pairs->excess.low < -0.25 && -0.25 < why->pairs->excess.high);
}

static void time_out_is_a_share_of_all_seats_time(void **state) {
    (void)state;
    const RatioSums *out = &explain((Planted){0}, 1, 200)->time_out;
    assert_true(out->x > 0 && out->x * 2 * SEATS == out->y);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_nothing_matters_19_seeds_in_20_are_silent),
        cmocka_unit_test(a_planted_event_comes_first_with_its_size),
        cmocka_unit_test(a_role_that_matters_shows_in_the_deal_and_not_as_its_events),
        cmocka_unit_test(a_pair_is_credited_only_beyond_its_parts),
        cmocka_unit_test(time_out_is_a_share_of_all_seats_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
