#include "store/rows.h"

#include <libdeflate.h>
#include <string.h>

enum { MOST_CHUNK_GAMES = 8192, FEWEST_CHUNK_GAMES = 64, GAMES_HELD = 65536 };

static StoredColumn stored_column(const Column *column, bool of_seats, int first_cell, int cells) {
    int min = column->min;
    int max = column->values.count ? column->values.count - 1 : column->max;
    bool fits_byte = min >= 0 ? max <= UINT8_MAX : min >= INT8_MIN && max <= INT8_MAX;
    bool fits_short = min >= 0 ? max <= UINT16_MAX : min >= INT16_MIN && max <= INT16_MAX;
    int bytes = fits_byte ? 1 : fits_short ? 2 : 4;
    return (StoredColumn){column, of_seats, min < 0 || bytes == 4, first_cell, cells, bytes};
}

RowShape row_shape(const Layout *layout, bool games, bool seats) {
    RowShape shape = {.layout = layout};
    for (int i = 0; games && i < layout->column_count; i++)
        shape.columns[shape.count++] = stored_column(&layout->columns[i], false, i, 1);
    for (int i = 0; seats && layout->seat_count && i < layout->seat_column_count; i++)
        shape.columns[shape.count++] = stored_column(
            &layout->seat_columns[i], true, layout_seat_cells(layout, i), layout->seat_count);
    return shape;
}

uint64_t row_chunk_games(int variant_count) {
    uint64_t games = MOST_CHUNK_GAMES;
    while (games > FEWEST_CHUNK_GAMES && games * (uint64_t)variant_count > GAMES_HELD) games /= 2;
    return games;
}

/* Inlined for each width, so that a copy is one store. Cells are little-endian. */
static inline void narrow(const int32_t *cells, size_t stride, size_t width, uint64_t games,
                          unsigned char *restrict out, size_t bytes) {
    for (uint64_t game = 0; game < games; game++, cells += stride)
        for (size_t i = 0; i < width; i++, out += bytes) memcpy(out, &cells[i], bytes);
}

enum { AT_ONCE = 8 };

static inline void narrow_lanes(const int32_t *cells, unsigned char *out) {
    int32_t __attribute__((vector_size(AT_ONCE * sizeof(int32_t)))) wide;
    memcpy(&wide, cells, sizeof wide);
    typedef uint16_t Shorts __attribute__((vector_size(AT_ONCE * sizeof(uint16_t))));
    typedef uint8_t Bytes __attribute__((vector_size(AT_ONCE)));
    Bytes bytes = __builtin_convertvector(__builtin_convertvector(wide, Shorts), Bytes);
    memcpy(out, &bytes, sizeof bytes);
}

/* Most of what is logged: a byte for each of at least AT_ONCE seats. The last ones overlap. */
static void narrow_seats(const int32_t *cells, size_t stride, size_t width, uint64_t games,
                         unsigned char *out) {
    for (uint64_t game = 0; game < games; game++, cells += stride, out += width) {
        for (size_t i = 0; i + AT_ONCE < width; i += AT_ONCE) narrow_lanes(cells + i, out + i);
        narrow_lanes(cells + width - AT_ONCE, out + width - AT_ONCE);
    }
}

void column_narrow(const RowShape *shape, const StoredColumn *column, const int32_t *cells,
                   uint64_t games, unsigned char *out) {
    size_t stride = (size_t)layout_cell_count(shape->layout), width = (size_t)column->cells;
    cells += column->first_cell;
    if (column->cell_bytes == 1 && width >= AT_ONCE)
        narrow_seats(cells, stride, width, games, out);
    else if (column->cell_bytes == 1)
        narrow(cells, stride, width, games, out, 1);
    else if (column->cell_bytes == 2)
        narrow(cells, stride, width, games, out, 2);
    else
        narrow(cells, stride, width, games, out, 4);
}

enum { FASTEST_LEVEL = 1 };

typedef struct Codecs {
    struct libdeflate_compressor *compressor;
    struct libdeflate_decompressor *decompressor;
} Codecs;

static void release_codecs(void *block) {
    libdeflate_free_compressor(((Codecs *)block)->compressor);
    libdeflate_free_decompressor(((Codecs *)block)->decompressor);
}

static void make_room(Packer *packer, size_t length) {
    if (!packer->codecs) packer->codecs = memory_guarded(sizeof(Codecs), release_codecs);
    size_t needed = libdeflate_zlib_compress_bound(NULL, length);
    if (needed <= packer->capacity) return;
    packer->shuffled = memory_resize(packer->shuffled, needed, 1);
    packer->result = memory_resize(packer->result, needed, 1);
    packer->capacity = needed;
}

/* Shuffling is a transposition of cells by bytes, and so is undoing it. */
static void transpose(const unsigned char *from, size_t rows, size_t columns,
                      unsigned char *restrict to) {
    for (size_t column = 0; column < columns; column++)
        for (size_t row = 0; row < rows; row++) *to++ = from[row * columns + column];
}

const unsigned char *packer_pack(Packer *packer, const void *plain, size_t length, int cell_bytes,
                                 size_t *packed_length) {
    make_room(packer, length);
    if (!packer->codecs->compressor)
        packer->codecs->compressor = memory_require(libdeflate_alloc_compressor(FASTEST_LEVEL));
    if (cell_bytes > 1) {
        transpose(plain, length / (size_t)cell_bytes, (size_t)cell_bytes, packer->shuffled);
        plain = packer->shuffled;
    }
    *packed_length = libdeflate_zlib_compress(packer->codecs->compressor, plain, length,
                                              packer->result, packer->capacity);
    return packer->result;
}

const unsigned char *packer_unpack(Packer *packer, const unsigned char *packed,
                                   size_t packed_length, size_t length, int cell_bytes) {
    make_room(packer, length);
    if (!packer->codecs->decompressor)
        packer->codecs->decompressor = memory_require(libdeflate_alloc_decompressor());
    if (libdeflate_zlib_decompress(packer->codecs->decompressor, packed, packed_length,
                                   packer->shuffled, length, NULL) != LIBDEFLATE_SUCCESS)
        return NULL;
    if (cell_bytes == 1) return packer->shuffled;
    transpose(packer->shuffled, (size_t)cell_bytes, length / (size_t)cell_bytes, packer->result);
    return packer->result;
}

void packer_free(Packer *packer) {
    memory_free(packer->codecs);
    memory_free(packer->shuffled);
    memory_free(packer->result);
    *packer = (Packer){0};
}
