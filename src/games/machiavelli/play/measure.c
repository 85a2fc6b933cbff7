/* Fills a game's record and tallies, as layout.c describes them. */
#include <stdlib.h>

#include "games/machiavelli/play/columns.h"
#include "games/machiavelli/play/play.h"

enum { MEAN_WORDS = 3, RATE_WORDS = 2 };

static uint64_t *tally(const Score *score, int which) {
    return score->tallies + score->campaign->tally_start[which];
}

static void add_sample(uint64_t *cell, int value) {
    cell[0] += (uint64_t)value;
    cell[1] += (uint64_t)value * (uint64_t)value;
    cell[2]++;
}

static int cities_of(const Campaign *campaign, const Board *board, int power) {
    return provinces_count(board->owned_by[power] & campaign->atlas->map.cities);
}

static void plot_cities(Score *score, const Board *board) {
    const Campaign *campaign = score->campaign;
    uint64_t *cell = tally(score, BY_CITIES) + MEAN_WORDS * score->next_point++;
    for (int seat = 0; seat < campaign->seat_count;
         seat++, cell += MEAN_WORDS * campaign->point_count)
        add_sample(cell, cities_of(campaign, board, campaign->power_of[seat]));
}

/* The income that a board would yield at the start of a year, whatever famine then does. */
static void plot_income(Score *score, const Board *board) {
    const Campaign *campaign = score->campaign;
    const Map *map = &campaign->atlas->map;
    const Options *options = &campaign->options;
    int incomes[MAX_POWERS + 1] = {0};
    FOR_EACH_PROVINCE (city, options->income_needs_garrison ? board->garrisons : map->cities)
        incomes[board->owner[city]] +=
            has_money(options) ? mach_city_income(map, options, city) : 1;
    uint64_t *cell = tally(score, BY_INCOME) + MEAN_WORDS * score->next_year++;
    for (int seat = 0; seat < campaign->seat_count;
         seat++, cell += MEAN_WORDS * campaign->year_count)
        add_sample(cell, incomes[campaign->power_of[seat]]);
}

void mach_open_score(Score *score, const Campaign *campaign, Record *record, uint64_t *tallies) {
    *score =
        (Score){campaign, record, tallies,
                .uncontested = campaign->atlas->map.cities & campaign->start.owned_by[NO_POWER]};
    memset(record->cells, 0, COLUMN_FIRST_CITIES * sizeof *record->cells);
    record->fired = (RuleBits){0};
    plot_cities(score, &campaign->start);
    plot_income(score, &campaign->start);
}

/* Says who took a neutral city uncontested; NO_POWER for nobody. */
static void settle_race(Score *score, int city, int power) {
    const Campaign *campaign = score->campaign;
    tally(score, BY_UNCONTESTED)[city * (campaign->seat_count + 1) + campaign->seat_of[power]]++;
    score->uncontested &= ~province_bit(city);
}

static void score_conquests(Score *score, const Turn *turn) {
    const Campaign *campaign = score->campaign;
    Provinces gained = 0;
    for (int power = 0; power < MAX_POWERS; power++)
        gained |= turn->board.owned_by[power] & ~turn->opened.owned_by[power];
    FOR_EACH_PROVINCE (city, gained & turn->map->cities) {
        int taker = campaign->seat_of[turn->board.owner[city]], loser = turn->opened.owner[city];
        tally(score, BY_CONQUESTS)[taker * (campaign->seat_count + 1) + campaign->seat_of[loser]]++;
        score->record->cells[COLUMN_CONQUESTS] += loser != NO_POWER;
    }
    FOR_EACH_PROVINCE (city, gained & score->uncontested)
        settle_race(score, city, turn->board.owner[city]);
}

static void score_spending(Score *score, const Turn *turn) {
    const Campaign *campaign = score->campaign;
    for (int i = 0; i < turn->purchase_count; i++) {
        Purchase purchase = turn->purchases[i];
        tally(score, BY_SPENDING)[purchase.kind * campaign->seat_count +
                                  campaign->seat_of[purchase.power]]++;
        score->record->cells[COLUMN_BRIBES] += purchase.kind == BRIBE;
    }
}

/* The powers whose units fought over a province. One that only gets in its own way fights no
 * battle. */
static Powers combatants(const Turn *turn, int province) {
    const Movement *movement = &turn->movement;
    Powers met =
        provinces_has(movement->moved, province) ? 0 : (Powers)bit(turn->commanders[province]);
    FOR_EACH_ATTACKER (unit, movement, province)
        met |= provinces_has(movement->stranded, unit) ? 0 : bit(turn->commanders[unit]);
    return met;
}

static void score_battles(Score *score, const Turn *turn) {
    FOR_EACH_PROVINCE (province, turn->movement.standoffs | turn->movement.dislodged) {
        Powers met = combatants(turn, province);
        if (!(met & (met - 1))) continue;
        tally(score, BY_BATTLES)[province]++;
        score->record->cells[COLUMN_BATTLES]++;
        if (provinces_has_at(&score->uncontested, province)) settle_race(score, province, NO_POWER);
        FOR_EACH_BIT (power, met)
            FOR_EACH_BIT (foe, met & ~bit((int)power)) score->battles[power][foe]++;
    }
}

