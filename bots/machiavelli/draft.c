/* Units choose one at a time, from the front backwards, so that each can support or follow those
 * ahead of it. */
#include "bots/machiavelli/draft.h"

typedef struct Choice {
    int place;
    int64_t fine_points;
} Choice;

/* New points for a province, with its noise and its lot. */
static inline int32_t blurred(const Draft *draft, int place, int points) {
    points = smaller(points, MOST_POINTS);
    int16_t lot = (int16_t)draft->offer.at[place];
    int blur = (lot >> 8) * draft->blur >> BLUR_BITS;
    return (points + ((points >> BLUR_BITS) + NOISE_POINTS) * blur) * FINE_POINT + (uint16_t)lot;
}

/* A province stays closed until the power's own unit there has its order. */
static void make_offers(Draft *restrict draft, uint64_t draw) {
    const Outlook *outlook = draft->outlook;
    const Row *chance = &draft->council->survey->appraisal.chance;
    Lanes most_blur = lanes_of(draft->blur);
    for (int chunk = 0, chunks = draft->council->chart->chunks; chunk < chunks; chunk++) {
        Lanes lot = (Lanes)lanes_lots(draw, chunk), offer = outlook->offer.chunks[chunk];
        Lanes blur = (lot >> 8) * most_blur >> BLUR_BITS,
              closed = lanes_in(&outlook->closed, chunk);
        offer += ((offer >> BLUR_BITS) + (int16_t)NOISE_POINTS) * blur;
        wide_store(&draft->offer, chunk, lanes_select(closed, lanes_of(CLOSED), offer), lot);
        draft->chance.chunks[chunk] = chance->chunks[chunk] & ~closed;
    }
}

static inline void consider(const Draft *draft, const Row *pull, int pull_here, int place,
                            Choice *best) {
    int64_t travel = (pull->at[place] - pull_here) * draft->chance.at[place];
    int64_t fine_points = draft->offer.at[place] + travel * (FINE_POINT / WHOLE);
    best->place = fine_points > best->fine_points ? place : best->place;
    best->fine_points = fine_points > best->fine_points ? fine_points : best->fine_points;
}

static inline Choice choose(const Draft *draft, const Trooper *unit) {
    const Row *pull = &draft->outlook->pull.on[unit->type];
    const Exits *exits = &draft->council->chart->exits[unit->type][unit->place];
    Choice best = {unit->place, blurred(draft, unit->place, unit->stake) +
                                    (int64_t)unit->conversion * FINE_POINT};
#pragma GCC unroll 8
    for (int i = 0; i < USUAL_EXITS; i++) consider(draft, pull, unit->pull, exits->first[i], &best);
    if (!exits->has_more) return best;
    Neighbours all = draft->council->map->neighbours[unit->type][unit->place];
    for (int i = USUAL_EXITS; i < all.count; i++)
        consider(draft, pull, unit->pull, all.items[i], &best);
    return best;
}

int machbot_best_points(const Draft *draft, const Trooper *unit) {
    return (int)(choose(draft, unit).fine_points / FINE_POINT);
}

static inline void offer_support(Draft *draft, int place, int points) {
    bool is_wanted = (points > 0) & draft->council->parameters->teamwork;
    int32_t offer = blurred(draft, place, points);
    draft->offer.at[place] = is_wanted ? offer : CLOSED * FINE_POINT;
    draft->chance.at[place] = 0;
}

/* The share of what a unit holds that a support would save. Lone attackers never add up. */
static inline int shoring_share(const Draft *draft, int place) {
    return provinces_has(council_threat(draft->council).twice, place) * SHORE_UP_SHARE;
}

void machbot_send(Draft *draft, const Trooper *unit, int place, bool via_convoy) {
    const Outlook *outlook = draft->outlook;
    int chance = draft->chance.at[place], home = unit->place;
    int stake =
        outlook->prize.at[place] + larger(0, outlook->pull.on[unit->type].at[place] - unit->pull);
    /* No support helps a follower whose friend fails to get out (K-MOVE-1). */
    stake *= draft->council->board->field_power[place] != draft->council->power;
    draft->orders[home] = order_advance(place, via_convoy);
    draft->claimant[place] = (uint8_t)home;
    offer_support(draft, place,
                  share_of(stake, larger(0, ENTER_SUPPORTED - chance)) +
                      share_of(outlook->guard.at[place], shoring_share(draft, place)));
    /* A follower gets in only if this unit gets out, but it keeps rivals out either way. */
    draft->offer.at[home] = blurred(
        draft, home, outlook->guard.at[home] - share_of(FOLLOW_RISK_POINTS, WHOLE - chance));
    draft->chance.at[home] =
        (int16_t)share_of(outlook_chance_if_clear(draft->council, home), chance);
}

static void stay(Draft *draft, const Trooper *unit) {
    draft->orders[unit->place] =
        unit->conversion ? order_convert(!unit->type)
                         : outlook_order_to_stand(draft->outlook, draft->council, unit->place);
    draft->claimant[unit->place] = unit->place;
    offer_support(draft, unit->place, share_of(unit->stake, shoring_share(draft, unit->place)));
}

static void support(Draft *draft, const Trooper *unit, int place) {
    draft->orders[unit->place] = order_support(draft->claimant[place], place);
    /* A further support matters only where the rivals may have one too. */
    int further = council_is_threatened(draft->council, place) * SECOND_SUPPORT_SHARE;
    offer_support(draft, place, share_of(draft->offer.at[place] / FINE_POINT, further));
}

static void give_order(Draft *draft, const Trooper *unit) {
    int place = choose(draft, unit).place;
    if (place == unit->place)
        stay(draft, unit);
    else if (draft->claimant[place] == NO_PROVINCE)
        machbot_send(draft, unit, place, false);
    else
        support(draft, unit, place);
}

void machbot_draft_orders(const Council *council, const Outlook *outlook, uint64_t draw,
                          Order *orders) {
    Draft draft;
    draft.council = council;
    draft.outlook = outlook;
    draft.orders = orders;
    draft.shipping = 0;
    draft.blur = MOST_BLUR * council->parameters->noise / CERTAIN;
    memset(draft.claimant, NO_PROVINCE, sizeof draft.claimant);
    make_offers(&draft, draw);
    if (council->parameters->teamwork) machbot_try_convoy(&draft);
    for (int i = 0; i < outlook->unit_count; i++) {
        const Trooper *unit = &outlook->units[outlook->line[i]];
        if (!draft.shipping || !provinces_has(draft.shipping, unit->place))
            give_order(&draft, unit);
    }
}
