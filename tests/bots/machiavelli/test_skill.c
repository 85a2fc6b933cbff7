/* Equal bots win equally, and better bots win more. */
#include <math.h>
#include <string.h>

#include "tests/bots/machiavelli/bot_games.h"

static const char *const powers[] = {"florence", "venice", "milan", "naples", "papacy", "france"};

/* Each power's wins lie within four standard errors of a quarter of all the sole wins. */
static void assert_even(int games, const char *bot) {
    const Totals *totals = bot_games(
        games,
        arena_format(test_arena(),
                     "setup: {map: experiments/machiavelli/maps/compass.yaml}, bots: {default: %s}",
                     bot));
    double wins = 0;
    for (int power = 0; power < 4; power++) wins += (double)totals->outcomes[power];
    assert_true(wins > games / 2.0);
    for (int power = 0; power < 4; power++)
        assert_true(fabs((double)totals->outcomes[power] - wins / 4) < 4 * sqrt(wins * 3 / 16));
}

static void equal_bots_win_equally_on_a_symmetric_map(void **state) {
    (void)state;
    assert_even(2000, "random");
    assert_even(2000, "novice");
    assert_even(4000, "standard");
    assert_even(4000, "{level: standard, noise: 0%}");
    assert_even(500, "expert");
}

typedef struct Queue {
    Sink sink;
    Powers asked;
    int counts[MAX_POWERS][MAX_POWERS]; /* by power, and its place in the order of asking */
} Queue;

static void note_asking(Sink *sink, const Event *event) {
    Queue *queue = (Queue *)sink;
    if (event->kind != EVENT_BOT_REASON || bits_has(queue->asked, (int)event->values[0])) return;
    queue->counts[event->values[0]][bits_count(queue->asked)]++;
    queue->asked |= bit((int)event->values[0]);
}

/* An ally that writes later sees more, so no power may have a place of its own. */
static void powers_write_their_orders_in_any_order(void **state) {
    (void)state;
    const Experiment *experiment =
        bot_experiment(1, "rules: {turn_limit: 1}, bots: {default: {loyalty: 0%}}");
    Queue queue = {{note_asking}};
    for (int game = 0; game < 600; game++, queue.asked = 0)
        bot_watch(experiment, game, &queue.sink);
    for (int power = 0; power < COUNT_OF(powers); power++)
        for (int place = 0; place < COUNT_OF(powers); place++)
            assert_in_range(queue.counts[power][place], 60, 140);
}

static Mean cities(int games, const char *power, const char *level, const char *opponents) {
    const Totals *totals = bot_games(
        games, arena_format(test_arena(), "bots: {default: %s, %s: %s}", opponents, power, level));
    return bot_metric(totals, arena_format(test_arena(), "cities_%s", power));
}

static void assert_ahead(Mean better, Mean worse, const char *what) {
    if (better.value - worse.value < 3 * sqrt(better.variance + worse.variance))
        fail_msg("%s: %.2f cities against %.2f", what, better.value, worse.value);
}

static Mean sum_of(Mean a, Mean b) {
    return (Mean){a.value + b.value, a.variance + b.variance};
}

/* The two outer steps are small for some powers, so these few games judge them over all six. */
static void climb_the_ladder(const char *opponents) {
    enum { GAMES = 700, FEW_GAMES = 100 };
    Mean hold = {0}, random = {0}, standard = {0}, expert = {0};
    for (int i = 0; i < COUNT_OF(powers); i++) {
        Mean as_random = cities(GAMES, powers[i], "random", opponents);
        Mean as_novice = cities(GAMES, powers[i], "novice", opponents);
        Mean as_standard = cities(GAMES, powers[i], "standard", opponents);
        assert_ahead(as_novice, as_random, powers[i]);
        assert_ahead(as_standard, as_novice, powers[i]);
        hold = sum_of(hold, cities(FEW_GAMES, powers[i], "hold", opponents));
        random = sum_of(random, as_random);
        standard = sum_of(standard, as_standard);
        expert = sum_of(expert, cities(FEW_GAMES, powers[i], "expert", opponents));
    }
    assert_ahead(random, hold, "random");
    assert_ahead(expert, standard, "expert");
}

static void each_level_beats_the_one_before_against_novices(void **state) {
    (void)state;
    climb_the_ladder("novice");
}

static void each_level_beats_the_one_before_against_standard(void **state) {
    (void)state;
    climb_the_ladder("standard");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_bots_win_equally_on_a_symmetric_map),
        cmocka_unit_test(powers_write_their_orders_in_any_order),
        cmocka_unit_test(each_level_beats_the_one_before_against_novices),
        cmocka_unit_test(each_level_beats_the_one_before_against_standard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
