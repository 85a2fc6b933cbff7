#include "analysis/replay/rule_ids.h"

#include <string.h>

#include "input/names.h"

int rule_ids_index(Rules rules, const char *id) {
    for (int i = 0; i < rules.count; i++)
        if (strcmp(rules.items[i].id, id) == 0) return i;
    return -1;
}

int rule_ids_read(Rules rules, const Tree *id, Arena *arena, Errors *errors) {
    Name *names = ARENA_NEW(arena, Name, rules.count);
    for (int i = 0; i < rules.count; i++) names[i].id = rules.items[i].id;
    return names_read((Names){names, rules.count}, id, "rule id", errors);
}

Tree *rule_ids_list(Rules rules, const RuleBits *fired, Arena *arena) {
    Tree *list = tree_list(arena);
    for (int i = 0; i < rules.count; i++)
        if (rule_has_fired(fired, i)) tree_append(arena, list, tree_text(arena, rules.items[i].id));
    return list;
}
