/* Ways to make a captured case smaller: leave out one thing, largest first, or clear a row. */
#include <string.h>

#include "games/fresa/audit.h"

/* What a case cannot do without, or what would leave its result to chance. */
static bool is_needed(const char *key) {
    static const char *const needed[] = {"game", "name",     "steps", "ticks",
                                         "at",   "velocity", "grid",  "chance"};
    for (int i = 0; key && i < COUNT_OF(needed); i++)
        if (strcmp(key, needed[i]) == 0) return true;
    return false;
}

/* Counts `index` down over the entries that lie `depth` maps or lists below `tree`, and leaves out
 * the one at which it runs out. */
static bool leave_out(Tree *tree, int depth, int *index) {
    for (int i = 0; i < tree->count; i++) {
        const TreeEntry *entry = &tree->entries[i];
        if (depth) {
            bool is_level = entry->key && strcmp(entry->key, "level") == 0;
            if (!is_level && leave_out(entry->value, depth - 1, index)) return true;
        } else if (!is_needed(entry->key) && (entry->key || entry->value->kind == TREE_MAP) &&
                   (*index)-- == 0) {
            tree_remove(tree, i);
            return true;
        }
    }
    return false;
}

static bool clear_row(Tree *grid, int *index, Arena *arena) {
    for (int row = 0; grid && row < grid->count; row++) {
        const char *cells = grid->entries[row].value->text;
        if (!cells || !cells[strspn(cells, ".")] || (*index)-- != 0) continue;
        grid->entries[row].value = tree_text(arena, "....................");
        return true;
    }
    return false;
}

Tree *fresa_smaller(const Tree *whole_case, int index, Arena *arena) {
    enum { DEEPEST = 3 }; /* steps, a step, its input, a move */
    Tree *smaller = tree_copy(arena, whole_case);
    for (int depth = 0; depth <= DEEPEST; depth++)
        if (leave_out(smaller, depth, &index)) return smaller;
    return clear_row(tree_get(tree_get(smaller, "level"), "grid"), &index, arena) ? smaller : NULL;
}
