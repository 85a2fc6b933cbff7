/* Step 3: convoys, supports and movement. Whether one Advance succeeds may hang on another, which
 * may hang on a support, which may hang on a convoy. So every strength is held as the least and the
 * most that it could be, and a question is settled as soon as both bounds give one answer. No
 * result then depends on the order in which units are looked at (K-MOVE-6). What is left when
 * nothing more can be settled is a paradox of convoys or a ring of units, and each has its own
 * rule. */
#include <stddef.h>
#include <string.h>

#include "games/machiavelli/rules/moves.h"

/* Bounds on a unit's supports while some may yet be cut. `foreign` leaves out those given by the
 * power whose unit is attacked (K-MOVE-1). */
typedef struct Backing {
    uint8_t least, most, least_foreign, most_foreign;
} Backing;

/* What is known so far of the unit that began in a province. An Advance that is neither
 * UNDECIDED nor MOVED has failed. */
enum { UNDECIDED = 1, MOVED = 2, BY_SEA = 4, STRANDED = 8, ROUTE_UNDECIDED = 16 };

typedef struct Contest {
    const Map *map;
    const Options *options;
    const Board *board;
    const Order *orders;
    Movement *result;
    Provinces convoying; /* fleets with that order */
    Provinces by_sea;    /* armies that need a route */
    Provinces attacked;  /* the destinations of the advancing */
    Provinces undecided_routes, undecided_supports;
    int advance_count, waiting_count;
    uint8_t advances[MAX_PROVINCES]; /* the advancing units */
    uint8_t waiting[MAX_PROVINCES];  /* among them, all that are UNDECIDED */
    uint8_t aim[MAX_PROVINCES];      /* a unit's destination if it advances, else its province */
    uint8_t facts[MAX_PROVINCES];
    Backing backing[MAX_PROVINCES];
} Contest;

/* Whether an Advance on a unit may cut its support or stop its convoy. */
static inline bool disturbs(const Contest *contest, int attacker, int unit) {
    const uint8_t *power = contest->board->field_power;
    return contest->options->own_attack_cuts || power[attacker] != power[unit];
}

/* K-SUP-2: whether an Advance on a supporter cuts its support, given a route if it needs one. */
static inline bool would_cut(const Contest *contest, int attacker, int supporter) {
    return attacker != contest->aim[contest->orders[supporter].target] &&
           disturbs(contest, attacker, supporter);
}

/* Convoys: K-CONV-2 to K-CONV-4, and K-DIP-1. */

/* The fleets ordered to carry an army where it is going (K-ORD-8). */
static Provinces carriers(const Contest *contest, int army) {
    Provinces fleets = 0;
    FOR_EACH_PROVINCE (fleet, contest->convoying) {
        Order order = contest->orders[fleet];
        bool agrees =
            order.expected == NO_PROVINCE || order.expected == contest->orders[army].target;
        fleets |= province_bit_if(order.target == army && agrees, fleet);
    }
    return fleets;
}

static bool forms_route(const Contest *contest, int army, Provinces fleets) {
    return fleets && provinces_has(mach_ports_linked(contest->map, army, fleets),
                                   contest->orders[army].target);
}

/* K-CONV-3. In a port a fleet can also be attacked by an army that has yet to find its route. */
static Provinces disturbed(const Contest *contest, Provinces fleets) {
    Provinces dropped = 0;
    FOR_EACH_PROVINCE (fleet, fleets & contest->attacked)
        FOR_EACH_ATTACKER (attacker, contest->result, fleet)
            dropped |= province_bit_if(disturbs(contest, attacker, fleet), fleet);
    FOR_EACH_PROVINCE (army, contest->by_sea) {
        int port = contest->orders[army].target;
        dropped |= fleets & province_bit_if(disturbs(contest, army, port), port);
    }
    return dropped;
}

static void strand(Contest *contest, int army) {
    contest->result->stranded |= province_bit(army);
    contest->undecided_routes &= ~province_bit(army);
    contest->facts[army] = BY_SEA | STRANDED;
}

/* Strands the armies that cannot sail, and under `convoy_break: dislodge` marks the routes that
 * hang on a battle. */
static void open_routes(Contest *contest) {
    bool breaks_on_attack = contest->options->convoy_break == CONVOY_BREAK_ATTACK;
    FOR_EACH_PROVINCE (army, contest->by_sea) {
        Provinces fleets = carriers(contest, army);
        Provinces dropped = breaks_on_attack ? disturbed(contest, fleets) : 0;
        contest->result->dropped |= dropped;
        contest->facts[army] = BY_SEA | UNDECIDED;
        if (!forms_route(contest, army, fleets & ~dropped)) {
            strand(contest, army);
        } else if (!breaks_on_attack && fleets & contest->attacked) {
            contest->undecided_routes |= province_bit(army);
            contest->facts[army] |= ROUTE_UNDECIDED;
        }
    }
}

/* The fleets that have an attacker of which one of these facts holds. */
static Provinces attacked_by(const Contest *contest, Provinces fleets, int facts) {
    Provinces found = 0;
    FOR_EACH_PROVINCE (fleet, fleets & contest->attacked)
        FOR_EACH_ATTACKER (attacker, contest->result, fleet)
            found |= province_bit_if(contest->facts[attacker] & facts, fleet);
    return found;
}

