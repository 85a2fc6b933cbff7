/* The games and seats columns of a results file. Nothing in the file is trusted. */
#include <stdlib.h>

#include "store/file.h"
#include "store/h5.h"

typedef struct RowReader {
    hid_t file;
    Range games;
    uint64_t chunk_games;
    BlockReader reader;
    void *context;
    Packer packer;
    Text path;
    bool damaged;
} RowReader;

/* Unpacks the chunk even where it goes on packed, so that damage is never copied. */
static bool pass_chunk(RowReader *rows, const StoredColumn *column, Block *block,
                       const unsigned char *packed) {
    const unsigned char *plain =
        packer_unpack(&rows->packer, packed, block->length, column_bytes(column, rows->chunk_games),
                      column->cell_bytes);
    rows->damaged = !plain;
    block->packed = block->count == rows->chunk_games;
    if (!block->packed) block->length = (uint32_t)column_bytes(column, block->count);
    return plain && rows->reader(rows->context, block, block->packed ? packed : plain);
}

static bool read_chunk(RowReader *rows, hid_t dataset, const StoredColumn *column, Block block) {
    hsize_t offset[] = {block.first - rows->games.first, 0}, length = 0;
    uint32_t skipped_filters = 0;
    rows->damaged = H5Dget_chunk_storage_size(dataset, offset, &length) < 0 ||
                    length > 2 * column_bytes(column, rows->chunk_games) + 1024;
    if (rows->damaged) return false;
    unsigned char *packed = memory_resize(NULL, length, 1);
    rows->damaged = H5Dread_chunk(dataset, H5P_DEFAULT, offset, &skipped_filters, packed) < 0;
    block.length = (uint32_t)length;
    bool passed = !rows->damaged && pass_chunk(rows, column, &block, packed);
    free(packed);
    return passed;
}

static bool read_chunks(RowReader *rows, const StoredColumn *column, Block block) {
    h5_column_path(&rows->path, (int)block.variant, column);
    hid_t dataset = H5Dopen2(rows->file, text_string(&rows->path), H5P_DEFAULT);
    rows->damaged = !h5_has_size(dataset, rows->games.end - rows->games.first,
                                 column->of_seats ? (uint64_t)column->cells : 0);
    bool read = !rows->damaged;
    for (block.first = rows->games.first; read && block.first < rows->games.end;
         block.first += rows->chunk_games) {
        uint64_t left = rows->games.end - block.first;
        block.count = left < rows->chunk_games ? left : rows->chunk_games;
        read = read_chunk(rows, dataset, column, block);
    }
    h5_close(dataset);
    return read;
}

bool file_read_blocks(const char *path, const FileHead *head, const RowPlan *plan,
                      BlockReader reader, void *context, Errors *errors) {
    RowReader rows = {h5_open(path), head->games, plan->chunk_games, reader, context};
    bool read = true;
    for (int variant = 0; read && variant < plan->variant_count; variant++)
        for (int column = 0; read && column < plan->shapes[variant].count; column++)
            read = read_chunks(&rows, &plan->shapes[variant].columns[column],
                               (Block){.variant = (uint32_t)variant, .column = (uint32_t)column});
    if (rows.damaged) file_damaged(path, text_string(&rows.path), errors);
    text_free(&rows.path);
    packer_free(&rows.packer);
    h5_close(rows.file);
    return read;
}

static bool read_cells(hid_t dataset, const StoredColumn *column, Range rows, int32_t *cells) {
    int rank = column->of_seats ? 2 : 1;
    hsize_t start[] = {rows.first, 0}, size[] = {rows.end - rows.first, (hsize_t)column->cells};
    hid_t stored = H5Dget_space(dataset), wanted = H5Screate_simple(rank, size, NULL);
    bool read = H5Sget_simple_extent_ndims(stored) == rank &&
                H5Sselect_hyperslab(stored, H5S_SELECT_SET, start, NULL, size, NULL) >= 0 &&
                H5Dread(dataset, H5T_NATIVE_INT32, wanted, stored, H5P_DEFAULT, cells) >= 0;
    h5_close(wanted);
    h5_close(stored);
    return read;
}

static bool cells_fit(const Column *column, const int32_t *cells, size_t count) {
    int32_t min = column->values.count ? 0 : column->min;
    int32_t max = column->values.count ? column->values.count - 1 : column->max;
    for (size_t i = 0; i < count; i++)
        if (cells[i] < min || cells[i] > max) return false;
    return true;
}

bool file_read_column(const char *path, int variant, const StoredColumn *column, Range rows,
                      int32_t *cells, Errors *errors) {
    Text name = {0};
    h5_column_path(&name, variant, column);
    hid_t file = h5_open(path), dataset = H5Dopen2(file, text_string(&name), H5P_DEFAULT);
    bool read = read_cells(dataset, column, rows, cells) &&
                cells_fit(column->column, cells, (rows.end - rows.first) * (size_t)column->cells);
    if (!read) file_damaged(path, text_string(&name), errors);
    h5_close(dataset);
    h5_close(file);
    text_free(&name);
    return read;
}
