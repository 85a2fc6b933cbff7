/* Finding the way on maps that the bots were not made for. */
#include "tests/bots/machiavelli/bot_games.h"

/* A chain of provinces, a letter for each: `l` land, `p` port, `s` sea; a capital has a city. The
 * traveller starts with an army in the first, and its rival holds an island that nobody reaches. */
static double cities_along(const char *chain, const char *level, int turns) {
    Text provinces = {0};
    for (int i = 0; chain[i]; i++) {
        int kind = chain[i] | 0x20;
        text_format(&provinces, "P%d: {name: Place %d, kind: %s, xy: [%d, 500], borders: [", i, i,
                    kind == 'l'   ? "land"
                    : kind == 'p' ? "port"
                                  : "sea",
                    50 * i);
        if (i) text_format(&provinces, "P%d, ", i - 1);
        if (chain[i + 1]) text_format(&provinces, "P%d", i + 1);
        text_format(&provinces, "]");
        if (kind != chain[i]) text_format(&provinces, ", city: Town %d, income: 3", i);
        text_format(&provinces, "}, ");
    }
    const char *keys = arena_format(
        test_arena(),
        "bots: %s, rules: {famine_dice: 0, assassination: false}, setup: {map: {powers: "
        "{traveller: "
        "{name: Traveller}, hermit: {name: Hermit}}, "
        "provinces: {%s FAR: {name: Far, kind: land, city: Far, income: 3, xy: [9, 9], borders: "
        "[]}}, "
        "scenarios: {only: {victory_cities: 3, turn_limit: %d, ducats: {traveller: 0, hermit: 0}, "
        "homes: {traveller: [P0], hermit: [FAR]}, units: {traveller: [{type: army, at: P0}], "
        "hermit: []}}}}}",
        level, text_string(&provinces), turns);
    text_free(&provinces);
    return bot_metric(bot_games(100, keys), "cities_traveller").value;
}

/* Each limit is the fewest turns that the journey can take. */
static void it_takes_the_shortest_road_to_a_distant_city(void **state) {
    (void)state;
    assert_true(cities_along("LlllllllL", "standard", 8) == 2);
    assert_true(cities_along("LlllllllL", "expert", 8) == 2);
    assert_true(cities_along("LlllllllL", "standard", 7) == 1);
}

/* One step to the port, a turn to convert, three steps by sea, a turn to convert, one step. */
static void it_converts_twice_to_cross_a_sea(void **state) {
    (void)state;
    assert_true(cities_along("LpsspL", "standard", 7) == 2);
    assert_true(cities_along("LpsspL", "expert", 7) == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_the_shortest_road_to_a_distant_city),
        cmocka_unit_test(it_converts_twice_to_cross_a_sea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
