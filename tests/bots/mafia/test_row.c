/* The bots' whole-number arithmetic against the C library's. */
#include <math.h>

#include "bots/mafia/row.h"
#include "tests/support/harness.h"

static void assert_close(double found, double wanted, double margin) {
    if (fabs(found - wanted) > margin) fail_msg("%f is not within %f of %f", found, margin, wanted);
}

static void weights_become_chances(void **state) {
    (void)state;
    for (int weight = -HEAVIEST; weight <= HEAVIEST; weight++) {
        double chance = SURE / (1 + exp(-weight / 100.0)), lesser = fmin(chance, SURE - chance);
        assert_close(odds_chance(weight), chance, lesser / 50 + 2);
        assert_close(row_chance(lanes_of(weight))[0], chance, lesser / 25 + 4);
        if (weight > 0) continue;
        double power = SURE * exp(weight / 100.0);
        assert_close(odds_exp(weight), power, power / 50 + 1);
        assert_close(row_exp(lanes_of(weight))[LANES - 1], power, power / 50 + 4);
    }
}

static void chances_become_weights(void **state) {
    (void)state;
    for (int chance = 1; chance < SURE; chance++) {
        assert_close(odds_log(chance), 100 * log((double)chance / SURE), 1.5);
        assert_close(row_log(lanes_of(chance))[0], 100 * log((double)chance / SURE), 2);
    }
    assert_close(odds_ratio(2, 1), 100 * log(2), 1);
}

static void products_are_rounded_to_the_nearest(void **state) {
    (void)state;
    RngKey key = rng_seed_key(1);
    Rng rng = rng_of(&key);
    for (int i = 0; i < 20000; i++) {
        int a = rng_below(&rng, 2 * SURE) - SURE, b = rng_below(&rng, 2 * SURE - 1) - NEARLY_SURE;
        Lanes product = lanes_times(lanes_of(a), lanes_of(b));
        assert_int_equal(product[i % LANES], (int)floor((double)a * b / SURE + 0.5));
        assert_int_equal(lanes_total(product), LANES * product[0]);
    }
}

/* Odds of 1, 2 and 4 in three parts of a full table. */
static void a_row_is_shared_out_among_its_seats(void **state) {
    (void)state;
    Row row = {{[0] = 500, [1] = 9000, [13] = 569, [31] = 639}};
    int total = row_normalise(&row, 1U | 1U << 13 | 1U << 31, MAFIA_SEATS / LANES);
    assert_close(total, 500 + 100 * log(7), 2);
    assert_int_equal(row.at[1] | row.at[2], 0);
    assert_close(row.at[0], SURE / 7.0, 60);
    assert_close(row.at[31], 4 * SURE / 7.0, 120);
}

static void a_sum_times_its_inverse_is_just_under_one(void **state) {
    (void)state;
    for (int sum = SURE - 64; sum < (MAFIA_SEATS + 1) * SURE; sum += 37) {
        double exact = fmin(NEARLY_SURE, (double)SURE * SURE / sum);
        Lanes inverse = row_inverse(lanes_of(sum / 64 - 2), lanes_of(sum % 64 + 128));
        assert_close(inverse[0], exact - 5, 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(weights_become_chances),
        cmocka_unit_test(chances_become_weights),
        cmocka_unit_test(products_are_rounded_to_the_nearest),
        cmocka_unit_test(a_row_is_shared_out_among_its_seats),
        cmocka_unit_test(a_sum_times_its_inverse_is_just_under_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
