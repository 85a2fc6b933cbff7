#include "bots/machiavelli/stance.h"

enum { CLOSE_TO_VICTORY = 3, CLEAR_LEAD = 2 };

static Provinces ground_of(const Board *board, Powers powers) {
    Provinces ground = 0;
    FOR_EACH_BIT (power, powers) ground |= board->owned_by[power];
    return ground;
}

static bool is_menace(const Council *council, int rival) {
    const Survey *survey = council->survey;
    if (rival != survey->leader) return false;
    int cities = survey->cities[rival];
    if (cities + CLOSE_TO_VICTORY >= council->options->victory_cities) return true;
    return survey->springs_left <= 1 && cities >= survey->cities[survey->runner_up] + CLEAR_LEAD;
}

void machbot_take_stance(Council *council) {
    const Survey *survey = council->survey;
    const Parameters *parameters = council->parameters;
    Stance *stance = &council->stance;
    int power = council->power;
    int rival = survey->leader == power ? survey->runner_up : survey->leader;
    Powers others = council->board->alive & ~bit(power) & ~bit(rival);
    Powers resented = deeds_done_to(survey->wrongs | survey->old_wrongs, power);

    stance->rival = rival;
    stance->is_menace = rival != NO_POWER && parameters->envy && is_menace(council, rival);
    /* Against a menace, anybody who has done no wrong is an ally. */
    stance->allies =
        others & (stance->is_menace ? ~resented : deeds_done_to(survey->favours, power));
    if (!parameters->loyalty) stance->allies = 0;

    stance->base_share = WHOLE / 4 + 3 * WHOLE / 2 * parameters->aggression / CERTAIN;
    stance->envy_share = (stance->is_menace ? 2 : 1) * ENVY_SHARE * parameters->envy / CERTAIN;
    stance->spare_share = share_of(stance->base_share, SPARE_SHARE * parameters->loyalty / CERTAIN);
    stance->envied = rival == NO_POWER ? 0 : council->board->owned_by[rival];
    stance->resented = ground_of(council->board, resented);
    stance->spared = ground_of(council->board, stance->allies);
}
