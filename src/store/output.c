#include "store/output.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/version.h"
#include "input/parse.h"
#include "input/write.h"
#include "run/run.h"
#include "store/files.h"
#include "store/gate.h"

/* Shards this many chunks long start on a chunk, so that merging copies them still compressed. */
enum { FEWEST_CHUNKS_TO_ALIGN = 16 };

static RowPlan row_plan(const Experiment *experiment, Arena *arena) {
    LogLevel log = experiment->log;
    int count = experiment->variant_count;
    RowShape *shapes = ARENA_NEW(arena, RowShape, count);
    for (int i = 0; log != LOG_TOTALS && i < count; i++)
        shapes[i] = row_shape(&experiment->variants[i].plan.layout, true, log == LOG_SEATS);
    return (RowPlan){shapes, count, row_chunk_games(count)};
}

/* A hash of all that decides the games, so segments can be told even if the manifest is lost. */
static uint64_t identity_of(const Tree *written, Arena *arena) {
    static const char *const ignored[] = {"games",   "precision", "title",
                                          "targets", "tune",      "train"};
    Tree *deciding = tree_map(arena);
    for (int i = 0; i < written->count; i++)
        tree_put(arena, deciding, written->entries[i].key, written->entries[i].value);
    for (int i = 0; i < COUNT_OF(ignored); i++)
        if (tree_get(deciding, ignored[i])) tree_remove(deciding, tree_find(deciding, ignored[i]));
    tree_put(arena, deciding, "engine", tree_text(arena, build_engine));
    const char *json = tree_json(deciding, arena);
    return XXH3_64bits(json, strlen(json));
}

Output output_describe(const char *path, const Experiment *experiment, int shard, int shard_count,
                       Arena *arena) {
    Output output = {files_behind_link(path, arena), experiment, shard, shard_count,
                     .engine = build_engine};
    output.written = experiment_write(experiment, arena);
    output.rows = row_plan(experiment, arena);
    output.parts = parts_of(output.path, arena);
    output.parts.identity = identity_of(output.written, arena);
    return output;
}

static uint64_t shard_start(const Output *output, int shard) {
    uint64_t games = output->experiment->games, count = (uint64_t)output->shard_count;
    uint64_t start = (uint64_t)((Uint128)games * (uint64_t)(shard - 1) / count);
    uint64_t chunk = output->rows.chunk_games;
    bool aligned = games / count >= FEWEST_CHUNKS_TO_ALIGN * chunk && start < games;
    return aligned ? start - start % chunk : start;
}

Range output_wanted(const Output *output) {
    if (!output->shard_count) return (Range){0, output->experiment->games};
    return (Range){shard_start(output, output->shard), shard_start(output, output->shard + 1)};
}

const Experiment *stored_experiment(const Provenance *stored, const char *path, Arena *arena,
                                    Errors *errors) {
    Errors own = {0};
    const Tree *tree = parse_text(stored->experiment, "/experiment", arena, &own);
    const Experiment *experiment = tree ? experiment_read(tree, arena, &own) : NULL;
    const char *cause = text_string(&own.messages);
    if (own.count)
        errors_at(errors, (Place){path}, "holds an experiment that balanza %s cannot read: %.*s",
                  build_version, (int)strcspn(cause, "\n"), cause);
    if (own.count) experiment = NULL;
    errors_free(&own);
    return experiment;
}

static const char *shard_words(int shard, int count, Arena *arena) {
    return count ? arena_format(arena, "shard %d/%d", shard, count) : "a whole run";
}

const char *output_difference(const Output *output, const Provenance *stored, Arena *arena) {
    Errors ignored = {0};
    const Tree *tree = parse_text(stored->experiment, "/experiment", arena, &ignored);
    errors_free(&ignored);
    if (!tree || tree->kind != TREE_MAP) return "its experiment cannot be read";
    const char *difference = experiment_difference(tree, output->written, arena);
    if (difference) return difference;
    if (strcmp(stored->engine, output->engine) != 0)
        return arena_format(arena, "its engine is %s (balanza %s), not %s", stored->engine,
                            stored->version, output->engine);
    if (stored->shard != output->shard || stored->shard_count != output->shard_count)
        return arena_format(arena, "it is %s, not %s",
                            shard_words(stored->shard, stored->shard_count, arena),
                            shard_words(output->shard, output->shard_count, arena));
    if (tree_equal(tree_get(tree, "games"), tree_get(output->written, "games"))) return NULL;
    if (output->shard_count) return "it is a shard of another number of games";
    if (output->games_are_fixed) return "it has another number of games";
    return NULL;
}

bool output_refuse(const char *path, const char *holding, const char *difference, Errors *errors) {
    errors_at(errors, (Place){path},
              "%s: %s. It is left alone; choose another output with -o, or replace it with --force",
              holding, difference);
    return false;
}

static bool accept_block(void *context, const RowBlock *block, const unsigned char *bytes) {
    (void)context, (void)block, (void)bytes;
    return !scope_cancelled();
}

