/* `expert`'s second thoughts. A trial plays one power's candidate orders against all 16 imagined
 * turns at once, and adds up the points. It is a forecast, not the rules: it leaves out broken
 * convoys, retreats and cuts of rivals' supports. The search climbs from the draft: each unit in
 * turn takes its best move given the others', alone or with a friend's support. Convoys,
 * conversions and what it has promised to allies stay as drafted. */
#include "bots/machiavelli/replies.h"

enum { NO_UNIT = MAX_PROVINCES };

/* One thing that a unit could do. */
typedef struct Move {
    uint8_t kind; /* HOLD for any order to stand firm, ADVANCE, SUPPORT or CONVOY */
    uint8_t aim;
    int points;          /* if it gets there, or stands */
    uint16_t uncut;      /* for a support: the Samples in which it counts */
    uint16_t head_on;    /* for an advance: those in which the unit there comes the other way */
    Strength opposition; /* for an advance: what rivals put in its way */
} Move;

/* A province that rivals enter in some sample. */
typedef struct Stake {
    Pressure pressure;
    int place;
    int loss; /* the points lost if one gets in */
} Stake;

typedef struct Trial {
    const Planner *planner;
    const Outlook *outlook;
    const Weights *weights;
    const Replies *replies;
    uint64_t draw;
    int count, stake_count;
    uint8_t home[MAX_PROVINCES];
    Move moves[MAX_PROVINCES];      /* the candidate */
    int staying[MAX_PROVINCES];     /* the points for a unit that is left where it is */
    uint8_t unit_in[MAX_PROVINCES]; /* an index into `home`, or NO_UNIT */
    Stake stakes[MAX_PROVINCES];
    Strength backing[MAX_PROVINCES], block[MAX_PROVINCES]; /* scratch, zero between trials */
} Trial;

static Pressure pressure_on(const Trial *trial, int place) {
    return replies_pressure(trial->planner, place);
}

/* The samples in which a foreign unit in `from` advances into `to`. */
static Samples charges(const Trial *trial, int from, int to) {
    if (!provinces_has(planner_strangers(trial->planner), from)) return 0;
    Samples samples = 0;
    for (int sample = 0; sample < SAMPLES; sample++)
        samples |= (Samples)(trial->replies->conduct[from].destination[sample] == to) << sample;
    return samples;
}

/* A neutral city can wait, unless it is to pay for a build or this is the last turn. */
static int neutral_share(const Planner *planner, int city) {
    if (!has_money(planner->options) || !planner->survey->turns_left)
        return planner->weights->expert_open;
    return provinces_has(planner->survey->unwatched[planner->power], city)
               ? planner->weights->expert_neutral
               : planner->weights->expert_contested;
}

/* The outlook hedges on whether an open city will be walled in time. The replies say. */
static int prize_of(const Trial *trial, int place) {
    const Planner *planner = trial->planner;
    int prize = trial->outlook->prize.at[place], owner = planner->board->owner[place];
    if (!prize) return 0;
    int worth = planner_worth(planner, place);
    int timely = planner->survey->control_passes ? WHOLE : planner->weights->take_early;
    if (owner == NO_POWER && !provinces_has(planner->walled, place))
        return share_of(worth * neutral_share(planner, place), timely);
    if (owner == planner->power) return worth * planner->weights->expert_lift;
    bool is_walled = provinces_has(planner->walled, place);
    if (is_walled && trial->unit_in[place] != NO_UNIT)
        return share_of(prize, trial->weights->expert_siege);
    int share = is_walled                                      ? trial->weights->expert_start
                : provinces_has(trial->replies->walled, place) ? trial->weights->expert_walled
                                                               : trial->weights->expert_open;
    return share_of(share_of(worth * share, planner_share(planner, place)),
                    is_walled ? WHOLE : timely);
}

static void weigh_advance(const Trial *trial, int home, Move *move) {
    move->opposition = pressure_on(trial, move->aim).first;
    if (!provinces_has(planner_strangers(trial->planner), move->aim)) return;
    const Conduct *foe = &trial->replies->conduct[move->aim];
    move->head_on = (uint16_t)charges(trial, move->aim, home);
    move->opposition |= foe->resistance | strength_within(foe->strength, move->head_on);
    move->points += trial->weights->expert_dislodge;
}

