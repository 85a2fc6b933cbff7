#include "analysis/audit/shrink.h"

#include <string.h>

#include "analysis/cases/case.h"
#include "analysis/replay/inspector.h"

/* A few seeds steer the search; the caller tries many more on what it keeps. The cap on candidates
 * only stops a game whose smaller cases go round in a circle. */
enum { STEERING_SEEDS = 6, MOST_CANDIDATES = 20000 };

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

Showing shrink_try(const Subject *subject, const Tree *whole, int seeds, Errors *errors) {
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

static Showing try_quietly(const Subject *subject, const Tree *whole) {
    Errors ignored = {0};
    Showing showing = shrink_try(subject, whole, STEERING_SEEDS, &ignored);
    errors_free(&ignored);
    return showing;
}

/* The game's smaller cases come first, as they make every later trial cheaper. */
typedef Tree *(*Smaller)(const Tree *whole, int index, Arena *arena);

static Tree *without_option(const Tree *whole, int index, Arena *arena) {
    const Tree *rules = tree_get(whole, "rules");
    if (!rules || index >= rules->count) return NULL;
    Tree *smaller = tree_copy_top(arena, whole);
    tree_remove(tree_put(arena, smaller, "rules", tree_copy_top(arena, rules)), index);
    return smaller;
}

typedef struct Shrinking {
    const Subject *subject;
    const Tree *best;
    Showing showing;
    int candidates;
} Shrinking;

/* After a success the same index stands for the next thing to drop, so it is tried again. */
static bool shrink_pass(Shrinking *shrinking, Smaller smaller, Arena *arena) {
    bool shrank = false;
    for (int index = 0; shrinking->candidates++ < MOST_CANDIDATES;) {
        const Tree *candidate = smaller(shrinking->best, index, arena);
        if (!candidate) break;
        Showing showing = tree_equal(candidate, shrinking->best)
                              ? SHOWING_NOTHING
                              : try_quietly(shrinking->subject, candidate);
        if (showing >= shrinking->showing) {
            shrinking->best = candidate;
            shrinking->showing = showing;
            shrank = true;
        } else {
            index++;
        }
    }
    return shrank;
}

const Tree *shrink_case(const Subject *subject, const Tree *whole, Arena *arena) {
    Shrinking shrinking = {subject, whole, try_quietly(subject, whole)};
    for (bool shrank = shrinking.showing >= SHOWING_BY_CHANCE; shrank;) {
        shrank = shrink_pass(&shrinking, subject->game->audit->smaller, arena);
        shrank |= shrink_pass(&shrinking, without_option, arena);
    }
    return shrinking.best;
}
