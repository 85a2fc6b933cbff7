/* Writes a power's orders, as an auction. Each province makes an offer for one more unit: first to
 * go there, and then to support the unit that goes or stays there. Units choose one at a time, from
 * the front backwards, so that each can support or follow those ahead of it, and no two get in each
 * other's way. An ally that has already written its orders takes part as units that have chosen. */
#include "bots/machiavelli/planner.h"

enum { CLOSED = -30000 }; /* the offer of a province that has no use for another unit */

/* Offers are kept as `points * FINE_POINT + lot`, so that no two are ever equal. */
enum { FINE_POINT = 1 << 16 };

/* Noise blurs an offer of at most MOST_POINTS by up to MOST_BLUR 128ths of itself. */
enum { MOST_POINTS = 18000, MOST_BLUR = 96, BLUR_BITS = 7 };

typedef struct Draft {
    WideRow offer;
    Row chance; /* of getting in; 0 once the offer is for support */
    /* For a province that a unit goes to or stays in: that unit. Otherwise NO_PROVINCE. */
    uint8_t claimant[MAX_PROVINCES];
    int8_t wanted[MAX_PROVINCES]; /* where support is on offer: how many more could be of use */
    int16_t fares[MAX_PROVINCES]; /* what each fleet at hand gives up to convoy */
    Provinces settled;            /* units that have their orders before the others choose */
    bool is_last;                 /* nobody will look at the offers again */
    int blur;                     /* offers are off by up to this many 128ths, */
    int blur_points;              /* and by this many points for each of those */
    int haste;                    /* keeps the noise of an opening from leaving a unit idle */
    Planner *planner;
    const Outlook *outlook;
    const Weights *weights;
    Order *orders; /* by province */
} Draft;

typedef struct Choice {
    int place;
    int64_t fine_points;
} Choice;

/* New points for a province, with its noise and its lot. */
static inline int32_t blurred(const Draft *draft, int place, int points) {
    points = smaller(points, MOST_POINTS);
    int16_t lot = (int16_t)draft->offer.at[place];
    int blur = (lot >> 8) * draft->blur >> BLUR_BITS;
    return (points + ((points >> BLUR_BITS) + draft->blur_points) * blur) * FINE_POINT +
           (uint16_t)lot;
}

/* A province stays closed until the power's own unit there has its order. */
static void make_offers(Draft *restrict draft, uint64_t draw) {
    const Planner *planner = draft->planner;
    const Row *chance = &planner->appraisal->chance;
    Provinces shut = planner->board->field_of[planner->power] | planner->shunned;
    Lanes most_blur = lanes_of(draft->blur), least = lanes_of(draft->blur_points);
    for (int chunk = 0, chunks = planner->geography->chunks; chunk < chunks; chunk++) {
        Lanes lot = (Lanes)lanes_lots(draw, chunk), offer = draft->outlook->offer.chunks[chunk];
        Lanes blur = (lot >> 8) * most_blur >> BLUR_BITS, closed = lanes_in(&shut, chunk);
        offer += ((offer >> BLUR_BITS) + least) * blur;
        wide_store(&draft->offer, chunk, lanes_select(closed, lanes_of(CLOSED), offer), lot);
        draft->chance.chunks[chunk] = chance->chunks[chunk] & ~closed;
    }
}

static inline void consider(const Draft *draft, const int16_t *pull, int64_t left, size_t place,
                            Choice *best) {
    int64_t travel = (pull[place] - left) * draft->chance.at[place];
    int64_t fine_points = draft->offer.at[place] + travel * (FINE_POINT / WHOLE);
    best->place = fine_points > best->fine_points ? (int)place : best->place;
    best->fine_points = fine_points > best->fine_points ? fine_points : best->fine_points;
}

