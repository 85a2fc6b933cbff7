#include "analysis/cases/compare.h"

#include <string.h>

#include "analysis/replay/rule_ids.h"
#include "input/names.h"
#include "input/parse.h"
#include "input/scalar.h"

typedef struct Comparison {
    const Case *staged;
    const Tree *state;
    const char *path[MAX_INPUT_DEPTH + 1]; /* the canonical keys that lead to the value in hand */
    int depth;
    int step;
    Mismatch **end;
    Arena *arena;
    Errors *errors;
} Comparison;

static const char *canonical(const Comparison *c, bool is_key, const char *text) {
    return c->staged->game->cases->canonical(&c->staged->position, c->path, c->depth, is_key, text);
}

static const char *dotted_path(const Comparison *c) {
    const char *path = c->path[0];
    for (int i = 1; i < c->depth; i++) path = arena_format(c->arena, "%s.%s", path, c->path[i]);
    return path;
}

static void add_mismatch(Comparison *c, const Tree *expected, const Tree *actual) {
    Mismatch *mismatch = ARENA_NEW(c->arena, Mismatch, 1);
    *mismatch = (Mismatch){NULL, c->step, dotted_path(c), expected, actual};
    *c->end = mismatch;
    c->end = &mismatch->next;
}

static Names keys_as_names(const Tree *map, Arena *arena) {
    Name *names = ARENA_NEW(arena, Name, map->count);
    for (int i = 0; i < map->count; i++) names[i].id = map->entries[i].key;
    return (Names){names, map->count};
}

/* Unknown names. A game says only whether it knows a word, so the words to suggest are those of the
 * state and the layout that it accepts in this place. They are kept as the keys of a map. */

static void offer_word(const Comparison *c, const char *word, Tree *words) {
    const char *known = word ? canonical(c, false, word) : NULL;
    if (known) tree_put(c->arena, words, known, tree_null(c->arena));
}

static void offer_tree(const Comparison *c, const Tree *tree, Tree *words) {
    if (tree->kind == TREE_SCALAR) offer_word(c, tree->text, words);
    for (int i = 0; i < tree->count; i++) {
        offer_word(c, tree->entries[i].key, words);
        offer_tree(c, tree->entries[i].value, words);
    }
}

static Names valid_values(const Comparison *c) {
    const Layout *layout = &c->staged->position.plan.layout;
    const Names tables[] = {layout->outcomes, layout->roles, layout->teams};
    Tree *words = tree_map(c->arena);
    offer_tree(c, c->state, words);
    for (int t = 0; t < COUNT_OF(tables); t++)
        for (int i = 0; i < tables[t].count; i++) offer_word(c, tables[t].items[i].id, words);
    for (int i = 0; i < layout->picture.spot_count; i++)
        offer_word(c, layout->picture.spots[i].name.id, words);
    return keys_as_names(words, c->arena);
}

static void report_unknown_values(const Comparison *c, const Tree *expected) {
    if (expected->kind == TREE_LIST)
        for (int i = 0; i < expected->count; i++)
            report_unknown_values(c, expected->entries[i].value);
    if (expected->kind != TREE_SCALAR || canonical(c, false, expected->text)) return;
    Names valid = valid_values(c);
    const char *what = arena_format(c->arena, "name in expect.%s", dotted_path(c));
    if (valid.count) names_find(valid, expected->text, what, expected->place, c->errors);
}

/* Values. */

static bool same_number_or_flag(const Tree *expected, const Tree *actual) {
    Errors ignored = {0};
    double numbers[2];
    bool flags[2], same = false;
    if (scalar_real(actual, "", &numbers[0], &ignored))
        same = scalar_real(expected, "", &numbers[1], &ignored) && numbers[0] == numbers[1];
    else if (scalar_flag(actual, "", &flags[0], &ignored))
        same = scalar_flag(expected, "", &flags[1], &ignored) && flags[0] == flags[1];
    errors_free(&ignored);
    return same;
}

static bool same_item(const Comparison *c, const Tree *expected, const Tree *actual) {
    if (expected->kind != TREE_SCALAR || actual->kind != TREE_SCALAR)
        return tree_equal(expected, actual);
    const char *known = canonical(c, false, expected->text);
    if (known) return strcmp(known, actual->text) == 0;
    if (strcmp(expected->text, actual->text) == 0) return true;
    return actual->quoted ? name_same(expected->text, actual->text)
                          : same_number_or_flag(expected, actual);
}

/* One name stands for a list of one. */
static const Tree *as_list(const Tree *tree, Arena *arena) {
    if (tree->kind == TREE_LIST) return tree;
    Tree *list = tree_list(arena);
    tree_append(arena, list, tree_copy_top(arena, tree));
    return list;
}

static bool same_set(const Comparison *c, const Tree *expected, const Tree *actual) {
    bool *wanted = ARENA_NEW(c->arena, bool, actual->count);
    for (int e = 0; e < expected->count; e++) {
        bool found = false;
        for (int a = 0; a < actual->count; a++)
            if (same_item(c, expected->entries[e].value, actual->entries[a].value))
                found = wanted[a] = true;
        if (!found) return false;
    }
    for (int a = 0; a < actual->count; a++)
        if (!wanted[a]) return false;
    return true;
}

static void compare_fired(Comparison *c, const Tree *expected, const Tree *actual) {
    const Tree *ids = as_list(expected, c->arena);
    bool all_fired = true;
    for (int i = 0; i < ids->count; i++) {
        int rule = rule_ids_read(c->staged->position.plan.layout.rules, ids->entries[i].value,
                                 c->arena, c->errors);
        bool fired = rule < 0;
        for (int j = 0; !fired && j < actual->count; j++)
            fired = tree_equal(
                actual->entries[j].value,
                tree_text(c->arena, c->staged->position.plan.layout.rules.items[rule].id));
        all_fired &= fired;
    }
    if (!all_fired) add_mismatch(c, expected, actual);
}

