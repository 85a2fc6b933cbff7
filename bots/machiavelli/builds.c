/* K-CEN-2: what to build, and what to remove. A unit is worth the pull on it, and more in a centre
 * that a rival can reach. The more units of one type a power has, above all nearby, the less it
 * wants another, which is what keeps both armies and fleets on the board. */
#include "bots/machiavelli/planner.h"

/* Where rivals can step, now that this turn's moves have been made. */
static Provinces threat_now(const Planner *planner) {
    const Board *board = planner->board;
    Provinces threat = 0;
    FOR_EACH_BIT (foe, board->alive & ~planner->stance.allies & ~bit(planner->power))
        FOR_EACH_PROVINCE (unit, board->field_of[foe])
            threat |= board_steps(planner->map, board, unit);
    return threat;
}

/* Its own units by type, with this winter's changes so far. */
typedef struct Forces {
    Provinces of[FIELD_TYPES];
} Forces;

static int unit_value(const Planner *planner, UnitType type, int place, Provinces threat,
                      const Forces *forces) {
    const Weights *weights = planner->weights;
    Provinces wanted = planner->map->cities & ~planner_cities(planner) & ~planner->shunned;
    int share = type == FLEET                                 ? weights->centres_fleet
                : planner->geography->on_foot[place] & wanted ? WHOLE
                                                              : weights->centres_island;
    Provinces alike = forces->of[type] & ~province_bit(place),
              near = planner->map->within_two[place];
    int crowd = provinces_count(alike & near) * WHOLE +
                provinces_count(alike & ~near) * weights->centres_distant;
    int mix = weights->centres_mix * WHOLE;
    int pull = share_of(planner->outlook.pull.on[type].at[place], share) * mix / (mix + crowd);
    return pull +
           provinces_has(threat & planner_cities(planner), place) * CITY * weights->guard_open;
}

static void build(const Planner *planner, int count, Provinces threat, Forces *forces,
                  Adjustments *list) {
    const Map *map = planner->map;
    Provinces places = mach_building_places(planner->options, planner->board, planner->power);
    for (; count > 0 && places; count--) {
        Bid best = INT64_MIN;
        for (int type = 0; type < FIELD_TYPES; type++)
            FOR_EACH_PROVINCE (place, places & (type == FLEET ? map->ports : map->ground)) {
                int choice = type * MAX_PROVINCES + place, lot = lot_of(planner->draw, choice);
                int value = unit_value(planner, type, place, threat, forces);
                value += value * planner->temper->noise / CERTAIN * (lot - 0x8000) / 0x8000;
                best = better_bid(best, bid_for(choice, value, lot));
            }
        int type = bid_place(best) / MAX_PROVINCES, place = bid_place(best) % MAX_PROVINCES;
        int coast = machbot_best_coast(map, &planner->outlook.pull.on[FLEET], place,
                                       type == FLEET ? bits_below(map->coasts[place].count) : 0);
        planner_explain(planner,
                        provinces_has(threat, place) ? REASON_BUILD_TO_GUARD
                        : type == FLEET              ? REASON_BUILD_FLEET
                                                     : REASON_BUILD_ARMY,
                        place, NO_POWER, 0);
        adjustments_add(list,
                        (Adjustment){true, .type = (uint8_t)type, (uint8_t)place, (uint8_t)coast});
        places &= ~province_bit(place);
        forces->of[type] |= province_bit(place);
    }
}

/* A power that is shrinking keeps the units that are in or beside its centres. */
static void remove_units(const Planner *planner, int count, Provinces threat, Forces *forces,
                         Adjustments *list) {
    const Board *board = planner->board;
    for (Provinces units = board->field_of[planner->power]; count > 0; count--) {
        Bid worst = INT64_MIN;
        FOR_EACH_PROVINCE (unit, units) {
            UnitType type = board_field_type(board, unit);
            int covered = provinces_count(board_steps(planner->map, board, unit) & threat &
                                          planner_cities(planner));
            int value = unit_value(planner, type, unit, threat, forces) +
                        covered * CITY * planner->weights->guard_open / 2;
            worst = better_bid(worst, bid_for(unit, -value, lot_of(planner->draw, unit)));
        }
        int unit = bid_place(worst);
        planner_explain(planner, REASON_REMOVE, unit, NO_POWER, 0);
        adjustments_add(list, (Adjustment){false, .province = (uint8_t)unit});
        units &= ~province_bit(unit);
        forces->of[board_field_type(board, unit)] &= ~province_bit(unit);
    }
}

void machbot_adjust(Planner *planner, Adjustments *list) {
    const Board *board = planner->board;
    Provinces units = board->field_of[planner->power], threat = threat_now(planner);
    Forces forces = {{units & ~board->fleets, units & board->fleets}};
    int spare = mach_spare_centres(planner->map, board, planner->power);
    machbot_add_up_pulls(planner);
    if (spare > 0)
        build(planner, spare, threat, &forces, list);
    else
        remove_units(planner, -spare, threat, &forces, list);
}