/* A unit gives up its pull, and what it would keep of its stake, only as far as it gets away. */
__attribute__((always_inline)) static inline Choice choose(const Draft *draft,
                                                           const Trooper *unit) {
    const Planner *planner = draft->planner;
    const int16_t *pull = draft->outlook->pull.on[unit->type].at;
    const Exits *exits = &planner->geography->exits[unit->way][unit->place];
    Choice best = {
        unit->place,
        blurred(draft, unit->place, unit->stake - unit->kept) +
            (int64_t)(unit->conversion - only_if(!(unit->stake | unit->conversion), draft->haste)) *
                FINE_POINT};
    int left = unit->pull + unit->kept;
#pragma GCC unroll 8
    for (int i = 0; i < USUAL_EXITS; i++) consider(draft, pull, left, exits->first[i], &best);
    consider(draft, pull, left - unit->errand_points, unit->errand, &best);
    if (!exits->has_more) return best;
    Provinces seen = (province_bit(exits->first[USUAL_EXITS - 1]) << 1) - 1;
    FOR_EACH_PROVINCE (place, planner->map->steps[unit->way][unit->place] & ~seen)
        consider(draft, pull, left, (size_t)place, &best);
    return best;
}

/* The points that a unit would earn at its best use, given the orders so far. */
static int best_points(const Draft *draft, const Trooper *unit) {
    return (int)(choose(draft, unit).fine_points / FINE_POINT) + unit->kept;
}

/* The most strength that some units could bring to a province: those in it or beside it. */
static inline int strength_near(const Planner *planner, int place, Provinces units) {
    return provinces_count(units & (planner->map->steps[ANY_BORDER][place] | province_bit(place)));
}

/* Closes a province to all but `wanted` supports, the first of which is worth `points`. */
static inline void offer_support(Draft *draft, int place, int points, int wanted) {
    bool is_wanted = (points > 0) & (wanted > 0) & draft->planner->temper->teamwork;
    int32_t offer = blurred(draft, place, points);
    draft->offer.at[place] = only_if(is_wanted, offer) | only_if(!is_wanted, CLOSED * FINE_POINT);
    draft->chance.at[place] = 0;
    draft->wanted[place] = (int8_t)smaller(wanted, INT8_MAX);
}

/* K-MOVE-2 */
static inline bool defends(const Options *options, OrderKind kind) {
    return (kind != SUPPORT && kind != CONVOY) || options->defence == DEFENCE_ALWAYS;
}

/* The share of what a unit holds that a support would save. Lone attackers never add up. */
static inline int shoring_share(const Draft *draft, int place) {
    return provinces_has_at(&draft->planner->stance.threat.twice, place) *
           draft->weights->support_hold;
}

/* Offers support for a unit's advance, which alone has that chance. */
static void offer_backing(Draft *draft, const Trooper *unit, int place, int chance) {
    const Planner *planner = draft->planner;
    const Outlook *outlook = draft->outlook;
    int stake = outlook->prize.at[place] + WHOLE * planner->appraisal->harrying.at[place] +
                larger(0, outlook->pull.on[unit->type].at[place] - unit->pull);
    /* No support helps a follower whose friend fails to get out (K-MOVE-1). */
    stake *= (planner->board->field_power[place] != planner->power) & (chance < WHOLE);
    offer_support(draft, place,
                  share_of(stake, larger(0, draft->weights->support_attack - chance)) +
                      share_of(outlook->guard.at[place], shoring_share(draft, place)),
                  strength_near(planner, place, planner->stance.hostile));
}

/* Offers the province that a unit leaves with that chance. A follower gets in only if the unit gets
 * out, but it keeps rivals out either way. */
static void offer_vacancy(Draft *draft, const Trooper *unit, int chance) {
    const Planner *planner = draft->planner;
    int home = unit->place, prize = draft->outlook->prize.at[home];
    if (draft->claimant[home] != NO_PROVINCE || provinces_has_at(&planner->shunned, home)) return;
    int follow_chance = share_of(planner_chance_if_clear(planner, home), chance);
    int left = unit->stake - prize +
               share_of(prize, follow_chance) * !provinces_has_at(&planner->walled, home);
    draft->offer.at[home] =
        blurred(draft, home, left - share_of(draft->weights->enter_follow, WHOLE - chance));
    draft->chance.at[home] = (int16_t)follow_chance;
}

