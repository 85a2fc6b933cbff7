#include "analysis/audit/subject.h"

#include <string.h>

#include "analysis/cases/case.h"
#include "analysis/replay/inspector.h"
#include "input/parse.h"

/* A few seeds steer the shrinker; an export tries many more on what it keeps. */
enum { STEERING_SEEDS = 6 };

/* The case's state, if it shows the subject under its seed. */
static const Tree *state_if_shown(const Subject *subject, Case *staged, Arena *arena,
                                  Errors *errors) {
    RngKey key = rng_seed_key(staged->seed);
    Inspector inspector = inspector_start(subject->game, &staged->position.plan, &key);
    if (!case_play(staged, subject->invariant ? &inspector.sink : NULL, arena, errors)) return NULL;
    bool shown = subject->invariant ? inspector.broken && strcmp(inspector.violation.invariant,
                                                                 subject->invariant) == 0
                                    : rule_has_fired(&staged->position.fired, subject->rule);
    return shown ? subject->game->cases->state(&staged->position, arena) : NULL;
}

static bool ends_alike(const Subject *subject, Case *staged, uint64_t seed, const Tree *first) {
    Arena arena = {0};
    Errors ignored = {0};
    staged->seed = seed;
    const Tree *state = state_if_shown(subject, staged, &arena, &ignored);
    bool alike = state && tree_equal(state, first);
    errors_free(&ignored);
    arena_free(&arena);
    return alike;
}

Showing subject_showing(const Subject *subject, const Tree *whole, int seeds, Errors *errors) {
    Arena arena = {0};
    int errors_before = errors->count;
    Case staged;
    const Tree *first = case_read(&staged, whole, &arena, errors)
                            ? state_if_shown(subject, &staged, &arena, errors)
                            : NULL;
    Showing showing = first                           ? SHOWING_ALWAYS
                      : errors->count > errors_before ? SHOWING_REFUSED
                                                      : SHOWING_NOTHING;
    for (int seed = 2; showing == SHOWING_ALWAYS && seed <= seeds; seed++)
        if (!ends_alike(subject, &staged, (uint64_t)seed, first)) showing = SHOWING_BY_CHANCE;
    arena_free(&arena);
    return showing;
}

static Showing try_quietly(const Subject *subject, const Tree *whole, int seeds) {
    Errors ignored = {0};
    Showing showing = subject_showing(subject, whole, seeds, &ignored);
    errors_free(&ignored);
    return showing;
}

/* The case's last state, or null if it is no valid case. `fired` says if the rule did. */
static const Tree *play_quietly(const Tree *whole, int rule, bool *fired, Arena *arena) {
    Case staged;
    bool played = case_try(&staged, whole, arena);
    if (fired) *fired = played && rule != NO_RULE && rule_has_fired(&staged.position.fired, rule);
    return played ? staged.game->cases->state(&staged.position, arena) : NULL;
}

bool case_is_open(const Game *game, const Tree *whole) {
    Arena arena = {0};
    const CaseCuts *cuts = &game->audit->cuts;
    Tree *idle = (Tree *)shrink_move(cuts, whole, ALL_MOVES, NULL, &arena);
    if (cuts->idle_step)
        tree_append(&arena, tree_put(&arena, idle, "steps", tree_list(&arena)),
                    parse_text(cuts->idle_step, NULL, &arena, &(Errors){0}));
    const Tree *state = play_quietly(idle, NO_RULE, NULL, &arena);
    bool is_open = state && tree_is_null(tree_get(state, "outcome"));
    arena_free(&arena);
    return is_open;
}

static Tree *without_count_of(const Tree *part, const char *mover, Arena *arena) {
    Tree *rest = tree_copy_top(arena, part);
    int index = mover ? tree_find(rest, mover) : -1;
    const Tree *value = index < 0 ? NULL : rest->entries[index].value;
    if (value && value->kind == TREE_SCALAR && !value->quoted) tree_remove(rest, index);
    return rest;
}

/* A number kept under the mover's own name, such as the charges left, shows only that it moved. */
static int keys_changed(const Tree *state, const Tree *other, const char *mover, Arena *arena) {
    int count = 0;
    for (int i = 0; other && i < state->count; i++) {
        const TreeEntry *entry = &state->entries[i];
        count += !tree_equal(without_count_of(entry->value, mover, arena),
                             without_count_of(tree_get(other, entry->key), mover, arena));
    }
    return count;
}

