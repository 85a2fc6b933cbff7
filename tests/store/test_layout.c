#include "tests/support/harness.h"

#include <stdlib.h>

#include "store/shape.h"
#include "store/soundness.h"

static Layout layout_of(const char *game) {
    return test_experiment("game: %s", game)->variants[0].plan.layout;
}

static void *through_json(const Shape *shape, const void *value) {
    char *json = shape_write(shape, value);
    void *read = shape_read(shape, json, test_arena());
    free(json);
    assert_non_null(read);
    assert_int_equal(shape_hash(shape, read), shape_hash(shape, value));
    return read;
}

static void every_games_layout_is_sound_and_reads_back(void **state) {
    (void)state;
    Games games = games_registered();
    for (int i = 0; i < games.count; i++) {
        Layout layout = layout_of(games.items[i].schema->name.id);
        Layout *read = through_json(&layout_shape, &layout);
        read->rules = *(Rules *)through_json(&rules_shape, &layout.rules);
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
    assert_non_null(shape_read(&rules_shape, "{\"added_later\": 1}", test_arena()));
    assert_null(shape_read(&rules_shape, "{\"items\": [{\"id\": 3}]}", test_arena()));
    assert_null(shape_read(&rules_shape, "{\"items\": 3}", test_arena()));
    assert_null(shape_read(&rules_shape, "[", test_arena()));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_games_layout_is_sound_and_reads_back),
        cmocka_unit_test(indexes_out_of_range_are_unsound),
        cmocka_unit_test(json_of_another_shape_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
