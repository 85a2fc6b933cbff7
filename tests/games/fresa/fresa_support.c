#include "tests/games/fresa/fresa_support.h"

#include <string.h>

const char *fresa_test_level(const LevelRow *rows) {
    const char *list = "";
    for (int number = 1; number <= 25; number++) {
        const char *cells = rows->number == number ? rows++->cells : "....................";
        list = arena_format(test_arena(), "%s%s'%s'", list, number > 1 ? ", " : "[", cells);
    }
    return arena_format(test_arena(), "%s]", list);
}

Plan fresa_test_plan(const Experiment *experiment) {
    Plan plan = experiment->variants[0].plan;
    plan.data = memcpy(ARENA_NEW(test_arena(), FresaPlan, 1), plan.data, sizeof(FresaPlan));
    return plan;
}

Record fresa_test_game(const Experiment *experiment, const Plan *plan, uint64_t number,
                       Sink *sink) {
    RngKey seed = rng_seed_key(experiment->seed), key = rng_fold(&seed, number);
    Record record;
    experiment->game->play->play(plan, &key, &record, NULL, sink);
    return record;
}

double fresa_test_metric(const Totals *totals, const char *name) {
    int index = 0;
    while (index < totals->layout->metric_count &&
           strcmp(totals->layout->metrics[index].name.id, name) != 0)
        index++;
    assert_true(index < totals->layout->metric_count);
    const Metric *metric = &totals->layout->metrics[index];
    double ratio = (double)totals->metrics[index].x / (double)totals->metrics[index].y;
    return metric->multiplier ? ratio * metric->multiplier : ratio;
}
