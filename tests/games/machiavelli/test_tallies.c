/* Tallies against the rows of the same games. */
#include "games/machiavelli/play/columns.h"
#include "games/machiavelli/play/play.h"
#include "tests/support/harness.h"

enum { GAMES = 200, MEAN_WORDS = 3 };

static void debts_count_against_the_mean_treasury(void **state) {
    (void)state;
    const Experiment *experiment =
        test_experiment("{game: machiavelli, bots: random, rules: {funds_check: each}}");
    const Plan *plan = &experiment->variants[0].plan;
    const Layout *layout = &plan->layout;
    uint64_t *tallies = ARENA_NEW(test_arena(), uint64_t, layout_tally_start(layout, TALLY_TOTAL));
    RngKey seed = rng_seed_key(1);
    int64_t sum = 0, debts = 0;
    for (int game = 0; game < GAMES; game++) {
        Record record;
        RngKey key = rng_fold(&seed, (uint64_t)game);
        experiment->game->play->play(plan, &key, &record, tallies, NULL);
        int32_t ducats = record.cells[layout_seat_cells(layout, SEAT_DUCATS)];
        sum += ducats;
        debts += ducats < 0;
    }
    const uint64_t *cell = tallies + layout_tally_start(layout, BY_DUCATS);
    assert_true(debts > 0);
    assert_int_equal(cell[0], sum);
    assert_int_equal(cell[MEAN_WORDS - 1], GAMES);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(debts_count_against_the_mean_treasury)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
