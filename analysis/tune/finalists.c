/* Every size's search, and its answers ranked on games that the search never saw. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/tune/tune.h"

/* No experiment can name a seed this large, so the search shares no game with any run. */
static uint64_t search_seed(const Experiment *experiment) {
    return experiment->seed | bit(63);
}

static void rank_afresh(Field *field, Track *track, const Tuning *tuning) {
    for (int i = 0; i < field->count; i++) totals_clear(field->items[i]->totals);
    track->seed = tuning->experiment->seed;
    field_play(field, track, tuning->final_games);
}

typedef struct Gathering {
    const Tuning *tuning;
    const char *stem;
    Variant *variants;
    int count;
    Tree *notes;
    Arena *arena;
    Errors *errors;
} Gathering;

static const char *finalist_name(const Gathering *gathering, int players, int rank) {
    if (gathering->count == 0) return "base";
    if (!gathering->tuning->answers_by_size)
        return arena_format(gathering->arena, "finalist %d", rank + 1);
    return arena_format(gathering->arena, "%d players, finalist %d", players, rank + 1);
}

static void add_finalist(Gathering *gathering, const Space *space, const Contender *contender,
                         int rank) {
    const Tuning *tuning = gathering->tuning;
    Arena *arena = gathering->arena;
    int players = space->lists.players;
    const char *name = finalist_name(gathering, players, rank);
    experiment_variant(tuning->experiment, name, space_patch(space, &contender->candidate, arena),
                       &gathering->variants[gathering->count++], arena, gathering->errors);
    const char *file = rank == 0 && gathering->stem
                           ? tuning_best_path(tuning, gathering->stem, players, arena)
                           : NULL;
    tree_append(
        arena, gathering->notes,
        TREE_MAP_OF(
            arena, {"description", tree_text(arena, contender->description)},
            {"fit",
             tree_real(arena, strtod(arena_format(arena, "%.4g", contender->fit.value), NULL))},
            {"players", tuning->answers_by_size ? tree_whole(arena, players) : NULL},
            {"file", file ? tree_text(arena, file) : NULL}));
}

static const Experiment *finalists_experiment(const Gathering *gathering) {
    Experiment *experiment = ARENA_NEW(gathering->arena, Experiment, 1);
    *experiment = *gathering->tuning->experiment;
    gathering->variants[0].origin = ORIGIN_BASE;
    experiment->variants = gathering->variants;
    experiment->variant_count = gathering->count;
    experiment->games = gathering->tuning->final_games;
    experiment->precision = 0;
    experiment->study = STUDY_NONE;
    if (!tree_get(experiment->source, "log")) experiment->log = LOG_TOTALS;
    return experiment;
}

static const char *search_id(const Tuning *tuning, Arena *arena) {
    return arena_format(arena, "%016" PRIx64, experiment_hash(tuning->experiment, arena));
}

static const Tree *search_tree(const Gathering *gathering, const Track *track, bool exhaustive) {
    const Tuning *tuning = gathering->tuning;
    Arena *arena = gathering->arena;
    uint64_t games = track->games + tuning->final_games * (uint64_t)gathering->count;
    return TREE_MAP_OF(arena, {"id", tree_text(arena, search_id(tuning, arena))},
                       {"games", tree_whole(arena, (int64_t)games)},
                       {"candidates", tree_whole(arena, (int64_t)track->candidates)},
                       {"exhaustive", tree_flag(arena, exhaustive)},
                       {"finalists", gathering->notes});
}

bool tuning_search(const Tuning *tuning, Track *track, const char *stem, Finalists *finalists) {
    Gathering gathering = {tuning, stem, .notes = tree_list(track->arena), .arena = track->arena,
                           .errors = track->errors};
    gathering.variants = ARENA_NEW(track->arena, Variant, tuning->goal.top * tuning->space_count);
    track->experiment = tuning->experiment;
    track->budget = tuning->budget;
    bool all_exhaustive = true;
    for (int i = 0; i < tuning->space_count && !track->stopped; i++) {
        bool exhaustive;
        track->seed = search_seed(tuning->experiment);
        Field field = search_space(track, &tuning->spaces[i], tuning->goal, &exhaustive);
        rank_afresh(&field, track, tuning);
        for (int rank = 0; rank < field.count; rank++)
            add_finalist(&gathering, &tuning->spaces[i], field.items[rank], rank);
        all_exhaustive = all_exhaustive && exhaustive;
        field_cut(&field, 0);
    }
    if (!track->stopped && !gathering.count)
        errors_at(track->errors, tuning->experiment->tune->place,
                  "the search met no set-up that can be played; narrow it, or raise the budget");
    bool found = !track->stopped && !track->errors->count;
    if (found)
        *finalists = (Finalists){finalists_experiment(&gathering),
                                 search_tree(&gathering, track, all_exhaustive)};
    return found;
}

bool tuning_made(const Tuning *tuning, const Results *results, Arena *arena) {
    const char *id = tree_get_text(results->search, "id");
    return id && strcmp(id, search_id(tuning, arena)) == 0;
}
