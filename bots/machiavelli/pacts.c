/* Bargaining, without words. A power has three kinds of ally:
 *
 * - Partners. Nobody can fight on every front, so each Spring neighbours make pacts, the longest
 *   frontiers first, and aim them at a power that both border. A power makes peace for as long as
 *   it has a front left to grow by. A pact lasts until one side has nobody else to fight, is about
 *   to win, or is tempted by cities that the other has left open. A betrayal is secret until the
 *   orders are read, and then never forgotten. The envious make no pact with a giant, which is a
 *   power with half as many cities again as a fair share of the map's.
 * - A league. When a leader nears victory, those that fear it enough set their quarrels aside.
 * - Sworn allies, whom the designer has fixed. They never fall out.
 *
 * Allies leave each other's cities alone, do not count each other as threats, and share their
 * orders (draft.c). */
#include "bots/machiavelli/pacts.h"

#include "bots/machiavelli/reasons.h"

typedef struct Talks {
    Relations *relations;
    const Seat *seats;
    const Survey *survey;
    const View *view;
    uint64_t draw;
    Powers fearful; /* those that take the leader for a menace */
} Talks;

/* Each question that a power decides by lot has lots of its own. */
enum { SEEKING, PAIRING, AIMING, JOINING, LEAVING, BETRAYING, ENVYING };

static int lot_for(const Talks *talks, int question, int power, int other) {
    return lot_of(talks->draw, question << 8 | power << 4 | other);
}

static void tell(const Talks *talks, int power, Reason reason, int other) {
    view_explain(talks->view, power, reason, NO_PROVINCE, other, 0);
}

static bool bargains(const Seat *seat) {
    return seat->level >= LEVEL_NOVICE && seat->temper.loyalty;
}

void machbot_start_relations(Relations *relations) {
    *relations = (Relations){.menace = NO_POWER};
}

/* A wrong cancels all favours, and is remembered until the end of the next year. */
static void remember(const Talks *talks) {
    Relations *known = talks->relations;
    const History *last = talks->view->last_turn;
    FOR_EACH_BIT (actor, talks->view->board->alive) {
        Powers victims = last->robbed[actor] | last->bribed[actor] | last->plotted[actor];
        FOR_EACH_BIT (other, last->paid[actor] | last->helped[actor])
            known->favoured_by[other] |= bit(actor);
        FOR_EACH_BIT (victim, victims) {
            known->wronged_by[victim] |= bit(actor);
            known->favoured_by[victim] &= ~bit(actor);
        }
    }
    known->marched |= last->marched;
    known->teamed |= last->teamed;
    if (talks->survey->season != SPRING) return;
    memcpy(known->once_wronged_by, known->wronged_by, sizeof known->wronged_by);
    memset(known->wronged_by, 0, sizeof known->wronged_by);
}

/* A frontier counts the cities of each power, and the neutral ones beside them, that lie within two
 * steps of the other's cities or units. One that is next door to both counts twice. */
static void find_neighbours(const Talks *talks) {
    const Board *board = talks->view->board;
    const Map *map = talks->view->map;
    Relations *relations = talks->relations;
    Provinces stakes[MAX_POWERS], within_one[MAX_POWERS], within_two[MAX_POWERS];
    memset(relations->neighbours, 0, sizeof relations->neighbours);
    FOR_EACH_BIT (power, board->alive) {
        Provinces held = board->field_of[power] | (board->owned_by[power] & map->cities);
        ProvinceVector one = (ProvinceVector)held, two = {0};
        FOR_EACH_PROVINCE (place, held) {
            one |= (ProvinceVector)map->steps[ANY_BORDER][place];
            two |= (ProvinceVector)map->within_two[place];
        }
        within_one[power] = (Provinces)one;
        within_two[power] = (Provinces)two;
        stakes[power] = (board->owned_by[power] | (within_two[power] & board->owned_by[NO_POWER])) &
                        map->cities;
        FOR_EACH_BIT (other, board->alive & (bit(power) - 1)) {
            Provinces reached =
                (stakes[power] & within_two[other]) | (stakes[other] & within_two[power]);
            int length = provinces_count(reached) +
                         provinces_count(reached & (within_one[power] & within_one[other]));
            relations->frontier[power][other] = relations->frontier[other][power] =
                (uint8_t)smaller(length, UINT8_MAX);
            relations->neighbours[power] |= (Powers)((length > 0) << other);
            relations->neighbours[other] |= (Powers)((length > 0) << power);
        }
    }
}

