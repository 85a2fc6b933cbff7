/* Step 3: supports and movement. Every quantity is held as the least and the most that it could
 * be, so no result hangs on the order in which units are looked at (K-MOVE-6). */
#include <stddef.h>
#include <string.h>

#include "games/machiavelli/rules/contest.h"

typedef struct Range {
    int least, most;
} Range;

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

static inline void list_advance(Contest *contest, int unit) {
    int to = contest->orders[unit].target;
    contest->aim[unit] = (uint8_t)to;
    contest->next_attacker[unit] = contest->first_attacker[to];
    contest->first_attacker[to] = (uint8_t)unit;
    contest->result->contested |= contest->attacked & province_bit(to);
    contest->attacked |= province_bit(to);
}

/* Fleets go by no convoy, so every attack on a sea is listed before any route is looked at. */
static void list_advances(Contest *contest, Provinces ordered) {
    Movement *result = contest->result;
    FOR_EACH_PROVINCE (unit, ordered) {
        Order order = contest->orders[unit];
        Provinces steps = board_steps(contest->map, contest->board, unit);
        if (provinces_has(steps, order.target) & !order.via_convoy) /* K-CONV-1 */
            list_advance(contest, unit);
        else
            contest->by_sea |= province_bit(unit);
    }
    result->advancing = ordered;
    if (!contest->by_sea) return;
    mach_open_routes(contest);
    if (contest->options->convoy_break == CONVOY_BREAK_ATTACK)
        result->advancing &= ~result->stranded; /* K-CONV-4 */
    FOR_EACH_PROVINCE (army, contest->by_sea & result->advancing) list_advance(contest, army);
}

static inline void back(Contest *contest, int supporter, int least, int most) {
    const uint8_t *power = contest->board->field_power;
    int unit = contest->orders[supporter].target;
    int is_foreign = power[supporter] != power[contest->aim[unit]];
    Backing *backing = &contest->backing[unit];
    backing->least += least;
    backing->most += most;
    backing->least_foreign += least * is_foreign;
    backing->most_foreign += most * is_foreign;
}

/* K-SUP-1. A valid support that nobody attacks counts at once; the others wait. */
static void list_supports(Contest *contest, Provinces ordered) {
    Provinces valid = 0, attacked = contest->attacked;
    FOR_EACH_PROVINCE (supporter, ordered) {
        Order order = contest->orders[supporter];
        int aim = contest->aim[order.target];
        bool is_valid = provinces_has(board_steps(contest->map, contest->board, supporter), aim) &
                        ((order.expected == NO_PROVINCE) | (order.expected == aim));
        valid |= province_bit_if(is_valid, supporter);
    }
    FOR_EACH_PROVINCE (supporter, valid)
        back(contest, supporter, !provinces_has(attacked, supporter), 1);
    contest->result->supporting = valid & ~attacked;
    contest->undecided_supports = valid & attacked;
}

/* K-SUP-2, K-SUP-3: 1 for cut, as bounds. */
static Range cut_of(const Contest *contest, int supporter) {
    const Movement *result = contest->result;
    Range cut = {0, 0};
    FOR_EACH_ATTACKER (attacker, contest, supporter) {
        if (contest_would_cut(contest, attacker, supporter)) {
            cut.least |= !provinces_has(result->stranded | contest->undecided_routes, attacker);
            cut.most |= !provinces_has(result->stranded, attacker);
        } else if (contest->options->dislodge_cuts) {
            cut.least |= provinces_has(result->moved, attacker);
            cut.most |= provinces_has(result->moved | contest->undecided, attacker);
        }
    }
    return cut;
}

static bool settle_supports(Contest *contest) {
    Provinces before = contest->undecided_supports;
    FOR_EACH_PROVINCE (supporter, before) {
        Range cut = cut_of(contest, supporter);
        if (cut.least != cut.most) continue;
        back(contest, supporter, !cut.least, -cut.least);
        contest->result->cut |= province_bit_if(cut.least, supporter);
        contest->result->supporting |= province_bit_if(!cut.least, supporter);
        contest->undecided_supports &= ~province_bit(supporter);
    }
    return contest->undecided_supports != before;
}

static inline bool is_head_to_head(const Contest *contest, int unit) {
    int to = contest->aim[unit];
    return contest->aim[to] == unit && !provinces_has(contest->by_sea, unit) &&
           !provinces_has(contest->by_sea, to);
}

static inline Range strength_of(const Contest *contest, int unit) {
    return (Range){1 + contest->backing[unit].least, 1 + contest->backing[unit].most};
}

/* What a unit that does not get away defends with. */
static inline Range defence_of(const Contest *contest, int unit) {
    int failed_advance = contest->options->defence == DEFENCE_ALWAYS;
    if (contest->aim[unit] != unit) return (Range){failed_advance, failed_advance};
    return provinces_has(contest->exposed, unit) ? (Range){0, 0} : strength_of(contest, unit);
}

/* K-MOVE-3 */
static inline Range rivalry_of(const Contest *contest, int unit) {
    const Movement *result = contest->result;
    Range rivalry = strength_of(contest, unit);
    if (provinces_has(result->stranded, unit)) return (Range){0, 0};
    if (provinces_has(contest->undecided_routes, unit)) rivalry.least = 0;
    if (!is_head_to_head(contest, unit)) return rivalry;
    int opponent = contest->aim[unit];
    if (provinces_has(result->moved | contest->undecided, opponent)) rivalry.least = 0;
    if (provinces_has(result->moved, opponent)) rivalry.most = 0;
    return rivalry;
}

