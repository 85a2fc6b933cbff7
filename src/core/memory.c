#include "core/memory.h"

#include <setjmp.h>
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

typedef struct HeapBlock {
    struct HeapBlock *newer, *older;
    Heap *heap; /* or null */
    void (*release)(void *block);
    _Alignas(max_align_t) unsigned char bytes[];
} HeapBlock;

typedef struct Attempt {
    Heap *heap;
    jmp_buf start;
} Attempt;

static _Thread_local Attempt *current_attempt;

bool memory_try(Heap *heap, void (*work)(void *data), void *data) {
    Attempt attempt = {heap}, *const outer = current_attempt;
    if (setjmp(attempt.start)) {
        current_attempt = outer;
        return false;
    }
    current_attempt = &attempt;
    work(data);
    current_attempt = outer;
    return true;
}

void memory_exhausted(void) {
    if (current_attempt) longjmp(current_attempt->start, 1);
    abort();
}

void *memory_require(void *block) {
    if (!block) memory_exhausted();
    return block;
}

static void *enlist(HeapBlock *block) {
    Heap *heap = block->heap = current_attempt ? current_attempt->heap : NULL;
    if (!heap) return block->bytes;
    pthread_mutex_lock(&heap->lock);
    block->newer = NULL;
    block->older = heap->newest;
    if (block->older) block->older->newer = block;
    heap->newest = block;
    pthread_mutex_unlock(&heap->lock);
    return block->bytes;
}

static HeapBlock *delist(void *bytes) {
    HeapBlock *block = (HeapBlock *)((char *)bytes - offsetof(HeapBlock, bytes));
    if (!block->heap) return block;
    pthread_mutex_lock(&block->heap->lock);
    *(block->newer ? &block->newer->older : &block->heap->newest) = block->older;
    if (block->older) block->older->newer = block->newer;
    pthread_mutex_unlock(&block->heap->lock);
    return block;
}

static size_t byte_count(size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2) memory_exhausted();
    return bytes ? bytes : 1;
}

void *memory_zeroed(size_t count, size_t size) {
    return enlist(memory_require(calloc(1, sizeof(HeapBlock) + byte_count(count, size))));
}

void *memory_guarded(size_t size, void (*release)(void *block)) {
    HeapBlock *block = memory_require(calloc(1, sizeof(HeapBlock) + size));
    block->release = release;
    return enlist(block);
}

void *memory_resize(void *block, size_t count, size_t size) {
    size_t bytes = sizeof(HeapBlock) + byte_count(count, size);
    HeapBlock *old = block ? delist(block) : NULL, *moved = realloc(old, bytes);
    if (!moved && old) enlist(old);
    if (!moved) memory_exhausted();
    moved->release = NULL;
    return enlist(moved);
}

void memory_free(void *block) {
    if (!block) return;
    HeapBlock *head = delist(block);
    if (head->release) head->release(block);
    free(head);
}

/* All are released before any is freed, as what one releases may point into another. */
void heap_free(Heap *heap) {
    for (HeapBlock *block = heap->newest; block; block = block->older)
        if (block->release) block->release(block->bytes);
    for (HeapBlock *older; heap->newest; heap->newest = older) {
        older = heap->newest->older;
        free(heap->newest);
    }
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
        memory_free(arena->blocks);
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
