/* Reasons are read off the finished orders, from the same values that chose them, so that plain
 * runs pay nothing for them. */
#include "bots/machiavelli/explain.h"

static Reason reason_for_prize(const Council *council, int city) {
    int owner = council->board->owner[city];
    if (owner == NO_POWER) return REASON_TAKE_NEUTRAL;
    if (owner == council->power) return REASON_LIFT_SIEGE;
    if (owner == council->stance.rival && council->stance.envy_share) return REASON_LEAN;
    return provinces_has(council->board->garrisons, city) ? REASON_START_SIEGE : REASON_TAKE_OPEN;
}

static void explain_advance(const Council *council, const Outlook *outlook, int unit, int to) {
    const Board *board = council->board;
    const Row *pull = &outlook->pull.on[board_field_type(board, unit)];
    Reason reason = outlook->prize.at[to]                      ? reason_for_prize(council, to)
                    : outlook->guard.at[to]                    ? REASON_COVER
                    : provinces_has(council_foes(council), to) ? REASON_HARASS
                    : pull->at[to] > pull->at[unit]            ? REASON_APPROACH
                                                               : REASON_SHUFFLE;
    bool is_against_unit = reason == REASON_LIFT_SIEGE || reason == REASON_HARASS;
    council_explain(council, reason, to,
                    is_against_unit ? board->field_power[to] : board->owner[to], 0);
}

static void explain_support(const Council *council, Order order) {
    int power = council->board->field_power[order.target];
    if (power != council->power)
        council_explain(council, REASON_SUPPORT_ALLY, order.target, power, 0);
    else
        council_explain(
            council, order.expected == order.target ? REASON_SUPPORT_HOLD : REASON_SUPPORT_ATTACK,
            order.expected, NO_POWER, 0);
}

static void explain_order(const Council *council, const Outlook *outlook, int unit, Order order) {
    const Board *board = council->board;
    switch (order.kind) {
    case ADVANCE: explain_advance(council, outlook, unit, order.target); break;
    case SUPPORT: explain_support(council, order); break;
    case CONVOY: council_explain(council, REASON_CONVOY, order.expected, NO_POWER, 0); break;
    case BESIEGE:
        council_explain(council, REASON_BESIEGE, unit, board->owner[unit],
                        council->options->siege_turns - board->siege[unit]);
        break;
    case CONVERT:
        council_explain(council, order.target == FLEET ? REASON_TO_FLEET : REASON_TO_ARMY, unit,
                        NO_POWER, 0);
        break;
    default:
        council_explain(council, outlook->guard.at[unit] ? REASON_GUARD : REASON_WAIT, unit,
                        NO_POWER, 0);
    }
}

void machbot_explain_orders(const Council *council, const Outlook *outlook) {
    FOR_EACH_PROVINCE (unit, council->board->field_of[council->power]) {
        explain_order(council, outlook, unit, council->submission->orders.field[unit]);
    }
}
