#include "bots/machiavelli/planner.h"

#include "bots/machiavelli/allies.h"
#include "bots/machiavelli/draft.h"
#include "bots/machiavelli/explain.h"
#include "bots/machiavelli/intrigue.h"
#include "bots/machiavelli/purse.h"
#include "bots/machiavelli/recruiting.h"
#include "bots/machiavelli/search.h"
#include "bots/machiavelli/stance.h"

void machbot_convene(Council *council, const View *view, const Chart *chart, const Survey *survey,
                     const Parameters *parameters, int power, uint64_t draw,
                     Submission *submission) {
    council->view = view;
    council->map = view->map;
    council->options = view->options;
    council->board = view->board;
    council->chart = chart;
    council->survey = survey;
    council->parameters = parameters;
    council->replies = NULL;
    council->power = power;
    council->draw = draw;
    council->submission = submission;
    council->walled = view->board->garrisons;
    council->bought = council->turncoats = council->manned = 0;
    machbot_take_stance(council);
    machbot_open_purse(council);
}

void machbot_plan_turn(Council *council) {
    const Parameters *parameters = council->parameters;
    /* 1. Spending that changes what the units have to do. */
    machbot_wall_cities(council);
    if (parameters->intrigue) machbot_bribe(council);

    /* 2. Orders. */
    Outlook outlook;
    machbot_look_out(council, &outlook);
    machbot_draft_orders(council, &outlook, council_draw(council, LUCK_ORDERS),
                         council->submission->orders.field);
    if (council->replies) machbot_search(council, &outlook);
    if (council->stance.allies && parameters->teamwork) machbot_support_allies(council, &outlook);

    if (sink_wants_events(council->view->sink)) machbot_explain_orders(council, &outlook);

    /* 3. The money that is left. */
    machbot_revise_margin(council, &outlook);
    machbot_raise_troops(council, &outlook);
    if (parameters->foresight) machbot_store_grain(council, &outlook);
    if (parameters->intrigue) {
        machbot_plot(council);
        machbot_pay_ally(council);
    }
}
