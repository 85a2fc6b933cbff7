/* What the `roles` study weighs: a Fresa or a life, more or fewer. */
#include "games/fresa/setup/plan.h"

static Substitute substitute(const char *name, const char *subject, bool added, Tree *setup,
                             Arena *arena) {
    Tree *patch = tree_map(arena);
    tree_put(arena, patch, "setup", setup);
    return (Substitute){name, subject, added, FRESA_CLEAR, patch};
}

static Tree *with_count(const char *key, int count, Arena *arena) {
    Tree *setup = tree_map(arena);
    tree_put(arena, setup, key, tree_whole(arena, count));
    return setup;
}

/* Dealing would move the Fresas that a designer has placed, so each is rubbed out in turn. */
static Substitute without_drawn(const FresaLevel *level, int fresa, Arena *arena) {
    const FresaSpawn *spawn = &level->spawns[fresa];
    FresaLevel *thinner = ARENA_NEW(arena, FresaLevel, 1);
    *thinner = *level;
    thinner->grid[spawn->row][spawn->column] = '.';
    Tree *setup = tree_map(arena);
    tree_put(arena, setup, "level", fresa_write_level(thinner, arena));
    return substitute(arena_format(arena, "without Fresa %d", fresa + 1),
                      arena_format(arena, "Fresa %d", fresa + 1), false, setup, arena);
}

int fresa_substitutes(const Plan *plan, Arena *arena, const Substitute **found) {
    const FresaPlan *own = plan->data;
    Substitute *list = ARENA_NEW(arena, Substitute, FRESA_MOST + 2);
    int count = 0, dealt = own->dealt, lives = own->lives;
    *found = list;
    if (!own->has_player) return 0;
    if (dealt > 1)
        list[count++] = substitute("one Fresa fewer", "fresa", false,
                                   with_count("fresas", dealt - 1, arena), arena);
    if (dealt && dealt < FRESA_MOST)
        list[count++] = substitute("one Fresa more", "fresa", true,
                                   with_count("fresas", dealt + 1, arena), arena);
    for (int i = 0; !dealt && own->level.spawn_count > 1 && i < own->level.spawn_count; i++)
        list[count++] = without_drawn(&own->level, i, arena);
    if (lives > 1)
        list[count++] = substitute("one life fewer", "life", false,
                                   with_count("lives", lives - 1, arena), arena);
    if (lives < FRESA_MOST_LIVES)
        list[count++] =
            substitute("one life more", "life", true, with_count("lives", lives + 1, arena), arena);
    return count;
}
