#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "core/clock.h"
#include "core/version.h"
#include "input/parse.h"
#include "input/scalar.h"

/* Other work on the machine only ever adds time, so the fastest of a few tries is kept. */
enum { TRIES = 3 };

typedef struct Timing {
    const char *game;
    const Benchmark *benchmark;
    uint64_t games, digest;
    double per_game, per_unit; /* CPU nanoseconds; the unit is a game or the benchmark's step */
} Timing;

static const Experiment *read_workload(const Call *call, const Benchmark *benchmark) {
    const Tree *tree =
        parse_text(benchmark->experiment, benchmark->name, call->arena, call->errors);
    const Tree *games = call_scalar(call, FLAG_GAMES);
    if (tree && games) tree = experiment_set(tree, "games", games, call->arena, call->errors);
    return tree ? experiment_read(tree, call->arena, call->errors) : NULL;
}

static Timing time_workload(const Experiment *experiment, const Benchmark *benchmark) {
    Timing timing = {experiment->game->schema->name.id, benchmark, experiment->games};
    Batch batch = experiment_batch(experiment, 1);
    for (int try = 0; try < TRIES; try++) {
        Totals **totals = experiment_totals(experiment);
        double started = clock_seconds(CLOCK_PROCESS_CPUTIME_ID);
        run_in_memory(&batch, totals);
        double spent = (clock_seconds(CLOCK_PROCESS_CPUTIME_ID) - started) * 1e9;
        double games = (double)experiment->games, steps = (double)totals[0]->metrics[0].x;
        if (try == 0 || spent / games < timing.per_game) {
            timing.per_game = spent / games;
            timing.per_unit = spent / (benchmark->step ? steps : games);
        }
        timing.digest = totals[0]->digest;
        totals_free_all(totals, experiment->variant_count);
    }
    return timing;
}

static const char *unit_of(const Timing *timing) {
    return timing->benchmark->step ? timing->benchmark->step : "game";
}

static void print_heading(double floor) {
    printf("%-12s %-28s %10s %11s %16s%s  digest\n", "game", "workload", "games/s", "ns a game",
           "ns a unit", floor > 0 ? "   floors" : "");
}

static void print_timing(const Timing *timing, double floor) {
    printf("%-12s %-28s %10.0f %11.0f %9.1f a %-4s", timing->game, timing->benchmark->name,
           1e9 / timing->per_game, timing->per_game, timing->per_unit, unit_of(timing));
    if (floor > 0) printf(" %8.2f", timing->per_unit / floor);
    printf("  %016" PRIx64 "\n", timing->digest);
    fflush(stdout);
}

static json_t *timing_json(const Timing *timing, double floor) {
    return json_pack("{ss ss sI sf ss sf so so}", "game", timing->game, "name",
                     timing->benchmark->name, "games", (json_int_t)timing->games, "ns_per_game",
                     timing->per_game, "unit", unit_of(timing), "ns_per_unit", timing->per_unit,
                     "floors", floor > 0 ? json_real(timing->per_unit / floor) : json_null(),
                     "digest", json_sprintf("%016" PRIx64, timing->digest));
}

/* Prints as it goes, unless there is a list to add to. */
static void bench_game(const Call *call, const GameSchema *schema, double floor, json_t *list) {
    for (int i = 0; i < schema->benchmark_count; i++) {
        const Experiment *experiment = read_workload(call, &schema->benchmarks[i]);
        if (!experiment) return;
        Timing timing = time_workload(experiment, &schema->benchmarks[i]);
        if (list)
            json_array_append_new(list, timing_json(&timing, floor));
        else
            print_timing(&timing, floor);
    }
}

static double read_floor(const Call *call) {
    const Tree *value = call_scalar(call, FLAG_FLOOR);
    double floor = 0;
    if (value && scalar_real(value, "the floor", &floor, call->errors) && floor <= 0)
        errors_at(call->errors, value->place, "the floor must be above 0 nanoseconds");
    return floor;
}

static void print_json(json_t *workloads) {
    json_t *all = json_pack("{ss si ss ss ss sO}", "format", "balanza-bench", "format_version", 1,
                            "version", balanza_version, "engine", balanza_engine, "cpu_path",
                            games_cpu_path(), "workloads", workloads);
    json_dumpf(all, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(6));
    puts("");
    json_decref(all);
}

int command_bench(const Call *call) {
    Games games = games_registered();
    double floor = read_floor(call);
    if (call->operand_count)
        games =
            (Games){experiment_game(tree_text(call->arena, call->operands[0]), call->errors), 1};
    if (call->errors->count) return EXIT_BAD_INPUT;
    json_t *list = call_flag(call, FLAG_JSON) ? json_array() : NULL;
    if (!list) print_heading(floor);
    for (int i = 0; i < games.count; i++) bench_game(call, games.items[i].schema, floor, list);
    if (list && !call->errors->count) print_json(list);
    json_decref(list);
    return call->errors->count ? EXIT_BAD_INPUT : EXIT_DONE;
}