/* A unit that stays can be supported, whatever else it does, if that lets it defend at all. */
static void offer_shoring(Draft *draft, const Trooper *unit, OrderKind kind) {
    const Planner *planner = draft->planner;
    int points = share_of(unit->stake, shoring_share(draft, unit->place));
    offer_support(draft, unit->place, defends(planner->options, kind) * points,
                  strength_near(planner, unit->place, planner->stance.hostile) - 1);
}

static inline void send(Draft *draft, const Trooper *unit, Order order) {
    int place = order.target, chance = draft->chance.at[place];
    draft->orders[unit->place] = order;
    draft->claimant[place] = unit->place;
    if (draft->is_last) return;
    offer_backing(draft, unit, place, chance);
    offer_vacancy(draft, unit, chance);
}

static inline void stay(Draft *draft, const Trooper *unit, Order order) {
    draft->orders[unit->place] = order;
    draft->claimant[unit->place] = unit->place;
    if (!draft->is_last) offer_shoring(draft, unit, order.kind);
}

/* The unit in an attacked province may be supported by its friends next door. An attack on one of
 * those cuts its support (K-SUP-2), even if it fails. */
static void offer_cuts(Draft *draft, int place, int points) {
    const Planner *planner = draft->planner;
    const Board *board = planner->board;
    if (board->field_power[place] == planner->power) return;
    Provinces friends =
        board->field_of[board->field_power[place]] & planner->map->steps[ANY_BORDER][place];
    FOR_EACH_PROVINCE (helper, friends & planner->survey->reach[planner->power] & ~planner->shunned)
        if (draft->claimant[helper] == NO_PROVINCE &&
            board_can_step(planner->map, board, helper, place))
            draft->offer.at[helper] =
                blurred(draft, helper, draft->outlook->offer.at[helper] + points);
}

static void support(Draft *draft, const Trooper *unit, int place) {
    Planner *planner = draft->planner;
    int points = draft->offer.at[place] / FINE_POINT, helped = draft->claimant[place];
    if (draft->claimant[unit->place] == unit->place)
        draft->orders[unit->place] = order_support(helped, place);
    else
        stay(draft, unit, order_support(helped, place));
    offer_support(draft, place, share_of(points, draft->weights->support_second),
                  draft->wanted[place] - 1);
    if (helped != place) offer_cuts(draft, place, share_of(points, draft->weights->support_cut));
    planner->bound |=
        province_bit_if(planner->board->field_power[helped] != planner->power, unit->place);
}

/* A unit that has given up on a province will still support a friend that goes there. */
static int choose_place(Draft *draft, const Trooper *unit) {
    int stale = unit->given_up;
    bool is_barred = stale != NO_PROVINCE && draft->claimant[stale] == NO_PROVINCE;
    int32_t offer = is_barred ? draft->offer.at[stale] : 0;
    if (is_barred) draft->offer.at[stale] = CLOSED * FINE_POINT;
    int place = choose(draft, unit).place;
    if (is_barred) draft->offer.at[stale] = offer;
    return place;
}

static void give_order(Draft *draft, const Trooper *unit) {
    int place = choose_place(draft, unit);
    if (place == unit->place)
        stay(draft, unit,
             unit->conversion ? order_convert(!unit->type, NO_COAST)
                              : planner_order_to_stand(draft->planner, place));
    else if (draft->claimant[place] == NO_PROVINCE)
        send(draft, unit, order_advance(place, NO_COAST));
    else
        support(draft, unit, place);
}

