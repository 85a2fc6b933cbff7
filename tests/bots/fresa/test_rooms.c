/* Finding the way in rooms that nobody has seen. */
#include "tests/games/fresa/fresa_support.h"

typedef struct Room {
    int rows, columns;
    char grid[FRESA_MOST_CELLS][FRESA_MOST_CELLS + 1];
} Room;

static void draw_run(Room *room, Rng *rng, char cell, bool goes_down) {
    int row = 1 + rng_below(rng, room->rows - 1), column = rng_below(rng, room->columns);
    for (int left = 1 + rng_below(rng, 7); left && row < room->rows && column < room->columns;
         left--) {
        room->grid[row][column] = cell;
        row += goes_down;
        column += !goes_down;
    }
}

static void stand(Room *room, Rng *rng, char body) {
    for (;;) {
        int row = rng_below(rng, room->rows), column = rng_below(rng, room->columns);
        if (room->grid[row][column] != '.' ||
            (row + 1 < room->rows && !strchr("=X", room->grid[row + 1][column])))
            continue;
        room->grid[row][column] = body;
        return;
    }
}

static const char *random_room(Rng *rng, int most_cells, int fresas) {
    Room room = {8 + rng_below(rng, most_cells - 7)};
    room.columns = 8 + rng_below(rng, most_cells - 7);
    for (int row = 0; row < room.rows; row++) memset(room.grid[row], '.', (size_t)room.columns);
    for (int runs = room.rows * room.columns / (20 + rng_below(rng, 30)); runs > 0; runs--) {
        int kind = rng_below(rng, 4);
        draw_run(&room, rng, kind < 2 ? '=' : 'X', kind == 3);
    }
    for (int i = 0; i <= fresas; i++) stand(&room, rng, i ? 'F' : 'P');
    const char *list = "";
    for (int row = 0; row < room.rows; row++)
        list = arena_format(test_arena(), "%s%s'%s'", list, row ? ", " : "[", room.grid[row]);
    return arena_format(test_arena(), "%s]", list);
}

static bool reaches_every_fresa(const FresaPlan *plan) {
    for (int i = 0; i < plan->manned_count; i++)
        if (plan->routes.ticks_to[plan->manned[i]][plan->level.home] == FRESA_NO_ROUTE)
            return false;
    return true;
}

/* Of `rooms` in which every Fresa can be reached, how many are cleared. */
static int cleared_of(int rooms, bool odd_physics) {
    RngKey key = rng_seed_key(3);
    Rng rng = rng_of(&key);
    int cleared = 0;
    while (rooms) {
        int speed = 2 + rng_below(&rng, 12), jump = 11 + rng_below(&rng, 14);
        const char *physics =
            arena_format(test_arena(), "player_speed: %d.3, jump: %d, gravity: 0.%d, fall_max: %d",
                         speed, jump, 6 + rooms % 4, rooms % 3 ? 12 : 40);
        const Experiment *experiment = test_experiment(
            "{game: fresa, setup: {level: %s}, bots: perfect, rules: {%s}}",
            random_room(&rng, rooms % 10 ? 30 : 64, 1 + rooms % 6), odd_physics ? physics : "");
        const Plan *plan = &experiment->variants[0].plan;
        if (!reaches_every_fresa(plan->data)) continue;
        cleared +=
            fresa_test_game(experiment, plan, (uint64_t)rooms--, NULL).cells[COLUMN_OUTCOME] ==
            FRESA_CLEAR;
    }
    return cleared;
}

static void perfect_clears_nearly_every_room_that_it_can_get_round(void **state) {
    (void)state;
    int cleared = cleared_of(400, false);
    print_message("%d of 400 rooms cleared\n", cleared);
    assert_in_range(cleared, 380, 400);
    assert_in_range(cleared_of(100, true), 95, 100);
}

/* Every position that some sequence of moves leads to. With these physics x is a multiple of 2 px,
 * and y of 1 px but for the hundredth that a drop adds. */
enum { SIDE = 16, ABOVE = 100, XS = SIDE * 10, YS = 2 * (ABOVE + SIDE * 20 + 1), FALLS = 27 };

static void explore(const FresaPlan *plan, bool *stood_on) {
    static bool seen[XS][YS][FALLS];
    static FresaPlayer queue[1 << 19];
    const FresaLevel *level = &plan->level;
    int count = 0;
    memset(seen, 0, sizeof seen);
    queue[count++] = (FresaPlayer){level->start_x, level->start_y, 0, level->home};
    for (int next = 0; next < count; next++)
        for (int move = 0; move < (queue[next].platform == FRESA_IN_AIR ? 3 : 9); move++) {
            FresaPlayer body = queue[next];
            FresaInput input = {(move % 3 - 1) * 400, .jump = move / 3 == 1, .drop = move / 3 == 2};
            fresa_move_body(&level->terrain, &plan->rules, &body, &input);
            int y = body.y + ABOVE * 100,
                fall = body.platform == FRESA_IN_AIR ? body.fall / 100 + 14 : 0;
            bool *known = &seen[body.x / 200][y / 100 * 2 + y % 100][fall];
            if (*known) continue;
            *known = true;
            if (body.platform != FRESA_IN_AIR) stood_on[body.platform] = true;
            assert_true(count < COUNT_OF(queue));
            queue[count++] = body;
        }
}

/* Routes leave out only the hops that need more precision than a gap of one cell does. */
static void routes_find_the_platforms_that_any_moves_reach(void **state) {
    (void)state;
    RngKey key = rng_seed_key(4);
    Rng rng = rng_of(&key);
    int reached = 0, missed = 0;
    for (int i = 0; i < 150; i++) {
        Plan plan = fresa_test_plan(
            test_experiment("{game: fresa, setup: {level: %s}, rules: {player_speed: 4}}",
                            random_room(&rng, SIDE, 1)));
        FresaPlan *own = plan.data;
        const FresaTerrain *terrain = &own->level.terrain;
        bool stood_on[SIDE * SIDE] = {0};
        explore(own, stood_on);
        for (int platform = 0; platform < terrain->platform_count; platform++) {
            /* With its own platform as the start, no way ends merely beneath it. */
            fresa_find_way(&own->routes, terrain, &own->rules, platform, platform, test_arena());
            bool has_route = own->routes.ticks_to[platform][own->level.home] != FRESA_NO_ROUTE;
            assert_true(stood_on[platform] || !has_route);
            reached += stood_on[platform];
            missed += stood_on[platform] && !has_route;
        }
    }
    assert_true(reached > 500);
    assert_in_range(missed, 0, reached / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_clears_nearly_every_room_that_it_can_get_round),
        cmocka_unit_test(routes_find_the_platforms_that_any_moves_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
