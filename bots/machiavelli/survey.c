/* Reads the board once a turn, and values every province once for all who think alike. A power
 * later looks only where it can step, and there "two powers can step in" means "a rival can too".
 */
#include "bots/machiavelli/survey.h"

static void read_calendar(Survey *survey, const View *view) {
    const Options *options = view->options;
    int turn = view->board->turn, limit = options->turn_limit;
    int springs = (limit - 1) / options->seasons - (turn - 1) / options->seasons;
    survey->season = mach_season(options, turn);
    survey->turns_left = limit - turn;
    survey->springs_left = smaller(SPRINGS_FORESEEN, springs);
    survey->is_reckoning = turn == limit || survey->season == AUTUMN;
    survey->control_passes = mach_control_passes(options, turn);
    survey->sieges_pay = survey->turns_left >= options->siege_turns;
}

/* One walk over all the units, since the end of a walk is what the processor cannot guess. */
static void measure_reach(Survey *restrict survey, const Map *map, const Board *board) {
    Provinces reached = 0, disputed = 0, backed = 0, *near = survey->near, by_one = 0, by_two = 0;
    memset(survey->reach, 0, sizeof survey->reach);
    memset(survey->near, 0, sizeof survey->near);
    FOR_EACH_PROVINCE (unit, board->field) {
        Reach *own = &survey->reach[board->field_power[unit]];
        Provinces steps = board_steps(map, board, unit);
        own->twice |= own->once & steps;
        own->once |= steps;
        near[board->field_power[unit]] |= map->within_two[unit];
    }
    for (int power = 0; power < map->power_count; power++) {
        disputed |= reached & survey->reach[power].once;
        reached |= survey->reach[power].once;
        backed |= survey->reach[power].once & board->field_of[power];
        by_two |= by_one & near[power];
        by_one |= near[power];
    }
    for (int power = 0; power < map->power_count; power++)
        survey->unwatched[power] =
            map->cities & ~board->garrisons & ~by_two & (near[power] | ~by_one);
    survey->reached = reached;
    survey->disputed = disputed;
    survey->backed = backed;
}

static void find_camps(Survey *survey, const View *view) {
    const Board *board = view->board;
    Provinces camps = 0;
    for (int power = 0; power < view->map->power_count; power++)
        camps |= board->field_of[power] & ~board->owned_by[power];
    survey->camps = survey->camps_in_time = camps & view->map->cities;
    int least_count = view->options->siege_turns - survey->turns_left - 1;
    FOR_EACH_PROVINCE (city, least_count > 0 ? survey->camps & board->garrisons : 0)
        if (board->siege[city] < least_count) survey->camps_in_time &= ~province_bit(city);
}

/* By the cities that each lacks to win, then by lot. */
static void rank_powers(Survey *survey, const View *view) {
    int first = NO_POWER, second = NO_POWER;
    memset(survey->cities, 0, sizeof survey->cities);
    FOR_EACH_BIT (power, view->board->alive) {
        int cities = provinces_count(view->board->owned_by[power] & view->map->cities);
        int goal = smaller(view->options->cities_to_win[power], MAX_PROVINCES);
        int rank = (cities + MAX_PROVINCES + 1 - goal) << 20 |
                   (uint16_t)survey->lot.at[power] << 4 | (int)power;
        survey->cities[power] = cities;
        second = larger(second, smaller(first, rank));
        first = larger(first, rank);
    }
    survey->per_city =
        2 * WHOLE * 256 * bits_count(view->board->alive) /
        larger(1, provinces_count(view->map->cities & ~view->board->owned_by[NO_POWER]));
    survey->leader = first & 15;
    survey->runner_up = second & 15;
}

void machbot_survey(Survey *survey, const View *view, uint64_t draw) {
    FOR_EACH_CHUNK (chunk, chunks_for(view->map->province_count)) {
        survey->lot.chunks[chunk] = (Lanes)lanes_lots(draw, chunk);
    }
    read_calendar(survey, view);
    measure_reach(survey, view->map, view->board);
    find_camps(survey, view);
    rank_powers(survey, view);
}

/* Pulls. */

static void recount(Pulls *restrict pulls, const Geography *geography, int city, int owner,
                    int strength) {
    int old_owner = pulls->owner[city];
    const Pull *pull = geography->pull_of[city];
    Pull *loser = &pulls->of[old_owner], *gainer = &pulls->of[owner];
    Lanes old_strength = lanes_of(pulls->strength[city]), new_strength = lanes_of(strength);
    FOR_EACH_CHUNK (chunk, geography->chunks) {
        for (int type = 0; type < FIELD_TYPES; type++) {
            Lanes unit_pull = pull->on[type].chunks[chunk];
            loser->on[type].chunks[chunk] -= unit_pull * old_strength;
            gainer->on[type].chunks[chunk] += unit_pull * new_strength;
        }
    }
    pulls->income[old_owner] -= geography->income[city];
    pulls->income[owner] += geography->income[city];
    pulls->owner[city] = (uint8_t)owner;
    pulls->strength[city] = (uint8_t)strength;
}

