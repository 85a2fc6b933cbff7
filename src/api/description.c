#include "api/description.h"

#include <string.h>

#include "experiment/experiment.h"
#include "input/options.h"

enum { LINE_WIDTH = 100, MOST_LISTED_CHOICES = 10 };

static int characters_in(const char *bytes, size_t length) {
    int count = 0;
    for (size_t i = 0; i < length; i++) count += (bytes[i] & 0xc0) != 0x80;
    return count;
}

int description_width(const char *text) {
    return characters_in(text, strlen(text));
}

void description_wrap(Text *out, const char *words, int column, const char *margin) {
    for (bool first = true; *words; first = false) {
        size_t length = strcspn(words, " ");
        int width = characters_in(words, length);
        if (!first && column + 1 + width > LINE_WIDTH) {
            text_format(out, "\n%s", margin);
            column = description_width(margin);
        } else if (!first) {
            text_add(out, " ");
            column++;
        }
        text_add_bytes(out, words, length);
        column += width;
        words += length + strspn(words + length, " ");
    }
    text_add(out, "\n");
}

static void add_choices(Text *out, Names choices) {
    for (int i = 0; i < choices.count; i++) {
        text_format(out, "%s%s", i ? ", " : "",
                    i < MOST_LISTED_CHOICES ? choices.items[i].id : "...");
        if (i == MOST_LISTED_CHOICES) return;
    }
}

/* An end of a range, never as the option's word. */
static Tree *bound(const Option *option, int64_t value, Arena *arena) {
    Option plain = *option;
    plain.word.id = NULL;
    return option_value(&plain, value, arena);
}

const char *description_of_values(const Option *option, Language language, Arena *arena) {
    Text text = {0};
    if (option->type == OPTION_SET)
        text_add(&text, phrase_in((Phrase){"a list from ", "una lista de "}, language));
    if (option->type == OPTION_SET || option->type == OPTION_CHOICE)
        add_choices(&text, option->choices);
    else if (option->type == OPTION_FLAG)
        text_add(&text, "true, false");
    else
        text_format(&text, "%s %s %s", bound(option, option->min, arena)->text,
                    phrase_in((Phrase){"to", "a"}, language),
                    bound(option, option->max, arena)->text);
    if (option->word.id) text_format(&text, ", %s", option->word.id);
    return text_keep(&text, arena);
}

typedef struct Describing {
    Language language;
    Arena *arena;
} Describing;

static void put_text(const Describing *d, Tree *map, const char *key, const char *text) {
    tree_put(d->arena, map, key, tree_text(d->arena, text));
}

static Tree *put_list(const Describing *d, Tree *map, const char *key) {
    return tree_put(d->arena, map, key, tree_list(d->arena));
}

static void put_ids(const Describing *d, Tree *map, const char *key, Names names) {
    Tree *list = put_list(d, map, key);
    for (int i = 0; i < names.count; i++)
        tree_append(d->arena, list, tree_text(d->arena, names.items[i].id));
}

static Tree *add_item(const Describing *d, Tree *list, const Name *name, Phrase help) {
    Tree *item = tree_append(d->arena, list, tree_map(d->arena));
    put_text(d, item, "name", name->id);
    if (name->en) put_text(d, item, "label", name_in(name, d->language));
    if (help.en) put_text(d, item, "help", phrase_in(help, d->language));
    return item;
}

static void add_options(const Describing *d, Tree *list, const OptionTable *table) {
    static const char *const types[] = {"flag", "whole", "number", "percent", "choice", "set"};
    Errors unused = {0};
    const void *defaults = options_preset(table, -1, d->arena, &unused);
    errors_free(&unused);
    for (int i = 0; i < table->count; i++) {
        const Option *option = &table->items[i];
        Tree *item = add_item(d, list, &(Name){option->name}, option->help);
        put_text(d, item, "type", types[option->type]);
        tree_put(d->arena, item, "default",
                 option_value(option, option_load(option, defaults), d->arena));
        put_text(d, item, "takes", description_of_values(option, d->language, d->arena));
        if (option->type == OPTION_CHOICE || option->type == OPTION_SET) {
            put_ids(d, item, "choices", option->choices);
        } else if (option->type != OPTION_FLAG) {
            tree_put(d->arena, item, "min", bound(option, option->min, d->arena));
            tree_put(d->arena, item, "max", bound(option, option->max, d->arena));
        }
        if (option->word.id) put_text(d, item, "word", option->word.id);
    }
}

static void add_presets(const Describing *d, Tree *list, const OptionTable *table, Presets presets,
                        int usual, Errors *errors) {
    OptionTable with_these = *table;
    with_these.presets = presets;
    const void *defaults = options_preset(table, -1, d->arena, errors);
    for (int i = 0; i < presets.count; i++) {
        Tree *item = add_item(d, list, &presets.items[i].name, presets.items[i].help);
        const void *values = options_preset(&with_these, i, d->arena, errors);
        if (usual >= 0) tree_put(d->arena, item, "is_default", tree_flag(d->arena, i == usual));
        tree_put(d->arena, item, "sets", options_write_against(table, values, defaults, d->arena));
    }
}

