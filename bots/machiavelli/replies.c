#include "bots/machiavelli/replies.h"

#include "bots/machiavelli/draft.h"
#include "bots/machiavelli/planner.h"
#include "bots/machiavelli/recruiting.h"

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

/* The players that a rival may be taken for. Nobody is told a rival's level or temperament. */
static Parameters assumed_player(bool is_skilled) {
    int middling = CERTAIN / 2;
    return (Parameters){.aggression = middling,
                        .thrift = middling,
                        .loyalty = is_skilled * middling,
                        .envy = is_skilled * middling,
                        .noise = (is_skilled ? ASSUMED_NOISE : ASSUMED_NOVICE_NOISE) * PERCENT,
                        .teamwork = is_skilled,
                        .foresight = is_skilled,
                        .intrigue = is_skilled};
}

/* The longer a power goes without giving a support, the more it looks like a novice. */
static int skilled_samples(const Survey *survey, int turn, int power) {
    if (bits_has(survey->reputations.teamed, power)) return SAMPLES;
    return larger(0, SKILLED_AT_FIRST - (turn - 1) * SKILLED_DOUBTED);
}

typedef struct Imagination {
    Replies *replies;
    View view; /* with no sink */
    const Chart *chart;
    const Survey *survey;
    Rng rng;
} Imagination;

static void imagine(Imagination *mind, int power, bool is_skilled, int first, int count) {
    if (!count) return;
    Parameters parameters = assumed_player(is_skilled);
    Submission imagined;
    imagined.spending.count = 0;
    Council council;
    machbot_convene(&council, &mind->view, mind->chart, mind->survey, &parameters, power,
                    rng_next(&mind->rng), &imagined);
    machbot_wall_cities(&council);
    if (2 * count >= SAMPLES) mind->replies->walled |= council.walled;
    Outlook outlook;
    machbot_look_out(&council, &outlook);
    for (int sample = first; sample < first + count; sample++) {
        machbot_draft_orders(&council, &outlook, rng_next(&mind->rng), imagined.orders.field);
        note_reply(mind->replies, &mind->view, power, sample, imagined.orders.field);
    }
}

static void imagine_power(Imagination *mind, int power) {
    static const Orders holding;
    int turn = mind->view.board->turn;
    if (turn > TURNS_TO_SEEM_PASSIVE && !bits_has(mind->survey->reputations.marched, power)) {
        for (int sample = 0; sample < SAMPLES; sample++)
            note_reply(mind->replies, &mind->view, power, sample, holding.field);
        return;
    }
    int skilled = skilled_samples(mind->survey, turn, power);
    imagine(mind, power, true, 0, skilled);
    imagine(mind, power, false, skilled, SAMPLES - skilled);
}

void machbot_imagine_replies(Replies *replies, const View *view, const Chart *chart,
                             const Survey *survey) {
    size_t provinces = (size_t)view->map->province_count;
    memset(replies->conduct, 0, provinces * sizeof replies->conduct[0]);
    memset(replies->attack, 0, provinces * sizeof replies->attack[0]);
    replies->walled = 0;
    Imagination mind = {replies, *view, chart, survey,
                        rng_for(view->key, PURPOSE_REPLIES, view->board->turn, 0)};
    mind.view.sink = NULL;
    FOR_EACH_BIT (power, view->board->alive) imagine_power(&mind, (int)power);
}
