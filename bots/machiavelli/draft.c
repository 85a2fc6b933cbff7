/* The unit with most to lose chooses first, so that two units do not spoil each other's prizes. */
#include "bots/machiavelli/draft.h"

/* Offers are blurred by up to this many 128ths, at full noise. */
enum { MOST_BLUR = 128, BLUR_BITS = 7 };

static int blur_at(const Draft *draft, int place) {
    return (draft->lot.at[place] >> 8) *
               (MOST_BLUR * draft->council->parameters->noise / CERTAIN) >>
           BLUR_BITS;
}

static int blurred(const Draft *draft, int place, int offer) {
    return offer + ((offer >> BLUR_BITS) + NOISE_POINTS) * blur_at(draft, place);
}

static void make_offers(Draft *draft, uint64_t draw) {
    const Council *council = draft->council;
    const Outlook *outlook = draft->outlook;
    Provinces foes = council_foes(council), contested = foes | council_threat(council).once;
    Provinces teamed = council->parameters->teamwork
                           ? council->survey->reach[council->power].twice & contested
                           : 0;
    Lanes most_blur = lanes_of(MOST_BLUR * council->parameters->noise / CERTAIN);
    for (int chunk = 0; chunk < council->chart->chunks; chunk++) {
        Lanes lot = (Lanes)lanes_lots(draw, chunk), chance = outlook->chance.chunks[chunk];
        Lanes hope = lanes_select(lanes_in(&draft->waiting, chunk), lanes_of(WHOLE),
                                  chance + (lanes_in(&teamed, chunk) & (int16_t)TEAM_BONUS));
        Lanes prize =
            outlook->prize.chunks[chunk] + (lanes_in(&foes, chunk) & (int16_t)DISLODGE_POINTS);
        Lanes offer = (prize >> WHOLE_BITS) * hope + outlook->guard.chunks[chunk];
        Lanes blur = (lot >> 8) * most_blur >> BLUR_BITS;
        draft->offer.chunks[chunk] = offer + ((offer >> BLUR_BITS) + (int16_t)NOISE_POINTS) * blur;
        draft->chance.chunks[chunk] = chance;
        draft->lot.chunks[chunk] = lot;
    }
}

/* What a unit in a port gains by becoming the other kind. */
static int conversion_gain(const Draft *draft, int unit, UnitType type) {
    const Pull *pull = &draft->outlook->pull;
    int gain = pull->on[!type].at[unit] - pull->on[type].at[unit] - CONVERSION_POINTS;
    return provinces_has(draft->council->map->ports, unit) ? larger(gain, 0) : 0;
}

/* A unit that wants a friend's province waits to see whether the friend leaves. */
static void weigh_options(Draft *draft, int unit, Provinces barred) {
    UnitType type = board_field_type(draft->council->board, unit);
    Neighbours steps = draft->council->map->neighbours[type][unit];
    const Row *pull = &draft->outlook->pull.on[type];
    int staying = draft->offer.at[unit] + conversion_gain(draft, unit, type);
    Bid best = bid_for(unit, staying, draft_lot(draft, unit, unit)), second = bid_for(0, CLOSED, 0);
    for (int i = 0; i < steps.count; i++) {
        int place = steps.items[i];
        if (barred && provinces_has(barred, place)) continue;
        Bid bid =
            bid_for(place, draft_gain(draft, pull, unit, place), draft_lot(draft, unit, place));
        second = better_bid(second, bid < best ? bid : best);
        best = better_bid(best, bid);
    }
    bool waits = bid_place(best) != unit && provinces_has(draft->waiting, bid_place(best));
    draft->choice[unit] = best;
    draft->urgency[unit] =
        bid_for(unit, waits ? -1 : bid_value(best) - bid_value(second), draft->lot.at[unit]);
}

static void set_offer(Draft *draft, int place, int offer, int chance) {
    draft->offer.at[place] = (int16_t)offer;
    draft->chance.at[place] = (int16_t)chance;
    draft->changed |= province_bit(place);
}

