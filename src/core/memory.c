#include "core/memory.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK = 4096, LARGEST_BLOCK = 1 << 20, VECTOR_ALIGNMENT = 64 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used, size;
    unsigned char bytes[];
} ArenaBlock;

static void (*exhaustion_handler)(void) = abort;

void memory_on_exhaustion(void (*handler)(void)) {
    exhaustion_handler = handler;
}

static _Noreturn void exhausted(void) {
    exhaustion_handler();
    abort();
}

static size_t byte_count(size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2) exhausted();
    return bytes ? bytes : 1;
}

void *memory_require(void *block) {
    if (!block) exhausted();
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return memory_require(calloc(1, byte_count(count, size)));
}

void *memory_resize(void *block, size_t count, size_t size) {
    return memory_require(realloc(block, byte_count(count, size)));
}

static ArenaBlock *add_block(Arena *arena, size_t needed) {
    size_t size = arena->blocks ? arena->blocks->size * 2 : FIRST_BLOCK;
    if (size > LARGEST_BLOCK) size = LARGEST_BLOCK;
    if (size < needed) size = needed;
    ArenaBlock *block = memory_zeroed(1, sizeof *block + size);
    block->size = size;
    block->next = arena->blocks;
    return arena->blocks = block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes = byte_count(count, size);
    size_t alignment = bytes >= VECTOR_ALIGNMENT ? VECTOR_ALIGNMENT : _Alignof(max_align_t);
    ArenaBlock *block = arena->blocks;
    if (!block || block->size - block->used < bytes + alignment)
        block = add_block(arena, bytes + alignment);
    size_t start = block->used + (-(uintptr_t)(block->bytes + block->used) & (alignment - 1));
    block->used = start + bytes;
    return block->bytes + start;
}

char *arena_copy_text(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    if (length) memcpy(copy, text, length);
    return copy;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = arena_alloc(arena, size, 1);
    vsnprintf(text, size, format, again);
    va_end(again);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
}

void arena_adopt(Arena *arena, Arena *other) {
    ArenaBlock **end = &other->blocks;
    while (*end) end = &(*end)->next;
    *end = arena->blocks;
    arena->blocks = other->blocks;
    other->blocks = NULL;
}
