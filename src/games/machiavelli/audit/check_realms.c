/* Owners, sieges, eliminations and the outcome. */
#include "games/machiavelli/audit/audit.h"

static bool check_siege(const Inquest *inquest, int city) {
    const Turn *turn = inquest->turn;
    const Board *board = &turn->board, *opened = &turn->opened;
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
           mach_fault_at(inquest, INV_SIEGES, city,
                         "the count does not follow from the besieger's order");
}

/* With no unit there at the end, only a bribed garrison or an elimination explains a new owner. */
static bool check_vacant(const Inquest *inquest, int province) {
    const Turn *turn = inquest->turn;
    int owner = turn->board.owner[province];
    bool is_explained = owner == NO_POWER
                            ? turn->board.alive != turn->opened.alive
                            : mach_buyers(turn, BRIBE, GARRISON_POST + province) == bit(owner);
    return is_explained ||
           mach_fault_at(inquest, INV_CONTROL, province, "it changed hands with nobody there");
}

bool mach_check_ground(const Inquest *inquest) {
    const Board *board = &inquest->turn->board, *opened = &inquest->turn->opened;
    Provinces changed = 0, occupied = 0, abroad = 0;
    for (int power = 0; power <= NO_POWER; power++) {
        changed |= board->owned_by[power] & ~opened->owned_by[power];
        occupied |= board->field_of[power] & board->owned_by[power];
        abroad |= board->field_of[power] & ~board->owned_by[power];
    }
    /* A forfeit at step 7 leaves neutral whatever its garrisons held. */
    if (board->alive != opened->alive) abroad &= ~board->owned_by[NO_POWER];
    Provinces untaken = abroad & inquest->map->ground & ~board->garrisons;
    if (untaken)
        return mach_fault_at(inquest, INV_CONTROL, provinces_first(untaken),
                             "its occupier does not own it");
    FOR_EACH_PROVINCE (province, changed & ~occupied)
        if (!check_vacant(inquest, province)) return false;
    FOR_EACH_PROVINCE (city, board->besieged | (board->field & board->garrisons))
        if (!check_siege(inquest, city)) return false;
    return true;
}

static Provinces cities_that_count(const Turn *turn, const Board *board, int power) {
    Provinces cities = turn->map->cities & board->owned_by[power];
    return turn->options->city_needs_garrison ? cities & board->garrisons : cities;
}

static bool check_power(const Inquest *inquest, int power) {
    const Turn *turn = inquest->turn;
    const Board *board = &turn->board;
    bool is_spring = board->turn % 3 == 1, was_opened = bits_has(turn->opened.alive, power);
    bool may_fall = is_spring && (turn->options->city_needs_garrison ||
                                  !cities_that_count(turn, &turn->before, power));
    if (was_opened ? is_spring && !cities_that_count(turn, &turn->opened, power) : !may_fall)
        return mach_fault_of(inquest, INV_POWERS, power, "its cities and its elimination disagree");
    int strikes = turn->before.strikes[power];
    if (turn->has_orders) strikes = bits_has(turn->moves.idle, power) ? strikes + (strikes < 3) : 0;
    bool forfeits =
        turn->has_orders && strikes == 3 && turn->options->inactive == INACTIVE_ELIMINATE;
    bool lives = was_opened && !forfeits;
    if (bits_has(board->alive, power) != lives || board->strikes[power] != (lives ? strikes : 0))
        return mach_fault_of(inquest, INV_POWERS, power, "its strikes and its fate disagree");
    return lives || (!board->ducats[power] && !board->tokens[power]) ||
           mach_fault_of(inquest, INV_POWERS, power, "it is eliminated, yet has ducats or tokens");
}

/* The powers that no other beats on cities and then on income. `most` is their cities. */
static Powers unbeaten(const Turn *turn, int *most) {
    int64_t scores[MAX_POWERS] = {0}, best = 0,
            per_city = (int64_t)MAX_PROVINCES * (MAX_INCOME + 1);
    Powers found = 0;
    FOR_EACH_BIT (power, turn->board.alive) {
        FOR_EACH_PROVINCE (city, cities_that_count(turn, &turn->board, power))
            scores[power] += per_city + turn->map->income[city];
        if (scores[power] > best) best = scores[power];
    }
    FOR_EACH_BIT (power, turn->board.alive)
        if (scores[power] == best) found |= bit(power);
    *most = (int)(best / per_city);
    return found;
}

static bool check_outcome(const Inquest *inquest) {
    const Turn *turn = inquest->turn;
    const Options *options = turn->options;
    int number = turn->board.turn, most = 0;
    bool is_emptied = turn->board.alive != turn->before.alive && bits_count(turn->board.alive) < 2;
    bool is_last = options->turn_limit > 0 && number >= options->turn_limit;
    Powers leaders = is_emptied || is_last || number % 3 == 0 ? unbeaten(turn, &most) : 0;
    bool ends = is_emptied || is_last ||
                (number % 3 == 0 && options->victory_cities > 0 && most >= options->victory_cities);
    if (ends != turn->is_over)
        return mach_fault_of(inquest, INV_OUTCOME, NO_POWER,
                             ends ? "it should have ended" : "it ended too soon");
    return turn->winners == (ends ? leaders : 0) ||
           mach_fault_of(inquest, INV_OUTCOME, NO_POWER, "the wrong powers won");
}

bool mach_check_powers(const Inquest *inquest) {
    const Turn *turn = inquest->turn;
    Powers risen = turn->board.alive & ~turn->before.alive;
    if (risen)
        return mach_fault_of(inquest, INV_POWERS, bits_first(risen), "it came back into the game");
    FOR_EACH_BIT (power, turn->before.alive)
        if (!check_power(inquest, power)) return false;
    return check_outcome(inquest);
}
