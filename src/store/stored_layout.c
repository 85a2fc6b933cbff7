/* Each struct of a layout is described once, as a Shape, and is hashed, written and read by that.
 * The keys and words in the shapes are part of the results format. */
#include "store/stored_layout.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "core/rng.h"
#include "input/json.h"
#include "input/write.h"

typedef enum {
    SHAPE_INT,
    SHAPE_BOOL,
    SHAPE_TEXT, /* may be null */
    SHAPE_ID,   /* text that may not */
    SHAPE_MASK, /* a uint64_t, written as the list of its members */
    SHAPE_ENUM,
    SHAPE_STRUCT,
    SHAPE_ARRAY, /* a pointer, with an int count at `count_offset` */
} ShapeType;

typedef struct ShapeField {
    const char *key; /* null ends a shape */
    ShapeType type;
    size_t offset;
    const struct Shape *shape; /* of a struct, or of an array's items */
    size_t count_offset;
    const char *const *words; /* of an enum, ending in null */
} ShapeField;

enum { MOST_SHAPE_FIELDS = 14 };

typedef struct Shape {
    size_t size;
    ShapeField fields[MOST_SHAPE_FIELDS];
} Shape;

#define PLAIN(Type, member, type)                                                                  \
    { #member, type, offsetof(Type, member) }
#define INT(Type, member) PLAIN(Type, member, SHAPE_INT)
#define NESTED(Type, member, shape)                                                                \
    { #member, SHAPE_STRUCT, offsetof(Type, member), &(shape) }
#define LIST(Type, member, count, shape)                                                           \
    { #member, SHAPE_ARRAY, offsetof(Type, member), &(shape), offsetof(Type, count) }
// NOLINTBEGIN(bugprone-macro-parentheses)
#define NAMES(Type, member)                                                                        \
    { #member, SHAPE_ARRAY, offsetof(Type, member.items), &name, offsetof(Type, member.count) }
// NOLINTEND(bugprone-macro-parentheses)
#define WORD(Type, member, list)                                                                   \
    { #member, SHAPE_ENUM, offsetof(Type, member), .words = (list) }

static const char *const tally_kinds[] = {"count", "histogram", "curve", "matrix",
                                          "map",   "lanes",     NULL};
static const char *const tally_values[] = {"per_game", "share", "remaining", "rate", "mean", NULL};
static const char *const spot_kinds[] = {"land", "city", "water", "tile", NULL};
static const char *const fixture_kinds[] = {"block", "place", "lane", NULL};
static const char *const rule_kinds[] = {"play", "smell", NULL};

static const Shape phrase = {sizeof(Phrase),
                             {PLAIN(Phrase, en, SHAPE_TEXT), PLAIN(Phrase, es, SHAPE_TEXT)}};

static const Shape name = {sizeof(Name),
                           {PLAIN(Name, id, SHAPE_ID), PLAIN(Name, en, SHAPE_TEXT),
                            PLAIN(Name, es, SHAPE_TEXT), PLAIN(Name, aliases, SHAPE_TEXT)}};

static const Shape column = {sizeof(Column),
                             {PLAIN(Column, name, SHAPE_ID), NAMES(Column, values),
                              INT(Column, min), INT(Column, max), NESTED(Column, help, phrase)}};

static const Shape metric = {
    sizeof(Metric),
    {NESTED(Metric, name, name), INT(Metric, column), INT(Metric, over), INT(Metric, multiplier),
     INT(Metric, divisor), PLAIN(Metric, is_rate, SHAPE_BOOL), INT(Metric, bins),
     INT(Metric, bin_width), NESTED(Metric, unit, phrase), NESTED(Metric, help, phrase)}};

static const Shape axis = {sizeof(Axis),
                           {NESTED(Axis, title, phrase), INT(Axis, count),
                            LIST(Axis, names, count, name), INT(Axis, first), INT(Axis, step)}};

static const Shape tally = {sizeof(Tally),
                            {NESTED(Tally, name, name), WORD(Tally, kind, tally_kinds),
                             WORD(Tally, value, tally_values), NESTED(Tally, rows, axis),
                             NESTED(Tally, columns, axis), NESTED(Tally, help, phrase)}};

static const Shape spot = {sizeof(Spot),
                           {NESTED(Spot, name, name), WORD(Spot, kind, spot_kinds), INT(Spot, x),
                            INT(Spot, y), INT(Spot, width), INT(Spot, height)}};

static const Shape stroke = {sizeof(Stroke),
                             {INT(Stroke, x1), INT(Stroke, y1), INT(Stroke, x2), INT(Stroke, y2),
                              PLAIN(Stroke, solid, SHAPE_BOOL)}};

static const Shape fixture = {sizeof(Fixture),
                              {NESTED(Fixture, name, name), WORD(Fixture, kind, fixture_kinds),
                               INT(Fixture, x), INT(Fixture, y), INT(Fixture, width),
                               INT(Fixture, height), INT(Fixture, team)}};

static const Shape picture = {sizeof(Picture),
                              {INT(Picture, width), INT(Picture, height),
                               LIST(Picture, spots, spot_count, spot),
                               LIST(Picture, strokes, stroke_count, stroke),
                               LIST(Picture, fixtures, fixture_count, fixture)}};

static const Shape rule = {
    sizeof(Rule),
    {PLAIN(Rule, id, SHAPE_ID), NESTED(Rule, text, phrase), WORD(Rule, kind, rule_kinds)}};

static const Shape rules_shape = {sizeof(Rules), {LIST(Rules, items, count, rule)}};

static const Shape layout_shape = {
    sizeof(Layout),
    {NAMES(Layout, outcomes), NAMES(Layout, roles), PLAIN(Layout, possible_outcomes, SHAPE_MASK),
     PLAIN(Layout, possible_roles, SHAPE_MASK), NAMES(Layout, teams), INT(Layout, seat_count),
     LIST(Layout, columns, column_count, column),
     LIST(Layout, seat_columns, seat_column_count, column),
     LIST(Layout, metrics, metric_count, metric), LIST(Layout, tallies, tally_count, tally),
     NESTED(Layout, picture, picture)}};

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FIELD(Type, value, offset) (*(Type *)((const char *)(value) + (offset)))
// NOLINTEND(bugprone-macro-parentheses)

static const void *item_of(const ShapeField *field, const void *value, int index) {
    return FIELD(const char *, value, field->offset) + (size_t)index * field->shape->size;
}

/* An axis has a count but may have no names. */
static int item_count(const ShapeField *field, const void *value) {
    return FIELD(const void *, value, field->offset) ? FIELD(int, value, field->count_offset) : 0;
}

static uint64_t shape_hash(const Shape *shape, const void *value);

static uint64_t hash_field(const ShapeField *field, const void *value) {
    switch (field->type) {
    case SHAPE_INT:
    case SHAPE_ENUM: return (uint64_t)FIELD(int, value, field->offset);
    case SHAPE_BOOL: return FIELD(bool, value, field->offset);
    case SHAPE_MASK: return FIELD(uint64_t, value, field->offset);
    case SHAPE_STRUCT: return shape_hash(field->shape, (const char *)value + field->offset);
    case SHAPE_ARRAY: {
        uint64_t hash = 0;
        for (int i = 0; i < item_count(field, value); i++)
            hash = rng_mix(hash + RNG_GOLDEN) ^ shape_hash(field->shape, item_of(field, value, i));
        return hash;
    }
    default: {
        const char *text = FIELD(const char *, value, field->offset);
        return text ? XXH3_64bits(text, strlen(text)) : 0;
    }
    }
}

static uint64_t shape_hash(const Shape *shape, const void *value) {
    uint64_t hash = 0;
    for (const ShapeField *field = shape->fields; field->key; field++)
        hash = rng_mix(rng_mix(hash + RNG_GOLDEN) ^ hash_field(field, value));
    return hash;
}

static Tree *write_struct(const Shape *shape, const void *value, Arena *arena);

static Tree *write_list(const ShapeField *field, const void *value, Arena *arena) {
    Tree *list = tree_list(arena);
    if (field->type == SHAPE_MASK) {
        FOR_EACH_BIT (member, FIELD(uint64_t, value, field->offset))
            tree_append(arena, list, tree_whole(arena, member));
        return list;
    }
    for (int i = 0; i < item_count(field, value); i++)
        tree_append(arena, list, write_struct(field->shape, item_of(field, value, i), arena));
    return list;
}

/* Null leaves the key out. */
static Tree *write_field(const ShapeField *field, const void *value, Arena *arena) {
    switch (field->type) {
    case SHAPE_INT: return tree_whole(arena, FIELD(int, value, field->offset));
    case SHAPE_BOOL: return tree_flag(arena, FIELD(bool, value, field->offset));
    case SHAPE_ENUM: return tree_text(arena, field->words[FIELD(int, value, field->offset)]);
    case SHAPE_STRUCT:
        return write_struct(field->shape, (const char *)value + field->offset, arena);
    case SHAPE_MASK: return write_list(field, value, arena);
    case SHAPE_ARRAY: return item_count(field, value) ? write_list(field, value, arena) : NULL;
    default: return tree_text(arena, FIELD(const char *, value, field->offset));
    }
}

static Tree *write_struct(const Shape *shape, const void *value, Arena *arena) {
    Tree *map = tree_map(arena);
    for (const ShapeField *field = shape->fields; field->key; field++) {
        Tree *node = write_field(field, value, arena);
        if (!tree_is_null(node)) tree_add_entry(arena, map, (TreeEntry){field->key, .value = node});
    }
    return map;
}

static bool read_struct(const Shape *shape, const Tree *map, void *value, Arena *arena);

static bool read_int(const Tree *node, int min, int max, int *out) {
    char *end = NULL;
    long long number = node->text && !node->quoted ? strtoll(node->text, &end, 10) : 0;
    *out = (int)number;
    return end && !*end && number >= min && number <= max;
}

static bool read_mask(const Tree *list, uint64_t *mask) {
    for (int i = 0, member; i < list->count; i++) {
        if (!read_int(list->entries[i].value, 0, 63, &member)) return false;
        *mask |= bit(member);
    }
    return list->kind == TREE_LIST;
}

static bool read_word(const Tree *node, const char *const *words, int *out) {
    for (*out = 0; node->text && words[*out]; ++*out)
        if (strcmp(words[*out], node->text) == 0) return true;
    return false;
}

static bool read_flag(const Tree *node, bool *out) {
    int word;
    bool read =
        !node->quoted && read_word(node, (const char *const[]){"false", "true", NULL}, &word);
    *out = read && word;
    return read;
}

static bool read_array(const ShapeField *field, const Tree *list, void *value, Arena *arena) {
    size_t size = field->shape->size;
    char *items = arena_alloc(arena, (size_t)list->count, size);
    FIELD(void *, value, field->offset) = items;
    FIELD(int, value, field->count_offset) = list->count;
    for (int i = 0; i < list->count; i++)
        if (!read_struct(field->shape, list->entries[i].value, items + (size_t)i * size, arena))
            return false;
    return list->kind == TREE_LIST;
}

static bool read_field(const ShapeField *field, const Tree *node, void *value, Arena *arena) {
    void *at = (char *)value + field->offset;
    if (!node) return field->type == SHAPE_TEXT || field->type == SHAPE_ARRAY;
    switch (field->type) {
    case SHAPE_INT: return read_int(node, INT_MIN, INT_MAX, at);
    case SHAPE_BOOL: return read_flag(node, at);
    case SHAPE_MASK: return read_mask(node, at);
    case SHAPE_ENUM: return read_word(node, field->words, at);
    case SHAPE_STRUCT: return read_struct(field->shape, node, at, arena);
    case SHAPE_ARRAY: return read_array(field, node, value, arena);
    default:
        if (node->quoted) *(char **)at = arena_copy_text(arena, node->text, strlen(node->text));
        return node->quoted;
    }
}

static bool read_struct(const Shape *shape, const Tree *map, void *value, Arena *arena) {
    for (const ShapeField *field = shape->fields; field->key; field++)
        if (!read_field(field, tree_get(map, field->key), value, arena)) return false;
    return map && map->kind == TREE_MAP;
}

static const Shape *const part_shapes[] = {
    [PART_LAYOUT] = &layout_shape, [PART_RULES] = &rules_shape};

static void *part_of(const Layout *layout, LayoutPart part) {
    return part == PART_RULES ? (void *)&layout->rules : (void *)layout;
}

int *layouts_first_alike(Totals *const *totals, int count, LayoutPart part, Arena *arena) {
    uint64_t *hashes = ARENA_NEW(arena, uint64_t, count);
    int *first = ARENA_NEW(arena, int, count);
    for (int i = 0; i < count; i++) {
        hashes[i] = shape_hash(part_shapes[part], part_of(totals[i]->layout, part));
        while (hashes[first[i]] != hashes[i]) first[i]++;
    }
    return first;
}

const char *layout_write(const Layout *layout, LayoutPart part, Arena *arena) {
    Text json = {0};
    tree_write_compact_json(&json, write_struct(part_shapes[part], part_of(layout, part), arena));
    return text_keep(&json, arena);
}

bool layout_read(Layout *layout, LayoutPart part, const char *json, Arena *arena) {
    Arena scratch = {0};
    bool read = read_struct(part_shapes[part], json_read(json, (Place){"layout", 1, 1}, &scratch),
                            part_of(layout, part), arena);
    arena_free(&scratch);
    return read;
}

void layout_copy(Layout *layout, LayoutPart part, const Layout *from) {
    Rules rules = part == PART_RULES ? from->rules : layout->rules;
    if (part == PART_LAYOUT) *layout = *from;
    layout->rules = rules;
}
