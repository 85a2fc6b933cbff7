#include "core/scope.h"

#include <locale.h>

#ifdef _OPENMP
#include <omp.h>
#endif

static _Thread_local Scope *current;
static _Thread_local bool holds_lock;

/* Numbers are read and written with a point, whatever locale the calling program has chosen. */
bool scope_run(Scope *scope, void (*work)(void *data), void *data) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    if (!plain) return false;
    locale_t callers = uselocale(plain);
    Scope *outer = current;
    current = scope;
    bool finished = memory_try(&scope->heap, work, data);
    if (holds_lock) parallel_unlock();
    current = outer;
    uselocale(callers);
    freelocale(plain);
    return finished;
}

Scope *scope_current(void) {
    static _Thread_local Scope none = EMPTY_SCOPE;
    return current ? current : &none;
}

bool scope_cancelled(void) {
    return current && current->cancelled && atomic_load(current->cancelled);
}

void scope_progress(uint64_t games_done, uint64_t games_wanted) {
    if (current && current->progress) current->progress(current, games_done, games_wanted);
}

void scope_note(const char *format, ...) {
    if (!current || !current->note) return;
    Text raw = {0}, note = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&raw, format, arguments);
    va_end(arguments);
    text_add_printable(&note, text_string(&raw));
    current->note(current, text_string(&note));
    text_free(&raw);
    text_free(&note);
}

int parallel_threads(int threads) {
#ifdef _OPENMP
    return threads > 0 ? threads : omp_get_max_threads();
#else
    return (void)threads, 1;
#endif
}

typedef struct Tasks {
    ParallelTask *task;
    void *data;
    uint64_t count;
    _Atomic uint64_t next;
    atomic_int threads_started;
    atomic_bool out_of_memory;
} Tasks;

static void take_tasks(void *data) {
    Tasks *tasks = data;
    int thread = tasks->threads_started++;
    for (uint64_t index; !tasks->out_of_memory && (index = tasks->next++) < tasks->count;)
        tasks->task(tasks->data, index, thread);
}

/* No thread may jump out of the region, so each stops by itself and the first jumps afterwards. */
void parallel_for(int threads, uint64_t count, ParallelTask *task, void *data) {
    Tasks tasks = {task, data, count};
    Scope *scope = scope_current();
    (void)threads;
#ifdef _OPENMP
#pragma omp parallel num_threads(threads)
#endif
    if (!scope_run(scope, take_tasks, &tasks)) tasks.out_of_memory = true;
    if (tasks.out_of_memory) memory_exhausted();
}

void parallel_lock(void) {
    pthread_mutex_lock(&scope_current()->lock);
    holds_lock = true;
}

void parallel_unlock(void) {
    holds_lock = false;
    pthread_mutex_unlock(&scope_current()->lock);
}
