/* Joining shards. A shard is a results file that holds one range of an experiment's games. */
#include <inttypes.h>
#include <stdlib.h>

#include "run/run.h"
#include "store/saved_games.h"

enum { MOST_MISSING_NAMED = 20 };

static bool read_shards(const Tree *paths, Piece *pieces, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    for (int i = 0; i < paths->count; i++) {
        const char *path = paths->entries[i].value->text;
        FileHead *head = ARENA_NEW(arena, FileHead, 1);
        if (!file_is_hdf5(path) && store_has_results(path))
            errors_at(errors, (Place){path}, "is unfinished; run its command again");
        else if (file_read_head(path, head, arena, errors) && !head->provenance.shard_count)
            errors_at(errors, (Place){path}, "is a whole run, not a shard made with --shard");
        pieces[i] = (Piece){{path, head->games}, head};
    }
    return errors->count == errors_before;
}

static int shard_of(const Piece *piece) {
    return piece->file->provenance.shard;
}

static int compare_shards(const void *a, const void *b) {
    return shard_of(a) - shard_of(b);
}

static void check_belongs(const Piece *piece, const Piece *model, Output expected, Arena *arena,
                          Errors *errors) {
    expected.shard = shard_of(piece);
    expected.shard_count = model->file->provenance.shard_count;
    const char *difference = output_difference(&expected, &piece->file->provenance, arena);
    Range games = output_wanted(&expected), held = piece->file->games;
    if (!difference && (held.first != games.first || held.end != games.end ||
                        piece->file->variant_count != expected.experiment->variant_count))
        difference = "its games do not match its experiment";
    if (difference && piece == model)
        errors_at(errors, (Place){piece->segment.path}, "cannot be merged: %s", difference);
    else if (difference)
        errors_at(errors, (Place){piece->segment.path}, "does not match %s: %s",
                  model->segment.path, difference);
}

/* The pieces are in order of their shard numbers. */
static void check_each_once(const Piece *pieces, int count, Errors *errors) {
    int shard_count = pieces[0].file->provenance.shard_count, next = 1, missing = 0;
    for (int i = 0; i <= count; i++) {
        int shard = i < count ? shard_of(&pieces[i]) : shard_count + 1;
        if (shard < next)
            errors_at(errors, (Place){pieces[i].segment.path}, "repeats shard %d/%d, given as %s",
                      shard, shard_count, pieces[i - 1].segment.path);
        for (; next < shard; next++)
            if (++missing <= MOST_MISSING_NAMED)
                errors_at(errors, NOWHERE, "shard %d/%d is missing", next, shard_count);
        next = shard + 1;
    }
    if (missing > MOST_MISSING_NAMED)
        errors_at(errors, NOWHERE, "%d more shards are missing", missing - MOST_MISSING_NAMED);
}

static bool check_shards(SavedGames *saved, const Output *output, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    for (int i = 0; i < saved->count; i++)
        check_belongs(&saved->pieces[i], &saved->pieces[0], *output, arena, errors);
    if (errors->count > errors_before) return false;
    qsort(saved->pieces, (size_t)saved->count, sizeof *saved->pieces, compare_shards);
    check_each_once(saved->pieces, saved->count, errors);
    return errors->count == errors_before;
}

/* The end of the games that the output and its unfinished run hold. */
static uint64_t games_there(const Output *output, Arena *arena) {
    uint64_t end = output->has_file ? output->file.games.end : 0;
    Segment *segments;
    for (int i = parts_list(&output->parts, &segments, arena) - 1; i >= 0; i--)
        if (segments[i].games.end > end) end = segments[i].games.end;
    return end;
}

/* Whatever is there gives way only if the shards hold all of its games. */
static bool claim(Output *output, bool force, Arena *arena, Errors *errors) {
    if (!output_claim(output, force, arena, errors) ||
        !output_may_change(output->path, force, errors))
        return false;
    uint64_t end = games_there(output, arena);
    if (force || end <= output->experiment->games) return true;
    errors_at(errors, (Place){output->path},
              "already holds %" PRIu64 " games of this experiment, more than these shards. It is "
              "left alone; choose another output, or replace it with --force",
              end);
    return false;
}

static bool add_totals(SavedGames *saved, const Experiment *experiment, Errors *errors) {
    saved->totals = experiment_totals(experiment);
    saved->variant_count = experiment->variant_count;
    for (int i = 0; i < saved->count; i++) {
        const Piece *piece = &saved->pieces[i];
        if (!file_add_totals(piece->segment.path, piece->file, saved->totals, errors)) return false;
    }
    return true;
}

bool store_merge(const Tree *shards, const char *path, bool force, Results *results, Arena *arena,
                 Errors *errors) {
    SavedGames saved = {ARENA_NEW(arena, Piece, shards->count), shards->count};
    if (!read_shards(shards, saved.pieces, arena, errors)) return false;
    const Experiment *experiment = stored_experiment(&saved.pieces[0].file->provenance,
                                                     saved.pieces[0].segment.path, arena, errors);
    if (!experiment) return false;
    Output output = output_describe(path, experiment, 0, 0, arena);
    FileHead head = output_head(&output, output_wanted(&output), arena);
    head.command = saved.pieces[0].file->command;
    bool merged = check_shards(&saved, &output, arena, errors) &&
                  claim(&output, force, arena, errors) && add_totals(&saved, experiment, errors) &&
                  saved_assemble(&saved, &output, &head, arena, errors);
    if (merged) {
        parts_remove_segments(&output.parts);
        *results = saved_results(&saved, experiment, &head, path, arena);
        results->is_new = true;
    }
    saved_free(&saved);
    parts_unlock(&output.parts);
    return merged;
}
