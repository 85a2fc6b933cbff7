/* A power's budget: what it can afford, and what its ducats are worth to it. Their worth never
 * hangs on what else the rules would let it buy, or a rule that nobody uses would still change
 * play. */
#include "bots/machiavelli/planner.h"

enum { UNAFFORDABLE = 1 << 24, AMPLE = 1 << 30 };

/* On the last turn, or when this Autumn's count may give it or its rival the game. */
static bool is_all_in(const Planner *planner) {
    const Survey *survey = planner->survey;
    const int32_t *goals = planner->options->cities_to_win;
    int power = planner->power, rival = planner->stance.rival;
    if (!survey->turns_left) return true;
    if (!survey->is_reckoning) return false;
    return survey->prospects[power] >= goals[power] ||
           (planner->stance.is_menace && survey->prospects[rival] + 1 >= goals[rival]);
}

/* While cities lie neutral, it counts on its units to take some before Spring. */
static int hoped_income(const Planner *planner) {
    const Board *board = planner->board;
    int neutral =
        provinces_count(board->owned_by[NO_POWER] & planner->map->cities & ~board->garrisons);
    int seasons = planner->options->seasons, turns = seasons - (board->turn - 1) % seasons;
    int moves = provinces_count(board->field_of[planner->power]) * turns;
    int cities =
        smaller(moves * planner->weights->money_hope, neutral * WHOLE / bits_count(board->alive));
    return share_of(planner->geography->mean_income, cities);
}

/* It does not count on all the income of cities that may be lost before Spring. */
static int feared_loss(const Planner *planner) {
    Provinces walls = planner->board->garrisons, reached = planner->stance.threat.once;
    Provinces at_risk = planner->survey->camps | (reached & ~walls);
    int halves =
        0; /* a siege takes most of a year, so a city with a garrison is at half the risk */
    FOR_EACH_PROVINCE (city, planner_cities(planner) &
                                 (at_risk | (planner->survey->season == AUTUMN ? 0 : reached)))
        halves += planner->geography->income[city] << provinces_has(at_risk, city);
    return share_of(halves, planner->weights->money_reserve) / 2;
}

/* Under `funds_check: each` it may run up a debt, and does when none will be collected. */
static bool spends_on_credit(const Planner *planner) {
    return planner->options->funds_check == FUNDS_EACH && !planner->survey->turns_left &&
           planner->temper->credit;
}

void machbot_open_purse(Planner *planner) {
    const Board *board = planner->board;
    const Weights *weights = planner->weights;
    Purse *purse = &planner->purse;
    int power = planner->power,
        share = planner->survey->springs_left ? weights->money_share : weights->money_late;
    Provinces scripted =
        planner->written ? planner->view->script->orders.mustering & board->owned_by[power] : 0;
    int ducats = board->ducats[power] -
                 (scripted ? provinces_count(scripted) * planner->options->conversion_price : 0);
    purse->ducats = larger(0, ducats);
    purse->is_all_in = planner->temper->foresight && is_all_in(planner);
    purse->is_saving = planner->temper->intrigue && !spends_on_credit(planner) &&
                       (purse->is_all_in || !planner->survey->springs_left);
    purse->share =
        purse->is_all_in ? 0 : share / 4 + 3 * share * planner->temper->thrift / (2 * CERTAIN);
    /* The richer it is, the less a ducat means to it. */
    int riches = weights->money_riches * planner->geography->mean_income;
    if (purse->ducats > riches) purse->share = purse->share * riches / purse->ducats;
    purse->margin = AMPLE;
    purse->hope = 0;
    if (purse->is_all_in || !planner->survey->springs_left || !planner->temper->foresight) return;
    purse->hope = hoped_income(planner);
    int balance = planner->appraisal->pulls.income[power] + purse->hope - feared_loss(planner) -
                  mach_upkeep(planner->options, board, power);
    /* A yearly loss has to be met in the Springs after the next, too. */
    int later_losses = smaller(0, balance) * (planner->survey->springs_left - 1);
    purse->margin = smaller(ducats, AMPLE / 4) + balance + later_losses;
}

void machbot_revise_margin(Planner *planner) {
    const Board *board = planner->board;
    const int16_t *income = planner->geography->income;
    Purse *purse = &planner->purse;
    if (planner->survey->season != AUTUMN || purse->margin > AMPLE / 2) return;
    int expected = 0; /* in shares of a ducat */
    Provinces gains = planner->manned & ~planner_cities(planner) & planner->map->cities;
    FOR_EACH_PROVINCE (city, gains & ~board->garrisons)
        expected += income[city] * planner->appraisal->chance.at[city];
    FOR_EACH_PROVINCE (city, gains & board->besieged) expected += income[city] * WHOLE / 2;
    purse->margin += expected / WHOLE - purse->hope;
    purse->hope = 0;
}

int machbot_bribes_forgone(const Planner *planner, int price) {
    const Purse *purse = &planner->purse;
    if (!purse->is_saving) return 0;
    return bribes_within(planner->options, purse->ducats) -
           bribes_within(planner->options, purse->ducats - price);
}

int machbot_cost(const Planner *planner, int price, int upkeep) {
    if (!purse_affords(&planner->purse, price, upkeep)) return UNAFFORDABLE;
    int64_t ducats = price + (int64_t)upkeep * planner->survey->springs_left;
    int64_t points =
        ducats * planner->geography->points_a_ducat * planner->purse.share / (FINE * WHOLE) +
        machbot_bribes_forgone(planner, price) * CITY * planner->weights->bribe_saving;
    return points < UNAFFORDABLE ? (int)points : UNAFFORDABLE;
}

void machbot_pay(Planner *planner, int price, int upkeep) {
    planner->purse.margin -= price + upkeep;
    if (!spends_on_credit(planner)) planner->purse.ducats -= price;
}

void machbot_buy(Planner *planner, Item item, int upkeep) {
    spending_add(&planner->submission->spending, item);
    machbot_pay(planner, mach_item_price(planner->options, item), upkeep);
}
