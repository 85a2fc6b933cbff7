/* What lets a search carry on after a kill. A search is deterministic, so it is simply made again,
 * and each batch that it asks for is read from the disk as far as it was played before. */

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/version.h"
#include "store/files.h"
#include "store/gate.h"
#include "store/journal.h"

/* Segments are numbered along one count, which rises by each batch's games for a variant. */
typedef struct SavedSearch {
    BatchPlayer player;
    Parts output, parts;
    Segment *segments;
    int segment_count, next_segment;
    uint64_t position;
} SavedSearch;

/* What stands in the way, or null. A run at the output of a known search is its finalists'. */
static const char *obstacle(const SavedSearch *saved, const char *path, bool known, Arena *arena) {
    Segment *segments;
    if (access(path, F_OK) == 0) return "it is not the result of this search";
    if (known) return NULL;
    if (saved->segment_count) return "another search for it is unfinished";
    return parts_list(&saved->output, &segments, arena) ? "a run aimed at it is unfinished" : NULL;
}

static bool claim(SavedSearch *saved, const char *path, uint64_t identity, bool force, Arena *arena,
                  Errors *errors) {
    if (!gate_allows((Gate){path, GATE_RESULTS}, errors) || file_is_in_use(path, errors) ||
        !parts_lock(&saved->output, path, errors) || !parts_lock(&saved->parts, path, errors))
        return false;
    Provenance stored;
    bool known =
        parts_read_manifest(&saved->parts, &stored, arena) && saved->parts.identity == identity;
    saved->parts.identity = identity;
    saved->segment_count = parts_list(&saved->parts, &saved->segments, arena);
    const char *cause = force ? NULL : obstacle(saved, path, known, arena);
    if (cause) return output_refuse(path, "holds something else", cause, errors);
    if (known) return true;
    parts_remove_segments(&saved->parts);
    saved->segment_count = 0;
    return parts_write_manifest(&saved->parts, &(Provenance){build_version, build_engine, "{}"},
                                errors);
}

/* Adds the saved segment that starts where the search stands, if there is a sound one. */
static bool recall(SavedSearch *saved, uint64_t end, Totals **totals, int variant_count) {
    for (; saved->next_segment < saved->segment_count; saved->next_segment++) {
        const Segment *segment = &saved->segments[saved->next_segment];
        if (segment->games.first > saved->position) break;
        if (segment->games.first == saved->position && segment->games.end <= end &&
            segment_add_totals(segment, totals, variant_count)) {
            saved->position = segment->games.end;
            return true;
        }
    }
    return false;
}

/* Plays on until it is time to save, or up to the next saved segment, or to the batch's end. */
static Range play_a_while(const SavedSearch *saved, Rounds *rounds, Range batch_span,
                          Totals **fresh) {
    uint64_t end = batch_span.end;
    if (saved->next_segment < saved->segment_count &&
        saved->segments[saved->next_segment].games.first < end)
        end = saved->segments[saved->next_segment].games.first;
    Range played = {saved->position, saved->position};
    double started = clock_now();
    do {
        uint64_t count = end - played.end < rounds->pace ? end - played.end : rounds->pace;
        rounds_play(rounds, rounds->batch->first + played.end - batch_span.first, count, fresh);
        played.end += count;
    } while (played.end < end && !scope_cancelled() &&
             clock_now() - started < SECONDS_BETWEEN_SAVES);
    return played;
}

static bool play_and_save(SavedSearch *saved, Rounds *rounds, Range batch_span, Totals **totals,
                          Errors *errors) {
    int count = rounds->batch->variant_count;
    Totals **fresh = memory_zeroed((size_t)count, sizeof *fresh);
    for (int i = 0; i < count; i++) fresh[i] = totals_new(totals[i]->layout);
    Arena arena = {0};
    Segment segment =
        parts_segment(&saved->parts, play_a_while(saved, rounds, batch_span, fresh), &arena);
    bool written = segment_write(&segment, fresh, count, &(Text){0}, errors);
    for (int i = 0; i < count; i++) totals_add(totals[i], fresh[i]);
    saved->position = segment.games.end;
    totals_free_all(fresh, count);
    arena_free(&arena);
    return written;
}

static bool play_batch(BatchPlayer *player, const Batch *batch, Totals **totals, Errors *errors) {
    SavedSearch *saved = (SavedSearch *)player;
    Range span = {saved->position, saved->position + batch->count};
    Rounds rounds = rounds_start(batch, false, 1);
    bool going = true;
    while (going && saved->position < span.end && !scope_cancelled())
        going = recall(saved, span.end, totals, batch->variant_count) ||
                play_and_save(saved, &rounds, span, totals, errors);
    rounds_free(&rounds);
    if (!going || saved->position < span.end) scope_note(STOPPED_NOTE);
    return going && saved->position == span.end;
}

BatchPlayer *store_start_search(const char *path, const Experiment *experiment, bool force,
                                Arena *arena, Errors *errors) {
    SavedSearch *saved = ARENA_NEW(arena, SavedSearch, 1);
    saved->player.play = play_batch;
    saved->output = parts_of(files_behind_link(path, arena), arena);
    saved->parts = parts_of(arena_format(arena, "%s.search", path), arena);
    if (claim(saved, path, experiment_hash(experiment, arena), force, arena, errors))
        return &saved->player;
    store_end_search(&saved->player, false);
    return NULL;
}

void store_release_output(BatchPlayer *search) {
    parts_unlock(&((SavedSearch *)search)->output);
}

void store_end_search(BatchPlayer *search, bool finished) {
    SavedSearch *saved = (SavedSearch *)search;
    if (finished) parts_remove_segments(&saved->parts);
    parts_unlock(&saved->parts);
    parts_unlock(&saved->output);
}
