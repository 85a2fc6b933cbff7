#include "input/bots.h"

#include <string.h>

#include "input/names.h"
#include "input/options.h"

const Name bots_default_key = {"default"}, bots_level_key = {"level"};

/* `default` is at index 0 and group g at g + 1, so a parent of NO_GROUP leads to `default`. */
typedef struct Reading {
    const BotKit *kit;
    const Plan *plan;
    const Tree **written;
    Arena *arena;
    Errors *errors;
} Reading;

Names bots_keys(const Plan *plan, Arena *arena) {
    Name *keys = ARENA_NEW(arena, Name, plan->group_count + 1);
    keys[0] = bots_default_key;
    for (int i = 0; i < plan->group_count; i++) keys[i + 1] = plan->groups[i].name;
    return (Names){keys, plan->group_count + 1};
}

bool bots_is_within(const Plan *plan, int group, int side) {
    while (group != NO_GROUP && group != side) group = plan->groups[group].parent;
    return group == side;
}

static void apply_parameters(const Reading *reading, int index, void *parameters) {
    if (index) apply_parameters(reading, reading->plan->groups[index - 1].parent + 1, parameters);
    const Tree *written = reading->written[index];
    if (written && written->kind == TREE_MAP)
        options_apply(&reading->kit->parameters, parameters, written, &bots_level_key, "a bot",
                      reading->errors);
}

static BotChoice read_choice(const Reading *reading, int index, int inherited_level) {
    const OptionTable *table = &reading->kit->parameters;
    const Tree *named = reading->written[index];
    if (named && named->kind == TREE_MAP) named = tree_get(named, bots_level_key.id);
    int level = named ? names_read(options_preset_names(table, reading->arena), named, "bot level",
                                   reading->errors)
                      : -1;
    if (level < 0) level = inherited_level;
    void *parameters = options_preset(table, level, reading->arena, reading->errors);
    apply_parameters(reading, index, parameters);
    return (BotChoice){level, parameters};
}

static const BotChoice *wider_choice(const Bots *bots, const BotGroup *group) {
    return group->parent == NO_GROUP ? &bots->fallback : &bots->choices[group->parent];
}

Bots bots_read(const BotKit *kit, const Plan *plan, const Tree *node, Arena *arena,
               Errors *errors) {
    const Tree **written = ARENA_NEW(arena, const Tree *, plan->group_count + 1);
    if (node && node->kind == TREE_SCALAR) {
        written[0] = node;
    } else if (node) {
        Arena scratch = {0};
        names_read_keys(bots_keys(plan, &scratch), node, "bots", written, errors);
        arena_free(&scratch);
    }
    Reading reading = {kit, plan, written, arena, errors};
    Bots bots = {read_choice(&reading, 0, kit->default_level),
                 ARENA_NEW(arena, BotChoice, plan->group_count)};
    for (int i = 0; i < plan->group_count; i++) {
        const BotChoice *wider = wider_choice(&bots, &plan->groups[i]);
        bots.choices[i] = written[i + 1] ? read_choice(&reading, i + 1, wider->level) : *wider;
    }
    return bots;
}

static Tree *write_choice(const BotKit *kit, const BotChoice *choice, Arena *arena) {
    const OptionTable *table = &kit->parameters;
    Tree *map = tree_map(arena);
    tree_put(arena, map, bots_level_key.id,
             tree_text(arena, table->presets.items[choice->level].name.id));
    for (int i = 0; i < table->count; i++)
        option_put(map, &table->items[i], option_load(&table->items[i], choice->parameters), arena);
    return map;
}

Tree *bots_write(const BotKit *kit, const Plan *plan, const Bots *bots, Arena *arena) {
    Tree *map = tree_map(arena);
    tree_put(arena, map, bots_default_key.id, write_choice(kit, &bots->fallback, arena));
    for (int i = 0; i < plan->group_count; i++) {
        const BotChoice *own = &bots->choices[i], *wider = wider_choice(bots, &plan->groups[i]);
        if (own->level != wider->level ||
            memcmp(own->parameters, wider->parameters, kit->parameters.size) != 0)
            tree_put(arena, map, plan->groups[i].name.id, write_choice(kit, own, arena));
    }
    return map;
}
