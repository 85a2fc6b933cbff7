#include "store/shape.h"

#include <jansson.h>
#include <limits.h>
#include <string.h>
#include <xxhash.h>

#include "core/rng.h"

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

uint64_t shape_hash(const Shape *shape, const void *value) {
    uint64_t hash = 0;
    for (const ShapeField *field = shape->fields; field->key; field++)
        hash = rng_mix(rng_mix(hash + RNG_GOLDEN) ^ hash_field(field, value));
    return hash;
}

static json_t *write_struct(const Shape *shape, const void *value);

static json_t *write_list(const ShapeField *field, const void *value) {
    json_t *list = json_array();
    if (field->type == SHAPE_MASK) {
        FOR_EACH_BIT (member, FIELD(uint64_t, value, field->offset))
            json_array_append_new(list, json_integer(member));
        return list;
    }
    for (int i = 0; i < item_count(field, value); i++)
        json_array_append_new(list, write_struct(field->shape, item_of(field, value, i)));
    return list;
}

/* Null leaves the key out. */
static json_t *write_field(const ShapeField *field, const void *value) {
    switch (field->type) {
    case SHAPE_INT: return json_integer(FIELD(int, value, field->offset));
    case SHAPE_BOOL: return json_boolean(FIELD(bool, value, field->offset));
    case SHAPE_ENUM: return json_string(field->words[FIELD(int, value, field->offset)]);
    case SHAPE_STRUCT: return write_struct(field->shape, (const char *)value + field->offset);
    case SHAPE_MASK: return write_list(field, value);
    case SHAPE_ARRAY: return item_count(field, value) ? write_list(field, value) : NULL;
    default: return json_string(FIELD(const char *, value, field->offset));
    }
}

static json_t *write_struct(const Shape *shape, const void *value) {
    json_t *object = json_object();
    for (const ShapeField *field = shape->fields; field->key; field++)
        json_object_set_new_nocheck(object, field->key, write_field(field, value));
    return object;
}

char *shape_write(const Shape *shape, const void *value) {
    json_t *object = write_struct(shape, value);
    char *text = memory_require(json_dumps(object, JSON_COMPACT));
    json_decref(object);
    return text;
}

static bool read_struct(const Shape *shape, const json_t *object, void *value, Arena *arena);

static bool read_int(const json_t *node, int min, int max, int *out) {
    json_int_t number = json_integer_value(node);
    *out = (int)number;
    return json_is_integer(node) && number >= min && number <= max;
}

static bool read_mask(const json_t *list, uint64_t *mask) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        int member;
        if (!read_int(json_array_get(list, i), 0, 63, &member)) return false;
        *mask |= bit(member);
    }
    return json_is_array(list);
}

static bool read_enum(const json_t *node, const char *const *words, int *out) {
    for (*out = 0; json_is_string(node) && words[*out]; ++*out)
        if (strcmp(words[*out], json_string_value(node)) == 0) return true;
    return false;
}

static bool read_array(const ShapeField *field, const json_t *list, void *value, Arena *arena) {
    size_t count = json_array_size(list), size = field->shape->size;
    char *items = arena_alloc(arena, count, size);
    FIELD(void *, value, field->offset) = items;
    FIELD(int, value, field->count_offset) = (int)count;
    for (size_t i = 0; i < count; i++)
        if (!read_struct(field->shape, json_array_get(list, i), items + i * size, arena))
            return false;
    return json_is_array(list);
}

static bool read_field(const ShapeField *field, const json_t *node, void *value, Arena *arena) {
    void *at = (char *)value + field->offset;
    if (!node) return field->type == SHAPE_TEXT || field->type == SHAPE_ARRAY;
    switch (field->type) {
    case SHAPE_INT: return read_int(node, INT_MIN, INT_MAX, at);
    case SHAPE_BOOL: *(bool *)at = json_is_true(node); return json_is_boolean(node);
    case SHAPE_MASK: return read_mask(node, at);
    case SHAPE_ENUM: return read_enum(node, field->words, at);
    case SHAPE_STRUCT: return read_struct(field->shape, node, at, arena);
    case SHAPE_ARRAY: return read_array(field, node, value, arena);
    default:
        *(char **)at = arena_copy_text(arena, json_string_value(node), json_string_length(node));
        return json_is_string(node);
    }
}

static bool read_struct(const Shape *shape, const json_t *object, void *value, Arena *arena) {
    for (const ShapeField *field = shape->fields; field->key; field++)
        if (!read_field(field, json_object_get(object, field->key), value, arena)) return false;
    return json_is_object(object);
}

void *shape_read(const Shape *shape, const char *json, Arena *arena) {
    json_t *object = json_loads(json, 0, NULL);
    void *value = arena_alloc(arena, 1, shape->size);
    bool read = read_struct(shape, object, value, arena);
    json_decref(object);
    return read ? value : NULL;
}
