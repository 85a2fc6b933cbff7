/* A case's opening position. A case need name only what it is about, so the powers that play are
 * those that it mentions anywhere, and they are seated once all of it has been read. */
#include "games/machiavelli/cases/case.h"
#include "games/machiavelli/setup/plan.h"

const Name mach_case_keys[CASE_KEYS] = {
    {"map"},          {"turn"},        {"units"},
    {"ducats"},       {"homes"},       {"tokens"},
    {"sieges"},       {"relief"},      {"strikes"},
    {"eliminated"},   {"quiet_turns"}, {"victory_cities"},
    {"turn_limit"},   {"board"},       {"centres", .aliases = "centers"},
    {"home_centres"}, {"raised"},
};

typedef struct Opening {
    Stage *stage;
    const Map *map;
    Board *board;
    Name *names;
    const Tree *found[CASE_KEYS];
    Errors *errors;
} Opening;

static int add_name(Opening *opening, const char *name, Place place) {
    Stage *stage = opening->stage;
    if (stage->names.count == MAX_NAMED_UNITS) {
        errors_at(opening->errors, place, "a case can name at most %d units", MAX_NAMED_UNITS);
        return -1;
    }
    opening->names[stage->names.count].id = name;
    return stage->names.count++;
}

/* `power` may be the one after the map's last, which stands for neutral. Gives the unit's id. */
static int place_unit(Opening *opening, int power, int type, Site site, Place place) {
    if (power == opening->map->power_count) power = NO_POWER;
    if (type == GARRISON && !has_money(&opening->stage->campaign.options))
        errors_at(opening->errors, place, "there are no garrisons under economy: centres");
    opening->stage->powers |= bit(power);
    return mach_place_unit(opening->map, opening->board, power, type, site, place, opening->errors);
}

static void read_unit(Opening *opening, const TreeEntry *entry) {
    static const Name keys[] = {{"power"}, {"type"}, {"at"}};
    const Tree *found[COUNT_OF(keys)];
    Errors *errors = opening->errors;
    int name = add_name(opening, entry->key, entry->key_place);
    if (!names_read_keys((Names)TABLE_OF(keys), entry->value, "a unit", found, errors)) return;
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (!mach_require(found[i], entry->value, "a unit", keys[i].id, errors)) return;
    int power = names_read(mach_owner_names(opening->map, opening->stage->arena), found[0], "power",
                           errors);
    int type = names_read((Names)TABLE_OF(mach_unit_types), found[1], "type of unit", errors);
    Site site = mach_read_site(opening->map, found[2], errors);
    if (name >= 0 && power >= 0 && type >= 0 && site.province >= 0)
        opening->stage->ids[name] = place_unit(opening, power, type, site, found[2]->place);
}

static void read_board(Opening *opening) {
    Notation notation = stage_notation(opening->stage, opening->errors);
    Names owners = mach_owner_names(opening->map, notation.arena);
    const Tree *lists[MAX_POWERS + 1];
    names_read_keys(owners, opening->found[CASE_BOARD], "board", lists, opening->errors);
    for (int power = 0; power < owners.count; power++) {
        if (lists[power] && power < opening->map->power_count) opening->stage->powers |= bit(power);
        for (int i = 0; i < listed_count(lists[power]); i++) {
            const Tree *node = listed_item(lists[power], i);
            int type;
            Site site;
            if (mach_read_piece(&notation, node, &type, &site))
                place_unit(opening, power, type, site, node->place);
        }
    }
}

/* Splits a key whose value is a map by power. Gives the powers that it names. */
static Powers by_power(Opening *opening, int key, const Tree **values) {
    Powers named = 0;
    names_read_keys(opening->map->powers, opening->found[key], mach_case_keys[key].id, values,
                    opening->errors);
    for (int power = 0; power < opening->map->power_count; power++)
        if (values[power]) named |= bit(power);
    opening->stage->powers |= named;
    return named;
}

static Provinces read_holdings(Opening *opening, int key, const Tree *list) {
    const Map *map = opening->map;
    Provinces provinces = mach_read_ground(map, list, mach_case_keys[key].id, opening->errors);
    if (key != CASE_HOMES && provinces & ~map->cities)
        errors_at(opening->errors, list->place, "%s has no city, so it is no centre",
                  province_id(map, provinces_first(provinces & ~map->cities)));
    return provinces;
}

/* `homes` or `centres`. A garrison's province is its power's, whatever they say. */
static void read_owners(Opening *opening, int key) {
    Board *board = opening->board;
    const Tree *lists[MAX_POWERS];
    FOR_EACH_BIT (power, by_power(opening, key, lists)) {
        Provinces owned = read_holdings(opening, key, lists[power]) & ~board->garrisons;
        Provinces taken = owned & ~board->owned_by[NO_POWER] & ~board->owned_by[power];
        if (taken)
            errors_at(opening->errors, lists[power]->place, "%s is in the %s of two powers",
                      province_id(opening->map, provinces_first(taken)), mach_case_keys[key].id);
        FOR_EACH_PROVINCE (province, owned) board_set_owner(board, province, power);
    }
}

