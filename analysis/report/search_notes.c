#include "analysis/report/search_notes.h"

#include <stdlib.h>
#include <string.h>

#include "input/number.h"

static uint64_t count_at(const Tree *map, const char *key) {
    const char *digits = tree_get_text(map, key);
    long long count = digits ? strtoll(digits, NULL, 10) : 0;
    return count > 0 ? (uint64_t)count : 0;
}

static const char *text_at(const Tree *map, const char *key, const char *fallback) {
    const char *text = tree_get_text(map, key);
    return text ? text : fallback;
}

static bool flag_at(const Tree *map, const char *key) {
    return strcmp(text_at(map, key, ""), "true") == 0;
}

static bool real_at(const Tree *map, const char *key, double *real) {
    Number number;
    bool is_there = number_parse(text_at(map, key, ""), &number);
    *real = is_there ? number_real(&number, 0) : 0;
    return is_there;
}

static const Tree *item_at(const Tree *list, int index) {
    return list && index < list->count ? list->entries[index].value : NULL;
}

static void read_finalists(SearchNotes *notes, const Results *results, Arena *arena) {
    const Experiment *experiment = results->experiment;
    Finalist *finalists = ARENA_NEW(arena, Finalist, experiment->variant_count);
    for (int i = 0; i < experiment->variant_count; i++) {
        const Tree *entry = item_at(tree_get(results->search, "finalists"), i);
        uint64_t same_as = tree_get(entry, "same_as") ? count_at(entry, "same_as") : UINT64_MAX;
        Finalist own = {text_at(entry, "description", experiment->variants[i].name),
                        (int)count_at(entry, "players"), .first = i, .rank = 1};
        for (int earlier = 0; earlier < i; earlier++)
            own.rank += finalists[earlier].players == own.players;
        own.leads = own.rank == 1;
        finalists[i] = same_as < (uint64_t)i ? finalists[same_as] : own;
        finalists[i].skill = text_at(entry, "skill", NULL);
        notes->finalist_count += finalists[i].first == i;
        notes->size_count += finalists[i].first == i && own.leads;
    }
    notes->finalists = finalists;
    notes->candidates = count_at(results->search, "candidates");
    notes->exhaustive = flag_at(results->search, "exhaustive");
}

static void read_habits(SearchNotes *notes, const Tree *list, Arena *arena) {
    Habit *habits = ARENA_NEW(arena, Habit, list ? list->count : 0);
    for (const Tree *entry; (entry = item_at(list, notes->habit_count));) {
        Habit habit = {text_at(entry, "side", NULL), text_at(entry, "parameter", ""),
                       text_at(entry, "from", ""), text_at(entry, "to", "")};
        habit.worth.known = real_at(entry, "worth", &habit.worth.value) &&
                            real_at(entry, "low", &habit.worth.low) &&
                            real_at(entry, "high", &habit.worth.high);
        int at = notes->habit_count++;
        for (; at > 0 && habits[at - 1].worth.value < habit.worth.value; at--)
            habits[at] = habits[at - 1];
        habits[at] = habit;
    }
    notes->habits = habits;
}

static void read_replies(SearchNotes *notes, const Results *results, Arena *arena) {
    Reply *replies = ARENA_NEW(arena, Reply, results->experiment->variant_count);
    for (int i = 1; i < results->experiment->variant_count; i++) {
        const Tree *entry = item_at(tree_get(results->search, "replies"), i - 1);
        const char *role = text_at(entry, "role", NULL);
        replies[i] = (Reply){
            text_at(entry, "side", ""),
            {role ? MEASURE_ROLE : MEASURE_OUTCOME, role ? role : text_at(entry, "outcome", "")}};
    }
    notes->replies = replies;
    notes->parameter_count = (int)count_at(results->search, "parameters");
    notes->rounds = (int)count_at(results->search, "rounds");
    notes->shared = flag_at(results->search, "shared");
    read_habits(notes, tree_get(results->search, "habits"), arena);
}

SearchNotes search_notes_of(const Results *results, Arena *arena) {
    SearchNotes notes = {count_at(results->search, "games")};
    if (tree_get(results->search, "replies"))
        read_replies(&notes, results, arena);
    else if (results->search)
        read_finalists(&notes, results, arena);
    return notes;
}
