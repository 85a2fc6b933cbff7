#include "experiment/choices.h"

#include "input/index.h"
#include "input/names.h"
#include "input/number.h"
#include "input/scalar.h"

enum { MIN, MAX, STEP, RANGE_KEYS };
enum { MOST_DECIMALS = 9, MOST_DIMENSIONS = 256 };
#define LARGEST_BOUND (INT64_C(1) << 60)

static const Name range_keys[RANGE_KEYS] = {{"min"}, {"max"}, {"step"}};

static bool read_bound(const Tree *node, const char *what, Number *number, Errors *errors) {
    double unused;
    if (node->kind == TREE_SCALAR && number_parse(node->text, number) && number->percent)
        return true;
    return scalar_real(node, what, &unused, errors);
}

static bool scale_bounds(const Number *numbers, Choices *choices, int64_t *values) {
    for (int i = 0; i < RANGE_KEYS; i++)
        if (-numbers[i].exponent > choices->decimals) choices->decimals = -numbers[i].exponent;
    for (int i = 0; i < RANGE_KEYS; i++)
        if (number_scale(&numbers[i], choices->decimals, &values[i]) != SCALED_EXACT ||
            values[i] > LARGEST_BOUND || values[i] < -LARGEST_BOUND)
            return false;
    return choices->decimals <= MOST_DECIMALS;
}

/* Fills in the range, or says what is wrong with it. */
static const char *measure_range(Number *numbers, bool has_step, Choices *choices) {
    int64_t values[RANGE_KEYS];
    choices->percent = numbers[MIN].percent;
    if (!has_step) numbers[STEP] = (Number){.digits = 1, .percent = choices->percent};
    if (numbers[MAX].percent != choices->percent || numbers[STEP].percent != choices->percent)
        return "must have a % on all of min, max and step, or on none";
    if (!scale_bounds(numbers, choices, values)) return "has a number too large or too fine";
    if (!has_step && choices->decimals) return "has decimals, so it needs a step";
    if (values[STEP] <= 0) return "needs a step above 0";
    if (values[MIN] > values[MAX]) return "is empty: its min is above its max";
    choices->first = values[MIN];
    choices->step = values[STEP];
    choices->count = (values[MAX] - values[MIN]) / values[STEP] + 1;
    return NULL;
}

static bool read_range(const Tree *node, const char *what, Choices *choices, Errors *errors) {
    const Tree *found[RANGE_KEYS];
    Number numbers[RANGE_KEYS] = {0};
    bool ok = names_read_keys((Names)TABLE_OF(range_keys), node, "a range", found, errors);
    for (int i = 0; i < RANGE_KEYS; i++)
        if (found[i]) ok &= read_bound(found[i], range_keys[i].id, &numbers[i], errors);
    if (!ok) return false;
    const char *fault = found[MIN] && found[MAX] ? measure_range(numbers, found[STEP], choices)
                                                 : "needs both min and max";
    if (fault) errors_at(errors, node->place, "the range of %s %s", what, fault);
    choices->is_range = true;
    return !fault;
}

bool choices_read(const Tree *node, const char *what, Choices *choices, Errors *errors) {
    *choices = (Choices){.written = node, .count = node->kind == TREE_SCALAR ? 1 : node->count};
    if (node->kind == TREE_MAP) return read_range(node, what, choices, errors);
    if (!choices->count)
        errors_at(errors, node->place, "%s has no values: its list of choices is empty", what);
    return choices->count > 0;
}

const Tree *choices_at(const Choices *choices, int64_t index, Arena *arena) {
    const Tree *written = choices->written;
    if (!choices->is_range)
        return written->kind == TREE_LIST ? written->entries[index].value : written;
    Tree *value =
        tree_plain(arena, number_format(choices->first + index * choices->step, choices->decimals,
                                        choices->percent ? "%" : "", arena));
    value->place = written->place;
    return value;
}

typedef struct Reading {
    Dimensions dimensions;
    Index paths;
    const char *what;
    Arena *arena;
    Errors *errors;
} Reading;

static bool is_nested(const Tree *node) {
    if (node->kind != TREE_MAP) return false;
    for (int i = 0; i < RANGE_KEYS; i++)
        if (tree_get(node, range_keys[i].id)) return false;
    return node->count > 0;
}

static void add_dimension(Reading *reading, const char *path, const TreeEntry *entry) {
    Dimension dimension = {path, entry->key_place};
    if (index_put(&reading->paths, name_fold(path, reading->arena), entry, reading->arena))
        errors_at(reading->errors, entry->key_place, "duplicate key '%s' in %s", path,
                  reading->what);
    else if (reading->dimensions.count == MOST_DIMENSIONS)
        errors_at(reading->errors, entry->key_place, "%s has too many paths: the limit is %d",
                  reading->what, MOST_DIMENSIONS);
    else if (choices_read(entry->value, path, &dimension.choices, reading->errors))
        reading->dimensions.items[reading->dimensions.count++] = dimension;
}

static void read_dimensions(Reading *reading, const Tree *map, const char *prefix) {
    for (int i = 0; i < map->count && reading->errors->count < MOST_DIMENSIONS; i++) {
        const TreeEntry *entry = &map->entries[i];
        const char *path =
            prefix ? arena_format(reading->arena, "%s.%s", prefix, entry->key) : entry->key;
        if (is_nested(entry->value))
            read_dimensions(reading, entry->value, path);
        else
            add_dimension(reading, path, entry);
    }
}

Dimensions choices_read_all(const Tree *map, const char *what, Arena *arena, Errors *errors) {
    if (tree_is_null(map) || !tree_expect(map, TREE_MAP, what, errors)) return (Dimensions){0};
    Reading reading = {{ARENA_NEW(arena, Dimension, MOST_DIMENSIONS), 0}, {0}, what, arena, errors};
    read_dimensions(&reading, map, NULL);
    return reading.dimensions;
}

int64_t choices_combinations(Dimensions dimensions) {
    int64_t product = dimensions.count > 0;
    for (int i = 0; i < dimensions.count; i++)
        if (__builtin_mul_overflow(product, dimensions.items[i].choices.count, &product))
            return INT64_MAX;
    return product;
}

Tree *choices_patch(Dimensions dimensions, int64_t combination, Arena *arena) {
    Tree *patch = tree_map(arena);
    for (int i = 0; i < dimensions.count; i++)
        tree_add_entry(arena, patch,
                       (TreeEntry){dimensions.items[i].path, dimensions.items[i].place});
    for (int i = dimensions.count - 1; i >= 0; i--) {
        const Choices *choices = &dimensions.items[i].choices;
        patch->entries[i].value = (Tree *)choices_at(choices, combination % choices->count, arena);
        combination /= choices->count;
    }
    return patch;
}