static void compare_map(Comparison *c, const Tree *expected, const Tree *actual);

static void compare_value(Comparison *c, const Tree *expected, const Tree *actual) {
    if (c->depth == 1 && actual && strcmp(c->path[0], "fired") == 0) {
        compare_fired(c, expected, actual);
    } else if (actual && actual->kind == TREE_MAP && expected->kind == TREE_MAP) {
        compare_map(c, expected, actual);
    } else if (!actual ||
               !(actual->kind == TREE_LIST ? same_set(c, as_list(expected, c->arena), actual)
                                           : same_item(c, expected, actual))) {
        report_unknown_values(c, expected);
        add_mismatch(c, expected, actual);
    }
}

/* Keys. */

/* The canonical key, which the state may lack though the game knows it; or null, reported. */
static const char *read_key(const Comparison *c, const TreeEntry *entry, const Tree *actual) {
    const char *known = canonical(c, true, entry->key);
    if (known) return known;
    const char *what =
        c->depth ? arena_format(c->arena, "key in expect.%s", dotted_path(c)) : "key in expect";
    int index =
        names_find(keys_as_names(actual, c->arena), entry->key, what, entry->key_place, c->errors);
    return index < 0 ? NULL : actual->entries[index].key;
}

/* Not tree_get(), which would take Ana's entry for ana's. */
static const Tree *exact_value(const Tree *map, const char *key) {
    int index = tree_find(map, key);
    return index >= 0 && strcmp(map->entries[index].key, key) == 0 ? map->entries[index].value
                                                                   : NULL;
}

static void compare_map(Comparison *c, const Tree *expected, const Tree *actual) {
    for (int i = 0; i < expected->count; i++) {
        const char *key = read_key(c, &expected->entries[i], actual);
        if (!key) continue;
        c->path[c->depth++] = key;
        compare_value(c, expected->entries[i].value, exact_value(actual, key));
        c->depth--;
    }
}

Mismatch *compare_expectation(const Case *staged, const Tree *state, const Tree *expect, int step,
                              Arena *arena, Errors *errors) {
    if (tree_is_null(expect) || !tree_expect(expect, TREE_MAP, "expect", errors)) return NULL;
    Mismatch *first = NULL;
    Comparison comparison = {.staged = staged,
                             .state = state,
                             .step = step,
                             .end = &first,
                             .arena = arena,
                             .errors = errors};
    compare_map(&comparison, expect, comparison.state);
    return first;
}

/* Another engine's results. */

static Tree *respell(Comparison *c, const Tree *tree) {
    Tree *copy = tree_copy_top(c->arena, tree);
    const char *known =
        tree->kind == TREE_SCALAR && tree->quoted ? canonical(c, false, tree->text) : NULL;
    if (known) copy->text = known;
    for (TreeEntry *entry = copy->entries; entry && entry < copy->entries + copy->count; entry++) {
        known = entry->key ? canonical(c, true, entry->key) : NULL;
        if (known) entry->key = known;
        if (entry->key) c->path[c->depth++] = entry->key;
        entry->value = respell(c, entry->value);
        if (entry->key) c->depth--;
    }
    return copy;
}

Tree *compare_respell(const Case *staged, const Tree *theirs, const Tree *ours, Arena *arena) {
    Tree *known = tree_map(arena);
    for (int i = 0; i < theirs->count; i++) {
        int index = tree_find(ours, theirs->entries[i].key);
        if (index < 0) continue;
        Comparison c = {staged, .path = {ours->entries[index].key}, .depth = 1, .arena = arena};
        const Tree *value = theirs->entries[i].value;
        bool is_alike = tree_equal(value, ours->entries[index].value);
        tree_put(arena, known, c.path[0], is_alike ? (Tree *)value : respell(&c, value));
    }
    return known;
}

static bool is_empty(const Tree *tree) {
    if (!tree || tree->kind != TREE_SCALAR) return !tree || !tree->count;
    return !tree->quoted && (strcmp(tree->text, "0") == 0 || strcmp(tree->text, "false") == 0);
}

static bool results_agree(Comparison *c, const Tree *theirs, const Tree *ours) {
    if (!theirs || !ours || tree_is_null(theirs) || tree_is_null(ours))
        return is_empty(theirs) && is_empty(ours);
    if (tree_equal(theirs, ours)) return true;
    if (ours->kind == TREE_LIST) return same_set(c, as_list(theirs, c->arena), ours);
    if (ours->kind != TREE_MAP || theirs->kind != TREE_MAP) return same_item(c, theirs, ours);
    bool agree = true, both_ways = c->depth == 1;
    for (int i = 0; agree && both_ways && i < ours->count; i++)
        agree = exact_value(theirs, ours->entries[i].key) || is_empty(ours->entries[i].value);
    for (int i = 0; agree && i < theirs->count; i++) {
        const Tree *value = exact_value(ours, theirs->entries[i].key);
        c->path[c->depth++] = theirs->entries[i].key;
        agree = (!value && !both_ways) || results_agree(c, theirs->entries[i].value, value);
        c->depth--;
    }
    return agree;
}

Tree *compare_results(const Case *staged, const Tree *theirs, const Tree *ours, Arena *arena) {
    Tree *keys = tree_map(arena);
    for (int i = 0; i < theirs->count; i++) {
        const TreeEntry *entry = &theirs->entries[i];
        Comparison c = {staged, .path = {entry->key}, .depth = 1, .arena = arena};
        if (!results_agree(&c, entry->value, exact_value(ours, entry->key)))
            tree_put(arena, keys, entry->key, tree_null(arena));
    }
    return keys;
}
