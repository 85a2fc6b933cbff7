/* One call into the library, and all the state that its threads share: memory, a cache, and the way
 * back to the caller. Each thread knows which scope it is working for, so none of this has to be
 * handed down, and two calls on two threads share nothing. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

#include "core/errors.h"
#include "core/memory.h"

/* A file that the caller has handed over in memory. It hides one of that name on the disk. */
typedef struct GivenFile {
    const char *name, *bytes;
    size_t length;
    struct GivenFile *next;
} GivenFile;

struct Scope;

/* Instances of the library that share no memory and all make this call: see run/crew.h. */
typedef struct Crew {
    int own, count; /* both 0 if this one works alone */
    /* Gives `bytes` to all, and replaces them by every member's, in order. False to stop. */
    bool (*exchange)(struct Scope *scope, Text *bytes);
    uint64_t *paces; /* by member: the games, over all variants, that it plays in a round */
} Crew;

struct Results;

typedef struct Scope {
    /* The caller may set these. */
    atomic_bool *cancelled;
    void (*progress)(struct Scope *scope, uint64_t done, uint64_t wanted);
    void (*note)(struct Scope *scope, const char *text);
    void (*partial)(struct Scope *scope, const struct Results *so_far);
    const GivenFile *files;
    Crew crew;

    int rank, rank_count; /* of store/ranks.h; both 0 unless MPI was joined */
    Heap heap;
    pthread_mutex_t lock;
    Arena cache_arena;
    struct Cached *cache;
} Scope;

#define EMPTY_SCOPE                                                                                \
    { .heap = EMPTY_HEAP, .lock = PTHREAD_MUTEX_INITIALIZER }

/* Does the work in the scope. False if memory ran out. What it allocated stays in the heap. */
bool scope_run(Scope *scope, void (*work)(void *data), void *data);

/* Outside scope_run(), as in tests, it is an empty one of this thread's own. */
Scope *scope_current(void) __attribute__((returns_nonnull));

/* Long work asks this often, and stops with what it has. Any thread may ask. */
bool scope_cancelled(void);

/* These two tell the caller, and only from the thread that it called on. */
void scope_progress(uint64_t games_done, uint64_t games_wanted);
void scope_note(const char *format, ...) __attribute__((format(printf, 1, 2)));

enum { MAX_THREADS = 1024 };

/* The threads that a request for `threads` gives. 0 asks for OMP_NUM_THREADS, else every core. */
int parallel_threads(int threads);

/* Does tasks 0 to `count - 1` in any order. `thread` is below `threads`, for state of its own. */
typedef void ParallelTask(void *data, uint64_t index, int thread);
void parallel_for(int threads, uint64_t count, ParallelTask *task, void *data);

/* Only one of the scope's threads at a time is between these. They do not nest. */
void parallel_lock(void);
void parallel_unlock(void);
