/* Units choose one at a time, from the front backwards, so that each can support or follow those
 * ahead of it. */
#include "bots/machiavelli/draft.h"

enum { MOST_BLUR = 96, BLUR_BITS = 7 };

static int blurred(const Draft *draft, int place, int offer) {
    int blur = (draft->lot.at[place] >> 8) * draft->blur >> BLUR_BITS;
    return offer + ((offer >> BLUR_BITS) + NOISE_POINTS) * blur;
}

/* A province stays closed until the power's own unit there has its order. */
static void make_offers(Draft *draft, uint64_t draw) {
    const Outlook *outlook = draft->outlook;
    Lanes most_blur = lanes_of(draft->blur);
    for (int chunk = 0, chunks = draft->council->chart->chunks; chunk < chunks; chunk++) {
        Lanes lot = (Lanes)lanes_lots(draw, chunk), offer = outlook->offer.chunks[chunk];
        Lanes blur = (lot >> 8) * most_blur >> BLUR_BITS;
        offer += ((offer >> BLUR_BITS) + (int16_t)NOISE_POINTS) * blur;
        draft->offer.chunks[chunk] =
            lanes_select(lanes_in(&outlook->closed, chunk), lanes_of(CLOSED), offer);
        draft->chance.chunks[chunk] = outlook->chance.chunks[chunk];
        draft->lot.chunks[chunk] = lot;
    }
}

/* What a unit gains by becoming the other kind. Only in a port can the other kind feel a pull. */
static int conversion_gain(const Draft *draft, int unit, UnitType type) {
    const Pull *pull = &draft->outlook->pull;
    return larger(0, pull->on[!type].at[unit] - pull->on[type].at[unit] - CONVERSION_POINTS);
}

static Bid bid_to_enter(const Draft *draft, const Row *pull, int unit, int place) {
    return bid_for(place, draft_gain(draft, pull, unit, place), draft->lot.at[place]);
}

Choice machbot_choose(const Draft *draft, int unit) {
    const Council *council = draft->council;
    const Outlook *outlook = draft->outlook;
    UnitType type = board_field_type(council->board, unit);
    const Row *pull = &outlook->pull.on[type];
    const Exits *exits = &council->chart->exits[type][unit];
    int staying = blurred(draft, unit, outlook->prize.at[unit] + outlook->guard.at[unit]);
    Bid best = bid_for(unit, staying + conversion_gain(draft, unit, type), draft->lot.at[unit]);
    for (int i = 0; i < USUAL_EXITS; i++)
        best = better_bid(best, bid_to_enter(draft, pull, unit, exits->first[i]));
    Neighbours all = council->map->neighbours[type][unit];
    for (int i = USUAL_EXITS; i < all.count; i++)
        best = better_bid(best, bid_to_enter(draft, pull, unit, all.items[i]));
    return (Choice){bid_place(best), bid_value(best)};
}

static void offer_support(Draft *draft, int place, int points) {
    bool is_wanted = (points > 0) & draft->council->parameters->teamwork;
    int offer = blurred(draft, place, points);
    draft->offer.at[place] = (int16_t)(is_wanted ? offer : CLOSED);
    draft->chance.at[place] = 0;
}

/* The share of what a unit holds that a support would save. Lone attackers never add up. */
static int shoring_share(const Draft *draft, int place) {
    return provinces_has(council_threat(draft->council).twice, place) * SHORE_UP_SHARE;
}

void machbot_send(Draft *draft, int unit, int place, bool via_convoy) {
    const Outlook *outlook = draft->outlook;
    const Board *board = draft->council->board;
    const Row *pull = &outlook->pull.on[board_field_type(board, unit)];
    int chance = outlook->chance.at[place];
    int stake = outlook->prize.at[place] + larger(0, pull->at[place] - pull->at[unit]) +
                (board->field_power[place] != NO_POWER) * DISLODGE_POINTS;
    draft->orders[unit] = order_advance(place, via_convoy);
    draft->claimant[place] = (uint8_t)unit;
    offer_support(draft, place,
                  share_of(stake, larger(0, ENTER_SUPPORTED - chance)) +
                      share_of(outlook->guard.at[place], shoring_share(draft, place)));
    /* A follower gets in only if this unit gets out, but it keeps rivals out either way. */
    int follow = outlook->guard.at[unit] - share_of(FOLLOW_RISK_POINTS, WHOLE - chance);
    draft->offer.at[unit] = (int16_t)blurred(draft, unit, follow);
    draft->chance.at[unit] = (int16_t)share_of(outlook->chance.at[unit], chance);
}

static void stay(Draft *draft, int unit) {
    const Outlook *outlook = draft->outlook;
    UnitType type = board_field_type(draft->council->board, unit);
    Order order = outlook_order_to_stand(outlook, draft->council, unit);
    bool converts = order.kind == HOLD && conversion_gain(draft, unit, type);
    draft->orders[unit] = converts ? order_convert(!type) : order;
    draft->claimant[unit] = (uint8_t)unit;
    offer_support(
        draft, unit,
        share_of(outlook->prize.at[unit] + outlook->guard.at[unit], shoring_share(draft, unit)));
}

static void support(Draft *draft, int unit, int place) {
    draft->orders[unit] = order_support(draft->claimant[place], place);
    /* A further support matters only where the rivals may have one too. */
    int further = provinces_has(council_threat(draft->council).once, place) * SECOND_SUPPORT_SHARE;
    offer_support(draft, place, share_of(draft->offer.at[place], further));
}

static void give_order(Draft *draft, int unit) {
    int place = machbot_choose(draft, unit).place;
    if (place == unit)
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
    for (int i = 0; i < outlook->unit_count; i++)
        if (!provinces_has(draft.shipping, outlook->units[i]))
            give_order(&draft, outlook->units[i]);
}
