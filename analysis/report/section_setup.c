/* What was played, in words: the base's set-up, and what each variant changes in it. */
#include "analysis/report/section.h"

#include <string.h>

#include "experiment/changes.h"
#include "input/names.h"
#include "run/comparison.h"

enum {
    LONGEST_GLANCE = 200,
    LONGEST_UNFOLDED = 300,
    LONGEST_FORMER = 60,
    MOST_CHANGES = 12,
    MOST_MEANINGS = 6,
    MOST_UNFOLDED = 8,
    MOST_LISTED = 256,
};

static const char *change_words(const Report *report, const Change *change, bool with_former) {
    const char *name = setup_keys_words(report, change->keys, change->depth);
    const char *to = setup_setting_words(report, change->keys, change->depth, change->to);
    const char *from = setup_setting_words(report, change->keys, change->depth, change->from);
    if (strcmp(from, to) == 0) return SAY(report->words, SAY_CHANGED, {"name", name});
    with_former &= strlen(from) <= LONGEST_FORMER && (change->from || !change->to->count);
    return SAY(report->words, with_former ? SAY_CHANGED_FROM : SAY_CHANGED_TO, {"name", name},
               {"from", from}, {"to", to});
}

static const char *changes_words(const Report *report, Changes changes, bool with_former) {
    Text text = {0};
    for (int i = 0; i < changes.count && i < MOST_CHANGES; i++)
        text_format(&text, "%s%s", i ? "; " : "",
                    change_words(report, &changes.items[i], with_former));
    if (changes.count > MOST_CHANGES)
        text_format(&text, "; %s",
                    SAY(report->words, SAY_AND_MORE,
                        {"count", wording_number(report->words, changes.count - MOST_CHANGES, 0)}));
    return text_keep(&text, report->arena);
}

/* An option goes by its id, which is what a designer types, so the game's help says what it is. */
static const char *meanings_of(const Report *report, Changes changes) {
    Text text = {0};
    bool has_room = report->depth != DEPTH_GLANCE && changes.count <= MOST_MEANINGS;
    for (int i = 0; has_room && i < changes.count; i++) {
        const Option *option = setup_option(report, changes.items[i].keys, changes.items[i].depth);
        if (option)
            text_format(&text, "%s%s: %s", text.length ? " · " : "", option->name,
                        SAY(report->words, SAY_QUOTED,
                            {"text", phrase_in(option->help, report->words.language)}));
    }
    return text_keep(&text, report->arena);
}

/* "the preset Salem, but for bullets: 2". */
static const char *rules_words(const Report *report, Departures rules) {
    const Preset *preset = &report->experiment->game->schema->options.presets.items[rules.preset];
    const char *start = SAY(report->words, rules.preset ? SAY_THE_PRESET : SAY_USUAL_RULES,
                            {"name", name_in(&preset->name, report->words.language)});
    if (!rules.changes.count) return start;
    return SAY(report->words, SAY_RULES_BUT, {"rules", start},
               {"changes", changes_words(report, rules.changes, false)});
}

/* The first fact, such as a role list, is never left out or folded away. */
static void add_fact(const Report *report, const char *name, const char *value, bool is_detail) {
    is_detail &= report->document->last->kind == BLOCK_FACT;
    if (is_detail && report->depth == DEPTH_GLANCE && strlen(value) > LONGEST_GLANCE) return;
    document_add_fact(report->document, name, value);
    if (is_detail && strlen(value) > LONGEST_UNFOLDED) report->document->last->fold = name;
}

static void add_bots(const Report *report, const Variant *base) {
    const Tree *usual = tree_get(tree_get(base->bots, "default"), "level");
    const char *level = setup_value_words(report, "bots", usual);
    Changes others = bots_departures(report->experiment->game, base, report->arena);
    if (others.count)
        level = arena_format(report->arena, "%s; %s", level, changes_words(report, others, false));
    add_fact(report, WORD(report->words, SAY_BOTS), level, false);
    section_note(report, meanings_of(report, others));
}

/* The rule of a role's own name says what the role does, if it is in play. */
static const char *definition_words(const Report *report, const TreeEntry *role) {
    Rules rules = report->experiment->variants[0].plan.layout.rules;
    for (const Rule *rule = rules.items; rule < rules.items + rules.count; rule++)
        if (name_same(rule->id + strcspn(rule->id, "-"), role->key))
            return phrase_in(rule->text, report->words.language);
    return NULL;
}

static void add_definitions(const Report *report, const Tree *roles) {
    for (int i = 0; i < roles->count; i++) {
        const char *text = definition_words(report, &roles->entries[i]);
        if (text) add_fact(report, setup_word(report, "define"), text, true);
    }
}

static void add_base(const Report *report) {
    const Variant *base = &report->experiment->variants[0];
    for (int i = 0; base->setup && i < base->setup->count; i++) {
        const char *keys[] = {"setup", base->setup->entries[i].key};
        const Tree *value = base->setup->entries[i].value;
        if (strcmp(keys[1], "define") == 0)
            add_definitions(report, value);
        else if (!tree_is_null(value))
            add_fact(report, wording_capital(report->words, setup_word(report, keys[1])),
                     setup_setting_words(report, keys, COUNT_OF(keys), value), true);
    }
    Departures rules = rules_departures(report->experiment->game, base, report->arena);
    add_fact(report, WORD(report->words, SAY_RULES), rules_words(report, rules), false);
    section_note(report, meanings_of(report, rules.changes));
    add_bots(report, base);
}

