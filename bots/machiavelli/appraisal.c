/* What each province is worth, before any one power looks at it. It can be shared since a power
 * reads it only where its own units can step, and there "two powers can step in" means "a rival can
 * too". */
#include "bots/machiavelli/appraisal.h"

static void recount(Pulls *restrict pulls, const Geography *geography, int city, int owner,
                    int strength) {
    int old_owner = pulls->owner[city], counted = pulls->strength[city];
    if (owner != old_owner) add_pull(&pulls->of[old_owner], geography, city, -counted);
    add_pull(&pulls->of[owner], geography, city, strength - only_if(owner == old_owner, counted));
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
        const int strengths[] = {weights->pull_open, weights->pull_neutral, weights->pull_claimed};
        int if_open = strengths[(owner == NO_POWER) + provinces_has_at(&pulls->seen_claimed, city)];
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
    int wariness = survey->turns_left ? weights->pact_wariness : weights->pact_last_wariness;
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
    appraisal->watching.chunks[chunk] = lanes_share(appraisal->guarding.chunks[chunk], wariness);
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
