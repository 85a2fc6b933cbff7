#include "tests/support/harness.h"

#include <string.h>

#include "core/scope.h"

Arena *test_arena(void) {
    static Arena arena;
    return &arena;
}

void test_as_a_call(void (*work)(void *data), void *data) {
    static Scope scope = EMPTY_SCOPE;
    assert_true(scope_run(&scope, work, data));
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("\"%s\" is not in:\n%s", part, text);
}

void assert_totals_equal(const Totals *a, const Totals *b) {
    TotalsSection left[TOTALS_SECTIONS], right[TOTALS_SECTIONS];
    totals_sections(a, left);
    totals_sections(b, right);
    assert_int_equal(a->games, b->games);
    assert_int_equal(a->digest, b->digest);
    for (int i = 0; i < TOTALS_SECTIONS; i++) {
        assert_int_equal(left[i].rows, right[i].rows);
        assert_memory_equal(left[i].words, right[i].words,
                            left[i].rows * left[i].words_per_row * sizeof(uint64_t));
    }
}
