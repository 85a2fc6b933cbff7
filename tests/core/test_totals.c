#include "tests/support/harness.h"

#include <stdlib.h>

static const Name sides[] = {{"red"}, {"blue"}}, swapped_sides[] = {{"blue"}, {"red"}};
static const Column columns[] = {{"outcome", TABLE_OF(sides)}, {"length", .min = -1, .max = 99}};
static const Column seat_columns[] = {{"role", TABLE_OF(sides)}, {"won", .max = 1}};
static const Metric metrics[] = {{{"length"}, COLUMN_LENGTH, PER_GAME, .bins = 3, .bin_width = 2}};
static const Rule rules[70];

static const Layout layout = {.outcomes = TABLE_OF(sides),
                              .roles = TABLE_OF(sides),
                              .seat_count = 3,
                              .columns = columns,
                              .column_count = 2,
                              .seat_columns = seat_columns,
                              .seat_column_count = 2,
                              .metrics = metrics,
                              .metric_count = 1,
                              .rules = TABLE_OF(rules)};

/* Cells: outcome, length, three roles, three wins. */
static const Record games[] = {
    {{0, 3, 0, 0, 1, 1, 1, 0}, {{0, 0}}},
    {{1, 50, 0, 1, 1, 0, 1, 0}, {{1, 0x20}}},
    {{0, ABSENT, 0, 0, 0, 1, 1, 1}, {{0, 0x20}}},
};

static void assert_sums(const RatioSums *sums, const int expected[6]) {
    const Int128 actual[] = {sums->games, sums->x, sums->y, sums->xx, sums->xy, sums->yy};
    for (int i = 0; i < 6; i++) assert_int_equal((int64_t)actual[i], expected[i]);
}

static void records_add_up_to_the_worked_sums(void **state) {
    (void)state;
    Totals *totals = totals_new(&layout);
    totals_add_records(totals, 10, games, 3);
    assert_int_equal(totals->outcomes[0], 2);
    assert_sums(&totals->roles[0], (int[]){3, 2 + 0 + 3, 2 + 1 + 3, 4 + 9, 4 + 9, 4 + 1 + 9});
    assert_sums(&totals->roles[1], (int[]){2, 1, 1 + 2, 1, 2, 1 + 4});
    assert_sums(&totals->metrics[0], (int[]){2, 53, 2, 9 + 2500, 53, 2});
    assert_memory_equal(totals_bins(totals, 0), ((uint64_t[]){0, 1, 1}), 3 * sizeof(uint64_t));
    assert_int_equal(totals->fired[69], 2);
    assert_int_equal(totals->first_game[69], 11);
    assert_int_equal(totals->first_game[1], NO_GAME);
    memory_free(totals);
}

static void the_order_of_adding_changes_nothing(void **state) {
    (void)state;
    Totals *forward = totals_new(&layout), *backward = totals_new(&layout);
    Totals *one = totals_new(&layout);
    totals_add_records(forward, 0, games, 3);
    for (int i = 2; i >= 0; i--) {
        totals_clear(one);
        totals_add_record(one, (uint64_t)i, &games[i]);
        totals_add(backward, one);
    }
    assert_totals_equal(forward, backward);
    memory_free(forward);
    memory_free(backward);
    memory_free(one);
}

static void the_digest_covers_the_number_and_every_cell(void **state) {
    (void)state;
    uint64_t digest = record_digest(&layout, 0, games[0].cells);
    assert_int_not_equal(digest, record_digest(&layout, 1, games[0].cells));
    for (int cell = 0; cell < layout_cell_count(&layout); cell++) {
        Record changed = games[0];
        changed.cells[cell] ^= 1;
        assert_int_not_equal(digest, record_digest(&layout, 0, changed.cells));
    }
}

static void a_full_batch_of_full_tables_does_not_overflow(void **state) {
    (void)state;
    Layout wide = layout;
    wide.seat_count = MAX_SEATS;
    Record *records = ARENA_NEW(test_arena(), Record, MOST_RECORDS_AT_ONCE);
    for (int i = 0; i < MOST_RECORDS_AT_ONCE; i++) {
        for (int seat = 0; seat < MAX_SEATS; seat++)
            records[i].cells[layout_seat_cells(&wide, SEAT_WON) + seat] = 1;
        records[i].fired.words[0] = UINT64_MAX;
    }
    Totals *totals = totals_new(&wide);
    totals_add_records(totals, 0, records, MOST_RECORDS_AT_ONCE);
    int seats = 255 * 32, squares = seats * 32;
    assert_sums(&totals->roles[0], (int[]){255, seats, seats, squares, squares, squares});
    for (int rule = 0; rule < 64; rule++) assert_int_equal(totals->fired[rule], 255);
    memory_free(totals);
}

static void pairing_goes_by_id_and_not_by_position(void **state) {
    (void)state;
    Layout base = layout;
    base.outcomes = base.roles = (Names)TABLE_OF(swapped_sides);
    const int32_t base_cells[] = {1, 7, 1, 1, 1, 1, 0, 0}; /* red won; one of three red seats */
    Totals *totals = totals_new(&layout);
    totals_pair_records(totals, games, &base, base_cells, 1);
    assert_int_equal(totals->shared_outcomes[0], 1);
    assert_int_equal((int64_t)totals->role_crosses[0].x_x, 2 * 1);
    assert_int_equal((int64_t)totals->role_crosses[0].x_y, 2 * 3);
    assert_int_equal((int64_t)totals->role_crosses[1].y_y, 0);
    assert_int_equal((int64_t)totals->metric_crosses[0].x_x, 3 * 7);
    memory_free(totals);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(records_add_up_to_the_worked_sums),
        cmocka_unit_test(the_order_of_adding_changes_nothing),
        cmocka_unit_test(the_digest_covers_the_number_and_every_cell),
        cmocka_unit_test(a_full_batch_of_full_tables_does_not_overflow),
        cmocka_unit_test(pairing_goes_by_id_and_not_by_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
