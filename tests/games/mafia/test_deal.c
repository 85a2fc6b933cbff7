/* Role lists: what they deal, and which are refused. */
#include <string.h>

#include "tests/games/mafia/mafia_support.h"

enum { GAMES = 3000 };

static const Experiment *with_setup(const char *setup) {
    return test_experiment("{game: mafia, games: %d, bots: lottery, setup: {%s}}", GAMES, setup);
}

static RoleSet roles_dealt(const char *setup) {
    const Totals *totals = test_play(with_setup(setup))[0];
    RoleSet roles = 0;
    for (int role = 0; role < ROLE_COUNT; role++)
        roles |= (RoleSet)(totals->roles[role].games > 0) << role;
    return roles;
}

static void every_seating_is_as_likely(void **state) {
    const Experiment *experiment = with_setup("roles: {villager: 18, sheriff: 1, goon: 1}");
    enum { SEATS = 20, DEALS = 20000 };
    uint64_t goons[SEATS] = {0}, gaps[SEATS] = {0};
    (void)state;
    for (uint64_t game = 0; game < DEALS; game++) {
        Record record = mafia_test_game(experiment, game, NULL, NULL);
        int seat_of[ROLE_COUNT] = {0};
        for (int seat = 0; seat < SEATS; seat++)
            seat_of[mafia_test_seat_cell(experiment, &record, SEAT_ROLE, seat)] = seat;
        goons[seat_of[ROLE_GOON]]++;
        gaps[(seat_of[ROLE_GOON] - seat_of[ROLE_SHERIFF] + SEATS) % SEATS]++;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        assert_near_chance(goons[seat], DEALS, 1.0 / SEATS);
        assert_near_chance(gaps[seat], DEALS, seat ? 1.0 / (SEATS - 1) : 0);
    }
}

/* Beside a fixed Jailor and no Vampire, Town Killing is a Vigilante or the one Veteran. Of two such
 * slots, both are Vigilantes one time in four. */
static void a_slot_draws_evenly_among_what_is_left(void **state) {
    const Totals *totals = test_play(with_setup("roles: {jailor: 1, town_killing: 2, goon: 1}"))[0];
    (void)state;
    assert_true(totals->roles[ROLE_JAILOR].y == GAMES && totals->roles[ROLE_VAMPIRE_HUNTER].y == 0);
    assert_true(totals->roles[ROLE_VETERAN].y == totals->roles[ROLE_VETERAN].games);
    assert_near_chance((uint64_t)totals->roles[ROLE_VETERAN].games, GAMES, 0.75);
}

static void pools_hold_what_the_rulebook_says(void **state) {
    const RoleSet never =
        ROLE_BIT(VILLAGER) | ROLE_BIT(GOON) | ROLE_BIT(VAMPIRE) | ROLE_BIT(MEDUSA);
    (void)state;
    assert_int_equal(roles_dealt("roles: {any: 10}"),
                     ROLES_ALL & ~never & ~ROLE_BIT(VAMPIRE_HUNTER));
    assert_int_equal(bits_count(roles_dealt("roles: {any: 10, vampire: 1}")), 40);
    assert_int_equal(roles_dealt("roles: {any: 10}, pool: phase1"), roles_dealt("roles: mvp12"));
    assert_int_equal(bits_count(roles_dealt("roles: {any: 10}, pool: phase2")), 25);
    assert_int_equal(
        roles_dealt("roles: {random_town: 4, random_mafia: 1}, pool: [villager, goon, medusa]"),
        ROLE_BIT(VILLAGER) | ROLE_BIT(GOON));
    assert_int_equal(
        roles_dealt("roles: {villager: 4, evil: 1}, pool: phase1, slots: {evil: [medusa, goon]}"),
        ROLE_BIT(VILLAGER) | ROLE_BIT(GOON) | ROLE_BIT(MEDUSA));
}

/* The wider slot gives the Vampire one time in three, and the other then a Hunter half the time. */
static void a_hunter_follows_a_drawn_vampire(void **state) {
    const Totals *totals =
        test_play(with_setup("roles: {a: 1, b: 1, sheriff: 4, goon: 1}, slots: "
                             "{a: [vampire_hunter, villager], b: [vampire, medusa, werewolf]}"))[0];
    const Experiment *too_late =
        with_setup("roles: {town_killing: 1, any: 1, goon: 1, villager: 3}, "
                   "pool: [vigilante, vampire_hunter, vampire]");
    (void)state;
    assert_near_chance((uint64_t)totals->roles[ROLE_VAMPIRE_HUNTER].games, GAMES, 1.0 / 6);
    assert_false(too_late->variants[0].plan.layout.possible_roles & ROLE_BIT(VAMPIRE_HUNTER));
}

static void a_list_plays_alike_however_it_is_written(void **state) {
    uint64_t digest = test_play(with_setup(
        "roles: {town_support: 2, town_killing: 1, godfather: 1, serial_killer: 1, jester: 1}"))[0]
                          ->digest;
    (void)state;
    assert_int_equal(
        digest, test_play(with_setup(
                    "roles: [Bufón, TK, Town Support, Asesino en Serie, town-support, PADRINO]"))[0]
                    ->digest);
    assert_int_equal(
        digest,
        test_play(with_setup("roles: [bufon, {ts: 2}, tk, sk, gf, {doctor: 0}]"))[0]->digest);
}

