#include "run/run.h"

#include <string.h>

#include "core/version.h"
#include "run/crew.h"
#include "run/precision.h"

Batch experiment_batch(const Experiment *experiment, int threads) {
    return (Batch){.game = experiment->game,
                   .variants = experiment->variants,
                   .variant_count = experiment->variant_count,
                   .seed = experiment->seed,
                   .count = experiment->games,
                   .paired = true,
                   .threads = threads};
}

Totals **experiment_totals(const Experiment *experiment) {
    Totals **totals = memory_zeroed((size_t)experiment->variant_count, sizeof *totals);
    for (int variant = 0; variant < experiment->variant_count; variant++)
        totals[variant] = totals_new(&experiment->variants[variant].plan.layout);
    return totals;
}

/* Plays the first games of a range that is not empty. Gives how many, or 0 if cancelled. */
typedef uint64_t RoundPlayer(Rounds *rounds, Range games, Totals **totals);

static uint64_t play_alone(Rounds *rounds, Range games, Totals **totals) {
    if (scope_cancelled()) return 0;
    uint64_t left = games.end - games.first, count = left < rounds->pace ? left : rounds->pace;
    rounds_play(rounds, games.first, count, totals);
    return count;
}

/* Only work whose whole result is its totals can be shared with a crew. */
static RoundPlayer *sharing_player(void) {
    return scope_current()->crew.count ? crew_play_round : play_alone;
}

static bool play_batch(const Batch *batch, RoundPlayer *play, Totals **totals) {
    if (batch->variant_count == 0) return true;
    Rounds rounds = rounds_start(batch, false, 1);
    Range games = {batch->first, batch->first + batch->count};
    for (uint64_t count = 1; count && games.first < games.end; games.first += count)
        count = play(&rounds, games, totals);
    rounds_free(&rounds);
    return games.first == games.end;
}

bool run_in_memory(const Batch *batch, Totals **totals) {
    return play_batch(batch, play_alone, totals);
}

static bool play_in_memory(BatchPlayer *player, const Batch *batch, Totals **totals,
                           Errors *errors) {
    (void)player, (void)errors;
    return play_batch(batch, sharing_player(), totals);
}

BatchPlayer player_in_memory(void) {
    return (BatchPlayer){play_in_memory};
}

Results results_start(const Experiment *experiment, Arena *arena) {
    return (Results){.experiment = experiment,
                     .totals = experiment_totals(experiment),
                     .version = build_version,
                     .engine = build_engine,
                     .held = ARENA_NEW(arena, Range, 1),
                     .held_count = 1};
}

/* Plays up to game `end`, and tells the caller after each round. */
static bool play_up_to(Rounds *rounds, uint64_t end, Results *results) {
    Scope *scope = scope_current();
    Range *held = (Range *)results->held;
    while (held->end < end) {
        uint64_t count = sharing_player()(rounds, (Range){held->end, end}, results->totals);
        if (!count) return false;
        held->end += count;
        Results so_far = *results;
        so_far.stopped = STOPPED_UNFINISHED;
        if (scope->partial) scope->partial(scope, &so_far);
        scope_progress(held->end, precision_most_games(results->experiment));
    }
    return true;
}

bool run_experiment(const Experiment *experiment, int threads, Results *results, Arena *arena) {
    *results = results_start(experiment, arena);
    Batch batch = experiment_batch(experiment, threads);
    Rounds rounds = rounds_start(&batch, false, 1);
    Range games = {0};
    while (games.end < experiment->games && results->stopped == STOPPED_GAMES) {
        uint64_t stop =
            experiment->precision > 0 ? precision_checkpoint(games.end + 1) : experiment->games;
        games = (Range){games.end, stop < experiment->games ? stop : experiment->games};
        uint64_t *outcomes =
            memory_zeroed((size_t)experiment->variant_count * MAX_OUTCOMES, sizeof *outcomes);
        if (!play_up_to(&rounds, games.end, results)) results->stopped = STOPPED_UNFINISHED;
        totals_count_outcomes(results->totals, experiment->variant_count, outcomes);
        if (!results->stopped && experiment->precision > 0 &&
            precision_reached(experiment, outcomes, games.end))
            results->stopped = STOPPED_PRECISION;
        memory_free(outcomes);
    }
    rounds_free(&rounds);
    return results->stopped != STOPPED_UNFINISHED;
}

bool results_hold_game(const Results *results, uint64_t number) {
    for (int i = 0; i < results->held_count; i++)
        if (number >= results->held[i].first && number < results->held[i].end) return true;
    return false;
}

bool results_of_this_engine(const Results *results) {
    return strcmp(results->engine, build_engine) == 0;
}

void run_one_game(const Game *game, const Variant *variant, uint64_t seed, uint64_t number,
                  Record *record, Sink *sink) {
    const Layout *layout = &variant->plan.layout;
    uint64_t *tallies =
        memory_zeroed(layout_tally_start(layout, layout->tally_count), sizeof *tallies);
    RngKey seed_key = rng_seed_key(seed), key = rng_fold(&seed_key, number);
    game->play->play(&variant->plan, &key, record, tallies, sink);
    memory_free(tallies);
}

/* Far beyond every stream that rng_for() gives a game. */
#define FIRST_BRANCH_STREAM (UINT64_C(1) << 63)

typedef struct Fork {
    Sink sink;
    RngKey key, fresh;
    int steps_left;
} Fork;

static void fork_after_step(Sink *sink, const void *step, const RuleBits *fired) {
    (void)step, (void)fired;
    Fork *fork = (Fork *)sink;
    if (fork->steps_left-- > 0) return;
    fork->key = fork->fresh;
    *sink = (Sink){.has_new_key = true};
}

void run_branch(const Game *game, const Plan *plan, const RngKey *key, int step, uint64_t branch,
                Record *record, uint64_t *tallies) {
    RngKey of_step = rng_fold(key, FIRST_BRANCH_STREAM + (uint64_t)step);
    Fork fork = {{.step = fork_after_step}, *key, rng_fold(&of_step, branch), step};
    game->play->play(plan, &fork.key, record, tallies, &fork.sink);
}
