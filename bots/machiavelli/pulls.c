/* Spreads the cities' value over the map. */
#include "bots/machiavelli/survey.h"

static void recount(Pulls *restrict pulls, const Chart *chart, const Map *map, int city, int owner,
                    int strength) {
    int old_owner = pulls->owner[city];
    const Pull *pull = chart->pull_of[city];
    Pull *loser = &pulls->of[old_owner], *gainer = &pulls->of[owner];
    Lanes old_strength = lanes_of(pulls->strength[city]), new_strength = lanes_of(strength);
    FOR_EACH_CHUNK (chunk, chart->chunks) {
        for (int type = 0; type < FIELD_TYPES; type++) {
            Lanes unit_pull = pull->on[type].chunks[chunk];
            loser->on[type].chunks[chunk] -= unit_pull * old_strength;
            gainer->on[type].chunks[chunk] += unit_pull * new_strength;
        }
    }
    pulls->income[old_owner] -= map->income[city];
    pulls->income[owner] += map->income[city];
    pulls->owner[city] = (uint8_t)owner;
    pulls->strength[city] = (uint8_t)strength;
}

static void add_up(Pulls *pulls, const Chart *chart) {
    FOR_EACH_CHUNK (chunk, chart->chunks) {
        for (int type = 0; type < FIELD_TYPES; type++) {
            Lanes sum = {0};
            for (int owner = 0; owner <= NO_POWER; owner++)
                sum += pulls->of[owner].on[type].chunks[chunk];
            pulls->of_all.on[type].chunks[chunk] = sum;
        }
    }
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
    int if_walled = spare_turns > 0 ? PULL_WALLED : 0;
    if (spare_turns == 0) changed |= board->garrisons;
    FOR_EACH_PROVINCE (city, changed & view->map->cities) {
        int owner = board->owner[city];
        int if_neutral = provinces_has_at(&pulls->seen_claimed, city) ? PULL_CLAIMED : PULL_NEUTRAL;
        int if_owned =
            PULL_OPEN + only_if(provinces_has_at(&board->garrisons, city), if_walled - PULL_OPEN);
        int strength = if_owned + only_if(owner == NO_POWER, if_neutral - if_owned);
        recount(pulls, chart, view->map, city, owner, strength);
    }
    add_up(pulls, chart);
}
