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

static inline bool is_known(const Contest *contest, int unit, int facts) {
    return contest->facts[unit] & facts;
}

static inline void list_advance(Contest *contest, int unit) {
    Movement *result = contest->result;
    int to = contest->orders[unit].target;
    contest->advances[contest->advance_count++] = (uint8_t)unit;
    contest->aim[unit] = (uint8_t)to;
    result->next_attacker[unit] = result->first_attacker[to];
    result->first_attacker[to] = (uint8_t)unit;
    contest->attacked |= province_bit(to);
}

/* Fleets go by no convoy, so every attack on a sea is listed before any route is looked at. */
static void list_advances(Contest *contest, Provinces ordered) {
    Movement *result = contest->result;
    FOR_EACH_PROVINCE (unit, ordered) {
        Order order = contest->orders[unit];
        bool is_next_door = board_can_step(contest->map, contest->board, unit, order.target);
        contest->facts[unit] = UNDECIDED;
        if (is_next_door && !order.via_convoy) /* K-CONV-1 */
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
    Provinces valid = 0;
    FOR_EACH_PROVINCE (supporter, ordered) {
        Order order = contest->orders[supporter];
        int aim = contest->aim[order.target];
        int is_expected = (order.expected == NO_PROVINCE) | (order.expected == aim);
        int reaches = board_can_step(contest->map, contest->board, supporter, aim);
        valid |= province_bit_if(is_expected & reaches, supporter);
    }
    FOR_EACH_PROVINCE (supporter, valid)
        back(contest, supporter, contest->result->first_attacker[supporter] == NO_PROVINCE, 1);
    contest->result->supporting = valid & ~contest->attacked;
    contest->undecided_supports = valid & contest->attacked;
}

/* K-SUP-2, K-SUP-3: 1 for cut, as bounds. */
static Range cut_of(const Contest *contest, int supporter) {
    Range cut = {0, 0};
    FOR_EACH_ATTACKER (attacker, contest->result, supporter) {
        if (contest_would_cut(contest, attacker, supporter)) {
            cut.least |= !is_known(contest, attacker, STRANDED | ROUTE_UNDECIDED);
            cut.most |= !is_known(contest, attacker, STRANDED);
        } else if (contest->options->dislodge_cuts) {
            cut.least |= is_known(contest, attacker, MOVED);
            cut.most |= is_known(contest, attacker, MOVED | UNDECIDED);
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
    return (contest->aim[to] == unit) & !((contest->facts[unit] | contest->facts[to]) & BY_SEA);
}

static inline Range strength_of(const Contest *contest, int unit) {
    return (Range){1 + contest->backing[unit].least, 1 + contest->backing[unit].most};
}

/* What a unit that does not get away defends with. */
static inline Range defence_of(const Contest *contest, int unit) {
    int always = contest->options->defence == DEFENCE_ALWAYS, kind = contest->orders[unit].kind;
    int stands = contest->aim[unit] == unit;
    int defends = always | (stands & (kind != SUPPORT) & (kind != CONVOY));
    Backing backing = contest->backing[unit];
    return (Range){-defends & (1 + (-stands & backing.least)),
                   -defends & (1 + (-stands & backing.most))};
}

/* K-MOVE-3 */
static inline Range rivalry_of(const Contest *contest, int unit) {
    Range rivalry = strength_of(contest, unit);
    int opponent = is_head_to_head(contest, unit) ? contest->facts[contest->aim[unit]] : 0;
    int own = contest->facts[unit];
    if ((own & (STRANDED | ROUTE_UNDECIDED)) | (opponent & (MOVED | UNDECIDED))) rivalry.least = 0;
    if ((own & STRANDED) | (opponent & MOVED)) rivalry.most = 0;
    return rivalry;
}

/* K-MOVE-1 and K-MOVE-2, where a unit began in the destination. */
static inline void meet_occupant(const Contest *contest, int unit, Range *attack, Range *against) {
    const uint8_t *power = contest->board->field_power;
    int to = contest->aim[unit], is_foreign = power[unit] != power[to];
    bool facing = is_head_to_head(contest, unit);
    int departure = facing ? 0 : contest->facts[to];
    Range resistance = facing ? strength_of(contest, to) : defence_of(contest, to);
    Backing backing = contest->backing[unit];
    if (!(departure & MOVED)) {
        attack->least = is_foreign * (1 + backing.least_foreign);
        against->most = resistance.most;
    }
    if (!(departure & (MOVED | UNDECIDED))) {
        attack->most = is_foreign * (1 + backing.most_foreign);
        against->least = resistance.least;
    }
}

/* K-MOVE-4: UNDECIDED, MOVED, or 0 for a failure. */
static inline int judge(const Contest *contest, int unit) {
    int to = contest->aim[unit];
    Range attack = strength_of(contest, unit), against = {0, 0};
    if (provinces_has_at(&contest->board->field, to))
        meet_occupant(contest, unit, &attack, &against);
    if (is_known(contest, unit, ROUTE_UNDECIDED)) attack.least = 0;
    FOR_EACH_ATTACKER (rival, contest->result, to) {
        if (rival == unit) continue;
        Range rivalry = rivalry_of(contest, rival);
        against = (Range){larger(against.least, rivalry.least), larger(against.most, rivalry.most)};
    }
    /* MOVED is twice UNDECIDED. */
    return UNDECIDED * ((attack.least > against.most) + (attack.most > against.least));
}

static bool settle_advances(Contest *contest) {
    int before = contest->waiting_count, kept = 0;
    for (int i = 0; i < before; i++) {
        int unit = contest->waiting[i];
        if (!is_known(contest, unit, UNDECIDED)) continue;
        int verdict = judge(contest, unit);
        contest->facts[unit] ^= UNDECIDED ^ verdict;
        contest->waiting[kept] = (uint8_t)unit;
        kept += verdict == UNDECIDED;
    }
    contest->waiting_count = kept;
    return kept != before;
}

/* Most Advances are alone on their way to an empty province. The others wait to be judged. */
static void admit_unopposed(Contest *contest) {
    const Movement *result = contest->result;
    const Provinces *occupied = &contest->board->field;
    int waiting = 0;
    for (int i = 0; i < contest->advance_count; i++) {
        int unit = contest->advances[i], to = contest->aim[unit];
        int is_alone =
            (result->first_attacker[to] == unit) & (result->next_attacker[unit] == NO_PROVINCE);
        int walks_in =
            is_alone & !provinces_has_at(occupied, to) & (contest->facts[unit] == UNDECIDED);
        contest->facts[unit] ^= walks_in * (UNDECIDED | MOVED);
        contest->waiting[waiting] = (uint8_t)unit;
        waiting += !walks_in;
    }
    contest->waiting_count = waiting;
}

/* Peels off the units that nobody undecided follows, until only rings are left. */
static bool turn_rings(Contest *contest) {
    Provinces ring = 0, wider = 0;
    for (int i = 0; i < contest->waiting_count; i++) ring |= province_bit(contest->waiting[i]);
    while (ring != wider) {
        Provinces followed = 0;
        FOR_EACH_PROVINCE (unit, ring) followed |= province_bit(contest->aim[unit]);
        wider = ring;
        ring &= followed;
    }
    FOR_EACH_PROVINCE (unit, ring) contest->facts[unit] ^= UNDECIDED | MOVED;
    contest->result->ring |= ring;
    return ring != 0;
}

static void settle(Contest *contest) {
    while (contest->waiting_count || contest->undecided_supports | contest->undecided_routes) {
        bool progressed = settle_supports(contest);
        progressed |= settle_advances(contest);
        if (contest->undecided_routes) progressed |= mach_settle_routes(contest);
        if (!progressed && !mach_break_paradoxes(contest) && !turn_rings(contest)) return;
    }
}

static void conclude(Contest *contest) {
    Movement *result = contest->result;
    Provinces moved = 0, entered = 0, contested = 0;
    for (int i = 0; i < contest->advance_count; i++) {
        int unit = contest->advances[i], to = contest->aim[unit];
        bool has_moved = is_known(contest, unit, MOVED);
        moved |= province_bit_if(has_moved, unit);
        entered |= province_bit_if(has_moved, to);
        contested |= province_bit_if(result->next_attacker[unit] != NO_PROVINCE, to);
        result->entered_from[to] |= (uint8_t)(has_moved * unit);
    }
    FOR_EACH_PROVINCE (unit, result->advancing & ~moved & ~result->stranded)
        result->standoffs |=
            province_bit_if(rivalry_of(contest, unit).most > 0, contest->aim[unit]);
    result->moved = moved;
    result->entered = entered;
    result->contested = contested;
    result->convoyed = contest->by_sea & ~result->stranded;
    result->dislodged = entered & contest->board->field & ~moved;
    if (contest->options->convoy_break == CONVOY_BREAK_DISLODGE)
        result->dropped = contest->convoying & result->dislodged;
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
    contest.by_sea = contest.attacked = contest.undecided_routes = 0;
    contest.advance_count = 0;
    for (int province = 0; province < MAX_PROVINCES; province++)
        contest.aim[province] = (uint8_t)province;
    fill_bytes(contest.facts, 0, sizeof contest.facts);
    fill_bytes(contest.backing, 0, sizeof contest.backing);
    fill_bytes(movement, 0, offsetof(Movement, first_attacker));
    fill_bytes(movement->first_attacker, NO_PROVINCE, sizeof movement->first_attacker);

    list_advances(&contest, sets.of[ADVANCE]);
    list_supports(&contest, sets.of[SUPPORT]);
    admit_unopposed(&contest);
    settle(&contest);
    conclude(&contest);
}
