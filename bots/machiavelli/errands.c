/* Pulls fade within a few steps, and draw every unit alike. So a distant neutral city is offered to
 * the nearest unit alone. It goes to whoever comes first, and is worth most while a rival is just
 * behind: it cannot wait, and the rival loses it too. */
#include "bots/machiavelli/planner.h"

enum { HALVING_TURNS = 4 }; /* a journey of so many halves the worth of a city */

/* Keeps an offer within 16 bits, however many cities lie one way. */
enum { MOST_ERRAND = 9000 };

/* The first steps of all the journeys. */
typedef struct Signposts {
    Row best, all;                  /* by step: the points of its best city, and of all of them */
    Provinces guided;               /* the units that have any */
    Provinces steps[MAX_PROVINCES]; /* for those */
} Signposts;

/* The neutral cities that any unit could walk into. */
static Provinces open_cities(const Planner *planner) {
    const Board *board = planner->board;
    return board->owned_by[NO_POWER] & planner->map->cities & ~board->garrisons & ~board->field;
}

static bool has_stranger_within(const Planner *planner, const Journeys *journeys, int turns) {
    Provinces fleets = planner->board->fleets;
    return planner_strangers(planner) &
           ((journeys->within[turns][ARMY] & ~fleets) | (journeys->within[turns][FLEET] & fleets));
}

static int errand_share(const Planner *planner, int city, int turns) {
    const Weights *weights = planner->weights;
    const Journeys *journeys = planner->geography->journeys_to[city];
    if (has_stranger_within(planner, journeys, turns - 1)) return weights->take_behind;
    if (!provinces_has_at(&planner->survey->unwatched[planner->power], city))
        return weights->take_watched;
    return has_stranger_within(planner, journeys, turns + 1) ? weights->take_race
                                                             : weights->take_errand;
}

/* A unit that has no step nearer may be nearer as the other type. */
static void point_the_way(Planner *planner, Signposts *signs, Trooper *unit, int city, int points) {
    const Journeys *journeys = planner->geography->journeys_to[city];
    int place = unit->place, turns = journeys->from[unit->type][place];
    Provinces steps = board_steps(planner->map, planner->board, place) & ~planner->shunned &
                      journeys->within[turns - 1][unit->type];
    if (!steps && planner->options->conversions && !planner->outlook.prize.at[place] &&
        journeys->from[!unit->type][place] < turns)
        unit->conversion = (int16_t)larger(unit->conversion, points);
    if (!steps) return;
    signs->steps[place] = provinces_has(signs->guided, place) ? signs->steps[place] | steps : steps;
    signs->guided |= province_bit(place);
    FOR_EACH_PROVINCE (step, steps) {
        signs->best.at[step] = (int16_t)larger(signs->best.at[step], points);
        signs->all.at[step] = (int16_t)smaller(signs->all.at[step] + points, MOST_ERRAND);
    }
}

/* Of two units that are as near, the one farther from the front goes. */
static void offer_city(Planner *planner, Signposts *signs, int city) {
    Outlook *outlook = &planner->outlook;
    const Journeys *journeys = planner->geography->journeys_to[city];
    int nearest = INT32_MAX;
    for (int rank = 0; rank < outlook->unit_count; rank++) {
        const Trooper *unit = &outlook->units[outlook->line[rank]];
        nearest =
            smaller(nearest, journeys->from[unit->type][unit->place] << 8 | (UINT8_MAX - rank));
    }
    int turns = nearest >> 8;
    if (turns > smaller(LONGEST_ERRAND, planner->survey->turns_left + 1)) return;
    int points = planner_worth(planner, city) * errand_share(planner, city, turns) * HALVING_TURNS /
                 (turns + HALVING_TURNS);
    Trooper *unit = &outlook->units[outlook->line[UINT8_MAX - (nearest & UINT8_MAX)]];
    if (points) point_the_way(planner, signs, unit, city, smaller(points, MOST_ERRAND));
}

/* No errand is worth leaving a city that the unit would take by staying, or passing one that it is
 * sure of and no friend can take instead. At harvest none is worth passing any, nor more than half
 * of one. */
static int most_points(const Planner *planner, const Trooper *unit) {
    const Board *board = planner->board;
    const Survey *survey = planner->survey;
    if (!survey->control_passes) return MOST_ERRAND;
    if (planner->outlook.prize.at[unit->place]) return 0;
    Provinces at_hand = board_steps(planner->map, board, unit->place) & open_cities(planner);
    if (survey->is_harvest) return at_hand ? 0 : CITY * planner->weights->take_neutral / 2;
    return at_hand & ~survey->disputed & ~survey->reach_twice[planner->power] ? 0 : MOST_ERRAND;
}

/* Further cities that lie the same way count for less. An empty step beats an occupied one. */
static void choose_errand(const Planner *planner, const Signposts *signs, Trooper *unit) {
    int most = most_points(planner, unit);
    if (!most) return;
    Bid best = 0;
    FOR_EACH_PROVINCE (step, signs->steps[unit->place]) {
        int points = signs->best.at[step] + share_of(signs->all.at[step] - signs->best.at[step],
                                                     planner->weights->take_further);
        best = better_bid(
            best, bid_for(step, 2 * points + !provinces_has_at(&planner->board->field, step),
                          planner_lot(planner, step)));
    }
    unit->errand = (uint8_t)bid_place(best);
    unit->errand_points = (int16_t)smaller(bid_value(best) / 2, most);
}

/* It leaves a city that a rival is near to, unless it is as near, and any that can be taken now. */
void machbot_plan_errands(Planner *planner) {
    const Survey *survey = planner->survey;
    Outlook *outlook = &planner->outlook;
    Provinces cities = open_cities(planner) & ~survey->reached &
                       (survey->unwatched[planner->power] | survey->near[planner->power]);
    if (!cities || !outlook->unit_count) return;
    Signposts signs;
    fill_bytes(&signs, 0, offsetof(Signposts, steps));
    FOR_EACH_PROVINCE (city, cities) offer_city(planner, &signs, city);
    FOR_EACH_PROVINCE (place, signs.guided)
        choose_errand(planner, &signs, &outlook->units[planner_unit_index(planner, place)]);
}