/* By type of unit: how many were recruited, and how many had more cheaply (K-SMELL.cheaper_way). */
static void read_raised(Opening *opening) {
    static const Name keys[] = {{"recruited"}, {"cheaper"}};
    const Tree *types[FIELD_TYPES], *counts[COUNT_OF(keys)];
    names_read_keys((Names){mach_unit_types, FIELD_TYPES}, opening->found[CASE_RAISED], "raised",
                    types, opening->errors);
    for (int type = 0; type < FIELD_TYPES; type++) {
        int32_t *into[] = {&opening->board->recruited[type], &opening->board->had_cheaper[type]};
        names_read_keys((Names)TABLE_OF(keys), types[type], "raised", counts, opening->errors);
        for (int i = 0; i < COUNT_OF(keys); i++)
            if (counts[i])
                scalar_int(counts[i], keys[i].id, 0, MAX_TURNS * MAX_POSTS, into[i],
                           opening->errors);
    }
}

static void read_ducats_and_strikes(Opening *opening) {
    const Tree *values[MAX_POWERS];
    bool allows_debt = opening->stage->campaign.options.funds_check == FUNDS_EACH;
    FOR_EACH_BIT (power, by_power(opening, CASE_DUCATS, values))
        scalar_int(values[power], "ducats", allows_debt ? -MAX_TREASURY : 0, MAX_TREASURY,
                   &opening->board->ducats[power], opening->errors);
    FOR_EACH_BIT (power, by_power(opening, CASE_STRIKES, values)) {
        int strikes = 0;
        scalar_int(values[power], "strikes", 0, STRIKES_TO_INACTIVE, &strikes, opening->errors);
        opening->board->strikes[power] = (uint8_t)strikes;
    }
}

static void note_power(Opening *opening, const Tree *node) {
    int power =
        node && node->kind == TREE_SCALAR ? names_match(opening->map->powers, node->text) : -1;
    if (power >= 0) opening->stage->powers |= bit(power);
}

/* The powers and recruits that the steps will name. Their mistakes are reported when they run. */
static void preview_steps(Opening *opening, const Tree *steps) {
    static const int power_keys[] = {ITEM_POWER, ITEM_TO, ASSASSINATION};
    for (int step = 0; step < listed_count(steps); step++) {
        const Tree *items = tree_get(listed_item(steps, step), "spending");
        for (int i = 0; i < listed_count(items); i++) {
            const Tree *item = listed_item(items, i),
                       *name = tree_get(item, mach_item_keys[ITEM_NAME].id);
            for (int k = 0; k < COUNT_OF(power_keys); k++)
                note_power(opening, tree_get(item, mach_item_keys[power_keys[k]].id));
            if (name && name->kind == TREE_SCALAR &&
                names_index(opening->stage->names, name->text) < 0)
                add_name(opening, name->text, name->place);
        }
    }
}

static void seat_powers(Opening *opening) {
    Board *board = opening->board;
    const Tree *lists[MAX_POWERS], *fallen = opening->found[CASE_ELIMINATED];
    Powers with_tokens = by_power(opening, CASE_TOKENS, lists);
    Powers eliminated = mach_read_powers(opening->map, fallen, opening->errors);
    opening->stage->powers |= eliminated;
    board_seat(board, opening->stage->powers & ~eliminated);
    FOR_EACH_BIT (power, with_tokens)
        board->tokens[power] &= mach_read_powers(opening->map, lists[power], opening->errors);
    FOR_EACH_BIT (power, eliminated)
        if (board->field_of[power] || board->owned_by[power] || board->ducats[power] ||
            board->strikes[power])
            errors_at(opening->errors, fallen->place,
                      "%s is eliminated, so it can have no units, homes, ducats or strikes",
                      power_id(opening->map, power));
}

static void read_sieges(Opening *opening) {
    Board *board = opening->board;
    const Tree *counts[MAX_PROVINCES];
    names_read_keys(opening->map->provinces, opening->found[CASE_SIEGES], "sieges", counts,
                    opening->errors);
    FOR_EACH_PROVINCE (city, opening->map->all) {
        int count = 0;
        if (counts[city])
            scalar_int(counts[city], "a siege's count", 0,
                       opening->stage->campaign.options.siege_turns - 1, &count, opening->errors);
        bool has_besieger = provinces_has(board->field & board->garrisons, city) &&
                            board->field_power[city] != board->owner[city];
        if (count && !has_besieger)
            errors_at(opening->errors, counts[city]->place,
                      "a siege in %s needs a garrison and another power's army or fleet there",
                      province_id(opening->map, city));
        board_set_siege(board, city, count);
    }
}

static int read_number(Opening *opening, int key, int least, int fallback) {
    if (!tree_is_null(opening->found[key]))
        scalar_int(opening->found[key], mach_case_keys[key].id, least, MAX_TURNS, &fallback,
                   opening->errors);
    return fallback;
}