/* A unit that holds can support those that chose after it, if that costs it no defence. */
static void lend_support(Draft *draft, const Trooper *unit) {
    const Planner *planner = draft->planner;
    int best = NO_PROVINCE;
    FOR_EACH_PROVINCE (place, board_steps(planner->map, planner->board, unit->place))
        if (draft->claimant[place] != NO_PROVINCE &&
            draft->offer.at[place] > (best == NO_PROVINCE ? 0 : draft->offer.at[best]))
            best = place;
    if (best != NO_PROVINCE) support(draft, unit, best);
}

/* Gives a unit an order that it does not choose. */
static void bind(Draft *draft, int place, Order order) {
    (order.kind == ADVANCE ? send : stay)(draft, planner_unit(draft->planner, place), order);
    draft->settled |= province_bit(place);
    draft->planner->bound |= province_bit(place);
}

/* Allies. */

/* Gives the provinces within its reach that allies' units are headed for or stay in. */
static Provinces keep_clear_of_allies(Planner *planner) {
    if (!planner->written) return 0;
    Provinces aims = provinces_of(planner->written->aims, planner->confiding);
    aims &= planner->survey->reach[planner->power] & ~planner->board->field_of[planner->power];
    planner->shunned |= aims;
    return aims;
}

/* The supports that allies have already ordered for a unit. */
static int supports_promised(const Planner *planner, int unit, int place) {
    int count = 0;
    FOR_EACH_PROVINCE (other, planner->map->steps[ANY_BORDER][place] & planner->board->field &
                                  ~planner->stance.hostile) {
        Order order = planner->written->orders[other];
        count += bits_has(planner->confiding, planner->board->field_power[other]) &&
                 order.kind == SUPPORT && order.target == unit;
    }
    return count;
}

/* Offers an ally's unit the supports that it lacks to match the foes that both powers have. */
static void help_ally(Draft *draft, int ally, int place, Provinces common_foes) {
    const Planner *planner = draft->planner;
    int unit = planner->written->unit_for[ally][place], kind = planner->written->orders[unit].kind;
    int wanted = strength_near(planner, place, common_foes) - (kind != ADVANCE);
    if (wanted <= 0 || !defends(planner->options, kind)) return;
    int points = planner_worth(planner, place) * draft->weights->pact_help +
                 draft->weights->pact_help_points;
    int loyalty = bits_has(planner->view->sworn[planner->power], ally)
                      ? larger(planner->temper->loyalty, CERTAIN / 2)
                      : planner->temper->loyalty;
    draft->claimant[place] = (uint8_t)unit;
    offer_support(draft, place, points * 2 * loyalty / CERTAIN,
                  wanted - supports_promised(planner, unit, place));
}

/* It helps nobody into a city of its own, nor against another ally. */
static void help_allies(Draft *draft, Provinces aims) {
    const Planner *planner = draft->planner;
    const Board *board = planner->board;
    const Stance *stance = &planner->stance;
    aims &= (stance->hostile | stance->threat.once) & ~planner_cities(planner);
    FOR_EACH_BIT (ally, aims ? planner->confiding : 0) {
        Provinces of_others = stance->spared & ~board->field_of[ally] & ~board->owned_by[ally];
        Provinces places = aims & planner->written->aims[ally] & ~of_others;
        Provinces common_foes =
            stance->hostile & ~provinces_of(board->field_of, planner->relations->allies[ally]);
        FOR_EACH_PROVINCE (place, places) help_ally(draft, (int)ally, place, common_foes);
    }
}

/* Convoys the armies of allies that have asked for its fleets. */
static void keep_promises(Draft *draft) {
    const Planner *planner = draft->planner;
    const Board *board = planner->board;
    const Written *written = planner->written;
    Provinces asked = written->promised & board->field_of[planner->power] & ~draft->settled;
    FOR_EACH_PROVINCE (fleet, planner->temper->teamwork ? asked : 0)
        if (bits_has(planner->stance.allies, board->field_power[written->orders[fleet].target]))
            bind(draft, fleet, written->orders[fleet]);
}

