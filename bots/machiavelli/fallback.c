#include "bots/machiavelli/fallback.h"

#include "bots/machiavelli/council.h"
#include "bots/machiavelli/ranking.h"

/* A retreat takes an open city as an advance would (K-CTL-1). */
static int refuge_value(const View *view, const Survey *survey, int power, UnitType type,
                        int place) {
    const Board *board = view->board;
    int pull = survey->pulls.of_all.on[type].at[place] - survey->pulls.of[power].on[type].at[place];
    bool is_threatened = provinces_has_at(&survey->threat[power].once, place);
    int share =
        larger(only_if(board->owner[place] != power, WHOLE), only_if(is_threatened, GUARD_WALLED));
    return pull + survey->worth->at[place] * share;
}

/* It lists every step, since any refuge beats none and an occupied one may have been left. */
void machbot_list_retreats(const View *view, const Survey *survey, int power, int unit,
                           RetreatList *list) {

    UnitType type = board_field_type(view->board, unit);
    Provinces walls = board_foreign_garrisons(view->board, power);
    Neighbours steps = view->map->neighbours[type][unit];
    Ranking refuges;
    for (int i = 0; i < steps.count; i++) {
        int place = steps.items[i];
        int value = refuge_value(view, survey, power, type, place);
        value = only_if(!provinces_has(walls, place), value + 1) - 1;
        ranking_set(&refuges, i, place, value, survey->lot.at[place]);
    }
    ranking_sort(&refuges, steps.count, list->provinces);
    list->count = steps.count;
}

/* In halves of a city within reach. A unit under a famine marker is lost anyway. */
static int usefulness(const View *view, int power, int post) {
    const Board *board = view->board;
    int place = post_province(post);
    if (provinces_has(board->famine, place)) return 0;
    if (post_is_garrison(post)) {
        Provinces foes = board->field & ~board->field_of[power];
        bool is_required =
            view->options->city_needs_garrison || view->options->income_needs_garrison;
        return is_required || (view->map->within_two_steps[ANY_BORDER][place] & foes) ? 16 : 2;
    }
    Provinces targets = view->map->cities & ~board->owned_by[power];
    Provinces near = view->map->within_two_steps[board_field_type(board, place)][place];
    return 2 + 24 * provinces_has(targets, place) + provinces_count(targets & near) +
           2 * provinces_count(targets & board_steps(view->map, board, place));
}

/* The unit that does least for each ducat of its upkeep. */
int machbot_choose_disband(const View *view, int power) {
    const Board *board = view->board;
    Rng rng = rng_for(view->key, PURPOSE_DISBANDING, board->turn, power);
    uint64_t draw = rng_next(&rng);
    Bid best = INT64_MIN;
    for (int first = 0; first < MAX_POSTS; first += GARRISON_POST) {
        FOR_EACH_PROVINCE (place,
                           first ? board_garrisons_of(board, power) : board->field_of[power]) {
            int post = first + place, upkeep = view->options->upkeep[board_unit_type(board, post)];
            if (!upkeep) continue;
            int value = usefulness(view, power, post) * 4096 / upkeep;
            best = better_bid(best, bid_for(post, -value, lot_of(draw, post)));
        }
    }
    return best == INT64_MIN ? NO_POST : bid_place(best);
}
