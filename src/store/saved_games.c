#include "store/saved_games.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "input/json.h"

static uint64_t covered_to(const SavedGames *saved, const Output *output) {
    return saved->count ? saved->pieces[saved->count - 1].segment.games.end
                        : output_wanted(output).first;
}

/* A kill while joining segments, or just after the results file is made, leaves games twice. */
static bool is_needed(const SavedGames *saved, const Output *output, Range games) {
    uint64_t limit = output->shard_count ? output_wanted(output).end : (uint64_t)MAX_GAMES;
    return games.first >= covered_to(saved, output) && games.end <= limit;
}

static void take_segment(SavedGames *saved, const Output *output, const Segment *segment) {
    bool owner = output->parts.lock, needed = is_needed(saved, output, segment->games);
    if (needed && (!owner || segment_read_blocks(segment, NULL, NULL)) &&
        segment_add_totals(segment, saved->totals, saved->variant_count)) {
        saved->pieces[saved->count++] = (Piece){*segment};
        return;
    }
    saved->damaged += needed;
    if (needed) saved->damaged_games += segment->games.end - segment->games.first;
    if (owner) unlink(segment->path);
}

bool saved_gather(SavedGames *saved, const Output *output, const Layout *layouts, Arena *arena,
                  Errors *errors) {
    Segment *segments = NULL;
    int count = output->has_foreign_parts ? 0 : parts_list(&output->parts, &segments, arena);
    saved_free(saved);
    saved->pieces = ARENA_NEW(arena, Piece, count + 1);
    saved->variant_count = output->experiment->variant_count;
    saved->totals = memory_zeroed((size_t)saved->variant_count, sizeof *saved->totals);
    for (int i = 0; i < saved->variant_count; i++)
        saved->totals[i] =
            totals_new(layouts ? &layouts[i] : &output->experiment->variants[i].plan.layout);
    if (output->has_file) {
        if (!file_add_totals(output->path, &output->file, saved->totals, errors)) return false;
        saved->pieces[saved->count++] = (Piece){{output->path, output->file.games}, &output->file};
    }
    for (int i = 0; i < count; i++) take_segment(saved, output, &segments[i]);
    return true;
}

void saved_free(SavedGames *saved) {
    totals_free_all(saved->totals, saved->variant_count);
    *saved = (SavedGames){0};
}

uint64_t saved_count(const SavedGames *saved) {
    return saved->totals ? saved->totals[0]->games : 0;
}

Range saved_gap(const SavedGames *saved, Range games) {
    for (int i = 0; i < saved->count && games.first < games.end; i++) {
        Range held = saved->pieces[i].segment.games;
        if (held.first > games.first)
            return (Range){games.first, held.first < games.end ? held.first : games.end};
        if (held.end > games.first) games.first = held.end < games.end ? held.end : games.end;
    }
    return games;
}

typedef struct Assembly {
    const SavedGames *saved;
    const RowPlan *rows;
    Errors *errors;
    BlockReader reader;
    void *context;
} Assembly;

static bool pass_unless_interrupted(void *context, const RowBlock *block,
                                    const unsigned char *bytes) {
    const Assembly *assembly = context;
    return !scope_cancelled() && assembly->reader(assembly->context, block, bytes);
}

static bool feed_blocks(void *source, BlockReader reader, void *context) {
    Assembly *assembly = source;
    assembly->reader = reader;
    assembly->context = context;
    bool fed = true;
    for (int i = 0; fed && assembly->rows->shapes[0].count && i < assembly->saved->count; i++) {
        const Piece *piece = &assembly->saved->pieces[i];
        fed = piece->file ? file_read_blocks(piece->segment.path, piece->file, assembly->rows,
                                             pass_unless_interrupted, assembly, assembly->errors)
                          : segment_read_blocks(&piece->segment, pass_unless_interrupted, assembly);
    }
    return fed;
}

bool saved_assemble(const SavedGames *saved, const Output *output, const FileHead *head,
                    Arena *arena, Errors *errors) {
    const char **names = ARENA_NEW(arena, const char *, saved->variant_count);
    for (int i = 0; i < saved->variant_count; i++) names[i] = output->experiment->variants[i].name;
    Assembly assembly = {saved, &output->rows, errors};
    FileContents contents = {*head, names, saved->totals, &output->rows, feed_blocks, &assembly};
    int errors_before = errors->count;
    if (file_write(output->path, parts_draft_path(&output->parts, arena), &contents, errors))
        return true;
    if (errors->count == errors_before && !scope_cancelled())
        errors_system(errors, "cannot put %s together: a part of it changed while it was read",
                      output->path);
    return false;
}

static bool read_column(const Results *results, int variant, const char *name, bool of_seats,
                        uint64_t first, uint64_t count, int32_t *cells, Errors *errors) {
    const Totals *totals = results->totals[variant];
    RowShape shape =
        row_shape(totals->layout, results->log != LOG_TOTALS, results->log == LOG_SEATS);
    Range rows = {first - results->first_game, first - results->first_game + count};
    bool held = first >= results->first_game && rows.end <= totals->games;
    for (int i = 0; held && i < shape.count; i++) {
        const StoredColumn *column = &shape.columns[i];
        if (column->of_seats == of_seats && strcmp(column->column->name, name) == 0)
            return file_read_column(results->path, variant, column, rows, cells, errors);
    }
    errors_at(errors, (Place){results->path}, "holds no column `%s` for game %" PRIu64, name,
              first);
    return false;
}
Results results_of_head(const Experiment *experiment, const FileHead *head, const char *path,
                        Arena *arena) {
    Range *held = ARENA_NEW(arena, Range, 1);
    *held = head->games;
    return (Results){.experiment = experiment,
                     .stopped = head->stopped_by_precision ? STOPPED_PRECISION : STOPPED_GAMES,
                     .shard = head->provenance.shard,
                     .shard_count = head->provenance.shard_count,
                     .first_game = head->games.first,
                     .log = experiment->log,
                     .path = path,
                     .version = head->provenance.version,
                     .engine = head->provenance.engine,
                     .command = head->command,
                     .search =
                         head->search ? json_read(head->search, (Place){path, 1, 1}, arena) : NULL,
                     .held = held,
                     .held_count = 1,
                     .read_column = read_column};
}

Results saved_results(SavedGames *saved, const Experiment *experiment, const FileHead *head,
                      const char *path, Arena *arena) {
    Results results = results_of_head(experiment, head, path, arena);
    Range *held = ARENA_NEW(arena, Range, saved->count);
    results.held = held;
    results.held_count = 0;
    for (int i = 0; i < saved->count; i++) {
        Range games = saved->pieces[i].segment.games;
        if (i && held[results.held_count - 1].end == games.first)
            held[results.held_count - 1].end = games.end;
        else
            held[results.held_count++] = games;
    }
    results.totals = saved->totals;
    saved->totals = NULL;
    return results;
}