/* Convoys. */

enum { LONGEST_CHAIN = 3 };

typedef struct Voyage {
    Provinces fleets;
    Trooper army;
    int cost;   /* the points that the army and the fleets give up */
    int chance; /* that no fleet is stopped */
    Bid bid;    /* the port, and the gain over that cost */
} Voyage;

static Bid bid_to_land(const Draft *draft, const Voyage *voyage, int sea, int port) {
    const Planner *planner = draft->planner;
    const Outlook *outlook = draft->outlook;
    int chance = smaller(draft->chance.at[port], planner_chance_if_clear(planner, port));
    if (planner->temper->teamwork &&
        provinces_has_at(&planner->survey->reach_twice[planner->power], port))
        chance = larger(chance, planner->appraisal->teamed.at[port] - WHOLE / 4);
    int prize = outlook->prize.at[port] + outlook->pull.on[ARMY].at[port] - voyage->army.pull;
    int gain = share_of(share_of(prize, chance) + outlook->guard.at[port], voyage->chance);
    int lot = planner_lot(planner, port) + 3 * planner_lot(planner, voyage->army.place) +
              5 * planner_lot(planner, sea);
    return bid_for(port, gain - voyage->cost, lot);
}

/* Adds the fleet in a sea to the chain, and tries the ports of that sea and of the seas beyond. */
static void sail_through(const Draft *draft, Voyage voyage, int sea, Provinces at_hand,
                         Voyage *best) {
    const Planner *planner = draft->planner;
    const Map *map = planner->map;
    Provinces shores = map->steps[BY_CONVOY][sea], own = planner->board->field_of[planner->power];
    voyage.fleets |= province_bit(sea);
    voyage.cost += draft->fares[sea];
    if (planner_is_threatened(planner, sea))
        voyage.chance = share_of(voyage.chance, draft->weights->enter_convoy);
    FOR_EACH_PROVINCE (port, shores & map->ports & ~own & ~planner->shunned &
                                 ~map->steps[ARMY][voyage.army.place]) {
        voyage.bid = bid_to_land(draft, &voyage, sea, port);
        if (voyage.bid > best->bid && draft->claimant[port] == NO_PROVINCE &&
            port != voyage.army.given_up)
            *best = voyage;
    }
    if (provinces_count(voyage.fleets) == LONGEST_CHAIN) return;
    FOR_EACH_PROVINCE (next, shores & at_hand & ~voyage.fleets)
        sail_through(draft, voyage, next, at_hand, best);
}

/* Its own idle fleets at sea, and those of allies that have yet to write their orders. */
static Provinces fleets_at_hand(const Draft *draft) {
    const Planner *planner = draft->planner;
    const Written *written = planner->written;
    Provinces fleets = planner->board->field_of[planner->power] & ~draft->settled;
    if (written)
        fleets |= provinces_of(planner->board->field_of, planner->stance.allies & ~written->by) &
                  ~written->promised;
    return fleets & planner->board->fleets & planner->map->waters;
}

static int fare_of(const Draft *draft, int sea) {
    const Planner *planner = draft->planner;
    if (planner->board->field_power[sea] != planner->power) return draft->weights->pact_fleet;
    const Trooper *fleet = planner_unit(planner, sea);
    return smaller(best_points(draft, fleet) - fleet->kept, MOST_POINTS);
}

static void embark(Draft *draft, const Voyage *voyage) {
    Planner *planner = draft->planner;
    Provinces own = planner->board->field_of[planner->power];
    int port = bid_place(voyage->bid);
    Order order = order_convoy(voyage->army.place, port);
    bind(draft, voyage->army.place, order_sail(port));
    FOR_EACH_PROVINCE (fleet, voyage->fleets & own) bind(draft, fleet, order);
    FOR_EACH_PROVINCE (fleet, voyage->fleets & ~own) {
        planner->written->orders[fleet] = order;
        planner->written->promised |= province_bit(fleet);
    }
}

