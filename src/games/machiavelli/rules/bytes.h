/* memset and memcpy for constant sizes of a few hundred bytes, as vector moves. gcc would use
 * string instructions, which take longer to start than these take in all. */
#pragma once

#include <string.h>

enum { BYTES_AT_ONCE = 32 };

static inline __attribute__((always_inline)) void fill_bytes(void *start, int value, size_t size) {
#pragma GCC unroll 64
    for (size_t at = 0; at < size; at += BYTES_AT_ONCE)
        memset((char *)start + at, value, size - at < BYTES_AT_ONCE ? size - at : BYTES_AT_ONCE);
}

static inline __attribute__((always_inline)) void copy_bytes(void *into, const void *from,
                                                             size_t size) {
#pragma GCC unroll 64
    for (size_t at = 0; at < size; at += BYTES_AT_ONCE)
        memcpy((char *)into + at, (const char *)from + at,
               size - at < BYTES_AT_ONCE ? size - at : BYTES_AT_ONCE);
}
