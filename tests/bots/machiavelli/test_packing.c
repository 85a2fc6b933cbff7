/* The packed arithmetic that the bots rest on, against the plain kind. */
#include <stdlib.h>

#include "bots/machiavelli/replies.h"
#include "core/rng.h"
#include "tests/support/harness.h"

static Strength strength_in(int sample, int value) {
    Strength strength = 0;
    while (value--) strength = strength_plus_one(strength, (Samples)bit(sample));
    return strength;
}

static void packed_strengths_compare_as_numbers_do(void **state) {
    (void)state;
    for (int sample = 0; sample < SAMPLES; sample++)
        for (int a = 0; a <= STRONGEST; a++)
            for (int b = 0; b <= STRONGEST; b++)
                assert_int_equal(strength_beats(strength_in(sample, a), strength_in(sample, b)),
                                 a > b ? bit(sample) : 0);
}

static void draw_lots(Row *lots, Rng *rng) {
    uint64_t draw = rng_next(rng);
    for (int chunk = 0; chunk < MAX_CHUNKS; chunk++)
        lots->chunks[chunk] = (Lanes)lanes_lots(draw, chunk);
}

static void no_two_provinces_draw_the_same_lot(void **state) {
    (void)state;
    Rng rng = {1, RNG_GOLDEN};
    for (int round = 0; round < 50; round++) {
        Row lots;
        draw_lots(&lots, &rng);
        for (int a = 0; a < MAX_PROVINCES; a++)
            for (int b = 0; b < a; b++) assert_int_not_equal(lots.at[a], lots.at[b]);
    }
}

/* Each of four neighbours in the numbering wins 5,000 of 20,000 ties, with an error of 61. */
static void a_tie_favours_no_province(void **state) {
    (void)state;
    Rng rng = {2, RNG_GOLDEN};
    int wins[MAX_PROVINCES] = {0};
    for (int round = 0; round < 20000; round++) {
        Row lots;
        draw_lots(&lots, &rng);
        for (int first = 1; first + 4 <= MAX_PROVINCES; first += 4) {
            int best = first;
            for (int place = first; place < first + 4; place++)
                if (lots.at[place] > lots.at[best]) best = place;
            wins[best]++;
        }
    }
    for (int place = 1; place < MAX_PROVINCES - 3; place++)
        assert_true(abs(wins[place] - 5000) < 4 * 61);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packed_strengths_compare_as_numbers_do),
        cmocka_unit_test(no_two_provinces_draw_the_same_lot),
        cmocka_unit_test(a_tie_favours_no_province),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
