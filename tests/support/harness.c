#include "tests/support/harness.h"

#include <string.h>

Arena *test_arena(void) {
    static Arena arena;
    return &arena;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("\"%s\" is not in:\n%s", part, text);
}
