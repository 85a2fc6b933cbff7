#include "analysis/audit/shrink.h"

#include <string.h>

#include "analysis/cases/case.h"
#include "analysis/replay/inspector.h"

/* A few seeds steer the search; the caller tries many more on what it keeps. The deepest cut
 * reaches through steps, a step, its moves and one move to an item of that move. */
enum { STEERING_SEEDS = 6, DEEPEST_CUT = 4 };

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

/* A copy of a case, to which one cut is made: the one that `skip` counts down to. */
typedef struct Cutter {
    const CaseCuts *cuts;
    Tree *whole;
    int skip;
    Arena *arena;
} Cutter;

static bool is_next(Cutter *cutter) {
    return cutter->skip-- == 0;
}

static bool is_listed(const char *key, const char *list) {
    size_t length = key ? strlen(key) : 0;
    for (const char *at = list; key && at; at = strchr(at, '|'), at += at != NULL)
        if (strncmp(at, key, length) == 0 && (!at[length] || at[length] == '|')) return true;
    return false;
}

static bool is_kept(const Cutter *cutter, const char *key) {
    return is_listed(key, "game|name") || is_listed(key, cutter->cuts->kept);
}

/* Captured names are canonical, so they are compared as plain text. */
static bool is_text(const Tree *tree, const char *text) {
    return tree->kind == TREE_SCALAR && strcmp(tree->text, text) == 0;
}

/* Takes every mention of a name out of the tree. */
static void forget(const Cutter *cutter, Tree *tree, const char *name) {
    for (int i = tree->count - 1; i >= 0; i--) {
        const TreeEntry *entry = &tree->entries[i];
        if (is_kept(cutter, entry->key)) continue;
        forget(cutter, entry->value, name);
        if ((entry->key && strcmp(entry->key, name) == 0) || is_text(entry->value, name))
            tree_remove(tree, i);
    }
}

/* Drops a player, power or unit. */
static bool cut_name(Cutter *cutter) {
    for (int i = 0; i < cutter->whole->count; i++) {
        const TreeEntry *part = &cutter->whole->entries[i];
        if (!is_listed(part->key, cutter->cuts->names)) continue;
        for (int j = 0; j < part->value->count; j++) {
            if (!is_next(cutter)) continue;
            forget(cutter, cutter->whole, part->value->entries[j].key);
            return true;
        }
    }
    return false;
}

/* Drops an entry that lies `depth` maps or lists below `tree`. The one step stays. */
static bool cut_entry(Cutter *cutter, Tree *tree, int depth) {
    const Tree *steps = tree_get(cutter->whole, "steps");
    for (int i = 0; i < tree->count; i++) {
        const TreeEntry *entry = &tree->entries[i];
        if (is_kept(cutter, entry->key)) continue;
        if (depth > 0 && cut_entry(cutter, entry->value, depth - 1)) return true;
        if (depth == 0 && tree != steps && entry->value != steps && is_next(cutter)) {
            tree_remove(tree, i);
            return true;
        }
    }
    return false;
}

static const char *plain_text(const Cutter *cutter, const Tree *entry) {
    if (cutter->cuts->plain.text) return cutter->cuts->plain.text;
    size_t length = strlen(entry->text);
    return memset(ARENA_NEW(cutter->arena, char, length + 1), cutter->cuts->plain.filler, length);
}

static bool make_plain(Cutter *cutter) {
    Tree *tree = cutter->cuts->plain.path ? cutter->whole : NULL;
    for (const char *path = cutter->cuts->plain.path; tree && *path; path += *path == '.') {
        size_t length = strcspn(path, ".");
        tree = tree_get(tree, arena_copy_text(cutter->arena, path, length));
        path += length;
    }
    for (int i = 0; tree && i < tree->count; i++) {
        const char *plain = plain_text(cutter, tree->entries[i].value);
        if (is_text(tree->entries[i].value, plain) || !is_next(cutter)) continue;
        tree->entries[i].value = tree_text(cutter->arena, plain);
        return true;
    }
    return false;
}

/* Writes `name: {role: doctor}` as `name: doctor`, which a game that has no such form refuses. */
static bool unwrap(Cutter *cutter) {
    for (int i = 0; i < cutter->whole->count; i++) {
        const TreeEntry *part = &cutter->whole->entries[i];
        for (int j = 0; is_listed(part->key, cutter->cuts->names) && j < part->value->count; j++) {
            TreeEntry *named = &part->value->entries[j];
            if (named->value->count != 1 || !is_next(cutter)) continue;
            named->value = named->value->entries[0].value;
            return true;
        }
    }
    return false;
}

/* The case with its index-th cut, or null past the last. The boldest cuts come first, as they make
 * every later trial cheaper. The result need not be a valid case. */
static const Tree *smaller(const CaseCuts *cuts, const Tree *whole, int index, Arena *arena) {
    Cutter cutter = {cuts, tree_copy_top(arena, whole), index, arena};
    for (int i = 0; i < whole->count; i++) {
        TreeEntry *entry = &cutter.whole->entries[i];
        bool changes = !is_kept(&cutter, entry->key) || cuts->plain.path;
        if (changes) entry->value = tree_copy(arena, entry->value);
    }
    if (cut_name(&cutter)) return cutter.whole;
    for (int depth = 0; depth <= DEEPEST_CUT; depth++)
        if (cut_entry(&cutter, cutter.whole, depth)) return cutter.whole;
    return make_plain(&cutter) || unwrap(&cutter) ? cutter.whole : NULL;
}

const Tree *shrink_case(const Subject *subject, const Tree *whole, Arena *arena) {
    const CaseCuts *cuts = &subject->game->audit->cuts;
    Showing best = try_quietly(subject, whole);
    for (bool shrank = best >= SHOWING_BY_CHANCE; shrank;) {
        shrank = false;
        /* After a success the same index stands for the next thing to drop. */
        for (int index = 0;;) {
            Arena scratch = {0};
            const Tree *candidate = smaller(cuts, whole, index, &scratch);
            Showing showing = candidate ? try_quietly(subject, candidate) : SHOWING_REFUSED;
            if (showing >= best) {
                whole = smaller(cuts, whole, index, arena);
                best = showing;
                shrank = true;
            } else {
                index++;
            }
            arena_free(&scratch);
            if (!candidate) break;
        }
    }
    return whole;
}
