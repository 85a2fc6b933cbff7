#include "run/results.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "core/version.h"
#include "store/stock.h"

/* A live run may join or finish its segments while they are read. */
enum { READING_TRIES = 3 };

Results results_describe(const Experiment *experiment, const FileHead *head, const char *path) {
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
                     .search = head->search};
}

bool results_exist(const char *path) {
    Arena arena = {0};
    Parts parts = parts_of(output_behind_link(path, &arena), &arena);
    bool exist = file_is_hdf5(path) || access(parts.folder, F_OK) == 0;
    arena_free(&arena);
    return exist;
}

static bool open_finished(Results *results, const char *path, Arena *arena, Errors *errors) {
    FileHead head;
    if (!file_read_head(path, &head, arena, errors)) return false;
    const Experiment *experiment = stored_experiment(&head.provenance, path, arena, errors);
    if (!experiment) return false;
    if (experiment->variant_count != head.variant_count || head.games.end > (uint64_t)MAX_GAMES)
        return file_damaged(path, "its variants", errors);
    Totals **totals = file_read_totals(path, &head, arena, errors);
    if (!totals) return false;
    *results = results_describe(experiment, &head, path);
    results->totals = totals;
    return true;
}

/* False if there is a results file that the run is going to replace rather than extend. */
static bool join_file(Output *output, Arena *arena) {
    if (access(output->path, F_OK) != 0) return true;
    Errors unread = {0};
    output->has_file = file_read_head(output->path, &output->file, arena, &unread) &&
                       output->file.variant_count == output->experiment->variant_count &&
                       !output_difference(output, &output->file.provenance, arena);
    errors_free(&unread);
    return output->has_file;
}

/* True if segments hold games that no results file does. */
static bool gather_segments(Stock *stock, Output *output, Arena *arena, Errors *errors) {
    for (int try = 0; try == 0 || (stock->damaged && try < READING_TRIES); try++) {
        if (!join_file(output, arena)) {
            errors_warn(errors, (Place){output->path}, "an unfinished run is going to replace it");
            return false;
        }
        if (!stock_take(stock, output, arena, errors)) return false;
    }
    return stock->count > (int)output->has_file;
}

static bool open_unfinished(Results *results, const char *path, const Parts *parts,
                            const Provenance *run, Arena *arena, Errors *errors) {
    const Experiment *experiment = stored_experiment(run, path, arena, errors);
    if (!experiment) return false;
    Output output = output_describe(path, experiment, run->shard, run->shard_count, arena);
    output.parts = *parts;
    Stock stock = {0};
    bool opened = gather_segments(&stock, &output, arena, errors);
    if (opened) {
        FileHead head = {.provenance = *run, .games = output_wanted(&output)};
        *results = stock_results(&stock, experiment, &head, path);
        results->stopped = STOPPED_UNFINISHED;
        results->log = LOG_TOTALS;
    }
    stock_free(&stock);
    return opened;
}

bool results_open(Results *results, const char *path, Arena *arena, Errors *errors) {
    *results = (Results){0};
    Parts parts = parts_of(output_behind_link(path, arena), arena);
    Provenance run;
    int errors_before = errors->count;
    if (!parts_read_manifest(&parts, &run, arena))
        return open_finished(results, path, arena, errors);
    bool same_engine = strcmp(run.engine, balanza_engine) == 0;
    if (same_engine && open_unfinished(results, path, &parts, &run, arena, errors)) return true;
    if (errors->count > errors_before) return false;
    if (access(path, F_OK) == 0) return open_finished(results, path, arena, errors);
    if (same_engine)
        errors_at(errors, (Place){path}, "its run has not saved any games yet");
    else
        errors_at(errors, (Place){path},
                  "its run is unfinished, and only the build that began it can read or finish it: "
                  "balanza %s, engine %s",
                  run.version, run.engine);
    return false;
}

void results_free(Results *results) {
    if (results->totals) totals_free_all(results->totals, results->experiment->variant_count);
    results->totals = NULL;
}

bool results_read_column(const Results *results, int variant, const char *name, bool of_seats,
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
