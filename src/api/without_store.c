/* Stands in for src/store in the core library, which has no files: whatever needs one is refused.
 */
#include "store/gate.h"
#include "store/store.h"

static bool refuse(const char *path, Errors *errors) {
    errors_at(errors, (Place){path}, "this build of balanza works in memory, and has no files");
    return false;
}

bool gate_allows(Gate gate, Errors *errors) {
    return refuse(gate.path, errors);
}

bool gate_write(Gate gate, const Text *text, Errors *errors) {
    return (void)text, refuse(gate.path, errors);
}

bool gate_make_folder(const char *path, Errors *errors) {
    return refuse(path, errors);
}

void gate_remove_stale(Gate gate, Errors *errors) {
    refuse(gate.path, errors);
}

bool store_run(const RunRequest *request, Results *results, Arena *arena, Errors *errors) {
    return (void)results, (void)arena, refuse(request->path, errors);
}

bool store_merge(const Tree *shards, const char *path, bool force, Results *results, Arena *arena,
                 Errors *errors) {
    return (void)shards, (void)force, (void)results, (void)arena, refuse(path, errors);
}

bool store_has_results(const char *path) {
    return (void)path, false;
}

bool store_open(Results *results, const char *path, Arena *arena, Errors *errors) {
    return (void)results, (void)arena, refuse(path, errors);
}

BatchPlayer *store_start_search(const RunRequest *request, bool outgrows, Arena *arena,
                                Errors *errors) {
    (void)outgrows, (void)arena, refuse(request->path, errors);
    return NULL;
}

void store_release_output(BatchPlayer *search) {
    (void)search;
}

void store_end_search(BatchPlayer *search, bool finished) {
    (void)search, (void)finished;
}

Tree *store_list_inputs(const char *path, Arena *arena, Errors *errors) {
    return (void)path, (void)arena, (void)errors, NULL;
}

OtherEngine *store_start_engine(const char *command, double patience, Errors *errors) {
    (void)patience, refuse(command, errors);
    return NULL;
}
