/* A run into a results file. The leading rank finds which games the disk lacks, all ranks play
 * them into segments, and the leader puts the file together from what is then on the disk. */
#include <inttypes.h>
#include <string.h>

#include "input/write.h"
#include "run/precision.h"
#include "store/journal.h"
#include "store/ranks.h"
#include "store/saved_games.h"

/* Games that were saved can only go missing through damage, or a folder that ranks do not share. */
enum { MOST_PASSES = 3 };

typedef struct Run {
    const RunRequest *request;
    Output output;
    Arena *arena;
    Errors *errors;
    SavedGames saved;   /* the rest is the leader's alone */
    Range games;        /* to be on the disk before the next test of the precision */
    uint64_t next_game; /* every game before it is saved or was handed out */
    uint64_t done;
    bool precise;
} Run;

static bool check_shard(const RunRequest *request, Errors *errors) {
    Place flag = {.file = "--shard"};
    if (request->shard_count && request->experiment->precision > 0)
        errors_at(errors, flag,
                  "cannot be used with a precision: a shard cannot know when to stop");
    else if ((uint64_t)request->shard_count > request->experiment->games)
        errors_at(errors, flag, "%d shards need at least as many games", request->shard_count);
    else
        return true;
    return false;
}

/* Where play may first stop: never short of a game already kept. */
static uint64_t first_goal(const Run *run) {
    const SavedGames *saved = &run->saved;
    const Piece *last = saved->count ? &saved->pieces[saved->count - 1] : NULL;
    uint64_t kept = last ? last->segment.games.end : 0, goal = output_wanted(&run->output).end;
    if (run->output.experiment->precision > 0) {
        uint64_t checkpoint = last && last->file ? kept : precision_checkpoint(kept);
        if (checkpoint < goal) goal = checkpoint;
    }
    return goal > kept ? goal : kept;
}

static bool gather_saved(Run *run) {
    if (!saved_gather(&run->saved, &run->output, NULL, run->arena, run->errors)) return false;
    if (run->saved.damaged)
        scope_note("%s: %d damaged segment%s will be played again", run->output.parts.folder,
                   run->saved.damaged, run->saved.damaged == 1 ? "" : "s");
    run->next_game = run->games.first;
    run->done = saved_count(&run->saved);
    return true;
}

static bool needs_nothing_played(const Run *run) {
    return run->output.has_file && !run->output.has_foreign_parts &&
           run->output.file.games.end >= output_wanted(&run->output).end;
}

static bool prepare(Run *run) {
    Output *output = &run->output;
    if (!check_shard(run->request, run->errors) ||
        !output_claim(output, run->request->force, run->arena, run->errors))
        return false;
    parts_remove_drafts(&output->parts);
    run->games.first = output_wanted(output).first;
    if (!gather_saved(run)) return false;
    run->games.end = first_goal(run);
    if (!disk_has_room(output, &run->saved, run->request->threads, run->errors)) return false;
    if (run->done)
        scope_note("%s: %" PRIu64 " %s already played and kept", output->path, run->done,
                   run->done == 1 ? "game is" : "games are");
    return needs_nothing_played(run) ||
           (output_may_change(output->path, run->request->force, run->errors) &&
            output_begin(output, run->arena, run->errors));
}

/* The next games to play; empty when the run is complete. */
static Range next_games(Run *run, const uint64_t *outcomes) {
    const Experiment *experiment = run->output.experiment;
    Range gap = saved_gap(&run->saved, (Range){run->next_game, run->games.end});
    if (gap.first == gap.end && experiment->precision > 0) {
        run->precise = precision_reached(experiment, outcomes, run->games.end);
        if (!run->precise && run->games.end < experiment->games) {
            gap = (Range){run->games.end, precision_checkpoint(run->games.end + 1)};
            run->games.end = gap.end = gap.end < experiment->games ? gap.end : experiment->games;
        }
    }
    run->next_game = gap.end;
    return gap;
}

static Range own_share(Range games) {
    Uint128 count = games.end - games.first, ranks = (Uint128)ranks_count();
    return (Range){games.first + (uint64_t)(count * (Uint128)ranks_own() / ranks),
                   games.first + (uint64_t)(count * (Uint128)(ranks_own() + 1) / ranks)};
}

static void show_progress(const Run *run) {
    if (!ranks_leading()) return;
    uint64_t wanted = run->output.shard_count ? run->games.end - run->games.first
                                              : precision_most_games(run->output.experiment);
    scope_progress(run->done, wanted);
}

