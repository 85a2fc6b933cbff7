/* Option values back into trees. */
#include <string.h>

#include "input/number.h"
#include "input/options.h"

static Tree *write_set(const Option *option, uint64_t set, Arena *arena) {
    Tree *list = tree_list(arena);
    FOR_EACH_BIT (index, set & bits_below(option->choices.count))
        tree_append(arena, list, tree_text(arena, option->choices.items[index].id));
    return list;
}

Tree *option_value(const Option *option, int64_t value, Arena *arena) {
    if (option->word.id && value == option->word_value) return tree_text(arena, option->word.id);
    switch (option->type) {
    case OPTION_FLAG: return tree_flag(arena, value != 0);
    case OPTION_HUNDREDTHS: return tree_plain(arena, number_format(value, 2, "", arena));
    case OPTION_PERCENT: return tree_plain(arena, number_format(value, 2, "%", arena));
    case OPTION_CHOICE: return tree_text(arena, option->choices.items[value].id);
    case OPTION_SET: return write_set(option, (uint64_t)value, arena);
    default: return tree_whole(arena, value);
    }
}

void option_put(Tree *map, const Option *option, int64_t value, Arena *arena) {
    const char *name = option->name;
    for (const char *dot; (dot = strchr(name, '.')); name = dot + 1) {
        const char *key = arena_copy_text(arena, name, (size_t)(dot - name));
        Tree *inner = tree_get(map, key);
        map = inner ? inner : tree_put(arena, map, key, tree_map(arena));
    }
    tree_add_entry(arena, map,
                   (TreeEntry){.key = name, .value = option_value(option, value, arena)});
}

Tree *options_write_against(const OptionTable *table, const void *values, const void *others,
                            Arena *arena) {
    Tree *map = tree_map(arena);
    for (int i = 0; i < table->count; i++) {
        const Option *option = &table->items[i];
        int64_t value = option_load(option, values);
        if (!others || value != option_load(option, others)) option_put(map, option, value, arena);
    }
    return map;
}

Tree *options_write(const OptionTable *table, const void *values, Arena *arena) {
    return options_write_against(table, values, NULL, arena);
}

Tree *options_write_changes(const OptionTable *table, const void *values, Arena *arena) {
    Errors unused = {0};
    const void *defaults = options_preset(table, 0, arena, &unused);
    errors_free(&unused);
    return options_write_against(table, values, defaults, arena);
}

Tree *options_draw(const OptionTable *table, Rng *rng, Arena *arena) {
    Tree *map = tree_map(arena);
    for (int i = 0; i < table->count; i++) {
        const Option *option = &table->items[i];
        if (option->type != OPTION_FLAG && option->type != OPTION_CHOICE) continue;
        int count = option->type == OPTION_FLAG ? 2 : option->choices.count;
        option_put(map, option, rng_below(rng, count), arena);
    }
    return map;
}
