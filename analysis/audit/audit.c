#include "analysis/audit/audit.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/replay/inspector.h"
#include "run/run.h"

/* The games are played in about this many slices, between which progress is shown. */
enum { SLICES = 100, SHORTEST_SLICE = 256 * CHAOS_BLOCK };

static bool comes_before(GameId a, GameId b) {
    return a.number != b.number ? a.number < b.number : a.variant < b.variant;
}

static void note_violation(Audit *audit, GameId game, const Inspector *inspector) {
    int i = 0;
    while (i < audit->finding_count &&
           strcmp(audit->findings[i].violation.invariant, inspector->violation.invariant) != 0)
        i++;
    if (i == audit->finding_count) {
        audit->findings = memory_resize(audit->findings, ++audit->finding_count, sizeof(Finding));
        audit->findings[i] = (Finding){.game = {NO_GAME}};
    }
    Finding *finding = &audit->findings[i];
    if (comes_before(game, finding->game))
        *finding = (Finding){inspector->violation, game, inspector->steps, finding->games};
    finding->games++;
}

static void note_example(Examples *examples, GameId game) {
    int at = examples->count;
    if (at < MOST_EXAMPLES) examples->count++;
    for (; at > 0 && comes_before(game, examples->games[at - 1]); at--)
        if (at < MOST_EXAMPLES) examples->games[at] = examples->games[at - 1];
    if (at < MOST_EXAMPLES) examples->games[at] = game;
    if (examples->count == MOST_EXAMPLES)
        atomic_store(&examples->last_wanted, examples->games[MOST_EXAMPLES - 1].number);
}

static void note_examples(Audit *audit, GameId game, const RuleBits *fired) {
    for (int word = 0; word < RULE_WORDS; word++) {
        FOR_EACH_BIT (index, fired->words[word]) {
            /* The ids that a set-up adds mean something else in the next one. */
            if (word * 64 + index >= audit->experiment->game->schema->rules.count) continue;
            Examples *examples = &audit->examples[word * 64 + index];
            if (game.number > atomic_load(&examples->last_wanted)) continue;
            parallel_lock();
            note_example(examples, game);
            parallel_unlock();
        }
    }
}

static void play_inspected(Audit *audit, const Plan *plan, GameId id, const RngKey *key,
                           Record *record, uint64_t *tallies) {
    const Game *game = audit->experiment->game;
    Inspector inspector = inspector_start(game, plan, key);
    game->play->play(plan, key, record, tallies, &inspector.sink);
    atomic_fetch_add_explicit(&audit->steps, (uint64_t)inspector.steps, memory_order_relaxed);
    if (inspector.broken) {
        parallel_lock();
        note_violation(audit, id, &inspector);
        parallel_unlock();
    }
    if (audit->examples) note_examples(audit, id, &record->fired);
}

static void play_for_runner(void *context, int variant, uint64_t number, const RngKey *key,
                            Record *record, uint64_t *tallies) {
    Audit *audit = context;
    play_inspected(audit, &audit->experiment->variants[variant].plan, (GameId){number, variant},
                   key, record, tallies);
}

static bool play_as_written(Audit *audit, uint64_t first, uint64_t count) {
    Batch batch = experiment_batch(audit->experiment, audit->threads);
    batch.first = first;
    batch.count = count;
    batch.play = play_for_runner;
    batch.context = audit;
    return run_in_memory(&batch, audit->results.totals);
}

static void count_outcome(Audit *audit, const char *id, uint64_t games) {
    int i = 0;
    while (i < audit->outcome_count && strcmp(audit->outcomes[i].id, id) != 0) i++;
    if (i == audit->outcome_count) {
        audit->outcomes =
            memory_resize(audit->outcomes, ++audit->outcome_count, sizeof(OutcomeCount));
        audit->outcomes[i] = (OutcomeCount){arena_format(&audit->arena, "%s", id)};
    }
    audit->outcomes[i].games += games;
}

static void add_block(Audit *audit, const Totals *block) {
    Totals *totals = audit->results.totals[0];
    totals->games += block->games;
    totals->digest += block->digest;
    for (int rule = 0; rule < totals->layout->rules.count; rule++) {
        totals->fired[rule] += block->fired[rule];
        if (block->first_game[rule] < totals->first_game[rule])
            totals->first_game[rule] = block->first_game[rule];
    }
    for (int i = 0; i < block->layout->outcomes.count; i++)
        if (block->outcomes[i])
            count_outcome(audit, block->layout->outcomes.items[i].id, block->outcomes[i]);
}