static void score_orders(Score *score, const Turn *turn) {
    int32_t *cells = score->record->cells;
    for (int kind = 0; kind < ORDER_KINDS; kind++)
        tally(score, BY_ORDERS)[kind] += (uint64_t)provinces_count(turn->ordered.of[kind]);
    tally(score, BY_ORDERS)[CONVERT] += (uint64_t)provinces_count(turn->orders.mustering);
    cells[COLUMN_DISLODGEMENTS] += provinces_count(turn->movement.dislodged);
    cells[COLUMN_ASSASSINATIONS] += bits_count(turn->slain);
}

void mach_score_turn(Score *score, const Turn *turn) {
    const Campaign *campaign = score->campaign;
    rule_bits_add(&score->record->fired, &turn->fired);
    FOR_EACH_BIT (power, campaign->start.alive & ~turn->board.alive)
        if (!score->fell_on[power]) score->fell_on[power] = turn->board.turn;
    if (turn->board.turn == score->next_point * campaign->turns_per_point)
        plot_cities(score, &turn->board);
    if (turn->board.turn == score->next_year * campaign->years_per_point * turn->options->seasons &&
        score->next_year < campaign->year_count)
        plot_income(score, &turn->board);
    if (!turn->has_orders) return;
    score_orders(score, turn);
    score_battles(score, turn);
    score_conquests(score, turn);
    score_spending(score, turn);
}

static void close_seat(Score *score, const Layout *layout, const Turn *last, int seat) {
    enum { MOST_TALLIED_DUCATS = 30000 }; /* so that sums of squares stay within 64 bits */
    const Board *board = &last->board;
    int32_t *cells = score->record->cells;
    int power = score->campaign->power_of[seat], ducats = board->ducats[power];
    int cities = cities_of(score->campaign, board, power);
    int units = board_unit_count(board, power);
    const int32_t own[SEAT_COLUMN_COUNT] = {
        power,  bits_has(last->winners, power),
        cities, ducats,
        units,  score->fell_on[power] ? score->fell_on[power] : ABSENT};
    for (int column = 0; column < SEAT_COLUMN_COUNT; column++)
        cells[layout_seat_cells(layout, column) + seat] = own[column];
    cells[COLUMN_FIRST_CITIES + seat] = cities;
    add_sample(tally(score, BY_DUCATS) + MEAN_WORDS * seat,
               abs(ducats) <= MOST_TALLIED_DUCATS ? ducats
                                                  : (ducats < 0 ? -1 : 1) * MOST_TALLIED_DUCATS);
    add_sample(tally(score, BY_UNITS) + MEAN_WORDS * seat, units);
    tally(score, BY_FALLS)[RATE_WORDS * seat] += score->fell_on[power] != 0;
    tally(score, BY_FALLS)[RATE_WORDS * seat + 1]++;
}

static void close_battles(Score *score, int seat) {
    const Campaign *campaign = score->campaign;
    int power = campaign->power_of[seat], seats = campaign->seat_count;
    for (int foe = 0; foe < seats; foe++)
        add_sample(tally(score, BY_NEIGHBOURS) + MEAN_WORDS * (seat * seats + foe),
                   score->battles[power][campaign->power_of[foe]]);
}

static void close_standings(int32_t *cells, int seat_count) {
    int first = 0, second = 0;
    for (int seat = 0; seat < seat_count; seat++) {
        int cities = cells[COLUMN_FIRST_CITIES + seat];
        if (cities > second) second = cities < first ? cities : first;
        if (cities > first) first = cities;
    }
    cells[COLUMN_TOP_CITIES] = first;
    cells[COLUMN_LEAD] = first - second;
}

void mach_close_score(Score *score, const Layout *layout, const Turn *last) {
    const Campaign *campaign = score->campaign;
    int32_t *cells = score->record->cells;
    mach_fire_parents(&score->record->fired);
    cells[COLUMN_OUTCOME] = turn_outcome(last);
    cells[COLUMN_LENGTH] = last->board.turn;
    cells[COLUMN_OUTRIGHT] = rule_has_fired(&last->fired, K_WIN_1_CITIES);
    cells[COLUMN_ELIMINATIONS] = bits_count(campaign->start.alive & ~last->board.alive);
    for (int seat = 0; seat < campaign->seat_count; seat++) {
        close_seat(score, layout, last, seat);
        close_battles(score, seat);
    }
    close_standings(cells, campaign->seat_count);
    while (score->next_point < campaign->point_count) plot_cities(score, &last->board);
    while (score->next_year < campaign->year_count) plot_income(score, &last->board);
    FOR_EACH_PROVINCE (city, score->uncontested) settle_race(score, city, NO_POWER);
    uint64_t *owners = tally(score, BY_OWNER);
    FOR_EACH_PROVINCE (province, last->map->ground)
        owners[province * (campaign->seat_count + 1) +
               campaign->seat_of[last->board.owner[province]]]++;
}
