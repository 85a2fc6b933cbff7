/* A game's tables are whole, within their limits and in both languages. */
#include <string.h>

#include "analysis/replay/rule_ids.h"
#include "input/options.h"
#include "run/conditions.h"
#include "tests/conformance/conformance.h"

enum { SETUPS = 12 };

static void every_table_is_there(void **state) {
    const Game *game = *state;
    require(game->schema && game->play && game->bots, "it cannot be played");
    require(game->cases && game->audit && game->search && game->view, "a table is missing");
    assert_true(game->schema->starter_setup && game->schema->entries);
    assert_true(game->schema->benchmark_count > 0);
    assert_true(game->play->prepare && game->play->seat_bots && game->play->play);
    assert_true(game->cases->open && game->cases->step && game->cases->state);
    assert_non_null(game->cases->canonical);
    assert_true(game->audit->check && game->audit->chaos);
    assert_true(game->audit->capture);
    assert_true(game->view->spell && game->view->draw);
    require_phrase(game->schema->summary, "the summary");
    require_names(game->cases->keys, "case keys");
    for (int i = 0; i < game->view->table_column_count; i++)
        require_phrase(game->view->table_headings[i], "a table heading");
}

static void require_rules(Rules rules) {
    static const char safe[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.";
    for (int i = 0; i < rules.count; i++) {
        const char *id = rules.items[i].id;
        require(id && *id, "rule %d has no id", i);
        require(!id[strspn(id, safe)], "%s cannot name an exported file", id);
        require(rule_ids_index(rules, id) == i, "%s is there twice", id);
        require_phrase(rules.items[i].text, id);
    }
}

static void rules_have_ids_and_texts(void **state) {
    const Game *game = *state;
    Rules rules = game->schema->rules, unreachable = game->audit->unreachable;
    assert_in_range(rules.count, 1, MAX_RULES);
    assert_true(game->audit->invariants.count > 0);
    require_rules(rules);
    require_rules(game->audit->invariants);
    require_rules(unreachable);
    for (int i = 0; i < unreachable.count; i++)
        require(rule_ids_index(rules, unreachable.items[i].id) >= 0, "%s is no rule",
                unreachable.items[i].id);
}

static void require_options(const OptionTable *table) {
    Arena *arena = test_arena();
    Errors errors = {0};
    for (const Option *option = table->items; option < table->items + table->count; option++) {
        size_t size = option->type == OPTION_SET ? sizeof(uint64_t) : sizeof(int32_t);
        require(option->offset + size <= table->size, "%s lies outside its struct", option->name);
        require_phrase(option->help, option->name);
        require_names(option->choices, option->name);
        for (const Option *other = table->items; other < option; other++)
            require(other->offset != option->offset && strcmp(other->name, option->name) != 0,
                    "%s and %s are one option", other->name, option->name);
    }
    const void *values = options_read(table, NULL, "options", arena, &errors);
    const void *again =
        options_read(table, options_write(table, values, arena), "options", arena, &errors);
    require(!errors.count, "%s", text_string(&errors.messages));
    assert_memory_equal(values, again, table->size);
    for (int i = 0; i < table->presets.count; i++)
        require_phrase(table->presets.items[i].help, table->presets.items[i].name.id);
}

static void options_read_back(void **state) {
    const Game *game = *state;
    require_options(&game->schema->options);
    require_options(&game->bots->parameters);
    assert_in_range(game->bots->default_level, 0, game->bots->parameters.presets.count - 1);
}

static void require_blanks_are_fields(const EventKind *kind) {
    for (const char *at = strchr(kind->sentence.en, '{'); at; at = strchr(at + 1, '{')) {
        const char *blank = arena_copy_text(test_arena(), at + 1, strcspn(at + 1, "}"));
        bool is_field = false;
        for (int i = 0; i < MAX_EVENT_FIELDS && kind->fields[i].name; i++)
            is_field |= strcmp(kind->fields[i].name, blank) == 0;
        require(is_field, "event %s has no field %s", kind->name, blank);
    }
}

static void events_have_sentences(void **state) {
    const GameView *view = ((const Game *)*state)->view;
    for (int i = 0; i < view->event_count; i++) {
        const EventKind *kind = &view->events[i];
        require(kind->name, "event %d has no name", i);
        require_phrase(kind->sentence, kind->name);
        require_blanks_are_fields(kind);
        for (int other = 0; other < i; other++)
            require(strcmp(view->events[other].name, kind->name) != 0, "event %s is there twice",
                    kind->name);
    }
}

static void require_columns(const Layout *layout, bool of_seats) {
    for (int i = 0; i < (of_seats ? layout->seat_column_count : layout->column_count); i++) {
        const Column *column = cells_column(layout, i, of_seats);
        require(cells_column_index(layout, column->name, of_seats) == i, "column %s is there twice",
                column->name);
        require(column->values.count || column->min <= column->max, "%s has no bounds",
                column->name);
        require_names(column->values, column->name);
        require_phrase(column->help, column->name);
    }
}

static void require_measures(const Layout *layout) {
    assert_string_equal(layout->metrics[0].name.id, "length");
    require_phrase(layout->metrics[0].unit, "the unit of length");
    for (const Metric *m = layout->metrics; m < layout->metrics + layout->metric_count; m++) {
        assert_in_range(m->column, 0, layout->column_count - 1);
        assert_true(m->over >= PER_GAME && m->over < layout->column_count);
        assert_in_range(m->bins, 0, MAX_METRIC_BINS);
        require_phrase(m->help, m->name.id);
    }
    for (const Tally *t = layout->tallies; t < layout->tallies + layout->tally_count; t++) {
        require(t->rows.count > 0 && t->columns.count > 0, "tally %s is empty", t->name.id);
        require(t->kind != TALLY_MAP || t->rows.count == layout->picture.spot_count,
                "tally %s needs a row for each spot", t->name.id);
        require_phrase(t->help, t->name.id);
    }
}

static void layouts_keep_their_limits(void **state) {
    const Game *game = *state;
    for (int i = 0; i < SETUPS; i++) {
        const Layout *layout = &conformance_setup(game, i)->plan.layout;
        assert_in_range(layout->outcomes.count, 1, MAX_OUTCOMES);
        assert_in_range(layout->roles.count, 0, MAX_ROLES);
        assert_in_range(layout->seat_count, 0, MAX_SEATS);
        assert_in_range(layout->column_count, COLUMN_FIRST_OWN, MAX_GAME_COLUMNS);
        assert_in_range(layout->seat_column_count, 0, MAX_SEAT_COLUMNS);
        assert_in_range(layout->metric_count, 1, MAX_METRICS);
        assert_in_range(layout->tally_count, 0, MAX_TALLIES);
        assert_in_range(layout->rules.count, game->schema->rules.count, MAX_RULES);
        assert_string_equal(layout->columns[COLUMN_OUTCOME].name, "outcome");
        assert_string_equal(layout->columns[COLUMN_LENGTH].name, "length");
        require_names(layout->outcomes, "outcomes");
        require_names(layout->roles, "roles");
        require_names(layout->teams, "teams");
        require_columns(layout, false);
        require_columns(layout, true);
        require_measures(layout);
    }
}

static void written_experiments_are_valid(void **state) {
    const Game *game = *state;
    const GameSchema *schema = game->schema;
    assert_non_null(conformance_experiment(game, schema->starter_setup));
    for (int i = 0; i < schema->benchmark_count; i++)
        assert_ptr_equal(test_experiment("%s", schema->benchmarks[i].experiment)->game, game);
    for (int i = 0; i < schema->options.presets.count; i++)
        assert_non_null(test_experiment("{game: %s, rules: {preset: %s}}", schema->name.id,
                                        schema->options.presets.items[i].name.id));
    assert_true(conformance_experiment(game, "study: rulings")->variant_count > 1);
    assert_true(conformance_experiment(game, "study: skill")->variant_count > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_table_is_there),
        cmocka_unit_test(rules_have_ids_and_texts),
        cmocka_unit_test(options_read_back),
        cmocka_unit_test(events_have_sentences),
        cmocka_unit_test(layouts_keep_their_limits),
        cmocka_unit_test(written_experiments_are_valid),
    };
    return conformance_run(tests, COUNT_OF(tests));
}
