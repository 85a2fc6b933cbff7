/* Tiled maps are read as levels are. This target has a corpus of its own, in seeds/tiled. */
#include "tests/support/readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    feed_level(bytes, length);
    return 0;
}