/* `changed` are cities to count again even if they look the same. */
static void update_pulls(Pulls *pulls, const Geography *geography, const Survey *survey,
                         const View *view, Provinces changed) {
    const Board *board = view->board;
    const Weights *weights = &geography->weights;
    Provinces claimed = (survey->reached | board->field) & board->owned_by[NO_POWER];
    changed |= (board->garrisons ^ pulls->seen_walled) | (claimed ^ pulls->seen_claimed);
    for (int power = 0; power < view->map->power_count; power++) {
        changed |= board->owned_by[power] ^ pulls->seen_owned[power];
        pulls->seen_owned[power] = board->owned_by[power];
    }
    pulls->seen_walled = board->garrisons;
    pulls->seen_claimed = claimed;
    /* A pull draws a unit to the next province, so it needs a turn more than a siege does. */
    int spare_turns = survey->turns_left - view->options->siege_turns;
    int if_walled = spare_turns > 0 ? weights->pull_walled : 0;
    if (spare_turns == 0) changed |= board->garrisons;
    FOR_EACH_PROVINCE (city, changed & view->map->cities) {
        int owner = board->owner[city];
        int if_neutral = provinces_has_at(&pulls->seen_claimed, city) ? weights->pull_claimed
                                                                      : weights->pull_neutral;
        int if_open = owner == NO_POWER ? if_neutral : weights->pull_open;
        recount(pulls, geography, city, owner,
                provinces_has_at(&board->garrisons, city) ? if_walled : if_open);
    }
}

void machbot_start_pulls(Pulls *pulls, const Geography *geography, const View *view) {
    Survey survey;
    machbot_survey(&survey, view, 0);
    memset(pulls->owner, NO_POWER, sizeof pulls->owner);
    update_pulls(pulls, geography, &survey, view, view->map->cities);
}

/* The appraisal. */

typedef struct Places {
    Provinces neutral, open, besiegeable;
    Provinces held; /* by a unit with a reason to stay */
} Places;

static void appraise_chances(Appraisal *restrict appraisal, const Weights *weights,
                             const Survey *survey, const View *view, const Places *places,
                             int chunk) {
    Lanes occupied = lanes_in(&view->board->field, chunk), sure = lanes_of(WHOLE);
    Lanes if_disputed =
        lanes_select(lanes_in(&view->map->cities, chunk), lanes_of(weights->enter_disputed_city),
                     lanes_of(weights->enter_disputed));
    Lanes if_occupied = lanes_select(lanes_in(&places->held, chunk), lanes_of(weights->enter_held),
                                     lanes_of(weights->enter_occupied));
    Lanes chance = lanes_select(occupied, if_occupied, if_disputed);
    Lanes help = lanes_of(weights->enter_team) -
                 (lanes_in(&survey->backed, chunk) &
                  lanes_of(smaller(weights->enter_team, weights->enter_backed)));
    chance -= lanes_in(&view->last_turn->standoffs, chunk) &
              (chance * lanes_of(weights->enter_standoff) >> WHOLE_BITS);
    chance = lanes_select(occupied | lanes_in(&survey->disputed, chunk), chance, sure);
    appraisal->chance.chunks[chunk] = chance;
    appraisal->teamed.chunks[chunk] = lanes_min(sure, chance + help);
    appraisal->harrying.chunks[chunk] = occupied & lanes_of(weights->take_dislodge >> WHOLE_BITS);
}

static void appraise_cities(Appraisal *restrict appraisal, const Weights *weights,
                            const Survey *survey, const Places *places, int chunk) {
    int take = survey->control_passes ? WHOLE : weights->take_early;
    int guard = survey->control_passes ? WHOLE : weights->guard_early;
    Lanes worth = appraisal->worth->chunks[chunk];
    Lanes open = lanes_in(&places->open, chunk), walled = lanes_in(&places->besiegeable, chunk);
    Lanes camp = lanes_in(&survey->camps_in_time, chunk);
    Lanes taking =
        (lanes_in(&places->neutral, chunk) & lanes_of(share_of(weights->take_neutral, take))) |
        (open & lanes_of(share_of(weights->take_open, take))) |
        (walled & lanes_of(weights->take_walled));
    Lanes guarding = (open & lanes_of(share_of(weights->guard_open, guard))) |
                     (walled & lanes_of(weights->guard_walled));
    appraisal->taking.chunks[chunk] = worth * taking >> WHOLE_BITS;
    appraisal->guarding.chunks[chunk] = worth * (guarding & ~camp);
    appraisal->lifting.chunks[chunk] = worth * (camp & lanes_of(weights->take_lift));
}

void machbot_appraise(Appraisal *appraisal, const Geography *geography, const Survey *survey,
                      const View *view) {
    const Board *board = view->board;
    const Weights *weights = &geography->weights;
    Places places = {.neutral = board->owned_by[NO_POWER] & ~board->garrisons,
                     .open = ~board->owned_by[NO_POWER] & ~board->garrisons,
                     .besiegeable = survey->sieges_pay ? board->garrisons : 0,
                     .held = survey->camps | (view->map->cities & ~board->garrisons)};
    update_pulls(&appraisal->pulls, geography, survey, view, 0);
    appraisal->worth = &geography->worth[survey->springs_left];
    FOR_EACH_CHUNK (chunk, geography->chunks) {
        appraisal->owner.chunks[chunk] = lanes_from_bytes(board->owner, chunk);
        appraise_chances(appraisal, weights, survey, view, &places, chunk);
        appraise_cities(appraisal, weights, survey, &places, chunk);
    }
}