/* The weakest of some powers, or NO_POWER. */
static int weakest_of(const Talks *talks, Powers powers, int chooser) {
    Bid best = bid_for(NO_POWER, 0, 0);
    FOR_EACH_BIT (power, powers)
        best =
            better_bid(best, bid_for((int)power, 1 + MAX_PROVINCES - talks->survey->cities[power],
                                     lot_for(talks, AIMING, chooser, (int)power)));
    return bid_place(best);
}

/* The neighbours that a power could fight while it keeps a pact with another. */
static Powers other_foes(const Talks *talks, int power, int partner) {
    return talks->relations->neighbours[power] & talks->view->board->alive &
           ~talks->view->sworn[power] & ~talks->relations->partners[power] & ~bit(partner);
}

/* The powers that stand out wholly, as one that is envious and does not stand out sees them. */
static Powers giants_for(const Talks *talks, int power) {
    Powers giants = talks->relations->giants;
    int envy = talks->seats[power].temper.envy;
    return giants && !bits_has(giants, power) &&
                   lot_within(lot_for(talks, ENVYING, power, 0), 2 * envy)
               ? giants
               : 0;
}

static Powers find_fearful(const Seat *seats, const Survey *survey, const View *view) {
    Powers fearful = 0;
    FOR_EACH_BIT (power, view->board->alive & ~bit(survey->leader)) {
        const Seat *seat = &seats[power];
        if (seat->geography && seat->temper.envy &&
            is_menace(survey, view, &seat->geography->weights, survey->leader))
            fearful |= bit(power);
    }
    return fearful;
}

static inline bool fears(const Talks *talks, int power, int other) {
    return other == talks->survey->leader && bits_has(talks->fearful, power);
}

/* Pacts. */

static void end_pact(const Talks *talks, int power, int partner, Reason reason) {
    Relations *relations = talks->relations;
    tell(talks, power, reason, partner);
    relations->partners[power] &= (Powers)~bit(partner);
    relations->partners[partner] &= (Powers)~bit(power);
}

/* Two partners may have betrayed each other, so the blame is laid before any pact ends. */
static void answer_betrayals(const Talks *talks) {
    enum { MOST_BETRAYALS = 8 };
    const History *last = talks->view->last_turn;
    Relations *relations = talks->relations;
    Powers alive = talks->view->board->alive, traitors = 0, victims[MAX_POWERS];
    FOR_EACH_BIT (actor, alive) {
        victims[actor] =
            (relations->partners[actor] &= alive) & (last->attacked[actor] | last->robbed[actor] |
                                                     last->bribed[actor] | last->plotted[actor]);
        traitors |= (Powers)((victims[actor] != 0) << actor);
    }
    relations->faithless |= traitors;
    FOR_EACH_BIT (actor, traitors)
        FOR_EACH_BIT (victim, victims[actor]) {
            relations->betrayals[actor] += relations->betrayals[actor] < MOST_BETRAYALS;
            end_pact(talks, (int)victim, (int)actor, REASON_PACT_BETRAYED);
        }
}

/* The partner that a power would be rid of, as a set: one that it fears, or with no foe left, the
 * weakest. */
static Powers unwanted_partner(const Talks *talks, int power) {
    Powers partners = talks->relations->partners[power];
    if (bits_has(talks->fearful, power) && bits_has(partners, talks->survey->leader))
        return (Powers)bit(talks->survey->leader);
    if (!partners || other_foes(talks, power, NO_POWER)) return 0;
    Powers neighbours = partners & talks->relations->neighbours[power];
    return (Powers)bit(weakest_of(talks, neighbours ? neighbours : partners, power));
}

/* Each turn, loyalty may keep a power in a pact that it has reason to leave. All decide at once. */
static void leave_pacts(const Talks *talks) {
    Powers unwanted[MAX_POWERS], leaving = 0;
    FOR_EACH_BIT (power, talks->view->board->alive) {
        unwanted[power] = unwanted_partner(talks, (int)power);
        if (unwanted[power] &&
            !lot_within(lot_for(talks, LEAVING, (int)power, 0), talks->seats[power].temper.loyalty))
            leaving |= bit(power);
    }
    FOR_EACH_BIT (power, leaving) {
        int partner = bits_first(unwanted[power]);
        end_pact(talks, (int)power, partner,
                 fears(talks, (int)power, partner) ? REASON_PACT_OUTGROWN : REASON_PACT_SPENT);
    }
}

static int frontier_with(const Talks *talks, int power, Powers others) {
    int length = 0;
    FOR_EACH_BIT (other, others) length += talks->relations->frontier[power][other];
    return length;
}

/* Whether a power would make a pact with another, if it can spare the front. Each pact that the
 * other has ever broken halves the chance, and it gives up no city that it is about to take. */
