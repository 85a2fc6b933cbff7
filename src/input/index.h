/* A hash table from texts to pointers, which keeps look-ups in large inputs linear in all. */
#pragma once

#include "core/memory.h"

/* A zeroed Index is empty and ready. Keys are not copied. */
typedef struct Index {
    struct IndexSlot *slots;
    size_t count, capacity;
} Index;

/* The value kept under exactly `key`, or null. */
const void *index_get(const Index *index, const char *key);

/* Keeps `value` under `key`. Returns the value that it replaces, or null. */
const void *index_put(Index *index, const char *key, const void *value, Arena *arena);
