/* The figures must measure the game: sound play on plain lists, stated suspicions that come true as
 * often as they say, and liars who keep to one story. */
#include <math.h>

#include "tests/bots/mafia/watch.h"

/* Town's exact chance as a day begins, by drawing lots and, if it may, skipping when that is
 * better. */
static double by_lots(int town, int mafia, bool may_skip, bool is_night) {
    if (!mafia || mafia >= town) return !mafia;
    if (is_night) return by_lots(town - 1, mafia, may_skip, false);
    double lynch = (mafia * by_lots(town, mafia - 1, may_skip, true) +
                    town * by_lots(town - 1, mafia, may_skip, true)) /
                   (town + mafia);
    return fmax(lynch, may_skip ? by_lots(town, mafia, true, true) : 0);
}

typedef struct Plain {
    int town, mafia;
    bool starts_by_night, has_trials;
} Plain;

enum { PLAIN_GAMES = 3000 };

static double town_wins(Plain list, const char *town, const char *mafia) {
    return test_outcome_rate(
        test_play(test_experiment(
            "{game: mafia, games: %d, rules: {day1_vote: %s, vote_mode: %s}, setup: {roles: "
            "{villager: %d, goon: %d}}, bots: {town: {level: %s, reads: 0%%}, mafia: {level: %s, "
            "reads: 0%%}}}",
            PLAIN_GAMES, list.starts_by_night ? "no" : "yes",
            list.has_trials ? "trial" : "plurality", list.town, list.mafia, town, mafia))[0],
        "town");
}

/* The margin is three and a half standard errors: sound play gives away nothing at all. */
static void neither_side_gives_away_anything_on_a_plain_list(void **state) {
    (void)state;
    static const char *const levels[] = {"lottery", "random", "novice", "standard", "expert"};
    static const Plain lists[] = {{2, 1},        {3, 1, false, true}, {7, 2, false, true},
                                  {7, 2},        {8, 2, true, true},  {8, 2},
                                  {11, 3, true}, {17, 3, false, true}};
    const double margin = 3.5 * sqrt(0.25 / PLAIN_GAMES);
    for (int i = 0; i < COUNT_OF(lists) * COUNT_OF(levels); i++) {
        Plain list = lists[i / COUNT_OF(levels)];
        const char *other = levels[i % COUNT_OF(levels)], *sound = i % 2 ? "expert" : "standard";
        double as_town = town_wins(list, sound, other), as_mafia = town_wins(list, other, sound);
        if (as_town < by_lots(list.town, list.mafia, false, list.starts_by_night) - margin ||
            as_mafia >
                by_lots(list.town, list.mafia, list.has_trials, list.starts_by_night) + margin)
            fail_msg("%d:%d, %s against %s: %.3f as Town, and Town wins %.3f against it", list.town,
                     list.mafia, sound, other, as_town, as_mafia);
    }
}

/* Five points, and two and a half standard errors. One game can state a suspicion several times, so
 * a thin tenth says too little. */
static void assert_calibrated(const char *text, const Tenth *tenths) {
    for (const Tenth *tenth = tenths; tenth < tenths + 10; tenth++) {
        if (tenth->seats < 200) continue;
        double stated = tenth->stated / tenth->seats, found = tenth->found / tenth->seats;
        if (fabs(found - stated) > 0.05 + 2.5 * sqrt(stated * (1 - stated) / tenth->seats))
            fail_msg("%s: of %.0f seats put at %.3f, %.3f were hostile", text, tenth->seats, stated,
                     found);
    }
}

static void suspicions_are_calibrated_and_liars_keep_to_one_story(void **state) {
    (void)state;
    static const char *const set_ups[] = {
        "setup: {roles: classic15}", "setup: {roles: mvp12}", "setup: {roles: coven, pool: lobby}",
        "setup: {roles: ranked_practice}, rules: {preset: salem}",
        ("setup: {roles: {villager: 7, jailkeeper: 1, tracker: 1, goon: 2}}, "
         "rules: {preset: forum}")};
    for (int i = 0; i < COUNT_OF(set_ups); i++) {
        const Watched *seen =
            watch_games(test_experiment("{game: mafia, %s}", set_ups[i]), 0, 1500);
        assert_calibrated(set_ups[i], seen->table);
        assert_calibrated(set_ups[i], seen->spoken);
        if (seen->contradictions * 100 >= seen->games)
            fail_msg("%s: %d games hold a contradiction", set_ups[i], seen->contradictions);
    }
}

/* Two Villagers and a Goon: everyone is a third likely, so the squared gaps are 1/9, 1/9 and 4/9.
 */
static void a_table_that_only_counts_heads_has_the_blind_error(void **state) {
    (void)state;
    Totals **totals = test_play(test_experiment(
        "{game: mafia, games: 10, rules: {day1_vote: yes}, setup: {roles: {villager: 2, goon: 1}}, "
        "bots: lottery, variants: {other: {bots: {default: {level: expert, reads: 0%%}}}}}"));
    for (int variant = 0; variant < 2; variant++) {
        const Layout *layout = totals[variant]->layout;
        int metric = 0;
        while (strcmp(layout->metrics[metric].name.id, "suspicion_error") != 0) metric++;
        RatioSums error = totals[variant]->metrics[metric];
        assert_in_range(error.x * 9 / error.y, 2 * CERTAIN - 30, 2 * CERTAIN + 30);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_side_gives_away_anything_on_a_plain_list),
        cmocka_unit_test(suspicions_are_calibrated_and_liars_keep_to_one_story),
        cmocka_unit_test(a_table_that_only_counts_heads_has_the_blind_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
