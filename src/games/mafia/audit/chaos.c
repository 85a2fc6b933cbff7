/* Random set-ups. Rare rules need copies of a few roles at one table, so most lists are drawn from
 * a small cast. */
#include "games/mafia/audit/audit.h"
#include "games/mafia/game.h"
#include "games/mafia/setup/plan.h"
#include "input/options.h"

static RoleSet draw_roles(Rng *rng, int count) {
    RoleSet roles = 0;
    while (count--) roles |= bit(rng_below(rng, ROLE_COUNT));
    return roles;
}

static Tree *role_list(RoleSet roles, Arena *arena) {
    Tree *list = tree_list(arena);
    FOR_EACH_BIT (role, roles)
        tree_append(arena, list, tree_text(arena, mafia_role_names[role].id));
    return list;
}

static void add_slot(Tree *roles, const Name *slot, Arena *arena) {
    tree_append(arena, roles, tree_text(arena, slot->id));
}

/* Two rivals and a spare Town seat make nearly every list playable. */
static RoleSet seat_rivals(Rng *rng, Tree *roles, Arena *arena) {
    int town = rng_pick(rng, ROLES_TOWN), hostile = rng_pick(rng, ROLES_HOSTILE);
    add_slot(roles, &mafia_role_names[town], arena);
    add_slot(roles, &mafia_role_names[hostile], arena);
    add_slot(roles, &mafia_role_names[ROLE_VILLAGER], arena);
    return bit(town) | bit(hostile);
}

static Tree *draw_setup(Rng *rng, RoleSet unique, Arena *arena) {
    static const Name cast_slot = {"cast"};
    Tree *setup = tree_map(arena), *roles = tree_put(arena, setup, "roles", tree_list(arena));
    int most = rng_chance(rng, 10 * PERCENT) ? MAFIA_SEATS : 14;
    int seats = 4 + rng_below(rng, most - 3), cast_size = 3 + rng_below(rng, 10);
    RoleSet cast = draw_roles(rng, cast_size), rivals = seat_rivals(rng, roles, arena);
    cast |= bit(rng_pick(rng, ROLES_TOWN & ~unique & ~ROLE_BIT(VAMPIRE_HUNTER)));
    if (rng_chance(rng, 50 * PERCENT)) cast |= rivals;
    int open = rng_chance(rng, 30 * PERCENT) ? 70 * PERCENT : 10 * PERCENT;
    while (roles->count < seats) {
        bool is_open = rng_chance(rng, open);
        add_slot(roles,
                 is_open ? &mafia_wide_slot_names[rng_below(rng, MAFIA_WIDE_SLOTS)] : &cast_slot,
                 arena);
    }
    tree_put(arena, tree_put(arena, setup, "slots", tree_map(arena)), cast_slot.id,
             role_list(cast, arena));
    if (rng_chance(rng, 50 * PERCENT)) tree_put(arena, setup, "pool", role_list(ROLES_ALL, arena));
    return setup;
}

/* Half the numbers keep their defaults; the rest are drawn from the low end, where limits bite. */
static Tree *draw_rules(Rng *rng, RoleSet unique, Arena *arena) {
    const OptionTable *table = &mafia_schema.options;
    Tree *rules = options_draw(table, rng, arena);
    for (const Option *option = table->items; option < table->items + table->count; option++)
        if (option->type == OPTION_WHOLE && rng_chance(rng, 50 * PERCENT))
            tree_put(arena, rules, option->name,
                     tree_whole(arena, option->min + rng_below(rng, 4)));
    tree_put(arena, rules, "unique", role_list(unique, arena));
    return rules;
}

Tree *mafia_chaos(Rng *rng, Arena *arena) {
    static const char *const levels[] = {"random", "random",   "random",
                                         "novice", "standard", "expert"};
    Tree *experiment = tree_map(arena);
    RoleSet unique =
        rng_chance(rng, 50 * PERCENT) ? (RoleSet)mafia_schema.options.items[0].fallback : 0;
    unique |= draw_roles(rng, rng_below(rng, 3));
    tree_put(arena, experiment, "setup", draw_setup(rng, unique, arena));
    tree_put(arena, experiment, "rules", draw_rules(rng, unique, arena));
    tree_put(arena, experiment, "bots", tree_text(arena, levels[rng_below(rng, COUNT_OF(levels))]));
    return experiment;
}