static void a_mafia_dealt_without_a_killer_gains_one(void **state) {
    const Experiment *experiment = with_setup("roles: {villager: 4, framer: 1}");
    Record record = mafia_test_game(experiment, 0, NULL, NULL);
    (void)state;
    assert_int_equal(record.cells[COLUMN_FIRST_NIGHT_DEATHS], 1);
    for (int seat = 0; seat < 5; seat++)
        assert_int_equal(mafia_test_seat_cell(experiment, &record, SEAT_ROLE, seat) == ROLE_FRAMER,
                         mafia_test_seat_cell(experiment, &record, SEAT_FINAL_ROLE, seat) ==
                             ROLE_MAFIOSO);
}

static void a_deal_that_is_already_over_is_made_again(void **state) {
    const Totals *totals =
        test_play(with_setup("roles: {villager: 4, any: 1}, pool: [villager, goon]"))[0];
    (void)state;
    assert_true(totals->roles[ROLE_GOON].games == GAMES);
    assert_near_chance(totals->fired[M_SET_5], GAMES, 0.5);
}

static void impossible_lists_are_refused_by_line(void **state) {
    static const char *const refusals[][2] = {
        {"roles: {sherif: 1, goon: 1}", "sheriff"},
        {"roles: classic16", "classic15"},
        {"roles: {villager: 30, goon: 3}", "33 seats; the limit is 32"},
        {"roles: {villager: -1, goon: 1}", "the number of villager seats"},
        {"roles: []", "at least 2 seats"},
        {"roles: {jailor: 2, goon: 1}", "jailor is unique"},
        {"roles: {godfather: 1, padrino: 1, villager: 5}", "godfather is counted twice"},
        {"roles: {villager: 5}", "over at the deal"},
        {"roles: {villager: 2, goon: 2}", "over at the deal"},
        {"roles: {mayor: 1, jailor: 1, executioner: 1, goon: 1}", "no legal target"},
        {"roles: {villager: 9, mafia_killing: 4}", "run out of roles"},
        {"roles: {villager: 4, mafia_deception: 1}, pool: phase1", "pool holds none"},
        {"roles: {villager: 4, goon: 1, x: 1}, slots: {x: [vampire_hunter]}",
         "only after a Vampire"},
        {"roles: {mayor: 1, villager: 2, goon: 1, x: 1}, slots: {x: [mayor]}",
         "already in the list"},
        {"slots: {doctor: [sheriff]}", "already means doctor"},
        {"slots: {x: []}", "at least one role"},
        {"pool: phase4", "unknown pool"},
    };
    (void)state;
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        const char *message = test_refusal("game: mafia\nsetup: {%s}\n", refusals[i][0]);
        assert_contains(message, "test.yaml:2:");
        assert_contains(message, refusals[i][1]);
    }
}

static const Variant *variant_named(const Experiment *experiment, const char *name) {
    for (int i = 0; i < experiment->variant_count; i++)
        if (strcmp(experiment->variants[i].name, name) == 0) return &experiment->variants[i];
    return NULL;
}

static void assert_swap(const Experiment *experiment, const char *name, const char *roles) {
    const Variant *variant = variant_named(experiment, name);
    assert_non_null(variant);
    const MafiaPlan *plan = variant->plan.data, *wanted = with_setup(roles)->variants[0].plan.data;
    assert_memory_equal(plan->list.lists->of, wanted->list.lists->of, sizeof plan->list.lists->of);
}

static void the_roles_study_swaps_for_plain_roles(void **state) {
    const Experiment *study = test_experiment(
        "{game: mafia, study: roles, setup: {roles: {villager: 4, doctor: 1, godfather: 1}}}");
    const Experiment *lone_killer = test_experiment(
        "{game: mafia, study: roles, setup: {roles: {villager: 4, serial_killer: 1}}}");
    (void)state;
    assert_swap(study, "without doctor", "roles: {villager: 5, godfather: 1}");
    assert_swap(study, "without godfather", "roles: {villager: 4, doctor: 1, goon: 1}");
    assert_swap(study, "with sheriff", "roles: {villager: 3, sheriff: 1, doctor: 1, godfather: 1}");
    assert_swap(study, "with framer for godfather", "roles: {villager: 4, doctor: 1, framer: 1}");
    assert_null(variant_named(lone_killer, "without serial_killer"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seating_is_as_likely),
        cmocka_unit_test(a_slot_draws_evenly_among_what_is_left),
        cmocka_unit_test(pools_hold_what_the_rulebook_says),
        cmocka_unit_test(a_hunter_follows_a_drawn_vampire),
        cmocka_unit_test(a_list_plays_alike_however_it_is_written),
        cmocka_unit_test(a_mafia_dealt_without_a_killer_gains_one),
        cmocka_unit_test(a_deal_that_is_already_over_is_made_again),
        cmocka_unit_test(impossible_lists_are_refused_by_line),
        cmocka_unit_test(the_roles_study_swaps_for_plain_roles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
