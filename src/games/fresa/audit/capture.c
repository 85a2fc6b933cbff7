/* A tick met in play, written as a case: the position before it, the input and how chance fell. */
#include "games/fresa/audit/audit.h"
#include "games/fresa/cases/case.h"

typedef struct Writer {
    const FresaPlan *plan;
    const FresaStep *step;
    const FresaState *state;
    Arena *arena;
} Writer;

static void put_pair(const Writer *writer, Tree *map, const char *key, int x, int y) {
    Tree *pair = tree_put(writer->arena, map, key, tree_list(writer->arena));
    tree_append(writer->arena, pair, fresa_write_pixels(writer->arena, x));
    tree_append(writer->arena, pair, fresa_write_pixels(writer->arena, y));
}

static void put_text(const Writer *writer, Tree *map, const char *key, const char *text) {
    tree_put(writer->arena, map, key, tree_text(writer->arena, text));
}

/* These leave out a value that says nothing. */
static void put_count(const Writer *writer, Tree *map, const char *key, int count) {
    if (count > 0) tree_put(writer->arena, map, key, tree_whole(writer->arena, count));
}

static void put_flag(const Writer *writer, Tree *map, const char *key, bool flag) {
    if (flag) tree_put(writer->arena, map, key, tree_flag(writer->arena, true));
}

static void put_way(const Writer *writer, Tree *map, const char *key, int way) {
    if (way) put_text(writer, map, key, fresa_way_names[way > 0].id);
}

static void put_who(const Writer *writer, Tree *map, const char *key, int who) {
    if (who != FRESA_UNDRAWN && who != FRESA_NOBODY)
        put_text(writer, map, key, who == FRESA_PLAYER ? "player" : fresa_id(who));
}

static void put_unless_empty(const Writer *writer, Tree *map, const char *key, Tree *value) {
    if (value->count) tree_put(writer->arena, map, key, value);
}

static void write_hands(const Writer *writer, Tree *map, FresaMode mode) {
    const FresaState *state = writer->state;
    int cooldown = state->cooldown_ends > state->tick ? state->cooldown_ends - state->tick : 0;
    put_flag(writer, map, "ball", true);
    if (mode != FRESA_WINDUP)
        tree_put(writer->arena, map, "cooldown", tree_whole(writer->arena, cooldown));
    if (state->ball_doing == FRESA_BALL_STALLED)
        put_count(writer, map, "stalled", state->tick + 1 - state->ball_doing_since);
}

static Tree *write_fresa(const Writer *writer, int fresa) {
    const FresaState *state = writer->state;
    FresaMode mode = state->mode[fresa];
    Tree *map = tree_map(writer->arena);
    put_pair(writer, map, "at", fresa_x(state, fresa),
             writer->step->posts->y[fresa] + FRESA_HALF_HEIGHT);
    put_way(writer, map, "facing", fresa_facing(state, fresa));
    if (mode != FRESA_WALK) put_text(writer, map, "state", fresa_mode_names[mode].id);
    put_count(writer, map, "timer", state->mode_ends[fresa] - state->tick);
    if (mode == FRESA_WINDUP || mode == FRESA_THROW)
        put_who(writer, map, "target", state->target[fresa]);
    if (mode == FRESA_SLIDING)
        tree_put(writer->arena, map, "slide",
                 fresa_write_pixels(writer->arena, state->slide[fresa]));
    put_count(writer, map, "thaws", state->thaws[fresa]);
    if (!writer->step->after->tick)
        put_flag(writer, map, "ball", bits_has(writer->step->marked, fresa));
    else if (state->ball.holder == fresa)
        write_hands(writer, map, mode);
    return map;
}

