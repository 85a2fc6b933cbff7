/* Holds a finished turn against every invariant: first what must be true of any one board, then the
 * checks of the other files here, in the order of the turn's steps. */
#include "games/machiavelli/audit/audit.h"

static bool check_holders(const Check *check, const Board *board) {
    Provinces manned = 0, owned = 0;
    for (int power = 0; power <= NO_POWER; power++) {
        Provinces twice = (manned & board->field_of[power]) | (owned & board->owned_by[power]);
        if (twice)
            return mach_fault_at(check, INV_BOARD, provinces_first(twice), "two powers hold it");
        bool may_own = power == NO_POWER || bits_has(board->alive, power);
        if ((board->field_of[power] && !bits_has(board->alive, power)) ||
            (board->owned_by[power] && !may_own))
            return mach_fault_of(check, INV_BOARD, power,
                                 "it is not in the game, yet has units or land");
        manned |= board->field_of[power];
        owned |= board->owned_by[power];
    }
    Provinces stray =
        (manned ^ board->field) | (owned ^ check->map->ground) | (board->fleets & ~manned);
    return !stray || mach_fault_at(check, INV_BOARD, provinces_first(stray),
                                   "its unit or its owner is unaccounted for");
}

static bool check_arrays(const Check *check, const Board *board) {
    for (int province = 0; province < check->map->province_count; province++) {
        int power = board->field_power[province], owner = board->owner[province];
        bool agrees =
            power <= NO_POWER && owner <= NO_POWER &&
            provinces_has(power == NO_POWER ? ~board->field : board->field_of[power], province) &&
            provinces_has(board->owned_by[owner] | (owner == NO_POWER ? check->map->seas : 0),
                          province) &&
            provinces_has(board->besieged, province) == (board->siege[province] > 0);
        if (!agrees)
            return mach_fault_at(check, INV_BOARD, province,
                                 "the board's sets and arrays disagree");
    }
    return true;
}

static bool check_footing(const Check *check, const Board *board) {
    const Map *map = check->map;
    Provinces misplaced =
        (board->field & ~board->fleets & ~map->ground) |
        (board->fleets & ~map->seas & ~map->ports) |
        (board->garrisons &
         (check->turn->options->economy == ECONOMY_MONEY ? ~map->cities : map->all));
    FOR_EACH_PROVINCE (unit, board->field) {
        int least =
            provinces_has(board->fleets, unit) ? FLEET + provinces_has(map->split, unit) : ARMY;
        int most = least ? FLEET + map->coasts[unit].count : ARMY;
        misplaced |= province_bit_if(board->way[unit] < least || board->way[unit] > most, unit);
    }
    return !misplaced || mach_fault_at(check, INV_FOOTING, provinces_first(misplaced),
                                       "a unit stands where it cannot");
}

/* Ids go into a table twice the size of the most units that there can be. */
static bool check_ids(const Check *check, const Board *board) {
    enum { SLOTS = 2 * MAX_POSTS };
    int32_t seen[SLOTS] = {0};
    for (int layer = 0; layer < MAX_POSTS; layer += GARRISON_POST)
        FOR_EACH_PROVINCE (province, layer ? board->garrisons : board->field) {
            int32_t id = board->unit_id[layer + province];
            unsigned slot = (unsigned)id % SLOTS;
            while (seen[slot] && seen[slot] != id) slot = (slot + 1) % SLOTS;
            if (id < 1 || id >= board->next_id || seen[slot])
                return mach_fault_at(check, INV_IDS, province,
                                     "a unit's id is another's, or was never issued");
            seen[slot] = id;
        }
    return true;
}

static bool check_board(const Check *check, const Board *board) {
    return check_holders(check, board) && check_arrays(check, board) &&
           check_footing(check, board) && check_ids(check, board);
}

bool mach_check_step(const Plan *plan, const void *step, Rng *shuffle, Violation *violation) {
    const Turn *turn = step;
    Check check = {turn, turn->map, violation};
    (void)plan;
    if (!check_board(&check, &turn->board)) return false;
    if (turn->board.turn == 0) return true;
    if (!mach_check_season(&check)) return false;
    if (turn->has_orders &&
        !(mach_check_spending(&check) && mach_check_orders(&check) && mach_check_battles(&check) &&
          mach_check_units(&check) && mach_check_ground(&check)))
        return false;
    if (has_adjustments(turn) && !mach_check_adjustments(&check)) return false;
    return mach_check_powers(&check) && mach_check_shuffled(&check, shuffle);
}
