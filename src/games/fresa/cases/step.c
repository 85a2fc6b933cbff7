/* A case's steps: ticks, and the events that it forces between them. */
#include "games/fresa/cases/case.h"
#include "input/names.h"
#include "input/scalar.h"

enum { THROW, FREEZE, STUN, KILL, SPAWN, REMOVE_BALL, TICKS, INPUT, CHANCE, KEY_COUNT };
static const Name step_keys[KEY_COUNT] = {{"throw"}, {"freeze"}, {"stun"},
                                          {"kill"},  {"spawn"},  {"remove_ball"},
                                          {"ticks"}, {"input"},  {"chance"}};

static const char *mode_of(const FresaCase *own, int fresa) {
    return fresa_mode_names[own->game.state.mode[fresa]].en;
}

/* Why the holder may not aim there; null if it may. */
static const char *bar_to_target(const FresaCase *own, int by, int to) {
    const FresaState *state = &own->game.state;
    if (to == by) return "a Fresa cannot throw to itself";
    if (to != FRESA_PLAYER)
        return state->mode[to] == FRESA_WALK
                   ? NULL
                   : arena_format(own->arena, "%s is %s, and so not ready to receive",
                                  own->names[to].id, mode_of(own, to));
    if (!own->plan.has_player) return "this case has no player to throw at";
    if (state->in[FRESA_WALK] & ~bit(by))
        return "a Fresa with a ready partner does not aim at the player (F-THROW-2)";
    return fresa_may_aim_at_player(&own->game)
               ? NULL
               : "only the last Fresa aims at the player, unless lone_rule is loose (F-RACE-5)";
}

static void force_throw(FresaCase *own, const Tree *map) {
    enum { BY, TO };
    static const Name keys[] = {{"by"}, {"to"}};
    const Tree *found[COUNT_OF(keys)];
    FresaState *state = &own->game.state;
    if (!names_read_keys((Names)TABLE_OF(keys), map, "throw", found, own->errors) ||
        !fresa_require(own, found[BY], map, "by") || !fresa_require(own, found[TO], map, "to"))
        return;
    int by = fresa_read_who(own, found[BY], false), to = fresa_read_who(own, found[TO], true);
    if (by < 0 || to < 0) return;
    const char *bar = bar_to_target(own, by, to);
    if (by != state->ball.holder) {
        errors_at(own->errors, found[BY]->place, "%s does not hold the ball", own->names[by].id);
    } else if (state->mode[by] != FRESA_WALK) {
        errors_at(own->errors, found[BY]->place, "%s is %s, and so not ready to throw",
                  own->names[by].id, mode_of(own, by));
    } else if (bar) {
        errors_at(own->errors, found[TO]->place, "%s", bar);
    } else {
        state->cooldown_ends = state->tick;
        fresa_fire(&own->game, F_THROW_1);
        fresa_wind_up(&own->game, to);
    }
}

static void strike_one(FresaCase *own, const Tree *name, int key) {
    const FresaState *state = &own->game.state;
    int fresa = fresa_read_who(own, name, false);
    if (fresa < 0) return;
    if (!bits_has(key == KILL ? state->living : state->healthy | state->in[FRESA_STUNNED], fresa))
        errors_at(own->errors, name->place, "cannot %s %s, who is %s", step_keys[key].id,
                  own->names[fresa].id, mode_of(own, fresa));
    else
        (key == KILL ? fresa_kill : key == STUN ? fresa_stun : fresa_freeze)(&own->game, fresa);
}

static void strike(FresaCase *own, const Tree *names, int key) {
    if (names->kind != TREE_LIST) strike_one(own, names, key);
    for (int i = 0; names->kind == TREE_LIST && i < names->count; i++)
        strike_one(own, names->entries[i].value, key);
}

static void remove_ball(FresaCase *own, const Tree *node) {
    FresaState *state = &own->game.state;
    int holder = state->ball.holder;
    if (!fresa_read_flag(own, node, "remove_ball", false)) return;
    if (state->ball.flies) {
        fresa_expire_ball(&own->game);
    } else if (holder == FRESA_NOBODY) {
        errors_at(own->errors, node->place, "there is no ball to remove");
    } else {
        if (state->mode[holder] == FRESA_WINDUP) fresa_set_mode(&own->game, holder, FRESA_WALK, 0);
        state->ball.holder = FRESA_NOBODY;
    }
}

