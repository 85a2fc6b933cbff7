#include "store/pack_rows.h"

#include <stdlib.h>

/* Part of a chunk is compressed too, to spare the disk, though it must be unpacked again later. */
enum { FEWEST_GAMES_PACKED = 64 };

/* One column of one variant, within one chunk. */
typedef struct Task {
    Block block;
    Text framed;
} Task;

typedef struct Worker {
    Packer packer;
    unsigned char *plain;
} Worker;

static void do_task(Task *task, const Rounds *rounds, const RowPlan *rows, Range games,
                    Worker *worker) {
    Block *block = &task->block;
    const RowShape *shape = &rows->shapes[block->variant];
    const StoredColumn *column = &shape->columns[block->column];
    size_t skipped = (block->first - games.first) * (size_t)layout_cell_count(shape->layout);
    column_narrow(shape, column, rounds->cells[block->variant] + skipped, block->count,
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
                        (Block){first, end - first, (uint32_t)variant, (uint32_t)column,
                                end - first >= FEWEST_GAMES_PACKED};
        }
    return count;
}

void pack_rows(const Rounds *rounds, const RowPlan *rows, Range games, Text *blocks) {
    size_t count = list_tasks(rows, games, NULL);
    Task *tasks = memory_zeroed(count, sizeof *tasks);
    list_tasks(rows, games, tasks);
#pragma omp parallel num_threads(rounds->threads)
    {
        Worker worker = {.plain =
                             memory_resize(NULL, rows->chunk_games * MAX_SEATS, sizeof(int32_t))};
#pragma omp for schedule(dynamic) nowait
        for (size_t i = 0; i < count; i++) do_task(&tasks[i], rounds, rows, games, &worker);
        packer_free(&worker.packer);
        free(worker.plain);
    }
    for (size_t i = 0; i < count; i++) {
        text_add_bytes(blocks, tasks[i].framed.bytes, tasks[i].framed.length);
        text_free(&tasks[i].framed);
    }
    free(tasks);
}
