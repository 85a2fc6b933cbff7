/* bench: fixed workloads, timed on one core. */
#include <inttypes.h>
#include <math.h>

#include "api/call.h"
#include "core/clock.h"
#include "core/version.h"
#include "input/parse.h"
#include "input/scalar.h"
#include "input/write.h"
#include "run/floor.h"

/* Other work on the machine only ever adds time, so the fastest of a few tries is kept. */
enum { TRIES = 3 };

enum { FLOOR_GAMES = 1000000 };

typedef struct Timing {
    const char *game;
    const Benchmark *benchmark;
    uint64_t games, digest;
    double per_game, per_unit; /* CPU nanoseconds; the unit is a game or the benchmark's step */
} Timing;

static const Experiment *read_workload(const Call *call, const Benchmark *benchmark) {
    const Tree *tree =
        parse_text(benchmark->experiment, benchmark->name, call->arena, call->errors);
    const Tree *games = call_option(call, "games");
    if (tree && games) tree = experiment_set(tree, "games", games, call->arena, call->errors);
    return tree ? experiment_read(tree, call->arena, call->errors) : NULL;
}

static Timing time_workload(const Experiment *experiment, const Benchmark *benchmark) {
    Timing timing = {experiment->game->schema->name.id, benchmark, experiment->games};
    Batch batch = experiment_batch(experiment, 1);
    for (int try = 0; try < TRIES; try++) {
        Totals **totals = experiment_totals(experiment);
        double started = clock_seconds(CLOCK_THREAD_CPUTIME_ID);
        run_in_memory(&batch, totals);
        double spent = (clock_seconds(CLOCK_THREAD_CPUTIME_ID) - started) * 1e9;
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

static void print_heading(const Call *call, double floor) {
    call_print(call, "One floor is %.1f ns, on the %s path.\n\n", floor, games_cpu_path());
    call_print(call, "%-12s %-28s %10s %11s %16s   floors  digest\n", "game", "workload", "games/s",
               "ns a game", "ns a unit");
}

static void print_timing(const Call *call, const Timing *timing, double floor) {
    call_print(call, "%-12s %-28s %10.0f %11.0f %9.1f a %-4s", timing->game,
               timing->benchmark->name, 1e9 / timing->per_game, timing->per_game, timing->per_unit,
               unit_of(timing));
    call_print(call, " %8.2f  %016" PRIx64 "\n", timing->per_unit / floor, timing->digest);
}

static Tree *timing_tree(const Timing *timing, double floor, Arena *arena) {
    return TREE_MAP_OF(
        arena, {"game", tree_text(arena, timing->game)},
        {"name", tree_text(arena, timing->benchmark->name)},
        {"games", tree_whole(arena, (int64_t)timing->games)},
        {"ns_per_game", tree_real(arena, timing->per_game)},
        {"unit", tree_text(arena, unit_of(timing))},
        {"ns_per_unit", tree_real(arena, timing->per_unit)},
        {"floors", tree_real(arena, timing->per_unit / floor)},
        {"digest", tree_text(arena, arena_format(arena, "%016" PRIx64, timing->digest))});
}

/* Prints as it goes, unless there is a list to add to. */
static void bench_game(const Call *call, const GameSchema *schema, double floor, Tree *list) {
    for (int i = 0; i < schema->benchmark_count; i++) {
        const Experiment *experiment = read_workload(call, &schema->benchmarks[i]);
        if (!experiment) return;
        Timing timing = time_workload(experiment, &schema->benchmarks[i]);
        if (scope_cancelled()) return;
        if (list)
            tree_append(call->arena, list, timing_tree(&timing, floor, call->arena));
        else
            print_timing(call, &timing, floor);
        scope_progress((uint64_t)i + 1, 0);
    }
}

/* CPU nanoseconds a game. */
static double time_floor(void) {
    double best = INFINITY;
    for (int try = 0; try < TRIES; try++) {
        double started = clock_seconds(CLOCK_THREAD_CPUTIME_ID);
        volatile uint64_t wins = floor_play(FLOOR_GAMES); /* kept, so that the games are played */
        (void)wins;
        best = fmin(best, clock_seconds(CLOCK_THREAD_CPUTIME_ID) - started);
    }
    return best * 1e9 / FLOOR_GAMES;
}

static double floor_of(const Call *call) {
    const Tree *value = call_option(call, "floor");
    if (!value) return call->errors->count ? 0 : time_floor();
    double floor = 0;
    if (scalar_real(value, "the floor", &floor, call->errors) && floor <= 0)
        errors_at(call->errors, value->place, "the floor must be above 0 nanoseconds");
    return floor;
}

static void print_json(const Call *call, double floor, const Tree *workloads) {
    Arena *arena = call->arena;
    Text text = {0};
    tree_write_tall_json(&text,
                         TREE_MAP_OF(arena, {"format", tree_text(arena, "balanza-bench")},
                                     {"format_version", tree_whole(arena, 1)},
                                     {"version", tree_text(arena, build_version)},
                                     {"engine", tree_text(arena, build_engine)},
                                     {"cpu_path", tree_text(arena, games_cpu_path())},
                                     {"floor_ns", tree_real(arena, floor)},
                                     {"workloads", workloads}),
                         0);
    call_print(call, "%s\n", text_string(&text));
}

static balanza_status bench(Call *call) {
    Games games = games_registered();
    if (call->text)
        games = (Games){experiment_game(tree_text(call->arena, call->text), call->errors), 1};
    double floor = floor_of(call);
    if (call->errors->count) return BALANZA_BAD_INPUT;
    Tree *list = call_option(call, "json") ? tree_list(call->arena) : NULL;
    if (!list) print_heading(call, floor);
    for (int i = 0; i < games.count; i++) bench_game(call, games.items[i].schema, floor, list);
    if (call->errors->count || scope_cancelled()) return call_failure(call);
    if (list) print_json(call, floor, list);
    return BALANZA_OK;
}

balanza_status balanza_bench(balanza_context *context, const char *game, balanza_options options) {
    return call_run(context, (Call){.name = "bench", .text = game}, options, bench, NULL);
}