static Move make_move(const Trial *trial, int unit, OrderKind kind, int aim) {
    int home = trial->home[unit];
    const Row *pull = &trial->outlook->pull.on[board_field_type(trial->planner->board, home)];
    Move move = {(uint8_t)kind, (uint8_t)aim};
    if (kind == SUPPORT) {
        /* K-SUP-2 */
        Pressure pressure = pressure_on(trial, home);
        move.uncut = ~((pressure.first & ~(Strength)charges(trial, aim, home)) | pressure.second) &
                     ALL_SAMPLES;
    }
    if (kind == SUPPORT || kind == CONVOY) {
        /* It ends the turn where it is, so it still takes an open city that it stands in. */
        move.points =
            only_if(!provinces_has(trial->planner->walled, home), prize_of(trial, home)) -
            only_if(provinces_has(trial->outlook->cramped, home), trial->weights->centres_room);
    } else {
        /* A unit that relieves a friend's siege starts it afresh (K-SIEGE-2). */
        bool relieves = aim != home && trial->unit_in[aim] != NO_UNIT &&
                        provinces_has(trial->planner->walled, aim);
        int prize = relieves ? prize_of(trial, aim) / 4 : prize_of(trial, aim);
        move.points =
            (prize + share_of(pull->at[aim] - pull->at[home], trial->weights->expert_pull) +
             lot_of(trial->draw, aim) * trial->weights->expert_blur / 0x10000);
        move.points -=
            only_if(provinces_has(trial->outlook->cramped, aim), trial->weights->centres_room);
        const Trooper *trooper = &trial->outlook->units[unit];
        move.points += only_if(aim == trooper->errand,
                               share_of(trooper->errand_points, trial->weights->expert_pull));
        if (kind == ADVANCE) weigh_advance(trial, home, &move);
    }
    return move;
}

static int loss_at(const Trial *trial, int place) {
    const Planner *planner = trial->planner;
    int owner = planner->board->owner[place], worth = planner_worth(planner, place);
    int loss = trial->unit_in[place] == NO_UNIT ? 0 : trial->weights->expert_dislodged;
    if (owner == NO_POWER)
        return loss +
               (planner->survey->turns_left ? worth * trial->weights->expert_lose_neutral : 0);
    if (owner != planner->power && !provinces_has(planner->bought, place)) return loss;
    if (!provinces_has(planner->walled, place))
        return loss +
               share_of(worth * planner->weights->expert_lose_open,
                        planner->survey->control_passes ? WHOLE : planner->weights->guard_early);
    return loss + (planner->survey->sieges_pay ? worth * trial->weights->expert_lose_walled : 0);
}

/* Starts with every unit holding. */
static void open_trial(Trial *trial, const Planner *planner) {
    Provinces units = planner->board->field_of[planner->power];
    size_t provinces = (size_t)planner->map->province_count;
    trial->planner = planner;
    trial->outlook = &planner->outlook;
    trial->weights = planner->weights;
    trial->replies = planner->replies;
    trial->draw = planner_draw(planner, LUCK_SEARCH);
    trial->count = trial->stake_count = 0;
    memset(trial->unit_in, NO_UNIT, sizeof trial->unit_in);
    memset(trial->backing, 0, provinces * sizeof(Strength));
    memset(trial->block, 0, provinces * sizeof(Strength));
    FOR_EACH_PROVINCE (home, units) {
        int unit = trial->count++;
        trial->home[unit] = (uint8_t)home;
        trial->unit_in[home] = (uint8_t)unit;
        trial->staying[unit] = make_move(trial, unit, CONVOY, home).points;
        trial->moves[unit] = make_move(trial, unit, HOLD, home);
    }
    Provinces near = units | (planner->survey->reach[planner->power] & planner->map->cities);
    FOR_EACH_PROVINCE (place, near & planner->stance.threat.once) {
        Stake stake = {pressure_on(trial, place), place, loss_at(trial, place)};
        if (stake.pressure.first && stake.loss) trial->stakes[trial->stake_count++] = stake;
    }
}

/* A unit can follow a friend only where the friend gets out, and never swaps with it. */
static Samples way_clear(const Trial *trial, int unit, const Samples *unopposed) {
    Samples clear = unopposed[unit];
    int ahead = trial->unit_in[trial->moves[unit].aim];
    for (int length = 1; clear && ahead != NO_UNIT; length++) {
        if (ahead == unit) return length > 2 ? clear : 0;
        clear &= unopposed[ahead];
        ahead = trial->unit_in[trial->moves[ahead].aim];
    }
    return clear;
}

static Strength strength_of(const Trial *trial, const Move *move) {
    return trial->backing[move->aim] << SAMPLES | ALL_SAMPLES;
}

