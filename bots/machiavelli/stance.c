#include "bots/machiavelli/stance.h"

enum { CLOSE_TO_VICTORY = 3, CLEAR_LEAD = 2 };

static bool is_menace(const Council *council, int rival) {
    const Survey *survey = council->survey;
    if (rival != survey->leader) return false;
    int cities = survey->cities[rival];
    if (cities + CLOSE_TO_VICTORY >= council->options->victory_cities) return true;
    return survey->springs_left <= 1 && cities >= survey->cities[survey->runner_up] + CLEAR_LEAD;
}

/* A byte for each power: 1 for those in the set. */
static uint64_t bytes_of(Powers powers) {
    uint64_t own_bit = powers * UINT64_C(0x0101010101010101) & UINT64_C(0x8040201008040201);
    return (own_bit + UINT64_C(0x7f7f7f7f7f7f7f7f)) >> 7 & UINT64_C(0x0101010101010101);
}

static void set_shares(Stance *stance, const Parameters *parameters, Powers rivals,
                       Powers resented) {
    stance->base_share =
        LEAST_AGGRESSION + (MOST_AGGRESSION - LEAST_AGGRESSION) * parameters->aggression / CERTAIN;
    stance->envy_share = (stance->is_menace ? 2 : 1) * ENVY_SHARE * parameters->envy / CERTAIN;
    int spare_share = share_of(stance->base_share, SPARE_SHARE * parameters->loyalty / CERTAIN);
    uint64_t by_power = bytes_of(rivals) * stance->base_share +
                        bytes_of((Powers)bit(stance->rival)) * stance->envy_share +
                        bytes_of(resented) * GRUDGE_SHARE - bytes_of(stance->allies) * spare_share;
    stance->shares = (ByteTable){{by_power, WHOLE}};
}

void machbot_take_stance(Council *council) {
    const Survey *survey = council->survey;
    const Reputations *known = &survey->reputations;
    const Parameters *parameters = council->parameters;
    Stance *stance = &council->stance;
    int power = council->power;
    int rival = survey->leader == power ? survey->runner_up : survey->leader;
    Powers rivals = council->board->alive & ~bit(power);
    Powers resented = rivals & deeds_done_to(known->wrongs | known->old_wrongs, power);

    stance->rival = rival;
    stance->is_menace = rival != NO_POWER && parameters->envy && is_menace(council, rival);
    /* Against a menace, anybody who has done no wrong is an ally. */
    Powers friends = stance->is_menace ? ~resented : deeds_done_to(known->favours, power);
    stance->allies = parameters->loyalty ? rivals & ~bit(rival) & friends : 0;
    set_shares(stance, parameters, rivals, resented);
}
