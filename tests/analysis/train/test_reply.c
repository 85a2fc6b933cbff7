/* `train` on a made-up game with a hundred weights, whose every chance is known. */
#include "tests/stats/toy.h"

#include <math.h>
#include <stdlib.h>

#include "analysis/report/search_notes.h"
#include "analysis/train/train.h"
#include "experiment/variant.h"
#include "input/bots.h"

/* Red's chance is 80%, less a loss for each weight that is off its best. The first ten lose 0.4
 * points at one step off, the next thirty 0.1, and the rest do nothing. Blue has no say, unless
 * `blue_plays`: then Red starts from 50%, and gains what Blue loses. */
enum { WEIGHTS = 100, STEP = 100, FAR = 100 * STEP, SPANNING = WEIGHTS - 1 };

typedef struct Weights {
    int32_t values[WEIGHTS];
} Weights;

static Weights best;
static bool blue_plays;

static double red_chance(const Weights *weights) {
    double chance = 0.8;
    for (int i = 0; i < 40; i++) {
        double off = fabs((double)(weights->values[i] - best.values[i]) / STEP);
        chance -= (i < 10 ? 0.004 : 0.001) * (off < 2 ? off * off : 4 * off - 4);
    }
    return chance;
}

static bool prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena,
                    Errors *errors) {
    static const BotGroup groups[] = {{{"red"}, NO_GROUP, true, TOY_RED},
                                      {{"blue"}, NO_GROUP, true, TOY_BLUE}};
    (void)setup, (void)rules, (void)errors;
    *plan = (Plan){ARENA_NEW(arena, int, 1), toy_layout, tree_map(arena), groups, COUNT_OF(groups)};
    plan->layout.seat_count = 0;
    return true;
}

static void seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena) {
    (void)kit, (void)arena;
    double chance = red_chance(choices[0].parameters);
    if (blue_plays) chance += 0.5 - red_chance(choices[1].parameters);
    *(int *)plan->data = (int)lround(1e6 * chance);
}

/* The luck depends on the chance too, so that pairing helps as little as in a chaotic game. */
static void play(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                 Sink *sink) {
    (void)tallies, (void)sink;
    int chance = *(const int *)plan->data;
    Rng luck = rng_for(key, 0, abs(chance), 0);
    record->cells[COLUMN_OUTCOME] = rng_below(&luck, 1000000) < chance ? TOY_RED : TOY_BLUE;
    record->cells[COLUMN_LENGTH] = 2;
    record->fired = (RuleBits){0};
}

static const Game *weighted_game(void) {
    static Option options[WEIGHTS];
    static const Preset levels[] = {{{"plain"}, "{}"}};
    static const GameSchema schema = {{"weighted"}, .options.size = sizeof(int)};
    static const GamePlay plays = {prepare, seat_bots, play};
    static const BotKit kit = {{options, WEIGHTS, sizeof(Weights), TABLE_OF(levels)}};
    static const Game game = {&schema, &plays, .bots = &kit};
    for (int i = 0; i < WEIGHTS; i++)
        options[i] = (Option){arena_format(test_arena(), "w%d", i),
                              OPTION_WHOLE,
                              (size_t)i * sizeof(int32_t),
                              0,
                              -FAR,
                              FAR,
                              .step = STEP,
                              .spans_setups = i == SPANNING};
    return &game;
}

typedef struct Trained {
    Weights red;
    double loss_before, loss_after; /* in points */
    SearchNotes notes;
} Trained;

static Trained train(const char *key, uint64_t seed, int threads) {
    Errors errors = {0};
    Variant *base = ARENA_NEW(test_arena(), Variant, 1);
    Experiment experiment = {weighted_game(),
                             .seed = seed,
                             .games = 1000,
                             .variants = base,
                             .variant_count = 1,
                             .source = test_tree("{}"),
                             .train = test_tree("%s", key)};
    Search search;
    assert_true(variant_prepare(experiment.game, experiment.source, base, test_arena(), &errors));
    assert_true(train_read(&search, &experiment, test_arena(), &errors));
    BatchPlayer player = player_in_memory();
    Track track = {.player = &player, .threads = threads, .arena = test_arena(), .errors = &errors};
    Results results = {0};
    results.experiment = search_run(&search, &track, NULL, &results.search);
    assert_non_null(results.experiment);
    const Variant *reply = &results.experiment->variants[1];
    const Weights *red =
        bots_read(experiment.game->bots, &reply->plan, reply->bots, test_arena(), &errors)
            .choices[0]
            .parameters;
    Trained trained = {*red, 80 - 100 * red_chance(&(Weights){{0}}), 80 - 100 * red_chance(red),
                       search_notes_of(&results, test_arena())};
    print_message("%s: a loss of %.1f points is now %.1f\n", key, trained.loss_before,
                  trained.loss_after);
    assert_true(trained.notes.games <= search.budget);
    return trained;
}

