/* Whether a run's rows will fit on the disk. */
#include "store/saved_games.h"

#include <sys/statvfs.h>

#include "core/clock.h"
#include "run/precision.h"
#include "run/run.h"

#define MOST_SAMPLING_SECONDS 0.5

/* Bytes for one game of every variant, by log level. */
typedef struct GameBytes {
    double at[LOG_SEATS + 1];
} GameBytes;

static void add_column(GameBytes *bytes, const StoredColumn *column, double per_game) {
    bytes->at[LOG_SEATS] += per_game;
    if (!column->of_seats) bytes->at[LOG_GAMES] += per_game;
}

static GameBytes uncompressed_bytes(const RowPlan *rows) {
    GameBytes bytes = {0};
    for (int variant = 0; variant < rows->variant_count; variant++)
        for (int i = 0; i < rows->shapes[variant].count; i++) {
            const StoredColumn *column = &rows->shapes[variant].columns[i];
            add_column(&bytes, column, (double)column_bytes(column, 1));
        }
    return bytes;
}

static GameBytes compressed_bytes(const RowPlan *rows, const Rounds *rounds, uint64_t games) {
    GameBytes bytes = {0};
    Packer packer = {0};
    unsigned char *plain = memory_resize(NULL, games * MAX_SEATS, sizeof(int32_t));
    for (int variant = 0; variant < rows->variant_count; variant++)
        for (int i = 0; i < rows->shapes[variant].count; i++) {
            const StoredColumn *column = &rows->shapes[variant].columns[i];
            size_t length;
            column_narrow(&rows->shapes[variant], column, rounds->cells[variant], games, plain);
            packer_pack(&packer, plain, column_bytes(column, games), column->cell_bytes, &length);
            add_column(&bytes, column, (double)length / (double)games);
        }
    memory_free(plain);
    packer_free(&packer);
    return bytes;
}

/* Plays up to a chunk of games and compresses them. */
static GameBytes sampled_bytes(const Output *output, int threads) {
    Batch batch = experiment_batch(output->experiment, threads);
    Rounds rounds = rounds_start(&batch, true, output->rows.chunk_games);
    Totals **totals = experiment_totals(output->experiment);
    double started = clock_now();
    uint64_t games;
    do {
        games = rounds.pace < output->rows.chunk_games ? rounds.pace : output->rows.chunk_games;
        rounds_play(&rounds, 0, games, totals);
    } while (games < output->rows.chunk_games && clock_now() - started < MOST_SAMPLING_SECONDS);
    GameBytes bytes = compressed_bytes(&output->rows, &rounds, games);
    totals_free_all(totals, batch.variant_count);
    rounds_free(&rounds);
    return bytes;
}

static const char *size_words(double bytes, Arena *arena) {
    static const char *const units[] = {"kB", "MB", "GB", "TB", "PB"};
    int unit = 0;
    for (bytes /= 1000; bytes >= 1000 && unit + 1 < COUNT_OF(units); unit++) bytes /= 1000;
    return arena_format(arena, "%.1f %s", bytes, units[unit]);
}

static void explain(const Output *output, GameBytes bytes, double copies, double wanted,
                    double room, Errors *errors) {
    Arena arena = {0};
    LogLevel log = output->experiment->log;
    double fewer_columns = bytes.at[LOG_GAMES] * 2 * wanted;
    const char *advice =
        fewer_columns <= room && log == LOG_SEATS
            ? arena_format(&arena, "`log: games` would fit, in about %s",
                           size_words(fewer_columns, &arena))
            : "`log: totals` would fit: it keeps no rows, and `find` and `replay` still work";
    errors_system(errors,
                  "%s: with `log: %s` this run needs about %s of disk space, half of it only while "
                  "the file is put together, and %s is free. %s",
                  output->path, log_level_names.items[log].id,
                  size_words(bytes.at[log] * copies, &arena), size_words(room, &arena), advice);
    arena_free(&arena);
}

bool disk_has_room(const Output *output, const SavedGames *saved, int threads, Errors *errors) {
    Range games = output_wanted(output);
    if (!output->shard_count) games.end = precision_most_games(output->experiment);
    double wanted = (double)(games.end - games.first), held = (double)saved_count(saved);
    struct statvfs disk;
    if (wanted <= held || statvfs(output->parts.folder, &disk) != 0 || !disk.f_blocks) return true;
    double room = (double)disk.f_bavail * (double)disk.f_frsize;
    double copies = (wanted - held) + wanted; /* the new segments, then the whole file */
    LogLevel log = output->experiment->log;
    if (uncompressed_bytes(&output->rows).at[log] * copies <= room) return true;
    GameBytes bytes = sampled_bytes(output, threads);
    if (bytes.at[log] * copies <= room) return true;
    explain(output, bytes, copies, wanted, room, errors);
    return false;
}
