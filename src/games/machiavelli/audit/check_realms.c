/* Owners, sieges, eliminations and the outcome. */
#include "games/machiavelli/audit/audit.h"

static bool check_siege(const Check *check, int city) {
    const Turn *turn = check->turn;
    const Board *board = settled_board(turn), *opened = &turn->opened;
    int post = GARRISON_POST + city, besieger = board->field_power[city], count = 0;
    bool stayed = provinces_has(opened->field & board->field & board->garrisons, city) &&
                  opened->unit_id[city] == board->unit_id[city];
    if (stayed && besieger != board->owner[city]) {
        bool are_the_same = provinces_has(opened->garrisons, city) &&
                            opened->unit_id[post] == board->unit_id[post] &&
                            opened->owner[city] == board->owner[city] &&
                            opened->field_power[city] == besieger;
        int carried = are_the_same ? opened->siege[city] : 0;
        count = turn->orders.field[city].kind == BESIEGE ? carried + 1
                : bits_has(turn->slain, besieger)        ? carried
                                                         : 0;
    }
    return (board->siege[city] == count && count < turn->options->siege_turns) ||
           mach_fault_at(check, INV_SIEGES, city,
                         "the count does not follow from the besieger's order");
}

/* With no unit there at the end, only a bribed garrison or an elimination explains a new owner. */
static bool check_vacant(const Check *check, int province) {
    const Turn *turn = check->turn;
    int owner = settled_board(turn)->owner[province];
    bool is_explained = owner == NO_POWER
                            ? settled_board(turn)->alive != turn->opened.alive
                            : mach_buyers(turn, BRIBE, GARRISON_POST + province) == bit(owner);
    return is_explained ||
           mach_fault_at(check, INV_CONTROL, province, "it changed hands with nobody there");
}

static Provinces recruited_garrisons(const Turn *turn) {
    Provinces cities = 0;
    for (int i = 0; i < turn->purchase_count; i++)
        if (turn->purchases[i].kind == RECRUITMENT)
            cities |= province_bit(turn->purchases[i].target);
    return cities;
}

bool mach_check_ground(const Check *check) {
    const Board *board = settled_board(check->turn), *opened = &check->turn->opened;
    Provinces changed = 0, occupied = 0, abroad = 0;
    for (int power = 0; power <= NO_POWER; power++) {
        changed |= board->owned_by[power] & ~opened->owned_by[power];
        occupied |= board->field_of[power] & board->owned_by[power];
        abroad |= board->field_of[power] & ~board->owned_by[power];
    }
    /* A forfeit at step 7 leaves neutral whatever its garrisons held. */
    if (board->alive != opened->alive) abroad &= ~board->owned_by[NO_POWER];
    Provinces untaken = abroad & check->map->ground & ~board->garrisons;
    bool passes = check->turn->options->control == CONTROL_EVERY_TURN || closes_year(check->turn);
    Provinces early = passes ? 0
                             : changed & ~opened->garrisons & ~board->owned_by[NO_POWER] &
                                   ~recruited_garrisons(check->turn);
    if (early)
        return mach_fault_at(check, INV_CONTROL, provinces_first(early),
                             "it changed hands before Autumn");
    if (untaken && passes)
        return mach_fault_at(check, INV_CONTROL, provinces_first(untaken),
                             "its occupier does not own it");
    FOR_EACH_PROVINCE (province, changed & ~occupied)
        if (!check_vacant(check, province)) return false;
    FOR_EACH_PROVINCE (city, board->besieged | (board->field & board->garrisons))
        if (!check_siege(check, city)) return false;
    return true;
}

static Provinces cities_that_count(const Turn *turn, const Board *board, int power) {
    Provinces cities = turn->map->cities & board->owned_by[power];
    return turn->options->city_needs_garrison ? cities & board->garrisons : cities;
}

static bool check_power(const Check *check, int power) {
    const Turn *turn = check->turn;
    const Board *board = &turn->board;
    bool is_spring = opens_year(turn) && turn->options->economy == ECONOMY_MONEY,
         was_opened = bits_has(turn->opened.alive, power);
    bool may_fall = is_spring && (turn->options->city_needs_garrison ||
                                  !cities_that_count(turn, &turn->before, power));
    if (was_opened ? is_spring && !cities_that_count(turn, &turn->opened, power) : !may_fall)
        return mach_fault_of(check, INV_POWERS, power, "its cities and its elimination disagree");
    int strikes = turn->before.strikes[power];
    if (turn->has_orders) strikes = bits_has(turn->moves.idle, power) ? strikes + (strikes < 3) : 0;
    bool forfeits =
        turn->has_orders && strikes == 3 && turn->options->inactive == INACTIVE_ELIMINATE;
    bool is_out =
        has_adjustments(turn) && !cities_that_count(turn, &turn->unadjusted, power) &&
        (turn->unadjusted.alive == turn->opened.alive || bits_count(turn->unadjusted.alive) > 1);
    bool lives = was_opened && !forfeits && !is_out;
    if (bits_has(board->alive, power) != lives || board->strikes[power] != (lives ? strikes : 0))
        return mach_fault_of(check, INV_POWERS, power, "its strikes and its fate disagree");
    return lives || (!board->ducats[power] && !board->tokens[power]) ||
           mach_fault_of(check, INV_POWERS, power, "it is eliminated, yet has ducats or tokens");
}

/* Those of some powers that no other of them beats on cities and then on income. */
static Powers unbeaten(const Turn *turn, Powers powers) {
    int64_t scores[MAX_POWERS] = {0}, best = 0,
            per_city = (int64_t)MAX_PROVINCES * (MAX_INCOME + 1);
    Powers found = 0;
    FOR_EACH_BIT (power, powers) {
        FOR_EACH_PROVINCE (city, cities_that_count(turn, &turn->board, power))
            scores[power] += per_city + turn->map->income[city];
        if (scores[power] > best) best = scores[power];
    }
    FOR_EACH_BIT (power, powers)
        if (scores[power] == best) found |= bit(power);
    return found;
}

static bool check_outcome(const Check *check) {
    const Turn *turn = check->turn;
    const Options *options = turn->options;
    Powers alive = turn->board.alive, victors = 0, holders = 0;
    FOR_EACH_BIT (power, alive) {
        int cities = provinces_count(cities_that_count(turn, &turn->board, power)),
            goal = options->cities_to_win[power];
        if (cities) holders |= bit(power);
        if (closes_year(turn) && goal > 0 && cities >= goal) victors |= bit(power);
    }
    bool is_emptied = alive != turn->before.alive && bits_count(alive) < 2;
    bool is_last = options->turn_limit > 0 && turn->board.turn >= options->turn_limit;
    bool ends = is_emptied || is_last || victors;
    bool is_shared = !is_emptied && !victors && options->at_turn_limit == LIMIT_SURVIVORS;
    Powers leaders = is_shared ? holders : unbeaten(turn, victors ? victors : alive);
    if (ends != turn->is_over)
        return mach_fault_of(check, INV_OUTCOME, NO_POWER,
                             ends ? "it should have ended" : "it ended too soon");
    return turn->winners == (ends ? leaders : 0) ||
           mach_fault_of(check, INV_OUTCOME, NO_POWER, "the wrong powers won");
}

bool mach_check_powers(const Check *check) {
    const Turn *turn = check->turn;
    Powers risen = turn->board.alive & ~turn->before.alive;
    if (risen)
        return mach_fault_of(check, INV_POWERS, bits_first(risen), "it came back into the game");
    FOR_EACH_BIT (power, turn->before.alive)
        if (!check_power(check, power)) return false;
    return check_outcome(check);
}
