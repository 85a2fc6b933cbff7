#include "analysis/cases/case.h"

#include <string.h>

#include "analysis/replay/rule_ids.h"
#include "experiment/experiment.h"
#include "input/names.h"
#include "input/options.h"
#include "input/scalar.h"

enum { KEY_GAME, KEY_NAME, KEY_RULES, KEY_SEED, KEY_STEPS, KEY_EXPECT, SHARED_KEY_COUNT };

static const Name shared_keys[SHARED_KEY_COUNT] = {{"game"}, {"name"},  {"rules"},
                                                   {"seed"}, {"steps"}, {"expect"}};

static const Game *read_game(const Tree *whole, Errors *errors) {
    const Tree *name = tree_get(whole, "game");
    if (name) return experiment_game(name, errors);
    errors_at(errors, whole->place, "a case needs `game`; `balanza describe` lists the games");
    return NULL;
}

/* The values of the shared keys, followed by those of the game's own. */
static const Tree **read_keys(const Game *game, const Tree *whole, Arena *arena, Errors *errors) {
    Names own = game->cases->keys;
    int count = SHARED_KEY_COUNT + own.count;
    Name *keys = ARENA_NEW(arena, Name, count);
    memcpy(keys, shared_keys, sizeof shared_keys);
    for (int i = 0; i < own.count; i++) keys[SHARED_KEY_COUNT + i] = own.items[i];
    const Tree **found = ARENA_NEW(arena, const Tree *, count);
    names_read_keys((Names){keys, count}, whole, "a case", found, errors);
    return found;
}

static void check_steps(const Tree *whole, const Tree *steps, Errors *errors) {
    if (!steps) errors_at(errors, whole->place, "a case needs `steps`, a list of the moves made");
    if (!steps || !tree_expect(steps, TREE_LIST, "steps", errors)) return;
    for (int i = 0; i < steps->count; i++)
        if (!tree_is_null(steps->entries[i].value))
            tree_expect(steps->entries[i].value, TREE_MAP, "a step", errors);
}

bool case_read(Case *staged, const Tree *whole, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    *staged = (Case){.whole = whole};
    if (!tree_expect(whole, TREE_MAP, "a case", errors)) return false;
    const Tree *name = tree_get(whole, "name");
    if (!tree_is_null(name)) scalar_text(name, "name", &staged->name, errors);
    staged->game = read_game(whole, errors);
    if (!staged->game) return false;

    const Tree **found = read_keys(staged->game, whole, arena, errors);
    int64_t seed = 1;
    if (!tree_is_null(found[KEY_SEED]))
        scalar_whole(found[KEY_SEED], "seed", 0, MAX_SEED, &seed, errors);
    staged->seed = (uint64_t)seed;
    staged->rules =
        options_read(&staged->game->schema->options, found[KEY_RULES], "rules", arena, errors);
    staged->steps = found[KEY_STEPS];
    staged->expect = found[KEY_EXPECT];
    check_steps(whole, staged->steps, errors);
    return errors->count == errors_before;
}

bool case_open(Case *staged, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    RngKey seed = rng_seed_key(staged->seed);
    RngKey *key = ARENA_NEW(arena, RngKey, 1);
    *key = rng_fold(&seed, 0);
    staged->position = (Position){0};
    return staged->game->cases->open(&staged->position, staged->whole, staged->rules, key, arena,
                                     errors) &&
           errors->count == errors_before;
}

static const Tree *without_expect(const Tree *step, Arena *arena) {
    Tree *moves = tree_is_null(step) ? tree_map(arena) : tree_copy_top(arena, step);
    moves->place = step->place;
    int expect = tree_find(moves, "expect");
    if (expect >= 0) tree_remove(moves, expect);
    return moves;
}

Tree *case_question(const Case *staged, int steps, Arena *arena) {
    Tree *question = (Tree *)without_expect(staged->whole, arena), *list = tree_list(arena);
    for (int i = 0; i < steps; i++)
        tree_append(arena, list, (Tree *)without_expect(staged->steps->entries[i].value, arena));
    question->entries[tree_find(question, "steps")].value = list;
    return question;
}

bool case_step(Case *staged, int index, Sink *sink, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    const Tree *moves = without_expect(staged->steps->entries[index].value, arena);
    return staged->game->cases->step(&staged->position, moves, sink, arena, errors) &&
           errors->count == errors_before;
}

bool case_play(Case *staged, Sink *sink, Arena *arena, Errors *errors) {
    if (!case_open(staged, arena, errors)) return false;
    for (int i = 0; i < staged->steps->count; i++)
        if (!case_step(staged, i, sink, arena, errors)) return false;
    return true;
}

bool case_try(Case *staged, const Tree *whole, Arena *arena) {
    Errors ignored = {0};
    bool played =
        case_read(staged, whole, arena, &ignored) && case_play(staged, NULL, arena, &ignored);
    errors_free(&ignored);
    return played;
}

Tree *case_result(const Case *staged, Arena *arena) {
    Tree *result = staged->game->cases->state(&staged->position, arena);
    tree_put(arena, result, "fired",
             rule_ids_list(staged->position.plan.layout.rules, &staged->position.fired, arena));
    return result;
}
