#include "analysis/report/search_notes.h"

#include <jansson.h>

static uint64_t count_at(const json_t *object, const char *key) {
    json_int_t count = json_integer_value(json_object_get(object, key));
    return count > 0 ? (uint64_t)count : 0;
}

static const char *text_at(const json_t *object, const char *key, const char *fallback,
                           Arena *arena) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? arena_format(arena, "%s", text) : fallback;
}

SearchNotes search_notes_of(const Results *results, Arena *arena) {
    if (!results->search) return (SearchNotes){0};
    const Experiment *experiment = results->experiment;
    json_t *json = json_loads(results->search, 0, NULL);
    Finalist *finalists = ARENA_NEW(arena, Finalist, experiment->variant_count);
    SearchNotes notes = {count_at(json, "games"), count_at(json, "candidates"),
                         json_is_true(json_object_get(json, "exhaustive")), finalists};
    for (int i = 0; i < experiment->variant_count; i++) {
        const json_t *entry = json_array_get(json_object_get(json, "finalists"), (size_t)i);
        finalists[i] =
            (Finalist){text_at(entry, "description", experiment->variants[i].name, arena),
                       (int)count_at(entry, "players")};
        for (int earlier = 0; earlier <= i; earlier++)
            finalists[i].rank += finalists[earlier].players == finalists[i].players;
        finalists[i].leads = finalists[i].rank == 1;
        notes.size_count += finalists[i].leads;
    }
    json_decref(json);
    return notes;
}
