/* The fuzzers' checks on seeded mutations of their seeds. */
#include <glob.h>
#include <string.h>

#include "input/parse.h"
#include "tests/support/harness.h"
#include "tests/support/readers.h"

enum { MUTANTS_A_SEED = 150, LONGEST_CUT = 12 };

typedef bool (*Feed)(const uint8_t *bytes, size_t length);

/* Replaces a few bytes with a token, or with a piece from elsewhere in the text. */
static const char *mutate(const char *text, Rng *rng, Arena *arena) {
    static const char *const tokens[] = {"",     "0",  "1",  "7", "-1", "1e9", "99",
                                         "null", "[]", "{}", "%", ",",  ": ",  "\n",
                                         "\xe9", ".",  "=",  "F", "\t", "\"",  "*"};
    int length = (int)strlen(text), at = rng_below(rng, length + 1);
    int end = at + rng_below(rng, rng_below(rng, LONGEST_CUT) + 1);
    const char *piece = tokens[rng_below(rng, COUNT_OF(tokens))];
    if (!rng_below(rng, 4)) piece = text + rng_below(rng, length + 1);
    return arena_format(arena, "%.*s%.*s%s", at, text, LONGEST_CUT, piece,
                        text + (end < length ? end : length));
}

static int count_refused(Feed feed, const char *seed, Rng *rng) {
    int refused = 0;
    for (int i = 0; i < MUTANTS_A_SEED; i++) {
        Arena arena = {0};
        const char *text = mutate(seed, rng, &arena);
        if (i % 2) text = mutate(text, rng, &arena);
        refused += !feed((const uint8_t *)text, strlen(text));
        arena_free(&arena);
    }
    return refused;
}

static void check_reader(Feed feed, const char *folder) {
    RngKey key = rng_seed_key(9);
    Rng rng = rng_of(&key);
    glob_t seeds;
    assert_int_equal(
        glob(arena_format(test_arena(), "tests/fuzz/seeds/%s/*", folder), 0, NULL, &seeds), 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        Errors errors = {0};
        const char *seed = input_read_text(seeds.gl_pathv[i], NOWHERE, test_arena(), &errors);
        if (!feed((const uint8_t *)seed, strlen(seed)))
            fail_msg("%s is refused", seeds.gl_pathv[i]);
        assert_in_range(count_refused(feed, seed, &rng), 1, MUTANTS_A_SEED - 1);
    }
    globfree(&seeds);
}

static void mutated_experiments(void **state) {
    (void)state;
    check_reader(feed_experiment, "experiment");
}

static void mutated_cases(void **state) {
    (void)state;
    check_reader(feed_case, "case");
}

static void mutated_orders(void **state) {
    (void)state;
    check_reader(feed_order, "order");
}

static void mutated_maps(void **state) {
    (void)state;
    check_reader(feed_map, "map");
}

static void mutated_levels(void **state) {
    (void)state;
    check_reader(feed_level, "level");
    check_reader(feed_level, "tiled");
}

static void mutated_conditions(void **state) {
    (void)state;
    check_reader(feed_where, "where");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mutated_experiments), cmocka_unit_test(mutated_cases),
        cmocka_unit_test(mutated_orders),      cmocka_unit_test(mutated_maps),
        cmocka_unit_test(mutated_levels),      cmocka_unit_test(mutated_conditions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
