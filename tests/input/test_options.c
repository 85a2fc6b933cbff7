#include "input/bots.h"
#include "input/options.h"
#include "tests/support/harness.h"

typedef struct Values {
    int32_t loud, shots, speed, noise, mood, army, fleet;
    uint64_t moods;
} Values;

static const Name moods[] = {{"calm", "calm", "tranquilo"}, {"angry"}, {"sad"}};

static const Option options[] = {
    {"loud", OPTION_FLAG, offsetof(Values, loud)},
    {"shots", OPTION_WHOLE, offsetof(Values, shots), 3, 0, 9, .word = {"unlimited"},
     .word_value = -1},
    {"speed", OPTION_HUNDREDTHS, offsetof(Values, speed), 850, 0, 2000},
    {"noise", OPTION_PERCENT, offsetof(Values, noise), 1500, 0, 10000},
    {"mood", OPTION_CHOICE, offsetof(Values, mood), .choices = TABLE_OF(moods)},
    {"upkeep.army", OPTION_WHOLE, offsetof(Values, army), 3, 0, 9},
    {"upkeep.fleet", OPTION_WHOLE, offsetof(Values, fleet), 3, 0, 9},
    {"moods", OPTION_SET, offsetof(Values, moods), 3, .choices = TABLE_OF(moods)},
};

static const Preset presets[] = {{{"plain"}, "{}"},
                                 {{"wild"}, "{loud: yes, shots: 5, noise: 50%}"}};
static const BotKit kit = {{options, COUNT_OF(options), sizeof(Values), TABLE_OF(presets)}};
static const OptionTable *const table = &kit.parameters;

static const Values *read_tree(const Tree *tree) {
    Errors errors = {0};
    const Values *values = options_read(table, tree, "rules", test_arena(), &errors);
    assert_string_equal(text_string(&errors.messages), "");
    return values;
}

static void keys_go_over_the_preset_wherever_it_stands(void **state) {
    (void)state;
    const Values *values = read_tree(test_tree("{Shots: Unlimited, PRESET: wild, upkeep: {Army: "
                                               "1}, Upkeep.Fleet: 2, moods: [sad, tranquilo]}"));
    const Values expected = {1, -1, 850, 5000, 0, 1, 2, 5};
    for (int i = 0; i < table->count; i++)
        assert_int_equal(option_load(&options[i], values), option_load(&options[i], &expected));
    assert_memory_equal(read_tree(options_write(table, values, test_arena())), values,
                        sizeof *values);
    assert_true(tree_equal(
        options_write_changes(table, values, test_arena()),
        test_tree("{loud: true, shots: unlimited, noise: 50%%, upkeep: {army: 1, fleet: 2},"
                  " moods: [calm, sad]}")));
    assert_int_equal(read_tree(test_tree("moods: none"))->moods, 0);
}

static void every_mistake_is_reported_and_keeps_its_default(void **state) {
    (void)state;
    Errors errors = {0};
    const Tree *tree = test_tree(
        "shots: 10\nsped: 1\nmood: angyr\nupkeep: {army: 1, flet: 2}\nupkeep.army: 2\nnoise: 4");
    const Values *values = options_read(table, tree, "rules", test_arena(), &errors);
    static const char *const causes[] = {
        "from 0 to 9",    "did you mean 'speed'",        "did you mean 'angry'",
        "'upkeep.fleet'", "duplicate key 'upkeep.army'", "needs its %"};
    for (int i = 0; i < COUNT_OF(causes); i++)
        assert_contains(text_string(&errors.messages), causes[i]);
    assert_int_equal(errors.count, COUNT_OF(causes));
    assert_int_equal(values->shots, 3);
    errors_free(&errors);
}

static void the_most_specific_bot_wins_key_by_key(void **state) {
    (void)state;
    static const BotGroup groups[] = {{{"town"}, NO_GROUP}, {{"doctor"}, 0}, {{"mafia"}, NO_GROUP}};
    const Plan plan = {.groups = groups, .group_count = COUNT_OF(groups)};
    Errors errors = {0};
    const Tree *tree = test_tree("{default: {shots: 1}, town: wild, doctor: {noise: 2%%}}");
    for (int pass = 0; pass < 2; pass++) {
        Bots bots = bots_read(&kit, &plan, tree, test_arena(), &errors);
        const Values *town = bots.choices[0].parameters, *doctor = bots.choices[1].parameters,
                     *mafia = bots.choices[2].parameters;
        assert_int_equal(errors.count, 0);
        assert_true(bots.choices[0].level == 1 && town->shots == 1 && town->noise == 5000);
        assert_true(bots.choices[1].level == 1 && doctor->loud && doctor->noise == 200);
        assert_true(bots.choices[2].level == 0 && mafia->shots == 1 && mafia->noise == 1500);
        tree = bots_write(&kit, &plan, &bots, test_arena());
    }
}

static void fitted_defaults_lie_under_the_presets(void **state) {
    (void)state;
    OptionTable fitted = *table;
    fitted.defaults = "# fitted\nshots: 7\nupkeep.army: 4\n";
    Errors errors = {0};
    const Values *plain = options_preset(&fitted, 0, test_arena(), &errors);
    const Values *wild = options_preset(&fitted, 1, test_arena(), &errors);
    assert_int_equal(errors.count, 0);
    assert_true(plain->shots == 7 && plain->army == 4 && plain->fleet == 3);
    assert_true(wild->shots == 5 && wild->army == 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_go_over_the_preset_wherever_it_stands),
        cmocka_unit_test(every_mistake_is_reported_and_keeps_its_default),
        cmocka_unit_test(the_most_specific_bot_wins_key_by_key),
        cmocka_unit_test(fitted_defaults_lie_under_the_presets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
