/* The fuzzers' checks on seeded mutations of their seeds. */
#include <glob.h>
#include <string.h>

#include "store/files.h"
#include "tests/support/harness.h"
#include "tests/support/readers.h"

enum { MUTANTS_A_SEED = 150, LONGEST_CUT = 12 };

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

static bool feed_mutant(const Reader *reader, const Text *seed, bool twice, Rng *rng) {
    Arena arena = {0};
    const char *text = reader->is_binary ? NULL : mutate(seed->bytes, rng, &arena);
    if (text && twice) text = mutate(text, rng, &arena);
    uint8_t *bytes = memcpy(ARENA_NEW(&arena, uint8_t, seed->length), seed->bytes, seed->length);
    if (!text) bytes[rng_below(rng, (int)seed->length)] ^= 0xff;
    bool accepted = text ? reader->feed((const uint8_t *)text, strlen(text))
                         : reader->feed(bytes, seed->length);
    arena_free(&arena);
    return accepted;
}

static void seeds_are_read_and_some_mutants_refused(void **state) {
    const Reader *reader = *state;
    RngKey key = rng_seed_key(9);
    Rng rng = rng_of(&key);
    glob_t seeds;
    const char *pattern = arena_format(test_arena(), "tests/fuzz/seeds/%s/*", reader->name);
    assert_int_equal(glob(pattern, 0, NULL, &seeds), 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        Text seed = {0};
        assert_true(files_read(seeds.gl_pathv[i], &seed));
        if (!reader->feed((const uint8_t *)seed.bytes, seed.length))
            fail_msg("%s is refused", seeds.gl_pathv[i]);
        int accepted = 0, mutants = MUTANTS_A_SEED / (reader->is_binary ? 5 : 1);
        for (int j = 0; j < mutants; j++) accepted += feed_mutant(reader, &seed, j % 2, &rng);
        assert_in_range(accepted, 1, mutants - 1);
        text_free(&seed);
    }
    globfree(&seeds);
}

int main(void) {
    int failed = 0;
    for (const Reader *reader = readers; reader->name; reader++) {
        const struct CMUnitTest tests[] = {{reader->name, seeds_are_read_and_some_mutants_refused,
                                            .initial_state = (void *)reader}};
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failed;
}
