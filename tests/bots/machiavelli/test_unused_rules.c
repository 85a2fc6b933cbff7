/* A bot's habit must not pass for a rule's effect: where a rule is never used, changing it must
 * leave every game as it was. Each option is tried here in a setting that never uses it. */
#include <string.h>

#include "tests/bots/machiavelli/bot_games.h"

/* Three cities in a ring with no sea, so that there are no fleets, convoys or ports. */
#define INLAND                                                                                     \
    "{map: {powers: {a: {}, b: {}}, provinces: {"                                                  \
    "X: {kind: land, city: X, income: 5, borders: [Y, Z]}, "                                       \
    "Y: {kind: land, city: Y, income: 5, borders: [X, Z]}, "                                       \
    "Z: {kind: land, city: Z, income: 5, borders: [X, Y]}}, scenarios: {only: {victory_cities: "   \
    "3, "                                                                                          \
    "turn_limit: 9, ducats: {a: 20, b: 20}, homes: {a: [X], b: [Y]}, units: {a: [A X]}}}}}"

/* The same with one power, so that there are no battles either. */
#define ALONE                                                                                      \
    "{map: {powers: {a: {}}, provinces: {"                                                         \
    "X: {kind: land, city: X, income: 5, borders: [Y]}, "                                          \
    "Y: {kind: land, city: Y, income: 5, borders: [X]}}, scenarios: {only: {victory_cities: 3, "   \
    "turn_limit: 9, homes: {a: [X]}, units: {a: [A X]}}}}}"

#define DIPLOMACY "{map: standard}", "preset: full_diplomacy, turn_limit: 10"

typedef struct Trial {
    const char *option, *value;
    const char *setup, *rules; /* under which it is never used */
    bool planners_only;        /* `random` would use it */
} Trial;

static const Trial trials[] = {
    {"bribes", "false", "{}", "price: {bribe: 10000}"},
    {"assassination", "false", "{}", "price: {assassination: 10000}"},
    {"conversions", "false", INLAND, "price: {conversion: 10000}"},
    {"convoys", "false", INLAND, ""},
    {"price.bribe", "1", "{}", "bribes: false"},
    {"price.assassination", "1", "{}", "assassination: false"},
    {"price.conversion", "1", "{}", "conversions: false"},
    {"price.relief", "0", "{}", "famine_dice: 0", true},
    {"price.fleet", "0", INLAND, "", true},
    {"upkeep.fleet", "0", INLAND, ""},
    {"convoy_break", "dislodge", "{}", "convoys: false"},
    {"inactive", "eliminate", "{}", ""},
    {"plague", "true", "{}", "seasons: 2"},
    {"victory_cities", "9000", "{}", "victory_cities: 10000"},
    {"turn_limit", "12", "{}", ""},
    {"at_turn_limit", "survivors", ALONE, ""},
    {"own_attack_cuts", "false", ALONE, "price: {army: 10000, garrison: 10000}"},
    {"dislodge_cuts", "true", ALONE, ""},
    {"retreat_bans", "true", ALONE, ""},
    {"retreat_clash", "disband", ALONE, ""},
    {"defence", "always", ALONE, "price: {army: 10000, garrison: 10000}"},
    {"city_income", "5", INLAND, ""},
    {"garrisons_per_upkeep", "2", "{}", "upkeep: {garrison: 0}"},
    {"funds_check", "each", DIPLOMACY},
    {"income_needs_garrison", "true", DIPLOMACY},
    {"capture_garrison", "true", DIPLOMACY},
    {"city_needs_garrison", "true", DIPLOMACY},
    {"siege_turns", "9", DIPLOMACY},
    {"famine_dice", "20", DIPLOMACY},
    {"upkeep.army", "9", DIPLOMACY},
    {"upkeep.garrison", "9", DIPLOMACY},
    {"price.bribe", "0", DIPLOMACY},
    {"price.army", "1", DIPLOMACY},
    {"price.garrison", "1", DIPLOMACY},
};

/* These are used in every turn of every game. */
static const char *const always_used[] = {"seasons", "economy", "control"};

static void try_with(const Trial *trial, const char *bots, int games) {
    Totals **totals = test_play(
        test_experiment("{game: machiavelli, games: %d, bots: %s, setup: %s, rules: {%s}, "
                        "variants: {changed: {rules.%s: %s}}}",
                        games, bots, trial->setup, trial->rules, trial->option, trial->value));
    if (totals[0]->digest != totals[1]->digest)
        fail_msg("%s: %s changes %s games", trial->option, trial->value, bots);
}

static void an_unused_rule_changes_no_game(void **state) {
    (void)state;
    for (const Trial *trial = trials; trial < trials + COUNT_OF(trials); trial++) {
        if (!trial->planners_only) try_with(trial, "random", 30);
        try_with(trial, "novice", 30);
        try_with(trial, "standard", 60);
        try_with(trial, "expert", 5);
    }
}

static void every_option_is_tried(void **state) {
    (void)state;
    const OptionTable *options = &bot_experiment(1, "rules: {}")->game->schema->options;
    for (int i = 0; i < options->count; i++) {
        bool is_covered = false;
        for (int k = 0; k < COUNT_OF(trials); k++)
            is_covered |= strcmp(trials[k].option, options->items[i].name) == 0;
        for (int k = 0; k < COUNT_OF(always_used); k++)
            is_covered |= strcmp(always_used[k], options->items[i].name) == 0;
        if (!is_covered) fail_msg("%s", options->items[i].name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unused_rule_changes_no_game),
        cmocka_unit_test(every_option_is_tried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
