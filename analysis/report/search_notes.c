#include "analysis/report/search_notes.h"

#include <stdlib.h>
#include <string.h>

static uint64_t count_at(const Tree *map, const char *key) {
    const char *digits = tree_get_text(map, key);
    long long count = digits ? strtoll(digits, NULL, 10) : 0;
    return count > 0 ? (uint64_t)count : 0;
}

SearchNotes search_notes_of(const Results *results, Arena *arena) {
    const Tree *search = results->search, *list = tree_get(search, "finalists");
    if (!search) return (SearchNotes){0};
    const Experiment *experiment = results->experiment;
    const char *exhaustive = tree_get_text(search, "exhaustive");
    Finalist *finalists = ARENA_NEW(arena, Finalist, experiment->variant_count);
    SearchNotes notes = {count_at(search, "games"), count_at(search, "candidates"),
                         exhaustive && strcmp(exhaustive, "true") == 0, finalists};
    for (int i = 0; i < experiment->variant_count; i++) {
        const Tree *entry = list && i < list->count ? list->entries[i].value : NULL;
        const char *description = tree_get_text(entry, "description");
        finalists[i] = (Finalist){description ? description : experiment->variants[i].name,
                                  (int)count_at(entry, "players")};
        for (int earlier = 0; earlier <= i; earlier++)
            finalists[i].rank += finalists[earlier].players == finalists[i].players;
        finalists[i].leads = finalists[i].rank == 1;
        notes.size_count += finalists[i].leads;
    }
    return notes;
}
