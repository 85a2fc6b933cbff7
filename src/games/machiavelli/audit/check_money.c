/* The books: steps A and B, and the spending of step 2. */
#include "games/machiavelli/audit/audit.h"

static int64_t bill_for(const Turn *turn, Provinces field, Provinces garrisons) {
    const int32_t *upkeep = turn->options->upkeep;
    int fleets = provinces_count(field & turn->before.fleets);
    return upkeep[FLEET] * fleets + upkeep[ARMY] * (provinces_count(field) - fleets) +
           upkeep[GARRISON] * provinces_count(garrisons);
}

static int64_t spring_funds(const Turn *turn, int power, Provinces starving) {
    int64_t funds = turn->before.ducats[power];
    FOR_EACH_PROVINCE (province, turn->before.owned_by[power] & ~starving)
        if (!turn->options->income_needs_garrison ||
            provinces_has(turn->before.garrisons, province))
            funds += turn->map->income[province];
    return funds;
}

/* A unit that starved may have been paid for or disbanded first, so a bill can lie in a range. */
static bool check_spring(const Inquest *inquest, int power, Provinces starving) {
    const Turn *turn = inquest->turn;
    const Board *before = &turn->before, *opened = &turn->opened;
    Provinces field = before->field_of[power],
              garrisons = before->garrisons & before->owned_by[power];
    int64_t funds = spring_funds(turn, power, starving), paid = funds - opened->ducats[power];
    int64_t whole = bill_for(turn, field, garrisons),
            kept = bill_for(turn, field & opened->field, garrisons & opened->garrisons);
    int64_t least = whole <= funds ? whole : kept;
    int64_t most =
        whole <= funds ? whole : kept + bill_for(turn, field & starving, garrisons & starving);
    if (paid < least || paid > most || (paid > 0 && paid > funds))
        return mach_fault_of(inquest, INV_DUCATS, power,
                             "its treasury is not its ducats plus income less upkeep");
    Provinces disbanded = ((field & ~opened->field) | (garrisons & ~opened->garrisons)) & ~starving;
    return !disbanded || whole > funds ||
           mach_fault_of(inquest, INV_SEASON, power, "it could pay, yet lost a unit");
}

static bool check_quiet_season(const Inquest *inquest, int power, Provinces stricken) {
    const Board *before = &inquest->turn->before, *opened = &inquest->turn->opened;
    Provinces lost = (before->field_of[power] & ~opened->field) |
                     (before->garrisons & before->owned_by[power] & ~opened->garrisons);
    if (before->ducats[power] != opened->ducats[power])
        return mach_fault_of(inquest, INV_DUCATS, power,
                             "its treasury changed before orders, outside Spring");
    return !(lost & ~stricken) ||
           mach_fault_of(inquest, INV_SEASON, power, "it lost a unit for no cause");
}

bool mach_check_season(const Inquest *inquest) {
    const Turn *turn = inquest->turn;
    const Board *before = &turn->before, *opened = &turn->opened;
    bool is_spring = before->turn % 3 == 1;
    Provinces starving = is_spring ? turn->moves.famine & ~before->relieved : 0;
    Provinces stricken = starving | province_bit_if(turn->moves.plague != NO_PROVINCE,
                                                    post_province(turn->moves.plague));
    Provinces wrong = (opened->famine ^ starving) |
                      ((opened->field | opened->garrisons) & stricken) |
                      (opened->garrisons & ~before->garrisons);
    FOR_EACH_BIT (power, opened->alive) {
        wrong |= (opened->field_of[power] & ~before->field_of[power]) |
                 (opened->owned_by[power] ^ before->owned_by[power]);
        if (!(is_spring ? check_spring(inquest, power, starving)
                        : check_quiet_season(inquest, power, stricken)))
            return false;
    }
    return !wrong || mach_fault_at(inquest, INV_SEASON, provinces_first(wrong),
                                   "a marker, unit or owner is wrong before orders");
}

static int64_t cost_of(const Options *options, Item item) {
    const int64_t costs[ITEM_KINDS] = {item.amount, item.amount, options->bribe_price,
                                       options->relief_price,
                                       options->price[item.type % UNIT_TYPES]};
    return costs[item.kind];
}

static bool check_purse(const Inquest *inquest, int power, int64_t *balances) {
    const Turn *turn = inquest->turn;
    int64_t spent = 0, snapshot = turn->opened.ducats[power];
    Powers tokens = turn->opened.tokens[power];
    for (int i = 0; i < turn->moves.spending[power].count; i++) {
        Item item = turn->moves.spending[power].items[i];
        if (!turn->receipts[power][i]) continue;
        int64_t cost = cost_of(turn->options, item);
        spent += cost;
        if (cost < 0 || (turn->options->funds_check == FUNDS_EACH ? cost : spent) > snapshot)
            return mach_fault_of(inquest, INV_FUNDS, power, "it spent more than its snapshot");
        if (item.kind == TRANSFER) balances[item.target] += cost;
        if (item.kind != ASSASSINATION) continue;
        if (!bits_has(tokens, item.target))
            return mach_fault_of(inquest, INV_TOKENS, power, "it made an attempt with no token");
        tokens ^= bit(item.target);
    }
    balances[power] += snapshot - spent;
    Powers left = bits_has(turn->board.alive, power) ? tokens & turn->board.alive : 0;
    return turn->board.tokens[power] == left ||
           mach_fault_of(inquest, INV_TOKENS, power, "its tokens do not match its attempts");
}

bool mach_check_spending(const Inquest *inquest) {
    const Turn *turn = inquest->turn;
    int64_t balances[MAX_POWERS] = {0};
    FOR_EACH_BIT (power, turn->opened.alive)
        if (!check_purse(inquest, power, balances)) return false;
    FOR_EACH_BIT (power, turn->board.alive)
        if (turn->board.ducats[power] != balances[power])
            return mach_fault_of(inquest, INV_DUCATS, power,
                                 "its treasury is not its snapshot less spending plus transfers");
    return true;
}
