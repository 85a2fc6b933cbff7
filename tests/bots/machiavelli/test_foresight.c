/* Races for distant cities, and treasuries that will become cities at the last count. */
#include "bots/machiavelli/reasons.h"
#include "tests/bots/machiavelli/bot_games.h"

enum { VENICE = 1, PAPACY = 4, FRANCE = 5, GAMES = 200 };

typedef struct Log {
    Sink sink;
    int first_into_hungary[MAX_POWERS];
    int leagues[MAX_POWERS]; /* by the power that they are against */
    int early_bribes;
    int landings;          /* Venice's first move from the Upper Adriatic is into a city */
    int standing, strayed; /* units in a neutral centre in Autumn; those that left for no centre */
} Log;

static void hear(Sink *sink, const Event *event) {
    if (event->kind == EVENT_BOT_REASON && (event->values[1] & 0xff) == REASON_LEAGUE)
        ((Log *)sink)->leagues[event->values[1] >> 16 & 0xff]++;
}

static void count_strays(Log *log, const Turn *turn) {
    const Board *board = &turn->opened;
    FOR_EACH_PROVINCE (unit, board->field & turn->map->cities & board->owned_by[NO_POWER]) {
        log->standing++;
        log->strayed += !provinces_has(turn->board.field, unit) &&
                        !provinces_has(turn->map->cities, turn->orders.field[unit].target);
    }
}

static void see(Sink *sink, const void *step, const RuleBits *fired) {
    (void)fired;
    Log *log = (Log *)sink;
    const Turn *turn = step;
    if (!turn->has_orders) return;
    int hungary = names_index(turn->map->provinces, "HUN");
    if (hungary >= 0 && turn->opened.owner[hungary] == NO_POWER &&
        turn->board.owner[hungary] != NO_POWER)
        log->first_into_hungary[turn->board.owner[hungary]]++;
    int sea = names_index(turn->map->provinces, "UA");
    if (sea >= 0 && turn->board.turn == 1)
        log->landings += provinces_has(turn->map->cities, turn->orders.field[sea].target);
    for (int i = 0; i < turn->purchase_count; i++)
        log->early_bribes += turn->purchases[i].kind == BRIBE && !turn->is_over;
    if (mach_season(turn->options, turn->board.turn) == AUTUMN) count_strays(log, turn);
}

static Log log_of(const char *keys) {
    Log log = {{hear, see}};
    const Experiment *experiment = bot_experiment(1, keys);
    for (int game = 0; game < GAMES; game++) bot_watch(experiment, game, &log.sink);
    return log;
}

/* Savoy and Verona are both four steps from Hungary. */
static void two_powers_that_are_as_near_both_race_for_a_city(void **state) {
    (void)state;
    Log log = log_of("rules: {turn_limit: 9}");
    assert_true(log.first_into_hungary[VENICE] > GAMES / 20);
    assert_true(log.first_into_hungary[FRANCE] > GAMES / 20);
}

/* Nobody else can enter Romagna or Ancona, and the whole south lies open beyond them. */
static void no_errand_draws_a_unit_past_a_city_that_it_is_sure_of(void **state) {
    (void)state;
    Log log = log_of("setup: {scenario: tutorial_3}, bots: {default: {opening_noise: 0%}}");
    assert_int_equal(log.landings, GAMES);
}

/* With two powers on the board, distant centres lie open on every side. */
static void a_unit_stays_in_a_centre_that_it_is_about_to_take(void **state) {
    (void)state;
    Log log = log_of("rules: {preset: full_diplomacy, turn_limit: 8}, setup: {map: standard, "
                     "homes: &none {england: [], germany: [], italy: [], russia: [], turkey: []}, "
                     "units: *none}");
    assert_true(log.standing > GAMES && log.strayed < log.standing / 50);
}

/* It has one city, and the price of ten more. */
#define RICH_PAPACY "setup: {ducats: {papacy: 160}}, rules: {turn_limit: 1, bribes: "

static void a_treasury_counts_towards_who_leads(void **state) {
    (void)state;
    assert_true(log_of(RICH_PAPACY "true}").leagues[PAPACY] > GAMES);
    assert_int_equal(log_of(RICH_PAPACY "false}").leagues[PAPACY], 0);
}

static void a_cheap_bribe_does_not_wait_for_the_last_turn(void **state) {
    (void)state;
    assert_true(log_of("rules: {price: {bribe: 6}}").early_bribes > GAMES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_powers_that_are_as_near_both_race_for_a_city),
        cmocka_unit_test(no_errand_draws_a_unit_past_a_city_that_it_is_sure_of),
        cmocka_unit_test(a_unit_stays_in_a_centre_that_it_is_about_to_take),
        cmocka_unit_test(a_treasury_counts_towards_who_leads),
        cmocka_unit_test(a_cheap_bribe_does_not_wait_for_the_last_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
