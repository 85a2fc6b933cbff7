/* Pacts, leagues, and what a designer can fix. */
#include <string.h>

#include "bots/machiavelli/reasons.h"
#include "tests/bots/machiavelli/bot_games.h"

enum { FLORENCE, VENICE, MILAN, GAMES = 200 };

typedef struct Log {
    Sink sink;
    int reasons[REASON_COUNT];
    int taken[MAX_POWERS][MAX_POWERS];  /* cities entered by an Advance, by taker and owner */
    int helped[MAX_POWERS][MAX_POWERS]; /* supports and convoys */
    int scripted;
    Powers joined[MAX_POWERS]; /* by a pact, this turn */
    int giant_pacts;           /* between a giant and a smaller power */
} Log;

static void hear(Sink *sink, const Event *event) {
    if (event->kind != EVENT_BOT_REASON) return;
    Log *log = (Log *)sink;
    int power = (int)event->values[0], reason = event->values[1] & 0xff,
        other = event->values[1] >> 16 & 0xff;
    log->reasons[reason]++;
    if (reason != REASON_PACT_MADE) return;
    log->joined[power] |= bit(other);
    log->joined[other] |= bit(power);
}

/* Above 0 for a power with over half as many cities again as a fair share. */
static int bulk_of(const Turn *turn, int power) {
    const Board *board = &turn->opened;
    return 2 * bits_count(board->alive) *
               provinces_count(board->owned_by[power] & turn->map->cities) -
           3 * provinces_count(turn->map->cities);
}

static void count_pacts(Log *log, const Turn *turn) {
    FOR_EACH_BIT (power, turn->opened.alive) {
        FOR_EACH_BIT (other, log->joined[power])
            log->giant_pacts += bulk_of(turn, (int)power) > 0 && bulk_of(turn, (int)other) < 0;
    }
    memset(log->joined, 0, sizeof log->joined);
}

static void see(Sink *sink, const void *step, const RuleBits *fired) {
    (void)fired;
    Log *log = (Log *)sink;
    const Turn *turn = step;
    if (!turn->has_orders) return;
    count_pacts(log, turn);
    FOR_EACH_PROVINCE (unit, turn->ordered.of[ADVANCE]) {
        int to = turn->orders.field[unit].target, owner = turn->opened.owner[to];
        if (owner != NO_POWER && provinces_has(turn->map->cities, to))
            log->taken[turn->commanders[unit]][owner]++;
    }
    FOR_EACH_PROVINCE (unit, turn->ordered.of[SUPPORT] | turn->ordered.of[CONVOY])
        log->helped[turn->commanders[unit]][turn->commanders[turn->orders.field[unit].target]]++;
    int pisa = names_index(turn->map->provinces, "PIS"),
        piombino = names_index(turn->map->provinces, "PIO");
    log->scripted += turn->board.turn <= 2 &&
                     turn->board.field_power[turn->board.turn == 1 ? pisa : piombino] == FLORENCE;
}

static Log log_of(const char *keys) {
    Log log = {{hear, see}};
    const Experiment *experiment = bot_experiment(1, keys);
    for (int game = 0; game < GAMES; game++) bot_watch(experiment, game, &log.sink);
    return log;
}

static void loyalty_decides_whether_pacts_are_kept(void **state) {
    (void)state;
    Log loyal = log_of("bots: {default: {loyalty: 100%}}"),
        fickle = log_of("bots: {default: {loyalty: 10%}}");
    assert_true(loyal.reasons[REASON_PACT_MADE] > GAMES &&
                fickle.reasons[REASON_PACT_MADE] > GAMES);
    assert_int_equal(loyal.reasons[REASON_PACT_BROKEN] + loyal.reasons[REASON_PACT_OUTGROWN], 0);
    assert_true(fickle.reasons[REASON_PACT_BROKEN] > GAMES / 4);
    assert_int_equal(log_of("bots: {default: {loyalty: 0%}}").reasons[REASON_PACT_MADE], 0);
    assert_int_equal(log_of("bots: {default: {sociability: 0%}}").reasons[REASON_PACT_MADE], 0);
}

static void allies_support_and_convoy_each_other(void **state) {
    (void)state;
    Log log = log_of("rules: {}");
    assert_true(log.reasons[REASON_SUPPORT_ALLY] > GAMES && log.reasons[REASON_CONVOY_ALLY] > 0);
}

static double solos_with_envy(const char *envy) {
    const char *keys = arena_format(
        test_arena(),
        "setup: {map: standard}, rules: {preset: full_diplomacy}, bots: {default: {envy: %s}}",
        envy);
    return bot_metric(bot_games(400, keys), "outright").value;
}

static void a_league_makes_an_outright_win_rarer(void **state) {
    (void)state;
    assert_true(solos_with_envy("100%") < solos_with_envy("0%") - 0.1);
    assert_int_equal(log_of("bots: {default: {envy: 0%}}").reasons[REASON_LEAGUE], 0);
}

/* Ten of the 38 cities, where a fair share is just over six. */
#define GIANT "setup: {homes: {venice: [VEN, PAD, VER, TRE, FRI, MAN, FER, RAV, AUS, HUN]}}"

static void the_envious_make_no_pact_with_a_giant(void **state) {
    (void)state;
    assert_int_equal(log_of(GIANT).giant_pacts, 0);
    assert_true(log_of(GIANT ", bots: {default: {envy: 0%}}").giant_pacts > GAMES / 10);
}

static void sworn_allies_never_march_on_each_other(void **state) {
    (void)state;
    Log sworn =
        log_of("setup: {allies: {milan: [venice]}}, bots: {default: {loyalty: 0%}, milan: expert}");
    assert_int_equal(sworn.taken[MILAN][VENICE] + sworn.taken[VENICE][MILAN], 0);
    assert_true(sworn.helped[MILAN][VENICE] > 0 && sworn.helped[VENICE][MILAN] > 0);
    assert_true(log_of("bots: {default: {loyalty: 0%}}").taken[MILAN][VENICE] > GAMES);
}

static void a_scripted_opening_is_played_at_every_level(void **state) {
    (void)state;
    static const char *const levels[] = {"hold", "random", "standard", "expert"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Log log = log_of(
            arena_format(test_arena(),
                         "setup: {openings: {florence: [[A TOS - PIS, A UMB H], [A PIS - PIO, A "
                         "UMB H]]}}, rules: {turn_limit: 2}, bots: {default: hold, florence: %s}",
                         levels[i]));
        assert_true(log.scripted >=
                    2 * GAMES * (i == 1 ? 0.9 : 1)); /* a random army may get in the way */
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loyalty_decides_whether_pacts_are_kept),
        cmocka_unit_test(allies_support_and_convoy_each_other),
        cmocka_unit_test(a_league_makes_an_outright_win_rarer),
        cmocka_unit_test(the_envious_make_no_pact_with_a_giant),
        cmocka_unit_test(sworn_allies_never_march_on_each_other),
        cmocka_unit_test(a_scripted_opening_is_played_at_every_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
