/* A game's records keep to its layout, and depend on the seed and the game number alone. */
#include <stdlib.h>
#include <string.h>

#include "analysis/replay/story.h"
#include "input/write.h"
#include "tests/conformance/conformance.h"

enum { SETUPS = 24, GAMES = 4 };

typedef struct Played {
    Record record;
    uint64_t *tallies;
    size_t tally_bytes;
} Played;

/* The record starts as `filler`, so that a cell that the game forgets to set shows. */
static Played play(const Game *game, const Variant *variant, uint64_t number, int filler,
                   Sink *sink) {
    const Layout *layout = &variant->plan.layout;
    Played played = {.tally_bytes =
                         layout_tally_start(layout, layout->tally_count) * sizeof(uint64_t)};
    played.tallies = memory_zeroed(played.tally_bytes, 1);
    memset(&played.record, filler, sizeof played.record);
    RngKey seed = rng_seed_key(1), key = rng_fold(&seed, number);
    game->play->play(&variant->plan, &key, &played.record, played.tallies, sink);
    return played;
}

static void require_same(const Layout *layout, const Played *a, const Played *b) {
    assert_memory_equal(a->record.cells, b->record.cells,
                        layout_cell_count(layout) * sizeof(int32_t));
    assert_memory_equal(&a->record.fired, &b->record.fired, sizeof(RuleBits));
    assert_memory_equal(a->tallies, b->tallies, a->tally_bytes);
}

static void require_cell(const Column *column, int32_t cell) {
    int32_t min = column->min;
    int32_t max = column->values.count ? column->values.count - 1 : column->max;
    require((cell >= min && cell <= max) || cell == ABSENT, "%s is %d, outside %d to %d",
            column->name, cell, min, max);
}

static void require_record(const Layout *layout, const Record *record) {
    for (int i = 0; i < layout->column_count; i++)
        require_cell(&layout->columns[i], record->cells[i]);
    for (int i = 0; i < layout->seat_column_count; i++)
        for (int seat = 0; seat < layout->seat_count; seat++)
            require_cell(&layout->seat_columns[i],
                         record->cells[layout_seat_cells(layout, i) + seat]);
    int outcome = record->cells[COLUMN_OUTCOME];
    assert_true(outcome >= 0 && record->cells[COLUMN_LENGTH] >= 0);
    require(bits_has(layout->possible_outcomes, outcome), "%s was said to be impossible",
            layout->outcomes.items[outcome].id);
    for (int seat = 0; seat < layout->seat_count; seat++) {
        int role = record->cells[layout_seat_cells(layout, SEAT_ROLE) + seat];
        require(role >= 0 && bits_has(layout->possible_roles, role), "role %d cannot be dealt",
                role);
        assert_in_range(record->cells[layout_seat_cells(layout, SEAT_WON) + seat], 0, 1);
    }
    for (int rule = layout->rules.count; rule < MAX_RULES; rule++)
        assert_false(rule_has_fired(&record->fired, rule));
}

/* The intervals in a report rest on these limits. */
static bool row_keeps_limits(const Tally *tally, const uint64_t *row) {
    uint64_t sum = 0;
    for (int column = 0; column < tally->columns.count; column++) {
        const uint64_t *cell = row + column * tally_words_per_cell(tally->value);
        if (tally->value == TALLY_RATE && (cell[1] > 1 || cell[0] > cell[1])) return false;
        if (tally->value == TALLY_MEAN && (cell[2] > 1 || cell[1] != cell[0] * cell[0]))
            return false;
        sum += cell[0];
    }
    return sum <= 1 || (tally->value != TALLY_SHARE && tally->value != TALLY_REMAINING);
}

static void require_tallies(const Layout *layout, const uint64_t *words) {
    for (const Tally *t = layout->tallies; t < layout->tallies + layout->tally_count; t++) {
        for (int row = 0; row < t->rows.count; row++) {
            require(row_keeps_limits(t, words), "one game overfills row %d of tally %s", row,
                    t->name.id);
            words += t->columns.count * tally_words_per_cell(t->value);
        }
    }
}

static void require_game(const Game *game, const Variant *variant, uint64_t number) {
    const Layout *layout = &variant->plan.layout;
    Story story = story_start(game);
    Played first = play(game, variant, number, 0x55, NULL);
    Played again = play(game, variant, number, 0, NULL);
    Played watched = play(game, variant, number, 0xff, &story.sink);
    require_record(layout, &first.record);
    require_tallies(layout, first.tallies);
    require_same(layout, &first, &again);
    require_same(layout, &first, &watched);
    assert_true(story.count > 0 && story.steps > 0);
    story_free(&story);
    memory_free(first.tallies);
    memory_free(again.tallies);
    memory_free(watched.tallies);
}

static void games_keep_their_layout_watched_or_not(void **state) {
    for (int setup = 0; setup < SETUPS; setup++) {
        const Variant *variant = conformance_setup(*state, setup);
        for (int number = 0; number < GAMES; number++)
            require_game(*state, variant, (uint64_t)setup * GAMES + number);
    }
}

static void every_bot_level_plays(void **state) {
    const Game *game = *state;
    Presets levels = game->bots->parameters.presets;
    for (int level = 0; level < levels.count; level++) {
        const Experiment *experiment = conformance_experiment(
            game, arena_format(test_arena(), "bots: %s", levels.items[level].name.id));
        for (uint64_t number = 0; number < 2; number++)
            require_game(game, experiment->variants, number);
    }
}

static void canonical_setups_give_the_same_games(void **state) {
    const Game *game = *state;
    Arena *arena = test_arena();
    for (int setup = 0; setup < SETUPS; setup++) {
        const Variant *variant = conformance_setup(game, setup);
        Tree *written = test_tree("game: %s", game->schema->name.id);
        tree_put(arena, written, "setup", variant->setup);
        tree_put(arena, written, "rules", variant->rules);
        tree_put(arena, written, "bots", variant->bots);
        Text json = {0};
        tree_write_json(&json, written);
        const Variant *twin = test_experiment("%s", text_string(&json))->variants;
        text_free(&json);
        assert_true(tree_equal(twin->setup, variant->setup));
        Played first = play(game, variant, 0, 0, NULL), second = play(game, twin, 0, 0, NULL);
        require_same(&variant->plan.layout, &first, &second);
        memory_free(first.tallies);
        memory_free(second.tallies);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_keep_their_layout_watched_or_not),
        cmocka_unit_test(every_bot_level_plays),
        cmocka_unit_test(canonical_setups_give_the_same_games),
    };
    return conformance_run(tests, COUNT_OF(tests));
}
