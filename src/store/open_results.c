/* Opens results: a finished file, or as much as an unfinished run has saved. */

#include <inttypes.h>

#include "input/json.h"
#include "store/files.h"
#include "store/release1.h"
#include "store/saved_games.h"
#include "store/stored_layout.h"

/* A live run may join or finish its segments while they are read. */
enum { READING_TRIES = 3 };

static bool open_finished(Results *results, const char *path, Arena *arena, Errors *errors) {
    FileHead head;
    if (!file_read_head(path, &head, arena, errors)) return false;
    const Experiment *experiment = stored_experiment(&head.provenance, path, arena, errors);
    if (!experiment) return false;
    if (experiment->variant_count != head.variant_count || head.games.end > (uint64_t)MAX_GAMES)
        return file_damaged(path, "its variants", errors);
    Totals **totals = file_read_totals(path, &head, arena, errors);
    if (!totals) return false;
    *results = results_of_head(experiment, &head, path, arena);
    results->totals = totals;
    return true;
}

/* False if there is a results file that the run is going to replace rather than extend. */
static bool join_file(Output *output, Arena *arena) {
    if (!files_hold_something(output->path)) return true;
    Errors unread = {0};
    output->has_file = file_read_head(output->path, &output->file, arena, &unread) &&
                       output->file.variant_count == output->experiment->variant_count &&
                       !output_difference(output, &output->file.provenance, arena);
    errors_free(&unread);
    return output->has_file;
}

/* True if segments hold games that no results file does. */
static bool gather_segments(SavedGames *saved, Output *output, const Layout *layouts, Arena *arena,
                            Errors *errors) {
    for (int try = 0; try == 0 || (saved->damaged && try < READING_TRIES); try++) {
        if (!join_file(output, arena)) {
            errors_warn(errors, (Place){output->path}, "an unfinished run is going to replace it");
            return false;
        }
        if (!saved_gather(saved, output, layouts, arena, errors)) return false;
    }
    if (saved->damaged)
        errors_warn(errors, (Place){output->parts.folder},
                    "%d damaged segment%s, so %" PRIu64
                    " games are missing; the run's command plays them again",
                    saved->damaged, saved->damaged == 1 ? " is left out" : "s are left out",
                    saved->damaged_games);
    return saved->count > (int)output->has_file;
}

static void warn_of_gaps(const Results *results, const SavedGames *saved, Errors *errors) {
    uint64_t end = results->held[results->held_count - 1].end;
    uint64_t missing = end - results->first_game - results->totals[0]->games;
    if (missing > saved->damaged_games)
        errors_warn(errors, (Place){results->path},
                    "its run is unfinished, and %" PRIu64 " of the games before number %" PRIu64
                    " are missing",
                    missing, end);
}

static bool open_unfinished(Results *results, const char *path, const Parts *parts,
                            const Provenance *run, Arena *arena, Errors *errors) {
    const Experiment *experiment = stored_experiment(run, path, arena, errors);
    if (!experiment) return false;
    const Layout *layouts = *run->layouts
                                ? parts_read_layouts(run->layouts, experiment->variant_count, arena)
                                : release1_layouts(experiment, arena);
    if (!layouts) return file_damaged(parts->folder, "its manifest", errors);
    Output output = output_describe(path, experiment, run->shard, run->shard_count, arena);
    output.parts = *parts;
    output.engine = run->engine;
    output.written = json_read(run->experiment, (Place){path, 1, 1}, arena);
    SavedGames saved = {0};
    bool opened = output.written && gather_segments(&saved, &output, layouts, arena, errors);
    for (int i = 0; opened && i < saved.variant_count; i++)
        opened =
            totals_are_sound(saved.totals[i]) || file_damaged(parts->folder, "its totals", errors);
    if (opened) {
        FileHead head = {.provenance = *run, .games = output_wanted(&output)};
        *results = saved_results(&saved, experiment, &head, path, arena);
        results->stopped = STOPPED_UNFINISHED;
        results->log = LOG_TOTALS;
        warn_of_gaps(results, &saved, errors);
    }
    saved_free(&saved);
    return opened;
}

bool store_open(Results *results, const char *path, Arena *arena, Errors *errors) {
    *results = (Results){0};
    Parts parts = parts_of(files_behind_link(path, arena), arena);
    Provenance run;
    Segment *segments;
    int errors_before = errors->count;
    if (file_is_in_use(path, errors)) return false;
    bool has_manifest = parts_read_manifest(&parts, &run, arena);
    if (has_manifest && open_unfinished(results, path, &parts, &run, arena, errors)) return true;
    if (errors->count > errors_before) return false;
    if (!has_manifest && parts_list(&parts, &segments, arena))
        errors_warn(errors, (Place){parts.folder},
                    "its manifest is lost, so its games are missing until the run's command is "
                    "given again");
    if (!has_manifest || files_hold_something(path))
        return open_finished(results, path, arena, errors);
    errors_at(errors, (Place){path}, "its run has not saved any games yet");
    return false;
}
