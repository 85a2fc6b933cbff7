/* Reads `setup` into a plan: the level, the platforms that get Fresas, and the routes to those. */
#include "games/fresa/setup/plan.h"

#include "games/fresa/play/columns.h"
#include "games/fresa/rules/rules.h"
#include "input/names.h"
#include "input/scalar.h"

enum { LEVEL, FRESAS, LIVES, PLAYER };
static const Name setup_keys[] = {
    {"level", "level", "nivel"},
    {"fresas"},
    {"lives", "lives", "vidas"},
    {"player", "player", "jugador"},
};

enum { PLAYER_BOT, PLAYER_NONE };
static const Name player_choices[] = {{"bot"}, {"none", "none", "ninguno"}};

static const BotGroup player_group = {{"player", "Player", "Jugador"}, NO_GROUP, true, FRESA_CLEAR};
static const BotGroup absent_group = {{"player", "Player", "Jugador"}, NO_GROUP, false, -1};

static void read_count(FresaPlan *plan, const Tree *node, bool has_level, Errors *errors) {
    if (tree_is_null(node))
        plan->dealt = plan->level.spawn_count ? 0 : FRESA_USUAL_COUNT;
    else if (node->kind != TREE_SCALAR || !name_same(node->text, "drawn"))
        scalar_int(node, "setup.fresas", 1, FRESA_MOST, &plan->dealt, errors);
    else if (has_level && !plan->level.spawn_count)
        errors_at(errors, node->place, "this level draws no Fresa: give setup.fresas a number");
}

bool fresa_check_options(const FresaRules *rules, Place place, Errors *errors) {
    int before = errors->count;
    int fastest = fresa_pace(rules, FRESA_MOST_THAWS);
    if (fastest > FRESA_FASTEST_PACE)
        errors_at(errors, place,
                  "after three thaws a Fresa would walk %d.%02d px a tick, and the limit is %d: "
                  "lower rules.walk or rules.anger",
                  fastest / 100, fastest % 100, FRESA_FASTEST_PACE / 100);
    int flight = (rules->shot_range + rules->shot_speed - 1) / rules->shot_speed;
    int shots = (flight + rules->reload - 1) / rules->reload;
    if (shots > FRESA_MOST_SHOTS)
        errors_at(errors, place,
                  "%d shots could fly at once, and the limit is %d: raise rules.reload or "
                  "rules.shot_speed, or lower rules.shot_range",
                  shots, FRESA_MOST_SHOTS);
    return errors->count == before;
}

static void man(FresaPlan *plan, int fresa, int platform) {
    int known = 0;
    while (known < plan->manned_count && plan->manned[known] != platform) known++;
    if (known == plan->manned_count) plan->manned[plan->manned_count++] = platform;
    plan->manned_by[fresa] = (uint8_t)known;
}

/* F-ARENA-2. The lowest storey is the floor, whatever it is made of, and is dealt to only if there
 * is no other. A Fresa on the room's top edge would be off the screen. */
static bool choose_platforms(FresaPlan *plan, Errors *errors) {
    const FresaLevel *level = &plan->level;
    const FresaPlatform *platforms = level->terrain.platforms;
    int first = 0, end = level->terrain.platform_count;
    while (end && platforms[end - 1].y == 0) end--;
    while (first < end && platforms[first].y == platforms[0].y) first++;
    if (first == end) first = 0;
    if (!end) errors_at(errors, level->place, "this level has no room for a Fresa");
    for (int i = 0; end && i < plan->dealt; i++) man(plan, i, first + i % (end - first));
    for (int i = 0; !plan->dealt && i < level->spawn_count; i++)
        man(plan, i, level->spawns[i].platform);
    return end;
}

static void warn_if_unreachable(const FresaPlan *plan, int fresa, Errors *errors) {
    const FresaLevel *level = &plan->level;
    int platform = plan->manned[plan->manned_by[fresa]];
    if (plan->routes.ticks_to[platform][level->home] != FRESA_NO_ROUTE) return;
    const FresaPlatform *lost = &level->terrain.platforms[platform];
    int row = fresa_min(lost->y / FRESA_CELL, level->rows - 1);
    errors_warn(errors, plan->dealt ? level->row_places[row] : level->spawns[fresa].place,
                "a Fresa on the platform at x %d to %d, y %d cannot be reached from the player's "
                "start, so the bots will not clear this level",
                lost->left / FRESA_PX, lost->right / FRESA_PX, lost->y / FRESA_PX);
}

