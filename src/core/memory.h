/* Allocation that never returns null, and arenas that free everything at once. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Sets what happens when memory runs out. The handler must not return; the default aborts. */
void memory_on_exhaustion(void (*handler)(void));

/* Passes on what a library has allocated, unless it is null. */
void *memory_require(void *block) __attribute__((returns_nonnull));

/* Zeroed heap memory, released with free(). */
void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));

/* A zeroed Arena is empty and ready. An arena belongs to one thread at a time. */
typedef struct Arena {
    struct ArenaBlock *blocks;
} Arena;

/* Zeroed memory, aligned for any type; from 64 bytes up, to 64 bytes, so it may hold vectors. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

char *arena_copy_text(Arena *arena, const char *text, size_t length);
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
void arena_free(Arena *arena);

/* Moves all that `other` holds into `arena`. */
void arena_adopt(Arena *arena, Arena *other);
