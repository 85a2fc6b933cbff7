#include "tests/bots/machiavelli/bot_games.h"

#include <math.h>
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

enum { LONG_BOUNCE = 5, OPENING_SLOTS = 1 << 12 };

typedef struct Watcher {
    Sink sink;
    uint8_t aim[MAX_PROVINCES], run[MAX_PROVINCES];
    bool has_long_bounce, has_own_clash;
    int unpaid;
    int openings[MAX_POWERS][OPENING_SLOTS]; /* by a hash of the first orders */
} Watcher;

static void count_unpaid(Sink *sink, const Event *event) {
    ((Watcher *)sink)->unpaid += event->kind == EVENT_DISBANDED;
}

static void count_opening(Watcher *watcher, const Turn *turn, int power) {
    uint64_t hash = 0;
    FOR_EACH_PROVINCE (unit, turn->opened.field_of[power])
        hash = rng_mix(
            hash +
            (uint64_t)(turn->orders.field[unit].kind << 8 | turn->orders.field[unit].target) + 1);
    watcher->openings[power][hash % OPENING_SLOTS]++;
}

static void watch_turn(Sink *sink, const void *step, const RuleBits *fired) {
    Watcher *watcher = (Watcher *)sink;
    const Turn *turn = step;
    const Movement *movement = &turn->movement;
    Provinces failed = turn->has_orders ? movement->advancing & ~movement->moved : 0;
    FOR_EACH_PROVINCE (supporter, turn->has_orders ? turn->ordered.of[SUPPORT] : 0)
        failed &= ~province_bit(turn->orders.field[supporter].target);
    FOR_EACH_PROVINCE (unit, turn->map->all) {
        int aim = provinces_has(failed, unit) ? turn->orders.field[unit].target : NO_PROVINCE;
        watcher->run[unit] = (uint8_t)(aim == NO_PROVINCE          ? 0
                                       : aim == watcher->aim[unit] ? watcher->run[unit] + 1
                                                                   : 1);
        watcher->aim[unit] = (uint8_t)aim;
        watcher->has_long_bounce |= watcher->run[unit] >= LONG_BOUNCE;
    }
    watcher->has_own_clash |= rule_has_fired(fired, K_RET_4_OWN);
    FOR_EACH_BIT (power, turn->board.turn == 1 ? turn->opened.alive : 0)
        count_opening(watcher, turn, (int)power);
}

Habits bot_habits(const Experiment *experiment, int games) {
    Watcher *watcher = ARENA_NEW(test_arena(), Watcher, 1);
    Habits habits = {0};
    watcher->sink = (Sink){count_unpaid, watch_turn};
    for (int game = 0; game < games; game++) {
        watcher->has_long_bounce = watcher->has_own_clash = false;
        bot_watch(experiment, game, &watcher->sink);
        habits.long_bounces += (double)watcher->has_long_bounce / games;
        habits.own_clashes += (double)watcher->has_own_clash / games;
    }
    habits.unpaid = (double)watcher->unpaid / games;
    for (int power = 0; power < MAX_POWERS; power++)
        for (int slot = 0; slot < OPENING_SLOTS; slot++)
            habits.same_opening[power] =
                fmax(habits.same_opening[power], (double)watcher->openings[power][slot] / games);
    return habits;
}
