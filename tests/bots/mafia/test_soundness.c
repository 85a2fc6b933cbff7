/* The figures must measure the game: sound play on plain lists, stated suspicions that come true as
 * often as they say, liars who keep to one story, and people's records. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bots/mafia/mind.h"
#include "tests/games/mafia/mafia_support.h"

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

static double town_wins(int town, int mafia, const char *mode, const char *bots) {
    return test_outcome_rate(
        test_play(test_experiment(
            "{game: mafia, games: 4000, rules: {day1_vote: yes, vote_mode: %s}, setup: {roles: "
            "{villager: %d, goon: %d}}, bots: {default: {reads: 0%%}, %s}}",
            mode, town, mafia, bots))[0],
        "town");
}

/* Watches a game's true state beside the board, and the claims that are made. */
static struct Watch {
    Sink sink;
    const MafiaPolicy *bots;
    MafiaState truth;
    double stated[10], found[10], seats[10];
    uint8_t stories[MAFIA_SEATS];
    uint64_t stopped[MAFIA_SEATS], acted[MAFIA_SEATS];
    bool contradicts;
} watch;

static void keep_truth(Sink *sink, const void *step, const RuleBits *fired) {
    (void)sink, (void)fired;
    watch.truth = *((const MafiaStep *)step)->after;
}

static MafiaCrowd note_suspicions(MafiaPublic *all, MafiaPhase phase) {
    MafiaCrowd crowd = watch.bots->crowd(all, phase);
    const Board *board = all->shared;
    FOR_EACH_BIT (seat, phase == PHASE_BALLOT ? all->table->alive : 0) {
        int tenth = board->suspicion[seat] * 10 / (SURE + 1);
        watch.stated[tenth] += (double)board->suspicion[seat] / SURE;
        watch.found[tenth] += bits_has(mafia_hostiles(&watch.truth), seat);
        watch.seats[tenth]++;
    }
    return crowd;
}

static bool contradicts(const MafiaTable *table, const MafiaClaim *claim) {
    const MafiaCast *cast = &table->setup->cast;
    const MafiaAbility *ability = &cast->abilities[claim->ability];
    int8_t seat = claim->speaker;
    uint8_t story = watch.stories[seat];
    if (claim->kind == CLAIM_ROLE) {
        watch.stories[seat] = claim->value;
        return claim->value != mafia_role_at(&watch.truth, seat) &&
               (!bits_has(table->setup->dealable, claim->value) ||
                (story != NO_ROLE && story != claim->value));
    }
    if (claim->kind == CLAIM_NOTICE &&
        (claim->value == NOTICE_BLOCKED || claim->value == NOTICE_JAILED))
        watch.stopped[seat] |= bit(claim->night % 64);
    if (claim->kind == CLAIM_REPORT && !mafia_is_hearsay(cast, claim)) {
        bool names_the_dead = claim->target != NOBODY && ability->aim != AIM_DEAD &&
                              !bits_has(mafia_alive_on(table, claim->night), claim->target);
        if (claim->result != RESULT_NONE) watch.acted[seat] |= bit(claim->night % 64);
        if ((story != NO_ROLE && ability->role != story) || names_the_dead ||
            !ability_is_due(ability, claim->night))
            return true;
    }
    return watch.stopped[seat] & watch.acted[seat];
}

static void note_claims(MafiaPublic *all, MafiaSpeech speech, const MafiaClaim *claims, int count) {
    for (int i = 0; i < count && speech != SPEECH_WILL; i++)
        watch.contradicts |= contradicts(all->table, &claims[i]) &&
                             mafia_role(&watch.truth, claims[i].speaker)->goal != GOAL_LYNCHED;
    watch.bots->on_claims(all, speech, claims, count);
}