/* The points for where the units end. It marks what they put in the way of rivals. */
static int play_units(Trial *trial, const Samples *unopposed, Samples *moved) {
    Strength yielding = trial->planner->options->defence == DEFENCE_ALWAYS ? ALL_SAMPLES : 0;
    int points = 0;
    for (int unit = 0; unit < trial->count; unit++) {
        const Move *move = &trial->moves[unit];
        moved[unit] = way_clear(trial, unit, unopposed);
        points += move->points * (move->kind == ADVANCE ? bits_count(moved[unit]) : SAMPLES);
        if (move->kind == ADVANCE)
            points += trial->staying[unit] * (SAMPLES - bits_count(moved[unit]));
        trial->block[move->aim] |= move->kind <= ADVANCE ? strength_of(trial, move) : 0;
        trial->block[trial->home[unit]] |= yielding & ~moved[unit];
        if (yielding && move->kind > ADVANCE)
            trial->block[trial->home[unit]] |= trial->backing[trial->home[unit]] << SAMPLES;
    }
    return points;
}

static int losses(const Trial *trial, const Samples *moved) {
    int points = 0;
    for (int i = 0; i < trial->stake_count; i++) {
        const Stake *stake = &trial->stakes[i];
        Strength block = trial->block[stake->place];
        int unit = trial->unit_in[stake->place], loss = stake->loss;
        Samples entered = strength_beats(stake->pressure.first, stake->pressure.second | block);
        if (unit != NO_UNIT) {
            const Move *move = &trial->moves[unit];
            /* A rival that it meets head to head has to beat its advance. */
            if (move->kind == ADVANCE)
                entered &= ~(Samples)move->head_on |
                           strength_beats(stake->pressure.first, strength_of(trial, move));
            loss += larger(0, move->kind == HOLD ? move->points : trial->staying[unit]);
            points -= (trial->weights->expert_dislodged + larger(0, trial->staying[unit])) *
                      bits_count(entered & moved[unit]);
        }
        points += loss * bits_count(entered);
    }
    return points;
}

/* The candidate's points, summed over the samples. No two units may head for one province. */
static int try_moves(Trial *trial) {
    Samples unopposed[MAX_PROVINCES], moved[MAX_PROVINCES];
    for (int unit = 0; unit < trial->count; unit++) {
        const Move *move = &trial->moves[unit];
        if (move->kind == SUPPORT)
            trial->backing[move->aim] = strength_plus_one(trial->backing[move->aim], move->uncut);
    }
    for (int unit = 0; unit < trial->count; unit++) {
        const Move *move = &trial->moves[unit];
        unopposed[unit] =
            move->kind == ADVANCE ? strength_beats(strength_of(trial, move), move->opposition) : 0;
    }
    int points = play_units(trial, unopposed, moved);
    points -= losses(trial, moved);
    for (int unit = 0; unit < trial->count; unit++) {
        int aim = trial->moves[unit].aim;
        trial->backing[aim] = trial->block[aim] = trial->block[trial->home[unit]] = 0;
    }
    return points;
}

/* The climb. */

enum { PASSES = 2 };

typedef struct Search {
    Trial trial;
    int points;       /* of the candidate as it stands */
    Provinces fixed;  /* units whose orders stay */
    Provinces headed; /* where the candidate's units advance to, or stand firm */
} Search;

/* A unit's new move, and perhaps a friend's. */
typedef struct Change {
    int points, helper;
    Move move, help;
    int lot; /* decides between changes of equal points */
} Change;

enum { NO_TIE = 1 << 16 }; /* above every lot, so that the bar has to be beaten */

static void keep_better(const Trial *trial, Change change, Change *best) {
    if (change.points < best->points) return;
    change.lot = lot_of(trial->draw, (1 + change.helper) << 8 | change.move.aim);
    if (change.points > best->points || change.lot > best->lot) *best = change;
}

static Provinces heading(Move move) {
    return move.kind <= ADVANCE ? province_bit(move.aim) : 0;
}

static Move move_from(const Trial *trial, int unit, Order order) {
    if (order.kind == ADVANCE) return make_move(trial, unit, ADVANCE, order.target);
    bool helps_own = order.kind == SUPPORT && trial->unit_in[order.target] != NO_UNIT &&
                     order.expected != NO_PROVINCE;
    if (helps_own) return make_move(trial, unit, SUPPORT, order.expected);
    return make_move(trial, unit, order.kind == CONVOY || order.kind == SUPPORT ? CONVOY : HOLD,
                     trial->home[unit]);
}

static void adopt_draft(Search *search, const Order *orders) {
    Trial *trial = &search->trial;
    search->fixed = trial->planner->bound;
    search->headed = 0;
    for (int unit = 0; unit < trial->count; unit++) {
        Order order = orders[trial->home[unit]];
        trial->moves[unit] = move_from(trial, unit, order);
        search->headed |= heading(trial->moves[unit]);
        if (order.kind == CONVERT) search->fixed |= province_bit(trial->home[unit]);
    }
    search->points = try_moves(&search->trial);
}