static Tree *write_player(const Writer *writer) {
    const FresaPlayer *player = &writer->state->player;
    const FresaLevel *level = &writer->plan->level;
    Tree *map = tree_map(writer->arena);
    put_pair(writer, map, "at", player->x, player->y);
    put_way(writer, map, "facing", player->facing);
    if (player->platform == FRESA_IN_AIR)
        tree_put(writer->arena, map, "fall", fresa_write_pixels(writer->arena, player->fall));
    put_pair(writer, map, "start", level->start_x, level->start_y);
    put_count(writer, map, "lives", player->lives);
    put_count(writer, map, "shield", player->shield_ends - writer->state->tick);
    put_count(writer, map, "reload", player->reload_ends - writer->state->tick);
    put_count(writer, map, "reaction", writer->plan->reaction);
    return map;
}

static Tree *write_ball(const Writer *writer) {
    const FresaBall *ball = &writer->state->ball;
    Tree *map = tree_map(writer->arena);
    put_pair(writer, map, "at", ball->x, ball->y);
    put_pair(writer, map, "velocity", ball->dx, ball->dy);
    put_who(writer, map, "by", ball->thrower);
    put_who(writer, map, "to", ball->target);
    put_count(writer, map, "moves", writer->state->tick + 1 - ball->released);
    put_flag(writer, map, "bounced", ball->bounced);
    put_flag(writer, map, "receiver_was_down", ball->spoiled >= 0);
    return map;
}

static Tree *write_shots(const Writer *writer) {
    Tree *list = tree_list(writer->arena);
    for (int i = 0; i < writer->state->shot_count; i++) {
        const FresaShot *shot = &writer->state->shots[i];
        Tree *map = tree_append(writer->arena, list, tree_map(writer->arena));
        put_pair(writer, map, "at", shot->x, shot->y);
        put_way(writer, map, "way", shot->reach);
        tree_put(writer->arena, map, "range", fresa_write_pixels(writer->arena, abs(shot->reach)));
    }
    return list;
}

static Tree *write_tick(const Writer *writer) {
    Arena *arena = writer->arena;
    FresaInput input = writer->step->input;
    FresaChance chance = writer->step->chance;
    Tree *step = tree_map(arena), *moves = tree_map(arena), *dice = tree_map(arena);
    put_count(writer, step, "ticks", 1);
    put_way(writer, moves, "walk", input.walk);
    if (input.walk && abs(input.walk) < writer->plan->rules.player_speed)
        tree_put(arena, moves, "step", fresa_write_pixels(arena, abs(input.walk)));
    put_flag(writer, moves, "jump", input.jump);
    put_flag(writer, moves, "drop", input.drop);
    put_way(writer, moves, "shoot", input.shoot);
    if (input.aim) tree_put(arena, moves, "aim", fresa_write_pixels(arena, input.aim));
    put_unless_empty(writer, step, "input", moves);
    if (chance.tries != FRESA_UNDRAWN)
        tree_put(arena, dice, "tries", tree_flag(arena, chance.tries));
    put_who(writer, dice, "pass_to", chance.pass_to);
    put_who(writer, dice, "ball_to", chance.ball_to);
    put_unless_empty(writer, step, "chance", dice);
    return step;
}

/* The set-up is written as the position that it made, with no step. */
Tree *fresa_capture(const Plan *plan, const void *any_step, Arena *arena) {
    const FresaStep *step = any_step;
    bool is_setup = !step->after->tick;
    Writer writer = {plan->data, step, is_setup ? step->after : &step->before, arena};
    Tree *whole = tree_map(arena);
    tree_put(arena, whole, "level", fresa_write_level(&writer.plan->level, arena));
    put_count(&writer, whole, "tick", writer.state->tick);
    Tree *fresas = tree_put(arena, whole, "fresas", tree_map(arena));
    for (int i = 0; i < step->posts->count; i++)
        tree_put(arena, fresas, fresa_id(i), write_fresa(&writer, i));
    if (writer.plan->has_player) tree_put(arena, whole, "player", write_player(&writer));
    if (writer.state->ball.flies) tree_put(arena, whole, "ball", write_ball(&writer));
    put_unless_empty(&writer, whole, "shots", write_shots(&writer));
    Tree *steps = tree_put(arena, whole, "steps", tree_list(arena));
    if (!is_setup) tree_append(arena, steps, write_tick(&writer));
    return whole;
}
