#include "store/output.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/files.h"
#include "core/version.h"
#include "input/parse.h"
#include "input/write.h"
#include "run/run.h"

/* Shards this many chunks long start on a chunk, so that merging copies them still compressed. */
enum { FEWEST_CHUNKS_TO_ALIGN = 16 };

enum { MOST_LINKS = 40 };

RowPlan row_plan(const Experiment *experiment, LogLevel log, Arena *arena) {
    int count = experiment->variant_count;
    RowShape *shapes = ARENA_NEW(arena, RowShape, count);
    for (int i = 0; log != LOG_TOTALS && i < count; i++)
        shapes[i] = row_shape(&experiment->variants[i].plan.layout, true, log == LOG_SEATS);
    return (RowPlan){shapes, count, row_chunk_games(count)};
}

const char *stored_json(const Tree *tree, Arena *arena) {
    Text json = {0};
    tree_write_json(&json, tree);
    const char *copy = arena_copy_text(arena, text_string(&json), json.length);
    text_free(&json);
    return copy;
}

/* A hash of all that decides the games, so segments can be told even if the manifest is lost. */
static uint64_t identity_of(const Tree *written, Arena *arena) {
    static const char *const ignored[] = {"games", "precision", "title", "targets", "tune"};
    Tree *deciding = tree_map(arena);
    for (int i = 0; i < written->count; i++)
        tree_put(arena, deciding, written->entries[i].key, written->entries[i].value);
    for (int i = 0; i < COUNT_OF(ignored); i++)
        if (tree_get(deciding, ignored[i])) tree_remove(deciding, tree_find(deciding, ignored[i]));
    tree_put(arena, deciding, "engine", tree_text(arena, balanza_engine));
    const char *json = stored_json(deciding, arena);
    return XXH3_64bits(json, strlen(json));
}

const char *output_behind_link(const char *path, Arena *arena) {
    char target[PATH_MAX];
    for (int links = 0; links < MOST_LINKS; links++) {
        int length = (int)readlink(path, target, sizeof target);
        if (length <= 0) break;
        const char *slash = strrchr(path, '/');
        int folder = slash && target[0] != '/' ? (int)(slash + 1 - path) : 0;
        path = arena_format(arena, "%.*s%.*s", folder, path, length, target);
    }
    return path;
}

Output output_describe(const char *path, const Experiment *experiment, int shard, int shard_count,
                       Arena *arena) {
    Output output = {output_behind_link(path, arena), experiment, shard, shard_count};
    output.written = experiment_write(experiment, arena);
    output.rows = row_plan(experiment, experiment->log, arena);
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
                  balanza_version, (int)strcspn(cause, "\n"), cause);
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
    if (strcmp(stored->engine, balanza_engine) != 0)
        return arena_format(arena, "its engine is %s (balanza %s), not %s", stored->engine,
                            stored->version, balanza_engine);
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

static bool accept_block(void *context, const Block *block, const unsigned char *bytes) {
    (void)context, (void)block, (void)bytes;
    return !run_interruption();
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
    return whole || run_interruption(); /* what was not looked at is not given up */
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

bool output_is_file(const char *path, Errors *errors) {
    struct stat status;
    bool names_no_file = !*path || path[strlen(path) - 1] == '/' || strcmp(path, "-") == 0;
    if (!names_no_file && (stat(path, &status) != 0 || S_ISREG(status.st_mode))) return true;
    errors_at(errors, (Place){path}, "is not a file; name the output as FILE.h5");
    return false;
}

bool output_claim(Output *output, bool force, Arena *arena, Errors *errors) {
    return output_is_file(output->path, errors) &&
           parts_lock(&output->parts, output->path, errors) &&
           (access(output->path, F_OK) != 0 || examine_file(output, force, arena, errors)) &&
           examine_parts(output, force, arena, errors);
}

bool output_begin(Output *output, Arena *arena, Errors *errors) {
    if (output->has_foreign_parts) parts_remove_segments(&output->parts);
    output->has_foreign_parts = false;
    FileHead head = output_head(output, output_wanted(output), arena);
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
    return (FileHead){.provenance = {balanza_version, balanza_engine, stored_json(written, arena),
                                     output->shard, output->shard_count},
                      .game = experiment->game->schema->name.id,
                      .seed = experiment->seed,
                      .games = games,
                      .variant_count = experiment->variant_count};
}