static void try_alone(Search *search, int unit, Move move, Change *best) {
    search->trial.moves[unit] = move;
    int points = try_moves(&search->trial);
    keep_better(&search->trial, (Change){points, NO_UNIT, move}, best);
}

static void try_with_support(Search *search, int unit, Move move, Change *best) {
    Trial *trial = &search->trial;
    const Planner *planner = trial->planner;
    Provinces friends = planner->board->field_of[planner->power] & ~search->fixed &
                        ~province_bit(trial->home[unit]);
    FOR_EACH_PROVINCE (home, friends & planner->map->steps[ANY_BORDER][move.aim]) {
        int helper = trial->unit_in[home];
        Move before = trial->moves[helper];
        if (!provinces_has(board_steps(planner->map, planner->board, home), move.aim)) continue;
        trial->moves[helper] = make_move(trial, helper, SUPPORT, move.aim);
        int points = try_moves(&search->trial);
        keep_better(trial, (Change){points, helper, move, trial->moves[helper]}, best);
        trial->moves[helper] = before;
    }
}

static void apply(Search *search, int unit, Move move) {
    search->headed &= ~heading(search->trial.moves[unit]);
    search->trial.moves[unit] = move;
    search->headed |= heading(move);
}

/* True if it found better. */
static bool improve(Search *search, int unit) {
    Trial *trial = &search->trial;
    const Planner *planner = trial->planner;
    int home = trial->home[unit], given_up = trial->outlook->units[unit].given_up;
    Move before = trial->moves[unit];
    Provinces taken = search->headed & ~heading(before),
              contested = planner_strangers(planner) | planner->stance.threat.once;
    int bar = search->points + trial->weights->expert_gain * SAMPLES;
    Change best = {bar, NO_UNIT, before, .lot = NO_TIE};
    if (!provinces_has(taken, home))
        try_alone(search, unit, make_move(trial, unit, HOLD, home), &best);
    FOR_EACH_PROVINCE (aim, board_steps(planner->map, planner->board, home) & ~planner->shunned &
                                (contested | ~taken)) {
        if (aim == given_up && !provinces_has(taken, aim)) continue;
        Move move = make_move(trial, unit, provinces_has(taken, aim) ? SUPPORT : ADVANCE, aim);
        try_alone(search, unit, move, &best);
        if (move.kind == ADVANCE && move.opposition && move.points > 0)
            try_with_support(search, unit, move, &best);
    }
    trial->moves[unit] = before;
    if (best.points == bar) return false;
    if (best.helper != NO_UNIT) apply(search, best.helper, best.help);
    apply(search, unit, best.move);
    search->points = best.points;
    return true;
}

/* Units take their turns in a random order, until one pass changes nothing. */
static void climb(Search *search) {
    const Planner *planner = search->trial.planner;
    RngKey key = rng_seed_key(search->trial.draw);
    Rng rng = rng_of(&key);
    bool improved = true;
    for (int pass = 0; improved && pass < PASSES; pass++) {
        improved = false;
        for (Provinces rest = planner->board->field_of[planner->power] & ~search->fixed; rest;) {
            int home = provinces_pick(&rng, rest);
            rest &= ~province_bit(home);
            improved |= improve(search, search->trial.unit_in[home]);
        }
    }
}

static Order order_from(const Search *search, int unit) {
    const Trial *trial = &search->trial;
    const Planner *planner = trial->planner;
    Move move = trial->moves[unit];
    int home = trial->home[unit];
    if (move.kind == ADVANCE) return order_advance(move.aim, NO_COAST);
    for (int other = 0; move.kind == SUPPORT && other < trial->count; other++)
        if (heading(trial->moves[other]) == province_bit(move.aim))
            return order_support(trial->home[other], move.aim);
    if (move.kind == SUPPORT && trial->unit_in[move.aim] != NO_UNIT &&
        trial->moves[trial->unit_in[move.aim]].kind != ADVANCE)
        return order_support(move.aim, move.aim);
    return planner_order_to_stand(planner, home);
}

void machbot_search(Planner *planner) {
    Order *orders = planner->submission->orders.field;
    Search search;
    open_trial(&search.trial, planner);
    adopt_draft(&search, orders);
    climb(&search);
    for (int unit = 0; unit < search.trial.count; unit++) {
        int home = search.trial.home[unit];
        if (!provinces_has(search.fixed, home)) orders[home] = order_from(&search, unit);
    }
}
