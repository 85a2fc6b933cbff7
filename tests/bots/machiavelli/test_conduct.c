/* What the bots do over whole games, under the default rules and under others. */
#include <math.h>

#include "bots/machiavelli/reasons.h"
#include "tests/bots/machiavelli/bot_games.h"

static void assert_all_fire(const Totals *totals, const char *const *rules, int count) {
    for (int i = 0; i < count; i++)
        if (!bot_fired(totals, rules[i])) fail_msg("%s never fired", rules[i]);
}

static void standard_play_has_every_order_every_spending_and_every_edge_case(void **state) {
    (void)state;
    static const char *const orders[] = {"K-ORD-1",       "K-ORD-2",         "K-ORD-3",
                                         "K-ORD-4",       "K-ORD-5",         "K-CVT-1.army",
                                         "K-CVT-1.fleet", "K-CVT-1.garrison"};
    static const char *const spending[] = {"K-XFER-1",        "K-KILL-1",     "K-BRIBE-1",
                                           "K-FAM-3",         "K-REC-1.army", "K-REC-1.fleet",
                                           "K-REC-1.garrison"};
    static const char *const edge_cases[] = {"K-RET-1.retreated",
                                             "K-RET-2.occupied",
                                             "K-RET-1.no_list",
                                             "K-MOVE-4.tie",
                                             "K-MOVE-4.strongest",
                                             "K-SIEGE-2.continued",
                                             "K-SIEGE-4.dislodged",
                                             "K-XFER-1.circular",
                                             "K-ELIM-2.neutral",
                                             "K-SUP-2",
                                             "K-SUP-2.from_aim",
                                             "K-SUP-2.second_attack",
                                             "K-CONV-3"};
    const Totals *totals = bot_games(6000, "bots: standard");
    assert_all_fire(totals, orders, COUNT_OF(orders));
    assert_all_fire(totals, spending, COUNT_OF(spending));
    assert_all_fire(totals, edge_cases, COUNT_OF(edge_cases));
}

static void random_stumbles_on_convoys_rings_and_sieges(void **state) {
    (void)state;
    static const char *const rules[] = {"K-CONV-2.chain",    "K-ORD-4.foreign", "K-ORD-3.foreign",
                                        "K-MOVE-7.rotation", "K-SIEGE-3",       "K-RET-1.no_list",
                                        "K-BRIBE-1",         "K-KILL-2",        "K-FAM-3"};
    const Totals *totals = bot_games(1500, "bots: random");
    assert_all_fire(totals, rules, COUNT_OF(rules));
    assert_int_equal(bot_fired(totals, "K-ORD-7"), 0);
    const Totals *careless = bot_games(20, "bots: {default: {level: random, slips: 30%}}");
    assert_true(bot_fired(careless, "K-ORD-7") && bot_fired(careless, "K-PAY-2.illegal"));
}

static void hold_hands_in_orders_and_changes_nothing(void **state) {
    (void)state;
    const Totals *totals = bot_games(20, "bots: hold");
    assert_int_equal(bot_fired(totals, "K-ORD-2") + bot_fired(totals, "K-REC-1") +
                         bot_fired(totals, "K-IDLE-1"),
                     0);
    assert_true(bot_metric(totals, "cities_venice").value == 3);
}

static void planners_give_no_illegal_order_or_refused_item_under_any_rules(void **state) {
    (void)state;
    static const char *const rules[] = {
        "{}",
        "{preset: diplomacy}",
        "{preset: full_diplomacy}",
        "{preset: server}",
        "{seasons: 2, control: autumn, conversions: false, price: {assassination: 1}}",
        "{price: {conversion: 2}}",
        "{funds_check: each, price: {bribe: 4}}",
        "{income_needs_garrison: true, capture_garrison: true}",
        "{city_needs_garrison: true, siege_turns: 1}",
        "{siege_turns: 5, turn_limit: 25}",
        "{famine_dice: 60, plague: true, price: {relief: 1}}",
        "{bribes: false, assassination: false, turn_limit: 1}",
        "{price: {army: 0, fleet: 0, garrison: 0, bribe: 0, relief: 0}, upkeep: {army: 0, fleet: "
        "0, garrison: 0}, turn_limit: 5}",
        "{price: {army: 10000, fleet: 1, garrison: 2, bribe: 10000}, upkeep: {army: 1, garrison: "
        "4}}"};
    static const char *const bots =
        "{default: standard, milan: novice, venice: expert, naples: {level: standard, aggression: "
        "100%, envy: 100%, noise: 100%, thrift: 0%}}";
    for (int i = 0; i < COUNT_OF(rules); i++) {
        const Totals *totals =
            bot_games(40, arena_format(test_arena(), "rules: %s, bots: %s", rules[i], bots));
        /* Nobody can foresee that a bribe or a murder removes the garrison that an item needs. */
        int unforeseeable =
            bot_fired(totals, "K-BRIBE-1.garrison") + bot_fired(totals, "K-KILL-2.garrison");
        if (bot_fired(totals, "K-ORD-7") || bot_fired(totals, "K-PAY-2.funds") ||
            bot_fired(totals, "K-PAY-2") > unforeseeable)
            fail_msg("under %s", rules[i]);
    }
}

