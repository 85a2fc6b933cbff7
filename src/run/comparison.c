/* Games of one seed and number share their deal and dice, so two runs are compared game by game
 * over those that both hold. Each run's own figures still come from all of its games. */
#include "run/comparison.h"

#include <string.h>

#include "run/scan.h"

static const Totals *totals_of(const Compared *run) {
    return run->results->totals[run->variant];
}

static const Variant *variant_of(const Compared *run) {
    return &run->results->experiment->variants[run->variant];
}

bool comparison_has_one_engine(const Comparison *comparison) {
    return strcmp(comparison->runs[0].results->engine, comparison->runs[1].results->engine) == 0;
}

/* Counts the games that both hold, and gives the range that they lie in. */
static uint64_t find_common(const Results *a, const Results *b, Range *span) {
    uint64_t count = 0;
    if (a->experiment->seed != b->experiment->seed) return 0;
    for (const Range *x = a->held; x < a->held + a->held_count; x++)
        for (const Range *y = b->held; y < b->held + b->held_count; y++) {
            Range both = {x->first > y->first ? x->first : y->first,
                          x->end < y->end ? x->end : y->end};
            if (both.first >= both.end) continue;
            *span = (Range){count ? span->first : both.first, both.end};
            count += both.end - both.first;
        }
    return count;
}

static void pair_rows(Scan *const scans[2], Totals *base, Totals *own) {
    uint64_t numbers[2];
    const Record *rows[] = {scan_next(scans[0], &numbers[0]), scan_next(scans[1], &numbers[1])};
    while (rows[0] && rows[1]) {
        uint64_t number = numbers[0] < numbers[1] ? numbers[0] : numbers[1];
        if (numbers[0] == numbers[1]) {
            totals_add_record(base, number, rows[0]);
            totals_add_record(own, number, rows[1]);
            totals_pair_records(own, rows[1], base->layout, rows[0]->cells, 1);
        }
        for (int i = 0; i < 2; i++)
            if (numbers[i] == number) rows[i] = scan_next(scans[i], &numbers[i]);
    }
}

static bool pair_games(const Compared runs[2], Range span, int threads, Overlap *overlap,
                       Arena *arena, Errors *errors) {
    Scan *scans[2];
    Totals *totals[2];
    for (int i = 0; i < 2; i++) {
        ScanRequest request = {runs[i].results,       runs[i].variant,     threads,
                               .wants_figures = true, .first = span.first, .end = span.end};
        if (!(scans[i] = scan_open(&request, arena, errors))) return false;
        totals[i] = totals_new(scan_figures(scans[i], arena));
    }
    pair_rows(scans, totals[0], totals[1]);
    *overlap = (Overlap){.base = totals[0], .own = totals[1]};
    bool read = scan_close(scans[0]);
    return scan_close(scans[1]) && read;
}

static Changes changes_between(const Compared runs[2], Arena *arena) {
    const Experiment *a = runs[0].results->experiment, *b = runs[1].results->experiment;
    Changes changes = variant_changes(a->game, variant_of(&runs[0]), variant_of(&runs[1]), arena);
    changes_add(&changes, "seed", tree_whole(arena, (int64_t)a->seed),
                tree_whole(arena, (int64_t)b->seed), arena);
    changes_add(&changes, "games", tree_whole(arena, (int64_t)totals_of(&runs[0])->games),
                tree_whole(arena, (int64_t)totals_of(&runs[1])->games), arena);
    return changes;
}

/* The targets are those of the later run, or if it has none, of the earlier. */
static const Experiment *joint_experiment(const Compared runs[2], Arena *arena) {
    const Experiment *a = runs[0].results->experiment, *b = runs[1].results->experiment;
    const Experiment *aimed = b->target_count ? b : a;
    Variant *variants = ARENA_NEW(arena, Variant, 2);
    for (int i = 0; i < 2; i++) {
        variants[i] = *variant_of(&runs[i]);
        variants[i].name = i ? runs[i].name : "base";
        variants[i].origin = i ? ORIGIN_VARIANTS : ORIGIN_BASE;
        variants[i].point = NULL;
        variants[i].note = (StudyNote){0};
    }
    Experiment *joint = ARENA_NEW(arena, Experiment, 1);
    *joint = (Experiment){.game = a->game,
                          .seed = a->seed,
                          .games = totals_of(&runs[0])->games,
                          .targets = aimed->targets,
                          .target_count = aimed->target_count,
                          .variants = variants,
                          .variant_count = 2,
                          .log = LOG_TOTALS};
    return joint;
}

static Results *joint_results(const Compared runs[2], const Overlap *overlap, Arena *arena) {
    Totals **totals = ARENA_NEW(arena, Totals *, 2);
    for (int i = 0; i < 2; i++) {
        totals[i] = ARENA_NEW(arena, Totals, 1);
        *totals[i] = *totals_of(&runs[i]);
    }
    totals[1]->overlap = overlap;
    Results *results = ARENA_NEW(arena, Results, 1);
    *results = (Results){.experiment = joint_experiment(runs, arena),
                         .totals = totals,
                         .stopped = runs[0].results->stopped,
                         .version = runs[0].results->version,
                         .engine = runs[0].results->engine};
    if (runs[1].results->stopped == STOPPED_UNFINISHED) results->stopped = STOPPED_UNFINISHED;
    return results;
}

const Results *results_compare(const Compared runs[2], int threads, Arena *arena, Errors *errors) {
    const Results *a = runs[0].results, *b = runs[1].results;
    if (a->experiment->game != b->experiment->game) {
        errors_at(errors, NOWHERE, "%s holds games of %s and %s of %s, which cannot be compared",
                  runs[0].name, a->experiment->game->schema->name.id, runs[1].name,
                  b->experiment->game->schema->name.id);
        return NULL;
    }
    Range span = {0};
    Overlap *overlap = ARENA_NEW(arena, Overlap, 1);
    Comparison *comparison = ARENA_NEW(arena, Comparison, 1);
    *comparison =
        (Comparison){{runs[0], runs[1]}, changes_between(runs, arena), find_common(a, b, &span)};
    if (comparison->common_games && scan_is_possible(a) && scan_is_possible(b)) {
        if (!pair_games(runs, span, threads, overlap, arena, errors)) return NULL;
        comparison->paired_games = overlap->own->games;
    }
    Results *results = joint_results(runs, overlap, arena);
    results->comparison = comparison;
    return results;
}