/* K-MOVE-1 and K-MOVE-2, where a unit began in the destination. */
static inline void meet_occupant(const Contest *contest, int unit, Range *attack, Range *against) {
    const uint8_t *power = contest->board->field_power;
    int to = contest->aim[unit];
    bool facing = is_head_to_head(contest, unit);
    bool leaves = !facing & provinces_has(contest->result->moved, to);
    bool may_leave = leaves | (!facing & provinces_has(contest->undecided, to));
    int is_foreign = power[unit] != power[to];
    Range resistance = facing ? strength_of(contest, to) : defence_of(contest, to);
    Backing backing = contest->backing[unit];
    attack->least = leaves ? attack->least : is_foreign * (1 + backing.least_foreign);
    attack->most = may_leave ? attack->most : is_foreign * (1 + backing.most_foreign);
    against->least = may_leave ? 0 : resistance.least;
    against->most = leaves ? 0 : resistance.most;
}

static inline void succeed_if(Contest *contest, bool succeeds, int unit) {
    Movement *result = contest->result;
    int to = contest->aim[unit];
    result->moved |= province_bit_if(succeeds, unit);
    result->entered |= province_bit_if(succeeds, to);
    result->entered_from[to] = succeeds ? (uint8_t)unit : result->entered_from[to];
}

/* K-MOVE-4 */
static inline void decide(Contest *contest, int unit) {
    int to = contest->aim[unit];
    Range attack = strength_of(contest, unit), against = {0, 0};
    if (provinces_has(contest->board->field, to)) meet_occupant(contest, unit, &attack, &against);
    if (provinces_has(contest->undecided_routes, unit)) attack.least = 0;
    FOR_EACH_ATTACKER (rival, contest, to) {
        if (rival == unit) continue;
        Range rivalry = rivalry_of(contest, rival);
        against = (Range){larger(against.least, rivalry.least), larger(against.most, rivalry.most)};
    }
    bool succeeds = attack.least > against.most, fails = attack.most <= against.least;
    succeed_if(contest, succeeds, unit);
    contest->undecided &= ~province_bit_if(succeeds | fails, unit);
}

static bool settle_advances(Contest *contest) {
    Provinces before = contest->undecided;
    FOR_EACH_PROVINCE (unit, before) decide(contest, unit);
    return contest->undecided != before;
}

/* Most Advances are alone on their way to an empty province. */
static void admit_unopposed(Contest *contest) {
    Movement *result = contest->result;
    Provinces open = contest->attacked & ~result->contested & ~contest->board->field;
    Provinces sure = result->advancing & ~result->stranded & ~contest->undecided_routes;
    FOR_EACH_PROVINCE (to, open) {
        int unit = contest->first_attacker[to];
        succeed_if(contest, provinces_has(sure, unit), unit);
    }
    contest->undecided = result->advancing & ~result->stranded & ~result->moved;
}

/* Peels off the units that nobody undecided follows, until only rings are left. */
static bool turn_rings(Contest *contest) {
    Provinces ring = contest->undecided, wider = 0;
    while (ring != wider) {
        Provinces followed = 0;
        FOR_EACH_PROVINCE (unit, ring) followed |= province_bit(contest->aim[unit]);
        wider = ring;
        ring &= followed;
    }
    FOR_EACH_PROVINCE (unit, ring) succeed_if(contest, true, unit);
    contest->undecided &= ~ring;
    contest->result->ring |= ring;
    return ring != 0;
}

static void settle(Contest *contest) {
    while (contest->undecided | contest->undecided_supports | contest->undecided_routes) {
        bool progressed = settle_supports(contest);
        progressed |= settle_advances(contest);
        if (contest->undecided_routes) progressed |= mach_settle_routes(contest);
        if (!progressed && !mach_break_paradoxes(contest) && !turn_rings(contest)) return;
    }
}

static void conclude(Contest *contest) {
    Movement *result = contest->result;
    result->convoyed = contest->by_sea & ~result->stranded;
    result->dislodged = result->entered & contest->board->field & ~result->moved;
    if (contest->options->convoy_break == CONVOY_BREAK_DISLODGE)
        result->dropped = contest->convoying & result->dislodged;
    FOR_EACH_PROVINCE (unit, result->advancing & ~result->moved & ~result->stranded) {
        int to = contest->aim[unit];
        bool is_beaten = is_head_to_head(contest, unit) && provinces_has(result->moved, to);
        result->standoffs |= province_bit_if(!is_beaten, to);
    }
}

void mach_adjudicate(const Map *map, const Options *options, const Board *board,
                     const Orders *orders, Movement *movement) {
    OrderSets sets = order_sets(orders, board->field);
    Contest contest;
    contest.map = map;
    contest.options = options;
    contest.board = board;
    contest.orders = orders->field;
    contest.result = movement;
    contest.convoying = sets.of[CONVOY];
    contest.exposed = options->defence == DEFENCE_ORDERS ? sets.of[SUPPORT] | sets.of[CONVOY] : 0;
    contest.by_sea = contest.attacked = contest.undecided_routes = 0;
    for (int i = 0; i < MAX_PROVINCES; i++) contest.aim[i] = (uint8_t)i;
    memset(contest.first_attacker, NO_PROVINCE, sizeof contest.first_attacker);
    memset(contest.backing, 0, sizeof contest.backing);
    memset(movement, 0, sizeof *movement);

    list_advances(&contest, sets.of[ADVANCE]);
    list_supports(&contest, sets.of[SUPPORT]);
    admit_unopposed(&contest);
    settle(&contest);
    conclude(&contest);
}
