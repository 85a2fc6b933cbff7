/* Ways to make a captured case smaller, boldest first: one player fewer, one move or fact fewer,
 * and one player made a Villager. */
#include "games/mafia/cases/case.h"

#include <string.h>

static bool is_text(const Tree *tree, const char *text) {
    return tree->kind == TREE_SCALAR && strcmp(tree->text, text) == 0;
}

/* Takes every mention of a player out of the tree, and whatever that leaves empty. */
static void forget(Tree *tree, const char *name) {
    for (int i = tree->count - 1; i >= 0; i--) {
        const TreeEntry *entry = &tree->entries[i];
        int count_before = entry->value->count;
        forget(entry->value, name);
        if ((entry->key && strcmp(entry->key, name) == 0) || is_text(entry->value, name) ||
            (count_before && !entry->value->count))
            tree_remove(tree, i);
    }
}

/* A pair of targets, or a false notice, is no action once a name has gone from it. */
static void drop_broken_actions(Tree *night) {
    for (int i = night ? night->count - 1 : -1; i >= 0; i--) {
        const Tree *action = night->entries[i].value;
        if (action->count == 1 && (action->kind == TREE_LIST || tree_get(action, "notice")))
            tree_remove(night, i);
    }
}

static void remove_player(Tree *players, Tree *step, int seat) {
    const char *name = players->entries[seat].key;
    forget(players, name);
    forget(step->entries[0].value, name);
    drop_broken_actions(tree_get(step, "night"));
    Tree *chance = tree_get(step, "chance");
    if (chance) forget(chance, name);
}

/* Removes the entry that `index` counts down to, among those of `tree` from `first` on and, to the
 * given depth, beneath them. */
static bool remove_entry(Tree *tree, int first, int depth, int *index) {
    for (int i = first; tree && i < tree->count; i++) {
        if ((*index)-- == 0) {
            tree_remove(tree, i);
            return true;
        }
        if (depth > 0 && remove_entry(tree->entries[i].value, 0, depth - 1, index)) return true;
    }
    return false;
}

static bool remove_fact(Tree *whole, Tree *players, Tree *step, int *index) {
    bool is_night = tree_get(step, "night");
    if (remove_entry(step->entries[0].value, 0, !is_night, index)) return true;
    for (int seat = 0; seat < players->count; seat++)
        if (remove_entry(players->entries[seat].value, 1, 1, index)) return true;
    if (remove_entry(tree_get(step, "chance"), 0, 1, index)) return true;
    for (int i = 1; i < COUNT_OF(mafia_case_keys); i++) {
        int at = tree_find(whole, mafia_case_keys[i].id);
        if (at < 0 || (*index)-- != 0) continue;
        tree_remove(whole, at);
        return true;
    }
    return false;
}

/* Writes `{role: doctor}` as `doctor`, and leaves no empty `chance`. */
static void tidy(Tree *players, Tree *step) {
    for (TreeEntry *player = players->entries; player && player < players->entries + players->count;
         player++)
        if (player->value->count == 1) player->value = player->value->entries[0].value;
    int chance = tree_find(step, "chance");
    if (chance >= 0 && !step->entries[chance].value->count) tree_remove(step, chance);
}

Tree *mafia_smaller(const Tree *whole_case, int index, Arena *arena) {
    Tree *whole = tree_copy(arena, whole_case), *players = tree_get(whole, "players");
    Tree *step = tree_get(whole, "steps")->entries[0].value;
    int rest = index - players->count;
    if (rest < 0) {
        remove_player(players, step, index);
    } else if (!remove_fact(whole, players, step, &rest)) {
        if (rest >= players->count) return NULL;
        players->entries[rest].value = tree_text(arena, mafia_role_names[ROLE_VILLAGER].id);
    }
    tidy(players, step);
    return whole;
}