/* Points for supporting a unit that goes to, or stays in, a province. */
static int support_value(const Draft *draft, int unit, int place) {
    const Council *council = draft->council;
    const Outlook *outlook = draft->outlook;
    int prize = outlook->prize.at[place], guard = outlook->guard.at[place];
    int against_two = provinces_has(council_threat(council).twice, place) ? SHORE_UP_SHARE : 0;
    if (unit == place) return share_of(prize + guard, against_two);
    const Row *pull = &outlook->pull.on[board_field_type(council->board, unit)];
    int stake = prize + larger(0, pull->at[place] - pull->at[unit]) +
                (provinces_has(council->board->field, place) ? DISLODGE_POINTS : 0);
    return share_of(stake, larger(0, ENTER_SUPPORTED - outlook->chance.at[place])) +
           share_of(guard, against_two);
}

static void offer_support(Draft *draft, int place, int value) {
    bool is_wanted = value > 0 && draft->council->parameters->teamwork;
    set_offer(draft, place, is_wanted ? blurred(draft, place, value) : CLOSED, 0);
}

static void settle(Draft *draft, int unit, int place, Order order) {
    draft->orders[unit] = order;
    draft->waiting &= ~province_bit(unit);
    draft->claimed |= province_bit(place);
    draft->claimant[place] = (uint8_t)unit;
}

void machbot_claim(Draft *draft, int unit, int place, Order order) {
    settle(draft, unit, place, order);
    /* A follower gets in only if this unit gets out, but it keeps rivals out either way. */
    int leaves = draft->outlook->chance.at[place];
    if (place != unit)
        set_offer(draft, unit,
                  blurred(draft, unit,
                          draft->outlook->guard.at[unit] +
                              share_of(draft->outlook->prize.at[unit], leaves) / 2),
                  share_of(draft->outlook->chance.at[unit], leaves));
    offer_support(draft, place, support_value(draft, unit, place));
}

void machbot_assist(Draft *draft, int unit, Order order) {
    settle(draft, unit, unit, order);
    offer_support(draft, unit, 0);
}

static Order order_to_stay(const Draft *draft, int unit) {
    UnitType type = board_field_type(draft->council->board, unit);
    Order order = outlook_order_to_stand(draft->outlook, draft->council, unit);
    return order.kind == HOLD && conversion_gain(draft, unit, type) ? order_convert(!type) : order;
}

static void commit(Draft *draft, int unit) {
    int place = bid_place(draft->choice[unit]);
    if (place == unit) {
        machbot_claim(draft, unit, unit, order_to_stay(draft, unit));
    } else if (!provinces_has(draft->claimed, place)) {
        machbot_claim(draft, unit, place, order_advance(place, false));
    } else {
        machbot_assist(draft, unit, order_support(draft->claimant[place], place));
        /* A further support matters only where the rivals have one too. */
        bool is_hard_fought = provinces_has(council_threat(draft->council).once, place);
        offer_support(draft, place, is_hard_fought ? draft->offer.at[place] / 3 : 0);
    }
}

static int most_urgent(Draft *draft) {
    const Council *council = draft->council;
    Bid best = INT64_MIN;
    FOR_EACH_PROVINCE(unit, draft->waiting) {
        if (board_steps(council->map, council->board, unit) & draft->changed)
            weigh_options(draft, unit, 0);
        best = better_bid(best, draft->urgency[unit]);
    }
    draft->changed = 0;
    /* If every unit waits for another, one has to make do. */
    if (bid_value(best) < 0) weigh_options(draft, bid_place(best), draft->waiting);
    return bid_place(best);
}

Provinces machbot_draft_orders(const Council *council, const Outlook *outlook, uint64_t draw,
                               Order *orders) {
    Draft draft;
    draft.council = council;
    draft.outlook = outlook;
    draft.orders = orders;
    draft.waiting = council->board->field_of[council->power];
    draft.claimed = draft.changed = 0;
    make_offers(&draft, draw);
    /* A unit that it bribes will hold where it is, and must not be attacked. */
    FOR_EACH_PROVINCE(place, council->bought & council_foes(council) & ~council->board->garrisons) {
        draft.offer.at[place] = CLOSED;
    }
    FOR_EACH_PROVINCE(unit, draft.waiting) weigh_options(&draft, unit, 0);
    if (council->parameters->teamwork) machbot_try_convoy(&draft);
    while (draft.waiting) commit(&draft, most_urgent(&draft));
    return draft.claimed;
}
