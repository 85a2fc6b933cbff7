/* Reads `setup` into a plan. */
#include "games/fresa/setup/plan.h"

#include "games/fresa/play/columns.h"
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

/* F-ARENA-2. A Fresa on the arena's top edge would be off the screen. */
static void choose_dealt_platforms(FresaPlan *plan) {
    const FresaTerrain *terrain = &plan->level.terrain;
    int end = terrain->platform_count;
    while (terrain->platforms[end - 1].y == 0) end--;
    plan->first_dealt_platform = end > 1 ? FRESA_FLOOR + 1 : FRESA_FLOOR;
    plan->dealt_platforms = end - plan->first_dealt_platform;
}

static void warn_if_unreachable(const FresaPlan *plan, int platform, Place place, Errors *errors) {
    if (fresa_distance(&plan->routes, plan->level.start_platform, platform) != FRESA_NO_ROUTE)
        return;
    const FresaPlatform *lost = &plan->level.terrain.platforms[platform];
    errors_warn(errors, place,
                "a Fresa on the platform at x %d to %d, y %d cannot be reached from the player's "
                "start, so the bots will not clear this level",
                lost->left / FRESA_PX, lost->right / FRESA_PX, lost->y / FRESA_PX);
}

static void warn_of_unreachable(const FresaPlan *plan, Errors *errors) {
    const FresaLevel *level = &plan->level;
    for (int i = 0; !plan->dealt && i < level->spawn_count; i++)
        warn_if_unreachable(plan, level->spawns[i].platform, level->spawns[i].place, errors);
    for (int i = 0; i < plan->dealt && i < plan->dealt_platforms; i++) {
        int platform = plan->first_dealt_platform + i;
        int row = level->terrain.platforms[platform].y / FRESA_CELL;
        Place place = row < FRESA_ROWS ? level->row_places[row] : level->place;
        warn_if_unreachable(plan, platform, place, errors);
    }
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
    if (!read_setup(own, setup, arena, errors)) return false;
    choose_dealt_platforms(own);
    if (own->has_player) {
        own->routes = fresa_find_routes(&own->level.terrain, &own->rules, arena);
        warn_of_unreachable(own, errors);
    }
    *plan = (Plan){
        .data = own,
        .layout = fresa_layout(own, arena),
        .setup = write_setup(own, arena),
        .groups = own->has_player ? &player_group : &absent_group,
        .group_count = 1,
    };
    return true;
}
