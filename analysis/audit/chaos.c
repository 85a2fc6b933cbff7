#include "analysis/audit/chaos.h"

enum { OWN_SETUP_EVERY = 8, OWN_SETUP_DRAWS = 20, MOST_DRAWS = 500 };

/* Beyond every game number, so no game shares these streams. */
#define CHAOS_STREAM UINT64_MAX

static Tree *pinned(Tree *tree, const Tree *pins, Arena *arena, Errors *errors) {
    for (int i = 0; tree && pins && i < pins->count; i++)
        tree = experiment_set(tree, pins->entries[i].key, pins->entries[i].value, arena, errors);
    return tree;
}

/* The other keys name the sides of the set-up that was drawn with them. */
static void keep_default_bot(Tree *drawn, Arena *arena) {
    const Tree *bots = tree_get(drawn, "bots");
    if (!bots || bots->kind != TREE_MAP) return;
    Tree *kept = tree_put(arena, drawn, "bots", tree_map(arena)), *bot = tree_get(bots, "default");
    if (bot) tree_put(arena, kept, "default", bot);
}

/* The game's own draws know nothing of a user's map or level, so some blocks keep the experiment's
 * set-up under drawn rules and bots. */
static Tree *draw(const Chaos *chaos, bool own_setup, Rng *rng, Arena *arena, Errors *errors) {
    const Experiment *experiment = chaos->experiment;
    Tree *drawn = experiment->game->audit->chaos(rng, arena);
    Tree *setup = tree_get(experiment->source, "setup");
    if (own_setup) {
        tree_put(arena, drawn, "setup", setup ? setup : tree_map(arena));
        keep_default_bot(drawn, arena);
    }
    tree_put(arena, drawn, "game", tree_text(arena, experiment->game->schema->name.id));
    return pinned(drawn, chaos->pins, arena, errors);
}

const Variant *chaos_variant(const Chaos *chaos, uint64_t number, const Tree **drawn, Arena *arena,
                             Errors *errors) {
    uint64_t block = number / CHAOS_BLOCK;
    RngKey seed = rng_seed_key(chaos->experiment->seed);
    RngKey all_blocks = rng_fold(&seed, CHAOS_STREAM);
    RngKey key = rng_fold(&all_blocks, block);
    Rng rng = rng_of(&key);
    for (int attempt = 1;; attempt++) {
        Errors refusals = {0};
        bool own_setup = block % OWN_SETUP_EVERY == 0 && attempt <= OWN_SETUP_DRAWS;
        const Tree *tree = draw(chaos, own_setup, &rng, arena, &refusals);
        const Experiment *read = tree ? experiment_read(tree, arena, &refusals) : NULL;
        if (!read && attempt == MOST_DRAWS)
            errors_at(errors, NOWHERE, "--chaos drew %d set-ups and none was valid; the last: %s",
                      MOST_DRAWS, text_string(&refusals.messages));
        errors_free(&refusals);
        if (drawn) *drawn = tree;
        if (read || attempt == MOST_DRAWS) return read ? read->variants : NULL;
    }
}