static bool would_agree(const Talks *talks, int power, int other) {
    const Board *board = talks->view->board;
    return !(talks->survey->camps & board->field_of[power] & board->owned_by[other]) &&
           !bits_has(talks->relations->once_wronged_by[power], other) &&
           lot_within(lot_for(talks, SEEKING, power, other),
                      talks->seats[power].temper.sociability >>
                          talks->relations->betrayals[other]) &&
           !fears(talks, power, other) && !bits_has(giants_for(talks, power), other);
}

/* A long frontier, a common foe and old favours all make a pact likelier. */
static Bid bid_for_pact(const Talks *talks, int one, int other) {
    const Relations *known = talks->relations;
    int lot = lot_for(talks, PAIRING, one, other);
    int reasons =
        1 + ((other_foes(talks, one, other) & other_foes(talks, other, one)) != 0) +
        (bits_has(known->favoured_by[one], other) || bits_has(known->favoured_by[other], one));
    return bid_for(one << 4 | other, 1 + known->frontier[one][other] * reasons * (lot >> 8), lot);
}

/* The pacts that both sides would have, the likeliest first. Gives how many. */
static int propose_pacts(const Talks *talks, Bid *proposals) {
    Powers seeking = 0;
    int count = 0;
    FOR_EACH_BIT (one, talks->view->board->alive & ~talks->relations->faithless) {
        if (!bargains(&talks->seats[one])) continue;
        FOR_EACH_BIT (other, seeking & other_foes(talks, (int)one, NO_POWER)) {
            if (!would_agree(talks, (int)one, (int)other) ||
                !would_agree(talks, (int)other, (int)one))
                continue;
            Bid bid = bid_for_pact(talks, (int)one, (int)other);
            int at = count++;
            for (; at > 0 && proposals[at - 1] < bid; at--) proposals[at] = proposals[at - 1];
            proposals[at] = bid;
        }
        seeking |= bit(one);
    }
    return count;
}

/* Whether a power would still have war enough to grow by, after a pact with another. */
static bool leaves_a_front(const Talks *talks, int power, int other, int mean_frontier) {
    int left = frontier_with(talks, power, other_foes(talks, power, other));
    return left &&
           left * WHOLE >= mean_frontier * talks->seats[power].geography->weights.pact_front;
}

static void make_pacts(const Talks *talks) {
    Relations *relations = talks->relations;
    Powers alive = talks->view->board->alive;
    Bid proposals[MAX_POWERS * MAX_POWERS / 2];
    int count = propose_pacts(talks, proposals), frontiers = 0;
    FOR_EACH_BIT (power, count ? alive : 0)
        frontiers += frontier_with(talks, (int)power, relations->neighbours[power]);
    for (int i = 0, mean = frontiers / bits_count(alive); i < count; i++) {
        int one = bid_place(proposals[i]) >> 4, other = bid_place(proposals[i]) & 15;
        if (!leaves_a_front(talks, one, other, mean) || !leaves_a_front(talks, other, one, mean))
            continue;
        relations->partners[one] |= bit(other);
        relations->partners[other] |= bit(one);
        tell(talks, one, REASON_PACT_MADE, other);
    }
}

/* Of the foes that partners both border, they aim at a giant, or else keep their target, or else
 * choose the weakest. */
static void choose_foes(const Talks *talks) {
    Relations *relations = talks->relations;
    Powers old[MAX_POWERS];
    memcpy(old, relations->targets, sizeof old);
    memset(relations->targets, 0, sizeof relations->targets);
    FOR_EACH_BIT (index, talks->view->board->alive) {
        int power = (int)index;
        relations->prey[power] =
            (uint8_t)weakest_of(talks, other_foes(talks, power, NO_POWER), power);
        FOR_EACH_BIT (partner, relations->partners[power] & (bit(power) - 1)) {
            Powers common =
                other_foes(talks, power, NO_POWER) & other_foes(talks, (int)partner, NO_POWER);
            Powers giants = common & giants_for(talks, power) & giants_for(talks, (int)partner);
            Powers kept = common & old[power] & old[partner];
            int target = weakest_of(talks, giants ? giants : kept ? kept : common, power);
            if (common && !bits_has(old[power] | relations->targets[power], target))
                tell(talks, power, REASON_PACT_AIMED, target);
            relations->targets[power] |= (Powers)bit(target);
            relations->targets[partner] |= (Powers)bit(target);
        }
    }
}

/* Whether this turn's count may decide the game for a power that gains some more cities. */
static bool may_decide(const Talks *talks, int power, int cities) {
    const Survey *survey = talks->survey;
    return survey->is_reckoning &&
           (!survey->turns_left ||
            survey->prospects[power] + cities >= talks->view->options->cities_to_win[power]);
}

