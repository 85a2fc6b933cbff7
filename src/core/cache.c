#include "core/cache.h"

#include <string.h>

#include "core/scope.h"

enum { MOST_CACHED = 32 };

typedef struct Cached {
    const char *text;
    CacheMaker *make;
    const void *thing;
    const struct Cached *next;
    int number;
} Cached;

const void *cache_get(const char *text, CacheMaker *make, const void *source, Arena *arena,
                      Errors *errors) {
    Scope *scope = scope_current();
    parallel_lock();
    const Cached *known = scope->cache;
    parallel_unlock();
    for (; known; known = known->next)
        if (known->make == make && strcmp(known->text, text) == 0) return known->thing;

    Arena own = {0};
    int errors_before = errors->count;
    const void *thing = make(text, source, &own, errors);
    if (errors->count > errors_before) thing = NULL;
    Cached *made = ARENA_NEW(&own, Cached, 1);
    *made = (Cached){arena_copy_text(&own, text, strlen(text)), make, thing};
    parallel_lock();
    made->next = scope->cache;
    made->number = made->next ? made->next->number + 1 : 1;
    bool keeps = thing && made->number <= MOST_CACHED;
    if (keeps) scope->cache = made;
    arena_adopt(keeps ? &scope->cache_arena : arena, &own);
    parallel_unlock();
    return thing;
}