/* Damaged rows must be found before more games are played on top of them. A run with nothing to
 * play leaves them unread, unless it may replace them. */
static bool file_is_whole(const Output *output, bool force) {
    const FileHead *file = &output->file;
    bool checks_rows = force || file->games.end < output_wanted(output).end;
    Errors damage = {0};
    Totals **totals = experiment_totals(output->experiment);
    bool whole = file_add_totals(output->path, file, totals, &damage) &&
                 (!checks_rows ||
                  file_read_blocks(output->path, file, &output->rows, accept_block, NULL, &damage));
    totals_free_all(totals, output->experiment->variant_count);
    errors_free(&damage);
    return whole || scope_cancelled(); /* what was not looked at is not given up */
}

static bool examine_file(Output *output, bool force, Arena *arena, Errors *errors) {
    if (!force && access(output->path, R_OK) != 0) return files_fail("read", output->path, errors);
    Errors unread = {0};
    const char *difference = "it is not a results file that this balanza can read";
    if (file_read_head(output->path, &output->file, arena, &unread))
        difference = output_difference(output, &output->file.provenance, arena);
    errors_free(&unread);
    if (!difference && (output->file.variant_count != output->experiment->variant_count ||
                        output->file.games.first != output_wanted(output).first))
        difference = "its games do not match its experiment";
    if (difference)
        return force || output_refuse(output->path, "holds something else", difference, errors);
    output->has_file = file_is_whole(output, force);
    return output->has_file || force ||
           output_refuse(output->path, "is damaged", "some of its games cannot be read", errors);
}

static bool examine_parts(Output *output, bool force, Arena *arena, Errors *errors) {
    Parts stored = output->parts;
    Provenance provenance;
    Segment *segments;
    if (!parts_read_manifest(&stored, &provenance, arena) || !parts_list(&stored, &segments, arena))
        return true;
    const char *difference = output_difference(output, &provenance, arena);
    output->has_foreign_parts = difference != NULL;
    if (!difference) output->parts.identity = stored.identity;
    return !difference || force ||
           output_refuse(output->path, "has another unfinished run aimed at it", difference,
                         errors);
}

/* Looked at before the lock is taken, so that nothing in the folder is touched. */
static bool is_of_another_build(const Output *output, Arena *arena, Errors *errors) {
    Parts stored = output->parts;
    Provenance run;
    Segment *segments;
    if (!parts_read_manifest(&stored, &run, arena) || strcmp(run.engine, build_engine) == 0 ||
        !parts_list(&stored, &segments, arena))
        return false;
    errors_at(errors, (Place){output->path},
              "its run is unfinished, and only the release that began it can finish it: balanza "
              "%s, engine %s. It is left alone, and `balanza report` reads the games that it has; "
              "choose another output with -o, or start again with --force",
              run.version, run.engine);
    return true;
}

bool output_may_change(const char *path, bool force, Errors *errors) {
    struct stat status;
    return force || stat(path, &status) != 0 || (status.st_mode & 0222) ||
           output_refuse(path, "would have to change", "it is read-only", errors);
}

bool output_claim(Output *output, bool force, Arena *arena, Errors *errors) {
    return gate_allows((Gate){output->path, GATE_RESULTS}, errors) &&
           !file_is_in_use(output->path, errors) &&
           (force || !is_of_another_build(output, arena, errors)) &&
           parts_lock(&output->parts, output->path, errors) &&
           (!files_hold_something(output->path) || examine_file(output, force, arena, errors)) &&
           examine_parts(output, force, arena, errors);
}

bool output_begin(Output *output, Arena *arena, Errors *errors) {
    if (output->has_foreign_parts) parts_remove_segments(&output->parts);
    output->has_foreign_parts = false;
    FileHead head = output_head(output, output_wanted(output), arena);
    int count = output->experiment->variant_count;
    Totals **totals = ARENA_NEW(arena, Totals *, count);
    for (int i = 0; i < count; i++) {
        totals[i] = ARENA_NEW(arena, Totals, 1);
        totals[i]->layout = &output->experiment->variants[i].plan.layout;
    }
    head.provenance.layouts = parts_write_layouts(totals, count, arena);
    return parts_write_manifest(&output->parts, &head.provenance, errors);
}

FileHead output_head(const Output *output, Range games, Arena *arena) {
    const Experiment *experiment = output->experiment;
    const Tree *written = output->written;
    if (games.end > experiment->games) { /* asking for fewer games discards none */
        Tree *patch = tree_map(arena);
        tree_put(arena, patch, "games", tree_whole(arena, (int64_t)games.end));
        written = experiment_patch(written, patch, arena);
    }
    return (FileHead){.provenance = {build_version, build_engine, tree_json(written, arena),
                                     output->shard, output->shard_count},
                      .game = experiment->game->schema->name.id,
                      .seed = experiment->seed,
                      .games = games,
                      .variant_count = experiment->variant_count};
}
