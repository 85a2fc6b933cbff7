#include "tests/support/harness.h"

#include "run/floor.h"

static Rng game_stream(uint64_t seed, uint64_t game) {
    RngKey seed_key = rng_seed_key(seed), key = rng_fold(&seed_key, game);
    return rng_of(&key);
}

/* The expected words in these two come from numpy's PCG64DXSM. */
static void raw_state_gives_the_reference_words(void **state) {
    (void)state;
    Rng rng = {42, 109};
    assert_int_equal(rng_next(&rng), 0);
    assert_int_equal(rng_next(&rng), 0xfd5d0e8cf80e0ee1);
    assert_int_equal(rng_next(&rng), 0x7980b9acbef9ce4a);
    assert_int_equal(rng_next(&rng), 0x7eff19acc801c477);
}

static void seeding_gives_the_reference_words(void **state) {
    (void)state;
    Rng first = game_stream(42, 0), second = game_stream(42, 1);
    assert_int_equal(rng_next(&first), 0x9346e2832051a4c5);
    assert_int_equal(rng_next(&first), 0x1707154be56c4377);
    assert_int_equal(rng_next(&second), 0xfea087cf0bc8ba82);
    assert_int_equal(rng_next(&second), 0xaaea9015d7613e50);
}

enum { SIDE = 16, SAMPLES = 200000 };

/* Holds the first draws of two streams to a uniform 16 by 16 table. With 255 degrees of freedom,
 * chi-square is 255 give or take 22.6; the bounds are four of those away. */
static void assert_independent(int game_step, int purpose, int turn, int seat) {
    int counts[SIDE * SIDE] = {0};
    RngKey seed = rng_seed_key(7);
    for (uint64_t game = 0; game < SAMPLES; game++) {
        RngKey key = rng_fold(&seed, game), other = rng_fold(&seed, game + (uint64_t)game_step);
        Rng a = rng_for(&key, 0, 0, 0), b = rng_for(&other, purpose, turn, seat);
        counts[rng_below(&a, SIDE) * SIDE + rng_below(&b, SIDE)]++;
    }
    double expected = (double)SAMPLES / (SIDE * SIDE), chi_square = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        chi_square += (counts[i] - expected) * (counts[i] - expected) / expected;
    assert_in_range((int)chi_square, 165, 345);
}

static void neighbouring_streams_are_independent(void **state) {
    (void)state;
    assert_independent(1, 0, 0, 0);
    assert_independent(0, 1, 0, 0);
    assert_independent(0, 0, 1, 0);
    assert_independent(0, 0, 0, 1);
}

static void select_counts_members_from_the_lowest(void **state) {
    (void)state;
    uint64_t set = bit(0) | bit(9) | bit(40) | bit(63);
    const int members[] = {0, 9, 40, 63};
    int rank = 0;
    FOR_EACH_BIT (member, set) {
        assert_int_equal(member, members[rank]);
        assert_int_equal(bits_select(set, rank++), member);
    }
    assert_int_equal(rank, 4);
}

/* By the recurrence for 12 against 3, Town wins 526 in 2145. The bounds are four errors wide. */
static void the_floor_plays_the_lottery_that_it_claims_to(void **state) {
    (void)state;
    assert_in_range(floor_play(214500), 52600 - 800, 52600 + 800);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(raw_state_gives_the_reference_words),
        cmocka_unit_test(seeding_gives_the_reference_words),
        cmocka_unit_test(neighbouring_streams_are_independent),
        cmocka_unit_test(select_counts_members_from_the_lowest),
        cmocka_unit_test(the_floor_plays_the_lottery_that_it_claims_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
