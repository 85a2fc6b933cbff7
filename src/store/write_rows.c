#include "store/write_rows.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = MAX_GAME_COLUMNS + MAX_SEAT_COLUMNS };

typedef struct ColumnState {
    uint64_t rows;          /* received so far */
    unsigned char *pending; /* the chunk being filled, or null */
} ColumnState;

typedef struct RowWriter {
    hid_t file;
    const RowPlan *plan;
    Range games;
    ColumnState *states; /* MOST_COLUMNS for each variant */
    int open_variant;    /* only one variant's datasets are open at a time */
    hid_t datasets[MOST_COLUMNS];
    Packer packer, unpacker;
    bool failed;
} RowWriter;

static hid_t cell_type(const StoredColumn *stored) {
    hid_t whole = stored->cell_bytes == 4   ? H5T_STD_I32LE
                  : stored->cell_bytes == 2 ? (stored->is_signed ? H5T_STD_I16LE : H5T_STD_U16LE)
                                            : (stored->is_signed ? H5T_STD_I8LE : H5T_STD_U8LE);
    Names values = stored->column->values;
    if (!values.count) return H5Tcopy(whole);
    hid_t type = H5Tenum_create(whole);
    for (int32_t value = 0; value < values.count; value++)
        H5Tenum_insert(type, values.items[value].id, &value);
    return type;
}

static hid_t create_dataset(const RowWriter *writer, const char *path, const StoredColumn *column) {
    hsize_t columns = column->of_seats ? (hsize_t)column->cells : 0;
    hsize_t size[] = {writer->games.end - writer->games.first, columns};
    /* Unlimited, since a chunk may be longer than a short run. */
    hid_t space = H5Screate_simple(columns ? 2 : 1, size, (hsize_t[]){H5S_UNLIMITED, columns});
    hid_t type = cell_type(column), links = H5Pcreate(H5P_LINK_CREATE);
    hid_t chunks = h5_packed_chunks(writer->plan->chunk_games, columns, column->cell_bytes);
    H5Pset_create_intermediate_group(links, true);
    hid_t dataset = H5Dcreate2(writer->file, path, type, space, links, chunks, H5P_DEFAULT);
    h5_close(chunks);
    h5_close(links);
    h5_close(type);
    h5_close(space);
    return dataset;
}

static void close_datasets(RowWriter *writer) {
    for (int i = 0; i < MOST_COLUMNS; i++) {
        if (writer->datasets[i] && !h5_close(writer->datasets[i])) writer->failed = true;
        writer->datasets[i] = 0;
    }
}

static hid_t dataset_for(RowWriter *writer, int variant, int column, bool create) {
    if (variant != writer->open_variant) close_datasets(writer);
    writer->open_variant = variant;
    if (writer->datasets[column]) return writer->datasets[column];
    const StoredColumn *stored = &writer->plan->shapes[variant].columns[column];
    Text path = {0};
    h5_column_path(&path, variant, stored);
    writer->datasets[column] = create ? create_dataset(writer, text_string(&path), stored)
                                      : H5Dopen2(writer->file, text_string(&path), H5P_DEFAULT);
    text_free(&path);
    return writer->datasets[column];
}

static void put_chunk(RowWriter *writer, const Block *block, uint64_t row, const void *bytes,
                      size_t length) {
    hid_t dataset = dataset_for(writer, (int)block->variant, (int)block->column, row == 0);
    if (H5Dwrite_chunk(dataset, H5P_DEFAULT, 0, (hsize_t[]){row, 0}, length, bytes) < 0)
        writer->failed = true;
}

/* Gathers cells into whole chunks. The file's last is filled out with zeros. */
static void put_plain(RowWriter *writer, const Block *block, ColumnState *state,
                      const unsigned char *cells) {
    const StoredColumn *column = &writer->plan->shapes[block->variant].columns[block->column];
    uint64_t chunk = writer->plan->chunk_games;
    for (uint64_t left = block->count; left;) {
        uint64_t held = state->rows % chunk, count = left < chunk - held ? left : chunk - held;
        if (!state->pending) state->pending = memory_zeroed(column_bytes(column, chunk), 1);
        memcpy(state->pending + column_bytes(column, held), cells, column_bytes(column, count));
        cells += column_bytes(column, count);
        left -= count;
        state->rows += count;
        if (held + count < chunk && writer->games.first + state->rows < writer->games.end) break;
        size_t length;
        const void *packed = packer_pack(&writer->packer, state->pending,
                                         column_bytes(column, chunk), column->cell_bytes, &length);
        put_chunk(writer, block, state->rows - count - held, packed, length);
        free(state->pending);
        state->pending = NULL;
    }
}

/* The state of the block's column, if the block is the one that comes next there. */
static ColumnState *expecting(const RowWriter *writer, const Block *block) {
    if (block->variant >= (uint32_t)writer->plan->variant_count) return NULL;
    const RowShape *shape = &writer->plan->shapes[block->variant];
    if (block->column >= (uint32_t)shape->count) return NULL;
    ColumnState *state = &writer->states[block->variant * MOST_COLUMNS + block->column];
    bool next = block->first == writer->games.first + state->rows &&
                block->count <= writer->games.end - block->first;
    bool sized = block->packed
                     ? block->count <= writer->plan->chunk_games
                     : block->length == column_bytes(&shape->columns[block->column], block->count);
    return next && sized ? state : NULL;
}

static bool put_block(void *context, const Block *block, const unsigned char *bytes) {
    RowWriter *writer = context;
    ColumnState *state = expecting(writer, block);
    if (!state) return false;
    uint64_t chunk = writer->plan->chunk_games;
    if (block->packed && block->count == chunk && state->rows % chunk == 0) {
        put_chunk(writer, block, state->rows, bytes, block->length);
        state->rows += block->count;
        return !writer->failed;
    }
    const StoredColumn *column = &writer->plan->shapes[block->variant].columns[block->column];
    if (block->packed)
        bytes = packer_unpack(&writer->unpacker, bytes, block->length,
                              column_bytes(column, block->count), column->cell_bytes);
    if (bytes) put_plain(writer, block, state, bytes);
    return bytes && !writer->failed;
}

/* Frees the columns' states, and tells whether every one got all its rows. */
static bool finish_columns(RowWriter *writer) {
    bool whole = true;
    for (int variant = 0; variant < writer->plan->variant_count; variant++)
        for (int column = 0; column < writer->plan->shapes[variant].count; column++) {
            ColumnState *state = &writer->states[variant * MOST_COLUMNS + column];
            whole = whole && state->rows == writer->games.end - writer->games.first;
            free(state->pending);
        }
    free(writer->states);
    return whole;
}

RowsWritten write_rows(hid_t file, const FileContents *contents) {
    RowWriter writer = {file, contents->rows, contents->head.games};
    writer.states =
        memory_zeroed((size_t)contents->rows->variant_count * MOST_COLUMNS, sizeof *writer.states);
    bool fed = contents->blocks(contents->source, put_block, &writer);
    bool whole = finish_columns(&writer);
    close_datasets(&writer);
    packer_free(&writer.packer);
    packer_free(&writer.unpacker);
    if (writer.failed) return ROWS_NOT_WRITTEN;
    return fed && whole ? ROWS_WRITTEN : ROWS_SOURCE_FAILED;
}
