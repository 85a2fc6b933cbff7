/* Descriptions of the layout's structs, by which they are hashed, written as JSON and read back. */
#pragma once

#include "core/layout.h"
#include "core/memory.h"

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

/* A Layout without its rules, which are the same for every variant and are stored apart. */
extern const Shape layout_shape, rules_shape;

uint64_t shape_hash(const Shape *shape, const void *value);

/* JSON text, released with free(). */
char *shape_write(const Shape *shape, const void *value);

/* Null if the text does not have this shape. Keys that it does not know are passed over. */
void *shape_read(const Shape *shape, const char *json, Arena *arena);
