#include "store/journal.h"

#include <sys/stat.h>
#include <unistd.h>

#include "core/clock.h"

enum { MOST_UNSAVED_BYTES = 12 << 20, MOST_SMALL_SEGMENT_BYTES = 32 << 20 };

static bool logs_rows(const Journal *journal) {
    return journal->output->experiment->log != LOG_TOTALS;
}

void journal_start(Journal *journal, const Output *output, int threads) {
    const Experiment *experiment = output->experiment;
    *journal = (Journal){output, experiment_batch(experiment, threads), .saved_at = clock_now()};
    journal->rounds = rounds_start(&journal->batch, logs_rows(journal),
                                   logs_rows(journal) ? output->rows.chunk_games : 1);
    journal->totals = experiment_totals(experiment);
    journal->saved_outcomes =
        memory_zeroed((size_t)experiment->variant_count * MAX_OUTCOMES, sizeof(uint64_t));
}

void journal_free(Journal *journal) {
    rounds_free(&journal->rounds);
    totals_free_all(journal->totals, journal->batch.variant_count);
    text_free(&journal->blocks);
    memory_free(journal->saved_outcomes);
}

static void clear_totals(Journal *journal) {
    for (int i = 0; i < journal->batch.variant_count; i++) totals_clear(journal->totals[i]);
}

/* Joining is only tidiness: where it fails, the parts stay and the next save meets the cause. */
static bool join_small_segments(Journal *journal, Segment *joined, Arena *arena) {
    const Parts *folder = &journal->output->parts;
    Segment parts[SEGMENTS_JOINED];
    for (int i = 0; i < SEGMENTS_JOINED; i++)
        parts[i] = parts_segment(folder, journal->small[i], arena);
    Range games = {journal->small[0].first, journal->small[SEGMENTS_JOINED - 1].end};
    *joined = parts_segment(folder, games, arena);
    Errors ignored = {0};
    bool done = segment_join(joined, parts, SEGMENTS_JOINED, journal->totals,
                             journal->batch.variant_count, &ignored);
    for (int i = 0; done && i < SEGMENTS_JOINED; i++) unlink(parts[i].path);
    errors_free(&ignored);
    clear_totals(journal);
    journal->small_count = 0;
    return done;
}

static void note_segment(Journal *journal, const Segment *segment, Arena *arena) {
    struct stat status;
    bool small = stat(segment->path, &status) == 0 && status.st_size < MOST_SMALL_SEGMENT_BYTES;
    int count = journal->small_count;
    if (!small || (count && journal->small[count - 1].end != segment->games.first))
        journal->small_count = 0;
    if (small) journal->small[journal->small_count++] = segment->games;
    Segment joined;
    if (journal->small_count == SEGMENTS_JOINED && join_small_segments(journal, &joined, arena))
        note_segment(journal, &joined, arena);
}

bool journal_save(Journal *journal, Errors *errors) {
    if (journal->unsaved.first == journal->unsaved.end) return true;
    Arena arena = {0};
    Segment segment = parts_segment(&journal->output->parts, journal->unsaved, &arena);
    bool saved = segment_write(&segment, journal->totals, journal->batch.variant_count,
                               &journal->blocks, errors);
    totals_count_outcomes(journal->totals, journal->batch.variant_count, journal->saved_outcomes);
    clear_totals(journal);
    text_clear(&journal->blocks);
    journal->unsaved.first = journal->unsaved.end;
    if (saved) note_segment(journal, &segment, &arena);
    journal->saved_at = clock_now();
    arena_free(&arena);
    return saved;
}

/* Part of a chunk is compressed too, to spare the disk, though it must be unpacked again later. */
enum { FEWEST_GAMES_PACKED = 64 };

/* One column of one variant, within one chunk. */
typedef struct Task {
    RowBlock block;
    Text framed;
} Task;

typedef struct Worker {
    Packer packer;
    unsigned char *plain;
} Worker;

typedef struct Packing {
    const Rounds *rounds;
    const RowPlan *rows;
    Range games;
    Task *tasks;
    Worker *workers; /* by thread */
} Packing;

