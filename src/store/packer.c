#include <libdeflate.h>
#include <stdlib.h>

#include "store/rows.h"

enum { FASTEST_LEVEL = 1 };

static void make_room(Packer *packer, size_t length) {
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
    if (!packer->compressor)
        packer->compressor = memory_require(libdeflate_alloc_compressor(FASTEST_LEVEL));
    make_room(packer, length);
    if (cell_bytes > 1) {
        transpose(plain, length / (size_t)cell_bytes, (size_t)cell_bytes, packer->shuffled);
        plain = packer->shuffled;
    }
    *packed_length = libdeflate_zlib_compress(packer->compressor, plain, length, packer->result,
                                              packer->capacity);
    return packer->result;
}

const unsigned char *packer_unpack(Packer *packer, const unsigned char *packed,
                                   size_t packed_length, size_t length, int cell_bytes) {
    if (!packer->decompressor)
        packer->decompressor = memory_require(libdeflate_alloc_decompressor());
    make_room(packer, length);
    if (libdeflate_zlib_decompress(packer->decompressor, packed, packed_length, packer->shuffled,
                                   length, NULL) != LIBDEFLATE_SUCCESS)
        return NULL;
    if (cell_bytes == 1) return packer->shuffled;
    transpose(packer->shuffled, (size_t)cell_bytes, length / (size_t)cell_bytes, packer->result);
    return packer->result;
}

void packer_free(Packer *packer) {
    libdeflate_free_compressor(packer->compressor);
    libdeflate_free_decompressor(packer->decompressor);
    free(packer->shuffled);
    free(packer->result);
    *packer = (Packer){0};
}