Bite subject_bite(const Subject *subject, const Tree *whole) {
    Arena arena = {0};
    const CaseCuts *cuts = subject->limits->cuts;
    const Tree *state = play_quietly(whole, NO_RULE, NULL, &arena);
    if (state) state = result_within_limits(subject->limits, state, &arena);
    Bite bite = {.is_open = state && case_is_open(subject->game, whole), .actor = ALL_MOVES};
    int biting = 0;
    TreeEntry move;
    for (const Tree *less; state && (less = shrink_move(cuts, whole, bite.moves, &move, &arena));
         bite.moves++) {
        bool fired;
        const Tree *other = play_quietly(less, subject->rule, &fired, &arena);
        int changed = keys_changed(state, other, move.key, &arena);
        if (changed) bite.level = BITES_WITHOUT_MOVES;
        if (!other || fired) continue;
        bite.actors++;
        if (changed && !biting) bite.actor = bite.moves;
        if (changed && (!biting++ || changed < bite.keys_changed)) bite.keys_changed = changed;
    }
    if (biting)
        bite.level = biting == bite.actors ? BITES_WITHOUT_ANY_ACTOR : BITES_WITHOUT_AN_ACTOR;
    arena_free(&arena);
    return bite;
}

/* By showing, then bite, then whether it is open. */
static int grade_in_full(void *subject, const Tree *whole, int least) {
    enum { PER_SHOWING = 2 * BITE_LEVELS };
    Showing showing = try_quietly(subject, whole, STEERING_SEEDS);
    int grade = ((int)showing - SHOWING_BY_CHANCE) * PER_SHOWING;
    if (grade < 0 || grade + PER_SHOWING <= least || ((const Subject *)subject)->invariant)
        return grade;
    Bite bite = subject_bite(subject, whole);
    return grade + 2 * (int)bite.level + bite.is_open;
}

/* A subject, with the one move that is watched while the rest of a case is cut away. */
typedef struct Watch {
    const Subject *subject;
    TreeEntry actor; /* with no value, all the moves together are watched */
    int least_keys; /* that must hang on it, so that a heal keeps its attacker and not a mere spy */
    int seeds;
} Watch;

/* Null if the case no longer has that move. */
static const Tree *without_watched(const Watch *watch, const Tree *whole, Arena *arena) {
    const CaseCuts *cuts = watch->subject->limits->cuts;
    if (!watch->actor.value) return shrink_move(cuts, whole, ALL_MOVES, NULL, arena);
    TreeEntry move;
    const Tree *less;
    for (int i = 0; (less = shrink_move(cuts, whole, i, &move, arena)); i++)
        if (move.key && watch->actor.key ? strcmp(move.key, watch->actor.key) == 0
                                         : tree_equal(move.value, watch->actor.value))
            break;
    return less;
}

static int keys_watched(const Watch *watch, const Tree *state, const Tree *less, Arena *arena) {
    bool fired;
    const Tree *other = less ? play_quietly(less, watch->subject->rule, &fired, arena) : NULL;
    state = result_within_limits(watch->subject->limits, state, arena);
    if (!other || !state || (fired && watch->actor.value)) return 0;
    return keys_changed(state, other, watch->actor.key, arena);
}

/* In the same order as grade_in_full(), for a few plays in place of one for each move. */
static int grade_roughly(void *data, const Tree *whole, int least) {
    enum { OPEN = 1, BITES = 2, ALWAYS = 4 };
    const Watch *watch = data;
    Arena arena = {0};
    bool fired;
    const Tree *state = play_quietly(whole, watch->subject->rule, &fired, &arena);
    int grade = fired ? ALWAYS + BITES + OPEN : -1;
    if (fired && keys_watched(watch, state, without_watched(watch, whole, &arena), &arena) <
                     watch->least_keys)
        grade -= BITES;
    if (grade >= least && !case_is_open(watch->subject->game, whole)) grade -= OPEN;
    if (grade >= least && try_quietly(watch->subject, whole, watch->seeds) != SHOWING_ALWAYS)
        grade -= ALWAYS;
    arena_free(&arena);
    return grade;
}

/* Two seeds are quick, but may let the case drift into one that hangs on chance. */
const Tree *subject_shrink(const Subject *subject, const Tree *whole, Bite bite, Arena *arena) {
    const CaseLimits *limits = subject->limits;
    Watch watch = {subject, .least_keys = 1 + bite.keys_changed / 2, .seeds = 2};
    if (bite.actor != ALL_MOVES) shrink_move(limits->cuts, whole, bite.actor, &watch.actor, arena);
    const Tree *rough = whole;
    if (!subject->invariant) rough = shrink_case(limits, whole, grade_roughly, &watch, arena);
    watch.seeds = STEERING_SEEDS;
    if (!subject->invariant && try_quietly(subject, rough, 4 * STEERING_SEEDS) != SHOWING_ALWAYS)
        rough = shrink_case(limits, whole, grade_roughly, &watch, arena);
    return shrink_case(limits, rough, grade_in_full, (void *)subject, arena);
}
