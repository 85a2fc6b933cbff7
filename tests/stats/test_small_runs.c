/* Every kind of figure, from 1 game to 100, and rare events in longer runs. A pool of games stands
 * for all games, so the truth is known exactly, and each run draws from it with replacement. */
#include "tests/stats/toy.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "run/precision.h"
#include "stats/contrast.h"

enum { MOST_CLAIMS = 600, MOST_CELLS_A_TALLY = 12 };

static const int sizes[] = {1, 2, 3, 5, 10, 20, 50, 100};

/* Each game's own totals, in the base and in one variant. */
typedef struct Pool {
    Totals *(*games)[2];
    int count;
} Pool;

typedef struct Claim {
    char what[96];
    Measure measure;
    bool is_difference, is_cell;
    int tally, row, column;
    double truth;
    int made[COUNT_OF(sizes)], missed[COUNT_OF(sizes)];
} Claim;

typedef struct Claims {
    Claim items[MOST_CLAIMS];
    int count;
} Claims;

static Estimate estimate_claim(const Claim *claim, Totals *const *totals) {
    if (claim->is_cell)
        return tally_estimate(tally_cells(totals[0], claim->tally), claim->row, claim->column,
                              0.05);
    if (claim->is_difference)
        return estimate_difference(totals[1], totals[0], claim->measure, 0.05);
    return estimate_measure(totals[0], claim->measure, 0.05);
}

static void add_claim(Claims *claims, Claim claim, const char *id, Totals *const *all) {
    Estimate truth = estimate_claim(&claim, all);
    if (!truth.known) return;
    claim.truth = truth.value;
    snprintf(claim.what, sizeof claim.what, "%s%s", claim.is_difference ? "the change in " : "",
             id);
    assert_true(claims->count < MOST_CLAIMS);
    claims->items[claims->count++] = claim;
}

static void add_measure(Claims *claims, MeasureKind kind, const char *id, Totals *const *all) {
    add_claim(claims, (Claim){.measure = {kind, id}}, id, all);
    add_claim(claims, (Claim){.measure = {kind, id}, .is_difference = true}, id, all);
}

static void add_cells(Claims *claims, int index, Totals *const *all) {
    const Tally *tally = &all[0]->layout->tallies[index];
    int columns = tally->columns.count, cells = tally->rows.count * columns;
    for (int i = 0; tally->value != TALLY_PER_GAME && i < cells;
         i += 1 + cells / MOST_CELLS_A_TALLY)
        add_claim(
            claims,
            (Claim){.is_cell = true, .tally = index, .row = i / columns, .column = i % columns},
            tally->name.id, all);
}

static void add_every_figure(Claims *claims, Totals *const *all) {
    const Layout *layout = all[0]->layout;
    for (int i = 0; i < layout->outcomes.count; i++)
        add_measure(claims, MEASURE_OUTCOME, layout->outcomes.items[i].id, all);
    for (int i = 0; i < layout->roles.count; i++)
        add_measure(claims, MEASURE_ROLE, layout->roles.items[i].id, all);
    for (int i = 0; i < layout->metric_count; i++)
        add_measure(claims, MEASURE_METRIC, layout->metrics[i].name.id, all);
    for (int i = 0; i < layout->tally_count; i++) add_cells(claims, i, all);
    add_measure(claims, MEASURE_SPREAD, "spread", all);
}

static void add_game(Totals *const *totals, Pool pool, int game) {
    for (int i = 0; i < 2; i++) totals_add(totals[i], pool.games[game][i]);
}

static void draw_a_run(Claims *claims, Pool pool, Totals *const *totals, Rng *rng) {
    for (int i = 0; i < 2; i++) totals_clear(totals[i]);
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        while ((int)totals[0]->games < sizes[size])
            add_game(totals, pool, rng_below(rng, pool.count));
        for (Claim *claim = claims->items; claim < claims->items + claims->count; claim++) {
            Estimate estimate = estimate_claim(claim, totals);
            claim->made[size] += estimate.known;
            claim->missed[size] += estimate.known && !(estimate.low <= claim->truth + 1e-12 &&
                                                       claim->truth <= estimate.high + 1e-12);
        }
    }
}

/* Fails if an interval misses more often than `allowed`, by more than the luck of these runs. */
static void assert_misses(const Claims *claims, double allowed) {
    const Claim *worst = claims->items;
    double most = -1;
    int at = 0;
    for (const Claim *claim = claims->items; claim < claims->items + claims->count; claim++)
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            double least = estimate_rate(claim->missed[size], claim->made[size], 0.001).low;
            if (least > most) most = least, worst = claim, at = size;
        }
    assert_true(claims->count > 0);
    print_message("%d figures; the worst, %s at %d games, is missed in %d of %d runs\n",
                  claims->count, worst->what, sizes[at], worst->missed[at], worst->made[at]);
    assert_true(most <= allowed);
}

