/* Allocation that never returns null, and arenas that free everything at once.
 *
 * Checking every allocation would double the code, so running out of memory is handled in one
 * place instead: memory_try() notes every block that its work takes, and if one cannot be had it
 * jumps straight back. Code in between must therefore hold anything else that needs releasing,
 * such as an open file, in a block from memory_guarded(). */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* The blocks that some work has taken and not yet freed. Threads may share one. */
typedef struct Heap {
    pthread_mutex_t lock;
    struct HeapBlock *newest;
} Heap;

#define EMPTY_HEAP                                                                                 \
    { PTHREAD_MUTEX_INITIALIZER }

/* Does the work on this thread, with its blocks in `heap`. False if memory ran out on the way. */
bool memory_try(Heap *heap, void (*work)(void *data), void *data);
void heap_free(Heap *heap);

/* Jumps back to memory_try(). Only tests allocate outside one, and they abort. */
_Noreturn void memory_exhausted(void);

/* Passes on what a library has allocated, unless it is null. */
void *memory_require(void *block) __attribute__((returns_nonnull));

/* These are released with memory_free(). The first is zeroed. */
void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
void memory_free(void *block);

/* A zeroed block that is handed to `release` before it is freed, however that comes about.
 * `release` may neither take nor free blocks. */
void *memory_guarded(size_t size, void (*release)(void *block)) __attribute__((returns_nonnull));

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