/* Each can be reached from the start, but whichever is fought first cuts the player off. */
static void warn_if_cut_off(const FresaPlan *plan, int one, int other, Errors *errors) {
    const FresaLevel *level = &plan->level;
    const int32_t *to_one = plan->routes.ticks_to[one], *to_other = plan->routes.ticks_to[other];
    if (to_one[other] != FRESA_NO_ROUTE || to_other[one] != FRESA_NO_ROUTE ||
        to_one[level->home] == FRESA_NO_ROUTE || to_other[level->home] == FRESA_NO_ROUTE)
        return;
    const FresaPlatform *first = &level->terrain.platforms[one],
                        *second = &level->terrain.platforms[other];
    errors_warn(
        errors, level->place,
        "there is no way back between the Fresas' platforms at x %d, y %d and at x %d, y %d, "
        "so getting to both takes losing a life",
        first->left / FRESA_PX, first->y / FRESA_PX, second->left / FRESA_PX, second->y / FRESA_PX);
}

static void find_routes(FresaPlan *plan, Arena *arena, Errors *errors) {
    const FresaLevel *level = &plan->level;
    plan->routes = fresa_find_hops(&level->terrain, &plan->rules, arena);
    for (int i = 0; i < plan->manned_count; i++)
        fresa_find_way(&plan->routes, &level->terrain, &plan->rules, level->home, plan->manned[i],
                       arena);
    if (plan->start) return;
    for (int i = 0; i < (plan->dealt ? plan->dealt : level->spawn_count); i++)
        warn_if_unreachable(plan, i, errors);
    for (int i = 0; i < plan->manned_count; i++)
        for (int j = 0; j < i; j++) warn_if_cut_off(plan, plan->manned[j], plan->manned[i], errors);
}

static Tree *write_setup(const FresaPlan *plan, Arena *arena) {
    Tree *setup = tree_map(arena);
    tree_put(arena, setup, "level", fresa_write_level(&plan->level, arena));
    tree_put(arena, setup, "fresas",
             plan->dealt ? tree_whole(arena, plan->dealt) : tree_text(arena, "drawn"));
    tree_put(arena, setup, "lives", tree_whole(arena, plan->lives));
    tree_put(arena, setup, "player",
             tree_text(arena, player_choices[plan->has_player ? PLAYER_BOT : PLAYER_NONE].id));
    return setup;
}

static bool read_setup(FresaPlan *plan, const Tree *setup, Arena *arena, Errors *errors) {
    int before = errors->count;
    const Tree *found[COUNT_OF(setup_keys)];
    names_read_keys((Names)TABLE_OF(setup_keys), setup, "setup", found, errors);
    bool has_level = fresa_read_level(&plan->level, found[LEVEL], arena, errors);
    read_count(plan, found[FRESAS], has_level, errors);
    plan->lives = FRESA_USUAL_LIVES;
    if (!tree_is_null(found[LIVES]))
        scalar_int(found[LIVES], "setup.lives", 1, FRESA_MOST_LIVES, &plan->lives, errors);
    plan->has_player = !found[PLAYER] || (!tree_is_null(found[PLAYER]) &&
                                          names_read((Names)TABLE_OF(player_choices), found[PLAYER],
                                                     "setup.player", errors) == PLAYER_BOT);
    fresa_check_options(&plan->rules, setup ? setup->place : NOWHERE, errors);
    return errors->count == before;
}

bool fresa_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors) {
    FresaPlan *own = ARENA_NEW(arena, FresaPlan, 1);
    own->rules = *(const FresaRules *)rules;
    if (!read_setup(own, setup, arena, errors) || !choose_platforms(own, errors)) return false;
    if (own->has_player) find_routes(own, arena, errors);
    *plan = (Plan){
        .data = own,
        .layout = fresa_layout(own, arena),
        .setup = write_setup(own, arena),
        .groups = own->has_player ? &player_group : &absent_group,
        .group_count = 1,
    };
    return true;
}

void fresa_plan_from(Plan *plan, const FresaGame *position, Arena *arena, Errors *errors) {
    FresaPlan *own = ARENA_NEW(arena, FresaPlan, 1);
    FresaGame *start = ARENA_NEW(arena, FresaGame, 1);
    *own = *position->plan;
    *start = *position;
    own->start = start;
    start->plan = own;
    start->fixed = FRESA_NO_CHANCE;
    start->has_news = false;
    for (int i = 0; i < start->posts.count; i++) man(own, i, start->posts.platform[i]);
    if (own->has_player) find_routes(own, arena, errors);
    *plan = (Plan){.data = own,
                   .layout = fresa_layout(own, arena),
                   .groups = own->has_player ? &player_group : &absent_group,
                   .group_count = 1};
}
