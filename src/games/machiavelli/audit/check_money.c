/* The books: steps A and B, and the spending of step 2. */
#include "games/machiavelli/audit/audit.h"

static int64_t bill_for(const Turn *turn, Provinces field, Provinces garrisons) {
    const int32_t *upkeep = turn->options->upkeep;
    int group = turn->options->garrisons_per_upkeep, walls = provinces_count(garrisons);
    int fleets = provinces_count(field & turn->before.fleets);
    return upkeep[FLEET] * fleets + upkeep[ARMY] * (provinces_count(field) - fleets) +
           upkeep[GARRISON] * (walls / group + (walls % group > 0));
}

static int64_t spring_funds(const Turn *turn, int power, Provinces starving) {
    int64_t funds = turn->before.ducats[power];
    FOR_EACH_PROVINCE (province, turn->before.owned_by[power] & turn->map->cities & ~starving)
        if (!turn->options->income_needs_garrison ||
            provinces_has(turn->before.garrisons, province))
            funds += turn->options->city_income < 0 ? turn->map->income[province]
                                                    : turn->options->city_income;
    return funds;
}

/* A unit that starved may have been paid for or disbanded first, so a bill can lie in a range. */
static bool check_spring(const Check *check, int power, Provinces starving) {
    const Turn *turn = check->turn;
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
        return mach_fault_of(check, INV_DUCATS, power,
                             "its treasury is not its ducats plus income less upkeep");
    Provinces disbanded = ((field & ~opened->field) | (garrisons & ~opened->garrisons)) & ~starving;
    return !disbanded || whole > funds ||
           mach_fault_of(check, INV_SEASON, power, "it could pay, yet lost a unit");
}

static bool check_quiet_season(const Check *check, int power, Provinces stricken) {
    const Board *before = &check->turn->before, *opened = &check->turn->opened;
    Provinces lost = (before->field_of[power] & ~opened->field) |
                     (before->garrisons & before->owned_by[power] & ~opened->garrisons);
    if (before->ducats[power] != opened->ducats[power])
        return mach_fault_of(check, INV_DUCATS, power,
                             "its treasury changed before orders, outside Spring");
    return !(lost & ~stricken) ||
           mach_fault_of(check, INV_SEASON, power, "it lost a unit for no cause");
}

bool mach_check_season(const Check *check) {
    const Turn *turn = check->turn;
    const Board *before = &turn->before, *opened = &turn->opened;
    bool is_spring = opens_year(turn) && turn->options->economy == ECONOMY_MONEY;
    Provinces starving = is_spring ? turn->moves.famine & ~before->relieved : 0;
    Provinces stricken = starving | province_bit_if(turn->moves.plague != NO_PROVINCE,
                                                    post_province(turn->moves.plague));
    Provinces wrong =
        (opened->famine ^ starving) | ((opened->field | opened->garrisons) & stricken) |
        (opened->garrisons & ~before->garrisons) |
        (before->garrisons & before->owned_by[NO_POWER] & ~opened->garrisons & ~stricken);
    FOR_EACH_BIT (power, opened->alive) {
        wrong |= (opened->field_of[power] & ~before->field_of[power]) |
                 (opened->owned_by[power] ^ before->owned_by[power]);
        if (!(is_spring ? check_spring(check, power, starving)
                        : check_quiet_season(check, power, stricken)))
            return false;
    }
    return !wrong || mach_fault_at(check, INV_SEASON, provinces_first(wrong),
                                   "a marker, unit or owner is wrong before orders");
}

static int64_t cost_of(const Options *options, Item item) {
    const int64_t costs[ITEM_KINDS] = {item.amount, item.amount, options->bribe_price,
                                       options->relief_price,
                                       options->price[item.type % UNIT_TYPES]};
    return costs[item.kind];
}

/* How many of the conversions that a power ordered for its garrisons were legal. */
static int64_t affordable_conversions(const Turn *turn, int power, Provinces ordered) {
    int64_t price = turn->options->conversion_price, ducats = turn->opened.ducats[power],
            count = provinces_count(ordered);
    if (!turn->options->conversions || (price && ducats < price)) return 0;
    return !price || turn->options->funds_check == FUNDS_EACH || count * price <= ducats
               ? count
               : ducats / price;
}

/* Takes the conversions' price from what may be spent, and from the balance if they came about. */
static bool check_conversions(const Check *check, int power, int64_t *funds, int64_t *balance) {
    const Turn *turn = check->turn;
    Provinces ordered =
        turn->moves.orders.mustering & turn->opened.garrisons & turn->opened.owned_by[power];
    int64_t legal = affordable_conversions(turn, power, ordered),
            price = turn->options->conversion_price;
    if (turn->options->funds_check != FUNDS_EACH) *funds -= legal * price;
    FOR_EACH_PROVINCE (city, ordered & turn->board.field)
        *balance -=
            turn->board.unit_id[city] == turn->opened.unit_id[GARRISON_POST + city] ? price : 0;
    return legal == provinces_count(ordered & ~turn->illegal_garrisons) ||
           mach_fault_of(check, INV_FUNDS, power,
                         "its legal conversions are not those that it could pay for");
}

static bool check_purse(const Check *check, int power, int64_t *balances) {
    const Turn *turn = check->turn;
    int64_t spent = 0, snapshot = turn->opened.ducats[power];
    Powers tokens = turn->opened.tokens[power];
    balances[power] += snapshot;
    if (!check_conversions(check, power, &snapshot, &balances[power])) return false;
    for (int i = 0; i < turn->moves.spending[power].count; i++) {
        Item item = turn->moves.spending[power].items[i];
        if (!turn->receipts[power][i]) continue;
        int64_t cost = cost_of(turn->options, item);
        spent += cost;
        if (cost < 0 || turn->options->economy != ECONOMY_MONEY ||
            (turn->options->funds_check == FUNDS_EACH ? cost : spent) > snapshot)
            return mach_fault_of(check, INV_FUNDS, power, "it spent more than its snapshot");
        if (item.kind == TRANSFER) balances[item.target] += cost;
        if (item.kind != ASSASSINATION) continue;
        if (!bits_has(tokens, item.target))
            return mach_fault_of(check, INV_TOKENS, power, "it made an attempt with no token");
        tokens ^= bit(item.target);
    }
    balances[power] -= spent;
    Powers left = bits_has(turn->board.alive, power) ? tokens & turn->board.alive : 0;
    return turn->board.tokens[power] == left ||
           mach_fault_of(check, INV_TOKENS, power, "its tokens do not match its attempts");
}

bool mach_check_spending(const Check *check) {
    const Turn *turn = check->turn;
    int64_t balances[MAX_POWERS] = {0};
    FOR_EACH_BIT (power, turn->opened.alive)
        if (!check_purse(check, power, balances)) return false;
    FOR_EACH_BIT (power, turn->board.alive)
        if (turn->board.ducats[power] != balances[power])
            return mach_fault_of(check, INV_DUCATS, power,
                                 "its treasury is not its snapshot less spending plus transfers");
    return true;
}
