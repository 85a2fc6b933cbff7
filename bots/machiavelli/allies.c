#include "bots/machiavelli/allies.h"

#include "bots/machiavelli/purse.h"

/* What an ally lacks: in Summer for an Autumn bribe, and in Autumn for its Spring upkeep. */
static int shortfall(const Council *council, int ally) {
    const Board *board = council->board;
    const Options *options = council->options;
    int ducats = board->ducats[ally];
    if (council->survey->season == AUTUMN)
        return mach_upkeep(options, board, ally) - ducats -
               mach_income(council->map, options, board, ally);
    bool is_richer = ducats > board->ducats[council->power];
    return options->bribes && is_richer ? options->bribe_price - ducats : 0;
}

/* Against a menace, a power passes ducats that it cannot use to an ally who can. */
void machbot_pay_ally(Council *council) {
    const Stance *stance = &council->stance;
    Season season = council->survey->season;
    if (!stance->is_menace || season == SPRING || !council->survey->turns_left) return;
    uint64_t draw = council_draw(council, LUCK_ALLIES);
    if (lot_of(draw, NO_POWER) * CERTAIN >> 16 >= council->parameters->loyalty) return;
    int spare = smaller(council->purse.ducats, council->purse.margin);
    Bid best = 0;
    FOR_EACH_BIT (ally, stance->allies) {
        int lacking = shortfall(council, (int)ally);
        bool is_at_war = season == SUMMER || (council->survey->reach[ally].once &
                                              council->board->owned_by[stance->rival]);
        if (lacking > 0 && lacking <= spare && is_at_war)
            best =
                better_bid(best, bid_for((int)ally, 1 + spare - lacking, lot_of(draw, (int)ally)));
    }
    if (!best) return;
    int ally = bid_place(best), amount = shortfall(council, ally);
    council_explain(council, season == SUMMER ? REASON_POOL : REASON_SUBSIDY, NO_PROVINCE, ally,
                    amount);
    machbot_buy(council, (Item){.kind = TRANSFER, .target = (uint8_t)ally, .amount = amount}, 0);
}

/* A unit with nothing to do backs an ally's that stands in a city the rival can attack, unless its
 * own power marches there too. */
void machbot_support_allies(Council *council, const Outlook *outlook) {
    const Board *board = council->board;
    Order *orders = council->submission->orders.field;
    const Reach *reach = council->survey->reach;
    Provinces beset = board->field & council->map->cities & ~council_cities(council) &
                      reach[council->stance.rival].once & reach[council->power].once;
    Provinces friends = 0;
    FOR_EACH_BIT (ally, beset ? council->stance.allies : 0)
        friends |= board->field_of[ally] & beset;
    if (friends) friends &= ~outlook_manned(outlook, council);
    FOR_EACH_PROVINCE (unit, friends ? board->field_of[council->power] : 0) {
        if (orders[unit].kind != HOLD || outlook->guard.at[unit] || outlook->prize.at[unit])
            continue;
        Bid best = 0;
        FOR_EACH_PROVINCE (place, friends & board_steps(council->map, board, unit)) {
            best = better_bid(
                best, bid_for(place, council_worth(council, place), council_lot(council, place)));
        }
        if (best) orders[unit] = order_support(bid_place(best), bid_place(best));
    }
}
