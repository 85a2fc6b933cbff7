#include "input/options.h"

#include <stdio.h>
#include <string.h>

#include "input/fold.h"
#include "input/names.h"
#include "input/parse.h"
#include "input/scalar.h"

enum { LONGEST_PATH = 160 };

static const Name preset_key = {"preset"};

int64_t option_load(const Option *option, const void *values) {
    const void *field = (const char *)values + option->offset;
    return option->type == OPTION_SET ? (int64_t)(*(const uint64_t *)field)
                                      : *(const int32_t *)field;
}

void option_store(const Option *option, void *values, int64_t value) {
    void *field = (char *)values + option->offset;
    if (option->type == OPTION_SET)
        *(uint64_t *)field = (uint64_t)value;
    else
        *(int32_t *)field = (int32_t)value;
}

/* A choice called `false` or `no` also answers to the other words for that. */
static int read_choice(const Option *option, const Tree *node, Errors *errors) {
    Names choices = option->choices;
    int index = node->kind == TREE_SCALAR ? names_match(choices, node->text) : -1;
    if (index >= 0) return index;
    int meaning = node->kind == TREE_SCALAR ? scalar_flag_meaning(node->text) : -1;
    for (int i = 0; meaning >= 0 && i < choices.count; i++)
        if (scalar_flag_meaning(choices.items[i].id) == meaning) return i;
    char what[LONGEST_PATH];
    snprintf(what, sizeof what, "%s value", option->name);
    return names_read(choices, node, what, errors);
}

/* A list of choices, one alone, or `none`. */
static bool read_set(const Option *option, const Tree *node, int64_t *value, Errors *errors) {
    static const Name none = {"none", NULL, "ninguno", "ninguna|nada"};
    uint64_t set = 0;
    int errors_before = errors->count;
    bool is_none = node->kind == TREE_SCALAR && names_match(option->choices, node->text) < 0 &&
                   names_match((Names){&none, 1}, node->text) == 0;
    int count = node->kind == TREE_LIST ? node->count : !is_none;
    for (int i = 0; i < count; i++) {
        int index =
            read_choice(option, node->kind == TREE_LIST ? node->entries[i].value : node, errors);
        if (index >= 0) set |= bit(index);
    }
    *value = (int64_t)set;
    if (option->advice && errors->count > errors_before)
        errors_at(errors, node->place, "%s", option->advice);
    return errors->count == errors_before;
}

static bool read_int(const Option *option, const Tree *node, int *value, Errors *errors) {
    char with_word[LONGEST_PATH];
    const char *what = option->name;
    if (option->word.id) {
        snprintf(with_word, sizeof with_word, "%s, unless '%s',", what, option->word.id);
        what = with_word;
    }
    bool flag = false;
    switch (option->type) {
    case OPTION_WHOLE: return scalar_int(node, what, option->min, option->max, value, errors);
    case OPTION_HUNDREDTHS:
        return scalar_hundredths(node, what, option->min, option->max, value, errors);
    case OPTION_PERCENT: return scalar_percent(node, what, option->min, option->max, value, errors);
    case OPTION_CHOICE: return (*value = read_choice(option, node, errors)) >= 0;
    default:
        if (!scalar_flag(node, what, &flag, errors)) return false;
        *value = flag;
        return true;
    }
}

static void read_value(const Option *option, const Tree *node, void *values, Errors *errors) {
    int64_t set = 0;
    int number = 0;
    if (option->word.id && node->kind == TREE_SCALAR &&
        names_match((Names){&option->word, 1}, node->text) == 0)
        option_store(option, values, option->word_value);
    else if (option->type == OPTION_SET && read_set(option, node, &set, errors))
        option_store(option, values, set);
    else if (option->type != OPTION_SET && read_int(option, node, &number, errors))
        option_store(option, values, number);
}

typedef struct Reading {
    const OptionTable *table;
    void *values;
    const Name *selector;
    const char *what;
    bool *seen; /* by option, and then for the selector */
    Arena scratch;
    Errors *errors;
} Reading;

static int find_option(const OptionTable *table, const char *path) {
    for (int i = 0; i < table->count; i++) /* far cheaper than folding, and nearly always enough */
        if (strcmp(path, table->items[i].name) == 0) return i;
    for (int i = 0; i < table->count; i++)
        if (name_same(path, table->items[i].name)) return i;
    return -1;
}

