/* `tune` from end to end: each size of table is explored in turn, and its answers become the
 * finalists, in the order that the search gave them. Their fresh games only measure; had those
 * chosen the best as well, it would look better than it is. */
#include "analysis/tune/tune.h"

#include <math.h>

#include "analysis/tune/explore.h"

enum { FEWEST_FINAL_GAMES = 10000 };

/* The final games should put a figure this many standard errors clear of its verdict's interval. */
#define ERRORS_TO_SPARE 1.5

/* No games are spent on a margin narrower than this, in widths of a band: of the best answer, and
 * of the others. */
#define LEAST_MARGIN_OF_BEST 0.03
#define LEAST_MARGIN 0.23

/* The variants are every finalist at the first skill, and then each at its other skills. */
typedef struct Finalist {
    Variant *variants; /* by skill */
    Tree *note;
    const char *name;
} Finalist;

typedef struct Gathering {
    const Tuning *tuning;
    Finalist *finalists;
    int count;
    double games; /* that the hardest verdict needs */
    Arena *arena;
    Errors *errors;
} Gathering;

/* The fresh games that should settle every verdict on an answer. */
static double games_to_confirm(const Tuning *tuning, const Contender *answer, double least_margin) {
    double verdicts = (double)tuning->aims.count * tuning->top * tuning->space_count, most = 0;
    double errors = normal_reach(USUAL_ALPHA / verdicts) + ERRORS_TO_SPARE;
    for (int i = 0; i < tuning->aims.count; i++) {
        const Aim *aim = &tuning->aims.items[i];
        double error = answer->seen[i].error / aim->width;
        double margin = fabs(FIT_AT_EDGE - aim_distance(aim, answer->seen[i].mean)) - error;
        if (answer->seen[i].known)
            most = fmax(most, (double)answer->games *
                                  pow(errors * error / fmax(least_margin, margin), 2));
    }
    return most;
}

static void add_finalist(Gathering *gathering, const Space *space, const Contender *answer,
                         int rank) {
    const Tuning *tuning = gathering->tuning;
    Arena *arena = gathering->arena;
    Finalist *finalist = &gathering->finalists[gathering->count++];
    int players = space->lists.players;
    finalist->name = tuning->answers_by_size
                         ? arena_format(arena, "%d players, finalist %d", players, rank + 1)
                         : arena_format(arena, "finalist %d", rank + 1);
    finalist->variants = ARENA_NEW(arena, Variant, tuning->skill_count);
    for (int skill = 0; skill < tuning->skill_count; skill++)
        tuning_variant(tuning, space, &answer->candidate, skill, &finalist->variants[skill], arena,
                       gathering->errors);
    finalist->note = TREE_MAP_OF(
        arena, {"description", tree_text(arena, answer->description)},
        {"fit", search_figure(answer->fit, arena)},
        {"change", tuning->prefers_closest ? search_figure(answer->change, arena) : NULL},
        {"players", tuning->answers_by_size ? tree_whole(arena, players) : NULL});
    gathering->games =
        fmax(gathering->games,
             games_to_confirm(tuning, answer, rank ? LEAST_MARGIN : LEAST_MARGIN_OF_BEST));
}

static void add_variant(Findings *findings, const Gathering *gathering, int index, int skill) {
    Arena *arena = gathering->arena;
    const Finalist *finalist = &gathering->finalists[index];
    const char *level = gathering->tuning->skills[skill];
    Variant *variant = &findings->variants[findings->count++];
    *variant = finalist->variants[skill];
    variant->name = skill ? arena_format(arena, "%s, %s", finalist->name, level) : finalist->name;
    Tree *note = tree_append(arena, tree_get(findings->notes, "finalists"),
                             tree_copy_top(arena, finalist->note));
    if (level) tree_put(arena, note, "skill", tree_text(arena, level));
    if (skill) tree_put(arena, note, "same_as", tree_whole(arena, index));
}

