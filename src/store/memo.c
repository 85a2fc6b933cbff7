#include "store/memo.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/clock.h"
#include "core/version.h"
#include "store/journal.h"

/* Segments are numbered along one count, which rises by each batch's games for a variant. */
struct Memo {
    Parts output, parts;
    Segment *segments;
    int segment_count, next_segment;
    uint64_t position;
};

static uint64_t search_hash(const Experiment *experiment, Arena *arena) {
    Experiment untitled = *experiment;
    untitled.title = NULL;
    const char *json = stored_json(experiment_write(&untitled, arena), arena);
    return XXH3_64bits_withSeed(json, strlen(json), strtoull(balanza_engine, NULL, 16));
}

const char *memo_search_id(const Experiment *experiment, Arena *arena) {
    return arena_format(arena, "%016" PRIx64, search_hash(experiment, arena));
}

/* What stands in the way, or null. A run at the output of a known search is its finalists'. */
static const char *obstacle(const Memo *memo, const char *path, bool known, Arena *arena) {
    Segment *segments;
    if (access(path, F_OK) == 0) return "it is not the result of this search";
    if (known) return NULL;
    if (memo->segment_count) return "another search for it is unfinished";
    return parts_list(&memo->output, &segments, arena) ? "a run aimed at it is unfinished" : NULL;
}

static bool claim(Memo *memo, const char *path, uint64_t identity, bool force, Arena *arena,
                  Errors *errors) {
    if (!output_is_file(path, errors) || !parts_lock(&memo->output, path, errors) ||
        !parts_lock(&memo->parts, path, errors))
        return false;
    Provenance stored;
    bool known =
        parts_read_manifest(&memo->parts, &stored, arena) && memo->parts.identity == identity;
    memo->parts.identity = identity;
    memo->segment_count = parts_list(&memo->parts, &memo->segments, arena);
    const char *cause = force ? NULL : obstacle(memo, path, known, arena);
    if (cause) return output_refuse(path, "holds something else", cause, errors);
    if (known) return true;
    parts_remove_segments(&memo->parts);
    memo->segment_count = 0;
    return parts_write_manifest(&memo->parts, &(Provenance){balanza_version, balanza_engine, "{}"},
                                errors);
}

Memo *memo_open(const char *path, const Experiment *experiment, bool force, Arena *arena,
                Errors *errors) {
    Memo *memo = ARENA_NEW(arena, Memo, 1);
    memo->output = parts_of(output_behind_link(path, arena), arena);
    memo->parts = parts_of(arena_format(arena, "%s.search", path), arena);
    if (claim(memo, path, search_hash(experiment, arena), force, arena, errors)) return memo;
    memo_close(memo, false);
    return NULL;
}

/* Adds the saved segment that starts where the memo stands, if there is a sound one. */
static bool recall(Memo *memo, uint64_t end, Totals **totals, int variant_count) {
    for (; memo->next_segment < memo->segment_count; memo->next_segment++) {
        const Segment *segment = &memo->segments[memo->next_segment];
        if (segment->games.first > memo->position) break;
        if (segment->games.first == memo->position && segment->games.end <= end &&
            segment_add_totals(segment, totals, variant_count)) {
            memo->position = segment->games.end;
            return true;
        }
    }
    return false;
}

/* Plays on until it is time to save, or up to the next saved segment, or to the batch's end. */
static Range play_a_while(const Memo *memo, Rounds *rounds, Range batch_span, Totals **fresh) {
    uint64_t end = batch_span.end;
    if (memo->next_segment < memo->segment_count &&
        memo->segments[memo->next_segment].games.first < end)
        end = memo->segments[memo->next_segment].games.first;
    Range played = {memo->position, memo->position};
    double started = clock_now();
    do {
        uint64_t count = end - played.end < rounds->pace ? end - played.end : rounds->pace;
        rounds_play(rounds, rounds->batch->first + played.end - batch_span.first, count, fresh);
        played.end += count;
    } while (played.end < end && !run_interruption() &&
             clock_now() - started < SECONDS_BETWEEN_SAVES);
    return played;
}

static bool play_and_save(Memo *memo, Rounds *rounds, Range batch_span, Totals **totals,
                          Errors *errors) {
    int count = rounds->batch->variant_count;
    Totals **fresh = memory_zeroed((size_t)count, sizeof *fresh);
    for (int i = 0; i < count; i++) fresh[i] = totals_new(totals[i]->layout);
    Arena arena = {0};
    Segment segment =
        parts_segment(&memo->parts, play_a_while(memo, rounds, batch_span, fresh), &arena);
    bool saved = segment_write(&segment, fresh, count, &(Text){0}, errors);
    for (int i = 0; i < count; i++) totals_add(totals[i], fresh[i]);
    memo->position = segment.games.end;
    totals_free_all(fresh, count);
    arena_free(&arena);
    return saved;
}

bool memo_play(Memo *memo, const Batch *batch, Totals **totals, Errors *errors) {
    Range span = {memo->position, memo->position + batch->count};
    Rounds rounds = rounds_start(batch, false, 1);
    bool going = true;
    while (going && memo->position < span.end && !run_interruption())
        going = recall(memo, span.end, totals, batch->variant_count) ||
                play_and_save(memo, &rounds, span, totals, errors);
    rounds_free(&rounds);
    return going && memo->position == span.end;
}

void memo_release_output(Memo *memo) {
    parts_unlock(&memo->output);
}

void memo_close(Memo *memo, bool finished) {
    if (finished) parts_remove_segments(&memo->parts);
    parts_unlock(&memo->parts);
    parts_unlock(&memo->output);
}
