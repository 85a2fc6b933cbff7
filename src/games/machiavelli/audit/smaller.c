/* Ways to cut down a captured case, the largest cuts first. Captured names are canonical, so they
 * are compared as plain text. */
#include "games/machiavelli/audit/audit.h"

typedef struct Cutter {
    Tree *whole, *step;
    int skip; /* the cuts still to pass over */
} Cutter;

static bool is_next(Cutter *cutter) {
    return cutter->skip-- == 0;
}

static bool is_text(const Tree *node, const char *text) {
    return node && node->kind == TREE_SCALAR && strcmp(node->text, text) == 0;
}

/* An entry mentions a text as its key, its value, or one of the values of its own map. */
static bool mentions(const TreeEntry *entry, const char *text) {
    if ((entry->key && strcmp(entry->key, text) == 0) || is_text(entry->value, text)) return true;
    for (int i = 0; entry->value->kind == TREE_MAP && i < entry->value->count; i++)
        if (is_text(entry->value->entries[i].value, text)) return true;
    return false;
}

static void drop_mentions(Tree *parent, const char *key, const char *text) {
    Tree *collection = tree_get(parent, key);
    for (int i = collection ? collection->count - 1 : -1; i >= 0; i--)
        if (mentions(&collection->entries[i], text)) tree_remove(collection, i);
}

static void drop_unit(Cutter *cutter, Tree *units, int index) {
    static const char *const keys[] = {"orders", "retreatList", "spending", "disband"};
    TreeEntry unit = units->entries[index];
    tree_remove(units, index);
    for (int i = 0; i < COUNT_OF(keys); i++) drop_mentions(cutter->step, keys[i], unit.key);
    const Tree *at = tree_get(unit.value, "at");
    Tree *sieges = tree_get(cutter->whole, "sieges");
    int siege = at && at->text ? tree_find(sieges, at->text) : -1;
    if (siege >= 0) tree_remove(sieges, siege);
}

static void drop_power(Cutter *cutter, const char *power) {
    static const char *const keys[] = {"ducats", "homes", "tokens", "strikes"};
    Tree *units = tree_get(cutter->whole, "units");
    for (int i = units ? units->count - 1 : -1; i >= 0; i--)
        if (is_text(tree_get(units->entries[i].value, "power"), power)) drop_unit(cutter, units, i);
    for (int i = 0; i < COUNT_OF(keys); i++) drop_mentions(cutter->whole, keys[i], power);
    drop_mentions(cutter->step, "spending", power);
    drop_mentions(cutter->step, "idle", power);
}

static bool cut_power_or_unit(Cutter *cutter) {
    Tree *ducats = tree_get(cutter->whole, "ducats"), *units = tree_get(cutter->whole, "units");
    for (int i = 0; ducats && i < ducats->count; i++) {
        if (!is_next(cutter)) continue;
        drop_power(cutter, ducats->entries[i].key);
        return true;
    }
    for (int i = 0; units && i < units->count; i++) {
        if (!is_next(cutter)) continue;
        drop_unit(cutter, units, i);
        return true;
    }
    return false;
}

/* Cuts a key, an entry of its value, or an item of a list there. An order or an item stays whole.
 */
static bool cut_within(Cutter *cutter, Tree *parent, int index, bool goes_deeper) {
    Tree *value = parent->entries[index].value;
    if (is_next(cutter)) {
        tree_remove(parent, index);
        return true;
    }
    for (int i = 0; goes_deeper && i < value->count; i++)
        if (cut_within(cutter, value, i, value->entries[i].value->kind == TREE_LIST)) return true;
    return false;
}

static bool cut_detail(Cutter *cutter) {
    static const char *const keys[] = {"homes",          "ducats",     "tokens", "strikes",
                                       "eliminated",     "sieges",     "relief", "quiet_turns",
                                       "victory_cities", "turn_limit", "turn"};
    for (int i = 0; i < cutter->step->count; i++)
        if (cut_within(cutter, cutter->step, i, true)) return true;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        int index = tree_find(cutter->whole, keys[i]);
        if (index >= 0 && cut_within(cutter, cutter->whole, index, true)) return true;
    }
    return false;
}

Tree *mach_smaller(const Tree *whole_case, int index, Arena *arena) {
    Tree *whole = tree_copy_top(arena, whole_case);
    for (int i = 0; i < whole->count; i++)
        if (strcmp(whole->entries[i].key, "map") != 0)
            whole->entries[i].value = tree_copy(arena, whole->entries[i].value);
    Tree *steps = tree_get(whole, "steps");
    if (!steps || steps->count == 0) return NULL;
    Cutter cutter = {whole, steps->entries[0].value, index};
    return cut_power_or_unit(&cutter) || cut_detail(&cutter) ? whole : NULL;
}
