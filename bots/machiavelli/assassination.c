/* Assassination. */
#include "bots/machiavelli/intrigue.h"

#include "bots/machiavelli/purse.h"

enum { DIE_SIDES = 6 };

/* The points that the power gains if a victim's orders all become Hold (K-KILL-2, K-KILL-3). */
static int murder_value(const Council *council, int victim) {
    const Board *board = council->board;
    const Survey *survey = council->survey;
    bool is_race = council->purse.is_all_in && victim == council->stance.rival;
    int points = 0;
    FOR_EACH_PROVINCE (city, board->field_of[victim] & board_foreign_garrisons(board, victim) &
                                 ~council->bought) {
        bool falls_now = board->siege[city] + 1 >= council->options->siege_turns;
        if (falls_now && (is_race || board->owner[city] == council->power))
            points += council_worth(council, city) * (survey->turns_left ? WHOLE / 2 : WHOLE);
    }
    FOR_EACH_PROVINCE (city, board->besieged & board->owned_by[victim] &
                                 board->field_of[council->power]) {
        if (board->siege[city] + 1 < council->options->siege_turns)
            points += council_worth(council, city) * (WHOLE - PRESS_SIEGE);
    }
    Provinces open = council->map->cities & ~council->walled & ~board->owned_by[victim] &
                     survey->reach[victim].once;
    return points +
           provinces_count(is_race ? open : open & council_cities(council)) * CITY * WHOLE / 4;
}

/* The odds are poor, so only a siege or the end of the game makes it think of murder. */
void machbot_plot(Council *council) {
    const Board *board = council->board;
    if (!council->options->assassination || council->purse.ducats < DUCATS_PER_PIP) return;
    Provinces at_stake = board->owned_by[council->power] | board->field_of[council->power];
    if (!council->purse.is_all_in && !(board->besieged & at_stake)) return;
    uint64_t draw = council_draw(council, LUCK_ALLIES);
    Bid best = 0;
    FOR_EACH_BIT (victim, board->tokens[council->power] & board->alive & ~council->stance.allies) {
        best = better_bid(best, bid_for((int)victim, murder_value(council, (int)victim),
                                        lot_of(draw, (int)victim)));
    }
    for (int pips = MOST_PIPS; pips > 0; pips--) {
        int price = pips * DUCATS_PER_PIP, victim = bid_place(best);
        if (bid_value(best) * pips / DIE_SIDES <= machbot_cost(council, price, 0)) continue;
        bool is_race = council->purse.is_all_in && victim == council->stance.rival;
        council_explain(council, is_race ? REASON_PLOT_LEADER : REASON_PLOT, NO_PROVINCE, victim,
                        price);
        machbot_buy(council,
                    (Item){.kind = ASSASSINATION, .target = (uint8_t)victim, .amount = price}, 0);
        return;
    }
}
