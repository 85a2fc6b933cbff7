/* What lets a search carry on after a kill. A search is deterministic, so it is simply made again,
 * and each batch that it asks for is read from the disk as far as it was played before.
 * Under MPI every rank makes the search and plays a share of each round. The leader alone uses the
 * disk and decides what is played, and all ranks end each stretch of games with the same totals. */

#include <string.h>

#include "core/clock.h"
#include "core/version.h"
#include "store/files.h"
#include "store/gate.h"
#include "store/journal.h"
#include "store/ranks.h"

/* Segments are numbered along one count, which rises by each batch's games for a variant. */
typedef struct SavedSearch {
    BatchPlayer player;
    Parts output, parts;
    Segment *segments;
    int segment_count, next_segment;
    uint64_t position;
} SavedSearch;

/* What stands in the way, or null. A run at the output of a known search is its finalists'. */
static const char *obstacle(const SavedSearch *saved, const RunRequest *request, bool outgrows,
                            bool known, Arena *arena) {
    Segment *segments;
    if (!outgrows && files_hold_something(request->path))
        return "it is not the result of this search";
    if (known) return NULL;
    if (saved->segment_count) return "another search for it is unfinished";
    return parts_list(&saved->output, &segments, arena) ? "a run aimed at it is unfinished" : NULL;
}

static bool claim(SavedSearch *saved, const RunRequest *request, bool outgrows, Arena *arena,
                  Errors *errors) {
    const char *path = request->path;
    uint64_t identity = experiment_hash(request->experiment, arena);
    if (!gate_allows((Gate){path, GATE_RESULTS}, errors) || file_is_in_use(path, errors) ||
        !parts_lock(&saved->output, path, errors) || !parts_lock(&saved->parts, path, errors))
        return false;
    Provenance stored;
    bool known =
        parts_read_manifest(&saved->parts, &stored, arena) && saved->parts.identity == identity;
    saved->parts.identity = identity;
    saved->segment_count = parts_list(&saved->parts, &saved->segments, arena);
    const char *cause = request->force ? NULL : obstacle(saved, request, outgrows, known, arena);
    if (cause) return output_refuse(path, "holds something else", cause, errors);
    if (!output_may_change(path, request->force, errors)) return false;
    if (known) return true;
    parts_remove_segments(&saved->parts);
    saved->segment_count = 0;
    return parts_write_manifest(&saved->parts, &(Provenance){build_version, build_engine, "{}"},
                                errors);
}

/* Adds the saved segment that starts where the search stands, if there is a sound one. Gives its
 * end, or else where the search stands. */
static uint64_t recall(SavedSearch *saved, uint64_t end, Totals **totals, int variant_count) {
    for (; saved->next_segment < saved->segment_count; saved->next_segment++) {
        const Segment *segment = &saved->segments[saved->next_segment];
        if (segment->games.first > saved->position) break;
        if (segment->games.first == saved->position && segment->games.end <= end &&
            segment_add_totals(segment, totals, variant_count))
            return segment->games.end;
    }
    return saved->position;
}

/* Plays on until it is time to save, or up to the next saved segment, or to the batch's end. Gives
 * how far it came. */
static uint64_t play_a_while(const SavedSearch *saved, Rounds *rounds, Range batch_span,
                             Totals **fresh) {
    uint64_t at = saved->position, end = batch_span.end, ranks = (uint64_t)ranks_count();
    if (saved->next_segment < saved->segment_count &&
        saved->segments[saved->next_segment].games.first < end)
        end = saved->segments[saved->next_segment].games.first;
    for (double started = clock_now();;) {
        uint64_t count = end - at < rounds->pace * ranks ? end - at : rounds->pace * ranks;
        if (scope_cancelled() ||
            (at > saved->position && clock_now() - started >= SECONDS_BETWEEN_SAVES))
            count = 0;
        ranks_share(&count, sizeof count);
        if (!count) return at;
        uint64_t from = count * (uint64_t)ranks_own() / ranks,
                 to = count * (uint64_t)(ranks_own() + 1) / ranks;
        if (to > from)
            rounds_play(rounds, rounds->batch->first + at - batch_span.first + from, to - from,
                        fresh);
        at += count;
    }
}

/* Sums travel in 32-bit pieces, which any number of ranks can add with no carry. */
enum { PIECES = 4, PIECE_BITS = 32, SUMS_OF_A_RATIO = 6 };

static uint64_t *carry_sum(Int128 *sum, uint64_t *pieces, bool packs) {
    Uint128 joined = 0;
    for (int i = 0; i < PIECES; i++) {
        if (packs) pieces[i] = (uint32_t)((Uint128)*sum >> i * PIECE_BITS);
        joined += (Uint128)pieces[i] << i * PIECE_BITS;
    }
    *sum = (Int128)joined;
    return pieces + PIECES;
}

