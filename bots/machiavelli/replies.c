#include "bots/machiavelli/replies.h"

#include "bots/machiavelli/draft.h"
#include "bots/machiavelli/planner.h"
#include "bots/machiavelli/recruiting.h"

/* K-MOVE-2. An advance into an occupied province is taken to fail, and any other to succeed. */
static Strength resistance_of(const View *view, Order order, Strength strength, Samples sample) {
    if (order.kind == HOLD || order.kind == BESIEGE || order.kind == CONVERT) return strength;
    if (view->options->defence != DEFENCE_ALWAYS) return 0;
    if (order.kind != ADVANCE) return strength;
    return provinces_has(view->board->field, order.target) ? sample : 0;
}

void machbot_note_reply(Replies *replies, const View *view, int power, int sample,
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

static void imagine_power(Replies *replies, Council *council, Rng *rng) {
    Outlook outlook;
    Order *orders = council->submission->orders.field;
    machbot_wall_cities(council);
    replies->walled |= council->walled;
    machbot_look_out(council, &outlook);
    for (int sample = 0; sample < SAMPLES; sample++) {
        machbot_draft_orders(council, &outlook, rng_next(rng), orders);
        machbot_note_reply(replies, council->view, council->power, sample, orders);
    }
}

void machbot_imagine_replies(Replies *replies, const View *view, const Chart *chart,
                             const Survey *survey) {
    /* It is not told the rivals' levels or temperaments, and assumes middling ones. */
    const Parameters assumed = {.aggression = CERTAIN / 2,
                                .thrift = CERTAIN / 2,
                                .loyalty = CERTAIN / 2,
                                .envy = CERTAIN / 2,
                                .noise = ASSUMED_NOISE * PERCENT,
                                .teamwork = true,
                                .foresight = true,
                                .intrigue = true};
    size_t provinces = (size_t)view->map->province_count;
    memset(replies->conduct, 0, provinces * sizeof replies->conduct[0]);
    memset(replies->attack, 0, provinces * sizeof replies->attack[0]);
    replies->walled = 0;
    View unwatched = *view;
    unwatched.sink = NULL;
    Rng rng = rng_for(view->key, PURPOSE_REPLIES, view->board->turn, 0);
    FOR_EACH_BIT (power, view->board->alive) {
        Submission imagined;
        imagined.spending.count = 0;
        Council council;
        machbot_convene(&council, &unwatched, chart, survey, &assumed, (int)power, rng_next(&rng),
                        &imagined);
        imagine_power(replies, &council, &rng);
    }
}