static void assert_every_figure_covered(Pool pool, int runs, double allowed) {
    Totals *totals[] = {totals_new(pool.games[0][0]->layout), totals_new(pool.games[0][1]->layout)};
    for (int game = 0; game < pool.count; game++) add_game(totals, pool, game);
    Claims *claims = ARENA_NEW(test_arena(), Claims, 1);
    add_every_figure(claims, totals);
    RngKey key = rng_seed_key(1);
    Rng rng = rng_for(&key, 0, 0, 0);
    for (int run = 0; run < runs; run++) draw_a_run(claims, pool, totals, &rng);
    assert_misses(claims, allowed);
    for (int i = 0; i < 2; i++) memory_free(totals[i]);
    for (int i = 0; i < 2 * pool.count; i++) memory_free(pool.games[i / 2][i % 2]);
}

static Pool pool_new(const Layout *base, const Layout *variant, int count) {
    Pool pool = {arena_alloc(test_arena(), (size_t)count, sizeof *pool.games), count};
    for (int i = 0; i < 2 * count; i++)
        pool.games[i / 2][i % 2] = totals_new(i % 2 ? variant : base);
    return pool;
}

/* Figures chosen to be awkward: games that mostly agree, long tails, rare events, uneven weights.
 */
enum { TICKS = COLUMN_LENGTH, FLYING, FULL_LENGTH, BURST, RARE, BALANCE, LATE, COLUMNS };

static void play_awkward(int game, bool changed, Record *record, uint64_t *tallies) {
    RngKey key = rng_seed_key((uint64_t)game);
    Rng rng = rng_for(&key, 0, 0, 0);
    int32_t *cells = record->cells, luck = rng_below(&rng, 1000),
            red_wins = luck < 970 - 25 * changed;
    cells[COLUMN_OUTCOME] = luck < 4 ? TOY_DRAW : red_wins ? TOY_RED : TOY_BLUE;
    cells[TICKS] = (int)(100 - (changed ? 330 : 300) * log((1 + rng_below(&rng, 999)) / 1000.0));
    cells[FLYING] = cells[TICKS] * (rng_below(&rng, 10) < 7 ? 9 : 50 + 10 * changed) / 100;
    cells[FULL_LENGTH] = rng_below(&rng, 100) < 4 + 4 * changed ? 5 : 40;
    cells[BURST] = rng_below(&rng, 100) < 10 + 5 * changed ? 1 + rng_below(&rng, 4) : 0;
    cells[RARE] = rng_below(&rng, 100) < 3;
    cells[BALANCE] = rng_below(&rng, 21) - 10 + changed;
    cells[LATE] = rng_below(&rng, 5) ? ABSENT : cells[TICKS];
    int soldiers = luck % 3 ? 1 : 2;
    for (int seat = 0; seat < 5; seat++) {
        cells[COLUMNS + seat] = seat >= soldiers;
        cells[COLUMNS + 5 + seat] = (seat < soldiers) == (red_wins && (soldiers == 1 || luck % 2));
    }
    const uint64_t burst = (uint64_t)cells[BURST];
    const uint64_t words[] = {!burst, !!burst, (uint64_t)cells[RARE], 1, burst, burst * burst, 1};
    for (int i = 0; i < COUNT_OF(words); i++) tallies[i] += words[i];
}

static Layout awkward_layout(void) {
    static const Column columns[COLUMNS] = {{"outcome"},
                                            {"length", .max = 1 << 20},
                                            {"flying", .max = 1 << 20},
                                            {"full", .max = 40},
                                            {"burst", .max = 1000},
                                            {"rare", .max = 1},
                                            {"balance", .min = -1000, .max = 1000},
                                            {"late", .min = ABSENT, .max = 1 << 20}};
    static const Metric metrics[] = {{{"a long tail"}, TICKS, PER_GAME},
                                     {{"a share of time"}, FLYING, TICKS, .is_rate = true},
                                     {{"a length that is seldom short"}, FULL_LENGTH, PER_GAME},
                                     {{"rare bursts"}, BURST, PER_GAME},
                                     {{"bursts a minute"}, BURST, TICKS, .multiplier = 1920},
                                     {{"a rare flag"}, RARE, PER_GAME, .is_rate = true},
                                     {{"a signed mean"}, BALANCE, PER_GAME},
                                     {{"a mean of few games"}, LATE, PER_GAME}};
    static const Tally tallies[] = {
        {{"a tally's share"}, .value = TALLY_SHARE, .rows.count = 1, .columns.count = 2},
        {{"a tally's rate"}, .value = TALLY_RATE, .rows.count = 1, .columns.count = 1},
        {{"a tally's mean"}, .value = TALLY_MEAN, .rows.count = 1, .columns.count = 1}};
    Layout layout = toy_layout;
    layout.columns = columns, layout.column_count = COLUMNS;
    layout.metrics = metrics, layout.metric_count = COUNT_OF(metrics);
    layout.tallies = tallies, layout.tally_count = COUNT_OF(tallies);
    return layout;
}