static Provinces not_dislodged(const Contest *contest, Provinces fleets) {
    return fleets & ~attacked_by(contest, fleets, MOVED);
}

/* Decides the routes that can be decided. True if any was. */
static bool settle_routes(Contest *contest) {
    Provinces before = contest->undecided_routes;
    FOR_EACH_PROVINCE (army, before) {
        Provinces afloat = not_dislodged(contest, carriers(contest, army));
        if (!forms_route(contest, army, afloat)) {
            strand(contest, army);
        } else if (forms_route(contest, army, afloat & ~attacked_by(contest, afloat, UNDECIDED))) {
            contest->undecided_routes &= ~province_bit(army);
            contest->facts[army] &= ~ROUTE_UNDECIDED;
        }
    }
    return contest->undecided_routes != before;
}

/* The undecided routes whose armies attack one of this army's fleets, or would cut a support that
 * is aimed at one. */
static Provinces routes_depended_on(const Contest *contest, int army) {
    Provinces afloat = not_dislodged(contest, carriers(contest, army));
    Provinces fleets = attacked_by(contest, afloat, UNDECIDED), routes = 0;
    FOR_EACH_PROVINCE (fleet, fleets)
        FOR_EACH_ATTACKER (attacker, contest->result, fleet) routes |= province_bit(attacker);
    FOR_EACH_PROVINCE (supporter, contest->undecided_supports) {
        if (!provinces_has(fleets, contest->aim[contest->orders[supporter].target])) continue;
        FOR_EACH_ATTACKER (attacker, contest->result, supporter)
            routes |= province_bit_if(would_cut(contest, attacker, supporter), attacker);
    }
    return routes & contest->undecided_routes;
}

static bool depends_on_itself(const Contest *contest, int army) {
    Provinces reached = routes_depended_on(contest, army), visited = 0;
    while (reached & ~visited) {
        int next = provinces_first(reached & ~visited);
        visited |= province_bit(next);
        reached |= routes_depended_on(contest, next);
    }
    return provinces_has(reached, army);
}

/* Fails the undecided routes that depend on themselves. True if there were any. */
static bool break_paradoxes(Contest *contest) {
    Provinces circular = 0;
    FOR_EACH_PROVINCE (army, contest->undecided_routes)
        circular |= province_bit_if(depends_on_itself(contest, army), army);
    FOR_EACH_PROVINCE (army, circular) strand(contest, army);
    contest->result->paradox |= circular;
    return circular != 0;
}

/* Supports and movement. */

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
    ProvinceVector here = (ProvinceVector)province_bit(to),
                   attacked = (ProvinceVector)contest->attacked;
    result->contested = (Provinces)((ProvinceVector)result->contested | (attacked & here));
    contest->attacked = (Provinces)(attacked | here);
}

/* An army with no route holds (K-CONV-4), so it is listed only once it has one. Under K-DIP-1 it
 * stays a failed Advance, and is listed first, as it may attack a fleet that convoys from a port.
 */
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
    bool may_hold = contest->options->convoy_break == CONVOY_BREAK_ATTACK;
    if (may_hold) {
        open_routes(contest);
        result->advancing &= ~result->stranded;
    }
    FOR_EACH_PROVINCE (army, contest->by_sea & result->advancing) list_advance(contest, army);
    if (!may_hold) open_routes(contest);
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
        if (would_cut(contest, attacker, supporter)) {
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
    const Provinces opposed = contest->board->field | contest->result->contested;
    int waiting = 0;
    for (int i = 0, count = contest->advance_count; i < count; i++) {
        int unit = contest->advances[i], facts = contest->facts[unit];
        int walks_in = !provinces_has_at(&opposed, contest->aim[unit]) & (facts == UNDECIDED);
        contest->facts[unit] = (uint8_t)(facts + walks_in * (MOVED - UNDECIDED));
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
        if (contest->undecided_routes) progressed |= settle_routes(contest);
        if (!progressed && !break_paradoxes(contest) && !turn_rings(contest)) return;
    }
}

/* A failed Advance is a standoff unless its rivalry was 0 (K-MOVE-3): it was stranded, or it lost
 * head to head. */
static void conclude(Contest *contest) {
    Movement *result = contest->result;
    ProvinceVector moved = {0}, entered = {0}, standoffs = {0};
    for (int i = 0, count = contest->advance_count; i < count; i++) {
        int unit = contest->advances[i], to = contest->aim[unit];
        bool has_moved = is_known(contest, unit, MOVED);
        bool is_beaten = is_head_to_head(contest, unit) && is_known(contest, to, MOVED);
        bool stands_off = !is_known(contest, unit, MOVED | STRANDED) & !is_beaten;
        moved |= (ProvinceVector)province_bit_if(has_moved, unit);
        entered |= (ProvinceVector)province_bit_if(has_moved, to);
        standoffs |= (ProvinceVector)province_bit_if(stands_off, to);
        result->entered_from[to] |= (uint8_t)(has_moved * unit);
    }
    result->moved = (Provinces)moved;
    result->entered = (Provinces)entered;
    result->standoffs = (Provinces)standoffs;
    result->convoyed = contest->by_sea & ~result->stranded;
    result->dislodged = result->entered & contest->board->field & ~result->moved;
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
