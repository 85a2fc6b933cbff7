/* K-CEN-2: under `economy: centres`, each Autumn ends with every power's units brought into line
 * with its centres. A request that the rules refuse costs nothing and stops no other. */
#include "games/machiavelli/rules/rules.h"

static void build(Turn *turn, int power, Adjustment asked) {
    const Map *map = turn->map;
    Board *board = &turn->board;
    Provinces places = mach_building_places(turn->options, board, power) &
                       (asked.type == FLEET ? map->ports : map->ground);
    int coast = map_new_coast(map, asked.type, asked.province, asked.coast);
    if (mach_spare_centres(map, board, power) <= 0 || !provinces_has(places, asked.province) ||
        coast == COAST_OUT_OF_REACH) {
        TELL(turn, EVENT_REFUSED_BUILD, K_CEN_2_REFUSED, power, asked.type, asked.province);
        return;
    }
    TELL(turn, EVENT_BUILD, K_CEN_2_BUILT, power, asked.type, place_field(asked.province, coast));
    board_raise(board, asked.province, power, asked.type, coast);
}

static void remove_as_asked(Turn *turn, int power, int unit) {
    Board *board = &turn->board;
    if (mach_spare_centres(turn->map, board, power) >= 0 || board->field_power[unit] != power) {
        TELL(turn, EVENT_REFUSED_REMOVAL, K_CEN_2_REFUSED, power, unit);
        return;
    }
    TELL(turn, EVENT_REMOVAL, K_CEN_2_REMOVED, UNIT_FIELDS(board, unit));
    mach_destroy(turn, unit);
}

static void carry_out(Turn *turn, Adjustment asked) {
    const uint8_t *holders = asked.builds ? turn->board.owner : turn->board.field_power;
    int power = asked.power == NO_POWER ? holders[asked.province] : asked.power;
    if (power == NO_POWER)
        turn_fire(turn, K_CEN_2_REFUSED);
    else if (asked.builds)
        build(turn, power, asked);
    else
        remove_as_asked(turn, power, asked.province);
}

/* The unit farthest from any centre of its power; then a fleet before an army; then the first by
 * the name of its province. */
static int farthest_unit(const Map *map, const Board *board, int power) {
    int farthest = 0, highest = -1;
    FOR_EACH_PROVINCE (unit, board->field_of[power]) {
        int distance = UNREACHABLE;
        FOR_EACH_PROVINCE (centre, board->owned_by[power] & map->cities)
            if (map->distance[unit][centre] < distance) distance = map->distance[unit][centre];
        int rank = (2 * distance + (int)board_field_type(board, unit) + 1) * MAX_PROVINCES -
                   map->alphabetical[unit];
        if (rank > highest) farthest = unit, highest = rank;
    }
    return farthest;
}

static void remove_the_rest(Turn *turn, int power) {
    Board *board = &turn->board;
    if (!(board->owned_by[power] & turn->map->cities)) return; /* it is about to be eliminated */
    while (mach_spare_centres(turn->map, board, power) < 0) {
        int unit = farthest_unit(turn->map, board, power);
        TELL(turn, EVENT_FORCED_REMOVAL, K_CEN_2_FORCED, UNIT_FIELDS(board, unit));
        mach_destroy(turn, unit);
    }
}

void mach_adjust(Turn *turn) {
    const Adjustments *asked = &turn->moves.adjustments;
    if (has_money(turn->options) || mach_season(turn->options, turn->board.turn) != AUTUMN) return;
    if (sink_wants_steps(turn->sink)) turn->unadjusted = turn->board;
    if (turn->is_over) return;
    if (turn->players) turn->players->adjust(turn->players, turn);
    for (int i = 0; i < asked->count; i++) carry_out(turn, asked->items[i]);
    FOR_EACH_BIT (power, turn->board.alive) remove_the_rest(turn, (int)power);
    mach_eliminate_the_cityless(turn, K_CEN_2_OUT);
}