/* With several ranks, each saves before it waits for the others. */
static bool play_share(Run *run, Journal *journal, Range games) {
    Range share = own_share(games);
    while (share.first < share.end && !scope_cancelled()) {
        uint64_t first = share.first;
        if (!journal_play(journal, &share, run->errors)) return false;
        run->done += (share.first - first) * (uint64_t)ranks_count();
        show_progress(run);
    }
    return share.first == share.end && (ranks_count() == 1 || journal_save(journal, run->errors));
}

static bool all_ranks_succeeded(bool succeeded) {
    uint64_t failures = !succeeded;
    ranks_sum(&failures, 1);
    return failures == 0;
}

/* Plays until the run is complete. Sets `played` if there was anything to play. */
static bool play_missing(Run *run, bool *played) {
    size_t words = (size_t)run->output.experiment->variant_count * MAX_OUTCOMES;
    uint64_t *outcomes = memory_zeroed(words, sizeof *outcomes);
    Journal journal;
    journal_start(&journal, &run->output, run->request->threads);
    bool going = true;
    for (*played = false; going; *played = true) {
        memset(outcomes, 0, words * sizeof *outcomes);
        journal_count_outcomes(&journal, outcomes);
        totals_count_outcomes(run->saved.totals, run->saved.variant_count, outcomes);
        ranks_sum(outcomes, words);
        Range games = ranks_leading() ? next_games(run, outcomes) : (Range){0};
        ranks_share(&games, sizeof games);
        if (games.first == games.end) break;
        going = all_ranks_succeeded(play_share(run, &journal, games));
    }
    bool written = journal_save(&journal, run->errors);
    journal_free(&journal);
    memory_free(outcomes);
    return going && written;
}

/* Ends when a look at the disk finds nothing left to play. */
static bool play_until_complete(Run *run) {
    for (int pass = 0; pass <= MOST_PASSES; pass++) {
        bool played;
        if (!play_missing(run, &played)) return false;
        if (!played) return true;
        if (!all_ranks_succeeded(!ranks_leading() || gather_saved(run))) return false;
    }
    errors_system(run->errors, "%s keeps losing segments; every rank must see this one folder",
                  run->output.parts.folder);
    return false;
}

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool already_written(const Output *output, const FileHead *head) {
    const FileHead *file = &output->file;
    return output->has_file && file->games.end == head->games.end &&
           file->stopped_by_precision == head->stopped_by_precision &&
           same_text(file->search, head->search) &&
           same_text(file->provenance.experiment, head->provenance.experiment);
}

/* Where a run stops at a precision hangs on the games that were there before, as does the count
 * when fewer are asked for than the file has. The command that is kept then states the count. */
static const char *exact_command(const Run *run) {
    const RunRequest *request = run->request;
    bool as_asked =
        request->experiment->precision == 0 && run->games.end <= request->experiment->games;
    if (as_asked || !request->command) return request->command;
    return arena_format(run->arena, "%s --games %" PRIu64, request->command_without_count,
                        run->games.end);
}

static bool finish(Run *run, Results *results) {
    FileHead head = output_head(&run->output, run->games, run->arena);
    head.stopped_by_precision = run->precise;
    head.search = run->request->search ? tree_json(run->request->search, run->arena) : NULL;
    head.command = exact_command(run);
    bool is_new = !already_written(&run->output, &head);
    if (!is_new)
        head = run->output.file;
    else if (!output_may_change(run->output.path, run->request->force, run->errors) ||
             !saved_assemble(&run->saved, &run->output, &head, run->arena, run->errors))
        return false;
    parts_remove_segments(&run->output.parts);
    *results =
        saved_results(&run->saved, run->output.experiment, &head, run->request->path, run->arena);
    results->is_new = is_new;
    return true;
}

bool store_run(const RunRequest *request, Results *results, Arena *arena, Errors *errors) {
    Run run = {request, .arena = arena, .errors = errors};
    run.output = output_describe(request->path, request->experiment, request->shard,
                                 request->shard_count, arena);
    run.output.games_are_fixed = request->search != NULL;
    *results = (Results){0};
    bool ready = all_ranks_succeeded(!ranks_leading() || prepare(&run));
    ranks_share(&run.output.parts.identity, sizeof run.output.parts.identity);
    bool done = ready && play_until_complete(&run) && (!ranks_leading() || finish(&run, results));
    uint64_t system_failures = errors->system;
    ranks_sum(&system_failures, 1); /* so that every rank exits with one code */
    errors->system = system_failures > 0;
    if (!done && ranks_leading() && run.done && (ready && (scope_cancelled() || errors->system)))
        scope_note(STOPPED_NOTE);
    saved_free(&run.saved);
    parts_unlock(&run.output.parts);
    return done;
}
