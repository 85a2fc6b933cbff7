/* Hands arbitrary bytes to each of the readers, for the fuzzers and the seeded mutation test. Each
 * says whether the input was accepted, and aborts if the reader breaks a promise: a refusal names a
 * cause, and what is accepted can be played, and stored and read back unchanged. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Reader {
    const char *name; /* of its folder in tests/fuzz/seeds; null ends the table */
    bool (*feed)(const uint8_t *bytes, size_t length);
    bool is_binary;
} Reader;

extern const Reader readers[];
