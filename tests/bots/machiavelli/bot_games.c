#include "tests/bots/machiavelli/bot_games.h"

#include <stdlib.h>
#include <string.h>

const Experiment *bot_experiment(int games, const char *keys) {
    return test_experiment("{game: machiavelli, games: %d, %s}", games, keys);
}

const Totals *bot_games(int games, const char *keys) {
    return test_play(bot_experiment(games, keys))[0];
}

Mean bot_metric(const Totals *totals, const char *metric) {
    for (int i = 0; i < totals->layout->metric_count; i++) {
        if (strcmp(totals->layout->metrics[i].name.id, metric) != 0) continue;
        double games = (double)totals->games, mean = (double)totals->metrics[i].x / games;
        return (Mean){mean, ((double)totals->metrics[i].xx / games - mean * mean) / games};
    }
    fail_msg("no metric %s", metric);
    return (Mean){0};
}

int bot_fired(const Totals *totals, const char *rule) {
    for (int i = 0; i < totals->layout->rules.count; i++)
        if (strcmp(totals->layout->rules.items[i].id, rule) == 0) return (int)totals->fired[i];
    fail_msg("no rule %s", rule);
    return 0;
}

void bot_watch(const Experiment *experiment, int game, Sink *sink) {
    const Plan *plan = &experiment->variants[0].plan;
    size_t words = layout_tally_start(&plan->layout, plan->layout.tally_count);
    uint64_t *tallies = memory_zeroed(words, sizeof *tallies);
    RngKey seed = rng_seed_key(experiment->seed), key = rng_fold(&seed, (uint64_t)game);
    Record record;
    experiment->game->play->play(plan, &key, &record, tallies, sink);
    memory_free(tallies);
}