/* Rules that are nearer to another preset than to the base's rules are told by that preset. */
static Cell variant_cell(const Report *report, const Variant *variant) {
    const Game *game = report->experiment->game;
    const Variant *base = &report->experiment->variants[0];
    Changes all = changes_summed_up(variant_changes(game, base, variant, report->arena), base,
                                    variant, report->arena);
    if (!all.count) return (Cell){WORD(report->words, SAY_NOTHING)};
    Changes others = {ARENA_NEW(report->arena, Change, all.count)};
    for (int i = 0; i < all.count; i++)
        if (strcmp(all.items[i].keys[0], "rules") != 0) others.items[others.count++] = all.items[i];
    Departures rules = rules_departures(game, variant, report->arena);
    if (rules.changes.count + 1 >= all.count - others.count)
        return (Cell){changes_words(report, all, true), meanings_of(report, all)};
    const char *told = SAY(report->words, SAY_CHANGED_TO, {"name", WORD(report->words, SAY_RULES)},
                           {"to", rules_words(report, rules)});
    Phrase help = game->schema->options.presets.items[rules.preset].help;
    return (Cell){arena_format(report->arena, "%s%s%s", changes_words(report, others, true),
                               others.count ? "; " : "", told),
                  report->depth == DEPTH_GLANCE || !rules.preset
                      ? ""
                      : phrase_in(help, report->words.language)};
}

/* A sweep's variants are named for what they change, and a study's are explained where they rank.
 */
static void add_variants(const Report *report) {
    const Experiment *experiment = report->experiment;
    Wording words = report->words;
    int listed[MOST_LISTED], count = 0;
    for (int i = 1; i < experiment->variant_count && count < MOST_LISTED; i++)
        if (experiment->variants[i].origin == ORIGIN_VARIANTS) listed[count++] = i;
    if (!count || (report->depth == DEPTH_GLANCE && count > MOST_UNFOLDED)) return;
    Table *table = document_table(report->document,
                                  count > MOST_UNFOLDED ? WORD(words, SAY_SHOW_VARIANTS) : NULL);
    table_column(table, WORD(words, SAY_VARIANT), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_WHAT_IT_CHANGES), COLUMN_PROSE);
    for (int i = 0; i < count; i++) {
        table_add_text(table, variant_name(report, listed[i]));
        table_add(table, variant_cell(report, &experiment->variants[listed[i]]));
    }
}

static void add_sweep(const Report *report) {
    const Experiment *experiment = report->experiment;
    const Tree *point = NULL;
    for (int i = 0; i < experiment->variant_count && !point; i++)
        point = experiment->variants[i].point;
    for (int path = 0; point && path < point->count; path++) {
        const char *key = point->entries[path].key;
        const Tree *seen[MOST_CHANGES + 1];
        Text values = {0};
        for (int i = 0, count = 0; i < experiment->variant_count && count <= MOST_CHANGES; i++) {
            const Tree *value = tree_get(experiment->variants[i].point, key);
            for (int j = 0; value && j < count; j++)
                if (tree_equal(seen[j], value)) value = NULL;
            if (!value) continue;
            text_format(&values, "%s%s", count ? "; " : "",
                        count < MOST_CHANGES ? setup_value_words(report, key, value) : "…");
            seen[count++] = value;
        }
        Change swept = {key};
        swept.depth = setup_split_path(report, key, swept.keys);
        const char *meaning = meanings_of(report, (Changes){&swept, 1});
        if (*meaning) text_format(&values, ". %s", meaning);
        add_fact(report, SAY(report->words, SAY_SWEPT, {"name", setup_path_words(report, key)}),
                 text_keep(&values, report->arena), false);
    }
}

static void add_differences(const Report *report) {
    Wording words = report->words;
    const Variant *runs = report->experiment->variants;
    Changes changes =
        changes_summed_up(report->results->comparison->changes, &runs[0], &runs[1], report->arena);
    if (!changes.count) return;
    int most = report->depth == DEPTH_GLANCE ? 2 * MOST_CHANGES : changes.count;
    Table *table = document_table(report->document,
                                  changes.count > 2 * MOST_CHANGES ? section_fold(report) : NULL);
    table_column(table, WORD(words, SAY_WHAT_CHANGED), COLUMN_TEXT);
    table_column(table, report->results->comparison->runs[0].name, COLUMN_TEXT);
    table_column(table, report->results->comparison->runs[1].name, COLUMN_TEXT);
    for (Change *c = changes.items; c < changes.items + changes.count && c < changes.items + most;
         c++) {
        table_add(table, (Cell){setup_keys_words(report, c->keys, c->depth),
                                meanings_of(report, (Changes){c, 1})});
        table_add_text(table, setup_setting_words(report, c->keys, c->depth, c->from));
        table_add_text(table, setup_setting_words(report, c->keys, c->depth, c->to));
    }
    if (changes.count > most) section_more_in_report(report, changes.count - most);
}

void section_setup(const Report *report) {
    section_base_heading(report, WORD(report->words, SAY_SETUP), "setup");
    add_base(report);
    add_sweep(report);
    if (report->results->comparison)
        add_differences(report);
    else if (!report->results->search)
        add_variants(report);
}
