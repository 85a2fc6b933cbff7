#include "analysis/audit/shrink.h"

#include <string.h>

#include "core/scope.h"

/* The deepest cut reaches through steps, a step, its moves and one move to an item of that move. */
enum { DEEPEST_CUT = 4 };

/* A copy of a case, to which one cut is made: the one that `skip` counts down to. */
typedef struct Cutter {
    const CaseCuts *cuts;
    const CaseLimits *limits;
    Tree *whole;
    int skip;
    Arena *arena;
} Cutter;

static bool is_next(Cutter *cutter) {
    return cutter->skip-- == 0;
}

static bool is_listed(const char *key, const char *list) {
    size_t length = key ? strlen(key) : 0;
    for (const char *at = list; key && at; at = strchr(at, '|'), at = at ? at + 1 : NULL)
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

/* The duller texts that an entry may be swapped for, the best first. */
static const Tree *plain_texts(const Cutter *cutter, const Tree *entry) {
    const Tree *fillers = cutter->limits->fillers;
    if (fillers && fillers->count) return fillers;
    const char *text = cutter->cuts->plain.text;
    size_t length = text ? 0 : strlen(entry->text);
    if (!text)
        text =
            memset(ARENA_NEW(cutter->arena, char, length + 1), cutter->cuts->plain.filler, length);
    Tree *texts = tree_list(cutter->arena);
    tree_append(cutter->arena, texts, tree_text(cutter->arena, text));
    return result_within_limits(cutter->limits, texts, cutter->arena) ? texts
                                                                      : tree_list(cutter->arena);
}

static bool make_plain(Cutter *cutter) {
    Tree *tree = cutter->cuts->plain.path ? cutter->whole : NULL;
    for (const char *path = cutter->cuts->plain.path; tree && *path; path += *path == '.') {
        size_t length = strcspn(path, ".");
        tree = tree_get(tree, arena_copy_text(cutter->arena, path, length));
        path += length;
    }
    for (int i = 0; tree && i < tree->count; i++) {
        const Tree *texts = plain_texts(cutter, tree->entries[i].value);
        for (int j = 0; j < texts->count; j++) {
            const char *plain = texts->entries[j].value->text;
            if (is_text(tree->entries[i].value, plain)) break;
            if (!is_next(cutter)) continue;
            tree->entries[i].value = tree_text(cutter->arena, plain);
            return true;
        }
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

/* What stays whole, such as a map, is not copied. */
static Cutter start_cutting(const CaseLimits *limits, const Tree *whole, int index, Arena *arena) {
    Cutter cutter = {limits->cuts, limits, tree_copy_top(arena, whole), index, arena};
    for (int i = 0; i < whole->count; i++) {
        TreeEntry *entry = &cutter.whole->entries[i];
        if (!is_kept(&cutter, entry->key)) entry->value = tree_copy(arena, entry->value);
    }
    return cutter;
}

/* The boldest cuts come first, as they make every later trial cheaper. */
const Tree *shrink_once(const CaseLimits *limits, const Tree *whole, int index, Arena *arena) {
    Cutter cutter = start_cutting(limits, whole, index, arena);
    if (cut_name(&cutter)) return cutter.whole;
    for (int depth = 0; depth <= DEEPEST_CUT; depth++)
        if (cut_entry(&cutter, cutter.whole, depth)) return cutter.whole;
    return make_plain(&cutter) || unwrap(&cutter) ? cutter.whole : NULL;
}

const Tree *shrink_case(const CaseLimits *limits, const Tree *whole, CaseGrader *grade, void *data,
                        Arena *arena) {
    int best = grade(data, whole, 0);
    for (bool shrank = best >= 0; shrank;) {
        shrank = false;
        /* After a success the same index stands for the next thing to drop. */
        for (int index = 0; !scope_cancelled();) {
            Arena scratch = {0};
            const Tree *candidate = shrink_once(limits, whole, index, &scratch);
            int graded = candidate ? grade(data, candidate, best) : -1;
            if (graded >= best) {
                whole = shrink_once(limits, whole, index, arena);
                best = graded;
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

static bool has_value(const Tree *tree, const char *text) {
    for (int i = 0; i < tree->count; i++)
        if (has_value(tree->entries[i].value, text)) return true;
    return is_text(tree, text);
}

static void forget_holders(const Cutter *cutter, const char *lacking) {
    for (int i = 0; i < cutter->whole->count; i++) {
        const TreeEntry *part = &cutter->whole->entries[i];
        if (!is_listed(part->key, cutter->cuts->names)) continue;
        const Tree *named = tree_copy_top(cutter->arena, part->value);
        for (int j = 0; j < named->count; j++)
            if (has_value(named->entries[j].value, lacking))
                forget(cutter, cutter->whole, named->entries[j].key);
    }
}

const Tree *shrink_to_limits(const CaseLimits *limits, const Tree *whole, Arena *arena) {
    if (!limits->lacking || !limits->lacking->count) return whole;
    Cutter cutter = start_cutting(limits, whole, 0, arena);
    for (int i = 0; i < limits->lacking->count; i++) {
        forget_holders(&cutter, limits->lacking->entries[i].value->text);
        forget(&cutter, cutter.whole, limits->lacking->entries[i].value->text);
    }
    return cutter.whole;
}

Tree *result_within_limits(const CaseLimits *limits, const Tree *result, Arena *arena) {
    Tree *kept = tree_copy_top(arena, result);
    int count = limits->lacking ? limits->lacking->count : 0;
    for (int i = 0; i < count; i++)
        tree_remove(kept, tree_find(kept, limits->lacking->entries[i].value->text));
    for (int i = 0; i < count; i++)
        if (has_value(kept, limits->lacking->entries[i].value->text)) return NULL;
    return kept;
}

const Tree *shrink_move(const CaseCuts *cuts, const Tree *whole, int index, TreeEntry *move,
                        Arena *arena) {
    Cutter cutter = {cuts, .whole = tree_copy_top(arena, whole), index};
    Tree *steps =
        tree_put(arena, cutter.whole, "steps", tree_copy(arena, tree_get(whole, "steps")));
    const Tree *step = steps->count ? steps->entries[0].value : steps;
    for (int i = 0; i < step->count; i++) {
        Tree *moves = step->entries[i].value;
        if (is_kept(&cutter, step->entries[i].key) || strcmp(step->entries[i].key, "chance") == 0)
            continue;
        if (index == ALL_MOVES) moves->count = 0;
        for (int j = 0; j < moves->count; j++) {
            if (!is_next(&cutter)) continue;
            if (move) *move = moves->entries[j];
            tree_remove(moves, j);
            return cutter.whole;
        }
    }
    return index == ALL_MOVES ? cutter.whole : NULL;
}

static bool is_a_name(const Cutter *cutter, const char *text) {
    return text && tree_get(tree_get(cutter->whole, cutter->cuts->names), text);
}

/* Changes the first name in the move, which is its target. */
static bool aim_move(const Cutter *cutter, Tree *move, const char *target) {
    if (move->kind == TREE_SCALAR && is_a_name(cutter, move->text)) {
        move->text = target;
        return true;
    }
    for (int i = 0; i < move->count; i++)
        if (aim_move(cutter, move->entries[i].value, target)) return true;
    return false;
}

/* Those with more to their state, such as a hidden body, are likelier to be a rule's exception. */
static const char *draw_name(const Tree *named, Rng *rng) {
    const char *drawn = NULL;
    for (int i = 0, total = 0; i < named->count; i++) {
        int details = 1 + named->entries[i].value->count, weight = details * details;
        total += weight;
        if (rng_below(rng, total) < weight) drawn = named->entries[i].key;
    }
    return drawn;
}

const Tree *shrink_targets(const CaseLimits *limits, const Tree *whole, Rng *rng, Arena *arena) {
    const Tree *named = limits->cuts->names ? tree_get(whole, limits->cuts->names) : NULL;
    if (!named) return whole;
    Cutter cutter = start_cutting(limits, whole, 0, arena);
    const char *target = draw_name(named, rng);
    const Tree *steps = tree_get(cutter.whole, "steps");
    const Tree *step = steps->count ? steps->entries[0].value : steps;
    for (int i = 0; i < step->count; i++) {
        const Tree *moves = step->entries[i].value;
        for (int j = 0; j < moves->count; j++)
            if (is_a_name(&cutter, moves->entries[j].key) && rng_below(rng, 2))
                aim_move(&cutter, moves->entries[j].value, target);
    }
    return cutter.whole;
}
