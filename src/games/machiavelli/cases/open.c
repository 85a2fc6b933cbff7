/* A case's opening position. */
#include "games/machiavelli/cases/case.h"

const Name mach_case_keys[CASE_KEYS] = {
    {"map"},         {"turn"},           {"units"},      {"ducats"},  {"homes"},
    {"tokens"},      {"sieges"},         {"relief"},     {"strikes"}, {"eliminated"},
    {"quiet_turns"}, {"victory_cities"}, {"turn_limit"},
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

static void read_unit(Opening *opening, const TreeEntry *entry) {
    static const Name keys[] = {{"power"}, {"type"}, {"at"}};
    const Tree *found[COUNT_OF(keys)];
    Errors *errors = opening->errors;
    int name = add_name(opening, entry->key, entry->key_place);
    if (!names_read_keys((Names)TABLE_OF(keys), entry->value, "a unit", found, errors)) return;
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (!mach_require(found[i], entry->value, "a unit", keys[i].id, errors)) return;
    int power = read_power(opening->map, found[0], errors);
    int type = names_read((Names)TABLE_OF(mach_unit_types), found[1], "type of unit", errors);
    int province = read_province(opening->map, found[2], errors);
    if (name < 0 || power < 0 || type < 0 || province < 0 ||
        !mach_check_footing(opening->map, opening->board, type, province, found[2]->place, errors))
        return;
    opening->stage->powers |= bit(power);
    opening->stage->ids[name] = board_raise(opening->board, province, power, type);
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

/* A garrison's province is its power's, whatever `homes` says. */
static void read_homes(Opening *opening) {
    const Tree *lists[MAX_POWERS];
    Provinces listed = 0;
    FOR_EACH_BIT (power, by_power(opening, CASE_HOMES, lists)) {
        Provinces homes = mach_read_ground(opening->map, lists[power], "homes", opening->errors);
        if (homes & listed)
            errors_at(opening->errors, lists[power]->place, "%s is in the homes of two powers",
                      province_id(opening->map, provinces_first(homes & listed)));
        listed |= homes;
        FOR_EACH_PROVINCE (home, homes & ~opening->board->garrisons)
            board_set_owner(opening->board, home, power);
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

/* A case's own `victory_cities` and `turn_limit` stand for a scenario's, so `rules` beats them. */
static void read_calendar(Opening *opening) {
    Options *options = &opening->stage->campaign.options;
    const Tree *relief = opening->found[CASE_RELIEF];
    int first_turn = read_number(opening, CASE_TURN, 1, 2);
    int victory_cities = read_number(opening, CASE_VICTORY_CITIES, 1, 0);
    int turn_limit = read_number(opening, CASE_TURN_LIMIT, 1, 0);
    if (!options->victory_cities) options->victory_cities = victory_cities;
    if (!options->turn_limit) options->turn_limit = turn_limit;
    opening->board->turn = first_turn - 1;
    opening->board->quiet_turns = read_number(opening, CASE_QUIET_TURNS, 0, 0);
    opening->board->relieved = mach_read_ground(opening->map, relief, "relief", opening->errors);
    if (opening->board->relieved && mach_season(first_turn) != SPRING)
        errors_at(opening->errors, relief->place,
                  "relief lasts from Autumn to Spring, and turn %d is no Spring", first_turn);
}

static void read_position(Opening *opening, const Tree *whole_case) {
    const Tree *units = opening->found[CASE_UNITS];
    board_clear(opening->board, opening->map);
    read_calendar(opening);
    if (!tree_is_null(units) && tree_expect(units, TREE_MAP, "units", opening->errors))
        for (int i = 0; i < units->count; i++) read_unit(opening, &units->entries[i]);
    read_homes(opening);
    read_ducats_and_strikes(opening);
    preview_steps(opening, tree_get(whole_case, "steps"));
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
    for (int i = 0; i < CASE_KEYS; i++)
        opening.found[i] = tree_get(whole_case, mach_case_keys[i].id);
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