static FresaInput read_input(FresaCase *own, const Tree *map) {
    enum { WALK, JUMP, DROP, SHOOT, AIM, STEP };
    static const Name keys[] = {{"walk"}, {"jump"}, {"drop"}, {"shoot"}, {"aim"}, {"step"}};
    const Tree *found[COUNT_OF(keys)];
    FresaInput input = {0};
    names_read_keys((Names)TABLE_OF(keys), map, "input", found, own->errors);
    if (map && !own->plan.has_player)
        errors_at(own->errors, map->place, "this case has no player to take an input");
    int speed = own->plan.rules.player_speed;
    input.walk = fresa_read_way(own, found[WALK], "way", 0);
    input.walk *= fresa_read_pixels(own, found[STEP], "step", 1, speed, speed);
    input.jump = fresa_read_flag(own, found[JUMP], "jump", false);
    input.drop = fresa_read_flag(own, found[DROP], "drop", false);
    input.shoot = fresa_read_way(own, found[SHOOT], "way", 0);
    input.aim = fresa_read_pixels(own, found[AIM], "aim", -200 * FRESA_PX, 200 * FRESA_PX, 0);
    return input;
}

static FresaChance read_chance(FresaCase *own, const Tree *map) {
    enum { TRIES, PASS_TO, BALL_TO };
    static const Name keys[] = {{"tries"}, {"pass_to"}, {"ball_to"}};
    const Tree *found[COUNT_OF(keys)];
    FresaChance chance = FRESA_NO_CHANCE;
    names_read_keys((Names)TABLE_OF(keys), map, "chance", found, own->errors);
    if (found[TRIES]) chance.tries = (int8_t)fresa_read_flag(own, found[TRIES], "tries", false);
    if (found[PASS_TO]) chance.pass_to = (int8_t)fresa_read_who(own, found[PASS_TO], false);
    if (found[BALL_TO]) chance.ball_to = (int8_t)fresa_read_who(own, found[BALL_TO], false);
    return chance;
}

static void refuse_if_overruled(FresaCase *own, int stated, int drawn, const Tree *chance) {
    if (stated != FRESA_UNDRAWN && drawn != FRESA_UNDRAWN && drawn != stated)
        errors_at(own->errors, chance->place, "chance cannot pick %s in tick %d, when it is %s",
                  own->names[stated].id, own->game.state.tick,
                  stated == own->step.before.ball.holder &&
                          own->game.state.mode[stated] != FRESA_DEAD
                      ? "the holder"
                      : mode_of(own, stated));
}

static void play_ticks(FresaCase *own, const Tree *const *found) {
    FresaGame *game = &own->game;
    int before = own->errors->count;
    int ticks = fresa_read_whole(own, found[TICKS], "ticks", 0, FRESA_MOST_TICKS, 0);
    FresaInput input = read_input(own, found[INPUT]);
    game->fixed = read_chance(own, found[CHANCE]);
    fresa_resume(game);
    while (ticks-- && game->state.outcome == FRESA_GOES_ON && own->errors->count == before) {
        fresa_watched_tick(game, &input);
        if (!found[CHANCE]) continue;
        refuse_if_overruled(own, game->fixed.pass_to, own->step.chance.pass_to, found[CHANCE]);
        refuse_if_overruled(own, game->fixed.ball_to, own->step.chance.ball_to, found[CHANCE]);
    }
}

static void act(FresaCase *own, int key, const Tree *const *found) {
    switch (key) {
    case THROW: force_throw(own, found[key]); break;
    case SPAWN: fresa_spawn(own, found[key]); break;
    case REMOVE_BALL: remove_ball(own, found[key]); break;
    case TICKS: play_ticks(own, found); break;
    default: strike(own, found[key], key); break;
    }
}

/* The keys of a map have no order, so a step may do one thing only. */
static void play_step(FresaCase *own, const Tree *step) {
    const Tree *found[KEY_COUNT];
    uint32_t actions = 0;
    if (!names_read_keys((Names)TABLE_OF(step_keys), step, "a step", found, own->errors)) return;
    for (int key = 0; key <= TICKS; key++) actions |= found[key] ? bit(key) : 0;
    if (own->game.state.outcome != FRESA_GOES_ON)
        errors_at(own->errors, step->place,
                  "this step comes after the end: the game was over in tick %d",
                  own->game.state.tick);
    else if (bits_count(actions) > 1)
        errors_at(own->errors, step->place, "a step does one thing: give `%s` a step of its own",
                  step_keys[bits_first(actions)].id);
    else if ((found[INPUT] || found[CHANCE]) && !found[TICKS])
        errors_at(own->errors, step->place, "`input` and `chance` go with `ticks`");
    else if (actions)
        act(own, bits_first(actions), found);
}

bool fresa_step_case(Position *position, const Tree *step, Sink *sink, Arena *arena,
                     Errors *errors) {
    FresaCase *own = position->data;
    FresaGame *game = &own->game;
    int before = errors->count;
    own->arena = arena;
    own->errors = errors;
    game->sink = sink;
    game->fired = (RuleBits){0};
    play_step(own, step);
    rule_bits_add(&position->fired, &game->fired);
    rule_bits_add(&position->fired, &game->fired_earlier);
    return errors->count == before;
}
