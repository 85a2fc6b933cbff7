/* What a case's `expect` is compared with. */
#include <string.h>

#include "games/fresa/cases/case.h"
#include "input/names.h"

static Tree *write_point(Arena *arena, int x, int y) {
    Tree *point = tree_map(arena);
    tree_put(arena, point, "x", fresa_write_pixels(arena, x));
    tree_put(arena, point, "y", fresa_write_pixels(arena, y));
    return point;
}

static Tree *write_way(Arena *arena, int way) {
    return tree_text(arena, fresa_way_names[way > 0].id);
}

static Tree *write_ticks_left(Arena *arena, const FresaState *state, int end) {
    return tree_whole(arena, end > state->tick ? end - state->tick : 0);
}

static void write_fresas(const FresaCase *own, Tree *out, Arena *arena) {
    const FresaState *state = &own->game.state;
    Tree *states = tree_put(arena, out, "states", tree_map(arena));
    Tree *facing = tree_put(arena, out, "facing", tree_map(arena));
    Tree *positions = tree_put(arena, out, "positions", tree_map(arena));
    Tree *timers = tree_put(arena, out, "timers", tree_map(arena));
    for (int i = 0; i < own->game.posts.count; i++) {
        const char *name = own->names[i].id;
        tree_put(arena, states, name, tree_text(arena, fresa_mode_names[state->mode[i]].id));
        tree_put(arena, facing, name, write_way(arena, fresa_facing(state, i)));
        tree_put(arena, timers, name, write_ticks_left(arena, state, state->mode_ends[i]));
        tree_put(arena, positions, name,
                 write_point(arena, fresa_x(state, i), own->game.posts.y[i] + FRESA_HALF_HEIGHT));
    }
}

static Tree *write_player(const FresaPlayer *player, Arena *arena) {
    Tree *out = write_point(arena, player->x, player->y);
    tree_put(arena, out, "facing", write_way(arena, player->facing));
    tree_put(arena, out, "standing", tree_flag(arena, player->platform != FRESA_IN_AIR));
    return out;
}

Tree *fresa_case_state(const Position *position, Arena *arena) {
    const FresaCase *own = position->data;
    const FresaState *state = &own->game.state;
    const FresaBall *ball = &state->ball;
    bool held = ball->holder != FRESA_NOBODY, over = state->outcome != FRESA_GOES_ON;
    Tree *out = tree_map(arena);
    tree_put(arena, out, "tick", tree_whole(arena, state->tick));
    tree_put(arena, out, "holder", tree_text(arena, held ? own->names[ball->holder].id : NULL));
    tree_put(arena, out, "cooldown",
             held ? write_ticks_left(arena, state, state->cooldown_ends) : tree_null(arena));
    tree_put(arena, out, "ball",
             ball->flies ? write_point(arena, ball->x, ball->y) : tree_null(arena));
    write_fresas(own, out, arena);
    tree_put(arena, out, "player",
             own->plan.has_player ? write_player(&state->player, arena) : tree_null(arena));
    tree_put(arena, out, "shield", write_ticks_left(arena, state, state->player.shield_ends));
    tree_put(arena, out, "reload", write_ticks_left(arena, state, state->player.reload_ends));
    tree_put(arena, out, "shots", tree_whole(arena, state->shot_count));
    tree_put(arena, out, "lives", tree_whole(arena, state->player.lives));
    tree_put(arena, out, "outcome",
             tree_text(arena, over ? fresa_outcome_names[state->outcome].id : NULL));
    tree_put(arena, out, "refused", tree_list(arena));
    return out;
}

/* The names that a key, or a value, may have under `path`. */
static Names vocabulary(const FresaCase *own, const char *const *path, int depth, bool is_key) {
    static const Name fields[] = {{"x"}, {"y"}, {"facing"}, {"standing"}};
    bool is_player = strcmp(path[0], "player") == 0, is_ball = strcmp(path[0], "ball") == 0;
    if (is_key && is_player) return (Names)TABLE_OF(fields);
    if (is_key) return is_ball || depth > 1 ? (Names){fields, 2} : fresa_case_names(own);
    if (strcmp(path[0], "holder") == 0 || strcmp(path[0], "refused") == 0)
        return fresa_case_names(own);
    if (strcmp(path[0], "states") == 0) return (Names)TABLE_OF(fresa_mode_names);
    if (strcmp(path[0], "outcome") == 0) return (Names)TABLE_OF(fresa_outcome_names);
    if (strcmp(path[0], "facing") == 0 || (is_player && strcmp(path[depth - 1], "facing") == 0))
        return (Names)TABLE_OF(fresa_way_names);
    return (Names){0};
}

const char *fresa_canonical(const Position *position, const char *const *path, int depth,
                            bool is_key, const char *text) {
    Names names = depth ? vocabulary(position->data, path, depth, is_key) : (Names){0};
    int index = names.count ? names_match(names, text) : -1;
    return index < 0 ? NULL : names.items[index].id;
}