static void do_task(void *data, uint64_t index, int thread) {
    const Packing *packing = data;
    const RowPlan *rows = packing->rows;
    Task *task = &packing->tasks[index];
    Worker *worker = &packing->workers[thread];
    if (!worker->plain)
        worker->plain = memory_resize(NULL, rows->chunk_games * MAX_SEATS, sizeof(int32_t));
    RowBlock *block = &task->block;
    const RowShape *shape = &rows->shapes[block->variant];
    const StoredColumn *column = &shape->columns[block->column];
    size_t skipped =
        (block->first - packing->games.first) * (size_t)layout_cell_count(shape->layout);
    column_narrow(shape, column, packing->rounds->cells[block->variant] + skipped, block->count,
                  worker->plain);
    const unsigned char *bytes = worker->plain;
    size_t length = column_bytes(column, block->count);
    if (block->packed)
        bytes = packer_pack(&worker->packer, bytes, length, column->cell_bytes, &length);
    block->length = (uint32_t)length;
    segment_frame_block(&task->framed, block, bytes);
}

/* Counts the tasks, and fills them in if there is somewhere to. The wide seat columns come last in
 * a shape and first here, so that threads end together. */
static size_t list_tasks(const RowPlan *rows, Range games, Task *tasks) {
    size_t count = 0;
    for (int variant = 0; variant < rows->variant_count; variant++)
        for (uint64_t first = games.first, end; first < games.end; first = end) {
            end = first - first % rows->chunk_games + rows->chunk_games;
            if (end > games.end) end = games.end;
            for (int column = rows->shapes[variant].count - 1; column >= 0; column--, count++)
                if (tasks)
                    tasks[count].block =
                        (RowBlock){first, end - first, (uint32_t)variant, (uint32_t)column,
                                   end - first >= FEWEST_GAMES_PACKED};
        }
    return count;
}

/* Adds the blocks of the round just played, compressed on all threads. */
static void pack_rows(const Rounds *rounds, const RowPlan *rows, Range games, Text *blocks) {
    size_t count = list_tasks(rows, games, NULL);
    Task *tasks = memory_zeroed(count, sizeof *tasks);
    list_tasks(rows, games, tasks);
    Worker *workers = memory_zeroed((size_t)rounds->threads, sizeof *workers);
    parallel_for(rounds->threads, count, do_task, &(Packing){rounds, rows, games, tasks, workers});
    for (int thread = 0; thread < rounds->threads; thread++) {
        packer_free(&workers[thread].packer);
        memory_free(workers[thread].plain);
    }
    memory_free(workers);
    for (size_t i = 0; i < count; i++) {
        text_add_bytes(blocks, tasks[i].framed.bytes, tasks[i].framed.length);
        text_free(&tasks[i].framed);
    }
    memory_free(tasks);
}

/* A round ends on a chunk where it can, since only whole chunks are copied to the file as they are.
 */
static Range next_round(const Journal *journal, Range games) {
    if (games.end - games.first <= journal->rounds.pace) return games;
    uint64_t end = games.first + journal->rounds.pace;
    uint64_t aligned = end - end % journal->output->rows.chunk_games;
    return (Range){games.first, logs_rows(journal) && aligned > games.first ? aligned : end};
}

bool journal_play(Journal *journal, Range *games, Errors *errors) {
    if (journal->unsaved.end != games->first) {
        if (!journal_save(journal, errors)) return false;
        journal->unsaved.first = games->first;
    }
    Range round = next_round(journal, *games);
    rounds_play(&journal->rounds, round.first, round.end - round.first, journal->totals);
    if (logs_rows(journal))
        pack_rows(&journal->rounds, &journal->output->rows, round, &journal->blocks);
    games->first = journal->unsaved.end = round.end;
    bool due = clock_now() - journal->saved_at >= SECONDS_BETWEEN_SAVES ||
               journal->blocks.length >= MOST_UNSAVED_BYTES;
    return !due || journal_save(journal, errors);
}

void journal_count_outcomes(const Journal *journal, uint64_t *outcomes) {
    for (int i = 0; i < journal->batch.variant_count * MAX_OUTCOMES; i++)
        outcomes[i] += journal->saved_outcomes[i];
    totals_count_outcomes(journal->totals, journal->batch.variant_count, outcomes);
}