static void awkward_figures_are_covered(void **state) {
    (void)state;
    Layout layout = awkward_layout();
    Pool pool = pool_new(&layout, &layout, 2000);
    for (int game = 0; game < pool.count; game++) {
        Record records[2] = {0};
        for (int i = 0; i < 2; i++) {
            play_awkward(game, i, &records[i], pool.games[game][i]->tallies);
            totals_add_record(pool.games[game][i], (uint64_t)game, &records[i]);
        }
        totals_pair_records(pool.games[game][1], &records[1], &layout, records[0].cells, 1);
    }
    assert_every_figure_covered(pool, 4000, 0.05);
}

/* Nothing bounds a real game's means, so no method can promise 95% for them all. */
static void the_figures_of_every_game_are_covered(void **state) {
    (void)state;
    Games games = games_registered();
    for (const Game *game = games.items; game < games.items + games.count; game++) {
        const Experiment *experiment = test_experiment(
            "{game: %s, variants: {weaker: {bots: novice}}}", game->schema->name.id);
        const Variant *variants = experiment->variants;
        Pool pool = pool_new(&variants[0].plan.layout, &variants[1].plan.layout, 200);
        for (int i = 0; i < pool.count; i++) {
            Batch batch = {game, variants, 2, 1, (uint64_t)i, 1, .paired = true, .threads = 1};
            assert_true(run_in_memory(&batch, pool.games[i]));
        }
        assert_every_figure_covered(pool, 300, 0.1);
    }
}

static double binomial_chance(int hits, int games, double rate) {
    double chance = pow(1 - rate, games);
    for (int i = 0; i < hits; i++) chance *= rate / (1 - rate) * (games - i) / (i + 1);
    return chance;
}

/* A rate on the very edge of its band is inside. The chance of each count is summed, not drawn. */
static void a_rare_rate_is_seldom_judged_on_the_wrong_side(void **state) {
    (void)state;
    Totals *totals = totals_new(&toy_layout);
    const Measure draw = {MEASURE_OUTCOME, "draw"};
    for (int games = 1; games < 1000000; games += 1 + games / 2)
        for (int step = 0; step < 40; step++) {
            double rate = 0.175 * pow(1.2, step - 10) / games, above = 0, below = 0;
            for (int hits = 0; rate < 0.5 && hits <= games && hits < 100; hits++) {
                totals->games = (uint64_t)games;
                totals->outcomes[TOY_DRAW] = (uint64_t)hits;
                if (target_judge(&(Target){"draw", draw, rate, rate}, totals, 1).verdict ==
                    VERDICT_OUTSIDE)
                    *(hits > rate * games ? &above : &below) += binomial_chance(hits, games, rate);
            }
            assert_true(above <= 0.025 && below <= 0.025);
        }
    memory_free(totals);
}

/* The run stops when its interval looks narrow, which a rare outcome's does when it is too low. */
static void stopping_at_a_precision_keeps_the_coverage(void **state) {
    (void)state;
    enum { RUNS = 2000 };
    Variant variant = {.plan.layout = toy_layout};
    Experiment experiment = {.variants = &variant, .variant_count = 1, .precision = 0.005};
    RngKey key = rng_seed_key(1);
    Rng rng = rng_for(&key, 0, 0, 0);
    for (int in_1000 = 2; in_1000 < 30; in_1000 += 4) {
        int missed = 0;
        for (int run = 0; run < RUNS; run++) {
            uint64_t outcomes[MAX_OUTCOMES] = {0}, games = 0;
            do
                for (uint64_t end = precision_checkpoint(games + 1); games < end; games++)
                    outcomes[rng_below(&rng, 1000) < in_1000]++;
            while (!precision_reached(&experiment, outcomes, games));
            Estimate rate = estimate_rate((double)outcomes[1], (double)games, 0.05);
            missed += rate.low > in_1000 / 1000.0 || rate.high < in_1000 / 1000.0;
        }
        print_message("a rate of %d in 1000 is missed in %d of %d runs\n", in_1000, missed, RUNS);
        assert_true(estimate_rate(missed, RUNS, 0.01).low <= 0.05);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(awkward_figures_are_covered),
        cmocka_unit_test(the_figures_of_every_game_are_covered),
        cmocka_unit_test(a_rare_rate_is_seldom_judged_on_the_wrong_side),
        cmocka_unit_test(stopping_at_a_precision_keeps_the_coverage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