/* The chance of a betrayal, at middling loyalty. A power is tempted by an ally's cities that it
 * could walk into or finish besieging, and at the last count by a contender that it could bribe. */
static int temptation(const Talks *talks, int power, int ally, Provinces within_reach) {
    const Survey *survey = talks->survey;
    const Weights *weights = &talks->seats[power].geography->weights;
    int cities = provinces_count(within_reach & talks->view->board->owned_by[ally]);
    if (!may_decide(talks, power, cities)) return cities * weights->pact_temptation;
    bool may_bribe = survey->prospects[power] > survey->cities[power] &&
                     talks->seats[power].temper.intrigue && bits_has(survey->contenders, ally);
    return (cities + may_bribe) * weights->pact_endgame;
}

/* A league holds until the last turn. */
static void consider_betrayals(const Talks *talks) {
    Relations *relations = talks->relations;
    const Board *board = talks->view->board;
    Provinces open =
        talks->view->map->cities & ~board->garrisons & ~board->field & ~board->owned_by[NO_POWER];
    memset(relations->betraying, 0, sizeof relations->betraying);
    memset(relations->betrayed_by, 0, sizeof relations->betrayed_by);
    FOR_EACH_BIT (power, talks->survey->control_passes ? board->alive : 0) {
        Provinces within_reach = (open & talks->survey->reach[power] & ~board->owned_by[power]) |
                                 (board->besieged & board->field_of[power]);
        Powers tempting = powers_in(board->owned_by, within_reach) |
                          (talks->survey->is_reckoning ? talks->survey->contenders : 0);
        Powers exposed = talks->survey->turns_left
                             ? relations->partners[power]
                             : relations->allies[power] & ~talks->view->sworn[power];
        FOR_EACH_BIT (ally, tempting & exposed) {
            int chance = temptation(talks, (int)power, (int)ally, within_reach) * 2 *
                         (CERTAIN - talks->seats[power].temper.loyalty) / WHOLE;
            if (!lot_within(lot_for(talks, BETRAYING, (int)power, (int)ally), chance)) continue;
            relations->betraying[power] |= bit(ally);
            relations->betrayed_by[ally] |= bit(power);
            tell(talks, (int)power, REASON_PACT_BROKEN, (int)ally);
        }
    }
}

/* Each power that fears the leader decides once a year whether to join. One that borders the leader
 * is twice as likely to. A league lasts while that leader leads. */
static void gather_league(const Talks *talks) {
    Relations *relations = talks->relations;
    int leader = talks->survey->leader;
    if (leader != relations->menace) relations->league = relations->asked = 0;
    if (talks->survey->season == SPRING) relations->asked = relations->league;
    relations->menace = (uint8_t)leader;
    relations->league &= talks->fearful;
    FOR_EACH_BIT (index, talks->fearful) {
        int power = (int)index;
        const Seat *seat = &talks->seats[power];
        bool may_join = bargains(seat) &&
                        !bits_has(relations->partners[power] | talks->view->sworn[power], leader);
        if (!may_join) relations->league &= ~bit(power);
        if (!may_join || bits_has(relations->asked, power)) continue;
        relations->asked |= bit(power);
        int chance =
            seat->temper.envy * (bits_has(relations->neighbours[power], leader) ? 2 : 1) * 3 / 4;
        if (!lot_within(lot_for(talks, JOINING, power, 0), chance)) continue;
        relations->league |= bit(power);
        tell(talks, power, REASON_LEAGUE, leader);
    }
}

void machbot_negotiate(Relations *relations, const Seat *seats, const Survey *survey,
                       const View *view, uint64_t draw) {
    const Talks talks = {relations, seats, survey, view, draw, find_fearful(seats, survey, view)};
    remember(&talks);
    if (survey->season == SPRING) find_neighbours(&talks);
    answer_betrayals(&talks);
    leave_pacts(&talks);
    if (survey->season == SPRING) {
        relations->giants = 0;
        FOR_EACH_BIT (power, view->board->alive)
            relations->giants |= (Powers)((standing_of(survey, (int)power) == WHOLE) << power);
        make_pacts(&talks);
        choose_foes(&talks);
        relations->faithless = 0;
    }
    gather_league(&talks);
    FOR_EACH_BIT (power, view->board->alive) {
        Powers league = bits_has(relations->league, (int)power) ? relations->league : 0;
        relations->allies[power] =
            (Powers)((league | view->sworn[power] | relations->partners[power]) &
                     view->board->alive & ~bit(power));
    }
    consider_betrayals(&talks);
}
