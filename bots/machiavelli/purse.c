/* A power's budget: what it can afford, and what its ducats are worth to it. Their worth never
 * hangs on what else the rules would let it buy, or a rule that nobody uses would still change
 * play. */
#include "bots/machiavelli/planner.h"

enum { AMPLE = 1 << 30 };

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
    const Survey *survey = planner->survey;
    int moves = provinces_count(planner->board->field_of[planner->power]) * survey->turns_to_spring;
    return share_of(planner->geography->mean_income,
                    smaller(moves * planner->weights->money_hope, survey->neutral_each));
}

/* It does not count on all the income of cities that may be lost before Spring. A siege takes most
 * of a year, so a city with a garrison is at half the risk. */
static int feared_loss(const Planner *planner) {
    Provinces walls = planner->board->garrisons, reached = planner->stance.threat.once;
    Provinces at_risk = planner->survey->camps | (reached & ~walls);
    int halves = 0;
    FOR_EACH_PROVINCE (city, planner_cities(planner) &
                                 (at_risk | (planner->survey->season == AUTUMN ? 0 : reached)))
        halves += planner->geography->income[city] << provinces_has_at(&at_risk, city);
    return share_of(halves, planner->weights->money_reserve) / 2;
}

/* Under `funds_check: each` it may run up a debt, and does when none will be collected. */
static bool spends_on_credit(const Planner *planner) {
    return planner->options->funds_check == FUNDS_EACH && !planner->survey->turns_left &&
           planner->temper->credit;
}

/* The share of a ducat's worth that spending it must return. The richer a power is, the less. */
static int share_to_return(const Planner *planner, int ducats) {
    const Weights *weights = planner->weights;
    int usual = planner->survey->springs_left ? weights->money_share : weights->money_late;
    int share = usual / 4 + 3 * usual * planner->temper->thrift / (2 * CERTAIN);
    int riches = weights->money_riches * planner->geography->mean_income;
    return ducats > riches ? share * riches / ducats : share;
}

void machbot_open_purse(Planner *planner) {
    const Board *board = planner->board;
    Purse *purse = &planner->purse;
    int power = planner->power;
    Provinces scripted =
        planner->written ? planner->view->script->orders.mustering & board->owned_by[power] : 0;
    int ducats = board->ducats[power] -
                 (scripted ? provinces_count(scripted) * planner->options->conversion_price : 0);
    purse->ducats = larger(0, ducats);
    purse->is_all_in = planner->temper->foresight && is_all_in(planner);
    purse->is_saving = planner->temper->intrigue && !spends_on_credit(planner) &&
                       (purse->is_all_in || !planner->survey->springs_left);
    purse->rate = planner->geography->points_a_ducat *
                  (purse->is_all_in ? 0 : share_to_return(planner, purse->ducats));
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

void machbot_pay(Planner *planner, int price, int upkeep) {
    planner->purse.margin -= price + upkeep;
    if (!spends_on_credit(planner)) planner->purse.ducats -= price;
}

void machbot_buy(Planner *planner, Item item, int upkeep) {
    spending_add(&planner->submission->spending, item);
    machbot_pay(planner, mach_item_price(planner->options, item), upkeep);
}