static void it_adapts_its_spending_to_the_rules(void **state) {
    (void)state;
    /* One die marks a given province once in 65 years; forty mark most of them. */
    assert_int_equal(bot_fired(bot_games(100, "rules: {}"), "K-FAM-3.cancelled"), 0);
    assert_true(bot_fired(bot_games(100, "rules: {famine_dice: 40}"), "K-FAM-3.cancelled") > 90);
    assert_true(bot_metric(bot_games(100, "rules: {price: {bribe: 4}}"), "bribes").value > 3);
    const Totals *walled = bot_games(100, "rules: {city_needs_garrison: true}");
    assert_true(bot_metric(walled, "top_cities").value > 6);
    assert_true(bot_metric(walled, "eliminations").value < 1);
}

static void it_recruits_or_converts_by_price(void **state) {
    (void)state;
    const Totals *cheap = bot_games(100, "rules: {}"),
                 *dear = bot_games(100, "rules: {price: {conversion: 9}}");
    assert_true(bot_fired(cheap, "K-SMELL.cheaper_way") > 50);
    assert_int_equal(bot_fired(dear, "K-SMELL.cheaper_way"), 0);
    assert_true(bot_fired(dear, "K-REC-1.army") > 95);
    assert_true(
        bot_metric(bot_games(100, "rules: {price: {assassination: 1}}"), "assassinations").value >
        1);
}

static void standard_has_none_of_the_habits_of_a_poor_player(void **state) {
    (void)state;
    Habits italy = bot_habits(bot_experiment(1, "rules: {}"), 2000);
    print_message("Italy: %.1f%% long bounces, %.1f%% own clashes, %.2f unpaid, %.0f%% one opening "
                  "for Florence\n",
                  100 * italy.long_bounces, 100 * italy.own_clashes, italy.unpaid,
                  100 * italy.same_opening[0]);
    assert_true(italy.long_bounces < 0.20 && italy.own_clashes < 0.08 && italy.unpaid < 1);
    assert_true(italy.same_opening[0] < 0.5);
}

static void on_the_diplomacy_board_it_builds_legally_convoys_and_lands_on_coasts(void **state) {
    (void)state;
    const char *board = "setup: {map: standard}, rules: {preset: full_diplomacy}";
    const Totals *totals = bot_games(300, board);
    assert_true(bot_fired(totals, "K-COAST-1") > 250 && bot_fired(totals, "K-CONV-2") > 250);
    assert_int_equal(bot_fired(totals, "K-ORD-7") + bot_fired(totals, "K-CEN-2.refused") +
                         bot_fired(totals, "K-CEN-2.forced"),
                     0);
    Habits habits = bot_habits(bot_experiment(1, board), 200);
    for (int power = 0; power < MAX_POWERS; power++) assert_true(habits.same_opening[power] < 0.75);
}

/* People's solos are PlayDiplomacy's, as floridamandiplomacy.wordpress.com quoted them in March
 * 2021. No weight is fitted to them. */
static void on_the_diplomacy_board_the_powers_win_about_as_people_do(void **state) {
    (void)state;
    static const double people[] = {2411, 2660, 3221, 3210, 2225, 3723, 4170};
    const Totals *totals =
        bot_games(1500, "setup: {map: standard}, rules: {preset: full_diplomacy}");
    double theirs = 0, ours = 0, squares = 0;
    for (int power = 0; power < COUNT_OF(people); power++) {
        theirs += people[power];
        ours += (double)totals->outcomes[power];
    }
    for (int power = 0; power < COUNT_OF(people); power++)
        squares += pow((double)totals->outcomes[power] / ours - people[power] / theirs, 2);
    assert_true(ours > 0.3 * 1500 && sqrt(squares / COUNT_OF(people)) < 0.06);
}

