/* What must hold of any one board. */
#include "games/machiavelli/audit/audit.h"

static bool check_holders(const Inquest *inquest, const Board *board) {
    Provinces manned = 0, owned = 0;
    for (int power = 0; power <= NO_POWER; power++) {
        Provinces twice = (manned & board->field_of[power]) | (owned & board->owned_by[power]);
        if (twice)
            return mach_fault_at(inquest, INV_BOARD, provinces_first(twice), "two powers hold it");
        bool may_own = power == NO_POWER || bits_has(board->alive, power);
        if ((board->field_of[power] && !bits_has(board->alive, power)) ||
            (board->owned_by[power] && !may_own))
            return mach_fault_of(inquest, INV_BOARD, power,
                                 "it is not in the game, yet has units or land");
        manned |= board->field_of[power];
        owned |= board->owned_by[power];
    }
    Provinces stray =
        (manned ^ board->field) | (owned ^ inquest->map->ground) | (board->fleets & ~manned);
    return !stray || mach_fault_at(inquest, INV_BOARD, provinces_first(stray),
                                   "its unit or its owner is unaccounted for");
}

static bool check_arrays(const Inquest *inquest, const Board *board) {
    for (int province = 0; province < inquest->map->province_count; province++) {
        int power = board->field_power[province], owner = board->owner[province];
        bool agrees =
            power <= NO_POWER && owner <= NO_POWER &&
            provinces_has(power == NO_POWER ? ~board->field : board->field_of[power], province) &&
            provinces_has(board->owned_by[owner] | (owner == NO_POWER ? inquest->map->seas : 0),
                          province) &&
            provinces_has(board->besieged, province) == (board->siege[province] > 0);
        if (!agrees)
            return mach_fault_at(inquest, INV_BOARD, province,
                                 "the board's sets and arrays disagree");
    }
    return true;
}

static bool check_footing(const Inquest *inquest, const Board *board) {
    const Map *map = inquest->map;
    Provinces misplaced = (board->field & ~board->fleets & ~map->ground) |
                          (board->fleets & ~map->seas & ~map->ports) |
                          (board->garrisons & (~map->cities | board->owned_by[NO_POWER]));
    return !misplaced || mach_fault_at(inquest, INV_FOOTING, provinces_first(misplaced),
                                       "a unit stands where it cannot");
}

/* Ids go into a table twice the size of the most units that there can be. */
static bool check_ids(const Inquest *inquest, const Board *board) {
    enum { SLOTS = 2 * MAX_POSTS };
    int32_t seen[SLOTS] = {0};
    for (int layer = 0; layer < MAX_POSTS; layer += GARRISON_POST)
        FOR_EACH_PROVINCE (province, layer ? board->garrisons : board->field) {
            int32_t id = board->unit_id[layer + province];
            unsigned slot = (unsigned)id % SLOTS;
            while (seen[slot] && seen[slot] != id) slot = (slot + 1) % SLOTS;
            if (id < 1 || id >= board->next_id || seen[slot])
                return mach_fault_at(inquest, INV_IDS, province,
                                     "a unit's id is another's, or was never issued");
            seen[slot] = id;
        }
    return true;
}

bool mach_check_board(const Inquest *inquest, const Board *board) {
    return check_holders(inquest, board) && check_arrays(inquest, board) &&
           check_footing(inquest, board) && check_ids(inquest, board);
}