static void read_calendar(Opening *opening) {
    const Tree *relief = opening->found[CASE_RELIEF];
    int first_turn = read_number(opening, CASE_TURN, 1, 2);
    opening->board->turn = first_turn - 1;
    opening->board->quiet_turns = read_number(opening, CASE_QUIET_TURNS, 0, 0);
    opening->board->relieved = mach_read_ground(opening->map, relief, "relief", opening->errors);
    if (opening->board->relieved && mach_season(opening->stage->turn.options, first_turn) != SPRING)
        errors_at(opening->errors, relief->place,
                  "relief lasts from Autumn to Spring, and turn %d is no Spring", first_turn);
}

/* The case stands for a scenario, so `rules` beats its `victory_cities` and `turn_limit`. Its year
 * and home centres are those of the map's first scenario; a power that sits that out is at home in
 * what it owns. */
static void read_scenario(Opening *opening) {
    Campaign *campaign = &opening->stage->campaign;
    const Atlas *atlas = campaign->atlas;
    const Tree *homes[MAX_POWERS], *victory = opening->found[CASE_VICTORY_CITIES];
    Scenario scenario =
        atlas->scenario_names.count ? atlas->scenarios[0] : (Scenario){DEFAULT_YEAR};
    FOR_EACH_BIT (power, opening->stage->powers & ~scenario.powers)
        scenario.starts[power].homes = opening->board->owned_by[power];
    FOR_EACH_BIT (power, by_power(opening, CASE_HOME_CENTRES, homes))
        scenario.starts[power] =
            (PowerStart){.homes = read_holdings(opening, CASE_HOME_CENTRES, homes[power])};
    scenario.turn_limit = read_number(opening, CASE_TURN_LIMIT, 1, 0);
    scenario.powers = 0;
    memset(scenario.victory_cities, 0, sizeof scenario.victory_cities);
    if (!tree_is_null(victory))
        mach_read_victory(opening->map, victory, &scenario, opening->stage->arena, opening->errors);
    mach_settle_options(&campaign->options, opening->map, &scenario);
}

static void read_position(Opening *opening, const Tree *whole_case) {
    const Tree *units = opening->found[CASE_UNITS];
    board_clear(opening->board, opening->map);
    read_calendar(opening);
    if (!tree_is_null(units) && tree_expect(units, TREE_MAP, "units", opening->errors))
        for (int i = 0; i < units->count; i++) read_unit(opening, &units->entries[i]);
    read_board(opening);
    read_owners(opening, CASE_HOMES);
    read_owners(opening, CASE_CENTRES);
    read_raised(opening);
    read_ducats_and_strikes(opening);
    preview_steps(opening, tree_get(whole_case, "steps"));
    read_scenario(opening);
    seat_powers(opening);
    read_sieges(opening);
}

bool mach_open_case(Position *position, const Tree *whole_case, const void *rules,
                    const RngKey *key, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    const Atlas *atlas = mach_atlas(tree_get(whole_case, "map"), arena, errors);
    if (!atlas) return false;
    Stage *stage = ARENA_NEW(arena, Stage, 1);
    Opening opening = {stage, &atlas->map, &stage->turn.board,
                       ARENA_NEW(arena, Name, MAX_NAMED_UNITS), .errors = errors};
    for (int i = 0; i < whole_case->count; i++) {
        int known = names_match((Names)TABLE_OF(mach_case_keys), whole_case->entries[i].key);
        if (known >= 0) opening.found[known] = whole_case->entries[i].value;
    }
    stage->arena = arena;
    stage->refused_unnamed = tree_list(arena);
    stage->campaign.atlas = atlas;
    stage->campaign.options = *(const Options *)rules;
    stage->map = stage->turn.map = &atlas->map;
    stage->key = *key;
    stage->names.items = opening.names;
    stage->turn.options = &stage->campaign.options;
    stage->turn.key = &stage->key;
    read_position(&opening, whole_case);
    stage->campaign.start = stage->turn.board;
    mach_lay_out(&position->plan, &stage->campaign, arena);
    position->data = stage;
    return errors->count == errors_before;
}

bool mach_hand_over(const Position *position, Plan *plan, Arena *arena, Errors *errors) {
    const Stage *stage = position->data;
    Campaign *campaign = ARENA_NEW(arena, Campaign, 1);
    *campaign = stage->campaign;
    campaign->seat_count = 0;
    campaign->resumes = &stage->turn;
    if (!stage->turn.is_over) campaign->start = stage->turn.board;
    if (!stage->turn.is_over && !campaign->options.turn_limit)
        errors_warn(errors, NOWHERE, "the case has no turn_limit, so its games may last %d turns",
                    MAX_TURNS);
    if (!campaign->start.alive) errors_at(errors, NOWHERE, "the case has no power to play on with");
    mach_lay_out(plan, campaign, arena);
    mach_group_powers(plan, campaign, arena);
    return campaign->start.alive;
}
