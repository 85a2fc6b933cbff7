/* Each checker is handed a good turn with one thing spoilt. */
#include "analysis/cases/case.h"
#include "games/machiavelli/audit/audit.h"
#include "tests/support/harness.h"

/* A Spring with income, a plot, a transfer, a siege, a dislodgement and a retreat. */
static const char *const staging =
    "game: machiavelli\n"
    "turn: 4\n"
    "ducats: {florence: 20, venice: 20, milan: 20}\n"
    "homes: {florence: [TOS, SIE], venice: [VEN], milan: [MIL]}\n"
    "units:\n"
    "  victim: {power: florence, type: army, at: MOD}\n"
    "  attacker: {power: venice, type: army, at: BOL}\n"
    "  helper: {power: venice, type: army, at: FER}\n"
    "  besieger: {power: milan, type: army, at: VER}\n"
    "  wall: {power: venice, type: garrison, at: VER}\n"
    "steps:\n"
    "  - orders: [{unit: attacker, order: Advance to MOD}, {unit: helper, order: Support BOL},\n"
    "             {unit: besieger, order: Besiege}]\n"
    "    retreatList: {victim: [UMB, PAR]}\n"
    "    spending: [{power: florence, transfer: 5, to: milan},\n"
    "               {power: milan, assassinate: venice, pay: 6, succeeds: false}]\n";

enum { FLORENCE, VENICE, MILAN };

static Turn turn;
static Case staged;

static void keep_step(Sink *sink, const void *step, const RuleBits *fired) {
    (void)sink, (void)fired;
    turn = *(const Turn *)step;
}

static int at(const char *id) {
    return names_index(turn.map->provinces, id);
}

static const char *broken_invariant(void) {
    RngKey key = rng_seed_key(1);
    Rng shuffle = rng_of(&key);
    Violation violation;
    return staged.game->audit->check(&staged.position.plan, &turn, &shuffle, &violation)
               ? "none"
               : violation.invariant;
}

static int play_turn(void **state) {
    static Sink sink = {.step = keep_step};
    Errors errors = {0};
    (void)state;
    staged = (Case){0};
    assert_true(case_read(&staged, test_tree("%s", staging), test_arena(), &errors));
    assert_true(case_play(&staged, &sink, test_arena(), &errors));
    assert_string_equal(broken_invariant(), "none");
    return 0;
}

static void move(const char *from, const char *to) {
    board_put(&turn.board, at(to), board_lift(&turn.board, at(from)));
}

#define SPOIL(name, invariant, ...)                                                                \
    static void name(void **state) {                                                               \
        (void)state;                                                                               \
        __VA_ARGS__;                                                                               \
        assert_string_equal(broken_invariant(), invariant);                                        \
    }

// clang-format off
SPOIL(two_units_in_a_province, "K-INV.board", turn.board.field_of[MILAN] |= province_bit(at("MOD")))
SPOIL(an_army_at_sea, "K-INV.footing", move("FER", "UA"))
SPOIL(a_shared_id, "K-INV.ids", turn.board.unit_id[at("FER")] = turn.board.unit_id[at("MOD")])
SPOIL(a_ducat_from_nowhere, "K-INV.ducats", turn.board.ducats[MILAN]++)
SPOIL(short_income, "K-INV.ducats", turn.before.ducats[VENICE]++)
SPOIL(overspending, "K-INV.funds", turn.moves.spending[FLORENCE].items[0].amount = 24)
SPOIL(a_needless_disband, "K-INV.season", board_lift(&turn.opened, at("FER")))
SPOIL(a_unit_from_nowhere, "K-INV.units", board_raise(&turn.board, at("TOS"), FLORENCE, ARMY, NO_COAST))
SPOIL(a_vanished_unit, "K-INV.units", board_lift(&turn.board, at("FER")))
SPOIL(a_vanished_garrison, "K-INV.units", board_lift(&turn.board, GARRISON_POST + at("VER")))
SPOIL(an_ignored_order, "K-INV.orders", turn.orders.field[at("FER")] = (Order){HOLD})
SPOIL(a_win_that_was_lost, "K-INV.battles", turn.movement.moved = turn.movement.dislodged = 0)
SPOIL(a_second_choice_retreat, "K-INV.retreats", move("UMB", "PAR"))
SPOIL(a_stalled_siege, "K-INV.sieges", board_set_siege(&turn.board, at("VER"), 0))
SPOIL(a_stolen_province, "K-INV.control", board_set_owner(&turn.board, at("SIE"), MILAN))
SPOIL(a_token_used_and_kept, "K-INV.tokens", turn.board.tokens[MILAN] |= bit(VENICE))
SPOIL(an_unearned_strike, "K-INV.powers", turn.board.strikes[VENICE] = 1)
SPOIL(an_early_end, "K-INV.outcome", turn.is_over = true)
SPOIL(a_result_that_does_not_repeat, "K-INV.shuffle", turn.board.relieved = province_bit(at("TOS")))
// clang-format on

#define CAUGHT(name) cmocka_unit_test_setup(name, play_turn)

int main(void) {
    const struct CMUnitTest tests[] = {
        CAUGHT(two_units_in_a_province),
        CAUGHT(an_army_at_sea),
        CAUGHT(a_shared_id),
        CAUGHT(a_ducat_from_nowhere),
        CAUGHT(short_income),
        CAUGHT(overspending),
        CAUGHT(a_needless_disband),
        CAUGHT(a_unit_from_nowhere),
        CAUGHT(a_vanished_unit),
        CAUGHT(a_vanished_garrison),
        CAUGHT(an_ignored_order),
        CAUGHT(a_win_that_was_lost),
        CAUGHT(a_second_choice_retreat),
        CAUGHT(a_stalled_siege),
        CAUGHT(a_stolen_province),
        CAUGHT(a_token_used_and_kept),
        CAUGHT(an_unearned_strike),
        CAUGHT(an_early_end),
        CAUGHT(a_result_that_does_not_repeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
