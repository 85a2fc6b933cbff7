/* Spreads the cities' value over the map. */
#include "bots/machiavelli/survey.h"

static void credit(Pulls *restrict pulls, const Chart *chart, int city, int owner, int strength) {
    if (!strength) return;
    const Pull *pull = chart->pull_of[city];
    for (int chunk = 0, chunks = chart->chunks; chunk < chunks; chunk++) {
        for (int type = 0; type < FIELD_TYPES; type++) {
            Lanes change = pull->on[type].chunks[chunk] * (int16_t)strength;
            pulls->of[owner].on[type].chunks[chunk] += change;
            pulls->of_all.on[type].chunks[chunk] += change;
        }
    }
}

static void recount(Pulls *pulls, const Chart *chart, const Map *map, int city, int owner,
                    int strength) {
    int old_owner = pulls->owner[city], kept = pulls->strength[city];
    if (owner != old_owner) {
        credit(pulls, chart, city, old_owner, -kept);
        kept = 0;
        pulls->income[old_owner] -= map->income[city];
        pulls->income[owner] += map->income[city];
    }
    credit(pulls, chart, city, owner, strength - kept);
    pulls->owner[city] = (uint8_t)owner;
    pulls->strength[city] = (uint8_t)strength;
}

void machbot_update_pulls(Survey *survey, const Chart *chart, const View *view, Provinces changed) {
    const Board *board = view->board;
    Pulls *pulls = &survey->pulls;
    Provinces claimed = survey->reached & board->owned_by[NO_POWER];
    changed |= (board->garrisons ^ pulls->seen_walled) | (claimed ^ pulls->seen_claimed);
    for (int power = 0; power < view->map->power_count; power++) {
        changed |= board->owned_by[power] ^ pulls->seen_owned[power];
        pulls->seen_owned[power] = board->owned_by[power];
    }
    pulls->seen_walled = board->garrisons;
    pulls->seen_claimed = claimed;
    /* A pull draws a unit to the next province, so it needs a turn more than a siege does. */
    int spare_turns = survey->turns_left - view->options->siege_turns;
    if (spare_turns == 0) changed |= board->garrisons;
    FOR_EACH_PROVINCE (city, changed & view->map->cities) {
        int if_neutral = provinces_has(claimed, city) ? PULL_CLAIMED : PULL_NEUTRAL;
        int if_owned =
            provinces_has(board->garrisons, city) ? (spare_turns > 0) * PULL_WALLED : PULL_OPEN;
        int owner = board->owner[city];
        recount(pulls, chart, view->map, city, owner, owner == NO_POWER ? if_neutral : if_owned);
    }
}
