/* Logged rows: which columns are kept, how wide they are, and their compressed form. */
#pragma once

#include "core/layout.h"
#include "core/memory.h"

typedef struct StoredColumn {
    const Column *column;
    bool of_seats, is_signed;
    int first_cell, cells; /* where it lies in a record, and its cells a game */
    int cell_bytes;        /* 1, 2 or 4 */
} StoredColumn;

/* The columns kept for one variant. */
typedef struct RowShape {
    const Layout *layout;
    int count;
    StoredColumn columns[MAX_GAME_COLUMNS + MAX_SEAT_COLUMNS];
} RowShape;

/* The columns kept for every variant of an experiment. */
typedef struct RowPlan {
    const RowShape *shapes;
    int variant_count;
    uint64_t chunk_games;
} RowPlan;

RowShape row_shape(const Layout *layout, bool games, bool seats);

/* Fewer for many variants, each of which holds a chunk in memory while a file is put together. */
uint64_t row_chunk_games(int variant_count);

static inline size_t column_bytes(const StoredColumn *column, uint64_t games) {
    return (size_t)games * (size_t)column->cells * (size_t)column->cell_bytes;
}

/* Consecutive games of one column. */
typedef struct RowBlock {
    uint64_t first, count;
    uint32_t variant, column;
    uint32_t packed; /* as a Packer leaves it; otherwise plain little-endian cells */
    uint32_t length;
} RowBlock;

/* Receives a block and its `length` bytes. False stops the reading. */
typedef bool (*BlockReader)(void *context, const RowBlock *block, const unsigned char *bytes);

/* Copies one column out of `games` records' cells, at its stored width. */
void column_narrow(const RowShape *shape, const StoredColumn *column, const int32_t *cells,
                   uint64_t games, unsigned char *out);

/* Does the work of HDF5's shuffle and deflate filters, which direct chunk writes bypass. One for
 * each thread; a zeroed Packer is ready. */
typedef struct Packer {
    struct Codecs *codecs;
    unsigned char *shuffled, *result;
    size_t capacity;
} Packer;

/* The result lasts until the packer's next use. */
const unsigned char *packer_pack(Packer *packer, const void *plain, size_t length, int cell_bytes,
                                 size_t *packed_length);

/* Null if the bytes are damaged or do not hold exactly `length`. */
const unsigned char *packer_unpack(Packer *packer, const unsigned char *packed,
                                   size_t packed_length, size_t length, int cell_bytes);
void packer_free(Packer *packer);