static void play_block(Audit *audit, const Plan *plan, uint64_t first, uint64_t end) {
    const RngKey seed = rng_seed_key(audit->experiment->seed);
    Totals *totals = totals_new(&plan->layout);
    for (uint64_t number = first; number < end && number < first + CHAOS_BLOCK; number++) {
        RngKey key = rng_fold(&seed, number);
        Record record;
        play_inspected(audit, plan, (GameId){number}, &key, &record, totals->tallies);
        totals_add_record(totals, number, &record);
    }
    parallel_lock();
    add_block(audit, totals);
    parallel_unlock();
    memory_free(totals);
}

typedef struct ChaosSlice {
    Audit *audit;
    uint64_t first, end;
    _Atomic uint64_t undrawn; /* a game for which no valid set-up came; or NO_GAME */
} ChaosSlice;

static void draw_and_play(void *data, uint64_t block, int thread) {
    (void)thread;
    ChaosSlice *slice = data;
    if (scope_cancelled() || slice->undrawn != NO_GAME) return;
    uint64_t start = slice->first + block * CHAOS_BLOCK;
    Arena arena = {0};
    Errors ignored = {0};
    const Variant *variant = chaos_variant(slice->audit->chaos, start, NULL, &arena, &ignored);
    if (variant)
        play_block(slice->audit, &variant->plan, start, slice->end);
    else
        slice->undrawn = start;
    errors_free(&ignored);
    arena_free(&arena);
}

static bool play_chaos(Audit *audit, uint64_t first, uint64_t count, Errors *errors) {
    ChaosSlice slice = {audit, first, first + count, NO_GAME};
    parallel_for(parallel_threads(audit->threads), (count + CHAOS_BLOCK - 1) / CHAOS_BLOCK,
                 draw_and_play, &slice);
    /* Drawn again on this thread, for its message. */
    if (slice.undrawn != NO_GAME)
        chaos_variant(audit->chaos, slice.undrawn, NULL, &audit->arena, errors);
    return slice.undrawn == NO_GAME && !scope_cancelled();
}

/* One variant, no targets, and a layout of rules alone. */
static const Experiment *chaos_experiment(const Experiment *written, Arena *arena) {
    Variant *variant = ARENA_NEW(arena, Variant, 1);
    *variant = written->variants[0];
    variant->plan.layout = (Layout){.rules = written->game->schema->rules};
    Experiment *experiment = ARENA_NEW(arena, Experiment, 1);
    *experiment = (Experiment){.game = written->game,
                               .title = written->title,
                               .seed = written->seed,
                               .games = written->games,
                               .variants = variant,
                               .variant_count = 1,
                               .source = written->source};
    return experiment;
}

static void start_results(Audit *audit) {
    Arena *arena = &audit->arena;
    const Experiment *experiment =
        audit->chaos ? chaos_experiment(audit->experiment, arena) : audit->experiment;
    audit->results = results_start(experiment, arena);
    if (!audit->keeps_examples) return;
    int rule_count = experiment->game->schema->rules.count;
    audit->examples = ARENA_NEW(arena, Examples, rule_count);
    for (int i = 0; i < rule_count; i++) atomic_init(&audit->examples[i].last_wanted, NO_GAME);
}

static int by_first_game(const void *a, const void *b) {
    return comes_before(((const Finding *)a)->game, ((const Finding *)b)->game) ? -1 : 1;
}

static int by_id(const void *a, const void *b) {
    return strcmp(((const OutcomeCount *)a)->id, ((const OutcomeCount *)b)->id);
}

bool audit_play(Audit *audit, Errors *errors) {
    start_results(audit);
    uint64_t games = audit->experiment->games;
    uint64_t slice = (games / SLICES / SHORTEST_SLICE + 1) * SHORTEST_SLICE;
    bool going = true;
    for (uint64_t first = 0; going && first < games; first += slice) {
        uint64_t count = games - first < slice ? games - first : slice;
        going = audit->chaos ? play_chaos(audit, first, count, errors)
                             : play_as_written(audit, first, count);
        scope_progress(first + count, games);
    }
    if (!going) audit->results.stopped = STOPPED_UNFINISHED;
    if (audit->findings)
        qsort(audit->findings, audit->finding_count, sizeof(Finding), by_first_game);
    if (audit->outcomes) qsort(audit->outcomes, audit->outcome_count, sizeof(OutcomeCount), by_id);
    return going;
}

uint64_t audit_trials(const Audit *audit) {
    uint64_t games = audit->results.totals[0]->games;
    return audit->chaos ? (games + CHAOS_BLOCK - 1) / CHAOS_BLOCK : games;
}

const Variant *audit_variant(const Audit *audit, GameId game, Arena *arena, Errors *errors) {
    if (audit->chaos) return chaos_variant(audit->chaos, game.number, NULL, arena, errors);
    return &audit->experiment->variants[game.variant];
}
