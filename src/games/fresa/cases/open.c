/* A case's position: its level, player, flying ball and shots. */
#include "games/fresa/cases/case.h"
#include "input/names.h"
#include "input/scalar.h"

enum { LEVEL, FRESAS, PLAYER, TICK, BALL, SHOTS };
const Name fresa_case_keys[FRESA_CASE_KEY_COUNT] = {{"level"}, {"fresas"}, {"player"},
                                                    {"tick"},  {"ball"},   {"shots"}};

static bool says_none(const Tree *node) {
    return tree_is_null(node) || (node->kind == TREE_SCALAR && name_same(node->text, "none"));
}

static void set_start(FresaCase *own, FresaFooting start) {
    FresaLevel *level = &own->plan.level;
    level->start_x = start.x;
    level->start_y = start.y;
    level->home = fresa_platform_below(&level->terrain, start.x, start.y);
}

static void read_player(FresaCase *own, const Tree *map) {
    enum { AT, START, FALL, FACING, LIVES, SHIELD, RELOAD, REACTION };
    static const Name keys[] = {{"at"},    {"start"},  {"fall"},   {"facing"},
                                {"lives"}, {"shield"}, {"reload"}, {"reaction"}};
    const Tree *found[COUNT_OF(keys)];
    const FresaRules *rules = &own->plan.rules;
    int tick = own->game.state.tick;
    FresaFooting at, start;
    if (!names_read_keys((Names)TABLE_OF(keys), map, "player", found, own->errors) ||
        !fresa_require(own, found[AT], map, "at") || !fresa_read_footing(own, found[AT], true, &at))
        return;
    if (!found[FALL] && at.platform == FRESA_IN_AIR)
        errors_at(own->errors, found[AT]->place,
                  "the player is not on a platform or the floor; `fall: 0` puts it in the air");
    if (found[START] && fresa_read_footing(own, found[START], true, &start)) set_start(own, start);
    if (!found[START] && !found[FALL]) set_start(own, at);
    FresaPlayer *player = &own->game.state.player;
    *player = (FresaPlayer){at.x, at.y, .platform = found[FALL] ? FRESA_IN_AIR : at.platform};
    player->fall = fresa_read_pixels(own, found[FALL], "fall", -rules->jump, rules->fall_max, 0);
    player->facing = fresa_read_way(own, found[FACING], "facing", FRESA_RIGHT);
    player->lives =
        fresa_read_whole(own, found[LIVES], "lives", 1, FRESA_MOST_LIVES, FRESA_USUAL_LIVES);
    player->shield_ends =
        tick + fresa_read_whole(own, found[SHIELD], "shield", 0, FRESA_MOST_TICKS, 0);
    player->reload_ends =
        tick + fresa_read_whole(own, found[RELOAD], "reload", 0, FRESA_MOST_TICKS, 0);
    own->plan.reaction =
        fresa_read_whole(own, found[REACTION], "reaction", 0, FRESA_SLOWEST_REACTION, 0);
}

static void read_flight(FresaCase *own, const Tree *at, const Tree *velocity) {
    FresaBall *ball = &own->game.state.ball;
    int64_t speed = own->plan.rules.ball_speed + 1;
    if (fresa_read_pair(own, at, "at", &ball->x, &ball->y) &&
        fresa_require_inside(own, at, "the ball", ball->x, ball->y) &&
        own->plan.rules.blocks_bounce &&
        fresa_in_block(&own->plan.level.terrain, ball->x, ball->y, FRESA_HALF_BALL,
                       FRESA_HALF_BALL))
        errors_at(own->errors, at->place, "the ball is inside a block, which it would bounce off");
    if (fresa_read_pair(own, velocity, "velocity", &ball->dx, &ball->dy) &&
        (llabs(ball->dx) > speed || llabs(ball->dy) > speed))
        errors_at(own->errors, velocity->place, "this is faster than rules.ball_speed");
}

