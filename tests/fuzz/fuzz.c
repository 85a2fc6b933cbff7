/* The libFuzzer target. READER names the reader to try, as its folder in seeds/ is called. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const char *name = getenv("READER");
    const Reader *reader = readers;
    while (reader->name && (!name || strcmp(reader->name, name) != 0)) reader++;
    if (!reader->name) {
        fputs("READER must name a folder of tests/fuzz/seeds\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    reader->feed(bytes, length);
    return 0;
}
