/* It climbs from the draft: each unit in turn takes its best move given the others', alone or with
 * a friend's support. Convoys and conversions stay as drafted. */
#include "bots/machiavelli/search.h"

#include "bots/machiavelli/trial.h"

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
    if (order.kind == ADVANCE) return machbot_move(trial, unit, ADVANCE, order.target);
    if (order.kind == SUPPORT) return machbot_move(trial, unit, SUPPORT, order.expected);
    return machbot_move(trial, unit, order.kind == CONVOY ? CONVOY : HOLD, trial->home[unit]);
}

static void adopt_draft(Search *search, const Order *orders) {
    Trial *trial = &search->trial;
    search->fixed = search->headed = 0;
    for (int unit = 0; unit < trial->count; unit++) {
        Order order = orders[trial->home[unit]];
        trial->moves[unit] = move_from(trial, unit, order);
        search->headed |= heading(trial->moves[unit]);
        if (order.kind == CONVOY || order.kind == CONVERT || order.via_convoy)
            search->fixed |= province_bit(trial->home[unit]);
    }
    search->points = machbot_try(&search->trial);
}

static void try_alone(Search *search, int unit, Move move, Change *best) {
    search->trial.moves[unit] = move;
    int points = machbot_try(&search->trial);
    keep_better(&search->trial, (Change){points, NO_UNIT, move}, best);
}

static void try_with_support(Search *search, int unit, Move move, Change *best) {
    Trial *trial = &search->trial;
    const Council *council = trial->council;
    Provinces friends = council->board->field_of[council->power] & ~search->fixed &
                        ~province_bit(trial->home[unit]);
    FOR_EACH_PROVINCE (home, friends & council->map->steps[ANY_BORDER][move.aim]) {
        int helper = trial->unit_in[home];
        Move before = trial->moves[helper];
        if (!provinces_has(board_steps(council->map, council->board, home), move.aim)) continue;
        trial->moves[helper] = machbot_move(trial, helper, SUPPORT, move.aim);
        int points = machbot_try(&search->trial);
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
    const Council *council = trial->council;
    int home = trial->home[unit];
    Move before = trial->moves[unit];
    Provinces taken = search->headed & ~heading(before),
              contested = council_foes(council) | council_threat(council).once;

    int bar = search->points + DRAFT_POINTS * SAMPLES;
    Change best = {bar, NO_UNIT, before, .lot = NO_TIE};
    if (!provinces_has(taken, home))
        try_alone(search, unit, machbot_move(trial, unit, HOLD, home), &best);
    FOR_EACH_PROVINCE (aim, board_steps(council->map, council->board, home) & ~council->turncoats &
                                (contested | ~taken)) {
        Move move = machbot_move(trial, unit, provinces_has(taken, aim) ? SUPPORT : ADVANCE, aim);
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
    const Council *council = search->trial.council;
    RngKey key = rng_seed_key(search->trial.draw);
    Rng rng = rng_of(&key);
    bool improved = true;
    for (int pass = 0; improved && pass < PASSES; pass++) {
        improved = false;
        for (Provinces rest = council->board->field_of[council->power] & ~search->fixed; rest;) {
            int home = pick_province(&rng, rest);
            rest &= ~province_bit(home);
            improved |= improve(search, search->trial.unit_in[home]);
        }
    }
}

static Order order_from(const Search *search, int unit) {
    const Trial *trial = &search->trial;
    const Council *council = trial->council;
    Move move = trial->moves[unit];
    int home = trial->home[unit];
    if (move.kind == ADVANCE) return order_advance(move.aim, false);
    for (int other = 0; move.kind == SUPPORT && other < trial->count; other++)
        if (heading(trial->moves[other]) == province_bit(move.aim))
            return order_support(trial->home[other], move.aim);
    return outlook_order_to_stand(trial->outlook, council, home);
}

void machbot_search(Council *council, const Outlook *outlook) {
    Order *orders = council->submission->orders.field;
    Search search;
    machbot_open_trial(&search.trial, council, outlook, council->replies);
    adopt_draft(&search, orders);
    climb(&search);

    for (int unit = 0; unit < search.trial.count; unit++) {
        int home = search.trial.home[unit];
        if (!provinces_has(search.fixed, home)) orders[home] = order_from(&search, unit);
    }
}
