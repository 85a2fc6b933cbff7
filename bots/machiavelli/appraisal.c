/* Values every province once for all the powers. A power looks only where it can step, and there
 * "two powers can step in" means "a rival can too". */
#include "bots/machiavelli/survey.h"

typedef struct Places {
    Provinces neutral, open, besiegeable;
    Provinces held; /* by a unit with a reason to stay */
} Places;

static Lanes chances(const Survey *survey, const View *view, const Places *places, int chunk) {
    /* Under `defence: always` a unit that supports or bounces no longer gives way. */
    int loosely_held =
        view->options->defence == DEFENCE_ALWAYS ? 2 * ENTER_OCCUPIED / 3 : ENTER_OCCUPIED;
    Lanes occupied = lanes_in(&view->board->field, chunk);
    Lanes if_disputed = lanes_select(lanes_in(&view->map->cities, chunk),
                                     lanes_of(ENTER_DISPUTED_CITY), lanes_of(ENTER_DISPUTED));
    Lanes if_occupied =
        lanes_select(lanes_in(&places->held, chunk), lanes_of(ENTER_HELD), lanes_of(loosely_held));
    Lanes chance = lanes_select(occupied, if_occupied, if_disputed);
    chance -=
        lanes_in(&view->last_turn->standoffs, chunk) & (chance * (int16_t)STANDOFF_MALUS >> 4);
    return lanes_select(occupied | lanes_in(&survey->disputed, chunk), chance, lanes_of(WHOLE));
}

static void appraise_cities(Survey *survey, const Places *places, int chunk) {
    Appraisal *appraisal = &survey->appraisal;
    Lanes worth = survey->worth->chunks[chunk];
    Lanes open = lanes_in(&places->open, chunk), walled = lanes_in(&places->besiegeable, chunk);
    Lanes camp = lanes_in(&survey->camps_in_time, chunk);
    Lanes taking = (lanes_in(&places->neutral, chunk) & (int16_t)WHOLE) |
                   (open & (int16_t)TAKE_OPEN) | (walled & (int16_t)START_SIEGE);
    Lanes guarding = (open & (int16_t)GUARD_OPEN) | (walled & ~camp & (int16_t)GUARD_WALLED);
    appraisal->taking.chunks[chunk] = worth * taking >> WHOLE_BITS;
    appraisal->guarding.chunks[chunk] = worth * guarding;
    appraisal->lifting.chunks[chunk] = worth * (camp & (int16_t)LIFT_SIEGE);
}

void machbot_appraise(Survey *survey, const Chart *chart, const View *view) {
    const Board *board = view->board;
    Appraisal *appraisal = &survey->appraisal;
    Places places = {.neutral = board->owned_by[NO_POWER],
                     .open = ~board->owned_by[NO_POWER] & ~board->garrisons,
                     .besiegeable = survey->sieges_pay ? board->garrisons : 0,
                     .held = survey->camps | (view->map->cities & ~board->garrisons)};
    FOR_EACH_CHUNK (chunk, chart->chunks) {
        Lanes chance = chances(survey, view, &places, chunk);
        appraisal->chance.chunks[chunk] = chance;
        appraisal->company.chunks[chunk] = (Lanes)(chance < (int16_t)WHOLE) & (int16_t)TEAM_BONUS;
        appraisal->harrying.chunks[chunk] =
            lanes_in(&board->field, chunk) & (int16_t)(DISLODGE_POINTS >> WHOLE_BITS);
        appraisal->owner.chunks[chunk] = lanes_from_bytes(board->owner, chunk);
        appraise_cities(survey, &places, chunk);
    }
}
