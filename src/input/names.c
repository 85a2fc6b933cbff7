#include "input/names.h"

#include <string.h>

#include "input/fold.h"

/* Compares a text with a span, whose end may be null. */
typedef bool (*Comparison)(const char *text, const char *start, const char *end);

static bool exactly_same(const char *text, const char *start, const char *end) {
    if (!end) return *text == *start && strcmp(text, start) == 0;
    return *text == *start && strncmp(text, start, (size_t)(end - start)) == 0 &&
           !text[end - start];
}

static bool has_other_spelling(const Name *name, const char *text, Comparison same) {
    if (name->en && same(text, name->en, NULL)) return true;
    if (name->es && same(text, name->es, NULL)) return true;
    for (const char *alias = name->aliases; alias && *alias;) {
        const char *end = strchr(alias, '|');
        if (same(text, alias, end)) return true;
        alias = end ? end + 1 : NULL;
    }
    return false;
}

static int find_id(Names names, const char *text, int first, Comparison same) {
    for (int i = first; i < names.count; i++)
        if (same(text, names.items[i].id, NULL)) return i;
    return -1;
}

static int find_spelling(Names names, const char *text, Comparison same) {
    for (int i = 0; i < names.count; i++)
        if (has_other_spelling(&names.items[i], text, same)) return i;
    return -1;
}

int names_match(Names names, const char *text) {
    int index = find_id(names, text, 0, exactly_same);
    if (index >= 0) return index;
    /* Most texts that get this far are no name at all, and then one look at the spellings will do.
     */
    int spelled = find_spelling(names, text, fold_same);
    if (spelled >= 0) index = find_spelling(names, text, exactly_same);
    if (index >= 0) return index;
    index = find_id(names, text, 0, fold_same);
    if (index < 0) return spelled;
    /* Users' own names may differ only in case or accents. Then neither is the one meant. */
    return find_id(names, text, index + 1, fold_same) < 0 ? index : -1;
}

int names_find(Names names, const char *text, const char *what, Place place, Errors *errors) {
    int index = names_match(names, text);
    if (index >= 0) return index;
    int first = find_id(names, text, 0, fold_same);
    if (first < 0)
        names_report_unknown(names, text, what, place, errors);
    else
        errors_at(errors, place, "ambiguous %s '%s': write '%s' or '%s' exactly", what, text,
                  names.items[first].id,
                  names.items[find_id(names, text, first + 1, fold_same)].id);
    return -1;
}

int names_read(Names names, const Tree *node, const char *what, Errors *errors) {
    if (node && node->kind == TREE_SCALAR)
        return names_find(names, node->text, what, node->place, errors);
    tree_refuse(node, what, "a name or text", errors);
    return -1;
}

static bool read_key(Names keys, const TreeEntry *entry, const char *what, const Tree **found,
                     Errors *errors) {
    int index = names_match(keys, entry->key);
    if (index < 0) {
        names_report_unknown_key(keys, entry, what, errors);
        return false;
    }
    if (found[index]) {
        errors_at(errors, entry->key_place, "duplicate key '%s': %s already has '%s'", entry->key,
                  what, keys.items[index].id);
        return false;
    }
    found[index] = entry->value;
    return true;
}

bool names_read_keys(Names keys, const Tree *map, const char *what, const Tree **found,
                     Errors *errors) {
    for (int i = 0; i < keys.count; i++) found[i] = NULL;
    if (tree_is_null(map)) return true;
    if (!tree_expect(map, TREE_MAP, what, errors)) return false;
    bool ok = true;
    for (int i = 0; i < map->count; i++)
        ok &= read_key(keys, &map->entries[i], what, found, errors);
    return ok;
}