static uint64_t *carry_words(uint64_t *own, int count, uint64_t *words, bool packs) {
    memcpy(packs ? words : own, packs ? own : words, (size_t)count * sizeof *words);
    return words + count;
}

/* Packs the part of the totals that a search reads into words, or unpacks it. */
static uint64_t *carry_totals(Totals *totals, uint64_t *words, bool packs) {
    int roles = totals->layout->roles.count;
    words = carry_words(&totals->games, 1, words, packs);
    words = carry_words(&totals->digest, 1, words, packs);
    words = carry_words(totals->outcomes, MAX_OUTCOMES, words, packs);
    for (int i = 0; i < roles + totals->layout->metric_count; i++) {
        RatioSums *ratio = i < roles ? &totals->roles[i] : &totals->metrics[i - roles];
        Int128 *sums[SUMS_OF_A_RATIO] = {&ratio->games, &ratio->x,  &ratio->y,
                                         &ratio->xx,    &ratio->xy, &ratio->yy};
        for (int j = 0; j < SUMS_OF_A_RATIO; j++) words = carry_sum(sums[j], words, packs);
    }
    return words;
}

/* Adds up that part over all ranks and drops the rest, which would only fill the disk. */
static void gather_totals(Totals **totals, int count) {
    size_t size = 0;
    for (int i = 0; i < count; i++)
        size += 2 + MAX_OUTCOMES +
                (size_t)(totals[i]->layout->roles.count + totals[i]->layout->metric_count) *
                    SUMS_OF_A_RATIO * PIECES;
    uint64_t *words = memory_zeroed(size, sizeof *words), *next = words;
    for (int i = 0; i < count; i++) next = carry_totals(totals[i], next, true);
    ranks_sum(words, size);
    next = words;
    for (int i = 0; i < count; i++) {
        totals_clear(totals[i]);
        next = carry_totals(totals[i], next, false);
    }
    memory_free(words);
}

static bool save(const SavedSearch *saved, uint64_t end, Totals **fresh, int count,
                 Errors *errors) {
    Arena arena = {0};
    Segment segment = parts_segment(&saved->parts, (Range){saved->position, end}, &arena);
    bool written = segment_write(&segment, fresh, count, &(Text){0}, errors);
    arena_free(&arena);
    return written;
}

/* Recalls or plays the next stretch of a batch. False after an error, or with none if cancelled. */
static bool advance(SavedSearch *saved, Rounds *rounds, Range batch_span, Totals **totals,
                    Errors *errors) {
    int count = rounds->batch->variant_count;
    Totals **fresh = memory_zeroed((size_t)count, sizeof *fresh);
    for (int i = 0; i < count; i++) fresh[i] = totals_new(totals[i]->layout);
    uint64_t end = recall(saved, batch_span.end, fresh, count);
    ranks_share(&end, sizeof end);
    bool is_saved = end > saved->position;
    if (!is_saved) end = play_a_while(saved, rounds, batch_span, fresh);
    gather_totals(fresh, count);
    bool going = end > saved->position &&
                 (is_saved || !ranks_leading() || save(saved, end, fresh, count, errors));
    ranks_share(&going, sizeof going);
    for (int i = 0; i < count; i++) totals_add(totals[i], fresh[i]);
    saved->position = end;
    totals_free_all(fresh, count);
    return going;
}

static bool play_batch(BatchPlayer *player, const Batch *batch, Totals **totals, Errors *errors) {
    SavedSearch *saved = (SavedSearch *)player;
    Range span = {saved->position, saved->position + batch->count};
    Rounds rounds = rounds_start(batch, false, 1);
    bool going = true;
    while (going && saved->position < span.end)
        going = advance(saved, &rounds, span, totals, errors);
    rounds_free(&rounds);
    if (!going && ranks_leading()) scope_note(STOPPED_NOTE);
    return going;
}

BatchPlayer *store_start_search(const RunRequest *request, bool outgrows, Arena *arena,
                                Errors *errors) {
    SavedSearch *saved = ARENA_NEW(arena, SavedSearch, 1);
    saved->player.play = play_batch;
    saved->output = parts_of(files_behind_link(request->path, arena), arena);
    saved->parts = parts_of(arena_format(arena, "%s.search", request->path), arena);
    bool claimed = ranks_leading() && claim(saved, request, outgrows, arena, errors);
    ranks_share(&claimed, sizeof claimed);
    if (claimed) return &saved->player;
    store_end_search(&saved->player, false);
    return NULL;
}

void store_release_output(BatchPlayer *search) {
    if (ranks_leading()) parts_unlock(&((SavedSearch *)search)->output);
}

void store_end_search(BatchPlayer *search, bool finished) {
    SavedSearch *saved = (SavedSearch *)search;
    if (!ranks_leading()) return;
    if (finished) parts_remove_segments(&saved->parts);
    parts_unlock(&saved->parts);
    parts_unlock(&saved->output);
}
