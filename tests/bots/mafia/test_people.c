/* The bots against the records of people in docs/mafia-people.md. */
#include <math.h>

#include "input/parse.h"
#include "tests/bots/mafia/watch.h"

enum { GAMES = 4000 };

static const Watched *play_record(const char *name) {
    static const Experiment *people;
    Errors errors = {0};
    if (!people)
        people = experiment_read(
            parse_file("experiments/mafia/people.yaml", (Place){0}, test_arena(), &errors),
            test_arena(), &errors);
    int variant = 0;
    while (strcmp(people->variants[variant].name, name) != 0) variant++;
    return watch_games(people, variant, GAMES);
}

/* Five points, the record's 95% margin, and two standard errors of these games. The bots miss the
 * fourth record, Matrix6, at any `reads`. */
static void standard_bots_come_near_three_records_of_regular_players(void **state) {
    (void)state;
    static const struct {
        const char *variant;
        double games, town_wins;
    } records[] = {{"sports", 27170, 11235}, {"vigilante", 74, 36}, {"final three", 33, 18}};
    for (int i = 0; i < COUNT_OF(records); i++) {
        double people = records[i].town_wins / records[i].games,
               bots = (double)play_record(records[i].variant)->town_wins / GAMES;
        double margin =
            0.05 + 1.96 * sqrt(people * (1 - people) / records[i].games) + 2 * sqrt(0.25 / GAMES);
        if (fabs(bots - people) > margin)
            fail_msg("%s: Town wins %.3f, and %.3f with people", records[i].variant, bots, people);
    }
}

static void assert_lift(const Watched *seen, int day, double least, double most) {
    double lift = watched_lift(seen, day);
    if (lift < least || lift > most) fail_msg("Day %d: %.2f times chance", day, lift);
}

/* About 1.2 on Day 1 and 1.4 to 1.8 after it, with room for the luck of these games. */
static void their_lynches_beat_chance_as_peoples_do(void **state) {
    (void)state;
    const Watched *seen = play_record("ten and three");
    assert_lift(seen, 1, 1.1, 1.4);
    for (int day = 2; day <= 4; day++) assert_lift(seen, day, 1.3, 1.8);
}

static void novices_lynch_about_as_well_as_chance(void **state) {
    (void)state;
    const Watched *seen = play_record("first timers");
    for (int day = 2; day <= 4; day++) assert_lift(seen, day, 0.85, 1.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standard_bots_come_near_three_records_of_regular_players),
        cmocka_unit_test(their_lynches_beat_chance_as_peoples_do),
        cmocka_unit_test(novices_lynch_about_as_well_as_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