static void read_ball(FresaCase *own, const Tree *map) {
    enum { AT, VELOCITY, BY, TO, MOVES, BOUNCED, RECEIVER_WAS_DOWN };
    static const Name keys[] = {{"at"},      {"velocity"},         {"by"}, {"to"}, {"moves"},
                                {"bounced"}, {"receiver_was_down"}};
    const Tree *found[COUNT_OF(keys)];
    FresaState *state = &own->game.state;
    FresaBall *ball = &state->ball;
    if (!names_read_keys((Names)TABLE_OF(keys), map, "ball", found, own->errors) ||
        !fresa_require(own, found[AT], map, "at") ||
        !fresa_require(own, found[VELOCITY], map, "velocity"))
        return;
    read_flight(own, found[AT], found[VELOCITY]);
    if (found[BY]) ball->thrower = fresa_read_who(own, found[BY], false);
    if (found[TO]) ball->target = fresa_read_who(own, found[TO], own->plan.has_player);
    ball->released =
        state->tick + 1 -
        fresa_read_whole(own, found[MOVES], "moves", 0, own->plan.rules.ball_life - 1, 0);
    ball->bounced = fresa_read_flag(own, found[BOUNCED], "bounced", false);
    ball->spoiled =
        fresa_read_flag(own, found[RECEIVER_WAS_DOWN], "receiver_was_down", false) ? 0 : -1;
    ball->passed = ball->thrower < 0 ? 0 : bit(ball->thrower);
    ball->flies = true;
    state->releases++;
}

static void read_shot(FresaCase *own, const Tree *map, FresaShot *shot) {
    enum { AT, WAY, RANGE, LONGEST_RANGE = 400 * FRESA_PX };
    static const Name keys[] = {{"at"}, {"way"}, {"range"}};
    const Tree *found[COUNT_OF(keys)];
    if (!names_read_keys((Names)TABLE_OF(keys), map, "a shot", found, own->errors) ||
        !fresa_require(own, found[AT], map, "at"))
        return;
    if (fresa_read_pair(own, found[AT], "at", &shot->x, &shot->y) &&
        fresa_in_block(&own->plan.level.terrain, shot->x, shot->y, FRESA_HALF_SHOT,
                       FRESA_HALF_SHOT))
        errors_at(own->errors, found[AT]->place, "this shot is inside a block");
    shot->reach =
        fresa_read_pixels(own, found[RANGE], "range", 1, LONGEST_RANGE, own->plan.rules.shot_range);
    shot->reach *= fresa_read_way(own, found[WAY], "way", FRESA_RIGHT);
}

static void read_shots(FresaCase *own, const Tree *list) {
    FresaState *state = &own->game.state;
    if (tree_is_null(list) || !tree_expect(list, TREE_LIST, "shots", own->errors)) return;
    if (list->count > FRESA_MOST_SHOTS) {
        errors_at(own->errors, list->place, "too many shots: the limit is %d", FRESA_MOST_SHOTS);
        return;
    }
    for (; state->shot_count < list->count; state->shot_count++)
        read_shot(own, list->entries[state->shot_count].value, &state->shots[state->shot_count]);
}

static void read_position(FresaCase *own, const Tree *const *found) {
    FresaGame *game = &own->game;
    int before = own->errors->count;
    game->state.tick =
        fresa_read_whole(own, found[TICK], "tick", 0, own->plan.rules.time_limit - 1, 0);
    if (own->plan.has_player) read_player(own, found[PLAYER]);
    game->fired = (RuleBits){0}; /* the level's own start, which may fall, is not used */
    fresa_read_fresas(own, found[FRESAS], !game->state.tick, !found[BALL]);
    if (own->errors->count == before && !says_none(found[BALL])) read_ball(own, found[BALL]);
    read_shots(own, found[SHOTS]);
}

bool fresa_open_case(Position *position, const Tree *whole_case, const void *rules,
                     const RngKey *key, Arena *arena, Errors *errors) {
    FresaCase *own = ARENA_NEW(arena, FresaCase, 1);
    const Tree *found[FRESA_CASE_KEY_COUNT];
    for (int i = 0; i < FRESA_CASE_KEY_COUNT; i++)
        found[i] = tree_get(whole_case, fresa_case_keys[i].id);
    int before = errors->count;
    own->arena = arena;
    own->errors = errors;
    own->plan.rules = *(const FresaRules *)rules;
    own->plan.has_player = !says_none(found[PLAYER]);
    own->plan.lives = FRESA_USUAL_LIVES;
    fresa_check_options(rules, whole_case->place, errors);
    if (!fresa_read_level(&own->plan.level, found[LEVEL], arena, errors)) return false;
    fresa_begin(&own->game, &own->plan, key);
    read_position(own, found);
    own->game.step = &own->step;
    *position = (Position){own, {&own->plan, fresa_layout(&own->plan, arena)}, own->game.fired};
    return errors->count == before;
}

bool fresa_hand_over(const Position *position, Plan *plan, Arena *arena, Errors *errors) {
    const FresaCase *own = position->data;
    fresa_plan_from(plan, &own->game, arena, errors);
    return true;
}