/* The name of an option that `path` is a part of, as `upkeep` is of `upkeep.army`; or null. */
static const char *find_nested(const OptionTable *table, const char *path) {
    for (int i = 0; i < table->count; i++) {
        const char *name = table->items[i].name;
        for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.'))
            if (fold_same(path, name, dot)) return name;
    }
    return NULL;
}

static void report_unknown(Reading *reading, const TreeEntry *entry) {
    const OptionTable *table = reading->table;
    Arena scratch = {0};
    Name *names = ARENA_NEW(&scratch, Name, table->count + 1);
    for (int i = 0; i < table->count; i++) names[i].id = table->items[i].name;
    if (reading->selector) names[table->count] = *reading->selector;
    names_report_unknown_key((Names){names, table->count + (reading->selector != NULL)}, entry,
                             reading->what, reading->errors);
    arena_free(&scratch);
}

static void read_entries(Reading *reading, const Tree *map, const char *prefix);

static void read_nested(Reading *reading, const TreeEntry *entry) {
    const char *nested = find_nested(reading->table, entry->key);
    if (!nested)
        report_unknown(reading, entry);
    else if (entry->value->kind == TREE_MAP)
        read_entries(reading, entry->value, entry->key);
    else
        errors_at(reading->errors, entry->value->place, "%s must be a map, with keys such as '%s'",
                  entry->key, strrchr(nested, '.') + 1);
}

static void read_entries(Reading *reading, const Tree *map, const char *prefix) {
    const OptionTable *table = reading->table;
    for (int i = 0; i < map->count; i++) {
        TreeEntry entry = map->entries[i];
        if (prefix) entry.key = arena_format(&reading->scratch, "%s.%s", prefix, entry.key);
        int index = find_option(table, entry.key);
        if (index < 0 && reading->selector &&
            names_match((Names){reading->selector, 1}, entry.key) == 0)
            index = table->count;
        if (index < 0) {
            read_nested(reading, &entry);
            continue;
        }
        if (reading->seen[index])
            errors_at(reading->errors, entry.key_place, "duplicate key '%s' in %s", entry.key,
                      reading->what);
        else if (index < table->count)
            read_value(&table->items[index], entry.value, reading->values, reading->errors);
        reading->seen[index] = true;
    }
}

void options_apply(const OptionTable *table, void *values, const Tree *map, const Name *selector,
                   const char *what, Errors *errors) {
    if (tree_is_null(map) || !tree_expect(map, TREE_MAP, what, errors)) return;
    Reading reading = {table, values, selector, what, .errors = errors};
    reading.seen = ARENA_NEW(&reading.scratch, bool, table->count + 1);
    read_entries(&reading, map, NULL);
    arena_free(&reading.scratch);
}

static void apply_text(const OptionTable *table, void *values, const char *yaml, const char *what,
                       Errors *errors) {
    if (!yaml || !yaml[strspn(yaml, "{ }")]) return;
    Arena scratch = {0};
    options_apply(table, values, parse_text(yaml, what, &scratch, errors), NULL, what, errors);
    arena_free(&scratch);
}

void *options_preset(const OptionTable *table, int preset, Arena *arena, Errors *errors) {
    void *values = arena_alloc(arena, 1, table->size);
    for (int i = 0; i < table->count; i++)
        option_store(&table->items[i], values, table->items[i].fallback);
    apply_text(table, values, table->defaults, "the defaults", errors);
    if (preset < 0 || preset >= table->presets.count) return values;
    const Preset *chosen = &table->presets.items[preset];
    apply_text(table, values, chosen->values, chosen->name.id, errors);
    return values;
}

Names options_preset_names(const OptionTable *table, Arena *arena) {
    Name *names = ARENA_NEW(arena, Name, table->presets.count);
    for (int i = 0; i < table->presets.count; i++) names[i] = table->presets.items[i].name;
    return (Names){names, table->presets.count};
}

void *options_read(const OptionTable *table, const Tree *map, const char *what, Arena *arena,
                   Errors *errors) {
    const Tree *named = tree_get(map, preset_key.id);
    int preset =
        named ? names_read(options_preset_names(table, arena), named, "preset", errors) : 0;
    void *values = options_preset(table, preset, arena, errors);
    options_apply(table, values, map, &preset_key, what, errors);
    return values;
}