static void many_small_errors_are_mended_together(void **state) {
    (void)state;
    for (int i = 0; i < WEIGHTS; i++) best.values[i] = i % 2 ? 2 * STEP : -2 * STEP;
    Trained few = train("{sides: red, budget: 100k}", 1, 1),
            many = train("{sides: red, budget: 2M}", 1, 1);
    assert_true(few.loss_after < few.loss_before / 3);
    assert_true(many.loss_after < many.loss_before / 20);
}

static void a_far_weight_is_brought_back_and_named_as_the_habit(void **state) {
    (void)state;
    best = (Weights){{[3] = 20 * STEP}};
    Trained trained = train("{sides: red, budget: 400k}", 2, 1);
    assert_true(trained.loss_after < 2);
    const Habit *first = &trained.notes.habits[0];
    Weights only_that = {{[3] = trained.red.values[3]}};
    double worth = red_chance(&only_that) - red_chance(&(Weights){{0}});
    assert_string_equal(first->parameter, "w3");
    assert_true(first->worth.low <= worth && worth <= first->worth.high && first->worth.low > 0.25);
    for (int i = 1; i < trained.notes.habit_count; i++) assert_true(first[i].worth.low <= 0);
}

static void at_half_pace_it_goes_half_the_way(void **state) {
    (void)state;
    best = (Weights){{[3] = 8 * STEP}};
    Trained trained = train("{sides: red, budget: 100k, only: w3, pace: 50%}", 2, 1);
    assert_in_range(trained.red.values[3], 3 * STEP, 5 * STEP);
}

static void the_best_play_is_not_spoilt(void **state) {
    (void)state;
    best = (Weights){{0}};
    for (uint64_t seed = 0; seed < 4; seed++)
        assert_true(train("{sides: red, budget: 100k}", seed, 1).loss_after < 1);
}

static void only_the_named_weights_move_and_threads_change_nothing(void **state) {
    (void)state;
    best = (Weights){{4 * STEP, 4 * STEP, 4 * STEP}};
    const char *key = "{sides: red, budget: 30k, only: [w0, W1, w50], except: w1}";
    Trained one = train(key, 3, 1), three = train(key, 3, 3);
    assert_memory_equal(&one.red, &three.red, sizeof one.red);
    assert_in_range(one.red.values[0], 2 * STEP, 6 * STEP);
    assert_true(one.red.values[1] == 0 && one.red.values[2] == 0);
}

/* With two sides in each trial the difference between two probes is twice as large, which is worth
 * four times the games. */
static void sides_that_share_their_values_learn_from_each_other_s_games(void **state) {
    (void)state;
    double alone = 0, together = 0;
    for (int i = 0; i < WEIGHTS; i++) best.values[i] = i % 2 ? 2 * STEP : -2 * STEP;
    blue_plays = true;
    for (uint64_t seed = 0; seed < 2; seed++) {
        alone += train("{sides: red, shared: yes, budget: 120k}", seed, 1).loss_after;
        together += train("{shared: yes, budget: 60k}", seed, 1).loss_after;
    }
    blue_plays = false;
    assert_true(together < alone);
}

static void a_weight_that_spans_setups_moves_only_across_variants_or_by_name(void **state) {
    (void)state;
    assert_int_equal(train("{budget: 2k}", 1, 1).notes.parameter_count, WEIGHTS - 1);
    assert_int_equal(train("{budget: 2k, variants: yes}", 1, 1).notes.parameter_count, WEIGHTS);
    assert_int_equal(train("{budget: 2k, only: [w0, w99]}", 1, 1).notes.parameter_count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_small_errors_are_mended_together),
        cmocka_unit_test(a_far_weight_is_brought_back_and_named_as_the_habit),
        cmocka_unit_test(at_half_pace_it_goes_half_the_way),
        cmocka_unit_test(the_best_play_is_not_spoilt),
        cmocka_unit_test(only_the_named_weights_move_and_threads_change_nothing),
        cmocka_unit_test(sides_that_share_their_values_learn_from_each_other_s_games),
        cmocka_unit_test(a_weight_that_spans_setups_moves_only_across_variants_or_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