static Findings findings_of(const Gathering *gathering, Tree *notes) {
    const Tuning *tuning = gathering->tuning;
    double games = fmin((double)tuning->most_final_games,
                        fmax(FEWEST_FINAL_GAMES, ceil(gathering->games / 1000) * 1000));
    Findings findings = {
        ARENA_NEW(gathering->arena, Variant, gathering->count * tuning->skill_count), 0,
        (uint64_t)games, notes};
    tree_put(gathering->arena, notes, "finalists", tree_list(gathering->arena));
    for (int i = 0; i < gathering->count; i++) add_variant(&findings, gathering, i, 0);
    for (int i = 0; i < gathering->count; i++)
        for (int skill = 1; skill < tuning->skill_count; skill++)
            add_variant(&findings, gathering, i, skill);
    return findings;
}

static int played_count(const Field *field) {
    int count = 0;
    for (int i = 0; i < field->all.count; i++) count += !field->all.items[i]->refused;
    return count;
}

/* What one size leaves of its part of the budget goes to those after it. */
static Findings find(const Search *search, Track *track, const char *stem) {
    const Tuning *tuning = search->plan;
    Arena *arena = track->arena;
    int most = tuning->top * tuning->space_count, candidates = 0;
    uint64_t budget =
        tuning->budget - tuning->most_final_games * (uint64_t)(most * tuning->skill_count);
    Gathering gathering = {tuning, ARENA_NEW(arena, Finalist, most), .arena = arena,
                           .errors = track->errors};
    bool exhaustive = true;
    for (int i = 0; i < tuning->space_count && !track->stopped; i++) {
        Field field = {tuning, &tuning->spaces[i], track};
        Exploration found =
            explore(&field, (budget - track->games) / (uint64_t)(tuning->space_count - i));
        const Finalist *best = &gathering.finalists[gathering.count];
        for (int rank = 0; rank < found.answers.count; rank++)
            add_finalist(&gathering, field.space, found.answers.items[rank], rank);
        if (stem && found.answers.count)
            tree_put(arena, best->note, "file",
                     tree_text(arena, arena_format(arena, "%s%s", stem, search->endings[i])));
        exhaustive = exhaustive && found.exhaustive;
        candidates += played_count(&field);
        field_free(&field);
    }
    if (!track->stopped && !gathering.count)
        errors_at(track->errors, tuning->experiment->tune->place,
                  "the search met no set-up that can be played; narrow it, or raise the budget");
    return findings_of(&gathering, TREE_MAP_OF(arena, {"candidates", tree_whole(arena, candidates)},
                                               {"exhaustive", tree_flag(arena, exhaustive)}));
}

/* The first finalist of a size. */
static bool best_of_size(const Search *search, const Results *results, int index, Variant *variant,
                         Arena *arena) {
    const Tuning *tuning = search->plan;
    const Tree *notes = tree_get(results->search, "finalists");
    const Tree *players = tree_whole(arena, tuning->spaces[index].lists.players);
    for (int i = 0; notes && i < notes->count && i < results->experiment->variant_count; i++)
        if (!tuning->answers_by_size ||
            tree_equal(tree_get(notes->entries[i].value, "players"), players)) {
            *variant = results->experiment->variants[i];
            return true;
        }
    return false;
}

bool tune_read(Search *search, const Experiment *experiment, Arena *arena, Errors *errors) {
    Experiment *own = ARENA_NEW(arena, Experiment, 1);
    Tuning *tuning = ARENA_NEW(arena, Tuning, 1);
    *own = *experiment;
    own->train = NULL;
    if (!tuning_read(tuning, own, arena, errors)) return false;
    const char **endings = ARENA_NEW(arena, const char *, tuning->space_count);
    for (int i = 0; i < tuning->space_count; i++)
        endings[i] = tuning->answers_by_size
                         ? arena_format(arena, ".best.%d.yaml", tuning->spaces[i].lists.players)
                         : ".best.yaml";
    *search = (Search){own,           tuning->budget,
                       tuning,        find,
                       endings,       tuning->space_count,
                       "Best set-up", "The closest fit to these targets that `balanza tune` found.",
                       best_of_size};
    return true;
}
