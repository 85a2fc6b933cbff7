/* Imagines 16 turns by drafting orders for every power with fresh noise. Nobody is told a rival's
 * level or temper, so each is taken for a player of middling temper, and for a skilled one or a
 * novice by what it has done so far. Pacts are public, and are taken to hold. */
#include "bots/machiavelli/replies.h"

enum { TURNS_TO_SEEM_PASSIVE = 2 };

/* K-MOVE-2. An advance into an occupied province is taken to fail, and any other to succeed. */
static Strength resistance_of(const View *view, Order order, Strength strength, Samples sample) {
    if (order.kind == HOLD || order.kind == BESIEGE || order.kind == CONVERT) return strength;
    if (view->options->defence != DEFENCE_ALWAYS) return 0;
    if (order.kind != ADVANCE) return strength;
    return provinces_has(view->board->field, order.target) ? sample : 0;
}

static void note_reply(Replies *replies, const View *view, int power, int sample,
                       const Order *orders) {
    Provinces units = view->board->field_of[power];
    Samples mask = (Samples)bit(sample);
    FOR_EACH_PROVINCE (unit, units) {
        int backed = orders[unit].kind == SUPPORT ? orders[unit].target : unit;
        Strength *strength = &replies->conduct[unit].strength;
        if (backed != unit)
            replies->conduct[backed].strength =
                strength_plus_one(replies->conduct[backed].strength, mask);
        *strength = strength_plus_one(*strength, mask);
    }
    FOR_EACH_PROVINCE (unit, units) {
        Order order = orders[unit];
        Conduct *conduct = &replies->conduct[unit];
        Strength strength = strength_within(conduct->strength, mask);
        conduct->destination[sample] = order.kind == ADVANCE ? order.target : NO_PROVINCE;
        conduct->resistance |= resistance_of(view, order, strength, mask);
        replies->attack[order.kind == ADVANCE ? order.target : unit][power] |=
            order.kind == ADVANCE ? strength : 0;
    }
}

typedef struct Imagination {
    Replies *replies;
    Briefing briefing; /* with no sink */
    const Seat *seat;  /* of the power that imagines */
    Rng rng;
} Imagination;

static Seat assumed_player(const Imagination *mind, bool is_skilled) {
    const Weights *weights = &mind->seat->geography->weights;
    int middling = CERTAIN / 2,
        noise = (is_skilled ? weights->expert_noise : weights->expert_novice_noise) * PERCENT;
    Temper temper = {.aggression = middling,
                     .thrift = middling,
                     .envy = is_skilled * middling,
                     .noise = noise,
                     .opening_noise = middling,
                     .teamwork = is_skilled,
                     .foresight = is_skilled};
    return (Seat){LEVEL_STANDARD, temper, mind->seat->geography};
}

/* The longer a power goes without giving a support, the more it looks like a novice. */
static int skilled_samples(const Imagination *mind, int power) {
    const Weights *weights = &mind->seat->geography->weights;
    if (bits_has(mind->briefing.relations->teamed, power)) return SAMPLES;
    return larger(0, weights->expert_trust -
                         (mind->briefing.view->board->turn - 1) * weights->expert_doubt);
}

static void imagine(Imagination *mind, int power, bool is_skilled, int first, int count) {
    if (!count) return;
    Seat seat = assumed_player(mind, is_skilled);
    Submission imagined;
    Planner planner;
    machbot_open_planner(&planner, &mind->briefing, &seat, power, 0);
    planner.submission = &imagined;
    imagined.spending.count = 0;
    if (has_money(planner.options)) {
        machbot_open_purse(&planner);
        machbot_wall_cities(&planner);
    }
    if (2 * count >= SAMPLES) mind->replies->walled |= planner.walled;
    machbot_look_out(&planner);
    for (int sample = first; sample < first + count; sample++) {
        machbot_draft_orders(&planner, rng_next(&mind->rng), imagined.orders.field);
        note_reply(mind->replies, planner.view, power, sample, imagined.orders.field);
    }
}

static void imagine_power(Imagination *mind, int power) {
    static const Orders holding;
    const View *view = mind->briefing.view;
    if (view->board->turn > TURNS_TO_SEEM_PASSIVE &&
        !bits_has(mind->briefing.relations->marched, power)) {
        for (int sample = 0; sample < SAMPLES; sample++)
            note_reply(mind->replies, view, power, sample, holding.field);
        return;
    }
    int skilled = skilled_samples(mind, power);
    imagine(mind, power, true, 0, skilled);
    imagine(mind, power, false, skilled, SAMPLES - skilled);
}

void machbot_imagine_replies(Replies *replies, const Briefing *briefing, const Seat *seat) {
    View unwatched = *briefing->view;
    size_t provinces = (size_t)unwatched.map->province_count;
    memset(replies->conduct, 0, provinces * sizeof replies->conduct[0]);
    memset(replies->attack, 0, provinces * sizeof replies->attack[0]);
    replies->walled = 0;
    Imagination mind = {replies, *briefing, seat,
                        rng_for(unwatched.key, PURPOSE_REPLIES, unwatched.board->turn, 0)};
    unwatched.sink = NULL;
    mind.briefing.view = &unwatched;
    FOR_EACH_BIT (power, unwatched.board->alive) imagine_power(&mind, (int)power);
}
