#include "tests/support/harness.h"

#include <stdlib.h>

#include "store/stored_layout.h"

static Layout layout_of(const char *game) {
    return test_experiment("game: %s", game)->variants[0].plan.layout;
}

static void copy_through_json(Layout *into, const Layout *layout, LayoutPart part) {
    const char *json = layout_write(layout, part, test_arena());
    assert_true(layout_read(into, part, json, test_arena()));
    Totals *both[] = {&(Totals){layout}, &(Totals){into}};
    assert_int_equal(layouts_first_alike(both, 2, part, test_arena())[1], 0);
}

static void every_games_layout_is_sound_and_reads_back(void **state) {
    (void)state;
    Games games = games_registered();
    for (int i = 0; i < games.count; i++) {
        Layout layout = layout_of(games.items[i].schema->name.id);
        Layout *read = &(Layout){0};
        copy_through_json(read, &layout, PART_LAYOUT);
        copy_through_json(read, &layout, PART_RULES);
        assert_true(layout_is_sound(read));
        assert_string_equal(read->metrics[0].name.id, "length");
    }
}

static void indexes_out_of_range_are_unsound(void **state) {
    (void)state;
    Layout sound = layout_of("mafia"), layout = sound;
    Metric metric = sound.metrics[0];
    metric.column = sound.column_count;
    layout.metrics = &metric;
    layout.metric_count = 1;
    assert_false(layout_is_sound(&layout));
    layout = sound;
    layout.possible_outcomes = bit(sound.outcomes.count);
    assert_false(layout_is_sound(&layout));
    layout = sound;
    layout.seat_count = MAX_SEATS + 1;
    assert_false(layout_is_sound(&layout));
    Tally huge = {.rows.count = 1 << 20, .columns.count = 1 << 20};
    layout = sound;
    layout.tallies = &huge;
    layout.tally_count = 1;
    assert_false(layout_is_sound(&layout));
}

static void json_of_another_shape_is_refused(void **state) {
    (void)state;
    assert_true(layout_read(&(Layout){0}, PART_RULES, "{\"added_later\": 1}", test_arena()));
    assert_false(layout_read(&(Layout){0}, PART_RULES, "{\"items\": [{\"id\": 3}]}", test_arena()));
    assert_false(layout_read(&(Layout){0}, PART_RULES, "{\"items\": 3}", test_arena()));
    assert_false(layout_read(&(Layout){0}, PART_RULES, "[", test_arena()));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_games_layout_is_sound_and_reads_back),
        cmocka_unit_test(indexes_out_of_range_are_unsound),
        cmocka_unit_test(json_of_another_shape_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
