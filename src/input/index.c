#include "input/index.h"

#include <string.h>
#include <xxhash.h>

enum { FIRST_CAPACITY = 16 };

typedef struct IndexSlot {
    const char *key;
    const void *value;
} IndexSlot;

/* The slot that holds the key, or the empty one where it belongs. */
static IndexSlot *slot_for(const Index *index, const char *key) {
    size_t mask = index->capacity - 1, at = (size_t)XXH3_64bits(key, strlen(key)) & mask;
    while (index->slots[at].key && strcmp(index->slots[at].key, key) != 0) at = (at + 1) & mask;
    return &index->slots[at];
}

static void grow(Index *index, Arena *arena) {
    Index old = *index;
    index->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    index->slots = ARENA_NEW(arena, IndexSlot, index->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].key) *slot_for(index, old.slots[i].key) = old.slots[i];
}

const void *index_get(const Index *index, const char *key) {
    return index->count ? slot_for(index, key)->value : NULL;
}

const void *index_put(Index *index, const char *key, const void *value, Arena *arena) {
    if (index->count * 2 >= index->capacity) grow(index, arena);
    IndexSlot *slot = slot_for(index, key);
    const void *replaced = slot->value;
    if (!slot->key) index->count++;
    *slot = (IndexSlot){key, value};
    return replaced;
}
