/* A planning bot's lists for when things go badly: where to retreat, and what to disband. */
#include "bots/machiavelli/planner.h"

/* Refuges fall into ranks, and only within a rank does their value count. */
enum { WALLED, OF_AN_ALLY, WANTED_BY_A_FRIEND, SHARED, FREE, RANK_POINTS = 6000 };

/* A retreat takes an open city as an advance would (K-CTL-1). */
static int refuge_value(const Planner *planner, int unit, int place) {
    int pull = planner->outlook.pull.on[board_field_type(planner->board, unit)].at[place];
    int guard = only_if(planner_is_threatened(planner, place), planner->weights->guard_open / 2);
    int share =
        planner->board->owner[place] == planner->power ? guard : planner_share(planner, place);
    return smaller(RANK_POINTS - 1, larger(0, pull + planner_worth(planner, place) * share) / 4);
}

/* Where a unit could retreat, as far as the board tells. */
static Provinces ways_out(const Planner *planner, int unit) {
    return board_steps(planner->map, planner->board, unit) &
           ~board_foreign_garrisons(planner->board, planner->power);
}

/* The fewer empty provinces a unit has around it, the better its claim to each. */
static Bid claim_of(const Planner *planner, int unit) {
    return bid_for(unit, -provinces_count(ways_out(planner, unit) & ~planner->board->field),
                   planner_lot(planner, unit));
}

typedef struct Claims {
    Provinces shared; /* refuges that a threatened friend could use too */
    Provinces wanted; /* those of them to which a friend has the better claim */
    Provinces ceded;  /* those of them that are the last hope of a friend in real danger */
} Claims;

/* Two units that claim one refuge both lose it (K-RET-4), and the lists are written before anybody
 * knows who will be dislodged. So a unit goes first where no threatened friend can, and each of the
 * other refuges goes to the unit with the best claim. */
static Claims claims_of_friends(const Planner *planner, int unit) {
    Provinces friends = planner->board->field_of[planner->power] & planner->stance.threat.once &
                        planner->map->within_two[unit];
    Claims claims = {0};
    FOR_EACH_PROVINCE (other, friends & ~province_bit(unit)) {
        claims.shared |= ways_out(planner, other);
        if (claim_of(planner, other) < claim_of(planner, unit)) continue;
        Provinces empty = ways_out(planner, other) & ~planner->board->field;
        claims.wanted |= ways_out(planner, other);
        if (provinces_count(empty) == 1 && provinces_has(planner->stance.threat.twice, other))
            claims.ceded |= empty;
    }
    return claims;
}

static int refuge_rank(const Planner *planner, Claims claims, int place) {
    if (provinces_has(board_foreign_garrisons(planner->board, planner->power), place))
        return WALLED;
    if (provinces_has(planner->shunned & planner->map->cities, place)) return OF_AN_ALLY;
    return provinces_has(claims.wanted, place)   ? WANTED_BY_A_FRIEND
           : provinces_has(claims.shared, place) ? SHARED
                                                 : FREE;
}

/* It lists every step but those ceded, since any refuge beats none and an occupied one may have
 * been left. Among those that a friend wants, it tries first what the friend would try last. */
void machbot_list_retreats(Planner *planner, int unit, RetreatList *list) {
    const Map *map = planner->map;
    const Board *board = planner->board;
    Claims claims = claims_of_friends(planner, unit);
    Ranking refuges;
    uint8_t best_first[MAX_PROVINCES];
    int count = 0;
    machbot_add_up_pulls(planner);
    FOR_EACH_PROVINCE (place, board_steps(map, board, unit) & ~claims.ceded) {
        int rank = refuge_rank(planner, claims, place);
        int value = refuge_value(planner, unit, place);
        ranking_set(&refuges, count++, place,
                    rank * RANK_POINTS + (rank >= SHARED ? value : RANK_POINTS - 1 - value),
                    planner_lot(planner, place));
    }
    ranking_sort(&refuges, count, best_first);
    for (int i = 0; i < count; i++) {
        unsigned coasts = board_field_type(board, unit) == FLEET
                              ? map_landings(map, unit, board_coast(board, unit), best_first[i])
                              : 0;
        retreats_add(
            list, best_first[i],
            machbot_best_coast(map, &planner->outlook.pull.on[FLEET], best_first[i], coasts));
    }
}

/* In halves of a city within reach. A unit under a famine marker is lost anyway. */
static int usefulness(const View *view, const Geography *geography, int power, int post) {
    const Board *board = view->board;
    int place = post_province(post);
    if (provinces_has(board->famine, place)) return 0;
    if (post_is_garrison(post)) {
        Provinces foes = board->field & ~board->field_of[power];
        bool is_required =
            view->options->city_needs_garrison || view->options->income_needs_garrison;
        return is_required || (view->map->within_two[place] & foes) ? 16 : 2;
    }
    Provinces targets = view->map->cities & ~board->owned_by[power];
    Provinces near =
        view->map->within_two[place] &
        (board_field_type(board, place) == FLEET ? view->map->ports : geography->on_foot[place]);
    return 2 + 24 * provinces_has(targets, place) + provinces_count(targets & near) +
           2 * provinces_count(targets & board_steps(view->map, board, place));
}

/* The unit that does least for each ducat of its upkeep. */
int machbot_choose_disband(const View *view, const Geography *geography, int power) {
    const Board *board = view->board;
    Rng rng = rng_for(view->key, PURPOSE_DISBANDING, board->turn, power);
    uint64_t draw = rng_next(&rng);
    Bid best = INT64_MIN;
    for (int first = 0; first < MAX_POSTS; first += GARRISON_POST) {
        FOR_EACH_PROVINCE (place,
                           first ? board_garrisons_of(board, power) : board->field_of[power]) {
            int post = first + place, upkeep = view->options->upkeep[board_unit_type(board, post)];
            if (!upkeep) continue;
            int value = usefulness(view, geography, power, post) * 4096 / upkeep;
            best = better_bid(best, bid_for(post, -value, lot_of(draw, post)));
        }
    }
    return best == INT64_MIN ? NO_POST : bid_place(best);
}