/* A move needs one support for each foreign unit that could oppose it, and a holder one fewer. */
static void check_supports(Sink *sink, const void *step, const RuleBits *fired) {
    (void)sink, (void)fired;
    const Turn *turn = step;
    const Board *board = &turn->opened;
    int given[MAX_POWERS][MAX_PROVINCES] = {0};
    FOR_EACH_PROVINCE (unit, turn->has_orders ? board->field : 0) {
        Order order = turn->moves.orders.field[unit];
        if (order.kind != SUPPORT) continue;
        int power = board->field_power[unit], aim = order.expected;
        Provinces around = turn->map->steps[ANY_BORDER][aim] | province_bit(aim);
        Provinces foreign = board->field & ~board->field_of[power] &
                            ~board->field_of[board->field_power[order.target]];
        assert_in_range(++given[power][order.target] + (aim == order.target), 1,
                        provinces_count(around & foreign));
    }
}

static void no_unit_gets_more_supports_than_could_be_of_use(void **state) {
    (void)state;
    Sink sink = {NULL, check_supports};
    for (int i = 0; i < 2; i++) {
        const Experiment *experiment = bot_experiment(
            1, i ? "rules: {}" : "setup: {map: standard}, rules: {preset: full_diplomacy}");
        for (int game = 0; game < 50; game++) bot_watch(experiment, game, &sink);
    }
}

static const Totals *everybody(const char *trait) {
    return bot_games(400,
                     arena_format(test_arena(), "bots: {default: {level: standard, %s}}", trait));
}

typedef struct Auditor {
    Sink sink;
    int64_t ducats;
} Auditor;

static void add_treasuries(Sink *sink, const void *step, const RuleBits *fired) {
    (void)fired;
    const Board *board = &((const Turn *)step)->board;
    FOR_EACH_BIT (power, board->turn ? board->alive : 0)
        ((Auditor *)sink)->ducats += board->ducats[power];
}

/* All treasuries at the end of every turn of a hundred games. */
static int64_t savings(const char *thrift) {
    Auditor auditor = {{NULL, add_treasuries}};
    const Experiment *experiment = bot_experiment(
        1, arena_format(test_arena(), "bots: {default: {level: standard, thrift: %s}}", thrift));
    for (int game = 0; game < 100; game++) bot_watch(experiment, game, &auditor.sink);
    return auditor.ducats;
}

static void each_trait_does_its_part(void **state) {
    (void)state;
    assert_true(bot_metric(everybody("aggression: 100%"), "conquests").value >
                bot_metric(everybody("aggression: 0%"), "conquests").value + 3);
    assert_true(savings("100%") > savings("0%") * 5 / 4);
    assert_int_equal(bot_fired(everybody("loyalty: 0%"), "K-XFER-1"), 0);
    assert_true(bot_fired(everybody("loyalty: 100%"), "K-XFER-1") > 20);
    /* Three strikes in a row, at one in two each, come to nearly every game of six powers. */
    assert_true(bot_fired(everybody("reliability: 50%"), "K-IDLE-1.inactive") > 360);
}

typedef struct Listener {
    Sink sink;
    uint64_t heard;
} Listener;

static void hear(Sink *sink, const Event *event) {
    if (event->kind == EVENT_BOT_REASON)
        ((Listener *)sink)->heard |= bit((int)(event->values[1] & 0xff));
}

static void every_reason_is_given_in_some_game(void **state) {
    (void)state;
    static const char *const setups[] = {
        "rules: {}", "rules: {famine_dice: 20, income_needs_garrison: true}",
        "rules: {upkeep: {army: 1}, price: {bribe: 12}}",
        "setup: {map: standard, openings: {italy: [A VEN H]}}, rules: {preset: full_diplomacy}"};
    Listener listener = {{hear}};
    for (int i = 0; i < COUNT_OF(setups); i++) {
        const Experiment *experiment = bot_experiment(1, setups[i]);
        for (int game = 0; game < 300; game++) bot_watch(experiment, game, &listener.sink);
    }
    for (int reason = 0; reason < REASON_COUNT; reason++)
        if (!bits_has(listener.heard, reason)) fail_msg("%s", machbot_reasons[reason].id);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standard_play_has_every_order_every_spending_and_every_edge_case),
        cmocka_unit_test(random_stumbles_on_convoys_rings_and_sieges),
        cmocka_unit_test(hold_hands_in_orders_and_changes_nothing),
        cmocka_unit_test(planners_give_no_illegal_order_or_refused_item_under_any_rules),
        cmocka_unit_test(it_adapts_its_spending_to_the_rules),
        cmocka_unit_test(it_recruits_or_converts_by_price),
        cmocka_unit_test(standard_has_none_of_the_habits_of_a_poor_player),
        cmocka_unit_test(on_the_diplomacy_board_it_builds_legally_convoys_and_lands_on_coasts),
        cmocka_unit_test(on_the_diplomacy_board_the_powers_win_about_as_people_do),
        cmocka_unit_test(no_unit_gets_more_supports_than_could_be_of_use),
        cmocka_unit_test(each_trait_does_its_part),
        cmocka_unit_test(every_reason_is_given_in_some_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
