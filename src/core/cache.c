#include "core/cache.h"

#include <pthread.h>
#include <string.h>

enum { CACHE_SIZE = 32 };

static struct {
    pthread_mutex_t lock;
    Arena arena;
    struct {
        const char *text;
        CacheMaker *make;
        const void *thing;
    } items[CACHE_SIZE];
    int count;
} cache = {.lock = PTHREAD_MUTEX_INITIALIZER};

const void *cache_get(const char *text, CacheMaker *make, const void *source, Arena *arena,
                      Errors *errors) {
    const void *thing = NULL;
    pthread_mutex_lock(&cache.lock);
    for (int i = 0; !thing && i < cache.count; i++)
        if (cache.items[i].make == make && strcmp(cache.items[i].text, text) == 0)
            thing = cache.items[i].thing;
    pthread_mutex_unlock(&cache.lock);
    if (thing) return thing;

    Arena own = {0};
    int errors_before = errors->count;
    thing = make(text, source, &own, errors);
    if (errors->count > errors_before) thing = NULL;
    text = arena_copy_text(&own, text, strlen(text));
    pthread_mutex_lock(&cache.lock);
    bool keeps = thing && cache.count < CACHE_SIZE;
    if (keeps) {
        cache.items[cache.count].text = text;
        cache.items[cache.count].make = make;
        cache.items[cache.count++].thing = thing;
    }
    arena_adopt(keeps ? &cache.arena : arena, &own);
    pthread_mutex_unlock(&cache.lock);
    return thing;
}