/* Returns the games that held a contradiction. */
static int watch_games(const char *text, int games) {
    static MafiaPolicy watched;
    const Experiment *experiment = test_experiment("{game: mafia, %s}", text);
    MafiaPlan *plan = experiment->variants[0].plan.data;
    int flawed = 0;
    watched = *(watch.bots = plan->policy);
    watched.crowd = note_suspicions;
    watched.on_claims = note_claims;
    plan->policy = &watched;
    watch.sink.step = keep_truth;
    for (int game = 0; game < games; game++) {
        memset(watch.stories, NO_ROLE, sizeof watch.stories);
        memset(watch.stopped, 0, sizeof watch.stopped);
        memset(watch.acted, 0, sizeof watch.acted);
        watch.contradicts = false;
        mafia_test_game(experiment, game, NULL, &watch.sink);
        flawed += watch.contradicts;
    }
    return flawed;
}

static void assert_calibrated(const char *text, int games) {
    memset(&watch, 0, sizeof watch);
    assert_true(watch_games(text, games) * 100 < games);
    for (int tenth = 0; tenth < 10; tenth++) {
        double seats = fmax(watch.seats[tenth], 1),
               gap = (watch.found[tenth] - watch.stated[tenth]) / seats;
        if (getenv("CAL"))
            printf("%+.0f/%.0f%s", 100 * gap, seats, tenth == 9 ? "\n" : " ");
        else if (fabs(gap) > 0.2 + 1 / sqrt(seats))
            fail_msg("%s: tenth %d is off by %.3f, of %.0f seats", text, tenth, gap, seats);
    }
}

/* Two points, and three standard errors of 4,000 games. */
static void neither_side_gives_away_anything_on_a_plain_list(void **state) {
    (void)state;
    static const char *const modes[] = {"trial", "plurality"}, *const levels[] = {
                                                                   "lottery", "random", "novice",
                                                                   "expert"};
    static const int lists[][2] = {{2, 1}, {3, 1}, {7, 2}, {8, 2}, {10, 3}};
    const double margin = 0.02 + 0.022;
    for (int i = 0; i < COUNT_OF(lists) * 2 * COUNT_OF(levels); i++) {
        int town = lists[i / 8][0], mafia = lists[i / 8][1], mode = i / 4 % 2;
        const char *level = levels[i % 4];
        double as_town =
            town_wins(town, mafia, modes[mode], arena_format(test_arena(), "mafia: %s", level));
        double as_mafia =
            town_wins(town, mafia, modes[mode], arena_format(test_arena(), "town: %s", level));
        if (as_town < by_lots(town, mafia, false, false) - margin ||
            as_mafia > by_lots(town, mafia, mode == 0, false) + margin)
            fail_msg("%d:%d, %s, against %s: %.3f and %.3f", town, mafia, modes[mode], level,
                     as_town, as_mafia);
    }
}

static void suspicions_are_calibrated_and_liars_keep_to_one_story(void **state) {
    (void)state;
    assert_calibrated("setup: {roles: classic15}", 2000);
    assert_calibrated("setup: {roles: mvp12}", 2500);
    assert_calibrated("setup: {roles: {villager: 5, sheriff: 1, doctor: 1, goon: 1, consort: 1}}, "
                      "rules: {preset: forum}",
                      4000);
}

static void novices_lynch_about_as_well_as_chance(void **state) {
    (void)state;
    const Totals *totals = test_play(test_experiment(
        "{game: mafia, games: 4000, bots: novice, setup: {roles: {villager: 8, goon: 2}}}"))[0];
    RatioSums lift = totals->metrics[3];
    assert_string_equal(totals->layout->metrics[3].name.id, "lynch_lift");
    assert_in_range(100 * CERTAIN * (int64_t)lift.x / (int64_t)lift.y, 85, 110);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_side_gives_away_anything_on_a_plain_list),
        cmocka_unit_test(suspicions_are_calibrated_and_liars_keep_to_one_story),
        cmocka_unit_test(novices_lynch_about_as_well_as_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
