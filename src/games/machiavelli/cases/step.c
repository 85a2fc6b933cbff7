/* One step of a case: a whole turn. No unit moves in steps A and B, so names are looked up before
 * the turn, and the rules ignore whatever was meant for a unit that has gone by step 1. */
#include "games/machiavelli/cases/case.h"

enum {
    ORDERS,
    RETREAT_LISTS,
    RETREATS,
    ADJUSTMENTS,
    SPENDING,
    FAMINE,
    PLAGUE,
    IDLE,
    DISBAND,
    STEP_KEYS
};
static const Name step_keys[STEP_KEYS] = {{"orders"},      {"retreatList"}, {"retreats"},
                                          {"adjustments"}, {"spending"},    {"famine"},
                                          {"plague"},      {"idle"},        {"disband"}};

static void read_disbands(Stage *stage, const Tree *list, Errors *errors) {
    Moves *moves = &stage->turn.moves;
    Notation notation = stage_notation(stage, errors);
    for (int i = 0; i < listed_count(list); i++) {
        const Tree *node = listed_item(list, i);
        const char *text;
        int post = scalar_text(node, "a unit", &text, errors)
                       ? mach_find_unit(&notation, text, node->place)
                       : NO_POST;
        if (post != NO_POST && !memchr(moves->disbands, post, (size_t)moves->disband_count))
            moves->disbands[moves->disband_count++] = (Post)post;
    }
}

/* Reports a key that a step holds outside the one season that it is for. */
static void check_season(const Stage *stage, const Tree *node, const char *what, Season season,
                         Errors *errors) {
    static const char *const names[SEASONS] = {"Spring", "Summer", "Autumn"};
    const Options *options = stage->turn.options;
    int turn = stage->turn.board.turn + 1, year = options->seasons,
        first = season == AUTUMN ? year : (int)season + 1;
    if (!listed_count(node) || mach_season(options, turn) == season) return;
    if (mach_season(options, first) != season)
        errors_at(errors, node->place, "%s only in Summer, and a year of two seasons has none",
                  what);
    else
        errors_at(errors, node->place, "%s only in %s (turns %d, %d, %d...), and this is turn %d",
                  what, names[season], first, first + year, first + 2 * year, turn);
}

static void read_disasters(Stage *stage, const Tree **found, Errors *errors) {
    Moves *moves = &stage->turn.moves;
    moves->famine = mach_read_ground(stage->map, found[FAMINE], "famine", errors);
    Provinces struck = mach_read_ground(stage->map, found[PLAGUE], "plague", errors);
    if (struck) moves->plague = provinces_first(struck);
    if (provinces_count(struck) > 1)
        errors_at(errors, found[PLAGUE]->place, "plague strikes one province");
    check_season(stage, found[FAMINE], "famine strikes", SPRING, errors);
    check_season(stage, found[PLAGUE], "plague strikes", SUMMER, errors);
}

static void check_economy(const Stage *stage, const Tree **found, Errors *errors) {
    bool with_money = has_money(stage->turn.options);
    if (!with_money && listed_count(found[FAMINE]))
        errors_at(errors, found[FAMINE]->place, "there is no famine under economy: centres");
    if (with_money && stage->turn.moves.adjustments.count)
        errors_at(errors, found[ADJUSTMENTS]->place, "adjustments need economy: centres");
    else if (stage->turn.moves.adjustments.count)
        check_season(stage, found[ADJUSTMENTS], "units are built and removed", AUTUMN, errors);
}

static void read_idle(Stage *stage, const Tree *list, Powers active, Errors *errors) {
    Moves *moves = &stage->turn.moves;
    moves->idle = mach_read_powers(stage->map, list, errors);
    FOR_EACH_BIT (power, moves->idle) {
        if (!bits_has(stage->powers, power))
            errors_at(errors, list->place, "%s is not a power of this case",
                      power_id(stage->map, power));
        else if (bits_has(active, power) || moves->spending[power].count)
            errors_at(errors, list->place,
                      "%s is idle, so it can have no orders, retreat lists or spending",
                      power_id(stage->map, power));
    }
}

static void note_refusal(Stage *stage, int post) {
    const Board *opened = &stage->turn.opened;
    int name = 0;
    while (name < stage->names.count && stage->ids[name] != opened->unit_id[post]) name++;
    if (name < stage->names.count)
        stage->refused[name] = true;
    else
        tree_append(stage->arena, stage->refused_unnamed,
                    tree_text(stage->arena, piece_at(stage->map, opened, post, stage->arena)));
}

static void name_recruits(Stage *stage, const RecruitNames *recruits, Place place, Errors *errors) {
    const Turn *turn = &stage->turn;
    FOR_EACH_BIT (power, turn->has_orders ? stage->powers : 0)
        for (int i = 0; i < turn->moves.spending[power].count; i++) {
            int name = recruits->of[power][i];
            if (name < 0 || !turn->receipts[power][i]) continue;
            if (stage->ids[name] >= turn->opened.next_id)
                errors_at(errors, place, "two recruits are called '%s'",
                          stage->names.items[name].id);
            stage->ids[name] = turn->receipts[power][i];
        }
}

bool mach_step_case(Position *position, const Tree *step, Sink *sink, Arena *arena,
                    Errors *errors) {
    Stage *stage = position->data;
    Turn *turn = &stage->turn;
    const Tree *found[STEP_KEYS];
    RecruitNames recruits;
    int errors_before = errors->count;
    (void)arena;
    if (turn->is_over || turn->board.turn == MAX_TURNS) {
        errors_at(errors, step->place, "this step comes after the game has ended, in turn %d",
                  turn->board.turn);
        return false;
    }
    names_read_keys((Names)TABLE_OF(step_keys), step, "a step", found, errors);
    mach_clear_moves(&turn->moves);
    read_disasters(stage, found, errors);
    read_disbands(stage, found[DISBAND], errors);
    Powers active = mach_read_orders(
        stage,
        (WrittenOrders){found[ORDERS], found[RETREAT_LISTS], found[RETREATS], found[ADJUSTMENTS]},
        errors);
    check_economy(stage, found, errors);
    mach_read_spending(stage, found[SPENDING], &recruits, errors);
    read_idle(stage, found[IDLE], active, errors);
    if (errors->count > errors_before) return false;
    turn->sink = sink;
    turn->board.turn++;
    mach_play_turn(turn);
    mach_fire_parents(&turn->fired);
    rule_bits_add(&position->fired, &turn->fired);
    FOR_EACH_PROVINCE (unit, turn->illegal) note_refusal(stage, unit);
    FOR_EACH_PROVINCE (city, turn->illegal_garrisons) note_refusal(stage, GARRISON_POST + city);
    name_recruits(stage, &recruits, step->place, errors);
    return errors->count == errors_before;
}