/* Ships an army, if that beats what it and the fleets would do apart. True if it did. */
static bool try_convoy(Draft *draft) {
    const Planner *planner = draft->planner;
    const Map *map = planner->map;
    Provinces armies = planner->board->field_of[planner->power] & map->ports &
                       ~planner->board->fleets & ~draft->settled;
    Provinces fleets = fleets_at_hand(draft), shores = 0;
    if (!((armies != 0) & (fleets != 0))) return false;
    FOR_EACH_PROVINCE (sea, fleets) shores |= map->steps[BY_CONVOY][sea];
    if (!(armies & shores)) return false;
    FOR_EACH_PROVINCE (sea, fleets) draft->fares[sea] = (int16_t)fare_of(draft, sea);
    Voyage best = {.bid = bid_for(0, 1, 0)};
    FOR_EACH_PROVINCE (port, armies & shores) {
        Voyage voyage = {.army = *planner_unit(planner, port), .chance = WHOLE};
        voyage.cost = best_points(draft, &voyage.army);
        FOR_EACH_PROVINCE (sea, fleets & map->steps[BY_CONVOY][port])
            sail_through(draft, voyage, sea, fleets, &best);
    }
    if (best.fleets) embark(draft, &best);
    return best.fleets != 0;
}

static void choose_in_turn(Draft *draft, bool will_look_again) {
    const Outlook *outlook = draft->outlook;
    for (int i = 0; i < outlook->unit_count; i++) {
        const Trooper *unit = &outlook->units[outlook->line[i]];
        draft->is_last = (i + 1 == outlook->unit_count) & !will_look_again;
        if (!provinces_has_at(&draft->settled, unit->place)) give_order(draft, unit);
    }
}

static void lend_supports(Draft *draft) {
    const Outlook *outlook = draft->outlook;
    for (int i = 0; i < outlook->unit_count; i++) {
        const Trooper *unit = &outlook->units[outlook->line[i]];
        if (draft->orders[unit->place].kind == HOLD &&
            !provinces_has_at(&draft->settled, unit->place))
            lend_support(draft, unit);
    }
}

static void open_draft(Draft *draft, Planner *planner, Order *orders) {
    const Temper *temper = planner->temper;
    const Weights *weights = planner->weights;
    bool is_opening = planner->board->turn == 1 && temper->opening_noise > temper->noise;
    draft->planner = planner;
    draft->outlook = &planner->outlook;
    draft->weights = weights;
    draft->orders = orders;
    draft->settled = 0;
    draft->is_last = false;
    draft->blur = MOST_BLUR * (is_opening ? temper->opening_noise : temper->noise) / CERTAIN;
    draft->blur_points = is_opening ? weights->blur_opening : weights->blur_points;
    draft->haste = is_opening ? 2 * draft->blur * draft->blur_points : 0;
    fill_bytes(draft->claimant, NO_PROVINCE, sizeof draft->claimant);
}

void machbot_draft_orders(Planner *planner, uint64_t draw, Order *orders) {
    const Script *script = planner->view->script;
    bool holders_support = planner->options->defence == DEFENCE_ALWAYS;
    Draft draft;
    open_draft(&draft, planner, orders);
    Provinces allied_aims = keep_clear_of_allies(planner);
    make_offers(&draft, draw);
    FOR_EACH_PROVINCE (
        unit, planner->written ? script->units & planner->board->field_of[planner->power] : 0)
        bind(&draft, unit, script->orders.field[unit]);
    if (allied_aims) help_allies(&draft, allied_aims);
    if (planner->written && planner->written->promised) keep_promises(&draft);
    if (planner->temper->teamwork && planner->options->convoys)
        while (try_convoy(&draft)) continue;
    choose_in_turn(&draft, holders_support);
    if (holders_support) lend_supports(&draft);
}
