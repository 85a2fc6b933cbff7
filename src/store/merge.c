/* Joining shards. A shard is a results file that holds one range of an experiment's games. */
#include <inttypes.h>
#include <stdlib.h>

#include "run/run.h"
#include "store/stock.h"

enum { MOST_MISSING_NAMED = 20 };

static bool read_shards(char *const *paths, int count, Piece *pieces, Arena *arena,
                        Errors *errors) {
    int errors_before = errors->count;
    for (int i = 0; i < count; i++) {
        FileHead *head = ARENA_NEW(arena, FileHead, 1);
        if (!file_is_hdf5(paths[i]) && results_exist(paths[i]))
            errors_at(errors, (Place){paths[i]}, "is unfinished; run its command again");
        else if (file_read_head(paths[i], head, arena, errors) && !head->provenance.shard_count)
            errors_at(errors, (Place){paths[i]}, "is a whole run, not a shard made with --shard");
        pieces[i] = (Piece){{paths[i], head->games}, head};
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

static bool check_shards(Stock *stock, const Output *output, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    for (int i = 0; i < stock->count; i++)
        check_belongs(&stock->pieces[i], &stock->pieces[0], *output, arena, errors);
    if (errors->count > errors_before) return false;
    qsort(stock->pieces, (size_t)stock->count, sizeof *stock->pieces, compare_shards);
    check_each_once(stock->pieces, stock->count, errors);
    return errors->count == errors_before;
}

static bool claim(Output *output, bool force, Arena *arena, Errors *errors) {
    if (!output_claim(output, force, arena, errors)) return false;
    if (output->has_foreign_parts) parts_remove_segments(&output->parts);
    if (force || !output->has_file || output->file.games.end <= output->experiment->games)
        return true;
    errors_at(errors, (Place){output->path},
              "already holds %" PRIu64 " games of this experiment, more than these shards. It is "
              "left alone; choose another output, or replace it with --force",
              output->file.games.end);
    return false;
}

static bool add_totals(Stock *stock, const Experiment *experiment, Errors *errors) {
    stock->totals = experiment_totals(experiment);
    stock->variant_count = experiment->variant_count;
    for (int i = 0; i < stock->count; i++) {
        const Piece *piece = &stock->pieces[i];
        if (!file_add_totals(piece->segment.path, piece->file, stock->totals, errors)) return false;
    }
    return true;
}

bool run_merge(char *const *shards, int count, const char *path, bool force, Results *results,
               Arena *arena, Errors *errors) {
    Stock stock = {ARENA_NEW(arena, Piece, count), count};
    if (!read_shards(shards, count, stock.pieces, arena, errors)) return false;
    const Experiment *experiment =
        stored_experiment(&stock.pieces[0].file->provenance, shards[0], arena, errors);
    if (!experiment) return false;
    Output output = output_describe(path, experiment, 0, 0, arena);
    FileHead head = output_head(&output, output_wanted(&output), arena);
    head.command = stock.pieces[0].file->command;
    bool merged = check_shards(&stock, &output, arena, errors) &&
                  claim(&output, force, arena, errors) && add_totals(&stock, experiment, errors) &&
                  stock_assemble(&stock, &output, &head, arena, errors);
    if (merged) *results = stock_results(&stock, experiment, &head, path);
    stock_free(&stock);
    parts_unlock(&output.parts);
    return merged;
}