static void add_entries(const Describing *d, Tree *setup, const GameSchema *schema) {
    const Entry *entries = NULL;
    int count = schema->entries ? schema->entries(d->arena, &entries) : 0;
    for (int i = 0; i < count; i++) {
        Tree *section = tree_get(setup, entries[i].section);
        if (!section) section = put_list(d, setup, entries[i].section);
        add_item(d, section, &entries[i].name, entries[i].help);
    }
}

static void add_word_lists(const Describing *d, Tree *map, const WordList *lists) {
    for (; lists->key; lists++) {
        Tree *list = put_list(d, map, lists->key);
        for (int i = 0; i < lists->words.count; i++)
            add_item(d, list, &lists->words.items[i], (Phrase){0});
    }
}

static void add_bots(const Describing *d, Tree *tree, const BotKit *kit, const Plan *plan,
                     Errors *errors) {
    add_presets(d, put_list(d, tree, "bots"), &kit->parameters, kit->parameters.presets,
                kit->default_level, errors);
    add_options(d, put_list(d, tree, "bot_parameters"), &kit->parameters);
    Tree *groups = put_list(d, tree, "bot_groups");
    for (int i = 0; i < plan->group_count; i++)
        tree_append(d->arena, groups, tree_text(d->arena, plan->groups[i].name.id));
}

static void add_columns(const Describing *d, Tree *list, const Column *columns, int count) {
    for (int i = 0; i < count; i++) {
        Tree *item = add_item(d, list, &(Name){columns[i].name}, columns[i].help);
        if (columns[i].values.count) put_ids(d, item, "choices", columns[i].values);
    }
}

static void add_measures(const Describing *d, Tree *tree, const Layout *layout) {
    put_ids(d, tree, "outcomes", layout->outcomes);
    put_ids(d, tree, "roles", layout->roles);
    Tree *metrics = put_list(d, tree, "metrics");
    for (int i = 0; i < layout->metric_count; i++) {
        const Metric *metric = &layout->metrics[i];
        Tree *item = add_item(d, metrics, &metric->name, metric->help);
        tree_put(d->arena, item, "is_rate", tree_flag(d->arena, metric->is_rate));
        if (metric->unit.en) put_text(d, item, "unit", phrase_in(metric->unit, d->language));
    }
    add_columns(d, put_list(d, tree, "columns"), layout->columns, layout->column_count);
    add_columns(d, put_list(d, tree, "seat_columns"), layout->seat_columns,
                layout->seat_column_count);
}

static void add_rules(const Describing *d, Tree *list, Rules rules) {
    for (int i = 0; i < rules.count; i++)
        add_item(d, list, &(Name){rules.items[i].id}, rules.items[i].text);
}

Tree *description_of_games(Language language, Arena *arena) {
    const Describing d = {language, arena};
    Games games = games_registered();
    Tree *tree = tree_map(arena), *list = put_list(&d, tree, "games");
    for (int i = 0; i < games.count; i++)
        add_item(&d, list, &games.items[i].schema->name, games.items[i].schema->summary);
    return tree;
}

Tree *description_of_game(const Game *game, Language language, Arena *arena, Errors *errors) {
    const Describing d = {language, arena};
    const GameSchema *schema = game->schema;
    Tree *plain = tree_map(arena);
    put_text(&d, plain, "game", schema->name.id);
    const Experiment *experiment = experiment_read(plain, arena, errors);
    if (!experiment) return NULL;
    const Plan *plan = &experiment->variants[0].plan;
    Tree *tree = add_item(&d, tree_list(arena), &schema->name, schema->summary);
    add_entries(&d, tree_put(arena, tree, "setup", tree_map(arena)), schema);
    if (schema->definitions) tree_put(arena, tree, "definitions", schema->definitions(arena));
    if (schema->word_lists)
        add_word_lists(&d, tree_put(arena, tree, "definition_words", tree_map(arena)),
                       schema->word_lists);
    add_options(&d, put_list(&d, tree, "options"), &schema->options);
    add_presets(&d, put_list(&d, tree, "presets"), &schema->options, schema->options.presets, 0,
                errors);
    add_presets(&d, put_list(&d, tree, "readings"), &schema->options, schema->readings, -1, errors);
    add_bots(&d, tree, game->bots, plan, errors);
    add_measures(&d, tree, &plan->layout);
    add_rules(&d, put_list(&d, tree, "rules"), schema->rules);
    add_rules(&d, put_list(&d, tree, "invariants"),
              game->audit ? game->audit->invariants : (Rules){0});
    return tree;
}
