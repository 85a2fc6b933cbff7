/* memset and memcpy for constant sizes of a few hundred bytes, as vector moves. gcc would use
 * string instructions, which take longer to start than these take in all. */
#pragma once

#include <string.h>

enum { BYTES_AT_ONCE = 32 };

/* As a type, since gcc splits a memcpy of this size in two. */
typedef unsigned char ByteBlock __attribute__((vector_size(BYTES_AT_ONCE), aligned(1), may_alias));

static inline __attribute__((always_inline)) void fill_bytes(void *start, int value, size_t size) {
    size_t blocks = size / BYTES_AT_ONCE;
    ByteBlock *into = start, filling = (ByteBlock){0} + (unsigned char)value;
#pragma GCC unroll 64
    for (size_t i = 0; i < blocks; i++) into[i] = filling;
    memset(into + blocks, value, size % BYTES_AT_ONCE);
}

static inline __attribute__((always_inline)) void copy_bytes(void *start, const void *source,
                                                             size_t size) {
    size_t blocks = size / BYTES_AT_ONCE;
    ByteBlock *into = start;
    const ByteBlock *from = source;
#pragma GCC unroll 64
    for (size_t i = 0; i < blocks; i++) into[i] = from[i];
    memcpy(into + blocks, from + blocks, size % BYTES_AT_ONCE);
}
