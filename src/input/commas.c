#include "input/commas.h"

#include <ctype.h>
#include <string.h>

static bool is_bare(const Tree *node) {
    return node->kind == TREE_SCALAR && !node->quoted;
}

static bool is_whole(const Tree *node) {
    if (!is_bare(node)) return false;
    const char *digits = node->text + (node->text[0] == '-');
    return *digits && !digits[strspn(digits, "0123456789")];
}

/* Whether only a comma parts a whole number from the digit that starts `text`. */
static bool joins(const Tree *before, const char *text, Place place) {
    return is_whole(before) && isdigit((unsigned char)text[0]) &&
           place.line == before->place.line &&
           place.column == before->place.column + (int)strlen(before->text) + 1;
}

static void report(const Tree *before, const char *after, Errors *errors) {
    errors_at(errors, before->place,
              "'%s,%s' is ambiguous: inside brackets a comma always separates; write a decimal "
              "with a point (%s.%s), thousands with no comma, and a space between two values",
              before->text, after, before->text, after);
}

/* [1,2,3] and [1, 2, 3] are clear. A list that mixes both, or has ",05", is not. */
static void check_list(const Tree *list, Errors *errors) {
    int first_joined = 0;
    bool spaced = false, padded = false;
    for (int i = 1; i < list->count; i++) {
        const Tree *before = list->entries[i - 1].value, *item = list->entries[i].value;
        if (!is_bare(before) || !is_bare(item)) continue;
        if (joins(before, item->text, item->place)) {
            if (!first_joined) first_joined = i;
            padded |= item->text[0] == '0' && isdigit((unsigned char)item->text[1]);
        } else if (item->place.line == before->place.line) {
            spaced |= item->place.column > before->place.column + (int)strlen(before->text) + 1;
        }
    }
    if (first_joined && (spaced || padded))
        report(list->entries[first_joined - 1].value, list->entries[first_joined].value->text,
               errors);
}

static void check_map(Tree *map, Errors *errors) {
    int kept = 0;
    bool in_number = false;
    for (int i = 0; i < map->count; i++) {
        TreeEntry entry = map->entries[i];
        bool stray = kept && tree_is_null(entry.value) && isdigit((unsigned char)entry.key[0]);
        if (stray && in_number) continue;
        in_number = stray && joins(map->entries[kept - 1].value, entry.key, entry.key_place);
        if (in_number)
            report(map->entries[kept - 1].value, entry.key, errors);
        else
            map->entries[kept++] = entry;
    }
    map->count = kept;
}

void commas_check(Tree *tree, Errors *errors) {
    if (tree->kind == TREE_LIST)
        check_list(tree, errors);
    else
        check_map(tree, errors);
}
